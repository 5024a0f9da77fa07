"""Edits to a Hero: a new one, or another employer, place, pay or traits."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.sheet import NAME_LIMIT
from rules.warlocks.edits.words import Words, number, place_names, table_names, warlock_names
from rules.warlocks.state import Hero

_CLAUSE = re.compile(r",? (joins|serves|at|in|pay|as|traits|leaves|gone)\b ?", re.IGNORECASE)
_SAME = {"serves": "joins", "in": "at", "traits": "as", "gone": "leaves"}


def hero(words: Words) -> None:
    typed, *rest = _CLAUSE.split(words.rest)
    clauses = {_SAME.get(key.lower(), key.lower()): text for key, text in zip(rest[::2], rest[1::2], strict=True)}
    if not clauses:
        raise Refusal("Say what becomes of the Hero.")
    state = words.state
    names = Names({name: name for name in state.heroes}, "Hero", parts=True)
    new = clauses.keys() >= {"joins", "as"} and names.match(typed) is None
    name = _new_name(words, typed) if new else names.find(typed)
    if "leaves" in clauses:
        del state.heroes[name]
        return
    if "joins" in clauses:
        _employ(words, name, clauses["joins"])
    person = state.heroes[name]
    if "as" in clauses:
        person.traits = _traits(words, clauses["as"])
    if new:
        terms = words.rules.heroes
        person.pay = len(person.traits) * terms.pay_per_trait + (terms.pay_die + 1) // 2
    if "pay" in clauses:
        person.pay = number(clauses["pay"], person.pay, 1000)
    if "at" in clauses:
        code, host = place_names(words.rules).find(clauses["at"]), state.provinces[person.at].owner
        if state.provinces[code].owner != host:
            raise Refusal(f"{name} must stay in {host}'s land, and {words.rules.place(code)} is not.")
        person.at = code


def _new_name(words: Words, typed: str) -> str:
    """It must be one that an order can name, so it is plain and nothing else's."""
    rules = words.rules
    if len(typed) > NAME_LIMIT or not re.fullmatch(r"[^\W\d_]{2,}(?:[ '’-][^\W\d_]+)*", typed):
        raise Refusal(f"A Hero's name is made of words, with at most {NAME_LIMIT} characters in all.")
    others = [name for piece in rules.pieces.values() for name in (piece.name, piece.plural)]
    others += [name for code, place in rules.map.provinces.items() for name in (code, place.name)]
    if fold(typed) in map(fold, others) or {"and", "from", "to", "all"} & set(fold(typed).split()):
        raise Refusal("That name would be unclear in an order. Choose another.")
    return typed


def _employ(words: Words, name: str, employer: str) -> None:
    state = words.state
    seat = warlock_names(state).find(employer)
    old = state.heroes.get(name)
    if old is None or not old.serves(seat):
        # Heroes are kept longest-serving first, so a change of employer goes to the back.
        state.heroes.pop(name, None)
        state.heroes[name] = Hero(state.warlocks[seat].tower, seat, old.traits if old else [], old.pay if old else 0)


def _traits(words: Words, text: str) -> list[str]:
    rules = words.rules
    words.rest = text
    keys = sorted(set(map(table_names(rules.traits, "trait").find, words.items())))
    if len(keys) > rules.heroes.most_traits:
        raise Refusal(f"A Hero has at most {rules.heroes.most_traits} traits.")
    for trait in (rules.traits[key] for key in keys):
        if trait.excludes and trait.excludes in keys:
            raise Refusal(f"No Hero is both {trait.name} and {rules.traits[trait.excludes].name}.")
        if len(keys) == 1 and not trait.alone:
            raise Refusal(f"{trait.name} is never a Hero's only trait.")
    return keys
