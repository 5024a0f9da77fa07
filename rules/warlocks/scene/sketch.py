"""A picture being put together. Whatever is drawn enters the legend, so that the legend explains just what is shown."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.core.scene import Arrow, Holding, Key, Stroke, Token
from rules.core.sheet import Seat
from rules.warlocks.rulebook import ARMY, Rules

_UNIT_EMBLEMS = {"hellhound": "hound", "selkie": "seal", "golem": "golem", "avian": "bird", "thunderwyrm": "wyrm"}
_WORK_EMBLEMS = {"generator": "bolt", "vault": "jewel", "laboratory": "flask", "temple": "temple", "keep": "fort"}
_LEGEND_ORDER = (
    "tower",
    "beacon",
    "shield",
    "medal",
    "banner",
    "menace",
    "gem",
    "badge",
    "flag",
    "burst",
    "rune",
    "",
    "sign",
)
_MOST_MARKS = 4


class Sketch:
    def __init__(self, rules: Rules, seats: Collection[Seat], reader: Seat | None = None) -> None:
        self.rules, self.reader = rules, reader
        self.sides: dict[Seat | None, int] = {seat: index for index, seat in enumerate(sorted(seats))}
        self._tokens: dict[tuple[str, str], list[Token]] = {}
        self._arrows: dict[Arrow, None] = {}
        self._keys: set[Key] = set()
        self.notes: list[tuple[Collection[str], str]] = []
        """What each arrow and mark means, in words, with the provinces concerned."""

    def _add(self, row: str, at: str, token: Token, label: str) -> None:
        self._tokens.setdefault((row, at), []).append(token)
        self.explain(label, Token(token.shape, token.emblem, faded=token.faded))

    def explain(self, label: str, sample: Token | Stroke) -> None:
        self._keys.add(Key(label, sample))

    def piece(self, at: str, token: Token, label: str) -> None:
        self._add("pieces", at, token, label)

    def troops(self, at: str, seat: Seat | None, kind: str, count: int, *, planned: bool = False) -> None:
        """The token for pieces of one kind. A GM's own Unit is drawn with its initials."""
        piece, side = self.rules.pieces[kind], self.sides.get(seat)
        if kind == ARMY:
            token = Token("shield", "", side, count, planned)
        else:
            token = Token("medal", _UNIT_EMBLEMS.get(kind, piece.name), side, count if count > 1 else 0, planned)
        token = replace(token, large=seat is not None and seat == self.reader)
        self.piece(at, token, f"New {piece.name}" if planned else piece.plural if kind == ARMY else piece.name)

    def work(self, at: str, improvement: str, *, planned: bool = False) -> None:
        name = self.rules.improvements[improvement].name
        token = Token("badge", _WORK_EMBLEMS.get(improvement, name), faded=planned)
        self._add("works", at, token, f"New {name}" if planned else name)

    def badge(self, at: str, emblem: str, label: str) -> None:
        """A small sign among the improvements, drawn once however often it is asked for."""
        if (token := Token("badge", emblem)) not in self._tokens.get(("works", at), ()):
            self._add("works", at, token, label)

    def age(self, at: str, turns: int) -> None:
        """How old the reader's knowledge of a province in the fog is, as a number beside its code."""
        self._tokens.setdefault(("marks", at), []).append(Token("badge", str(turns)))
        self.explain("Turns since known", Token("badge", "2"))

    def mark(self, at: str, token: Token, label: str, note: str) -> None:
        self.notes.append(((at,), f"{self.rules.place(at)}: {note}"))
        if token not in self._tokens.get(("marks", at), ()):
            self._add("marks", at, token, label)

    def arrow(self, start: str, end: str, stroke: Stroke, seat: Seat | None, label: str) -> None:
        self._arrows[Arrow(start, end, stroke, self.sides.get(seat))] = None
        self.explain(label, stroke)

    def route(self, path: Collection[str], note: str) -> None:
        self.notes.append((path, f"{' → '.join(map(self.rules.place, path))}: {note}"))

    def holding(self, at: str, owner: Seat | None, *, marked: bool = False, fogged: bool = False) -> Holding:
        pieces, works, marks = (self._tokens.get((row, at), []) for row in ("pieces", "works", "marks"))
        if len(marks) > _MOST_MARKS:
            spells = [mark for mark in marks if mark.shape == "rune"]
            marks = [mark for mark in marks if mark.shape != "rune"]
            marks += [Token("rune", "spark", count=len(spells))] if len(spells) > 1 else spells
        return Holding(self.sides.get(owner), tuple(pieces), tuple(works), tuple(marks), marked, fogged)

    def arrows(self) -> tuple[Arrow, ...]:
        return tuple(self._arrows)

    def legend(self) -> tuple[Key, ...]:
        def rank(key: Key) -> tuple[int, str]:
            return _LEGEND_ORDER.index(key.sample.shape if isinstance(key.sample, Token) else ""), key.label

        return tuple(sorted(self._keys, key=rank))
