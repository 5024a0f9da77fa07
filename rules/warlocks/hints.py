"""Hints that fit under a button: places, forces and chances in a few words."""

from collections.abc import Mapping

from rules.core.prose import fitted, many
from rules.warlocks.fog import Memory, memory_of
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
    if (memory := memory_of(state, code)) is None:
        return hint(f"{_holder(state, code, seat)}: {garrison(rules, state, code)}", node)
    holder = "Owner unknown" if memory.age is None else _holder(state, code, seat)
    return hint(f"{holder}: {remembered(rules, memory)}", node)


def remembered(rules: Rules, memory: Memory) -> str:
    """What is known of the inside of a province in the fog, such as "in fog, seen 2 turns ago with 1 Army, Keep"."""
    ago = f"{many(memory.age or 0, 'turn')} ago"
    if memory.sighting is None:
        return f"in fog, heard of {ago}" if memory.age else "in fog"
    works = [rules.improvements[built].name for built in memory.sighting.improvements]
    return f"in fog, seen {ago} with {', '.join([pieces(rules, memory.sighting.pieces) or 'no pieces', *works])}"


def _holder(state: State, code: str, seat: str | None) -> str:
    owner = state.provinces[code].owner
    if owner is None:
        return "Independent"
    if state.warlocks[owner].tower == code:
        return "Your Tower" if owner == seat else f"{owner}'s Tower"
    return "Yours" if owner == seat else f"{owner}'s"
