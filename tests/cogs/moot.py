"""Moot, a tiny game of ballots. Each turn's vote is reported, and a seat that wins one is put out."""

import tempfile
from pathlib import Path

from msgspec import Struct, structs

from config import library
from rules.catalogue import GAMES
from rules.core.ballot import Ballot, Poll
from rules.core.draft import Menu, Reading
from rules.core.phase import TurnPhase
from rules.core.report import Headline, Report
from rules.core.ruleset import Outcome, Ruleset, Standing


class Rules(Struct, frozen=True):
    on_seats: bool = False
    options: tuple[str, ...] = ()
    anyone: bool = False
    write_ins: bool = False
    approval: bool = False
    majority: bool = False
    weights: dict[str, int] = {}
    plot: tuple[str, ...] = ()
    turn_limit: int | None = None


class State(Struct, frozen=True):
    living: tuple[str, ...]
    turn: int = 1
    poll: Poll | None = None


class Moot(Ruleset[Rules, State, State, str, str]):
    name, title, blurb = "moot", "Moot", "Have your say."
    seats = range(1, 41)

    def setup(self, sheets, dice):
        return Outcome(State(tuple(sheet.name for sheet in sheets)), [])

    def standing(self, state):
        return Standing(state.turn, f"Moot {state.turn}", state.living, dict.fromkeys(state.living, 1))

    def phase(self, state):
        rules = self.rules
        kinds = {kind: getattr(rules, kind) for kind in ("options", "anyone", "write_ins", "approval", "majority")}
        weights = {seat: rules.weights.get(seat, 1) for seat in state.living}
        return TurnPhase(ballot=Ballot("What now?", state.living * rules.on_seats, weights=weights, **kinds))

    def factions(self, state):
        return {"Plot": self.rules.plot} if self.rules.plot else {}

    def with_poll(self, state, poll):
        return structs.replace(state, poll=poll)

    def view(self, state, seat, trades=()):
        return state

    def read(self, view, draft, text):
        return Reading([])

    def write(self, order):
        return order

    def menu(self, view, draft, path):
        return Menu("Use /vote.")

    def resolve(self, state, orders, trades, dice):
        leaders = state.poll.leaders()
        return Outcome(State(tuple(seat for seat in state.living if [seat] != leaders), state.turn + 1), leaders)

    def report(self, view, events):
        return Report(f"Moot {view.turn}", [Headline(f"Chosen: {' and '.join(events) or 'nothing'}.")])


def enrol_moot(monkeypatch):
    monkeypatch.setitem(GAMES, Moot.name, Moot)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rules.yaml").write_text("on_seats: false\n")
        library.add_package(Moot.name, Path(folder))
