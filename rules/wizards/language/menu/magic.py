"""Casting spells, and choosing one for battle."""

from collections.abc import Iterator
from functools import partial

from rules.wizards import descriptions, stats
from rules.wizards.geography import parts
from rules.wizards.language.menu.places import about
from rules.wizards.language.menu.steps import BLANK, Branch, Step, ask, how_many, with_blank
from rules.wizards.language.shire import SET_SPELL
from rules.wizards.orders import Cast, SetSpell
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot

_MOST_TARGETS = 16


def cast(plan: Plan) -> Step:
    rules = plan.rules

    def options() -> Iterator[Branch]:
        for code in stats.spell_book(rules, plan.me):
            spell = rules.spells[code]
            barred = stats.casting_bar(rules, plan.known, plan.me, code)
            if spell.type == "combat" or barred or spell.gems > plan.stock["gems"]:
                continue
            hint = f"{descriptions.spell(rules, spell)} Costs {descriptions.spell_cost(spell)}"
            if spell.takes_hero or spell.takes_shire or spell.takes_count:
                yield Branch(code, spell.name, hint, more=partial(_aim, plan, code, None))
            else:
                yield Branch(code, spell.name, hint, order=Cast(code))

    return Step("Cast what?", options())


def combat_spell(plan: Plan, at: Spot, hero: int) -> Step:
    rules = plan.rules
    book = {code: rules.spells[code] for code in stats.spell_book(rules, plan.me)}

    branches = [
        Branch(
            code, spell.name, descriptions.spell(rules, spell), more=ask(SET_SPELL, plan, at=at, hero=hero, spell=code)
        )
        for code, spell in book.items()
        if spell.type == "combat"
    ]
    none = [Branch("none", "None", order=SetSpell(at, hero, None))] if branches else []
    return Step("Which spell for battle?", [*branches, *none])


def _aim(plan: Plan, code: str, hero: int | None) -> Step:
    spell = plan.rules.spells[code]
    if spell.takes_count:
        spare = (plan.stock["gems"] - spell.gems) // spell.gems_each if spell.gems_each else spell.power
        return how_many(plan, "How many?", min(spell.power, spare), lambda n: [Cast(code, count=n)])
    if spell.takes_hero and hero is None:
        branches = (
            Branch(str(each.number), each.name, more=partial(_aim, plan, code, each.number))
            if spell.takes_shire
            else Branch(str(each.number), each.name, order=Cast(code, each.number))
            for each in plan.heroes
        )
        return Step("On which hero?", branches)
    targets = (Branch(at, at, about(plan, at), order=Cast(code, hero, at)) for at in _targets(plan, code))
    return Step("Which shire? Tap one, or type it.", targets, with_blank(plan, Cast(code, hero, str(BLANK))))


def _targets(plan: Plan, code: str) -> list[Spot]:
    """A spell's likeliest targets: one's own shires for a blessing, and otherwise a rival's."""
    known, effect = plan.known, plan.rules.spells[code].effect
    if effect in ("cheer", "bounty", "teleport"):
        return list(plan.view.shires)[:_MOST_TARGETS]
    hostile = [
        at for at, shire in known.shires.items() if shire.owner and not known.allied(plan.me.number, shire.owner)
    ]
    beyond = {to for at in plan.view.sight for to in known.exits(at)} - plan.view.sight
    return list(dict.fromkeys([*sorted(hostile, key=parts), *sorted(beyond, key=parts)]))[:_MOST_TARGETS]
