"""What each thing in the rules is and does, in a line, for reports and menus."""

from collections.abc import Mapping

from rules.core.prose import listed as joined
from rules.wizards import stats
from rules.wizards.rulebook import Bonus, Rules, Spell, Unit, Yield
from rules.wizards.state import Wizard
from rules.wizards.stats import listed
from rules.wizards.terms import PRODUCE, RESOURCE_CODES, RESOURCES, SPELLCRAFT, Position, Resource, UnitType

_TYPES: dict[UnitType, str] = {"ordinary": "O", "hired": "H", "summoned": "S", "undead": "U", "wandering": "W"}
_POSITIONS: dict[Position, str] = {
    "ranged": "R", "ship": "S", "anywhere": "G", "mounted": "M", "foot": "F", "behind": "B",
}  # fmt: skip
KEY_TO_FIGURES = (
    "M movement, WM by water, FM flying, TM tunnelling, O offence, R ranged offence, D defence, A attacks, H hits.",
    "UT type: O ordinary, H hired, S summoned, U undead, W wandering or charmed.",
    "BP battle position: R ranged, S ship, G goes anywhere, M mounted, F foot, B behind.",
)
_NATURES = {
    "sorcery": "magic that works on magic",
    "construct": "makes artifacts",
    "will": "sways other minds",
    "summoning": "calls on spirits",
    "necromancy": "raises the dead",
    "dark": "works by fear and pain",
    **{element: f"the power of {element}" for element in ("fire", "water", "earth", "air")},
}
"""What the rulebook tells every player of each discipline."""
_EFFECTS = {
    "strike": "Strikes {power} enemies with offence {strength} as a battle opens.",
    "bless": "Adds {power} to your side's offence and defence for a battle.",
    "curse": "Takes {power} from the enemy's offence and defence for a battle.",
    "charm": "Sends {power} {unit} against a shire.",
    "summon": "Brings up to {power} {unit} into your service.",
    "forge": "Makes one {artifact}.",
    "enchant": "Gives a hero, until it is cancelled: {bonus}.",
    "teleport": "Carries a hero and its army to a shire that you have seen.",
    "scry": "Shows you a distant shire.",
    "cheer": "Raises a shire's morale by {tenths}.",
    "bounty": "A shire produces {power}% more this turn.",
    "conjure": "Makes {goods}.",
    "plague": "Kills {power}% of a shire's peasants.",
    "quake": "Has a {power}% chance to fell a building.",
    "mire": "Adds {power} to the cost of walking in a shire's region this turn.",
    "wall": "Closes your city's region to enemy spells this turn, but not to Armageddon.",
    "shield": "Closes your city's region to enemy spells this turn, Armageddon among them.",
    "armageddon": "Vanquishes every enemy wizard who is not shielded from it.",
}


def coded(goods: Mapping[Resource, int]) -> str:
    return " ".join(f"{RESOURCE_CODES[each]}:{goods[each]}" for each in RESOURCES if goods.get(each)) or "nothing"


def richness(resources: Mapping[Resource, int]) -> str:
    return ", ".join(f"{each} {resources[each]}" for each in PRODUCE if resources.get(each)) or "none"


