"""What orders do at the lock. All costs are paid first, and then the actions are played in the order of the file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.freeform import rolls, sheets, wording
from rules.freeform.effects import THE_TARGET, Effect, effects_of
from rules.freeform.events import Acted, Attempt, Cause, Told, Working
from rules.freeform.figures import Figures, kept_from
from rules.freeform.formulas import Worked
from rules.freeform.orders import Act, Order, Say, written
from rules.freeform.plan import Plan
from rules.freeform.rulebook.common import label
from rules.freeform.targets import aim_of, figures_for, province_codes
from rules.freeform.turn.context import Turn
from rules.freeform.view import view_of

_MOST_TIES = 20
_LOT = "1d6"
_LEFT_TO_GM = "It could not be worked out, and is left to the GM."
_UNLUCKY = "The roll failed."


class _Action(NamedTuple):
    seat: Seat
    order: Act
    target: str
    """A seat, a province's code, or the player's words."""
    figures: Figures
    where: str
    """Its place in the file."""
    cause: Cause


def play(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> None:
    rules, codes = turn.rules, province_codes(turn.rules)
    plans = {seat: Plan(rules, view_of(rules, turn.state, seat)) for seat, given in orders.items() if given}
    acts: dict[str, list[_Action]] = defaultdict(list)
    for seat, plan in plans.items():
        for number, order in enumerate(each for each in orders[seat] if isinstance(each, Act)):
            cause = Cause("order", seat, number)
            try:
                plan.add(order)
            except Refusal as refusal:
                turn.tell(Acted(seat, written(order), str(refusal), to=(seat,), cause=cause))
                continue
            aim = aim_of(rules.actions[order.action].target)
            target = codes[order.target] if aim.kind == "province" else order.target
            figures = figures_for(rules, turn.state, seat, aim, target)
            acts[order.action].append(_Action(seat, order, target, figures, f"actions.{order.action}", cause))
        with turn.because(Cause("costs", seat)):
            for key, amount in plan.spent.items():
                turn.set_stat(seat, key, sheets.as_number(rules.stats[key], turn.value(seat, key)) - amount)
    for key in rules.actions:
        _play_action(turn, key, acts[key])


def _play_action(turn: Turn, key: str, acts: list[_Action]) -> None:
    """Plays one action for all who are in the game as it begins, so two can put each other out."""
    action, living = turn.rules.actions[key], turn.state.living
    effects = effects_of(turn.rules, action.do, aim_of(action.target))
    failed: dict[Cause, str] = {}
    rivals: dict[str, list[_Action]] = defaultdict(list)
    for act in acts:
        if why := _check(turn, action.when, act) if act.seat in living else "You were out before it could be done.":
            failed[act.cause] = why
        else:
            rivals[act.target].append(act)
    contest = action.contested or _LOT * any(effect.verb == "take" for effect in effects)
    for group in rivals.values() if contest else ():
        if len({act.seat for act in group}) > 1:
            failed |= _contest(turn, contest, group)
    for act in acts:
        told = len(turn.events)
        why = failed.get(act.cause) or _carry_out(turn, effects * act.order.times, act)
        turn.events.insert(told, Acted(act.seat, written(act.order), why, to=(act.seat,), cause=act.cause))


def _check(turn: Turn, when: str | None, act: _Action) -> str:
    """Why the act fails its action's `when`, if it does."""
    if when is None:
        return ""
    with turn.because(act.cause):
        if (worked := turn.work(when, f"{act.where}.when, for {act.seat}", act.figures)) is None:
            return _LEFT_TO_GM
        shown = _tell_roll(turn, act, worked, worked.working.removesuffix(f" = {worked.value}"))
    return "" if worked.value else _UNLUCKY if shown else "It had no effect."


def _tell_roll(turn: Turn, act: _Action, worked: Worked, text: str, readable: bool = True) -> bool:
    """Tells the GM of any dice, and the seat too unless they would give away a secret. Returns whether it was told."""
    shown = worked.rolled and readable and not kept_from(turn.rules, worked.names)
    if worked.rolled:
        turn.tell(Working(f"🎲 {text}", to=(act.seat,) * shown))
    return shown


def _carry_out(turn: Turn, effects: Sequence[Effect], act: _Action) -> str:
    """Returns why the act failed, if every effect came to nothing."""
    whys = []
    with turn.because(act.cause):
        for effect in effects:
            try:
                whys.append(_apply(turn, effect, act))
            except Refusal as refusal:
                turn.fault(f"{act.where}.do, for {act.seat}", refusal)
                whys.append(_LEFT_TO_GM)
    return whys[0] if whys and all(whys) else ""


