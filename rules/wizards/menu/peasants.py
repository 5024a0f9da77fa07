"""A shire's settings, and what can be done to its people."""

from collections.abc import Iterator
from functools import partial

from rules.wizards import descriptions
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.places import which_shire
from rules.wizards.menu.tree import Branch, Step, how_many
from rules.wizards.orders import Control, Enslave, Feed, Free, Move, Pillage, Produce, Tax
from rules.wizards.terms import MOST_FEED, PRODUCE, TAX_RATES, Resource, Spot


def rule(desk: Desk) -> Step:
    bound = [order.route[-1] for order in desk.draft if isinstance(order, Move) and order.route]
    return which_shire(desk, "Which shire?", [*desk.view.sight, *bound], _shire)


def _shire(desk: Desk, at: Spot) -> Step:
    if at not in desk.shires:
        take = Branch("take", "Take control", "It needs a unit of yours on the ground", order=(Control(at, True),))
        return Step(f"Shire {at} is not yours.", [] if Control(at, True) in desk.draft else [take])
    shire = desk.known.shires[at]

    def options() -> Iterator[Branch]:
        yield Branch("feed", "Feed", f"Now {shire.feed}", "🍞", more=partial(_feed, desk, at))
        yield Branch("tax", "Tax", f"Now {shire.tax}", "🪙", more=partial(_tax, desk, at))
        yield Branch("make", "Produce", descriptions.richness(shire.resources), "⛏️", more=partial(_produce, desk, at))
        yield Branch("harsh", "Harsher measures", "Slavery, pillage, or giving it up", more=partial(_harsh, desk, at))

    mood = f", morale {shire.morale:.2f}" * (at in desk.view.shires)
    return Step(f"Shire {at}: {shire.peasants:,} peasants{mood}", options())


def _feed(desk: Desk, at: Spot) -> Step:
    table, shire = desk.rules.peasants, desk.known.shires[at]

    def hint(ration: int) -> str:
        food = shire.peasants * ration // (2 if shire.enslaved else 1)
        return f"{food:,} food; morale {table.feed_morale[ration]:+g}, peasants {table.feed_births[ration]:+}%"

    rations = range(MOST_FEED + 1)
    branches = (Branch(str(n), str(n), hint(n), order=(Feed(at, n),), sure=at == desk.me.city) for n in rations)
    return Step("How much food for each peasant?", branches)


def _tax(desk: Desk, at: Spot) -> Step:
    table = desk.rules.peasants
    hints = {
        rate: f"Gold ×{table.tax_rates.get(rate, 0):g}, morale {table.tax_morale.get(rate, 0):+g}" for rate in TAX_RATES
    }
    return Step("What tax?", (Branch(rate, rate.title(), hints[rate], order=(Tax(at, rate),)) for rate in TAX_RATES))


def _produce(desk: Desk, at: Spot) -> Step:
    shire = desk.known.shires[at]

    def workers(resource: Resource) -> Step:
        some = how_many(desk, f"How many on {resource}?", shire.peasants, lambda n: [Produce(at, resource, n)])
        rest = Branch("rest", "All who are free", order=(Produce(at, resource),))
        return Step(some.prompt, [rest, *some.branches], some.typed)

    branches = [
        Branch(each, each.title(), f"{shire.resources[each]} for each peasant", more=partial(workers, each))
        for each in PRODUCE
        if shire.resources.get(each)
    ]
    clear = Branch("none", "Start afresh", "Clears the standing orders", order=(Produce(at, None),))
    return Step("Produce what? It stands until you change it.", [*branches, clear])


def _harsh(desk: Desk, at: Spot) -> Step:
    deaths = desk.rules.peasants.pillage_deaths
    free = Branch("free", "Free them", "Their morale starts from 0", order=(Free(at),))
    enslave = Branch("enslave", "Enslave", "They work on half the food, and pay no tax", order=(Enslave(at),))
    branches = [
        free if desk.known.shires[at].enslaved else enslave,
        Branch("pillage", "Pillage", f"A great haul now, and {deaths}% of them die", order=(Pillage(at),)),
        Branch("quit", "Give up control", order=(Control(at, False),)),
    ]
    return Step(
        f"What is to be done in {at}?", (each for each in branches if not set(each.order or ()) & set(desk.draft))
    )
