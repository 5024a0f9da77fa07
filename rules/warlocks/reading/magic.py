"""What a typed spell or prayer could mean."""

from collections.abc import Callable
from functools import partial

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.typed.tokens import ALL, AT, NUMBER, TO
from rules.warlocks.effects import Bind, Effect, Modify, Raze, Relocate, Ritual, Strike
from rules.warlocks.orders import Cast, Order, Pray
from rules.warlocks.plan import Plan
from rules.warlocks.reading.clause import Clause
from rules.warlocks.reading.marches import Company, way
from rules.warlocks.reading.meaning import (
    MARCHES,
    Desk,
    Misfit,
    codes,
    exactly,
    loosely_named,
    one_of,
    one_thing,
    only,
    stray,
    unpriced,
)
from rules.warlocks.reading.settling import Wish
from rules.warlocks.reading.vocabulary import DEITY, FORCES, PIECE, PLACE, PRAYER, SPELL, TOWER
from rules.warlocks.rulebook import Magic
from rules.warlocks.stats import known_spells, targets


def cast(desk: Desk, clause: Clause) -> list[Wish]:
    item = one_thing(clause)
    if item is None:
        known = [desk.rules.spells[key].name for key in known_spells(desk.rules, desk.warlock)]
        raise Refusal(f"Name the spell: you know {listed(known, 'and')}." if known else "You know no spells yet.")
    if item.token.kind != SPELL:
        raise stray(item.token)
    key = item.token.value
    spell = desk.rules.spells[key]
    unpriced(clause, spell.cost)
    if carries := spell.effect(Relocate):
        return [_carry(desk, clause, key, carries.count)]
    if (ritual := spell.effect(Ritual)) and ritual.sites:
        only(clause, SPELL, PLACE, nouns=[SPELL])
        places = codes(desk, clause.spots)
        target, sites = (places[0], places[1:]) if places and spell.target != "none" else (None, places)
        return [exactly(Cast(key, target, sites=tuple(sorted(sites))))]
    # "On the army in West Heor" names the province; a count would ask for something that no spell does.
    described = all(force.role == AT and not force.count for force in clause.forces) and bool(clause.spots)
    only(clause, SPELL, PLACE, *((PIECE, FORCES) if described else ()), nouns=[SPELL])
    return [_aimed(desk, clause, spell, partial(Cast, key))]


def pray(desk: Desk, clause: Clause) -> list[Wish]:
    unpriced(clause, desk.rules.prayer_cost)
    only(clause, PRAYER, DEITY, PLACE, nouns=[DEITY])
    deity = desk.rules.deities[desk.warlock.deity] if desk.warlock.deity else None
    for token in [*clause.nouns, *(item.token for item in clause.things)]:
        if deity and token.kind in (DEITY, PRAYER) and token.value != desk.warlock.deity:
            raise Refusal(f"You can pray only to {deity.name}, your own deity. Write pray.")
    return [_aimed(desk, clause, deity.prayer if deity and deity.prayer else Magic(target="none"), Pray)]


def _aimed(desk: Desk, clause: Clause, magic: Magic, order: Callable[[str | None], Order]) -> Wish:
    if magic.target == "none":
        named = desk.place(clause) if clause.spots else None
        plain = order(None if named == desk.warlock.tower else named)
        return one_of([plain], ask=True) if loosely_named(clause) else exactly(plain)
    if len({spot.code for spot in clause.spots}) > 1 and not clause.leaves:
        raise Refusal(f"{magic.name or 'That'} works on one province a turn. Name just one.")
    named = desk.place(clause, ("", AT, TO))
    if named and not any(spot.token.kind == TOWER for spot in clause.spots):
        return exactly(order(named))
    reach = targets(desk.rules, desk.state, desk.seat, magic)
    if not named:
        return one_of([order(code) for code in reach] or [order(None)], ask=loosely_named(clause))
    # "The tower" is as likely to be a rival's, above all for a spell that does harm.
    towers = [named, *(warlock.tower for warlock in desk.state.warlocks.values() if warlock.tower in reach)]
    return one_of([order(code) for code in towers], ask=any(map(_harms, magic.effects)))


def _harms(effect: Effect) -> bool:
    return isinstance(effect, Strike | Raze | Bind) or (isinstance(effect, Modify) and effect.whose == "enemies")


def _carry(desk: Desk, clause: Clause, key: str, most: int) -> Wish:
    only(clause, SPELL, PLACE, PIECE, FORCES, NUMBER, ALL, nouns=[SPELL])
    name = desk.rules.spells[key].name
    if len(clause.spots) + bool(clause.near) < 2 or len(clause.spots) > 2:
        raise Refusal(f'Say from where and to where: "cast {name} from PLACE to PLACE with 2 armies".')
    origin, steps = way(desk, clause)
    if origin is None or len(steps) != 1:
        raise Misfit(f"{name} goes from one province to one other.")
    company = Company(desk, clause, most)

    def guess(plan: Plan) -> list[Order]:
        forces = company.forces(plan.free.get(origin, {})) or [()]
        return [Cast(key, origin, steps[0], pieces) for pieces in forces]

    return Wish(guess, 0 if company.stated else MARCHES)
