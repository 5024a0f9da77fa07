"""What `there`, `it` and `them` stand for: something that the words just before them named."""

from collections.abc import Iterator, Sequence

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.words import Word, plain_word, things

_PRONOUNS = ("there", "it", "them", "they", "him", "her")
_GOING = ("move", "send", "march", "go", "sail", "fly")


def resolved(words: Sequence[Word], before: Sequence[Word]) -> Iterator[list[Word]]:
    """The words with their pronoun replaced, in each way that the last sentence to name anything allows."""
    at = next((index for index, word in enumerate(words) if word.key in _PRONOUNS), None)
    said = _last_naming(before)
    if at is None or not said:
        return
    head, tail = list(words[:at]), list(words[at + 1 :])
    if words[at].key in ("them", "they"):
        tail = tail[1:] if tail and tail[0].key in ("both", "all") else tail
        yield from ([*head, *force, *tail] for force in _force(said))
        named = [word for word in said if word.named and not word.counts]
        if head[-1:] and head[-1].key == "of" and things(named) == 1:
            yield [*head[:-1], *named, *tail]
    elif words[at].key in ("him", "her"):
        people = [word for word in said if word.named and word.text.istitle() and not word.place]
        yield from [[*head, *people, *tail]] * (things(people) == 1)
    elif place := _place(said):
        led = words[at].key == "it" or (bool(head) and head[-1].key in english.PREPOSITIONS)
        going = any(each.key in _GOING for each in head) and all(each.key not in ("to", "into") for each in words)
        yield [*head, *([] if led else [plain_word("to" if going else "in")]), plain_word(place), *tail]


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
    return last if first and said[first - 1].key in ("to", "into", "on") else ""


def _force(said: Sequence[Word]) -> Iterator[list[Word]]:
    """Such words as `armies in Heor`, if nothing else is named."""
    named = [index for index, word in enumerate(said) if word.named]
    phrase = list(said[named[0] : named[-1] + 1])
    if not phrase[0].place and all(word.named or word.key in ("in", "at") for word in phrase):
        yield phrase if phrase[0].counts else [plain_word("all"), *phrase]
