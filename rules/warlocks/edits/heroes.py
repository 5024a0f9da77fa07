"""Edits to a Hero: a new one, or another employer, place, pay or traits."""

import re

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.orders.edits import edit_type
from rules.core.orders.slots import Amount, Phrase, Slot, SlotType
from rules.core.prose import quoted
from rules.core.sheet import NAME_LIMIT
from rules.warlocks.edits.slots import Position, changed, entry_names, items, place_names, rest, warlock_names
from rules.warlocks.state import Hero

_CLAUSE = re.compile(r",? (joins|serves|at|in|pay|as|traits|leaves|gone)\b ?", re.IGNORECASE)
_SAME = {"serves": "joins", "in": "at", "traits": "as", "gone": "leaves"}
_FORM = "The form is: hero NAME joins WARLOCK [as TRAIT, TRAIT], at PROVINCE, pay 5, as TRAIT, or leaves."


def _read_name(position: Position, phrase: Phrase) -> str:
    """The words as they were typed, since they may name a new Hero."""
    if _CLAUSE.search(phrase.text):
        raise Refusal("Name the Hero first.")
    return phrase.text


def _read_clauses(position: Position, text: str) -> dict[str, str]:
    before, *parts = _CLAUSE.split(f" {text}")
    if before:
        raise Refusal(f"Say what becomes of the Hero. {_FORM}")
    return {_SAME.get(key.lower(), key.lower()): value for key, value in zip(parts[::2], parts[1::2], strict=True)}


def _hero(position: Position, typed: str, clauses: dict[str, str]) -> None:
    state = position.state
    names = Names({name: name for name in state.heroes}, "Hero", parts=True)
    new = clauses.keys() >= {"joins", "as"} and names.match(typed) is None
    name = _new_name(position, typed) if new else names.find(typed)
    if "leaves" in clauses:
        del state.heroes[name]
        return
    if "joins" in clauses:
        _employ(position, name, clauses["joins"])
    person = state.heroes[name]
    if "as" in clauses:
        person.traits = _traits(position, clauses["as"])
    if new:
        terms = position.rules.heroes
        person.pay = len(person.traits) * terms.pay_per_trait + (terms.pay_die + 1) // 2
    if "pay" in clauses:
        if not (pay := re.fullmatch(r"([+-]?) ?(\d{1,12})", clauses["pay"])):
            raise Refusal(f"{quoted(clauses['pay'])} is not a whole number.")
        person.pay = changed(person.pay, Amount(pay[1], int(pay[2])), 1000)
    if "at" in clauses:
        code, host = place_names(position.rules).find(clauses["at"]), state.provinces[person.at].owner
        if state.provinces[code].owner != host:
            raise Refusal(f"{name} must stay in {host}'s land, and {position.rules.place(code)} is not.")
        person.at = code


def _new_name(position: Position, typed: str) -> str:
    """A Hero's new name. An order must be able to name it, so it is plain and nothing else's."""
    rules = position.rules
    if len(typed) > NAME_LIMIT or not re.fullmatch(r"[^\W\d_]{2,}(?:[ '’-][^\W\d_]+)*", typed):
        raise Refusal(f"A Hero's name is made of words, with at most {NAME_LIMIT} characters in all.")
    others = [name for piece in rules.pieces.values() for name in (piece.name, piece.plural)]
    others += [name for code, place in rules.map.provinces.items() for name in (code, place.name)]
    if fold(typed) in map(fold, others) or {"and", "from", "to", "all"} & set(fold(typed).split()):
        raise Refusal("That name would be unclear in an order. Choose another.")
    return typed


def _employ(position: Position, name: str, employer: str) -> None:
    state = position.state
    seat = warlock_names(state).find(employer)
    old = state.heroes.get(name)
    if old is None or not old.serves(seat):
        # Heroes are kept longest-serving first, so a change of employer goes to the back.
        state.heroes.pop(name, None)
        tower = state.warlocks[seat].tower
        state.heroes[name] = Hero(tower, seat, old.traits, old.pay, boons=old.boons) if old else Hero(tower, seat)


def _traits(position: Position, text: str) -> list[str]:
    rules = position.rules
    keys = sorted(set(map(entry_names(rules.traits, "trait").find, items(text))))
    if len(keys) > rules.heroes.most_traits:
        raise Refusal(f"A Hero has at most {rules.heroes.most_traits} traits.")
    for trait in (rules.traits[key] for key in keys):
        if trait.excludes and trait.excludes in keys:
            raise Refusal(f"No Hero is both {trait.name} and {rules.traits[trait.excludes].name}.")
        if len(keys) == 1 and not trait.alone:
            raise Refusal(f"{trait.name} is never a Hero's only trait.")
    return keys


HERO = edit_type(
    _hero,
    "hero {typed} {clauses}",
    Slot("typed", SlotType("name", _read_name, longest=32)),
    Slot("clauses", rest("change", _read_clauses)),
    exact_verbs="her, here",
    advice=_FORM,
)
