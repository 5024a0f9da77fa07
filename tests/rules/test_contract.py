"""What the host relies on, for every game in the catalogue, the guide's and 1.0's, each played for a few turns."""

import json
import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

import msgspec
import pytest

from bot.host.engine.frozen import Frozen, dump, dump_orders, load_events, load_orders, load_state, plain
from bot.host.engine.perspective import Perspective
from bot.host.engine.playing import Run, think
from bot.host.engine.rulebooks import load_ruleset, presets
from config import library
from rules.catalogue import GAMES
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER, LEVELS, TURN_LIMIT, Outcome
from rules.core.scene import ALT_LIMIT
from rules.core.sheet import NAME_LIMIT
from rules.warlocks.events import Built
from rules.warlocks.fog.news import PUBLIC
from tests.example.enrolment import enrol_glens
from tests.released_games.glens import ruleset as released
from tests.rules.holdings import HOLDINGS, private_lines, untold

TURNS = 3
NONSENSE = ["dance a jig", "@everyone <b>\u202e**", "9" * 400, "🐉", "move \x00 to"]


@dataclass
class Moment:
    """One call of `resolve`."""

    before: object
    orders: dict
    key: bytes
    after: object
    events: list


@dataclass
class Sample:
    ruleset: object
    seats: list
    openings: list
    """The state and events of each post."""
    moments: list
    labels: list
    """Those rolled with each key."""

    def views(self, most=4):
        """Of seats that are about to act, from early to late, with the orders that they then gave."""
        acts = [(moment, seat) for moment in self.moments for seat in moment.orders]
        for moment, seat in acts[:: max(1, len(acts) // most)]:
            yield self.ruleset.view(moment.before, seat), list(moment.orders[seat])


def tapped(ruleset, view, whim):
    """A prose order and two actions from the menus, for a game that a GM referees."""
    orders = ruleset.read(view, [], f"{view.seat} plots in the dark.").orders
    for _ in range(2):
        path, text = [], None
        while text is None and (choices := ruleset.menu(view, orders, path).choices):
            path.append((choice := whim.pick(choices)).value)
            text = choice.order
        orders = ruleset.read(view, orders, text or "").orders
    return orders


@cache
def played(name, turns=TURNS, seed=0, preset=None, seats=3):
    preset = preset or ("nations" if GAMES[name].seatless_gm else None)
    ruleset = load_ruleset(name, preset=preset, overrides={TURN_LIMIT: turns})
    sheets = ruleset.trial_sheets(max(ruleset.seats[0], min(seats, ruleset.seats[-1])), seed)
    levels = {sheet.name: LEVELS[-1 - number % 3] for number, sheet in enumerate(sheets)}
    dice = Dice(key_from_seed("setup"))
    first = ruleset.setup([sheet.played_at(levels[sheet.name]) for sheet in sheets], dice)
    sample = Sample(ruleset, list(levels), [(first.state, first.events)], [], [[roll.label for roll in dice.rolls]])

    class Watched(Run):
        def resolve(self, orders, trades=()):
            before, told = self.state, len(self.events)
            super().resolve(orders, trades)
            sample.moments.append(Moment(before, dict(orders), key, self.state, self.events[told:]))

    state = first.state
    for turn in range(1000 * seed, 1000 * seed + turns * (2 if preset else 1)):
        if not ruleset.standing(state).ending:
            run = Watched(ruleset, state, Dice(key := key_from_seed(turn)), {} if preset else levels, str(turn))
            acting = ruleset.standing(state).acting if preset else ()
            run.close({seat: tapped(ruleset, ruleset.view(state, seat), Whim(f"{turn}/{seat}")) for seat in acting})
            state = run.state
            sample.openings.append((state, run.events))
            sample.labels.append([roll.label for roll in run.dice.rolls])
    return sample


class ReleasedGlens(released.Glens):
    """As 1.0's guide had it, with no declared language."""

    name = "released-glens"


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


def variant_of_glens(ruleset, monkeypatch):
    monkeypatch.setitem(GAMES, ruleset.name, ruleset)
    library.add_package(ruleset.name, Path(released.__file__).parent)
    return played(ruleset.name)


@pytest.fixture(
    params=[*dict.fromkeys([*GAMES, "glens", ReleasedGlens.name]), pytest.param("fog", marks=pytest.mark.soak)]
)
def game(request, monkeypatch):
    if request.param == "fog":
        return played("warlocks", 12, preset="fog")
    if request.param == ReleasedGlens.name:
        return variant_of_glens(ReleasedGlens, monkeypatch)
    if request.param not in GAMES:
        enrol_glens(monkeypatch)
    return played(request.param)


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


def test_turns_count_from_one_and_a_turn_limit_ends_the_game(game):
    first, *_, last = (game.ruleset.standing(state) for state, _ in game.openings)
    assert (first.turn, first.ending, set(first.scores)) == (1, None, set(game.seats))
    assert len(first.acting) == (1 if game.ruleset.phase(game.openings[0][0]).one_by_one else len(game.seats))
    assert (last.ending, last.acting) == (TURN_LIMIT, ())
    assert set(last.winners) <= set(game.seats)


def test_resolve_is_pure_and_survives_storage(game):
    stored = Frozen.of(game.ruleset).open()
    for moment in game.moments[:: max(1, len(game.moments) // 4)]:
        saved = dump(moment.before)
        state = load_state(stored, saved)
        orders = {seat: load_orders(stored, dump_orders(given)) for seat, given in reversed(moment.orders.items())}
        again = stored.resolve(state, orders, (), Dice(moment.key))
        assert dump(state) == saved
        assert plain(again.state) == plain(moment.after)
        assert plain(load_events(stored, plain(again.events))) == plain(moment.events)


def test_no_label_is_rolled_twice_with_one_key(game):
    for labels in game.labels:
        assert len(labels) == len(set(labels))


def test_a_turn_with_no_orders_passes(game):
    state, _ = game.openings[1]
    run = Run(game.ruleset, state, Dice(key_from_seed(0)), {}, "")
    run.close({})
    assert run.moved_on


def test_canonical_text_reads_back_as_the_same_orders(game):
    for view, orders in game.views():
        reading = game.ruleset.read(view, [], "\n".join(map(game.ruleset.write, orders)))
        assert (reading.refused, reading.orders) == ([], orders)


def test_nonsense_is_refused_with_a_reason_and_changes_nothing(game):
    view, _ = next(game.views())
    for text in NONSENSE:
        reading = game.ruleset.read(view, [], text)
        if game.ruleset.seatless_gm:  # whatever is no listed action is prose for the GM
            assert [game.ruleset.write(order) for order in reading.orders] == [f"do: {text}"]
            continue
        assert reading.orders == []
        assert reading.notes or (reading.refused and all(refused.why for refused in reading.refused))


@pytest.mark.parametrize("lines", ["x\n" * 5001, "x" * 4200], ids=["too many", "too long"])
def test_text_past_the_limits_is_refused_at_once(game, lines):
    view, _ = next(game.views())
    (refused,) = game.ruleset.read(view, [], lines).refused
    assert "000" in refused.why


def test_every_level_gives_only_legal_orders(game):
    view, _ = list(game.views())[-1]
    for level in (*game.ruleset.levels, CARETAKER):
        orders = game.ruleset.computer(view, level, Whim(1))
        assert orders == game.ruleset.computer(view, level, Whim(1))
        assert game.ruleset.check(view, orders).refused == []


def test_taps_lead_to_legal_orders(game):
    whim = Whim(0)
    for view, _ in game.views(2):
        for choice in game.ruleset.menu(view, [], ()).choices:
            path = [choice.value]
            while choice.order is None and len(path) < 30:
                menu = game.ruleset.menu(view, [], path)
                assert menu.choices or menu.typed, path
                assert len({each.value for each in menu.choices}) == len(menu.choices), path
                if not menu.choices:
                    break
                choice = whim.pick(menu.choices)
                path.append(choice.value)
            if choice.order is not None:
                reading = game.ruleset.read(view, [], choice.order)
                assert (reading.refused, bool(reading.orders)) == ([], True), choice.order
        assert game.ruleset.menu(view, [], ["no", "such", "path"]).choices == []


def test_a_preview_has_a_remark_for_each_order_or_none(game):
    for view, orders in game.views(2):
        assert len(game.ruleset.preview(view, orders).remarks) in (0, len(orders))


def test_every_post_can_be_told_and_drawn_for_a_player_and_the_public(game):
    ruleset = game.ruleset
    for state, events in game.openings[0], game.openings[-1]:
        for seat in None, game.seats[0]:
            seen = Perspective(ruleset, state, seat, events)
            report = seen.report()
            assert report.title
            assert 1 <= len(report.headlines) <= 6
            assert seat or not (report.private or report.files)
            if ruleset.has_map:
                scene = seen.scene()
                assert 0 < len(scene.alt) <= ALT_LIMIT
                assert scene.text
    assert not ruleset.has_map or seen.scene(focus=ruleset.places(seen.view)[0]).alt
    with pytest.raises(Refusal):
        seen.scene(focus="Qzxwv Nowhere")
    chart = ruleset.chart([ruleset.view(state, None) for state, _ in game.openings])
    assert chart is None or {len(series.values) for series in chart.series} == {len(chart.steps)}


def test_the_position_reads_back_as_a_scenario(game):
    state, _ = game.openings[1]
    position = json.loads(msgspec.json.encode(game.ruleset.position(state)))
    again = game.ruleset.read_scenario(position, None, None).state
    assert plain(game.ruleset.position(again)) == position


def test_the_example_edits_can_be_made_and_told(game):
    state, _ = game.openings[1]
    saved, made = dump(state), 0
    examples = game.ruleset.edit_examples(game.ruleset.view(state, None))
    for text in examples:
        try:
            outcome = game.ruleset.edit(state, text)
        except Refusal:  # an example may happen to change nothing
            continue
        made += bool(game.ruleset.describe_edit(outcome.events))
    assert bool(made) == bool(examples)
    assert dump(state) == saved
    with pytest.raises(Refusal):
        game.ruleset.edit(state, "dance a jig")


def test_a_table_can_be_filled_with_blank_sheets_and_computers(game):
    ruleset = game.ruleset
    assert ruleset.usual_seats in ruleset.seats
    assert len(ruleset.form([])) <= 4
    sheets = [ruleset.read_sheet("Zoë @here", {}, [])]
    while len(sheets) < ruleset.usual_seats:
        sheets.append(ruleset.computer_sheet(sheets, Whim(len(sheets))))
    assert all(len(sheet.name) <= NAME_LIMIT and isinstance(ruleset.describe_sheet(sheet), str) for sheet in sheets)
    assert (starts := ruleset.signup_scene(sheets)) is None or starts.alt
    standing = ruleset.standing(ruleset.setup(sheets, Dice(key_from_seed(1))).state)
    assert sorted(standing.scores) == sorted({sheet.name for sheet in sheets})


def test_the_manual_and_the_presets_load(game):
    keys = [topic.key for topic in game.ruleset.topics()]
    assert len(keys) == len(set(keys)) > 0
    for preset in presets(game.ruleset.name):
        assert load_ruleset(game.ruleset.name, preset=preset).seats
