"""The panel's steps for an order, one for each of its slots. A game may arrange them under branches of its own."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.core.menus import Branch, Step
from rules.core.orders.declaration import OrderType
from rules.core.orders.plan import AnyPlan
from rules.core.orders.slots import Given, Slot, Value, Values


def branch(kind: OrderType, plan: AnyPlan, /, **given: Any) -> Branch[Any]:
    """The order's button. It asks for the slots that are not `given`, or gives the order if there are none."""
    hint = kind.hint if isinstance(kind.hint, str) else kind.hint(plan)
    label = kind.label or kind.name.capitalize()
    if kind.menu or _unasked(kind, given):
        return Branch(kind.name, label, hint, kind.icon, more=partial(step, kind, plan, **given))
    return Branch(kind.name, label, hint, kind.icon, kind.build(plan, given))


def step(kind: OrderType, plan: AnyPlan, /, **given: Any) -> Step[Any]:
    """The question for the order's first slot that is not `given`."""
    if kind.menu:
        return kind.menu(plan, given)
    asked = _next_question(kind, plan, given)
    if asked is None:
        return Step("", [Branch("now", kind.label or kind.name.capitalize(), order=kind.build(plan, given))])
    slot, values = asked
    typed = None
    if values.typed:
        texts = {**kind.texts(plan.rules, given), slot.name: slot.type.blank}
        typed = plan.language.prefix(given) + kind.forms[0].write(texts)
    example = None if values.example is None else kind.build(plan, {**given, slot.name: values.example})
    branches = (_value_branch(kind, plan, given, slot, each) for each in values.values)
    return Step(values.prompt, branches, typed, example, values.empty, values.most)


def _unasked(kind: OrderType, given: Given) -> Sequence[Slot]:
    return [slot for slot in kind.slots if slot.values and slot.name not in given]


def _next_question(kind: OrderType, plan: AnyPlan, given: Given) -> tuple[Slot, Values] | None:
    questions: Iterator[tuple[Slot, Values | None]] = (
        (slot, slot.values(plan, given)) for slot in _unasked(kind, given) if slot.values
    )
    return next(((slot, values) for slot, values in questions if values is not None), None)


def _value_branch(kind: OrderType, plan: AnyPlan, given: Given, slot: Slot, each: Value) -> Branch[Any]:
    given = {**given, slot.name: each.value}
    key, label = each.key or str(each.value), each.label or slot.type.write(plan.rules, each.value)
    if _next_question(kind, plan, given):
        return Branch(key, label, each.hint, each.icon, more=partial(step, kind, plan, **given), sure=each.sure)
    return Branch(key, label, each.hint, each.icon, kind.build(plan, given), sure=each.sure)
