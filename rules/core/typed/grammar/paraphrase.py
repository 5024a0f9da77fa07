"""An order's clause in plainer words. A name or a number is never left out, nor a word that could stand for one."""

import re
from collections.abc import Iterator, Sequence

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.predicates import Predicate
from rules.core.typed.grammar.words import Tagger, Word, plain_word, things

_ARGUMENTS = ("with", "in", "at", "on")
_PROTECTING = ("defend", "protect", "guard", "reinforce", "help", "garrison", "hold", "cover", "occupy", "secure")
_RELATIVE = re.compile(
    r"(?:that |which )?(?:i|we) (?:already |currently |just )?(?:have|own|got|built|bought|raised)(?: already)?\b"
    r"|ive got\b|(?:that |which )(?:are|is)\b|thats(?= (?:in|at|there|already))"
)
_TAKES_BACK = re.compile(
    r"\b(?:if|unless|instead|not (?:this|yet|now|really)|make (?:that|it) \d|leav\w+ (?:one|\d|some|the)|behind|jk"
    r"|kidding)\b|^\W*(?:but|or|only|actually|maybe|no|not(?! \w+ing)|wait)\b",
    re.IGNORECASE,
)
_BEARS_ON = re.compile(
    r"\b(?:only|except|maybe|or|half|with|via|from|each|cancel|scratch|skip|later|next|no|not|don['’]?t|aggr\w*)\b",
    re.IGNORECASE,
)
_THIS_TURN = re.compile(r"\bthis (?:turn|month|year|season)\b")
_INITIAL = re.compile(r"[ivx]{1,4}|[nsew]")
_BOOKKEEPING = re.compile(
    r"\d ?[/=%]|[-+−]\d|\d ?(?:->|→)|\b(?:costs?|left|saved?|saves|total|spent|remaining|turns?|free|upkeep)\b",
    re.IGNORECASE,
)


def wordings(tagger: Tagger, predicate: Predicate) -> Iterator[list[Word]]:
    """The clause with each verb that it may mean, in the places where a game may want it."""
    subject = trimmed(tagger, predicate.subject)
    for rest in _endings(tagger, subject, predicate.rest):
        for verb in map(plain_word, predicate.verbs):
            if subject and not predicate.passive:
                yield [*subject, verb, *rest]
            yield [verb, *subject, *rest]


def _endings(tagger: Tagger, subject: Sequence[Word], rest: Sequence[Word]) -> Iterator[list[Word]]:
    yield trimmed(tagger, without_circumstances(tagger, rest))
    keys = [word.key for word in rest]
    if keys.count("to") == 1 and keys[(at := keys.index("to") + 1) :][:1] in ([each] for each in _PROTECTING):
        yield trimmed(tagger, without_circumstances(tagger, [*rest[:at], *rest[at + 1 :]]))
    bare = skeleton(tagger, trimmed(tagger, without_circumstances(tagger, rest)))
    if bare and things(bare) and things(word for word in (*subject, *bare) if not word.place):
        yield bare  # with only a place left, what was left out may be the very thing that is wanted


def without_circumstances(tagger: Tagger, words: Sequence[Word]) -> list[Word]:
    """The words up to where they begin to say why, or in what manner."""
    for index, word in enumerate(words):
        rest = words[index + 1 :]
        if index and re.fullmatch(r"-\d+", word.text) and all(each.price for each in rest):
            return list(words[:index])
        if not rest or word.named:
            continue
        things = [each for each in rest if (each.named and not each.price and not each.counts) or each.near]
        priced = any(each.price for each in rest)
        bare = not things and (priced or not any(each.counts for each in rest))
        if word.key == "to" and _is_purpose(tagger, words[:index], rest):
            return list(words[: index - 2 * ([each.key for each in words[index - 2 : index]] == ["in", "order"])])
        proper = rest[0].text.istitle()
        settled = (
            bare
            and not proper
            and tagger.meaningful.isdisjoint(each.key for each in rest)
            and (rest[0].key not in ("to", "it") or word.key == "behind")
        )
        if word.key in english.SETTINGS and index and settled and (len(rest) > 1 or word.key in ("for", "behind")):
            return list(words[:index])
        if word.key in _ARGUMENTS and any(each.key in english.MANNERS for each in rest[:3]):
            end = next(at for at, each in enumerate(rest) if each.key in english.MANNERS) + 1
            if not any(each.named for each in rest[:end]):
                goes_on = rest[end:] if rest[end - 1].key != "eye" else []
                return [*words[:index], *without_circumstances(tagger, goes_on)]
        if word.key == "as" and rest[0].key in ("planned", "promised", "agreed", "usual", "before", "always", "ever"):
            return list(words[:index])
    return list(words)


