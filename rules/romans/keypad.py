"""The menu for one unit: a keypad or a named town, and then its aggressiveness."""

from collections.abc import Sequence

from rules.core.draft import Choice, Menu
from rules.core.errors import Refusal
from rules.romans import forces
from rules.romans.geography import ARROWS
from rules.romans.orders import BOARD, DEBARK, FORCED, RECRUIT, STANCES, TRAIN, Move, heading, title, write
from rules.romans.paths import keys_of
from rules.romans.plan import Plan, way_to
from rules.romans.preview import echo
from rules.romans.state import Unit

_MOST_TAPS = 26
_NEAREST_TOWNS = 12
_HINTS = {
    1: "One round, then retreat",
    2: "Two rounds, then retreat",
    3: "Fight unless it is hopeless",
    4: "Fight on, and pursue",
    5: "Fight on, pursue, never halt",
}


def unit_menu(plan: Plan, unit: Unit, path: Sequence[str]) -> Menu:
    """Raises Refusal for a path that leads nowhere."""
    match path:
        case []:
            return _ways(plan, unit)
        case ["hold" | "T" | "R" | "D" | "B" as letter]:
            return _stances(plan, unit, letter.replace("hold", ""))
        case ["keys" | "F" as way, *taps]:
            return _keypad(plan, unit, FORCED if way == FORCED else DEBARK * bool(unit.aboard), taps)
        case ["town"]:
            return _towns(plan, unit)
        case ["town", town] if town in plan.board.sites:
            return _stances(plan, unit, way_to(plan, unit, plan.board.sites[town]))
    raise Refusal("That choice is no longer open.")


def _allowed(plan: Plan, unit: Unit, path: str) -> bool:
    try:
        return plan.chart(Move(unit.name, path))[0].path == path
    except Refusal:
        return False


def _ways(plan: Plan, unit: Unit) -> Menu:
    movement, landing = plan.rules.movement, "Debark, then " * bool(unit.aboard)
    ways = [
        (DEBARK, Choice(DEBARK, "Debark", f"At {plan.board.name(plan.start(unit))}", "⚓")),
        (DEBARK * bool(unit.aboard), Choice("keys", "Keypad", f"{landing}a step at a time".capitalize(), "🧭")),
        (DEBARK * bool(unit.aboard), Choice("town", "To a town", f"{landing}the shortest way".capitalize(), "🏛️")),
        (FORCED + "5", Choice(FORCED, "Forced march", f"{movement.forced} km more, with stragglers", "🏃")),
        (BOARD, Choice(BOARD, "Board", "A fleet that ends the turn in this port", "⛵")),
        (TRAIN, Choice(TRAIN, "Train", "Raises morale", "🎯")),
        (RECRUIT, Choice(RECRUIT, "Recruit", "Best abroad, in a town", "📯")),
        ("", Choice("hold", "Hold", "Only set its aggressiveness", "🛡️")),
    ]
    offered = [choice for path, choice in ways if _allowed(plan, unit, path)]
    if not _reachable(plan, unit):
        offered = [choice for choice in offered if choice.value != "town"]
    return Menu(f"{heading(unit.name)} at {plan.board.name(unit.at)}: {forces.reach(plan.rules, unit)} km", offered)


def _keypad(plan: Plan, unit: Unit, path: str, taps: Sequence[str]) -> Menu:
    """A key that is not allowed keeps its place on the pad, and pressing it only says why."""
    why = ""
    for tap in taps:
        if tap in ("go", BOARD):
            return _stances(plan, unit, _bare(path) + BOARD * (tap == BOARD))
        if tap not in ARROWS:
            raise Refusal("That choice is no longer open.")
        why = plan.going.plot(unit, plan.start(unit), keys_of(path) + tap, forced=FORCED in path).cut
        path += "" if why else tap
    course = plan.chart(Move(unit.name, _bare(path)))[1]
    prompt = f"{heading(unit.name)}: {echo(plan, course)}" + f". Not allowed: {why}" * bool(why)
    ends = [Choice("go", "Done", icon="✅")]
    ends += [Choice(BOARD, "Board here", icon="⛵")] * _allowed(plan, unit, path + BOARD)
    if len(taps) >= _MOST_TAPS:
        return Menu(prompt, ends)
    keys = [Choice(key, f"{key} {ARROWS[key] if _allowed(plan, unit, path + key) else '×'}") for key in ARROWS]
    return Menu(prompt, keys + ends, columns=3)


def _bare(path: str) -> str:
    return "" if path == FORCED else path


def _reachable(plan: Plan, unit: Unit) -> list[str]:
    """The nearest towns."""
    board = plan.board
    far = board.distances(plan.start(unit), forces.navigation(plan.rules, unit))
    return sorted(
        (town for town, cell in board.sites.items() if far.get(cell)), key=lambda town: far[board.sites[town]]
    )[:_NEAREST_TOWNS]


def _towns(plan: Plan, unit: Unit) -> Menu:
    view, board, start = plan.view, plan.board, plan.start(unit)
    navigation, choices = forces.navigation(plan.rules, unit), []
    for town in _reachable(plan, unit):
        site, owner = board.sites[town], view.towns[town]
        course = plan.going.plot(unit, start, board.way(start, site, navigation))
        left = board.distances(site, navigation)[course.end]
        holder = "Yours" if owner == view.me else plan.rules.called(owner)
        choices.append(
            (left, course.km, Choice(town, town, f"{holder}; {f'{left} km short' if left else 'arrives'} this turn"))
        )
    choices.sort(key=lambda each: each[:2])
    return Menu(
        f"{heading(unit.name)}: to which town?", [each for *_, each in choices], typed=f"{title(unit.name)} to {{}}"
    )


def _stances(plan: Plan, unit: Unit, path: str) -> Menu:
    move, course = plan.chart(Move(unit.name, path))
    choices = [
        Choice(str(level), f"{level} {name}", _HINTS[level], order=write(plan.rules, Move(unit.name, move.path, level)))
        for level, name in STANCES.items()
    ]
    going = f": {echo(plan, course)}" if course.km else ""
    return Menu(f"{heading(unit.name)}{going}. How should it fight?", choices)
