"""Reads again, clause by clause, the lines of a message that could not be taken word for word.

Each order that is found in them is put in plainer words, and those are tried on the game's own reader. So no game needs
to know of this, and nothing is taken that the player could not have typed.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.core.draft import Reading, Refused
from rules.core.orders.reader import Reader
from rules.core.orders.revision import added
from rules.core.orders.validator import Unresolved, question
from rules.core.prose import quoted
from rules.core.typed.grammar.attempts import Attempt, Prose, Setting
from rules.core.typed.grammar.rewording import Wording
from rules.core.typed.grammar.words import Tagger, things
from rules.core.typed.lines import Line
from rules.core.typed.message import Message

LONGEST = 4000
"""In characters: as much as Discord lets anyone type. A longer text is read once."""
_MOST_WORK = 1200
"""Over all the tries for one message. Each costs its lines, its draft's orders, and more for a long wording."""
_MOST_WORDINGS = 16


class Read(NamedTuple):
    reading: Reading[Any]
    message: Message[Unresolved]
    reader: Reader[Any]

    def refusals(self, number: int) -> list[Refused]:
        return [each for each in self.reading.refused if each.number == number]

    def falls_short(self, number: int) -> bool:
        """Whether some words of that line were passed over, or were not understood."""
        return self.message.passed.on(number) or any(not each.understood for each in self.refusals(number))

    def is_unclear(self, number: int) -> bool:
        """Whether it falls short, or could mean several things."""
        return self.falls_short(number) or any(each.meanings for each in self.refusals(number))


ReadLines = Callable[[Sequence[str], Collection[int]], Read]
"""Reads lines onto the draft. Those with these numbers hold nothing but orders."""


@dataclass
class _Outcome:
    """What one line came to."""

    number: int
    reached: Read
    """The message, as far as the wordings that were taken."""
    wordings: list[str] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    story: str = ""

    def take(self, attempt: Attempt, wording: Wording, tried: Read) -> bool:
        """Whether this wording settles the attempt. The more harm it would do, the surer it must be."""
        language, meant = tried.reader.plan.language, _meant(self.reached, tried)
        new = added(self.reached.reading.orders, tried.reading.orders)
        harmful = any(language.type_of(order).harms(order) for order in new)
        if harmful and wording.guessed:
            return False
        if new and (wording.doubtful or (harmful and not (attempt.sure and wording.plain))):
            self.refused.append(Refused(attempt.text, question([meant]), self.number, (meant,)))
            return True
        self.reached = tried
        self.wordings.append(wording.text)
        if new and wording.text.lower() != attempt.text.lower():
            self.notes.append(f'Read {quoted(attempt.text)} as "{meant}".')
        return True

    def adopt(self, trial: "_Outcome") -> None:
        self.reached, self.wordings = trial.reached, trial.wordings
        self.refused += trial.refused
        self.notes += trial.notes
        self.passed += trial.passed


class _Spent(Exception):
    """The message has had all the work that one may."""


