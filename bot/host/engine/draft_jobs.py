"""What a worker does to one seat's draft. One job makes the change and works out all that its player is shown."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from msgspec import Raw, Struct, json, structs

from bot.host.engine import handovers, menu_paths, queueing
from bot.host.engine.frozen import Frozen, dump_orders, load_orders
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import Order
from bot.host.engine.playing import think, without_ending
from bot.host.engine.recent import Recent
from bot.store.model import Draft, OpenQuestion
from rules.core.draft import Menu, Preview, Reading, Refused
from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderType
from rules.core.ruleset import LEVELS
from rules.core.sheet import Seat
from rules.core.stewards import Delegation
from rules.core.suggesting import Menus, Path
from rules.core.trade import Trade

UNDO_DEPTH = 20
MOST_QUESTIONS, MOST_MEANINGS = 10, 12
_STORY_LIMIT = 4000


class DraftSession:
    """One seat's draft and view while an edit is made, with what its player is to be told."""

    def __init__(self, position: Position, seat: Seat, draft: Draft, delegation: Delegation) -> None:
        self._position, self._seat, self.draft, self.delegation = position, seat, draft, delegation
        self._serial = draft.serial
        self.ruleset, self.view = position.view(seat)
        self.one_by_one = not position.ahead and self.ruleset.phase(position.load(seat)[1]).one_by_one
        """Orders are played as they are given."""
        self.ending = self.ruleset.last_orders(self.view) if position.ahead else []
        """What ends a go that is drafted ahead. The host plays that, so to give it is to say Ready."""
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self.playing = self.ready = False
        self.story = ""

    @property
    def orders(self) -> list[Order]:
        return load_orders(self.ruleset, self.draft.orders)

    @property
    def menus(self) -> Menus:
        return menus_of(self._position, self._seat, bytes(self.draft.orders))

    def take(self, reading: Reading[Order], *, undoable: bool = True) -> None:
        self.refused += reading.refused
        self.notes += reading.notes
        draft, orders = self.draft, dump_orders(without_ending(reading.orders, self.ending))
        if bytes(orders) != bytes(draft.orders):
            earlier = [*draft.earlier, draft.orders][-UNDO_DEPTH:] if undoable else draft.earlier
            self.amend(orders=orders, earlier=earlier, struck=[], stewards_before=None)

    def hand_over(self, delegation: Delegation) -> None:
        if delegation != self.delegation:
            self.amend(stewards_before=dict(self.delegation.choices))
            self.delegation = delegation

    def amend(self, **fields: object) -> None:
        if (amended := structs.replace(self.draft, **fields)) != self.draft:
            self.draft = structs.replace(amended, serial=self._serial + 1)

    def drop_questions(self) -> None:
        self.notes += [f"Left out, since you had not said what it meant: {each.line}" for each in self.draft.questions]
        self.amend(questions=[])

    @property
    def proclamation(self) -> OrderType | None:
        kinds = self.ruleset.language.types if hasattr(self.ruleset, "language") else ()
        return next((kind for kind in kinds if kind.speech and [slot.name for slot in kind.slots] == ["text"]), None)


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
    trail: tuple[str, ...] = ()
    """The labels of the choices on that way."""
    sketched: bytes | None = None
    """The orders with the one that is being chosen, if the menu has a sketch of that."""
    added: list[int] = []
    """The indexes of the lines that the edit brought."""
    introduction: list[str] = []
    story: str = ""
    """The prose of the text that was just read."""
    ready: bool = False
    """That text ended by saying that its sender is done."""
    delegation: Delegation | None = None
    """What the seat's stewards now have in their care, if the edit changed that."""


