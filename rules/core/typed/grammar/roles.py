"""What part each clause of a line plays: an order, a remark, a plan for later, and so on."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.typed.changes import change_in, says_ready
from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.clauses import LATER, PERIOD, Clause, Role, Sentence, cut_clauses, cut_sentences
from rules.core.typed.grammar.predicates import Predicate, predicates
from rules.core.typed.grammar.thesaurus import NOUNS, Form, stems
from rules.core.typed.grammar.words import Tagger, Word, plain_word, written

NOW = re.compile(rf"\b(?:this {PERIOD}|now|today|meantime|ooc)\b")
_ASKS = re.compile(r"(?:should|shall|do|did|will|would|may|must|am|can) (?:i|we)\b(?! (?:get|have|please))")
_WOULD = re.compile(r"(?:id|wed) (?!(?:\w+ )?(?:like|love|prefer|rather|better|best)\b)")
_NAMING_ORDERS = re.compile(
    r"(?:my|our) (?:\w+ )?(?:builds?|orders?|moves?|spells?|purchases?) (?:this turn )?(?:are|is|will be)(?= \w)"
    r"|(?:the |my )?first (?:step|move) is(?: to)?(?= \w)"
)
_UNCHANGED = re.compile(
    r"(?:keep|leave) (?:that|the rest|everything else)(?: as it is| the same| alone)?|even"
    r"|(?:all|its all|looks) (?:good|fine|the same)"
    r"|(?:for the )?same (?:target|place|route|reason|as before)"
    r"|(?:the rest|rest|everything else) (?:stands|as before|unchanged|the same)"
)
_HEADS_ORDERS = re.compile(rf"(?:{PERIOD}|orders|one) from me$")
_TO_BE = re.compile(r"(?:should|will|are to|to) be(?= \w)")
_PAST = re.compile(r"\b(?:last|previous|yesterday|earlier|ago)\b")
_LABELS = re.compile(
    rf"(?:(?:my|our|the|for|as|new|here|are|is|this|in|so|and|ok|two|one|\d+|t\d+|{PERIOD}|orders?|ooc|moves?|builds?"
    r"|land|sea|air|caravan|diplomacy|changes?|fix(?:es)?|now|spells?|actions?|edit|update|follows|january|february|march|april|may|june|july|august"
    r"|september"
    r"|october|november|december|bc|ad) ?)+"
)


def sentences(tagger: Tagger, words: Sequence[Word], turn: int | None) -> Iterator[Sentence]:
    plans: list[Clause] = []
    """Those of the sentence before, if it ended with a later turn's."""
    headed = False
    for sentence, stop in cut_sentences(words):
        if not (clauses := list(cut_clauses(tagger, sentence))):
            continue
        for index, clause in enumerate(clauses):
            labels = index + 1 < len(clauses) and clauses[index + 1].joint == ":"
            clause.words = _as_active(tagger, clause, clauses[:index][-1:]) or _without_label(clause.words)
            clause.words = _as_verb(tagger, clause.words) if labels and not index else clause.words
            said = [each for each in clause.words if not each.aside]
            labelled = clause.joint == ":" and index > 0 and clauses[index - 1].named
            clause.predicates = list(predicates(tagger, said, named=labelled))
            clause.role = _role(clause, clauses[:index], turn, labels=labels)
        goes_on = headed or clauses[0].joint in ("then", "and")
        if plans and goes_on and not NOW.search(" ".join(clauses[0].keys)):
            clauses[0].role = Role.LATER
        _spread(clauses)
        _join_subjects(clauses)
        plans = [each for each in clauses if each.role is Role.LATER]
        plans = [] if clauses[-1] not in plans or _PAST.search(" ".join(plans[0].keys)) else plans
        headed = bool(plans) and (headed or any(each.joint == ":" for each in plans))
        yield Sentence(clauses, stop)


