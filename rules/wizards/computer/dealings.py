"""Caravans, alliances against a wizard who has pulled ahead, and gold for poorer allies."""

from rules.wizards.computer.council import RICH, Council
from rules.wizards.orders import Ally, Buy, Sell, Trade
from rules.wizards.state import Wizard
from rules.wizards.terms import Spot

LEAD = 1.4
"""A menace is rated this many times as high as the next wizard."""
_PLENTY = 4000
"""Of a resource: it buys up to this, and sells what is beyond twice this."""


def bargain(council: Council) -> None:
    offers, purse = council.me.offers, council.purse
    if not council.level.deals:
        return
    for resource, deal in offers.buying.items():
        if (amount := min(deal.amount, purse[resource] - 2 * _PLENTY)) > 0:
            council.orders.append(Sell(amount, resource))
            purse.update({"gold": amount * deal.price, resource: -amount})
    for resource, deal in offers.selling.items():
        if (amount := min(deal.amount, _PLENTY - purse[resource], (purse["gold"] - RICH) // deal.price)) > 0:
            council.orders.append(Buy(amount, resource))
            purse.update({"gold": -amount * deal.price, resource: amount})


def treat(council: Council) -> None:
    """Makes alliances. A computer cannot see who has declared for it, so all of them go by the public ratings."""
    if not council.level.deals:
        return
    me = council.me
    others = [wizard for wizard in council.known.living() if wizard.number != me.number]
    menace = _menace([me, *others]) if council.at_war else None
    rivals = [wizard for wizard in others if council.hostile(wizard.number)]
    for wizard in others:
        allied = wizard not in rivals
        wanted = wizard is not menace and (bool(rivals) if allied else menace is not None and menace is not me)
        if wanted != (wizard.number in me.allies):
            council.orders.append(Ally(wizard.number, wanted))
        elif allied and wizard.ratings.empire < me.ratings.empire:
            _subsidise(council, wizard)


def _menace(living: list[Wizard]) -> Wizard | None:
    """The wizard to ally against, if any. In a crowd, one with under a third of all the ratings is left alone."""
    if len(living) < 3:
        return None
    first, second, *_ = sorted(living, key=lambda wizard: -wizard.ratings.empire)
    whole = sum(wizard.ratings.empire for wizard in living)
    return first if first.ratings.empire > max(LEAD * second.ratings.empire, whole / 3) else None


def _subsidise(council: Council, ally: Wizard) -> None:
    gift = (council.purse["gold"] - 2 * RICH) // 4
    if gift > 0 and (at := _meeting_place(council, ally)) and council.spend({"gold": gift}):
        council.orders.append(Trade(gift, "gold", ally.number, at))


def _meeting_place(council: Council, ally: Wizard) -> Spot | None:
    """A shire that the ally held when it was last seen, with living troops of the wizard's in it or beside it."""
    known, kinds = council.known, council.rules.units
    for post in council.spare:
        if any(kinds[code].type in ("ordinary", "hired") for code in council.view.units(post)):
            for at in (post, *known.exits(post)):
                if at in known.shires and known.shires[at].owner == ally.number:
                    return at
    return None
