"""Orders pasted from a spreadsheet: each row as a line of words, without the columns that only count or comment."""

import csv
import re
from collections.abc import Iterator, Sequence

from rules.core.names import fold
from rules.core.typed.lines import may_proclaim

_ROW_NUMBER = re.compile(r"|no|nr|num|number|step|line|row")
_PASSED_OVER = re.compile(
    r"notes?|comments?|remarks?|why|reason|purpose|costs?|price|mana|gold|money|talents|total|left|remaining|balance"
    r"|has|turns|now at|current|present|spent|status|done|odds|result|terrain|(?:mana|gold|money|running) (?:cost|left"
    r"|total"
    r"|spent)|cost \w+"
)
_QUOTED_CELL = re.compile(r'"\d+,\d+",\w')
_LEADER = re.compile(r" \.{5,} (?=\w)")
_COUNTED_ROW = re.compile(r"(build|spell|order) \d(?:(?=\t|: )|,(?=[^\W\d]))", re.IGNORECASE)
_RULE = re.compile(r"[|+\s:]*-{3}[-|+\s:]*")
_COUNTS = ("qty", "quantity", "count", "amount", "how many")
_ACTIONS = ("action", "order", "orders", "verb", "command", "type")
_FORCES = ("army", "stack", "fleet", "hero")
_PLACES = ("town", "city", "province", "location", "where")
_VERBS = ("buy", "build", "recruit", "summon", "feed", "tax", "produce", "move", "raise", "cast", "attack")
_IN_ONE_PLACE = ("build", "raise", "summon", "recruit", "buy")
_AS_VERBS = {"production": "produce", "purchase": "buy", "purchases": "buy", "recruits": "recruit", "builds": "build"}
_PREPOSITIONS = {
    "from": "from",
    "origin": "from",
    "to": "to",
    "destination": "to",
    "move to": "to",
    "goes to": "to",
    "via": "via",
    "with": "with",
}
_TITLES = re.compile(
    r"orders?|actions?|commands?|verb|what|where|who|type|items?|units?|count|qty|quantity|amount|place|location|target"
    r"|buy|build|recruit|summon|feed|tax|produce|phase|this turn"
    r"|goods|resource|move|raise|cast|attack|fleet|turn|pieces|troops|forces|hero|spell|building|improvement|thing"
    r"|object|subject|how many"
    r"|province|city|town|shire|area|stack|army|force|details?|in|at|x|y|leader|do|path|route|stance|aggr\w*|material|peasants"
)


def flattened(raws: Sequence[str]) -> Iterator[tuple[int, str | None]]:
    """Each row by its index, as one line; or None for a row of titles."""
    titles: list[str] = []
    delimiter, raws = "\t", list(_with_tabs(raws))
    for index, raw in enumerate(raws):
        ruled = any(_RULE.fullmatch(each) for each in raws[index + 1 : index + 2]) and "|" in raw
        marks = "|" if ruled else "\t|,;"
        first = not index or "\t" not in raws[index - 1]
        ruled = ruled or (first and _heads_figures(raw, raws[index + 1 : index + 2]))
        marks = marks if first else ""
        if found := next(((mark, row) for mark in marks if mark in raw and (row := _titles(raw, mark, ruled))), None):
            delimiter, titles = found
            yield index, None
        elif titles and delimiter in raw:
            cells = _cells(raw, delimiter)
            if len(cells) <= len(titles):
                yield index, _row(titles, cells)
        elif _QUOTED_CELL.match(raw):
            yield index, " ".join(filter(None, _cells(raw, ",")))
        elif _LEADER.search(raw) and not may_proclaim(raw):
            yield index, _LEADER.sub(" ", raw)
        elif counted := _COUNTED_ROW.match(raw):
            yield index, f"{counted[1]} {raw[counted.end() :]}"
        elif numbered := re.match(r"(\d{1,3})\t+([^\W\d].*)", raw):
            neighbours = (*raws[max(0, index - 1) : index], *raws[index + 1 : index + 2])
            number = int(numbered[1])
            if any(each.startswith((f"{number - 1}\t", f"{number + 1}\t")) for each in neighbours):
                yield index, numbered[2]


def _with_tabs(raws: Sequence[str]) -> Iterator[str]:
    """Columns that are lined up with spaces, as in a code block. A row with a cell missing is left as it is."""
    columns = 0
    for raw in raws:
        cells = re.split(" {2,}", raw.strip())
        columns = len(cells) if _titles("\t".join(cells), "\t", False) and "\t" not in raw else columns * bool(raw)
        yield "\t".join(cells) if len(cells) == columns else raw


def _cells(raw: str, delimiter: str) -> list[str]:
    boxed = delimiter == "|" and raw.lstrip().startswith("|")
    row = raw.strip()[1:].removesuffix("|") if boxed else raw.replace("\0", "")
    return [cell.strip() for cell in next(csv.reader([row], delimiter=delimiter), [])]


def _titles(raw: str, delimiter: str, ruled: bool) -> list[str]:
    """The columns' titles, if this row holds nothing else, or is `ruled` off from those below."""
    if len(raw) > 120 or re.search(r"\d", raw):
        return []
    cells = [_AS_VERBS.get(fold(cell), fold(cell)) for cell in _cells(raw, delimiter)]
    known = all(
        cell in _PREPOSITIONS or any(each.fullmatch(cell) for each in (_TITLES, _PASSED_OVER, _ROW_NUMBER))
        for cell in cells
    )
    headed = any(map(_TITLES.fullmatch, cells)) or {"from", "to"} <= set(cells)
    orders = bool(cells) and cells[0] in _VERBS and not set(cells) <= set(_VERBS)  # as the cells `raise` and `army` do
    return cells if len(cells) > 1 and (ruled or (known and not orders and headed)) else []