def apply(
    position: Position, seat: Seat, draft: Draft, delegation: Delegation, edit: Edit | None, menu: Path | None
) -> Edited:
    """Makes the edit, and opens the menu at the path `menu`. A draft that is to be played gets no preview."""
    session = DraftSession(position, seat, draft, delegation)
    before = Counter(map(session.ruleset.write, session.orders))
    lapsed = queueing.still_good(session.ruleset, session.view, draft).refused if position.ahead else []
    if edit is not None:
        edit(session)
    if edit is not None and position.ahead:
        session.amend(identities=queueing.identities(session.ruleset, session.view, session.orders, draft.identities))
    if session.playing:
        session.drop_questions()
    orders = session.orders
    lines = [session.ruleset.write(order) for order in orders]
    edited = Edited(
        session.draft, lines, refused=session.refused, notes=session.notes, story=session.story, ready=session.ready
    )
    if session.delegation != delegation:
        edited = structs.replace(edited, delegation=session.delegation)
    if session.playing:
        return structs.replace(edited, playing=True)
    added = []
    for index, line in enumerate(lines):
        before[line] -= 1
        if before[line] < 0:
            added.append(index)
    preview = session.ruleset.preview(session.view, orders)
    doubts = [f"No longer possible: {each.line}. {each.why}" for each in lapsed if each.line in lines]
    edited = structs.replace(edited, preview=structs.replace(preview, warnings=doubts + preview.warnings), added=added)
    return edited if menu is None else _with_menu(session, edited, menu)


def _with_menu(session: DraftSession, edited: Edited, packed: Path) -> Edited:
    ruleset, view, menus = session.ruleset, session.view, session.menus
    path = menu_paths.unpack(menus, packed)
    menu, ending = menus(path), [ruleset.write(order) for order in session.ending]
    sketch = menu.sketch
    return structs.replace(
        edited,
        menu=structs.replace(menu, choices=[choice for choice in menu.choices if choice.order not in ending]),
        path=path,
        trail=menu_paths.labels(menus, path),
        sketched=bytes(dump_orders(ruleset.read(view, session.orders, sketch).orders)) if sketch else None,
        introduction=[] if path else ruleset.introduction(view),
    )


def add(session: DraftSession, text: str, *, replace: bool = False) -> None:
    before = session.orders
    handed = handovers.read(session.ruleset, session.view, session.delegation, text)
    reading = session.ruleset.read(session.view, [] if replace else before, handed.rest)
    reading.refused, reading.notes = [*handed.refused, *reading.refused], [*handed.notes, *reading.notes]
    session.ready = reading.ready or without_ending(reading.orders, session.ending) != reading.orders
    if reading.story and session.proclamation:
        session.story = " ".join(session.ruleset.redact(reading.story).split())[:_STORY_LIMIT]
        session.amend(story=session.story)
    if replace and text.strip() and not reading.orders and before:
        reading = Reading(before, reading.refused, [*reading.notes, "Your draft stands as it was."])
    elif replace and before and reading.orders != before:
        session.notes.append("This replaces the draft that you had. Undo brings it back.")
    session.take(reading)
    session.hand_over(handed.delegation)
    _keep_questions(session, before, reading.refused)
    # Story, or the removal of an order, must not set off a batch that is waiting.
    gives = replace or len(reading.orders) > len(before) or any(order not in before for order in reading.orders)
    sure = not reading.refused and not (session.ready and session.draft.questions)
    session.playing = session.one_by_one and bool(reading.orders) and (gives or session.ready) and sure


def _keep_questions(session: DraftSession, before: list[Order], refused: Sequence[Refused]) -> None:
    """Keeps new questions with the draft, and closes those that were answered by typing one of their meanings."""
    ruleset, orders = session.ruleset, session.orders
    given = {ruleset.write(order) for order in orders if order not in before} if session.draft.questions else set()
    kept = {each.line: each for each in session.draft.questions if given.isdisjoint(each.meanings)}
    for each in refused:
        if each.meanings and len(kept) < MOST_QUESTIONS:
            line = ruleset.redact(each.line)
            kept[line] = OpenQuestion(line, each.meanings[: MOST_MEANINGS + 1], each.why)
    session.amend(questions=list(kept.values()))


def answer(session: DraftSession, mark: str, asked: Sequence[OpenQuestion] = ()) -> None:
    """Gives the first question's meaning that has that mark, or with none skips it. `asked` are not in the draft."""
    if not (questions := [*asked, *session.draft.questions]):
        raise Refusal("That question is no longer open.")
    first, *others = questions
    session.amend(questions=others)
    session.story = session.draft.story  # the answer replaces the receipt that offered it
    meant = next((text for text in first.meanings if menu_paths.mark(text) == mark), None)
    if meant is None:
        session.notes.append(f"Left out: {first.line}")
        return
    add(session, meant)
    session.playing &= not session.draft.questions


