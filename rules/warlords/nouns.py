"""Typed names of places, stacks, armies and artifacts."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import TypeVar

from rules.core.errors import Refusal
from rules.core.names import Fit, Names, words
from rules.core.prose import listed, quoted
from rules.warlords.orders import Part
from rules.warlords.rulebook import HERO, Place, Rules
from rules.warlords.state import Player

T = TypeVar("T", bound=str)

_SQUARE = re.compile(r"(?:square )?\(?(\d{1,4}) ?[, ] ?(\d{1,4})\)?", re.IGNORECASE)
_NUMBER = re.compile(r"(?:stacks? ?)?#?(\d{1,4})", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:the|my|our) ", re.IGNORECASE)
_COUNTED = re.compile(r"(?:(\d{1,3}) ?x? ?|(an?|one|two|three|four|five|six|seven|eight|all) )(\D+)", re.IGNORECASE)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}


def items_of(text: str) -> list[str]:
    return [item for item in re.split(r"\s*(?:,|&|\+|\band\b)\s*", text, flags=re.IGNORECASE) if item] or [""]


class Nouns:
    """Each method raises Refusal. `inferred` is set whenever a reading should be told to the player."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.inferred = False

    @cached_property
    def _places(self) -> Names[str]:
        keys = [*self.rules.cities, *self.rules.map.sites]
        return Names({key: self.rules.place_name(key) for key in keys}, "city or site", parts=True)

    @cached_property
    def _kinds(self) -> Names[str]:
        return Names({key: (kind.name, *kind.aliases) for key, kind in self.rules.armies.items()}, "army", parts=True)

    @cached_property
    def _artifacts(self) -> Names[str]:
        return Names({key: item.name for key, item in self.rules.artifacts.items()}, "artifact", parts=True)

    def find(self, names: Names[T], text: str, likely: Collection[T] = ()) -> T:
        """Of several that fit equally, the only `likely` one."""
        match = names.match(text)
        if match is None and _ARTICLE.match(text):
            match = names.match(text := text.partition(" ")[2])
        self.inferred |= match is not None and (match.fit > Fit.PLURAL or len(match.values) > 1)
        fitting = [value for value in match.values if value in likely] if match and match.fit < Fit.DOUBTFUL else []
        return fitting[0] if len(fitting) == 1 else names.find(text)

    def place(self, text: str) -> Place:
        land = self.rules.land
        if not (found := _SQUARE.fullmatch(text)):
            if text.isdigit():
                raise Refusal(f"A square is a column and a row, such as {land.label(land.size // 2 + 2)}.")
            return self.find(self._places, text)
        x, y = int(found[1]), int(found[2])
        if x >= land.width or y >= land.height:
            raise Refusal(f"{x},{y} is off the map, which runs from 0,0 to {land.label(land.size - 1)}.")
        return land.square(x, y)

    def is_place(self, text: str) -> bool:
        """Rather than an artifact."""
        return self._artifacts.match(text) is None and self._places.match(text) is not None

    def city(self, text: str) -> str:
        place = self.place(text)
        key = self.rules.land.city_at.get(self.rules.land.spread(place)[0])
        if key is None:
            raise Refusal(f"{self.rules.place_name(place)} is not a city.")
        return key

    def site(self, text: str) -> str:
        place = self.place(text)
        key = self.rules.land.site_at.get(self.rules.land.spread(place)[0])
        if key is None:
            raise Refusal(f"{self.rules.place_name(place)} is not a ruin, a temple, a library or a sage's.")
        return key

    def kind(self, text: str, likely: Collection[str] = ()) -> str:
        return self.find(self._kinds, text, likely)

    def artifact(self, text: str, likely: Collection[str] = ()) -> str:
        return self.find(self._artifacts, text, likely)

    def subject(self, text: str) -> str:
        """What a sage is asked about."""
        ruins = {key: site.name for key, site in self.rules.map.sites.items() if site.kind == "ruin"}
        items = {key: item.name for key, item in self.rules.artifacts.items()}
        return self.find(Names(items | ruins, "artifact or ruin", parts=True), text)

    def hero(self, player: Player, text: str) -> str:
        """A hero's name, a stack's number, or just `hero` where there is only one."""
        number = _NUMBER.fullmatch(text)
        stacks = [stack for key, stack in player.stacks.items() if not number or key == int(number[1])]
        names = [hero.name for stack in stacks for hero in stack.heroes]
        if not names:
            raise Refusal(f"Stack {number[1]} has no hero." if number else "You have no hero.")
        if number or words(text) in ((), (HERO,), ("my", HERO), ("the", HERO)):
            if len(names) > 1:
                raise Refusal(f"Say which hero: {listed(names)}.")
            self.inferred = True
            return names[0]
        return self.find(Names({name: name for name in names}, "hero of yours", parts=True), text)

    def stack(self, player: Player, text: str) -> int:
        """By its number, by a hero in it, or by the place where it alone stands."""
        if number := _NUMBER.fullmatch(text.removeprefix("my ")):
            return int(number[1])
        if not player.stacks:
            raise Refusal("You have no armies. Produce some in a city.")
        if not text:
            if len(player.stacks) != 1:
                raise Refusal("Say which stack, by its number or by a hero in it.")
            self.inferred = True
            return next(iter(player.stacks))
        text = re.sub(r"(?i)['’]s stack$", "", text)
        try:
            name = self.hero(player, text)
        except Refusal:
            return self._stack_at(player, text)
        return next(key for key, stack in player.stacks.items() if any(hero.name == name for hero in stack.heroes))

    def _stack_at(self, player: Player, text: str) -> int:
        try:
            place = self.place(text)
        except Refusal:
            way_out = 'Give its number or a hero in it, or name part of one, as in "2 archers from 3".'
            raise Refusal(f"{quoted(text)} is not one of your stacks. {way_out}") from None
        there = [key for key, stack in player.stacks.items() if stack.at in self.rules.land.spread(place)]
        if len(there) != 1:
            which = f"Say which: {listed(map(str, there))}." if there else "Give a stack's number."
            raise Refusal(f"You have {len(there) or 'no'} stacks at {self.rules.place_name(place)}. {which}")
        self.inferred = True
        return there[0]

    def part(self, player: Player, number: int, text: str) -> Part:
        """A type with no count is all of that type."""
        if number not in player.stacks or words(text) in ((), ("all",), ("everything",)):
            return ()
        armies = player.stacks[number].armies
        called = {key: (kind.name, *kind.aliases) for key, kind in self.rules.armies.items()}
        names = Names(called | {army.name: (army.name,) for army in armies if army.name}, "army", parts=True)
        part: dict[str, int] = {}
        for item in items_of(text):
            counted = None if any(army.name == item for army in armies) else _COUNTED.fullmatch(item)
            key = self.find(names, counted[3] if counted else item, [army.name or army.kind for army in armies])
            every = max(1, sum(key in (army.kind, army.name) for army in armies))
            count = every if not counted else int(counted[1]) if counted[1] else _COUNTS.get(counted[2].lower(), every)
            part[key] = part.get(key, 0) + count
        return tuple(part.items())
