"""The dossier as one text file, which a GM fills in and sends back."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from msgspec import Struct

from rules.core.dossier import Case, Dossier
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.core.spelling import advice

_KEYS = "ruling", "changes", "secret"
_HEADING = re.compile(r"={2,}\s*(.*?)\s*=*")
_FIELD = re.compile(r"(rulings?|changes?|secret)\s*:(.*)", re.IGNORECASE)
_STAMP = re.compile(r"dossier\s*:\s*(\S+)", re.IGNORECASE)
_LABEL = re.compile(r"([a-z]{4,9})\s*:", re.IGNORECASE)
_YES_OR_NO = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_GUIDE = (
    "Write each ruling after “Ruling:”, on as many lines as you like.",
    "Changes are as in /gm edit, and with no name they are to that seat.",
    "Lines that begin with | are not read. An empty ruling changes nothing.",
    "Send this back with /gm orders file:. You get a preview first.",
)


class Entry(Struct):
    """What the file says for one seat."""

    seat: Seat
    ruling: str = ""
    ruling_line: int = 0
    changes: list[tuple[int, str]] = []
    """Each after the number of its line."""
    secret: bool | None = None


def write(stamp: str, dossier: Dossier, rulings: Mapping[Seat, tuple[str, bool]]) -> str:
    """A dossier as a file to fill in. `rulings` has the words of those made already, and whether each is secret."""
    examples = "; ".join(dossier.cases[0].examples) if dossier.cases else ""
    guide = [dossier.title, *_GUIDE, *[f"Changes, for example: {examples}"] * bool(examples), *dossier.notices]
    guide += dossier.news
    lines = [*_unread(guide), f"Dossier: {stamp}"]
    for case in dossier.cases:
        text, secret = rulings.get(case.seat, ("", not case.public))
        first, *rest = text.splitlines() or [""]
        lines += ["", f"== {case.seat} ==", *_unread(facts(case)), f"Ruling: {first}", *map(_shielded, rest)]
        lines += ["Changes: ", f"Secret: {'yes' if secret else 'no'}"]
    return "\n".join([*lines, ""])


def facts(case: Case) -> list[str]:
    """All of a case, in plain lines."""
    lines = [f"Sheet: {' · '.join(case.sheet)}"] * bool(case.sheet)
    lines += [f"Played: {line}" for line in case.played]
    for order in case.orders:
        lines += [f"Order: {order.text}", *[f"Roll: {order.roll}"] * bool(order.roll)]
    return lines + ["No written order."] * (not case.orders)


def _unread(texts: Sequence[str]) -> list[str]:
    """Every line is marked, so that nothing which a player wrote can pass for the GM's."""
    return [f"| {line}" for text in texts for line in text.splitlines()]


def _shielded(line: str) -> str:
    """A line of a ruling, after a backslash if it would be read as something else."""
    bare = line.strip()
    special = bare.startswith(("|", "\\")) or _LABEL.match(bare) or _HEADING.fullmatch(bare)
    return f"\\{bare}" if special else line


def read(text: str, stamp: str, seats: Sequence[Seat]) -> list[Entry]:
    """The entries of a ruling file. Raises Refusal, which names the line."""
    reader = _Reader(stamp, seats)
    for number, line in enumerate(text.splitlines(), 1):
        try:
            reader.take(number, line)
        except Refusal as refusal:
            raise Refusal(f"Line {number}: {refusal} Nothing was changed.") from None
    return reader.entries


class _Reader:
    def __init__(self, stamp: str, seats: Sequence[Seat]) -> None:
        self.entries: list[Entry] = []
        self._stamp, self._seats = stamp, {fold(seat): seat for seat in seats}
        self._stamped = False
        self._key = ""

    def take(self, number: int, line: str) -> None:
        bare = line.strip()
        if bare.startswith("|"):
            return
        if heading := _HEADING.fullmatch(bare):
            self._begin(heading[1])
        elif not self.entries:
            self._preamble(bare)
        elif field := _FIELD.fullmatch(bare):
            self._key = next(key for key in _KEYS if key[:6] == field[1][:6].lower())
            self._fill(number, field[2].strip())
        elif (label := _LABEL.match(bare)) and _is_slip(label[1].lower()):
            raise Refusal(f"{quoted(label[0])} is nearly a heading. Write Ruling:, Changes: or Secret:.")
        else:
            self._fill(number, bare[1:] if bare.startswith("\\") else line.rstrip())

    def _preamble(self, line: str) -> None:
        if found := _STAMP.fullmatch(line):
            if found[1] != self._stamp:
                raise Refusal("That file is of another turn or game. /gm orders gives this turn's.")
            self._stamped = True
        elif line:
            raise Refusal(f"{quoted(line)} is under no seat's name. Use the file that /gm orders gives.")

    def _begin(self, name: str) -> None:
        if not self._stamped:
            raise Refusal(f"The line “Dossier: {self._stamp}” must stand above the seats, to show which turn it is.")
        if (seat := self._seats.get(fold(name))) is None:
            raise Refusal(f"There is no seat called {quoted(name)}. {advice(name, [*self._seats.values()])}")
        if any(entry.seat == seat for entry in self.entries):
            raise Refusal(f"{seat} is in the file twice.")
        self.entries.append(Entry(seat))
        self._key = ""

    def _fill(self, number: int, text: str) -> None:
        entry = self.entries[-1]
        if self._key == "ruling":
            entry.ruling, entry.ruling_line = f"{entry.ruling}\n{text}".lstrip(), entry.ruling_line or number
        elif not text.strip():
            return
        elif self._key == "changes":
            entry.changes.append((number, text.strip()))
        elif self._key == "secret":
            entry.secret, self._key = _YES_OR_NO.get(text.strip().lower().rstrip(".")), ""
            if entry.secret is None:
                raise Refusal(f"“Secret:” takes yes or no, not {quoted(text)}.")
        else:
            raise Refusal(f"{quoted(text)} follows neither “Ruling:” nor “Changes:”.")


def _is_slip(word: str) -> bool:
    """Whether a word is a mistyped key, whose line would otherwise be told as part of a ruling."""
    return bool(get_close_matches(word, _KEYS, cutoff=0.8))