def _is_purpose(tagger: Tagger, before: Sequence[Word], rest: Sequence[Word]) -> bool:
    """Whether the words after `to` begin with a verb, and give no order of their own."""
    first = rest[0]
    complete = any(each.named or each.key == "there" for each in before)
    if not complete or first.key in english.DETERMINERS or first.counts or first.place:
        return False
    objects = len(rest) > 1 and rest[1].key in english.DETERMINERS | english.ADVERBS | {"it", "them", "him", "me", "us"}
    if first.named or first.near:
        return objects and rest[1].key not in english.ADVERBS and not any(each.named for each in rest[1:])
    if tagger.is_verb(first.key) and first.key not in _PROTECTING:
        return len(rest) > 2 and not any(each.named for each in rest) and rest[1].key not in ("it", "them", "the")
    placed = any(each.place for each in before)
    wordy = len(rest) > 2 and first.text.islower() and not any(each.place for each in rest)
    return len(rest) > 1 and (objects or wordy or (placed and (first.key in _PROTECTING or not rest[1].place)))


def trimmed(tagger: Tagger, words: Sequence[Word]) -> list[Word]:
    """The words without adverbs, adjectives and the like."""
    words = _counted(_without_relatives(words))
    return [word for index, word in enumerate(words) if word.named or not _adorns(tagger, words, index)]


def _counted(words: list[Word]) -> list[Word]:
    """`the other one` is `1`, and `the other army` is `1 army`."""
    for index in range(len(words) - 2):
        the, other, noun = words[index : index + 3]
        if (the.key, other.key) == ("the", "other") and noun.named and not (noun.place or noun.key.endswith("s")):
            return [*words[:index], *[plain_word("1")] * (not noun.counts), *words[index + 2 :]]
    return words


def _without_relatives(words: Sequence[Word]) -> list[Word]:
    for index in range(1, len(words)):
        if found := _RELATIVE.match(" ".join(each.key for each in words[index : index + 6])):
            return [*words[:index], *words[index + len(found[0].split()) :]]
    return list(words)


def _adorns(tagger: Tagger, words: Sequence[Word], index: int) -> bool:
    word, before, ahead = words[index], words[index - 1].key if index else "", words[index + 1 :]
    key, following = word.key, ahead[0].key if ahead else ""
    if (idle := _is_idle(before, key, following)) is not None:
        return idle
    if not word.lettered or key in tagger.meaningful or key in _GRAMMATICAL:
        return False
    if (key.endswith("s") and key[:-1] in tagger.own) or (key.endswith("ly") and len(key) > 4 and not word.near):
        return True
    noun = next((each for each in ahead[:3] if each.named or each.key in _GRAMMATICAL), None)
    if noun is None or not noun.named or key in english.ADJECTIVES:
        return noun is not None and noun.named
    opened = index > 0 and (
        before in english.DETERMINERS or words[index - 1].counts or _adorns(tagger, words, index - 1)
    )
    return opened and not (word.near or noun.place or noun.counts or word.text[0].isupper() or tagger.base(word))


