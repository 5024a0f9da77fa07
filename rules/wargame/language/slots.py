"""What the Wargame's orders name: unit types, areas, rivals, purchases and lines of attack."""

from collections.abc import Collection
from itertools import groupby, pairwise

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.slots import Phrase, SlotType
from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import ALL, AT, FROM, NUMBER, TIMES, TO, WITH, Token
from rules.wargame import strength
from rules.wargame.language import vocabulary as kinds
from rules.wargame.naming import find_area, find_seat
from rules.wargame.orders import STRIKE_VERBS
from rules.wargame.phrases import called, units
from rules.wargame.plan import Plan


def _words(phrase: Phrase, allowed: Collection[str]) -> list[Token]:
    """The phrase's words, which must all be of those kinds."""
    words = substance(phrase.tokens)
    for token in words:
        if token.kind not in allowed or token.fit is Fit.DOUBTFUL:
            raise stray(token)
        phrase.inferred |= token.fit >= Fit.SLIP
    if not words:
        raise stray(phrase.tokens[0])
    return words


def _target(plan: Plan, phrase: Phrase) -> Seat:
    if [token.kind for token in phrase.tokens] == [kinds.SEAT]:
        return _words(phrase, [kinds.SEAT])[0].value
    if any(token.kind == kinds.AREA for token in phrase.tokens):
        raise Refusal(f"Attacks by sea and air are aimed at a player, not an area. Choose {listed(plan.view.rivals)}.")
    phrase.inferred = True
    return find_seat(plan.view.rivals, phrase.text)


def _purchase(plan: Plan, phrase: Phrase) -> dict[str, int]:
    """Pairs of a count and a type, either way round. One type may have all the money that is left."""
    counted = [t.meaning(t.others[0]) if t.kind == kinds.AREA and t.others else t for t in phrase.tokens]  # X2
    words = _words(said := Phrase(phrase.line, counted), (kinds.UNIT, NUMBER, TIMES, ALL, AT))
    words, phrase.inferred = [token for token in words if token.kind != AT], said.inferred
    pairs = [sorted(words[at : at + 2], key=lambda token: token.kind == kinds.UNIT) for at in range(0, len(words), 2)]
    if not pairs or any([token.kind == kinds.UNIT for token in pair] != [False, True] for pair in pairs):
        raise OrderSyntaxError
    bought = {unit.value: 0 for _, unit in pairs}
    for count, unit in pairs:
        bought[unit.value] += 0 if count.kind == ALL else int(count.value)
    rest = [unit.value for count, unit in pairs if count.kind == ALL]
    if len(rest) > 1:
        raise OrderSyntaxError
    for key in rest:
        prices = plan.rules.units
        spare = plan.turn.me.money - sum(prices[unit].cost * count for unit, count in bought.items())
        if spare < prices[key].cost:
            raise Refusal(f"No money is left for {called(key)}.")
        bought[key] += spare // prices[key].cost
    return bought


def _line_of_attack(plan: Plan, phrase: Phrase) -> tuple[str, ...]:
    """The areas as written, but with the one after `from` first. With no start, the strongest neighbour attacks."""
    for token in phrase.tokens:
        if token.kind == kinds.SEAT and token.fit < Fit.DOUBTFUL:
            raise OrderSyntaxError(f"By sea or air, you can {listed(STRIKE_VERBS.values())} {token.value}.")
    words, turn = _words(phrase, (kinds.AREA, FROM, TO, AT, WITH)), plan.turn
    path: list[str] = []
    for before, token in pairwise([words[0], *words]):
        if token.kind == kinds.AREA:
            path.insert(0 if before.kind in (FROM, WITH) else len(path), find_area(plan.rules, token.value))
    if not (path := [area for area, _ in groupby(path)]):
        raise OrderSyntaxError
    if turn.state.owners.get(path[0]) == turn.seat or any(token.kind in (FROM, WITH) for token in words):
        return tuple(path)
    bases = [area for area in plan.rules.geography.borders[path[0]] if turn.state.owners.get(area) == turn.seat]
    if not bases:
        raise Refusal(f"{path[0]} is not yours, and none of your areas borders it.")
    phrase.inferred = True
    return max(bases, key=lambda area: strength.attack(plan.rules, turn.state.force(area), turn.me.tech)), *path


UNIT = SlotType("type", lambda _, phrase: _words(phrase, [kinds.UNIT])[0].value, lambda _, unit: called(unit), 1)
AREA = SlotType("area", lambda plan, phrase: find_area(plan.rules, _words(phrase, [kinds.AREA])[0].value), longest=1)
RIVAL = SlotType("player", _target, whole=True)
PURCHASE = SlotType("number type, …", _purchase, lambda _, bought: units(bought), whole=True)
LINE_OF_ATTACK = SlotType("area area …", _line_of_attack, lambda _, path: " ".join(path), whole=True)
