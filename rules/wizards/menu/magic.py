"""Research and spells."""

from collections.abc import Iterator
from functools import partial

from rules.wizards import descriptions, stats
from rules.wizards.geography import parts
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.places import about
from rules.wizards.menu.tree import BLANK, Branch, Step, blanked, how_many
from rules.wizards.orders import Cast, Research, SetSpell
from rules.wizards.terms import SPELLCRAFT, Spot

_MOST_TARGETS = 16


def research(desk: Desk) -> Step:
    rules, learnt = desk.rules, desk.plan.after.wizards[desk.me.number]

    def options() -> Iterator[Branch]:
        for area, cost in stats.researchable(rules, learnt).items():
            if cost.points > desk.me.points:
                continue
            label, hint = "Spellcraft", f"{cost.points} points, {stats.listed(cost.cost)}"
            if area != SPELLCRAFT:
                discipline = rules.disciplines[area]
                label = f"{discipline.name} {learnt.magic.get(area, 0) + 1}"
                if discipline.family:
                    hint += f"; bars {'druid' if discipline.family == 'black' else 'black'} magic for good"
            yield Branch(area, label, hint, order=(Research(area),))

    return Step("Research what?", options())


def cast(desk: Desk) -> Step:
    rules = desk.rules

    def options() -> Iterator[Branch]:
        for code in stats.spell_book(rules, desk.me):
            spell = rules.spells[code]
            barred = stats.casting_bar(rules, desk.known, desk.me, code)
            if spell.type == "combat" or barred or spell.gems > desk.stock["gems"]:
                continue
            hint = f"{descriptions.spell(rules, spell)} Costs {descriptions.spell_cost(spell)}"
            if spell.takes_hero or spell.takes_shire or spell.takes_count:
                yield Branch(code, spell.name, hint, more=partial(_aim, desk, code, None))
            else:
                yield Branch(code, spell.name, hint, order=(Cast(code),))

    return Step("Cast what?", options())


def combat_spell(desk: Desk, at: Spot, hero: int) -> Step:
    rules = desk.rules
    book = {code: rules.spells[code] for code in stats.spell_book(rules, desk.me)}

    def when(code: str) -> Step:
        return how_many(desk, "Against how many enemies, at least?", 200, lambda n: [SetSpell(at, hero, code, n)])

    branches = [
        Branch(code, spell.name, descriptions.spell(rules, spell), more=partial(when, code))
        for code, spell in book.items()
        if spell.type == "combat"
    ]
    none = [Branch("none", "None", order=(SetSpell(at, hero, None),))] if branches else []
    return Step("Which spell for battle?", [*branches, *none])


def _aim(desk: Desk, code: str, hero: int | None) -> Step:
    spell = desk.rules.spells[code]
    if spell.takes_count:
        spare = (desk.stock["gems"] - spell.gems) // spell.gems_each if spell.gems_each else spell.power
        return how_many(desk, "How many?", min(spell.power, spare), lambda n: [Cast(code, count=n)])
    if spell.takes_hero and hero is None:
        branches = (
            Branch(str(each.number), each.name, more=partial(_aim, desk, code, each.number))
            if spell.takes_shire
            else Branch(str(each.number), each.name, order=(Cast(code, each.number),))
            for each in desk.heroes
        )
        return Step("On which hero?", branches)
    targets = (Branch(at, at, about(desk, at), order=(Cast(code, hero, at),)) for at in _targets(desk, code))
    return Step("Which shire? Tap one, or type it.", targets, blanked(desk, Cast(code, hero, str(BLANK))))


def _targets(desk: Desk, code: str) -> list[Spot]:
    """The likeliest: one's own for a blessing, and otherwise a rival's."""
    known, effect = desk.known, desk.rules.spells[code].effect
    if effect in ("cheer", "bounty", "teleport"):
        return list(desk.view.shires)[:_MOST_TARGETS]
    hostile = [
        at for at, shire in known.shires.items() if shire.owner and not known.allied(desk.me.number, shire.owner)
    ]
    beyond = {to for at in desk.view.sight for to in known.exits(at)} - desk.view.sight
    return list(dict.fromkeys([*sorted(hostile, key=parts), *sorted(beyond, key=parts)]))[:_MOST_TARGETS]
