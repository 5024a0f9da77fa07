"""The names that a formula may use, and their values in a position."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from rules.core.dice import Dice
from rules.core.sheet import Seat
from rules.freeform.formulas import parse
from rules.freeform.rulebook import Rules, Stat
from rules.freeform.sheets import as_number, blank
from rules.freeform.state import Character, Land

TARGET = "target."
BUILT_IN = ("turn", "players", "provinces", "all_provinces", "owned")


class Board(Protocol):
    """A state or a view."""

    @property
    def characters(self) -> Mapping[Seat, Character]: ...
    @property
    def lands(self) -> Mapping[str, Land]: ...
    @property
    def turn(self) -> int: ...


class MiddlingDice(Dice):
    """Every die shows its middle face. For a late joiner or a new stat, when nothing may be rolled."""

    def __init__(self) -> None:
        super().__init__(b"")

    def roll(self, label: str, sides: int) -> int:
        return (sides + 1) // 2


def rungs(rules: Rules) -> dict[str, int]:
    """Each ladder word that stands on the same rung wherever it is used."""
    places: dict[str, set[int]] = {}
    for stat in (*rules.stats.values(), *rules.province_stats.values()):
        for rung, word in enumerate(stat.ladder):
            places.setdefault(word.casefold(), set()).add(rung)
    return {word: min(found) for word, found in places.items() if len(found) == 1 and word[0].isalpha()}


def own_names(rules: Rules, *, province: bool) -> list[str]:
    """The figures of one seat, or of one province."""
    shared = [*rules.province_stats, *rules.pieces]
    return [*shared, "owned"] if province else [*rules.stats, *shared, "provinces"]


def kept_from(rules: Rules, names: Iterable[str], *, own: bool = True) -> list[str]:
    """Those of a formula's names that its seat may not know or, without `own`, that not everyone may."""
    found = []
    for name in sorted(names):
        key = name.removeprefix(TARGET)
        kept = rules.stats.get(key) or rules.province_stats.get(key) or rules.pieces.get(key)
        if kept and kept.secret and (kept.secret == "gm" or key != name or not own):
            found.append(name)
    return found


class Figures(Mapping[str, int]):
    """The figures of a seat or, with `province`, of the province of that code. Each is worked out when asked for.

    To a seat, a province's stat is the sum over its provinces, and a kind of piece is how many it has.
    """

    def __init__(
        self,
        rules: Rules,
        board: Board,
        subject: str,
        *,
        province: bool = False,
        target: "Figures | None" = None,
        extra: Mapping[str, int] | None = None,
    ) -> None:
        self._rules, self._board, self._subject, self._province = rules, board, subject, province
        self._target, self._given = target, {**rungs(rules), **(extra or {})}
        self._own = own_names(rules, province=province)

    def __iter__(self) -> Iterator[str]:
        aimed = (TARGET + name for name in self._target._own) if self._target is not None else ()
        return iter(dict.fromkeys([*self._own, "turn", "players", "all_provinces", *aimed, *self._given]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> int:
        if name in self._own:
            return self._of_province(name) if self._province else self._of_seat(name)
        if self._target is not None and name.startswith(TARGET):
            return self._target[name.removeprefix(TARGET)]
        if name == "all_provinces":
            return len(self._board.lands)
        if name == "players":
            return sum(not character.out for character in self._board.characters.values())
        return self._board.turn if name == "turn" else self._given[name]

    def _of_province(self, name: str) -> int:
        land = self._board.lands[self._subject]
        if stat := self._rules.province_stats.get(name):
            return _read(stat, land, name)
        return int(bool(land.owner)) if name == "owned" else sum(p.count for p in land.pieces if p.kind == name)

    def _of_seat(self, name: str) -> int:
        seat, lands = self._subject, self._board.lands.values()
        if stat := self._rules.stats.get(name):
            return _read(stat, self._board.characters[seat], name)
        if name in self._rules.pieces:
            return sum(p.count for land in lands for p in land.pieces if (p.kind, p.seat) == (name, seat))
        stat = self._rules.province_stats.get(name)
        return sum(_read(stat, land, name) if stat else 1 for land in lands if land.owner == seat)

    def work_out(self, formula: str, dice: Dice | None = None, label: str = "") -> int:
        """A formula's value on these figures. Raises FormulaError."""
        return parse(formula, tuple(self)).evaluate(self, dice, label)


def _read(stat: Stat, holder: Character | Land, key: str) -> int:
    return as_number(stat, holder.stats.get(key, blank(stat)))
