"""The orders of Romans at War. `moves` and `empire` declare them, and `rules.core.orders` derives the rest."""

from collections.abc import Sequence

from rules.core.draft import Reading
from rules.core.orders.language import Language
from rules.core.typed.english import phrases
from rules.core.typed.tokens import LABEL, Term
from rules.romans.language.empire import BUY, DISBAND, HIRE, JOIN, MUSTER, PEACE, SAY, SPLIT, WAR
from rules.romans.language.menu import top
from rules.romans.language.moves import MARCH, SAIL
from rules.romans.language.reader import Reader
from rules.romans.orders import Order
from rules.romans.plan import Plan
from rules.romans.view import View

_ADVICE = (
    'Orders look like "army 1 F44414 3", "army 2 to Capua", "fleet A 662", "buy 20 infantry at Rome" or '
    '"war on Carthage". /rules orders has them all.'
)

LANGUAGE = Language(
    MARCH,
    SAIL,
    SPLIT,
    JOIN,
    DISBAND,
    BUY,
    MUSTER,
    HIRE,
    WAR,
    PEACE,
    SAY,
    reader=Reader,
    top=top,
    words=phrases({Term(LABEL): "movement, movements, treaties"}),
    advice=_ADVICE,
)


def dry_run(view: View, orders: Sequence[Order]) -> tuple[Plan, Reading[Order]]:
    """The plan that those orders and the journeys under way make, and which orders it kept and refused."""
    plan = Plan(LANGUAGE, view)
    reading = LANGUAGE.check(plan, orders)
    plan.carry_on()
    return plan, reading
