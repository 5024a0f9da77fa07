"""Orders in plain English, each beside its canonical text. `refused` stands for no order and one refusal."""

import pytest

from tests.rules.warlords.test_reading import reading

PHRASINGS = """
move giants to Khamar = move 1 Giants from 3 to Khamar
move 2 archers to Troy = move 2 Elven Archers from 1 to Troy
attack Troy with the giants = attack Troy with 1 Giants from 3
I want stack 3 to attack Troy = attack Troy with 3
have army 3 march on Troy = attack Troy with 3
march on Troy with 3 = attack Troy with 3
send 3 to attack the city of Troy = attack Troy with 3
Stack 3 marches on Troy and attacks it = attack Troy with 3
move 3 to Troy and attack = attack Troy with 3
move 3 to Troy, then take it = attack Troy with 3
conquer Troy using army 3 = attack Troy with 3
attack Khamar with the garrison in Loremark = attack Khamar with 2
Aldric goes to search the Old Barrow = search Old Barrow with 1
send my hero to the barrow and search it = search Old Barrow with 1
send hero Aldric to explore Dawn Temple = search Dawn Temple with 1
ask the Hermitage about the ring with Aldric = search Hermitage with 1 about Ring of Power
Aldric goes to Loremark = move 1 to Loremark
move Aldric's army back to Elvallie = move 1 to Elvallie
move the stack in Loremark to Khamar = move 2 to Khamar
2 retreat to Elvallie = move 2 to Elvallie
move 2 Khamar = move 2 to Khamar
stack 1: move to Khamar = move 1 to Khamar
2 joins 1 = join 2 to 1
stack 2 boards stack 4 = join 2 to 4
stack 2 stays = wait 2
tell 2 to stand guard = park 2
split the archers off from 1 = split 2 Elven Archers from 1
produce Pegasi Elvallie = produce Pegasi in Elvallie
Elvallie: produce pegasi = produce Pegasi in Elvallie
start producing pegasi in Elvallie = produce Pegasi in Elvallie
have Elvallie build pegasi = produce Pegasi in Elvallie
set production in Elvallie to pegasi = produce Pegasi in Elvallie
switch Elvallie to archers = produce Elven Archers in Elvallie
in my capital, train archers = produce Elven Archers in Elvallie
produce pegasi in Elvallie and send them to Loremark = produce Pegasi in Elvallie for Loremark
upgrade the defences of Loremark = build walls in Loremark
recruit the hero = hire hero
accept the hero's offer = hire hero
Aldric picks up the Icesword = take Icesword with Aldric
finish my turn = end turn
move 2 dragons = refused
burn Loremark = refused
stop producing pegasi in Loremark = refused
move stack 2 from Loremark to Elvallie = move 2 to Elvallie
move 2 from Khamar to Elvallie = refused
attack Troy with stack 3 from 17,2 = attack Troy with 3
move 1 to Khamar and 2 to Elvallie = move 1 to Khamar; move 2 to Elvallie
attack Troy with 3, Khamar with 1 = attack Troy with 3; attack Khamar with 1
make pegasi in Elvallie, infantry in Loremark = produce Pegasi in Elvallie; produce Heavy Infantry in Loremark
build pegasi everywhere = produce Pegasi in Elvallie; produce Pegasi in Loremark
produce pegasi in all my cities = produce Pegasi in Elvallie; produce Pegasi in Loremark
rally everywhere to Loremark = rally everywhere to Loremark
rally all my cities to Loremark = rally everywhere to Loremark
rally all to 6,3 = rally everywhere to 6,3
rally at Loremark = rally everywhere to Loremark
rally new armies to my capital = rally everywhere to Elvallie
set rally point to Loremark = rally everywhere to Loremark
set the rally point of Elvallie to Khamar = rally Elvallie to Khamar
set my rally point at Khamar = rally everywhere to Khamar
rally point Khamar = rally everywhere to Khamar
Elvallie rallies to Khamar = rally Elvallie to Khamar
rally Loremark to Khamar = rally Loremark to Khamar
rally Elvallie and Loremark to Khamar = rally Elvallie to Khamar; rally Loremark to Khamar
rally from Elvallie to Khamar = rally Elvallie to Khamar
rally to Khamar; stop rally = rally everywhere to Khamar; stop rally
rally to Khamar; stop rallying everywhere = rally everywhere to Khamar; stop rally
rally to Khamar; stop rallying in Elvallie = rally everywhere to Khamar; stop rally in Elvallie
rally Khamar to Loremark = refused
rally everywhere to 3,10 = rally everywhere to 3,10
rally stack 2 to Elvallie = gather 2 at Elvallie
gather 1 and 2 at Elvallie = gather 1 at Elvallie; gather 2 at Elvallie
gather all at Loremark = gather 1 at Loremark; gather 3 at Loremark
gather all idle stacks in Loremark = gather 1 at Loremark; gather 3 at Loremark
2 defends Loremark = park 2
garrison Loremark with 2 = park 2
garrison Elvallie with 2 = refused
hire her = hire hero
send my hero against Troy = attack Troy with 1
"""


@pytest.mark.parametrize(("typed", "meant"), [row.split(" = ") for row in PHRASINGS.strip().splitlines()])
def test_a_phrasing_has_its_meaning(typed, meant):
    written, found = reading(typed)
    assert "; ".join([*written, *["refused"] * len(found.refused)]) == meant, found.refused
