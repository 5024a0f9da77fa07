"""A shire's settings, and what can be done to its people."""

from collections.abc import Iterable, Iterator
from functools import partial

from rules.core.prose import many
from rules.wizards import descriptions, terms
from rules.wizards.language import choices
from rules.wizards.language.menu.places import people, which_shire
from rules.wizards.language.menu.steps import Branch, Step, ask
from rules.wizards.language.shire import FEED, PRODUCE, TAX
from rules.wizards.orders import Control, Enslave, Feed, Free, Move, Order, Pillage, Produce, Tax
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot


def rule(plan: Plan) -> Step:
    bound = [order.route[-1] for order in plan.orders if isinstance(order, Move) and order.route]
    every = Branch("all", "All shires", "Feed, tax or produce", "🗺️", more=partial(_everywhere, plan), sure=True)
    first = [every] * (len(plan.view.shires) > 1)
    return which_shire(
        plan,
        "Which shire?",
        [*plan.view.sight, *bound],
        _shire,
        people,
        lambda at: at not in (*plan.shires, *bound),
        first,
    )


def _everywhere(plan: Plan) -> Step:
    shires = plan.view.shires

    def each(value: str | int, hint: str, orders: Iterable[Order]) -> Branch:
        return Branch(str(value), str(value).title(), hint, order=list(orders), sure=True)

    def rations() -> Iterator[Branch]:
        for ration in range(terms.MOST_FEED + 1):
            hint = choices.ration_hint(plan, shires.values(), ration)
            yield each(ration, hint, (Feed(at, ration) for at in shires))

    def rates() -> Iterator[Branch]:
        for rate in terms.TAX_RATES:
            yield each(rate, choices.tax_hint(plan, rate), (Tax(at, rate) for at in shires))

    def produce() -> Iterator[Branch]:
        for resource in terms.PRODUCE:
            if rich := [at for at, shire in shires.items() if shire.resources.get(resource)]:
                yield each(resource, f"In {many(len(rich), 'shire')}", (Produce(at, resource) for at in rich))

    branches = [
        Branch("feed", "Feed", "", "🍞", more=lambda: Step("How much food for each peasant?", rations()), sure=True),
        Branch("tax", "Tax", "", "🪙", more=lambda: Step("What tax?", rates()), sure=True),
        Branch("make", "Produce", "", "⛏️", more=lambda: Step("Produce what, wherever it is found?", produce())),
    ]
    return Step(f"All {len(shires)} shires: {sum(shire.peasants for shire in shires.values()):,} peasants", branches)


def _shire(plan: Plan, at: Spot) -> Step:
    if at not in plan.shires:
        take = Branch("take", "Take control", "It needs a unit of yours on the ground", order=Control(at, True))
        return Step(f"Shire {at} is not yours.", [] if Control(at, True) in plan.orders else [take])
    shire = plan.known.shires[at]

    def options() -> Iterator[Branch]:
        yield Branch("feed", "Feed", f"Now {shire.feed}", "🍞", more=ask(FEED, plan, at=at))
        yield Branch("tax", "Tax", f"Now {shire.tax}", "🪙", more=ask(TAX, plan, at=at))
        yield Branch("make", "Produce", descriptions.richness(shire.resources), "⛏️", more=partial(_produce, plan, at))
        yield Branch(
            "harsh", "Harsher measures", "Enslave, pillage, or give up control", more=partial(_harsh, plan, at)
        )

    mood = f", morale {shire.morale:.2f}" * (at in plan.view.shires)
    return Step(f"Shire {at}: {shire.peasants:,} peasants{mood}", options())


def _produce(plan: Plan, at: Spot) -> Step:
    shire = plan.known.shires[at]

    branches = [
        Branch(
            each,
            each.title(),
            f"{shire.resources[each]} for each peasant",
            more=ask(PRODUCE, plan, at=at, resource=each),
        )
        for each in terms.PRODUCE
        if shire.resources.get(each)
    ]
    clear = Branch("none", "Start afresh", "Clears the standing orders", order=Produce(at, None))
    return Step("Produce what? It stands until you change it.", [*branches, clear])


def _harsh(plan: Plan, at: Spot) -> Step:
    deaths = plan.rules.peasants.pillage_deaths
    free = Branch("free", "Free them", "Their morale starts from 0", order=Free(at))
    enslave = Branch("enslave", "Enslave", "They work on half the food, and pay no tax", order=Enslave(at))
    branches = [
        free if plan.known.shires[at].enslaved else enslave,
        Branch("pillage", "Pillage", f"A great haul now, and {deaths}% of them die", order=Pillage(at)),
        Branch("quit", "Give up control", order=Control(at, False)),
    ]
    return Step(f"What is to be done in {at}?", (each for each in branches if each.order not in plan.orders))
