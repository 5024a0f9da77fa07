"""Raising, summoning and disbanding."""

from itertools import islice

from msgspec import structs

from rules.core.errors import Refusal
from rules.core.menus import Branch, Step, legal
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.menu import branch, step
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.core.typed.tokens import ALL, AT, FROM, NUMBER, TO
from rules.warlocks import hints, phrases, stats
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration, completed, slots_in
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import (
    Scope,
    counted,
    exactly,
    loosely_named,
    one_of,
    one_thing,
    only,
    unpriced,
    unresolved,
)
from rules.warlocks.language.english.vocabulary import BUILDING, FORCES, PIECE, PLACE
from rules.warlocks.language.slots import counts, own
from rules.warlocks.orders import Disband, Order, Raise, Summon
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import ARMY

_FREE_UNITS = 5
"""How many are offered of a Unit that a house rule has made free."""


def _shortened(plan: Plan, choice: Branch[Order]) -> Branch[Order]:
    """Saves a tap: if only one order lies behind the branch, the branch itself gives it."""
    behind = choice.more().branches if choice.more else ()
    found = list(islice(legal(behind, lambda each: plan.hint(each.order, "") if each.order else ""), 2))
    if len(found) == 1 and found[0].order and plan.replaces(found[0].order) is None:
        return structs.replace(choice, order=found[0].order, hint=hints.hint(choice.hint, found[0].label))
    return choice


def _muster_points(plan: Plan, given: Given) -> Values:
    codes = stats.muster_points(plan.rules, plan.view.state, plan.seat)
    return Values("Raise it where?", (slots.province(plan, code) for code in codes))


def _read_raise(scope: Scope, clause: Clause) -> list[Unresolved]:
    only(clause, PIECE, FORCES, PLACE, BUILDING, NUMBER)
    count = counted(scope, clause)[1] or 1
    allowed = stats.stat(scope.rules, scope.state, scope.seat, "raises")
    if count > max(1, allowed):
        raise Refusal(f"You can raise only {scope.rules.counted(ARMY, allowed)} a turn.")
    at = scope.place(clause, ("", AT, FROM))
    if keep := one_thing(clause):
        after_place = bool(clause.spots) and clause.spots[-1].token.start < keep.token.start
        if not scope.rules.improvements[keep.token.value].musters or not (keep.role in (AT, FROM) or after_place):
            raise stray(keep.token)
        if at is None:
            points = stats.muster_points(scope.rules, scope.state, scope.seat)
            keeps = [code for code in points if keep.token.value in scope.state.provinces[code].improvements]
            if not keeps:
                raise Refusal(f"You have no {scope.rules.improvements[keep.token.value].name}. Raise at your Tower.")
            return [one_of([Raise(code) for code in keeps]) for _ in range(count)]
    fresh = any(token.text.lower() in ("new", "another", "extra") for token in clause.tokens)
    if clause.verb is None and not fresh and (at or (clause.forces and scope.plural(clause.forces[0]))):
        return [one_of([Raise(at or scope.warlock.tower)], ask=True)]  # "Heor: 1 army" may only say what is there
    return [exactly(Raise(at or scope.warlock.tower)) for _ in range(count)]


RAISE: Declaration = Declaration(
    Raise,
    "raise {army} at {at}",
    [
        Slot(
            "at",
            slots.PLACE,
            _muster_points,
            default=lambda plan, given: own(plan)[2].tower,
            about="Your Tower's, unless you name one with a Keep",
            option="province",
        ),
        Slot("army", structs.replace(slots.PIECE, noun="army"), default=lambda plan, given: ARMY),
    ],
    about="Raise this turn's free Army",
    verbs="recruit, muster",
    exact_verbs="raising, train, training, levy, enlist, conscript, spawn, recruiting, recruitment, raise up, buy",
    read=_read_raise,
    make=lambda plan, at, army=ARMY: Raise(at),
    unmake=lambda order: {"at": order.at, "army": ARMY},
    replaces=type,
    hint=lambda plan: f"A free {plan.rules.pieces[ARMY].name}" if plan.raises_left > 0 else "Change where you raise",
    icon="🛡️",
    button=lambda plan: _shortened(plan, branch(RAISE, plan)),
    command=True,
)


def _units(plan: Plan, given: Given) -> Values:
    rules, _, warlock = own(plan)
    values = (
        Value(kind, unit.name, hints.hint(f"{unit.upkeep} Mana now and each turn", phrases.describe_piece(unit)))
        for kind in stats.summonable(rules, warlock)
        for unit in [rules.units[kind]]
    )
    return Values("Summon which Unit?", values, empty="You have no Unit to summon.")


