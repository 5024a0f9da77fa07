"""`Ruleset`, the interface between the host and a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast, get_args, get_origin

from msgspec import Struct, to_builtins

from rules.core.ballot import Poll
from rules.core.charts import history
from rules.core.colours import assign
from rules.core.dice import Dice, Whim
from rules.core.dossier import Dossier
from rules.core.draft import Menu, Preview, Reading
from rules.core.errors import DataError, Refusal
from rules.core.manual import advice, page
from rules.core.orders.edits import as_story
from rules.core.orders.language import Language
from rules.core.orders.plan import AnyPlan, Plan
from rules.core.phase import TurnPhase
from rules.core.report import Answer, Odds, Report, Topic
from rules.core.scene import Chart, Scene, Side
from rules.core.schema import convert, merge
from rules.core.sheet import Question, Seat, Sheet
from rules.core.shortcut import Shortcut
from rules.core.signup import stated, unused_names
from rules.core.spreadsheet import Cell, CellEdit, Table
from rules.core.stewards import Delegation, Department, StewardOrder
from rules.core.trade import Goods, Reply, Trade, TradeOffer

RulesT = TypeVar("RulesT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
OrderT = TypeVar("OrderT")
EventT = TypeVar("EventT")

Part = Literal["rules", "state", "order", "event"]

LEVELS = ("easy", "normal", "hard")
CARETAKER = "caretaker"
"""The level that minds an absent player's seat: it defends and builds, and neither attacks a player nor trades."""

TURN_LIMIT = "turn_limit"
"""Both the top-level key of every game's rules that sets a last turn, and the ending of a game that reaches it."""


class Outcome(Struct, Generic[StateT, EventT]):
    state: StateT
    events: list[EventT]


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


