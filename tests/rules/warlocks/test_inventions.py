import pytest

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.sheet import Sheet
from rules.warlocks import stats
from rules.warlocks.ruleset import Warlocks
from tests.rules.warlocks.kit import default_rules, dice, state_from

GAME = Warlocks(default_rules())
STATE = state_from("""
turn: 7
warlocks:
  Ada: {tower: EH, school: fire, mana: 12, research: 5, knows: [attunement_1], hex: "#c0392b"}
  Bo: {tower: LF, school: water, mana: 14, research: 9}
provinces:
  EH: {pieces: {army: 2}}
  LF: {pieces: {army: 1}}
heroes:
  Maya: {employer: Ada, at: EH, traits: [scholar], pay: 1}
""")
EDITED = GAME.edit(
    STATE,
    'give Maya "Sword": +2 attack, +1 move, ward; give Bo "Dread": -1 move for enemy units, +3 income; '
    'monster "The Worm" in H: 3/4; monster "Wolf" in NB: 2/2 roams; pieces WH, SB 2 golems',
).state


def test_odds_know_a_monster_by_its_name_and_by_its_province():
    view = GAME.view(EDITED, "Ada")
    by_name, by_place = GAME.odds("EH v the worm", view), GAME.odds("EH v Heor", view)
    assert by_name == by_place
    assert "Defending Heor: The Worm at +4." in by_name.lines
    assert {"Attacking: 2 Armies at +2.", "That is with Maya riding along."} <= set(by_name.lines)


@pytest.mark.parametrize("text", ['monster "Wolf" in NB: 9/9 roams', 'monster "Wolf" in NB: 9/9; monster Wolf roams'])
def test_a_monster_that_roams_shows_its_first_step_before_it_takes_it(text):
    (wolf,) = GAME.resolve(GAME.edit(STATE, text).state, {}, [], dice()).state.unknowns[:1]
    assert (wolf.at, wolf.heading in GAME.rules.borders("NB")) == ("NB", True)


def test_a_heros_ward_covers_the_heros_province():
    assert stats.lasting_wards(GAME.rules, EDITED) == {("EH", "Ada")}


def test_a_late_joiner_starts_apart_and_level_with_the_weakest():
    state = GAME.add_seat(EDITED, Sheet("Cy")).state
    cy = state.warlocks["Cy"]
    assert (cy.mana, cy.research, state.provinces[cy.tower].pieces) == (12, 9, {"army": 1})
    assert min(GAME.rules.map.distances(cy.tower)[tower] for tower in ("EH", "LF")) > 1
    assert cy.school not in ("fire", "water", None)
    assert GAME.introduction(GAME.view(state, "Cy"))
    with pytest.raises(Refusal, match=r"no free start.*Try"):
        GAME.add_seat(EDITED, Sheet("Cy", {"start": "H"}))


def test_computer_players_play_on_among_boons_monsters_and_a_late_joiner():
    state = GAME.add_seat(EDITED, Sheet("Cy")).state
    for number in range(10):
        if state.ending:
            break
        views = {seat: GAME.view(state, seat) for seat in state.warlocks}
        orders = {seat: GAME.computer(view, "hard", Whim(number)) for seat, view in views.items()}
        assert all(list(GAME.check(views[seat], given).orders) == given for seat, given in orders.items())
        outcome = GAME.resolve(state, orders, [], dice(number))
        state = outcome.state
        view = GAME.view(state, "Ada")
        assert GAME.report(view, outcome.events).log
        assert GAME.scene(view, outcome.events).places
        assert all(each.at == "H" for each in state.unknowns if each.name == "The Worm")


def test_a_late_joiner_is_not_blamed_for_the_last_turn_nor_told_to_raise_in_winter():
    outcome = GAME.resolve(STATE, {}, [], dice())
    state = GAME.add_seat(outcome.state, Sheet("Cy")).state
    to_bo, to_cy = (str(GAME.report(GAME.view(state, seat), outcome.events).private) for seat in ("Bo", "Cy"))
    assert "You gave no orders" in to_bo
    assert "You gave no orders" not in to_cy
    assert "First build at your Tower" in to_cy
