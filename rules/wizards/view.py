"""What one reader may know: a position of the same shape as the real one, with everything else left out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import msgspec

from rules.core.ruleset import Standing
from rules.core.sheet import Seat
from rules.wizards.geography import parts, region_of
from rules.wizards.rulebook import Rules
from rules.wizards.state import Band, Hero, Place, Ratings, Shire, State, Wizard
from rules.wizards.stats import season_title, undercover
from rules.wizards.terms import Altitude, Spot


@dataclass(frozen=True)
class View:
    """In `known`, another wizard has only number, seat, name, colour, `vanquished`, the empire rating and rank, a
    `city` that the reader has seen, and the reader among `allies` if each has declared the other. Another's hero has
    no attributes, artifacts or spells; another's shire has no settings, morale or works; no lair shows its monsters.

    `known.shires` holds what is in `sight` and what is remembered; `known.regions` all whose terrain is known. An exit
    may lead to a shire that is in neither.
    """

    rules: Rules
    seat: Seat | None
    player: int | None
    known: State
    sight: frozenset[Spot] = frozenset()

    @property
    def me(self) -> Wizard:
        """The reader's own wizard. The public view has none."""
        assert self.player is not None
        return self.known.wizards[self.player]

    @cached_property
    def shires(self) -> dict[Spot, Shire]:
        """The shires that the reader controls, the city first."""
        mine = [at for at in self.sight if self.known.shires[at].owner == self.player]
        return {at: self.known.shires[at] for at in sorted(mine, key=lambda at: (at != self.me.city, parts(at)))}

    @cached_property
    def bands(self) -> list[Band]:
        return [band for band in self.known.bands if band.owner == self.player]

    @cached_property
    def heroes(self) -> list[Hero]:
        return [hero for hero in self.known.heroes.values() if hero.owner == self.player]

    @cached_property
    def enemies(self) -> Counter[Spot]:
        """How many hostile units and heroes are in sight in each shire."""
        forces = [(band.owner, band.at, sum(band.units.values())) for band in self.known.bands]
        forces += [(hero.owner, hero.at, 1 + sum(hero.army.values())) for hero in self.known.heroes.values()]
        found: Counter[Spot] = Counter()
        for owner, at, count in forces:
            found[at] += count * (not self.known.allied(self.player, owner))
        return found

    def units(self, at: Spot, level: Altitude = "ground") -> dict[str, int]:
        """The reader's units there that are with no hero and on no ship."""
        return self._loose.get((at, level), {})

    @cached_property
    def _loose(self) -> dict[tuple[Spot, Altitude], dict[str, int]]:
        return {(band.at, band.level): band.units for band in self.bands if band.ship is None}


def standing(state: State) -> Standing:
    living = state.living()
    acting = () if state.ending else tuple(wizard.seat for wizard in living)
    scores = {wizard.seat: wizard.ratings.empire for wizard in living}
    return Standing(state.turn, season_title(state.turn), acting, scores, state.ending, tuple(state.winners))


def make_view(rules: Rules, state: State, seat: Seat | None) -> View:
    known = State(state.turn, ending=state.ending, winners=list(state.winners))
    known.wizards = {number: _stranger(wizard) for number, wizard in state.wizards.items()}
    me = next((wizard for wizard in state.wizards.values() if wizard.seat == seat), None)
    if me is None:
        return View(rules, None, None, known)
    player = me.number
    sight = sight_of(state, me)
    known.shires = dict(me.memory)
    for at in sorted(sight, key=parts):
        shire = state.shires[at]
        shown = msgspec.structs.replace(shire, place=_outside(shire.place), seen=state.turn)
        known.shires[at] = shown if shire.owner == player else glimpse(shire, state.turn)
    charted = {*me.charted, *map(region_of, known.shires)}
    known.regions = {number: state.regions[number] for number in sorted(charted)}
    known.wizards[player] = msgspec.structs.replace(me, memory={})
    for other in state.living():
        if other is not me:
            stranger = known.wizards[other.number]
            stranger.allies = [player] if state.allied(player, other.number) else []
            stranger.city = other.city if other.city in known.shires else ""
    _show_forces(rules, state, known, player, sight)
    return View(rules, seat, player, known.copy(), frozenset(sight))


def sight_of(state: State, wizard: Wizard) -> set[Spot]:
    player = wizard.number
    return {
        *(band.at for band in state.bands if band.owner == player),
        *(hero.at for hero in state.heroes.values() if hero.owner == player),
        *(ship.at for ship in state.ships.values() if ship.owner == player),
        *(at for at, shire in state.shires.items() if shire.owner == player),
        *wizard.scried,
    }


def glimpse(shire: Shire, turn: int) -> Shire:
    """What a visitor sees of a shire."""
    return Shire(
        dict(shire.resources),
        shire.peasants,
        list(shire.exits),
        shire.owner,
        buildings=list(shire.buildings),
        place=_outside(shire.place),
        seen=turn,
    )


def _outside(place: Place | None) -> Place | None:
    return place and Place(place.kind, place.conquered, relic=place.relic)


def _stranger(wizard: Wizard) -> Wizard:
    return Wizard(
        wizard.number,
        wizard.seat,
        wizard.name,
        wizard.colour,
        vanquished=wizard.vanquished,
        ratings=Ratings(empire=wizard.ratings.empire),
        ranks=Ratings(empire=wizard.ranks.empire),
    )


def _show_forces(rules: Rules, state: State, known: State, player: int, sight: set[Spot]) -> None:
    """Adds the forces in sight. Tunnellers show only to tunnellers, and cargo only to its owner and their allies."""
    forces: Iterable[Band | Hero] = (*state.bands, *state.heroes.values())
    below = {each.at for each in forces if each.owner == player and each.level == "tunnel"}

    def shows(each: Band | Hero) -> bool:
        if each.at not in sight or (each.level == "tunnel" and each.at not in below):
            return False
        return each.ship is None or state.allied(player, each.owner) or state.ships[each.ship].owner == player

    known.bands = [band for band in state.bands if shows(band)]
    known.ships = {number: ship for number, ship in state.ships.items() if ship.at in sight}
    for number, hero in state.heroes.items():
        if hero.owner == player:
            known.heroes[number] = hero
        elif shows(hero) and not undercover(rules, state, hero):
            known.heroes[number] = Hero(
                number, hero.owner, hero.name, hero.kind, hero.at, level=hero.level, ship=hero.ship, army=hero.army
            )
