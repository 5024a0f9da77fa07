"""Reads a whole message onto a draft: its orders, and its changes to the draft, in the order in which they come."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.orders import second_reading
from rules.core.orders.plan import AnyPlan
from rules.core.orders.reader import Reader
from rules.core.orders.revision import MOST_CHANGES, NotInDraft, Revision, added
from rules.core.orders.second_reading import Read, SecondReading
from rules.core.orders.validator import Unresolved, Validator
from rules.core.prose import quoted
from rules.core.typed.changes import Change
from rules.core.typed.doubt import Doubt
from rules.core.typed.lines import raw_lines
from rules.core.typed.message import Message
from rules.core.typed.quotations import LONGEST_PARAGRAPH, set_aside

ReaderOf = Callable[[Any, str], Reader[Any]]


def read_message(reader_of: ReaderOf, plan: AnyPlan, draft: Sequence[Any], text: str) -> Reading[Any]:
    """Given an empty plan. Raises Refusal for text past a limit."""
    raws = raw_lines(text, LONGEST_PARAGRAPH)
    last = _read(reader_of, plan, draft, raws)
    if len(text) <= second_reading.LONGEST and (last.reading.refused or last.message.passed):

        def again(lines: Sequence[str], bidden: Collection[int]) -> Read:
            return _read(reader_of, plan.afresh(), draft, lines, bidden)

        last = SecondReading(again, draft, raws, last).result()
    refused = sorted(last.reading.refused, key=lambda refusal: refusal.number)
    return last.reader.finish(replace(last.reading, refused=refused, notes=list(dict.fromkeys(last.reading.notes))))


def _read(
    reader_of: ReaderOf, plan: AnyPlan, draft: Sequence[Any], raws: Sequence[str], bidden: Collection[int] = ()
) -> Read:
    kept, asides = set_aside(raws)
    reader = reader_of(plan, "\n".join(kept))
    message = Message(reader, raws, asides, bidden=bidden)
    if len(message.changes) > MOST_CHANGES:
        raise Refusal(f"A message can change a draft {MOST_CHANGES} times at most. Nothing was read.")
    reading = (
        _Replay(reader_of, reader, draft).of(message) if message.changes else reader.validate(draft, message.orders)
    )
    story = message.story if any(kind.speech for kind in plan.language.types) else ""
    refused, notes = [*message.refused, *reading.refused], [*reading.notes, *message.notes]
    return Read(Reading(reading.orders, refused, notes, story, message.ready), message, reader)


class _Replay:
    """Takes a message's orders up to each change, then makes the change."""

    def __init__(self, reader_of: ReaderOf, reader: Reader[Any], draft: Sequence[Any]) -> None:
        self._reader_of, self._reader, self._shown = reader_of, reader, draft
        self._empty: AnyPlan = reader.plan
        self._reading: Reading[Any] = Reading(list(draft), [], [])
        self._recent: list[Any] = []
        self._removed = False
        """The last change only removed something, so an `instead` that follows has its place."""

    def of(self, message: Message[Unresolved]) -> Reading[Any]:
        start = 0
        for end, change in message.changes:
            if run := message.orders[start:end]:
                last = [each for each in run if each.number == run[-1].number]
                self._add(run[: -len(last)])
                before = self._reading.orders
                self._add(last)
                self._recent = added(before, self._reading.orders)
                self._removed &= not self._recent
            self._change(change)
            start = end
        self._add(message.orders[start:])
        return self._reading

    def _add(self, typed: Sequence[Unresolved]) -> None:
        if typed:
            self._reader.plan = self._empty.afresh()
            self._take(self._reader.validate(self._reading.orders, typed))

    def _change(self, change: Change) -> None:
        before = self._reading.orders
        if self._removed and change.new and not (change.old or change.numbers):
            change = replace(change, added=True)
        self._removed = not change.new
        try:
            revision = Revision(self._empty, self._reader.words, before, self._recent, change)
            self._take(revision.apply(self._shown, self._read))
        except Refusal as refusal:
            self._take(self._as_order(change, refusal))
        self._recent = added(before, self._reading.orders)
        if not change.new and self._reading.orders != before:
            self._take(Validator(self._empty.afresh()).validate(self._reading.orders))

    def _as_order(self, change: Change, refusal: Refusal) -> Reading[Any]:
        """`remove the lab`, with none in the draft, may be an order of the game. That is asked."""
        meanings: tuple[str, ...] = ()
        if isinstance(refusal, NotInDraft) and change.among_story:
            return Reading(self._reading.orders, notes=[f"Passed over {quoted(change.text)}, as story."])
        if isinstance(refusal, NotInDraft) and change.new and change.text.lower().startswith("replace"):
            refusal = Refusal(" ".join([str(refusal), *(each.why for each in self._read([], change.text).refused[:1])]))
        elif isinstance(refusal, NotInDraft) and not change.new:
            asked = self._read(self._reading.orders, change.text, Doubt.MUCH).refused
            meanings = next((each.meanings for each in asked if each.meanings), ())
            meanings = tuple(self._empty.calling_off(change.old)) or meanings
        why = f'{refusal} Did you mean "{meanings[0]}"?' if len(meanings) == 1 else str(refusal)
        return Reading(self._reading.orders, [Refused(change.text, why, change.line, meanings)])

    def _read(self, draft: Sequence[Any], text: str, doubt: Doubt = Doubt.NONE) -> Reading[Any]:
        reader = self._reader_of(self._empty.afresh(), text)
        message = Message(reader, changing=False)
        reading = reader.validate(draft, [reader.doubted(order, doubt) for order in message.orders])
        return replace(reading, refused=[*message.refused, *reading.refused])

    def _take(self, reading: Reading[Any]) -> None:
        old = self._reading
        self._reading = Reading(reading.orders, old.refused + reading.refused, old.notes + reading.notes)
