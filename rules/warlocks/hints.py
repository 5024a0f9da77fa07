"""Hints that fit under a button: places, forces and chances in a few words."""

from collections.abc import Mapping

from rules.warlocks.orders import force
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Hero, State

HINT_LIMIT = 100


def hint(*parts: str, joint: str = " · ") -> str:
    """The parts, most important first, without those that do not fit."""
    text = ""
    for part in filter(None, parts):
        if not text:
            text = clipped(part, HINT_LIMIT)
        elif len(text) + len(joint) + len(part) <= HINT_LIMIT:
            text += joint + part
    return text


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def percent(chance: float) -> str:
    """Never rounds a risk away: only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def pieces(rules: Rules, counts: Mapping[str, int]) -> str:
    return ", ".join(rules.counted(kind, count) for kind, count in force(counts))


def talents(rules: Rules, hero: Hero) -> str:
    return ", ".join(rules.traits[trait].name for trait in hero.traits)


def garrison(rules: Rules, state: State, code: str) -> str:
    """Who stands there, and behind what walls."""
    province = state.provinces[code]
    words = [pieces(rules, province.pieces)] if province.pieces else []
    words += ["an Unknown" for unknown in state.unknowns if unknown.at == code and not unknown.newborn]
    walls = [rules.improvements[built].name for built in province.improvements if rules.improvements[built].defense]
    return ", ".join(words + walls) if words else "empty"


def province(rules: Rules, state: State, code: str, seat: str | None) -> str:
    """Such as "Bo's: 2 Armies, Keep · Node"."""
    node = "Node" if state.provinces[code].node else ""
    return hint(f"{_holder(state, code, seat)}: {garrison(rules, state, code)}", node)


def _holder(state: State, code: str, seat: str | None) -> str:
    owner = state.provinces[code].owner
    if owner is None:
        return "Independent"
    if state.warlocks[owner].tower == code:
        return "Your Tower" if owner == seat else f"{owner}'s Tower"
    return "Yours" if owner == seat else f"{owner}'s"
