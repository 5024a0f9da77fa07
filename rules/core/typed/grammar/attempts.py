"""Groups a line's clauses into attempts at orders, and remarks that are none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.clauses import ALONG, PERIOD, Clause, Role, Sentence
from rules.core.typed.grammar.hedges import is_hedged
from rules.core.typed.grammar.predicates import Predicate
from rules.core.typed.grammar.rewording import Rewording, Wording
from rules.core.typed.grammar.roles import sentences
from rules.core.typed.grammar.words import Tagger, things

_POLITE = re.compile(r"\b(?:can|could|would) (?:you|u|i (?:get|have|please))\b")
_PROCLAIMS = re.compile(r"\b(?:procla(?:ims?|imed|mation)|announce(?:s|ment)?|broadcasts?|public(?:ly)?)\b")
_DENIES = re.compile(
    r"(?:(?:on|second|thoughts?|reflection|actually|please|lets|i|im|we|do|will) )*(?:no|not|dont|wont|never) "
    r"(?!(?:\w+ )?(?:forget|cancel|remove|change|touch|worry|more|other|idea|sure))"
)
_OUT_OF_CHARACTER = re.compile(r"[(\[]+ ?ooc\b\W*([^()\[\]]+)[)\]]+", re.IGNORECASE)
_BIDDEN = re.compile(rf"^this {PERIOD}\b|\b(?:is|are) to\b")
_ASKING = frozenset({"what", "whats", "how", "why", "when", "where", "who", "is", "are", "does", "do", "did"})
_SMALL = english.DETERMINERS | english.PREPOSITIONS | english.ADVERBS | english.MEANINGFUL
_STATING = english.AUXILIARIES - {"be", "will", "shall", "should", "must", "can", "ill"} | {"last", "ago"}
_OBJECTS = english.DETERMINERS | {"them", "him", "it"}
_OWN_TALK = english.SPEAKER | {"my", "me", "sorry", "thanks", "it", "its", "thats", "you", "your"}


class Split(NamedTuple):
    attempts: list["Attempt"]
    separable: bool
    """Each part stands or falls alone."""


@dataclass
class Attempt:
    text: str
    """As it was typed."""
    wordings: list[Wording] = field(default_factory=list)
    splits: list[Split] = field(default_factory=list)
    """Ways to take it in parts, if no wording will do."""
    offers: list[Wording] = field(default_factory=list)
    """What it might mean, if all else fails."""
    may_order: bool = False
    bids: bool = False
    """It opens with the game's own verb, so that its refusal is given even among story."""
    sure: bool = False
    """It is taken unasked, whatever harm it does."""


class Setting(NamedTuple):
    """What the rest of the message says of a line."""

    turn: int | None
    above: str
    """The last line before it that holds anything."""
    tallied: bool
    apart: bool
    """The message has lines of nothing but orders, and this is not among them."""
    drafted: bool
    """The draft held orders before this message."""
    ordered: bool
    """Other lines of the message give orders."""


