"""Orders in plain English, each beside its meaning in the rulebook's syntax."""

import pytest

from tests.rules.wizards.kit import RULES, read, state_of, view_of, write
from tests.rules.wizards.midgame import MIDGAME, midgame

VIEW = view_of(midgame(), "Ada")

PHRASINGS = """
move 4 militia from 1,2 to 1,5 = 1,2 MOVE 4 HDMIL 1,5
From 1,5 send ten militia to 1,1 = 1,5 MOVE 10 HDMIL 1,1
I want my 2 scouts to move to 1,1 = MOVE 2 SCOUT 1,1
have the scouts march to 1,1 please = MOVE 2 SCOUT 1,1
50 militia go to 1,1 = 1,5 MOVE 50 HDMIL 1,1
send 5 militia and 2 scouts from 1,2 to my city = 1,2 MOVE 5 HDMIL 1,5 / MOVE 2 SCOUT 1,5
move all units in 1,2 to 1,5 = 1,2 MOVE 25 HDMIL 1,5 / MOVE 2 SCOUT 1,5
move 2 scouts to 1,4 via 1,1 = MOVE 2 SCOUT 1,1 1,4
scouts move to 1,1, then to 1,4 = MOVE 2 SCOUT 1,1 1,4
move 5 militia 1,5 -> 1,1 = 1,5 MOVE 5 HDMIL 1,1
move Orla to 1,5 = MOVE 1 HERO 1,5
Orla returns home = MOVE 1 HERO 1,5
move hero #1 to shire 1,5 = MOVE 1 HERO 1,5
move 40 militia to 1,1 and claim it = 1,5 MOVE 40 HDMIL 1,1 / CONTROL 1,1
SHIRE 1,5 / move 9 militia to 1,1 and take control = 1,5 MOVE 9 HDMIL 1,1 / CONTROL 1,1
attack 2,1 with 20 militia from 1,2 = 1,2 ATTACK 20 HDMIL 2,1
send 20 militia from 1,2 to attack 2,1 = 1,2 ATTACK 20 HDMIL 2,1
fly the sprites to 1,1 = FLYMOVE 6 SPRIT 1,1
build granary = BUILD GRA WOD 300 / BUILD GRA STN 200
Build a granary in my city. = BUILD GRA WOD 300 / BUILD GRA STN 200
put 100 wood into the granary = BUILD GRA WOD 100
build granary with 100 wood and 50 stone = BUILD GRA WOD 100 / BUILD GRA STN 50
build granary 100 wood = BUILD GRA WOD 100
build a transport called Sea Wolf = CONSTRUCT TRA "Sea Wolf"
construct fishing boat named Gull = CONSTRUCT "Fishing Boat" Gull
recruit 10 militia and 5 spearmen in 1,5 = RECRUIT 10 HDMIL / RECRUIT 5 HDSPE
train 1 spearman = RECRUIT 1 HDSPE
recriut 10 militia = RECRUIT 10 HDMIL
In my city: recruit 10 militia, tax high = 1,5 RECRUIT 10 HDMIL / TAX H
Demons Pass (1,5): / feed 2 = 1,5 FEED 2
in 1,2 feed 2 and set taxes to low = 1,2 FEED 2 / TAX L
set tax to high in 1,2 = 1,2 TAX H
raise taxes in the capital to medium = 1,5 TAX M
high tax in 1,2 and 1,4 = 1,2 TAX H / 1,4 TAX H
tax low everywhere = 1,5 TAX L / 1,2 TAX L / 1,4 TAX L
feed the peasants 2 in all shires = 1,5 FEED 2 / 1,2 FEED 2 / 1,4 FEED 2
put 50 peasants on wood in 1,5 = 1,5 PRODUCE WOD 50
produce iron in 1,2 with 20 peasants = 1,2 PRODUCE IRN 20
1,5: produce food with the rest = 1,5 PRODUCE FOD
mine iron at 1,2 = 1,2 PRODUCE IRN
study fire magic = RESEARCH Fire
research Will 2 = RESEARCH Will
I will research will = RESEARCH Will
cast fast move on Orla = CAST FMO 1
cast scry on 2,1 = CAST Scry 2,1
summon 3 sprites = CAST SPR 3
buy 50 iron from the caravan = BUY 50 IRN
sell 100 wood to the caravan = SELL 100 WOD
hire Wren = HIRE 7 HERO
hire the hero and name her Rex = HIRE 7 HERO / NAMEHERO 7 Rex
HIRE 7 HERO, NAMEHERO 7 Rex = HIRE 7 HERO / NAMEHERO 7 Rex
hire 7 hero please = HIRE 7 HERO
hire the orc wolf riders = HIRE 20 ORWOL
hold a tournament with a purse of 1,000 gold = TOURNAMENT 1000
offer an alliance to Bo = ALLY 2 YES
break my alliance with Bo = ALLY 2 NO
Orla explores the graveyard carefully = EXPLORE 1 CAUTIOUS
explore 1,3 with Ivo, boldly = EXPLORE 2 BOLD
send Orla to explore = EXPLORE 1
Orla duels Ivo = DUEL 1 2
rename Orla to Orla the Bold = NAMEHERO 1 "Orla the Bold"
name hero 1 as Rex = NAMEHERO 1 Rex
rename the Tern to Gull = NAMESHIP 1 Gull
load 5 militia onto the Tern = 1,4 TRANSFER 5 HDMIL 1 SHIP
transfer 5 swordsmen from Orla = TRANSFER 1 HERO 5 SWORD
give the tower shield to Orla = TRANSFER ARTIFACT 0 1 TSH 1
send 100 gold to Bo at 2,1 = TRADE 100 GLD 2 2,1
disband 5 militia in 1,4 = 1,4 DISBAND 5 HDMIL
pillage 1,4 = 1,4 PILLAGE
@recruit 5 militia in 1,5 = @RECRUIT 5 HDMIL
autocontrol yes, research will = AUTOCONTROL YES / RESEARCH Will
start building a granary in Demons Pass = BUILD GRA WOD 300 / BUILD GRA STN 200
Orla -> 1,5 = MOVE 1 HERO 1,5
10 militia from 1,5 to 1,1 = 1,5 MOVE 10 HDMIL 1,1
take 1,1 with 30 militia = 1,5 ATTACK 30 HDMIL 1,1 / CONTROL 1,1
move 30 militia to 1,1 and 40 militia to 1,4 = 1,5 MOVE 30 HDMIL 1,1 / MOVE 40 HDMIL 1,4
tax high in 1,2, low in 1,4 = 1,2 TAX H / 1,4 TAX L
1,5: put 100 peasants on food, the rest on wood = 1,5 PRODUCE FOD 100 / PRODUCE WOD
feed 2 food per peasant in 1,5 = 1,5 FEED 2
recruit a scout = RECRUIT 1 SCOUT
sell all my wood = SELL 3000 WOD
hire 10 wolf riders = HIRE 10 ORWOL
set Ivo's combat spell to Magic Missile = SPELL 2 MMI
make Bo my ally = ALLY 2 YES
turn on autocontrol = AUTOCONTROL YES
turn autocontrol off = AUTOCONTROL NO
move 30 militia each to 1,1, 1,2 and 1,4 = 1,5 MOVE 30 HDMIL 1,1 / MOVE 30 HDMIL 1,2 / MOVE 30 HDMIL 1,4
send 5 militia from the city to each of 1,1 and 1,4 = 1,5 MOVE 5 HDMIL 1,1 / MOVE 5 HDMIL 1,4
info on hero 1 = INFO 1 HERO
medium tax in both 1,5 and 1,4 = 1,5 TAX M / 1,4 TAX M
Feed 2 in 1,4 and in 1,5 = 1,4 FEED 2 / 1,5 FEED 2
Buy all 100 iron off the caravan = BUY 100 IRN
10 mil 1,4 -> 1,3, claim it = 1,4 MOVE 10 HDMIL 1,3 / 1,3 CONTROL YES
Twenty militia of the city move to 1,1 = 1,5 MOVE 20 HDMIL 1,1
Hero 1 be named Brand = NAMEHERO 1 Brand
city tax low = 1,5 TAX L
offer Bo an alliance = ALLY 2 YES
start on a granary in the capital with 150 wood = BUILD GRA WOD 150
"""


