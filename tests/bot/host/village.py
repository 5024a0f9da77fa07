"""Village, a tiny game with what the five lack: phases, a wait for the GM, secret actors, teams and late seats.

By day everyone may accuse, in the open. By night the wolf, who is the first seat, may eat. Dawn waits for the GM.
It has no map, chart or computer player.
"""

import tempfile
from datetime import timedelta
from pathlib import Path

from msgspec import Struct, structs

from config import library
from rules.catalogue import GAMES
from rules.core.draft import Menu, Reading, Refused
from rules.core.phase import TurnPhase
from rules.core.report import Headline, Report, Section
from rules.core.ruleset import Outcome, Ruleset, Standing

PHASES = (
    TurnPhase("Day", secret_orders=False),
    TurnPhase("Night", secret_actors=True, length=timedelta(hours=12)),
    TurnPhase("Dawn", waits_for_gm=True),
)


class Rules(Struct, frozen=True):
    secret_wolf: bool = True
    teams: dict[str, list[str]] = {}
    turn_limit: int | None = None


class State(Struct, frozen=True):
    wolf: str
    living: list[str]
    turn: int = 1
    phase: int = 0


class View(Struct, frozen=True):
    living: list[str]
    title: str


class Point(Struct, frozen=True):
    at: str


class Pointed(Struct, frozen=True):
    by: str
    at: str
    at_night: bool


class Village(Ruleset[Rules, State, View, Point, Pointed]):
    name, title, blurb = "village", "Village", "Find the wolf."
    seats = range(2, 6)

    @property
    def has_secrets(self):
        return self.rules.secret_wolf

    def setup(self, sheets, dice):
        return Outcome(State(sheets[0].name, [sheet.name for sheet in sheets]), [])

    def add_seat(self, state, sheet):
        return Outcome(structs.replace(state, living=[*state.living, sheet.name]), [])

    def phase(self, state):
        return PHASES[state.phase]

    def teams(self, state):
        return self.rules.teams

    def standing(self, state):
        title, scores = f"{self.phase(state).name} {state.turn}", dict.fromkeys(state.living, 1)
        if state.living == [state.wolf]:
            return Standing(state.turn, title, (), scores, "appetite", (state.wolf,))
        return Standing(state.turn, title, (tuple(state.living), (state.wolf,), ())[state.phase], scores)

    def view(self, state, seat, trades=()):
        return View(state.living, self.standing(state).title)

    def visible_events(self, state, seat, events):
        hidden = [event for event in events if self.has_secrets and event.at_night and event.by != seat]
        return [structs.replace(event, by="Something") if event in hidden else event for event in events]

    def read(self, view, draft, text):
        if not text:
            return Reading(list(draft))
        if (name := text.removeprefix("point at ")) in view.living:
            return Reading([Point(name)])
        return Reading(list(draft), [Refused(text, "Point at someone.", 1)])

    def write(self, order):
        return f"point at {order.at}"

    def menu(self, view, draft, path):
        return Menu("Type “point at”, and a name.")

    def resolve(self, state, orders, trades, dice):
        events = [Pointed(seat, order.at, state.phase == 1) for seat in sorted(orders) for order in orders[seat]]
        eaten = [event.at for event in events if event.at_night]
        turn, phase = divmod(state.turn * len(PHASES) + state.phase + 1, len(PHASES))
        return Outcome(State(state.wolf, [seat for seat in state.living if seat not in eaten], turn, phase), events)

    def report(self, view, events):
        news = [f"{event.by} {'eats' if event.at_night else 'accuses'} {event.at}." for event in events]
        return Report(view.title, [Headline(line) for line in news or ["All is quiet."]], log=[Section("News", news)])


def enrol_village(monkeypatch):
    monkeypatch.setitem(GAMES, Village.name, Village)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rules.yaml").write_text("secret_wolf: true\n")
        library.add_package(Village.name, Path(folder))
