"""A draft rehearsed on what its player knows: the one judge of what is legal."""

from collections.abc import Callable, Hashable, Sequence
from re import fullmatch

from msgspec import Struct

from rules.core.draft import DRAFT_FULL, DRAFT_LIMIT, Reading, Refused
from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.prose import listed
from rules.core.report import check_proclamation
from rules.romans import forces, organising
from rules.romans.orders import (
    BOARD,
    DEBARK,
    FORCED,
    RECRUIT,
    STANCES,
    TRAIN,
    Buy,
    Disband,
    Hire,
    Join,
    Move,
    Muster,
    Order,
    Peace,
    Say,
    Split,
    War,
    heading,
    title,
    write,
)  # fmt: skip
from rules.romans.paths import Course, Going, keys_of
from rules.romans.state import FLEETS, Unit
from rules.romans.view import View


class Plan:
    """Takes orders stage by stage, as `stage` ranks them."""

    def __init__(self, view: View) -> None:
        self.view, self.rules, self.board = view, view.rules, view.board
        self.going = Going(view.rules, view.towns, view.wars, view.weather)
        self.nation = view.own.copy()
        """After splitting and joining, and with purchases paid for."""
        self.moves: dict[str, Move] = {}
        self.courses: dict[str, Course] = {}
        self.bought: dict[str, int] = {}
        self.hired: set[str] = set()

    def unit(self, name: str) -> Unit:
        return organising.unit_of(self.nation, name)

    def start(self, unit: Unit) -> Cell:
        """A passenger lands at the port where its fleet's path ends, or else at the one where the fleet lies now."""
        course = self.courses.get(unit.aboard or "")
        return course.end if course and course.end in self.board.ports else unit.at

    def end(self, unit: Unit) -> Cell:
        course = self.courses.get(unit.name) or self.courses.get(unit.aboard or "")
        return course.end if course else unit.at

    def affordable(self, troop: str, town: str) -> int:
        kind = self.rules.troops[troop]
        room = self.rules.rank(town).produces - self.bought.get(town, 0)
        men = self.nation.manpower // kind.men if kind.men else room
        return min(room, men, self.nation.treasury // kind.price)

    def add(self, order: Order) -> Order:
        """The order as far as it is allowed. Raises Refusal, and then nothing has changed."""
        if self.view.ending or self.view.me not in self.view.towns.values():
            raise Refusal("You have no power to give orders to.")
        match order:
            case Move():
                order, course = self.chart(order)
                self.moves[order.unit], self.courses[order.unit] = order, course
            case Split() | Join() | Disband():
                organising.organise(self.rules, self.nation, order)
            case Buy():
                self._buy(order)
            case Muster():
                self._muster(order)
            case Hire():
                self._hire(order)
            case War() | Peace():
                self._treat(order)
            case Say():
                check_proclamation(order.text)
        return order

    def chart(self, move: Move) -> tuple[Move, Course]:
        """The move cut to what is allowed, and its course. Raises Refusal."""
        unit, path = self.unit(move.unit), move.path
        if move.aggression not in STANCES:
            raise Refusal("Aggressiveness runs from 1 (scout) to 5 (all out).")
        if unit.aboard and DEBARK in path:
            path = path[path.index(DEBARK) :] if FORCED not in path else path
        self.check_letters(unit, path)
        start, keys = self.start(unit), keys_of(path)
        if unit.aboard and start not in self.board.ports:
            raise Refusal(f"An army debarks only in a port. Order fleet {unit.aboard} to one first.")
        course = self.going.plot(unit, start, keys, forced=FORCED in path)
        if keys and not course.keys and not unit.aboard:
            raise Refusal(f"{heading(unit.name)} cannot take the first step: {course.cut}.")
        if course.cut:
            path = path[: path.index(keys)] + course.keys
        elif path.endswith(BOARD) and course.end not in self.board.ports:
            raise Refusal(f"An army boards only in a port, and this path ends at {self.board.name(course.end)}.")
        return Move(move.unit, path, move.aggression), course

    def check_letters(self, unit: Unit, path: str) -> None:
        if unit.fleet and path.strip("123456789"):
            raise Refusal("A fleet's path is made of the keys 1 to 9. F, B, D, T and R are for armies.")
        if FORCED in path and (BOARD in path or DEBARK in path):
            raise Refusal("There is no forced march in boarding or debarking. Leave out the F.")
        if not fullmatch(f"{TRAIN}|{RECRUIT}|{FORCED}[1-9]+|{DEBARK}?[1-9]*{BOARD}?", path):
            raise Refusal("A path is the keys 1 to 9, with F or D in front or B at the end. T and R stand alone.")
        if unit.aboard and DEBARK not in path:
            raise Refusal(f"{heading(unit.name)} is aboard fleet {unit.aboard}, and takes no order until D to debark.")
        if DEBARK in path and not unit.aboard:
            raise Refusal(f"{heading(unit.name)} is not aboard a fleet, so it cannot debark.")

    def _producer(self, town: str) -> None:
        if self.view.towns.get(town) != self.view.me or not self.rules.rank(town).produces:
            cities = [each for each in self.view.holdings() if self.rules.rank(each).produces]
            choose = f"Choose {listed(cities)}." if cities else "You have none."
            raise Refusal(f"{town} is not one of your production cities. {choose}")

    def _buy(self, order: Buy) -> None:
        self._producer(order.town)
        kind, nation = self.rules.troops.get(order.troop), self.nation
        if kind is None or order.count < 1:
            raise Refusal(f"Buy at least 1 of {listed(self.rules.troops)}.")
        if kind.ship and not self.rules.map.towns[order.town].port:
            raise Refusal(f"{order.town} is no port, so it builds no ships.")
        bought, most = self.bought.get(order.town, 0), self.rules.rank(order.town).produces
        if bought + order.count > most:
            raise Refusal(
                f"{order.town} produces {most} a turn, and has {most - bought} to spare. "
                "Troops are counted in hundreds: 20 infantry are 2,000 men."
            )
        if order.count * kind.men > nation.manpower:
            raise Refusal(f"That needs {order.count * kind.men} manpower, and you have {nation.manpower} left.")
        self._pay(order.count * kind.price)
        nation.manpower -= order.count * kind.men
        self.bought[order.town] = bought + order.count

    def _pay(self, price: int) -> None:
        if price > self.nation.treasury:
            raise Refusal(f"That costs {price} talents, and you have {self.nation.treasury} left.")
        self.nation.treasury -= price

    def _muster(self, order: Muster) -> None:
        self._producer(order.town)
        if not organising.mustered(self.rules, self.nation, order.town):
            raise Refusal(f"Your garrison has nothing that could muster at {order.town}.")

    def _hire(self, order: Hire) -> None:
        if leader := self.unit(order.unit).leader:
            raise Refusal(f"{leader} already leads {title(order.unit)}.")
        if order.unit not in self.hired:
            self._pay(self.rules.economy.leader)
            self.hired.add(order.unit)

    def _treat(self, order: War | Peace) -> None:
        if order.nation not in (rivals := self.view.rivals()):
            names = listed(map(self.rules.called, rivals)) or "nobody"
            raise Refusal(f"War and peace are made with {names}. Barbarians and kingdoms are always your enemies.")
        if self.view.hostile(order.nation) == isinstance(order, War):
            now = "war" if isinstance(order, War) else "peace"
            raise Refusal(f"You are already at {now} with {self.rules.called(order.nation)}.")


ORGANISING, SAILING, MARCHING, THE_REST = range(4)


def moving_stage(unit: str) -> int:
    return SAILING if unit in FLEETS else MARCHING


def stage(order: Order) -> int:
    if isinstance(order, Move):
        return moving_stage(order.unit)
    return ORGANISING if isinstance(order, Split | Join | Disband) else THE_REST


class Wish(Struct, frozen=True):
    """An order that may need the rest of the draft to be made whole, as a march to a named town does."""

    stage: int
    make: Callable[[Plan], Order]
    line: str
    number: int = 0
    inferred: bool = False


def wish_for(view: View, order: Order) -> Wish:
    return Wish(stage(order), lambda _: order, write(view.rules, order))


def _slot(order: Order, index: int) -> Hashable:
    """Of two orders with one slot, the later stands."""
    if isinstance(order, Move):
        return order.unit
    if isinstance(order, Say | Muster):
        return type(order)
    return order if isinstance(order, Hire | War | Peace) else index


def settle(view: View, wishes: Sequence[Wish]) -> tuple[Plan, Reading[Order]]:
    plan, kept = Plan(view), dict[Hashable, tuple[int, Order]]()
    reading = Reading[Order]([])
    for index, wish in sorted(enumerate(wishes), key=lambda entry: entry[1].stage):
        try:
            asked = wish.make(plan)
            if len(kept) >= DRAFT_LIMIT and _slot(asked, index) not in kept:
                raise Refusal(DRAFT_FULL)
            order = plan.add(asked)
        except Refusal as refusal:
            reading.refused.append(Refused(wish.line, str(refusal), wish.number))
            continue
        text = write(view.rules, order)
        if isinstance(order, Move) and order != asked:
            why = plan.courses[order.unit].cut or "nothing counts before the D"
            reading.notes.append(f'Cut "{wish.line[:60]}" to "{text}": {why}.')
        elif wish.inferred and text != wish.line:
            reading.notes.append(f'Read "{wish.line[:60]}" as "{text}".')
        if old := kept.get(_slot(order, index)):
            reading.notes.append(f'"{text[:60]}" replaces "{write(view.rules, old[1])[:60]}".')
        kept[_slot(order, index)] = index, order
    reading.orders = [order for _, order in sorted(kept.values(), key=lambda entry: entry[0])]
    reading.refused.sort(key=lambda refused: refused.number)
    return plan, reading


def rehearse(view: View, orders: Sequence[Order]) -> tuple[Plan, Reading[Order]]:
    return settle(view, [wish_for(view, order) for order in orders])


def way_to(plan: Plan, unit: Unit, goal: Cell, *, forced: bool = False, board: bool = False) -> str:
    """This turn's part of the shortest way there, written out. Raises Refusal."""
    start, navigation = plan.start(unit), forces.navigation(plan.rules, unit)
    if unit.aboard and start not in plan.board.ports:
        return DEBARK
    if start not in plan.board.distances(goal, navigation):
        how = "by sea. A fleet puts in only at ports" if unit.fleet else "by land. Board a fleet in a port, with B"
        raise Refusal(f"{heading(unit.name)} has no way to {plan.board.name(goal)} {how}.")
    course = plan.going.plot(unit, start, plan.board.way(start, goal, navigation), forced=forced)
    if course.cut and not course.keys and not unit.aboard:
        raise Refusal(f"{heading(unit.name)} cannot take the first step: {course.cut}.")
    lead = FORCED * (forced and bool(course.keys or unit.aboard)) + DEBARK * bool(unit.aboard)
    return lead + course.keys + BOARD * (board and course.end == goal)
