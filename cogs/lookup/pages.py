"""A topic of the manual, as pages that read well on a phone."""

from cogs.common.text import bold, escape, plain, split
from rules.core.report import Passage, Table, Topic

PAGE = 2400
GRID_WIDTH = 32
"""The characters of a code block that fit across a phone."""

_MARKS = {"ruling": "⚖️", "addition": "✨"}
_MEANINGS = {"ruling": "our ruling, where the rulebook is silent or unclear", "addition": "our addition"}


def pages(topic: Topic) -> list[str]:
    found = [""]
    for block in (part for passage in topic.passages for part in split(_passage(passage), PAGE)):
        if found[-1] and len(found[-1]) + len(block) > PAGE:
            found.append("")
        found[-1] += "\n\n" * bool(found[-1]) + block
    return found


def legend(topic: Topic, page: str) -> str:
    marks = [f"{mark} {_MEANINGS[origin]}" for origin, mark in _MARKS.items() if mark in page]
    unmarked = bool(marks) and any(passage.origin not in _MARKS for passage in topic.passages)
    return " · ".join(marks + ["unmarked rules are the original’s"] * unmarked)


def _passage(passage: Passage) -> str:
    mark = _MARKS.get(passage.origin, "")
    if isinstance(passage.body, str):
        return f"{mark} {escape(passage.body)}".strip()
    return _grid(passage.body, mark) or _entries(passage.body, mark)


def _grid(table: Table, mark: str) -> str | None:
    rows = [[plain(cell).replace("`", "'") for cell in row] for row in [table.columns, *table.rows]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    lines = ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip() for row in rows]
    if max(map(len, lines)) > GRID_WIDTH or len(lines) * (GRID_WIDTH + 1) > PAGE - 20:
        return None
    return "\n".join([f"{mark}```", *lines, "```"])


def _entries(table: Table, mark: str) -> str:
    """A wide table as a list. Rows that begin with a figure, and not a name, say what it is."""
    figures = 2 * sum(not row[0][:1].isalpha() for row in table.rows) > len(table.rows)
    heading = f"{table.columns[0]} " * figures
    return "\n".join(_entry(table.columns, [heading + row[0], *row[1:]], mark) for row in table.rows)


def _entry(columns: list[str], row: list[str], mark: str) -> str:
    """A row of a wide table: its name, its short cells under their headings, and then its long ones."""
    cells = [(column, cell) for column, cell in zip(columns[1:], row[1:], strict=False) if cell.strip()]
    figures = [f"{escape(column)} {escape(cell)}" for column, cell in cells if len(cell) <= 20 and len(columns) > 2]
    prose = [escape(cell) for _, cell in cells if len(cell) > 20 or len(columns) <= 2]
    head = " · ".join([f"{mark} {bold(row[0])}".strip(), *figures])
    return f"- {head}" + f": {' · '.join(prose)}" * bool(prose)
