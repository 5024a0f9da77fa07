"""`Ruleset`, the interface between the host and a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, cast, get_args, get_origin

from msgspec import Struct, to_builtins

from rules.core.ballot import Poll
from rules.core.charts import history
from rules.core.colours import assign
from rules.core.dice import Dice
from rules.core.draft import Menu, Preview, Reading
from rules.core.errors import DataError, Refusal
from rules.core.hooks.computers import ComputerHooks
from rules.core.hooks.gm_tools import GmHooks
from rules.core.hooks.pictures import PictureHooks
from rules.core.hooks.signup import SignUpHooks
from rules.core.hooks.trading import TradeHooks
from rules.core.hooks.types import EventT, OrderT, RulesT, StateT, ViewT
from rules.core.hooks.types import Outcome as Outcome
from rules.core.manual import advice, page
from rules.core.orders.language import Language
from rules.core.orders.plan import AnyPlan, Plan
from rules.core.phase import TurnPhase
from rules.core.report import Answer, Odds, Report, Topic
from rules.core.scene import Chart, Side
from rules.core.schema import convert, merge
from rules.core.sheet import Seat, Sheet
from rules.core.shortcut import Shortcut
from rules.core.trade import Trade

Part = Literal["rules", "state", "order", "event"]

LEVELS = ("easy", "normal", "hard")
CARETAKER = "caretaker"
"""The level that minds an absent player's seat: it defends and builds, and neither attacks a player nor trades."""

TURN_LIMIT = "turn_limit"
"""Both the top-level key of every game's rules that sets a last turn, and the ending of a game that reaches it."""


class OpenView(Struct, Generic[StateT], frozen=True):
    """The default view, for a game that hides nothing but open orders."""

    state: StateT
    seat: Seat | None


class Standing(Struct, frozen=True):
    """The public facts by which the host runs a game."""

    turn: int
    title: str
    """The turn as players name it, such as "Autumn, Year 3". Where seats take goes in order, a turn is a round."""
    acting: tuple[Seat, ...]
    """The seats that may give orders in the open phase. There are none once the game is over."""
    scores: dict[Seat, int]
    """Every seat still in the game, in the order of play if any, with the figure that best says how it is doing."""
    ending: str | None = None
    winners: tuple[Seat, ...] = ()


class Scenario(Struct, Generic[StateT]):
    """The game's own part of a scenario file."""

    state: StateT
    trades: list[Trade] = []
    loaded_label: str = ""
    loaded_faces: list[int] = []
    """The faces for the first rolls whose labels begin with `loaded_label`."""


