"""War of Wizards as the host sees it. Each member only forwards to the module that does the work."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.dice import Dice, Whim
from rules.core.draft import Preview, Reading
from rules.core.report import Odds, Report, Topic
from rules.core.ruleset import Outcome, Ruleset, Scenario, Standing
from rules.core.scene import Chart, Scene
from rules.core.sheet import Question, Seat, Sheet
from rules.core.stewards import Delegation, Department, StewardOrder
from rules.core.trade import Trade
from rules.wizards import (
    computer,
    edits,
    house_rules,
    manual,
    odds,
    preview,
    report,
    scenario,
    scene,
    setup,
    signup,
    stewards,
    turn,
)
from rules.wizards.events import Event, known_to
from rules.wizards.language import LANGUAGE, one_line, redaction
from rules.wizards.orders import Order
from rules.wizards.plan import Plan
from rules.wizards.report.story import introduction
from rules.wizards.rulebook import Rules
from rules.wizards.state import State
from rules.wizards.view import View, make_view, standing


class Wizards(Ruleset[Rules, State, View, Order, Event]):
    name = "wizards"
    title = "War of Wizards"
    blurb = "Build an empire in secret across three planes, and raze every rival's castle."
    revision = 2
    trial_turns = 120
    secretive = True
    departments = stewards.DEPARTMENTS

    language = LANGUAGE

    rules_type = Rules
    state_type = State
    order_type = Order
    event_type = Event

    @classmethod
    def build_rules(cls, layers: Sequence[Mapping[str, Any]]) -> Rules:
        return house_rules.build_rules(layers)

    @property
    def seats(self) -> range:
        return signup.SEATS

    @property
    def usual_seats(self) -> int:
        return 4

    def usual_turns(self, seats: int) -> int:
        return 57

    def form(self, others: Sequence[Sheet]) -> list[Question]:
        return signup.form(self.rules, others)

    def read_sheet(self, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
        return signup.read_sheet(self.rules, name, answers)

    def describe_sheet(self, sheet: Sheet) -> str:
        return signup.describe_sheet(self.rules, sheet)

    def computer_sheet(self, others: Sequence[Sheet], whim: Whim) -> Sheet:
        return signup.computer_sheet(self.rules, others, whim)

    def trial_sheets(self, seats: int, number: int) -> list[Sheet]:
        return signup.trial_sheets(self.rules, seats, number)

    def signup_scene(self, sheets: Sequence[Sheet]) -> Scene:
        return scene.signup_scene(self.rules, sheets)

    def setup(self, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
        return setup.setup(self.rules, sheets, dice)

    def standing(self, state: State) -> Standing:
        return standing(state)

    def view(self, state: State, seat: Seat | None, trades: Sequence[Trade] = ()) -> View:
        return make_view(self.rules, state, seat)

    def visible_events(self, state: State, seat: Seat | None, events: Sequence[Event]) -> list[Event]:
        return known_to(next((each.number for each in state.wizards.values() if each.seat == seat), None), events)

    def empty_plan(self, view: View) -> Plan:
        return Plan(LANGUAGE, view)

    def read(self, view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
        return super().read(view, draft, one_line.parted(view, text))

    @classmethod
    def redact(cls, text: str) -> str:
        return redaction.redact(text)

    def preview(self, view: View, draft: Sequence[Order]) -> Preview:
        return preview.preview(view, draft)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[State, Event]:
        return turn.resolve(self.rules, state, orders, dice)

    def fellow_victors(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        return state.allies_of(seat)

    def introduction(self, view: View) -> list[str]:
        return introduction(view)

    def report(self, view: View, events: Sequence[Event]) -> Report:
        return report.report(view, events)

    def scene(
        self, view: View, events: Sequence[Event], *, focus: str | None = None, draft: Sequence[Order] = ()
    ) -> Scene:
        return scene.scene(view, events, focus, draft)

    def close_up(
        self, view: View, events: Sequence[Event], *, marked: Sequence[str] = (), draft: Sequence[Order] = ()
    ) -> Scene:
        return scene.close_up(view, events, marked, draft)

    def places(self, view: View) -> list[str]:
        return scene.places(view)

    def chart(self, views: Sequence[View]) -> Chart:
        return scene.chart(views)

    def topics(self) -> list[Topic]:
        return manual.topics(self.rules)

    def odds(self, text: str, view: View | None = None) -> Odds:
        return odds.odds(self.rules, text, view)

    def computer(self, view: View, level: str, whim: Whim) -> list[Order]:
        return computer.computer(view, level, whim)

    def department_parts(self, view: View) -> list[Department]:
        return stewards.parts(view)

    def steward(
        self, view: View, delegation: Delegation, own: Sequence[Order], whim: Whim
    ) -> list[StewardOrder[Order]]:
        return stewards.steward(view, delegation, own, whim)

    def edit(self, state: State, text: str) -> Outcome[State, Event]:
        return edits.edit(self.rules, state, text)

    def edit_examples(self, view: View) -> list[str]:
        return edits.edit_examples(view)

    def describe_edit(self, events: Sequence[Event]) -> list[str]:
        return edits.describe_edit(self.rules, events)

    def tell_edit(self, events: Sequence[Event]) -> list[str]:
        return edits.tell_edit(self.rules, events)

    def read_scenario(self, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
        return scenario.read_scenario(self.rules, position, trades, rolls)

    def position(self, state: State) -> dict[str, Any]:
        return scenario.position(state)
