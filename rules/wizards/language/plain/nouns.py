"""What plain English names: heroes and ships by name, troops by the handful, `my city` and `everywhere`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from rules.core.errors import Refusal
from rules.core.names import Names, fold
from rules.core.orders.declaration import OrderSyntaxError, Several
from rules.core.orders.match import stray
from rules.core.orders.slots import Phrase, SlotType
from rules.core.prose import listed, quoted
from rules.core.typed.tokens import ALL, AND, DASH, FILLER, NUMBER, PREPOSITIONS, THERE, TIMES, TO, VERB, Token
from rules.wizards import stats
from rules.wizards.language import slots
from rules.wizards.language.scope import Scope, look_up
from rules.wizards.language.slots import misplaced, read_spot
from rules.wizards.language.words import QUOTED, SPOT, WORD, joined
from rules.wizards.orders import Party
from rules.wizards.terms import LARGEST, MOST_FEED, SPELLCRAFT, WIZARD, Altitude, Spot

_CITY = ("city", "capital", "home", "home city", "capital city")
_TROOPS = ("units", "troops", "men", "soldiers", "army", "forces")
_PEASANTS = ("peasants", "peasant", "workers", "people", "ppl")
COMMON_NOUNS = (*_CITY, *_TROOPS, *_PEASANTS, "hero", "ship", "wizard", "spellcraft", "mercenaries")


class Troops(NamedTuple):
    """Units as they were typed. Their type and their count may depend on the shire, which is read later."""

    number: int | None
    """None is all of them."""
    called: str
    """Empty for units of any type."""
    guard: int = 0
    """How many of all stay behind."""
    heroes: bool = False
    """The only word was `all` or `everything`, which on a march takes in the heroes."""


def _noun(noun: str, read: Callable[[Scope, Phrase], Any], longest: int = 5) -> SlotType:
    """A type whose phrase is first put into the rulebook's kinds of token, without its filler."""

    def read_phrase(scope: Scope, phrase: Phrase) -> Any:
        said = [token for token in phrase.tokens if token.kind != FILLER]
        if wrong := next((token for token in said if token.kind in (AND, *PREPOSITIONS)), None):
            raise stray(wrong)
        if not said or said[-1] is not phrase.tokens[-1]:
            raise stray(phrase.tokens[-1])
        plain = Phrase(phrase.line, [_as_rulebook(token) for token in said])
        value = read(scope, plain)
        phrase.inferred = plain.inferred
        return value

    return SlotType(noun, read_phrase, longest=longest)


def _as_rulebook(token: Token) -> Token:
    kind = NUMBER if token.kind == TIMES else token.kind
    if kind in (NUMBER, SPOT, QUOTED, ALL, THERE):
        return Token(kind, token.value, token.text, token.start)
    return Token(WORD, token.text, token.text, token.start)


def _without(tokens: Sequence[Token], *spare: str) -> list[Token]:
    return [token for token in tokens if fold(token.text) not in spare]


def _said(tokens: Sequence[Token]) -> str:
    return fold(" ".join(token.text for token in tokens))


def _counted(tokens: Sequence[Token]) -> tuple[int | None, list[Token]]:
    """The number that stands first or last, and the other words."""
    for number, rest in (tokens[:1], tokens[1:]), (tokens[-1:], tokens[:-1]):
        if number and number[0].kind == NUMBER:
            return int(number[0].value.replace(",", "")), list(rest)
    return None, list(tokens)


def place(scope: Scope, phrase: Phrase) -> Spot:
    """A shire by its number, with or without its region's name; or the wizard's city."""
    view, tokens = scope.view, phrase.tokens
    called = _said([token for token in tokens if token.kind != SPOT])
    home = called in (*_CITY, fold(view.known.region(view.me.city).name))
    if len(spots := [token for token in tokens if token.kind == SPOT]) == 1:
        at = read_spot(spots)
        region = view.known.regions.get(int(at.partition(",")[0]))
        if not called or (region and called == fold(region.name)) or (home and at == view.me.city):
            return at
    elif home and not spots:
        return view.me.city
    elif called == "there" and scope.named and not spots:
        return scope.named
    elif [token.kind for token in tokens] == [THERE] and scope.reached:
        return scope.reached
    raise misplaced(tokens, "a shire (such as 12,5)")


