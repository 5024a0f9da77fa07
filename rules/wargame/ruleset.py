"""The Wargame as the host sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.dice import Dice, Whim
from rules.core.draft import Preview
from rules.core.report import Answer, Odds, Report, Topic
from rules.core.ruleset import Outcome, Ruleset, Scenario, Standing
from rules.core.scene import Chart, Scene
from rules.core.sheet import Question, Seat, Sheet
from rules.core.stewards import Delegation, StewardOrder
from rules.core.trade import Trade
from rules.wargame import (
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
    turn,
)
from rules.wargame.computer import stewards
from rules.wargame.events import Event, known_to
from rules.wargame.language import LANGUAGE
from rules.wargame.orders import End, Order
from rules.wargame.plan import Plan
from rules.wargame.report.story import introduction
from rules.wargame.rulebook import SEATS, Rules
from rules.wargame.state import State
from rules.wargame.turn import succession
from rules.wargame.view import View, standing, view_of


class Wargame(Ruleset[Rules, State, View, Order, Event]):
    name = "wargame"
    title = scene.TITLE
    blurb = "Europe from 1901, one player at a time: pick a tech, build, and attack until an attack fails."
    revision = 2
    trial_turns = 60
    secretive = True
    stepwise = True
    language = LANGUAGE
    departments = stewards.DEPARTMENTS

    rules_type = Rules
    state_type = State
    order_type = Order
    event_type = Event

    @classmethod
    def build_rules(cls, layers: Sequence[Mapping[str, Any]]) -> Rules:
        return house_rules.build_rules(layers)

    @property
    def seats(self) -> range:
        return SEATS

    def usual_turns(self, seats: int) -> int:
        return (3 + seats) * (3 if self.rules.supply else 1)  # fitted to the medians in docs/balance.md

    def form(self, others: Sequence[Sheet]) -> list[Question]:
        return signup.form(others)

    def read_sheet(self, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
        return signup.read_sheet(name, answers)

    def describe_sheet(self, sheet: Sheet) -> str:
        return signup.describe_sheet(sheet)

    def computer_sheet(self, others: Sequence[Sheet], whim: Whim) -> Sheet:
        return signup.computer_sheet(self.rules, others, whim)

    def trial_sheets(self, seats: int, number: int) -> list[Sheet]:
        return signup.trial_sheets(self.rules, seats)

    def signup_scene(self, sheets: Sequence[Sheet]) -> Scene:
        return scene.signup_scene(self.rules, sheets)

    def setup(self, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
        return setup.setup(self.rules, sheets, dice)

    def standing(self, state: State) -> Standing:
        return standing(self.rules, state)

    def view(self, state: State, seat: Seat | None, trades: Sequence[Trade] = ()) -> View:
        return view_of(self.rules, state, seat)

    def visible_events(self, state: State, seat: Seat | None, events: Sequence[Event]) -> list[Event]:
        return known_to(seat, events)

    def empty_plan(self, view: View) -> Plan:
        return Plan(LANGUAGE, self.rules, view)

    def preview(self, view: View, draft: Sequence[Order]) -> Preview:
        return preview.preview(LANGUAGE.dry_run(self.empty_plan(view), draft), draft)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[State, Event]:
        return turn.resolve(self.rules, state, orders, dice, self.write)

    def last_orders(self, view: View) -> list[Order]:
        return [End()]

    def ahead(self, state: State, seat: Seat) -> State:
        return succession.ahead(self.rules, state, seat)

    def play_together(self, state: State, dice: Dice) -> Outcome[State, Event]:
        return setup.play_together(self.rules, state)

    def answer(self, view: View, events: Sequence[Event]) -> Answer:
        return report.answer(view, events)

    def introduction(self, view: View) -> list[str]:
        return introduction(view)

    def report(self, view: View, events: Sequence[Event]) -> Report:
        return report.report(view, events)

    def scene(
        self, view: View, events: Sequence[Event], *, focus: str | None = None, draft: Sequence[Order] = ()
    ) -> Scene:
        return scene.scene(LANGUAGE.dry_run(self.empty_plan(view), draft), events, focus)

    def close_up(
        self, view: View, events: Sequence[Event], *, marked: Sequence[str] = (), draft: Sequence[Order] = ()
    ) -> Scene:
        return scene.close_up(LANGUAGE.dry_run(self.empty_plan(view), draft), events, marked)

    def places(self, view: View) -> list[str]:
        return scene.places(view)

    def chart(self, views: Sequence[View]) -> Chart:
        return scene.chart(views)

    def topics(self) -> list[Topic]:
        return manual.topics(self.rules)

    def odds(self, text: str, view: View | None = None) -> Odds:
        return odds.odds(self.rules, text, view)

    def computer(self, view: View, level: str, whim: Whim) -> list[Order]:
        return computer.computer(self.empty_plan(view), level, whim)

    def steward(
        self, view: View, delegation: Delegation, own: Sequence[Order], whim: Whim
    ) -> list[StewardOrder[Order]]:
        return stewards.steward(self.empty_plan(view), delegation, own, whim)

    def edit(self, state: State, text: str) -> Outcome[State, Event]:
        return edits.edit(self.rules, state, text)

    def edit_examples(self, view: View) -> list[str]:
        return edits.edit_examples(view)

    def describe_edit(self, events: Sequence[Event]) -> list[str]:
        return edits.describe_edit(events)

    def read_scenario(self, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
        return scenario.read_scenario(self.rules, position, trades, rolls)

    def position(self, state: State) -> dict[str, Any]:
        return scenario.position(state)
