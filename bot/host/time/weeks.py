"""Pairs the days of a schedule with their hours, as in `mon 8pm, thu 6pm` or `8pm daily except sunday`."""

from datetime import time
from itertools import groupby, pairwise

from bot.host.time.hours import time_of
from bot.host.time.parts import Days, Hour, Part, all_of, clash
from bot.host.time.vocabulary import EVERY_DAY
from rules.core.errors import Refusal
from rules.core.prose import quoted

Week = dict[int, frozenset[time]]
"""The hours of each day that has any. Monday is 0."""

_UNPAIRED = "I cannot tell which hour goes with which day. Put each day before its hour, as in mon 8pm, thu 6pm."


def read_week(parts: list[Part]) -> Week:
    """With no days named, every day."""
    said, excepted = _without_exceptions([part for part in parts if isinstance(part, Days | Hour)])
    if not all_of(said, Hour):
        raise Refusal("Say at what time too, as in: mon,thu 8pm.")
    week: Week = {}
    seen: list[Days] = []
    for group in _groups(said):
        hours = frozenset(map(time_of, all_of(group, Hour)))
        for part in all_of(group, Days) or [Days(EVERY_DAY)]:
            if overlap := next((other for other in seen if other.days & part.days and other.days != part.days), None):
                raise Refusal(
                    f"{quoted(overlap.text)} and {quoted(part.text)} overlap. "
                    "Name each day once, as in mon-sat 8pm, sun 6pm."
                )
            seen.append(part)
            week |= {day: week.get(day, frozenset()) | hours for day in part.days}
    for part in excepted:
        if not part.days & week.keys() or part.days >= week.keys():
            raise clash(seen[0], Part(text=f"except {part.text}"))
        week = {day: hours for day, hours in week.items() if day not in part.days}
    return week


def _without_exceptions(parts: list[Part]) -> tuple[list[Part], list[Days]]:
    start = next((n for n, part in enumerate(parts) if "except" in part.lead), len(parts))
    end = next((n for n in range(start, len(parts)) if isinstance(parts[n], Hour)), len(parts))
    before, after = parts[:start], parts[end:]
    if after and (all_of(before, Hour) or all_of(after, Days)):
        raise Refusal('After "except", name only days to leave out. For another hour, try mon-sat 8pm, sun 6pm.')
    return before + after, all_of(parts[start:end], Days)


def _groups(parts: list[Part]) -> list[list[Part]]:
    """Each group is some days and the hours that they share, whichever come first."""
    if len(all_of(parts, Hour)) == 1 or all(part.days == EVERY_DAY for part in all_of(parts, Days)):
        return [parts]
    runs = [list(run) for _, run in groupby(parts, type)]
    if len(runs) % 2:
        raise Refusal(_UNPAIRED)
    groups = list(zip(runs[::2], runs[1::2], strict=True))
    for (_, tail), (head, _) in pairwise(groups):
        if "and" not in head[0].lead and any("and" in part.lead for part in tail[1:]):
            raise Refusal(_UNPAIRED)
    return [head + tail for head, tail in groups]
