"""What a clause might mean by its names and its verb alone. So much is left out that it is only offered."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.thesaurus import NOUNS, PLAINER, Form, stems
from rules.core.typed.grammar.words import Tagger, Word, things, written

_ROLES = ("to", "into", "from", "in", "at", "on", "upon", "with", "via", "and")
_OUTLINED = ("research", "tech", "cast", "build", "buy", "recruit", "produce")
_MOST_VERBS = 3


def gists(tagger: Tagger, words: Sequence[Word]) -> list[str]:
    """The names, with each of the game's verbs that some word may stand for."""
    names = _names(words)
    found = sorted(_verbs(tagger, words), key=lambda each: not each[2])
    if not (found and _is_prose(words)) or all(word.counts for word in names):
        return []
    if things(names) < 2 - (found[0][2] and not _has_strange_object(words)):
        return []
    texts = []
    for verb, start, _ in list({each[0]: each for each in found}.values())[:_MOST_VERBS]:
        who, rest = ([word for word in names if (word.start < start) is before] for before in (True, False))
        bare = rest[1:] if rest and not rest[0].named else rest
        texts += [f"{written(who)} {verb} {written(each)}".strip() for each in (rest, bare)]
        texts.append(f"{verb} {written(names)}")
    return list(dict.fromkeys(texts))


def outlines(tagger: Tagger, said: Sequence[Word]) -> list[str]:
    """The names, with each verb that might be meant, where the clause's own is unknown."""
    opens = said[0].named or said[0].key in english.DETERMINERS | tagger.own
    plain = all((word.lettered or word.named) and word.key not in tagger.meaningful for word in said)
    acts = any(word.key.endswith("s") and word.text.islower() and not word.named for word in said)
    words = _names(said)
    if not (opens and plain and acts) or all(word.counts for word in words):
        return []
    texts = [f"{verb} {written(words)}" for verb in _OUTLINED if tagger.is_verb(verb)]
    if words[-1].place and (who := [word for word in words if word.named and not word.place]):
        texts += [
            f"{verb} {words[-1].place} with {written(who)}" for verb in ("attack", "search") if tagger.is_verb(verb)
        ]
    return texts


def _is_prose(words: Sequence[Word]) -> bool:
    """Whether it is wordy, and of the present. A terse order, or one with an aside, is better told its own fault."""
    others = [word for word in words if word.lettered and not word.named and word.key not in _ROLES]
    return len(others) > 3 and not any(word.aside or word.key in ("was", "were") for word in words)


def _has_strange_object(words: Sequence[Word]) -> bool:
    """As `send a raven to Troy` has."""
    return any(one.key in ("a", "an") and not (other.named or other.near) for one, other in pairwise(words))


def _names(words: Sequence[Word]) -> list[Word]:
    """Each name and number, after the last word before it that says what part it plays."""
    kept: list[Word] = []
    role: list[Word] = []
    for word in words:
        if word.named:
            kept, role = [*kept, *role, word], []
        elif word.key in _ROLES and (kept or word.key != "and"):
            role = [word]
    return kept


def _verbs(tagger: Tagger, words: Sequence[Word]) -> Iterator[tuple[str, int, bool]]:
    """Each verb of the game that a word may stand for, where that word is, and whether it is the verb itself."""
    for index, word in enumerate(words):
        before = words[index - 1].key if index else ""
        for stem, form in stems(word.key) if word.lettered and not word.named else ():
            if form is Form.PAST and before not in ("be", "is", "are"):
                continue
            verbs = [NOUNS.get(stem, "")] if before in english.DETERMINERS else [stem, *PLAINER.get(stem, ())]
            yield from ((verb, word.start, verb == stem) for verb in verbs if tagger.is_verb(verb))
