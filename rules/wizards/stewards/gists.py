"""A steward's order in a few plain words, for the summary of its department."""

from rules.wizards import orders as kinds
from rules.wizards.orders import Order, Party
from rules.wizards.rulebook import Rules


def gist(rules: Rules, order: Order) -> str:
    """Empty where the order's own text is as plain."""
    match order:
        case kinds.Build():
            return f"{order.amount} {order.resource} for {rules.buildings[order.building].name} in {order.at}"
        case kinds.Construct():
            return f"a {rules.ships[order.kind].name}"
        case kinds.Recruit():
            return f"{order.count} {rules.units[order.kind].name} in {order.at}"
        case kinds.Hire():
            return f"hire {_party(rules, order.party)}"
        case kinds.Cast():
            return f"cast {rules.spells[order.spell].name}"
        case kinds.Explore():
            return f"hero {order.hero} explores {order.at}"
        case kinds.Move():
            return f"{_party(rules, order.party)} to {order.route[-1] if order.route else order.at}"
    return _ruling(order)


def _ruling(order: Order) -> str:
    """These leave out their shire, and so are counted together."""
    match order:
        case kinds.Feed():
            return f"feed {order.amount}"
        case kinds.Tax():
            return "no tax" if order.rate == "none" else f"{order.rate} tax"
        case kinds.Produce():
            return f"produce {order.resource or 'nothing'}"
        case kinds.Control():
            return "claim a shire"
    return ""


def _party(rules: Rules, party: Party) -> str:
    if party.what == "units":
        return f"{party.number} {rules.units[party.kind].name}"
    return f"{party.what} {party.number}"
