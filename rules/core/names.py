"""The one matcher of typed names.

It forgives case, accents, spacing, plurals, abbreviations and slips. A slip is mended only when one name fits, and a
word that belongs to a real name is never mended into another: `East Daos` is not `West Daos`.
"""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache, partial
from typing import Generic, TypeVar

from msgspec import Struct
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.core.errors import Refusal
from rules.core.prose import listed, quoted

T = TypeVar("T", bound=Hashable)

_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_NUMERAL = re.compile(r"[ivx]+|.*\d.*")
_APOSTROPHES = "'’‘ʼ`´"
_SHORTEST = 3
"""The fewest letters of an abbreviation, or of a word with a slip in it."""
_UNDOING = ("un", "de")
"""`unbuild` is two letters from `build`, and no slip for it."""
_MOST_FITTED = 4096
_LONGEST = 60
"""Longer text is no name, and is neither cached nor compared whole."""


def words(text: str) -> tuple[str, ...]:
    """The text's words, without case, accents or punctuation."""
    return _words(text) if len(text) <= _LONGEST else _words.__wrapped__(text)


@lru_cache(maxsize=8192)  # every game's vocabulary is much the same names
def _words(text: str) -> tuple[str, ...]:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", _spaced(text))).casefold()
    return tuple(unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS).split())


def fold(text: str) -> str:
    """What is left of a name once case, accents and punctuation are forgiven."""
    return " ".join(words(text))


class Fit(IntEnum):
    """How closely typed words fit a name, the closest first."""

    EXACT = 0
    PLURAL = 1
    SHORT = 2
    SLIP = 3
    DOUBTFUL = 4
    """A slip that could as well be of some other word: fit to suggest, never to act on."""


class Match(Struct, Generic[T], frozen=True):
    values: tuple[T, ...]
    """All that fit equally well. Act only on `value`."""
    fit: Fit

    @property
    def value(self) -> T | None:
        return self.values[0] if len(self.values) == 1 and self.fit is not Fit.DOUBTFUL else None

    @property
    def mended(self) -> bool:
        """Whether the player should be told how it was read."""
        return self.fit >= Fit.SLIP


