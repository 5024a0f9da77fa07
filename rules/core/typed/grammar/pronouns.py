"""What `there`, `it` and `them` stand for: something that the words just before them named."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.words import Word, plain_word, things

_PRONOUNS = ("there", "it", "them", "they", "him", "her", "he", "she", "both")
_MAKING = ("rais", "summon", "recruit", "buil", "buy")
_GOING = ("move", "send", "march", "go", "sail", "fly")
_GOING_IN = re.compile(
    r"((?:to )?(?:attack|take|storm|seize|capture) it|joins? the (?:attack|assault))$(?<=.{16})"
    r"|\b(?:send|go|move|march)\b.* (in)$|\b(?:go|move) (in)$"
)
_NO_NOUN = re.compile(r"(?:the other|another|(?=one |\d))(?: ?(?:one|(?P<count>\d+)))?(?= (?:to|into|go|move) )")
_THAT_PLACE = re.compile(r"(?:that|the same|same) (?:[a-z]+ )?(?:province|city|town|place|shire|area|target)\b")


def resolved(words: Sequence[Word], before: Sequence[Word]) -> Iterator[list[Word]]:
    """The words with their pronoun replaced, in each way that the last sentence to name anything allows."""
    words, said = _with_it(words), _last_naming(before)
    yield from _with_noun(words, said)
    at = next((index for index, word in enumerate(words) if _is_pronoun(word, words[index + 1 :])), None)
    if at is None or not said:
        return
    head, key, tail = list(words[:at]), words[at].key, list(words[at + 1 :])
    led = head[-1].key if head else ""
    named = [word for word in said if word.named and not word.counts and not word.place]
    if led in _GOING and any(word.key.startswith(_MAKING) for word in said):
        return  # what has just been made is not the force that stands there already
    if key in ("them", "they", "both") or (key == "it" and led in ("", "with", "for", "disband", *_GOING)):
        tail = tail[1:] if tail and tail[0].key in ("both", "all") else tail
        yield from ([*head, *force, *tail] for force in _force(said))
        yield from [[*head[: len(head) - (led == "of")], *named, *tail]] * (things(named) == 1)
    elif key not in ("there", "it"):
        people = [word for word in named if word.text.istitle()]
        yield from [[*head, *people, *tail]] * (things(people) == 1)
    elif place := _place(said if any(word.place for word in said) else before):
        going = any(each.key in _GOING for each in head) and all(each.key not in ("to", "into") for each in words)
        link = [] if key == "it" or led in english.PREPOSITIONS else [plain_word("to" if going else "in")]
        yield [*head, *link, plain_word(place), *tail]


def _with_it(words: Sequence[Word]) -> list[Word]:
    """`that wretched province` is `it`."""
    for index in range(len(words)):
        if found := _THAT_PLACE.match(" ".join(word.key for word in words[index : index + 4])):
            return [*words[:index], plain_word("it"), *words[index + len(found[0].split()) :]]
    if found := _GOING_IN.search(" ".join(word.key for word in words)):
        return [*words[: -len(found[found.lastindex or 0].split())], plain_word("to"), plain_word("it")]
    return list(words)


def _with_noun(words: Sequence[Word], said: Sequence[Word]) -> Iterator[list[Word]]:
    """`the other to Troy` and `another 10 to Troy` are more of the one kind just named, from where that was."""
    lead = len(words) > 1 and words[0].key in _GOING
    found = _NO_NOUN.match(" ".join(word.key for word in words[lead:]))
    kinds = [word for word in said if (word.named or word.near) and not (word.place or word.counts or word.price)]
    if not found or len({word.key.removesuffix("s") for word in kinds}) != 1:
        return
    count = plain_word(found["count"] or "1")
    origin = [word.place for before, word in pairwise(said) if before.key == "from" and word.place][-1:]
    rest = words[lead + len(found[0].split()) :]
    origin = [] if any(word.key == "from" for word in rest) else origin
    yield [*words[:lead], count, kinds[0], *(plain_word(f"from {place}") for place in origin), *rest]


def _is_pronoun(word: Word, rest: Sequence[Word]) -> bool:
    return word.key in _PRONOUNS and (word.key != "both" or (bool(rest) and rest[0].key in english.PREPOSITIONS))


def _last_naming(words: Sequence[Word]) -> list[Word]:
    last = max((index for index, word in enumerate(words) if word.named), default=-1)
    first = max((index + 1 for index, word in enumerate(words[: max(0, last)]) if word.text in ".!?;"), default=0)
    return list(words[first : last + 1])


def _place(said: Sequence[Word]) -> str:
    """The only place, or else the one that is gone to, if it comes last."""
    origins = {word.place for before, word in pairwise(said) if before.key == "from"}
    placed = [index for index, word in enumerate(said) if word.place]
    placed = [index for index in placed if said[index].place not in origins] or placed
    if len({said[index].place for index in placed}) == 1:
        return said[placed[0]].place
    last = said[placed[-1]].place if placed else ""
    first = next((index for index in placed if said[index].place == last), 0)
    return last if first and said[first - 1].key in ("to", "into", "on", "against") else ""


def _force(said: Sequence[Word]) -> Iterator[list[Word]]:
    """Such words as `armies in Heor`: the first thing named, if no other is but places, with where it stands."""
    named = [index for index, word in enumerate(said) if word.named and not word.place]
    if not named or any(not word.named for word in said[named[0] : named[-1]]):
        return
    force, after = list(said[named[0] : named[-1] + 1]), said[named[-1] + 1 :]
    stands = [plain_word("in"), plain_word(_place(after))] if any(word.key in ("in", "at") for word in after) else []
    whole = force if force[0].counts or force[-1].counts else [plain_word("all"), *force]
    yield [*whole, *stands] if stands and stands[1].text else whole
