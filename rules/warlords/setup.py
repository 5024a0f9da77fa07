"""The first position: each player has a capital, a hero and some gold, and every other city is neutral."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.sheet import Sheet
from rules.core.signup import free_starts
from rules.warlords.armies import guards, new_army
from rules.warlords.events import Began, Event
from rules.warlords.rulebook import HERO, Rules
from rules.warlords.state import City, Player, Stack, State
from rules.warlords.turn.heroes import free_names


def setup(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
    chosen = {sheet.answers["start"]: sheet for sheet in sheets if "start" in sheet.answers}
    undecided = sorted((sheet for sheet in sheets if "start" not in sheet.answers), key=lambda sheet: sheet.name)
    if not 2 <= len(sheets) <= len(rules.empires) or len(chosen) + len(undecided) != len(sheets):
        raise Refusal(f"This land seats 2 to {len(rules.empires)} players, each with an empire of their own.")
    free = free_starts(rules.empires, sheets)
    for sheet in undecided:
        key = dice.pick(f"empire/{sheet.name}", free)
        free.remove(key)
        chosen[key] = sheet
    cities = neutral_cities(rules)
    names = [sheet.answers["hero"] for sheet in sheets if "hero" in sheet.answers]
    players = {}
    for key in filter(chosen.__contains__, rules.empires):
        sheet, empire = chosen[key], rules.empires[key]
        names.append(sheet.answers.get("hero") or dice.pick(f"hero/{key}", free_names(rules, names)))
        cities[empire.capital] = City(rules.cities[empire.capital].defence, sheet.name)
        stack = Stack(rules.geography.squares[empire.capital][1], [new_army(rules, HERO, name=names[-1])])
        hatred = {
            other.name: dice.roll(f"hatred/{key}/{rival}", rules.hatred.start + 1) - 1
            for rival, other in sorted(chosen.items())
            if rival != key
        }
        level = sheet.answers.get("level", "")
        players[sheet.name] = Player(key, empire.gold, empire.capital, {1: stack}, hatred=hatred, level=level)
    first = next(iter(players))
    return Outcome(State(1, first, players, cities), [Began(first, 1, 0, 0, players[first].gold)])


def neutral_cities(rules: Rules) -> dict[str, City]:
    """Every city of the map, with no owner and its usual garrison."""
    return {key: City(town.defence, guards=guards(rules, town.defence)) for key, town in rules.cities.items()}
