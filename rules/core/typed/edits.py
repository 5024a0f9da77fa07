"""A GM's typed changes, one by one."""

import re
from collections.abc import Callable
from typing import TypeVar

from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.typed.lines import plain, raw_lines

T = TypeVar("T")

MOST_CHANGES = 100

_TRIMMINGS = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) |\.$")


def apply_each(text: str, apply: Callable[[str], T], advice: str) -> list[T]:
    """What `apply` gives for each change. They are parted by `;` or line ends, and lose any bullet or full stop.

    Raises a Refusal that names the change at fault, so `apply` must work on a copy of the state. `advice` is a
    sentence on what an edit looks like, for one who typed none.
    """
    parts = (" ".join(plain(part).split()) for raw in raw_lines(text) for part in raw.split(";"))
    changes = [change for part in parts if (change := _TRIMMINGS.sub("", part))]
    if not changes:
        raise Refusal(f"Say what to change. {advice}")
    if len(changes) > MOST_CHANGES:
        raise Refusal(f"That is {len(changes):,} changes, and the limit is {MOST_CHANGES}. Nothing was changed.")
    done = []
    for change in changes:
        try:
            done.append(apply(change))
        except Refusal as refusal:
            raise Refusal(f"{quoted(change)}: {refusal} Nothing was changed.") from None
    return done