def befall(turn: Turn, where: str, do: str, seat: Seat) -> None:
    """Plays effects on a seat that a ballot has chosen, which is both the one who acts and the target."""
    aim = aim_of("player")
    act = _Action(
        seat, Act("", seat), seat, figures_for(turn.rules, turn.state, seat, aim, seat), where, Cause("ballot")
    )
    _carry_out(turn, effects_of(turn.rules, do, aim), act)


def _contest(turn: Turn, formula: str, group: list[_Action]) -> dict[Cause, str]:
    """What each who loses is told. The winner is told nothing, since that would give away a rival's order."""
    lost: dict[Cause, str] = {}
    for _ in range(_MOST_TIES):
        rolled = [turn.work(formula, f"{each.where}.contested, for {each.seat}", each.figures) for each in group]
        if len(results := [each for each in rolled if each is not None]) < len(group):
            return lost | {act.cause: "It was contested, and is left to the GM." for act in group}
        best = max(each.value for each in results)
        for act, worked in zip(group, results, strict=True):
            if worked.value < best:
                lost[act.cause] = "Another chose the same, and won the contest."
                against = "" if kept_from(turn.rules, worked.names, own=False) else f", against {best}"
                with turn.because(act.cause):
                    _tell_roll(turn, act, worked, worked.working + against)
        group = [act for act in group if act.cause not in lost]
        if len({act.seat for act in group}) == 1:
            return lost
    return lost | {act.cause: "Another chose the same, and the contest was a tie." for act in group}


def _apply(turn: Turn, effect: Effect, act: _Action) -> str:
    """Returns why the effect came to nothing, if its seat may know."""
    subject = act.target if effect.aimed else act.seat
    match effect.verb:
        case "take":
            turn.set_owner(act.target, act.seat)
        case "place" | "remove":
            more = int(effect.rest) * (1 if effect.verb == "place" else -1)
            turn.set_pieces(act.target, effect.key, act.seat, turn.pieces(act.target, effect.key, act.seat) + more)
        case "out":
            turn.put_out(subject)
        case "win":
            turn.end(list(dict.fromkeys([*turn.state.winners, act.seat])))
        case "learn":
            found = f"{label(effect.key)} of {act.order.target}: {_secret(turn, subject, effect.key) or 'none'}."
            turn.tell(Told(found, "🔎", to=(act.seat,)))
        case _:
            return _change(turn, effect, act, subject)
    return ""


def _secret(turn: Turn, subject: str, key: str) -> str:
    if key not in ("role", "faction"):
        return sheets.shown(turn.value(subject, key))
    role = turn.state.characters[subject].role
    return label(turn.rules.roles[role].faction if key == "faction" and role in turn.rules.roles else role)


def _change(turn: Turn, effect: Effect, act: _Action, subject: str) -> str:
    stat, held = turn.stat(effect.key), turn.value(subject, effect.key)
    if stat.kind in ("number", "ladder"):
        if (worked := turn.work(effect.rest, f"{act.where}.do, for {act.seat}", act.figures)) is None:
            return _LEFT_TO_GM
        shown = _tell_roll(turn, act, worked, worked.working, turn.may_read(act.seat, subject, effect.key))
        now, amount = sheets.as_number(stat, held), worked.value
        turn.set_stat(subject, effect.key, {"+": now + amount, "-": now - amount}.get(effect.verb, amount))
        return _UNLUCKY * (shown and not amount and effect.verb != "=")
    words = act.order.target.replace(",", "" if stat.list else ",") if effect.rest == THE_TARGET else effect.rest
    if effect.verb == "=":
        turn.set_stat(subject, effect.key, sheets.read_value(stat, words))
    elif effect.verb == "+":
        turn.set_stat(subject, effect.key, sheets.with_things(stat, held, words))
    elif held:
        turn.set_stat(subject, effect.key, sheets.without_things(held, words))
    return ""


def roll_prose(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> None:
    rules, state = turn.rules, turn.state
    state.attempts = []
    for seat, given in orders.items():
        for order in (each for each in given if isinstance(each, Say)):
            roll = ""
            if rules.roll and (result := turn.work_out(rules.roll.dice, "roll.dice", seat)) is not None:
                dice = wording.open_formula(rules, rules.roll.dice) or "Roll"
                roll = f"{dice}: {result}, {rolls.meaning(rules.roll.table, result)}".removesuffix(", ")
            state.attempts.append(Attempt(seat, order.text, roll, to=None if rules.prose.public else (seat,)))
    turn.events += state.attempts
