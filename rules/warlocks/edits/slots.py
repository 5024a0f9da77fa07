"""The things that edits name: Warlocks, provinces, topics and lists."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.orders.declaration import OrderType
from rules.core.orders.edits import Editing, edit_type, several
from rules.core.orders.parser import LONGEST_ORDER
from rules.core.orders.slots import Amount, Phrase, Slot, SlotType
from rules.core.sheet import Seat
from rules.warlocks.inventions import QUOTES
from rules.warlocks.rulebook import Improvement, ResearchTopic, Rules, Trait
from rules.warlocks.state import State

Position = Editing[Rules, State]
"""The rules, and the copy of the state that an edit changes."""

STOCK_LIMIT = 100_000

_NOTHING = frozenset({"none", "no", "nothing", "nobody", "no one", "off", "empty", "independent", "independents", "0"})
_LONGEST_NAME = 32
"""In tokens."""


def setting(effect: Callable[..., None], verb: str, subject: Slot, value: SlotType, **more: Any) -> OrderType:
    """Declares an edit that is a verb, what it applies to, and the new `value`."""
    name = f"{{{subject.name}}}"
    worded = f"{verb} [in|to] {name} [to|in] {{value}}"
    return edit_type(effect, f"{verb} {name} {{value}}", subject, Slot("value", value), other_forms=[worded], **more)


def rest(noun: str, read: Callable[[Position, str], Any]) -> SlotType:
    """The type of a slot that ends an edit, and may be a list of any length."""
    return SlotType(noun, lambda position, phrase: read(position, phrase.text), longest=LONGEST_ORDER)


def is_nothing(text: str) -> bool:
    return fold(text) in _NOTHING


def items(text: str) -> list[str]:
    """The parts of a list. Raises Refusal if there are none."""
    if found := [item.strip() for item in re.split(r",|&|\band\b", text, flags=re.IGNORECASE) if item.strip()]:
        return found
    raise Refusal("The new value is missing.")


def named_part(text: str) -> tuple[str, str, str] | None:
    """The words before, in and after quotation marks, or None if there are no such marks."""
    parts = re.split(f"[{QUOTES}]", text)
    if len(parts) == 1:
        return None
    if len(parts) != 3:
        raise Refusal("Put one name in a pair of quotation marks.")
    return parts[0].strip(" :,"), parts[1].strip(), parts[2].strip(" :,=").removeprefix("- ")


def changed(old: int, amount: Amount, limit: int = STOCK_LIMIT, *, secret: bool = False) -> int:
    """What the amount makes of the old figure. Raises Refusal if that is out of range, but a secret stops at 0."""
    if secret and amount.applied_to(old) < 0:
        return 0
    if not 0 <= (new := amount.applied_to(old)) <= limit:
        raise Refusal(f"That would make {new:,}, and it must be from 0 to {limit:,}.")
    return new


def warlock_names(state: State) -> Names[Seat]:
    return Names({seat: (seat, *seat.split()[:1]) for seat in state.warlocks}, "living Warlock", parts=True)


def place_names(rules: Rules) -> Names[str]:
    return Names({code: (place.name, code) for code, place in rules.map.provinces.items()}, "province")


def entry_names(entries: Mapping[str, Improvement | ResearchTopic | Trait], noun: str) -> Names[str]:
    return Names({key: (entry.name, key) for key, entry in entries.items()}, noun)


def _warlock(position: Position, phrase: Phrase) -> Seat:
    return phrase.find(warlock_names(position.state))


def _province(position: Position, phrase: Phrase) -> str:
    return phrase.find(place_names(position.rules))


WARLOCK = Slot("seat", SlotType("warlock", _warlock, longest=_LONGEST_NAME))
PROVINCE = Slot("code", SlotType("province", _province, longest=_LONGEST_NAME))
PROVINCES = several(PROVINCE)
