"""Orders pasted from a spreadsheet: each row as a line of words, without the columns that only count or comment."""

import csv
import re
from collections.abc import Iterator, Sequence

from rules.core.names import fold

_ROW_NUMBER = re.compile(r"|no|nr|num|number|step|line|row")
_PASSED_OVER = re.compile(
    r"notes?|comments?|remarks?|why|reason|purpose|costs?|price|mana|gold|money|talents|total|left|remaining|balance"
    r"|has|current|present|spent|status|done|odds|result|(?:mana|gold|money|running) (?:cost|left|total|spent)|cost \w+"
)
_RULE = re.compile(r"[|\s:]*-{3}[-|\s:]*")
_COUNTS = ("qty", "quantity", "count", "amount", "how many")
_PLACES = ("town", "city", "province", "location", "where")
_VERBS = ("buy", "build", "recruit", "summon", "feed", "tax", "produce", "move", "raise", "cast", "attack")
_PREPOSITIONS = {"from": "from", "origin": "from", "to": "to", "destination": "to", "via": "via", "with": "with"}
_TITLES = re.compile(
    r"orders?|actions?|commands?|verb|what|where|who|type|items?|units?|count|qty|quantity|amount|place|location|target"
    r"|buy|build|recruit|summon|feed|tax|produce|phase|this turn"
    r"|turn|pieces|troops|forces|hero|spell|building|improvement|thing|object|subject|how many"
    r"|province|city|town|shire|area|stack|army|force|details?|in|at"
)


def flattened(raws: Sequence[str]) -> Iterator[tuple[int, str | None]]:
    """Each row by its index, as one line; or None for a row of titles."""
    titles: list[str] = []
    delimiter = "\t"
    for index, raw in enumerate(raws):
        ruled = any(_RULE.fullmatch(each) for each in raws[index + 1 : index + 2]) and "|" in raw
        marks = "|" if ruled else "\t|,;"
        if found := next(((mark, row) for mark in marks if mark in raw and (row := _titles(raw, mark, ruled))), None):
            delimiter, titles = found
            yield index, None
        elif titles and delimiter in raw:
            cells = _cells(raw, delimiter)
            if len(cells) <= len(titles):
                yield index, _row(titles, cells)
        elif numbered := re.match(r"(\d{1,3})\t+([^\W\d].*)", raw):
            neighbours = (*raws[max(0, index - 1) : index], *raws[index + 1 : index + 2])
            number = int(numbered[1])
            if any(each.startswith((f"{number - 1}\t", f"{number + 1}\t")) for each in neighbours):
                yield index, numbered[2]


def _cells(raw: str, delimiter: str) -> list[str]:
    row = raw.strip().strip("|") if delimiter == "|" else raw.replace("\0", "")
    return [cell.strip() for cell in next(csv.reader([row], delimiter=delimiter), [])]


def _titles(raw: str, delimiter: str, ruled: bool) -> list[str]:
    """The columns' titles, if this row holds nothing else, or is `ruled` off from those below."""
    if len(raw) > 120 or re.search(r"\d", raw):
        return []
    cells = [fold(cell) for cell in _cells(raw, delimiter)]
    known = all(
        cell in _PREPOSITIONS or any(each.fullmatch(cell) for each in (_TITLES, _PASSED_OVER, _ROW_NUMBER))
        for cell in cells
    )
    return cells if len(cells) > 1 and (ruled or (known and any(map(_TITLES.fullmatch, cells)))) else []


def _numbers_row(title: str, cell: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(title)) and (len(cell) < 2 or not cell[1].isalpha())


def _row(titles: Sequence[str], cells: Sequence[str]) -> str:
    if fold(next(filter(None, cells), "")) in ("total", "net", "sum", "left", "remaining"):
        return ""
    cells = ["" if cell in ("-", "–", "—") or set(cell) <= {"-", ":"} else cell for cell in cells]
    if all(
        title in _PLACES or _PASSED_OVER.fullmatch(title) for title, cell in zip(titles, cells, strict=False) if cell
    ):
        return ""
    kept = [
        (title, cell)
        for place, (title, cell) in enumerate(zip(titles, cells, strict=False))
        if cell and not (_PASSED_OVER.fullmatch(title) or (place == 0 and _numbers_row(title, cell)))
    ]
    kept = [(title, f"Turn {cell}:" if title == "turn" and cell.isdecimal() else cell) for title, cell in kept]
    for place in range(1, len(kept)):
        if kept[place][0] in _COUNTS and kept[place - 1][0] not in ("action", "order", "verb", "command", "turn"):
            kept[place - 1 : place + 1] = (kept[place - 1][0], f"{kept[place][1]} {kept[place - 1][1]}"), ("", "")
        elif kept[place][0] in _PLACES and not any(title in _PREPOSITIONS for title, _ in kept):
            kept[place] = ("", f"at {kept[place][1]}")
    if sum(title in _VERBS for title, _ in kept) > 1:
        return " ".join([kept[0][1], ", ".join(f"{title} {cell}" for title, cell in kept[1:])])
    kept = [(title, f"{title} {cell}" if title in _VERBS else cell) for title, cell in kept if cell]
    routed = sum(title in _PREPOSITIONS for title, _ in kept) > 1 or any(title in ("to", "with") for title, _ in kept)
    return " ".join(
        f"{_PREPOSITIONS[title]} {cell}" if routed and title in _PREPOSITIONS else cell for title, cell in kept
    )
