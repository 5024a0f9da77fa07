"""The turn's beginning and end: orders, purchases, money, treaties and the next month's weather."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.sheet import Seat
from rules.romans import forces, organising, realm
from rules.romans.events import Said
from rules.romans.language import LANGUAGE, dry_run
from rules.romans.orders import Buy, Hire, Muster, Order, Peace, Say, War, heading, roster, title
from rules.romans.rulebook import Province, Rules, Sea, Weather
from rules.romans.state import Nation, Troops, pair
from rules.romans.turn import journeys
from rules.romans.turn.context import March, Turn
from rules.romans.view import view_of


def take_orders(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> None:
    """Checks each power's orders, so that units split and join, and purchases are paid for."""
    for key, nation in turn.state.nations.items():
        if not nation.seat or not (orders.get(nation.seat) or any(unit.journey for unit in nation.units.values())):
            continue
        plan, reading = dry_run(view_of(turn.rules, turn.state, nation.seat), orders.get(nation.seat, ()))
        turn.state.nations[key], turn.orders[key] = plan.nation, reading.orders
        for name, move in plan.moves.items():
            turn.marches[key, name] = March(plan.nation.units[name], plan.courses[name], move.path, move.aggression)
        journeys.begin(plan.nation, reading.orders)
        for refused in reading.refused:
            turn.tell(key, "refused", f"{refused.line[:80]}: {refused.why}")
        for order in reading.orders:
            if isinstance(order, Say):
                turn.events.append(Said(key, order.text))
            else:
                turn.tell(key, "order", LANGUAGE.write(turn.rules, order))


def bury_the_fallen(turn: Turn) -> None:
    """Removes each nation that has no town, and its forces with it."""
    state = turn.state
    fallen = turn.alive - set(state.towns.values())
    for key in [key for key in state.nations if key in fallen]:
        state.nations[key] = Nation(state.nations[key].seat)
        turn.orders.pop(key, None)
        turn.tell(None, "fallen", f"The last town of {turn.rules.nations[key].spoken} has fallen.")
    turn.alive = set(state.towns.values())
    state.wars = [war for war in state.wars if turn.alive.issuperset(war)]
    state.sieges = {town: works for town, works in state.sieges.items() if works.by in turn.alive}


def deliver(turn: Turn) -> None:
    for key, orders in turn.orders.items():
        nation = turn.state.nations[key]
        for order in orders:
            if isinstance(order, Hire):
                _appoint(turn, key, order.unit)
        for order in orders:
            if isinstance(order, Buy) and not _arrive(turn, key, order.town, {order.troop: order.count}):
                kind = turn.rules.troops[order.troop]
                nation.treasury += kind.price * order.count
                nation.manpower += kind.men * order.count
            elif isinstance(order, Muster):
                troops = organising.mustered(turn.rules, nation, order.town)
                if _arrive(turn, key, order.town, troops):
                    forces.remove(nation.garrison, troops)


def _arrive(turn: Turn, key: str, town: str, troops: Troops) -> bool:
    rules = turn.rules
    if turn.state.towns[town] != key or town in turn.state.sieges:
        turn.tell(
            key,
            "undelivered",
            f"{town} is besieged or lost, so {roster(rules, troops)} did not arrive, and cost nothing.",
        )
        return False
    for fleet in (False, True):
        if part := {troop: count for troop, count in troops.items() if rules.troops[troop].ship == fleet}:
            unit = forces.deliver(rules, key, turn.state.nations[key], turn.geography.sites[town], part, fleet=fleet)
            joined = f"{title(unit.name)} at {town}" if unit else "the garrison, since every name is in use"
            turn.tell(key, "arrived", f"{roster(rules, part)} joined {joined}.")
    return True


def _appoint(turn: Turn, key: str, name: str) -> None:
    nation, (least, most) = turn.state.nations[key], turn.rules.economy.skills
    if (unit := nation.units.get(name)) is None:
        nation.treasury += turn.rules.economy.leader
        return
    serving = {each.leader for each in nation.units.values()}
    unit.leader = next((each for each in turn.rules.nations[key].leaders if each not in serving), "A legate")
    unit.skill = least - 1 + turn.dice.roll(f"leader/{key}/{name}", most - least + 1)
    turn.tell(key, "hired", f"{unit.leader}, of leadership {unit.skill}, takes command of {title(name)}.")


def collect_and_pay(turn: Turn) -> None:
    rules, state = turn.rules, turn.state
    revenue = realm.revenues(rules, state.towns)
    for key, nation in state.nations.items():
        if not nation.seat or key not in revenue:
            continue
        nation.manpower += sum(rules.rank(town).manpower for town, owner in state.towns.items() if owner == key)
        upkeep = forces.upkeep(rules, nation)
        nation.treasury += revenue[key] - upkeep
        turn.tell(key, "accounts", f"Revenue {revenue[key]}, upkeep {upkeep}.")
        if nation.treasury < 0:
            nation.treasury = 0
            _desert(turn, key)


def _desert(turn: Turn, key: str) -> None:
    nation, share = turn.state.nations[key], turn.rules.economy.desertion
    forces.remove(nation.garrison, forces.share_of(nation.garrison, -(-sum(nation.garrison.values()) * share // 100)))
    for unit in nation.in_order():
        if lost := forces.lose(unit, -(-unit.size * share // 100)):
            turn.tell(key, "deserted", f"{heading(unit.name)} went unpaid, and {roster(turn.rules, lost)} deserted.")
            turn.count_losses(unit)


def make_war_and_peace(turn: Turn) -> None:
    state, called = turn.state, turn.rules.called
    standing, state.offers = state.offers, []
    for key, orders in turn.orders.items():
        for order in orders:
            if not isinstance(order, War | Peace) or order.nation not in turn.alive:
                continue
            other, both = order.nation, pair(key, order.nation)
            if isinstance(order, War) and both not in state.wars:
                state.wars.append(both)
                turn.tell(None, "war", f"{called(key)} declares war on {called(other)}.")
            elif isinstance(order, Peace) and both in state.wars:
                if (other, key) in standing or Peace(key) in turn.orders.get(other, ()):
                    state.wars.remove(both)
                    turn.tell(None, "peace", f"{called(key)} and {called(other)} make peace.")
                else:
                    state.offers.append((key, other))
    state.sieges = {town: works for town, works in state.sieges.items() if turn.hostile(works.by, state.towns[town])}


def begin_month(turn: Turn) -> None:
    turn.state.turn += 1
    turn.state.weather = roll_weather(turn.rules, turn.state.turn, turn.dice)
    realm.judge(turn.rules, turn.state)


def roll_weather(rules: Rules, number: int, dice: Dice) -> dict[str, Weather]:
    regions: dict[str, Province | Sea] = {**rules.map.provinces, **rules.map.seas}
    climates = {name: rules.climates[region.climate] for name, region in regions.items()}
    month = realm.month(rules, number)
    return {
        name: each.weather for name, each in climates.items() if dice.chance(f"weather/{name}", each.chances[month])
    }
