"""A Warlock's Mana and research, entry by entry."""

from rules.core.prose import listed
from rules.warlocks.events import ManaChanged, ResearchChanged
from rules.warlocks.phrases import signed
from rules.warlocks.report.telling import parts
from rules.warlocks.stats import total

_MANA = {
    "trade": "trade with {}",
    "donation": "donated to research",
    "harvest": "harvest of the Node in {}",
    "summon": "summoning {}",
    "spell": "casting {}",
    "prayer": "Grand Prayer",
    "gain": "from {}",
    "kills": "for the slain",
    "bounty": "bounty for an Unknown",
    "income": "income",
    "upkeep": "upkeep",
    "pay": "pay for {}",
    "limit": "over the Mana limit",
}
_RESEARCH = {
    "trade": "trade with {}",
    "switch": "lost by changing project",
    "donation": "donated Mana",
    "gain": "from {}",
    "yield": "from study",
    "completed": "completing {}",
}


def reason(entry: ManaChanged | ResearchChanged) -> str:
    """Why the amount changed, with its named parts."""
    if isinstance(entry, ResearchChanged):
        cause, spilt = _RESEARCH[entry.cause], 0
    else:
        cause, spilt = _MANA[entry.cause], 0 if entry.cause == "limit" else entry.lost
    notes = [parts(entry.parts), f"{spilt} more lost to the Mana limit" if spilt else ""]
    if entry.cause == "upkeep":
        short = total(entry.parts) + entry.amount
        cause += f" of {listed((part.name for part in entry.parts), 'and')}"
        costs = " + ".join(str(part.amount) for part in entry.parts) if short or len(entry.parts) > 1 else ""
        return cause + (f" ({costs} due, {short} short)" if short else f" ({costs})" if costs else "")
    aside = "; ".join(filter(None, notes))
    return cause.format(entry.detail) + (f" ({aside})" if aside else "")


def ledger_line(entry: ManaChanged | ResearchChanged) -> str:
    unit = "Mana" if isinstance(entry, ManaChanged) else "research"
    return f"{signed(entry.amount)} {unit}: {reason(entry)} → {entry.total}"
