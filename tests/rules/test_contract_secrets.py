"""No game's report tells a reader what their view hides."""

from importlib import import_module
from itertools import product

from bot.host.engine.perspective import Perspective
from bot.host.engine.playing import think
from rules.core.dice import Dice
from rules.core.ruleset import LEVELS, Outcome
from rules.warlocks.events import Built
from rules.warlocks.fog.news import PUBLIC
from tests.released_games.glens import ruleset as released
from tests.rules.samples import played, variant_of_glens


class LeakyGlens(released.Glens):
    """Its view hides who holds what, but its events say."""

    name, secretive = "leaky-glens", True

    def view(self, state, seat, trades=()):
        own = {glen: owner for glen, owner in state.owners.items() if owner == seat}
        return released.View(released.State(state.turn, state.seats, own), seat)


class DiscreetGlens(LeakyGlens):
    name = "discreet-glens"

    def visible_events(self, state, seat, events):
        return [released.Taken(event.glen, seat, [seat]) for event in events if event.seat == seat]


def other_orders(ruleset, moment, seat):
    """What that seat might have ordered instead."""
    given, view = list(moment.orders[seat]), ruleset.view(moment.before, seat)
    fewer = [ruleset.check(view, given[:index] + given[index + 1 :]).orders for index in range(min(len(given), 2))]
    return [orders for orders in [[], *fewer, think(ruleset, view, LEVELS[0], "other")] if orders != given]


def leaks(game):
    """Lines that tell a reader what a rival ordered, though the reader's view is the same whatever they ordered."""
    ruleset, found, compared = game.ruleset, [], 0
    ordered = [moment for moment in game.moments if moment.orders]
    for moment in ordered[:: max(1, len(ordered) // 3)]:
        rival = next(iter(moment.orders))
        for orders in other_orders(ruleset, moment, rival):
            other = ruleset.resolve(moment.before, {**moment.orders, rival: orders}, (), Dice(moment.key))
            pairs = [(Outcome(moment.after, moment.events), other)]
            if ruleset.phase(moment.after).waits_for_gm:
                pairs.append([ruleset.resolve(each.state, {}, (), Dice(b"published")) for each in pairs[0]])
            for pair, reader in product(pairs, [None, next(seat for seat in game.seats if seat != rival)]):
                seen, instead = (Perspective(ruleset, each.state, reader, each.events) for each in pair)
                if seen.view == instead.view:
                    compared += 1
                    found += sorted(told(seen) ^ told(instead))
    return found, compared


def told(seen):
    report = seen.report()
    sections = [*report.log, *report.private, *(seen.scene().text if seen.ruleset.has_map else [])]
    headlines = [headline.text for headline in report.headlines + report.alerts]
    return {*headlines, *(line for section in sections for line in section.lines), *seen.answer().lines}


def test_what_a_game_keeps_from_a_view_it_keeps_from_the_events(game):
    ruleset = game.ruleset
    if ruleset.has_secrets:
        assert leaks(game)[0] == []
        return
    # The export of such a game is open to all during play, so it must not count on hiding anything.
    for moment in game.moments:
        assert ruleset.visible_events(moment.after, None, moment.events) == moment.events
        assert not ruleset.phase(moment.before).secret_actors


def test_at_night_nobody_learns_what_anyone_outside_their_faction_ordered():
    game, compared = played("freeform", preset="mafia", seats=7), 0
    allies = game.ruleset.factions(game.moments[0].before).values()
    for moment in game.moments:
        for rival, orders in moment.orders.items():
            outcomes = [game.ruleset.resolve(moment.before, {**moment.orders, rival: []}, (), Dice(moment.key))]
            outcomes.append(Outcome(moment.after, moment.events))
            for reader in [None, *game.seats] if orders else ():
                if reader != rival and not any({reader, rival} <= set(each) for each in allies):
                    seen, instead = (Perspective(game.ruleset, each.state, reader, each.events) for each in outcomes)
                    if seen.view == instead.view:
                        compared += 1
                        assert told(seen) == told(instead)
    assert compared > 20


def test_a_game_that_leaks_through_its_events_is_caught(monkeypatch):
    assert any(" takes " in line for line in leaks(variant_of_glens(LeakyGlens, monkeypatch))[0])
    found, compared = leaks(variant_of_glens(DiscreetGlens, monkeypatch))
    assert (found, compared > 0) == ([], True)


def test_fog_keeps_a_rivals_orders_secret_and_a_leak_through_it_is_caught(monkeypatch):
    game = played("warlocks", preset="fog")
    found, compared = leaks(game)
    assert (found, compared > 10) == ([], True)
    monkeypatch.setattr(import_module("rules.warlocks.fog.news"), "PUBLIC", (*PUBLIC, Built))
    assert any("builds a" in line for line in leaks(game)[0])
