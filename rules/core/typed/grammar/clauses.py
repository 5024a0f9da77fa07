"""Cuts a line into sentences and clauses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from rules.core.typed.english import MARKS
from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.predicates import Predicate
from rules.core.typed.grammar.words import Tagger, Word, written


class Role(Enum):
    ORDER = auto()
    FRAGMENT = auto()
    """It has no verb, and may be part of an order or a terse one."""
    CHANGE = auto()
    READY = auto()
    REMARK = auto()
    """A statement, a reason or a label."""
    UNREAL = auto()
    """It is denied, doubted, or put in another's mouth."""
    LATER = auto()
    CONDITION = auto()


@dataclass
class Clause:
    joint: str
    """The last of the words and marks that part it from the clause before."""
    words: list[Word]
    role: Role = Role.REMARK
    predicates: list[Predicate] = field(default_factory=list)

    @property
    def keys(self) -> list[str]:
        return [word.key for word in self.words if word.key]

    @property
    def named(self) -> bool:
        return any(word.named for word in self.words)

    @property
    def active(self) -> bool:
        return self.role in (Role.ORDER, Role.FRAGMENT)

    @property
    def slight(self) -> bool:
        """Whether it is a few words that name nothing, as `next turn` is."""
        return not self.named and sum(key not in english.ADVERBS for key in self.keys) < 4

    @property
    def imperative(self) -> bool:
        opening = next((key for key in self.keys if key not in english.ADVERBS), "")
        bare = any(not (each.subject or each.told) for each in self.predicates)
        return bare and opening not in english.SUBJECTS | english.DETERMINERS and not opening.endswith("ing")


class Sentence(NamedTuple):
    clauses: list[Clause]
    stop: str
    """The mark that ends it."""

    @property
    def keys(self) -> list[str]:
        return [key for each in self.clauses for key in (*each.joint.strip(",:-").split(), *each.keys)]


_STOPS = frozenset(".!?;…|/")
_MARKS = {",": ",", ":": ":", "-": "-", "–": "-", "—": "-", "--": "-", "=": ":"}
PERIOD = r"(?:turn|go|round|season|month|year|time|week|spring|summer|autumn|fall|winter)s?"
LATER = re.compile(
    rf"\b(?:(?:next|following|later|future|another|coming|last|previous|every|each) {PERIOD}|{PERIOD} after"
    r"|(?:in|by|come|until|till|before|after|over|during) (?:the )?(?:spring|summer|autumn|fall|winter|future"
    r"|long run|1\d\d\d)"
    rf"|in (?:a few|a couple of|a couple|a|\d|two|three) {PERIOD}|later|tomorrow|eventually|someday|some day|one day"
    r"|long[ -]?term|at some point|down the (?:line|road)|for myself|note to self|can wait|the plan is|plan(?:ning)? to"
    r"|yesterday|earlier|ago|soon)\b"
)


ALONG = re.compile(r"(?:goes|comes|go|come|tags|rides) (?:too|along|as well|with (?:them|it))")
_FOR_LATER = re.compile(r"for (?:the|an?|my|our) \w+ (?:in the|next|later)\b")


def cut_sentences(words: Sequence[Word]) -> Iterator[tuple[list[Word], str]]:
    sentence: list[Word] = []
    for word, following in zip(words, [*words[1:], None], strict=True):
        if set(word.text) <= _STOPS or _is_emoji(word):
            yield sentence, word.text
            sentence = []
            continue
        sentence.append(word)
        if word.speech and word.text[-2] in ".!?" and following and following.text[0].isupper():
            yield sentence, ""
            sentence = []
    yield sentence, ""


def _is_emoji(word: Word) -> bool:
    """On a phone, a face or a hand ends a sentence."""
    return len(word.text) == 1 and word.text >= "\N{CYCLONE}" and word.text not in MARKS


def cut_clauses(tagger: Tagger, sentence: Sequence[Word]) -> Iterator[Clause]:
    clause, skipped = Clause("", []), 0
    for index, word in enumerate(sentence):
        joint = _joint(tagger, clause, sentence[index:])
        if skipped or not joint:
            clause.words += [] if skipped else [word]
            skipped = 0
            continue
        if clause.words:
            yield clause
        elif clause.joint in english.CONDITIONS | english.REASONS:
            joint = clause.joint
        elif clause.joint == "," and joint == "and":
            joint = ", and"
        skipped = int(joint == "in case")
        kept = joint == "to" or word.key in english.NEGATIONS
        clause = Clause("," if joint == "not" else joint, [word] * kept)
    if clause.words:
        yield clause


def _joint(tagger: Tagger, clause: Clause, ahead: Sequence[Word]) -> str:
    """The kind of joint that the first of these words is, if it is one."""
    word, keys = ahead[0], [*(each.key for each in ahead[1:4]), "", ""]
    if word.named or word.speech or word.aside:
        return ""
    if word.text in _MARKS:
        return _MARKS[word.text]
    if word.key == "though" and [each.text for each in ahead[1:2]] in ([":"], [","]):
        return ""
    if (clause.keys[-1:], word.key) in ((["at"], "once"), (["of"], "which")):
        return ""
    if word.key == "else" or (word.key in ("until", "till") and keys[0] in ("next", "later")):
        return ""
    if word.key in english.COORDINATORS | english.REASONS | english.CONDITIONS:
        return "and" if word.key in ("&", "+", "plus") else word.key
    if word.key == "not" and clause.words[-1:] and clause.words[-1].named and any(each.named for each in ahead[1:3]):
        return "not"
    if (word.key, keys[0]) == ("in", "case"):
        return "in case"
    if clause.named and _explains(ahead):
        return "because"
    aims = word.key == "to" and len(ahead) > 1 and tagger.base(ahead[1]) and not ahead[1].named and clause.named
    return "to" if aims and LATER.search(written(ahead).lower().partition(",")[0]) else ""


def _explains(ahead: Sequence[Word]) -> bool:
    """Whether a reason begins here with no `because`, as in `as I have the gold` and `for the siege next year`."""
    key, following = [*(each.key for each in ahead[:2]), ""][:2]
    near = {each.key for each in takewhile(lambda each: each.text != ",", ahead[1:6])}
    clausal = following in english.SUBJECTS - {"it", "you"} or not english.AUXILIARIES.isdisjoint(near)
    if key in ("as", "for", "before") and clausal and following != "well":
        return True
    if (key, following) == ("as", "the") and not any(each.named for each in ahead[1:4]):
        return True
    poor = key in ("cant", "cannot") and following == "afford"
    return poor or bool(_FOR_LATER.match(" ".join(each.key for each in ahead[:5])))
