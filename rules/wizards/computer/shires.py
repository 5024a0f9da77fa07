"""What each shire produces, eats and pays. Bread comes first, then what is wanted, then feasts and taxes."""

from rules.wizards.computer.council import Council
from rules.wizards.orders import Feed, Produce, Tax
from rules.wizards.stats import catch, default_resource, output, rebellious, season
from rules.wizards.terms import PRODUCE, Resource, Spot, TaxRate

_TURNS_TO_STOCK = 2
_MATERIALS = 600
"""Wood and stone to keep in hand."""


def govern(council: Council) -> None:
    shires = council.view.shires
    mouths = sum(shire.peasants for shire in shires.values()) + council.upkeep["food"]
    reserve = {"spring": 0.4, "summer": 0.9, "autumn": 1.4, "winter": 0.2}[season(council.known.turn)] * mouths
    crops = {at: _made(council, at, "food") for at in shires}
    fish = catch(council.rules, council.known, council.me.number)
    surplus = sum(crops.values()) + fish - mouths + (council.purse["food"] - reserve) / 3
    surplus = _assign_work(council, crops, surplus)
    feeds = dict.fromkeys(shires, 1)
    for feed in range(2, council.level.best_feed + 1):
        for at in sorted(shires, key=lambda at: at not in council.towns):
            if feeds[at] == feed - 1 and shires[at].peasants <= surplus and _gains(council, at):
                feeds[at], surplus = feed, surplus - shires[at].peasants
    for at, shire in shires.items():
        if shire.peasants and feeds[at] != shire.feed:
            council.orders.append(Feed(at, feeds[at]))
        if shire.peasants and (rate := _tax(council, at, feeds[at])) != shire.tax:
            council.orders.append(Tax(at, rate))


def _made(council: Council, at: Spot, resource: Resource) -> int:
    shire = council.known.shires[at]
    hands = 0 if rebellious(council.rules, shire) else max(0, shire.peasants - council.busy[at])
    return output(council.rules, council.known.turn, shire, resource, hands, council.bonuses[at])


def _assign_work(council: Council, crops: dict[Spot, int], surplus: float) -> float:
    """Takes shires off the land while the food will bear it. Returns the food that is still to spare."""
    shires = council.view.shires
    council.wants.update({"wood": _MATERIALS, "stone": _MATERIALS})
    short = {
        resource: (council.wants[resource] - council.purse[resource]) / _TURNS_TO_STOCK + council.upkeep[resource]
        for resource in PRODUCE[1:]
    }
    work: dict[Spot, Resource] = {}
    offers = [
        (shire.resources[resource] / (0.5 + shire.resources.get("food", 0)), at, resource)
        for at, shire in shires.items()
        for resource in short
        if shire.resources.get(resource)
    ]
    for _, at, resource in sorted(offers, reverse=True):
        if at not in work and short[resource] > 0 and crops[at] <= max(0, surplus):
            work[at] = resource
            short[resource] -= _made(council, at, resource)
            surplus -= crops[at]
    for at, shire in shires.items():
        chosen = work.get(at, "food")
        if shire.peasants and shire.resources.get(chosen) and chosen != default_resource(shire):
            council.orders.append(Produce(at, chosen))
    return surplus


def _gains(council: Council, at: Spot) -> bool:
    """Whether more food would bring anything: births, content or tax."""
    shire, rules = council.known.shires[at], council.rules.peasants
    most = rules.most_in_town if at in council.towns else rules.most
    return not shire.enslaved and (council.level.taxes or shire.peasants < most or shire.morale < 4)


def _tax(council: Council, at: Spot, feed: int) -> TaxRate:
    """The heaviest tax that leaves morale where it should be, which is higher as the game goes on."""
    rules, shire = council.rules.peasants, council.known.shires[at]
    if not rules.gold_by_morale[int(shire.morale)]:
        return "none"
    floor = min(4.1, 2.3 + max(0, council.known.turn - 8) / 12)
    coming = shire.morale + rules.feed_morale[feed] + council.bonuses[at].morale
    rates: tuple[TaxRate, ...] = ("high", "medium") if council.level.taxes else ()
    return next((rate for rate in rates if coming + rules.tax_morale.get(rate, 0) >= floor), "low")
