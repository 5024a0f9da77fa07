"""Whether what surrounds an order in its sentence, or follows it, may change what it means."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.clauses import Clause, Role, Sentence
from rules.core.typed.grammar.roles import NOW

_QUALIFIES = re.compile(
    r"(?:only|unless|or|otherwise|except|actually|wait|no(?! \w)|nah|nope|hm+ (?:no|actually)|on second|just kidding|jk"
    r"|if (?:not|so|that)|but (?:only|not|if)|not(?: this turn| yet| now| really)?$"
    r"|(?:do |thats |that is )?(?:that|for|it|all)(?: one)? (?:is |for )*(?:later|next|if))\b"
)
_HOLDS_BACK = re.compile(
    r"\b(?:behind(?! it| them| her| him)|stays?|staying|remains?|leave|leaving|keeping|holds?|except)\b|\bkeep (?:one"
    r"|\d|the|some)"
)
_SOME = frozenset({"one", "other", "rest", "some"})


def is_hedged(line: Sequence[Sentence], index: int) -> bool:
    """Given a line's sentences, and which is meant."""
    clauses = line[index].clauses
    if any(_governs(clauses, at) for at, each in enumerate(clauses) if each.role is Role.CONDITION):
        return True
    listed = [each for each in line[index + 1 :][:1] if line[index].stop == ";" and each.clauses[0].active]
    if listed and is_hedged(line, index + 1):
        return True
    if any(before.active and _qualifies(before, clause) for before, clause in pairwise(clauses)):
        return True
    if any(map(_trails, line[max(1, index) : index + 2])):
        return True
    return _sends_all(clauses) and any(_holds_back(each) for sentence in line for each in sentence.clauses)


def _trails(sentence: Sentence) -> bool:
    """Whether it is an afterthought on the sentence before."""
    first = sentence.clauses[0]
    adds = first.role is Role.FRAGMENT and first.keys[:1] in (["with"], ["from"], ["via"], ["using"], ["just"])
    changes = any(each.role is Role.CHANGE for each in sentence.clauses)
    return not changes and (adds or bool(_QUALIFIES.match(" ".join(sentence.keys))))


def _governs(clauses: Sequence[Clause], at: int) -> bool:
    """A condition belongs to the clause before it, if that has a matter of its own and no order follows."""
    if any(each.active for each in clauses[at + 1 :]) or not at:
        return True
    return clauses[at - 1].active or clauses[at - 1].slight or clauses[at - 1].joint in ("and", "but")


def _qualifies(order: Clause, clause: Clause) -> bool:
    unfinished = order.role is Role.FRAGMENT and not any(word.place for word in order.words)
    if clause.role is Role.LATER:
        shares = clause.joint in ("and", "then") and clause.keys[0] not in english.SUBJECTS | {"next"}
        return not NOW.search(" ".join(order.keys)) and (clause.slight or shares or unfinished)
    if clause.role is not Role.UNREAL:
        return False
    doubts = not english.TENTATIVE.isdisjoint(clause.keys) or bool(_QUALIFIES.match(" ".join(clause.keys)))
    reported = clause.joint == "," and not english.REPORTING.isdisjoint(clause.keys)
    weighs = clause.keys[:2] in (["that", "would"], ["it", "would"], ["thatd", "be"])
    return unfinished or reported or weighs or not clause.keys or (clause.slight and doubts)


def _sends_all(clauses: Sequence[Clause]) -> bool:
    verbs = {verb for each in clauses if each.active for found in each.predicates for verb in found.verbs}
    counted = any(word.counts for each in clauses if each.active for word in each.words)
    pointed = any(word.text.endswith(">") for each in clauses for word in each.words)
    return not counted and (pointed or not verbs.isdisjoint(("move", "attack", "send", "march")))


def _holds_back(clause: Clause) -> bool:
    some = clause.named or not _SOME.isdisjoint(clause.keys)
    return some and bool(_HOLDS_BACK.search(" ".join(clause.keys)))
