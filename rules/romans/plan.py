"""A draft's dry run on what its player knows: the one judge of what is legal."""

from contextlib import suppress
from math import ceil
from re import findall, fullmatch, search

from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.orders import plan
from rules.core.orders.language import Language
from rules.core.prose import listed
from rules.romans import forces, naming, organising
from rules.romans.geography import step
from rules.romans.orders import (
    BOARD,
    DEBARK,
    FORCED,
    RECRUIT,
    STANCES,
    STANDARD,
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
)  # fmt: skip
from rules.romans.paths import Course, Plotter, keys_of
from rules.romans.rulebook import Rules
from rules.romans.state import Unit
from rules.romans.view import Sighting, View

ORGANISING, SAILING, MARCHING, THE_REST = range(4)
"""The stages in which orders are judged. Fleets come before armies, since a passenger lands where its fleet ends."""
BAD_AGGRESSION = "Aggressiveness runs from 1 (scout) to 5 (all out)."


class Plan(plan.Plan[Rules, View, Order]):
    """The nation as its orders so far would leave it, and the course of each unit that moves."""

    def __init__(self, language: Language, view: View) -> None:
        super().__init__(language, view.rules, view)
        self.geography = view.geography
        self._has_power = not view.ending and view.me in view.towns.values()
        self.plotter = Plotter(view.rules, view.towns, view.wars, view.weather)
        self.nation = view.own.copy()
        """After splitting and joining, and with purchases paid for."""
        self.moves: dict[str, Move] = {}
        """Each with this month's keys."""
        self.courses: dict[str, Course] = {}
        self.bought: dict[str, int] = {}
        self.hired: set[str] = set()

    @property
    def turn_number(self) -> int:
        return self.view.turn

    def closed(self) -> str | None:
        return None if self._has_power else "You have no power to give orders to."

    def unit(self, name: str) -> Unit:
        return organising.unit_of(self.nation, name)

    def carried(self, name: str) -> tuple[Move, Course] | None:
        """This month's part of the unit's journey, if it has one that it can follow, and no other move."""
        unit = self.nation.units.get(name)
        if unit and unit.journey and name not in self.moves:
            with suppress(Refusal):
                return self.chart(Move(name, BOARD * unit.journey.board, unit.journey.aggression, unit.journey.goal))
        return None

    def carry_on(self) -> None:
        """Once the orders are in, adds the moves of the journeys that they have left alone."""
        for name in self.nation.units:
            if carried := self.carried(name):
                self.moves[name], self.courses[name] = carried

    def _course(self, name: str | None) -> Course | None:
        carried = self.carried(name or "")
        return carried[1] if carried else self.courses.get(name or "")

    def start(self, unit: Unit) -> Cell:
        """Where the unit's path begins. A passenger lands where its fleet's path ends, if that is a port."""
        course = self._course(unit.aboard)
        return course.end if course and course.end in self.geography.ports else unit.at

    def end(self, unit: Unit) -> Cell:
        course = self._course(unit.name) or self._course(unit.aboard)
        return course.end if course else unit.at

    def echo(self, course: Course) -> str:
        """The course as a player is shown it: arrows, kilometres and where it ends."""
        return f"{course.arrows} {course.km} of {course.allowed} km, to {self.geography.name(course.end)}"

    def foes_met(self, unit: Unit, course: Course) -> list[Sighting]:
        """The enemies in sight that the unit will fight on that course, if they stay where they are."""
        entered = course.cells[0 if unit.aboard else 1 :]
        contact = {*entered, *(step(cell, "6") for cell in entered)}
        seen = (each for each in self.view.sightings if each.at in contact and each.fleet == unit.fleet)
        return [each for each in seen if self.view.hostile(each.nation)]

    def cities(self) -> list[str]:
        """The nation's towns that produce troops."""
        return [town for town in self.view.holdings() if self.rules.rank(town).produces]

    def affordable(self, troop: str, town: str) -> int:
        kind = self.rules.troops[troop]
        room = self.rules.rank(town).produces - self.bought.get(town, 0)
        men = self.nation.manpower // kind.men if kind.men else room
        return min(room, men, self.nation.treasury // kind.price)

    def add(self, order: Order) -> Order:
        """Adds the order as far as it is allowed. Raises Refusal, and then nothing has changed."""
        if why := self.closed():
            raise Refusal(why)
        match order:
            case Move():
                self.moves[order.unit], self.courses[order.unit] = self.chart(order)
                order = order if order.goal else self.moves[order.unit]
            case Split() | Join() | Disband():
                organising.organise(self.rules, self.nation, order)
            case Buy():
                self.check_buy(order)
                kind = self.rules.troops[order.troop]
                self.nation.treasury -= order.count * kind.price
                self.nation.manpower -= order.count * kind.men
                self.bought[order.town] = self.bought.get(order.town, 0) + order.count
            case Hire() if order.unit not in self.hired:
                self.check_hire(order)
                self.nation.treasury -= self.rules.economy.leader
                self.hired.add(order.unit)
            case _:
                self.check(order)
        return self.keep(order)

    def adjustment(self, asked: Order, kept: Order) -> str:
        return (isinstance(kept, Move) and self.courses[kept.unit].cut) or "nothing counts before the D"

    def calling_off(self, words: str) -> list[str]:
        said, bound = words.lower(), [(unit, unit.journey) for unit in self.nation.in_order() if unit.journey]
        units = {naming.unit(*found) for found in findall(naming.UNIT, said)}
        fitting = [unit for unit, _ in bound if unit.name in units]
        if not units and search("march|journey|voyage", said):
            towards = [unit for unit, journey in bound if self.geography.name(journey.goal).lower() in said]
            fitting = towards or [unit for unit, _ in bound]
        return [self.language.write(self.rules, Move(unit.name, "")) for unit in fitting]

    def hint(self, order: Order, hint: str) -> str:
        """The panel offers only an order that is new, and spoils no other."""
        if order in self.orders and not isinstance(order, Say):
            raise Refusal("That is already in your orders.")
        if not isinstance(order, Split | Join | Disband):
            return super().hint(order, hint)
        if refused := self.language.check(Plan(self.language, self.view), [*self.orders, order]).refused:
            raise Refusal(refused[0].why)
        return hint

    def way_to(self, unit: Unit, goal: Cell, *, forced: bool = False, board: bool = False) -> str:
        """This turn's part of the shortest way there, written out. Raises Refusal."""
        start, navigation = self.start(unit), forces.navigation(self.rules, unit)
        if unit.aboard and start not in self.geography.ports:
            return DEBARK
        if start not in self.geography.distances(goal, navigation):
            how = "by sea. A fleet puts in only at ports" if unit.fleet else "by land. Board a fleet in a port, with B"
            raise Refusal(f"{heading(unit.name)} has no way to {self.geography.name(goal)} {how}.")
        course = self.plotter.plot(unit, start, self.geography.way(start, goal, navigation), forced=forced)
        if course.cut and not course.keys and not unit.aboard:
            raise Refusal(f"{heading(unit.name)} cannot take the first step: {course.cut}.")
        lead = FORCED * (forced and bool(course.keys or unit.aboard)) + DEBARK * bool(unit.aboard)
        return lead + course.keys + BOARD * (board and course.end == goal)

    def move_to(self, unit: Unit, goal: Cell, letters: str = "", aggression: int = STANDARD) -> Move:
        """The order to go there: by keys if the unit arrives this month, or else as a journey. Raises Refusal."""
        letters = FORCED * (FORCED in letters) + BOARD * (BOARD in letters)
        move, course = self.chart(journey := Move(unit.name, letters, aggression, goal))
        return Move(unit.name, move.path, aggression) if course.end == goal else journey

    def months_on(self, unit: Unit, start: Cell, goal: Cell) -> int:
        """How many months the way takes, weather and enemies aside."""
        km = self.geography.distances(goal, forces.navigation(self.rules, unit))[start]
        return ceil(km / max(1, forces.reach(self.rules, unit)))

    def check_move(self, move: Move) -> None:
        self.chart(move)

    def check_organising(self, order: Split | Join | Disband) -> None:
        organising.organise(self.rules, self.nation.copy(), order)

    def chart(self, move: Move) -> tuple[Move, Course]:
        """The move cut to what is allowed, and its course. Raises Refusal."""
        unit, path = self.unit(move.unit), move.path
        if move.aggression not in STANCES:
            raise Refusal(BAD_AGGRESSION)
        if move.goal:
            if BOARD in path and move.goal not in self.geography.ports:
                raise Refusal(f"An army boards only in a port, and {self.geography.name(move.goal)} is none.")
            path = self.way_to(unit, move.goal, forced=FORCED in path, board=BOARD in path)
        if unit.aboard and DEBARK in path:
            path = path[path.index(DEBARK) :] if FORCED not in path else path
        self.check_letters(unit, path)
        start, keys = self.start(unit), keys_of(path)
        if unit.aboard and start not in self.geography.ports:
            raise Refusal(f"An army debarks only in a port. Order fleet {unit.aboard} to one first.")
        course = self.plotter.plot(unit, start, keys, forced=FORCED in path)
        if keys and not course.keys and not unit.aboard:
            raise Refusal(f"{heading(unit.name)} cannot take the first step: {course.cut}.")
        if course.cut:
            path = path[: path.index(keys)] + course.keys
        elif path.endswith(BOARD) and course.end not in self.geography.ports:
            raise Refusal(f"An army boards only in a port, and this path ends at {self.geography.name(course.end)}.")
        return Move(move.unit, path, move.aggression, move.goal), course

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

    def _require_city(self, town: str) -> None:
        if self.view.towns.get(town) != self.view.me or not self.rules.rank(town).produces:
            cities = self.cities()
            choose = f"Choose {listed(cities)}." if cities else "You have none."
            raise Refusal(f"{town} is not one of your production cities. {choose}")

    def check_buy(self, order: Buy) -> None:
        self._require_city(order.town)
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
        self._require_talents(order.count * kind.price)

    def _require_talents(self, price: int) -> None:
        if price > self.nation.treasury:
            raise Refusal(f"That costs {price} talents, and you have {self.nation.treasury} left.")

    def check_muster(self, order: Muster) -> None:
        self._require_city(order.town)
        if not organising.mustered(self.rules, self.nation, order.town):
            raise Refusal(f"Your garrison has nothing that could muster at {order.town}.")

    def check_hire(self, order: Hire) -> None:
        if leader := self.unit(order.unit).leader:
            raise Refusal(f"{leader} already leads {title(order.unit)}.")
        if order.unit not in self.hired:
            self._require_talents(self.rules.economy.leader)

    def check_treaty(self, order: War | Peace) -> None:
        if order.nation not in (rivals := self.view.rivals()):
            names = listed(map(self.rules.called, rivals)) or "nobody"
            raise Refusal(f"War and peace are made with {names}. Barbarians and kingdoms are always your enemies.")
        if self.view.hostile(order.nation) == isinstance(order, War):
            now = "war" if isinstance(order, War) else "peace"
            raise Refusal(f"You are already at {now} with {self.rules.called(order.nation)}.")
