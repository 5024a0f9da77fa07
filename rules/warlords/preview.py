"""The treasury, what is still idle, and what each order of a batch would come to."""

from collections.abc import Sequence

from rules.core.draft import Fact, Preview
from rules.core.errors import Refusal
from rules.core.prose import many, percent
from rules.warlords import ways
from rules.warlords.armies import divide
from rules.warlords.battle import win_chance
from rules.warlords.events import Done, Event, Underway
from rules.warlords.idle import idle_cities, idle_stacks
from rules.warlords.orders import Attack, March, Order
from rules.warlords.phrases import offer_text
from rules.warlords.plan import Plan
from rules.warlords.view import View, income, surrendered, upkeep


def preview(view: View, draft: Sequence[Order]) -> Preview:
    if view.seat not in view.state.players:
        return Preview()
    plan, remarks = Plan(view), []
    for order in draft:
        try:
            remarks.append(remark(plan, order))
        except Refusal as refusal:
            remarks.append(str(refusal))
    after, seat = plan.view, str(view.seat)
    earned, owed = income(view.rules, after.state, seat), upkeep(view.rules, after.state, seat)
    facts = [
        Fact("Gold", f"{after.me.gold} ({earned - owed:+} a turn)"),
        Fact("Cities", f"{len(after.state.cities_of(seat))} ({len(idle_cities(after))} idle)"),
        Fact("Stacks", f"{len(after.me.stacks)} ({len(idle_stacks(after))} idle)"),
    ]
    return Preview(facts, remarks, warnings(after))


def remark(plan: Plan, order: Order) -> str:
    """Adds the order to the plan, and gives its odds, its price and when it will arrive. Raises Refusal."""
    view, odds = plan.view, ""
    if isinstance(order, Attack) and view.seat and order.stack in view.me.stacks:
        rules, place = view.rules, ways.aim(view.rules, view.state, view.seat, order.target)
        armies = ways.vanguard(rules, divide(rules, view.me.stacks[order.stack].armies, order.part)[0], place)
        if ways.is_hostile(rules, view.state, view.seat, place):
            odds = f"{percent(win_chance(rules, view.state, view.seat, armies, place))} to win"
        else:
            odds = "only if the attack before it fails"
    events = plan.add(order)
    return ", ".join(filter(None, [odds, _when(events) if events and isinstance(order, March) else _price(events)]))


def _when(events: list[Event]) -> str:
    turns = next((event.turns for event in events if isinstance(event, Underway)), 0)
    return {0: "this turn", 1: "next turn"}.get(turns, f"in {many(turns, 'turn')}")


def _price(events: list[Event]) -> str:
    return next((f"{event.paid} gold" for event in events if isinstance(event, Done) and event.paid), "")


def warnings(view: View) -> list[str]:
    rules, state, seat = view.rules, view.state, str(view.seat)
    earned, owed, found = income(rules, state, seat), upkeep(rules, state, seat), []
    if surrendered(rules, state, seat):
        found.append('Every rival offers to surrender. "accept surrender" wins the game; "refuse surrender" fights on.')
    if view.me.offer:
        found.append(f'For this turn only, a hero offers to serve: {offer_text(rules, view.me.offer)}. "hire hero".')
    if owed > earned:
        found.append(f"Upkeep of {owed} is more than your income of {earned}. Production pauses when the gold is gone.")
    return found