def proclaim(session: DraftSession) -> None:
    """Adds the kept story as a proclamation."""
    if session.proclamation is None or not session.draft.story:
        raise Refusal("There is no story waiting to be proclaimed.")
    _add_proclamation(session, session.proclamation, session.draft.story)
    if not session.refused:
        session.amend(story="")


def _add_proclamation(session: DraftSession, kind: OrderType, words: str) -> None:
    """The words are not read, so nothing in them can become another order."""
    before, order = session.orders, kind.build(session.ruleset.empty_plan(session.view), {"text": words})
    session.take(session.ruleset.check(session.view, [*before, order]))
    session.playing = session.one_by_one and not (before or session.refused or session.draft.questions)


def choose(session: DraftSession, packed: Path) -> None:
    add(session, menu_paths.choice_at(session.menus, menu_paths.unpack(session.menus, packed)).order or "")


def complete(session: DraftSession, packed: Path, words: str) -> None:
    menu = session.menus(menu_paths.unpack(session.menus, packed))
    if menu.typed is None:
        raise Refusal(menu.prompt)
    words = " ".join(words.split())
    if session.proclamation and menu.typed == "say {}":
        _add_proclamation(session, session.proclamation, words)
    else:
        add(session, menu.typed.replace("{}", words))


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
    session.drop_questions()


def hand_over(session: DraftSession, key: str, handed: bool) -> None:
    """Gives the stewards a department or a part, or takes it back. An empty key is all routine, or all they have."""
    session.hand_over(handovers.tapped(session.ruleset, session.view, session.delegation, key, handed))


def undo(session: DraftSession) -> None:
    if (choices := session.draft.stewards_before) is not None:
        session.delegation = Delegation(choices)
        session.amend(stewards_before=None)
        session.notes.append("Your last change to the stewards is undone.")
        return
    if not session.draft.earlier:
        raise Refusal("There is nothing to undo.")
    *earlier, last = session.draft.earlier
    session.amend(earlier=earlier, struck=[])
    session.take(session.ruleset.check(session.view, load_orders(session.ruleset, last)), undoable=False)


def suggest(session: DraftSession, seed: str) -> None:
    if not session.ruleset.levels:
        raise Refusal(f"{session.ruleset.title} has no computer player, so there is nobody to suggest orders.")
    note = "This is a suggestion: change what you like, or Undo."
    if session.ending:
        note += " It may be only the start of a go, since the computer decides the rest as it sees results."
    session.take(Reading(think(session.ruleset, session.view, LEVELS[-1], seed), notes=[note]))


def recheck(position: Position, drafts: Mapping[Seat, Draft], cause: str) -> dict[Seat, Draft]:
    """Those of the drafts that have become impossible, with the orders struck out."""
    mended = {}
    for seat, draft in drafts.items():
        ruleset, view = structs.replace(position, ahead=True).view(seat)
        reading = ruleset.check(view, load_orders(ruleset, draft.orders))
        if reading.refused:
            struck = [f"Struck after {cause}: {refused.line}. {refused.why}" for refused in reading.refused]
            mended[seat] = structs.replace(
                draft, orders=dump_orders(reading.orders), earlier=[], serial=draft.serial + 1, struck=struck
            )
    return mended


def menus_of(position: Position, seat: Seat, orders: bytes) -> Menus:
    return _menus(position.frozen, position.state, json.encode(position.trades), position.ahead, seat, orders)


@Recent
def _menus(frozen: Frozen, state: str, trades: bytes, ahead: bool, seat: Seat, draft: bytes) -> Menus:
    ruleset, view = Position(frozen, state, json.decode(trades, type=list[Trade]), ahead).view(seat)
    orders = load_orders(ruleset, Raw(draft))
    return lru_cache(maxsize=64)(lambda path: ruleset.menu(view, orders, path))
