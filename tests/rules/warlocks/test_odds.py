import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.warlocks.events import Battle
from rules.warlocks.language import dry_run
from rules.warlocks.odds import odds
from rules.warlocks.odds.field import assault
from rules.warlocks.orders import Cast, Move, force
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import CALM, default_rules, state_from

RULES = default_rules(
    chances=CALM,
    units={"hellhound": {"attack": 2, "defense": 0}, "selkie": {"attack": 1, "defense": 0}, "golem": {"attack": 2}},
    spells={"rally": {"effects": [{"kind": "modify", "stat": "attack", "amount": 1, "pieces": "armies"}]}},
)
STATE = state_from("""
warlocks:
  Ada: {tower: EH}
  Bo: {tower: WH}
provinces:
  H: {owner: Ada, pieces: {army: 2, hellhound: 1}}
  NH: {owner: Ada, pieces: {army: 1, golem: 1}}
  WH: {pieces: {army: 2, selkie: 2}}
  LH: {pieces: {army: 2}, improvements: [keep]}
heroes:
  Maya: {employer: Ada, at: H, traits: [general]}
""")
VIEW = View(RULES, STATE, "Ada")


def chance(text, view=None):
    return odds(RULES, text, view).attacker_wins


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0 v 0", 28 / 64),
        ("0 v 2", 15 / 64),
        ("0,0 v 0", 1 - (36 / 64) ** 2),
        ("0 v 0,0", (28 / 64) ** 2),
        ("0,2 v 0", 1 - (21 / 64) * (36 / 64)),
        ("8 v 0", 1),
        ("0 v 7", 0),
        ("hellhound v selkie", 49 / 64),
    ],
)
def test_odds_worked_by_hand(text, expected):
    assert chance(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("+1 0 VS. −1", "1,0 v -1"),
        ("3x2 versus 1", "2,2,2 v 1"),
        ("2 Armies and a hellhound against army, keep", "0,0,2 v 2"),
        ("2 armies + 1 hellhound v 2 armies in a keep", "0,0,2 v 2,2"),
        ("army x2, army+1 v unknown +4", "0,0,1 v 4"),
        ("H v LH", "0,0,2 v 2,2"),
        ("from Heor to lower heor?", "0,0,2 v 2,2"),
        ("H->LH", "0,0,2 v 2,2"),
        ("H, NH v LH", "0,0,2,0,2 v 2,2"),
        ("3 armies v LH", "0,0,0 v 2,2"),
        ("H v LZ", "9 v 0"),
    ],
)
def test_pieces_and_places_stand_for_their_bonuses(text, plain):
    assert chance(text, VIEW) == pytest.approx(chance(plain))


def test_the_battle_is_told_back_as_understood():
    assert odds(RULES, "H v WH", VIEW).lines[:2] == [
        "Attacking: 1 Hellhound at +2, 2 Armies at +0.",
        "Defending West Heor: 2 Armies at +1, 2 Selkies at +1.",
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2,1", "attackers v defenders"),
        ("1 v", "attackers v defenders"),
        ("1.5 v 0", "neither a bonus nor a piece"),
        ("dragon v 0", "no piece called"),
        ("H v WH", "no piece called"),
        ("keep v 0", "only the defenders"),
        ("0 v keep", "Nobody is defending"),
        ("201 armies v 0", "at most 200"),
        ("99 hellhounds, 99 golems v 99 selkies, 99 armies", "too many ways"),
    ],
)
def test_what_is_no_battle_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        chance(text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from([*"v,+-x 019²", " v ", "army", "H", "WH", "keep", "unknown"]), max_size=10))
def test_any_text_gives_a_chance_or_a_refusal(bits):
    try:
        assert 0 <= chance("".join(bits), VIEW) <= 1
    except Refusal as refusal:
        assert str(refusal)


@pytest.mark.parametrize(
    "orders",
    [
        [Move(("H", "LH"), force({"army": 2, "hellhound": 1}))],
        [
            Move(("H", "WH"), force({"army": 2})),
            Move(("H", "WH"), force({"hellhound": 1}), ("Maya",)),
            Move(("NH", "WH"), force({"army": 1, "golem": 1})),
            Cast("rally", "WH"),
        ],
    ],
    ids=["behind a Keep", "antitheses, ties, a General and a spell"],
)
def test_the_odds_are_those_of_real_combat(orders):
    runs = 1000
    battles = [
        event
        for seed in range(runs)
        for event in resolve(RULES, STATE, {"Ada": orders}, (), Dice(key_from_seed(seed))).events
        if isinstance(event, Battle)
    ]
    outlook = assault(dry_run(VIEW, orders), battles[0].at)
    assert sum(battle.victor == 0 for battle in battles) / runs == pytest.approx(outlook.wins, abs=0.045)
    lost = sum(count for battle in battles for _, count in battle.attackers[0].lost)
    assert lost / runs == pytest.approx(outlook.attackers_lost, abs=0.15)
