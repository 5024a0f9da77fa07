"""What `there`, `it` and `them` stand for: something that the words just before them named."""

import re
from collections.abc import Iterator, Sequence

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.words import Word, plain_word, things

_PRONOUNS = ("there", "it", "them", "they", "him", "her", "he", "she", "both")
_MAKING = ("rais", "summon", "recruit", "buil", "buy")
_GOING = ("move", "send", "march", "go", "sail", "fly")
_THAT_PLACE = re.compile(r"(?:that|the same|same) (?:[a-z]+ )?(?:province|city|town|place|shire|area|target)\b")


def resolved(words: Sequence[Word], before: Sequence[Word]) -> Iterator[list[Word]]:
    """The words with their pronoun replaced, in each way that the last sentence to name anything allows."""
    words, said = _with_it(words), _last_naming(before)
    at = next((index for index, word in enumerate(words) if _is_pronoun(word, words[index + 1 :])), None)
    if at is None or not said:
        return
    head, key, tail = list(words[:at]), words[at].key, list(words[at + 1 :])
    led = head[-1].key if head else ""
    named = [word for word in said if word.named and not word.counts and not word.place]
    if led in _GOING and any(word.key.startswith(_MAKING) for word in said):
        return  # what has just been made is not the force that stands there already
    if key in ("them", "they", "both") or (key == "it" and led in ("with", *_GOING)):
        tail = tail[1:] if tail and tail[0].key in ("both", "all") else tail
        yield from ([*head, *force, *tail] for force in _force(said))
        yield from [[*head[: len(head) - (led == "of")], *named, *tail]] * (things(named) == 1)
    elif key not in ("there", "it"):
        people = [word for word in named if word.text.istitle()]
        yield from [[*head, *people, *tail]] * (things(people) == 1)
    elif place := _place(said):
        going = any(each.key in _GOING for each in head) and all(each.key not in ("to", "into") for each in words)
        link = [] if key == "it" or led in english.PREPOSITIONS else [plain_word("to" if going else "in")]
        yield [*head, *link, plain_word(place), *tail]


def _with_it(words: Sequence[Word]) -> list[Word]:
    """`that wretched province` is `it`."""
    for index in range(len(words)):
        if found := _THAT_PLACE.match(" ".join(word.key for word in words[index : index + 4])):
            return [*words[:index], plain_word("it"), *words[index + len(found[0].split()) :]]
    return list(words)


def _is_pronoun(word: Word, rest: Sequence[Word]) -> bool:
    return word.key in _PRONOUNS and (word.key != "both" or (bool(rest) and rest[0].key in english.PREPOSITIONS))


def _last_naming(words: Sequence[Word]) -> list[Word]:
    last = max((index for index, word in enumerate(words) if word.named), default=-1)
    first = max((index + 1 for index, word in enumerate(words[: max(0, last)]) if word.text in ".!?;"), default=0)
    return list(words[first : last + 1])


def _place(said: Sequence[Word]) -> str:
    """The only place, or else the one that is gone to, if it comes last."""
    placed = [index for index, word in enumerate(said) if word.place]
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
    whole = force if force[0].counts else [plain_word("all"), *force]
    yield [*whole, *stands] if stands and stands[1].text else whole
