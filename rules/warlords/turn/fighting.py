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


def attack(turn: Turn, number: int, square: int) -> None:
    rules, state, stack = turn.rules, turn.state, turn.me.stacks[number]
    city = rules.geography.city_at[square] if is_city(rules, state, square) else None
    held = rules.geography.spread(city or square)
    holder, garrison = defenders(rules, state, square)
    ours, attackers = line_up(rules, state, turn.seat, stack.armies, square)
    theirs, defending = line_up(rules, state, holder, garrison, square, defending=True)
    duels = fight(turn, ours, theirs)
    slain = defending[: sum(duel.won for duel in duels)]
    won = len(slain) == len(defending)
    if defending:
        turn.gambled.add(number)
        turn.contested.update(held)
        turn.tell(Fought(turn.seat, number, stack.at, square, ours, theirs, duels, won))
        turn.anger(holder, rules.hatred.battle)
    for owner, key, other in state.stacks_in(held):
        turn.remove(owner, key, slain, fell_at=other.at)
        _strand(turn, owner, key)
    if city:
        state.cities[city].guards = defending[len(slain) :] if holder is None else []
    turn.remove(turn.seat, number, attackers[: len(duels) - len(slain)], fell_at=square)
    if won:
        stack.at = square
        _strand(turn, turn.seat, number)
        if city:
            powers.capture(turn, city)


def fight(turn: Turn, attackers: Force, defending: Force) -> tuple[Duel, ...]:
    """Rolls the duels. Whoever rolls no more than the foe's strength, while the foe rolls more than theirs, is hit."""
    ours, theirs = attackers.strengths, defending.strengths
    if turn.dice is None:
        return tuple(Duel(0, index, True, ()) for index in range(len(theirs)))
    die, hits = turn.rules.combat.die, turn.rules.combat.hits
    duels, taken, dealt = [], 0, 0
    while (a := taken // hits) < len(ours) and (d := dealt // hits) < len(theirs):
        rolls = []
        while (taken // hits, dealt // hits) == (a, d):
            rolls.append((turn.roll("duel", die), turn.roll("duel", die)))
            we_low, they_low = rolls[-1][0] <= theirs[d], rolls[-1][1] <= ours[a]
            taken += we_low and not they_low
            dealt += they_low and not we_low
        duels.append(Duel(a, d, dealt // hits > d, tuple(rolls)))
    return tuple(duels)


def _strand(turn: Turn, seat: Seat, number: int) -> None:
    """Passengers die where the navy or the flyer that carried them has."""
    rules, stack = turn.rules, turn.state.players[seat].stacks.get(number)
    if stack is None or can_stand(rules, stack.armies, stack.at):
        return
    able = [army for army in stack.armies if army.kind != HERO and can_stand(rules, [army], stack.at)]
    safe = set(map(id, [*able, *stack.heroes] if able else []))
    lost: list[Army] = [army for army in stack.armies if id(army) not in safe]
    turn.tell(Stranded(seat, stack.at, muster(rules, lost)))
    turn.remove(seat, number, lost, fell_at=stack.at)
