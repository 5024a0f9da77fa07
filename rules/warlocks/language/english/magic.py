"""What a typed spell or prayer could mean."""

from collections.abc import Callable
from functools import partial

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.validator import Unresolved
from rules.core.prose import listed
from rules.core.typed.tokens import ALL, AT, NUMBER, TO
from rules.warlocks.effects import Bind, Effect, Modify, Raze, Relocate, Ritual, Scry, Strike
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.marches import Company, way
from rules.warlocks.language.english.scope import (
    MARCHES,
    STATED,
    Scope,
    codes,
    exactly,
    loosely_named,
    one_of,
    one_thing,
    only,
    unpriced,
    unresolved,
)
from rules.warlocks.language.english.vocabulary import DEITY, FORCES, PIECE, PLACE, PRAYER, SPELL, TOWER
from rules.warlocks.orders import Cast, Order, Pray
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import Magic
from rules.warlocks.stats import known_spells, targets


def cast(scope: Scope, clause: Clause) -> list[Unresolved]:
    item = one_thing(clause)
    if item is None:
        known = [scope.rules.spells[key].name for key in known_spells(scope.rules, scope.warlock)]
        raise Refusal(f"Name the spell: you know {listed(known, 'and')}." if known else "You know no spells yet.")
    if item.token.kind != SPELL:
        raise stray(item.token)
    key = item.token.value
    spell = scope.rules.spells[key]
    unpriced(clause, spell.cost)
    if carries := spell.effect(Relocate):
        return [_carry(scope, clause, key, carries.count)]
    if (ritual := spell.effect(Ritual)) and ritual.sites:
        only(clause, SPELL, PLACE, nouns=[SPELL])
        places = codes(scope, clause.spots)
        target, sites = (places[0], places[1:]) if places and spell.target != "none" else (None, places)
        return [exactly(Cast(key, target, sites=tuple(sorted(sites))))]
    # "On the army in West Heor" names the province; a count would ask for something that no spell does.
    described = all(force.role == AT and not force.count for force in clause.forces) and bool(clause.spots)
    only(clause, SPELL, PLACE, *((PIECE, FORCES) if described else ()), nouns=[SPELL])
    return [_aimed(scope, clause, spell, partial(Cast, key))]


def pray(scope: Scope, clause: Clause) -> list[Unresolved]:
    unpriced(clause, scope.rules.prayer_cost)
    only(clause, PRAYER, DEITY, PLACE, nouns=[DEITY])
    deity = scope.rules.deities[scope.warlock.deity] if scope.warlock.deity else None
    for token in [*clause.nouns, *(item.token for item in clause.things)]:
        if deity and token.kind in (DEITY, PRAYER) and token.value != scope.warlock.deity:
            raise Refusal(f"You can pray only to {deity.name}, your own deity. Write pray.")
    return [_aimed(scope, clause, deity.prayer if deity and deity.prayer else Magic(target="none"), Pray)]


def _aimed(scope: Scope, clause: Clause, magic: Magic, order: Callable[[str | None], Order]) -> Unresolved:
    if magic.target == "none":
        named = scope.place(clause) if clause.spots else None
        plain = order(None if named == scope.warlock.tower else named)
        return one_of([plain], ask=True) if loosely_named(clause) else exactly(plain)
    if len({spot.code for spot in clause.spots}) > 1 and not clause.leaves:
        raise Refusal(f"{magic.name or 'That'} works on one province a turn. Name just one.")
    named = scope.place(clause, ("", AT, TO))
    if named and not any(spot.token.kind == TOWER for spot in clause.spots):
        return exactly(order(named))
    reach = targets(scope.rules, scope.state, scope.seat, magic)
    if not named:
        return one_of([order(code) for code in reach] or [order(None)], ask=loosely_named(clause))
    # "The tower" is as likely to be a rival's, above all for a spell that does harm.
    towers = [named, *(warlock.tower for warlock in scope.state.warlocks.values() if warlock.tower in reach)]
    return one_of([order(code) for code in towers], ask=bool(magic.effect(Scry)) or any(map(_harms, magic.effects)))


def _harms(effect: Effect) -> bool:
    return isinstance(effect, Strike | Raze | Bind) or (isinstance(effect, Modify) and effect.whose == "enemies")


def _carry(scope: Scope, clause: Clause, key: str, most: int) -> Unresolved:
    only(clause, SPELL, PLACE, PIECE, FORCES, NUMBER, ALL, nouns=[SPELL])
    name = scope.rules.spells[key].name
    if len(clause.spots) + bool(clause.near) < 2 or len(clause.spots) > 2:
        raise Refusal(f'Say from where and to where: "cast {name} from PLACE to PLACE with 2 armies".')
    origin, steps = way(scope, clause)
    if origin is None or len(steps) != 1:
        raise OrderSyntaxError(f"{name} goes from one province to one other.")
    company = Company(scope, clause, most)

    def guess(plan: Plan) -> list[Order]:
        forces = company.forces(plan.free.get(origin, {})) or [()]
        return [Cast(key, origin, steps[0], pieces) for pieces in forces]

    return unresolved(guess, STATED if company.stated else MARCHES)