def _role(clause: Clause, before: Sequence[Clause], turn: int | None, *, labels: bool) -> Role:
    keys, text = clause.keys, " ".join(clause.keys)
    plain = written([each for each in clause.words if not each.aside])
    if clause.joint in english.CONDITIONS:
        return Role.REMARK if clause.joint == "otherwise" and _UNCHANGED.fullmatch(text) else Role.CONDITION
    if any(word.speech for word in clause.words) or _reports(keys):
        return Role.UNREAL
    hesitates = keys == ["wait"] and all(each.slight for each in before[-1:]) and clause.joint != ":"
    if hesitates or _is_reason(clause, before) or _UNCHANGED.fullmatch(text):
        return Role.REMARK
    if says_ready(plain):
        return Role.READY
    if change_in(plain, ()) and (clause.named or len(keys) < 8):
        return Role.CHANGE
    if _is_put_off(text, turn):
        return Role.LATER
    return (labels and _role_of_label(clause, first=not before)) or _role_of_statement(clause, before)


def _role_of_label(clause: Clause, *, first: bool) -> Role | None:
    """For words before a colon: a verb that heads its order, a mere label, or the name of someone who speaks."""
    keys = clause.keys
    if len(keys) == 1 and any(each.plain for each in clause.predicates) and not keys[0].endswith("s"):
        return Role.ORDER
    if _LABELS.fullmatch(" ".join(keys)):
        return Role.REMARK
    if first and not (clause.named or clause.predicates):
        return Role.UNREAL if all(word.text.istitle() and word.text[1:] for word in clause.words) else Role.REMARK
    return None


def _role_of_statement(clause: Clause, before: Sequence[Clause]) -> Role:
    keys, text = clause.keys, " ".join(clause.keys)
    if _LABELS.fullmatch(text) and keys[0] == "for" and not before:
        return Role.REMARK
    hedges = set(re.sub(r"\b(?:would|could) (?:(?:also|really) )?(?:like|you|u)\b", "", text).split())
    if hedges & english.NEGATIONS and keys[0] == "not" and before and clause.named and len(keys) < 5:
        return Role.FRAGMENT
    if hedges & (english.NEGATIONS | english.TENTATIVE) or _ASKS.match(text) or _WOULD.match(text):
        return Role.UNREAL
    refers = not {"it", "there"}.isdisjoint(keys) and any(each.plain and not each.subject for each in clause.predicates)
    if clause.predicates and (clause.named or refers or any(map(_is_brief, clause.predicates))):
        return Role.ORDER
    return Role.REMARK if _states(clause, alone=not before) else Role.FRAGMENT


def _is_brief(predicate: Predicate) -> bool:
    """Whether it could be an order though it names nothing, as `end my go` is and `God save the Queen` is not."""
    stranger = any(word.text.istitle() and word.key not in _SMALL for word in predicate.subject[:1])
    return len(predicate.rest) < 4 and not stranger


def _as_active(tagger: Tagger, clause: Clause, before: Sequence[Clause]) -> list[Word]:
    """In `10 cavalry shall be raised and sent to K8`, the second clause is `and send them to K8`."""
    lead = _TO_BE.match(" ".join(word.key for word in clause.words)) if any(each.active for each in before) else None
    first, *rest = clause.words[len(lead[0].split()) if lead else 0 :]
    passive = clause.joint == "and" and any(found.passive for each in before for found in each.predicates)
    passive = passive or (lead is not None and clause.joint in ("which", ","))
    if passive and rest and (base := tagger.base(first)) and base[1] is Form.PAST:
        clause.joint = "and"
        return [first._replace(text=base[0], key=base[0]), plain_word("them"), *rest]
    return []


def _as_verb(tagger: Tagger, label: list[Word]) -> list[Word]:
    """`Recruitment:` and `Purchases this turn:` stand for their verbs."""
    key, rest = label[0].key, " ".join(word.key for word in label[1:])
    verb = NOUNS.get(key) or NOUNS.get(key.removesuffix("s"), "")
    if verb and tagger.is_verb(verb) and (not rest or NOW.fullmatch(rest)):
        return [label[0]._replace(key=verb)]
    return label


