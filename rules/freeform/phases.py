"""The phases of a Freeform turn, and how the host is to run each."""

import re
from contextlib import suppress
from datetime import timedelta

from rules.core import ballot
from rules.core.errors import Refusal
from rules.core.phase import TurnPhase
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.freeform.figures import Figures
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.rulebook.voting import Ballot, Phase
from rules.freeform.state import State

RULINGS = "Rulings"
SHORTEST, LONGEST = timedelta(minutes=5), timedelta(days=30)

_LENGTH = re.compile(r"(\d{1,5}) ?(?:(m)(?:ins?|inutes?)?|(h)(?:rs?|ours?)?|(d)(?:ays?)?|(w)(?:eeks?)?)", re.I)
_UNITS = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)


def current(rules: Rules, index: int) -> tuple[str, Phase]:
    """The key and the rules of the phase at that place. A file with no phases has one, whose key is empty."""
    phases = list(rules.phases.items()) or [("", Phase())]
    return phases[min(index, len(phases) - 1)]


def waits_for_gm(rules: Rules, index: int) -> bool:
    return (current(rules, index)[1].publish or rules.publish) == "gm"


def length_of(phase: Phase) -> timedelta | None:
    """How long a phase lasts, if it says. Raises Refusal."""
    if not phase.length:
        return None
    if not (found := _LENGTH.fullmatch(phase.length.strip())):
        raise Refusal(f"{quoted(phase.length)} is not a length. Write one such as 30 minutes, 36 hours or 2 days.")
    length = int(found[1]) * next(unit for unit, named in zip(_UNITS, found.groups()[1:], strict=True) if named)
    if not SHORTEST <= length <= LONGEST:
        raise Refusal(f"A phase lasts from {SHORTEST.seconds // 60} minutes to {LONGEST.days} days.")
    return length


def ballots_in(rules: Rules, index: int) -> list[tuple[str, Ballot]]:
    """The file's ballots that are held in that phase. A checked file has at most one."""
    name, phase = current(rules, index)
    return [(key, each) for key, each in rules.ballots.items() if not phase.secret and name in (each.phases or [name])]


def turn_phase(rules: Rules, state: State) -> TurnPhase:
    key, phase = current(rules, state.phase)
    name = label(key)
    if state.lock:
        return TurnPhase(f"{name} {RULINGS.lower()}" if name else RULINGS, waits_for_gm=True)
    held = next((each for _, each in ballots_in(rules, state.phase)), None)
    locks = waits_for_gm(rules, state.phase) or (held is not None and held.tie == "gm")
    return TurnPhase(
        name or ("Vote" if held else "Orders") * locks,
        secret_actors=phase.secret,
        length=length_of(phase),
        ballot=_ballot(rules, state, held) if held and not state.ending else None,
        implied=locks and not name,
    )


def _ballot(rules: Rules, state: State, held: Ballot) -> ballot.Ballot:
    """A weight whose formula fails is 1."""
    weights = dict.fromkeys(sorted(state.living), 1)
    for seat in weights if held.weight else ():
        with suppress(Refusal):
            weights[seat] = max(0, Figures(rules, state, seat).work_out(held.weight or "1"))
    return ballot.Ballot(
        held.question,
        tuple(weights) * held.seats,
        held.options,
        weights,
        anyone=held.voters == "anyone",
        write_ins=held.write_ins,
        approval=held.approval,
        majority=held.majority,
    )


def acting(rules: Rules, state: State) -> tuple[Seat, ...]:
    """All the living, whatever their roles, so that even the host cannot tell who has something to do."""
    return () if state.lock or state.ending else tuple(state.living)
