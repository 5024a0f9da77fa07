"""Hints that fit under a button: places, forces and chances in a few words."""

from collections.abc import Mapping

from rules.core.prose import fitted
from rules.warlocks.orders import force
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Hero, State

_HINT_LIMIT = 100


def hint(*parts: str) -> str:
    """Joins a hint's parts, which come most important first, leaving out those that do not fit."""
    return fitted(parts, _HINT_LIMIT, " · ")


def pieces(rules: Rules, counts: Mapping[str, int]) -> str:
    return ", ".join(rules.counted(kind, count) for kind, count in force(counts))


def talents(rules: Rules, hero: Hero) -> str:
    return ", ".join(rules.traits[trait].name for trait in hero.traits)


def garrison(rules: Rules, state: State, code: str) -> str:
    """The pieces in the province, and the improvements that defend it."""
    province = state.provinces[code]
    words = [pieces(rules, province.pieces)] if province.pieces else []
    words += [unknown.name or "an Unknown" for unknown in state.unknowns if unknown.at == code and not unknown.newborn]
    walls = [rules.improvements[built].name for built in province.improvements if rules.improvements[built].defense]
    return ", ".join(words + walls) if words else "empty"


def province(rules: Rules, state: State, code: str, seat: str | None) -> str:
    """A province's holder, garrison and Node, such as "Bo's: 2 Armies, Keep · Node"."""
    node = "Node" if state.provinces[code].node else ""
    return hint(f"{_holder(state, code, seat)}: {garrison(rules, state, code)}", node)


def _holder(state: State, code: str, seat: str | None) -> str:
    owner = state.provinces[code].owner
    if owner is None:
        return "Independent"
    if state.warlocks[owner].tower == code:
        return "Your Tower" if owner == seat else f"{owner}'s Tower"
    return "Yours" if owner == seat else f"{owner}'s"
