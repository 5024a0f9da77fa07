"""The books: a row for each seat and each province, and the edit that a changed cell stands for."""

import json
import re
from collections.abc import Mapping

from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.core.spreadsheet import Cell, CellEdit, Column, Row, Table
from rules.freeform import sheets
from rules.freeform.rulebook import Rules, Stat
from rules.freeform.rulebook.common import label
from rules.freeform.state import Character, Land
from rules.freeform.targets import NOBODY, province_name, seat_names
from rules.freeform.view import View

_SEATS, _PROVINCES = "Seats", "Provinces"
_OUT, _OWNER = Column("out:", "Out"), Column("owner:", "Owner")
_ANSWERS = {"yes": "yes", "y": "yes", "true": "yes", "x": "yes", "out": "yes", "1": "yes"}
_ANSWERS |= dict.fromkeys(("no", "n", "false", "in", "0", ""), "no")
_COUNTS = r" *\((\d{1,9})\)", r"[ :]+(\d{1,9})"


def tables(rules: Rules, view: View) -> list[Table]:
    facts = [Column("role:", "Role (dealt)")] * bool(rules.roles)
    facts += [Column(f"answer:{question}", f"{question} (sign-up)") for question in rules.ask]
    seats = [Row(seat, seat, _seat_cells(rules, character)) for seat, character in view.characters.items()]
    found = [Table(_SEATS, "Seat", [*_columns(rules.stats), _OUT, *facts], seats)]
    if view.lands:
        pieces = [Column(f"pieces:{kind}", f"{label(kind)} (pieces)") for kind in rules.pieces]
        lands = [Row(code, province_name(rules, code), _land_cells(rules, land)) for code, land in view.lands.items()]
        lands.sort(key=lambda row: fold(row.name))
        found.append(Table(_PROVINCES, "Province", [_OWNER, *_columns(rules.province_stats), *pieces], lands))
    return found


def _columns(stats: Mapping[str, Stat]) -> list[Column]:
    return [
        Column(key, label(key) + " (stat)" * (key in ("seat", "province", "out", "owner")), stat.kind == "number")
        for key, stat in stats.items()
    ]


def _seat_cells(rules: Rules, character: Character) -> dict[str, str]:
    cells = {key: sheets.shown(value) for key, value in character.stats.items()}
    cells |= {f"answer:{question}": character.answers.get(question, "") for question in rules.ask}
    return cells | {_OUT.key: "yes" if character.out else "no", "role:": character.role}


def _land_cells(rules: Rules, land: Land) -> dict[str, str]:
    cells = {key: sheets.shown(value) for key, value in land.stats.items()}
    cells |= {f"pieces:{kind}": _shown_pieces(_pieces(land, kind)) for kind in rules.pieces}
    return cells | {_OWNER.key: land.owner or ""}


def _pieces(land: Land, kind: str) -> dict[Seat | None, int]:
    return {piece.seat: piece.count for piece in land.pieces if piece.kind == kind}


def _shown_pieces(counts: Mapping[Seat | None, int]) -> str:
    return ", ".join(sorted(f"{seat or 'nobody'} ({count})" for seat, count in counts.items() if count))


def cell_edit(rules: Rules, view: View, cell: Cell, text: str) -> CellEdit:
    """The edit that a changed cell stands for. Raises Refusal."""
    row, (kind, _, key) = _literal(cell.row), cell.column.partition(":")
    if stat := (rules.stats if cell.table == _SEATS else rules.province_stats).get(cell.column):
        value = sheets.shown(sheets.read_value(stat, text))
        return CellEdit(value, f"{_literal(cell.column)} {row} = {_literal(value)}")
    match kind:
        case "out":
            if (answer := _ANSWERS.get(text.casefold())) is None:
                raise Refusal(f"Write yes or no, not {quoted(text)}.")
            return CellEdit(answer, f"{'out' if answer == 'yes' else 'in'} {row}")
        case "owner":
            seat = _seat(view, text)
            return CellEdit(seat or "", f"owner {row} {_literal(seat)}")
        case "pieces":
            counts = dict.fromkeys(_pieces(view.lands[cell.row], key), 0) | _read_pieces(view, text)
            lines = (f"pieces {row} {_literal(key)} {_literal(seat)} = {count}" for seat, count in counts.items())
            return CellEdit(_shown_pieces(counts), "\n".join(lines))
    raise Refusal("This column is only there to be read. Put back what it held, or delete the column.")


def _literal(text: str | None) -> str:
    """Text as an edit quotes it. An at sign is escaped, so that the host takes nothing in it for a mention."""
    return "nobody" if text is None else json.dumps(text, ensure_ascii=False).replace("@", r"\u0040")


def _seat(view: View, text: str) -> Seat | None:
    if text in view.characters:
        return text
    return None if fold(text) in ("", *NOBODY) else seat_names(view).find(text)


def _read_pieces(view: View, text: str) -> dict[Seat | None, int]:
    """`Ada (3), Bo (1)`, or the same without the brackets."""
    entry = re.compile(rf"(.{{1,40}}?){_COUNTS['(' not in text]} *(?:[,;] *|$)")
    counts: dict[Seat | None, int] = {}
    rest = "" if text == "0" else " ".join(text.split())
    while rest:
        if not (found := entry.match(rest)):
            raise Refusal(f"Say whose pieces and how many, as in “Ada (3), Bo (1)”, not {quoted(rest)}.")
        seat, rest = _seat(view, found[1]), rest[found.end() :]
        counts[seat] = counts.get(seat, 0) + int(found[2])
    return counts
