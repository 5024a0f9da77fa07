"""A line's text to tokens. Names are looked for first, the longest first, so a name may hold any word at all."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.core.names import Fit, Names, words
from rules.core.typed.english import IDLE, MARKS, WORDS
from rules.core.typed.lines import plain
from rules.core.typed.tokens import (
    FILLER,
    FROM,
    LABEL,
    NUMBER,
    PREPOSITIONS,
    STOP,
    TIMES,
    TO,
    UNKNOWN,
    VERB,
    VETO,
    WITH,
    Term,
    Token,
)

_ATOM = re.compile(
    r"""(?P<unknown> <[-=–—]+> | [↔⇄⇔] | (?<![^\W_])\d+(?:[.,/]\d+)+ | (?<!\S)[-−.]\d+ | \#\d+ )
      | (?P<to> [-=–—−~]*>+ | [-=]*[→⇒⇨⟶⟹↦➡➜➔➝➞➤►▶⮕👉] | (?<=\s)»(?=\s) )
      | (?P<from> <[-=–—]+ | [←⇐⟵⬅] )
      | (?P<times> ×\ ?\d{1,6} | \d{1,6}\ ?× )
      | (?P<idle> \b[nN]/[aA]\b )
      | (?P<with> \b[wW]/(?![oO]\b) )
      | (?P<filler> (?<!\S)[:;]-?[)(P](?!\S) | :D$ )
      | (?P<stop> (?<=\s)/(?=\s) | \.{2,} )
      | (?P<word> [^\W_]+(?:['’‘ʼ][^\W_]+)* )
      | // | -{2,} | \S""",
    re.VERBOSE,
)
_GROUPS = {"unknown": UNKNOWN, "to": TO, "from": FROM, "times": TIMES, "with": WITH, "filler": FILLER, "stop": STOP}
_GLUED = re.compile(r"(\d+)([^\W\d]{3,})|([^\W\d]{3,}?)([xX]?\d+)")
_TIMES = re.compile(r"x(\d{1,6})|(\d{1,6})x")
_DATE = re.compile(r"[ty]\d{1,3}")
_EMPHASIS = ("*", "_", "`", "\\")


class _Atom(NamedTuple):
    key: str
    start: int
    end: int
    group: str


class _Found(NamedTuple):
    size: int
    """In atoms."""
    terms: tuple[Term, ...]
    fit: Fit = Fit.EXACT


class Lexicon:
    def __init__(self, names: Mapping[Term, Sequence[str]], phrases: Mapping[tuple[str, ...], Term]) -> None:
        """`names` may be shortened or mistyped. `phrases`, the game's own small words, must be exact."""
        self.names = Names(names)
        self._phrases = {**WORDS, **phrases}
        self._openers = {phrase[0] for phrase in self._phrases}
        self._longest_phrase = max(map(len, self._phrases))
        self._one_word_names: set[str] = set()
        self._own_words: dict[Term, set[str]] = {}
        self._punctuated: dict[str, list[tuple[tuple[str, ...], Term]]] = {}
        for term, called in names.items():
            for name in called:
                spelling = words(name)
                self._own_words.setdefault(term, set()).update(spelling)
                self._one_word_names.update(spelling if len(spelling) == 1 else ())
                keys = tuple(atom.key for atom in self._atoms(plain(name)) if atom.key not in _EMPHASIS)
                if keys and keys != spelling:
                    self._punctuated.setdefault(keys[0], []).append((keys, term))
        self._alone = self._one_word_names | {phrase[0] for phrase in self._phrases if len(phrase) == 1}

    def tokens(self, text: str) -> list[Token]:
        atoms = list(self._atoms(text))
        tokens: list[Token] = []
        at = 0
        while at < len(atoms):
            size, terms, fit = self._best(atoms, at, tokens[-1].kind if tokens else "")
            start, end = atoms[at].start, atoms[at + size - 1].end
            term, *others = self._to_the_letter(terms, text[start:end]) if len(terms) > 1 else terms
            if any(other.kind == term.kind for other in others):
                fit = Fit.DOUBTFUL
            tokens.append(Token(term.kind, term.value, text[start:end], start, fit, tuple(others)))
            at += size
            if fit is Fit.SHORT and re.match(r"\. ?(?:(?:in|at|on|to|from) |\d)", text[end : end + 8]):
                at += 1  # the stop of an abbreviation, as in "gen. in Heor"
        return tokens

    def _to_the_letter(self, terms: Sequence[Term], typed: str) -> list[Term]:
        """Of two names of one kind, such as Newcastle and New Castle, the one that is spelled just so."""
        match = self.names.match(typed)
        exact = [term for term in match.values if term in terms] if match and match.fit is Fit.EXACT else []
        return [term for term in terms if term in exact or all(term.kind != other.kind for other in exact)]

    def _atoms(self, text: str) -> Iterator[_Atom]:
        # To a regular expression, the vowel signs of many scripts are not letters.
        shape = text if text.isascii() else "".join("a" if unicodedata.category(c)[0] == "M" else c for c in text)
        for found in _ATOM.finditer(shape):
            start, end = found.span()
            if found.lastgroup != "word":
                yield _Atom("-" if found[0].startswith("--") else text[start:end], start, end, found.lastgroup or "")
                continue
            key = "".join(words(text[start:end]))
            glued = None if self.names.knows(key) else _GLUED.fullmatch(text[start:end])
            if glued is None:
                yield _Atom(key, start, end, "word")
                continue
            cut = start + len(glued[1] or glued[3])
            yield _Atom("".join(words(text[start:cut])), start, cut, "word")
            yield _Atom("".join(words(text[cut:end])), cut, end, "word")

    def _best(self, atoms: list[_Atom], at: int, before: str) -> _Found:
        governed = before in PREPOSITIONS
        run = self._run(atoms, at)
        common = self._common(atoms, at, run)
        fitting = [found for found in (self._with_marks(atoms, at), self._named(run, governed)) if found]
        name = max(fitting, key=lambda found: found.size, default=None)
        if name is None:
            return common or _Found(1, (Term(UNKNOWN),))
        if common is None or name.size > common.size:
            return name
        if governed and (name.size, name.fit) == (common.size, Fit.SLIP) and (atoms[at].key,) not in WORDS:
            return _Found(name.size, (*common.terms, *name.terms), Fit.SLIP)  # a phone made `hero` of Heor
        if name.size < common.size or name.fit is not Fit.EXACT:
            return common
        if common.terms[0].kind == VETO:
            # A province may be called No, but only where nothing else could be meant.
            after = atoms[at + name.size] if at + name.size < len(atoms) else None
            ends = after is None or after.key in (",", "and", "in", "at", "on", "from")
            led = before in (VERB, NUMBER) or (at > 0 and atoms[at - 1].key == "and")
            named = governed or (ends and led) or (after is not None and after.group == "to")
            return name if named else common
        both = tuple(dict.fromkeys((*common.terms, *name.terms)))
        return name if common.terms[0].kind == UNKNOWN else _Found(name.size, both)

    def _run(self, atoms: list[_Atom], at: int) -> list[tuple[str, int]]:
        """The words from here that could be one name, each with the number of atoms that it takes to reach it."""
        run: list[tuple[str, int]] = []
        longest = max(self.names.longest + 1, self._longest_phrase)
        for index in range(at, min(len(atoms), at + 2 * longest)):
            atom = atoms[index]
            if atom.group == "word":
                run.append((atom.key, index - at + 1))
                continue
            tight = bool(run) and atoms[index - 1].group == "word" and atoms[index - 1].end == atom.start
            if not (tight and (atom.key == "-" or (atom.key == "." and run[-1][0] not in self._alone))):
                break
        return run[:longest]

    def _common(self, atoms: list[_Atom], at: int, run: list[tuple[str, int]]) -> _Found | None:
        key, _, _, group = atoms[at]
        if group != "word":
            if group == "idle":
                return _Found(1, (Term(VERB, IDLE),))
            if group:
                return _Found(1, (Term(_GROUPS[group], re.sub(r"\D", "", key) if group == "times" else ""),))
            picture = unicodedata.category(key[0]) in ("So", "Sk")
            return _Found(1, (MARKS.get(key, Term(FILLER if picture else UNKNOWN)),))
        keys = tuple(word for word, _ in run)
        for length in range(len(run) if key in self._openers else 0, 0, -1):
            term = self._phrases.get(keys[:length])
            if term and not (length > 1 and term.kind in PREPOSITIONS and keys[length - 1] in self._one_word_names):
                return _Found(run[length - 1][1], (term,))
        for length in (2, 1):
            if len(run) >= length and (times := _TIMES.fullmatch("".join(keys[:length]))):
                return _Found(run[length - 1][1], (Term(TIMES, str(int(times[1] or times[2]))),))
        if key.isdecimal():
            return _Found(1, (Term(NUMBER, str(int(key))) if len(key) <= 6 else Term(UNKNOWN),))
        return _Found(1, (Term(LABEL),)) if _DATE.fullmatch(key) else None

    def _with_marks(self, atoms: list[_Atom], at: int) -> _Found | None:
        fitting = [
            (len(keys), term)
            for keys, term in self._punctuated.get(atoms[at].key, ())
            if keys == tuple(atom.key for atom in atoms[at : at + len(keys)])
        ]
        longest = max((size for size, _ in fitting), default=0)
        terms = tuple(dict.fromkeys(term for size, term in fitting if size == longest))
        return _Found(longest, terms) if terms else None

    def _named(self, run: list[tuple[str, int]], governed: bool) -> _Found | None:
        for length in range(min(len(run), self.names.longest + 1), 0, -1):
            typed = [word for word, _ in run[:length]]
            if match := self.names.match_words(typed):
                spaced_out = match.fit is Fit.EXACT and min(map(len, typed)) > 2
                terms = [term for term in match.values if spaced_out or self._may_be(term, typed, governed)]
                if terms:
                    return _Found(run[length - 1][1], tuple(terms), match.fit)
        return None

    def _may_be(self, term: Term, typed: list[str], governed: bool) -> bool:
        """A word with a meaning of its own is no abbreviation: `M vault` is Morv's, though `in no Heor` is North."""
        if len(typed) == 1:
            return True
        spare = typed[0] if governed and (typed[0],) in self._phrases and len(typed[0]) == 2 else None
        own = self._own_words[term]
        shuffled = {"".join(sorted(word)) for word in own if len(word) > 3}
        return all(
            word in own or word not in self._alone or word == spare or "".join(sorted(word)) in shuffled
            for word in typed
        )
