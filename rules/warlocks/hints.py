"""Things of the game in a few words each, for forms, menus and previews. All of it is worked out from the Rules."""

from collections.abc import Iterable, Mapping

from rules.warlocks.effects import NODE, Bind, Effect, Gain, Modify, Raze, Relocate, Ritual, Spawn, Strike, Ward
from rules.warlocks.orders import force
from rules.warlocks.rulebook import Improvement, Piece, Rules
from rules.warlocks.state import Hero, State

HINT_LIMIT = 100

_PIECE_STATS = {"attack": "Attack", "defense": "Defense", "rolls": "to rolls", "move": "move"}
_REALM_STATS = {
    "army_limit": "Army limit",
    "builds": "build a turn",
    "income": "Mana a turn",
    "mana_limit": "Mana limit",
    "mana_per_kill": "Mana a kill",
    "mana_per_node": "Mana a Node",
    "raises": "raise a turn",
    "research": "research a turn",
    "research_per_temple": "research a Temple",
    "spell_range": "spell range",
    "temples": "Temple",
    "tower_defense": "Tower Defense",
}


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


def several(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def pieces(rules: Rules, counts: Mapping[str, int]) -> str:
    return ", ".join(rules.counted(kind, count) for kind, count in force(counts))


def figures(piece: Piece) -> str:
    return f"{piece.attack:+} Attack, {piece.defense:+} Defense, move {piece.move}"


def yields(improvement: Improvement) -> str:
    parts = [
        (improvement.income, "Mana a turn"),
        (improvement.mana_limit, "Mana limit"),
        (improvement.research, "research a turn"),
        (improvement.defense, "Defense"),
    ]
    words = [f"{amount:+} {what}" for amount, what in parts if amount]
    words += ["more Piety, for Grand Prayers"] * bool(improvement.temples)
    return ", ".join(words + ["Armies can be raised there"] * improvement.musters)


def talents(rules: Rules, hero: Hero) -> str:
    return ", ".join(rules.traits[trait].name for trait in hero.traits)


def effects(rules: Rules, all_of: Iterable[Effect]) -> str:
    return ", ".join(_effect(rules, effect) for effect in all_of)


def garrison(rules: Rules, state: State, code: str) -> str:
    """Who stands there, and behind what walls."""
    province = state.provinces[code]
    words = [pieces(rules, province.pieces)] if province.pieces else []
    words += ["an Unknown" for unknown in state.unknowns if unknown.at == code and not unknown.newborn]
    walls = [rules.improvements[built].name for built in province.improvements if rules.improvements[built].defense]
    return ", ".join(words + walls) if words else "empty"


def holder(state: State, code: str, seat: str | None) -> str:
    owner = state.provinces[code].owner
    if owner is None:
        return "Independent"
    if state.warlocks[owner].tower == code:
        return "Your Tower" if owner == seat else f"{owner}'s Tower"
    return "Yours" if owner == seat else f"{owner}'s"


def _effect(rules: Rules, effect: Effect) -> str:
    match effect:
        case Ward():
            return "wards off rivals' spells"
        case Bind():
            return "enemies cannot leave"
        case Strike():
            return f"{several(effect.count, 'strike')} at {effect.chance}%"
        case Raze():
            return f"razes the {rules.improvements[effect.improvement].name}"
        case Relocate():
            return f"carries {several(effect.count, 'piece')} between your provinces"
        case Spawn():
            return "a new Node" if effect.what == NODE else f"+{rules.counted(effect.what, effect.count)}"
        case Gain():
            return ", ".join(f"+{n} {what}" for n, what in ((effect.mana, "Mana"), (effect.research, "research")) if n)
        case Modify():
            return _modifier(effect)
        case Ritual():
            return "wins the game if your Tower stands" if effect.turns == 1 else f"wins after {effect.turns} castings"


def _modifier(effect: Modify) -> str:
    if effect.stat in _REALM_STATS:
        return f"{effect.amount:+} {_REALM_STATS[effect.stat]}"
    who = {"all": "pieces", "armies": "Armies", "units": "Units"}[effect.pieces]
    return f"{'your' if effect.whose == 'own' else 'enemy'} {who} {effect.amount:+} {_PIECE_STATS[effect.stat]}"