def _places(scope: Scope, phrase: Phrase) -> Any:
    if _said(phrase.tokens) in ("everywhere", "all", "every", "each"):
        scope.everywhere = True
        return Several(scope.view.shires)
    if _said(phrase.tokens) == "both" and len(scope.view.shires) == 2:
        return Several(scope.view.shires)
    if _said(phrase.tokens) in ("all towns", "every town", "each town"):
        return Several(scope.towns())
    return place(scope, phrase)


def _route(scope: Scope, phrase: Phrase) -> tuple[Spot, ...]:
    tokens = phrase.tokens
    steps = [token for token in tokens if token.kind not in (TO, DASH) and token.value != ","]
    if tokens[0].kind == tokens[-1].kind == SPOT and all(token.kind == SPOT for token in steps):
        return tuple(read_spot([token]) for token in steps)
    return (PLACE.read(scope, phrase),)


def _numbered(phrase: Phrase, noun: str, known: Mapping[int, str], own: Sequence[int]) -> int:
    """A hero or a ship, by its name or its number; or, where the wizard has only one, as `my hero`."""
    number, rest = _counted(_without(phrase.tokens, noun))
    if not rest:
        if number is None and len(own) != 1:
            choices = listed(f"{known[each]} ({each})" for each in own)
            raise Refusal(f"Say which {noun}: {choices}." if own else f"You have no {noun}.")
        return own[0] if number is None else number
    found = Phrase(phrase.line, rest)
    named = found.find(Names(known, noun, parts=True), own)
    phrase.inferred = found.inferred
    if number not in (None, named):
        raise Refusal(f"{known[named]} is {noun} {named}, not {number}.")
    return named


def _hero(scope: Scope, phrase: Phrase) -> int:
    view = scope.view
    if _said(phrase.tokens) in ("wizard", "myself"):
        return WIZARD
    if [token.kind for token in phrase.tokens] == [THERE] and scope.hero:
        return scope.hero
    known = {hero.number: hero.name for hero in (*view.known.heroes.values(), *view.me.offers.heroes)}
    return _numbered(phrase, "hero", known, [hero.number for hero in view.heroes or view.me.offers.heroes])


def _ship(scope: Scope, phrase: Phrase) -> int:
    ships = scope.view.known.ships
    own = [number for number, ship in ships.items() if ship.owner == scope.view.player]
    return _numbered(phrase, "ship", {number: ship.name for number, ship in ships.items()}, own)


def _carrier(scope: Scope, phrase: Phrase) -> Party:
    """A hero or a ship. A bare number could be either, or a count."""
    said = _said(phrase.tokens).split()
    if all(token.kind == NUMBER for token in phrase.tokens):
        raise misplaced(phrase.tokens, "a hero or a ship")
    if "ship" not in said:
        try:
            return Party("hero", _hero(scope, phrase))
        except Refusal:
            if "hero" in said or not scope.view.known.ships:
                raise
    return Party("ship", _ship(scope, phrase))


def _troops(scope: Scope, phrase: Phrase) -> Troops:
    number, rest = _counted(phrase.tokens)
    every = [token for token in rest if token.kind == ALL]
    if any(not token.value.startswith("all") for token in every):
        raise Refusal(f"Give a number in place of {quoted(every[0].text)}.")
    rest = _without([token for token in rest if token.kind != ALL], *_TROOPS, "mercenaries", "mercs")
    if number == 0 or any(token.kind not in (WORD, QUOTED) for token in rest) or len(phrase.tokens) == bool(number):
        raise misplaced(phrase.tokens, "a number of units, with their type")
    if rest:
        scope.unit(joined(rest))
    guard = sum(int(token.value.removeprefix("all").removeprefix(" but ") or 0) for token in every)
    return Troops(number, joined(rest), guard, len(every) == len(phrase.tokens))


def _party(scope: Scope, phrase: Phrase) -> Party | Troops:
    """Whoever is named exactly comes before whoever is only guessed at."""
    carrier = None
    try:
        carrier = _carrier(scope, phrase)
    except Refusal:
        if {"hero", "ship"} & set(_said(phrase.tokens).split()):
            raise
    if carrier and not phrase.inferred:
        return carrier
    try:
        troops = _troops(scope, phrase)
    except Refusal:
        if carrier is None:
            raise
        return carrier
    phrase.inferred = bool(troops.called) and scope.unit(troops.called)[1]
    return troops


def _hireling(scope: Scope, phrase: Phrase) -> Party | Troops:
    heroes = {hero.number: hero.name for hero in scope.view.me.offers.heroes}
    with suppress(Refusal):
        return Party("hero", _numbered(phrase, "hero", heroes, list(heroes)))
    if "hero" in _said(phrase.tokens).split():
        raise Refusal(f"Choose {listed(heroes.values())}." if heroes else "No hero is on offer this turn.")
    return _troops(scope, phrase)


