"""A seat's report says who it is at first, and afterwards names all that it has lost or gained."""

import re

import pytest

from rules.catalogue import GAMES
from tests.rules.holdings import HOLDINGS, private_lines, untold
from tests.rules.samples import played


def intervals(game, seat):
    """The positions at which a seat is called to act and next called, or the game ends, and the events between."""
    ruleset, last, events = game.ruleset, None, []
    for moment in game.moments:
        before, after = ruleset.standing(moment.before), ruleset.standing(moment.after)
        if last is None and seat in before.acting:
            last = moment.before
        if last is not None:
            events += moment.events
            called = seat in after.acting and (before.turn, before.acting) != (after.turn, after.acting)
            if seat in after.scores and (called or after.ending):
                yield last, moment.after, events
                last, events = moment.after, []


def check_losses_and_gains(game):
    changes = 0
    for seat in game.seats:
        for before, after, events in intervals(game, seat):
            missing, count = untold(game.ruleset, seat, before, after, events)
            assert missing == [], "\n".join([seat, *private_lines(game.ruleset, after, seat, events)])
            changes += count
    assert changes >= 20


@pytest.mark.parametrize("name", HOLDINGS)
def test_whatever_a_seat_loses_or_gains_is_named_in_its_next_report(name):
    check_losses_and_gains(played(name, 12))


@pytest.mark.soak
def test_losses_and_gains_are_named_in_fog():
    check_losses_and_gains(played("warlocks", 30, preset="fog"))


@pytest.mark.soak
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("name", HOLDINGS)
def test_losses_and_gains_are_named_through_long_games(name, seed):
    check_losses_and_gains(played(name, 40, seed))


@pytest.mark.parametrize("name", HOLDINGS)
def test_a_first_report_says_who_i_am_and_a_later_one_does_not(name):
    ruleset, (first, events), (last, _) = played(name).ruleset, played(name).openings[0], played(name).openings[-1]
    for seat in played(name).seats:
        who, advice = ruleset.introduction(ruleset.view(first, seat))
        assert (seat in who, "Your colour is " in who) == (True, True)
        assert any(re.search(place, who) for place in HOLDINGS[name](ruleset.rules, first, seat).named)
        assert private_lines(ruleset, first, seat, events)[:2] == [who, advice]
        assert ruleset.introduction(ruleset.view(last, seat)) == []
    assert ruleset.introduction(ruleset.view(first, None)) == []


def test_every_game_is_held_to_the_law_of_reports():
    assert set(HOLDINGS) == set(GAMES)
