"""What a worker does to one seat's draft. One job makes the change and works out all that its player is shown."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Raw, Struct, json

from bot.host.engine import menu_paths
from bot.host.engine.frozen import dump_orders, load_orders, load_state
from bot.host.engine.jobs import Position
from bot.host.engine.playing import think
from bot.store.model import Draft
from rules.core.draft import Menu, Preview, Reading, Refused
from rules.core.errors import Refusal
from rules.core.ruleset import LEVELS, AnyRuleset
from rules.core.sheet import Seat
from rules.core.suggesting import Menus, Path
from rules.core.trade import Trade

UNDO_DEPTH = 20


class Pad:
    """One seat's draft, open for a change."""

    def __init__(self, position: Position, seat: Seat, draft: Draft) -> None:
        self._position, self._seat, self.draft = position, seat, draft
        self.ruleset, self.view = position.view(seat)
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self.playing = False

    @property
    def orders(self) -> list[Any]:
        return load_orders(self.ruleset, self.draft.orders)

    @property
    def menus(self) -> Menus:
        return menus_of(self._position, self._seat, bytes(self.draft.orders))

    def take(self, reading: Reading[Any], *, undoable: bool = True) -> None:
        self.refused += reading.refused
        self.notes += reading.notes
        draft, orders = self.draft, dump_orders(reading.orders)
        if bytes(orders) != bytes(draft.orders):
            earlier = [*draft.earlier, draft.orders][-UNDO_DEPTH:] if undoable else draft.earlier
            self.draft = Draft(orders, earlier, draft.serial + 1)


Edit = Callable[[Pad], None]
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
    """`menu` is the path, packed or not, of a menu to bring back. A draft that is to be played gets no preview."""
    pad = Pad(position, seat, draft)
    if edit is not None:
        edit(pad)
    orders = pad.orders
    lines = [pad.ruleset.write(order) for order in orders]
    if pad.playing:
        return Edited(pad.draft, lines, refused=pad.refused, notes=pad.notes, playing=True)
    preview = pad.ruleset.preview(pad.view, orders)
    if menu is None:
        return Edited(pad.draft, lines, preview, pad.refused, pad.notes)
    path = menu_paths.unpack(pad.menus, menu)
    return Edited(pad.draft, lines, preview, pad.refused, pad.notes, menu=pad.menus(path), path=path)


def add(pad: Pad, text: str, *, replace: bool = False) -> None:
    before = pad.orders
    reading = pad.ruleset.read(pad.view, [] if replace else before, text)
    if replace and text.strip() and not reading.orders and before:
        reading = Reading(before, reading.refused, [*reading.notes, "Your draft stands as it was."])
    elif replace and before and reading.orders != before:
        pad.notes.append("This replaces the draft that you had. Undo brings it back.")
    pad.take(reading)
    pad.playing = pad.ruleset.stepwise and bool(text.strip() and reading.orders) and not reading.refused


def choose(pad: Pad, packed: Path) -> None:
    add(pad, menu_paths.choice_at(pad.menus, menu_paths.unpack(pad.menus, packed)).order or "")


def complete(pad: Pad, packed: Path, words: str) -> None:
    menu = pad.menus(menu_paths.unpack(pad.menus, packed))
    if menu.typed is None:
        raise Refusal(menu.prompt)
    add(pad, menu.typed.replace("{}", " ".join(words.split())))


def play(pad: Pad) -> None:
    if not (pad.ruleset.stepwise and pad.orders):
        raise Refusal("There is nothing waiting to be played.")
    pad.playing = True


def remove(pad: Pad, index: int) -> None:
    orders = pad.orders
    if not 0 <= index < len(orders):
        raise Refusal(f"Your draft has no order {index + 1}.")
    pad.notes.append(f"Removed: {pad.ruleset.write(orders.pop(index))}")
    pad.take(pad.ruleset.check(pad.view, orders))


def clear(pad: Pad) -> None:
    pad.take(Reading([]))


def undo(pad: Pad) -> None:
    if not pad.draft.earlier:
        raise Refusal("There is nothing to undo.")
    *earlier, last = pad.draft.earlier
    pad.draft = Draft(pad.draft.orders, earlier, pad.draft.serial + 1)
    pad.take(pad.ruleset.check(pad.view, load_orders(pad.ruleset, last)), undoable=False)


def suggest(pad: Pad, seed: str) -> None:
    note = "This is a suggestion: change what you like, or Undo."
    pad.take(Reading(think(pad.ruleset, pad.view, LEVELS[-1], seed), notes=[note]))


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
    """A worker keeps the menus of the latest few drafts, since taps and keystrokes come in runs."""
    return _menus(position.frozen.open(), position.state, json.encode(position.trades), seat, orders)


@lru_cache(maxsize=8)
def _menus(ruleset: AnyRuleset, state: str, trades: bytes, seat: Seat, draft: bytes) -> Menus:
    view = ruleset.view(load_state(ruleset, state), seat, json.decode(trades, type=list[Trade]))
    orders = load_orders(ruleset, Raw(draft))
    return lru_cache(maxsize=64)(lambda path: ruleset.menu(view, orders, path))
