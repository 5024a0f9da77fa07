"""Typed names of places, stacks, armies and artifacts."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.names import Fit, Names, words
from rules.core.prose import listed, quoted
from rules.core.typed.english import ORDINALS
from rules.warlords.orders import Part
from rules.warlords.rulebook import HERO, Place
from rules.warlords.state import Stack
from rules.warlords.view import View

_SQUARE = re.compile(r"(?:square )?\(?(\d{1,4}) ?[, ] ?(\d{1,4})\)?", re.IGNORECASE)
_NUMBER = re.compile(r"(?:(?:stacks?|army|armies|group) ?|s)?#?(\d{1,4})", re.IGNORECASE)
_NTH = re.compile(r"(\w+) (?:stack|army)")
_ARTICLE = re.compile(r"^(?:the|my|our) ", re.IGNORECASE)
_CITY_OF = re.compile(r"^(?:the |my |our )?(?:city|town|ruins?) of ", re.IGNORECASE)
_TITLE = re.compile(r"^(?:the |my |our )?hero ", re.IGNORECASE)
_COUNTED = re.compile(r"(?:(\d{1,3}) ?x? ?|(an?|one|two|three|four|five|six|seven|eight|all) )(\D+)", re.IGNORECASE)
_ALL_OF = re.compile(r"^(?:the|my|our) (?=\d)|(?<= )of (?=the |my |our )", re.IGNORECASE)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}


def items_of(text: str) -> list[str]:
    return [item for item in re.split(r"\s*(?:,|&|\+|\band\b)\s*", text, flags=re.IGNORECASE) if item] or [""]


class Ambiguous(Struct, frozen=True):
    """Words that fit several things equally. The rest of the order may settle which."""

    text: str
    names: Names[str]
    keys: tuple[str, ...]


Wanted = tuple[tuple[str | Ambiguous, int | None], ...]
"""A part of a stack as it was typed. A count of None is all of that type."""


def settled(mention: str | Ambiguous, likely: Collection[str] = ()) -> str:
    """The thing that was mentioned: of several, the only `likely` one. Raises Refusal."""
    if isinstance(mention, str):
        return mention
    fitting = [key for key in mention.keys if key in likely]
    return fitting[0] if len(fitting) == 1 else mention.names.find(mention.text)


def part_among(stack: Stack | None, wanted: Wanted) -> Part:
    """The typed part, with its types and counts settled by what the stack holds. Raises Refusal."""
    if stack is None:
        return ()
    part: dict[str, int] = {}
    for mention, count in wanted:
        key = settled(mention, [army.name or army.kind for army in stack.armies])
        every = max(1, sum(key in (army.kind, army.name) for army in stack.armies))
        part[key] = part.get(key, 0) + (every if count is None else count)
    return tuple(part.items())


class Nouns:
    """Reads names as the view's player means them. Each method raises Refusal."""

    STACK_ADVICE: ClassVar = 'Give its number or a hero in it, or name part of one, as in "2 archers from 3".'

    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        self.inferred = False
        """Something was mended or guessed, so the player should be told how it was read."""

    def mention(self, names: Names[str], text: str) -> str | Ambiguous:
        """The thing that the text names, with or without an article."""
        match = names.match(text)
        if match is None and _ARTICLE.match(text):
            match = names.match(text := text.partition(" ")[2])
        if match is None or match.fit is Fit.DOUBTFUL:
            return names.find(text)
        self.inferred |= match.fit > Fit.PLURAL or len(match.values) > 1
        return match.value or Ambiguous(text, names, match.values)

    def find(self, names: Names[str], text: str) -> str:
        return settled(self.mention(names, text))

    def capital(self) -> str:
        if self.view.me.capital is None:
            raise Refusal("You have no capital. Name a city.")
        return self.view.me.capital

    def place(self, text: str) -> Place:
        land = self.rules.geography
        text = text if self.rules.place_names.match(text) else _CITY_OF.sub("", text)
        if not (found := _SQUARE.fullmatch(text)):
            if text.isdigit():
                raise Refusal(f"A square is a column and a row, such as {land.label(land.size // 2 + 2)}.")
            if words(text) in map(words, self.view.state.players) and not self.rules.place_names.match(text):
                raise Refusal(f"{quoted(text)} is a player. Name one of their cities, or a square.")
            return self.find(self.rules.place_names, text)
        x, y = int(found[1]), int(found[2])
        if x >= land.width or y >= land.height:
            raise Refusal(f"{x},{y} is off the map, which runs from 0,0 to {land.label(land.size - 1)}.")
        return land.square(x, y)

    def city(self, text: str) -> str:
        place = self.place(text)
        key = self.rules.geography.city_at.get(self.rules.geography.spread(place)[0])
        if key is None:
            raise Refusal(f"{self.rules.place_name(place)} is not a city.")
        return key

    def site(self, text: str) -> str:
        place = self.place(text)
        key = self.rules.geography.site_at.get(self.rules.geography.spread(place)[0])
        if key is None:
            raise Refusal(f"{self.rules.place_name(place)} is not a ruin, a temple, a library or a sage's.")
        return key

    def subject(self, text: str) -> str:
        """The artifact or ruin that a sage is asked about."""
        items = [(key, (item.name,)) for key, item in self.rules.artifacts.items()]
        ruins = [(key, (site.name,)) for key, site in self.rules.map.sites.items() if site.kind == "ruin"]
        return self.find(_names((*items, *ruins), "artifact or ruin"), text)

    def hero(self, text: str) -> str:
        """The name of a hero who is given by name, by their stack's number, or as `hero` where there is only one."""
        number = _NUMBER.fullmatch(text)
        stacks = [stack for key, stack in self.view.me.stacks.items() if not number or key == int(number[1])]
        names = [hero.name for stack in stacks for hero in stack.heroes]
        if not names:
            raise Refusal(f"Stack {number[1]} has no hero." if number else "You have no hero.")
        if number or words(text) in ((), (HERO,), ("my", HERO), ("the", HERO)):
            if len(names) > 1:
                raise Refusal(f"Say which hero: {listed(names)}.")
            self.inferred = True
            return names[0]
        called = text if text in names else _TITLE.sub("", text)
        return self.find(_names(tuple((name, (name,)) for name in names), "hero of yours"), called)

    def stack(self, text: str) -> int:
        """The stack that is given by its number, by a hero in it, or by the place where it alone stands."""
        player = self.view.me
        if number := _NUMBER.fullmatch(_ARTICLE.sub("", text)):
            return int(number[1])
        if (count := _COUNTS.get(text.lower().removeprefix("stack "))) and text.lower().startswith("stack "):
            return count
        if (nth := _NTH.fullmatch(_ARTICLE.sub("", text).lower())) and nth[1] in ORDINALS:
            return ORDINALS.index(nth[1]) + 1
        if not player.stacks:
            raise Refusal("You have no armies. Produce some in a city.")
        if not text:
            if len(player.stacks) != 1:
                raise Refusal("Say which stack, by its number or by a hero in it.")
            self.inferred = True
            return next(iter(player.stacks))
        text = re.sub(r"(?i)(?:['’]s| (?:and|with) (?:his|her)) (?:stack|army|group|party|force|men)$", "", text)
        try:
            name = self.hero(text)
        except Refusal:
            return self._stack_at(text)
        return next(key for key, stack in player.stacks.items() if any(hero.name == name for hero in stack.heroes))

    def _stack_at(self, text: str) -> int:
        no_stack = Refusal(f"{quoted(text)} is not one of your stacks. {self.STACK_ADVICE}")
        if self._is_army(text):
            raise no_stack
        try:
            place = self.place(text)
        except Refusal:
            raise no_stack from None
        there = [key for key, stack in self.view.me.stacks.items() if stack.at in self.rules.geography.spread(place)]
        if len(there) != 1:
            which = f"Say which: {listed(map(str, there))}." if there else "Give a stack's number."
            raise Refusal(f"You have {len(there) or 'no'} stacks at {self.rules.place_name(place)}. {which}")
        self.inferred = True
        return there[0]

    def _is_army(self, text: str) -> bool:
        """Whether the text fits an army type better than any place, as `dragons` does beside Dragon Sage."""
        text = _ARTICLE.sub("", text)
        army, place = self.rules.army_names.match(text), self.rules.place_names.match(text)
        return army is not None and (place is None or army.fit < place.fit or army.fit == place.fit > Fit.PLURAL)

    def holder(self, wanted: Wanted) -> int:
        """The only stack that has those armies in it."""
        asked = [{each} if isinstance(each, str) else set(each.keys) for each, _ in wanted]
        holders = [
            number
            for number, stack in self.view.me.stacks.items()
            if all(any(keys & {army.kind, army.name} for army in stack.armies) for keys in asked)
        ]
        if len(holders) != 1:
            found = f"Say which stack: {listed(map(str, holders))}." if holders else "No stack of yours has them."
            raise Refusal(f"{found} {self.STACK_ADVICE}")
        return holders[0]

    def armies(self, text: str) -> Wanted:
        """Some armies and heroes, such as `2 archers and Aldric`. Empty for `all`."""
        if words(text) in (("all",), ("everything",)):
            return ()
        heroes = [hero.name for stack in self.view.me.stacks.values() for hero in stack.heroes]
        called = {key: (kind.name, *kind.aliases) for key, kind in self.rules.armies.items()}
        names = _names((*called.items(), *((name, (name,)) for name in heroes)), "army")
        wanted = []
        for typed in items_of(text):
            item = typed if typed in heroes else _ALL_OF.sub("", typed)
            counted = None if item in heroes else _COUNTED.fullmatch(item)
            count = None if not counted else int(counted[1]) if counted[1] else _COUNTS.get(counted[2].lower())
            wanted.append((self.mention(names, counted[3] if counted else item), count))
        return tuple(wanted)


@lru_cache(maxsize=64)
def _names(called: tuple[tuple[str, tuple[str, ...]], ...], noun: str) -> Names[str]:
    return Names(dict(called), noun, parts=True)
