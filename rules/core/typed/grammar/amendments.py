"""Clauses that alter one thing in an order of the draft, or take one out, in the words that such a change takes."""

import re
from collections.abc import Iterable, Sequence

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.thesaurus import NOUNS, stems
from rules.core.typed.grammar.words import Tagger, Word, plain_word, things, written

_AMENDS = re.compile(
    r"^(?:make|change|swap) (?!an? |peace|war)|^(?:bump|put|turn|cut|drop) .*\b(?:up|down) to |\w should "
)
_EMPTY = {"make", "change", "swap", "bump", "put", "turn", "cut", "drop", "should", "go", "going", "be", "i", "sent"}
_EMPTY |= english.DETERMINERS | english.ADVERBS | {"instead"} | english.PREPOSITIONS - {"from", "with", "via"}
"""The words of such a clause that say nothing of which order is meant."""


def amendments(tagger: Tagger, words: Sequence[Word]) -> list[str]:
    """`the hounds should go to Troy` is `change the hounds to Troy`."""
    if found := _substitutions(tagger, words):
        return found
    keys = " ".join(word.key for word in words if word.key not in english.ADVERBS - {"up", "down"})
    named = [word for word in words if word.named]
    if not (named and _AMENDS.search(keys)) or not english.NEGATIONS.isdisjoint(keys.split()):
        return []
    new = [word for word in named if word.thing == named[-1].thing]
    if any(word.lettered and word.key not in _EMPTY for word in words[words.index(new[-1]) + 1 :]):
        return []
    said = [word for word in words[: words.index(new[0])] if word.key not in _EMPTY]
    about = describing(tagger, said)
    return [f"change the {written(about)} to {written(new)}"] * (len(about) == len(said) > 0)


def describing(tagger: Tagger, words: Iterable[Word]) -> list[Word]:
    """The words that could tell which order is meant: names, numbers, and the game's verbs in any form."""
    kept = []
    for word in words:
        verbs = [NOUNS.get(word.key, ""), *(stem for stem, _ in stems(word.key))] if word.lettered else []
        if word.named or word.key in tagger.meaningful - english.MEANINGFUL:
            kept.append(word._replace(text=re.sub("['’]s$", "", word.text)))
        elif verb := next(filter(tagger.is_verb, verbs), ""):
            kept.append(plain_word(verb))
    return kept


def _substitutions(tagger: Tagger, words: Sequence[Word]) -> list[str]:
    """`they should go to Troy, not Kor` is `change the Kor to Troy`: the last thing of its sort takes its place.

    If several orders have the old thing, the other words may tell which is meant.
    """
    at = next((index for index, word in enumerate(words) if word.key in ("not", "instead", "rather")), 0)
    old = [word for word in words[at:] if word.named]
    if not at or things(old) != 1:
        return []
    sort = bool(old[0].place), old[0].counts
    like = [word for word in words[:at] if word.named and (bool(word.place), word.counts) == sort]
    new = [word for word in like if word.thing == like[-1].thing]
    if not new or not (things(like) == 1 or old[0].place):
        return []
    others = describing(tagger, (word for word in words[:at] if word not in new and word.key not in _EMPTY))
    return [f"change the {written([*each, *old])} to {written(new)}" for each in (others, [])]
