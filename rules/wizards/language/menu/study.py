"""The wizard's own settings, and questions for the next report."""

from collections.abc import Iterator
from functools import partial

from rules.wizards import orders, stats
from rules.wizards.language.menu.magic import combat_spell
from rules.wizards.language.menu.places import which_shire
from rules.wizards.language.menu.steps import Branch, Step, ask
from rules.wizards.language.shire import NAME_HERO
from rules.wizards.naming import subjects
from rules.wizards.orders import Order, Subject, Switch
from rules.wizards.plan import Plan
from rules.wizards.terms import WIZARD, Spot

_SWITCHES: dict[Switch, tuple[str, str]] = {
    "autocontrol": ("Autocontrol", "Your units take every unclaimed shire that they stand in"),
    "herosummary": ("Hero summary", "In the report"),
    "description": ("Spell descriptions", "In the report"),
    "abbreviations": ("Abbreviations", "In the report"),
    "clientinfo": ("JSON", "The report for programs"),
}


def settings(plan: Plan) -> Step:
    now, city = plan.forecast.after.wizards[plan.me.number].settings, plan.me.city

    def switch(value: str, label: str, hint: str, on: bool, order: Order) -> Branch:
        return Branch(value, f"{label} {'off' if on else 'on'}", hint, order=order, sure=True)

    def options() -> Iterator[Branch]:
        for name, (label, hint) in _SWITCHES.items():
            yield switch(name, label, hint, on := getattr(now, name), orders.Setting(name, not on))
        yield switch("template", "Template", "The orders file", now.template, orders.Template(not now.template))
        yield switch(
            "detail", "Detail", "Forces in the template", now.detailed, orders.Template(True, not now.detailed)
        )
        zipped = now.compress is not None
        yield switch("zip", "Zip", "The report as an archive", zipped, orders.Compress(None if zipped else 0))
        yield Branch(
            "spell", "Combat spell", "Yours, to defend the city", more=partial(combat_spell, plan, city, WIZARD)
        )
        yield Branch("name", "Your name", more=ask(NAME_HERO, plan, at=city, hero=WIZARD))

    return Step("Change what?", options())


def questions(plan: Plan) -> Step:
    return which_shire(plan, "About something in which shire?", plan.view.sight, _things)


def _things(plan: Plan, at: Spot) -> Step:
    rules, known, region = plan.rules, plan.known, plan.known.region(at)
    units = [kind for band in known.bands if band.at == at for kind in band.units]
    units += stats.recruitable(rules, known, at) if at in plan.view.shires else []
    things: list[tuple[Subject, str]] = [("terrain", region.terrain)]
    things += [("race", race) for race in [region.race] if race]
    things += [("unit", kind) for kind in dict.fromkeys(units)]
    things += [("building", code) for code in known.shires[at].buildings]
    things += [("artifact", code) for hero in plan.view.heroes if hero.at == at for code in hero.artifacts]
    tables = subjects(rules)
    branches = (
        Branch(f"{subject[0]}.{key}", tables[subject][key].name, order=orders.Info(at, subject, key))
        for subject, key in dict.fromkeys(things)
    )
    return Step("Your next report will tell of it. Ask about what?", branches)
