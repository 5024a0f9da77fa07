"""The phases of a Freeform turn, and how the host is to run each."""

from rules.core.phase import TurnPhase
from rules.core.sheet import Seat
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.rulebook.voting import Phase
from rules.freeform.state import State

RULINGS = "Rulings"


def current(rules: Rules, index: int) -> tuple[str, Phase]:
    """The key and the rules of the phase at that place. A file with no phases has one, whose key is empty."""
    phases = list(rules.phases.items()) or [("", Phase())]
    return phases[min(index, len(phases) - 1)]


def waits_for_gm(rules: Rules, index: int) -> bool:
    return (current(rules, index)[1].publish or rules.publish) == "gm"


def turn_phase(rules: Rules, state: State) -> TurnPhase:
    name = label(current(rules, state.phase)[0])
    if state.lock:
        return TurnPhase(f"{name} {RULINGS.lower()}" if name else RULINGS, waits_for_gm=True)
    return TurnPhase(name or ("Orders" if waits_for_gm(rules, state.phase) else ""))


def acting(rules: Rules, state: State) -> tuple[Seat, ...]:
    return () if state.lock or state.ending else tuple(state.living)
