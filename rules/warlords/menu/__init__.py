"""The panel's choices. It opens on whatever still has nothing to do."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.draft import Menu
from rules.core.menus import Branch, Step, walk
from rules.core.prose import many
from rules.warlords.idle import idle_cities, idle_stacks
from rules.warlords.menu.cities import city_branch
from rules.warlords.menu.stacks import stack_branch
from rules.warlords.orders import Accept, Decline, Hire, Onward, Order, Refuse, Surrender
from rules.warlords.phrases import offer_text, whose
from rules.warlords.plan import Plan
from rules.warlords.preview import remark
from rules.warlords.view import View
from rules.warlords.writing import write

_STACKS_SHOWN, _CITIES_SHOWN = 4, 3
"""Few enough for one screen. The next take their places as these get orders."""


def menu(view: View, draft: Sequence[Order], path: Sequence[str]) -> Menu:
    if view.state.ending:
        return Menu("The game is over.")
    if view.seat != view.state.acting:
        return Menu(f"It is {whose(view.state.acting)} turn.")
    plan = view.last_draft.recall(draft, partial(Plan, view, draft))
    if plan.step.over or plan.step.state.ending:
        return Menu("These orders end your turn.")
    view = plan.view
    stacks, cities = idle_stacks(view), idle_cities(view)
    idle = f"With nothing to do: {many(len(stacks), 'stack')} and {many(len(cities), 'city', 'cities')}."
    prompt = idle if stacks or cities else "Everything has its orders. Marches carry on when you end your turn."
    return walk(Step(prompt, _top(view, stacks, cities)), path, partial(write, view.rules), partial(_judge, view))


def _judge(view: View, branch: Branch[Order]) -> str:
    assert branch.order is not None
    return " · ".join(filter(None, [remark(Plan(view), branch.order), branch.hint]))


def _top(view: View, stacks: list[int], cities: list[str]) -> Iterator[Branch[Order]]:
    me = view.me
    yield Branch("accept", "Accept the surrender", "You win", "👑", Accept())
    yield Branch("refuse", "Refuse the surrender", "They will all unite against you", "⚔️", Refuse())
    if me.offer:
        yield Branch("hire", f"Hire {me.offer.name}", offer_text(view.rules, me.offer), "🦸", Hire())
        yield Branch("decline", f"Decline {me.offer.name}", icon="👋", order=Decline())
    yield from (stack_branch(view, number) for number in stacks[:_STACKS_SHOWN])
    yield from (city_branch(view, key) for key in cities[:_CITIES_SHOWN])
    if any(stack.goal for stack in me.stacks.values()):
        yield Branch("continue", "Carry on marches now", "Or they go when you end your turn", "⏩", Onward())
    every_stack = (stack_branch(view, number) for number in sorted(me.stacks))
    yield Branch("stacks", "All stacks", icon="🚩", more=partial(Step, "Which stack?", every_stack))
    every_city = (city_branch(view, key) for key in sorted(view.state.cities_of(str(view.seat))))
    yield Branch("cities", "All cities", icon="🏰", more=partial(Step, "Which city?", every_city))
    yield Branch("surrender", "Offer to surrender", icon="🏳️", order=Surrender())
    yield Branch("say", "Proclaim", icon="📜", more=partial(Step, "What do you say to all?", typed="say {}"))
