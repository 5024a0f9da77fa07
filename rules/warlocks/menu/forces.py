"""Raising, summoning and disbanding."""

from collections.abc import Iterator
from functools import partial

from rules.warlocks import hints, phrases, stats
from rules.warlocks.menu.tree import Branch, Step, counts, own, shortened
from rules.warlocks.orders import Disband, Raise, Summon
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import ARMY

_FREE_UNITS = 5
"""How many are offered of a Unit that a house rule has made free."""


def raising(plan: Plan) -> Branch:
    about = f"A free {plan.view.rules.pieces[ARMY].name}" if plan.raises_left > 0 else "Change where you raise"
    return shortened(plan, Branch("raise", "Raise", about, "🛡️", more=partial(_muster_points, plan)))


def units(plan: Plan) -> Step:
    rules, _, warlock = own(plan)

    def branches() -> Iterator[Branch]:
        for kind in stats.summonable(rules, warlock):
            unit = rules.units[kind]
            about = hints.hint(f"{unit.upkeep} Mana now and each turn", phrases.describe_piece(unit))
            yield shortened(plan, Branch(kind, unit.name, about, more=partial(_how_many, plan, kind)))

    return Step("Summon which Unit?", branches(), empty="You have no Unit to summon.")


def garrisons(plan: Plan) -> Step:
    rules, seat, _ = own(plan)
    branches = (
        Branch(code, rules.place(code), hints.pieces(rules, province.pieces), more=partial(_kinds, plan, code))
        for code, province in plan.state.provinces.items()
        if province.owner == seat and province.pieces
    )
    return Step("Disband pieces in which province?", branches, empty="You have no pieces.")


def _muster_points(plan: Plan) -> Step:
    rules, seat, _ = own(plan)
    branches = (
        Branch(code, rules.place(code), hints.province(rules, plan.state, code, seat), order=Raise(code))
        for code in stats.muster_points(rules, plan.view.state, seat)
    )
    return Step("Raise it where?", branches)


def _how_many(plan: Plan, kind: str) -> Step:
    rules = plan.view.rules
    price = rules.units[kind].upkeep
    branches = (
        Branch(str(n), rules.counted(kind, n), f"{n * price} Mana now and each turn", order=Summon(kind, n))
        for n in counts(max(1, plan.mana_left // price) if price else _FREE_UNITS)
    )
    return Step("Summon how many?", branches)


def _kinds(plan: Plan, code: str) -> Step:
    rules = plan.view.rules
    branches = (
        Branch(kind, rules.pieces[kind].plural, f"{count} there", more=partial(_disbanded, plan, code, kind))
        for kind, count in plan.state.provinces[code].pieces.items()
    )
    return Step(f"Disband what in {rules.place(code)}?", branches)


def _disbanded(plan: Plan, code: str, kind: str) -> Step:
    rules = plan.view.rules
    upkeep = rules.pieces[kind].upkeep
    branches = (
        Branch(
            str(n),
            rules.counted(kind, n),
            f"Saves {n * upkeep} Mana a turn" if upkeep else "Gone for good",
            order=Disband(code, kind, n),
        )
        for n in counts(plan.state.provinces[code].pieces[kind])
    )
    return Step("Disband how many?", branches)
