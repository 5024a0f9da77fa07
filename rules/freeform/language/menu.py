"""The panel's choices: a prose order, and each listed action that the seat can afford."""

from collections.abc import Iterator, Sequence

from rules.core.draft import Choice, Menu
from rules.core.errors import Refusal
from rules.core.prose import clipped
from rules.freeform.language.reader import making_room
from rules.freeform.orders import Act, Order, Say, written
from rules.freeform.plan import Plan, price
from rules.freeform.rulebook.common import label
from rules.freeform.targets import aim_of
from rules.freeform.wording import does

_PROSE = "do"


def menu(plan: Plan, path: Sequence[str]) -> Menu:
    top = list(_top(plan))
    if not path:
        return Menu("What do you do?" if top else "There is nothing more for you to order now.", top)
    key = path[0]
    if len(path) > 1 or all(choice.value != key for choice in top):
        return Menu("That choice is no longer open. Go back and choose again.")
    if key == _PROSE:
        return Menu("What do you do? The GM reads it when the turn is locked.", typed="do: {}")
    action = plan.rules.actions[key]
    if aim_of(action.target).kind == "text":
        return Menu(f"{label(key)}: name it in a few words.", typed=written(Act(key, "{}", words=True)))
    choices = [Choice(order.target, order.target, cost, order=written(order)) for order, cost in _legal(plan, key)]
    return Menu(f"{label(key)}: choose which.", [choice for choice in choices if choice.value])


def _top(plan: Plan) -> Iterator[Choice]:
    if _cost(plan, Say("?")) is not None:
        yield Choice(_PROSE, "Write an order", "Anything, in your own words, for the GM to rule on", "✍️")
    for key, action in plan.rules.actions.items():
        for order, cost in _legal(plan, key):
            hint = clipped(" · ".join(filter(None, [cost, does(plan.rules, action)])), 100)
            yield Choice(key, label(key), hint, order=None if order.target else written(order))
            break


def _legal(plan: Plan, key: str) -> Iterator[tuple[Act, str]]:
    aim = aim_of(plan.rules.actions[key].target)
    targets = plan.targets(aim) if aim.kind in ("player", "province") else ["?" if aim.kind else ""]
    for target in targets:
        order = Act(key, target, words=aim.kind == "text")
        if (cost := _cost(plan, order)) is not None:
            yield order, cost


def _cost(plan: Plan, order: Order) -> str | None:
    try:
        return price(making_room(plan, order)[0].judge(order))
    except Refusal:
        return None