def lines(text, view=VIEW):
    reading = read(view, [], text.replace(" / ", "\n"))
    return [write(RULES, order) for order in reading.orders], [each.why for each in reading.refused]


@pytest.mark.parametrize(("typed", "meant"), [row.split(" = ") for row in PHRASINGS.strip().splitlines()])
def test_plain_english_means_the_formal_order(typed, meant):
    assert lines(typed) == (lines(meant)[0], [])
    assert lines(meant)[0]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("move 5 militia to 1,1", "could mean"),
        ("set tax to high", "could mean"),
        ("move 5 militia from 1,5 to 1,1 and 1,2", "For example"),
        ("hire 7 hero if she is cheap", "conditional"),
        ("explore 1 tomorrow", "this turn only"),
        ("produce 100 wood in 1,5", "counts peasants"),
        ("recruit some militia", "how many"),
        ("kill bo", "attack 27,1 with"),
        ("build castle", "Castle Level 2 needs"),
        ("study Will 4", "next is 2"),
        ("move 5 units from 1,2 to 1,1", "which units"),
        ("pillage the peasants", "which shire"),
        ("disbnad 5 militia in 1,4", "DISBAND"),
    ],
)
def test_what_is_in_doubt_is_asked_about_or_refused(typed, why):
    orders, (reason,) = lines(typed)
    assert (orders, why in reason) == ([], True), reason


def test_militia_means_the_races_own_whatever_it_is_called():
    view = view_of(state_of(MIDGAME.replace("hill_dwarves", "amazons").replace("HDMIL", "AMTRI")), "Ada")
    assert lines("recruit 5 militia / move 4 militia from 1,2 to 1,1", view) == (
        ['SHIRE 1,5: RECRUIT 5 "Amazons Tribesmen"', 'SHIRE 1,2: MOVE 4 "Amazons Tribesmen" 1,1'],
        [],
    )


def test_the_search_of_one_text_is_bounded_and_the_rulebooks_syntax_is_still_read():
    orders, refused = lines("set the tax to high in 1,2 / " * 300 + "RESEARCH Will")
    assert orders == ["SHIRE 1,2: TAX High", "RESEARCH Will"]
    assert "Send the rest in another" in refused[-1]
