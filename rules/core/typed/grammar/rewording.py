"""The wordings under which some clauses of a line might be taken as one order, the nearest to what was typed first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, takewhile
from typing import NamedTuple

from rules.core.typed.changes import change_in
from rules.core.typed.grammar import word_classes as english
from rules.core.typed.grammar.amendments import amendments, describing
from rules.core.typed.grammar.clauses import ALONG, Clause
from rules.core.typed.grammar.gist import gists, outlines
from rules.core.typed.grammar.paraphrase import is_idle_aside, trimmed, without_circumstances, wordings
from rules.core.typed.grammar.predicates import Predicate, after_scene
from rules.core.typed.grammar.pronouns import resolved
from rules.core.typed.grammar.thesaurus import NOUNS
from rules.core.typed.grammar.words import Tagger, Word, plain_word, things, written

_NUMBERED_FORCE = re.compile(r"\s*> *((?:stack|army|hero|ship) \d+|fleet [a-z])\b", re.IGNORECASE)
_GUESSES = ("build", "buy", "raise", "produce", "hire", "tech", "research", "reinforce", "move")


class Wording(NamedTuple):
    text: str
    plain: bool = True
    """Its verb is the one that was typed."""
    guessed: bool = False
    """No verb was typed."""
    doubtful: bool = False
    """It is to be offered, not taken."""
    refers: bool = False
    """A pronoun in it has been replaced by what it stands for."""


class Rewording:
    """The plainer wordings of one line. `above` is the last line before it that holds anything."""

    def __init__(self, tagger: Tagger, text: str, words: Sequence[Word], above: str, *, tallied: bool) -> None:
        self._tagger, self._text, self._words, self._above, self._tallied = tagger, text, words, above, tallied

    @cached_property
    def _addressee(self) -> str:
        """The force that a quotation just above begins with, as in `> Stack 2 at 6,3`."""
        found = _NUMBERED_FORCE.match(self._above)
        return found[1] if found else ""

    @property
    def is_answer(self) -> bool:
        return bool(self._addressee)

    def typed(self, group: Sequence[Clause]) -> str:
        last = group[-1].words[-1]
        return self._text[group[0].words[0].start : last.start + len(last.text)]

    def of_several(self, group: Sequence[Clause]) -> list[Wording]:
        """Clauses with several verbs between them, which may yet be one order."""
        said = [word for each in group for word in (plain_word(each.joint or ","), *each.words)][1:]
        shapes = self._joined(group)[1:], trimmed(self._tagger, said)
        plainest = chain.from_iterable(enumerate(self._with_pronouns(each, group)) for each in shapes)
        others = (Wording(written(each), plain=False, refers=at > 0) for at, each in plainest)
        return _distinct([self._as_typed(group), *others])

    def of_one(self, group: Sequence[Clause]) -> list[Wording]:
        """Clauses with one verb, or none."""
        at = next((index for index, each in enumerate(group) if each.predicates), None)
        found = self.of_several(group) if at is None else [self._as_typed(group), *self._around(group, at)]
        answers = [Wording(f"{self._addressee} {self.typed(group)}")] * self.is_answer
        return _distinct([*found[:1], *answers, *found[1:]])

    def guesses(self, group: Sequence[Clause], *, doubtful: bool) -> list[Wording]:
        """Clauses that have no verb, with each that makes or sends something."""
        words = self._joined(group)[1:]
        where = list(takewhile(lambda word: word.place, words))
        if where and len(group) < 3 and (what := words[len(where) + len(group) - 1 :]) and what[0].named:
            words = words if any(word.place for word in what) else [*what, plain_word("in"), *where]
        asked = [NOUNS[word.key] for word in self._tagger.words(self._above) if word.key in NOUNS]
        verbs = filter(self._tagger.is_verb, dict.fromkeys([*asked * self._above.endswith("?"), *_GUESSES]))
        said = written([*self._with_pronouns(words, group)][:2][-1])
        return [Wording(f"{verb} {said}", plain=False, guessed=True, doubtful=doubtful) for verb in verbs]

    def offers(self, group: Sequence[Clause]) -> list[Wording]:
        """What the clauses might mean, when no wording of them is taken."""
        said = [word for clause in group for word in (plain_word(clause.joint or ","), *clause.words)][1:]
        verbal = any(each.predicates for each in group)
        texts = [*([] if verbal else outlines(self._tagger, said)), *gists(self._tagger, said)]
        return [Wording(text, plain=False, guessed=True, doubtful=True) for text in texts]

    def of_change(self, group: Sequence[Clause]) -> list[Wording]:
        """A change to the draft: as it stands, by what it names, or as the order that takes another's place."""
        first, change = group[0], change_in(written(group[0].words), ())
        found = self.of_one(group)
        if (
            change
            and not change.new
            and len(group) == 1
            and (first.keys[0] not in ("take", "leave", "clear") or first.keys[1] in ("out", "back"))
        ):
            kept = describing(self._tagger, first.words[1:])
            earlier = [word for word in self._words if word.start < first.words[0].start and word.named]
            earlier = [word for word in earlier if not word.price]
            about = kept or (earlier if things(earlier) == 1 else [])
            found += [Wording(f"cancel the {written(about)}")] * bool(about)
        found += self.amendments(group)
        if first.predicates and not (change and not change.new):
            found += [each._replace(text=f"{each.text} instead") for each in list(self._around([first], 0))[:4]]
        return _distinct(found)

    def amendments(self, group: Sequence[Clause]) -> list[Wording]:
        return list(map(Wording, amendments(self._tagger, [word for clause in group for word in clause.words])))

    def verbs_in(self, clause: Clause) -> list[str]:
        return [word.key for word in clause.words if word.lettered and self._tagger.is_verb(word.key)]

    def removals(self, clause: Clause) -> list[Wording]:
        """The cancellations meant by a clause that denies what the draft may hold, as `no hellhound` does."""
        verbs = [verb for each in clause.predicates[:1] for verb in each.verbs[:1]] or self.verbs_in(clause)
        return [Wording(" ".join(["cancel the", *verbs, *(word.text for word in clause.words if word.named)]))]

    def _as_typed(self, group: Sequence[Clause]) -> Wording:
        return Wording(self.typed(group))

    def _around(self, group: Sequence[Clause], at: int) -> Iterator[Wording]:
        head, clause, tail = self._joined(group[:at])[1:], group[at], self._joined(group[at + 1 :])
        for predicate in clause.predicates if self._asides_are_idle(clause) else ():
            narrator = [word for word in clause.words[:1] if word.key in ("he", "she")]
            shapes = [
                *_with_head(predicate, head, clause.joint),
                *[predicate._replace(subject=narrator)] * len(narrator),
            ]
            for shape in shapes:
                for words in wordings(self._tagger, shape):
                    for place, each in enumerate(self._with_pronouns([*words, *tail], group)):
                        yield Wording(written(each), predicate.plain and not place, refers=place > 0)

    def _with_pronouns(self, words: list[Word], group: Sequence[Clause]) -> Iterator[list[Word]]:
        yield words
        earlier = [word for word in self._words if word.start < group[0].words[0].start]
        named = any(word.named for word in earlier)
        yield from resolved(words, earlier if named else self._tagger.words(self._above.lstrip("> ")))

    def _is_idle(self, aside: Word, clause: Clause) -> bool:
        return is_idle_aside(self._tagger, aside, clause.words, tallied=self._tallied)

    def _asides_are_idle(self, clause: Clause) -> bool:
        return all(self._is_idle(word, clause) for word in clause.words if word.aside)

    def _joined(self, group: Sequence[Clause]) -> list[Word]:
        """Each clause at its plainest, after its joint."""
        plainest = [_as_company(clause) or (clause.joint or ",", self._plainest(clause)) for clause in group]
        return [word for joint, words in plainest if words for word in (plain_word(joint), *words)]

    def _plainest(self, clause: Clause) -> list[Word]:
        if clause.predicates and self._asides_are_idle(clause):
            return next(wordings(self._tagger, clause.predicates[0]))
        kept = [word for word in clause.words if not (word.aside and self._is_idle(word, clause))]
        return trimmed(self._tagger, without_circumstances(self._tagger, kept))


