"""Production, rally points, walls, towers and razing."""

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.warlords.armies import new_army, regiment
from rules.warlords.events import Done, Fate, Produced, Razed
from rules.warlords.orders import BuildTower, Fortify, Produce, Rally, Raze, RazeTower, Stop
from rules.warlords.rallies import can_march, rally_point, sendings
from rules.warlords.rulebook import Place, Rules
from rules.warlords.state import Army, City, Convoy, Goal, Job
from rules.warlords.turn import powers
from rules.warlords.turn.context import Turn
from rules.warlords.turn.stacks import quarter
from rules.warlords.view import wall_price


def produce(turn: Turn, order: Produce) -> None:
    rules, city, town = turn.rules, turn.city(order.city), turn.rules.cities[order.city]
    name = rules.armies[order.kind].name
    if order.kind not in town.armies:
        made = listed(rules.armies[kind].name for kind in town.armies) or "nothing"
        raise Refusal(f"{town.name} cannot produce {name}. It produces {made}.")
    to = None if order.to == order.city else order.to
    if to is not None:
        _check_destination(turn, order, to)
    recipe, paid = town.armies[order.kind], 0
    if city.job and city.job.kind == order.kind and city.job.left is not None:
        city.job.to = to
    else:
        turn.pay(paid := recipe.cost, f"An army of {name} in {town.name}")
        city.job = Job(order.kind, recipe.time, to)
    city.resting = False
    turn.tell(Done(turn.seat, order, paid))


def _check_destination(turn: Turn, order: Produce, to: str) -> None:
    rules, kind = turn.rules, turn.rules.armies[order.kind]
    turn.city(to)
    name = rules.cities[to].name
    senders = [key for key, each in turn.state.cities.items() if each.job and each.job.to == to and key != order.city]
    if len(senders) >= rules.production.senders:
        others = f": {listed((rules.cities[key].name for key in senders), 'and')} already do" if senders else ""
        raise Refusal(f"At most {rules.production.senders} cities can send to {name}{others}.")
    if kind.sails and not any(rules.geography.terrain(square) in kind.costs for square in rules.geography.ring(to)):
        raise Refusal(f"{name} does not touch water, so a navy cannot be sent there.")


def stop(turn: Turn, order: Stop) -> None:
    city = turn.city(order.city)
    city.job, city.resting = None, True
    turn.tell(Done(turn.seat, order))


def rally(turn: Turn, order: Rally) -> None:
    rules, state = turn.rules, turn.state
    keys = state.cities_of(turn.seat) if order.city is None else [order.city]
    cities = [turn.city(key) for key in keys]
    if order.to is not None:
        _check_rally(rules, keys, order.to)
    elif turn.me.rally is None and all(city.rally is None for city in cities):
        raise Refusal("There is no rally point to stop.")
    if order.city is None:
        turn.me.rally = order.to
    for city in cities:
        city.rally = None if order.city is None else order.city if order.to is None else order.to
        if city.job and city.job.kind not in rules.navies and order.to is not None:
            city.job.to = None
    turn.tell(Done(turn.seat, order))


def _check_rally(rules: Rules, keys: list[str], place: Place) -> None:
    if not any(can_march(rules, key, kind, place) for key in keys for kind in rules.cities[key].armies):
        home = rules.cities[keys[0]].name if len(keys) == 1 else "your cities"
        raise Refusal(f'No army of {home} could march to {rules.place_name(place)}. To cross water, "produce … for".')


def _muster(turn: Turn, key: str, army: Army, place: Place | None) -> bool:
    """Puts a new army in its city, bound for the rally point if it can get there. Returns whether there was room."""
    goal = Goal("gather", place) if place is not None and can_march(turn.rules, key, army.kind, place) else None
    return quarter(turn, turn.seat, key, army, goal=goal)


