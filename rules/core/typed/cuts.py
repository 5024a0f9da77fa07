"""Where a line's sentences end, and where a remark or a second thought begins within one."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from rules.core.typed import story
from rules.core.typed.changes import change_in, only_hesitates, says_ready
from rules.core.typed.english import DEFERRED
from rules.core.typed.sentences import gives_reason
from rules.core.typed.tokens import AND, CLOSE, DASH, OPEN, REMARK, STOP, VERB, Token, span

DIALOGUE = re.compile(r"""["“„«][^"“”„«»]*[^\W\d][^"“”„«»]*["”“»]|(?<!\w)['‘][^'‘’]+[!?.,]['’](?!\w)""")
IDLE_REMARK = re.compile(
    r"(?:i['’]?m |i am |i['’]?ll )?(?:not (?:ready|done|finished|final)(?: yet)?"
    r"|no [^\W\d]+(?: [^\W\d]+)? (?:this (?:turn|time|month|year)|for now|for me|changes?)"
    r"|(?:everything|everyone) else (?:holds?|stays?|waits?|defends?)[^\d,]{0,20}"
    r"|(?:(?:might|may|will) (?:add|send) )?(?:more|the rest|orders) (?:later|to come|to follow|tonight|soon|tomorrow)"
    r"|(?:will )?(?:send|do|decide) (?:the rest|more) (?:later|(?:once|when|after) (?:i|we)\b[^\d,]{0,50})"
    r"|no (?:attacks|purchases|builds|moves|spells)|(?:everything else|the rest) (?:is fine|stands|is the same)"
    r"|second|third|fourth|fifth"
    r"|(?:sav|bank|keep)(?:e|ing)? (?:the rest|up|what['’]?s left|my (?:mana|gold|money))"
    r"(?: of my \w+| for [^\d,]+)?)\W*",
    re.IGNORECASE,
)
_ANOTHER = re.compile(r"and (?:the|my) [\w ]+(?:\.|$)", re.IGNORECASE)
_SECOND_THOUGHT = re.compile(
    r"(?:so )?(?:actually|no wait|wait|no|nope|oops|scratch that|never ?mind|nvm"
    r"|make (?:that|it)|i meant?|remove|cancel|delete"
    r"|(?:you can )?mark me|ready|done|i['’]?m done)\b",
    re.IGNORECASE,
)


def cut(text: str, tokens: Sequence[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each sentence with the marks that end it. Brackets, quotation marks and a closing remark are not cut."""
    spoken = [range(found.start(), found.end() - 1) for found in DIALOGUE.finditer(text)]
    sentence: list[Token] = []
    depth, reasoning = 0, False
    for index, token in enumerate(tokens):
        closing = token.kind == REMARK and not gives_reason(token)
        depth = max(0, depth + (token.kind == OPEN) - (token.kind == CLOSE) + 1000 * closing)
        reasoning = token.kind != STOP and (reasoning or (gives_reason(token) and not depth))
        free = not (depth or reasoning) and not any(token.start in each for each in spoken)
        closes = token.start + 1 < len(text) and any(token.start == each.stop for each in spoken)
        if free and token.kind == STOP and sentence:
            yield sentence, [token]
            sentence = []
            continue
        sentence.append(token)
        ahead = tokens[index + 1 : index + 2]
        ends = token.text == "?" or (closes and text[token.start - 1] in ".!?")
        if (free and ends and ahead and ahead[0].text[0].isupper()) or (
            free and token.kind in (AND, DASH) and ahead and _turns(text, sentence, tokens[index + 1 : index + 30])
        ):
            yield (sentence, []) if ends else (sentence[:-1], [token])
            sentence = []
    if sentence:
        yield sentence, []


def _turns(text: str, sentence: Sequence[Token], ahead: Sequence[Token]) -> bool:
    """Whether a remark or a second thought begins after this comma, or an order after a change to the draft."""
    following = ahead[0]
    clause = list(takewhile(lambda token: token.kind != STOP, ahead))
    if len(sentence) < 2 or len(sentence) > 60 or only_hesitates(before := span(text, sentence[:-1])):
        return False
    if IDLE_REMARK.fullmatch(before) or IDLE_REMARK.fullmatch(text, following.start):
        return True
    if clause and sentence[-1].value != "and" and story.is_remark(span(text, clause), clause):
        return not (story.holds_order(clause[3:]) and any(token.kind == AND for token in clause))
    if following.text.lower() in ("i'll", "i’ll", "ill") and any(token.value == DEFERRED for token in clause):
        return True
    if story.is_remark(before, sentence) and story.commands(ahead):
        return True
    if _SECOND_THOUGHT.match(text, following.start):
        rest = re.split(r"[.;!]", text[following.start :], maxsplit=1)[0]
        return change_in(rest, ()) is not None or (following.kind != VERB and says_ready(rest))
    listed = sentence[-1].text == "," and following.kind == AND and not _ANOTHER.match(text, following.start)
    goes_on = listed or following.kind == VERB or " instead" in text[following.start : following.start + 80]
    if (change := change_in(before, ()) if goes_on else None) is None:
        return False
    return (
        listed and bool(re.search("(?i)instead|rather", before))
        if change.new
        else bool(change.old or change.numbers or change.everything)
    )
