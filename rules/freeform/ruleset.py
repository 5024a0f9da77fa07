"""Freeform as the host sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from rules.core.ballot import Poll
from rules.core.dice import Dice
from rules.core.dossier import Dossier
from rules.core.draft import Menu, Preview, Reading
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.phase import TurnPhase
from rules.core.prose import clipped
from rules.core.report import Report, Topic
from rules.core.ruleset import Outcome, Ruleset, Standing
from rules.core.scene import Chart, Scene
from rules.core.sheet import Question, Seat, Sheet
from rules.core.spreadsheet import Cell, CellEdit, Table
from rules.core.trade import Trade
from rules.freeform import (
    amendments,
    dossier,
    edits,
    house_rules,
    manual,
    phases,
    report,
    roles,
    scene,
    setup,
    signup,
    tables,
    turn,
)
from rules.freeform.events import Event
from rules.freeform.language import menu, reader
from rules.freeform.orders import Order, written
from rules.freeform.plan import Plan
from rules.freeform.rulebook import Rules
from rules.freeform.state import State
from rules.freeform.turn.books import EVERYONE_OUT
from rules.freeform.turn.context import filled
from rules.freeform.view import View, published, scores_of, title_of, view_of, visible


class Freeform(Ruleset[Rules, State, View, Order, Event]):
    name = "freeform"
    title = "Freeform"
    blurb = "A game of the GM's own invention: you write what you do, the GM rules, and the bot keeps the books."
    secretive = True
    seatless_gm = True
    endings: ClassVar[Mapping[str, str]] = {
        "victory": "by the game's own rules",
        EVERYONE_OUT: "with everyone out",
        "called": "at the GM's word",
    }

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.title, self.blurb = rules.title or self.title, clipped(rules.about, 400) or self.blurb

    @classmethod
    def build_rules(cls, layers: Sequence[Mapping[str, Any]]) -> Rules:
        return house_rules.build(layers)

    def cautions(self) -> list[str]:
        return house_rules.cautions(self.rules)

    def announce_amendment(self, before: Rules) -> list[str]:
        return amendments.announced(before, self.rules)

    @property
    def seats(self) -> range:
        rules = self.rules
        room = len(rules.map.provinces) if rules.map and rules.homelands else rules.seats.most
        return range(rules.seats.least, min(rules.seats.most, room) + 1)

    @property
    def usual_seats(self) -> int:
        return max(self.seats[0], min(6, self.seats[-1]))

    def form(self, others: Sequence[Sheet]) -> list[Question]:
        return signup.form(self.rules, others)

    def read_sheet(self, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
        return signup.read_sheet(self.rules, name, answers)

    def setup(self, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
        return setup.set_up(self.rules, sheets, dice)

    def add_seat(self, state: State, sheet: Sheet) -> Outcome[State, Event]:
        return setup.add_seat(self.rules, state, sheet)

    def standing(self, state: State) -> Standing:
        rules, known = self.rules, published(state)
        title, scores = title_of(rules, state.turn, state.phase), scores_of(rules, known)
        return Standing(state.turn, title, phases.acting(rules, state), scores, known.ending, known.winners)

    def phase(self, state: State) -> TurnPhase:
        return phases.turn_phase(self.rules, state)

    def factions(self, state: State) -> Mapping[str, Sequence[Seat]]:
        return roles.threads(self.rules, state)

    @property
    def has_ballots(self) -> bool:
        return bool(self.rules.ballots)

    def with_poll(self, state: State, poll: Poll) -> State:
        return replace(state, poll=poll)

    def view(self, state: State, seat: Seat | None, trades: Sequence[Trade] = ()) -> View:
        return view_of(self.rules, filled(self.rules, state), seat)

    def visible_events(self, state: State, seat: Seat | None, events: Sequence[Event]) -> list[Event]:
        return visible(state, seat, events)

    def read(self, view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
        return reader.read(self.rules, view, draft, text)

    def check(self, view: View, orders: Sequence[Order]) -> Reading[Order]:
        return reader.check(self.rules, view, orders)

    def write(self, order: Order) -> str:
        return written(order)

    def preview(self, view: View, draft: Sequence[Order]) -> Preview:
        plan = Plan(self.rules, view, draft)
        return plan.preview() if len(plan.orders) == len(draft) else Preview()

    def menu(self, view: View, draft: Sequence[Order], path: Sequence[str]) -> Menu:
        return menu.menu(Plan(self.rules, view, draft), path)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[State, Event]:
        return turn.resolve(self.rules, state, orders, dice)

    def introduction(self, view: View) -> list[str]:
        return report.introduction(self.rules, view)

    def report(self, view: View, events: Sequence[Event]) -> Report:
        return report.report(self.rules, view, events)

    @property
    def has_map(self) -> bool:
        return self.rules.map is not None

    @property
    def _land(self) -> ProvinceMap:
        if self.rules.map is None:
            raise Refusal("This game has no map.")
        return self.rules.map

    def signup_scene(self, sheets: Sequence[Sheet]) -> Scene | None:
        return scene.signup_scene(self.rules, self._land) if self.has_map else None

    def scene(
        self, view: View, events: Sequence[Event], *, focus: str | None = None, draft: Sequence[Order] = ()
    ) -> Scene:
        return scene.scene(self.rules, self._land, view, events, focus, draft)

    def close_up(
        self, view: View, events: Sequence[Event], *, marked: Sequence[str] = (), draft: Sequence[Order] = ()
    ) -> Scene:
        return scene.close_up(self.rules, self._land, view, events, marked, draft)

    def card(self, view: View, events: Sequence[Event]) -> Scene | None:
        return scene.card(self.rules, view, events)

    def places(self, view: View) -> list[str]:
        return scene.places(self._land, view) if self.has_map else []

    def chart(self, views: Sequence[View]) -> Chart | None:
        return scene.chart(self.rules, views)

    def topics(self) -> list[Topic]:
        return manual.topics(self.rules)

    def edit(self, state: State, text: str) -> Outcome[State, Event]:
        return edits.edit(self.rules, state, text)

    def edit_for_seat(self, state: State, seat: Seat, text: str) -> str:
        return edits.for_seat(self.rules, state, seat, text)

    def dossier(self, view: View, events: Sequence[Event]) -> Dossier:
        return dossier.dossier(self.rules, view, events)

    def tables(self, view: View) -> list[Table]:
        return tables.tables(self.rules, view)

    def cell_edit(self, view: View, cell: Cell, text: str) -> CellEdit:
        return tables.cell_edit(self.rules, view, cell, text)

    def edit_examples(self, view: View) -> list[str]:
        return edits.examples(self.rules, view)

    def describe_edit(self, events: Sequence[Event]) -> list[str]:
        return report.describe(self.rules, events)
