"""Reads a question for `/odds`: two sides, described or named, and the ground. Names reach only what is in sight."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.names import Fit, Match, Names, fold
from rules.core.prose import listed, many, quoted
from rules.core.versus import split_sides
from rules.wizards import descriptions, naming
from rules.wizards.geography import region_of, spot
from rules.wizards.rulebook import Rules
from rules.wizards.state import Band, Hero, Ship
from rules.wizards.stats import is_ocean, spell_book
from rules.wizards.terms import ATTRIBUTES, WILD, Spot
from rules.wizards.turn.context import title
from rules.wizards.turn.field import Force, aboard, level_of, troops
from rules.wizards.view import View

T = TypeVar("T", int, str)

MOST_UNITS = 10_000
_MOST_SHIPS = 100
_LONGEST = 300
_BRIEF = 50
_HELP = (
    'Name the attacker and then the defender, as in "60 swordsmen, 10 archers v 80 militia in forest", '
    '"27,1 v 27,5" or "Orla and 40 cavalry v Bo\'s city".'
)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SHIRE = re.compile(r"(?:shire )?\(?(\d{1,6})[,.] ?([1-5])\)?")
_SHIRES_COMMA = re.compile(r"(?<=\d),(?:(?=[1-5]\b)| (?=[1-5]$))")
_AND = re.compile(r"[,+&]| (?:and|with|plus) ")
_WHERE = re.compile(r"(.*) (?:at|in|on|from|above|over|under) (.+)")
_EVERYONE = re.compile(r"(?:my |all my )?(?:army|troops|units|forces|everything|everyone|all|me)")
_COUNTED = re.compile(r"(?:(\d{1,9}) ?x? ?|an? )(\D.*)")


@dataclass
class Army:
    forces: list[Force] = field(default_factory=list)
    source: str = ""
    """Where it stands, if it was all named by one shire."""
    seen: list[Force] = field(default_factory=list)
    """Those of the forces that really exist, as the view has them."""

    @property
    def wild(self) -> bool:
        return len(self.seen) == len(self.forces) and all(force.owner == WILD for force in self.seen)

    def led_by(self, player: int) -> bool:
        return any(force.owner == player for force in self.seen)

    def units(self) -> Counter[str]:
        return sum((Counter(troops(force)) for force in self.forces), Counter())

    def described(self, rules: Rules) -> str:
        heroes = [title(force) for force in self.forces if isinstance(force, Hero)]
        ships = Counter(rules.ships[force.kind].name for force in self.forces if isinstance(force, Ship))
        fleet = [f"{count} {name}" if count == 1 else f"{count} × {name}" for name, count in ships.items()]
        return ", ".join(filter(None, [*heroes, *fleet, descriptions.troops(rules, dict(self.units().most_common()))]))

    def brief(self, rules: Rules) -> str:
        """For the headline: in full if that is short, and otherwise counted."""
        if len(text := self.described(rules)) > _BRIEF:
            heroes, ships = (sum(isinstance(force, kind) for force in self.forces) for kind in (Hero, Ship))
            counts = (heroes, "hero", "heroes"), (ships, "ship", "ships"), (self.units().total(), "unit", "units")
            text = listed([f"{count:,} {one if count == 1 else more}" for count, one, more in counts if count], "and")
        return f"{text} from {self.source}" if self.source else text


@dataclass(frozen=True)
class Ground:
    terrain: str
    phrase: str = ""
    buildings: tuple[str, ...] = ()
    """Those that help the defender, as far as the asker knows."""
    city: bool = False
    holder: int | None = None


@dataclass(frozen=True)
class Question:
    attacker: Army
    defender: Army
    ground: Ground
    caveats: list[str]


def read_question(rules: Rules, view: View | None, text: str) -> Question:
    """Raises Refusal. `view` is a player's, or None for anyone else."""
    halves = [_THOUSANDS.sub("", half) for half in split_sides(text.lower().replace("’", "'"), _LONGEST)]
    if len(halves) != 2:
        raise Refusal(_HELP)
    reader = _Reader(rules, view)
    attacker, _ = reader.side(halves[0], attacking=True)
    defender, where = reader.side(halves[1], attacking=False)
    defender.source = ""
    return Question(attacker, defender, reader.ground(where, defender), list(dict.fromkeys(reader.caveats)))