class Prose:
    """One line of a message."""

    def __init__(self, tagger: Tagger, text: str, setting: Setting) -> None:
        text = found[1] if (found := _OUT_OF_CHARACTER.fullmatch(text)) else text
        words = tagger.words(text)
        self._setting, self._sentences = setting, list(sentences(tagger, words, setting.turn))
        self._rewording = Rewording(tagger, text, words, setting.above, tallied=setting.tallied)
        self._orders = [each for sentence in self._sentences for each in sentence.clauses if each.role is Role.ORDER]
        self._calm = not any(word.speech or word.text == "!" for word in words)
        """Nobody speaks or shouts in it, so a bidding is the player's own."""
        self._storied = any(word.speech for word in words) or any(map(_is_tale, self._sentences))

    @property
    def is_story(self) -> bool:
        """Whether it tells a tale, in a message that gives its orders elsewhere."""
        if self._sentences and _proclaims(self._sentences[-1]):
            return False
        answers = self._setting.above.startswith(">") and self._setting.above.rstrip().endswith("?")
        own = answers or any(each.imperative or _BIDDEN.search(" ".join(each.keys)) for each in self._orders[:1])
        told = any(each.predicates[0].told for each in self._orders) and not own
        above = self._setting.above.lower().split()
        spoken = bool(above) and above[-1].endswith(":") and above[-1][:-1] in english.REPORTING
        return spoken or (self._setting.apart and (told or self._storied))

    @property
    def story(self) -> str:
        """The line's whole sentences that only tell or speak, as they were typed."""
        told = (each for each in self._sentences if all(one.role in (Role.REMARK, Role.UNREAL) for one in each.clauses))
        return " ".join(self._rewording.typed(each.clauses) + each.stop for each in told if not _means_to(each))

    def attempts(self) -> Iterator[Attempt]:
        for index, sentence in enumerate(self._sentences):
            clauses, text = sentence.clauses, self._rewording.typed(sentence.clauses)
            active = any(each.imperative or (each.active and not each.slight) for each in clauses)
            if sentence is self._sentences[-1] and _proclaims(sentence):
                yield Attempt(text, [Wording(f"say {clauses[-1].words[-1].text}")], may_order=True, sure=True)
            elif sentence.stop == "?" and not _POLITE.search(" ".join(sentence.keys)):
                yield Attempt(f"{text}?", may_order=active and clauses[0].keys[0] not in _ASKING)
            elif clauses[0].role is Role.CONDITION:
                yield Attempt(text, may_order=True)
            elif (active or any(each.role is Role.CHANGE for each in clauses)) and is_hedged(self._sentences, index):
                yield Attempt(text, may_order=any(each.active for each in clauses))
            elif _means_to(sentence) and not any(each.active for each in clauses) and not self._setting.apart:
                yield Attempt(text, self._rewording.of_several(clauses)[:1], may_order=True, bids=True)
            else:
                yield from self._within(clauses)

    def _within(self, clauses: Sequence[Clause]) -> Iterator[Attempt]:
        run: list[Clause] = []
        for before, clause, following in zip([None, *clauses], clauses, [*clauses[1:], None], strict=False):
            if clause.role is Role.FRAGMENT and before and before.role is Role.CHANGE:
                continue
            inserted = clause.role is Role.REMARK and not any(each.predicates for each in run)
            goes_on = clause.active and not (clause.joint in ("but", "so") and clause.predicates)
            goes_on = goes_on and not (_stays(clause) and any(word.place for each in run for word in each.words))
            if run and not (goes_on or inserted or (clause.role is Role.CHANGE and clause.keys[0] == "instead")):
                yield self._run(run)
                run = []
            if clause.active:
                run.append(clause)
            elif clause.role in (Role.READY, Role.CHANGE):
                rest = [following] if clause.role is Role.CHANGE and following and _is_bare(following, clauses) else []
                group, run = [*run, clause, *(each for each in rest if each.active)], []
                wordings = self._rewording.of_change(group) if clause.role is Role.CHANGE else [Wording("ready")]
                wordings = [Wording(self._rewording.typed(group)), *wordings]
                yield Attempt(self._rewording.typed(group), wordings, may_order=True, sure=True)
            elif any(word.key not in english.ADVERBS for word in clause.words):
                yield self._remark(clause)
        if run:
            yield self._run(run)

    def _remark(self, clause: Clause) -> Attempt:
        """A clause that gives no order. It may yet withdraw or alter one, or give one in words that are not known."""
        attempt, back = Attempt(self._rewording.typed([clause])), self._takes_back(clause)
        attempt.may_order = back and clause.keys[0] in ("dont", "do", "never")
        if self._setting.drafted and back:
            attempt.wordings = self._rewording.removals(clause)
        elif self._setting.drafted and _may_bid(clause):
            attempt.wordings = self._rewording.amendments([clause])
        if _may_bid(clause) and not self._setting.apart:
            attempt.offers = self._rewording.offers([clause])
        return attempt

    def _takes_back(self, clause: Clause) -> bool:
        """Whether it may be meant to withdraw an order, as `don't attack Troy` may."""
        denies = not english.NEGATIONS.isdisjoint(clause.keys) and english.TENTATIVE.isdisjoint(
            clause.keys[:-1] if clause.keys[-1:] == ["either"] else clause.keys
        )
        said = [key for key in clause.keys if key not in ("anything", "anyone", "any")]
        about = clause.named or (len(said) == 2 and self._rewording.verbs_in(clause) != [])
        return clause.role is Role.UNREAL and about and denies and bool(_DENIES.match(" ".join(clause.keys)))

    def _run(self, run: Sequence[Clause]) -> Attempt:
        """Clauses that may all be orders: as they stand, or each verb by itself."""
        groups: list[list[Clause]] = []
        for clause in run:
            if groups and not (_acts(clause) and any(map(_acts, groups[-1]))):
                groups[-1].append(clause)
            else:
                groups.append([clause])
        chains = [groups[:1]]
        for before, group in pairwise(groups):
            chains += [] if _leans_on(before, group) else [[]]
            chains[-1].append(group)
        return self._several(run, [self._chain(each) for each in chains], separable=True)

    def _chain(self, groups: Sequence[Sequence[Clause]]) -> Attempt:
        """Verbs that stand or fall together."""
        whole = self._several([each for group in groups for each in group], list(map(self._attempt, groups)))
        listed = any(one[-1].role is Role.FRAGMENT and _has_subject(other[0], "and") for one, other in pairwise(groups))
        if listed or any(ALONG.search(" ".join(group[0].keys)) for group in groups[1:]):
            whole.splits = []  # the words between the two verbs could belong to either
        return whole

    def _several(self, run: Sequence[Clause], parts: list[Attempt], *, separable: bool = False) -> Attempt:
        if len(parts) == 1:
            return parts[0]
        whole = Attempt(self._rewording.typed(run), self._rewording.of_several(run), [Split(parts, separable)])
        whole.may_order, whole.bids, whole.sure = True, parts[0].bids, all(each.sure for each in parts)
        return whole

    def _attempt(self, group: Sequence[Clause]) -> Attempt:
        """One verb, with the fragments around it. Those may turn out to be orders of their own."""
        verbal, named = any(each.predicates for each in group), _things(group)
        calm = any(each.imperative for each in group) and self._calm
        attempt = Attempt(self._rewording.typed(group), may_order=True, sure=verbal and (calm or not self._storied))
        attempt.bids = any(each.imperative and each.predicates[0].plain for each in group)
        attempt.bids |= named > (1 if verbal else 3) and not self._storied and not self._setting.apart
        attempt.may_order = verbal or named > 1 or len(self._sentences) < 3 or not self._orders
        if verbal or named or self._rewording.is_answer:
            attempt.wordings = self._rewording.of_one(group) + ([] if verbal else self._guesses(group, named))
            corrects = self._setting.drafted and len(group) == 2 and group[1].keys[:1] == ["not"]
            attempt.wordings += self._rewording.of_change(group)[-5:] if corrects else []
            attempt.wordings += self._rewording.amendments(group) if self._setting.drafted else []
            attempt.offers = [] if self._setting.tallied and not verbal else self._rewording.offers(group)
        for cut in range(1, len(group) if len(group) < 5 else 0):
            halves = group[:cut], group[cut:]
            if group[cut].joint != ":" and group[cut].keys[:1] != ["not"] and all(map(_may_stand_alone, halves)):
                attempt.splits.append(Split([self._attempt(half) for half in halves], separable=False))
        return attempt

    def _guesses(self, group: Sequence[Clause], named: int) -> list[Wording]:
        """Words with no verb may be status. They are taken only among orders, or as the answer to a question."""
        setting, asked = self._setting, self._setting.above.rstrip().endswith("?")
        named += any(word.key == "there" for each in group for word in each.words)
        if named < 2 - asked or any(word.text in ("=", "/", "%") for each in group for word in each.words):
            return []
        labelled = any(each.joint == ":" for each in group)
        if (self._storied or setting.tallied) and not self._orders:
            return []
        polite = any(key in ("please", "pls", "plz") for each in self._sentences for key in each.keys)
        among = polite or self._orders or len(self._sentences) > 1 or (setting.ordered and not setting.apart)
        return self._rewording.guesses(
            group, doubtful=self._storied or (labelled and setting.apart) or not (asked or among)
        )


