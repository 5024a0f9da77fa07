"""The order reference."""

from collections.abc import Mapping

from rules.core.manual import addition, advice, original, page, ruling, table
from rules.core.report import Passage, Topic
from rules.wizards.reading.syntax import form_of
from rules.wizards.rulebook import Rules

GLOBAL = {
    "ABBREVIATIONS": "Lists abbreviations in your report.",
    "ADDRESS": "Not needed in Discord, and never stored.",
    "AUTOCONTROL": "Your units claim every uncontrolled shire that they stand in.",
    "CLIENTINFO": "Adds your report as JSON.",
    "COMPRESS": "Zips a report larger than that, from 0 to 4000 kB.",
    "DESCRIPTION": "Describes your spells in your report.",
    "HEROSUMMARY": "Adds a summary of your heroes to your report.",
    "PASSWORD": "Not needed in Discord, and never stored.",
    "TEMPLATE": "Sends a template for your next orders. A detailed one lists your troops.",
}
CITY = {
    "ALLY": "Offers or ends an alliance: ALLY 4 YES.",
    "BUY": "Buys from the caravan in your city: BUY 300 Wood.",
    "CAST": "Casts any spell but a combat spell.",
    "HIRE": "Takes on a hero or mercenaries who are on offer: HIRE 23 HERO.",
    "RESEARCH": "Learns one level: RESEARCH Sorcery.",
    "SELL": "Sells to the caravan in your city: SELL 100 Gems.",
    "TOURNAMENT": "Puts up a purse to draw a hero, once a turn.",
    "TRADE": "Gives resources to a wizard who has a unit in that shire: TRADE 200 IRN 3 12,1.",
}
SHIRE = {
    "ATTACK": "Marches, and fights any enemy in the way: ATTACK 60 MIL 1,3.",
    "BUILD": "Adds one material to a building: BUILD Granary WOD 100.",
    "CANCEL": "Lifts a spell from a hero.",
    "CONSTRUCT": "Launches a ship, from the coast that you name or any in the region.",
    "CONTROL": "Takes the shire or gives it up. You can order it where your units will arrive this turn.",
    "DISBAND": "Dismisses units on the ground, an empty ship, or a hero with its army.",
    "DUEL": "Two heroes here, yours or an ally's, spar for experience. One wizard orders it.",
    "EXPLORE": "Sends a hero into the special place here.",
    "ENSLAVE": "Forces the peasants to work.",
    "FEED": "Sets each peasant's food for every turn.",
    "FLYATTACK": "Flies, and fights enemies in the air. GROUND lands at the end.",
    "FLYMOVE": "Flies, and stops short of enemies in the air.",
    "FREE": "Frees slaves, at a morale of 0.",
    "GIVE": "Hands units, a hero or a ship to a wizard who has someone here.",
    "INFO": "Asks for details in your next report. Order it where the thing is.",
    "MOVE": "Marches or sails, and stops short of enemies: MOVE 40 MIL 4,2 4,3.",
    "NAMEHERO": "Renames a hero. Hero 0, in your city, is your wizard.",
    "NAMESHIP": "Renames a ship.",
    "PILLAGE": "Strips the shire, and kills most of its people.",
    "PRODUCE": "Sets standing work: PRODUCE FOD 200, then PRODUCE IRN for the rest. NONE clears it all.",
    "RECRUIT": "Turns a town's peasants into units: RECRUIT 10 SPE.",
    "SPELL": "Sets a hero's combat spell, the fewest enemies worth it, and its place from 1 to 3. Hero 0 is you.",
    "TAX": "Sets the tax for every turn: TAX M.",
    "TRANSFER": "Moves units, heroes and artifacts: TRANSFER 12 MIL 3 HERO joins, and TRANSFER 3 HERO 12 MIL leaves.",
    "TUNNELATTACK": "Tunnels, and fights enemies below. GROUND surfaces at the end.",
    "TUNNELMOVE": "Tunnels, and stops short of enemies below.",
}
_SEQUENCE = (
    "Report settings and alliances", "Trade and caravans",
    "Hiring, naming, recruiting, ships, disbanding and tournaments", "CANCEL, then spells, shields first",
    "Gifts and transfers", "Exploring and duels", "Movement", "Charmed monsters arrive", "Battles", "Control",
    "Shire settings, slavery and pillage", "Building", "Production", "Tax", "Upkeep and feeding", "Research",
    "Births and morale", "Monsters and events", "Shires with no garrison are lost", "INFO",
)  # fmt: skip


def writing(rules: Rules) -> Topic:
    return page(
        "orders", "Writing orders", "syntax, comments, repeat, file",
        original(
            "Write one order to a line, in any case. Shire orders go under a heading such as SHIRE 71,5. Global and "
            "city orders go anywhere. Use a thing's abbreviation or its name, with quotes round a name of several "
            "words. A semicolon begins a comment. A line that begins with @ is copied into your next template."
        ),
        ruling(
            "The #WOW ORDERS and #END lines may be left out. A shire order can carry its own heading, as in SHIRE "
            "71,5: FEED 2, and needs none when only one shire can be meant. The template sent back unchanged is a "
            "valid turn."
        ),
        addition(
            "Plainer wording is understood too: MOVE ALL militia TO 8,1, or CONTROL 8,1, or ALLY Ada with a name for "
            "the player's number."
        ),
        ruling(
            "Orders are checked at once, against what you know and as if you won every attack. What cannot work is "
            "refused, with its line number. What hangs on luck, rivals or your other spending is kept with a warning. "
            "A route with a step known to be wrong is refused whole; a wrong step in unseen land cuts it short."
        ),
        ruling(
            "An order for more units, recruits, hands, goods or room than there are does what it can. One that "
            "cannot be paid for in full does nothing."
        ),
        advice("The forms are under Global orders, City orders and Shire orders. Parts in [ ] are optional."),
    )  # fmt: skip


def _reference(verbs: Mapping[str, str]) -> Passage:
    return original(table("Order | What it does", [(form_of(verb), use) for verb, use in verbs.items()]))


def global_orders(rules: Rules) -> Topic:
    return page("global", "Global orders", "settings", _reference(GLOBAL), names=map(str.lower, GLOBAL))


def city_orders(rules: Rules) -> Topic:
    return page("city", "City orders", "wizard orders", _reference(CITY), names=map(str.lower, CITY))


def shire_orders(rules: Rules) -> Topic:
    return page("reference", "Shire orders", "order reference", _reference(SHIRE), names=map(str.lower, SHIRE))


def sequence(rules: Rules) -> Topic:
    return page(
        "sequence", "The order of events", "turn order, phases",
        ruling(table("Step | What happens", enumerate(_SEQUENCE, 1))),
        ruling(
            "Where wizards compete within a step, their order is drawn by lot each turn. Players are numbered in "
            "order of name."
        ),
    )  # fmt: skip
