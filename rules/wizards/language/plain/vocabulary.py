"""A line of plain English to tokens: shires and quoted names as the rulebook has them, verbs, and the game's names."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

from msgspec.structs import replace

from rules.core.names import words
from rules.core.orders.parser import verbs_of
from rules.core.typed.english import phrases
from rules.core.typed.indirect import direct
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.tokens import (
    ALL,
    AND,
    AT,
    FILLER,
    FROM,
    NUMBER,
    PREPOSITIONS,
    STOP,
    THERE,
    TO,
    UNKNOWN,
    VERB,
    Term,
    Token,
)
from rules.wizards.language.plain.nouns import COMMON_NOUNS
from rules.wizards.language.plain.wordings import WORDINGS
from rules.wizards.language.rulebook_orders import TYPES
from rules.wizards.language.words import QUOTED, SPOT, WORD, lex
from rules.wizards.terms import PRODUCE, RESOURCE_CODES, TAX_RATES
from rules.wizards.view import View

ONWARD, _UNTIL_DONE = "onward", "until done"
"""The values of filler that makes an order a standing one."""
_BUILDS = ("build", "construct", "erect", "upgrade", "continue", "work on", "building", "continue building")
_SHORTEST_MENDED = 6
"""A shorter verb is never mended: FREE is one slip from FEED, and SELL from SPELL."""
_VERBS = {
    word: kind for kind in WORDINGS for form in kind.forms if form.verb for word in sorted(verbs_of(kind, form.verb))
}
_GRAVE = {word for kind in WORDINGS if kind.grave for word in kind.verb_words}
_PHRASES: dict[tuple[str, ...], Term] = {
    **{words(f"{verb}s"): Term(VERB, verb) for verb in _VERBS},
    **phrases({Term(VERB, "march"): "marches", Term(VERB, "fly"): "flies", Term(VERB, "go"): "goes"}),
    **{words(verb): Term(VERB, verb) for verb in _VERBS},
    **{(kind.verb,): Term(VERB, kind.verb) for kind in TYPES if kind.verb != "cancel"},
    **phrases(
        {
            Term(FILLER): "set, shire, shires, rate, back, some, change, keep, per peasant, per head, next level",
            Term(VERB, "research"): "researching, continue researching",
            Term(VERB, "produce"): "producing, continue producing",
            Term(FILLER, ONWARD): "onward, onwards, carry on, keep going, keep marching, until they arrive, "
            "until they get there, until it arrives",
            Term(FILLER, _UNTIL_DONE): ", ".join(
                f"{until} {it}{done}"
                for until in ("until", "till", "and keep at it until", "and keep going until")
                for it in ("", "its ", "it is ")
                for done in ("done", "finished", "complete", "completed", "built")
            ),
            Term(VERB, "build"): "start on, begin on, start work on, begin work on",
            Term(VERB, "name"): "be named, be called, is named, is to be named",
            Term(VERB, "finish"): "keep building",
            Term(VERB, "halt"): "stop building, stop work on, stop marching, stop the march, stop the marches, "
            "halt building, halt work on, halt the march, halt the marches, call off the march",
            Term(WORD): "none, nothing, everywhere",
            Term(ALL, "all"): "as many, as many as possible, as many as i can",
        }
    ),
}
_HASH = re.compile(r"#(?=\d)")


def lexicon_of(view: View) -> Lexicon:
    rules, known = view.rules, view.known
    tables = rules.units, rules.buildings, rules.spells, rules.artifacts, rules.ships, rules.disciplines
    names = [each.name for table in tables for each in table.values()]
    names += [each.name for each in (*known.heroes.values(), *view.me.offers.heroes)]
    names += [ship.name for ship in known.ships.values()]
    names += [name for wizard in known.wizards.values() for name in (wizard.name, wizard.seat)]
    return _lexicon((*names, known.region(view.me.city).name))


@lru_cache(maxsize=6)
def _lexicon(names: tuple[str, ...]) -> Lexicon:
    """A name that begins with a verb, as Summon Sprites does, is left in words, since it may be the order."""
    things = [name for name in names if len(said := words(name)) == 1 or (said and said[0] not in _VERBS)]
    mended = {Term(VERB, verb): [verb] for verb in _VERBS.keys() - _GRAVE if len(verb) >= _SHORTEST_MENDED}
    common = *RESOURCE_CODES, *TAX_RATES, *COMMON_NOUNS
    return Lexicon({Term(WORD): [*things, *common], **dict(sorted(mended.items()))}, _PHRASES)


def english(lexicon: Lexicon, text: str, start: int = 0) -> list[Token]:
    """The tokens of the text from `start`."""
    text = " " * start + _HASH.sub(" ", text[start:])
    tokens, at = [], 0
    for own in lex(text):
        if own.kind in (QUOTED, SPOT) or (own.kind == NUMBER and "," in own.text):
            tokens += [*_between(lexicon, text, at, own.start), own]
            at = own.end
    tokens = _with_guard(list(_in_context([*tokens, *_between(lexicon, text, at, len(text))])))
    runs = groupby(direct(tokens), lambda token: token.kind == STOP)
    return [token for _, run in runs for token in _with_implied_move(list(run))]


def _with_guard(tokens: list[Token]) -> list[Token]:
    """Folds `but one` or `leaving 5 behind` into the `all` before it, whose value becomes `all but 1` or so.

    `everything but 5 militia` is left to be refused, since it would be taken for the militia alone.
    """
    every = None
    for index, (token, count) in enumerate(pairwise(tokens)):
        every = index if (token.kind, token.value) == (ALL, "all") else None if token.kind == VERB else every
        if every is None or token.text.lower() not in ("but", "except", "leave", "leaving") or count.kind != NUMBER:
            continue
        before, rest = tokens[every + 1 : index], tokens[index + 2 :]
        rest = rest[1:] if rest and rest[0].text.lower() in ("behind", "unit") else rest
        of_a_type = not before and tokens[every].text.lower() == "all"
        if of_a_type or not rest or rest[0].kind in (AND, STOP, VERB, *PREPOSITIONS):
            before = before[:-1] if before and (before[-1].kind == AND or before[-1].text.lower() == "but") else before
            whole = tokens[every].meaning(Term(ALL, f"all but {count.value.replace(',', '')}"))
            return [*tokens[:every], whole, *before, *_with_guard(rest)]
    return tokens


def _with_implied_move(tokens: list[Token]) -> list[Token]:
    """`10 militia to 27,1` and `Orla -> 27,1` are moves."""
    kinds = [token.kind for token in tokens]
    kinds = kinds[: next((index for index, pair in enumerate(pairwise(kinds)) if pair == (AND, VERB)), None)]
    if kinds[-2:] == [TO, SPOT] and kinds[0] in (NUMBER, WORD, ALL) and {VERB, UNKNOWN}.isdisjoint(kinds):
        return [tokens[0].meaning(Term(VERB, "move")), *tokens]
    return tokens


def _between(lexicon: Lexicon, text: str, start: int, end: int) -> list[Token]:
    return [replace(token, start=token.start + start) for token in lexicon.tokens(text[start:end])]


def _only_says_who_builds(tokens: list[Token], index: int) -> bool:
    """As all but the number and the material do, in `200 peasants on wood` and in `with wood, 200 peasants`."""
    before = [token.text.lower() for token in tokens[max(0, index - 2) : index]]
    word, *after = (token.text.lower() for token in tokens[index : index + 3])
    if word == "on":
        return bool(after) and after[0] in PRODUCE and (before[-1] == "peasants" or before[-1].isdecimal())
    if word == ",":
        return before[0] == "with" and before[-1] in PRODUCE and after[1:] == ["peasants"]
    return word == "peasants" and before[-1].isdecimal()


def _stands(after: list[Token]) -> bool:
    """Whether `until done` follows, before another verb does."""
    return next((token.kind != VERB for token in after if token.kind == VERB or token.value == _UNTIL_DONE), False)


def _names_the_city(tokens: list[Token]) -> bool:
    return [token.text.lower() for token in tokens] in (["the", "city"], ["my", "city"])


def _stops_something(tokens: list[Token], index: int) -> bool:
    """As `stop` does before nothing but a building or a shire. Before a verb it is a negation."""
    kinds = {token.kind for token in tokens[1:]} - {FILLER, AT, STOP}
    return not index and tokens[0].text.lower() == "stop" and bool(kinds) and kinds <= {WORD, SPOT}


def _says_it_twice(tokens: list[Token], index: int) -> bool:
    """As `both` does before shires, `all` before a number, and the second `in` of `in 1,4 and in 1,5`."""
    token, after = tokens[index], [each.kind for each in tokens[index + 1 :]]
    if token.kind == AT:
        before = [each.kind for each in tokens[max(0, index - 2) : index]]
        return before == [SPOT, AND] and after[:1] == [SPOT] and set(after) <= {SPOT, AND, AT, STOP}
    return token.kind == ALL and (token.text.lower(), *after[:1]) in (("both", SPOT), ("all", NUMBER))


def _only_says_here(tokens: list[Token], index: int) -> bool:
    """As `here` and `from here` do in an order, whose shire is its heading's anyway."""
    said = [token.text.lower() for token in tokens[index : index + 2]]
    if said[0] != "here" and said != ["from", "here"]:
        return False
    following = [token.kind for token in tokens[index + 1 : index + 2]]
    return following != [FROM] and any(token.kind == VERB for token in tokens)


