"""One edit's words, and the things they name."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.warlocks.rulebook import Improvement, ResearchTopic, Rules, Trait
from rules.warlocks.state import State

NOTHING = frozenset({"none", "no", "nothing", "nobody", "no one", "off", "empty", "independent", "independents", "0"})
STOCK_LIMIT = 100_000

_FILLER = re.compile(r"^(?:(?:of|for|in|at|to|is)\s+)+", re.IGNORECASE)
_LONGEST_NAME = 16
"""In words."""


class Words:
    """What is left to read of an edit, and the copy of the state that it changes."""

    def __init__(self, rules: Rules, state: State, line: str) -> None:
        self.rules, self.state = rules, state
        plain = re.sub("[−–—]", "-", re.sub(r"[:=→]|->", " ", unicodedata.normalize("NFKC", line)))
        typed = plain.strip().rstrip(".!").split()
        if typed and typed[0].casefold() in ("set", "edit", "change"):
            del typed[0]
        self.keyword = typed[0] if typed else ""
        self.rest = " ".join(typed[1:])

    def warlock(self) -> Seat:
        return self._subject(warlock_names(self.state))

    def place(self) -> str:
        return self._subject(place_names(self.rules))

    @property
    def nothing(self) -> bool:
        return fold(self.rest) in NOTHING

    def items(self) -> list[str]:
        if items := [item.strip() for item in re.split(r",|&|\band\b", self.rest, flags=re.IGNORECASE) if item.strip()]:
            return items
        raise Refusal("The new value is missing.")

    def _subject(self, names: Names[str]) -> str:
        """Takes a name from the front: the run of words that fits one best, leaving a word or more for the value."""
        for text in (self.rest, _FILLER.sub("", self.rest)):
            typed = text.split()
            runs = [(names.match(" ".join(typed[:n])), n) for n in range(1, min(len(typed), _LONGEST_NAME + 1))]
            if fitting := [(match.fit, -n) for match, n in runs if match]:
                length = -min(fitting)[1]
                # A sign is no part of a name, though the matcher would overlook one.
                while length > 1 and typed[length - 1] in "+-":
                    length -= 1
                self.rest = _FILLER.sub("", " ".join(typed[length:]))
                return names.find(" ".join(typed[:length]))
        if len(typed) < 2 or names.match(text):
            raise Refusal("A name and a new value are both needed.")
        return names.find(" ".join(typed[: min(2, len(typed) - 1)]))


class Kind(Struct, frozen=True):
    apply: Callable[[Words], None]
    form: str
    aliases: tuple[str, ...] = ()


def number(text: str, old: int, limit: int = STOCK_LIMIT) -> int:
    """A new figure or, with a sign, a change to the old one."""
    typed = re.fullmatch(r"([+-]?) ?(\d{1,12})", text)
    if not typed:
        raise Refusal(f"{quoted(text)} is not a whole number.")
    new = old + int(typed[1] + typed[2]) if typed[1] else int(typed[2])
    if not 0 <= new <= limit:
        raise Refusal(f"That would make {new:,}, and it must be from 0 to {limit:,}.")
    return new


def warlock_names(state: State) -> Names[Seat]:
    return Names({seat: (seat, *seat.split()[:1]) for seat in state.warlocks}, "living Warlock", parts=True)


def place_names(rules: Rules) -> Names[str]:
    return Names({code: (place.name, code) for code, place in rules.map.provinces.items()}, "province")


def table_names(table: Mapping[str, Improvement | ResearchTopic | Trait], noun: str) -> Names[str]:
    return Names({key: (entry.name, key) for key, entry in table.items()}, noun)
