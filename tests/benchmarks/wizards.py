"""At its largest: a battle of 2,000 a side and a late turn of 24 wizards, each against a quarter of it."""

import time

from rules.core.dice import Whim
from rules.wizards.geography import is_centre
from rules.wizards.orders import Build, Control, Move, Party, Produce, Recruit
from rules.wizards.plan import check
from rules.wizards.state import Band, Hero
from rules.wizards.stats import is_ocean
from rules.wizards.terms import ATTRIBUTES, RESOURCES
from tests.rules.wizards.kit import RULES, play, start, state_of, view_of

MOST_SECONDS = 3
MOST_GROWTH = 1.5
"""Of the cost for each unit or wizard, from the small case to the large."""
ARMY = {"SWORD": 8, "PIKE": 4, "ARCHR": 4, "CAVAL": 3, "CLERC": 1}


def seconds(work):
    def once():
        began = time.process_time()
        work()
        return time.process_time() - began

    return min(once() for _ in range(3))


def battle(side):
    state = state_of("wizards: {Ada: {city: '1,5'}, Bo: {city: '4,5'}}")
    state.bands = [Band(player, "1,1", {kind: n * side // 20 for kind, n in ARMY.items()}) for player in (1, 2)]
    return seconds(lambda: play(state))


def late_game(seats):
    """Every shire of land is held by the nearest wizard with 20 units, every centre is a town with a hero, and half of
    each garrison attacks a neighbouring shire."""
    state, whim = start(seats), Whim(seats)
    state.turn = 60
    queue = [wizard.city for wizard in state.wizards.values()]
    orders = {number: [] for number in state.wizards}
    for at in queue:
        shire = state.shires[at]
        ways = [to for to in state.exits(at) if not is_ocean(RULES, state, to)]
        for to in ways:
            if state.shires[to].owner is None:
                state.shires[to].owner = shire.owner
                queue.append(to)
        shire.peasants = 300
        state.bands.append(Band(shire.owner, at, dict(ARMY)))
        to, given = whim.pick(ways), orders[shire.owner]
        given += [Move(at, Party("units", ARMY[kind] - 1, kind), (to,), attack=True) for kind in ("SWORD", "ARCHR")]
        given += [Control(to, on=True), Produce(at, next(iter(shire.resources)), 50)]
        if is_centre(at):
            shire.buildings = list(dict.fromkeys([*shire.buildings, "TOW", "BKS", "GRA", "MAR"]))
            number = len(state.heroes) + 1
            state.heroes[number] = Hero(number, shire.owner, "Hero", "warrior", at, dict.fromkeys(ATTRIBUTES, 5))
            given += [Recruit(at, 20, "SWORD"), Build(at, "WEL", "wood", 100)]
    for wizard in state.wizards.values():
        wizard.stock = dict.fromkeys(RESOURCES, 100_000)
    return state, {state.wizards[number].seat: given for number, given in orders.items()}


def turn(seats):
    state, orders = late_game(seats)
    spent = seconds(lambda: play(state, orders))
    units, given = sum(sum(band.units.values()) for band in state.bands), sum(map(len, orders.values()))
    fought = sum(hasattr(event, "sides") for event in play(state, orders).events)
    checking = seconds(lambda: check(view_of(state, "Azimar"), orders["Azimar"]))
    print(f"{seats} wizards, {units:,} units, {given:,} orders, {fought} battles: {spent:.2f} s", end="; ")
    print(f"one wizard's {len(orders['Azimar'])} orders checked in {checking * 1000:.0f} ms")
    return spent


def main() -> bool:
    small, large = battle(500), battle(2000)
    print(f"a battle of 500 a side: {small:.3f} s; of 2,000: {large:.3f} s; cost a unit x{large / small / 4:.2f}")
    few, many = turn(6), turn(24)
    print(f"cost a wizard x{many / few / 4:.2f}")
    return max(large, many) <= MOST_SECONDS and max(large / small, many / few) / 4 <= MOST_GROWTH
