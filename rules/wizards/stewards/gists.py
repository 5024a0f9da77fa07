"""A steward's order in a few plain words, for the summary of its department."""

from rules.wizards import orders as kinds
from rules.wizards.orders import Order, Party
from rules.wizards.view import View


def gist(view: View, order: Order) -> str:
    """Orders that differ only in their shire or their amount are mostly told alike, and so are counted together."""
    rules = view.rules
    match order:
        case kinds.Feed():
            return f"feed {order.amount}"
        case kinds.Tax():
            return "no tax" if order.rate == "none" else f"{order.rate} tax"
        case kinds.Produce():
            return f"produce {order.resource or 'nothing'}"
        case kinds.Build():
            return f"{rules.buildings[order.building].name} in {order.at}"
        case kinds.Recruit():
            return f"{order.count} {rules.units[order.kind].name} in {order.at}"
        case kinds.Hire():
            return f"hire {_party(view, order.party)}"
        case kinds.Research():
            return f"research {rules.disciplines[order.area].name if order.area in rules.disciplines else order.area}"
        case kinds.Cast():
            return f"cast {rules.spells[order.spell].name}"
        case kinds.Explore():
            return f"hero {order.hero} explores {order.at}"
        case kinds.Control():
            return f"claim {order.at}"
        case kinds.Move():
            if order.party.what == "units":
                return f"march from {order.at}"
            return f"{_party(view, order.party)} to {order.route[-1] if order.route else order.at}"
    return ""


def _party(view: View, party: Party) -> str:
    if party.what == "units":
        return f"{party.number} {view.rules.units[party.kind].name}"
    return f"{party.what} {party.number}"
