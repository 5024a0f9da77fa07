"""When a Node is worth more harvested than kept."""

from math import sqrt

from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.purse import Purse
from rules.warlocks.orders import Cast, Donate, Harvest

_IN_HAND = 1.1
"""How much better Mana is now than spread over turns in which the Node may be lost."""
_DESPERATE = 0.15
"""With this chance of losing the Tower, every Node is taken."""
_TOO_LITTLE = 5


def harvest(campaign: Campaign, purse: Purse, studying: bool) -> None:
    """Orders a harvest of each Node that is worth more now than kept.

    A harvest is cut to the Mana limit, so a player with a project first donates to make room.
    """
    survey, worth = campaign.survey, campaign.worth
    nodes = [code for code in survey.land if survey.state.provinces[code].node]
    at_ritual = any(isinstance(order, Cast) for order in purse.orders)  # which harvests what it needs
    if survey.level.caretaker or not nodes or at_ritual or purse.reserve:
        return
    home = campaign.fronts.get(survey.me.tower)
    desperate = home is not None and home.forecast()[0] > _DESPERATE
    if not (desperate or survey.thinks_of_it()):
        return
    limit, crop = survey.realm.mana_limit, survey.rules.harvest
    if worth.hurrying:
        studying = studying and survey.prospect.research_left > purse.research + purse.mana
    committed = sum(count * survey.rules.units[kind].upkeep for kind, count in purse.summoned.items())  # paid after it
    gift = min(purse.mana, max(0, purse.mana + crop - limit)) if studying and not purse.summoned else 0
    for kept, code in sorted((_kept(campaign, code), code) for code in nodes):
        gain = min(crop, limit - purse.mana + gift - committed)
        if gain < _TOO_LITTLE or not (desperate or _IN_HAND * min(gain, worth.crop) * sqrt(worth.mana) > kept):
            return
        if gift:
            purse.pay(Donate(gift), gift)
            purse.donated, gift = True, 0
        purse.pay(Harvest(code), -gain)
        purse.net_income -= worth.node_yield


def _kept(campaign: Campaign, code: str) -> float:
    worth, front = campaign.worth, campaign.fronts.get(code)
    kept = worth.node_yield * worth.horizon
    if worth.hurrying:  # it could be harvested whole a little later, towards the ritual's price
        kept = max(kept, campaign.survey.rules.harvest / 2)
    return kept * (1 - front.forecast()[0] if front else 1)
