"""What orders do at the lock. All costs are paid first, and then the actions are played in the order of the file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.freeform import rolls, sheets
from rules.freeform.effects import THE_TARGET, Effect, effects_of
from rules.freeform.events import Acted, Attempt, Told
from rules.freeform.figures import Figures
from rules.freeform.orders import Act, Order, Say, written
from rules.freeform.plan import Plan
from rules.freeform.rulebook.common import label
from rules.freeform.targets import aim_of, figures_for, province_codes
from rules.freeform.turn.context import Turn
from rules.freeform.view import view_of

_MOST_TIES = 20


class _Deed(NamedTuple):
    seat: Seat
    order: Act
    target: str
    """A seat, a province's code, or the player's words."""
    figures: Figures
    where: str = ""
    """Its place in the file, if it is no action."""


def play(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> None:
    rules, codes = turn.rules, province_codes(turn.rules)
    plans = {seat: Plan(rules, view_of(rules, turn.state, seat)) for seat, given in orders.items() if given}
    deeds: dict[str, list[_Deed]] = defaultdict(list)
    for seat, plan in plans.items():
        for order in (each for each in orders[seat] if isinstance(each, Act)):
            try:
                plan.add(order)
            except Refusal as refusal:
                turn.tell(Acted(seat, written(order), str(refusal), to=(seat,)))
                continue
            aim = aim_of(rules.actions[order.action].target)
            target = codes[order.target] if aim.kind == "province" else order.target
            deeds[order.action].append(_Deed(seat, order, target, figures_for(rules, turn.state, seat, aim, target)))
        for key, amount in plan.spent.items():
            turn.set_stat(seat, key, sheets.as_number(rules.stats[key], turn.value(seat, key)) - amount)
    for key in rules.actions:
        _play_action(turn, key, deeds[key])


def _play_action(turn: Turn, key: str, deeds: list[_Deed]) -> None:
    """Those who are still in the game as the action begins all play it, so two can put each other out."""
    action, living = turn.rules.actions[key], turn.state.living
    failed: dict[int, str] = {}
    rivals: dict[str, list[_Deed]] = defaultdict(list)
    for deed in deeds:
        if deed.seat not in living:
            failed[id(deed)] = "You were out before it could be done."
        elif action.when and not turn.evaluate(action.when, f"actions.{key}.when, for {deed.seat}", deed.figures):
            failed[id(deed)] = "It had no effect."
        else:
            rivals[deed.target].append(deed)
    for group in rivals.values() if action.contested else ():
        if len(group) > 1:
            winner, why = _contest(turn, key, action.contested or "", group)
            failed |= {id(deed): why for deed in group if deed is not winner}
    effects = effects_of(turn.rules, action.do, aim_of(action.target))
    for deed in deeds:
        turn.tell(Acted(deed.seat, written(deed.order), failed.get(id(deed), ""), to=(deed.seat,)))
        for effect in effects * deed.order.times if id(deed) not in failed else ():
            try:
                _apply(turn, effect, deed)
            except Refusal as refusal:
                turn.fault(f"actions.{key}.do, for {deed.seat}", refusal)


def befall(turn: Turn, where: str, do: str, seat: Seat) -> None:
    """Plays effects on a seat that a ballot has chosen, which is both the one who acts and the target."""
    aim = aim_of("player")
    deed = _Deed(seat, Act("", seat), seat, figures_for(turn.rules, turn.state, seat, aim, seat), where)
    for effect in effects_of(turn.rules, do, aim):
        try:
            _apply(turn, effect, deed)
        except Refusal as refusal:
            turn.fault(f"{where}.do, for {seat}", refusal)


def _contest(turn: Turn, key: str, formula: str, group: list[_Deed]) -> tuple[_Deed | None, str]:
    """The one who wins, if any, and what the others are told."""
    for _ in range(_MOST_TIES):
        results = [turn.evaluate(formula, f"actions.{key}.contested, for {each.seat}", each.figures) for each in group]
        if None in results:
            return None, "It was contested, and is left to the GM."
        best = max(result or 0 for result in results)
        leaders = [deed for deed, result in zip(group, results, strict=True) if result == best]
        if len(leaders) == 1:
            return leaders[0], "Another chose the same, and won the contest."
        group = leaders
    return None, "Another chose the same, and the contest was a tie."


def _apply(turn: Turn, effect: Effect, deed: _Deed) -> None:
    subject = deed.target if effect.aimed else deed.seat
    match effect.verb:
        case "take":
            turn.set_owner(deed.target, deed.seat)
        case "place" | "remove":
            more = int(effect.rest) * (1 if effect.verb == "place" else -1)
            turn.set_pieces(deed.target, effect.key, deed.seat, turn.pieces(deed.target, effect.key, deed.seat) + more)
        case "out":
            turn.put_out(subject)
        case "win":
            turn.end(list(dict.fromkeys([*turn.state.winners, deed.seat])))
        case "learn":
            found = f"{label(effect.key)} of {deed.order.target}: {_secret(turn, subject, effect.key) or 'none'}."
            turn.tell(Told(found, "🔎", to=(deed.seat,)))
        case _:
            _change(turn, effect, deed, subject)


def _secret(turn: Turn, subject: str, key: str) -> str:
    if key not in ("role", "faction"):
        return sheets.shown(turn.value(subject, key))
    role = turn.state.characters[subject].role
    return label(turn.rules.roles[role].faction if key == "faction" and role in turn.rules.roles else role)


def _change(turn: Turn, effect: Effect, deed: _Deed, subject: str) -> None:
    stat, held = turn.stat(effect.key), turn.value(subject, effect.key)
    if stat.kind in ("number", "ladder"):
        where = deed.where or f"actions.{deed.order.action}"
        amount = turn.evaluate(effect.rest, f"{where}.do, for {deed.seat}", deed.figures)
        if amount is not None:
            now = sheets.as_number(stat, held)
            turn.set_stat(subject, effect.key, {"+": now + amount, "-": now - amount}.get(effect.verb, amount))
        return
    words = deed.order.target.replace(",", "" if stat.list else ",") if effect.rest == THE_TARGET else effect.rest
    if effect.verb == "=":
        turn.set_stat(subject, effect.key, sheets.read_value(stat, words))
    elif effect.verb == "+":
        turn.set_stat(subject, effect.key, sheets.with_things(stat, held, words))
    elif held:
        turn.set_stat(subject, effect.key, sheets.without_things(held, words))


def roll_prose(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> None:
    rules, state = turn.rules, turn.state
    state.attempts = []
    for seat, given in orders.items():
        for order in (each for each in given if isinstance(each, Say)):
            roll = ""
            if rules.roll and (result := turn.work_out(rules.roll.dice, "roll.dice", seat)) is not None:
                roll = f"{rules.roll.dice}: {result}, {rolls.meaning(rules.roll.table, result)}".removesuffix(", ")
            state.attempts.append(Attempt(seat, order.text, roll, to=None if rules.prose.public else (seat,)))
    turn.events += state.attempts
