"""What one line's names and missing shire are looked up in: the wizard's view, and the heading above the line."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules.core.errors import Refusal
from rules.core.names import Fit, fold
from rules.core.prose import quoted
from rules.core.typed.tokens import Token
from rules.wizards import stats
from rules.wizards.naming import Catalogue, exact, names
from rules.wizards.orders import Party
from rules.wizards.rulebook import Rules
from rules.wizards.terms import WIZARD, Spot
from rules.wizards.view import View

UnitCache = dict[tuple[str, Spot | None, bool], tuple[str, bool]]
"""The unit types that one text has named so far. Looking one up goes through all of the wizard's forces."""

_PLURALS = {"militiamen": "militia", "militias": "militia", "man": "men", "wolf": "wolves"}
_SINGULAR = re.compile(f"(?:{'|'.join(_PLURALS)})$", re.IGNORECASE | re.ASCII)


@dataclass
class Scope:
    """Slots are given this in place of the plan. Each look-up also says whether it had to guess."""

    view: View
    tokens: Sequence[Token]
    """The whole order, from its verb."""
    heading: Spot | None = None
    bar: str = ""
    """Why no shire order can stand here, under a heading that was refused."""
    units: UnitCache = field(default_factory=dict)
    inferred: bool = False
    """Something was filled in after the words were fitted, so the player is told how the line was read."""
    everywhere: bool = False
    """The order is for every shire."""
    reached: Spot | None = None
    """Where an earlier order on the line marches to, which `it` or `there` then means."""
    named: Spot | None = None
    """The shire that the order just before names, if it is no march. `there` means this first."""
    hero: int | None = None
    """Whom an earlier order on the line names, which `him` or `her` then means."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    def shire(self, likely: Iterable[Spot]) -> Spot:
        """The heading's shire. With no heading: the only likely one, or else the only one in sight."""
        if self.bar:
            raise Refusal(self.bar)
        if self.heading:
            return self.heading
        shires = set(likely) or set(self.view.sight)
        if len(shires) != 1:
            example = f"SHIRE {self.view.me.city}"
            raise Refusal(f"{self.tokens[0].text} needs a shire. Put a heading above it, such as {example}.")
        self.inferred = True
        return shires.pop()

    def homes(self, party: Party) -> Iterable[Spot]:
        """Where such a party is to be found."""
        view, number = self.view, party.number
        if party.what == "units":
            return (band.at for band in view.bands if party.kind in band.units)
        if party.what == "ship":
            return (ship.at for ship in view.known.ships.values() if ship.number == number)
        if number == WIZARD or any(hero.number == number for hero in view.me.offers.heroes):
            return [view.me.city]
        return (hero.at for hero in view.heroes if hero.number == number)

    def towns(self) -> Iterable[Spot]:
        return (at for at, shire in self.view.shires.items() if self.rules.town_hall in shire.buildings)

    def spell(self, text: str) -> tuple[str, bool]:
        """The spell so called. No guess or suggestion tells of one that is not yet in the book."""
        if key := exact(self.rules.spells, text):
            return key, False
        book = stats.spell_book(self.rules, self.view.me)
        if not book:
            raise Refusal(f"{quoted(text)} is not in your spell book, which is empty. RESEARCH a discipline first.")
        return names(self.rules.spells, "spell in your book", book).find(text), True

    def artifact(self, text: str) -> tuple[str, bool]:
        held = [*self.view.me.artifacts, *(code for hero in self.view.heroes for code in hero.artifacts)]
        return look_up(self.rules.artifacts, "artifact", text, held)

    def unit(self, text: str, *, held: bool = True) -> tuple[str, bool]:
        if (key := (text, self.heading, held)) not in self.units:
            self.units[key] = self._unit(text, held)
        return self.units[key]

    def _unit(self, text: str, held: bool) -> tuple[str, bool]:
        """The unit type so called. Those recruited under the heading, or with `held` standing there, come first."""
        view, units = self.view, self.rules.units
        text = text if exact(units, text) else _SINGULAR.sub(lambda end: _PLURALS[end[0].lower()], text)
        places = [self.heading] if self.heading else view.sight
        near: list[str] = []
        if held:
            near += [kind for band in view.bands if band.at in places for kind in band.units]
            near += [kind for hero in view.heroes if hero.at in places for kind in hero.army]
            near += view.me.offers.mercenaries
        key = exact(units, text)
        if key and key in near:
            return key, False
        near += [kind for at in places if at in view.shires for kind in stats.recruitable(self.rules, view.known, at)]
        # MIL is the humans' militia, but from a wizard who has only dwarves it means theirs.
        if key and key not in near:
            match = names(units, "unit type", near).match(text)
            if match and match.value and match.fit <= Fit.SHORT:
                return match.value, True
            militias = {race.militia for race in self.rules.races.values()}
            if key in militias and " " not in units[key].name and len(own := militias.intersection(near)) == 1:
                return own.pop(), True
        endings = {kind for kind in near if " " in text and fold(units[kind].name).endswith(f" {fold(text)}")}
        if not key and len(endings) == 1:  # wolf riders
            return endings.pop(), True
        return (key, False) if key else look_up(units, "unit type", text, near)

    def free_units(self, kind: str) -> int:
        """How many of that type stand on no ship under the heading, or anywhere if there is none."""
        bands = (band for band in self.view.bands if self.heading in (None, band.at) and band.ship is None)
        return sum(band.units.get(kind, 0) for band in bands)


def look_up(table: Catalogue, noun: str, text: str, near: Iterable[str] = ()) -> tuple[str, bool]:
    """The key so called, and whether it is a guess. What is `near` is tried first for a loose name."""
    if key := exact(table, text):
        return key, False
    match = names(table, noun).match(text)
    if match and match.value and match.fit <= Fit.PLURAL:
        return match.value, False
    close = names(table, noun, near)
    if (match := close.match(text)) and (match.value or len(match.values) > 1):
        return close.find(text), True
    return names(table, noun, table).find(text), True
