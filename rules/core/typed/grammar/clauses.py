"""Cuts a line into sentences and clauses, and says what part each clause plays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.core.typed.changes import change_in, says_ready
from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.predicates import Predicate, predicates
from rules.core.typed.grammar.thesaurus import Form, stems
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


_STOPS = frozenset(".!?;…|")
_MARKS = {",": ",", ":": ":", "-": "-", "–": "-", "—": "-", "--": "-", "=": ":"}
_PERIOD = r"(?:turn|go|round|season|month|year|time|week|spring|summer|autumn|fall|winter)s?"
_LATER = re.compile(
    rf"\b(?:(?:next|following|later|future|another|coming|last|previous|every|each) {_PERIOD}|{_PERIOD} after"
    r"|(?:in|by|come|until|till|before|after) (?:the )?(?:spring|summer|autumn|fall|winter|future|long run|1\d\d\d)"
    rf"|in (?:a few|a couple of|a couple|a|\d|two|three) {_PERIOD}|later|tomorrow|eventually|someday|some day|one day"
    r"|long[ -]?term|at some point|down the (?:line|road)|for myself|note to self|can wait|the plan is|plan(?:ning)? to"
    r"|yesterday|earlier|ago|soon|afterwards)\b"
)
NOW = re.compile(rf"\b(?:this {_PERIOD}|now|today|meantime|ooc)\b")
_ASKS = re.compile(r"(?:should|shall|do|did|will|would|may|must|am|can) (?:i|we)\b(?! (?:get|have|please))")
_PAST = re.compile(r"\b(?:last|previous|yesterday|earlier|ago)\b")
_LABELS = re.compile(
    rf"(?:(?:my|our|the|for|as|new|here|are|is|this|in|so|and|ok|two|one|\d+|t\d+|{_PERIOD}|orders?|ooc|moves?|builds?"
    r"|changes?|now|spells?|actions?|edit|update|follows|january|february|march|april|may|june|july|august|september"
    r"|october|november|december|bc|ad) ?)+"
)


def sentences(tagger: Tagger, words: Sequence[Word], turn: int | None) -> Iterator[Sentence]:
    plans: list[Clause] = []
    """Those of the sentence before, if it ended with a later turn's."""
    headed = False
    for sentence, stop in _sentences(words):
        if not (clauses := list(_clauses(tagger, sentence))):
            continue
        for index, clause in enumerate(clauses):
            labels = index + 1 < len(clauses) and clauses[index + 1].joint == ":"
            said = [each for each in clause.words if not each.aside]
            labelled = clause.joint == ":" and index > 0 and clauses[index - 1].named
            clause.predicates = list(predicates(tagger, said, named=labelled))
            clause.role = _role(clause, clauses[:index], turn, labels=labels)
        goes_on = headed or clauses[0].joint in ("then", "and")
        if plans and goes_on and not NOW.search(" ".join(clauses[0].keys)):
            clauses[0].role = Role.LATER
        _spread(clauses)
        plans = [each for each in clauses if each.role is Role.LATER]
        plans = [] if clauses[-1] not in plans or _PAST.search(" ".join(plans[0].keys)) else plans
        headed = bool(plans) and (headed or any(each.joint == ":" for each in plans))
        yield Sentence(clauses, stop)


def _sentences(words: Sequence[Word]) -> Iterator[tuple[list[Word], str]]:
    sentence: list[Word] = []
    for word, following in zip(words, [*words[1:], None], strict=True):
        if set(word.text) <= _STOPS:
            yield sentence, word.text
            sentence = []
            continue
        sentence.append(word)
        if word.speech and word.text[-2] in ".!?" and following and following.text[0].isupper():
            yield sentence, ""
            sentence = []
    yield sentence, ""


def _clauses(tagger: Tagger, sentence: Sequence[Word]) -> Iterator[Clause]:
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
        clause = Clause(joint, [word] * (joint == "to" or (joint == "because" and word.key in english.NEGATIONS)))
    if clause.words:
        yield clause


