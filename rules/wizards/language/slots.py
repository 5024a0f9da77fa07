"""The kinds of thing that orders name: how each is read from tokens, and its canonical text."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.slots import Phrase, SlotType
from rules.core.prose import quoted
from rules.core.typed.tokens import NUMBER, Token
from rules.wizards.geography import spot
from rules.wizards.language.scope import Scope, look_up
from rules.wizards.language.words import QUOTED, SPOT, WORD, after, joined, keyword
from rules.wizards.naming import RESOURCE_NAMES, Catalogue, exact
from rules.wizards.orders import Party, Subject
from rules.wizards.routes import LONGEST_ROUTE
from rules.wizards.rulebook import Rules
from rules.wizards.terms import CENTRE, LARGEST, RESOURCE_CODES, SPELLCRAFT, TAX_RATES, Daring, Resource, Spot

NAME_LIMIT = 32

_KEYWORDS = frozenset({"HERO", "SHIP", "GROUND", "NONE", "ARTIFACT", "SPELLCRAFT"})
"""A name that is one of these must stand in quotation marks."""
_TYPABLE = re.compile(r"[A-Za-z0-9]+(?:[ '-][A-Za-z0-9]+)*")
DARINGS: dict[str, Daring] = {each.upper() + ending: each for each in get_args(Daring) for ending in ("", "LY")}
DARINGS |= {"CAREFUL": "cautious", "CAREFULLY": "cautious", "SAFELY": "cautious", "BRAVELY": "bold"}
_LINKS = ("AS", "TO", "IN", "AT", "AND", "FOR", "WITH", "NAMED", "CALLED", "PLEASE")
"""At either end of a name that has no quotation marks, these show that the line is plain English."""
_LAST_TO_CAST = 3


class Argument(SlotType, frozen=True):
    """A slot's type, with its notation in the rulebook."""

    notation: str = ""
    """By default the noun, in angle brackets."""


def misplaced(tokens: Sequence[Token], what: str) -> OrderSyntaxError:
    """The error for words that are not of the kind that a slot takes."""
    if not tokens:
        return OrderSyntaxError(f"{what.capitalize()} is missing.")
    return OrderSyntaxError(f"{quoted(tokens[0].value)} stands where {what} should be.")


def _only(tokens: Sequence[Token], what: str, *kinds: str) -> str:
    if len(tokens) != 1 or tokens[0].kind not in kinds:
        raise misplaced(tokens, what)
    return tokens[0].value


def _number(tokens: Sequence[Token], what: str, least: int = 0, most: int = LARGEST) -> int:
    text = _only(tokens, what, NUMBER)
    if not least <= (value := int(text.replace(",", ""))) <= most:
        raise Refusal(f"{what.capitalize()} must be from {least} to {most:,}, and {quoted(text)} is not.")
    return value


def number(noun: str, least: int = 0, most: int = LARGEST, *, before: str = "", behind: Sequence[str] = ()) -> Argument:
    """A number in a range. `before` and `behind` are words that may stand beside it, as in HERO 3 and 500 GOLD."""

    def read(scope: Scope, phrase: Phrase) -> int:
        tokens = after(phrase.tokens, before)
        return _number(tokens[:-1] if keyword(tokens[-1:], *behind) else tokens, f"the {noun}", least, most)

    return Argument(noun, read, longest=1 + bool(before) + bool(behind))


def one_of(noun: str, options: Mapping[str, Any], write: Callable[[Any], str], notation: str) -> Argument:
    """One word of a few, which is never mended."""

    def read(scope: Scope, phrase: Phrase) -> Any:
        if (word := phrase.tokens[0].value.upper()) not in options:
            raise misplaced(phrase.tokens, f"the {noun}")
        return options[word]

    return Argument(noun, read, lambda rules, value: write(value), longest=1, notation=notation)


def read_spot(tokens: Sequence[Token]) -> Spot:
    region, shire = map(int, re.split("[,.]", _only(tokens, "a shire (such as 12,5)", SPOT)))
    if not 1 <= shire <= CENTRE:
        raise Refusal(f"There is no shire {region},{shire}: a region's shires are numbered 1 to {CENTRE}.")
    return spot(region, shire)


def _route(scope: Scope, phrase: Phrase) -> tuple[Spot, ...]:
    if any(token.kind != SPOT for token in phrase.tokens):
        raise misplaced(phrase.tokens, "a shire (such as 12,5)")
    if len(phrase.tokens) > LONGEST_ROUTE:
        raise Refusal(f"A route can name {LONGEST_ROUTE} shires at most.")
    return tuple(read_spot([token]) for token in phrase.tokens)


