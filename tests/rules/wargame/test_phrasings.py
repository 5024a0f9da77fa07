"""Orders in plain English, each beside its canonical text. `refused` stands for no order and one refusal."""

import pytest

from tests.rules.wargame.test_reading import FRESH, VIEW, read

PHRASINGS = """
put my tech point into cavalry = tech cavalry
raise my cavalry tech = tech cavalry
tech up cavalry = tech cavalry
improve infantry technology = tech infantry
spend it all on merchants = build 12 merchants
build 2 navy and spend the rest on cavalry = build 2 navy; build 10 cavalry
spend 5 on cavalry = refused
I want to train 5 infantry = build 5 infantry
build 5 cavalry and put them in K8 = build 5 cavalry; reinforce K8
build 5 cavalry, send the new units to J8 = build 5 cavalry; reinforce J8
K8 -> L8 -> M8 = attack K8 L8 M8
K8 to J8 = move K8 to J8
my army in K8 attacks L8 = attack K8 L8
have K8 march on Berlin = attack K8 L8
send K8 to attack L8 then M8 = attack K8 L8 M8
attack L8 with everything in K8 = attack K8 L8
attack L8 with everything = attack K8 L8
from K8, take L8 and M8 = attack K8 L8 M8
build 2 navy and K8 attacks L8 = build 2 navy; attack K8 L8
move my troops from J8 to K8 = move J8 to K8
send the bombers against Bo = bomb Bo
use my subs on Cy = torpedo Cy
bomb Bo's factories = bomb Bo
torpedo Bo's merchants = torpedo Bo
attack Bo's merchants with submarines = torpedo Bo
attack Bo's navy with submarines = refused
attack Bo's navy = blockade Bo
build a sub = build 1 submarine
build as much cavalry as I can = build 12 cavalry
build 5 cavalry; reinforce K8 with them = build 5 cavalry; reinforce K8
build 5 cavalry; reinforcements go to K8 = build 5 cavalry; reinforce K8
attack L8 and continue to M8 = attack K8 L8 M8
attack Bo in L8 from K8 = attack K8 L8
attack Cy in L8 = refused
fighters vs Bo = dogfight Bo
attack Berlin (L8) from K8 = attack K8 L8
"""


@pytest.mark.parametrize(("typed", "meant"), [row.split(" = ") for row in PHRASINGS.strip().splitlines()])
def test_a_phrasing_has_its_meaning(typed, meant):
    text, found = read(typed, FRESH if meant.startswith("tech") else VIEW)
    written = [text] * bool(text)
    assert "; ".join([*written, *["refused"] * len(found.refused)]) == meant, found.refused
