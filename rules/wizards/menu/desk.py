"""What is still free to give orders to, once the draft has had its share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from rules.wizards import orders
from rules.wizards.events import Ledger, known_to
from rules.wizards.orders import Order, Party
from rules.wizards.plan import Plan, rehearse
from rules.wizards.state import Hero, Shire
from rules.wizards.terms import LARGEST, Level, Resource, Spot
from rules.wizards.view import View

_BEFORE_PRODUCTION = ("trade", "caravan", "hiring", "recruiting", "ships", "tournament", "spells", "building")

MENU_WORK = 12_000
"""Orders and known shires, summed over one menu's rehearsals. A choice left unjudged is judged when it is taken."""

_Verdict = tuple[str | None, str]


class Desk:
    def __init__(self, view: View, draft: Sequence[Order]) -> None:
        self.view, self.rules, self.known, self.me = view, view.rules, view.known, view.me
        self.draft = list(draft)
        self.rehearsals = 0
        """For the menu in hand. A remembered one counts too, so that no menu depends on those opened before it."""
        self.most_rehearsals = MENU_WORK // (len(draft) + len(view.known.shires))
        self._verdicts: dict[tuple[Order, ...], _Verdict] = {}

    @classmethod
    def of(cls, view: View, draft: Sequence[Order]) -> "Desk":
        """For a new menu."""
        desk = view.last_draft.recall(draft, lambda: cls(view, draft))
        desk.rehearsals = 0
        return desk

    @cached_property
    def plan(self) -> Plan:
        return rehearse(self.view, self.draft)

    def verdict(self, more: Sequence[Order]) -> _Verdict:
        """Why these cannot be added, if they cannot, and any warning. Past the menu's bound, all pass."""
        if self.rehearsals >= self.most_rehearsals:
            return None, ""
        self.rehearsals += 1
        if (key := tuple(more)) not in self._verdicts:
            self._verdicts[key] = self._rehearse(more)
        return self._verdicts[key]

    def _rehearse(self, more: Sequence[Order]) -> _Verdict:
        plan = rehearse(self.view, [*self.draft, *more], whole=False)
        why = next((why for index, why in plan.refused.items() if index not in self.plan.refused), None)
        return why, next((why for index, why in plan.warnings.items() if index >= len(self.draft)), "")

    @cached_property
    def stock(self) -> Counter[Resource]:
        """What can still be spent: this turn's produce and tax come too late."""
        stock = Counter(self.me.stock)
        for event in known_to(self.view.player, self.plan.events):
            if isinstance(event, Ledger) and event.cause in _BEFORE_PRODUCTION:
                stock.update(event.goods)
        return stock

    def affordable(self, cost: Mapping[Resource, int]) -> int:
        return min((self.stock[resource] // each for resource, each in cost.items() if each), default=LARGEST)

    @cached_property
    def shires(self) -> dict[Spot, Shire]:
        """Those controlled now, and those that the draft takes."""
        taken = {at: shire for at, shire in self.plan.after.shires.items() if shire.owner == self.me.number}
        return self.view.shires | {at: self.known.shires[at] for at in taken if at in self.view.sight}

    @cached_property
    def heroes(self) -> list[Hero]:
        """With any that the draft hires."""
        hired = [order.party for order in self.draft if isinstance(order, orders.Hire)]
        return [*self.view.heroes, *(hero for hero in self.me.offers.heroes if Party("hero", hero.number) in hired)]

    @cached_property
    def loose(self) -> dict[tuple[Spot, Level], dict[str, int]]:
        """Units with no hero, ship or order."""
        loose: dict[tuple[Spot, Level], Counter[str]] = {}
        for band in self.view.bands:
            if band.ship is None:
                loose.setdefault((band.at, band.level), Counter()).update(band.units)
        for order in self.draft:
            at, party, sign = self._muster(order)
            if party and party.what == "units":
                aloft = isinstance(order, orders.Move) and order.route[:1] != (at,) and (at, order.level) in loose
                level = order.level if aloft and isinstance(order, orders.Move) else "ground"
                loose.setdefault((at, level), Counter())[party.kind] += sign * party.number
        return {place: dict(+units) for place, units in loose.items() if +units}

    def busy(self, party: Party) -> bool:
        """Whether a hero or ship has its one action already."""
        acting = [order.party for order in self.draft if isinstance(order, orders.Move | orders.Disband)]
        acting += [Party("hero", each.hero) for each in self.draft if isinstance(each, orders.Explore | orders.Duel)]
        return party in acting

    def _muster(self, order: Order) -> tuple[Spot, Party | None, int]:
        match order:
            case orders.Recruit():
                return order.at, Party("units", order.count, order.kind), 1
            case orders.Hire():
                return self.me.city, order.party, 1
            case orders.Transfer():
                return order.at, order.party, 1 if order.off else -1
            case orders.Move() | orders.Disband() | orders.Give():
                return order.at, order.party, -1
        return "", None, 0
