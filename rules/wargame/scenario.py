"""A position as a scenario file has it."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.core.colours import assign
from rules.core.errors import DataError, KeyPath
from rules.core.ruleset import Scenario
from rules.core.scenario import refuse_trades
from rules.core.schema import Code, Id, Name, convert
from rules.core.sheet import Seat
from rules.core.spelling import lookup
from rules.wargame.house_rules import check_area
from rules.wargame.rulebook import FOES, LAND, MOST, SEATS, UNITS, Rules
from rules.wargame.state import Estimate, Go, Player, Sighting, Stage, State
from rules.wargame.strength import force_of
from rules.wargame.turn.succession import CONQUEST

Count = Annotated[int, Meta(ge=0, le=MOST)]
Year = Annotated[int, Meta(ge=1, le=100_000)]
_STAGES = {stage.name.lower(): stage for stage in Stage}


class _Troops(Struct, omit_defaults=True, kw_only=True):
    infantry: Count = 0
    cavalry: Count = 0
    artillery: Count = 0


class _Area(_Troops, kw_only=True):
    owner: str


class _Sighting(_Troops, kw_only=True):
    turn: Year


class _Estimate(Struct, omit_defaults=True):
    turn: Year
    tech: Count
    count: Count = 0


class _Player(Struct, omit_defaults=True):
    colour: str = ""
    money: Count = 0
    tech: dict[Id, Count] = {}
    units: dict[Id, Count] = {}
    bombed: Count = 0
    blockaded: bool = False
    fell: Count = 0
    sightings: dict[Code, _Sighting] = {}
    estimates: dict[str, dict[Id, _Estimate]] = {}


class _Position(Struct, kw_only=True):
    turn: Year = 1
    acting: str | None = None
    stage: Id = "tech"
    struck: dict[Id, str] = {}
    taken: dict[Code, Count] = {}
    players: Annotated[dict[Name, _Player | None], Meta(min_length=SEATS[0], max_length=SEATS[-1])]
    areas: dict[Code, _Area]


def read_scenario(rules: Rules, position: Any, trades: Any, rolls: Any) -> Scenario[State]:
    refuse_trades(trades)
    return Scenario(_state(rules, convert(position, _Position, ("position",))), [], "fight/", _faces(rules, rolls))


def _faces(rules: Rules, rolls: Any) -> list[int]:
    low, high = rules.combat.lowest_roll, rules.combat.highest_roll
    pairs = convert(rolls, list[tuple[int, int]], ("rolls",))
    for index, pair in enumerate(pairs):
        if not low <= min(pair) <= max(pair) <= high:
            raise DataError(("rolls", index), f"A roll is a percentage from {low} to {high}.")
    return [roll - low + 1 for pair in pairs for roll in pair]


def _state(rules: Rules, given: _Position) -> State:
    sheets = {seat: each or _Player() for seat, each in given.players.items()}
    colours = assign({seat: each.colour for seat, each in sheets.items()})
    players = {seat: _player(rules, sheets, seat, colours[seat]) for seat in sheets}
    state = State(given.turn, "", players, {})
    for area, each in given.areas.items():
        check_area(rules, area, ("position", "areas", area))
        state.owners[area] = lookup(each.owner, state.living, ("position", "areas", area, "owner"), "player called")
        state.station(area, force_of(getattr(each, unit) for unit in LAND))
    for seat in state.living:
        if not state.held(seat):
            raise DataError(("position", "players", seat), "A player who has not fallen needs at least one area.")
    if not state.living:
        raise DataError(("position", "players"), "At least one player must still be in the game.")
    state.acting = lookup(given.acting or state.living[0], state.living, ("position", "acting"), "player called")
    state.go = Go(_STAGES[lookup(given.stage, _STAGES, ("position", "stage"), "stage")])
    for arm, target in given.struck.items():
        path = ("position", "struck", arm)
        state.go.struck[lookup(arm, FOES, path, "arm")] = lookup(target, players, path, "player called")
    for area, steps in given.taken.items():
        check_area(rules, area, ("position", "taken", area))
        state.go.taken[area] = steps
    if len(state.living) == 1:
        state.ending, state.winners = CONQUEST, (state.acting,)
    return state


def _player(rules: Rules, sheets: dict[Seat, _Player], seat: Seat, colour: tuple[str, str]) -> Player:
    given, path = sheets[seat], ("position", "players", seat)
    tech, stock = _by_unit(given.tech, (*path, "tech")), _by_unit(given.units, (*path, "units"))
    if max(tech.values(), default=0) > rules.top_tech:
        raise DataError((*path, "tech"), f"No tech can be above {rules.top_tech}.")
    player = Player(*colour, given.money, tech, stock, given.bombed, given.blockaded, given.fell)
    for area, seen in given.sightings.items():
        check_area(rules, area, (*path, "sightings", area))
        player.sightings[area] = Sighting(seen.turn, force_of(getattr(seen, unit) for unit in LAND))
    for rival, known in given.estimates.items():
        here = (*path, "estimates", rival)
        player.estimates[lookup(rival, sheets, here, "player called")] = {
            unit: Estimate(each.turn, each.tech, each.count) for unit, each in _by_unit(known, here).items()
        }
    return player


def _by_unit(given: dict[str, Any], path: KeyPath) -> dict[str, Any]:
    named = {lookup(unit, UNITS, (*path, unit), "unit type"): value for unit, value in given.items()}
    return {unit: value for unit, value in named.items() if value}


def position(state: State) -> dict[str, Any]:
    """The state as a scenario's position. Unread news and the last income are left out: only reports use them."""
    written = _Position(
        turn=state.turn,
        acting=state.acting,
        stage=state.go.stage.name.lower(),
        struck=state.go.struck,
        taken=state.go.taken,
        players={seat: _written(player) for seat, player in state.players.items()},
        areas={
            area: _Area(owner=owner, **dict(zip(LAND, state.force(area), strict=True)))
            for area, owner in state.owners.items()
        },
    )
    data: dict[str, Any] = msgspec.to_builtins(written)
    return data


def _written(player: Player) -> _Player:
    return _Player(
        player.colour,
        player.money,
        player.tech,
        player.stock,
        player.bombed,
        player.blockaded,
        player.fell,
        {
            area: _Sighting(turn=seen.turn, **dict(zip(LAND, seen.force, strict=True)))
            for area, seen in player.sightings.items()
        },
        {
            rival: {unit: _Estimate(each.turn, each.tech, each.count) for unit, each in known.items()}
            for rival, known in player.estimates.items()
        },
    )
