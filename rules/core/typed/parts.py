"""Cuts a line into its parts, and decides what each is, before any of it is read as an order."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from rules.core.typed import story
from rules.core.typed.changes import Change, change_in, only_hesitates, says_ready
from rules.core.typed.english import CONDITIONAL, DEFERRED, RETRACTION
from rules.core.typed.flourishes import stretches
from rules.core.typed.quotations import Aside
from rules.core.typed.sections import PRESENT
from rules.core.typed.sentences import is_label, substance, veto
from rules.core.typed.tokens import AND, CLOSE, DASH, OPEN, REMARK, STOP, VERB, Token, span


class Kind(Enum):
    ORDERS = auto()
    READY = auto()


class Part(NamedTuple):
    kind: Kind | Aside | Change
    tokens: Sequence[Token]
    narrated: bool = False
    """It may be an order, but it is told as story is."""


_DIALOGUE = re.compile(r"""["“„«][^"“”„«»]*[^\W\d][^"“”„«»]*["”“»]|(?<!\w)['‘][^'‘’]+[!?.,]['’](?!\w)""")
_OUT_OF_CHARACTER = re.compile(r"ooc ?[:\-–—]", re.IGNORECASE)
_POLITE = re.compile(r"\b(?:can|could|would) you\b", re.IGNORECASE)
_FUTURE = re.compile(r"(?:i|we)(?:['’]?ll| will| plan| hope| might| may)\b", re.IGNORECASE)
_SEASON = re.compile(r"(?:in|come|by) (?:the )?(?:spring|summer|autumn|winter|future|long run)\b", re.IGNORECASE)
_IDLE_REMARK = re.compile(
    r"(?:i['’]?m |i am |i['’]?ll )?(?:not (?:ready|done|finished|final)(?: yet)?"
    r"|no [^\W\d]+(?: [^\W\d]+)? (?:this (?:turn|time|month|year)|for now|for me|changes?)"
    r"|(?:everything|everyone) else (?:holds?|stays?|waits?|defends?)[^\d,]{0,20}"
    r"|(?:(?:might|may|will) (?:add|send) )?(?:more|the rest|orders) (?:later|to come|to follow|tonight|soon|tomorrow)"
    r"|second|third|fourth|fifth"
    r"|(?:sav|bank|keep)(?:e|ing)? (?:the rest|up|what['’]?s left|my (?:mana|gold|money))"
    r"(?: of my \w+| for [^\d,]+)?)\W*",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"(?:[A-Z]\.){2,}[A-Z]?!?")
_SPOKEN = re.compile(r"""[!?,…]["”“»'’]|\.["”“»'’]$""")
_SECOND_THOUGHT = re.compile(
    r"(?:actually|no wait|wait|no|nope|oops|scratch that|never ?mind|nvm|make (?:that|it)|i meant?|remove|cancel|delete"
    r"|ready|done|i['’]?m done)\b",
    re.IGNORECASE,
)
_QUALIFIES = re.compile(r"\b(?:if|unless|provided|assuming|in case|as long as|maybe|perhaps)\b", re.IGNORECASE)
_REPORTED = re.compile(
    r"\b(?:says|said|wrote|told|tells|crie[sd]|(?:scream|shout|whisper|yell|roar|mutter|chant|suggest|demand|ask|howl"
    r"|bellow|insist)(?:s|ed)|advise[sd]|urge[sd]|begs|begged)(?: (?:the |his |her |my )?\w+){0,2}\W*$",
    re.IGNORECASE,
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
        ordering = any(story.commands(sentence) for sentence, _ in _sentences(text, tokens[1:]))
        tokens = tokens[2:] if ordering else tokens
    found = [part for each in _sentences(text, tokens) for part in _classified(text, *each, prices, verbs)]
    storied = any(part.kind is Aside.STORY for part in found)
    for part in found:
        if storied and part.kind is Kind.ORDERS and _is_fragment(part.tokens):
            parts.append(Part(Aside.STORY, part.tokens))
        elif len(found) > 1 and part.kind is Kind.ORDERS and _is_put_off(part.tokens, parts[-1:]):
            parts.append(Part(Aside.OTHER_TURN, part.tokens))
        elif part.kind is Kind.ORDERS and parts and parts[-1][::2] == (Kind.ORDERS, part.narrated):
            parts[-1] = parts[-1]._replace(tokens=[*parts[-1].tokens, *part.tokens])
        else:
            parts.append(part)
    return parts or [Part(Kind.ORDERS, tokens)]


def _is_fragment(tokens: Sequence[Token]) -> bool:
    """Whether the sentence is too slight to be an order among story, as `Drums.` is."""
    said = substance(tokens)
    definite = story.commands(tokens) or story.has_arrow(tokens) or any(token.text[0].isdecimal() for token in said)
    return bool(said) and not (definite or is_label(said)) and len(story.names(said)) < 2 and len(said) < 4


def _is_put_off(tokens: Sequence[Token], before: Sequence[Part]) -> bool:
    """Whether the sentence is a whole plan for another turn, and not a word on the order before it."""
    if before and before[0].kind is Aside.OTHER_TURN:
        return not PRESENT.search(" ".join(token.text for token in tokens[:4]))
    opening = " ".join(token.text for token in tokens[:4])
    foretold = _FUTURE.match(opening) and any(token.value == DEFERRED for token in tokens) and len(before) > 0
    later = veto(substance(tokens)[:2]) == DEFERRED or _SEASON.match(opening) or foretold
    return bool(later) and (any(map(story.is_verb, tokens)) or len(story.names(tokens)) > 1)


def qualifies(text: str, part: Part, *, after: bool = True) -> bool:
    """Whether this story may be a condition on the orders beside it, or put them in another's mouth.

    If it comes `after` them, it may also take them back.
    """
    if part.kind is not Aside.STORY or _DIALOGUE.search(words := span(text, part.tokens)):
        return False
    if _REPORTED.search(words):
        return True
    if _QUALIFIES.search(words) or veto(part.tokens) == DEFERRED:
        return not after or len(story.foreign(part.tokens)) < 3 or veto(part.tokens[:3]) == CONDITIONAL
    return after and (bool(_TAKES_BACK.match(words)) or veto(part.tokens) == RETRACTION)


def _is_dialogue(text: str, tokens: Sequence[Token]) -> bool:
    """Whether the line is words that someone speaks, with or without who speaks them."""
    if not (spoken := list(_DIALOGUE.finditer(text))):
        return False
    outside = [token for token in tokens if not any(each.start() <= token.start < each.end() for each in spoken)]
    if not substance(outside):
        return bool(_SPOKEN.search(text))
    if any(story.commands(sentence) for sentence, _ in _sentences(text, outside)) or story.has_arrow(outside):
        return False
    said = substance(outside)
    lettered = not any(char.isdecimal() for token in said for char in token.text)
    return bool(_SPOKEN.search(text)) or (lettered and bool(story.foreign(said)))


def _sentences(text: str, tokens: Sequence[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each sentence with the marks that end it. Brackets, quotation marks and a closing remark are not cut."""
    spoken = [range(found.start(), found.end() - 1) for found in _DIALOGUE.finditer(text)]
    sentence: list[Token] = []
    depth = 0
    for index, token in enumerate(tokens):
        depth = max(0, depth + (token.kind == OPEN) - (token.kind == CLOSE) + 1000 * (token.kind == REMARK))
        free = not depth and not any(token.start in each for each in spoken)
        closes = token.start + 1 < len(text) and any(token.start == each.stop for each in spoken)
        if free and token.kind == STOP and sentence:
            yield sentence, [token]
            sentence = []
            continue
        sentence.append(token)
        ahead = tokens[index + 1 : index + 2]
        ends = token.text == "?" or (closes and text[token.start - 1] in ".!?")
        if (free and ends and ahead and ahead[0].text[0].isupper()) or (
            free and token.kind in (AND, DASH) and ahead and _turns(text, sentence, ahead[0])
        ):
            yield (sentence, []) if ends else (sentence[:-1], [token])
            sentence = []
    if sentence:
        yield sentence, []


def _turns(text: str, sentence: Sequence[Token], following: Token) -> bool:
    """Whether a second thought begins after this comma, or an order after a removal."""
    if len(sentence) < 2 or len(sentence) > 60 or only_hesitates(before := span(text, sentence[:-1])):
        return False
    if _IDLE_REMARK.fullmatch(before) or _IDLE_REMARK.fullmatch(text, following.start):
        return True
    if _SECOND_THOUGHT.match(text, following.start):
        rest = re.split(r"[.;!]", text[following.start :], maxsplit=1)[0]
        return change_in(rest, ()) is not None or (following.kind != VERB and says_ready(rest))
    goes_on = following.kind == VERB or " instead" in text[following.start : following.start + 80]
    change = change_in(before, ()) if goes_on else None
    return change is not None and not change.new and bool(change.old or change.numbers or change.everything)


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
    if (only_hesitates(words) and stop) or (_IDLE_REMARK.fullmatch(words) and sentence[0].kind != VERB):
        return [Part(Aside.COMMENT, whole)]
    if found := stretches(text, sentence, prices):
        return [Part(kind, tokens) if kind else Part(Kind.ORDERS, [*tokens, *stop]) for kind, tokens in found]
    if story.is_accounts(words, sentence, prices):
        return [Part(Aside.ACCOUNTS, whole)]
    if prose:
        within = story.order_within(sentence)
        return [Part(Aside.STORY, whole), *([Part(Kind.ORDERS, within, narrated=True)] if within else [])]
    return [Part(Kind.ORDERS, whole, story.narrates(sentence, ending))]
