"""Turns a movement order into a march: who goes, with how many points, by which steps."""

from dataclasses import dataclass

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.wizards.geography import region_of
from rules.wizards.orders import Move, Party
from rules.wizards.state import Band, Hero, Ship
from rules.wizards.stats import bonuses, hero_points, is_ocean, unit_points
from rules.wizards.terms import Altitude, Spot
from rules.wizards.turn.context import Doubt, Ticket, Turn
from rules.wizards.turn.field import Force, add, level_of

Step = tuple[Spot, Altitude]
_VERBS: dict[Altitude, str] = {"air": "fly", "tunnel": "tunnel"}


@dataclass
class March:
    ticket: Ticket
    force: Force
    points: int
    steps: list[Step]
    """Those still to take. Taking off, digging down and returning to the ground are steps too."""
    path: list[Spot]
    setting_out: int
    """How many units, or the number of the hero or ship."""
    passable: int
    """How many of the steps the map allows."""
    bar: str
    """What forbids the step after those. It is a secret until the party tries that step."""
    begun: bool = False
    obstacle: str = ""
    engaged: bool = False


def plan_march(turn: Turn, ticket: Ticket, sailed: set[int]) -> March:
    order: Move = ticket.order
    try:
        force = _find(turn, ticket, sailed)
    except Refusal as refusal:
        if turn.dry_run and (giver := _giver(turn, ticket.wizard.number, order)):
            raise Doubt(f"{refusal} It will fail unless {turn.named(giver)} gives you them this turn.") from None
        raise
    if force.at in turn.ambushed and level_of(force) == "ground" and not turn.field.hidden(force):
        raise Refusal(f"They have fought the monsters at {force.at}, and go no further this turn.")
    points, swims = _abilities(turn, order, force)
    steps = _steps(order, level_of(force))
    passable, bar = _passable(turn, force, steps, swims=swims)
    number = order.party.number
    if isinstance(force, Band):
        number = turn.spare(force, order.party.kind, number)
        add(force.units, {order.party.kind: -number})
        force = Band(force.owner, force.at, {order.party.kind: number}, force.level)
        turn.field.enter(force)
    elif isinstance(force, Hero):
        turn.acted[number] = "moved"
    else:
        sailed.add(number)
    return March(ticket, force, points, steps, [order.at], number, passable, bar)


def _find(turn: Turn, ticket: Ticket, sailed: set[int]) -> Force:
    order: Move = ticket.order
    wizard, party, at = ticket.wizard, order.party, order.at
    if party.what == "ship":
        ship = turn.ship(wizard, party.number, at)
        if order.level != "ground" or party.number in sailed:
            raise Refusal("A ship takes one MOVE or ATTACK order a turn, with its whole route.")
        for hero in turn.field.cargo(ship):
            if isinstance(hero, Hero) and hero.owner == wizard.number and hero.number in turn.acted:
                raise Refusal(f"Hero {hero.number} has {turn.acted[hero.number]} this turn, so its ship must wait.")
        return ship
    if party.what == "hero":
        hero = turn.hero(wizard, party.number, at)
        if hero.number in turn.acted:
            raise Refusal(f"Hero {hero.number} has already {turn.acted[hero.number]} this turn.")
        if hero.ship is not None:
            raise Refusal(f"Hero {hero.number} is on ship {hero.ship}. TRANSFER it off first.")
        return hero
    # Naming the shire that they are in changes a unit's level, so it means those who are not yet at the new one.
    changing = order.route[:1] == (at,) and (order.level != "ground" or len(order.route) == 1)
    others: list[Altitude] = ["ground"] if order.level != "ground" else ["air", "tunnel"]
    for level in [*others, order.level] if changing else [order.level, *others]:
        if party.kind in (band := turn.field.band(wizard.number, at, level)).units:
            return band
    raise Refusal(f"You have no {turn.rules.units[party.kind].name} free at {at}. A route starts where the units are.")


