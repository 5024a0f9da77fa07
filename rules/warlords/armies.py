"""How armies are made, counted and named, and how they go together."""

from collections import Counter
from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.warlords.geography import Gait
from rules.warlords.orders import Part
from rules.warlords.rulebook import HERO, Recipe, Rules
from rules.warlords.state import Army


def new_army(rules: Rules, kind: str, recipe: Recipe | None = None, name: str = "") -> Army:
    figures = recipe or rules.armies[kind]
    return Army(kind, figures.strength, figures.move, figures.move, figures.cost, name=name)


def regiment(city: str, number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{city} {number}{ending}"


def title(rules: Rules, army: Army) -> str:
    """An army's name in a report, such as `Aldric`, `Marthos 3rd Cavalry` or `Dragons`."""
    return army.name or f"{army.regiment} {rules.armies[army.kind].name}".lstrip()


def guards(rules: Rules, defence: int) -> list[Army]:
    """A neutral city's first garrison."""
    table = rules.neutrals.garrisons
    strengths = table.get(max((least for least in table if least <= defence), default=-1), ())
    return [Army(rules.neutrals.army, strength, 1, 0) for strength in strengths]


def ships(rules: Rules, armies: Sequence[Army]) -> list[Army]:
    navies = rules.navies
    return [army for army in armies if army.kind in navies]


def passengers(rules: Rules, armies: Sequence[Army]) -> list[Army]:
    navies = rules.navies
    return [army for army in armies if army.kind not in navies]


def gait(rules: Rules, armies: Sequence[Army]) -> Gait:
    """What each terrain costs the armies: the dearest of theirs. A navy carries the rest, and heroes keep up."""
    kinds = frozenset([army.kind for army in armies])
    if kinds not in rules.mixed_gaits:
        gaits = [rules.gaits[kind] for kind in kinds & rules.navies or kinds - {HERO} or kinds]
        rules.mixed_gaits[kinds] = tuple(max(column) if min(column) else 0 for column in zip(*gaits, strict=True))
    return rules.mixed_gaits[kinds]


def points(rules: Rules, armies: Sequence[Army]) -> int:
    """The movement points that the armies can still spend together this turn."""
    return min([army.points for army in ships(rules, armies) or armies])


def pace(rules: Rules, armies: Sequence[Army]) -> int:
    """The movement points that the armies gain together each turn."""
    return min([army.move for army in ships(rules, armies) or armies])


def hinders(rules: Rules, newcomers: Sequence[Army], armies: Sequence[Army]) -> bool:
    """Whether the newcomers would slow or stop the armies on any ground. A hero alone is glad of any company."""
    if all(army.kind == HERO for army in armies):
        return False
    together = [*armies, *newcomers]
    return gait(rules, together) != gait(rules, armies) or pace(rules, together) < pace(rules, armies)


def can_stand(rules: Rules, armies: Sequence[Army], square: int) -> bool:
    return not armies or gait(rules, armies)[rules.geography.ground[square]] > 0


def divide(rules: Rules, armies: Sequence[Army], part: Part, *, weakest: bool = False) -> tuple[list[Army], list[Army]]:
    """The armies that the part names, and those that are left. Raises Refusal."""
    if not part:
        return list(armies), []
    chosen: set[int] = set()
    for key, count in part:
        fitting = [i for i, army in enumerate(armies) if key in (army.kind, army.name) and i not in chosen]
        if not 0 < count <= len(fitting):
            wanted = f"{count} {rules.armies[key].name}" if key in rules.armies else key
            raise Refusal(f"That stack cannot spare {wanted}. It has {muster(rules, armies)}.")
        fitting.sort(key=lambda i: (armies[i].strength, armies[i].points), reverse=not weakest)
        chosen.update(fitting[:count])
    return [a for i, a in enumerate(armies) if i in chosen], [a for i, a in enumerate(armies) if i not in chosen]


def part_of(armies: Sequence[Army]) -> Part:
    return tuple(Counter(army.name or army.kind for army in armies).items())


def muster(rules: Rules, armies: Sequence[Army]) -> str:
    """The armies as a list in words, such as `Aldric, 2 Elven Archers and 1 Pegasi`."""
    return part_text(rules, tuple(sorted(part_of(armies), key=lambda entry: entry[0] in rules.armies)))


def part_text(rules: Rules, part: Part) -> str:
    return listed((f"{count} {rules.armies[key].name}" if key in rules.armies else key for key, count in part), "and")