class Names(Generic[T]):
    """A set of things and what each is called. Build one once, and keep it."""

    def __init__(
        self, names: Mapping[T, str | Sequence[str]], noun: str = "name", *, parts: bool = False, advice: str = ""
    ) -> None:
        """The first of a thing's names is the one shown. With `parts`, one word will do: Maya for Maya Silverhawke.

        `advice` is the way out for a name that is like none of them, where they are too many to list.
        """
        self._noun, self._advice = noun, advice
        self._shown: dict[T, str] = {}
        self._literal: dict[str, list[T]] = {}
        self._joined: dict[str, list[T]] = {}
        self._initialled: dict[str, list[T]] = {}
        self._parts: dict[str, list[T]] = {}
        self._by_first: dict[tuple[int, str], list[tuple[tuple[str, ...], T]]] = {}
        self._spellings: list[tuple[str, T]] = []
        for value, called in names.items():
            for name in [called] if isinstance(called, str) else called:
                self._add(value, name, parts)
        self._vocabulary = dict.fromkeys(word for spelling, _ in self._spellings for word in spelling.split())
        self._fitted: dict[str, dict[str, Fit]] = {}
        self.longest = max((length for length, _ in self._by_first), default=1)
        """The most words in any name."""

    def _add(self, value: T, name: str, parts: bool) -> None:
        self._shown.setdefault(value, name)
        self._literal.setdefault(_literal(name), []).append(value)
        if spelling := words(name):
            self._joined.setdefault("".join(spelling), []).append(value)
            self._by_first.setdefault((len(spelling), spelling[0]), []).append((spelling, value))
            self._spellings.append((" ".join(spelling), value))
            if len(spelling) == 2 and len(spelling[1]) >= _SHORTEST:
                self._initialled.setdefault(spelling[0][0] + spelling[1], []).append(value)  # WHeor
            for word in spelling if parts else ():
                if len(word) >= _SHORTEST and word != "the":
                    self._parts.setdefault(word, []).append(value)

    def name(self, value: T) -> str:
        return self._shown[value]

    def find(self, text: str) -> T:
        """The one thing so called. Raises a Refusal that suggests what may have been meant."""
        match = self.match(text)
        if match is not None and (value := match.value) is not None:
            return value
        if match is not None and len(match.values) > 1:
            raise Refusal(f"{quoted(text)} could be {listed(map(self.name, match.values[:8]))}. Say which.")
        unknown = f"There is no {self._noun} called {quoted(text)}." if text.strip() else f"Name the {self._noun}."
        if near := self.suggest(text):
            raise Refusal(f"{unknown} Did you mean {listed(near)}?")
        few = 0 < len(self._shown) <= 12
        raise Refusal(
            f"{unknown} Choose {listed(self._shown.values())}." if few else f"{unknown} {self._advice}".strip()
        )

    def match(self, text: str) -> Match[T] | None:
        """Whatever fits the text best, if anything does."""
        if exact := self._literal.get(_literal(text)):
            return _match(exact, Fit.EXACT)
        return self.match_words(words(text))

    def match_words(self, typed: Sequence[str]) -> Match[T] | None:
        """`match`, for text that has been through `words`."""
        if not typed:
            return None
        if exact := self._joined.get("".join(typed)):
            return _match(exact, Fit.EXACT)
        found = self._word_by_word(typed)
        if len(typed) == 1:
            found += [(Fit.SHORT, value) for value in self._initialled.get(typed[0], ()) if not self.knows(typed[0])]
            for word, fit in self._fits(typed[0]).items() if self._parts else ():
                if fit is not Fit.SHORT or len(typed[0]) >= _SHORTEST:
                    found += [(max(fit, Fit.SHORT), value) for value in self._parts.get(word, ())]
        if not found:
            return None
        best = min(fit for fit, _ in found)
        return _match([value for fit, value in found if fit is best], best)

    def suggest(self, text: str, limit: int = 3, *, closeness: int = 60) -> list[str]:
        """The shown names that are most like the text, the likeliest first."""
        match = self.match(text)
        values = list(match.values) if match else []
        spellings = [spelling if len(spelling) >= _SHORTEST else "" for spelling, _ in self._spellings]
        near = process.extract(
            fold(text)[:_LONGEST], spellings, scorer=fuzz.ratio, score_cutoff=closeness, limit=limit * 3
        )
        values += [self._spellings[index][1] for spelling, score, index in near if spelling and score > near[0][1] - 15]
        return list(dict.fromkeys(map(self.name, values)))[:limit]

    def knows(self, word: str) -> bool:
        """Whether the word, as `words` gives it, is part of any name."""
        return word in self._vocabulary

    def _word_by_word(self, typed: Sequence[str]) -> list[tuple[Fit, T]]:
        if max(map(len, typed)) < _SHORTEST:
            return []
        fits = [self._fits(word) for word in typed]
        found = []
        for first in fits[0]:
            for spelling, value in self._by_first.get((len(typed), first), ()):
                if all(word in fit for word, fit in zip(spelling, fits, strict=True)):
                    worst = max(fit[word] for word, fit in zip(spelling, fits, strict=True))
                    if worst is Fit.SLIP and len("".join(spelling)) <= _SHORTEST:
                        worst = Fit.DOUBTFUL
                    found.append((worst, value))
        return found

    def _fits(self, typed: str) -> dict[str, Fit]:
        """`_word_fits`, cached. With `lru_cache` this would be a cycle, and a dropped vocabulary would linger."""
        if (fits := self._fitted.get(typed)) is None:
            if len(self._fitted) >= _MOST_FITTED:
                self._fitted.clear()
            fits = self._fitted[typed] = self._word_fits(typed)
        return fits

    def _word_fits(self, typed: str) -> dict[str, Fit]:
        """The words of real names that one typed word could stand for."""
        fits = {word: Fit.PLURAL for word in _singulars(typed) if word in self._vocabulary}
        if typed in self._vocabulary:
            fits[typed] = Fit.EXACT
        if (fits and len(typed) > 1) or _NUMERAL.fullmatch(typed):
            return fits
        stems = (typed, *_singulars(typed))
        fits = {word: Fit.SHORT for word in self._vocabulary if word.startswith(stems)} | fits
        return fits or self._slips(stems)

    def _slips(self, stems: Sequence[str]) -> dict[str, Fit]:
        near: dict[str, int] = {}
        for stem in stems if len(stems[0]) >= _SHORTEST else ():
            for word, distance, _ in process.extract_iter(
                stem, self._vocabulary.keys(), scorer=OSA.distance, score_cutoff=2 if len(stem) >= 7 else 1
            ):
                opposite = stem.startswith(_UNDOING) and stem[2:] == word
                if len(word) >= _SHORTEST and not opposite and not _NUMERAL.fullmatch(word):
                    near[word] = min(int(distance), near.get(word, 2))
        closest = [word for word, distance in near.items() if distance == min(near.values())]
        closest = [word for word in closest if not any(stem in closest for stem in _singulars(word))]
        sure = len(closest) == 1 and _believable(min(stems, key=partial(OSA.distance, closest[0])), closest[0])
        return dict.fromkeys(closest, Fit.SLIP if sure else Fit.DOUBTFUL)


def _match(values: Iterable[T], fit: Fit) -> Match[T]:
    return Match(tuple(dict.fromkeys(values)), fit)


def _believable(typed: str, word: str) -> bool:
    """Whether this is likelier a slip than another word, as `warn` is beside `Jarn` and `harness` beside `harvest`."""
    if OSA.distance(typed, word) > 1:
        return (typed[0], typed[-1]) == (word[0], word[-1])
    return len(word) > 5 or typed[0] == word[0] or sorted(typed) == sorted(word)


def _singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ys", "ie"))
    stems = [word.removesuffix(plural) + single for plural, single in endings if word.endswith(plural)]
    return [stem for stem in stems if len(stem) >= _SHORTEST]


def _literal(text: str) -> str:
    """Keeps accents and symbols, so that two names that differ only in those can each be typed."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _spaced(text: str) -> str:
    """Letters, marks and digits stay; apostrophes and invisible characters go; all else parts words."""
    if text.isalnum():
        return text
    kinds = ((char, unicodedata.category(char)) for char in text if char not in _APOSTROPHES)
    return "".join(char if kind[0] in "LMN" else " " for char, kind in kinds if kind != "Cf")
