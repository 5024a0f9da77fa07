"""Positions with one plainly right answer. Ada is the computer, with her Tower in East Heor."""

import pytest
from msgspec.structs import replace

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER, LEVELS
from rules.warlocks.computer import computer
from rules.warlocks.language import dry_run
from rules.warlocks.orders import Answer, Build, Cast, Donate, Harvest, Move, Pray, Raise, Research, Summon
from rules.warlocks.view import View
from tests.rules.warlocks.kit import check, default_rules, state_from

SPELLS = ("second_sun", "stolen_sky")
RULES = default_rules(spells={key: {"cost": 60, "effects": [{"kind": "ritual"}]} for key in SPELLS})
"""With a winning spell of one casting. test_endgame has the ritual."""
LORE = "magic_1, magic_2"
READY = f"knows: [{LORE}, magic_3, mysticism_1, mysticism_2, mysticism_3]"


def view_of(ada="", provinces="", *, bo="tower: LF", more="", rules=RULES):
    warlocks = f"warlocks: {{Ada: {{tower: EH, {ada}}}, Bo: {{{bo}}}}}"
    return View(rules, state_from(f"turn: 9\n{warlocks}\nprovinces: {{{provinces}}}\n{more}", rules), "Ada")


def orders_in(*position, level="hard", **more):
    view = view_of(*position, **more)
    orders = computer(view, level, Whim(1))
    assert check(view, orders).refused == []
    return orders


def only(kind, orders):
    return [order for order in orders if isinstance(order, kind)]


def sent_to(code, orders):
    return sum(count for move in only(Move, orders) if move.path[-1] == code for _, count in move.pieces)


@pytest.mark.parametrize("level", [*LEVELS, CARETAKER])
def test_a_threatened_tower_is_held_and_reinforced(level):
    provinces = "EH: {pieces: {army: 2}}, SZ: {owner: Ada}, LZ: {owner: Ada}, H: {owner: Bo, pieces: {hellhound: 4}}"
    orders = orders_in("school: earth, mana: 12", provinces, level=level)
    garrison = dry_run(view_of("school: earth, mana: 12", provinces), orders).after.provinces["EH"].pieces
    assert sum(garrison.values()) >= 5


@pytest.mark.parametrize("level", LEVELS)
def test_an_open_tower_is_stormed(level):
    orders = orders_in(provinces="F: {owner: Ada, pieces: {hellhound: 5}}", level=level)
    assert sent_to("LF", orders) >= 2


@pytest.mark.parametrize("level", LEVELS)
def test_the_winning_spell_is_cast_with_a_harvest_if_need_be(level):
    assert Cast("second_sun") in orders_in(f"school: fire, mana: 60, {READY}", level=level)
    orders = orders_in(f"school: fire, mana: 25, {READY}", "H: {owner: Ada, node: true}", level=level)
    assert {Harvest("H"), Cast("second_sun")} <= set(orders)


def test_the_caretaker_does_not_cast_it():
    assert only(Cast, orders_in(f"school: fire, mana: 60, {READY}", level=CARETAKER)) == []


def test_mana_is_saved_for_the_winning_spell():
    land = ", ".join(f"{code}: {{owner: Ada, improvements: [generator]}}" for code in ("H", "SZ", "LZ", "NR", "UR"))
    assert only(Summon | Donate | Cast, orders_in(f"school: fire, mana: 50, {READY}", land)) == []


def test_a_long_ritual_is_begun_in_the_safest_provinces():
    rules = default_rules(spells={"second_sun": {"cost": 20, "effects": [{"kind": "ritual", "turns": 4, "sites": 2}]}})
    land = "SF: {owner: Ada}, SZ: {owner: Ada}, UR: {owner: Ada}"
    assert Cast("second_sun", sites=("SZ", "UR")) in orders_in(f"school: fire, mana: 30, {READY}", land, rules=rules)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("leader", "tower", "other"), [("Bo", "LF", "J"), ("Cy", "J", "LF")])