def _affordable(plan: Plan, given: Given) -> Values:
    price = plan.rules.units[given["unit"]].upkeep
    values = (
        Value(n, plan.rules.counted(given["unit"], n), f"{n * price} Mana now and each turn")
        for n in counts(max(1, plan.mana_left // price) if price else _FREE_UNITS)
    )
    return Values("Summon how many?", values)


def _summon_button(plan: Plan) -> Branch[Order]:
    def units() -> Step[Order]:
        asked = step(SUMMON, plan)
        return structs.replace(asked, branches=(_shortened(plan, each) for each in asked.branches))

    return structs.replace(branch(SUMMON, plan), more=units)


def _read_summon(scope: Scope, clause: Clause) -> list[Unresolved]:
    item = clause.forces[0] if clause.forces and clause.forces[0].token.kind == PIECE else None
    price = scope.rules.pieces[item.token.value].upkeep if item else 0
    if item:
        unpriced(clause, price * (item.number or 1))
    if clause.spots and scope.place(clause, ("", AT, TO)) != scope.warlock.tower:
        raise Refusal(f"Units are summoned only at your Tower, in {scope.rules.place(scope.warlock.tower)}.")
    vague, clause.spots = loosely_named(clause), []
    given = slots_in(SUMMON, scope, clause)
    trailing = item and item.count and item.count.kind == NUMBER and item.count.start > item.token.start
    if trailing and given["count"] == price:  # "hellhound (4)": a count, or the price?
        return [one_of([Summon(given["unit"]), Summon(**given)], ask=True)]
    if item and vague and not item.count:
        return [one_of([Summon(**given)], ask=True)]
    return [completed(SUMMON, scope, given)]


SUMMON: Declaration = Declaration(
    Summon,
    "summon [{count}] {unit}",
    [
        Slot("unit", slots.PIECE, _units, infer=True, about="Which Unit"),
        Slot("count", slots.COUNT, _affordable, about="How many, if more than one"),
    ],
    about="Summon Units at your Tower, for Mana",
    verbs="conjure",
    exact_verbs="summoning, call forth, call up, summon up",
    read=_read_summon,
    unmake=lambda order: {"unit": order.unit, "count": None if order.count == 1 else order.count},
    hint="Units, for Mana",
    icon="🐉",
    button=_summon_button,
    command=True,
)


def _garrisons(plan: Plan, given: Given) -> Values:
    values = (
        Value(code, hint=hints.pieces(plan.rules, province.pieces))
        for code, province in plan.state.provinces.items()
        if province.owner == plan.seat and province.pieces
    )
    return Values("Disband pieces in which province?", values, empty="You have no pieces.")


def _kinds(plan: Plan, given: Given) -> Values:
    there = plan.state.provinces[given["at"]].pieces
    values = (Value(kind, plan.rules.pieces[kind].plural, f"{count} there") for kind, count in there.items())
    return Values(f"Disband what in {plan.rules.place(given['at'])}?", values)


def _how_many(plan: Plan, given: Given) -> Values:
    kind = given["kind"]
    upkeep = plan.rules.pieces[kind].upkeep
    values = (
        Value(n, plan.rules.counted(kind, n), f"Saves {n * upkeep} Mana a turn" if upkeep else "Gone for good")
        for n in counts(plan.state.provinces[given["at"]].pieces[kind])
    )
    return Values("Disband how many?", values)


def _read_disband(scope: Scope, clause: Clause) -> list[Unresolved]:
    only(clause, PIECE, FORCES, PLACE, NUMBER)
    at = scope.place(clause, ("", AT, FROM))
    whole = bool(clause.forces and clause.forces[0].count and clause.forces[0].count.kind == ALL)
    item, count = counted(scope, clause, all_allowed=True)
    kind = item.token.value if item and item.token.kind == PIECE else None
    ask = kind is None or clause.does == "destroy" or (count is None and not whole)
    if at and kind and count and not ask:
        return [exactly(Disband(at, kind, count))]
    orders = [
        Disband(code, there, count or number)
        for code in ([at] if at else scope.state.owned(scope.seat))
        for there, number in scope.state.provinces[code].pieces.items()
        if kind in (None, there)
    ]
    if not orders:
        raise Refusal(f"You have no such pieces to disband{f' in {scope.rules.place(at)}' if at else ''}.")
    if whole and len(orders) > 1:
        raise OrderSyntaxError("Disband one kind of piece, in one province, at a time.")
    return [unresolved(lambda _: orders, ask=ask, mended=True)]  # before the marches that take whatever is free


DISBAND = Declaration(
    Disband,
    "disband {count} {kind} in {at}",
    [Slot("at", slots.PLACE, _garrisons), Slot("kind", slots.PIECE, _kinds), Slot("count", slots.COUNT, _how_many)],
    about="Send pieces away for good",
    exact_verbs="disbanding",
    read=_read_disband,
    grave=True,
    hint="Send pieces away for good",
    icon="🏳️",
)
