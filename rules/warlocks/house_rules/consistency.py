"""Rules whose parts are each well formed, but which together could not be played."""

from collections.abc import Callable, Sequence
from typing import get_args

from rules.core.errors import DataError, KeyPath
from rules.warlocks.effects import Bind, Effect, Gain, Modify, PieceStat, Raze, Relocate, Ritual, Scry, Spawn, Strike
from rules.warlocks.rulebook import ARMY, Magic, Rules

MOST_EFFECTS = 20

_ANY_PLACE = ("near", "own", "anywhere")
_TARGETS: dict[type[Effect], tuple[str, ...]] = {
    Bind: _ANY_PLACE,
    Strike: _ANY_PLACE,
    Raze: _ANY_PLACE,
    Scry: _ANY_PLACE,
    Relocate: ("own",),
    Spawn: ("own", "none"),
    Ritual: ("none",),
}
_LARGEST_CHANGE = {"attack": 20, "defense": 20, "rolls": 20, "tower_defense": 20, "move": 6, "spell_range": 100}


def check_consistency(rules: Rules, written: Callable[[str], list[str]]) -> None:
    for key, spell in rules.spells.items():
        _check_magic(spell, ("spells", key))
    for key, deity in rules.deities.items():
        _check_effects(deity.passives, ("deities", key, "passives"))
        if deity.prayer is not None:
            if deity.prayer.effect(Relocate) or deity.prayer.effect(Ritual):
                problem = "A Grand Prayer cannot relocate or be a ritual. Make that a spell of this deity."
                raise DataError(("deities", key, "prayer", "effects"), problem)
            _check_magic(deity.prayer, ("deities", key, "prayer"))
    for key in reversed(written("topics")):
        if key in rules.topics:
            _check_effects(rules.topics[key].effects, ("topics", key, "effects"))
            _check_reachable(rules, key)
    for key in ("school", "needs", "antithesis", "upkeep"):
        if getattr(rules.army, key):
            raise DataError((ARMY, key), f"Only a Unit can have “{key}”. Armies are free, and open to everyone.")
    if rules.teams == 1:
        raise DataError(("teams",), "This is the number of teams, so it cannot be 1. Write 0 for none, or 2 or more.")
    _check_start(rules)
    _check_traits(rules)


def _check_magic(magic: Magic, path: KeyPath) -> None:
    if not magic.effects:
        raise DataError((*path, "effects"), "This has no effects, so it would do nothing.")
    _check_effects(magic.effects, (*path, "effects"))
    for place, effect in enumerate(magic.effects):
        kind = effect.__struct_config__.tag
        allowed = _TARGETS.get(type(effect), (magic.target,))
        if magic.target not in allowed:
            choices = " or ".join(f"“target: {target}”" for target in allowed)
            raise DataError((*path, "target"), f"A {kind} effect needs {choices}, and the target is {magic.target}.")
        if isinstance(effect, Relocate | Ritual) and magic.effect(type(effect)) is not effect:
            raise DataError((*path, "effects", place), f"A spell can have only one {kind} effect.")


def _check_effects(effects: Sequence[Effect], path: KeyPath) -> None:
    if len(effects) > MOST_EFFECTS:
        raise DataError(path, f"This may have at most {MOST_EFFECTS} effects, and has {len(effects):,}.")
    for place, effect in enumerate(effects):
        if isinstance(effect, Gain) and not (effect.mana or effect.research):
            raise DataError((*path, place), "A gain needs “mana” or “research”.")
        if not isinstance(effect, Modify):
            continue
        if effect.stat not in get_args(PieceStat) and (effect.whose, effect.pieces) != ("own", "all"):
            problem = f"{effect.stat} is always the Warlock's own. “whose” and “pieces” are for the stats of pieces."
            raise DataError((*path, place), problem)
        if abs(effect.amount) > (most := _LARGEST_CHANGE.get(effect.stat, abs(effect.amount))):
            raise DataError((*path, place, "amount"), f"A change to {effect.stat} must be from -{most} to {most}.")


def _check_reachable(rules: Rules, key: str) -> None:
    chain = [key]
    while (needed := rules.topics[chain[-1]].needs) is not None and needed not in chain:
        chain.append(needed)
    if needed == key:
        circle = " needs ".join([*chain[:8], key])
        raise DataError(("topics", key, "needs"), f"Nobody could research this, because {circle}.")


def _check_start(rules: Rules) -> None:
    if (count := len(rules.start.improvements)) > rules.slots:
        problem = f"The Tower would start with {count} improvements, and “slots” allows {rules.slots}."
        raise DataError(("start", "improvements"), problem)
    for key in rules.start.knows:
        if (needed := rules.topics[key].needs) and needed not in rules.start.knows:
            raise DataError(("start", "knows"), f"{key} needs {needed}, so list that too.")


def _check_traits(rules: Rules) -> None:
    for key, trait in rules.traits.items():
        if trait.excludes == key:
            raise DataError(("traits", key, "excludes"), "A trait cannot exclude itself.")
    if rules.chances.hero and not any(trait.alone for trait in rules.traits.values()):
        raise DataError(("traits",), "Heroes need a trait that can stand alone. For no Heroes, set chances.hero to 0.")
