"""Flyers and tunnellers: they raid behind the lines, overtake the host, and wait over or under its target."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.paths import path_back
from rules.wizards.computer.council import Council
from rules.wizards.computer.ways import Trail
from rules.wizards.geography import parts
from rules.wizards.orders import Move, Party
from rules.wizards.stats import unit_points
from rules.wizards.terms import Altitude, Spot

_WAYS: tuple[Altitude, ...] = ("air", "tunnel")
_LEAST_RAID = 8
"""The might of a raid on a shire whose garrison is unknown."""
_AMPLE = 2.5
_MOST_RAIDS = 3
_LEAST_WING = 4
_ALONE = 0.6
"""The share of a city's resistance that flyers or tunnellers need before they leave the host to wait at it."""


@dataclass
class Wing:
    """Units of one kind in one place, which have no orders and can fly or tunnel faster than they walk."""

    council: Council
    at: Spot
    now: Altitude
    way: Altitude
    kind: str
    pool: Counter[str]

    @property
    def count(self) -> int:
        return self.pool[self.kind]

    @property
    def might(self) -> float:
        return self.council.mights[self.kind] * self.count

    @property
    def steps(self) -> int:
        """How far it goes in a turn, if it does not come back to the ground."""
        return unit_points(self.council.rules.units[self.kind], self.way) - (self.now == "ground")

    @property
    def reach(self) -> Trail:
        """Where it can be on the ground by the end of this turn."""
        return self.council.ways.spread(self.at, self.steps - 1, self.way) if self.steps > 0 else {}

    def go(self, goal: Spot, count: int, *, land: bool) -> None:
        """Sends that many towards the goal, to come to the ground there if asked and if they can."""
        ways = self.council.ways
        land = land and goal in self.reach
        trail = self.reach if land else ways.spread(self.at, None, self.way)
        steps = path_back(trail, goal)[-2::-1][: max(1, self.steps)] if goal in trail else []
        self.pool[self.kind] -= count
        if steps or (land and self.now != "ground"):
            route = (self.at, *steps) if self.now == "ground" else tuple(steps)
            party = Party("units", count, self.kind)
            self.council.orders.append(Move(self.at, party, route, attack=True, level=self.way, land=land))
            if land:
                self.council.claim(goal)


def wings_of(council: Council) -> Iterator[Wing]:
    pools: dict[tuple[Spot, Altitude], Counter[str]] = {(at, "ground"): units for at, units in council.spare.items()}
    for (at, now), pool in (pools | council.aloft).items():
        for kind in [kind for kind, count in pool.items() if count > 0]:
            unit = council.rules.units[kind]
            if unit.fly or unit.tunnel:
                way = max(_WAYS, key=lambda way: unit_points(unit, way)) if now == "ground" else now
                if now != "ground" or (unit_points(unit, way) > unit.move and council.ways.on_surface(at)):
                    yield Wing(council, at, now, way, kind, pool)


def swoop(council: Council) -> None:
    """Each wing raids what it can, and the rest of it makes for the threatened city, the target or the host."""
    ways, host, target = council.ways, council.host, council.intelligence.target
    raided: set[Spot] = set()
    for wing in list(wings_of(council)):
        if not council.at_war:
            if wing.now != "ground" and council.level.war_from is not None:
                wing.go(council.me.city, wing.count, land=True)
            continue
        _raid(council, wing, raided)
        if target and wing.count and not council.hard_pressed and _strikes_alone(council, wing, target):
            wing.go(target, wing.count, land=False)
        if not wing.count or (wing.now == "ground" and (wing.at == host or wing.count < _LEAST_WING)):
            continue
        far = ways.spread(target, None, wing.way) if target else {}
        coming = target and (ways.wet(host) or (ways.regions_apart(host, target) or 0) <= 1)
        ahead = wing.at in far and (host not in far or ways.wet(host) or far[wing.at][1] + 1 < far[host][1])
        if council.hard_pressed and wing.at != host:
            wing.go(council.me.city, wing.count, land=True)
        elif target and coming and ahead:
            wing.go(target, wing.count, land=False)
        elif not ways.wet(host):
            wing.go(host, wing.count, land=True)


def _strikes_alone(council: Council, wing: Wing, target: Spot) -> bool:
    """Whether the wing can reach the target, and all who travel as it does might take it between them."""
    kinds, army = council.rules.units, council.intelligence.army
    together = council.power({code: count for code, count in army.items() if unit_points(kinds[code], wing.way)})
    enough = together >= _ALONE * council.intelligence.resistance(target)
    return enough and wing.at in council.ways.spread(target, None, wing.way)


def _raid(council: Council, wing: Wing, raided: set[Spot]) -> None:
    """Drops parties on weakly held shires, the most peopled first. Tunnellers and large wings go only for towns."""
    known, intelligence = council.known, council.intelligence
    prey = [at for at in wing.reach if at in known.shires and council.hostile(known.shires[at].owner)]
    prey = [at for at in prey if at not in raided and at not in council.hostile_cities and not council.ways.wet(at)]
    if wing.way == "tunnel" or wing.might > 20 * _LEAST_RAID:
        prey = [at for at in prey if known.shires[at].buildings]
    for at in sorted(prey, key=lambda at: (-known.shires[at].peasants, parts(at)))[:_MOST_RAIDS]:
        unknown = at not in council.view.sight and at not in council.me.scouted
        least = _LEAST_RAID * (10 if unknown and known.shires[at].buildings else 1)
        wanted = max(least, _AMPLE * intelligence.resistance(at), intelligence.peril(at))
        if wanted <= wing.might:
            raided.add(at)
            wing.go(at, council.detach(wing.pool, wanted, [wing.kind]).total(), land=True)