def _term(tokens: Sequence[Token], what: str) -> str:
    """A name from the rules: in quotation marks, or else words with no number or keyword among them."""
    if len(tokens) == 1 and tokens[0].kind in (QUOTED, WORD):
        return tokens[0].value
    if not tokens or any(each.kind != WORD for each in tokens) or _KEYWORDS & {t.value.upper() for t in tokens[1:]}:
        raise misplaced(tokens, what)
    return joined(tokens)


def _found(phrase: Phrase, found: tuple[str, bool]) -> str:
    key, guessed = found
    phrase.inferred |= guessed
    return key


def called(table: Catalogue, key: str) -> str:
    """The name, or the abbreviation where the name would not read back as this thing."""
    name = table[key].name if key in table else key
    if not _TYPABLE.fullmatch(name) or exact(table, name) != key:
        name = key
    return name if name.isalnum() and name[0].isalpha() and name.upper() not in _KEYWORDS else f'"{name}"'


def _thing(noun: str, table: Callable[[Rules], Catalogue], find: Callable[[Scope, str], tuple[str, bool]]) -> Argument:
    return Argument(
        noun,
        lambda scope, phrase: _found(phrase, find(scope, _term(phrase.tokens, f"the {noun}"))),
        lambda rules, key: called(table(rules), key),
    )


def _building(scope: Scope, phrase: Phrase) -> str:
    """The building: all but the order's last two words, since a name such as Castle Level 2 may hold a number."""
    if list(phrase.tokens) != list(scope.tokens[1:-2]):
        raise OrderSyntaxError("Name the building, then one resource, then how much to add, as in BUILD Well Wood 100.")
    return _found(phrase, look_up(scope.rules.buildings, "building", joined(phrase.tokens)))


def _ship_type(scope: Scope, phrase: Phrase) -> str:
    """The ship type: one word or a whole name, unless quotation marks show where the ship's own name begins."""
    whole = exact(scope.rules.ships, joined(phrase.tokens))
    if len(phrase.tokens) > 1 and not whole and all(token.kind != QUOTED for token in scope.tokens):
        raise misplaced(phrase.tokens, "the ship type")
    return _found(phrase, look_up(scope.rules.ships, "ship type", _term(phrase.tokens, "the ship type")))


def _asked_about(scope: Scope, phrase: Phrase) -> Sequence[Token]:
    """What INFO asks about: all but its last word, which says what they are to be looked up as."""
    if list(phrase.tokens) != list(scope.tokens[1:-1]):
        raise OrderSyntaxError("Name the thing, then say what kind of thing it is.")
    return phrase.tokens


def _area(scope: Scope, phrase: Phrase) -> str:
    if len(phrase.tokens) == 1 and keyword(phrase.tokens, "SPELLCRAFT"):
        return SPELLCRAFT
    return _found(phrase, look_up(scope.rules.disciplines, "discipline", _term(phrase.tokens, "the discipline")))


def _resource(scope: Scope, phrase: Phrase) -> Resource:
    text = _only(phrase.tokens, "a resource", WORD, QUOTED)
    resource = RESOURCE_NAMES.find(text)
    phrase.inferred = text.upper().rstrip("S") not in (resource.upper().rstrip("S"), RESOURCE_CODES[resource])
    return resource


def _party(scope: Scope, phrase: Phrase) -> Party:
    """`60 MIL`, `23 HERO` or `4 SHIP`; `HERO 23` will do too."""
    tokens = phrase.tokens
    for word, rest in (tokens[:1], tokens[1:]), (tokens[1:2], [tokens[0], *tokens[2:]]):
        if keyword(word, "HERO", "SHIP"):
            return Party("hero" if keyword(word, "HERO") else "ship", _number(rest, "the number", least=1))
    count = _number(tokens[:1], "the number", least=1)
    return Party("units", count, _found(phrase, scope.unit(_term(tokens[1:], "the unit type"))))


def _marchers(scope: Scope, phrase: Phrase) -> Party:
    """A party, or ALL and a unit type."""
    if not keyword(phrase.tokens, "ALL"):
        return _party(scope, phrase)
    kind, phrase.inferred = scope.unit(_term(phrase.tokens[1:], "the unit type"))[0], True
    return Party("units", max(1, scope.free_units(kind)), kind)


def _write_party(rules: Rules, party: Party) -> str:
    return f"{party.number} {called(rules.units, party.kind) if party.what == 'units' else party.what.upper()}"


def _player(scope: Scope, phrase: Phrase) -> int:
    tokens = after(phrase.tokens, "TO", "WITH") if len(phrase.tokens) > 1 else phrase.tokens
    if tokens[0].kind not in (WORD, QUOTED):
        return _number(tokens, "the player's number", least=1)
    name, phrase.inferred = _only(tokens, "the player's number", WORD, QUOTED), True
    wizards = {number: (wizard.name, wizard.seat) for number, wizard in scope.view.known.wizards.items()}
    return Names(wizards, "wizard", parts=True).find(name)


