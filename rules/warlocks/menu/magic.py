"""Spells and Grand Prayers."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product

from rules.core.prose import many
from rules.warlocks import hints, phrases, stats
from rules.warlocks.effects import Bind, Effect, Modify, Raze, Relocate, Ritual, Spawn, Strike, Ward
from rules.warlocks.menu.tree import Branch, Step, own
from rules.warlocks.orders import Cast, Move, Order, Pray, force
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import Magic

_MOST_FORCES = 60


def spells(plan: Plan) -> Step:
    rules, _, warlock = own(plan)
    known = stats.known_spells(rules, warlock)
    return Step("Cast which spell?", map(partial(_spell, plan), known), empty="You know no spell yet. Research one.")


def praying(plan: Plan) -> Branch:
    rules, seat, warlock = own(plan)
    prayer = rules.deities[warlock.deity].prayer if warlock.deity else None
    branch = partial(Branch, "pray", "Pray", icon="🙏")
    if prayer is None:
        return branch(order=Pray())
    piety = stats.realm(rules, plan.state, seat, plan.moved).piety
    about = hints.hint(f"{rules.prayer_cost} Mana, {piety}% to be heard", phrases.describe_magic(rules, prayer))
    if prayer.target == "none":
        only = Branch("now", prayer.name or "Pray", about, order=Pray())
        return branch(about, order=Pray(), more=lambda: Step("Pray?", [only]))
    if not piety:
        return branch(more=lambda: Step("", empty="Your Piety is 0%. Build a Temple first."))
    if plan.mana_left < rules.prayer_cost and plan.replaces(Pray()) is None:
        return branch(more=_too_dear(plan, "A Grand Prayer", rules.prayer_cost))
    return branch(about, more=partial(_targets, plan, prayer, Pray))


def _spell(plan: Plan, key: str) -> Branch:
    rules, _, warlock = own(plan)
    spell = rules.spells[key]
    branch = partial(Branch, key, spell.name, f"{spell.cost} Mana · {phrases.describe_magic(rules, spell)}")
    ritual = spell.effect(Ritual)
    # These two would be refused down every branch, one rehearsal at a time.
    if any(isinstance(order, Cast) and order.spell == key for order in plan.orders):
        return branch(more=lambda: Step("", empty=f"You already cast {spell.name} this turn."))
    if spell.cost > plan.mana_left:
        return branch(more=_too_dear(plan, spell.name, spell.cost))
    if ritual and ritual.sites and not (warlock.ritual and warlock.ritual.spell == key):
        return branch(more=partial(_sites, plan, key, ritual.sites, ()))
    if carrying := spell.effect(Relocate):
        return branch(more=partial(_departures, plan, key, carrying.count))
    if spell.target == "none":
        return branch(order=Cast(key))
    return branch(more=partial(_targets, plan, spell, partial(Cast, key)))


def _too_dear(plan: Plan, what: str, cost: int) -> Callable[[], Step]:
    return partial(Step, "", empty=f"{what} costs {cost} Mana, and you have {plan.mana_left} left.")


def _targets(plan: Plan, magic: Magic, aimed: Callable[[str], Order]) -> Step:
    rules, seat, _ = own(plan)

    def rank(code: str) -> tuple[int, str]:
        return -sum(_promise(plan, effect, code) for effect in magic.effects), rules.place(code)

    codes = sorted(stats.targets(rules, plan.state, seat, magic), key=rank)
    # The place can make a difference only to a spawning, or where the draft's forces start or arrive.
    busy = {code for move in plan.orders if isinstance(move, Move) for code in move.path}
    alike = [] if magic.effect(Spawn) else [code for code in codes if code not in busy]
    branches = (
        Branch(
            code,
            rules.place(code),
            hints.hint("You attack it" * (code in plan.attacked), hints.province(rules, plan.state, code, seat)),
            order=aimed(code),
            like=aimed(alike[0]) if code in alike else None,
        )
        for code in codes
    )
    return Step(f"{magic.name or 'Pray'}: on which province?", branches)


def _promise(plan: Plan, effect: Effect, code: str) -> int:
    """How likely the effect is to matter there, so that the likeliest targets are on the first page."""
    _, seat, warlock = own(plan)
    province = plan.state.provinces[code]
    foreign = province.owner != seat
    foes = foreign * bool(province.pieces) * (2 if province.owner else 1)
    match effect:
        case Raze():
            return 4 * (foreign and effect.improvement in province.improvements)
        case Modify(stat="move", whose="own"):
            return sum(plan.free.get(code, {}).values())
        case Modify(stat="defense", whose="own") | Ward():
            return 0 if foreign else 1 + bool(province.pieces) + (code == warlock.tower)
        case Strike() | Bind() | Modify():
            return foreign + foes + 3 * (code in plan.attacked)
        case _:
            return 0


def _sites(plan: Plan, key: str, needed: int, chosen: tuple[str, ...]) -> Step:
    rules, seat, warlock = own(plan)
    free = [code for code in plan.state.owned(seat) if code != warlock.tower and code not in chosen]

    def branches() -> Iterator[Branch]:
        for code in free if len(free) + len(chosen) >= needed else ():
            sites = (*chosen, code)
            branch = partial(Branch, code, rules.place(code), hints.province(rules, plan.state, code, seat))
            if len(sites) == needed:
                yield branch(order=Cast(key, sites=tuple(sorted(sites))))
            else:
                yield branch(more=partial(_sites, plan, key, needed, sites))

    prompt = f"Choose site {len(chosen) + 1} of {needed}. Losing a site undoes the ritual."
    return Step(prompt, branches(), empty=f"The ritual needs {many(needed, 'province')} besides your Tower's.")


def _departures(plan: Plan, key: str, most: int) -> Step:
    rules = plan.view.rules
    branches = (
        Branch(code, rules.place(code), hints.pieces(rules, pieces), more=partial(_arrivals, plan, key, most, code))
        for code, pieces in plan.free.items()
    )
    return Step("Carry pieces from where?", branches, empty="You have no pieces that are free to be carried.")


def _arrivals(plan: Plan, key: str, most: int, origin: str) -> Step:
    rules, seat, _ = own(plan)
    branches = (
        Branch(
            code,
            rules.place(code),
            hints.province(rules, plan.state, code, seat),
            more=partial(_passengers, plan, key, most, origin, code),
        )
        for code in sorted(plan.state.owned(seat), key=rules.place)
        if code != origin
    )
    return Step(f"From {rules.place(origin)} to where?", branches, empty="You have no other province to carry them to.")


def _passengers(plan: Plan, key: str, most: int, origin: str, destination: str) -> Step:
    there = force(plan.free[origin])
    mixes = product(*(range(min(count, most), -1, -1) for _, count in there))
    fitting = islice((mix for mix in mixes if 0 < sum(mix) <= most), _MOST_FORCES)

    def branches() -> Iterator[Branch]:
        for mix in sorted(fitting, key=sum, reverse=True):
            pieces = force({kind: count for (kind, _), count in zip(there, mix, strict=True)})
            value = "+".join(f"{kind}={count}" for kind, count in pieces)
            yield Branch(
                value, hints.pieces(plan.view.rules, dict(pieces)), order=Cast(key, origin, destination, pieces)
            )

    return Step("Carry which pieces?", branches())
