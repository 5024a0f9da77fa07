"""At its largest, each against a quarter of it: a battle of 2,000 a side, and two turns of 24 wizards.

One turn is late in a game that computers have played. The other is made up, and has more war in it than any real one.
"""

import time

from rules.core.dice import Whim
from rules.wizards.computer import propose
from rules.wizards.geography import is_centre
from rules.wizards.orders import Build, Control, Move, Party, Produce, Recruit
from rules.wizards.state import Band, Hero
from rules.wizards.stats import is_ocean
from rules.wizards.terms import ATTRIBUTES, RESOURCES
from tests.rules.wizards.kit import RULES, check, play, start, state_of, view_of

MOST_SECONDS = 3
MOST_GROWTH = 1.5
"""Of the cost for each unit or wizard, from the small case to the large."""
LATE = 45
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


def played_game(seats):
    """Turn LATE of a game between hard computers, with the orders that they give in it."""
    state = start(seats)
    while True:
        whim = Whim(state.turn)
        orders = {each.seat: propose(view_of(state, each.seat), "hard", whim) for each in state.living()}
        if state.turn == LATE:
            return state, orders
        state = play(state, orders).state


def total_war(seats):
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


def turn(state, orders):
    """Its seconds, and how many wizards are left to play it."""
    spent = seconds(lambda: play(state, orders))
    units, given = sum(sum(band.units.values()) for band in state.bands), sum(map(len, orders.values()))
    fought = sum(hasattr(event, "sides") for event in play(state, orders).events)
    busiest = max(orders, key=lambda seat: len(orders[seat]))
    checking = seconds(lambda: check(view_of(state, busiest), orders[busiest]))
    print(
        f"  {len(orders)} of {len(state.wizards)} wizards, {units:,} units, {given:,} orders, {fought} battles: "
        f"{spent:.2f} s; one wizard's {len(orders[busiest])} orders checked in {checking * 1000:.0f} ms"
    )
    return spent, len(orders)


def in_step(small, large, each):
    """Both are seconds and a size."""
    growth = (large[0] / large[1]) / (small[0] / small[1])
    print(f"  cost {each} x{growth:.2f}")
    return large[0] <= MOST_SECONDS and growth <= MOST_GROWTH


def main() -> bool:
    small, large = battle(500), battle(2000)
    print(f"a battle of 500 a side: {small:.3f} s; of 2,000: {large:.3f} s")
    passed = [in_step((small, 500), (large, 2000), "a unit")]
    for title, make in (f"turn {LATE} of a played game", played_game), ("a made-up turn of total war", total_war):
        print(title)
        passed.append(in_step(turn(*make(6)), turn(*make(24)), "a wizard"))
    return all(passed)
