"""The order that breaks a pact."""

from rules.core.errors import Refusal
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.core.prose import listed
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.rivals import warlocks_named
from rules.warlocks.language.english.scope import STATED, Scope, unresolved
from rules.warlocks.orders import Betray
from rules.warlocks.plan import Plan
from rules.warlocks.relations import partners


def _read(scope: Scope, clause: Clause) -> list[Unresolved]:
    named = warlocks_named(scope, clause)

    def guess(plan: Plan) -> list[Betray]:
        bound = list(partners(plan.state, plan.seat))
        if named == []:
            raise Refusal(f"Name another Warlock. You have a pact with {listed(bound, 'and') or 'nobody'}.")
        if not (named or bound):
            raise Refusal("You have no pact to break.")
        return [Betray(seat) for seat in named or bound]

    return [unresolved(guess, STATED - 1, ask=not named)]


def _partners(plan: Plan, given: Given) -> Values:
    names = sorted({*plan.state.warlocks, *plan.state.fallen})
    values = (
        Value(seat, seat, f"Breaks your {pact.kind}, which runs to turn {pact.until}", key=str(names.index(seat)))
        for seat, pact in partners(plan.state, plan.seat).items()
    )
    return Values("Whom will you betray? Everyone will know of it, and remember.", values, empty="You have no pact.")


BETRAY = Declaration(
    Betray,
    "betray {partner}",
    [Slot("partner", slots.WARLOCK, _partners, about="With whom you have the pact")],
    about="Break a pact, in time to attack this turn",
    advice='The order is written "betray WARLOCK".',
    read=_read,
    grave=True,
    hint="Break a pact",
    icon="🗡️",
)
