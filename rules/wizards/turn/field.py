"""Who stands where, indexed by shire and kept in step with the state as a turn moves them."""

from collections import defaultdict
from collections.abc import Mapping

from rules.wizards.rulebook import Rules
from rules.wizards.state import Band, Hero, Ship, State
from rules.wizards.stats import undercover
from rules.wizards.terms import Altitude, Spot

Force = Band | Hero | Ship


def troops(force: Force) -> dict[str, int]:
    """A band's units or a hero's army."""
    return force.units if isinstance(force, Band) else force.army if isinstance(force, Hero) else {}


def level_of(force: Force) -> Altitude:
    return "ground" if isinstance(force, Ship) else force.level


def aboard(force: Force) -> int | None:
    return None if isinstance(force, Ship) else force.ship


def add(counts: dict[str, int], changes: Mapping[str, int], sign: int = 1) -> None:
    """Adds units to a count of troops, which keeps no entry of 0."""
    for kind, change in list(changes.items()):
        counts[kind] = counts.get(kind, 0) + sign * change
        if not counts[kind]:
            del counts[kind]


class Field:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.state = rules, state
        self.unmasked: set[int] = set()
        """Spies discovered in this turn."""
        self._posts: dict[Spot, dict[int, Force]] = defaultdict(dict)
        self._bands: dict[tuple[int, Spot, Altitude, int | None], Band] = {}
        self.regroup()

    def regroup(self) -> None:
        """Merges the bands that have come together, and drops the empty ones."""
        state = self.state
        scattered, state.bands = state.bands, []
        self._posts.clear()
        self._bands.clear()
        for band in scattered:
            if not band.units:
                continue
            if (key := (band.owner, band.at, band.level, band.ship)) in self._bands:
                add(self._bands[key].units, band.units)
            else:
                self._bands[key] = self._posts[band.at][id(band)] = band
                state.bands.append(band)
        for hero in state.heroes.values():
            self._posts[hero.at][id(hero)] = hero
        for ship in state.ships.values():
            self._posts[ship.at][id(ship)] = ship

    def band(self, owner: int, at: Spot, level: Altitude = "ground", ship: int | None = None) -> Band:
        """The player's loose units there, which may be none. Those on the march are not among them."""
        key = (owner, at, level, ship)
        if key not in self._bands:
            self._bands[key] = Band(owner, at, {}, level, ship)
            self.enter(self._bands[key])
        return self._bands[key]

    def enter(self, force: Force) -> None:
        if isinstance(force, Band):
            self.state.bands.append(force)
        elif isinstance(force, Hero):
            self.state.heroes[force.number] = force
        else:
            self.state.ships[force.number] = force
        self._posts[force.at][id(force)] = force

    def remove(self, force: Hero | Ship) -> None:
        del self._posts[force.at][id(force)]
        del (self.state.heroes if isinstance(force, Hero) else self.state.ships)[force.number]

    def alive(self, force: Force) -> bool:
        return id(force) in self._posts[force.at] and not (isinstance(force, Band) and not force.units)

    def shift(self, force: Force, to: Spot, level: Altitude) -> None:
        """Moves a band, hero or ship. A ship takes its cargo along."""
        for each in [force, *(self.cargo(force) if isinstance(force, Ship) else ())]:
            if isinstance(each, Band) and self._bands.get(key := (each.owner, each.at, each.level, each.ship)) is each:
                del self._bands[key]
            del self._posts[each.at][id(each)]
            self._posts[to][id(each)] = each
            each.at = to
        if not isinstance(force, Ship):
            force.level = level

    def occupied(self) -> list[Spot]:
        return [at for at, forces in self._posts.items() if forces]

    def crowded(self) -> list[Spot]:
        """The shires with more than one force in them."""
        return [at for at, forces in self._posts.items() if len(forces) > 1]

    def all_at(self, at: Spot) -> list[Force]:
        return [force for force in self._posts[at].values() if not isinstance(force, Band) or force.units]

    def at(self, at: Spot, level: Altitude = "ground") -> list[Force]:
        """All the forces in a shire at that level, but for spies who are undercover."""
        return [force for force in self.all_at(at) if level_of(force) == level and not self.hidden(force)]

    def hidden(self, force: Force) -> bool:
        return (
            isinstance(force, Hero) and force.number not in self.unmasked and undercover(self.rules, self.state, force)
        )

    def cargo(self, ship: Ship) -> list[Band | Hero]:
        return [force for force in self.all_at(ship.at) if not isinstance(force, Ship) and force.ship == ship.number]

    def enemies(self, player: int, at: Spot, level: Altitude = "ground") -> list[int]:
        """The unallied players there. Passengers are not counted, since their ship is."""
        owners = {force.owner for force in self.at(at, level) if aboard(force) is None}
        return sorted(owner for owner in owners if not self.state.allied(player, owner))

    def holders(self, at: Spot, barred: tuple[str, ...] = ("wandering",)) -> list[int]:
        """The players with a ship, a hero or a unit on the ground there; not lone spies or units of barred types."""
        return sorted({force.owner for force in self.at(at) if self._holds(force, barred)})

    def holds(self, player: int, at: Spot) -> bool:
        """Whether the player is among the `holders`."""
        return any(
            force.owner == player and level_of(force) == "ground" and self._holds(force) and not self.hidden(force)
            for force in self._posts[at].values()
        )

    def _holds(self, force: Force, barred: tuple[str, ...] = ("wandering",)) -> bool:
        if aboard(force) is not None:
            return False
        if isinstance(force, Band):
            return any(self.rules.units[kind].type not in barred for kind in force.units)
        return isinstance(force, Ship) or bool(force.army) or not self.rules.classes[force.kind].espionage
