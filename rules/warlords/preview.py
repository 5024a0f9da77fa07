"""The treasury, what is still idle, and what each order of a batch would come to."""

from collections.abc import Sequence

from rules.core.draft import Fact, Preview
from rules.core.errors import Refusal
from rules.warlords.idle import idle_cities, idle_stacks
from rules.warlords.language import empty_plan
from rules.warlords.language.empire import ACCEPT
from rules.warlords.language.heroes import HIRE
from rules.warlords.orders import Order
from rules.warlords.phrases import offer_text
from rules.warlords.view import View, income, surrendered, upkeep


def preview(view: View, draft: Sequence[Order]) -> Preview:
    if view.seat not in view.state.players:
        return Preview()
    plan, remarks = empty_plan(view), []
    for order in draft:
        try:
            remarks.append(plan.add_with_remark(order))
        except Refusal as refusal:
            remarks.append(str(refusal))
    after, seat = plan.after, str(view.seat)
    earned, owed = income(view.rules, after.state, seat), upkeep(view.rules, after.state, seat)
    facts = [
        Fact("Gold", f"{after.me.gold} ({earned - owed:+} a turn)"),
        Fact("Cities", f"{len(after.state.cities_of(seat))} ({len(idle_cities(after))} idle)"),
        Fact("Stacks", f"{len(after.me.stacks)} ({len(idle_stacks(after))} idle)"),
    ]
    found = _warnings(after)
    return Preview(facts, remarks, list(found), remedies={text: remedy for text, remedy in found.items() if remedy})


def warnings(view: View) -> list[str]:
    return list(_warnings(view))


def _warnings(view: View) -> dict[str, str]:
    """Each warning, with the button that answers it, if one does."""
    rules, state, seat = view.rules, view.state, str(view.seat)
    earned, owed, found = income(rules, state, seat), upkeep(rules, state, seat), {}
    if surrendered(rules, state, seat):
        text = 'Every rival offers to surrender. "accept surrender" wins the game; "refuse surrender" fights on.'
        found[text] = ACCEPT.name
    if view.me.offer:
        text = f'For this turn only, a hero offers to serve: {offer_text(rules, view.me.offer)}. "hire hero".'
        found[text] = HIRE.name
    if owed > earned:
        text = f"Upkeep of {owed} is more than your income of {earned}. Production pauses when the gold is gone."
        found[text] = "cities"
    return found
