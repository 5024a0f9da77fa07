"""The order that a clause stands for, given what has been ordered before it."""

from collections.abc import Callable, Collection, Sequence

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.prose import listed, quoted
from rules.core.typed.tokens import ALL, AT, FROM, NUMBER, PREPOSITIONS, TIMES, TO, UNKNOWN, VIA, WITH, Token, span
from rules.wargame import strength
from rules.wargame.orders import STRIKE_VERBS, Attack, Build, End, Move, Order, Reinforce, Strike, Tech
from rules.wargame.phrases import called
from rules.wargame.plan import Plan
from rules.wargame.reading.clauses import Clause
from rules.wargame.reading.vocabulary import AREA, SEAT, UNIT, find_area, find_seat
from rules.wargame.rulebook import UNITS

_TYPES = listed(map(called, UNITS))
_NO_ORDER = (
    "That is no order. A go reads like: tech cavalry; build 4 cavalry; reinforce K8; attack K8 L8 M8; end. "
    "There are also move, torpedo, blockade, dogfight and bomb."
)


def order_of(plan: Plan, clause: Clause) -> Order:
    """Raises Refusal."""
    if clause.verb in STRIKE_VERBS:
        return _strike(plan, clause)
    if clause.verb == "end":
        _only(clause.words, (), "To end your go, write end by itself.")
        return End()
    readers: dict[str, Callable[[Plan, Clause], Order]] = {
        "tech": _tech,
        "build": _build,
        "reinforce": _reinforce,
        "attack": _attack,
        "move": _move,
    }
    if clause.verb not in readers:
        raise Refusal(_NO_ORDER)
    return readers[clause.verb](plan, clause)


def _only(words: Sequence[Token], kinds: Collection[str], form: str) -> None:
    for token in words:
        if token.kind == UNKNOWN or token.fit is Fit.DOUBTFUL:
            raise Refusal(f"I do not know {quoted(token.text)}. {form}")
        if token.kind not in kinds:
            raise Refusal(f"{quoted(token.text)} does not belong in that order. {form}")


def _tech(plan: Plan, clause: Clause) -> Tech:
    form = f"Write tech and one of {_TYPES}."
    _only(clause.words, (UNIT, NUMBER, AT, TO), form)
    units = [token.value for token in clause.words if token.kind == UNIT]
    if len(units) != 1:
        raise Refusal(f"You get one tech point a year. {form}")
    level = plan.turn.me.level(units[0]) + 1
    if any(token.kind == NUMBER and int(token.value) not in (1, level) for token in clause.words):
        raise Refusal(f"You get one tech point a year, which would bring {called(units[0])} to {level}.")
    return Tech(units[0])


def _build(plan: Plan, clause: Clause) -> Build:
    form = "Give each type a number, as in: build 3 cavalry, 2 infantry. One type can have all, or the rest."
    words = [t.meaning(t.others[0]) if t.kind == AREA and t.others else t for t in clause.words]
    _only(words, (UNIT, NUMBER, TIMES, ALL, AT), f"{form} The types are {_TYPES}.")
    words = [token for token in words if token.kind != AT]
    pairs = [
        sorted(words[index : index + 2], key=lambda token: token.kind == UNIT) for index in range(0, len(words), 2)
    ]
    if not pairs or any([token.kind == UNIT for token in pair] != [False, True] for pair in pairs):
        raise Refusal(form)
    bought = {unit.value: 0 for _, unit in pairs}
    for count, unit in pairs:
        bought[unit.value] += 0 if count.kind == ALL else int(count.value)
    rest = [unit.value for count, unit in pairs if count.kind == ALL]
    if len(rest) > 1:
        raise Refusal(form)
    for key in rest:
        prices = plan.view.rules.units
        spare = plan.turn.me.money - sum(prices[unit].cost * count for unit, count in bought.items())
        if spare < prices[key].cost:
            raise Refusal(f"No money is left for {called(key)}.")
        bought[key] += spare // prices[key].cost
    return Build(bought)


def _strike(plan: Plan, clause: Clause) -> Strike:
    words = [t for t in clause.words if t.kind not in PREPOSITIONS and (t.kind, t.value) != (UNIT, clause.verb)]
    rivals = plan.view.rivals
    if len(words) == 1 and words[0].kind == SEAT and words[0].fit is not Fit.DOUBTFUL:
        return Strike(clause.verb, words[0].value)
    if not words and len(rivals) == 1:
        return Strike(clause.verb, rivals[0])
    if any(token.kind == AREA for token in words):
        raise Refusal(f"Attacks by sea and air are aimed at a player, not an area. Choose {listed(rivals)}.")
    return Strike(clause.verb, find_seat(rivals, span(clause.line, words) if words else ""))


def _areas(plan: Plan, words: Sequence[Token]) -> list[str]:
    """In the order written, but with the one after `from` first."""
    before: Token | None = None
    areas: list[str] = []
    for token in words:
        if token.kind == AREA:
            first = before is not None and before.kind in (FROM, WITH)
            areas.insert(0 if first else len(areas), find_area(plan.view.rules, token.value))
        before = token
    return areas


def _reinforce(plan: Plan, clause: Clause) -> Reinforce:
    form = "All of a year's new land units arrive in one area, as in: reinforce K8."
    _only(clause.words, (AREA, AT, TO, ALL), form)
    areas = _areas(plan, clause.words) or plan.turn.state.held(plan.turn.seat)
    if len(areas) != 1:
        raise Refusal(form)
    return Reinforce(areas[0])


def _move(plan: Plan, clause: Clause) -> Move:
    form = "A whole force moves between two of your areas, as in: move K8 to M9."
    _only(clause.words, (AREA, FROM, TO, ALL, WITH), form)
    # In "swap K8 with L8" the mover comes first.
    areas = _areas(plan, [token for token in clause.words if token.kind != WITH])
    if len(areas) != 2:
        raise Refusal(form)
    return Move(*areas)


def _attack(plan: Plan, clause: Clause) -> Attack:
    form = "A whole force attacks. Name its area and then each to take, as in: attack K8 L8 M8."
    if seat := next((token.value for token in clause.words if token.kind == SEAT and token.fit < Fit.DOUBTFUL), None):
        raise Refusal(f"{form} By sea or air, you can {listed(STRIKE_VERBS.values())} {seat}.")
    _only(clause.words, (AREA, FROM, TO, AT, WITH, VIA, ALL), form)
    if any(token.kind == VIA for token in clause.words) or not (path := _areas(plan, clause.words)):
        raise Refusal(form)
    turn = plan.turn
    if turn.state.owners.get(path[0]) == turn.seat or any(token.kind in (FROM, WITH) for token in clause.words):
        return Attack(tuple(path))
    bases = [area for area in turn.rules.land.borders[path[0]] if turn.state.owners.get(area) == turn.seat]
    if not bases:
        raise Refusal(f"{path[0]} is not yours, and none of your areas borders it.")
    start = max(bases, key=lambda area: strength.attack(turn.rules, turn.state.force(area), turn.me.tech))
    return Attack((start, *path))
