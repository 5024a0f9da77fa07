"""What a wizard makes of its rivals: how strong they are in each shire, and whose city to march on."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property

from rules.wizards.computer.might import army_might
from rules.wizards.computer.ways import Ways
from rules.wizards.state import Band, Hero
from rules.wizards.terms import Spot
from rules.wizards.view import View

_WATCH = 3
"""So few heads are taken for a garrison of the cheapest troops."""
_WATCHMAN = 1.3
_SAMPLE = 5
"""Added to a count of heads, so that a few strong units are not taken for the rule."""
_HERO = 15
"""The might of a hero whose attributes are hidden."""
_UNSEEN_GUARD = 0.3
"""The share of a rival's army that is supposed to be in a city which nobody has looked into."""
_WIZARD = 1.12
"""What a wizard's leadership and spell are supposed to multiply a city's defenders by."""
_LEVIES = 0.05
"""The share of a city's peasants who are expected to enlist as it is stormed."""
_WEAKNESS = 2.5
"""How many regions further it will march for a rival who is rated at nothing than for one rated as high as itself."""


class Intelligence:
    def __init__(self, view: View, mights: Mapping[str, float], ways: Ways, cities: Mapping[Spot, int]) -> None:
        """`cities` has the player number of each rival's city that has been seen."""
        self._view, self._mights, self._ways, self._cities = view, mights, ways, cities
        self.army: Counter[str] = Counter()
        """All the wizard's own units."""
        self.stacks: dict[Spot, float] = defaultdict(float)
        """Their might in each shire."""
        for band in view.bands:
            self.army.update(band.units)
            self.stacks[band.at] += self._power(band.units)
        sample: Counter[str] = Counter()
        for band in view.known.bands:
            if band.owner in cities.values():
                sample.update(band.units)
        self._usual = max(self._power(each) / (_SAMPLE + each.total()) for each in (self.army, sample)) or 1
        """The might of an enemy whom scouts have only counted: that of the wizard's own, or of the rivals in sight."""
        self.foes: dict[Spot, float] = defaultdict(float)
        """The might in the open field of the enemies seen or scouted on the ground in each shire."""
        self.overhead: dict[Spot, float] = defaultdict(float)
        """And of those seen in the air or in a tunnel."""
        self._count_foes()
        self.foes, self.overhead = dict(self.foes), dict(self.overhead)

    def cover(self, at: Spot, units: Mapping[str, int] | None = None) -> float:
        """What a shire's terrain and buildings multiply the might of its defenders by."""
        rules, known = self._view.rules, self._view.known
        if at not in known.shires:
            return 1
        buildings = [rules.buildings[code] for code in known.shires[at].buildings]
        offence, defence = sum(each.offence for each in buildings), sum(each.defence for each in buildings)
        defence += rules.terrains[known.region(at).terrain].defence
        units = units or self.army
        return army_might(rules, units, offence, defence) / self._power(units) if units and (offence or defence) else 1

    def resistance(self, at: Spot) -> float:
        """The might that an attack on that shire must overcome."""
        if not (strength := self.foes.get(at, 0)):
            return 0
        if at not in self._cities:
            return strength * (self.cover(at) if strength > _WATCH * _WATCHMAN else 1)
        garrison = next((band.units for band in self._view.known.bands if (band.at, band.level) == (at, "ground")), {})
        levies = _LEVIES * self._view.known.shires[at].peasants * self._usual
        return (strength + min(strength, levies)) * self.cover(at, garrison) * _WIZARD

    def peril(self, at: Spot) -> float:
        """The might of the enemies who could be in that shire after one step."""
        return sum(self.foes.get(near, 0) for near in (at, *self._ways.beside(at)))

    def rival_might(self, city: Spot | None = None) -> float:
        """A guess, from the public ratings, at the whole army of that city's wizard, or of the target's."""
        own, city = self._power(self.army), city or self.target
        if city is None:
            return own
        return own * self._view.known.wizards[self._cities[city]].ratings.empire / max(1, self._view.me.ratings.empire)

    @cached_property
    def target(self) -> Spot | None:
        """The rival's city that is nearest to the bulk of the wizard's forces, with a leaning to weak rivals."""
        wizards, mine = self._view.known.wizards, max(1, self._view.me.ratings.empire)
        bulk = sorted(self.stacks.items(), key=lambda each: -each[1])[:4]
        whole = sum(strength for _, strength in bulk) or 1

        def remoteness(city: Spot) -> float:
            apart = sum(strength * (self._ways.regions_apart(at, city) or 0) for at, strength in bulk) / whole
            return apart + _WEAKNESS * min(2, wizards[self._cities[city]].ratings.empire / mine)

        return min(self._cities, key=remoteness, default=None)

    def _power(self, units: Mapping[str, int]) -> float:
        return sum(self._mights[code] * count for code, count in units.items())

    def _count_foes(self) -> None:
        view, known, me = self._view, self._view.known, self._view.me
        for at, word in me.scouted.items():
            if word.units and at not in view.sight and word.held_by not in ("you", "ally"):
                self.foes[at] = word.units * (self._usual if word.units > _WATCH else _WATCHMAN)
        forces: list[tuple[Band | Hero, float]] = [(band, self._power(band.units)) for band in known.bands]
        forces += [(hero, _HERO + self._power(hero.army)) for hero in known.heroes.values()]
        for force, strength in forces:
            if not known.allied(me.number, force.owner):
                (self.foes if force.level == "ground" else self.overhead)[force.at] += strength
        for city in self._cities:
            if city not in view.sight and city not in me.scouted:
                self.foes[city] = _UNSEEN_GUARD * self.rival_might(city)
