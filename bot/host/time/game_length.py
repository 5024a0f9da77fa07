"""How long a game is likely to take, in deadlines and on the calendar."""

from datetime import timedelta

from bot.host.engine.opaque import HostedRuleset
from bot.host.time.schedule import DAY, WEEK, as_cycle
from bot.store.model import Game
from bot.store.schedules import Cycle, Every, Fixed, Schedule, Wait
from rules.core.prose import many
from rules.core.ruleset import TURN_LIMIT

_UNITS = {"year": 365 * DAY, "month": 30.4 * DAY, "week": WEEK, "day": DAY, "hour": DAY / 24, "minute": DAY / 1440}
_SAMPLE = 10
"""The turns by which a game of unknown length is described."""


def forecast(game: Game, ruleset: HostedRuleset) -> str:
    """A game's likely length, for the sign-up. It errs long, since every deadline runs out and nobody falls."""
    limit = getattr(ruleset.rules, TURN_LIMIT, None)
    played = game.starts_from.turn - 1 if game.starts_from else 0
    seats, people = _table(game, ruleset)
    turns = min((each - played for each in (ruleset.usual_turns(seats), limit) if each and each > played), default=0)
    people = people if ruleset.stepwise and not game.together else 1
    rounds = turns or _SAMPLE
    said = f"Likely length: about {many(turns, 'turn')}" if turns else f"Its length is open. Suppose {rounds} turns"
    if people > 1:
        said += f", or up to {rounds * people} goes with {people} people"
    if whole := _span(game.schedule, rounds * people):
        said += f". That is {whole} if every deadline is used"
    if people == 1:
        return f"{said}."
    shorter = f"would make it {_span(game.schedule, rounds)}" if whole else "would have everyone play at once"
    return f"{said}.\npace:together, which the GM can also choose in Settings, {shorter}."


def _table(game: Game, ruleset: HostedRuleset) -> tuple[int, int]:
    """How many seats and people to expect: those who have joined or, until two people have, a usual table."""
    joined = sum(chair.user_id is not None for chair in game.chairs)
    settled = game.starts_from or (joined > 1 and not ruleset.fills_table)
    seats = len(game.chairs) if settled else ruleset.usual_seats
    return seats, joined if joined > 1 else max(1, seats - sum(bool(chair.level) for chair in game.chairs))


def _span(schedule: Schedule, deadlines: int) -> str:
    """How long those deadlines take, in the largest unit of which there are two or more. Empty if there are none."""
    if isinstance(schedule, Wait):
        return ""
    total = deadlines * _mean_length(schedule)
    unit = next((unit for unit, length in _UNITS.items() if total >= 2 * length), "minute")
    return many(round(total / _UNITS[unit]), unit)


def _mean_length(schedule: Every | Fixed | Cycle) -> timedelta:
    if isinstance(schedule, Every):
        return schedule.length
    cycle = as_cycle(schedule)
    return cycle.period * DAY / len(cycle.closes)
