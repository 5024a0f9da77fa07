"""The parts of an order that name things, resolved by what the wizard knows."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.errors import Refusal
from rules.core.names import Fit, Names
from rules.core.prose import quoted
from rules.wizards import stats
from rules.wizards.naming import Table, exact, names
from rules.wizards.orders import Party
from rules.wizards.reading.words import Words
from rules.wizards.rulebook import Rules
from rules.wizards.terms import RESOURCE_CODES, WIZARD, Resource, Spot
from rules.wizards.view import View

_RESOURCES = Names({resource: (resource.title(), code) for resource, code in RESOURCE_CODES.items()}, "resource")


@dataclass
class Clause:
    """What follows a line's verb."""

    view: View
    verb: str
    words: Words
    heading: Spot | None
    bar: str = ""
    """Why no shire order can stand here, under a heading that was refused."""
    guessed: bool = False
    """Something was mended or inferred, so the player is told how the line was read."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    def at(self, *, hero: int | None = None, party: Party | None = None, likely: Iterable[Spot] = ()) -> Spot:
        """The heading's shire. With no heading: where the hero or ship is, or the only shire that could be meant."""
        if self.bar:
            raise Refusal(self.bar)
        if self.heading:
            return self.heading
        view = self.view
        party = party if hero is None else Party("hero", hero)
        shires = set(likely) or set(self._homes(party) if party else ()) or set(view.sight)
        if len(shires) != 1:
            raise Refusal(f"{self.verb} needs a shire. Put a heading above it, such as SHIRE {view.me.city}.")
        self.guessed = True
        return shires.pop()

    def _homes(self, party: Party) -> list[Spot]:
        view, number = self.view, party.number
        if party.what == "units":
            return [band.at for band in view.bands if party.kind in band.units]
        if party.what == "ship":
            return [ship.at for ship in view.known.ships.values() if ship.number == number]
        if number == WIZARD or any(hero.number == number for hero in view.me.offers.heroes):
            return [view.me.city]
        return [hero.at for hero in view.heroes if hero.number == number]

    def towns(self) -> list[Spot]:
        return [at for at, shire in self.view.shires.items() if self.rules.town_hall in shire.buildings]

    def resource(self) -> Resource:
        words = self.words
        if not (words.next_is("word") or words.next_is("quoted")):
            raise words.lacking("a resource")
        text = words.left.pop(0).text
        resource = _RESOURCES.find(text)
        self.guessed |= text.upper().rstrip("S") not in (resource.upper().rstrip("S"), RESOURCE_CODES[resource])
        return resource

    def thing(self, table: Table, noun: str, text: str = "", *, near: Iterable[str] = ()) -> str:
        """What is `near` is tried first for a loose name, so that `militia` means the militia that is there."""
        text = text or self.words.term(f"the {noun}")
        if key := exact(table, text):
            return key
        match = names(table, noun).match(text)
        if match and match.value and match.fit <= Fit.PLURAL:
            return match.value
        self.guessed = True
        close = names(table, noun, near)
        if (match := close.match(text)) and (match.value or len(match.values) > 1):
            return close.find(text)
        return names(table, noun, table).find(text)

    def spell(self) -> str:
        """No guess or suggestion tells of a spell that is not yet in the book."""
        spells, text = self.rules.spells, self.words.term("the spell")
        if key := exact(spells, text):
            return key
        book = stats.spell_book(self.rules, self.view.me)
        if not book:
            raise Refusal(f"{quoted(text)} is not in your spell book, which is empty. RESEARCH a discipline first.")
        self.guessed = True
        return names(spells, "spell in your book", book).find(text)

    def unit(self, *, held: bool = True) -> str:
        view = self.view
        places = [self.heading] if self.heading else list(view.sight)
        near = [kind for at in places if at in view.shires for kind in stats.recruitable(self.rules, view.known, at)]
        if held:
            near += [kind for band in view.bands if band.at in places for kind in band.units]
            near += [kind for hero in view.heroes if hero.at in places for kind in hero.army]
            near += view.me.offers.mercenaries
        units, text = self.rules.units, self.words.term("the unit type")
        # MIL is the humans' militia, but from a wizard who has only dwarves it means theirs.
        if exact(units, text) not in (None, *near):
            match = names(units, "unit type", near).match(text)
            if match and match.value and match.fit <= Fit.SHORT:
                self.guessed = True
                return match.value
        return self.thing(units, "unit type", text, near=near)

    def party(self) -> Party:
        """`60 MIL`, `23 HERO` or `4 SHIP`; `HERO 23` will do too."""
        words = self.words
        what = words.keyword("HERO", "SHIP")
        number = words.number("the number", least=1)
        what = what or words.keyword("HERO", "SHIP")
        if what:
            return Party("hero" if what == "HERO" else "ship", number)
        return Party("units", number, self.unit())

    def everyone(self) -> Party:
        """After ALL: as many of that type as stand free under the heading, or anywhere."""
        kind, self.guessed = self.unit(), True
        bands = [band for band in self.view.bands if self.heading in (None, band.at) and band.ship is None]
        return Party("units", max(1, sum(band.units.get(kind, 0) for band in bands)), kind)

    def numbered(self, what: str) -> int:
        """A hero's or ship's number, with or without the word before it."""
        self.words.keyword(what.upper())
        return self.words.number(f"the {what}'s number")

    def player(self) -> int:
        words = self.words
        if len(words.left) > 1 and words.left[1].text.upper() not in ("YES", "NO"):
            words.keyword("TO", "WITH")
        if not (words.next_is("word") or words.next_is("quoted")):
            return words.number("the player's number", least=1)
        self.guessed = True
        called = {number: (wizard.name, wizard.seat) for number, wizard in self.view.known.wizards.items()}
        return Names(called, "wizard", parts=True).find(words.left.pop(0).text)
