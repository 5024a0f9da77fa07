"""Lines to orders, by their form alone. Whether an order is legal is for the plan to say."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import listed, quoted
from rules.wizards.orders import Order
from rules.wizards.reading.city import CITY_ORDERS
from rules.wizards.reading.clause import Clause
from rules.wizards.reading.lines import Letter, Line, opened
from rules.wizards.reading.shire import SHIRE_ORDERS
from rules.wizards.reading.syntax import FORMS, NEEDLESS, form_of
from rules.wizards.reading.words import Misfit, Words
from rules.wizards.terms import Spot
from rules.wizards.view import View

_READERS = CITY_ORDERS | SHIRE_ORDERS
_SPELLINGS = {verb: verb for verb in FORMS} | {"ABBREVIATION": "ABBREVIATIONS", "DESCRIPTIONS": "DESCRIPTION"}
_NAMING = ("CONSTRUCT", "HIRE", "NAMEHERO", "NAMESHIP")
"""These may hold a name that the player chose, which keeps every word."""
_VERBS = Names({verb: verb for verb in (*FORMS, "SHIRE")}, "order")


class Parsed(Struct, frozen=True):
    line: Line
    order: Order
    guessed: bool


class Parsing:
    """Raises Refusal for a text past a limit."""

    def __init__(self, view: View, text: str) -> None:
        self.parsed: list[Parsed] = []
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self._view = view
        self._heading: Spot | None = None
        self._bar = ""
        letter = opened(text)
        self._check_envelope(letter)
        for line in letter.lines:
            try:
                self._read_late(line) if line.late else self._read(line)
            except Refusal as refusal:
                self.refused.append(Refused(line.text, str(refusal), line.number))
        self.notes = list(dict.fromkeys(self.notes))

    def _check_envelope(self, letter: Letter) -> None:
        view = self._view
        if letter.before:
            self.notes.append("What stands before #WOW ORDERS was passed over.")
        if letter.turn not in (None, view.known.turn):
            self.notes.append(f"These orders are headed turn {letter.turn}. They were read for turn {view.known.turn}.")
        if letter.player not in (None, view.player):
            self.notes.append(f"These orders are headed player {letter.player}. They were read as yours.")

    def _read_late(self, line: Line) -> None:
        words = Words(line.text)
        words.keyword("@")
        if words.keyword("SHIRE", *FORMS):
            raise Refusal("This stands after #END, so it was not read. Move it above that line.")
        self.notes.append("What stands after #END was passed over.")

    def _read(self, line: Line) -> None:
        if "~~" in line.text.split('"')[0]:
            self.notes.append(f"Line {line.number} is struck out, so it was passed over.")
            if "SHIRE" in line.text.upper():
                self._lose_heading(line)
            return
        words = Words(line.text)
        repeat = bool(words.keyword("@"))
        headed = self._read_heading(line, words)
        repeat = bool(words.keyword("@")) or repeat
        if headed and not words.left:
            return
        verb = self._verb(line, words)
        if verb in NEEDLESS:
            self.notes.append(f"{verb} is not needed, since Discord says who you are. It was not kept.")
            return
        if words.unclosed:
            raise Refusal("A quotation mark is opened here and never closed.")
        if verb not in _NAMING:
            words.drop_links()
        clause = Clause(self._view, verb, words, self._heading, self._bar)
        try:
            order = _READERS[verb](clause)
            words.end()
        except Misfit as misfit:
            raise Refusal(f"{misfit} Write {form_of(verb)}.") from None
        self.parsed.append(Parsed(line, replace(order, repeat=repeat), clause.guessed))
        if Words(line.comment).keyword(*FORMS):
            self.notes.append(
                f"A semicolon begins a comment, so the rest of line {line.number} was passed over. "
                "If it is an order, give it a line of its own."
            )

    def _read_heading(self, line: Line, words: Words) -> bool:
        if not (words.keyword("SHIRE") or words.next_is("spot")):
            return False
        self._lose_heading(line)
        self._heading, self._bar = words.spot(), ""
        return True

    def _lose_heading(self, line: Line) -> None:
        """The orders below a bad heading must not fall to the shire above it."""
        self._heading = None
        self._bar = f"The heading on line {line.number} was not read, so this has no shire. Mend that line."

    def _verb(self, line: Line, words: Words) -> str:
        """A verb is never mended: FREE is one slip from FEED, and SELL from SPELL."""
        texts = [word.text.upper() for word in words.left[:2]]
        for count in (1, 2):
            if verb := _SPELLINGS.get("".join(texts[:count]).replace("-", "")):
                del words.left[:count]
                return verb
        first = texts[0] if texts else line.text
        near = _VERBS.suggest(first, 2)
        if "SHIRE" in near or first.startswith("SHIRE") or [word.kind for word in words.left] == ["word", "spot"]:
            self._lose_heading(line)
        advice = f"Did you mean {listed(near)}?" if near else "The list is in /rules, and ; begins a comment."
        raise Refusal(f"There is no order called {quoted(first)}. {advice}")
