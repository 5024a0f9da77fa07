"""Cuts a line into its parts, and decides what each is, before any of it is read as an order."""

import re
from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from rules.core.typed import story
from rules.core.typed.changes import Change, change_in, only_hesitates, says_ready
from rules.core.typed.cuts import DIALOGUE, IDLE_REMARK, cut
from rules.core.typed.english import CONDITIONAL, DEFERRED, RETRACTION
from rules.core.typed.flourishes import stretches
from rules.core.typed.quotations import Aside
from rules.core.typed.sections import PRESENT
from rules.core.typed.sentences import is_label, substance, veto
from rules.core.typed.tokens import REMARK, VERB, Token, span


class Kind(Enum):
    ORDERS = auto()
    READY = auto()


class Part(NamedTuple):
    kind: Kind | Aside | Change
    tokens: Sequence[Token]
    narrated: bool = False
    """It may be an order, but it is told as story is."""
    within: bool = False
    """It is only the end of a sentence of story."""


_OUT_OF_CHARACTER = re.compile(r"ooc ?[:\-–—]", re.IGNORECASE)
_POLITE = re.compile(r"\b(?:can|could|would) (?:you|u)\b", re.IGNORECASE)
_FUTURE = re.compile(r"(?:i|we)(?:['’]?ll| will| plan| hope| might| may)\b", re.IGNORECASE)
_SEASON = re.compile(r"(?:in|come|by) (?:the )?(?:spring|summer|autumn|winter|future|long run)\b", re.IGNORECASE)
_INITIALS = re.compile(r"(?:[A-Z]\.){2,}[A-Z]?!?")
_SPOKEN = re.compile(r"""[!?,…]["”“»'’]|\.["”“»'’]$""")
_QUALIFIES = re.compile(r"\b(?:if|unless|provided|assuming|in case|as long as|maybe|perhaps)\b", re.IGNORECASE)
_REPORTED = re.compile(
    r"\b(?:says|said|wrote|told|tells|crie[sd]|(?:scream|shout|whisper|yell|roar|mutter|chant|suggest|demand|ask|howl"
    r"|bellow|insist)(?:s|ed)|advise[sd]|urge[sd]|begs|begged)(?: (?:the |his |her |my )?\w+){0,2}\W*$",
    re.IGNORECASE,
)
_DEPENDS = re.compile(
    r"(?:only|but|or|otherwise|else|unless|if|except|actually|no|wait|not|maybe|just)\b", re.IGNORECASE
)
_TAKES_BACK = re.compile(r"(?:actually|no|wait|or|not)\W+(?!one\b)", re.IGNORECASE)


def parts_of(text: str, tokens: Sequence[Token], prices: Collection[str], verbs: Collection[str] | None) -> list[Part]:
    """The line's parts in order. Sentences of orders that follow one another are one part.

    `verbs` are those of the game's orders; with None, no sentence is a change to the draft.
    """
    if _is_dialogue(text, tokens) or _INITIALS.fullmatch(text):
        return [Part(Aside.STORY, tokens)]
    parts: list[Part] = []
    if _OUT_OF_CHARACTER.match(text) and tokens and tokens[0].kind == REMARK:
        ordering = any(story.commands(sentence) for sentence, _ in cut(text, tokens[1:]))
        tokens = tokens[2:] if ordering else tokens
    found = [part for each in cut(text, tokens) for part in _classified(text, *each, prices, verbs)]
    storied = any(part.kind is Aside.STORY for part in found)
    for part in found:
        if storied and part.kind is Kind.ORDERS and _is_fragment(part.tokens):
            parts.append(Part(Aside.STORY, part.tokens))
        elif len(found) > 1 and part.kind is Kind.ORDERS and _is_put_off(part.tokens, parts[-1:]):
            parts.append(Part(Aside.OTHER_TURN, part.tokens))
        elif parts and _go_together(text, parts[-1], part):
            parts[-1] = parts[-1]._replace(tokens=[*parts[-1].tokens, *part.tokens])
        else:
            parts.append(part)
    if len(parts) > 1:
        parts = [part._replace(kind=Aside.COMMENT) if _is_musing(part) else part for part in parts]
    return parts or [Part(Kind.ORDERS, tokens)]


def bare_parts(text: str, tokens: Sequence[Token], verbs: Collection[str]) -> list[Part]:
    """The parts of a line in which each sentence is known to be an order, a change to the draft, or Ready."""
    parts = []
    for sentence, _ in cut(text, tokens):
        words = span(text, sentence)
        ready = says_ready(words) and all(token.kind != VERB for token in sentence)
        parts.append(Part(Kind.READY if ready else change_in(words, verbs) or Kind.ORDERS, sentence))
    return parts or [Part(Kind.ORDERS, tokens)]


def _go_together(text: str, before: Part, part: Part) -> bool:
    """Whether two sentences of orders are read as one run. One that is refused for a word spoils the whole run."""
    if not (before.kind is part.kind is Kind.ORDERS) or (before.narrated, before.within) != (
        part.narrated,
        part.within,
    ):
        return False
    if before.tokens[-1].text not in (".", "!") or not (veto(before.tokens) or veto(part.tokens)):
        return True
    if veto(before.tokens):
        return veto(substance(before.tokens)[:1]) == CONDITIONAL or not _is_whole(before.tokens)
    return bool(_DEPENDS.match(span(text, part.tokens))) or not _is_whole(part.tokens)


