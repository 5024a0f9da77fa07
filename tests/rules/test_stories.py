"""What players are told of their own battles, from scenarios."""

from bot.host.engine.perspective import Perspective
from bot.host.offline.scenarios import load_case
from rules.core.story import Story
from tests.rules.samples import played

DOOMED_STANDING_ATTACK = b"""
game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry], goal: {verb: attack, place: "3,3", odds: 0, foe: Bo}}
    Bo:
      empire: sirians
      stacks:
        1: {at: "3,3", armies: [8 dragons]}
orders: {Ada: end turn}
"""


def lines_of(report, title):
    return next(section.lines for section in report.private if section.title == title)


def test_a_standing_attack_that_is_lost_after_the_go_is_told_with_its_reused_number():
    result = load_case("case.yaml", DOOMED_STANDING_ATTACK).play()
    assert lines_of(result.seen_by("Ada").report(), "Battles") == [
        "💥 Your attack on Bo at 3,3 failed.",
        "  You lost 1 Light Infantry. They lost nothing. Stack 1 is destroyed.",
    ]
    assert lines_of(result.seen_by("Bo").report(), "Battles") == [
        "🛡️ You held 3,3 against Ada.",
        "  You lost nothing. They lost 1 Light Infantry.",
    ]
    players = result.outcome.state.players
    players["Ada"].stacks[1] = players["Bo"].stacks.pop(1)
    assert lines_of(result.seen_by("Ada").report(), "Battles")[1].endswith("destroyed. Another now has its number.")


def test_a_romans_report_is_headed_with_the_month_of_its_map():
    game = played("romans")
    for state, events in game.openings:
        seen = Perspective(game.ruleset, state, None, events)
        assert seen.report().title in seen.scene().subtitle


def test_failures_come_first_and_a_long_list_of_orders_is_summed_up():
    story = Story()
    for number in range(12):
        story.done(f"march {number}", routine=True)
        story.failed(f"attack {number}", "Your go had ended.")
    story.done("disband 1")
    (orders,) = story.sections([])
    assert orders.lines[2:6] == ["✗ attack 2", "✗ 9 more like these", "  Your go had ended.", "✓ march 0"]
    assert orders.lines[-3:] == ["✓ march 7", "✓ disband 1", "✓ 4 more went as ordered: see the full log."]


TWO_BATTLES_AND_A_TRADE = b"""
position:
  turn: 5
  warlocks: {Ada: {tower: EH, mana: 10}, Bo: {tower: LF, mana: 10}}
  provinces:
    EH: {pieces: {army: 3}}
    H: {owner: Bo, pieces: {army: 1}}
    SZ: {owner: Ada, pieces: {army: 1}}
    Z: {owner: Bo, pieces: {army: 2}}
    UR: {owner: Ada}
trades: [{Ada: {provinces: [UR]}, Bo: {mana: 2}}]
orders: {Ada: move 3 armies from EH to H, Bo: move 2 armies from Z to SZ}
rolls: [[1, 8], [8, 1], [8, 1]]
"""


def test_a_warlock_is_told_of_battles_won_and_lost_of_land_and_of_the_threat_that_follows():
    report = load_case("case.yaml", TWO_BATTLES_AND_A_TRADE).play().seen_by("Ada").report()
    assert [line for section in report.private[:4] for line in section.lines] == [
        "✓ move 3 armies from East Heor to Heor",
        "✓ trade with Bo, giving Upper Ryn for 2 Mana",
        "⚔️ You beat Bo at Heor.",
        "  You lost 1 Army. They lost 1 Army.",
        "💥 You were beaten at South Zeth by Bo.",
        "  You lost 1 Army. They lost nothing.",
        "🔥 You lost Upper Ryn to Bo by trade, with all the pieces there.",
        "🚩 You gained Heor from Bo.",
        "🔥 You lost South Zeth to Bo.",
        "⚠️ Bo has 2 pieces in reach of your Tower in East Heor, which is unguarded.",
    ]
