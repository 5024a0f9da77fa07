"""Warlords' orders. Each is declared once, by subject, and is read in the position that the ones before it leave."""

from rules.core.orders.language import Language
from rules.warlords.language import cities, empire, heroes, menu, stacks
from rules.warlords.language.reader import SMALL_WORDS, Reader
from rules.warlords.plan import Plan
from rules.warlords.view import View

# Where words fit two types equally, the earlier wins: `stop Troy` is the city, and not the stack in it.
LANGUAGE = Language(
    *stacks.MARCHES,
    *cities.TYPES,
    *stacks.OTHERS,
    *heroes.TYPES,
    *empire.TYPES,
    *stacks.REWORDINGS,
    reader=Reader,
    top=menu.top,
    words=SMALL_WORDS,
    advice="Try move, attack, search, produce or end turn. /rules orders lists them all.",
)


def empty_plan(view: View) -> Plan:
    return Plan(LANGUAGE, view)
