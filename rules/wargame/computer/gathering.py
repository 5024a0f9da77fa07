"""Stragglers, the forces that face no enemy, and the redeployments that bring them to the front."""

from collections.abc import Collection

from rules.wargame.orders import Move
from rules.wargame.rulebook import Rules
from rules.wargame.state import State


def gathering(rules: Rules, state: State, at: str | None = None, spared: Collection[str] = ()) -> list[Move]:
    """The acting player's moves: to the weakest areas of the front, or else to `at` and the front nearest to it.

    The forces in the `spared` areas stay as they are.
    """
    held = state.held(state.acting)
    unseen, moves = set(held), list[Move]()
    for start in [at] if at else held:
        if start in unseen:
            realm = rules.geography.steps(start, unseen)
            unseen.difference_update(realm)
            moves += _within(rules, state, [area for area in realm if area not in spared], at)
    return moves


def _within(rules: Rules, state: State, realm: list[str], at: str | None) -> list[Move]:
    faces = {area: {state.owners.get(near) for near in rules.geography.borders[area]} for area in realm}
    sizes = {area: sum(state.force(area)) for area in realm}
    front = [area for area in realm if area == at or faces[area] != {state.acting}]
    stragglers = sorted((area for area in realm if sizes[area] and area not in front), key=lambda area: -sizes[area])

    def need(area: str) -> tuple[bool, int]:
        return faces[area] <= {state.acting, None}, sizes[area]

    moves = []
    if not rules.merge_forces:
        for area in front if at else sorted(front, key=need):
            if stragglers and sizes[stragglers[0]] > sizes[area]:
                moves.append(Move(stragglers.pop(0), area))
    elif front:
        for straggler in stragglers:
            moves.append(Move(straggler, area := at or min(front, key=need)))
            sizes[area] += sizes[straggler]
    return moves
