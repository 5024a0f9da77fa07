"""A clause's verb: whether it gives an order for now, who is to carry it out, and the game's own word for it."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.thesaurus import BIDDING, LIGHT, NOUNS, PLAINER, Form, stems
from rules.core.typed.grammar.words import Tagger, Word

_LEADING_UP = BIDDING | frozenset(
    "will shall should must can would be is are am going gonna go to do begin start continue keep "  # noqa: SIM905
    "proceed decide "
    "vote choose think guess reckon suppose spend month intend tell instruct direct set send use head ride march "
    "move try "
    "help wanna gotta got time".split()
)
"""Words that may stand between a subject and its verb, as in `Aldric is going to search`."""
_SETTLING = frozenset("retire withdraw return sit settle turn climb descend kneel".split())  # noqa: SIM905
"""As in `I retire to my study to research`."""
_WANTING = frozenset("want like get need take start begin order finish open call make drop try".split())  # noqa: SIM905
"""These make something only if it is new, as in `I'd like a keep`."""
_LEADING = re.compile(r"\b(?:lead|take|bring)s? (?:his|her) \w+ to$")
_SEEING_TO = re.compile(r"(?:you will )?(?:see to it|see|ensure|make sure) that\b")
_SENT = frozenset({"send", "dispatch", "despatch", "loose", "unleash", "move", "march"})
_DEFINITE = english.OURS | {"the", "that", "this", "his", "her", "their", "your", "it", "them"}
_TELLING = _DEFINITE | {"leads", "takes", "brings", "goes"}
_PERIODS = ("turn", "turns", "month", "months", "year", "years", "season", "seasons", "time", "go")
_NARRATORS = frozenset({"she", "he", "shes", "hes"})
_DECIDED = frozenset({"directed", "ordered", "commanded", "decreed", "decided", "chosen", "instructed", "has", "could"})
_STANDING_IN = frozenset({"it", "them", "there"})
_MAY_CLAIM = english.NEGATIONS | english.TENTATIVE | english.REPORTING | english.SUBJECTS | {"long", "soon", "far"}
_STANDING_ALONE = frozenset({"both", "all", "each"})


class Predicate(NamedTuple):
    subject: list[Word]
    """What stands before the verb, less whatever only says that the player gives the order."""
    verbs: list[str]
    """The game's verbs that it may mean, the likeliest first."""
    rest: list[Word]
    plain: bool
    """It is the game's own verb."""
    told: bool
    """It is told of someone, as a story is, and not bidden or said by the player."""
    passive: bool = False


def predicates(tagger: Tagger, words: Sequence[Word], *, named: bool) -> Iterator[Predicate]:
    """Each way to take the clause as an order, by the game's own verbs first.

    Any other verb needs something of the game beside it, unless that has been `named` just before.
    """
    found: list[Predicate] = []
    for index, word in enumerate(words):
        after_subject = index > 0 and words[index - 1].key in english.SPEAKER
        if (base := tagger.base(word)) and (after_subject or not word.named) and not _is_noun(words, index):
            found += _at(tagger, words, index, *base)
    if not (named or any(each.named or each.key in _STANDING_IN for each in words)):
        found = [each for each in found if each.plain]
    yield from sorted(found, key=lambda each: not each.plain)


def _is_noun(words: Sequence[Word], index: int) -> bool:
    before = words[index - 1].key if index else ""
    led = before in (english.DETERMINERS | english.PREPOSITIONS) - _STANDING_ALONE - {"to"}
    return led or words[index].key in ("nothing", "none")


def _at(tagger: Tagger, words: Sequence[Word], index: int, stem: str, form: Form) -> Iterator[Predicate]:
    lead = [each for each in dropwhile(_greets, words[:index]) if each.key not in english.ADVERBS]
    lead, rest = after_scene(lead, tagger.own), list(words[index + 1 :])
    keys = [each.key for each in lead]
    passive = form is Form.PAST or (stem == "cast" and keys[-1:] in (["is"], ["be"]))
    sent = stem in _SENT and bool(keys) and keys[-1] in ("is", "are", "be")
    if passive and not (sent or tagger.is_verb(stem) or stem in ("erect", "construct")):
        return
    if passive and not sent and not _is_bidden(keys, [each.key for each in words]):
        return
    if form is Form.ING and len(keys) > 1 and keys[0] in ("that", "this"):
        return
    if (subject := _subject(tagger, lead, passive=passive)) is None:
        return
    speaker = bool(keys) and keys[0] in english.SPEAKER
    told = not speaker and (form is Form.THIRD_PERSON or "is" in keys or not _TELLING.isdisjoint(keys[:1]))
    if stem in LIGHT and (noun := _action(tagger, rest)):
        yield Predicate(subject, [NOUNS[rest[noun - 1].key]], _after_noun(rest[noun:]), True, told)
    if stem == "like" and not {"id", "would", "wed"} & set(keys):
        return
    if tagger.is_verb(stem):
        yield Predicate(subject, [stem], rest, True, told, passive)
    if "move" in PLAINER.get(stem, ()) and rest and rest[0].key == "against":
        yield Predicate(subject, _plainer(tagger, "assault"), rest[1:], False, told, passive)
    if stem in _WANTING and rest and rest[0].key in _DEFINITE and not tagger.is_verb(stem):
        return
    for size in (2, 1, 0):
        phrase = " ".join([stem, *(each.key for each in rest[:size])])
        if len(rest) >= size and (verbs := _plainer(tagger, phrase)):
            yield Predicate(subject, list(dict.fromkeys(verbs)), rest[size:], False, told, passive)


def _greets(word: Word) -> bool:
    return word.key in english.INTERJECTIONS and not word.named


