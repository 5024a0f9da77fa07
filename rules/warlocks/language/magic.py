"""Spells and Grand Prayers."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice, product

from rules.core.draft import Choice
from rules.core.errors import Refusal
from rules.core.menus import Branch, Step
from rules.core.orders.commands import follow
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.prose import many
from rules.core.suggesting import Menus, search
from rules.warlocks import fog, hints, phrases, stats
from rules.warlocks.effects import Bind, Effect, Modify, Raze, Relocate, Ritual, Scry, Spawn, Strike, Ward
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english import magic as english
from rules.warlocks.language.slots import own
from rules.warlocks.orders import Cast, Move, Order, Pray, force
from rules.warlocks.plan import Plan
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import Magic

_MOST_FORCES = 60


def _spells(plan: Plan, given: Given) -> Step[Order]:
    rules, _, warlock = own(plan)
    known = stats.known_spells(rules, warlock)
    return Step("Cast which spell?", map(partial(_spell, plan), known), empty="You know no spell yet. Research one.")


def _pray_button(plan: Plan) -> Branch[Order]:
    rules, seat, warlock = own(plan)
    prayer = rules.deities[warlock.deity].prayer if warlock.deity else None
    choice = partial(Branch, "pray", "Pray", icon="🙏")
    if prayer is None:
        return choice(order=Pray())
    piety = stats.realm(rules, plan.state, seat, plan.moved).piety
    about = hints.hint(f"{rules.prayer_cost} Mana, {piety}% to be heard", phrases.describe_magic(rules, prayer))
    if prayer.target == "none":
        only = Branch[Order]("now", prayer.name or "Pray", about, order=Pray())
        return choice(about, order=Pray(), more=lambda: Step("Pray?", [only]))
    if not piety:
        return choice(more=lambda: Step("", empty="Your Piety is 0%. Build a Temple first."))
    if plan.mana_left < rules.prayer_cost and plan.replaces(Pray()) is None:
        return choice(more=_too_dear(plan, "A Grand Prayer", rules.prayer_cost))
    return choice(about, more=partial(_targets, plan, prayer, Pray))


def _spell(plan: Plan, key: str) -> Branch[Order]:
    rules, _, warlock = own(plan)
    spell = rules.spells[key]
    choice = partial(Branch, key, spell.name, f"{spell.cost} Mana · {phrases.describe_magic(rules, spell)}")
    ritual = spell.effect(Ritual)
    # These two would be refused down every branch, one dry run at a time.
    if any(isinstance(order, Cast) and order.spell == key for order in plan.orders):
        return choice(more=lambda: Step("", empty=f"You already cast {spell.name} this turn."))
    if spell.cost > plan.mana_left:
        return choice(more=_too_dear(plan, spell.name, spell.cost))
    if ritual and ritual.sites and not (warlock.ritual and warlock.ritual.spell == key):
        return choice(more=partial(_sites, plan, key, ritual.sites, ()))
    if carrying := spell.effect(Relocate):
        return choice(more=partial(_departures, plan, key, carrying.count))
    if spell.target == "none":
        return choice(order=Cast(key))
    return choice(more=partial(_targets, plan, spell, partial(Cast, key)))


def _too_dear(plan: Plan, what: str, cost: int) -> Callable[[], Step[Order]]:
    return partial(Step, "", empty=f"{what} costs {cost} Mana, and you have {plan.mana_left} left.")


def _targets(plan: Plan, magic: Magic, aimed: Callable[[str], Order]) -> Step[Order]:
    rules, seat, _ = own(plan)

    def rank(code: str) -> tuple[int, str]:
        return -sum(_promise(plan, effect, code) for effect in magic.effects), rules.place(code)

    codes = sorted(stats.targets(rules, plan.state, seat, magic), key=rank)
    # The place can make a difference only to a spawning, in a friend's land, or where the draft's forces go.
    busy = {code for move in plan.orders if isinstance(move, Move) for code in move.path}
    busy |= {code for code in codes if friends(plan.state, seat, plan.state.provinces[code].owner)}
    alike = [] if magic.effect(Spawn) else [code for code in codes if code not in busy]

    def target(code: str) -> Branch[Order]:
        choice = partial(Branch, code, rules.place(code))
        about = hints.hint("You attack it" * (code in plan.attacked), hints.province(rules, plan.state, code, seat))
        try:
            about = plan.hint(aimed(code), about, like=aimed(alike[0]) if code in alike else None)
        except Refusal as refusal:
            return choice(more=partial(Step, "", empty=str(refusal)))
        return choice(about, order=aimed(code), sure=True)

    return Step(f"{magic.name or 'Pray'}: on which province?", map(target, codes))


def _promise(plan: Plan, effect: Effect, code: str) -> int:
    """How likely the effect is to matter there, so that the likeliest targets are on the first page."""
    _, seat, warlock = own(plan)
    province = plan.state.provinces[code]
    foreign = province.owner != seat
    foes = foreign * bool(province.pieces) * (2 if province.owner else 1)
    match effect:
        case Scry() if fog.unseen(plan.state, code):
            tower = any(rival.tower == code for rival in plan.state.warlocks.values())
            return 1 + 10 * tower + sum(not fog.unseen(plan.state, other) for other in plan.rules.borders(code))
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


def _sites(plan: Plan, key: str, needed: int, chosen: tuple[str, ...]) -> Step[Order]:
    rules, seat, _ = own(plan)
    free = [code for code in stats.ritual_sites(rules, plan.state, seat) if code not in chosen]

    def branches() -> Iterator[Branch[Order]]:
        for code in free if len(free) + len(chosen) >= needed else ():
            sites = (*chosen, code)
            choice = partial(Branch, code, rules.place(code), hints.province(rules, plan.state, code, seat))
            if len(sites) == needed:
                yield choice(order=Cast(key, sites=tuple(sorted(sites))))
            else:
                yield choice(more=partial(_sites, plan, key, needed, sites))

    prompt = f"Choose site {len(chosen) + 1} of {needed}; the safest come first. Losing a site undoes the ritual."
    return Step(prompt, branches(), empty=f"The ritual needs {many(needed, 'province')} besides your Tower's.")


def _departures(plan: Plan, key: str, most: int) -> Step[Order]:
    rules = plan.rules
    branches = (
        Branch(code, rules.place(code), hints.pieces(rules, pieces), more=partial(_arrivals, plan, key, most, code))
        for code, pieces in plan.free.items()
    )
    return Step("Carry pieces from where?", branches, empty="You have no pieces that are free to be carried.")


def _arrivals(plan: Plan, key: str, most: int, origin: str) -> Step[Order]:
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


def _passengers(plan: Plan, key: str, most: int, origin: str, destination: str) -> Step[Order]:
    there = force(plan.free[origin])
    mixes = product(*(range(min(count, most), -1, -1) for _, count in there))
    allowed = islice((mix for mix in mixes if 0 < sum(mix) <= most), _MOST_FORCES)

    def branches() -> Iterator[Branch[Order]]:
        for mix in sorted(allowed, key=sum, reverse=True):
            pieces = force({kind: count for (kind, _), count in zip(there, mix, strict=True)})
            value = "+".join(f"{kind}={count}" for kind, count in pieces)
            yield Branch(value, hints.pieces(plan.rules, dict(pieces)), order=Cast(key, origin, destination, pieces))

    return Step("Carry which pieces?", branches())


def _suggest_targets(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    """All that follows the spell's name: a province, a ritual's sites, or whom to carry from where to where."""
    path = follow(menus, ("cast",), filled["spell"])
    spell = next(choice.label for choice in menus(("cast",)).choices if choice.value == path[-1])
    return [
        Choice(choice.value, (choice.order or "").removeprefix(f"cast {spell} ").removeprefix("on "), choice.hint)
        for choice in search(menus, typed, path)
    ]


def _known(plan: Plan, given: Given) -> Values:
    known = stats.known_spells(plan.rules, own(plan)[2])
    return Values("Cast which spell?", (Value(key, plan.rules.spells[key].name) for key in known))


def _cast_slots(order: Cast) -> Given:
    if order.target and order.destination:
        return {"spell": order.spell, "from": order.target, "to": order.destination, "party": (order.pieces, ())}
    return {"spell": order.spell, "target": (*filter(None, [order.target]), *order.sites)}


CAST = Declaration(
    Cast,
    "cast {spell} [on {target}] [from {from}] [to {to}] [with {party}]",
    [
        Slot("spell", slots.SPELL, _known, about="One that you know and can pay for"),
        Slot("target", slots.PLACES, about="Where, if the spell needs a place", suggest=_suggest_targets),
        Slot("from", slots.PLACE),
        Slot("to", slots.PLACE),
        Slot("party", slots.PARTY),
    ],
    about="Cast a spell",
    exact_verbs="casting, use, hit, zap, blast, unleash, invoke, spells, spellcasting",
    advice='The order is written "cast SPELL on PLACE".',
    read=english.cast,
    unmake=_cast_slots,
    hint="A spell",
    icon="✨",
    menu=_spells,
    command=True,
)

PRAY = Declaration(
    Pray,
    "pray [on {target}]",
    [Slot("target", slots.PLACE, about="Where, if the prayer needs a place")],
    about="Offer your deity a Grand Prayer",
    verbs="prayer",
    exact_verbs="praying, grand prayer, grand pray, say a prayer, say a grand prayer",
    read=english.pray,
    replaces=type,
    button=_pray_button,
    command=True,
)