def _is_whole(tokens: Sequence[Token]) -> bool:
    """Whether the sentence has a matter of its own, and so is no mere word on its neighbour."""
    return story.holds_order(substance(tokens)) or len(story.foreign(tokens)) > 1


def _is_musing(part: Part) -> bool:
    """Whether a sentence that would be refused for a word is only its writer's thoughts."""
    if part.kind is not Kind.ORDERS or veto(part.tokens) in (None, RETRACTION) or story.commands(part.tokens[:1]):
        return False
    words = [token.text.lower() for token in part.tokens]
    foretold = _FUTURE.match(" ".join(words[:2])) and not {"when", "once", "summer", "spring", "later"}.isdisjoint(
        words
    )
    return (
        "if" not in words[:1] and story.is_chat(part.tokens) and (len(story.foreign(part.tokens)) > 1 or bool(foretold))
    )


def _is_fragment(tokens: Sequence[Token]) -> bool:
    """Whether the sentence is too slight to be an order among story, as `Drums.` is."""
    said = substance(tokens)
    definite = story.commands(tokens) or story.has_arrow(tokens) or any(re.search(r"\d", token.text) for token in said)
    return bool(said) and not (definite or is_label(said)) and len(story.names(said)) < 2 and len(said) < 4


def _is_put_off(tokens: Sequence[Token], before: Sequence[Part]) -> bool:
    """Whether the sentence is a whole plan for another turn, and not a word on the order before it."""
    if before and before[0].kind is Aside.OTHER_TURN:
        listing = not any(
            token.text.lower()[:2] in ("i", "i'", "i’", "we") or token.text == "they" for token in before[0].tokens
        )
        if listing and not PRESENT.search(" ".join(token.text for token in tokens)):
            return True
    opening = " ".join(token.text for token in tokens[:4])
    foretold = _FUTURE.match(opening) and any(token.value == DEFERRED for token in tokens) and len(before) > 0
    later = veto(substance(tokens)[:2]) == DEFERRED or _SEASON.match(opening) or foretold
    return bool(later) and (any(map(story.is_verb, tokens)) or len(story.names(tokens)) > 1)


def qualifies(text: str, part: Part, *, after: bool = True) -> bool:
    """Whether this story may be a condition on the orders beside it, or put them in another's mouth.

    If it comes `after` them, it may also take them back.
    """
    if part.kind is not Aside.STORY or DIALOGUE.search(words := span(text, part.tokens)):
        return False
    if _REPORTED.search(words):
        return True
    if _QUALIFIES.search(words) or veto(part.tokens) == DEFERRED:
        return not after or len(story.foreign(part.tokens)) < 3 or veto(part.tokens[:3]) == CONDITIONAL
    return after and (bool(_TAKES_BACK.match(words)) or veto(part.tokens) == RETRACTION)


def _is_dialogue(text: str, tokens: Sequence[Token]) -> bool:
    """Whether the line is words that someone speaks, with or without who speaks them."""
    if not (spoken := list(DIALOGUE.finditer(text))):
        return False
    outside = [token for token in tokens if not any(each.start() <= token.start < each.end() for each in spoken)]
    if not substance(outside):
        return bool(_SPOKEN.search(text))
    if any(story.commands(sentence) for sentence, _ in cut(text, outside)) or story.has_arrow(outside):
        return False
    said = substance(outside)
    lettered = not any(char.isdecimal() for token in said for char in token.text)
    return bool(_SPOKEN.search(text)) or (lettered and bool(story.foreign(said)))


def _classified(
    text: str, sentence: list[Token], stop: list[Token], prices: Collection[str], verbs: Collection[str] | None
) -> list[Part]:
    if len(sentence) > 1 and sentence[-1].text == "?" and _POLITE.search(span(text, sentence[:3])):
        sentence = sentence[:-1]
    words, whole = span(text, sentence), [*sentence, *stop]
    ending = stop[0].text if stop else "?" * (sentence[-1].text == "?")
    if says_ready(words) and all(token.kind != VERB for token in sentence):
        return [Part(Kind.READY, whole)]
    prose = story.is_story(sentence, ending)
    change = None if verbs is None else change_in(words, verbs)
    if change and not (
        prose and sum(each.text in f"{change.old} {change.new}" for each in story.foreign(sentence)) > 2
    ):
        return [Part(change, sentence)]
    if not substance(sentence) or is_label(sentence):
        return [Part(Kind.ORDERS, whole)]
    if _is_dialogue(words, [Token(t.kind, t.value, t.text, t.start - sentence[0].start, t.fit) for t in sentence]):
        return [Part(Aside.STORY, whole)]
    if (
        (only_hesitates(words) and stop)
        or (sentence[0].start and story.is_remark(words, sentence))
        or (IDLE_REMARK.fullmatch(words) and sentence[0].kind != VERB)
    ):
        return [Part(Aside.COMMENT, whole)]
    if found := stretches(text, sentence, prices):
        return [Part(kind, tokens) if kind else Part(Kind.ORDERS, [*tokens, *stop]) for kind, tokens in found]
    if story.is_accounts(words, sentence, prices):
        return [Part(Aside.ACCOUNTS, whole)]
    if prose:
        within = story.order_within(sentence)
        return [Part(Aside.STORY, whole), *([Part(Kind.ORDERS, within, narrated=True, within=True)] if within else [])]
    return [Part(Kind.ORDERS, whole, story.narrates(sentence, ending))]
