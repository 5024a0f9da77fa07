"""Wizards, heroes and ships as a report names them."""

from rules.wizards import descriptions, stats
from rules.wizards.state import CombatSpell, Hero, Ship
from rules.wizards.terms import ATTRIBUTES, WILD
from rules.wizards.view import View

_LEVELS = {"ground": "", "air": ", in the air", "tunnel": ", underground"}


def wizard(view: View, player: int) -> str:
    """A wizard's name with its number, which orders use, and a star for an ally."""
    if player == WILD:
        return "Monsters"
    allied = player != view.player and view.known.allied(view.player, player)
    return f"{view.known.wizards[player].name} ({player}{'*' * allied})"


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def hero_title(view: View, hero: Hero) -> str:
    return f"Hero {hero.number}, {hero.name} the {view.rules.classes[hero.kind].name}"


def ship_title(view: View, ship: Ship) -> str:
    return f"Ship {ship.number}, {ship.name} ({view.rules.ships[ship.kind].name})"


def combat_spell(view: View, chosen: CombatSpell | None) -> str:
    if chosen is None:
        return "none"
    return f"{view.rules.spells[chosen.spell].name}, against {chosen.enemies} or more, cast order {chosen.cast_order}"


def hero_sheet(view: View, hero: Hero) -> list[str]:
    """A hero's details. Of another wizard's hero, only what can be seen."""
    rules = view.rules
    aboard = f", aboard ship {hero.ship}" if hero.ship is not None else _LEVELS[hero.level]
    head = f"{hero_title(view, hero)}, at {hero.at}{aboard}"
    army = f"  Army: {descriptions.troops(rules, hero.army) or 'none'}"
    if hero.owner != view.player:
        return [f"{head}, serves {wizard(view, hero.owner)}", army]
    used = descriptions.artifacts(rules, stats.in_use(rules, hero))
    carried = descriptions.artifacts(rules, hero.artifacts)
    return [
        head + ", undercover" * stats.undercover(rules, view.known, hero),
        f"  Level {stats.rank(rules, hero)}, experience {hero.experience}",
        *hero_abilities(view, hero),
        army,
        f"  Artifacts: {carried} (in use: {used})" if carried else "  Artifacts: none",
        f"  Spells at work: {', '.join(rules.spells[code].name for code in hero.spells) or 'none'}",
        f"  Combat spell: {combat_spell(view, hero.combat_spell)}",
    ]


def hero_abilities(view: View, hero: Hero) -> list[str]:
    rules, kind = view.rules, view.rules.classes[hero.kind]
    gift = descriptions.bonus(kind.bonus) + (f" in {rules.terrains[kind.terrain].name}" if kind.terrain else "")
    gifts = [each for each in (gift, "espionage" * kind.espionage, "leads at sea" * kind.naval) if each]
    return [
        "  " + ", ".join(f"{name.title()} {stats.attribute(rules, hero, name)}" for name in ATTRIBUTES),
        f"  Movement {stats.hero_points(rules, hero, 'ground')}, attacks {kind.attacks}, hits {kind.hits}, "
        f"upkeep {kind.upkeep} gold" + "".join(f"; {each}" for each in gifts),
    ]


def ship_sheet(view: View, ship: Ship) -> list[str]:
    rules = view.rules
    lines = [
        f"{ship_title(view, ship)}, at {ship.at}, of {wizard(view, ship.owner)}",
        f"  {descriptions.ship(rules, ship.kind)}; {descriptions.ship_costs(rules, ship.kind)}",
    ]
    if ship.owner == view.player:
        lines.append(f"  Room taken: {stats.cargo(rules, view.known, ship.number)}")
    return lines
