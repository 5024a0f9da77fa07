"""The table that says what a prose order's roll means."""

import math
import re
from collections.abc import Mapping

from rules.core.errors import Refusal

_RANGE = re.compile(r"(-?\d{1,6})(?: ?(?:[-–]|to|\.\.) ?(-?\d{1,6})|( ?\+| or more)|( ?-| or less))?")


def span(key: str) -> tuple[float, float]:
    """The least and the greatest result that a row is for. Raises Refusal."""
    if not (found := _RANGE.fullmatch(key.strip())) or int(found[2] or found[1]) < int(found[1]):
        raise Refusal("A row is for one result or a range of them, such as 1, 2-3, 6+ or “2 or less”.")
    return -math.inf if found[4] else int(found[1]), math.inf if found[3] else int(found[2] or found[1])


def meaning(table: Mapping[str, str], result: int) -> str:
    """The row for that result. One past either end of the table takes the row at that end."""
    rows = sorted((span(key), text) for key, text in table.items())
    within = min(max(result, rows[0][0][0]), rows[-1][0][1]) if rows else result
    return next((text for (least, most), text in rows if least <= within <= most), "")