def _may_bid(clause: Clause) -> bool:
    """Whether a remark could be an order in words that are not known, and is no reason or statement of fact."""
    keys = clause.keys
    stated = any(key in _STATING and following != "to" for key, following in pairwise([*keys, ""]))
    return clause.role is Role.REMARK and clause.joint in ("", ",", ", and", "and", "then", ":") and not stated


def _stays(clause: Clause) -> bool:
    """Whether it only says who does not go, as `Maya stays home` does."""
    stays = any(each.subject and each.verbs[0] in ("stay", "hold") for each in clause.predicates[:1])
    return stays and clause.joint in (",", "-") and things(word for word in clause.words if word.key != "home") == 1


def _has_subject(clause: Clause, *joints: str) -> bool:
    return clause.joint in joints and any(each.subject for each in clause.predicates[:1])


def _is_bare(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether it has no verb, and does not begin the next clause's subject, as `Cy` does in `Cy and I agree`."""
    after = clauses[clauses.index(clause) + 1 :][:1]
    return not clause.predicates and not any(each.joint == "and" and each.keys[:1] == ["i"] for each in after)


def _leans_on(before: Sequence[Clause], group: Sequence[Clause]) -> bool:
    """Whether the two may share a subject, or a list runs from one into the other."""
    verb = next((each.predicates[0] for each in before if each.predicates), None)
    if group[0].joint in (":", "-") and not group[0].named:
        return True
    if verb is None or not group[0].predicates:
        return verb is None or bool(verb.subject)
    if _sets_out(verb) and not group[0].predicates[0].subject:
        return True
    if ALONG.search(" ".join(group[0].keys)):
        return True
    shared = bool(verb.subject) and not group[0].predicates[0].subject and group[0].predicates[0].told
    refers = not {"it", "them"}.isdisjoint(group[0].keys[:2]) and len(group[0].keys) < 3
    listed = before[-1].role is Role.FRAGMENT and _has_subject(group[0], "and")
    return shared or refers or listed or (_has_subject(group[0], "and", ",") and not verb.told and _goes_nowhere(verb))


def _sets_out(verb: Predicate) -> bool:
    """Whether it says where a force leaves, and not where it goes."""
    keys = [word.key for word in verb.rest]
    return ("from" in keys or "out" in keys) and {"to", "into", "on", "against", "upon"}.isdisjoint(keys)


def _goes_nowhere(verb: Predicate) -> bool:
    return not {"move", "send", "attack", "take"}.isdisjoint(verb.verbs) and (not verb.rest or not verb.rest[-1].place)


def _may_stand_alone(group: Sequence[Clause]) -> bool:
    return any(each.predicates for each in group) or _things(group) > 1


def _things(group: Sequence[Clause]) -> int:
    return things(word for each in group for word in each.words)


def _acts(clause: Clause) -> bool:
    """Whether it has a verb, or what seems one, as `and set them loose` has."""
    first, second = [*clause.words, clause.words[0]][:2]
    strange = first.lettered and not (first.named or first.key in _SMALL)
    return bool(clause.predicates) or ("and" in clause.joint and strange and second.key in _OBJECTS and clause.named)


def _proclaims(sentence: Sentence) -> bool:
    """Whether the sentence is a proclamation, as `The throne issues the following proclamation: "…"` is."""
    last, keys = sentence.clauses[-1], sentence.keys
    quoted = last.joint == ":" and last.words[-1].speech
    plain = (english.NEGATIONS | english.TENTATIVE | english.CONDITIONS).isdisjoint(keys)
    own = not (english.SPEAKER | english.AGENTS).isdisjoint(keys) or keys[:1] in (["public"], ["let"])
    return quoted and plain and own and bool(_PROCLAIMS.search(" ".join(keys)))


def _means_to(sentence: Sentence) -> bool:
    """Whether the player says what they will do, and names something. That is never passed over in silence."""
    return any(
        each.role is Role.REMARK
        and things(each.words) > 1
        and each.keys[:1] in (["ill"], ["lets"], ["please"])
        and each.joint not in english.REASONS
        for each in sentence.clauses
    )


def _is_tale(sentence: Sentence) -> bool:
    """Whether it tells of something, and is not the player's own talk."""
    stated = all(each.role is Role.REMARK for each in sentence.clauses) and len(sentence.keys) > 3
    return stated and _OWN_TALK.isdisjoint(sentence.keys)
