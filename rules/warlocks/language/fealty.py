"""The oath of fealty."""

from functools import cached_property

from rules.core.errors import Refusal
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.core.prose import many
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.rivals import OATH, warlocks_named
from rules.warlocks.language.english.scope import Scope, one_of, unresolved
from rules.warlocks.orders import Swear
from rules.warlocks.plan import Plan
from rules.warlocks.turn.fealty import bar_to_swearing, lieges_for


class _Oath(Declaration):
    @cached_property
    def verb(self) -> str:
        """Both words, since Warlocks swear all sorts of things in their stories."""
        return OATH


def _lieges(plan: Plan, given: Given) -> Values:
    rules, state = plan.rules, plan.view.state
    names = sorted({*state.warlocks, *state.fallen})
    values = (
        Value(name, name, many(len(state.owned(name)), "province"), key=str(names.index(name)))
        for name in lieges_for(rules, state, plan.seat)
    )
    prompt = "Swear to whom? It is for good: you give up winning alone, and share your liege's win."
    return Values(prompt, values, empty=_nobody(plan))


def _nobody(plan: Plan) -> str:
    why = bar_to_swearing(plan.rules, plan.view.state, plan.seat)
    return why or "Nobody can take your oath. A liege has twice your land, and is not yet close to winning."


def _read_oath(scope: Scope, clause: Clause) -> list[Unresolved]:
    if named := warlocks_named(scope, clause):
        return [unresolved(lambda _: [Swear(name) for name in named])]
    if not (lieges := lieges_for(scope.rules, scope.state, scope.seat)):
        raise Refusal(_nobody(scope.plan))
    return [one_of([Swear(name) for name in lieges], ask=True)]


SWEAR = _Oath(
    Swear,
    "swear fealty to {liege}",
    [Slot("liege", slots.WARLOCK, _lieges, about="Whom to serve")],
    about="Serve a stronger Warlock, for a share of the win",
    advice='The order is written "swear fealty to WARLOCK".',
    read=_read_oath,
    grave=True,
    replaces=type,
    key="fealty",
    hint="Serve another, for a share of the win",
    icon="⚜️",
)
