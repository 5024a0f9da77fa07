"""What becomes of an army without its hero, and of cargo without its ship."""

from collections.abc import Mapping

from rules.wizards.state import Hero, Ship
from rules.wizards.stats import bonuses, is_ocean, unit_points
from rules.wizards.terms import Altitude, Spot
from rules.wizards.turn.context import Turn, title
from rules.wizards.turn.field import add


def lose_hero(turn: Turn, hero: Hero) -> None:
    """Removes a hero, whose artifacts are lost with it."""
    turn.field.remove(hero)
    if hero.ship is None:
        _set_down(turn, hero.owner, hero.at, hero.level, hero.army)
    else:
        add(turn.field.band(hero.owner, hero.at, "ground", hero.ship).units, hero.army)


def lose_ship(turn: Turn, ship: Ship) -> None:
    for force in turn.field.cargo(ship):
        if isinstance(force, Hero):
            force.ship = None
            walks = any(bonus.walks_on_water for bonus in bonuses(turn.rules, force))
            if is_ocean(turn.rules, turn.state, ship.at) and not walks:
                turn.tell(force.owner, "hero", f"{title(force)} drowned.", ship.at, urgent=True)
                lose_hero(turn, force)
        else:
            units, force.units = force.units, {}
            _set_down(turn, force.owner, ship.at, "ground", units)
    turn.field.remove(ship)


def _set_down(turn: Turn, owner: int, at: Spot, level: Altitude, units: Mapping[str, int]) -> None:
    drowned = {}
    for kind, count in units.items():
        unit = turn.rules.units[kind]
        stays = level if unit_points(unit, level) else "ground"
        if stays == "ground" and is_ocean(turn.rules, turn.state, at) and not unit.swims:
            drowned[kind] = count
        else:
            add(turn.field.band(owner, at, stays).units, {kind: count})
    if drowned:
        turn.count(owner, "drowned", at, drowned, -1)
        turn.tell(owner, "forces", f"{turn.units(drowned)} drowned.", at, urgent=True)
