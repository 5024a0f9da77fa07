"""How far an army can advance in one go, under rules that limit its supply."""

from rules.wargame.rulebook import Rules
from rules.wargame.state import State


def reaches(rules: Rules, state: State, area: str) -> bool:
    """Whether the acting player may attack an area that borders their land."""
    return rules.supply is None or _depth(rules, state, area) <= rules.supply


def occupy(rules: Rules, state: State, area: str) -> None:
    """Gives the acting player an area that they have won."""
    if rules.supply is not None:
        state.go.taken[area] = _depth(rules, state, area)
    state.hand_over(area, state.acting)


def _depth(rules: Rules, state: State, area: str) -> int:
    own = (near for near in rules.geography.borders[area] if state.owners.get(near) == state.acting)
    return 1 + min(state.go.taken.get(near, 0) for near in own)