def _giver(turn: Turn, player: int, order: Move) -> int | None:
    """Another wizard in the shire who has the party that the order names, and so could GIVE it."""
    party, holders = order.party, turn.field.holders(order.at)
    for force in turn.field.at(order.at) if player in holders else ():
        if isinstance(force, Band):
            named = party.kind in force.units
        else:
            named = party == Party("hero" if isinstance(force, Hero) else "ship", force.number)
        if named and force.owner != player and force.owner in holders:
            return force.owner
    return None


def _abilities(turn: Turn, order: Move, force: Force) -> tuple[int, bool]:
    """A party's movement points, and whether it can be on the ocean. Any can go one step at its present level."""
    if isinstance(force, Ship):
        return turn.rules.ships[force.kind].move, True
    if isinstance(force, Hero):
        who, points = f"Hero {force.number} and its army", hero_points(turn.rules, force, order.level)
        swims = any(bonus.walks_on_water for bonus in bonuses(turn.rules, force))
    else:
        unit = turn.rules.units[order.party.kind]
        who, points, swims = unit.name, unit_points(unit, order.level), unit.swims
    if not points and order.level not in ("ground", force.level):
        raise Refusal(f"{who} cannot {_VERBS[order.level]}.")
    return max(1, points), swims


def _steps(order: Move, level: Altitude) -> list[Step]:
    route = [to for before, to in zip((order.at, *order.route), order.route, strict=False) if to != before]
    if level not in ("ground", order.level):
        if order.level != "ground" or route:
            verb = _VERBS[level].upper()
            raise Refusal(f"They are not on the ground. Use {verb}MOVE, ending in GROUND to bring them back to it.")
        return [(order.at, "ground")]
    steps: list[Step] = [(to, order.level) for to in ([order.at] if level != order.level else []) + route]
    if order.land and order.level != "ground":
        steps.append((route[-1] if route else order.at, "ground"))
    if not steps:
        raise Refusal(f"They are already at {order.at}. Name a shire to go to.")
    return steps


def _passable(turn: Turn, force: Force, steps: list[Step], *, swims: bool) -> tuple[int, str]:
    """How many steps the map allows, and why no more. A dry run refuses the whole route, while it can be mended."""
    here = force.at
    for taken, (to, level) in enumerate(steps):
        if bar := _no_exit(turn, here, to) or _bar(turn, here, to, level, ship=isinstance(force, Ship), swims=swims):
            if turn.dry_run or not taken:
                raise Refusal(bar)
            return taken, f"{bar} The route was cut short there."
        here = to
    return len(steps), ""


def _no_exit(turn: Turn, here: Spot, to: Spot) -> str | None:
    if to == here or to in turn.state.exits(here) or (here in turn.unseen and region_of(to) != region_of(here)):
        return None
    exits = turn.state.exits(here)
    return f"{here} has no exit to {to}." + (f" It leads to {listed(exits, 'and')}." if turn.dry_run else "")


def _bar(turn: Turn, here: Spot, to: Spot, level: Altitude, *, ship: bool, swims: bool) -> str | None:
    rules, state = turn.rules, turn.state
    wet, guessing = is_ocean(rules, state, to), here in turn.unseen
    if ship:
        afloat = wet or is_ocean(rules, state, here) or guessing
        return None if afloat else f"A ship cannot go from coast to coast, or inland. {to} is not ocean."
    plane = state.region(to).plane
    if level != "ground" and plane != state.region(here).plane and to not in turn.unseen and not guessing:
        return f"{to} is on another plane, which can be entered only on foot."
    if (level, state.region(here).plane) in (("air", "underworld"), ("tunnel", "astral")) and not guessing:
        return f"Nothing can {_VERBS[level]} on the {state.region(here).plane} plane."
    if wet and (level == "tunnel" or (level == "ground" and not swims)):
        return f"{to} is ocean, which takes a ship, wings or water movement."
    return None