def _as_company(clause: Clause) -> tuple[str, list[Word]] | None:
    """`Maya goes too` is `with Maya`."""
    who = list(takewhile(lambda word: word.named and not word.place, clause.words))
    return ("with", who) if who and ALONG.fullmatch(" ".join(clause.keys[len(who) :])) else None


def _with_head(predicate: Predicate, head: Sequence[Word], joint: str) -> Iterator[Predicate]:
    """The words before a verb's own clause may be its subject, or say where, as in `From Troy, send 2 ships`."""
    if not head:
        yield predicate
        return
    head = after_scene(head)
    if head[0].key in english.PREPOSITIONS:
        yield predicate._replace(rest=[*predicate.rest, *head])
    yield predicate._replace(subject=[*head, *[plain_word(joint)] * (joint in ("and", ":")), *predicate.subject])
    if joint == ":":
        yield predicate._replace(subject=[*head, *predicate.subject])
    actor = list(takewhile(lambda word: word.named, head))
    idle = not any(word.named for word in head[len(actor) :]) and len(head) > len(actor)
    if idle and joint == "and" and predicate.told and not predicate.subject:
        yield predicate._replace(subject=actor)  # `Aldric lights a torch and searches the crypt`
    elif head[0].key in english.PREPOSITIONS and len(head) > 2 and not any(word.place or word.counts for word in head):
        yield predicate  # `In thanks to Vutar, build a temple`


def _distinct(found: Iterable[Wording]) -> list[Wording]:
    kept: dict[str, Wording] = {}
    for each in found:
        kept.setdefault(each.text, each)
    return [each for each in kept.values() if each.text]