def deliver(turn: Turn) -> None:
    """At the start of a player's turn, armies arrive from other cities, and then cities finish theirs."""
    rules, seat = turn.rules, turn.seat
    turn.me.convoys = [convoy for convoy in turn.me.convoys if not _arrives(turn, convoy)]
    sent = sendings(rules, turn.state, seat)
    for key in turn.state.cities_of(seat):
        city, town = turn.state.cities[key], rules.cities[key]
        job = city.job
        if job is None or job.left is None:
            continue
        job.left = max(0, job.left - 1)
        if job.left:
            continue
        army = new_army(rules, job.kind, town.armies[job.kind])
        army.regiment = regiment(town.name, number := city.raised.get(job.kind, 0) + 1)
        if to := job.to or sent.get(key):
            turn.me.convoys.append(Convoy(army, key, to, rules.production.transit))
        elif not _muster(turn, key, army, rally_point(rules, turn.state, key)):
            turn.tell(Produced(seat, key, job.kind, "crowded"))
            continue
        job.left, city.raised[job.kind] = None, number
        turn.tell(Produced(seat, key, job.kind, "sent" if to else "ready", to, army.regiment))


def _arrives(turn: Turn, convoy: Convoy) -> bool:
    """Whether the convoy's journey is over. If its city has fallen it turns back, or is lost if its home has too."""
    convoy.left = max(0, convoy.left - 1)
    if convoy.left:
        return False
    seat, kind = turn.seat, convoy.army.kind
    key = next((key for key in (convoy.to, convoy.origin) if turn.state.cities[key].owner == seat), None)
    relayed = key is not None and turn.state.cities[key].rally is not None
    onward = rally_point(turn.rules, turn.state, key) if key and relayed else None
    room = key is None or _muster(turn, key, convoy.army, onward)
    fate: Fate = "crowded" if not room else "arrived" if key else "lost"
    turn.tell(Produced(seat, key or convoy.to, kind, fate, convoy.origin, convoy.army.regiment))
    return room


def renew(turn: Turn) -> None:
    """Each city begins its next army, if there is gold for it."""
    for key in turn.state.cities_of(turn.seat):
        job = turn.state.cities[key].job
        if job and job.left is None:
            recipe = turn.rules.cities[key].armies[job.kind]
            if recipe.cost > turn.me.gold:
                turn.tell(Produced(turn.seat, key, job.kind, "unpaid"))
            else:
                turn.me.gold, job.left = turn.me.gold - recipe.cost, recipe.time


def fortify(turn: Turn, order: Fortify) -> None:
    city, name = _manned(turn, order.city), turn.rules.cities[order.city].name
    if city.defence >= turn.rules.building.most_defence:
        raise Refusal(f"{name} has a defence of {city.defence}, and walls go no higher.")
    turn.pay(price := wall_price(turn.rules, city.defence), f"Raising the defence of {name} to {city.defence + 1}")
    city.defence += 1
    turn.tell(Done(turn.seat, order, price))


def raze(turn: Turn, order: Raze) -> None:
    city = _manned(turn, order.city)
    if len(turn.state.cities_of(turn.seat)) == 1:
        raise Refusal("That is your last city, and your empire would fall with it.")
    turn.tell(Razed(turn.seat, order.city))
    city.razed, city.defence = True, 0
    powers.hand_over(turn, order.city, None)
    for seat in turn.state.players:
        turn.anger(seat, turn.rules.hatred.raze)


def _manned(turn: Turn, key: str) -> City:
    city = turn.city(key)
    if not turn.state.stacks_in(turn.rules.geography.squares[key]):
        raise Refusal(f"That takes an army in {turn.rules.cities[key].name}, and you have none there.")
    return city


def build_tower(turn: Turn, order: BuildTower) -> None:
    land, square = turn.rules.geography, turn.stack(order.stack).at
    if land.terrain(square) != "plain" or square in land.site_at:
        what = turn.rules.where(square) if square in land.site_at else land.terrain(square)
        raise Refusal(f"Towers are built only on open plain, and stack {order.stack} stands on {what}.")
    if square in turn.state.towers or square in turn.state.rubble:
        raise Refusal("A tower stands there already." if square in turn.state.towers else "Ruins cannot be rebuilt.")
    turn.pay(turn.rules.building.tower, "A tower")
    turn.state.towers.append(square)
    turn.tell(Done(turn.seat, order, turn.rules.building.tower))


def raze_tower(turn: Turn, order: RazeTower) -> None:
    square = turn.stack(order.stack).at
    if square not in turn.state.towers:
        raise Refusal(f"Stack {order.stack} is not in a tower.")
    turn.state.towers.remove(square)
    turn.state.rubble.append(square)
    turn.tell(Done(turn.seat, order))
