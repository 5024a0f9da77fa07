"""The Wargame's words."""

import re
from functools import lru_cache

from rules.core.errors import Refusal
from rules.core.names import Fit, Names
from rules.core.prose import quoted
from rules.core.sheet import Seat
from rules.core.typed.english import phrases
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.tokens import FILLER, PREPOSITIONS, TIMES, VERB, Term, Token
from rules.wargame.orders import STRIKE_VERBS
from rules.wargame.rulebook import UNITS, Rules
from rules.wargame.view import View

UNIT, AREA, SEAT = "unit", "area", "seat"
GRID_NAME = re.compile(r"([A-Za-z])0?([0-9]{1,2})")

UNIT_NAMES = {
    "infantry": ("infantry", "inf", "soldier"),
    "cavalry": ("cavalry", "calvary", "cav", "horse", "tank"),
    "artillery": ("artillery", "art", "arty", "gun"),
    "fighters": ("fighters", "fighter"),
    "bombers": ("bombers", "bomber"),
    "air_defence": ("air defence", "air defense", "anti air", "aa", "ad"),
    "navy": ("navy", "fleet", "warship"),
    "submarines": ("submarines", "submarine", "sub"),
    "merchants": ("merchants", "merchant", "merchant ship"),
}
_VERBS = {
    "tech": ("tech", "technology", "research", "upgrade"),
    "build": ("build", "buy", "produce", "recruit"),
    "reinforce": ("reinforce", "reinforcements", "deploy", "arrive"),
    "attack": ("attack", "invade", "capture"),
    "move": ("move", "redeploy", "exchange", "swap"),
    **{arm: (verb,) for arm, verb in STRIKE_VERBS.items()},
}
_SMALL_WORDS = phrases(
    {
        Term(
            VERB, "end"
        ): "end, end turn, end go, end my go, end my turn, end the turn, end of turn, done, pass, ready",
        Term(VERB, "save"): "save, save the rest, save money, save my money, save it, save all",
        Term(VERB, "attack"): "take, atk, hit",
        Term(VERB, "reinforce"): "place",
        Term(FILLER): "unit, units, point",
    }
)


def tokens(view: View, text: str) -> list[Token]:
    rules = view.rules
    models = tuple(rules.units[unit].models for unit in UNITS)
    found: list[Token] = []
    aiming = False
    for token in _lexicon(tuple(view.known.players), tuple(rules.map.names.items()), models).tokens(text):
        found.append(token := _sense(token, aiming))
        aiming = (token.kind == VERB and token.value in STRIKE_VERBS) or (aiming and token.kind in PREPOSITIONS)
    return found


def _sense(token: Token, aiming: bool) -> Token:
    """A player may be called Navy or K8, and is taken to be meant only where a target must stand."""
    senses = [Term(token.kind, token.value), *token.others]
    seats = [term for term in senses if term.kind == SEAT]
    if aiming and len(seats) == 1:
        return token.meaning(seats[0])
    if grid := GRID_NAME.fullmatch(token.text):  # X2 may be a count too, which `build` knows
        others = (Term(TIMES, token.value),) if token.kind == TIMES else ()
        return Token(AREA, f"{grid[1].upper()}{int(grid[2])}", token.text, token.start, Fit.EXACT, others)
    return token.meaning(next((term for term in senses if term.kind != SEAT), senses[0]))


@lru_cache(maxsize=64)
def _lexicon(
    seats: tuple[Seat, ...], places: tuple[tuple[str, str], ...], models: tuple[tuple[str, ...], ...]
) -> Lexicon:
    names: dict[Term, tuple[str, ...]] = {Term(VERB, verb): words for verb, words in _VERBS.items()}
    plain = {name for called in UNIT_NAMES.values() for name in called}
    for unit, own in zip(UNITS, models, strict=True):
        names[Term(UNIT, unit)] = (*UNIT_NAMES[unit], *(model for model in own if model.lower() not in plain))
    names |= {Term(AREA, area): (name,) for area, name in places}
    return Lexicon(names | {Term(SEAT, seat): (seat,) for seat in seats}, _SMALL_WORDS)


def find_square(rules: Rules, text: str) -> str:
    """By grid name or by its own. Raises Refusal."""
    if grid := GRID_NAME.fullmatch("".join(text.split())):
        square = f"{grid[1].upper()}{int(grid[2])}"
        if square not in rules.land.cells:
            raise Refusal(f"{square} is off the map, which runs from A1 to {next(reversed(rules.land.cells))}.")
        return square
    names = Names(rules.map.names, "city")
    if not names.suggest(text):
        raise Refusal(f"{quoted(text)} is no area. Give its letter and number, such as K8, or a city's name.")
    return names.find(text)


def find_area(rules: Rules, text: str) -> str:
    if (square := find_square(rules, text)) not in rules.ground:
        raise Refusal(f"{square} is sea, where land units cannot go.")
    return square


def find_seat(seats: list[Seat], text: str) -> Seat:
    return Names({seat: seat for seat in seats}, "player", parts=True).find(text)
