"""A position as a scenario file has it."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.core.errors import DataError, KeyPath
from rules.core.ruleset import Scenario
from rules.core.scenario import refuse_trades
from rules.core.schema import Code, Id, Name, convert, to_plain
from rules.core.spelling import lookup
from rules.romans import realm
from rules.romans.geography import geography_of, written
from rules.romans.orders import STANCES, STANDARD
from rules.romans.rulebook import Count, Force, Rules, Weather
from rules.romans.setup import first_owners, known_troops, units_of
from rules.romans.state import Journey, Nation, State, Works, pair

_Sum = Annotated[int, Meta(ge=0, le=10**12)]


class _Journey(Struct, omit_defaults=True):
    to: str
    aggression: Annotated[int, Meta(ge=1, le=len(STANCES))] = STANDARD
    board: bool = False


class _Nation(Struct, omit_defaults=True):
    seat: Name | None = None
    treasury: _Sum = 0
    manpower: _Sum = 0
    garrison: dict[Id, Count] = {}
    units: dict[Code, Force] = {}
    journeys: dict[Code, _Journey] = {}


class _Works(Struct):
    by: Id
    done: _Sum


class _Position(Struct):
    nations: dict[Id, _Nation]
    turn: Annotated[int, Meta(ge=1, le=100_000)] = 1
    towns: dict[str, Id] = {}
    """Only those whose owner is not the map's need be given."""
    wars: list[tuple[Id, Id]] = []
    offers: list[tuple[Id, Id]] = []
    sieges: dict[str, _Works] = {}
    weather: dict[str, Weather] = {}


def read_scenario(rules: Rules, data: Any, trades: Any, rolls: Any) -> Scenario[State]:
    """The position, and loaded dice: `rolls` are the d100 faces for omens, seated power by seated power."""
    refuse_trades(trades)
    given, top = convert(data, _Position, ("position",)), ("position",)
    state = State(given.turn, {key: Nation() for key in rules.nations}, first_owners(rules))

    def nation(text: str, *path: str | int) -> str:
        return lookup(text, rules.nations, (*top, *path), "nation")

    def town(text: str, part: str) -> str:
        return lookup(text, rules.map.towns, (*top, part, text), "town")

    def powers(part: str, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
        return [
            (lookup(one, rules.powers, path, "power"), lookup(other, set(rules.powers) - {one}, path, "other power"))
            for place, (one, other) in enumerate(pairs)
            for path in [(*top, part, place)]
        ]

    state.towns |= {town(name, "towns"): nation(owner, "towns", name) for name, owner in given.towns.items()}
    for name, each in given.nations.items():
        _seat(rules, state, nation(name, "nations", name), each, (*top, "nations", name))
    state.wars = list(dict.fromkeys(pair(*war) for war in powers("wars", given.wars)))
    state.offers = powers("offers", given.offers)
    state.sieges = {
        town(name, "sieges"): Works(nation(works.by, "sieges", name), works.done)
        for name, works in given.sieges.items()
    }
    regions = [*rules.map.provinces, *rules.map.seas]
    state.weather = {
        lookup(name, regions, (*top, "weather", name), "province or sea"): kind for name, kind in given.weather.items()
    }
    if not any(each.seat for each in state.nations.values()):
        raise DataError((*top, "nations"), "Give at least one power a player, as in “rome: {seat: Ada}”.")
    realm.judge(rules, state)
    return Scenario(state, [], "omen/", convert(rolls, list[Annotated[int, Meta(ge=1, le=100)]], ("rolls",)))


def _seat(rules: Rules, state: State, key: str, given: _Nation, path: KeyPath) -> None:
    if given.seat and (key not in rules.powers or any(each.seat == given.seat for each in state.nations.values())):
        raise DataError((*path, "seat"), "Only a power has a seat, and each seat has one power.")
    if given.units and key not in state.towns.values():
        raise DataError((*path, "units"), "A nation with no town has fallen, and has no units.")
    garrison = known_troops(rules, given.garrison, (*path, "garrison"))
    units = units_of(rules, key, given.units, (*path, "units"))
    for name, each in given.journeys.items():
        here, board = (*path, "journeys", name), geography_of(rules)
        unit = units[lookup(name, units, here, "unit")]
        if not given.seat or unit.aboard or (unit.fleet and each.board):
            raise DataError(here, "Only a player's units go on journeys, passengers never, and only armies board.")
        goal = board.locate(each.to) or board.sites[lookup(each.to, board.sites, (*here, "to"), "town")]
        unit.journey = Journey(goal, each.aggression, each.board)
    state.nations[key] = Nation(given.seat, given.treasury, given.manpower, garrison, units)


def position(rules: Rules, state: State) -> dict[str, Any]:
    towns = geography_of(rules).towns
    nations = {
        key: _Nation(
            nation.seat,
            nation.treasury,
            nation.manpower,
            nation.garrison,
            {
                unit.name: Force(unit.troops, at, unit.morale, unit.leader, unit.skill, unit.aboard)
                for unit in nation.in_order()
                for at in [towns.get(unit.at) or written(unit.at)]
            },
            {
                unit.name: _Journey(towns.get(each.goal) or written(each.goal), each.aggression, each.board)
                for unit in nation.in_order()
                if (each := unit.journey)
            },
        )
        for key, nation in state.nations.items()
        if nation != Nation()
    }
    sieges = {town: _Works(works.by, works.done) for town, works in state.sieges.items()}
    whole = _Position(nations, state.turn, state.towns, state.wars, state.offers, sieges, state.weather)
    return to_plain(whole)