class Ruleset(
    SignUpHooks,
    PictureHooks[ViewT, OrderT, EventT],
    ComputerHooks[ViewT, OrderT],
    TradeHooks[StateT, ViewT],
    GmHooks[StateT, ViewT, EventT],
    ABC,
    Generic[RulesT, StateT, ViewT, OrderT, EventT],
):
    """A game, bound to one frozen set of rules. No method changes its arguments, reads a clock or keeps a secret.

    Whatever a person or a computer player is shown starts from a view, never from the state. A game must have the
    abstract members; the others suit a game with no secrets, phases or odds. Those for sign-up choices, pictures,
    computer players, trade and the GM's tools are in `rules.core.hooks`.

    The host calls `seats`, `usual_seats`, `usual_turns`, `form`, the sheet methods, `write`, `describe_goods` and
    `redact` on its event loop, so each must take a few milliseconds at most. All else runs in workers, and should
    bound its work by counting it, as `rules.core.work` does.
    """

    name: ClassVar[str]
    title: str
    blurb: str
    """Both are set on the class. Rules that give a game its own name may replace them on the instance."""
    revision: ClassVar[int] = 1
    """Raised whenever a correction could change the result of a turn that was already played."""
    trial_turns: ClassVar[int] = 20
    """The turn limit in `demo` and `simulate`."""
    secretive: ClassVar[bool] = False
    """The default for `has_secrets`."""
    stepwise: ClassVar[bool] = False
    """Whether the default `phase` is played one seat at a time."""
    seatless_gm: ClassVar[bool] = False
    """Whether its GMs may take no seat, and are shown everything, as the reader REFEREE."""
    chronicler: ClassVar[Seat | None] = None
    """Whose view a finished game's chronicle has: the public's, or REFEREE's to tell all that was hidden."""
    shares_drafts: ClassVar[bool] = False
    """Whether the members of a team are shown each other's drafts."""
    levels: ClassVar[tuple[str, ...]] = LEVELS
    """Those of LEVELS, and any that the game has of its own. A game with no `computer` has none."""
    endings: ClassVar[Mapping[str, str]] = {}
    """How a verdict words an ending, as in "Ada wins by conquest", where "by" and its id will not do."""
    shortcuts: ClassVar[tuple[Shortcut, ...]] = ()
    """Slash commands of its own, each for one kind of order. By default those that `language` declares."""

    language: ClassVar[Language]
    """Its orders, as declared. A game without one writes its own `read`, `write` and `menu`."""

    # What msgspec stores and loads. By default, the class's type arguments.
    rules_type: ClassVar[Any]
    state_type: ClassVar[Any]
    order_type: ClassVar[Any]
    event_type: ClassVar[Any]
    upgrades: ClassVar[Mapping[Part, Callable[[Any], Any]]] = {}
    """For each stored shape that has changed: plain JSON data of any release, to today's. Today's passes unchanged."""

    def __init_subclass__(cls) -> None:
        """Fills in the class attributes that follow from what a game has declared."""
        super().__init_subclass__()
        own = vars(cls)
        for base in own.get("__orig_bases__", ()):
            if get_origin(base) is Ruleset:
                rules, state, _, order, event = get_args(base)
                stored = {"rules_type": rules, "state_type": state, "order_type": order, "event_type": event}
                for attribute in stored.keys() - own.keys():
                    setattr(cls, attribute, stored[attribute])
        if "language" in own and "shortcuts" not in own:
            cls.shortcuts = cls.language.shortcuts
        if "levels" not in own:
            cls.levels = () if cls.computer is Ruleset.computer else cls.levels or LEVELS

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    @classmethod
    def build_rules(cls, layers: Sequence[Mapping[str, Any]]) -> RulesT:
        """Merges the defaults and each later layer of house rules over them, and checks the whole. Raises DataError."""
        rules: RulesT = convert(merge(layers, cls.rules_type), cls.rules_type)
        return rules

    def cautions(self) -> list[str]:
        """For the GM who gave these rules: whatever in them is allowed, but is probably a slip."""
        return []

    def announce_amendment(self, before: RulesT) -> list[str] | None:
        """What players are told when those rules become these. With None, they are told every changed key."""
        return None

    # Sign-up

    @property
    @abstractmethod
    def seats(self) -> range:
        """The numbers of players that can play."""

    @property
    def usual_seats(self) -> int:
        """The size of a demo or a practice game."""
        return self.seats[-1]

    @abstractmethod
    def setup(self, sheets: Sequence[Sheet], dice: Dice) -> Outcome[StateT, EventT]:
        """The first state. Raises Refusal if these sheets cannot all be seated."""

    # The turn

    @abstractmethod
    def standing(self, state: StateT) -> Standing: ...

    def phase(self, state: StateT) -> TurnPhase:
        """The kind of phase that is open. `resolve` ends it, and need not begin a new turn."""
        return TurnPhase(one_by_one=self.stepwise)

    def teams(self, state: StateT) -> Mapping[str, Sequence[Seat]]:
        """The teams that everyone knows of, by name. A seat's win is its whole team's, fallen members included."""
        return {}

    def factions(self, state: StateT) -> Mapping[str, Sequence[Seat]]:
        """The groups that each have a private thread, by name. The host shows them to nobody else."""
        return {}

    @property
    def has_ballots(self) -> bool:
        """Whether any phase has a ballot under these rules."""
        return type(self).with_poll is not Ruleset.with_poll

    def with_poll(self, state: StateT, poll: Poll) -> StateT:
        """The state with the closing phase's votes in it, for the `resolve` that follows at once to count."""
        return state

    @property
    def has_secrets(self) -> bool:
        """Whether these rules hide anything but open orders. If so, dice keys and records stay closed until the end."""
        return self.secretive

    def view(self, state: StateT, seat: Seat | None, trades: Sequence[Trade] = ()) -> ViewT:
        """What that seat, or the public, may know, with the trades accepted so far this turn."""
        return cast(ViewT, OpenView(state, seat))

    def visible_events(self, state: StateT, seat: Seat | None, events: Sequence[EventT]) -> list[EventT]:
        """What that seat, or the public, may know of the events that led to `state`: dropped, or cut down.

        The host passes events through this before every `report`, `scene` and `answer`.
        """
        return list(events)

    def empty_plan(self, view: ViewT) -> AnyPlan:
        """The dry run on which the view's orders are judged. A game whose orders affect one another has its own."""
        return Plan(self.language, self.rules, view)

    def read(self, view: ViewT, draft: Sequence[OrderT], text: str) -> Reading[OrderT]:
        """Adds typed orders to a legal draft. Never raises: each line becomes an order, a refusal or a note."""
        return self.language.read(self.empty_plan(view), draft, text)

    def check(self, view: ViewT, orders: Sequence[OrderT]) -> Reading[OrderT]:
        """Keeps those of the orders that are legal together, by the same checks as `read`."""
        if hasattr(self, "language"):
            return self.language.check(self.empty_plan(view), orders)
        return self.read(view, [], "\n".join(map(self.write, orders)))

    def write(self, order: OrderT) -> str:
        """The order's canonical text, which reads back as the same order."""
        return self.language.write(self.rules, order)

    def preview(self, view: ViewT, draft: Sequence[OrderT]) -> Preview:
        return Preview()

    def menu(self, view: ViewT, draft: Sequence[OrderT], path: Sequence[str]) -> Menu:
        """The choices after those in `path`. A path that leads nowhere gives no choices, and a prompt that says why."""
        return self.language.menu(self.empty_plan(view), draft, path)

    @abstractmethod
    def resolve(
        self, state: StateT, orders: Mapping[Seat, Sequence[OrderT]], trades: Sequence[Trade], dice: Dice
    ) -> Outcome[StateT, EventT]: ...

    def last_orders(self, view: ViewT) -> list[OrderT]:
        """Where seats act one by one, the batch that ends a go from any position, at Ready or the deadline."""
        return []

    def ahead(self, state: StateT, seat: Seat) -> StateT:
        """The position as though that seat's go had come, on which it drafts while it waits. It is never played on.

        By default the goes before it are passed, with dice that are not the game's. A game has its own if passing a
        go could show a secret, or if such dice would mislead.
        """
        dice = Dice(bytes(32))
        for _ in self.standing(state).scores:
            if seat in (acting := self.standing(state).acting) or not acting:
                break
            state = self.resolve(state, {acting[0]: self.last_orders(self.view(state, acting[0]))}, (), dice).state
        return state

    def identify(self, view: ViewT, order: OrderT) -> str:
        """What the order's names stand for, if that can change. A queued go waits for its player when it has."""
        return ""

    def play_together(self, state: StateT, dice: Dice) -> Outcome[StateT, EventT]:
        """The first position of a game whose goes are all drafted at once. By default nothing changes.

        From here on a game should rotate its order, as `rules.core.rounds` does, and give every seat its income and
        the like as the round opens.
        """
        return Outcome(state, [])

    def fellow_victors(self, state: StateT, seat: Seat) -> tuple[Seat, ...]:
        """The seats besides its team that win with that seat, by concession or when only computers are left."""
        return ()

    @classmethod
    def redact(cls, text: str) -> str:
        """Typed orders without anything, such as a password, that must never be stored."""
        return text

    # Telling it

    def answer(self, view: ViewT, events: Sequence[EventT]) -> Answer:
        """Where seats act one by one, what the seat is told at once of the batch that it has just played."""
        return Answer()

    def introduction(self, view: ViewT) -> list[str]:
        """In a seat's first turn, and never later: a line of who it is, its colour and its start, then what to do."""
        return []

    @abstractmethod
    def report(self, view: ViewT, events: Sequence[EventT]) -> Report:
        """Tells the events in words. The view is the one after them."""

    def chart(self, views: Sequence[ViewT]) -> Chart | None:
        """How the game went, from each turn's public view. By default its scores, if the views are the default ones."""
        standings = [self.standing(view.state) for view in views if isinstance(view, OpenView)]
        if not standings:
            return None
        seats = dict.fromkeys((seat for standing in standings for seat in standing.scores), "")
        sides = {seat: Side(seat, colour) for seat, (_, colour) in assign(seats).items()}
        return history("Scores", sides, [(standing.turn, standing.scores) for standing in standings])

    def topics(self) -> list[Topic]:
        """The manual, with these rules' numbers in it. The first topic is a newcomer's guide to the first turn."""
        orders = [advice(self.language.table(self.rules))] if hasattr(self, "language") else []
        return [page("start", "How to play", "orders", advice(self.blurb), *orders)]

    def odds(self, text: str, view: ViewT | None = None) -> Odds:
        """The odds of the battle that the text describes. Raises Refusal."""
        raise Refusal(f"{self.title} has no odds to look up.")

    # Scenarios

    def read_scenario(self, position: Any, trades: Any, rolls: Any) -> Scenario[StateT]:
        """A scenario, from those three keys of its file. Raises DataError, with a path from the top of the file."""
        if trades or rolls:
            raise DataError(("trades" if trades else "rolls",), f"A scenario of {self.title} cannot set these.")
        return Scenario(convert(position, self.state_type, ("position",)))

    def position(self, state: StateT) -> dict[str, Any]:
        """The state as a scenario's `position`."""
        position: dict[str, Any] = to_builtins(state)
        return position


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]
