"""Glens, a whole game in one file: each turn everyone raids one glen in secret, and the first to hold enough wins."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from rules.core.charts import history
from rules.core.colours import assign
from rules.core.dice import Dice, Whim
from rules.core.draft import Menu, Reading
from rules.core.errors import Refusal
from rules.core.manual import addition, page
from rules.core.menus import Branch, Step, walk
from rules.core.names import Names
from rules.core.report import Headline, Report, Section, Topic
from rules.core.ruleset import CARETAKER, TURN_LIMIT, Outcome, Ruleset, Standing
from rules.core.scene import Chart, Holding, Place, Scene, Side
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade
from rules.core.typed.lines import Line
from rules.core.typed.reading import read_lines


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

    @property
    def scores(self) -> dict[Seat, int]:
        return {seat: list(self.owners.values()).count(seat) for seat in self.seats}


class View(Struct, frozen=True):
    """Glens hides nothing. A game with secrets would leave them out here."""

    state: State
    seat: Seat | None


class Raid(Struct, frozen=True):
    glen: str


class Taken(Struct, frozen=True):
    glen: str
    seat: Seat
    raiders: list[Seat]


class Glens(Ruleset[Rules, State, View, Raid, Taken]):
    name = "glens"
    title = "Glens"
    blurb = "Raid one glen a turn, and be the first to hold enough."
    revision = 1
    trial_turns = 20
    rules_type, state_type, order_type, event_type = Rules, State, Raid, Taken

    @property
    def seats(self) -> range:
        return range(2, 5)

    @cached_property
    def glens(self) -> Names[str]:
        return Names({code: (glen.name, code) for code, glen in self.rules.glens.items()}, "glen")

    # Playing

    def setup(self, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Taken]:
        return Outcome(State(1, sorted(sheet.name for sheet in sheets)), [])

    def standing(self, state: State) -> Standing:
        scores = state.scores
        best = max(scores.values(), default=0)
        late = self.rules.turn_limit is not None and state.turn > self.rules.turn_limit
        if best < self.rules.goal and not late:
            return Standing(state.turn, f"Moon {state.turn}", tuple(state.seats), scores)
        leaders = tuple(seat for seat in scores if scores[seat] == best)
        ending = "conquest" if best >= self.rules.goal else TURN_LIMIT
        return Standing(state.turn, "The end", (), scores, ending, leaders)

    def view(self, state: State, seat: Seat | None, trades: Sequence[Trade] = ()) -> View:
        return View(state, seat)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Raid]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[State, Taken]:
        events = []
        for glen in self.rules.glens:
            if raiders := sorted(seat for seat in orders if Raid(glen) in orders[seat]):
                events.append(Taken(glen, dice.pick(f"raid/{glen}", raiders), raiders))
        owners = state.owners | {event.glen: event.seat for event in events}
        return Outcome(State(state.turn + 1, state.seats, owners), events)

    # Orders

    def targets(self, view: View) -> list[str]:
        return [glen for glen in self.rules.glens if view.state.owners.get(glen) != view.seat]

    def write(self, order: Raid) -> str:
        return f"raid {self.glens.name(order.glen)}"

    def read(self, view: View, draft: Sequence[Raid], text: str) -> Reading[Raid]:
        def add(reading: Reading[Raid], line: Line) -> None:
            verb, _, name = line.text.partition(" ")
            if verb.lower() != "raid":
                raise Refusal("The only order is “raid”, and the name of a glen.")
            if (glen := self.glens.find(name)) not in self.targets(view):
                raise Refusal(f"You hold {self.glens.name(glen)} already.")
            reading.notes += [f"This replaces: {self.write(old)}" for old in reading.orders]
            reading.orders = [Raid(glen)]

        return read_lines(draft, text, add)

    def menu(self, view: View, draft: Sequence[Raid], path: Sequence[str]) -> Menu:
        branches = [Branch(glen, self.glens.name(glen), order=Raid(glen)) for glen in self.targets(view)]
        return walk(Step("Raid which glen?", branches), path, self.write)

    def computer(self, view: View, level: str, whim: Whim) -> list[Raid]:
        targets = [glen for glen in self.targets(view) if level != CARETAKER or glen not in view.state.owners]
        return [Raid(whim.pick(targets))] if targets else []

    # Telling it

    def report(self, view: View, events: Sequence[Taken]) -> Report:
        news = [f"{event.seat} takes {self.glens.name(event.glen)}." for event in events]
        log = [f"{line} Raiders: {', '.join(event.raiders)}." for line, event in zip(news, events, strict=True)]
        headlines = [Headline(line, "🐂") for line in news or ["The hills are quiet."]]
        return Report(self.standing(view.state).title, headlines, log=[Section("Raids", log)])

    def scene(
        self, view: View, events: Sequence[Taken], *, focus: str | None = None, draft: Sequence[Raid] = ()
    ) -> Scene:
        state, colours = view.state, assign(dict.fromkeys(view.state.seats, ""))
        held = [f"{glen.name}: {state.owners.get(code, 'free')}." for code, glen in self.rules.glens.items()]
        return Scene(
            self.title,
            self.standing(state).title,
            places=tuple(Place(code, glen.name, glen.at) for code, glen in self.rules.glens.items()),
            sides=tuple(Side(seat, colours[seat][1], figure=f"{score} held") for seat, score in state.scores.items()),
            holdings={glen: Holding(state.seats.index(seat)) for glen, seat in state.owners.items()},
            focus=(self.glens.find(focus),) if focus else (),
            alt=" ".join(held),
            text=[Section("Glens", held)],
        )

    def signup_scene(self, sheets: Sequence[Sheet]) -> Scene:
        return self.scene(View(State(1, [sheet.name for sheet in sheets]), None), [])

    def places(self, view: View) -> list[str]:
        return [glen.name for glen in self.rules.glens.values()]

    def chart(self, views: Sequence[View]) -> Chart:
        sides = {side.name: side for side in self.scene(views[-1], []).sides}
        return history("Glens held", sides, [(view.state.turn, view.state.scores) for view in views])

    def topics(self) -> list[Topic]:
        rule = f"Raid one glen a turn: rival raiders draw lots for it. Hold {self.rules.goal} to win."
        return [page("start", "How to play", "raid", addition(rule))]
