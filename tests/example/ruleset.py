"""Glens, a whole game in one file: each turn everyone raids one glen in secret, and the first to hold enough wins."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.colours import assign
from rules.core.dice import Dice, Whim
from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.orders.declaration import OrderType
from rules.core.orders.language import Language
from rules.core.orders.plan import Plan
from rules.core.orders.slots import Slot, Value, Values, named
from rules.core.report import Headline, Report, Section
from rules.core.ruleset import CARETAKER, TURN_LIMIT, OpenView, Outcome, Ruleset, Standing
from rules.core.scene import Holding, Place, Scene, Side
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade


class Glen(Struct, frozen=True):
    name: str
    at: tuple[int, int]


class Rules(Struct, frozen=True):
    goal: int
    glens: dict[str, Glen]
    turn_limit: int | None = None


class State(Struct, frozen=True):
    turn: int
    seats: list[Seat]
    owners: dict[str, Seat] = {}


class Raid(Struct, frozen=True):
    glen: str


class Taken(Struct, frozen=True):
    glen: str
    seat: Seat


def check_raid(plan: Plan[Rules, OpenView[State], Raid], raid: Raid) -> None:
    if plan.view.state.owners.get(raid.glen) == plan.view.seat:
        raise Refusal(f"You hold {plan.rules.glens[raid.glen].name} already.")


def glens(rules: Rules) -> Names[str]:
    return Names({code: (glen.name, code) for code, glen in rules.glens.items()}, "glen")


TARGET = Slot("glen", named("glen", glens), lambda plan, _: Values("Raid which glen?", map(Value, plan.rules.glens)))
RAID = OrderType(Raid, "raid {glen}", [TARGET], about="Rival raiders draw lots", check=check_raid, replaces=type)


class Glens(Ruleset[Rules, State, OpenView[State], Raid, Taken]):
    name, title = "glens", "Glens"
    blurb = "Raid one glen a turn, and be the first to hold enough."
    seats = range(2, 5)
    language = Language(RAID)

    def setup(self, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Taken]:
        return Outcome(State(1, sorted(sheet.name for sheet in sheets)), [])

    def standing(self, state: State) -> Standing:
        scores = {seat: list(state.owners.values()).count(seat) for seat in state.seats}
        best = max(scores.values())
        if best < self.rules.goal and state.turn <= (self.rules.turn_limit or state.turn):
            return Standing(state.turn, f"Moon {state.turn}", tuple(state.seats), scores)
        leaders = tuple(seat for seat in scores if scores[seat] == best)
        ending = "conquest" if best >= self.rules.goal else TURN_LIMIT
        return Standing(state.turn, "The end", (), scores, ending, leaders)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Raid]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[State, Taken]:
        events = []
        for glen in self.rules.glens:
            if raiders := sorted(seat for seat in orders if Raid(glen) in orders[seat]):
                events.append(Taken(glen, dice.pick(f"raid/{glen}", raiders)))
        owners = state.owners | {event.glen: event.seat for event in events}
        return Outcome(State(state.turn + 1, state.seats, owners), events)

    def report(self, view: OpenView[State], events: Sequence[Taken]) -> Report:
        news = [Headline(f"{event.seat} takes {self.rules.glens[event.glen].name}.", "🐂") for event in events]
        return Report(self.standing(view.state).title, news or [Headline("The hills are quiet.")])

    def scene(
        self, view: OpenView[State], events: Sequence[Taken], *, focus: str | None = None, draft: Sequence[Raid] = ()
    ) -> Scene:
        state, colours = view.state, assign(dict.fromkeys(view.state.seats, ""))
        held = [f"{glen.name}: {state.owners.get(code, 'free')}." for code, glen in self.rules.glens.items()]
        return Scene(
            self.title,
            self.standing(state).title,
            places=tuple(Place(code, glen.name, glen.at) for code, glen in self.rules.glens.items()),
            sides=tuple(Side(seat, colours[seat][1]) for seat in state.seats),
            holdings={glen: Holding(state.seats.index(seat)) for glen, seat in state.owners.items()},
            focus=(glens(self.rules).find(focus),) if focus else (),
            alt=" ".join(held),
            text=[Section("Glens", held)],
        )

    def computer(self, view: OpenView[State], level: str, whim: Whim) -> list[Raid]:
        owners = view.state.owners
        targets = [g for g in self.rules.glens if g not in owners or (owners[g] != view.seat and level != CARETAKER)]
        return [Raid(whim.pick(targets))] if targets else []