def _numbers_row(title: str, cell: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(title)) and (len(cell) < 2 or not cell[1].isalpha())


def _heads_figures(raw: str, below: Sequence[str]) -> bool:
    """Whether a row with tabs and no figures, most of it titles, stands over one that has figures."""
    cells = [fold(cell) for cell in raw.split("\t")]
    known = sum(
        cell in _PREPOSITIONS or bool(_TITLES.fullmatch(cell) or _PASSED_OVER.fullmatch(cell)) for cell in cells
    )
    titled = len(cells) > 2 and 2 * known >= len(cells) and not (cells[0] in _VERBS and cells[1] not in _VERBS)
    return titled and any("\t" in row and re.search(r"\d", row) for row in below)


def _row(titles: Sequence[str], cells: Sequence[str]) -> str:
    if fold(next(filter(None, cells), "")) in ("total", "net", "sum", "left", "remaining"):
        return ""
    kept = [
        (title, cell)
        for place, (title, cell) in enumerate(zip(titles, cells, strict=False))
        if not (set(cell) <= set("-–—:0") or _PASSED_OVER.fullmatch(title) or (not place and _numbers_row(title, cell)))
    ]
    if all(title in _PLACES for title, _ in kept):
        return ""
    kept = _once_named(kept)
    kept = _placed([(title, _worded(title, cell)) for title, cell in kept])
    if kept[0][0] in _PLACES and len(items := _items(kept[1:])) > 1:
        return "; ".join(f"in {kept[0][1]}, {item}" for item in items)
    if sum(title in _VERBS for title, _ in kept) > 1:
        return " ".join([kept[0][1], ", ".join(f"{title} {cell}" for title, cell in kept[1:])])
    kept = [(title, f"{title} {cell}" if title in _VERBS else cell) for title, cell in kept if cell]
    routed = sum(title in _PREPOSITIONS for title, _ in kept) > 1 or any(
        title in ("to", "with", "move to") for title, _ in kept
    )
    route = {_PREPOSITIONS.get(title) for title, _ in kept}
    marching = "move to" in titles or ({"from", "to"} <= route and set(_ACTIONS).isdisjoint(titles))
    if marching and kept[0][0] in _PREPOSITIONS:
        kept.sort(key=lambda each: each[0] in _PREPOSITIONS)
    elif fold(kept[0][1]) in _IN_ONE_PLACE:
        routed = False
    words = [f"{_PREPOSITIONS[title]} {cell}" if routed and title in _PREPOSITIONS else cell for title, cell in kept]
    priced = not set(titles).isdisjoint(("cost", "price")) and set(titles).isdisjoint((*_ACTIONS, *_VERBS))
    bought = priced and "item" in titles and not set(titles).isdisjoint(_COUNTS) and kept[0][1][0].isdecimal()
    return " ".join(["move"] * (marching and len(kept) > len(route - {None})) + ["buy"] * bought + words)


def _once_named(kept: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A row without the columns that only describe a force, and with a square's two columns as one."""
    cells = dict(kept)
    if not cells.keys().isdisjoint(_FORCES) or len(cells.get("unit", "")) > 2:
        kept = [(title, cell) for title, cell in kept if title != "leader"]
    elif "unit" in cells and "leader" in cells:
        kept = [(title, cell) for title, cell in kept if title != "unit"]
    if "x" in cells and "y" in cells:
        kept = [*(each for each in kept if each[0] not in ("x", "y")), ("to", f"{cells['x']},{cells['y']}")]
    return kept


def _worded(title: str, cell: str) -> str:
    """A bare figure with what its column says of it, as in `army 2` and `3 hellhounds`."""
    if not (cell.isdecimal() or (len(cell) == 1 and title in _FORCES)):
        return "" if title == "phase" and "/" in cell else cell
    if title == "turn":
        return f"Turn {cell}:"
    if title in _FORCES:
        return f"{title} {cell}"
    return f"{cell} {title}" if title.endswith("s") and not _TITLES.fullmatch(title) and "ness" not in title else cell


def _placed(kept: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """With each count before what it counts, and `at` before a place."""
    for place in range(1, len(kept)):
        if kept[place][0] in _COUNTS and kept[place - 1][0] not in (*_ACTIONS, *_PREPOSITIONS, *_PLACES, "turn", ""):
            kept[place - 1 : place + 1] = (kept[place - 1][0], f"{kept[place][1]} {kept[place - 1][1]}"), ("", "")
        elif kept[place][0] in (*_PLACES, "at") and not any(title in _PREPOSITIONS for title, _ in kept):
            kept[place] = ("", f"at {kept[place][1]}")
    return kept


def _items(kept: Sequence[tuple[str, str]]) -> list[str]:
    """The orders of one place's row, where it has a column for each verb, or lists them in one cell."""
    if len(kept) == 1 and kept[0][0] not in _VERBS:
        return [item.strip() for item in kept[0][1].split(";") if item.strip()]
    return [f"{title} {cell}" for title, cell in kept] if all(title in _VERBS for title, _ in kept) else []
