"""Whole games between computer players, with no store, posts or pictures."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import msgspec
from msgspec import Struct

from bot.host.engine import stewarding
from bot.host.engine.bargaining import bargain
from bot.host.engine.jobs import first_position
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.playing import Run, require_computer, status_of
from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline import stewarded
from bot.host.offline.stewarded import STEWARDED
from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.core.ruleset import LEVELS, TURN_LIMIT
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade

START = "start"
"""The key of the sign-up question that chooses a side."""

_GAMES_TO_A_TASK = 4
"""Enough that sending the rules to a process costs little beside playing, and few enough for progress to show."""


class Trial(Struct, frozen=True):
    """How one game came out. Sheets, sides and winners follow the order of the levels that it was given."""

    seed: int
    turns: int
    ending: str
    winners: list[int]
    sheets: list[Sheet]
    sides: list[str]
    """Each seat's start, such as its power or empire, or where none is chosen its place in the order of play."""


def trial_ruleset(
    game: str | None, *, preset: str | None = None, house: tuple[str, bytes] | None = None
) -> HostedRuleset:
    """The game under these rules, with a last turn even if they set none, so that every trial ends."""
    ruleset = load_ruleset(game, preset=preset, house=house)
    if msgspec.to_builtins(ruleset.rules).get(TURN_LIMIT):
        return ruleset
    return load_ruleset(game, preset=preset, house=house, overrides={TURN_LIMIT: ruleset.trial_turns})


def read_levels(ruleset: HostedRuleset, text: str | None) -> list[str]:
    """The level of each seat from text like `hard,easy,easy`; by default a usual table of the best. Raises Refusal."""
    require_computer(ruleset)
    if text is None:
        return [LEVELS[-1]] * ruleset.usual_seats
    levels = text.lower().replace(",", " ").split()
    offered = [*ruleset.levels, *[STEWARDED] * bool(ruleset.departments)]
    if unknown := [level for level in levels if level not in offered]:
        known = ", ".join(offered)
        raise Refusal(f"No level is called {unknown[0][:20]!r}. List one of {known} for each seat.")
    if len(levels) not in ruleset.seats:
        seats = ruleset.seats
        raise Refusal(f"{ruleset.title} takes {seats[0]} to {seats[-1]} seats, and that list has {len(levels)}.")
    return levels


def play(ruleset: HostedRuleset, levels: Sequence[str], seed: int, *, together: bool = False) -> Trial:
    """One game to its end. The seed alone decides its sheets, its dice and its players' whims."""
    sheets = ruleset.trial_sheets(len(levels), seed)
    seats = [sheet.name for sheet in sheets]
    level_of = {seat: level for seat, level in zip(seats, levels, strict=True) if level != STEWARDED}
    delegations = {seat: stewarding.routine(ruleset) for seat in seats if seat not in level_of}
    seated = [sheet.played_at(level_of.get(sheet.name)) for sheet in sheets]
    state = first_position(ruleset, seated, "", Dice(key_from_seed(f"{seed}/setup")), together=together).state
    sides = _sides(ruleset, sheets, list(ruleset.standing(state).scores))
    step = turns = 0
    agreed: list[Trade] = []
    while (standing := status_of(ruleset, state)).ending is None:
        step, turns = step + 1, standing.turn
        run = Run(ruleset, state, Dice(key_from_seed(f"{seed}/{step}")), level_of, f"{seed}/{step}", delegations)
        if together and run.phase.one_by_one:
            stewarded.close_round(run, delegations, f"{seed}/{step}")
        else:
            stewarded.close(run, delegations, f"{seed}/{step}", agreed)
        state, agreed = run.state, bargain(ruleset, run.state, level_of, f"{seed}/{step}").agreed
    return Trial(seed, turns, standing.ending, sorted(seats.index(seat) for seat in standing.winners), sheets, sides)


def _sides(ruleset: HostedRuleset, sheets: Sequence[Sheet], order: Sequence[Seat]) -> list[str]:
    if not all(START in sheet.answers for sheet in sheets):
        return [str(order.index(sheet.name) + 1) for sheet in sheets]
    labels = {option.value: option.label for each in ruleset.form([]) if each.key == START for option in each.options}
    return [labels.get(sheet.answers[START], sheet.answers[START]) for sheet in sheets]


def play_many(
    ruleset: HostedRuleset, levels: Sequence[str], seeds: range, cores: int | None = None, *, together: bool = False
) -> Iterator[Trial]:
    """A game for each seed, in order, shared among that many processes: by default one for each core."""
    game = partial(play, ruleset, levels, together=together)
    processes = min(cores or _cores(), len(seeds) // _GAMES_TO_A_TASK)
    if processes <= 1:
        yield from map(game, seeds)
        return
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _leave_interrupts_to_parent)
    try:
        yield from pool.map(game, seeds, chunksize=_GAMES_TO_A_TASK)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
