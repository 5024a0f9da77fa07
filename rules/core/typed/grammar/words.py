"""A line's words, each marked with what the game and English make of it."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from rules.core.names import Fit, fold
from rules.core.typed import story
from rules.core.typed.cuts import DIALOGUE
from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.thesaurus import LIGHT, PLAINER, Form, stems
from rules.core.typed.tokens import NUMBER, VERB, Token

_WORD = re.compile(
    rf"(?P<speech>{DIALOGUE.pattern})|(?P<aside>\([^()]*\)|\[[^\[\]]*\]|(?://|(?<!\S)#(?!\d)).*)"
    r"|<?[-=]*>+|<[-=]+|\.{2,}|-{2,}|#?\d+(?:[.,/]\d+)+|(?<!\S)[-#]\d+|[^\W_]+(?:['’/-][^\W_]+)*|w/|\S"
)
_SMALL = english.DETERMINERS | english.SUBJECTS | english.AUXILIARIES | english.ADVERBS | english.PREPOSITIONS
_COUNTED = re.compile(r"\b(?:an?|\d+) $", re.IGNORECASE)
_SHORTHAND = {"w": "with", "w/": "with", "n": "and", "ur": "your", "u": "you"}


class Vocabulary(Protocol):
    sender: str
    prices: Collection[str]
    meaningful: Collection[str]

    def words(self, text: str) -> list[Token]: ...

    def is_place(self, name: str) -> bool: ...


class Word(NamedTuple):
    text: str
    start: int = 0
    key: str = ""
    """In lower case, without apostrophes."""
    named: bool = False
    """It is a number, or names something in the game."""
    near: bool = False
    """It may be a slip for such a name."""
    price: bool = False
    """It names what things are paid in."""
    place: str = ""
    """The whole name of the place that it belongs to."""
    thing: int = -1
    """Where the name that it belongs to begins."""
    speech: bool = False
    """It stands for everything between two quotation marks."""
    aside: bool = False
    """It stands for everything in a pair of brackets, or after `//`."""

    @property
    def counts(self) -> bool:
        return self.named and (self.key[:1].isdecimal() or self.key in _NUMBERS) and not self.place

    @property
    def lettered(self) -> bool:
        return self.text[0].isalpha()


_NUMBERS = frozenset("one two three four five six seven eight nine ten eleven twelve twenty fifty".split())  # noqa: SIM905
_WEALTH = frozenset("mana gold gp g money cash talents pts points rp upkeep income coins".split())  # noqa: SIM905


class Tagger:
    """Marks words by one game's vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.meaningful = english.MEANINGFUL | set(vocabulary.meaningful)
        self.own = set(fold(vocabulary.sender).split())

        self.is_verb: Callable[[str], bool] = cache(self._is_verb)

    def words(self, text: str) -> list[Word]:
        tokens = self._vocabulary.words(text)
        places = self._places(text, tokens)
        return [self._word(found, tokens, places) for found in _WORD.finditer(text)]

    def base(self, word: Word) -> tuple[str, Form] | None:
        """The verb of the game or the thesaurus that the word is a form of, if it is one."""
        found = stems(word.key) if word.lettered else ()
        return next(((stem, form) for stem, form in found if stem in _OPENERS or self.is_verb(stem)), None)

    def _is_verb(self, word: str) -> bool:
        tokens = self._vocabulary.words(word)
        return len(tokens) == 1 and tokens[0].kind == VERB and tokens[0].fit is Fit.EXACT

    def _places(self, text: str, tokens: Sequence[Token]) -> list[range]:
        """Where places are named. In some games each word of a name is a token."""
        found: list[range] = []
        for first in range(len(tokens)):
            for last in reversed(tokens[first : first + 3]):
                where = range(tokens[first].start, last.end)
                sure = all(story.names([each]) or each.text[0].isdecimal() for each in (tokens[first], last))
                if sure and not (found and where.start in found[-1]):
                    found += [where] * self._vocabulary.is_place(text[where.start : where.stop])
        return found

    def _word(self, found: re.Match[str], tokens: Sequence[Token], places: Sequence[range]) -> Word:
        text, start = found[0], found.start()
        if found.lastgroup:
            return Word(text, start, speech=found.lastgroup == "speech", aside=found.lastgroup == "aside")
        key = re.sub("['’]", "", text.lower())
        token = next((each for each in tokens if each.start <= start < each.end), None)
        loose = token is not None and bool(story.names([token], loosely=True))
        sure = loose and token is not None and (token.fit <= Fit.PLURAL or " " in token.text or text.isupper())
        if loose and token is not None and token.fit is Fit.SHORT and len(key) > 2 and key not in _SMALL:
            sure = sure or bool(_COUNTED.search(found.string, max(0, start - 4), start))  # as `a lab` is
        if key in _SHORTHAND and not (sure and token and " " in token.text):
            return Word(_SHORTHAND[key], start, _SHORTHAND[key])
        where = next((each for each in places if start in each), None)
        counted = any(map(str.isdecimal, key)) or (token is not None and token.kind == NUMBER and key != "a")
        named = (counted or sure or where is not None) and key.removesuffix("s") not in self.own
        near = token is not None and token.kind != VERB and token.fit > Fit.PLURAL and key not in _SMALL
        price = key in _WEALTH or (token is not None and token.kind in self._vocabulary.prices)
        place = found.string[where.start : where.stop] if where else ""
        thing = -1 if not named else where.start if where else token.start if token else start
        return Word(text, start, key, named, near, price, place, thing)


_OPENERS = {verb.split()[0] for verb in PLAINER} | LIGHT


def written(words: Sequence[Word]) -> str:
    """The words as a line of text."""
    return re.sub(r" ([,:])", r"\1", " ".join(word.text for word in words))


def things(words: Iterable[Word]) -> int:
    """How many names and numbers they hold."""
    return len({word.thing for word in words if word.named})


def plain_word(text: str) -> Word:
    return Word(text, key=text.lower())
