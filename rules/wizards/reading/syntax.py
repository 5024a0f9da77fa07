"""The form of each order, to show with a line that does not fit it."""

_PARTY = "<number> <unit type, HERO or SHIP>"
_ABOVE_OR_BELOW = "<number> <unit type or HERO> [<shire> ...] [GROUND]"

FORMS = {
    "ABBREVIATIONS": "<yes/no>",
    "ADDRESS": "<address>",
    "AUTOCONTROL": "<yes/no>",
    "CLIENTINFO": "<yes/no>",
    "COMPRESS": "YES <kB>, or COMPRESS NO",
    "DESCRIPTION": "<yes/no>",
    "HEROSUMMARY": "<yes/no>",
    "PASSWORD": "<password>",
    "TEMPLATE": "YES [<detailed: yes/no>], or TEMPLATE NO",
    "ALLY": "<player> <yes/no>",
    "BUY": "<amount> <resource>",
    "CAST": "<spell> [<hero>] [<shire>] [<number>], as the spell book shows",
    "HIRE": "<number> HERO [<name>], or HIRE <number> <unit type>",
    "RESEARCH": "<discipline>, or RESEARCH SPELLCRAFT",
    "SELL": "<amount> <resource>",
    "TOURNAMENT": "<gold>",
    "TRADE": "<amount> <resource> <player> <shire>",
    "ATTACK": f"{_PARTY} <shire> [<shire> ...]",
    "BUILD": "<building> <resource> <peasants>",
    "CANCEL": "<hero> <spell>",
    "CONSTRUCT": "<ship type> <name> [<shire>]",
    "CONTROL": "<yes/no>",
    "DISBAND": _PARTY,
    "DUEL": "<hero> <hero>",
    "EXPLORE": "<hero> [CAUTIOUS, NORMAL or BOLD]",
    "ENSLAVE": "",
    "FEED": "<0 to 5>",
    "FLYATTACK": _ABOVE_OR_BELOW,
    "FLYMOVE": _ABOVE_OR_BELOW,
    "FREE": "",
    "GIVE": f"{_PARTY} <player>",
    "INFO": "<name or number> <UNIT, BUILDING, HERO, SHIP, ARTIFACT, RACE or TERRAIN>",
    "MOVE": f"{_PARTY} <shire> [<shire> ...]",
    "NAMEHERO": "<hero> <name>",
    "NAMESHIP": "<ship> <name>",
    "PILLAGE": "",
    "PRODUCE": "<resource> [<peasants>], or PRODUCE NONE",
    "RECRUIT": "<number> <unit type>",
    "SPELL": "<hero> <spell> [<enemies>] <cast order>, or SPELL <hero> NONE",
    "TAX": "<None, Low, Medium or High>",
    "TRANSFER": "<what> <hero or ship> to join, TRANSFER <hero or ship> <what> to leave, "
    "or TRANSFER ARTIFACT <hero> <amount> <artifact> <hero>",
    "TUNNELATTACK": _ABOVE_OR_BELOW,
    "TUNNELMOVE": _ABOVE_OR_BELOW,
}

NEEDLESS = ("ADDRESS", "PASSWORD")
"""Discord says who is writing, so these two only get a note."""


def form_of(verb: str) -> str:
    return f"{verb} {FORMS[verb]}".strip()
