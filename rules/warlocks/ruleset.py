"""Warlocks of Magica as the host sees it. Each member only forwards to the module that does the work."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.core.dice import Dice, Whim
from rules.core.draft import Preview
from rules.core.report import Odds, Report, Topic
from rules.core.ruleset import Outcome, Ruleset, Scenario, Standing
from rules.core.scene import Chart, Scene
from rules.core.sheet import REFEREE, Question, Seat, Sheet
from rules.core.trade import Goods, Reply, Trade, TradeOffer
from rules.warlocks import (
    computer,
    edits,
    house_rules,
    late_joiners,
    manual,
    odds,
    preview,
    report,
    scenario,
    scene,
    setup,
    signup,
    trading,
    turn,
)
from rules.warlocks.events import Event
from rules.warlocks.language import LANGUAGE
from rules.warlocks.language.trades import read_trade, tradable
from rules.warlocks.orders import Order
from rules.warlocks.phrases import describe_goods, describe_pacts
from rules.warlocks.plan import Plan
from rules.warlocks.relations import side
from rules.warlocks.report.private import introduction
from rules.warlocks.rulebook import Rules
from rules.warlocks.signup.teams import TEAM
from rules.warlocks.state import State
from rules.warlocks.trade_notes import explain_trade
from rules.warlocks.view import View, standing, view_of, visible_events


class Warlocks(Ruleset[Rules, State, View, Order, Event]):
    name = "warlocks"
    title = "Warlocks of Magica"
    blurb = "Rival Warlocks give secret orders each season, to take the land or cast the last spell."
    revision = 1
    trial_turns = 80
    shares_drafts = True
    occasional_questions = (TEAM,)
    endings: ClassVar = {"spell": "by casting the last spell", "elimination": "as the last Warlock standing"}
    chronicler = REFEREE
    language = LANGUAGE
    shortcuts = LANGUAGE.shortcuts

    rules_type = Rules
    state_type = State
    order_type = Order
    event_type = Event

    @classmethod
    def build_rules(cls, layers: Sequence[Mapping[str, Any]]) -> Rules:
        return house_rules.build_rules(layers)

    @property
    def seats(self) -> range:
        return signup.seats(self.rules)

    @property
    def usual_seats(self) -> int:
        return signup.usual_seats(self.rules)

    def usual_turns(self, seats: int) -> int:
        return 23

    def form(self, others: Sequence[Sheet]) -> list[Question]:
        return signup.form(self.rules, others)

    def read_sheet(self, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
        return signup.read_sheet(self.rules, name, answers, others)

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
        return standing(self.rules, state)

    def teams(self, state: State) -> Mapping[str, Sequence[Seat]]:
        return state.teams

    def fellow_victors(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        return tuple(ally for ally in side(state, seat) if ally != seat)

    def pacts(self, state: State) -> list[str]:
        return describe_pacts(state)

    def factions(self, state: State) -> Mapping[str, Sequence[Seat]]:
        return state.teams

    @property
    def has_secrets(self) -> bool:
        return self.rules.fog

    def view(self, state: State, seat: Seat | None, trades: Sequence[Trade] = ()) -> View:
        return view_of(self.rules, state, seat, trades)

    def visible_events(self, state: State, seat: Seat | None, events: Sequence[Event]) -> list[Event]:
        return visible_events(self.rules, state, seat, events)

    def empty_plan(self, view: View) -> Plan:
        return Plan(self.language, view)

    def preview(self, view: View, draft: Sequence[Order]) -> Preview:
        return preview.preview(view, draft)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[State, Event]:
        return turn.resolve(self.rules, state, orders, trades, dice)

    def introduction(self, view: View) -> list[str]:
        return introduction(view.rules, view.state, view.seat)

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
        return manual.topics(self.rules, self.language)

    def odds(self, text: str, view: View | None = None) -> Odds:
        return odds.odds(self.rules, text, view)

    def computer(self, view: View, level: str, whim: Whim) -> list[Order]:
        return computer.computer(view, level, whim)

    def accepts(self, view: View, trade: Trade, level: str) -> bool:
        return computer.reply(view, trade, level).accepts

    def reply(self, view: View, trade: Trade, level: str) -> Reply:
        return computer.reply(view, trade, level)

    def offers(self, view: View, level: str, whim: Whim) -> list[TradeOffer]:
        return computer.offers(view, level)

    def read_trade(self, view: View, partner: Seat, gives: str, gets: str) -> Trade:
        return read_trade(view, partner, gives, gets)

    def check_trade(self, view: View, trade: Trade) -> None:
        trading.check_trade(view, trade)

    def describe_goods(self, goods: Goods) -> str:
        return describe_goods(self.rules, goods)

    def explain_trade(self, view: View, trade: Trade) -> list[str]:
        return explain_trade(view, trade)

    def tradable(self, view: View, seat: Seat) -> list[str]:
        return tradable(view, seat)

    def edit(self, state: State, text: str) -> Outcome[State, Event]:
        return edits.edit(self.rules, state, text)

    def edit_examples(self, view: View) -> list[str]:
        return edits.edit_examples(view)

    def describe_edit(self, events: Sequence[Event]) -> list[str]:
        return edits.describe_edit(self.rules, events)

    def tell_edit(self, events: Sequence[Event]) -> list[str]:
        return edits.tell_edit(self.rules, events)

    def add_seat(self, state: State, sheet: Sheet) -> Outcome[State, Event]:
        return late_joiners.add_seat(self.rules, state, sheet)

    def read_scenario(self, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
        return scenario.read_scenario(self.rules, position, trades, rolls)

    def position(self, state: State) -> dict[str, Any]:
        return scenario.position(state)