def parties(scope: Scope, who: Party | Troops, at: Spot) -> list[Party]:
    """The parties that those words mean in that shire."""
    if isinstance(who, Party):
        return [who]
    bands = [band for band in scope.view.bands if band.at == at and band.ship is None]
    here = replace(scope, heading=at)
    kinds = list(dict.fromkeys(kind for band in bands for kind in band.units))
    kinds = [here.unit(who.called)[0]] if who.called else kinds
    if not kinds:
        raise Refusal(f"You have no units at {at} but those with a hero or on a ship.")
    if who.number and len(kinds) > 1:
        raise Refusal(f"Say which units: {listed(scope.rules.units[kind].name for kind in kinds)}.")
    if not who.guard:
        return [Party("units", who.number or max(1, here.free_units(kind)), kind) for kind in kinds]
    going = stats.without_guard(scope.rules, {kind: here.free_units(kind) for kind in kinds}, who.guard)
    if not going:
        raise Refusal(f"That leaves nobody at {at} to go.")
    return [Party("units", count, kind) for kind, count in going.items()]


def marchers(scope: Scope, who: Party | Troops, at: Spot, level: Altitude = "ground") -> list[Party]:
    """The parties of a march. `everything` is all who stand on the ground, but for the city's one guard."""
    if isinstance(who, Party) or who.called or who.number or level != "ground":
        return parties(scope, who, at)
    view = scope.view
    ashore = (hero for hero in view.heroes if hero.at == at and hero.ship is None and hero.level == "ground")
    heroes = [Party("hero", hero.number) for hero in ashore if who.heroes]
    going = stats.without_guard(scope.rules, view.units(at), who.guard or int(at == view.me.city))
    if not (going or heroes):
        raise Refusal(f"You have nobody to spare on the ground at {at}.")
    return [*(Party("units", count, kind) for kind, count in going.items()), *heroes]


def homes(scope: Scope, who: Party | Troops | Several) -> Iterable[Spot]:
    """Where those who are named are to be found, all together, and in that number if anywhere."""
    if isinstance(who, Several):
        return set.intersection(*(set(homes(scope, each)) for each in who))
    if isinstance(who, Party):
        return scope.homes(who)
    found: dict[Spot, int] = {}
    for at in {band.at for band in scope.view.bands}:
        with suppress(Refusal):
            here = replace(scope, heading=at)
            found[at] = sum(here.free_units(party.kind) for party in parties(scope, who, at))
    held = [at for at, count in found.items() if count]
    return [at for at in held if found[at] >= (who.number or 1)] or held or scope.towns()


def _goods(scope: Scope, phrase: Phrase) -> tuple[int, str]:
    number, rest = _counted(phrase.tokens)
    if not number or len(rest) != 1:
        raise misplaced(phrase.tokens, "an amount, with its resource")
    named = Phrase(phrase.line, rest)
    resource = slots.RESOURCE.read(scope, named)
    phrase.inferred = named.inferred
    return number, resource


def _wares(scope: Scope, phrase: Phrase) -> tuple[int, str]:
    """Goods to sell, where `all` is the whole stock."""
    first, *rest = phrase.tokens
    if (first.kind, first.value, len(rest)) != (ALL, "all", 1):
        return _goods(scope, phrase)
    resource, phrase.inferred = slots.RESOURCE.read(scope, Phrase(phrase.line, rest)), True
    return max(1, scope.view.me.stock.get(resource, 0)), resource


def _building(scope: Scope, phrase: Phrase) -> str:
    """The building named. `castle` alone is the next level of the city's."""
    table, built = scope.rules.buildings, scope.view.shires[scope.view.me.city].buildings
    level = max((table[code].castle for code in built), default=0)
    near = [code for code, each in table.items() if each.castle == level + 1]
    number, rest = _counted(phrase.tokens)
    text = joined(phrase.tokens)
    if number and len(rest) == 1 and phrase.tokens[-1].kind == NUMBER:
        text = f"{rest[0].value} level {number}"
    key, phrase.inferred = look_up(table, "building", text, near)
    return key


