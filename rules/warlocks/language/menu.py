"""The top of the panel. Buttons carry the paths below it, and autocomplete walks them, so they are stable:

    raise     PLACE
    summon    UNIT  COUNT
    cast      SPELL                       a spell with no target
    cast      SPELL  PLACE
    cast      SPELL  FROM  TO  FORCE      one that carries pieces; FORCE is like `army=2+avian=1`
    cast      SPELL  SITE  SITE ...       the first casting of a ritual that needs sites
    pray      [PLACE]
    move      FROM  TO                    every piece that is free there, by the safest shortest route
    move      FROM  some  PICK ...  TO  [ROUTE]
    build     KIND  PLACE
    demolish  KIND  PLACE
    research  TOPIC
    donate    all | AMOUNT                or any amount, typed
    harvest   PLACE
    hero      HERO  ANSWER
    disband   PLACE  KIND  COUNT
    betray    WARLOCK                     by number, in order of name
    fealty    WARLOCK                     likewise
    say                                   the rest is typed

Places are codes, and kinds, spells and topics are ids. HERO is the first word of the name in lower case, numbered if
two share it. A PICK is `KIND=COUNT` or `@HERO`. ROUTE, asked only when there are several, is the provinces on the way,
joined by dots. Where the next step has only one answer (`raise` with no Keep), the choice before it already carries the
order, and the longer path works too.
"""

from rules.core.menus import Branch, Step
from rules.core.orders.declaration import OrderType
from rules.core.orders.menu import branch
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.heroes import ANSWER, questions
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan

_LIKELIEST = ("move", "raise", "build", "summon", "cast", "research", "pray", "donate", "say", "harvest")


def top(plan: Plan) -> Step[Order]:
    """A button for each order, the likeliest first. Heroes come first while one awaits an answer."""
    kinds = sorted(plan.language.types, key=lambda kind: (*_LIKELIEST, kind.name).index(kind.name))
    if questions(plan):
        kinds.sort(key=lambda kind: kind is not ANSWER)
    return Step("Add an order", (_button(kind, plan) for kind in kinds))


def _button(kind: OrderType, plan: Plan) -> Branch[Order]:
    return kind.button(plan) if isinstance(kind, Declaration) and kind.button else branch(kind, plan)
