"""A rules file with a `position`, from which a game that was begun elsewhere carries on."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.host.engine import rulebooks
from bot.host.engine.frozen import dump
from bot.host.engine.opaque import HostedRuleset
from bot.store.model import StartingPosition
from config.yamlfile import Document
from rules.core.errors import DataError, KeyPath, Refusal, blamed_on
from rules.core.names import fold
from rules.core.prose import quoted
from rules.core.schema import convert
from rules.core.spelling import find

_KEY = "position"
_FOR_TRYING = "orders", "trades", "rolls", "seed", "expect"


def is_in(document: Document) -> bool:
    return find(_KEY, document.data) is not None


def house_layers(document: Document) -> list[rulebooks.Layer]:
    """The file's house rules: at its top, or under `rules` as in a scenario. Raises Refusal."""
    _, body = rulebooks.split_heading(document)
    for key in body:
        if find(key, _FOR_TRYING):
            problem = "This is only for “turnwarden try”. A game carries on from the position alone, so delete it."
            raise Refusal(document.explain((key,), problem))
    nested = find("rules", body)
    layers = [rulebooks.Layer({key: body[key] for key in body if key not in (find(_KEY, body), nested)}, document)]
    try:
        inner = convert(body[nested], dict[str, Any], (nested,)) if nested else {}
    except DataError as error:
        raise Refusal(document.explain(error.path, error.problem)) from None
    return [*layers, rulebooks.Layer(inner, document, (nested,))] if nested else layers


def read(ruleset: HostedRuleset, document: Document, clean_name: Callable[[str], str]) -> StartingPosition:
    """The file's position under those rules. Raises Refusal, with the line at fault."""
    typed = document.data[find(_KEY, document.data)]
    try:
        state = ruleset.read_scenario(typed, None, None).state
        standing = ruleset.standing(state)
        if standing.ending or not standing.acting:
            raise DataError((_KEY,), "This game is over, so there is nothing to carry on.")
        if len(standing.scores) < (fewest := ruleset.seats[0]):
            raise DataError((_KEY,), f"A game needs {fewest} players, and this has {len(standing.scores)}.")
        _check_names(list(standing.scores), typed, clean_name)
    except DataError as error:
        raise Refusal(document.explain(error.path, error.problem)) from None
    return StartingPosition(dump(state), standing.turn, tuple(standing.scores))


def _check_names(seats: Sequence[str], typed: object, clean_name: Callable[[str], str]) -> None:
    for index, seat in enumerate(seats):
        path = (_KEY, *(_path_to(seat, typed) or ()))
        with blamed_on(*path):
            clean = clean_name(seat)
        if clean != seat:
            raise DataError(path, f"This name has odd spaces or invisible marks. Write it as {quoted(clean)}.")
        if fold(seat) in map(fold, seats[:index]):
            raise DataError(path, f"Two players are called {quoted(seat)}.")


def _path_to(name: str, data: object) -> KeyPath | None:
    """Where a name first stands in a file's data, as a key or as a value."""
    for key, value in data.items() if isinstance(data, dict) else ():
        if name in (key, value):
            return (key,)
        if inner := _path_to(name, value):
            return key, *inner
    return None