class SecondReading:
    def __init__(self, read: ReadLines, draft: Sequence[Any], raws: Sequence[str], first: Read) -> None:
        self._draft = list(draft)
        self._reworded: list[int] = []
        self._read, self._raws, self._first = read, list(raws), first
        self._typed = list(raws)
        self._tagger, self._work = Tagger(first.reader), 0

    def result(self) -> Read:
        first, outcomes = self._first, list[_Outcome]()
        try:
            for line in first.message.open_lines:
                if first.is_unclear(line.number) and (outcome := self._line(line)):
                    self._raws[line.number - 1] = ". ".join(outcome.wordings)
                    self._reworded.append(line.number)
                    outcomes.append(outcome)
        except _Spent:
            pass
        if not outcomes:
            return first
        last = self._read(self._raws, self._reworded)
        passed = [text for each in outcomes for text in each.passed]
        notes = [note for each in outcomes for note in each.notes]
        if passed:
            likeliest = max(passed, key=lambda text: things(self._tagger.words(text)))
            notes.append(f"Passed over {quoted(likeliest)}{' and more' * (len(passed) > 1)}, as story.")
        refused = [*last.reading.refused, *(refusal for each in outcomes for refusal in each.refused)]
        story = first.reading.story and "\n".join(
            filter(None, [last.reading.story, *(each.story for each in outcomes)])
        )
        reading = replace(last.reading, refused=refused, notes=[*notes, *last.reading.notes], story=story)
        return last._replace(reading=reading)

    def _line(self, line: Line) -> _Outcome | None:
        """What the line comes to, if that is more than it came to word for word."""
        first, number = self._first, line.number
        above = next((each for each in reversed(self._typed[: number - 1]) if each.strip()), "")
        apart, ordered = first.message.keeps_orders_apart_from(number), first.reading.orders != self._draft
        setting = Setting(first.reader.turn, above, first.message.tallied, apart, bool(self._draft), ordered)
        prose = Prose(self._tagger, line.text, setting)
        attempts, refused = list(prose.attempts()), bool(first.refusals(number))
        hopeful = any(each.wordings or each.offers for each in attempts) and not prose.is_story
        if not hopeful and not (refused and first.reading.orders and not any(each.may_order for each in attempts)):
            return None
        start, as_typed = self._try(number, []), self._try(number, [self._typed[number - 1]], reworded=False)
        if not as_typed.is_unclear(number):
            return None  # it only waited for a line above
        outcome = _Outcome(number, start, story=prose.story)
        for attempt in attempts:
            self._attempt(attempt, outcome, refusing=refused)
        gained = _changes(start, outcome.reached) - _changes(start, as_typed)
        clearer = len(outcome.refused) < len(as_typed.refusals(number)) or (bool(outcome.refused) and not refused)
        clearer |= any(each.meanings for each in outcome.refused) > any(
            each.meanings for each in as_typed.refusals(number)
        )
        return outcome if gained > 0 or (not gained and clearer and as_typed.falls_short(number)) else None

    def _attempt(self, attempt: Attempt, outcome: _Outcome, *, refusing: bool) -> None:
        """Takes the first of its wordings that the game takes, or else its parts, or else notes why not."""
        refusals: list[Refused] = []
        if self._takes(attempt, attempt.wordings, outcome, refusals):
            return
        understood = bool(refusals) and refusals[0].understood
        for split in (each for each in attempt.splits if each.separable or not understood):
            trial = _Outcome(outcome.number, outcome.reached, list(outcome.wordings))
            for part in split.attempts:
                self._attempt(part, trial, refusing=refusing or attempt.bids or not split.separable)
            if split.separable or not (trial.refused or trial.passed):
                outcome.adopt(trial)
                return
        questioned = understood or any(each.meanings for each in refusals)
        if not questioned and self._takes(attempt, attempt.offers, outcome, refusals):
            return
        if attempt.may_order and (refusing or attempt.bids):
            refusals = refusals or self._try(outcome.number, [attempt.text]).refusals(outcome.number)
            refusals = refusals or self._first.refusals(outcome.number)
        if attempt.may_order and (refusing or attempt.bids) and refusals:
            outcome.refused.append(replace(min(refusals, key=lambda each: not each.meanings), line=attempt.text))
        else:
            outcome.passed.append(attempt.text)

    def _takes(self, attempt: Attempt, wordings: Sequence[Wording], outcome: _Outcome, refusals: list[Refused]) -> bool:
        choices: Collection[str] = ()
        for wording in wordings[:_MOST_WORDINGS]:
            tried = self._try(outcome.number, [*outcome.wordings, wording.text])
            refused = tried.refusals(outcome.number)
            refusals += [] if wording.guessed else refused[:1]
            if tried.falls_short(outcome.number):
                continue
            if choices and not (wording.refers and _meant(outcome.reached, tried) in choices):
                continue
            if refused and wording.plain and not _changes(outcome.reached, tried):
                refusals[:] = refused  # it was understood, and other words may only settle which meaning it has
                if not (choices := refused[0].meanings):
                    return False
            if not refused and _changes(outcome.reached, tried) and outcome.take(attempt, wording, tried):
                return True
        return False

    def _try(self, number: int, wordings: Sequence[str], *, reworded: bool = True) -> Read:
        searched = sum(len(each.split()) ** 2 for each in wordings) // 8
        self._work += number + searched + len(self._first.reading.orders)
        if self._work > _MOST_WORK:
            raise _Spent
        return self._read([*self._raws[: number - 1], ". ".join(wordings)], [*self._reworded, *[number] * reworded])


def _meant(before: Read, after: Read) -> str:
    """The orders that were added, in canonical text."""
    language, rules = after.reader.plan.language, after.reader.plan.rules
    separator: str = language.separator
    return separator.join(language.write(rules, order) for order in added(before.reading.orders, after.reading.orders))


def _changes(before: Read, after: Read) -> int:
    """How many orders were added or removed, with a Ready."""
    old, new = before.reading, after.reading
    return len(added(old.orders, new.orders)) + len(added(new.orders, old.orders)) + (new.ready > old.ready)
