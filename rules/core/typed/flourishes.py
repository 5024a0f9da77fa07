"""The words within a sentence of orders that only adorn or explain it, and can be left out without changing it."""

import re
from collections.abc import Collection, Sequence

from rules.core.typed import story
from rules.core.typed.english import CONDITIONAL, DEFERRED, IDLE, RETRACTION, UNDECIDED
from rules.core.typed.quotations import Aside
from rules.core.typed.sentences import substance, veto
from rules.core.typed.tokens import AND, CLOSE, COLON, DASH, OPEN, REMARK, UNKNOWN, VETO, Token, span

Stretch = tuple[Aside | None, Sequence[Token]]
"""Some of a sentence's words, with what they are if they are not orders."""

_LONGEST = 80
"""In tokens, of a sentence that is searched."""
_NOW = re.compile(r"(?:for )?(?:now|this \w+)", re.IGNORECASE)
_PURPOSE = re.compile(
    r"(?:in order )?to (?:defend|protect|stop|block|get|boost|secure|guard|prepare|be|help|gain|speed|scare|deter|see"
    r"|grab|shore|cover|replace|finish|start|slow|make room|free up|keep (?:him|her|them|it|up))\b"
    r"|so (?:that|i|we|it|they|he|she)\b|as (?:i|we|it|planned|promised|agreed|before)\b"
    r"|for (?:[^\W\d]+ ){0,3}(?:income|boost|bonus|defen[cs]e|piety|safety|protection|glory|luck|fun|win|empire)\W*$",
    re.IGNORECASE,
)


def stretches(text: str, sentence: Sequence[Token], prices: Collection[str]) -> list[Stretch]:
    """The parts of `By my fathers' blood, build a keep`, or of `build a keep - 5 left`; otherwise none."""
    if len(sentence) > _LONGEST:
        return []
    opening = next((index for index, token in enumerate(sentence) if token.kind in (OPEN, REMARK)), None)
    if opening is not None:
        return _without_remark(sentence, opening)
    if sentence[-1].kind == UNKNOWN and re.fullmatch(r"[-−]\d+", sentence[-1].text) and story.holds_order(sentence):
        return [(None, sentence[:-1]), (Aside.ACCOUNTS, sentence[-1:])]
    for index in range(1, len(sentence) - 1):
        token, head, tail = sentence[index], sentence[:index], sentence[index + 1 :]
        ordered = (story.commands(head) or story.has_arrow(head) or len(story.names(head, loosely=True)) > 1) and (
            len(substance(head)) > 1 and not veto(head)
        )
        tail_text = span(text, sentence[index:])
        finishing = tail_text.lower().startswith("to finish") and _counts(head) and len(substance(tail)) < 4
        if ordered and (finishing or (_PURPOSE.match(tail_text) and _is_reason(sentence[index:], prices))):
            return [(None, head), (Aside.COMMENT, sentence[index:])]
        if ordered and token.text.lower() in ("lol", "haha", "lmao", "sorry") and _is_reason(sentence[index:], prices):
            return [(None, head), (Aside.COMMENT, sentence[index:])]
        hyphen = token.text == "-" and head[-1].end == token.start
        if hyphen or not (token.kind in (DASH, COLON) or token.text == ","):
            continue
        bidden = story.commands(tail) and not substance(tail)[0].text.endswith("s") and not story.is_story(tail, "")
        if bidden and _is_flourish(head, named=token.kind == COLON):
            return [(Aside.STORY, head), (None, tail)]
        if ordered and _NOW.fullmatch(head[-1].text) and _is_for_later(tail):
            return [(None, head), (Aside.COMMENT, tail)]
        if ordered and (kind := _trailing(text, token, tail, prices)):
            return [(None, head), (kind, tail)]
    return []


def _trailing(text: str, mark: Token, tail: Sequence[Token], prices: Collection[str]) -> Aside | None:
    if len(tail) < 6 and tail[0].text.lower() in ("as", "at", "on", "with", "in", "by"):
        return None  # it may say how the order is to be carried out
    if _is_flourish(tail, named=False):
        return Aside.STORY
    if mark.kind == DASH and len(story.foreign(tail)) > 1 and _is_reason(tail, prices):
        return Aside.COMMENT
    if mark.text != "," and story.foreign(tail) and story.is_accounts(span(text, tail), tail, prices):
        return Aside.ACCOUNTS
    return None


def _is_for_later(tail: Sequence[Token]) -> bool:
    """Whether the tail is put off, as in `tech infantry this year, artillery next year`."""
    said = substance(tail)
    single = all(token.kind != AND for token in tail[1:])
    return single and len(said) > 1 and said[-1].value == DEFERRED and not veto(said[:-1])


def _without_remark(sentence: Sequence[Token], opening: int) -> list[Stretch]:
    """A remark that would refuse its order for a word such as `not`, though it cannot be about the order itself."""
    head, remark = sentence[:opening], sentence[opening:]
    bracketed = remark[0].kind == OPEN
    if not substance(head) or veto(head) or (bracketed and remark[-1].kind != CLOSE):
        return []
    reasons = {token.value for token in remark if token.kind == VETO}
    others = [token for token in substance(remark) if token.kind != VETO]
    if bracketed and _is_talk(remark):
        return [(None, head), (Aside.COMMENT, remark)]
    if not reasons or reasons & {CONDITIONAL, RETRACTION, UNDECIDED} or len(others) < 2:
        return []
    plans = (reasons == {DEFERRED} and any(map(story.is_verb, others))) or veto(substance(remark)[:1]) == DEFERRED
    if bracketed and not plans and (story.names(others) or _counts(others) or len(story.foreign(others)) < 2):
        return []
    return [(None, head), (Aside.COMMENT, remark)]


def _is_talk(remark: Sequence[Token]) -> bool:
    """Whether the words in brackets are plain talk, which names nothing but a price and sets no condition."""
    named = [token for token in story.names(remark) if token.text.lower() not in ("mana", "guys")]
    hedged = any(token.text.lower() in ("if", "unless", "instead") or token.value == RETRACTION for token in remark)
    return not (named or hedged) and len(story.foreign(remark)) + story.is_chat(remark[1:]) > 1 and len(remark) > 5


def _is_reason(tokens: Sequence[Token], prices: Collection[str]) -> bool:
    """Whether the words give no number, name nothing in the game, and set no condition."""
    named = any(token.kind not in prices for token in story.names(tokens))
    wordy = story.foreign(tokens) or any(token.value == IDLE for token in tokens)
    return bool(wordy) and not (named or _counts(tokens) or _hedged(tokens))


def _is_flourish(tokens: Sequence[Token], *, named: bool) -> bool:
    """Whether these words are story that cannot bear on an order. Unless `named`, they name nothing in the game."""
    if _hedged(tokens) or any(map(story.is_verb, tokens)) or (not named and (story.names(tokens) or veto(tokens))):
        return False
    return not _counts(tokens) and story.is_story(tokens, "")


def _hedged(tokens: Sequence[Token]) -> bool:
    return any(each.kind == VETO and each.value in (CONDITIONAL, DEFERRED, UNDECIDED, RETRACTION) for each in tokens)


def _counts(tokens: Sequence[Token]) -> bool:
    return any(char.isdecimal() for token in tokens for char in token.text)
