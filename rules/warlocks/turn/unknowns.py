"""The Unknowns: where they are born, where they are heading, and their move at step 5."""

from rules.warlocks.events import NodeSpent, UnknownBorn, UnknownMoved
from rules.warlocks.phrases import monster_names
from rules.warlocks.rulebook import UNKNOWN
from rules.warlocks.state import Unknown
from rules.warlocks.turn.context import March, Turn


def move_unknowns(turn: Turn) -> list[March]:
    """A March for each Unknown. Its path is one province long if it attacks its birthplace, or stays where it is."""
    provinces = turn.state.provinces
    eaters = [each for each in turn.state.unknowns if not (each.newborn or each.guards) and provinces[each.at].node]
    feeding = {unknown.at for unknown in eaters}
    marches = []
    for number, unknown in enumerate(turn.state.unknowns, 1):
        origin, step = unknown.at, unknown.heading
        if unknown.newborn or unknown.guards or origin in feeding:
            step = None
        elif step not in turn.rules.borders(origin):
            step = _next_step(turn, origin, f"unknown/{number}/step")
        if step or unknown.newborn:
            turn.events.append(UnknownMoved(origin, step or origin, monster=unknown.name))
        unknown.at, unknown.heading = step or origin, None
        marches.append(March(None, (origin, step) if step else (origin,), {UNKNOWN: 1}, unknown=unknown))
    for code in sorted(feeding):
        provinces[code].node = False
        turn.events.append(NodeSpent(code, None, monster_names(each for each in eaters if each.at == code)))
    return marches


def spawn_unknown(turn: Turn) -> None:
    state, bonus = turn.state, turn.rules.unknowns.bonus
    taken = {warlock.tower for warlock in state.warlocks.values()} | {unknown.at for unknown in state.unknowns}
    if places := [code for code in state.provinces if code not in taken]:
        at = turn.dice.pick("season/unknown/place", places)
        attack = turn.dice.pick("season/unknown/attack", range(bonus + 1))
        state.unknowns.append(Unknown(at, attack, bonus - attack, newborn=True))
        turn.events.append(UnknownBorn(at, attack, bonus - attack))


def aim_unknowns(turn: Turn) -> None:
    """Fixes each Unknown's next step now, so that the map can show it."""
    for number, unknown in enumerate(turn.state.unknowns, 1):
        stays = unknown.newborn or unknown.guards
        unknown.heading = None if stays else _next_step(turn, unknown.at, f"unknown/{number}/heading")


def _next_step(turn: Turn, origin: str, label: str) -> str | None:
    state, distances = turn.state, turn.rules.map.distances
    goals = [code for code, province in state.provinces.items() if province.node]
    goals = goals or [warlock.tower for warlock in state.warlocks.values()]
    nearest = min((distances(origin)[goal] for goal in goals), default=0)
    steps = [
        code for code in sorted(turn.rules.borders(origin)) if any(distances(code)[goal] < nearest for goal in goals)
    ]
    return turn.dice.pick(label, steps) if steps else None
