"""Every order of Warlocks. Each is declared in the module for its subject, and listed here as the panel shows it."""

from collections.abc import Sequence

from rules.core.orders.declaration import OrderType, proclamation
from rules.core.orders.language import Language
from rules.warlocks.language.english.scope import STATED
from rules.warlocks.language.estate import BUILD, DEMOLISH, HARVEST
from rules.warlocks.language.fealty import SWEAR
from rules.warlocks.language.forces import DISBAND, RAISE, SUMMON
from rules.warlocks.language.heroes import ANSWER
from rules.warlocks.language.magic import CAST, PRAY
from rules.warlocks.language.marches import MOVE
from rules.warlocks.language.menu import top
from rules.warlocks.language.pacts import BETRAY
from rules.warlocks.language.reader import EnglishReader
from rules.warlocks.language.research import DONATE, RESEARCH
from rules.warlocks.orders import Order, Say
from rules.warlocks.plan import Plan
from rules.warlocks.view import View

SAY = proclamation(Say, label="Say", hint="A proclamation for the next update", icon="📣", stage=STATED)


def language_of(*types: OrderType) -> Language:
    advice = "Begin an order with raise, summon, move, build, cast, research or say, or pick one in /orders."
    return Language(*types, reader=EnglishReader, top=top, advice=advice)


LANGUAGE = language_of(
    RAISE, SUMMON, CAST, PRAY, MOVE, BUILD, DEMOLISH, RESEARCH, DONATE, HARVEST, ANSWER, DISBAND, BETRAY, SWEAR, SAY
)


def dry_run(view: View, orders: Sequence[Order]) -> Plan:
    """The plan of those orders as they stand, legal or not."""
    return Plan(LANGUAGE, view, orders)