def troops(rules: Rules, units: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {rules.units[kind].name}" for kind, count in units.items() if count)


def artifacts(rules: Rules, held: Mapping[str, int]) -> str:
    return ", ".join(rules.artifacts[code].name + f" ×{count}" * (count > 1) for code, count in held.items())


def figures(unit: Unit) -> str:
    ways = {"WM": unit.move * unit.swims, "FM": unit.fly, "TM": unit.tunnel}
    parts = [f"M:{unit.move}", *(f"{way}:{points}" for way, points in ways.items() if points)]
    parts += [f"UT:{_TYPES[unit.type]}", f"O:{unit.offence}", *[f"R:{unit.ranged}"] * bool(unit.ranged)]
    parts += [f"D:{unit.defence}", f"A:{unit.attacks}", f"H:{unit.hits}", f"BP:{_POSITIONS[unit.position]}"]
    return f"[{' '.join(parts)}]"


def talents(unit: Unit) -> str:
    return _those(
        (unit.scouts, "scouts"),
        (unit.heals, f"heals up to {unit.heals}"),
        (unit.research, f"research +{unit.research}"),
        (unit.builds, f"builds {unit.builds} a turn"),
    )


def ship(rules: Rules, code: str) -> str:
    kind = rules.ships[code]
    uses = _those((True, f"crew {kind.crew}"), (kind.capacity, f"carries {kind.capacity}"))
    uses += f", fishing {kind.fishing}" * bool(kind.fishing)
    return f"[M:{kind.move} O:{kind.offence} D:{kind.defence} A:{kind.attacks} H:{kind.hits} BP:S] {uses}"


def bonus(gift: Bonus) -> str:
    return _those(
        *((amount, f"{name} +{amount}") for name, amount in gift.attributes.items()),
        (gift.army_offence, f"army offence +{gift.army_offence}"),
        (gift.army_defence, f"army defence +{gift.army_defence}"),
        (gift.move, f"movement +{gift.move}"),
        (gift.fly, f"flight with {gift.fly} points"),
        (gift.walks_on_water, "walking on water"),
        (gift.heals, f"heals up to {gift.heals}"),
        (gift.research, f"research +{gift.research}"),
    )


def artifact(rules: Rules, code: str) -> str:
    item = rules.artifacts[code]
    alone = "; it lifts the hero, but no army" * bool(item.bonus.fly)
    return f"{item.slot}; {bonus(item.bonus) or 'some spells need it'}{alone}"


def building(rules: Rules, code: str) -> str:
    """What a building does, to be shown only to a wizard who has discovered it."""
    it = rules.buildings[code]
    allows = [each.name for each in rules.units.values() if code in each.needs]
    allows += [each.name for each in rules.ships.values() if code in each.needs]
    allows += [each.name for each in rules.buildings.values() if code in each.needs]
    stops = [each.name for each in rules.events.values() if each.stopped_by == code]
    return _those(
        (code == rules.town_hall, "makes a town, which can recruit and build"),
        (it.offence, f"defenders' offence +{it.offence}"),
        (it.defence, f"defenders' defence +{it.defence}"),
        (it.local != Yield(), f"in the region, {_yield(it.local)}"),
        (it.empire != Yield(), f"in all your shires, {_yield(it.empire)}"),
        (it.research, f"research +{it.research}"),
        (it.recruits, f"{it.recruits}% more of the peasants can be recruited"),
        (it.heals, f"heals up to {it.heals} after a battle"),
        (it.paths, "moving in the region costs " + ("1" if it.paths > 9 else f"{it.paths} less")),
        *((chance, f"{who} come {chance}% more often") for who, chance in it.visitors.items()),
        (any(each.building == code for each in rules.spells.values()), "some spells need it"),
        (allows, f"leads to {joined(allows, 'and')}"),
        (stops, f"prevents {joined(stops, 'and')}"),
        joint="; ",
    )


def building_as_known(rules: Rules, wizard: Wizard, code: str) -> str:
    """What it does, if the wizard has owned one. Otherwise only what the manual says that it leads to."""
    if code in wizard.discovered or code == rules.town_hall:
        return building(rules, code)
    allows = [
        each.name
        for table in (rules.units, rules.ships, rules.buildings)
        for each in table.values()
        if code in each.needs
    ]
    return f"leads to {joined(allows, 'and')}" * bool(allows)


def study(rules: Rules, wizard: Wizard, area: str) -> str:
    """What an area of research is known to bring. It names no spell that the wizard has yet to learn."""
    if area == SPELLCRAFT:
        return f"Cast up to {wizard.spellcraft + 1} points of spells a turn"
    it, level = rules.disciplines[area], wizard.magic.get(area, 0) + 1
    taught = [rules.spells[code].name for code in stats.spell_book(rules, wizard) if area in rules.spells[code].needs]
    allows = [each.name for each in rules.buildings.values() if each.magic.get(area) == level]
    told = _those(
        (area in _NATURES, _NATURES.get(area, "")),
        (taught, f"has taught you {joined(taught, 'and')}"),
        (allows, f"needed for {joined(allows, 'and')}"),
        (it.relic, f"its spells need {it.relic and rules.artifacts[it.relic].name}"),
        (it.graveyard, "its spells need a graveyard"),
        joint="; ",
    )
    return told[:1].upper() + told[1:]


def spell(rules: Rules, it: Spell) -> str:
    return _EFFECTS[it.effect].format(
        power=it.power,
        tenths=it.power / 10,
        strength=it.strength,
        unit=it.unit and rules.units[it.unit].name,
        artifact=it.artifact and rules.artifacts[it.artifact].name,
        bonus=bonus(it.bonus),
        goods=listed(it.goods),
    )


def spell_cost(it: Spell) -> str:
    return _those(
        (True, f"spellcraft {it.craft}, {it.gems:,} gems"),
        (it.gems_each, f"and {it.gems_each} for each unit"),
        (it.upkeep, f"then {it.upkeep} a turn"),
    )


def spell_order(code: str, it: Spell) -> str:
    if it.type == "combat":
        return f"SPELL <hero> {code} [<enemies>] <cast order>"
    return f"CAST {code}" + " <hero>" * it.takes_hero + " <shire>" * it.takes_shire + " [<number>]" * it.takes_count


def ship_costs(rules: Rules, code: str) -> str:
    kind = rules.ships[code]
    return f"cost {coded(kind.cost)}, upkeep {coded(stats.ship_upkeep(kind))}"


def _yield(gain: Yield) -> str:
    return _those(
        *((share, f"{'tax' if each == 'gold' else each} {share:+}%") for each, share in gain.resources.items()),
        (gain.morale, f"morale {gain.morale:+g} a turn"),
        (gain.births, f"births +{gain.births}%"),
    )


def _those(*parts: tuple[object, str], joint: str = ", ") -> str:
    return joint.join(text for applies, text in parts if applies)
