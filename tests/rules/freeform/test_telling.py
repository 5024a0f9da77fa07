"""What Freeform tells: a seat's story, the dossier, an amendment, and questions about what was typed."""

import pytest

from bot.host.engine.perspective import Perspective
from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice, LoadedDice
from rules.core.errors import Refusal
from rules.core.sheet import REFEREE, Sheet
from tests.rules.freeform.test_game import begun

GODS = """
map: {generate: 8}
homelands: false
stats:
  power: {start: 10, each_turn: power + 1d4}
  worship: {start: 3, max: 4}
  doom: {secret: gm}
actions:
  shape land: {target: free province, cost: {power: 3}, do: take}
  preach: {do: worship +5; doom +1d6}
  smite: {target: other player, cost: {power: 2}, when: 1d6 > 3, do: target worship -2}
  curse: {target: other player, when: 1d6 > target.doom, do: target doom +1}
"""


def locked(orders, face=5, rules=GODS):
    game, state = begun(rules)
    drafts = {seat: game.read(game.view(state, seat), [], text).orders for seat, text in orders.items()}
    return game, game.resolve(state, drafts, (), LoadedDice(b"lock", "", [face] * 9)).state


def report_of(game, state, seat):
    done = game.resolve(state, {}, (), LoadedDice(b"books", "", [2, 2]))
    report = Perspective(game, done.state, seat, done.events).report()
    return [line for section in (*report.private, *report.log) for line in section.lines]


def test_a_report_has_an_orders_dice_and_each_cause_of_a_change():
    game, state = locked({"Ada": "smite Bo", "Bo": "preach"})
    ada, bo = report_of(game, state, "Ada"), report_of(game, game.edit(state, "power Bo +1").state, "Bo")
    assert "✓ smite Bo: 🎲 1d6 [5] > 3 · Bo's worship -2" in ada
    assert {"Power: 10 → 10", "  -2 in costs, +2 as the turn ended", "  🎲 power (8) + 1d4 [2] = 10"} <= set(ada)
    assert {"✓ preach: Worship stops at 4, its most", "  +1 by your orders, -2 by others"} <= set(bo)
    assert "  +1 by the GM, +2 as the turn ended" in bo
    assert "smite" not in str(bo)


def test_a_failed_roll_is_shown_unless_it_reads_a_secret():
    lines = report_of(*locked({"Ada": "smite Bo\ncurse Bo\npreach"}, face=1), "Ada")
    assert {"✗ smite Bo: 🎲 1d6 [1] > 3", "  The roll failed.", "✓ curse Bo"} <= set(lines)
    assert "doom" not in str(lines).lower()


def test_the_dossier_gives_each_cause_a_line():
    game, state = locked({"Ada": "smite Bo", "Bo": "smite Ada"})
    seen = Perspective(game, game.edit(state, "doom Ada +2").state, REFEREE, [])
    assert game.dossier(seen.view, seen.events).cases[0].played == [
        "Costs: power 10 → 8",
        "✓ smite Bo: 🎲 1d6 [5] > 3; Bo, worship 3 → 1",
        "Bo's smite Ada: worship 3 → 1",
        "Your changes: doom 0 → 2",
    ]


def test_an_edit_past_a_limit_says_so():
    game, state = begun(GODS)
    done = game.edit(state, "worship Ada +9")
    assert game.describe_edit(done.events) == ["Ada, worship: 3 → 4", "Ada's worship stops at 4, its most."]
    with pytest.raises(Refusal, match="stops at 4"):
        game.edit(done.state, "worship Ada +1")


def test_two_who_take_one_province_roll_for_it():
    game, state = begun(GODS)
    code, place = next(iter(game.rules.map.provinces.items()))
    drafts = {seat: game.read(game.view(state, seat), [], f"shape land {place.name}").orders for seat in ("Ada", "Bo")}
    after = game.resolve(state, drafts, (), LoadedDice(b"lock", "", [6, 2])).state
    assert after.lands[code].owner == "Ada"
    assert f"✗ shape land {place.name}: 🎲 1d6 [2] = 2, against 6" in report_of(game, after, "Bo")


@pytest.mark.parametrize("typed", ["shape lnad {}", "I shpae land {}", "shape lands in {}", "shape {}"])
def test_a_misspelt_action_is_asked_about(typed):
    game, state = begun(GODS)
    place = next(iter(game.rules.map.provinces.values())).name
    reading = game.read(game.view(state, "Ada"), [], typed.format(place))
    assert (reading.orders, reading.refused[0].meanings[0]) == ([], f"shape land {place}")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("how much power do I have?", False),
        ("do: Who goes there?", True),
        ("I knock. Is anyone in?", True),
        ("Is anyone in?\nI knock.", True),
        ("Shape the clay into men", True),
    ],
)
def test_a_question_alone_is_no_order(text, kept):
    game, state = begun(GODS)
    reading = game.read(game.view(state, "Ada"), [], text)
    assert (len(reading.orders), len(reading.refused)) == (kept, not kept)


def test_nothing_of_the_gms_own_is_named_to_players():
    game, state = begun(GODS + "roll: 1d6 + doom\nout: doom > 9\n")
    view = game.view(state, "Ada")
    prayer = game.read(view, [], "I pray.").orders
    blank = load_ruleset("freeform").rules
    shown = game.topics(), game.menu(view, [], ()), game.preview(view, prayer), game.announce_amendment(blank)
    assert "doom" not in str(shown).lower()
    assert "New action, Preach: Worship +5. Free." in shown[-1]


def test_an_amendment_does_not_say_which_role_has_changed():
    before = load_ruleset("freeform", preset="mafia")
    after = load_ruleset("freeform", preset="mafia", overrides={"actions": {"peek": {"roles": ["cop"]}}})
    assert after.announce_amendment(before.rules) == ["The roles, or what they can do, have changed."]


@pytest.mark.parametrize(("formula", "warned"), [("4d4", 1), ("+2", 1), ("power + 4d4", 0), ("0", 0), ("2 * turn", 0)])
def test_an_income_that_forgets_the_stat_is_pointed_out(formula, warned):
    assert len(begun(f"stats: {{power: {{each_turn: '{formula}'}}}}")[0].cautions()) == warned


@pytest.mark.parametrize("while_locked", [False, True])
def test_a_late_joiner_has_a_sheet_and_a_home_and_acts_in_the_next_open_turn(while_locked):
    game, state = begun("preset: nations\nmap: {generate: 8}")
    state = game.resolve(state, {}, (), Dice(b"lock")).state if while_locked else state
    state = game.add_seat(state, Sheet("Cy")).state
    state = game.resolve(state, {}, (), Dice(b"books")).state if while_locked else state
    view = game.view(state, "Cy")
    assert ("Cy" in game.standing(state).acting, view.scores["Cy"]) == (True, 1)
    assert game.read(view, [], "recruit").refused == []
    assert game.introduction(view)[0].startswith("You are Cy.")


def test_a_late_joiner_gets_the_role_that_goes_to_the_rest():
    game = load_ruleset("freeform", preset="mafia")
    state = game.add_seat(game.setup(game.trial_sheets(5, 0), Dice(b"deal")).state, Sheet("Zed")).state
    assert [game.view(state, seat).characters["Zed"].role for seat in ("Zed", None)] == ["villager", ""]
