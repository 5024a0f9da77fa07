"""The legal next choices."""

from collections.abc import Iterator, Sequence

from rules.core.draft import DRAFT_FULL, DRAFT_LIMIT, Choice, Menu
from rules.core.errors import Refusal
from rules.romans import forces
from rules.romans.keypad import unit_menu
from rules.romans.orders import (
    Buy,
    Disband,
    Hire,
    Join,
    Muster,
    Order,
    Peace,
    Split,
    War,
    counted,
    heading,
    roster,
    title,
    write,
)  # fmt: skip
from rules.romans.plan import rehearse
from rules.romans.state import Unit
from rules.romans.view import View

_AMOUNTS = (1, 2, 5, 10, 20, 40)


def menu(view: View, draft: Sequence[Order], path: Sequence[str]) -> Menu:
    if view.ending or view.me not in view.towns.values():
        return Menu("You have no power to give orders to.")
    if len(draft) >= DRAFT_LIMIT:
        return Menu(DRAFT_FULL)
    try:
        return _Menus(view, draft).at(path)
    except Refusal as refusal:
        return Menu(str(refusal))


class _Menus:
    def __init__(self, view: View, draft: Sequence[Order]) -> None:
        self.view, self.rules = view, view.rules
        self.plan, reading = rehearse(view, draft)
        self.draft = reading.orders
        self.units = self.plan.nation.units

    def at(self, path: Sequence[str]) -> Menu:
        match path:
            case []:
                return self._root()
            case ["move"]:
                return Menu("Which army or fleet?", [self._unit(unit) for unit in self._movable()])
            case ["move", name, *rest] if self.units.get(name) in self._movable():
                return unit_menu(self.plan, self.units[name], rest)
            case ["buy", *rest]:
                return self._buy(rest)
            case ["organise"]:
                return Menu("Which army or fleet?", [self._unit(unit) for unit in self._changeable()])
            case ["organise", name] if name in self.units:
                return self._organise(self.units[name])
            case ["treaty"]:
                return Menu("War begins next turn. Peace needs both sides.", self._treaties())
            case ["say"]:
                return Menu("What do you proclaim?", typed="say {}")
        raise Refusal("That choice is no longer open.")

    def _root(self) -> Menu:
        offered = [
            (bool(self._movable()), Choice("move", "Move", "March, sail, board, train or recruit", "🧭")),
            (bool(self._cities()), Choice("buy", "Buy", "Troops and ships, for next turn", "🪙")),
            (any(self._changeable()), Choice("organise", "Organise", "Split, join, hire a leader, disband", "🚩")),
            (bool(self._treaties()), Choice("treaty", "War and peace", icon="🕊️")),
            (True, Choice("say", "Proclaim", icon="📜")),
        ]
        return Menu("What are your orders?", [choice for is_open, choice in offered if is_open])

    def _movable(self) -> list[Unit]:
        """A fleet's path is settled once its passengers have orders, since they land where it ends."""
        plan, nation = self.plan, self.plan.nation
        return [
            unit
            for unit in nation.in_order()
            if (not unit.aboard or plan.start(unit) in plan.board.ports)
            and all(army.name not in plan.moves for army in nation.passengers(unit.name))
        ]

    def _unit(self, unit: Unit) -> Choice:
        where = f"Aboard fleet {unit.aboard}" if unit.aboard else self.plan.board.name(unit.at)
        icon = "✅" if unit.name in self.plan.moves else "⛵" if unit.fleet else "⚔️"
        return Choice(unit.name, heading(unit.name), f"{where}: {roster(self.rules, unit.troops)}", icon)

    def _offer(self, value: str, label: str, order: Order, hint: str = "") -> list[Choice]:
        """As a choice, if it is new and spoils no other order."""
        if order in self.draft or rehearse(self.view, [*self.draft, order])[1].refused:
            return []
        return [Choice(value, label, hint, order=write(self.rules, order))]

    def _cities(self) -> dict[str, list[Choice]]:
        wares = {town: self._wares(town) for town in self.view.holdings() if self.rules.rank(town).produces}
        return {town: choices for town, choices in wares.items() if choices}

    def _wares(self, town: str) -> list[Choice]:
        wares = [
            Choice(troop, troop.replace("_", " ").capitalize(), f"Price {kind.price}, upkeep {kind.upkeep:g}")
            for troop, kind in self.rules.troops.items()
            if self.plan.affordable(troop, town) and (self.rules.map.towns[town].port or not kind.ship)
        ]
        garrison = self.plan.nation.garrison
        return wares + (
            self._offer("-", "Muster garrison", Muster(town), roster(self.rules, garrison)) if garrison else []
        )

    def _buy(self, path: Sequence[str]) -> Menu:
        cities = self._cities()
        match path:
            case []:
                return Menu("In which city?", [Choice(town, town) for town in cities])
            case [town] if town in cities:
                return Menu(f"What should {town} produce?", cities[town])
            case [town, troop] if any(each.value == troop and not each.order for each in cities.get(town, ())):
                most, price = self.plan.affordable(troop, town), self.rules.troops[troop].price
                choices = [
                    Choice(str(count), str(count), f"{count * price} talents", order=write(self.rules, order))
                    for count in [*(each for each in _AMOUNTS if each < most), most]
                    for order in [Buy(troop, count, town)]
                ]
                prompt = "How many ships?" if self.rules.troops[troop].ship else "How many hundreds?"
                return Menu(prompt, choices, typed=f"buy {{}} {troop} at {town}")
        raise Refusal("That choice is no longer open.")

    def _changeable(self) -> Iterator[Unit]:
        return (unit for unit in self.plan.nation.in_order() if any(self._changes(unit)))

    def _changes(self, unit: Unit) -> Iterator[Choice]:
        rules, name = self.rules, unit.name
        yield from self._offer("hire", "Hire a leader", Hire(name), f"{rules.economy.leader} talents")
        for other in self.plan.nation.in_order():
            if other.at == unit.at:
                yield from self._offer(f"+{other.name}", f"Join {title(other.name)}", Join(name, other.name))
        if into := self.plan.nation.free_name(fleet=unit.fleet):
            half = forces.share_of(unit.troops, unit.size // 2)
            yield from self._offer("half", "Split in half", Split(name, tuple(half.items()), into), roster(rules, half))
            for troop, count in unit.troops.items():
                label = f"Split off {counted(rules, troop, count)}"
                yield from self._offer(f"/{troop}", label, Split(name, ((troop, count),), into))
        yield from self._offer("disband", "Disband", Disband(name), "Its men return to your manpower")

    def _organise(self, unit: Unit) -> Menu:
        choices = list(self._changes(unit))
        typed = f"split {{}} from {title(unit.name)}" if any(each.value == "half" for each in choices) else None
        return Menu(f"{heading(unit.name)}: {roster(self.rules, unit.troops)}", choices, typed)

    def _treaties(self) -> list[Choice]:
        choices = []
        for rival in self.view.rivals():
            order = Peace(rival) if self.view.hostile(rival) else War(rival)
            text = write(self.rules, order)
            hint = "They have offered it" * ((rival, self.view.me) in self.view.offers)
            choices += [Choice(rival, text[0].upper() + text[1:], hint, order=text)] * (order not in self.draft)
        return choices
