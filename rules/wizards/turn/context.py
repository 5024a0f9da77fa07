"""A turn in progress: its own copy of the state, the orders, the events so far and what the steps tell each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.core.work import Budget
from rules.wizards.combat import LEAST_BLOWS, MOST_BLOWS
from rules.wizards.events import Event, Failed, GoodsCause, Ledger, Muster, Notice, Topic, UnitsCause
from rules.wizards.luck import Luck
from rules.wizards.orders import Order
from rules.wizards.rulebook import Rules, Yield
from rules.wizards.standing import in_force
from rules.wizards.state import Band, Hero, Ship, Shire, State, Wizard
from rules.wizards.stats import affords, listed, yields
from rules.wizards.terms import WILD, Goods, Resource, Spot
from rules.wizards.turn.field import Field
from rules.wizards.view import glimpse, sight_of

OrderT = TypeVar("OrderT")


class Doubt(Refusal):
    """An order fails as things stand, but other players or luck could yet let it work, so a draft may keep it."""


class Unfunded(Doubt):
    """An order needs more than the wizard has, so only a gift or a find could pay for it."""


class Progress(NamedTuple):
    """How far a march came."""

    at: Spot = ""
    number: int = 0
    route: tuple[Spot, ...] = ()
    """What is left of it."""
    obstacle: str = ""
    """What ended it, other than its movement running out."""
    engaged: bool = False
    """It was an attack that met enemies, which is no obstacle once they are beaten."""


@dataclass
class Ticket:
    """One order, and what came of it."""

    wizard: Wizard
    index: int
    order: Any
    failure: Refusal | None = None
    shortfalls: list[str] = field(default_factory=list)
    cost: Goods = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)


class Turn:
    """A turn being played. A `dry_run` plays one wizard's orders on what it knows, to find their faults and cost."""

    def __init__(
        self, rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice, *, dry_run: bool = False
    ) -> None:
        self.rules, self.dice, self.dry_run = rules, dice, dry_run
        self._before, self.state = state, _working_copy(state)
        self.field = Field(rules, self.state)
        self.events: list[Event] = []
        self.blows = Budget(MOST_BLOWS, LEAST_BLOWS)
        playing = [wizard for wizard in self.state.living() if not dry_run or wizard.seat in orders]
        self._wizards = self.luck("precedence").shuffled(playing)
        self.tickets = [
            Ticket(wizard, index, order)
            for wizard in self._wizards
            for given in [orders.get(wizard.seat, ())]
            for index, order in enumerate([*given, *in_force(state, wizard, given)])
        ]
        """A wizard's standing orders come after those that it gave."""
        self._places: dict[type, list[int]] = defaultdict(list)
        """Of each kind of order, among the tickets."""
        for place, ticket in enumerate(self.tickets):
            self._places[type(ticket.order)].append(place)
        self._ticket: Ticket | None = None
        self._spent: dict[int, Counter[Resource]] = defaultdict(Counter)
        self._newcomers = {each.number for each in playing if state.turn == 1 and each.stock == rules.start.stock}
        """Those in the opening position, who are too far from any other wizard to be sent anything."""
        self.first_owners = {at: shire.owner for at, shire in self.state.shires.items()}
        self.unseen: set[Spot] = set()
        """In a dry run, the shires that the orders name and the wizard has never seen."""
        self.sight: dict[int, set[Spot]] = {}
        self.craft = {wizard.number: wizard.spellcraft for wizard in playing}
        self.acted: dict[int, str] = {}
        """Each hero who has used its turn, and how."""
        self.ambushed: set[Spot] = set()
        """Where monsters have rushed an explorer, and so everyone on the ground has fought."""
        self.arrived: set[int] = set()
        """The `id` of each force that has moved."""
        self.shields: dict[int, str] = {}
        """By player: the effect of the strongest spell over its city."""
        self.charmed: list[Band] = []
        self.mired: Counter[int] = Counter()
        self.bounties: Counter[Spot] = Counter()
        self.purses: dict[int, int] = {}
        self.mercenaries = {wizard.number: list(wizard.offers.mercenaries) for wizard in playing}
        """The kinds that were for hire when the turn began."""
        self.hiding: set[Spot] = set()
        self.broken: set[Spot] = set()
        """Shires whose morale was brought to 0 in this turn."""
        self.labourers: Counter[Spot] = Counter()
        self.rations: dict[Spot, float] = {}
        for wizard in playing:
            self.sight[wizard.number] = sight_of(self.state, wizard)
            wizard.scried = []

    @property
    def wizards(self) -> list[Wizard]:
        """The wizards who are still playing, in an order drawn afresh each turn."""
        return [wizard for wizard in self._wizards if wizard.vanquished is None]

    @cached_property
    def yields(self) -> dict[int, dict[Spot, Yield]]:
        """Each player's bonuses by shire. Valid from production to growth, while no shire or building changes hands."""
        return {wizard.number: yields(self.rules, self.state, wizard.number) for wizard in self.wizards}

    def luck(self, label: str) -> Luck:
        return Luck(self.dice, label)

    def remember(self, wizard: Wizard, spots: Sequence[Spot]) -> None:
        for at in spots:
            wizard.memory[at] = glimpse(self.state.shires[at], self.state.turn)

    def remember_lost_sight(self) -> None:
        """Has each wizard remember, as they were when the turn began, the shires that are no longer in sight."""
        for player, sight in self.sight.items():
            wizard = self.state.wizards[player]
            for at in sorted(sight - sight_of(self.state, wizard) - wizard.memory.keys()):
                wizard.memory[at] = glimpse(self._before.shires[at], self.state.turn)

    # Orders

    def given(self, *kinds: type) -> list[Ticket]:
        places = sorted(place for kind, found in self._places.items() if issubclass(kind, kinds) for place in found)
        return [ticket for place in places if (ticket := self.tickets[place]).wizard.vanquished is None]

    def each(self, kind: type[OrderT], step: Callable[["Turn", Wizard, OrderT], None]) -> None:
        for ticket in self.given(kind):
            with self.doing(ticket):
                step(self, ticket.wizard, ticket.order)

    @contextmanager
    def doing(self, ticket: Ticket) -> Iterator[None]:
        """Carries out one order. A Refusal raised inside fails that order alone, and must come before any change."""
        self._ticket = ticket
        try:
            yield
        except Refusal as refusal:
            ticket.failure = refusal
            self.events.append(Failed((ticket.wizard.number,), ticket.order, str(refusal)))
        finally:
            self._ticket = None

    def partly(self, why: str, ticket: Ticket | None = None) -> None:
        ticket = ticket or self._ticket
        assert ticket is not None
        ticket.shortfalls.append(why)
        self.events.append(Failed((ticket.wizard.number,), ticket.order, why, partly=True))

    # What an order needs

    def ruled(self, wizard: Wizard, at: Spot) -> Shire:
        shire = self.state.shires.get(at)
        if shire is None or shire.owner != wizard.number:
            if self.first_owners.get(at) == wizard.number:
                raise Refusal(f"{at} was no longer yours by then.")
            raise Refusal(f"You do not control {at}. It takes a unit on the ground there, and CONTROL YES.")
        return shire

    def hero(self, wizard: Wizard, number: int, at: Spot | None = None) -> Hero:
        hero = self.state.heroes.get(number)
        if hero is None or hero.owner != wizard.number:
            raise Refusal(f"You have no hero {number}.")
        if at not in (None, hero.at):
            raise Refusal(f"Hero {number} is at {hero.at}, so this order belongs under SHIRE {hero.at}.")
        return hero

    def ship(self, wizard: Wizard, number: int, at: Spot, *, allied: bool = False) -> Ship:
        ship = self.state.ships.get(number)
        if ship and ship.owner == wizard.number and ship.at != at:
            raise Refusal(f"Ship {number} is at {ship.at}, so this order belongs under SHIRE {ship.at}.")
        if ship and ship.at == at and (ship.owner == wizard.number or allied):
            return ship
        raise Refusal(f"There is no ship {number} at {at}." if allied else f"You have no ship {number}.")

    def rival(self, wizard: Wizard, player: int) -> Wizard:
        other = self.state.wizards.get(player)
        if other is None or other.vanquished is not None:
            raise Refusal(f"There is no player {player} in the game. The rankings give each wizard's number.")
        if other is wizard:
            raise Refusal(f"You are player {player}. Name another wizard.")
        return other

    def spare(self, band: Band, kind: str, wanted: int) -> int:
        """How many of those units can leave the band, which is never the last of a city's garrison."""
        name, present = self.rules.units[kind].name, band.units.get(kind, 0)
        if not present:
            raise Refusal(f"You have no {name} free at {band.at}.")
        count = min(wanted, present - self.last_guard(band, kind))
        if not count:
            raise Refusal("Your city must keep one unit as its garrison, and a hero will not do.")
        if count < wanted:
            stays = " One stays as your city's garrison." if count < present else ""
            self.partly(f"Only {count:,} {name} can go.{stays}")
        return count

    def last_guard(self, band: Band, kind: str) -> bool:
        if band.level != "ground" or band.ship is not None or band.at != self.state.wizards[band.owner].city:
            return False
        return [each for each in band.units if self.rules.units[each].type != "wandering"] == [kind]

    # Goods

    def require(self, wizard: Wizard, cost: Mapping[Resource, int]) -> None:
        if affords(wizard.stock, cost):
            return
        short = [resource for resource, amount in cost.items() if wizard.stock.get(resource, 0) < amount]
        left = " and ".join(f"{wizard.stock.get(resource, 0):,} {resource}" for resource in short)
        why = f"That takes {listed(cost)}, and you have only {left}"
        if affords(self._spent[wizard.number] + Counter(wizard.stock), cost):
            raise Doubt(f"{why} left after your other orders.")
        if wizard.number in self._newcomers:
            raise Refusal(f"{why}.")
        raise Unfunded(f"{why}." + " It will fail unless the rest is traded to you or found first." * self.dry_run)

    def pay(self, wizard: Wizard, cost: Mapping[Resource, int], cause: GoodsCause) -> None:
        self.require(wizard, cost)
        self._spent[wizard.number].update(cost)
        if ticket := self._ticket:
            ticket.cost |= {
                resource: ticket.cost.get(resource, 0) + amount for resource, amount in cost.items() if amount
            }
        self.gain(wizard, {resource: -amount for resource, amount in cost.items()}, cause)

    def gain(self, wizard: Wizard, goods: Mapping[Resource, int], cause: GoodsCause) -> Goods:
        """Adds goods to a stock. A loss takes no more than there is. Returns the change."""
        change = {resource: max(amount, -wizard.stock.get(resource, 0)) for resource, amount in goods.items()}
        change = {resource: amount for resource, amount in change.items() if amount}
        for resource, amount in change.items():
            wizard.stock[resource] = wizard.stock.get(resource, 0) + amount
        if change:
            self.events.append(Ledger((wizard.number,), cause, change))
        return change

    # Telling

    def tell(self, player: int, topic: Topic, text: str, at: Spot | None = None, *, urgent: bool = False) -> None:
        if player != WILD:
            self.events.append(Notice((player,), topic, text, at, urgent))

    def count(self, owner: int, cause: UnitsCause, at: Spot, units: Mapping[str, int], sign: int = 1) -> None:
        """Records units that come into a player's service, or with a sign of -1 leave it."""
        if changes := {kind: sign * count for kind, count in units.items() if count}:
            self.events.append(Muster(() if owner == WILD else (owner,), owner, cause, at, changes))

    def named(self, player: int) -> str:
        return "wandering monsters" if player == WILD else f"{self.state.wizards[player].name} ({player})"

    def units(self, units: Mapping[str, int]) -> str:
        return ", ".join(f"{count:,} {self.rules.units[kind].name}" for kind, count in units.items())


def _working_copy(state: State) -> State:
    """A copy to play on. What a wizard remembers or has scouted is replaced and never altered, so it is shared."""
    bare = {number: replace(wizard, memory={}, scouted={}) for number, wizard in state.wizards.items()}
    copy = replace(state, wizards=bare).copy()
    for number, wizard in state.wizards.items():
        copy.wizards[number].memory, copy.wizards[number].scouted = dict(wizard.memory), wizard.scouted
    return copy


def title(force: Hero | Ship) -> str:
    return f"{force.name} ({'hero' if isinstance(force, Hero) else 'ship'} {force.number})"