def _in_context(tokens: list[Token]) -> Iterator[Token]:
    """Settles the words whose meaning hangs on their neighbours."""
    verb = ""
    for index, token in enumerate(tokens):
        verb = token.value if token.kind == VERB else verb
        following = [each.kind for each in tokens[index + 1 : index + 4] if each.kind != TO]
        if (token.kind, token.value) == (AND, "then") and following[:1] == [SPOT] and VERB not in following:
            yield token.meaning(Term(TO))  # in `to 1,1 then 1,4` it parts two steps, and not two orders
        elif token.kind == FILLER and Term(WORD) in token.others:  # Will is a discipline, and a Well a building
            before = tokens[index - 1] if index else token
            led = before.kind in (VERB, AND, *PREPOSITIONS) or before.value in ("a", "the", "my")
            yield token.meaning(Term(WORD if led and following[:1] != [VERB] else FILLER))
        elif token.value == "a" and index and tokens[index - 1].value in ("recruit", "train", "summon"):
            yield token.meaning(Term(NUMBER, "1"))
        elif (verb == "build" and _only_says_who_builds(tokens, index)) or (
            verb == "sell" and token.kind == THERE and following[:1] in ([NUMBER], [ALL])
        ):
            yield token.meaning(Term(FILLER))
        elif token.text.lower() == "everywhere":
            yield from (token.meaning(Term(AT)), token)
        elif token.kind == VERB and token.value in _BUILDS and _stands(tokens[index + 1 :]):
            yield token.meaning(Term(VERB, "finish"))
        elif token.text.lower() == "of" and verb in ("", "move") and _names_the_city(tokens[index + 1 : index + 3]):
            yield token.meaning(Term(AT))
        elif _stops_something(tokens, index):
            yield token.meaning(Term(VERB, "halt"))
        elif _only_says_here(tokens, index) or _says_it_twice(tokens, index):
            yield token.meaning(Term(FILLER))
        else:
            yield token
