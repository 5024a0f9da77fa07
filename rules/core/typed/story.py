"""Tells story and accounts from an attempt at an order, by a sentence's words alone.

Story needs evidence of its own, since a word that the game does not know may as well be a mistyped order, and that
must be refused aloud.
"""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile

from rules.core.names import Fit
from rules.core.typed.english import CONDITIONAL, IDLE, RETRACTION
from rules.core.typed.sentences import gives_reason, substance, veto
from rules.core.typed.tokens import (
    ALL,
    AND,
    CLOSE,
    COLON,
    DASH,
    FILLER,
    FROM,
    LABEL,
    NUMBER,
    OPEN,
    PREPOSITIONS,
    REMARK,
    STOP,
    THERE,
    TIMES,
    TO,
    UNKNOWN,
    VERB,
    VETO,
    Token,
)

_NAMELESS = frozenset(
    {ALL, AND, CLOSE, COLON, DASH, FILLER, LABEL, NUMBER, OPEN, REMARK, STOP, THERE, TIMES, UNKNOWN, VERB, VETO}
    | set(PREPOSITIONS)
)
_NARRATIVE = frozenset(
    """is are was were be been being has have had he she they his hers their theirs its your yours him her who whom
    whose himself herself itself themselves would must shall will may let as like while beneath beyond above below
    across among amid behind before after under over around still yet soon ever never always nothing something someone
    nobody none here than very too such said says say told spoke came went saw knew fell rose stood sat took gave
    thought felt heard began grew lay blew rang sang wept slept hes shes theyre thats theres youre ive weve im you us
    thee thy thou o""".split()  # noqa: SIM905
)
_CHATTER = frozenset(
    """sorry apologies luck gg glhf gl wp haha hahaha lmao hmm hm oops oof ugh wow yikes phew welp sigh greetings dear
    morning evening folks guys friends everyone regards sincerely yours nice great fun busy late delay phone behold
    gotta bye cya ttyl brb goodnight salve vale ave
    alas hail glory mwahaha muahaha onward onwards cheers thanks hi hey hello""".split()  # noqa: SIM905
)
_COPULAS = ("is", "are", "was", "has")
_HYPOTHETICAL = ("would", "could", "might", "never")
_PERSONAL = frozenset("i im ill ive id me sorry thanks lol folks guys hi hey gm update game".split())  # noqa: SIM905
_REMARKS = re.compile(
    r"(?:(?:but|and|yes|yeah|though|since|because|as),? )?(?:(?:it|that|this|she|he|they|there|which)"
    r"(?:['’]?(?:s|re|ll)| (?:is|are|was|were|will|won['’]?t|should|would|can['’]?t|has|have|seems|needs?|costs?))"
    r"|i(?:['’]?m (?:sure|not|so|too|just|broke|low|short|out|tired|worried|saving|hoping)"
    r"| (?:know|think|hope|guess|promise|can['’]?t|cannot|don['’]?t|won['’]?t))"
    r"|can['’]?t|why not|(?:since|because|(?:even )?though|although) \w+)\b",
    re.IGNORECASE,
)
_ENDINGS = re.compile(r"[a-z]{3,}(?:ed|ly|ing|ness|ful|less)")
_DETERMINERS = frozenset({"the", "a", "an", "my", "our", "his", "her", "their", "its", "your"})
_ACCOUNT = re.compile(
    r"\b(?:total|subtotal|sum|left|remaining|remains?|leaves|leaving|income|upkeep|spent|spending|spend:|balance|costs?"
    r"|treasury|budget|saved|banked|bank|net|reserve|start|starting|have|had|gives me|makes|that's|thats)(?!\w)"
    r"|\d ?[-+−*x×/] ?\d+.*=|\d ?/ ?\d",
    re.IGNORECASE,
)
_HOLDINGS = re.compile(r"(?:i|we)(?: (?:now|still|currently|already))?(?: have| hold| own|['’]ve got) ", re.IGNORECASE)
_ROSTER = re.compile(r"[^\W\d][\w ]{1,30} \([^\d()]+\): (?:\d|empty)")
"""A place, what is built there, and who stands there."""
_WEALTH = re.compile(r"\b(?:mana|mp|gold|gp|money|cash|talents|food|rp|funds|points)\b|[$€£]", re.IGNORECASE)


