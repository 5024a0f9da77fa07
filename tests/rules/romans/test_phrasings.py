"""Orders in plain English, each beside its canonical text. `refused` stands for no order and one refusal."""

import pytest

from tests.rules.romans.kit import read, texts

PHRASINGS = """
have army 1 march on Capua = army 1 63 3
I want my first army to move to Capua = army 1 63 3
Army one marches to Capua = army 1 63 3
the 1st army will go to Capua = army 1 63 3
Fabius to Capua, all-out = army 1 63 5
amry 1 66 4 = army 1 66 4
move army 1 from Rome to Capua = army 1 63 3
army 1 marches from Rome to Capua with aggression 4 = army 1 63 4
army 1 in Rome to Capua = army 1 63 3
move army 1 from Capua to Rome = refused
send army 2 to attack Aquileia = army 2 to Aquileia 3
army 2 marches to Aquileia and besieges it = army 2 to Aquileia 3
take Aquileia with army 2 = army 2 to Aquileia 3
force march army 1 to Capua = army 1 F63 3
army 1 force-marches to Capua = army 1 F63 3
armies 1 and 2 train = army 1 T 3; army 2 T 3
army 1 and army 2 hold position = army 1 hold 3; army 2 hold 3
army 1 trains and army 2 recruits = army 1 T 3; army 2 R 3
army 1 stays in Rome = army 1 hold 3
army 1 to Capua and attack Aquileia with army 2 = army 1 63 3; army 2 to Aquileia 3
Fleet A sails to Capua = fleet A 36 3
recruit 20 infantry in Rome = buy 20 infantry at Rome
hire 5 cavalry at Capua = buy 5 cavalry at Capua
Rome: buy 20 infantry = buy 20 infantry at Rome
Capua builds 2 triremes = buy 2 triremes at Capua
In Rome, raise 10 infantry and 2 cavalry = buy 10 infantry at Rome; buy 2 cavalry at Rome
we go to war with Carthage = war on Carthage
declare war against Macedonia = war on Macedonia
appoint an admiral for fleet A = hire leader for fleet A
disband the second army = disband army 2
army 1 splits off 5 infantry = split 5 infantry from army 1 as army 3
army 1 boards fleet B = refused
Army 1: Capua (aggression 4) = army 1 63 4
army 1 (Fabius) to Capua = army 1 63 3
army 1 under Fabius marches to Capua = army 1 63 3
army 1 to Capua by forced march = army 1 F63 3
army 2 lay siege to Aquileia = army 2 to Aquileia 3
army 1 defend Rome = army 1 hold 3
army 1 remains in Rome = army 1 hold 3
army 1 defend Capua = refused
fleet A stay in port = fleet A hold 3
buy 20 infantry in Rome and 5 cavalry in Capua = buy 20 infantry at Rome; buy 5 cavalry at Capua
buy 5 infantry in Rome and Capua = buy 5 infantry at Rome; buy 5 infantry at Capua
buy a trireme in Rome = buy 1 trireme at Rome
declare war on Carthage and Macedonia = war on Carthage; war on Macedonia
attack Carthage = refused
Rome builds 20 infantry and a trireme = buy 20 infantry at Rome; buy 1 trireme at Rome
army 1 to 33,8 near Capua = army 1 63 3
"""


@pytest.mark.parametrize(("typed", "meant"), [row.split(" = ") for row in PHRASINGS.strip().splitlines()])
def test_a_phrasing_has_its_meaning(typed, meant):
    written = texts(found := read(typed))
    assert "; ".join([*written, *["refused"] * len(found.refused)]) == meant, found.refused