def test_it_turns_on_whoever_is_about_to_win(level, leader, tower, other):
    rivals = {"Bo": "tower: LF, school: air", "Cy": "tower: J, school: air"}
    rivals[leader] += f", mana: 60, {READY}"
    provinces = "F: {owner: Ada, pieces: {hellhound: 5}}, LJ: {owner: Ada, pieces: {hellhound: 5}}, "
    provinces += "LF: {pieces: {army: 2}}, J: {pieces: {army: 2}}"
    orders = orders_in("school: fire", provinces, bo=f"{rivals['Bo']}}}, Cy: {{{rivals['Cy']}", level=level)
    assert sent_to(tower, orders) > sent_to(other, orders)


def test_it_meets_an_unknown_at_the_tower():
    more = "unknowns: [{at: H, attack: 3, defense: 3, heading: EH}]"
    orders = orders_in("school: water, mana: 10", "EH: {pieces: {army: 1}}", more=more)
    assert (only(Move, orders), bool(only(Summon, orders))) == ([], True)


def test_the_first_turn_raises_builds_and_studies():
    orders = orders_in("school: fire, mana: 10")
    assert {Raise("EH"), Build("generator", "EH"), Build("laboratory", "EH")} <= set(orders)
    assert only(Research, orders)


@pytest.mark.parametrize(("traits", "pay", "hired"), [("scholar, alchemist", 5, True), ("greedy, preacher", 8, False)])
def test_a_hero_is_hired_only_if_worth_the_pay(traits, pay, hired):
    land = ", ".join(f"{code}: {{owner: Ada, improvements: [generator]}}" for code in ("EH", "H", "SZ", "LZ", "NR"))
    orders = orders_in("mana: 9", land, more=f"heroes: {{Maya: {{at: EH, traits: [{traits}], pay: {pay}}}}}")
    assert (Answer("hire", "Maya") in orders) == hired


def test_a_general_marches_with_the_armies():
    more = "heroes: {Maya: {employer: Ada, at: H, traits: [general], pay: 3}}"
    moves = only(Move, orders_in("mana: 9", "H: {owner: Ada, pieces: {army: 3}}", more=more))
    assert [bool(move.pieces) for move in moves if move.heroes == ("Maya",)] == [True]


def test_a_sure_prayer_is_made():
    land = "EH: {improvements: [temple]}, H: {owner: Ada, improvements: [temple]}"
    assert Pray() in orders_in("deity: seios, mana: 10, knows: [sanctum]", land)


SIEGE = "EH: {pieces: {army: 3}}, H: {owner: Bo, pieces: {hellhound: 3}}"
ASSAULT = "F: {owner: Ada, pieces: {army: 9}}, LF: {improvements: [keep, generator]}"
HOME = ["EH", "SZ", "LZ", "H", "NR", "UR", "Z", "WZ", "NH", "WH", "LH", "WR", "R", "NZ", "LR"]
FAR_BEHIND = ", ".join(
    f"{code}: {{owner: Ada, pieces: {{army: {3 * (code == 'SZ')}}}}}".replace("army: 0", "") for code in HOME
)
OCCASIONS = {
    **dict.fromkeys(
        ["firestorm", "tempest", "sea_fog", "flood", "rampart", "bolt", "overgrowth", "knell", "veil"], SIEGE
    ),
    **dict.fromkeys(["kindle", "quake", "war_drums", "wither", "windfall"], ASSAULT),
    **dict.fromkeys(["tailwind", "skybridge", "long_march", "quicken", "insight"], FAR_BEHIND),
    "unmake": "F: {owner: Ada}, LF: {improvements: [laboratory]}",
}


@pytest.mark.parametrize("key", [key for key, spell in RULES.spells.items() if spell.needs != "magic_3"])
def test_every_spell_has_its_occasion(key):
    spell = RULES.spells[key]
    rules = replace(
        RULES,
        units={kind: replace(unit, needs="magic_3") for kind, unit in RULES.units.items()},
        spells={
            each: other for each, other in RULES.spells.items() if each == key or other.school == "fire" != spell.school
        },
    )
    faith = f"school: {spell.school}" if spell.school else f"deity: {spell.deity}"
    bo = f"tower: LF, school: fire, mana: {50 if key == 'unmake' else 10}, " + (
        READY if key == "unmake" else f"knows: [{LORE}]"
    )
    orders = orders_in(f"{faith}, mana: 15, project: far_spire, knows: [{LORE}]", OCCASIONS[key], bo=bo, rules=rules)
    assert key in [cast.spell for cast in only(Cast, orders)]
