"""The whole of `Ruleset.read`, for a game whose lines can be read one at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.typed.lines import Line, split

OrderT = TypeVar("OrderT")

Hear = Callable[[Reading[OrderT], Line], None]
"""Changes the reading by what the line asks for, or raises Refusal."""


def read_lines(
    draft: Sequence[OrderT], text: str, add: Hear[OrderT], say: Hear[OrderT] | None = None
) -> Reading[OrderT]:
    """Calls `add` for each line with `text` left once the markup is off, and `say` for each with a `speech`.

    Never raises. Without `say`, proclamations are refused.
    """
    try:
        lines = split(text)
    except Refusal as refusal:
        return unread(draft, text, refusal)
    reading = Reading(list(draft))
    for line in lines:
        try:
            _hear(reading, line, add, say)
        except Refusal as refusal:
            reading.refused.append(Refused(line.raw, str(refusal), line.number))
    reading.notes = list(dict.fromkeys(reading.notes))
    return reading


def unread(draft: Sequence[OrderT], text: str, why: Refusal | str) -> Reading[OrderT]:
    """The whole text is refused, and the draft stays as it was."""
    return Reading(list(draft), [Refused(quoted(text[:200])[1:-1], str(why))])


def _hear(reading: Reading[OrderT], line: Line, add: Hear[OrderT], say: Hear[OrderT] | None) -> None:
    if line.fault:
        raise Refusal(line.fault)
    if line.speech is not None and say is None:
        raise Refusal("This game has no proclamations. Speak in the channel.")
    reading.notes += [f"Passed over {quoted(text)}." for text in line.passed]
    if line.text:
        add(reading, line)
    if line.speech is not None and say:
        say(reading, line)
