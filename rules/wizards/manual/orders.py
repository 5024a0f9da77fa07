"""The order reference."""

from collections.abc import Sequence

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.orders.declaration import OrderType
from rules.core.report import Topic
from rules.wizards.language import LANGUAGE
from rules.wizards.language.city import CITY_ORDERS, GLOBAL_ORDERS
from rules.wizards.language.shire import SHIRE_ORDERS, STANDING_ORDERS
from rules.wizards.plan import Plan
from rules.wizards.rulebook import Rules
from rules.wizards.standing import BEARABLE_LOSS

_SEQUENCE = (
    "Report settings and alliances", "Trade and caravans",
    "Hiring, naming, recruiting, ships and tournaments", "CANCEL, then spells, shields first",
    "Gifts and transfers, then disbanding", "Exploring and duels", "Movement", "Charmed monsters arrive", "Battles",
    "Control", "Shire settings, slavery and pillage", "Building", "Production", "Tax", "Upkeep and feeding",
    "Research", "Births and morale", "Monsters and events", "Shires with no garrison are lost", "INFO",
)  # fmt: skip


def writing(rules: Rules) -> Topic:
    return page(
        "orders", "Writing orders", "syntax, comments, repeat, file",
        original(
            "Write one order to a line, in any case. Shire orders go under a heading such as SHIRE 71,5. Global and "
            "city orders go anywhere. Use a thing's abbreviation or its name, with quotes round a name of several "
            "words. After an order in this syntax, a semicolon begins a comment. "
            "A line that begins with @ is copied into your next template."
        ),
        ruling(
            "The #WOW ORDERS and #END lines may be left out. A shire order can carry its own heading, as in SHIRE "
            "71,5: FEED 2, and needs none when only one shire can be meant. The template sent back unchanged is a "
            "valid turn. In a message of one line, as in /order, an order may follow a semicolon."
        ),
        addition(
            'Plain English is understood too, with names for heroes, ships and players: "move 4 militia from 27,1 to '
            '27,5 and claim it", "tax high in my city", "Orla explores carefully". "build tavern" orders every '
            "material that it still lacks. You are asked when several shires could be meant. Long texts are best "
            "written in the original syntax, since only about 250 lines of English are read from one, and fewer if "
            "many are refused."
        ),
        ruling(
            "Orders are checked at once, against what you know and as if you won every attack. What cannot work is "
            "refused, with its line number. What hangs on luck, rivals or your other spending is kept with a warning. "
            "So is what you cannot afford, after the first turn, since a trade or a hero's find may yet pay for it. "
            "A route with a step known to be wrong is refused whole; a wrong step in unseen land cuts it short."
        ),
        ruling(
            "An order for more units, recruits, hands, goods or room than there are does what it can. One that "
            "cannot be paid for in full does nothing."
        ),
        addition(f"A draft holds up to {Plan.limit:,} orders."),
        advice("The forms are under Global orders, City orders and Shire orders. Parts in [ ] are optional."),
    )  # fmt: skip


def _reference(rules: Rules, key: str, title: str, aliases: str, types: Sequence[OrderType]) -> Topic:
    verbs = dict.fromkeys(kind.verb for kind in types)
    return page(key, title, aliases, original(LANGUAGE.table(rules, types)), names=verbs)


def global_orders(rules: Rules) -> Topic:
    return _reference(rules, "global", "Global orders", "settings", GLOBAL_ORDERS)


def city_orders(rules: Rules) -> Topic:
    return _reference(rules, "city", "City orders", "wizard orders", CITY_ORDERS)


def shire_orders(rules: Rules) -> Topic:
    return _reference(rules, "reference", "Shire orders", "order reference", SHIRE_ORDERS)


def standing_orders(rules: Rules) -> Topic:
    return page(
        "standing", "Standing and bulk orders", "onward, finish, halt, everywhere, until done",
        addition(table("Type | Or tap", [
            ("feed 2 everywhere", "Shires, All shires, Feed"),
            ("tax high in all my shires", "Shires, All shires, Tax"),
            ("produce wood everywhere", "Shires, All shires, Produce"),
            ("move everything from 8,1 to 8,2", "Move, the shire, Everything here"),
            ("move all but one from 8,1 to 8,2", "Move, the shire, All but one"),
            ("march 20 militia from 8,1 to 31,5", "Move, the shire, who goes, Further"),
            ("build a granary until done", "Build, the building, Until done"),
            ("halt 8,1", "Standing orders, Halt 8,1"),
            ("stop building the granary", "Standing orders, Halt Granary"),
        ])),
        addition(
            '"Everywhere" means the shires that you hold now. "All" and "everything" take the heroes too, but no ship, '
            'and leave your city one guard. "All but one" leaves the weakest unit, and any number will do for one.'
        ),
        addition(
            "A MOVE or ATTACK that ends in ONWARD carries on in the turns after. Name only the goal, and a way is "
            "found through what you know, round rivals' land if it can be. Plain English needs no ONWARD for a shire "
            "that is not next door. Those who share a route keep to the pace of the slowest. A march stops when it is "
            f"blocked, or after a battle that it did not win or that cost a hero or over {BEARABLE_LOSS}% of its side. "
            "Your report says why. It claims no shire unless AUTOCONTROL is on. Flights and tunnels last one turn."
        ),
        addition(
            "FINISH builds with the hands and materials that your other orders leave. It waits for gold, materials, "
            "or a building that it needs and that you have ordered. It stops if the shire is lost or rebels."
        ),
        addition(LANGUAGE.table(rules, STANDING_ORDERS)),
        addition(
            "Standing orders need no line in your draft. The panel, your map, your report and your template show "
            "them, and stewards work round them. Whoever you give another order leaves the march, though units that "
            "stand idle in the shire are taken first if they are enough."
        ),
    )  # fmt: skip


def sequence(rules: Rules) -> Topic:
    return page(
        "sequence", "The order of events", "turn order, phases",
        ruling(table("Step | What happens", enumerate(_SEQUENCE, 1))),
        ruling(
            "Where wizards compete within a step, their order is drawn by lot each turn. Players are numbered in "
            "order of name."
        ),
    )  # fmt: skip
