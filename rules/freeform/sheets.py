"""The values on a sheet: how each kind is typed and shown, and who may read it."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.freeform.events import Value
from rules.freeform.rulebook import Stat
from rules.freeform.rulebook.common import Secrecy

TEXT_LIMIT = 1000
THING_LIMIT = 80
MOST_THINGS = 50

_TYPES: dict[str, type[Value]] = {"number": int, "text": str, "list": list, "timed": dict}
_NUMBER = re.compile(r"[+-]?(?:\d{1,13}|\d{1,3}(?:,\d{3}){1,4})")
_TIMED = re.compile(r"(.+?)[ :]+(?:for )?\(?(\d{1,3})(?: turns?)?\)?")


def readers(secret: Secrecy, owner: Seat | None) -> tuple[Seat, ...] | None:
    """Who besides the GM may know of something so secret, as an event's `to` has it."""
    if not secret:
        return None
    return (owner,) if owner and secret is True else ()


def blank(stat: Stat) -> Value:
    return stat.ladder[0] if stat.ladder else _TYPES[stat.kind]()


def fits(stat: Stat, value: Value | None) -> bool:
    """Whether a stored value is of the stat's kind, which an amendment may have changed."""
    return value in stat.ladder if stat.ladder else isinstance(value, _TYPES[stat.kind])


def as_number(stat: Stat, value: Value) -> int:
    """What a formula reads: a ladder's rung, or how many things a list holds."""
    if isinstance(value, str):
        return stat.ladder.index(value) if value in stat.ladder else int(bool(value))
    return len(value) if isinstance(value, list | dict) else int(value)


def shown(value: Value) -> str:
    """The value as `read_value` reads it back."""
    if isinstance(value, dict):
        return ", ".join(f"{thing} ({turns})" for thing, turns in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value)


def read_number(text: str) -> int:
    if not _NUMBER.fullmatch(bare := "".join(text.replace("−", "-").split())):
        raise Refusal(f"{quoted(text)} is not a whole number." if bare else "Give a number.")
    return int(bare.replace(",", ""))


def read_value(stat: Stat, text: str) -> Value:
    """A stat's value, from what was typed. Raises Refusal."""
    match stat.kind:
        case "number":
            return read_number(text)
        case "ladder":
            return Names({word: word for word in stat.ladder}, "rung").find(text)
        case "text":
            if len(text) > TEXT_LIMIT:
                raise Refusal(f"A text on a sheet can have {TEXT_LIMIT:,} characters, and that has {len(text):,}.")
            return text.strip()
    things = [" ".join(part.split()) for part in text.split(",") if part.strip()]
    if len(things) > MOST_THINGS:
        raise Refusal(f"A list holds {MOST_THINGS} things at most.")
    if long := [thing for thing in things if len(thing) > THING_LIMIT]:
        raise Refusal(f"{quoted(long[0])} is too long. A thing's name can have {THING_LIMIT} characters.")
    return things if stat.list else dict(map(_timed, things))


def _timed(text: str) -> tuple[str, int]:
    if not (found := _TIMED.fullmatch(text)) or not int(found[2]):
        raise Refusal(f"Say how many turns {quoted(text)} lasts, as in: Poisoned 3.")
    return found[1], int(found[2])


def with_things(stat: Stat, held: Value, text: str) -> Value:
    """A list or a timed stat with those things added. Raises Refusal."""
    return read_value(stat, f"{shown(held)}, {text}")


def without_things(held: Value, text: str) -> Value:
    """A list or a timed stat without those things. Raises Refusal if one is not there."""
    left = list(held) if isinstance(held, list | dict) else []
    for thing in filter(fold, text.split(",")):
        left.remove(Names({each: each for each in left}, "thing on that sheet", parts=True).find(thing.strip()))
    return {thing: held[thing] for thing in left} if isinstance(held, dict) else left