def _area(scope: Scope, phrase: Phrase) -> str:
    """A discipline, with or without its next level, as the panel shows it."""
    level, rest = _counted(_without(phrase.tokens, "magic", "level"))
    if not rest:
        raise misplaced(phrase.tokens, "the discipline")
    named, me = Phrase(phrase.line, rest), scope.view.me
    area: str = slots.AREA.read(scope, named)
    phrase.inferred = named.inferred
    reached = 1 + (me.spellcraft if area == SPELLCRAFT else me.magic.get(area, 0))
    if level not in (None, reached):
        raise Refusal(f"Each RESEARCH learns one level, and your next is {reached}.")
    return area


def _number(noun: str, *spare: str, least: int = 1, most: int = LARGEST) -> SlotType:
    """A number, with any of the `spare` words beside it."""
    read = slots.number(noun, least, most).read

    def read_phrase(scope: Scope, phrase: Phrase) -> Any:
        return read(scope, Phrase(phrase.line, _without(phrase.tokens, *spare) or phrase.tokens))

    return _noun(noun, read_phrase, 6)


def _name(scope: Scope, phrase: Phrase) -> str:
    """A name that the player chose. Only quotation marks can make a verb or a preposition part of one."""
    tokens = phrase.tokens
    if len(tokens) == 1 and tokens[0].kind == QUOTED:
        return str(slots.NAME.read(scope, phrase))
    wrong = [token for token in tokens if token.kind in (AND, SPOT, QUOTED, THERE, *PREPOSITIONS)]
    wrong += [token for token in (tokens[0], tokens[-1]) if token.kind == FILLER and token.text.islower()]
    wrong += [token for token in tokens if token.kind == VERB and token.text.lower() == token.value]
    if wrong or fold(tokens[0].text) in ("as", "named", "called") or tokens[0].kind == NUMBER:
        raise OrderSyntaxError("Put the name in quotation marks.")
    return str(slots.NAME.read(scope, Phrase(phrase.line, [Token(QUOTED, phrase.text, phrase.text, 0)])))


def _creatures(scope: Scope, phrase: Phrase) -> str:
    return scope.spell(f"Summon {joined(phrase.tokens)}")[0]


def _ship_type(scope: Scope, phrase: Phrase) -> str:
    key, phrase.inferred = look_up(scope.rules.ships, "ship type", joined(phrase.tokens))
    return key


def _daring(scope: Scope, phrase: Phrase) -> str:
    if (word := phrase.tokens[0].value.upper()) not in slots.DARINGS:
        raise misplaced(phrase.tokens, "CAUTIOUS, NORMAL or BOLD")
    return slots.DARINGS[word]


def _site(scope: Scope, phrase: Phrase) -> str:
    """A special place that the wizard knows of, by its kind."""
    kinds = {shire.place.kind for shire in scope.view.known.shires.values() if shire.place}
    return phrase.find(Names({kind: kind.replace("_", " ") for kind in sorted(kinds)}, "special place", parts=True))


def _player(scope: Scope, phrase: Phrase) -> int:
    number, rest = _counted(_without(phrase.tokens, "player", "wizard"))
    if number and not rest:
        return number
    wizards = {number: (wizard.name, wizard.seat) for number, wizard in scope.view.known.wizards.items()}
    return phrase.find(Names(wizards, "wizard", parts=True))


PLACE = _noun("shire", place)
PLACES = _noun("shire", _places)
ROUTE = SlotType("shire", _route, longest=20)
HERO = _noun("hero", _hero)
SHIP = _noun("ship", _ship)
CARRIER = _noun("hero or ship", _carrier)
PARTY = _noun("party", _party, 7)
HIRELING = _noun("hero or mercenaries", _hireling)
TROOPS = _noun("units", _troops, 7)
GOODS = _noun("goods", _goods, 4)
WARES = _noun("goods", _wares, 4)
BUILDING = _noun("building", _building)
AREA = _noun("discipline", _area)
NAME = SlotType("name", _name)
CREATURES = _noun("creatures", _creatures)
SHIP_TYPE = _noun("ship type", _ship_type, 2)
DARING = _noun("daring", _daring, 1)
SITE = _noun("special place", _site, 2)
PLAYER = _noun("player", _player)
SPELL = _noun("spell", slots.SPELL.read)
ARTIFACT = _noun("artifact", slots.ARTIFACT.read)
RESOURCE = _noun("resource", slots.RESOURCE.read, 1)
TAX_RATE = _noun("tax rate", slots.TAX_RATE.read, 1)
COUNT = _number("number")
PURSE = _number("purse", "gold", "purse", "prize")
WORKERS = _number("peasants", *_PEASANTS, least=0)
RATION = _number("ration", "food", "each", "ration", "rations", "level", least=0, most=MOST_FEED)