def names(said: Sequence[Token], *, loosely: bool = False) -> list[Token]:
    """The words that name something in the game: surely, or `loosely` by being shortened or mistyped."""
    return [each for each in said if each.kind not in _NAMELESS and each.fit <= (Fit.SLIP if loosely else Fit.PLURAL)]


def foreign(said: Sequence[Token]) -> list[Token]:
    """The words that mean nothing in the game, or only by a stretch."""
    return [each for each in said if each.text[0].isalpha() and (each.kind == UNKNOWN or each.fit is Fit.DOUBTFUL)]


def is_verb(token: Token) -> bool:
    return token.kind == VERB and token.fit <= Fit.PLURAL and token.value != IDLE


def commands(tokens: Sequence[Token]) -> bool:
    """Whether the sentence opens with an order's verb, as `Build a keep` does and `The march goes on` does not."""
    for token in tokens:
        if token.text.lower() in _DETERMINERS:
            return False
        if substance([token]) and token.kind != LABEL:
            return is_verb(token)
    return False


def has_arrow(tokens: Sequence[Token]) -> bool:
    return any(token.kind in (TO, FROM) and not token.text[0].isalpha() for token in tokens)


def narrates(tokens: Sequence[Token], ending: str) -> bool:
    """Whether it is set as a sentence about something, as `The armies march on Heor.` is."""
    first = tokens[0].text
    return first[0].isupper() and first.lower() in _DETERMINERS and ending[:1] in (".", "!", "…")


def is_story(tokens: Sequence[Token], ending: str) -> bool:
    """Whether the sentence is prose. `ending` is the mark that closes it."""
    said = substance(tokens)
    strange = len(foreign(said))
    words = [word for token in tokens for word in re.sub("['’]", "", token.text.lower()).split()]
    figures = any(char.isdecimal() for token in said for char in token.text)
    if not said or has_arrow(tokens):
        return False
    if _describes(tokens, words) or (narrates(tokens, ending) and len(foreign(said[:3])) > 1 and not figures):
        return veto(tokens) != RETRACTION
    if strange <= 3 and holds_order(said) and words[0] not in ("he", "she", "nobody"):
        return False
    if veto(tokens) == RETRACTION and (names(said) or any(map(is_verb, said))):
        return False  # to pass over a change of mind would leave the order standing
    evidence = (
        sum(word in _NARRATIVE for word in words)
        + 2 * any(word in _CHATTER for word in words)
        + any(_ENDINGS.fullmatch(token.text.lower()) for token in foreign(said))
        + (ending[:1] in (".", "!", "…", "?") and tokens[0].text.lstrip("\"“'‘")[:1].isupper())
        + (words[0] in _DETERMINERS)
    )
    if tokens[0] in names(said) and len(names(said)) > 1 and not ending and tokens[0].text.islower():
        return False  # a terse order, with some chatter after it
    if commands(tokens):
        return strange >= 3 and evidence >= 2 and not (figures or names(said))
    if figures:
        return strange >= 3 and evidence >= 2 and strange + evidence >= 6
    if strange <= 2 and _unknown_verb(tokens) and not any(word in _CHATTER for word in words):
        return False
    plain_words = not (names(said) or any(map(is_verb, said)) or any(each.kind in (TO, FROM) for each in said))
    bidding = len(words) <= 4 and words[1:2] in (["the"], ["a"], ["an"], ["my"], ["all"]) and not evidence
    if (
        plain_words
        and not bidding
        and strange >= 2
        and (len(words) >= 3 or (tokens[0].text.isupper() and tokens[-1].text.isupper()))
    ):
        return True
    if not strange:
        return evidence >= 2 and not names(said) and not any(map(is_verb, said)) and ending[:1] != "?"
    return strange + evidence >= 3 and (evidence > 0 or strange >= 5)


def is_chat(tokens: Sequence[Token]) -> bool:
    """Whether it is the player's own talk, and not a tale that an order might be part of."""
    words = {word for token in tokens for word in re.sub("['’]", "", token.text.lower()).split()}
    return (
        tokens[0].text[0].isalnum()
        and not words.isdisjoint(_PERSONAL)
        and words.isdisjoint(("she", "her", "he", "his"))
    )


