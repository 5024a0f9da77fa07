"""What each kind of spell does once it is paid for. Each returns the end of the sentence that tells its caster."""

from collections.abc import Callable

from rules.wizards.geography import region_of
from rules.wizards.orders import Cast
from rules.wizards.rulebook import Effect
from rules.wizards.state import Band, Wizard
from rules.wizards.stats import is_pure, listed
from rules.wizards.stats.lore import graveyards
from rules.wizards.terms import TOP_MORALE
from rules.wizards.turn.context import Turn, title
from rules.wizards.turn.experience import reward
from rules.wizards.turn.field import add


def _charm(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    spell = turn.rules.spells[order.spell]
    assert spell.unit and order.target
    turn.charmed.append(Band(wizard.number, order.target, {spell.unit: spell.power}))
    return f"{turn.units({spell.unit: spell.power})} fell upon {order.target}"


def _summon(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    rules, at = turn.rules, wizard.city
    spell = rules.spells[order.spell]
    assert spell.unit
    if is_pure(spell) and rules.disciplines[next(iter(spell.needs))].graveyard:
        label = f"graveyard/{wizard.number}/{turn.craft[wizard.number]}"
        at = turn.dice.pick(label, graveyards(rules, turn.state, wizard.number))
    add(turn.field.band(wizard.number, at).units, {spell.unit: units})
    turn.count(wizard.number, "summoned", at, {spell.unit: units})
    return f"{turn.units({spell.unit: units})} appeared at {at}"


def _forge(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    artifact = turn.rules.spells[order.spell].artifact
    assert artifact
    add(wizard.artifacts, {artifact: 1})
    return f"you made one {turn.rules.artifacts[artifact].name}"


def _enchant(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.hero
    hero = turn.state.heroes[order.hero]
    hero.spells.append(order.spell)
    return f"it is active on {title(hero)}"


def _teleport(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.hero and order.target
    hero = turn.state.heroes[order.hero]
    hero.ship = None
    turn.field.shift(hero, order.target, "ground")
    turn.acted[hero.number] = "teleported"
    turn.arrived.add(id(hero))
    reward(turn, hero, 2)
    return f"{title(hero)} appeared at {order.target}"


def _scry(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.target
    wizard.scried = sorted({*wizard.scried, order.target})
    return f"this report shows {order.target}"


def _cheer(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.target
    shire = turn.state.shires[order.target]
    if not shire.enslaved:
        shire.morale = min(TOP_MORALE, round(shire.morale + turn.rules.spells[order.spell].power / 10, 2))
    return f"the free peasants of {order.target} took heart"


def _bounty(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.target
    turn.bounties[order.target] += (power := turn.rules.spells[order.spell].power)
    return f"{order.target} produced {power}% more this turn"


def _conjure(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    return f"you gained {listed(turn.gain(wizard, turn.rules.spells[order.spell].goods, 'spells'))}"


def _plague(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.target
    shire = turn.state.shires[order.target]
    dead = shire.peasants * min(100, turn.rules.spells[order.spell].power) // 100
    shire.peasants -= dead
    return _suffered(turn, wizard, order, f"{dead:,} peasants died at {order.target}")


def _quake(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.target
    rules, shire = turn.rules, turn.state.shires[order.target]
    luck = turn.luck(f"quake/{wizard.number}/{turn.craft[wizard.number]}")
    frail = [code for code in shire.buildings if code != rules.town_hall and not rules.buildings[code].castle]
    if not frail or not luck.chance(rules.spells[order.spell].power):
        return _suffered(turn, wizard, order, f"{order.target} shook, but nothing fell")
    shire.buildings.remove(fallen := luck.pick(frail))
    return _suffered(turn, wizard, order, f"the {rules.buildings[fallen].name} at {order.target} fell")


def _suffered(turn: Turn, wizard: Wizard, order: Cast, result: str) -> str:
    assert order.target
    owner = turn.state.shires[order.target].owner
    if owner is not None and owner != wizard.number:
        text = f"Someone cast {turn.rules.spells[order.spell].name}: {result}."
        turn.tell(owner, "magic", text, order.target, urgent=True)
    return result


def _mire(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    assert order.target
    turn.mired[region_of(order.target)] += turn.rules.spells[order.spell].power
    return f"all who walked in region {region_of(order.target)} were slowed"


def _wall(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    turn.shields.setdefault(wizard.number, "wall")
    return "your city's region was closed to enemy spells this turn"


def _shield(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    turn.shields[wizard.number] = "shield"
    return "your city's region was closed to enemy spells this turn, Armageddon among them"


def _armageddon(turn: Turn, wizard: Wizard, order: Cast, units: int) -> str:
    return "fire fell on every enemy city"


SORCERIES: dict[Effect, Callable[[Turn, Wizard, Cast, int], str]] = {
    "charm": _charm,
    "summon": _summon,
    "forge": _forge,
    "enchant": _enchant,
    "teleport": _teleport,
    "scry": _scry,
    "cheer": _cheer,
    "bounty": _bounty,
    "conjure": _conjure,
    "plague": _plague,
    "quake": _quake,
    "mire": _mire,
    "wall": _wall,
    "shield": _shield,
    "armageddon": _armageddon,
}
