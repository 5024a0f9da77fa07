"""A battle: duel after duel, until one side is gone."""

from rules.core.sheet import Seat
from rules.warlords.armies import can_stand, muster
from rules.warlords.battle import defenders, line_up
from rules.warlords.events import Duel, Force, Fought, Stranded
from rules.warlords.rulebook import HERO
from rules.warlords.state import Army
from rules.warlords.turn import powers
from rules.warlords.turn.context import Turn
from rules.warlords.ways import is_city


def attack(step: Turn, number: int, square: int) -> None:
    rules, state, stack = step.rules, step.state, step.me.stacks[number]
    city = rules.land.city_at[square] if is_city(rules, state, square) else None
    held = rules.land.spread(city or square)
    holder, garrison = defenders(rules, state, square)
    ours, attackers = line_up(rules, state, step.seat, stack.armies, square)
    theirs, defending = line_up(rules, state, holder, garrison, square, defending=True)
    duels = fight(step, ours, theirs)
    slain = defending[: sum(duel.won for duel in duels)]
    won = len(slain) == len(defending)
    if defending:
        step.gambled.add(number)
        step.contested.update(held)
        step.tell(Fought(step.seat, number, stack.at, square, ours, theirs, duels, won))
        step.anger(holder, rules.hatred.battle)
    for owner, key, other in state.stacks_in(held):
        step.remove(owner, key, slain, fell_at=other.at)
        _strand(step, owner, key)
    if city:
        state.cities[city].guards = defending[len(slain) :] if holder is None else []
    step.remove(step.seat, number, attackers[: len(duels) - len(slain)], fell_at=square)
    if won:
        stack.at = square
        _strand(step, step.seat, number)
        if city:
            powers.capture(step, city)


def fight(step: Turn, attackers: Force, defending: Force) -> tuple[Duel, ...]:
    """Whoever rolls no more than the foe's strength, while the foe rolls more than theirs, takes a hit."""
    ours, theirs = attackers.strengths, defending.strengths
    if step.dice is None:
        return tuple(Duel(0, index, True, ()) for index in range(len(theirs)))
    die, hits = step.rules.combat.die, step.rules.combat.hits
    duels, taken, dealt = [], 0, 0
    while (a := taken // hits) < len(ours) and (d := dealt // hits) < len(theirs):
        rolls = []
        while (taken // hits, dealt // hits) == (a, d):
            rolls.append((step.roll("duel", die), step.roll("duel", die)))
            we_low, they_low = rolls[-1][0] <= theirs[d], rolls[-1][1] <= ours[a]
            taken += we_low and not they_low
            dealt += they_low and not we_low
        duels.append(Duel(a, d, dealt // hits > d, tuple(rolls)))
    return tuple(duels)


def _strand(step: Turn, seat: Seat, number: int) -> None:
    """Passengers die where the navy or the flyer that carried them has."""
    rules, stack = step.rules, step.state.players[seat].stacks.get(number)
    if stack is None or can_stand(rules, stack.armies, stack.at):
        return
    able = [army for army in stack.armies if army.kind != HERO and can_stand(rules, [army], stack.at)]
    safe = set(map(id, [*able, *stack.heroes] if able else []))
    lost: list[Army] = [army for army in stack.armies if id(army) not in safe]
    step.tell(Stranded(seat, stack.at, muster(rules, lost)))
    step.remove(seat, number, lost, fell_at=stack.at)
