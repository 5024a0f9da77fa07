"""The Wargame's words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core.names import Fit
from rules.core.orders.language import NameList
from rules.core.sheet import Seat
from rules.core.typed.english import phrases
from rules.core.typed.indirect import direct
from rules.core.typed.tokens import (
    ALL,
    AND,
    AT,
    FILLER,
    LABEL,
    NUMBER,
    PREPOSITIONS,
    THERE,
    TIMES,
    TO,
    VERB,
    Term,
    Token,
)
from rules.wargame.naming import GRID_NAME, UNIT_NAMES
from rules.wargame.orders import STRIKE_VERBS
from rules.wargame.plan import Plan
from rules.wargame.rulebook import UNITS

UNIT, AREA, SEAT = "unit", "area", "seat"
ADVANCING = ("advance", "advances", "push", "pushes")
LIGHT_VERBS = ("put", "spend", "invest", "use", "send", "drop", "raise", *ADVANCING)
"""These take their meaning from the rest of the clause."""
SMALL_WORDS = phrases(
    {
        Term(VERB, "save"): "save, save the rest, save money, save my money, save it, save all, keep the rest",
        **{Term(VERB, verb): verb for verb in LIGHT_VERBS},
        Term(FILLER): "unit, units, point, points, level, force, forces, army, troops, stack, area, money, "
        "continue, onward, as i can, as possible, divisions, push on, pushes on, press on, presses on, continues, "
        "stragglers, garrisons, carry on, carries on, air fleet, air force, this years, men of, land units, shipping",
        Term(LABEL): "movement, combat, land attacks",
        Term(ALL, "all"): "as many, as much",
        Term(AT): "vs",
        Term(AND, "and"): "n",
        Term(TO): "through, on into",
        Term(THERE): "they",
    }
)


def tokens(plan: Plan, text: str) -> list[Token]:
    rules = plan.rules
    models = tuple(rules.units[unit].models for unit in UNITS)
    lexicon = plan.language.lexicon(_names(tuple(plan.view.known.players), tuple(rules.map.names.items()), models))
    found: list[Token] = []
    aiming = False
    seats = plan.view.known.players
    owners = [seat for seat in seats if not any(other != seat and other.startswith(seat) for other in seats)]
    for word in lexicon.tokens(_without_possessives(text, owners)):
        token = _sense(word, aiming)
        if token.kind == UNIT and found and found[-1].value == "a":
            found[-1] = found[-1].meaning(Term(NUMBER, "1"))
        found.append(token)
        strikes = token.kind == VERB and token.value in (*STRIKE_VERBS.values(), "sweep")
        aiming = strikes or (aiming and token.kind in PREPOSITIONS)
    return direct(found)


def _without_possessives(text: str, seats: Sequence[Seat]) -> str:
    """`Bo's navy` has spaces in place of its `'s`, so that every word stays where it was."""
    names = "|".join(map(re.escape, seats))
    return re.sub(rf"(?<!\w)({names})['’]s(?= )", r"\1  ", text, flags=re.IGNORECASE)


def _sense(token: Token, aiming: bool) -> Token:
    """The token's one meaning. A player called Navy or K8 is meant only where a target must stand."""
    senses = [Term(token.kind, token.value), *token.others]
    seats = [term for term in senses if term.kind == SEAT]
    if aiming and len(seats) == 1:
        return token.meaning(seats[0])
    if grid := GRID_NAME.fullmatch(token.text):  # X2 may be a count too, which `build` knows
        others = (Term(TIMES, token.value),) if token.kind == TIMES else ()
        return Token(AREA, f"{grid[1].upper()}{int(grid[2])}", token.text, token.start, Fit.EXACT, others)
    if all(term.kind == VERB for term in senses):
        return token
    return token.meaning(next((term for term in senses if term.kind != SEAT), senses[0]))


@lru_cache(maxsize=64)
def _names(
    seats: tuple[Seat, ...], places: tuple[tuple[str, str], ...], models: tuple[tuple[str, ...], ...]
) -> NameList:
    names: dict[Term, tuple[str, ...]] = {}
    plain = {name for called in UNIT_NAMES.values() for name in called}
    for unit, own in zip(UNITS, models, strict=True):
        names[Term(UNIT, unit)] = (*UNIT_NAMES[unit], *(model for model in own if model.lower() not in plain))
    names |= {Term(AREA, area): (name,) for area, name in places}
    return tuple((names | {Term(SEAT, seat): (seat,) for seat in seats}).items())
