"""What the host relies on of every game's turns, orders, menus, posts and sign-up."""

import json
from copy import deepcopy

import msgspec
import pytest

from bot.host.engine.frozen import Frozen, dump, dump_orders, load_events, load_orders, load_state, plain
from bot.host.engine.perspective import Perspective
from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset, presets
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER, TURN_LIMIT
from rules.core.scene import ALT_LIMIT
from rules.core.sheet import NAME_LIMIT

NONSENSE = ["dance a jig", "@everyone <b>\u202e**", "9" * 400, "🐉", "move \x00 to"]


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


def everything_shown(ruleset, view, draft):
    menus = [ruleset.menu(view, draft, ())]
    menus += [ruleset.menu(view, draft, [each.value]) for each in menus[0].choices if each.order is None]
    reading = ruleset.read(view, [], "\n".join(map(ruleset.write, draft)))
    thought = [ruleset.computer(view, level, Whim(0)) for level in ruleset.levels[-1:]]
    scenes = [ruleset.close_up(view, [], marked=(), draft=draft)] if ruleset.has_map else []
    return menus, reading, thought, scenes, ruleset.preview(view, draft), ruleset.report(view, [])


def test_looking_and_drafting_leave_a_state_and_its_view_as_they_were(game):
    """Workers keep both, and use them again for the next tap."""
    ruleset, moment = game.ruleset, next(each for each in reversed(game.moments) if any(each.orders.values()))
    seat, draft = max(moment.orders.items(), key=lambda each: len(each[1]))
    state = load_state(ruleset, saved := dump(moment.before))
    view = ruleset.view(state, seat)
    first = deepcopy(everything_shown(ruleset, view, []))
    everything_shown(ruleset, view, list(draft))
    assert dump(state) == saved
    assert everything_shown(ruleset, view, []) == first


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


def test_orders_with_semicolons_between_them_read_as_they_do_on_lines_of_their_own(game):
    """`/order` takes no line break, and its suggestions join orders so."""
    for view, orders in game.views():
        for start in range(0, min(len(orders), 30), 3):
            lines = [game.ruleset.write(order).removeprefix("do: ") for order in orders[start : start + 3]]
            apart, joined = (game.ruleset.read(view, orders[:start], gap.join(lines)) for gap in ("\n", "; "))
            assert (joined.orders, joined.refused) == (apart.orders, []), lines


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
