"""When a computer player gives up winning alone, and whom it then serves."""

from rules.warlocks.computer.survey import Survey
from rules.warlocks.orders import Order, Swear
from rules.warlocks.relations import side
from rules.warlocks.turn.fealty import lieges_for

_BEATEN = 0.45
"""With no more than this share of an even part of the map, a realm is too small to come back."""
_LATE = 22
"""Before this turn that share is smaller in proportion, since there is more time."""
_OUTRUN = 8
"""It swears only when it is this many turns further from a win than the leader."""
_CROWDED = 4
"""Each vassal that a liege already has counts as this many turns, since it thins the share."""


def swear(survey: Survey) -> list[Order]:
    """An oath to the likeliest winner who can take one, if the player is beaten. It never abandons a vassal."""
    state, rivals = survey.state, survey.rivals
    even = len(state.provinces) / (len(state.warlocks) + len(state.fallen))
    if survey.level.caretaker or survey.seat in state.lieges.values():
        return []
    if len(survey.land) > _BEATEN * even * min(1, state.turn / _LATE):
        return []
    lieges = [name for name in lieges_for(survey.rules, state, survey.seat) if name in rivals]
    if not lieges or survey.prospect.turns < min(rival.turns for rival in rivals.values()) + _OUTRUN:
        return []
    return [Swear(min(lieges, key=lambda name: rivals[name].turns + _CROWDED * len(side(state, name))))]
