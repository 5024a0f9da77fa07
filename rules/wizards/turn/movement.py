"""Everyone marches at once, a step at a time."""

from collections import defaultdict
from itertools import count

from rules.wizards.events import Moved
from rules.wizards.geography import region_of
from rules.wizards.orders import Move, Party
from rules.wizards.state import Hero, Ship
from rules.wizards.stats import is_ocean, leaving_cost, season
from rules.wizards.terms import Altitude, Spot
from rules.wizards.turn.battles import fight
from rules.wizards.turn.context import Progress, Turn
from rules.wizards.turn.field import Force, level_of, troops
from rules.wizards.turn.marches import March, plan_march


def move(turn: Turn) -> None:
    marches: list[March] = []
    sailed: set[int] = set()
    for ticket in turn.given(Move):
        with turn.doing(ticket):
            marches.append(plan_march(turn, ticket, sailed))
    _keep_together(marches)
    going = marches
    for beat in count(1):
        sightings: dict[tuple[int, Spot, Altitude], list[int]] = {}
        going = [march for march in going if march.steps and _may_step(turn, march, sightings)]
        if not going:
            break
        _border_battles(turn, going, beat)
        going = [march for march in going if turn.field.alive(march.force)]
        for march in going:
            _step(turn, march)
    passed: dict[int, dict[Spot, None]] = defaultdict(dict)
    for march in marches:
        left = tuple(to for to, _ in march.steps)
        march.ticket.progress = Progress(march.path[-1], march.setting_out, left, march.obstacle, march.engaged)
        if march.begun:
            order, wizard = march.ticket.order, march.ticket.wizard
            party = Party(order.party.what, march.setting_out, order.party.kind)
            arrived = order.onward and not (left or march.obstacle) and turn.field.alive(march.force)
            path, level = tuple(march.path), level_of(march.force)
            turn.events.append(Moved((wizard.number,), party, path, level, order.attack, arrived))
            passed[wizard.number].update(dict.fromkeys(march.path))
    for player, spots in passed.items():
        turn.remember(turn.state.wizards[player], [*spots])


def _keep_together(marches: list[March]) -> None:
    """A wizard's ONWARD marches along one route go at the pace of the slowest."""
    columns: dict[tuple[int, Spot, tuple[Spot, ...]], list[March]] = defaultdict(list)
    for march in marches:
        if (order := march.ticket.order).onward:
            columns[march.force.owner, order.at, order.route].append(march)
    for column in columns.values():
        pace = min(march.points for march in column)
        for march in column:
            march.points = pace


def _sneaks(turn: Turn, force: Force) -> bool:
    return isinstance(force, Hero) and not force.army and turn.rules.classes[force.kind].espionage


def _warded(turn: Turn, force: Force, to: Spot) -> bool:
    """Whether a city's shield bars the march. It keeps out an enemy's charmed monsters, wherever they came from."""
    state = turn.state
    return any(state.wizards[one].city == to and not state.allied(one, force.owner) for one in turn.shields) and any(
        turn.rules.units[kind].type == "wandering" for kind in troops(force)
    )


def _may_step(turn: Turn, march: March, sightings: dict[tuple[int, Spot, Altitude], list[int]]) -> bool:
    if march.points <= 0 and march.ticket.order.onward:
        return False
    why = _obstacle(turn, march, sightings)
    if why and not march.obstacle:
        march.obstacle, march.engaged = why, march.ticket.order.attack and why != march.bar
    if why and not (turn.dry_run and turn.unseen.intersection(march.path[:-1])):
        turn.partly(why, march.ticket)
    return why is None


def _obstacle(turn: Turn, march: March, sightings: dict[tuple[int, Spot, Altitude], list[int]]) -> str | None:
    force, (to, level), attack = march.force, march.steps[0], march.ticket.order.attack
    player, here = force.owner, force.at

    def enemies(at: Spot, level: Altitude) -> str:
        if (player, at, level) not in sightings:
            sightings[player, at, level] = turn.field.enemies(player, at, level)
        return " and ".join(map(turn.named, sightings[player, at, level]))

    def friendly(at: Spot, level: Altitude) -> bool:
        return level == "ground" and turn.state.allied(player, turn.first_owners[at])

    if march.points <= 0:
        return f"Their movement for the turn ends at {here}." + " End the order with ONWARD to carry on." * (
            turn.dry_run and march.ticket.order.level == "ground"
        )
    if not march.passable:
        return march.bar
    if _sneaks(turn, force):
        return None
    if _warded(turn, force, to):
        return f"A magical shield keeps charmed monsters out of {to}."
    if (foes := enemies(here, level_of(force))) and ((attack and march.begun) or not friendly(here, level_of(force))):
        return f"They are held at {here} by {foes}."
    if not attack and (foes := enemies(to, level)) and not friendly(to, level):
        return f"The way into {to} is blocked by {foes}. Only an attack can enter."
    return None


def _step(turn: Turn, march: March) -> None:
    rules, state, force = turn.rules, turn.state, march.force
    to, level = march.steps.pop(0)
    march.passable -= 1
    if isinstance(force, Ship):
        winter = season(state.turn) == "winter" and state.region(force.at).plane == "ground"
        march.points = march.points - 1 - winter if is_ocean(rules, state, to) else 0
    elif level == force.level == "ground":
        march.points -= leaving_cost(rules, state, force.at) + turn.mired[region_of(force.at)]
    else:
        march.points -= 1
    if to != force.at:
        march.path.append(to)
    march.begun = True
    turn.field.shift(force, to, level)
    turn.arrived.update(map(id, [force, *(turn.field.cargo(force) if isinstance(force, Ship) else ())]))


def _border_battles(turn: Turn, going: list[March], beat: int) -> None:
    """Enemies who cross one border in opposite directions may meet on it. The survivors finish that step and stop."""
    crossings: dict[tuple[Spot, Spot, Altitude], list[March]] = defaultdict(list)
    for march in going:
        if not _sneaks(turn, march.force):
            crossings[march.force.at, *march.steps[0]].append(march)
    for (here, there, level), ours in sorted(crossings.items()):
        theirs = crossings.get((there, here, level), []) if here < there else []
        if all(turn.state.allied(one.force.owner, other.force.owner) for one in ours for other in theirs):
            continue
        forces = [march.force for march in ours + theirs]
        scouts = sum(n for force in forces for kind, n in troops(force).items() if turn.rules.units[kind].scouts)
        label, war = f"border/{here}/{there}/{level}/{beat}", turn.rules.war
        if turn.dice.chance(f"{label}/met", war.border_battle + war.border_battle_per_scout * scouts):
            fight(turn, forces, here, level, label, border=there)
            for march in ours + theirs:
                march.obstacle = f"They fought on the border of {here} and {there}." * (len(march.steps) > 1)
                del march.steps[1:]