def _name(scope: Scope, phrase: Phrase) -> str:
    """A name that the player chose: in quotation marks, or else any words up to a shire."""
    tokens, name = phrase.tokens, joined(phrase.tokens)
    if not name or any(token.kind == SPOT for token in tokens) or (tokens[0].kind == QUOTED and len(tokens) > 1):
        raise misplaced(tokens, "a name")
    if keyword(tokens, *_LINKS) or keyword(tokens[-1:], *_LINKS):
        raise misplaced(tokens, "a name")
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A name can have {NAME_LIMIT} characters at most, and that has {len(name)}.")
    return name


def _daring(scope: Scope, phrase: Phrase) -> Daring:
    """How boldly a hero explores. The rulebook takes any other word for NORMAL."""
    word = phrase.tokens[0].value.upper()
    phrase.inferred = word not in DARINGS
    return DARINGS.get(word, "normal")


def _timing(scope: Scope, phrase: Phrase) -> tuple[int, int]:
    """The fewest enemies that are worth a combat spell, and its cast order. One number alone is the cast order."""
    *first, last = phrase.tokens
    return _number(first, "the number of enemies") if first else 0, _number([last], "the cast order", 1, _LAST_TO_CAST)


_YES = dict.fromkeys(("Y", "YES", "ON"), True) | dict.fromkeys(("N", "NO", "OFF"), False)
_RATES = {spelling.upper(): rate for rate in TAX_RATES for spelling in (rate, rate[0], rate[:3])}
_SUBJECTS = {subject.upper(): subject for subject in get_args(Subject)} | {"ARTEFACT": "artifact"}
_ANY_PARTY = "<number> <unit type, HERO or SHIP>"

AMOUNT = number("amount", least=1)
HERO = number("hero", before="HERO")
SHIP = number("ship", before="SHIP")
YES_OR_NO = one_of("YES or NO", _YES, lambda on: "YES" if on else "NO", "<yes/no>")
TAX_RATE = one_of("tax rate", _RATES, str.title, "<None, Low, Medium or High>")
SUBJECT = one_of("kind of thing", _SUBJECTS, str.upper, "<UNIT, BUILDING, HERO, SHIP, ARTIFACT, RACE or TERRAIN>")
LANDING = one_of("word GROUND", {"GROUND": True}, lambda land: "GROUND" * land, "GROUND")
ONWARD = one_of("word ONWARD", {"ONWARD": True, "ONWARDS": True}, lambda onward: "ONWARD" * onward, "ONWARD")
SHIRE = Argument("shire", lambda scope, phrase: read_spot(phrase.tokens), longest=1)
HEADING = Argument("shire", SHIRE.read, lambda rules, at: "", longest=1)
"""A shire that is written before its order, by the language's prefix."""
ROUTE = Argument("shire", _route, lambda rules, route: " ".join(route), LONGEST_ROUTE + 1, notation="<shire> ...")
RESOURCE = Argument("resource", _resource, lambda rules, resource: resource.title(), longest=1)
PLAYER = Argument("player", _player, longest=2)
PARTY = Argument("number with its unit type, HERO or SHIP", _party, _write_party, notation=_ANY_PARTY)
MARCHERS = Argument(PARTY.noun, _marchers, _write_party, notation=_ANY_PARTY)
HIRELINGS = Argument(PARTY.noun, _party, _write_party, notation="<number> <unit type or HERO>")
NAME = Argument("name", _name, lambda rules, name: f'"{name}"', NAME_LIMIT, blank='"{}"')
DARING = Argument("daring", _daring, lambda rules, daring: daring.upper(), 1, notation="CAUTIOUS, NORMAL or BOLD")
TIMING = Argument(
    "cast order",
    _timing,
    lambda rules, pair: "{} {}".format(*pair),
    2,
    blank="{} 1",
    notation="[<enemies>] <cast order>",
)
SPELL = _thing("spell", lambda rules: rules.spells, Scope.spell)
ARTIFACT = _thing("artifact", lambda rules: rules.artifacts, Scope.artifact)
RECRUITS = _thing("unit type", lambda rules: rules.units, lambda scope, text: scope.unit(text, held=False))
BUILDING = Argument("building", _building, lambda rules, key: called(rules.buildings, key))
WORKS = Argument(
    "building",
    lambda scope, phrase: _found(phrase, look_up(scope.rules.buildings, "building", joined(phrase.tokens))),
    BUILDING.write,
)
"""A building that ends its order."""
SHIP_TYPE = Argument("ship type", _ship_type, lambda rules, key: called(rules.ships, key))
ASKED_ABOUT = Argument("name or number", _asked_about, lambda rules, write: write(rules))
AREA = Argument(
    "discipline",
    _area,
    lambda rules, area: "SPELLCRAFT" if area == SPELLCRAFT else called(rules.disciplines, area),
    notation="<discipline or SPELLCRAFT>",
)