def _without_label(words: list[Word]) -> list[Word]:
    """`My two builds are a keep` is `a keep`."""
    found = _NAMING_ORDERS.match(" ".join(word.key for word in words))
    return words[len(found[0].split()) :] if found else words


def _join_subjects(clauses: Sequence[Clause]) -> None:
    """What ends a remark may begin the next clause's subject, as in `at dawn her hounds and 2 armies march`."""
    for before, clause in pairwise(clauses):
        listed = clause.joint == "and" and any(each.subject for each in clause.predicates[:1])
        if listed and before.role is Role.REMARK and before.words[-1].named and not before.words[-1].place:
            before.role = Role.FRAGMENT


def _reports(keys: Sequence[str]) -> bool:
    return any(key in english.REPORTING and before != "to" for before, key in pairwise(keys))


def _is_put_off(text: str, turn: int | None) -> bool:
    dated = re.search(r"\b(?:turn |t)(\d+)\b", text)
    if dated and turn and int(dated[1]) != turn:
        return True
    waits = re.search(r"can wait(?! (?:un)?till?\b| for)", text) and NOW.search(text)
    return bool(LATER.search(text)) and not waits and not re.search(r"for next \w+s \w", text)


def _is_reason(clause: Clause, before: Sequence[Clause]) -> bool:
    if clause.joint in ("while", "whilst"):
        return not any(each.told for each in clause.predicates)
    if clause.joint == "so":
        ordered = any(each.role is Role.ORDER and english.BE.isdisjoint(each.keys[2:]) for each in before)
        return (ordered and not clause.imperative) or bool({"that", "can", "could"} & set(clause.keys[:3]))
    meanwhile = clause.keys[:1] == ["as"] and not english.SUBJECTS.isdisjoint(clause.keys[1:2])
    return meanwhile or clause.joint in english.REASONS | {"in case", "to"}


def _states(clause: Clause, *, alone: bool) -> bool:
    """Whether words that give no order stand by themselves, and so cannot be the rest of one."""
    keys = [key for key in clause.keys if key not in english.ADVERBS]
    if [word.key for word in clause.words if word.named] in (["one"], ["two"]) and len(keys) > 1:
        return (english.MEANINGFUL | {"to", "in", "with", "each", "more"}).isdisjoint(keys)  # as `a quick one` is
    if not keys:
        return not any(word.aside for word in clause.words) or alone
    if (
        keys[0] in english.SUBJECTS
        or (keys[0] in ("sorry", "thanks") and len(keys) < 3)
        or not english.AUXILIARIES.isdisjoint(keys)
    ):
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
        settled = any(NOW.search(" ".join(each.keys)) for each in clauses[: clauses.index(before)])
        if clause.joint in ("when", "once") and settled and not NOW.search(" ".join(before.keys)):
            before.role = Role.LATER  # as in `feed 2 for now, and cut it when winter comes`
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
            own = clause.joint == "," and clause.keys[:1] and clause.keys[0] in english.SPEAKER | english.DETERMINERS
            if (
                clause.joint not in ("so", "but")
                and (doubted or not (afresh or own))
                and clause.role is not Role.REMARK
            ):
                clause.role = Role.UNREAL
        elif before.role is Role.REMARK and clause.role is Role.FRAGMENT and clause.joint in (":", ",", "and"):
            listed = before.joint == ":" or before.named or clause.joint == ":"
            labels = (
                _HEADS_ORDERS.search(" ".join(before.keys))
                or _LABELS.fullmatch(" ".join(before.keys))
                or not english.SUBJECTS.isdisjoint(before.keys[:1])
            )
            clause.role = (
                Role.REMARK if listed and not labels and not any(each.predicates for each in clauses) else clause.role
            )
        elif before.role is Role.REMARK and clause.joint in ("and", "then") and clause.role is Role.ORDER:
            explains = before.joint in english.REASONS | {"so", "to", "in case"} and bool(before.predicates)
            clause.role = Role.REMARK if explains else clause.role