def _match(names: Names[T], text: str) -> Match[T]:
    return names.match(text) or Match((), Fit.DOUBTFUL)


class _Reader:
    def __init__(self, rules: Rules, view: View | None) -> None:
        self.rules, self.view = rules, view
        self.caveats: list[str] = []
        self._taken: set[int] = set()
        known = view.known if view else None
        self._forces: list[Force] = [*known.heroes.values(), *known.ships.values(), *known.bands] if known else []

    def side(self, text: str, *, attacking: bool) -> tuple[Army, str]:
        """One side, and the shire or the terrain that it is said to be in."""
        army, where = Army(), ""
        phrases = [each.strip() for each in _AND.split(_SHIRES_COMMA.sub(".", text)) if each.strip()]
        for phrase in phrases:
            found, place = _WHERE.fullmatch(phrase), ""
            if found and not self._champion(phrase, exact=True):
                phrase, place = found[1], self._shire(found[2]) or self._terrain(found[2])
            if self._shire(phrase) is None and (counted := _COUNTED.fullmatch(phrase)):
                army.forces += self._described(int(counted[1] or 1), counted[2])
                where = place or where
                continue
            named = self._named(phrase, place if _SHIRE.fullmatch(place) else "", attacking=attacking)
            army.seen += named
            army.forces += map(self._supposed, named)
            army.source = named[0].at if len(phrases) == 1 else ""
            where = place or where or named[0].at
        if not army.forces:
            raise Refusal(_HELP)
        if army.units().total() > MOST_UNITS or sum(isinstance(each, Ship) for each in army.forces) > _MOST_SHIPS:
            raise Refusal(f"A side has at most {MOST_UNITS:,} units and {_MOST_SHIPS} ships here.")
        return army, where

    def ground(self, where: str, defender: Army) -> Ground:
        terrains, view = self.rules.terrains, self.view
        if where in terrains:
            return Ground(where, f"in {terrains[where].name}")
        if not where or view is None:
            return Ground(min(terrains, key=lambda key: (terrains[key].ocean, terrains[key].defence)))
        if region_of(where) not in view.known.regions:
            raise Refusal(f"You know nothing of {where}. Name a terrain instead, as in “in forest”.")
        terrain, shire = view.known.region(where).terrain, view.known.shires.get(where)
        holder = shire.owner if shire else None
        if shire is None or not all(view.known.allied(force.owner, holder) for force in defender.seen):
            return Ground(terrain, f"at {where}")
        if where not in view.sight:
            self.caveats.append(f"{where} is taken to be as you last saw it.")
        if unknown := [code for code in shire.buildings if code not in view.me.discovered]:
            names = listed([self.rules.buildings[code].name for code in unknown], "and")
            self.caveats.append(f"Left out, since you have never owned one: {names}. The defender may be stronger.")
        city = any(wizard.city == where for wizard in view.known.living())
        if city and holder != view.player:
            self.caveats.append("A wizard may cast a combat spell in their city, and recruit there before you arrive.")
        return Ground(
            terrain, f"at {where}", tuple(code for code in shire.buildings if code not in unknown), city, holder
        )

    def _terrain(self, text: str) -> str:
        text = re.sub(r"^(?:the|an?) ", "", text)
        if text == "sea":
            text = next((each.name for each in self.rules.terrains.values() if each.ocean), text)
        if key := _match(naming.names(self.rules.terrains, "terrain"), text).value:
            return key
        raise Refusal(f"{quoted(text)} is neither a shire nor a terrain. Write “at 27,1” or “in forest”.")

    def _shire(self, text: str) -> Spot | None:
        """A shire by its number, or a city by its wizard's name or its own."""
        found, city = _SHIRE.fullmatch(text), re.fullmatch(r"(?:my |the |(.+?)'?s?'? )?(?:city|capital|castle)", text)
        if not found and not city:
            cities = [each.city for each in self.view.known.living() if each.city] if self.view else []
            return next(
                (at for at in cities if self.view and fold(self.view.known.region(at).name) == fold(text)), None
            )
        view = self._player()
        if found:
            return spot(int(found[1]), int(found[2]))
        assert city is not None
        player = self._wizard(city[1]) if city[1] else view.me.number
        if not player:
            raise Refusal(f"No wizard is called {quoted(city[1])}.")
        if not (at := view.known.wizards[player].city):
            raise Refusal(f"You have not found the city of {view.known.wizards[player].name}.")
        return at

    def _player(self) -> View:
        if self.view is None:
            raise Refusal(
                "Only a player in a game can name shires and heroes. Count the troops: 60 swordsmen v 80 militia."
            )
        return self.view

    def _wizard(self, text: str) -> int | None:
        """The player that the text names, as in Bo, Bo's army or monsters."""
        text = re.sub(r"'s?(?: (?:army|troops|units|forces))?$", "", text)
        called = {each.number: (each.name, each.seat) for each in self._player().known.living()}
        return _match(Names({**called, WILD: ("monsters",)}, "wizard", parts=True), text).value

    def _champion(self, text: str, *, exact: bool = False) -> Force | None:
        """A hero or ship in sight, by its name or as `hero 3`."""
        champions = [force for force in self._forces if not isinstance(force, Band)]
        called = {}
        for place, each in enumerate(champions):
            kind = "hero" if isinstance(each, Hero) else "ship"
            called[place] = each.name, f"{kind} {each.number}", f"{each.number} {kind}", f"{each.name}'s army"
        found = _match(Names(called, parts=not exact), text)
        if exact and found.mended:
            return None
        if len(found.values) > 1 and not found.mended:
            raise Refusal(
                f"That could be {listed([title(champions[each]) for each in found.values])}. Give the number."
            )
        return None if found.value is None else champions[found.value]

    def _named(self, text: str, at: Spot, *, attacking: bool) -> list[Force]:
        if text.isdecimal():
            raise Refusal(f"{text} of what? Write “{text} swordsmen”, or “hero {text}”.")
        if shire := (at or self._host()) if _EVERYONE.fullmatch(text) else self._shire(text):
            found = self._standing(shire, attacking=attacking)
        elif self.view and (champion := self._champion(text)):
            found = [champion]
        elif self.view and (player := self._wizard(text)) is not None:
            found = self._owned(player, at)
        elif self.view and at and (kinds := self._kinds(text.removeprefix("my ").removeprefix("the "))):
            bands = [each for each in self._standing(at, attacking=attacking) if isinstance(each, Band)]
            found = [
                replace(each, units={code: each.units[code] for code in kinds if code in each.units}) for each in bands
            ]
            if not (found := [each for each in found if troops(each)]):
                raise Refusal(f"You see no {self.rules.units[kinds[0]].name} at {at}.")
            return found
        elif self._kinds(text):
            raise Refusal(f"How many? Write “20 {text}”.")
        else:
            self._player()
            raise Refusal(f"You see nobody called {quoted(text)}. {_HELP}")
        if not (fresh := [force for force in found if id(force) not in self._taken]):
            raise Refusal(f"{quoted(text)} is named twice. Name each force once.")
        self._taken.update(map(id, fresh))
        return fresh

    def _host(self) -> Spot:
        """Where the asker has the most units."""
        sizes: Counter[Spot] = Counter({self._player().me.city: 0})
        for force in self._forces:
            sizes[force.at] += sum(troops(force).values()) * (force.owner == self._player().player)
        return max(sizes, key=sizes.__getitem__)

    def _owned(self, player: int, at: Spot) -> list[Force]:
        """A wizard's forces in a shire, at every level; with no shire, in the only one where they are seen."""
        view = self._player()
        name = view.known.wizards[player].name if player else "the monsters"
        found = [force for force in self._forces if force.owner == player and at in ("", force.at)]
        if not found:
            raise Refusal(f"You see no forces of {name}" + f" at {at}" * bool(at) + ".")
        if len({force.at for force in found}) > 1:
            largest = max(found, key=lambda force: sum(troops(force).values())).at
            raise Refusal(f"You see forces of {name} in several shires. Say which, as in “{name} at {largest}”.")
        return found

    def _standing(self, at: Spot, *, attacking: bool) -> list[Force]:
        """The asker's forces in a shire if they attack, and otherwise the rivals'; or else whoever is there."""
        view = self._player()
        if at not in view.sight:
            word = view.me.scouted.get(at)
            told = f"Your scouts count about {many(word.units, 'unit')} at {at}, but not their kind" if word else ""
            example = f"“{word.units if word and word.units else 50} swordsmen at {at}”"
            raise Refusal(f"{told or f'You cannot see {at}'}. Say what you expect there, as in {example}.")
        afloat = is_ocean(view.rules, view.known, at)
        here = [each for each in self._forces if each.at == at and not (afloat and aboard(each) is not None)]
        here = [each for each in here if id(each) not in self._taken] or here
        ours = [each for each in here if each.owner == view.player]
        friends = [each for each in here if view.known.allied(view.player, each.owner)]
        theirs = [each for each in here if not view.known.allied(view.player, each.owner)]
        choices = (ours, theirs, friends) if attacking else (theirs, friends)
        grounded = [[each for each in choice if level_of(each) == "ground"] for choice in choices]
        found = next(filter(None, [grounded[0], *(choices if attacking else grounded)]), None)
        if not found:
            raise Refusal(f"You see nobody on the ground at {at}.")
        return found

    def _supposed(self, force: Force) -> Force:
        """The force as it is fought with: on the ground, and a rival's hero as is usual for its class."""
        if isinstance(force, Ship):
            return force
        force = replace(force, level="ground", ship=None)
        if isinstance(force, Hero) and force.owner != self._player().player:
            usual = self.rules.classes[force.kind].attributes
            force.attributes = {name: usual.get(name, self.rules.heroes.usual_attribute) for name in ATTRIBUTES}
            self.caveats.append("Another wizard's hero counts as a new one of its class, with no artifacts or spells.")
        return force

    def _kinds(self, text: str) -> list[str]:
        """The kinds of unit that fit the name, of those whose figures the asker can look up. Their own come first."""
        rules, view = self.rules, self.view
        met = {code for force in self._forces for code in troops(force)}
        met.update(filter(None, (rules.spells[code].unit for code in (spell_book(rules, view.me) if view else ()))))
        known = [code for code, unit in rules.units.items() if unit.type in ("ordinary", "hired") or code in met]
        found = _match(naming.names(rules.units, "unit", known), text)
        kinds = list(found.values) if found.value or not found.mended else []
        if fold(text) == "militia":
            kinds = [race.militia for race in rules.races.values() if race.plane == "ground"]
        return sorted(kinds, key=lambda code: code not in met)

    def _described(self, count: int, text: str) -> list[Force]:
        rules, kinds = self.rules, self._kinds(text)
        if text in ("hero", "ship"):
            return [self._supposed(force) for force in self._named(f"{text} {count}", "", attacking=True)]
        if not 0 < count <= MOST_UNITS:
            raise Refusal(f"A side has from 1 to {MOST_UNITS:,} units here.")
        hull = _match(naming.names(rules.ships, "ship"), text)
        if hull.value and not (kinds and hull.mended):
            return [Ship(0, WILD, "", hull.value, "") for _ in range(count)]
        if not kinds:
            raise Refusal(f"You know of no unit called {quoted(text)}. /rules units lists them.")
        if len({descriptions.figures(rules.units[code]) for code in kinds}) > 1:
            raise Refusal(f"{quoted(text)} could be {listed([rules.units[code].name for code in kinds])}.")
        return [Band(WILD, "", {kinds[0]: count})]
