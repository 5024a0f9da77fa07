"""What every part of a report works from, and the turns of phrase that they share."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from rules.core.names import listed
from rules.core.sheet import Seat
from rules.warlocks.events import Bonus, Event
from rules.warlocks.orders import Force
from rules.warlocks.phrases import describe_force, signed
from rules.warlocks.rulebook import UNKNOWN, Rules
from rules.warlocks.state import State

EventT = TypeVar("EventT", bound=Event)

HEADLINE_LIMIT = 160


class Telling:
    """The events of one turn, and the position after them."""

    def __init__(self, rules: Rules, state: State, events: Sequence[Event]) -> None:
        self.rules = rules
        self.state = state
        self.events = events
        self.place = rules.place
        self._by_type: dict[type, list[Any]] = {}
        for event in events:
            self._by_type.setdefault(type(event), []).append(event)
        self._told: Counter[str] = Counter()
        self._cast = "/".join(sorted([*state.warlocks, *state.fallen]))

    def all(self, kind: type[EventT]) -> list[EventT]:
        return self._by_type.get(kind, [])

    def vary(self, story: str, *wordings: str) -> str:
        """One of the wordings that fit a headline. They take turns, so that a story that recurs reads anew."""
        fitting = [wording for wording in wordings if len(wording) <= HEADLINE_LIMIT] or [min(wordings, key=len)]
        self._told[story] += 1
        # The year is added so that four wordings do not fall in step with the four seasons.
        step = self.state.turn + self.state.turn // 4 + self._told[story]
        chosen = fitting[(zlib.crc32(f"{story}/{self._cast}".encode(errors="replace")) + step) % len(fitting)]
        return chosen if len(chosen) <= HEADLINE_LIMIT else f"{chosen[: HEADLINE_LIMIT - 1].rstrip()}…"

    def force(self, pieces: Force, heroes: Sequence[str] = ()) -> str:
        company = listed(heroes, "and")
        if not pieces and heroes:
            return company
        return describe_force(self.rules, pieces) + (f" with {company}" if heroes else "")

    def piece(self, seat: Seat | None, kind: str) -> str:
        """Such as "Karsk's Golem", "an independent Army" or "the Unknown"."""
        if kind == UNKNOWN:
            return "the Unknown"
        name = self.rules.pieces[kind].name
        return f"an independent {name}" if seat is None else f"{seat}'s {name}"

    def places(self, codes: Iterable[str], most: int | None = None) -> str:
        return some([self.place(code) for code in codes], most)

    def improvement(self, key: str) -> str:
        return self.rules.improvements[key].name

    def traits(self, keys: Iterable[str]) -> str:
        return ", ".join(self.rules.traits[key].name for key in keys)


def some(names: Sequence[str], most: int | None = None) -> str:
    """A list in prose, of at most so many items, the last of which may be "3 more"."""
    if most is not None and len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return listed(names, "and")


def who(seat: Seat | None) -> str:
    return "the Independents" if seat is None else seat


def size(pieces: Force) -> int:
    return sum(count for _, count in pieces)


def parts(bonuses: Iterable[Bonus]) -> str:
    return ", ".join(f"{bonus.name} {signed(bonus.amount)}" for bonus in bonuses)


def d100(roll: int | None, chance: int) -> str:
    return f"{chance}%, so no roll" if roll is None else f"d100: {roll}, needing {chance} or less"
