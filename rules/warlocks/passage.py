"""Marching through a friend's land. A force may cross it, for some way at no cost in steps, but never stop in it."""

from collections.abc import Sequence

from rules.core.sheet import Seat
from rules.warlocks import fog
from rules.warlocks.relations import has_passage, partners, side
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State

Path = tuple[str, ...]


def hosts(state: State, seat: Seat) -> list[Seat]:
    """The Warlocks whose land the seat's forces may cross."""
    guests = [other for other, pact in partners(state, seat).items() if pact.kind == "passage"] if state.pacts else []
    return [*guests, *(ally for ally in side(state, seat) if ally != seat)]


def steps(rules: Rules, state: State, seat: Seat, path: Sequence[str]) -> int:
    """How much of a piece's move the path takes."""
    crossed = sum(_may_be_a_hosts(state, seat, code) for code in path[1:-1])
    return len(path) - 1 - min(crossed, rules.free_crossings)


def _may_be_a_hosts(state: State, seat: Seat, code: str) -> bool:
    """In a draft, land in the fog with no known owner gets the benefit of the doubt. The close settles it."""
    owner = state.provinces[code].owner
    if owner is None and fog.unseen(state, code):
        return any(not fog.counted(state, host) for host in hosts(state, seat))
    return has_passage(state, seat, owner)


def crossings(rules: Rules, state: State, seat: Seat, origin: str, speed: int) -> dict[str, Path]:
    """A shortest way to each province that a force can reach through a host's land, with no garrison barring it."""
    open_to = hosts(state, seat) if speed else ()
    if not (open_to and any(state.provinces[code].owner in open_to for code in rules.map.within(origin, speed))):
        return {}
    closed = [other for other in partners(state, seat) if other not in open_to]
    found: dict[str, Path] = {}
    edge: list[tuple[Path, int]] = [((origin,), 0)]
    seen = {(origin, 0)}
    for path, crossed in edge:
        for code in rules.borders(path[-1]):
            province, way = state.provinces[code], (*path, code)
            guest = province.owner in open_to
            if code in path or province.owner in closed:
                continue
            if crossed and not guest:
                found.setdefault(code, way)
            free = min(crossed + guest, max(1, rules.free_crossings))
            can_go_on = len(way) - min(free, rules.free_crossings) <= speed
            if can_go_on and (guest or province.owner == seat or not province.pieces) and (code, free) not in seen:
                seen.add((code, free))
                edge.append((way, free))
    return found


def reach(rules: Rules, state: State, seat: Seat, origin: str, speed: int) -> Sequence[str]:
    """The other provinces that a piece might march on: those within its move, and those that passage opens."""
    near, beyond = rules.map.within(origin, speed), crossings(rules, state, seat, origin, speed)
    return list(dict.fromkeys([*near, *beyond])) if beyond else near
