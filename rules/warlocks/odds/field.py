"""Who would fight whom in a position, and with what bonuses."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.odds.duels import Combatant, Outlook, outlook
from rules.warlocks.orders import Force, Move, force
from rules.warlocks.plan import Plan
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import UNKNOWN, Rules
from rules.warlocks.state import State, Unknown


def staying(state: State, at: str) -> list[Unknown]:
    """The Unknowns that will stay there, to guard it or eat its Node. Any other leaves before an attack can arrive."""
    node = state.provinces[at].node
    return [each for each in state.unknowns if each.at == at and not each.newborn and (node or each.guards)]


def prowling(rules: Rules, state: State, at: str) -> list[Unknown]:
    """The Unknowns that will attack there at this close, or may, where their step is not yet drawn."""

    def coming(unknown: Unknown) -> bool:
        if unknown.newborn:
            return unknown.at == at
        steps = [unknown.heading] if unknown.heading else rules.borders(unknown.at)
        return at in steps and not (unknown.guards or state.provinces[unknown.at].node)

    return list(filter(coming, state.unknowns))


def defenders(rules: Rules, state: State, at: str, charms: Sequence[stats.Charm] = ()) -> list[Combatant]:
    province = state.provinces[at]
    line = [Combatant(UNKNOWN, each.defense, name=each.name) for each in staying(state, at)]
    for kind, count in province.pieces.items():
        bonuses = stats.bonuses(rules, state, province.owner, kind, at, "defense", charms=charms)
        line += [Combatant(kind, stats.total(bonuses))] * count
    return line


def attackers(
    rules: Rules,
    state: State,
    seat: Seat | None,
    pieces: Force,
    at: str,
    escort: Collection[str] = (),
    charms: Sequence[stats.Charm] = (),
    number: int = 0,
) -> list[Combatant]:
    line = []
    for kind, count in pieces:
        bonuses = stats.bonuses(rules, state, seat, kind, at, "attack", charms=charms, escort=escort)
        line += [Combatant(kind, stats.total(bonuses), number)] * count
    return line


def hostile(state: State, seat: Seat | None, at: str) -> bool:
    """Whether pieces stand there that would stop the seat's march."""
    province = state.provinces[at]
    if friends(state, seat, province.owner):
        return False
    return (province.owner != seat and bool(province.pieces)) or bool(staying(state, at))


def halt(state: State, seat: Seat | None, path: Sequence[str]) -> str:
    """Where a march ends, if nobody else moves."""
    return next((code for code in path[1:] if hostile(state, seat, code)), path[-1])


def converging(plan: Plan, at: str) -> list[Move]:
    moves = (order for order in plan.orders if isinstance(order, Move))
    return [move for move in moves if halt(plan.state, plan.view.seat, move.path) == at]


def assault(plan: Plan, at: str, besides: Iterable[Move] = ()) -> Outlook | None:
    """The odds of all the draft's forces that end there, against the present garrison. None past a limit."""
    rules, state, seat = plan.rules, plan.state, plan.view.seat
    # Orders that share a path march as one force, and so share their Heroes.
    forces: dict[tuple[str, ...], tuple[Counter[str], list[str]]] = {}
    for move in (*converging(plan, at), *besides):
        pieces, escort = forces.setdefault(move.path, (Counter(), []))
        pieces.update(dict(move.pieces))
        escort += move.heroes
    ours = [
        combatant
        for number, (pieces, escort) in enumerate(forces.values())
        for combatant in attackers(rules, state, seat, force(pieces), at, escort, plan.charms, number)
    ]
    return outlook(rules, ours, defenders(rules, state, at, plan.charms))
