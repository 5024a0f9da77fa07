"""What one city can be told to do."""

from collections.abc import Iterator
from functools import partial

from rules.core.menus import Branch, Step
from rules.warlords.orders import Fortify, Order, Produce, Raze, Stop
from rules.warlords.phrases import job_text, recipe_text
from rules.warlords.view import View


def city_branch(view: View, key: str) -> Branch[Order]:
    city, town = view.state.cities[key], view.rules.cities[key]
    about = f"{job_text(view.rules, city)}; defence {city.defence}, income {town.income}"
    return Branch(f"c{key}", town.name, about, "🏰", more=lambda: Step(f"{town.name}: {about}.", _branches(view, key)))


def _branches(view: View, key: str) -> Iterator[Branch[Order]]:
    rules, city, town = view.rules, view.state.cities[key], view.rules.cities[key]
    for kind, recipe in town.armies.items():
        if not (city.job and city.job.kind == kind and city.job.to is None):
            hint = recipe_text(recipe).replace(f", {recipe.cost} gold", "")
            yield Branch(kind, f"Produce {rules.armies[kind].name}", hint, "⚒️", Produce(key, kind))
    hint = f"{rules.production.transit} turns more"
    yield Branch("send", "Produce for another city", hint, "📦", more=partial(_kinds, view, key))
    if not city.resting:
        yield Branch("stop", "Stop production" if city.job else "Produce nothing", icon="⏹️", order=Stop(key))
    yield Branch("walls", f"Build walls to {city.defence + 1}", icon="🧱", order=Fortify(key))
    raze = Branch[Order]("yes", f"Raze {town.name}", order=Raze(key))
    yield Branch(
        "raze", "Raze", icon="🔥", more=lambda: Step("It can never be rebuilt, and all will hate you.", [raze])
    )


def _kinds(view: View, key: str) -> Step[Order]:
    branches = (
        Branch(kind, view.rules.armies[kind].name, recipe_text(recipe), more=partial(_destinations, view, key, kind))
        for kind, recipe in view.rules.cities[key].armies.items()
    )
    return Step("Produce what?", branches)


def _destinations(view: View, key: str, kind: str) -> Step[Order]:
    others = sorted(other for other in view.state.cities_of(str(view.seat)) if other != key)
    return Step(
        "For which city?", (Branch(to, view.rules.place_name(to), order=Produce(key, kind, to)) for to in others)
    )