def _is_idle(before: str, key: str, following: str) -> bool | None:
    """Whether a word of the closed classes means nothing between those neighbours. None for any other word."""
    if key in english.DIRECTIONS:
        return following in ("to", "into", "towards", "toward", "on", "against")
    if key in english.ADVERBS:
        return (key, following) != ("out", "of") and (before, key) != ("all", "out")
    if key in english.STATIONED:
        return following in ("in", "at", "there") or following in english.STATIONED
    if key in english.COLLECTIVES or key == "of":
        return following == "of" if key != "of" else before in english.COLLECTIVES | {"one", "two", "1", "2", "3"}
    if (key == "own" and before in ("her", "his", "my", "our")) or _THIS_TURN.search(
        f"{before} {key}|{key} {following}"
    ):
        return True
    if (key in ("the", "my") and before == "of") or (key in ("his", "her", "their", "its") and following.isalnum()):
        return True
    idle = (key, following) == ("as", "well") or (before, key) == ("a", "second")
    return idle or (key == "both" and not before and following in ("in", "at", "on")) or None


def skeleton(tagger: Tagger, words: Sequence[Word]) -> list[Word] | None:
    """Only the names and numbers, with the words that say what part each plays. None if more than that may matter."""
    kept: list[Word] = []
    role: list[Word] = []
    for before, word in zip([None, *words], words, strict=False):
        if not word.named and _may_matter(tagger, word, compound=before is not None and before.named):
            return None
        if word.named or word.key in _QUANTITIES:
            kept, role = [*kept, *role, word], []
        elif word.key in english.DETERMINERS:
            role.append(word)
        elif word.key in english.PREPOSITIONS or word.key == "and":
            if role and (role[0].key in _NEEDING_AN_OBJECT or role[-1] is before):
                return None
            role = [word]
    return None if role and (role[0].key in _NEEDING_AN_OBJECT or role[-1] is words[-1]) else kept


def _may_matter(tagger: Tagger, word: Word, *, compound: bool) -> bool:
    """A strange word just after a name or a number may be part of what is named, as in `3 dragons`."""
    if word.key in _WEIGHTY or word.key in tagger.meaningful or not word.lettered:
        return True
    strange = word.key not in _GRAMMATICAL and word.key not in _QUANTITIES
    return strange and (compound or word.near or word.text[0].isupper() or tagger.is_verb(word.key))


_NEEDING_AN_OBJECT = ("with", "from", "using", "via", "on", "onto", "into")
_QUANTITIES = frozenset({"all", "both", "everything", "everyone", "rest", "there", "it", "them", "more", "instead"})
_WEIGHTY = english.AUXILIARIES | english.NEGATIONS | english.TENTATIVE | {"after", "except", "than", "each", "per"}
_GRAMMATICAL = english.DETERMINERS | english.PREPOSITIONS | english.AUXILIARIES | english.NEGATIONS | {"and", "there"}


def is_idle_aside(tagger: Tagger, aside: Word, order: Sequence[Word], *, tallied: bool) -> bool:
    """Whether what stands in brackets, or after `//`, leaves the order as it is without."""
    inside = tagger.words(aside.text.strip("()[]/# "))
    named = [word for word in inside if word.named]
    wordy = sum(word.lettered and not word.named and not word.price for word in inside)
    if _TAKES_BACK.search(aside.text) or (wordy < 4 and _BEARS_ON.search(aside.text)):
        return False
    if any(word.place for word in inside) and not any(word.place for word in order):
        return False
    if wordy < 3 and any(
        word.near or word.key in tagger.meaningful or _INITIAL.fullmatch(word.key) for word in inside if word.lettered
    ):
        return False  # it may be part of a name, as in `Magic (II)`
    if not named:
        return True
    stated = wordy > 1 and not english.BE.isdisjoint(word.key for word in inside)
    if wordy > 2 or stated or any(word.price for word in inside) or _BOOKKEEPING.search(aside.text):
        return True
    if all(word.counts for word in named):
        return tallied or wordy > 0
    describes = order and order[0].key in ("stack", "army", "fleet", "hero") and order.index(aside) == 2
    return bool(describes)
