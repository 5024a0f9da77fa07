"""Two games that differ only in what a reader may not know look the same to that reader, by every route."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER, LEVELS
from rules.wargame import events as told
from rules.wargame.rulebook import LAND, UNITS
from rules.wargame.state import Estimate, Go, Pay, Raid, Sighting, Stage
from rules.wargame.strength import dominant
from tests.rules.wargame.kit import GAME, play, state_of, years


def disguised(state, reader, luck):
    """Every secret of every other player is changed."""
    state = state.copy()
    state.step += 99
    for seat, player in state.players.items():
        if seat != reader and not player.fell:
            player.money, player.bombed, player.blockaded = luck.randrange(99), luck.randrange(99), not player.blockaded
            player.tech = {unit: luck.randint(1, 6) for unit in UNITS}
            player.stock = {unit: luck.randint(1, 99) for unit in UNITS}
            player.news = [Raid(seat, "navy", 3)]
            player.sightings = {"K8": Sighting(1, (1, 2, 3))}
            player.estimates = {seat: {"navy": Estimate(1, 2, 3)}}
    for area in luck.sample(sorted(state.owners), len(state.owners)):
        if state.owners[area] != reader:
            sign, count = dominant(state.forces.pop(area, (0, 0, 0))), luck.randrange(50)
            state.station(area, tuple(count + luck.randint(1, 9) * (unit == sign) for unit in LAND))
    if state.acting != reader:
        state.go = Go(Stage.LAND, Pay(1, 2, 3), {"navy": state.acting}, "K8")
    return state


def retold(events, reader):
    """The same map comes about by other deeds: the others' hidden ones are dropped, and their figures changed."""
    kept = [told.Built("Nobody", {"navy": 9}, 9)]
    for event in events:
        if event.seat == reader:
            kept.append(event)
        elif isinstance(event, told.Battle) and event.won:
            kept.append(told.Battle(event.seat, event.start, event.area, event.owner, (7, 7), (7, 7), True, (7, 7, 7)))
        elif isinstance(event, told.Ended):
            kept.append(replace(event, saved=77))
        elif isinstance(event, told.Eliminated):
            kept.append(replace(event, gains={"navy": 6}))
    return kept


def said(ask, *arguments):
    try:
        return ask(*arguments)
    except Refusal as refusal:
        return str(refusal)


def menus(view, draft, path=()):
    menu = GAME.menu(view, draft, path)
    deeper = [choice for choice in menu.choices if choice.order is None][: 9 if not path else 2]
    return [menu, *(each for choice in deeper for each in menus(view, draft, (*path, choice.value)))]


def all_shown(state, events, reader):
    view = GAME.view(state, reader)
    areas, home = sorted(state.owners)[::5], (state.held(reader) or ["K8"])[0]
    tries = [f"{verb} {seat}" for verb in ("torpedo", "blockade", "dogfight", "bomb") for seat in state.players]
    reading = GAME.read(view, [], "\n".join(["tech navy", *tries, *(f"attack {area}" for area in areas)]))
    shown = [
        (view.known, view.signs),
        GAME.standing(state),
        GAME.report(view, events),
        GAME.answer(view, events),
        GAME.scene(view, events, draft=reading.orders),
        GAME.scene(view, events, focus=areas[0]),
        GAME.chart([view]),
        GAME.places(view),
        GAME.edit_examples(view),
        reading,
        GAME.preview(view, reading.orders),
        menus(view, []),
        menus(view, reading.orders),
        [said(GAME.odds, f"{one} v {other}", view) for area in areas for one, other in ((home, area), (area, 5))],
        [GAME.computer(view, level, Whim(1)) for level in (*LEVELS, CARETAKER)],
    ]
    return repr(shown)  # unlike ==, it tells the order of a dict's keys


def positions():
    front = play(state_of(), "tech cavalry; blockade Bo; dogfight Bo; attack K8 L8")
    return [(front.state, front.events), *years(("hard", "normal", "easy", "normal"), 7)[3::3]]


@pytest.mark.parametrize(
    "number", [pytest.param(0, marks=pytest.mark.soak), pytest.param(1, marks=pytest.mark.soak), 2]
)
def test_no_output_depends_on_a_secret(number):
    state, events = positions()[number]
    for reader in (None, *list(state.players)[:3]):
        other = disguised(state, reader, random.Random(number))
        assert msgspec.json.encode(other) != msgspec.json.encode(state)
        assert all_shown(other, retold(events, reader), reader) == all_shown(state, events, reader)


def test_the_comparison_would_notice_what_the_reader_may_know():
    state, events = positions()[0]
    assert all_shown(disguised(state, "Bo", random.Random(0)), events, "Ada") != all_shown(state, events, "Ada")


def test_an_edit_neither_tells_nor_tests_a_secret():
    state = state_of()
    other = disguised(state, None, random.Random(0))
    texts = [*GAME.edit_examples(GAME.view(state, None)), "money of Bo -9", "navy of Cy -1", "navy tech of Bo +6"]
    for text in [*texts, "give L8 to Ada", "garrison M8 with nothing", "money of Bo 3"]:
        assert GAME.describe_edit(GAME.edit(state, text).events) == GAME.describe_edit(GAME.edit(other, text).events)


def test_an_attacker_learns_the_defenders_and_a_defender_only_the_cost():
    outcome = play(state_of(), "tech navy; attack J8 K8 L8")
    ada, bo, cy = (GAME.view(outcome.state, seat) for seat in ("Ada", "Bo", "Cy"))
    assert "held by Bo (3 infantry, 1 artillery), failed" in " ".join(GAME.answer(ada, outcome.events).lines)
    assert GAME.report(bo, outcome.events).private[0].lines == [
        "🛡️ You held Berlin (L8) against Ada.",
        "  You lost nothing. They lost their whole force.",
    ]
    assert "L8" not in repr(GAME.report(cy, outcome.events))
    assert (ada.known_defence("L8"), cy.known_defence("L8")) == (36, None)
