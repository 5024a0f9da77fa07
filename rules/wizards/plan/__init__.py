"""A draft as it is judged, and what is still free to give orders to once the draft has had its share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.menus import Branch
from rules.core.orders import plan
from rules.core.orders.language import Language
from rules.wizards import orders, stats
from rules.wizards.events import Ledger
from rules.wizards.orders import Order, Party, StandingOrder
from rules.wizards.plan.forecast import DryRun, dry_run
from rules.wizards.rulebook import Rules
from rules.wizards.standing import halt_for, in_force
from rules.wizards.state import Hero, Shire, Wizard
from rules.wizards.terms import LARGEST, PRODUCE, Altitude, Goods, Resource, Spot
from rules.wizards.view import View

MENU_WORK = 12_000
"""Orders and known shires, summed over one menu's dry runs. A choice left unjudged is judged when it is taken."""

_BEFORE_PRODUCTION = ("trade", "caravan", "hiring", "recruiting", "ships", "tournament", "spells", "building")
_SAMPLE = 4
"""How many of the orders below a branch are tried."""
_MOST_SAMPLED = 24
"""Past this many dry runs, or in a long list, a branch is offered if there is any order below it at all."""

_Verdict = tuple[str | None, str]


class Plan(plan.Plan[Rules, View, Order]):
    """A draft can only be judged whole, by playing a turn, so the panel's dry runs are counted and remembered."""

    limit = 2500

    def __init__(self, language: Language, view: View) -> None:
        super().__init__(language, view.rules, view)
        self.known = view.known
        self.dry_runs = 0
        """For the menu in hand. A remembered one counts too, so that no menu depends on those opened before it."""
        self._verdicts: dict[tuple[Order, ...], _Verdict] = {}

    @cached_property
    def me(self) -> Wizard:
        return self.view.me

    @property
    def turn_number(self) -> int:
        return self.known.turn

    def closed(self) -> str | None:
        playing = self.view.player is not None and self.me.vanquished is None
        return None if playing else "Only a wizard who is still in the game can give orders."

    def adopt(self, draft: Sequence[Order]) -> bool:
        self.orders = list(draft)
        self._by_key = {key: order for order in draft if (key := self.key_of(order)) is not None}
        return True

    def refused_together(self, orders: Sequence[Order]) -> Mapping[int, str]:
        return dry_run(self.view, orders, whole=False).refused

    def calling_off(self, words: str) -> list[str]:
        said = words.lower()

        def is_named(order: StandingOrder) -> bool:
            if isinstance(order, orders.Move):
                return any(word in said for word in ("march", "move", "attack"))
            return self.rules.buildings[order.building].name.lower() in said or "build" in said

        halts = dict.fromkeys(halt_for(order) for order in self.me.standing if is_named(order))
        return [self.language.write(self.rules, halt) for halt in halts]

    @cached_property
    def standing(self) -> list[StandingOrder]:
        """The standing orders that the draft leaves in force."""
        return in_force(self.known, self.me, self.orders)

    def hint(self, order: Order | list[Order], hint: str) -> str:
        why, warning = self._verdict(order)
        if why is not None:
            raise Refusal(why)
        return warning or hint

    def shortlist(self, branches: Iterable[Branch[Any]]) -> Iterator[Branch[Any]]:
        """A branch that leads on is judged by a sample of the orders below it."""
        listed, self.dry_runs = list(branches), 0
        budget = min(_MOST_SAMPLED, self._most_dry_runs // 2) if len(listed) <= _MOST_SAMPLED // 2 else 0
        for branch in listed:
            if branch.sure or not branch.more:
                yield branch
            elif any(
                each.sure or self.dry_runs >= budget or self._verdict(each.order or [])[0] is None
                for each in islice(_leaves(branch), _SAMPLE)
            ):
                yield replace(branch, sure=True)

    @property
    def _most_dry_runs(self) -> int:
        return MENU_WORK // (len(self.orders) + len(self.known.shires))

    def _verdict(self, choice: Order | list[Order]) -> _Verdict:
        """Why the choice cannot be added, if it cannot, and any warning. Past the menu's bound, all pass."""
        if self.dry_runs >= self._most_dry_runs:
            return None, ""
        self.dry_runs += 1
        more = tuple(choice) if isinstance(choice, list) else (choice,)
        if more not in self._verdicts:
            run = dry_run(self.view, [*self.orders, *more], whole=False)
            why = next((why for index, why in run.refused.items() if index not in self.forecast.refused), None)
            warning = next((why for index, why in run.warnings.items() if index >= len(self.orders)), "")
            unfunded = any(index >= len(self.orders) for index in run.unfunded)
            self._verdicts[more] = why or (warning if unfunded else None), warning
        return self._verdicts[more]

    @cached_property
    def forecast(self) -> DryRun:
        """The whole turn, played with the draft."""
        return dry_run(self.view, self.orders)

    @cached_property
    def stock(self) -> Counter[Resource]:
        """What can still be spent: this turn's produce and tax come too late."""
        stock = Counter(self.me.stock)
        for event in self.forecast.events:
            if isinstance(event, Ledger) and event.cause in _BEFORE_PRODUCTION:
                stock.update(event.goods)
        return stock

    def affordable(self, cost: Mapping[Resource, int]) -> int:
        return min((self.stock[resource] // each for resource, each in cost.items() if each), default=LARGEST)

    @cached_property
    def shires(self) -> dict[Spot, Shire]:
        """The shires that are controlled now, and those that the draft takes."""
        taken = {at: shire for at, shire in self.forecast.after.shires.items() if shire.owner == self.me.number}
        return self.view.shires | {at: self.known.shires[at] for at in taken if at in self.view.sight}

    @cached_property
    def heroes(self) -> list[Hero]:
        """The wizard's heroes, with any that the draft hires."""
        hired = [order.party for order in self.orders if isinstance(order, orders.Hire)]
        return [*self.view.heroes, *(hero for hero in self.me.offers.heroes if Party("hero", hero.number) in hired)]

    @cached_property
    def loose(self) -> dict[tuple[Spot, Altitude], dict[str, int]]:
        """Units with no hero, ship or order."""
        loose: dict[tuple[Spot, Altitude], Counter[str]] = {}
        for band in self.view.bands:
            if band.ship is None:
                loose.setdefault((band.at, band.level), Counter()).update(band.units)
        for order in self.orders:
            at, party, sign = self._muster(order)
            if party and party.what == "units":
                aloft = isinstance(order, orders.Move) and order.route[:1] != (at,) and (at, order.level) in loose
                level = order.level if aloft and isinstance(order, orders.Move) else "ground"
                loose.setdefault((at, level), Counter())[party.kind] += sign * party.number
        return {place: dict(+units) for place, units in loose.items() if +units}

    def busy(self, party: Party) -> bool:
        """Whether a hero or ship has its one action already."""
        acting = [order.party for order in self.orders if isinstance(order, orders.Move | orders.Disband)]
        acting += [Party("hero", each.hero) for each in self.orders if isinstance(each, orders.Explore | orders.Duel)]
        return party in acting

    def room_to_recruit(self, at: Spot) -> int:
        return stats.recruit_limit(self.rules, self.known.shires[at]) - self._recruited(at)

    def _recruited(self, at: Spot) -> int:
        return sum(order.count for order in self.orders if isinstance(order, orders.Recruit) and order.at == at)

    def labour(self, at: Spot) -> list[orders.Build]:
        """The draft's BUILD orders for that shire."""
        return [order for order in self.orders if isinstance(order, orders.Build) and order.at == at]

    def hands(self, at: Spot) -> int:
        """How much more can be built in that shire, by its peasants and any builders."""
        builders = sum(self.rules.units[kind].builds * n for kind, n in self.loose.get((at, "ground"), {}).items())
        busy = self._recruited(at) + sum(order.amount for order in self.labour(at))
        return self.known.shires[at].peasants + builders - busy

    def lacking(self, at: Spot, building: str) -> Goods:
        """The materials that a building will still need after the draft's work on it."""
        lacking = dict(self.known.shires[at].works.get(building, self.rules.buildings[building].cost))
        for order in self.labour(at):
            if order.building == building:
                lacking[order.resource] = lacking.get(order.resource, 0) - order.amount
        return {resource: lacking[resource] for resource in PRODUCE if lacking.get(resource, 0) > 0}

    def materials(self, at: Spot, building: str) -> Goods:
        """The most of each lacking material that could be added."""
        hands = self.hands(at)
        return {each: min(amount, self.stock[each], hands) for each, amount in self.lacking(at, building).items()}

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


def _leaves(branch: Branch[Any]) -> Iterator[Branch[Any]]:
    """The orders below a branch. Each way on gives its first before any gives its second, so a few cover them all."""
    if branch.more is None:
        yield branch
        return
    step = branch.more()
    if step.example:
        yield Branch("", "", order=step.example)
    begun = []
    for each in step.branches:
        begun.append(below := _leaves(each))
        yield from islice(below, 1)
    for below in begun:
        yield from below
