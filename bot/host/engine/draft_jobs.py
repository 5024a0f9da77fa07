"""What a worker does to one seat's draft. One job makes the change and works out all that its player is shown."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from msgspec import Raw, Struct, json

from bot.host.engine import menu_paths
from bot.host.engine.frozen import dump_orders, load_orders, load_state
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import HostedRuleset, Order
from bot.host.engine.playing import think
from bot.store.model import Draft
from rules.core.draft import Menu, Preview, Reading, Refused
from rules.core.errors import Refusal
from rules.core.ruleset import LEVELS
from rules.core.sheet import Seat
from rules.core.suggesting import Menus, Path
from rules.core.trade import Trade

UNDO_DEPTH = 20


class DraftSession:
    """One seat's draft and view while an edit is made, with what its player is to be told."""

    def __init__(self, position: Position, seat: Seat, draft: Draft) -> None:
        self._position, self._seat, self.draft = position, seat, draft
        self.ruleset = position.frozen.open()
        state = load_state(self.ruleset, position.state)
        self.view = self.ruleset.view(state, seat, position.trades)
        self.one_by_one = self.ruleset.phase(state).one_by_one
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self.playing = False

    @property
    def orders(self) -> list[Order]:
        return load_orders(self.ruleset, self.draft.orders)

    @property
    def menus(self) -> Menus:
        return menus_of(self._position, self._seat, bytes(self.draft.orders))

    def take(self, reading: Reading[Order], *, undoable: bool = True) -> None:
        self.refused += reading.refused
        self.notes += reading.notes
        draft, orders = self.draft, dump_orders(reading.orders)
        if bytes(orders) != bytes(draft.orders):
            earlier = [*draft.earlier, draft.orders][-UNDO_DEPTH:] if undoable else draft.earlier
            self.draft = Draft(orders, earlier, draft.serial + 1)


Edit = Callable[[DraftSession], None]
"""One of the functions below, with its other arguments bound by `partial`. Raises Refusal."""


class Edited(Struct, frozen=True):
    draft: Draft
    lines: list[str]
    preview: Preview = Preview()
    refused: list[Refused] = []
    notes: list[str] = []
    playing: bool = False
    """The draft is to be played as a step."""
    menu: Menu = Menu("")
    path: Path = ()
    """The way to `menu`, spelt out."""


def apply(position: Position, seat: Seat, draft: Draft, edit: Edit | None, menu: Path | None) -> Edited:
    """Makes the edit, and opens the menu at the path `menu`. A draft that is to be played gets no preview."""
    session = DraftSession(position, seat, draft)
    if edit is not None:
        edit(session)
    orders = session.orders
    lines = [session.ruleset.write(order) for order in orders]
    if session.playing:
        return Edited(session.draft, lines, refused=session.refused, notes=session.notes, playing=True)
    preview = session.ruleset.preview(session.view, orders)
    if menu is None:
        return Edited(session.draft, lines, preview, session.refused, session.notes)
    path = menu_paths.unpack(session.menus, menu)
    return Edited(session.draft, lines, preview, session.refused, session.notes, menu=session.menus(path), path=path)


def add(session: DraftSession, text: str, *, replace: bool = False) -> None:
    before = session.orders
    reading = session.ruleset.read(session.view, [] if replace else before, text)
    if replace and text.strip() and not reading.orders and before:
        reading = Reading(before, reading.refused, [*reading.notes, "Your draft stands as it was."])
    elif replace and before and reading.orders != before:
        session.notes.append("This replaces the draft that you had. Undo brings it back.")
    session.take(reading)
    session.playing = session.one_by_one and bool(text.strip() and reading.orders) and not reading.refused


def choose(session: DraftSession, packed: Path) -> None:
    add(session, menu_paths.choice_at(session.menus, menu_paths.unpack(session.menus, packed)).order or "")


def complete(session: DraftSession, packed: Path, words: str) -> None:
    menu = session.menus(menu_paths.unpack(session.menus, packed))
    if menu.typed is None:
        raise Refusal(menu.prompt)
    add(session, menu.typed.replace("{}", " ".join(words.split())))


def play(session: DraftSession) -> None:
    if not (session.one_by_one and session.orders):
        raise Refusal("There is nothing waiting to be played.")
    session.playing = True


def remove(session: DraftSession, index: int) -> None:
    orders = session.orders
    if not 0 <= index < len(orders):
        raise Refusal(f"Your draft has no order {index + 1}.")
    session.notes.append(f"Removed: {session.ruleset.write(orders.pop(index))}")
    session.take(session.ruleset.check(session.view, orders))


def clear(session: DraftSession) -> None:
    session.take(Reading([]))


def undo(session: DraftSession) -> None:
    if not session.draft.earlier:
        raise Refusal("There is nothing to undo.")
    *earlier, last = session.draft.earlier
    session.draft = Draft(session.draft.orders, earlier, session.draft.serial + 1)
    session.take(session.ruleset.check(session.view, load_orders(session.ruleset, last)), undoable=False)


def suggest(session: DraftSession, seed: str) -> None:
    if not session.ruleset.levels:
        raise Refusal(f"{session.ruleset.title} has no computer player, so there is nobody to suggest orders.")
    note = "This is a suggestion: change what you like, or Undo."
    session.take(Reading(think(session.ruleset, session.view, LEVELS[-1], seed), notes=[note]))


def recheck(position: Position, drafts: Mapping[Seat, Draft], cause: str) -> dict[Seat, Draft]:
    """Those of the drafts that have become impossible, with the orders struck out."""
    mended = {}
    for seat, draft in drafts.items():
        ruleset, view = position.view(seat)
        reading = ruleset.check(view, load_orders(ruleset, draft.orders))
        if reading.refused:
            struck = [f"Struck after {cause}: {refused.line}. {refused.why}" for refused in reading.refused]
            mended[seat] = Draft(dump_orders(reading.orders), [], draft.serial + 1, struck)
    return mended


def menus_of(position: Position, seat: Seat, orders: bytes) -> Menus:
    """The menus for a draft. Those of the latest few are cached, since taps and keystrokes come in runs."""
    return _menus(position.frozen.open(), position.state, json.encode(position.trades), seat, orders)


@lru_cache(maxsize=8)
def _menus(ruleset: HostedRuleset, state: str, trades: bytes, seat: Seat, draft: bytes) -> Menus:
    view = ruleset.view(load_state(ruleset, state), seat, json.decode(trades, type=list[Trade]))
    orders = load_orders(ruleset, Raw(draft))
    return lru_cache(maxsize=64)(lambda path: ruleset.menu(view, orders, path))