def after_scene(words: Sequence[Word], own: Collection[str] = ()) -> list[Word]:
    """The words without what only sets the scene, as in `while the altar smokes my armies`."""
    for index, word in enumerate(words[2:], 2):
        before = words[index - 1]
        if before.named or words[0].named or not _MAY_CLAIM.isdisjoint(each.key for each in words[:index]):
            break
        owned = word.key in english.OURS | {"her", "his"} and any(each.named for each in words[index + 1 : index + 3])
        timed = words[0].key in ("before", "ere", "as", "the") and before.key.endswith("s")
        if (owned and timed) or (before.key in ("as", "for") and word.key in {"i", "we", "she", *own}):
            return list(words[index:])
    return list(words[1:] if [each.key for each in words[:2]] == ["for", "she"] else words)


def _plainer(tagger: Tagger, verb: str) -> list[str]:
    """A verb of the game that also says how an order is carried out stands only for its closest synonyms."""
    verbs = PLAINER.get(verb, [])
    return [each for each in verbs if tagger.is_verb(each) and (each not in tagger.meaningful or verbs[-1] == each)]


def _is_bidden(lead: Sequence[str], clause: Sequence[str]) -> bool:
    """Whether a participle asks for something, as in `a keep is built`, and does not report it."""
    if not lead or {"was", "were", "been", "had"} & set(lead) or lead[-1] in ("have", "has", "ive", "weve"):
        return False
    if lead[-1] in ("be", "being") or "please" in clause:
        return True
    if lead[-1] in ("is", "are"):
        return lead[0] not in _DEFINITE
    bids = [key for key in lead[:-1] if any(stem in BIDDING for stem, _ in stems(key))]
    return bool(bids) and (
        lead[0] in (bids[0], "ill", "lets", "well") or "will" in lead or bids[-1] not in ("have", "has", "got", "made")
    )


def _subject(tagger: Tagger, lead: Sequence[Word], *, passive: bool) -> list[Word] | None:
    """The subject among the words before the verb, or None if they make it no order of this player's, for now."""
    lead = lead[3 if [each.key for each in lead[:2]] == ["for", "turn"] else _setting(tagger, lead) :]
    lead = lead[2:] if len(lead) > 1 and lead[0].key == "this" and lead[1].key in _PERIODS else lead
    words = list(lead[_actor(tagger, lead) :])
    if len(words) > 2 and words[-1].key == "to" and not any(each.named for each in words):
        words = [] if any(stem in _SETTLING for stem, _ in stems(words[0].key)) else words
    if found := _LEADING.search(" ".join(each.key for each in words)):
        words = words[: -len(found[0].split())]
    if found := _SEEING_TO.match(" ".join(each.key for each in words)):
        words = words[len(found[0].split()) :]
    while words and (_leads_up(words[0]) or words[0].key in _DECIDED):
        words = words[1:]
    words = words[1:] if words and words[0].key in ("me", "us", "you") and len(words) < len(lead) else words
    words = words[_actor(tagger, words) :]
    words = words[1:] if words and words[0].key == "that" and len(words) < len(lead) else words
    while words and (
        _leads_up(words[-1])
        or words[-1].key in _DECIDED - {"could", "has"}
        or (len(words) > 2 and words[-1].key == "the")
    ):
        words.pop()
    objects = {"they", "it"} if lead and lead[0].key in ("have", "let") else {"they"}
    stated = any(each.key in english.AUXILIARIES or each.key in english.SUBJECTS - objects for each in words)
    relative = any(one.named and other.key in ("that", "i", "we", "ive") for one, other in pairwise(words))
    unled = bool(words) and lead[-1].key == "to" and not any(each.named or each.key == "fleet" for each in words)
    return None if (stated and not relative) or unled or (passive and not words) else words


def _setting(tagger: Tagger, lead: Sequence[Word]) -> int:
    """How many of the first words only set the scene, as `From the highest balcony` does."""
    if not lead or lead[0].key not in english.SETTINGS | {"from", "at", "with", "on"}:
        return 0
    for index, word in enumerate(lead[2:], 2):
        if lead[index - 1].named or lead[index - 1].key == "there":
            break
        if word.key in english.SPEAKER | _NARRATORS | english.DETERMINERS | tagger.own or word.counts:
            return index * (lead[index - 1].key not in english.PREPOSITIONS | english.DETERMINERS)
    return 0


def _leads_up(word: Word) -> bool:
    return not word.named and any(stem in _LEADING_UP and form is not Form.PAST for stem, form in stems(word.key))


def _actor(tagger: Tagger, words: Sequence[Word]) -> int:
    """How many of the first words only stand for the player, as `I`, `Queen Ada` and `her masons` do."""
    if words and words[0].key in english.SPEAKER | _NARRATORS:
        return 1
    size = 0
    for index, word in enumerate(words[:5]):
        if word.key in tagger.own or (word.key in english.AGENTS and not word.named):
            size = index + 1
        elif (
            word.named
            or _leads_up(word)
            or word.key in english.SUBJECTS | english.PREPOSITIONS
            or (re.search("['’]", word.text) and word.key[:-1] not in tagger.own)
        ):
            break
    return size


def _action(tagger: Tagger, rest: Sequence[Word]) -> int:
    """How many words it takes to reach the end of a noun that names one of the game's actions; or 0."""
    for index, word in enumerate(rest[:4]):
        if word.key in NOUNS and tagger.is_verb(NOUNS[word.key]):
            return index + 1
        if word.named or word.key in english.MEANINGFUL:
            break
    return 0


def _after_noun(rest: Sequence[Word]) -> list[Word]:
    return list(rest[1:] if rest and rest[0].key in ("of", "on", "upon", "against", "into") else rest)
