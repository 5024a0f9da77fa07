"""Production, walls, towers and razing."""

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.warlords.armies import new_army, regiment
from rules.warlords.events import Done, Fate, Produced, Razed
from rules.warlords.orders import BuildTower, Fortify, Produce, Raze, RazeTower, Stop
from rules.warlords.state import City, Convoy, Job
from rules.warlords.turn import powers
from rules.warlords.turn.context import Turn
from rules.warlords.turn.stacks import quarter
from rules.warlords.view import wall_price


def produce(step: Turn, order: Produce) -> None:
    rules, city, town = step.rules, step.city(order.city), step.rules.cities[order.city]
    name = rules.armies[order.kind].name
    if order.kind not in town.armies:
        made = listed(rules.armies[kind].name for kind in town.armies) or "nothing"
        raise Refusal(f"{town.name} cannot produce {name}. It produces {made}.")
    to = None if order.to == order.city else order.to
    if to is not None:
        _check_destination(step, order, to)
    recipe, paid = town.armies[order.kind], 0
    if city.job and city.job.kind == order.kind and city.job.left is not None:
        city.job.to = to
    else:
        step.pay(paid := recipe.cost, f"An army of {name} in {town.name}")
        city.job = Job(order.kind, recipe.time, to)
    city.resting = False
    step.tell(Done(step.seat, order, paid))


def _check_destination(step: Turn, order: Produce, to: str) -> None:
    rules, kind = step.rules, step.rules.armies[order.kind]
    step.city(to)
    name = rules.cities[to].name
    senders = [key for key, each in step.state.cities.items() if each.job and each.job.to == to and key != order.city]
    if len(senders) >= rules.production.senders:
        others = f": {listed((rules.cities[key].name for key in senders), 'and')} already do" if senders else ""
        raise Refusal(f"At most {rules.production.senders} cities can send to {name}{others}.")
    if kind.sails and not any(rules.land.terrain(square) in kind.costs for square in rules.land.ring(to)):
        raise Refusal(f"{name} does not touch water, so a navy cannot be sent there.")


def stop(step: Turn, order: Stop) -> None:
    city = step.city(order.city)
    city.job, city.resting = None, True
    step.tell(Done(step.seat, order))


def deliver(step: Turn) -> None:
    """At the start of a player's turn, armies arrive from other cities, and then cities finish theirs."""
    rules, seat = step.rules, step.seat
    step.me.convoys = [convoy for convoy in step.me.convoys if not _arrives(step, convoy)]
    for key in step.state.cities_of(seat):
        city, town = step.state.cities[key], rules.cities[key]
        job = city.job
        if job is None or job.left is None:
            continue
        job.left = max(0, job.left - 1)
        if job.left:
            continue
        army = new_army(rules, job.kind, town.armies[job.kind])
        army.regiment = regiment(town.name, number := city.raised.get(job.kind, 0) + 1)
        if job.to:
            step.me.convoys.append(Convoy(army, key, job.to, rules.production.transit))
        elif not quarter(step, seat, key, army):
            step.tell(Produced(seat, key, job.kind, "crowded"))
            continue
        job.left, city.raised[job.kind] = None, number
        step.tell(Produced(seat, key, job.kind, "sent" if job.to else "ready", job.to, army.regiment))


def _arrives(step: Turn, convoy: Convoy) -> bool:
    """One whose city has fallen turns back, and is lost if its home has too."""
    convoy.left = max(0, convoy.left - 1)
    if convoy.left:
        return False
    seat, kind = step.seat, convoy.army.kind
    key = next((key for key in (convoy.to, convoy.origin) if step.state.cities[key].owner == seat), None)
    room = key is None or quarter(step, seat, key, convoy.army)
    fate: Fate = "crowded" if not room else "arrived" if key else "lost"
    step.tell(Produced(seat, key or convoy.to, kind, fate, convoy.origin, convoy.army.regiment))
    return room


def renew(step: Turn) -> None:
    """Each city begins its next army, if there is gold for it."""
    for key in step.state.cities_of(step.seat):
        job = step.state.cities[key].job
        if job and job.left is None:
            recipe = step.rules.cities[key].armies[job.kind]
            if recipe.cost > step.me.gold:
                step.tell(Produced(step.seat, key, job.kind, "unpaid"))
            else:
                step.me.gold, job.left = step.me.gold - recipe.cost, recipe.time


def fortify(step: Turn, order: Fortify) -> None:
    city, name = _manned(step, order.city), step.rules.cities[order.city].name
    if city.defence >= step.rules.building.most_defence:
        raise Refusal(f"{name} has a defence of {city.defence}, and walls go no higher.")
    step.pay(price := wall_price(step.rules, city.defence), f"Raising the defence of {name} to {city.defence + 1}")
    city.defence += 1
    step.tell(Done(step.seat, order, price))


def raze(step: Turn, order: Raze) -> None:
    city = _manned(step, order.city)
    if len(step.state.cities_of(step.seat)) == 1:
        raise Refusal("That is your last city, and your empire would fall with it.")
    step.tell(Razed(step.seat, order.city))
    city.razed, city.defence = True, 0
    powers.hand_over(step, order.city, None)
    for seat in step.state.players:
        step.anger(seat, step.rules.hatred.raze)


def _manned(step: Turn, key: str) -> City:
    city = step.city(key)
    if not step.state.stacks_in(step.rules.land.squares[key]):
        raise Refusal(f"That takes an army in {step.rules.cities[key].name}, and you have none there.")
    return city


def build_tower(step: Turn, order: BuildTower) -> None:
    land, square = step.rules.land, step.stack(order.stack).at
    if land.terrain(square) != "plain" or square in land.site_at:
        what = step.rules.where(square) if square in land.site_at else land.terrain(square)
        raise Refusal(f"Towers are built only on open plain, and stack {order.stack} stands on {what}.")
    if square in step.state.towers or square in step.state.rubble:
        raise Refusal("A tower stands there already." if square in step.state.towers else "Ruins cannot be rebuilt.")
    step.pay(step.rules.building.tower, "A tower")
    step.state.towers.append(square)
    step.tell(Done(step.seat, order, step.rules.building.tower))


def raze_tower(step: Turn, order: RazeTower) -> None:
    square = step.stack(order.stack).at
    if square not in step.state.towers:
        raise Refusal(f"Stack {order.stack} is not in a tower.")
    step.state.towers.remove(square)
    step.state.rubble.append(square)
    step.tell(Done(step.seat, order))