class Ruleset(ABC, Generic[RulesT, StateT, ViewT, OrderT, EventT]):
    """A game, bound to one frozen set of rules. No method changes its arguments, reads a clock or keeps a secret.

    Whatever a person or a computer player is shown starts from a view, never from the state. A game must have the
    abstract members; the others suit a game with no secrets, map, computer player, sign-up choices, odds, trade
    or GM's edits.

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
    fills_table: ClassVar[bool] = False
    """Whether computer players take the seats that are still empty at the start, up to `usual_seats`."""
    shares_drafts: ClassVar[bool] = False
    """Whether the members of a team are shown each other's drafts."""
    occasional_questions: ClassVar[tuple[Question, ...]] = ()
    """Those that `form` asks only under some house rules, so that `/game join` has an option for each."""
    levels: ClassVar[tuple[str, ...]] = LEVELS
    """Those of LEVELS, and any that the game has of its own. A game with no `computer` has none."""
    endings: ClassVar[Mapping[str, str]] = {}
    """How a verdict words an ending, as in "Ada wins by conquest", where "by" and its id will not do."""
    shortcuts: ClassVar[tuple[Shortcut, ...]] = ()
    """Slash commands of its own, each for one kind of order. By default those that `language` declares."""
    departments: ClassVar[tuple[Department, ...]] = ()
    """What a player can hand to `steward`, twelve at most."""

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

    def usual_turns(self, seats: int) -> int:
        """How many turns a game of that size usually lasts, for the sign-up to say. 0 is unknown."""
        return 0

    def form(self, others: Sequence[Sheet]) -> list[Question]:
        """At most four questions besides the name, with what the others have left free."""
        return []

    def read_sheet(self, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
        """Answers as typed, made canonical. Raises Refusal."""
        return Sheet(name, stated(answers, ()))

    def describe_sheet(self, sheet: Sheet) -> str:
        """The sheet's choices in a line, without the name."""
        return ", ".join(sheet.answers.values())

    def computer_sheet(self, others: Sequence[Sheet], whim: Whim) -> Sheet:
        """A computer player's sheet, under a name that is free."""
        return Sheet(unused_names((), others)[0])

    def trial_sheets(self, seats: int, number: int) -> list[Sheet]:
        """Full sheets for game `number` of a balance run, rotated so that every choice gets its share."""
        sheets: list[Sheet] = []
        while len(sheets) < seats:
            sheets.append(self.computer_sheet(sheets, Whim(f"{number}/{len(sheets)}")))
        return sheets

    def signup_scene(self, sheets: Sequence[Sheet]) -> Scene | None:
        """The map with the starts that are taken and free, if there is one to show before the start."""
        return None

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

    def pacts(self, state: StateT) -> list[str]:
        """Short lines for the pinned status, on the pacts that everyone knows of."""
        return []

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
        """Those besides its team who win with that seat when the others concede to it, or only computers are left."""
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

    def charts(self, view: ViewT) -> list[Chart]:
        """The charts that go with that reader's report."""
        return []

    @abstractmethod
    def report(self, view: ViewT, events: Sequence[EventT]) -> Report:
        """Tells the events in words. The view is the one after them."""

    @property
    def has_map(self) -> bool:
        """Whether `scene` may be called under these rules."""
        return type(self).scene is not Ruleset.scene

    def scene(
        self, view: ViewT, events: Sequence[EventT], *, focus: str | None = None, draft: Sequence[OrderT] = ()
    ) -> Scene:
        """The map, zoomed on the place typed as `focus` (or Refusal), with the seat's own draft drawn on it."""
        raise Refusal(f"{self.title} has no map.")

    def close_up(
        self, view: ViewT, events: Sequence[EventT], *, marked: Sequence[str] = (), draft: Sequence[OrderT] = ()
    ) -> Scene:
        """The map that a seat is shown unasked: its own land with its draft. By default, the whole map.

        `marked` holds a menu's labels. The places and units that they name are shown and marked, and the rest ignored.
        """
        return self.scene(view, events, draft=draft)

    @property
    def has_card(self) -> bool:
        return type(self).card is not Ruleset.card

    def card(self, view: ViewT, events: Sequence[EventT]) -> Scene | None:
        """A standings card, as a Scene with `rows`. It follows the map in an update, or stands in for one."""
        return None

    def places(self, view: ViewT) -> list[str]:
        """The names that `focus` takes."""
        return [place.name for place in self.scene(view, []).places] if self.has_map else []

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

    # Computer players

    def computer(self, view: ViewT, level: str, whim: Whim) -> list[OrderT]:
        """Orders at one of `levels`, or as CARETAKER. The host puts them through `check`.

        Where seats act one by one this is one batch: it is asked again until its go ends, as an empty batch does.
        """
        return []

    def department_parts(self, view: ViewT) -> list[Department]:
        """The seat's pieces and places that can be handed over, or kept back, singly. Each is `within` a department."""
        return []

    def steward(
        self, view: ViewT, delegation: Delegation, own: Sequence[OrderT], whim: Whim
    ) -> list[StewardOrder[OrderT]]:
        """Orders for what the delegation covers, from the gold and the pieces that the player's `own` orders leave.

        Where seats draft together, `own` is the draft, and the host checks these after it. Where they act one by one,
        `own` has been played in this go, and this is one batch: it is asked again until it gives none. It never ends
        the go.
        """
        return []

    def accepts(self, view: ViewT, trade: Trade, level: str) -> bool:
        """Whether a computer player takes the offer made to it."""
        return False

    def reply(self, view: ViewT, trade: Trade, level: str) -> Reply:
        """Its whole answer, which may have a reason and a counter-offer. By default, what `accepts` says."""
        return Reply(self.accepts(view, trade, level))

    def offers(self, view: ViewT, level: str, whim: Whim) -> list[TradeOffer]:
        """What it would offer as a turn opens, the best first. The host makes one at most, and spares people most."""
        return []

    # Trade

    def read_trade(self, view: ViewT, partner: Seat, gives: str, gets: str) -> Trade:
        """The offer that the view's seat typed. Raises Refusal."""
        raise Refusal(f"{self.title} has no trading.")

    def check_trade(self, view: ViewT, trade: Trade) -> None:
        """Raises Refusal unless both sides still have the goods, after the trades already accepted."""
        raise Refusal(f"{self.title} has no trading.")

    def describe_goods(self, goods: Goods) -> str:
        return ", ".join([*(f"{amount} {kind}" for kind, amount in goods.amounts.items()), *goods.places]) or "nothing"

    def explain_trade(self, view: ViewT, trade: Trade) -> list[str]:
        """Sentences on what goes with the goods, and on what would be lost. All may read them: the view is public."""
        return []

    def tradable(self, view: ViewT, seat: Seat) -> list[str]:
        """Examples of what that seat could give, as `read_trade` takes them."""
        return []

    # The GM's changes

    def edit(self, state: StateT, text: str) -> Outcome[StateT, EventT]:
        """Applies a GM's typed changes to the position, without dice. Raises Refusal."""
        raise Refusal(f"A position in {self.title} cannot be edited. /gm rollback takes a turn back.")

    def edit_examples(self, view: ViewT) -> list[str]:
        """One text for each kind of change that `edit` takes, fitted to this position."""
        return []

    def describe_edit(self, events: Sequence[EventT]) -> list[str]:
        """What an edit changed, from and to, a line each."""
        return []

    def tell_edit(self, events: Sequence[EventT]) -> list[str]:
        """The same as sentences, fit for the story of an update."""
        return [as_story(line) for line in self.describe_edit(events)]

    def edit_for_seat(self, state: StateT, seat: Seat, text: str) -> str:
        """Changes that a GM typed under one seat's name, as `edit` takes them: that name may have been left out."""
        return text

    def dossier(self, view: ViewT, events: Sequence[EventT]) -> Dossier:
        """What a `seatless_gm` rules on in a phase that waits for them, from the view and events of REFEREE."""
        return Dossier(self.title)

    @property
    def has_tables(self) -> bool:
        """Whether `/gm sheet` gives a spreadsheet of this game."""
        return type(self).tables is not Ruleset.tables

    def tables(self, view: ViewT) -> list[Table]:
        """The position as a spreadsheet. The view is REFEREE's, so this is for a game with a `seatless_gm`."""
        return []

    def cell_edit(self, view: ViewT, cell: Cell, text: str) -> CellEdit:
        """The edit that puts what the GM typed into a cell of `tables`. Raises Refusal."""
        raise Refusal("This cell cannot be changed.")

    def add_seat(self, state: StateT, sheet: Sheet) -> Outcome[StateT, EventT]:
        """Brings a late joiner into the position, without dice. Raises Refusal."""
        raise Refusal(
            f"{self.title} takes no new seats once it has started. They can come in as a substitute: "
            "give /gm seat the seat that they are to take over, such as a computer's or an absent player's."
        )

    # Scenarios

    def read_scenario(self, position: Any, trades: Any, rolls: Any) -> Scenario[StateT]:
        """Those three keys of a scenario file. Raises DataError, with a path from the top of the file."""
        if trades or rolls:
            raise DataError(("trades" if trades else "rolls",), f"A scenario of {self.title} cannot set these.")
        return Scenario(convert(position, self.state_type, ("position",)))

    def position(self, state: StateT) -> dict[str, Any]:
        """The state as a scenario's `position`."""
        position: dict[str, Any] = to_builtins(state)
        return position


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]