def _joint(tagger: Tagger, clause: Clause, ahead: Sequence[Word]) -> str:
    """The kind of joint that the first of these words is, if it is one."""
    word, keys = ahead[0], [*(each.key for each in ahead[1:4]), "", ""]
    if word.named or word.speech or word.aside:
        return ""
    if word.text in _MARKS:
        return _MARKS[word.text]
    if (clause.keys[-1:], word.key) in ((["at"], "once"), (["of"], "which")):
        return ""
    if word.key == "else" or (word.key in ("until", "till") and keys[0] in ("next", "later")):
        return ""
    if word.key in english.COORDINATORS | english.REASONS | english.CONDITIONS:
        return "and" if word.key in ("&", "+", "plus") else word.key
    if (word.key, keys[0]) == ("in", "case"):
        return "in case"
    near = {each.key for each in takewhile(lambda each: each.text != ",", ahead[1:6])}
    clausal = keys[0] in english.SUBJECTS - {"it", "you"} or not english.AUXILIARIES.isdisjoint(near)
    if word.key in ("as", "for", "before") and clausal and clause.named and keys[0] != "well":
        return "because"
    if word.key == "as" and keys[0] == "the" and clause.named and not any(each.named for each in ahead[1:4]):
        return "because"
    if word.key in ("cant", "cannot") and clause.named and keys[0] == "afford":
        return "because"
    aims = word.key == "to" and len(ahead) > 1 and tagger.base(ahead[1]) and not ahead[1].named and clause.named
    return "to" if aims and _LATER.search(written(ahead).lower().partition(",")[0]) else ""


def _role(clause: Clause, before: Sequence[Clause], turn: int | None, *, labels: bool) -> Role:
    keys, text = clause.keys, " ".join(clause.keys)
    plain = written([each for each in clause.words if not each.aside])
    if clause.joint in english.CONDITIONS:
        return Role.CONDITION
    if any(word.speech for word in clause.words) or _reports(keys):
        return Role.UNREAL
    if _is_reason(clause, before):
        return Role.REMARK
    if says_ready(plain):
        return Role.READY
    if change_in(plain, ()) and (clause.named or len(keys) < 8):
        return Role.CHANGE
    if _is_put_off(text, turn):
        return Role.LATER
    if labels and not clause.named and (_LABELS.fullmatch(text) or not (before or clause.predicates)):
        speaker = all(word.text[0].isupper() for word in clause.words) and not _LABELS.fullmatch(text)
        return Role.UNREAL if speaker else Role.REMARK
    if labels and _LABELS.fullmatch(text):
        return Role.REMARK
    hedges = set(re.sub(r"\b(?:would|could) (?:(?:also|really) )?(?:like|you|u)\b", "", text).split())
    if hedges & english.NEGATIONS and keys[0] == "not" and before and clause.named and len(keys) < 5:
        return Role.FRAGMENT
    if hedges & (english.NEGATIONS | english.TENTATIVE) or _ASKS.match(text):
        return Role.UNREAL
    if clause.predicates and (clause.named or any(len(each.rest) < 4 for each in clause.predicates)):
        return Role.ORDER
    return Role.REMARK if _states(clause, alone=not before) else Role.FRAGMENT


def _reports(keys: Sequence[str]) -> bool:
    return any(key in english.REPORTING and before != "to" for before, key in pairwise(keys))


def _is_put_off(text: str, turn: int | None) -> bool:
    dated = re.search(r"\b(?:turn |t)(\d+)\b", text)
    if dated and turn and int(dated[1]) != turn:
        return True
    waits = re.search(r"can wait(?! (?:un)?till?\b| for)", text) and NOW.search(text)
    return bool(_LATER.search(text)) and not waits and not re.search(r"for next \w+s \w", text)


