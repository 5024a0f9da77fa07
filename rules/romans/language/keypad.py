"""The panel's steps for one unit's move: a keypad or a named town, and then its aggressiveness."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import itemgetter

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.menus import Branch, Step
from rules.core.prose import some
from rules.romans import forces
from rules.romans.geography import ARROWS
from rules.romans.orders import BOARD, DEBARK, FORCED, RECRUIT, STANCES, TRAIN, Move, heading, title
from rules.romans.paths import keys_of
from rules.romans.plan import Plan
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


def unit_step(plan: Plan, unit: Unit) -> Step[Move]:
    """The ways in which the unit can spend its turn."""
    landing, after = DEBARK * bool(unit.aboard), "Debark, then " * bool(unit.aboard)
    stances, keypad = partial(_stances, plan, unit), partial(_keypad, plan, unit)
    port, extra = plan.geography.name(plan.start(unit)), plan.rules.movement.forced
    towns = partial(_towns, plan, unit)
    ways = [
        (DEBARK, _to(partial(stances, DEBARK), DEBARK, "Debark", f"At {port}", "⚓")),
        (landing, _to(partial(keypad, landing), "keys", "Keypad", f"{after}a step at a time".capitalize(), "🧭")),
        (landing, _to(towns, "town", "To a town", f"{after}the shortest way".capitalize(), "🏛️")),
        (FORCED + "5", _to(partial(keypad, FORCED), FORCED, "Forced march", f"{extra} km more, with stragglers", "🏃")),
        (BOARD, _to(partial(stances, BOARD), BOARD, "Board", "A fleet that ends the turn in this port", "⛵")),
        (TRAIN, _to(partial(stances, TRAIN), TRAIN, "Train", "Raises morale", "🎯")),
        (RECRUIT, _to(partial(stances, RECRUIT), RECRUIT, "Recruit", "Best abroad, in a town", "📯")),
        ("", _to(partial(stances, ""), "hold", "Hold", "Only set its aggressiveness", "🛡️")),
    ]
    offered = [
        way for path, way in ways if _allowed(plan, unit, path) and (way.more is not towns or _reachable(plan, unit))
    ]
    if journey := unit.journey:
        hint, halt = f"It holds, and no longer goes to {plan.geography.name(journey.goal)}", Move(unit.name, "")
        offered.insert(0, Branch("halt", "Call off", hint, "🛑", halt))
    return Step(f"{heading(unit.name)} at {plan.geography.name(unit.at)}: {forces.reach(plan.rules, unit)} km", offered)


def _to(more: Callable[[], Step[Move]], value: str, label: str, hint: str = "", icon: str = "") -> Branch[Move]:
    return Branch(value, label, hint, icon, more=more, sure=True)


def _allowed(plan: Plan, unit: Unit, path: str) -> bool:
    try:
        return plan.chart(Move(unit.name, path))[0].path == path
    except Refusal:
        return False


def _keypad(plan: Plan, unit: Unit, path: str, taps: int = 0, why: str = "") -> Step[Move]:
    """A key that is not allowed keeps its place on the pad, and pressing it only says why."""
    start, bare = plan.start(unit), "" if path == FORCED else path

    def keys() -> Iterator[Branch[Move]]:
        for key in ARROWS if taps < _MOST_TAPS else ():
            cut = plan.plotter.plot(unit, start, keys_of(path) + key, forced=FORCED in path).cut
            pressed = partial(_keypad, plan, unit, path if cut else path + key, taps + 1, cut)
            yield _to(pressed, key, f"{key} {'×' if cut else ARROWS[key]}")
        yield _to(partial(_stances, plan, unit, bare), "go", "Done", icon="✅")
        if _allowed(plan, unit, path + BOARD):
            yield _to(partial(_stances, plan, unit, bare + BOARD), BOARD, "Board here", icon="⛵")

    course = plan.plotter.plot(unit, start, keys_of(bare), forced=FORCED in bare)
    prompt = f"{heading(unit.name)}: {plan.echo(course)}" + f". Not allowed: {why}" * bool(why)
    sketch = Move(unit.name, bare) if course.km else None
    return Step(prompt, keys(), columns=3 if taps < _MOST_TAPS else None, sketch=sketch)


def _reachable(plan: Plan, unit: Unit) -> list[str]:
    """The towns that the unit has a way to, the nearest first."""
    board = plan.geography
    far = board.distances(plan.start(unit), forces.navigation(plan.rules, unit))
    return sorted(
        (town for town, cell in board.sites.items() if far.get(cell)), key=lambda town: far[board.sites[town]]
    )


def _towns(plan: Plan, unit: Unit) -> Step[Move]:
    towns = _reachable(plan, unit)
    further = _to(partial(_holders, plan, unit, towns), "further", "Further…", "Any town, by who holds it", "🗺️")
    nearest = _destinations(plan, unit, towns[:_NEAREST_TOWNS])
    return replace(nearest, branches=[*nearest.branches, *[further] * (len(towns) > _NEAREST_TOWNS)])


def _holders(plan: Plan, unit: Unit, towns: Sequence[str]) -> Step[Move]:
    held: dict[str, list[str]] = {}
    for town in towns:
        held.setdefault(plan.view.towns[town], []).append(town)
    holders = (
        _to(partial(_destinations, plan, unit, theirs), key, plan.rules.called(key), some(theirs, 3))
        for key, theirs in held.items()
    )
    return Step(f"{heading(unit.name)}: to whose town?", holders)


def _destinations(plan: Plan, unit: Unit, towns: Sequence[str]) -> Step[Move]:
    view, board, start = plan.view, plan.geography, plan.start(unit)
    navigation, branches = forces.navigation(plan.rules, unit), []
    for town in towns:
        site, owner = board.sites[town], view.towns[town]
        course = plan.plotter.plot(unit, start, board.way(start, site, navigation))
        months = plan.months_on(unit, course.end, site)
        holder = "Yours" if owner == view.me else plan.rules.called(owner)
        hint = f"{holder}; {f'about {months + 1} months' if months else 'arrives this month'}"
        branches.append((months, _to(partial(_towards, plan, unit, town), town, town, hint)))
    branches.sort(key=itemgetter(0))
    return Step(f"{heading(unit.name)}: to which town?", [each for _, each in branches], f"{title(unit.name)} to {{}}")


def _towards(plan: Plan, unit: Unit, town: str) -> Step[Move]:
    move = plan.move_to(unit, plan.geography.sites[town])
    return _stances(plan, unit, move.path, move.goal)


def _stances(plan: Plan, unit: Unit, path: str, goal: Cell | None = None) -> Step[Move]:
    move, course = plan.chart(asked := Move(unit.name, path, goal=goal))
    move = asked if goal else move
    stances = [
        Branch(str(level), f"{level} {name}", _HINTS[level], order=replace(move, aggression=level), sure=True)
        for level, name in STANCES.items()
    ]
    going = f": {plan.echo(course)}" if course.km else ""
    going += f", then on to {plan.geography.name(goal)} by itself" if goal else ""
    return Step(f"{heading(unit.name)}{going}. How should it fight?", stances, sketch=move if course.km else None)
