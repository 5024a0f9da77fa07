"""One line's words, taken from the left."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeVar

from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.wizards.geography import spot
from rules.wizards.terms import CENTRE, LARGEST, Spot
from rules.wizards.writing import KEYWORDS

T = TypeVar("T")

NAME_LIMIT = 32

_WORD = re.compile(
    r"""
      "(?P<quoted>[^"]*)"
    | (?P<unclosed>")
    | (?P<spot>\d{1,6}\ ?[,.]\ ?\d)(?![\w]|[,.]\d)
    | (?P<number>\d{1,3}(?:,\d{3})+|\d+)(?=[,.]?(?:[\s"():<>\[\]!]|$))
    | (?P<word>@|[^\s"():<>\[\],@]+(?:,\d+)*)
    """,
    re.VERBOSE | re.ASCII,
)
_YES_OR_NO = {"Y": True, "YES": True, "ON": True, "N": False, "NO": False, "OFF": False}
_LINKS = ("TO", "INTO", "AT", "THEN")


class Misfit(Refusal):
    """The line does not have its order's form, so the form is shown with the reason."""


class Word(NamedTuple):
    kind: Literal["quoted", "spot", "number", "word"]
    text: str


class Words:
    def __init__(self, line: str) -> None:
        self.left: list[Word] = []
        self.unclosed = False
        for found in _WORD.finditer(line):
            if found["unclosed"]:
                self.unclosed = True
            elif found["quoted"] is not None:
                self.left.append(Word("quoted", found["quoted"].strip()))
            elif found["spot"] or found["number"]:
                self.left.append(Word("spot" if found["spot"] else "number", found[0]))
            elif text := found["word"].rstrip(".!"):
                self.left.append(Word("word", text))

    def drop_links(self) -> None:
        """The little words that people put before a shire, a hero or a number, as in MOVE 5 MIL TO 8,1."""
        self.left = [
            word
            for word, after in zip_longest(self.left, self.left[1:])
            if not (word.kind == "word" and word.text.upper() in _LINKS and after)
            or (after.kind not in ("spot", "number") and after.text.upper() not in ("HERO", "SHIP"))
        ]

    def next_is(self, kind: str) -> bool:
        return bool(self.left) and self.left[0].kind == kind

    def keyword(self, *wanted: str) -> str | None:
        """Takes the next word if it is one of these."""
        if self.next_is("word") and self.left[0].text.upper() in wanted:
            return self.left.pop(0).text.upper()
        return None

    def one_of(self, options: Mapping[str, T], what: str) -> T:
        if not self.left or self.left[0].text.upper() not in options:
            raise self.lacking(what)
        return options[self.left.pop(0).text.upper()]

    def yes(self) -> bool:
        return self.one_of(_YES_OR_NO, "YES or NO")

    def number(self, what: str, least: int = 0, most: int = LARGEST) -> int:
        if not self.next_is("number"):
            raise self.lacking(what)
        text = self.left.pop(0).text
        number = int(text.replace(",", ""))
        if not least <= number <= most:
            raise Refusal(f"{what.capitalize()} must be from {least} to {most:,}, and {quoted(text)} is not.")
        return number

    def spot(self, what: str = "a shire (such as 12,5)") -> Spot:
        if not self.next_is("spot"):
            raise self.lacking(what)
        region, shire = map(int, re.split("[,.]", self.left.pop(0).text))
        if not 1 <= shire <= CENTRE:
            raise Refusal(f"There is no shire {region},{shire}: a region's shires are numbered 1 to {CENTRE}.")
        return spot(region, shire)

    def term(self, what: str) -> str:
        """A name from the rules: in quotation marks, or else the words up to the next number or keyword."""
        if self.next_is("quoted"):
            return self.left.pop(0).text
        taken: list[str] = []
        while self.next_is("word") and not (taken and self.left[0].text.upper() in KEYWORDS):
            taken.append(self.left.pop(0).text)
        if not taken:
            raise self.lacking(what)
        return " ".join(taken)

    def up_to_last(self, count: int, what: str) -> str:
        """All but the last few words, for a name such as Castle Level 2."""
        taken, self.left = self.left[:-count], self.left[-count:]
        if not taken:
            raise Misfit(f"Something is missing: this needs {what}, and {count} more after it.")
        return " ".join(word.text for word in taken)

    def name(self) -> str:
        """One that the player chose."""
        taken = [self.left.pop(0).text] if self.next_is("quoted") else []
        if not taken:
            while self.left and not self.next_is("spot"):
                taken.append(self.left.pop(0).text)
        name = " ".join(taken)
        if not name:
            raise self.lacking("a name")
        if len(name) > NAME_LIMIT:
            raise Refusal(f"A name can have {NAME_LIMIT} characters at most, and that has {len(name)}.")
        return name

    def end(self) -> None:
        if self.left:
            extra = quoted(" ".join(word.text for word in self.left))
            raise Misfit(f"{extra} is left over. Give one order to a line, and put ; before a comment.")

    def lacking(self, what: str) -> Misfit:
        if self.left:
            return Misfit(f"{quoted(self.left[0].text)} stands where {what} should be.")
        return Misfit(f"The line ends without {what}.")
