"""Arrows and marks: for what the last close did, or for what a draft would do."""

from collections.abc import Sequence
from itertools import pairwise

from rules.core.prose import listed
from rules.core.scene import Token
from rules.core.sheet import Seat
from rules.warlocks import events as told
from rules.warlocks import orders as ordered
from rules.warlocks.phrases import describe_force
from rules.warlocks.rulebook import ARMY, UNKNOWN
from rules.warlocks.scene.sketch import Sketch
from rules.warlocks.state import State


def _party(sketch: Sketch, pieces: ordered.Force, heroes: Sequence[str]) -> str:
    return listed([*([describe_force(sketch.rules, pieces)] if pieces else []), *heroes], "and")


def _march(sketch: Sketch, seat: Seat, path: Sequence[str], hostile: bool, party: str) -> None:
    for start, end in pairwise(path):
        if hostile and end == path[-1]:
            sketch.arrow(start, end, "attack", seat, "Attack")
        else:
            sketch.arrow(start, end, "march", seat, "March")
    if len(path) > 1:
        sketch.route(path, f"{'attack' if hostile else 'march'} by {seat}, with {party}")


def _carry(sketch: Sketch, seat: Seat, origin: str, destination: str, pieces: ordered.Force) -> None:
    sketch.arrow(origin, destination, "leap", seat, "Carried by magic")
    sketch.route((origin, destination), f"{_party(sketch, pieces, ())} of {seat}, by magic")


def _spell(sketch: Sketch, seat: Seat, at: str, spell: str, fate: str = "") -> None:
    token = Token("rune", "spark", sketch.sides.get(seat))
    sketch.mark(at, token, "Spell", f"{sketch.rules.spells[spell].name}, cast by {seat}{fate}")


def _prayer(sketch: Sketch, seat: Seat, at: str) -> None:
    sketch.mark(at, Token("rune", "sun", sketch.sides.get(seat)), "Grand Prayer", f"the Grand Prayer of {seat}")


def _tower(state: State, seat: Seat) -> str:
    return (state.warlocks.get(seat) or state.fallen[seat]).tower


def _fighter(side: told.Side, monster: str) -> str:
    if any(kind == UNKNOWN for kind, _ in side.pieces):
        return monster or "an Unknown"
    return side.seat or "the Independents"


def _draw_movement(sketch: Sketch, event: told.Event, invaded: set[tuple[Seat | None, str]]) -> None:
    match event:
        case told.Marched(seat, path, pieces, heroes):
            _march(sketch, seat, path, (seat, path[-1]) in invaded, _party(sketch, pieces, heroes))
        case told.Retreated(seat, origin, str(to), pieces, heroes):
            sketch.arrow(origin, to, "retreat", seat, "Retreat")
            sketch.route((origin, to), f"retreat by {seat}, with {_party(sketch, pieces, heroes)}")
        case told.Carried(seat, _, origin, destination, pieces):
            _carry(sketch, seat, origin, destination, pieces)
        case told.UnknownMoved(origin, to, retreat) if origin != to:
            sketch.arrow(origin, to, "retreat" if retreat else "attack", None, "Retreat" if retreat else "Attack")
            sketch.route((origin, to), f"{'retreat' if retreat else 'advance'} of {event.monster or 'an Unknown'}")


def _draw_mark(sketch: Sketch, event: told.Event, state: State) -> None:
    match event:
        case told.Battle(at, attackers, defender):
            sides = [_fighter(side, event.monster) for side in (*attackers, defender) if side.pieces]
            sketch.mark(at, Token("burst", "swords"), "Battle", f"battle between {listed(sides, 'and')}")
        case told.Captured(seat, at):
            sketch.mark(at, Token("flag", "pennant", sketch.sides.get(seat)), "Taken", f"taken by {seat}")
        case told.Intercepted(seat, at, by, pieces):
            sketch.route((at,), f"{_party(sketch, pieces, ())} of {seat} intercepted by {by}")
        case told.Eliminated(seat, tower):
            sketch.mark(tower, Token("burst", "skull"), "Tower fell", f"the Tower of {seat} fell")
        case told.Devastated(at):
            sketch.mark(at, Token("burst", "flame"), "Laid waste", f"laid waste by {event.monster or 'an Unknown'}")
        case told.Rumour(at, invaders, holder):
            foes = listed([*invaders, *filter(None, [holder])], "and")
            sketch.mark(at, Token("burst", "swords"), "Battle", f"word of war between {foes}")
        case told.SpellCast(seat, spell, target, warded):
            _spell(sketch, seat, target or _tower(state, seat), spell, ", and warded off" if warded else "")
        case told.Prayed(seat=seat, granted=True, target=target):
            _prayer(sketch, seat, target or _tower(state, seat))


def draw_events(sketch: Sketch, state: State, events: Sequence[told.Event]) -> None:
    invaded: set[tuple[Seat | None, str]] = {(e.seat, e.at) for e in events if isinstance(e, told.Captured)}
    invaded |= {(side.seat, e.at) for e in events if isinstance(e, told.Battle) for side in e.attackers}
    for event in events:
        _draw_movement(sketch, event, invaded)
        _draw_mark(sketch, event, state)


def _draw_new(sketch: Sketch, at: str, seat: Seat, kind: str, count: int) -> None:
    sketch.troops(at, seat, kind, count, planned=True)
    sketch.route((at,), f"{'raise' if kind == ARMY else 'summon'} {sketch.rules.counted(kind, count)}")


def draw_draft(sketch: Sketch, state: State, seat: Seat, draft: Sequence[ordered.Order]) -> None:
    rules, tower, loss = sketch.rules, _tower(state, seat), Token("flag", "cross", sketch.sides[seat])
    for order in draft:
        match order:
            case ordered.Move(path, pieces, heroes):
                _march(sketch, seat, path, state.provinces[path[-1]].owner != seat, _party(sketch, pieces, heroes))
            case ordered.Raise(at):
                _draw_new(sketch, at, seat, ARMY, 1)
            case ordered.Summon(unit, count):
                _draw_new(sketch, tower, seat, unit, count)
            case ordered.Build(improvement, at):
                sketch.work(at, improvement, planned=True)
                sketch.route((at,), f"build {rules.improvements[improvement].name}")
            case ordered.Demolish(improvement, at):
                sketch.mark(at, loss, "Demolish or disband", f"demolish {rules.improvements[improvement].name}")
            case ordered.Disband(at, kind, count):
                sketch.mark(at, loss, "Demolish or disband", f"disband {rules.counted(kind, count)}")
            case ordered.Harvest(at):
                sketch.mark(at, Token("flag", "jewel", sketch.sides[seat]), "Harvest", "harvest the Mana Node")
            case ordered.Cast():
                _draw_cast(sketch, seat, tower, order)
            case ordered.Pray(target):
                _prayer(sketch, seat, target or tower)


def _draw_cast(sketch: Sketch, seat: Seat, tower: str, cast: ordered.Cast) -> None:
    _spell(sketch, seat, cast.target or tower, cast.spell)
    if cast.target and cast.destination:
        _carry(sketch, seat, cast.target, cast.destination, cast.pieces)
    for site in cast.sites:
        sketch.piece(site, Token("medal", "pentacle", sketch.sides[seat], faded=True), "New ritual site")
        sketch.route((site,), "a site of the ritual")
