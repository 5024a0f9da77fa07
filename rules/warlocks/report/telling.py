"""What every part of a report works from, and the turns of phrase that they share."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from rules.core.prose import clipped, listed
from rules.core.sheet import Seat
from rules.warlocks.events import Bonus, Devastated, Event
from rules.warlocks.fog import Known
from rules.warlocks.orders import Force
from rules.warlocks.phrases import article, capital, describe_force, signed
from rules.warlocks.rulebook import UNKNOWN, Rules
from rules.warlocks.state import State

EventT = TypeVar("EventT", bound=Event)

HEADLINE_LIMIT = 160
_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve")


class Telling:
    """The events of one turn, and the position after them."""

    def __init__(self, rules: Rules, state: State, events: Sequence[Event]) -> None:
        self.rules = rules
        self.state = state
        self.events = events
        self.place = rules.place
        self.foggy = isinstance(state, Known)
        """Whether the reader knows only part of the position and the events."""
        self._by_type: dict[type, list[Any]] = {}
        for event in events:
            self._by_type.setdefault(type(event), []).append(event)
        self._used: dict[str, list[int]] = {}
        self._cast = "/".join(sorted([*state.warlocks, *state.fallen]))

    def all(self, kind: type[EventT]) -> list[EventT]:
        return self._by_type.get(kind, [])

    def vary(self, story: str, *wordings: str) -> str:
        """One of the wordings, of which an empty one does not suit the facts.

        They take turns, so that a story reads differently in the next line and in the next season.
        """
        count, used = len(wordings), self._used.setdefault(story, [])
        stride = 3 if count > 6 and count % 3 else 1
        start = zlib.crc32(f"{story}/{self._cast}".encode()) + stride * self.state.turn
        suited = [index % count for index in range(start, start + count) if wordings[index % count]]
        index = min(suited, key=lambda index: (max(len(wordings[index]), HEADLINE_LIMIT), used.count(index)))
        used.append(index)
        return clipped(wordings[index], HEADLINE_LIMIT)

    def few(self, pieces: Force) -> str:
        """A force as a headline has it: "an Army and 2 Golems"."""
        rules = self.rules
        kinds = [
            article(rules.pieces[kind].name) if count == 1 else rules.counted(kind, count) for kind, count in pieces
        ]
        return listed(kinds, "and")

    def force(self, pieces: Force, heroes: Sequence[str] = ()) -> str:
        company = listed(heroes, "and")
        if not pieces and heroes:
            return company
        return describe_force(self.rules, pieces) + (f" with {company}" if heroes else "")

    def piece(self, seat: Seat | None, kind: str, monster: str = "") -> str:
        """A piece with its owner, such as "Karsk's Golem", "the Independents' Army" or "the Unknown"."""
        if kind == UNKNOWN:
            return monster or "the Unknown"
        name = self.rules.pieces[kind].name
        return f"the Independents' {name}" if seat is None else f"{seat}'s {name}"

    def destroyer(self, at: str) -> str:
        """Whatever laid the province waste."""
        return next((waste.monster for waste in self.all(Devastated) if waste.at == at), "") or "an Unknown"

    def places(self, codes: Sequence[str], most: int | None = None) -> str:
        """The provinces by name, or as a number if there are more than `most`."""
        return f"{len(codes)} provinces" if most and len(codes) > most else listed(map(self.place, codes), "and")

    def improvement(self, key: str) -> str:
        return self.rules.improvements[key].name

    def traits(self, keys: Iterable[str]) -> str:
        return ", ".join(self.rules.traits[key].name for key in keys)


def spelt(number: int) -> str:
    """A count in words, for the start of a sentence."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def the_unknown(monster: str) -> str:
    """An event's Unknown, for the start of a sentence."""
    return capital(monster or "the Unknown")


def who(seat: Seat | None) -> str:
    return "the Independents" if seat is None else seat


def size(pieces: Force) -> int:
    return sum(count for _, count in pieces)


def parts(bonuses: Iterable[Bonus]) -> str:
    return ", ".join(f"{bonus.name} {signed(bonus.amount)}" for bonus in bonuses)


def d100(roll: int | None, chance: int) -> str:
    return f"{chance}%, so no roll" if roll is None else f"d100: {roll}, needing {chance} or less"