def _is_reason(clause: Clause, before: Sequence[Clause]) -> bool:
    if clause.joint in ("while", "whilst"):
        return not any(each.told for each in clause.predicates)
    if clause.joint == "so":
        ordered = any(each.role is Role.ORDER for each in before)
        return (ordered and not clause.imperative) or bool({"that", "can", "could"} & set(clause.keys[:3]))
    return clause.joint in english.REASONS | {"in case", "to"}


def _states(clause: Clause, *, alone: bool) -> bool:
    """Whether words that give no order stand by themselves, and so cannot be the rest of one."""
    keys = [key for key in clause.keys if key not in english.ADVERBS]
    if [word.key for word in clause.words if word.named] == ["one"] and len(keys) > 1 and keys[-1] == "one":
        return keys[0] not in english.PREPOSITIONS | english.MEANINGFUL  # as `a quick one` is
    if not keys:
        return not any(word.aside for word in clause.words) or alone
    if keys[0] in english.SUBJECTS or not english.AUXILIARIES.isdisjoint(keys):
        return True
    strange = [word for word in clause.words if word.lettered and not word.named and word.key not in _SMALL]
    if not clause.named:
        lone = len(keys) == 1 and keys[0] not in english.INTERJECTIONS
        qualifies = lone or keys[0] in english.PREPOSITIONS or not _QUALIFYING.isdisjoint(keys)
        bids = keys[1:2] and keys[1] in english.DETERMINERS and keys[0] not in _SMALL and not keys[0].endswith("ing")
        return not (bids and len(keys) < 4) and (
            (alone and not lone) or not (qualifies and len(keys) < 4) or len(strange) > 2
        )
    if not alone and clause.joint in ("and", ", and") and len(keys) < 5:
        return False  # the end of a list
    past = any(form is Form.PAST for word in strange for _, form in stems(word.key))
    return len(strange) >= 3 - past and not keys[0].endswith("ing")


_SMALL = english.DETERMINERS | english.PREPOSITIONS | english.ADVERBS
_QUALIFYING = english.MEANINGFUL | {"all", "both", "everything", "everyone", "instead", "rest", "same", "again", "each"}


def _spread(clauses: Sequence[Clause]) -> None:
    """What puts one clause off, or makes it unreal, reaches those that go on from it."""
    for before, clause in pairwise(clauses):
        now = NOW.search(" ".join(clause.keys))
        if now or clause.role in (Role.READY, Role.CHANGE):
            continue
        afresh = clause.joint in ("so", "but", "-") or (clause.joint in (",", ", and") and clause.imperative)
        if before.role is Role.LATER:
            bare = not before.named and not before.predicates
            past = _PAST.search(" ".join(before.keys)) and clause.imperative and clause.joint != ":"
            if not (past or (afresh and not (bare and clause.joint not in ("so", "but")))):
                clause.role = Role.LATER
        elif before.role is Role.UNREAL:
            doubted = not (english.TENTATIVE | english.REPORTING).isdisjoint(before.keys) or not before.keys
            if clause.joint not in ("so", "but") and (doubted or not afresh) and clause.role is not Role.REMARK:
                clause.role = Role.UNREAL
        elif before.role is Role.REMARK and clause.role is Role.FRAGMENT and clause.joint in (":", ",", "and"):
            listed = before.joint == ":" or before.named or clause.joint == ":"
            labels = _LABELS.fullmatch(" ".join(before.keys)) or not english.SUBJECTS.isdisjoint(before.keys[:1])
            clause.role = (
                Role.REMARK if listed and not labels and not any(each.predicates for each in clauses) else clause.role
            )
        elif before.role is Role.REMARK and clause.joint in ("and", "then") and clause.role is Role.ORDER:
            explains = before.joint in english.REASONS | {"so", "to", "in case"} and bool(before.predicates)
            clause.role = Role.REMARK if explains else clause.role