def is_remark(text: str, tokens: Sequence[Token]) -> bool:
    """Whether the clause only comments, as `it won't get there in time` does, with no order or condition."""
    if (
        not _REMARKS.match(text)
        or has_arrow(tokens)
        or re.search(r"(?i)\b(?:if|unless|instead|only with|stays?|keeping|leaving)\b", text)
    ):
        return False
    said = substance(tokens)
    bids = any(is_verb(each) for each in said[:3]) or (bool(names(said)) and not foreign(said))
    return not bids and all(token.value != RETRACTION for token in said) and len(tokens) > 2


def is_accounts(text: str, tokens: Sequence[Token], prices: Collection[str]) -> bool:
    """Whether it is a tally, such as `Mana: 20 - 5 = 15`."""
    said = substance(tokens)
    if _HOLDINGS.match(text) and names(said) and not any(map(is_verb, said)) and not has_arrow(tokens):
        return all(token.kind != TO for token in tokens)
    if _ROSTER.match(text) and not any(is_verb(token) or token.kind == TO for token in said):
        return True
    if not re.search(r"\d", text) or commands(tokens) or holds_order(said, prices):
        return False
    tally, wealth = _ACCOUNT.search(text), _WEALTH.search(text)
    if any(token.kind not in prices for token in names(said)) or any(map(is_verb, said)):
        return bool(re.match(r"(?:total|income|upkeep|budget|balance|treasury|mana|gold|money|spent) ?:", text.lower()))
    if wealth and (wealth.start() == 0 or tally or said[0].kind == LABEL):
        return True
    return tally is not None and (tally.start() == 0 or len(foreign(said)) <= 2) and not has_arrow(tokens[:3])


def order_within(tokens: Sequence[Token]) -> Sequence[Token]:
    """The end of a sentence of story, where that is an order, as in `He bids his masons build a keep in Heor`."""
    start = max((index + 1 for index, token in enumerate(tokens) if foreign([token])), default=0)
    for index in range(start, len(tokens)):
        if is_verb(tokens[index]) and (index == 0 or tokens[index - 1].text.lower() not in _DETERMINERS):
            plain = all(token.kind != VETO for token in tokens) and all(
                each.kind != AND for each in tokens[index : index + 2]
            )
            headless = bool(names(tokens[:index])) and tokens[index].text.endswith("s")  # its subject was cut off
            sure = (
                plain and not headless and names(tokens[index:]) and tokens[index - 1].text.lower() not in _HYPOTHETICAL
            )
            return tokens[index:] if sure else ()
    return ()


def holds_order(said: Sequence[Token], prices: Collection[str] = ()) -> bool:
    """Whether a verb has something of the game close behind it."""
    return any(
        is_verb(token) and any(each.kind not in prices for each in names(said[index + 1 : index + 4]))
        for index, token in enumerate(said)
    )


def _describes(tokens: Sequence[Token], words: Sequence[str]) -> bool:
    """Whether it only says how things are, as `Army 1 is at Rome` does and `Army 1 is to march` does not."""
    clause = takewhile(lambda token: token.kind not in (OPEN, AND, DASH, REMARK), tokens)
    copula = next((index for index, token in enumerate(clause) if token.text.lower() in _COPULAS), 0)
    if (
        not copula
        or commands(tokens)
        or words[-1].isdecimal()
        or tokens[-1].text == "?"
        or holds_order(tokens[:copula])
        or (any(map(gives_reason, tokens[:copula])) and len(names(tokens[:copula])) > 1)
    ):
        return False
    rest = tokens[copula + 1 :]
    bids = any(token.kind in (TO, FROM) or is_verb(token) or token.text.endswith("ing") for token in rest)
    return bool(rest) and not bids and veto(tokens) != CONDITIONAL


def _unknown_verb(tokens: Sequence[Token]) -> bool:
    """Whether it has the shape of `Fortify Heor`: an order whose verb the game lacks, or which is mistyped."""
    said = substance(tokens)
    first = said[0]
    if first is not tokens[0] or first.text.lower() in _NARRATIVE or first.text.endswith("s"):
        return False
    return first.kind in (UNKNOWN, VERB) and bool(names(said[1:3])) and not foreign(said[1:2])
