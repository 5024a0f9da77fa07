"""CANCEL and SPELL, then each CAST, shields first. What a spell does is in `sorceries`."""

from rules.core.errors import Refusal
from rules.wizards.geography import region_of
from rules.wizards.orders import Cancel, Cast, SetSpell
from rules.wizards.rulebook import Spell
from rules.wizards.state import CombatSpell, Wizard
from rules.wizards.stats import attribute, bonuses, casting_bar, casting_cost, is_ocean, spell_book
from rules.wizards.terms import WIZARD, Spot
from rules.wizards.turn.context import Turn
from rules.wizards.turn.sorceries import SORCERIES
from rules.wizards.turn.victory import vanquish


def cast_spells(turn: Turn) -> None:
    turn.each(Cancel, _cancel)
    turn.each(SetSpell, _set_combat_spell)
    spells = turn.rules.spells
    casts = sorted(turn.given(Cast), key=lambda ticket: spells[ticket.order.spell].effect not in ("wall", "shield"))
    for ticket in casts:
        with turn.doing(ticket):
            _cast(turn, ticket.wizard, ticket.order)
    dooms = [each for each in casts if spells[each.order.spell].effect == "armageddon" and not each.failure]
    if dooms and not turn.dry_run:
        _armageddon(turn, sorted({ticket.wizard.number for ticket in dooms}))


def loose_charmed_monsters(turn: Turn) -> None:
    for band in turn.charmed:
        if turn.state.wizards[band.owner].vanquished is None:
            turn.field.enter(band)
            turn.arrived.add(id(band))
            turn.count(band.owner, "summoned", band.at, band.units)


def _cancel(turn: Turn, wizard: Wizard, order: Cancel) -> None:
    hero = turn.hero(wizard, order.hero, order.at)
    if order.spell not in hero.spells:
        raise Refusal(f"{turn.rules.spells[order.spell].name} is not active on hero {hero.number}.")
    hero.spells.remove(order.spell)


def _set_combat_spell(turn: Turn, wizard: Wizard, order: SetSpell) -> None:
    if order.hero == WIZARD and order.at != wizard.city:
        raise Refusal(f"Your wizard is in your city, so this order belongs under SHIRE {wizard.city}.")
    hero = None if order.hero == WIZARD else turn.hero(wizard, order.hero, order.at)
    if order.spell is not None:
        spell = turn.rules.spells[order.spell]
        if order.spell not in spell_book(turn.rules, wizard):
            raise Refusal(f"{spell.name} is not in your spell book.")
        if spell.type != "combat":
            raise Refusal(f"{spell.name} is not a combat spell. Use CAST.")
        craft = attribute(turn.rules, hero, "spellcraft") if hero else wizard.spellcraft
        if craft < spell.craft:
            raise Refusal(f"{spell.name} takes {spell.craft} spellcraft, and {(hero or wizard).name} has {craft}.")
    (hero or wizard).combat_spell = CombatSpell(order.spell, order.enemies, order.cast_order) if order.spell else None


def _cast(turn: Turn, wizard: Wizard, order: Cast) -> None:
    spell = turn.rules.spells[order.spell]
    if bar := casting_bar(turn.rules, turn.state, wizard, order.spell):
        raise Refusal(bar)
    if spell.type == "combat":
        raise Refusal(f"{spell.name} is a combat spell. Give it to a hero with SPELL.")
    if (left := turn.craft[wizard.number]) < spell.craft:
        raise Refusal(f"{spell.name} takes {spell.craft} spellcraft, and you have {left} left this turn.")
    if spell.takes_hero != (order.hero is not None) or spell.takes_shire != (order.target is not None):
        form = " <hero number>" * spell.takes_hero + " <shire>" * spell.takes_shire + " [<number>]" * spell.takes_count
        raise Refusal(f"{spell.name} is cast as CAST {order.spell}{form}.")
    if order.target:
        _check_target(turn, wizard, spell, order.target)
    units = _check_hero(turn, wizard, order) if spell.takes_hero else _how_many(wizard, spell, order)
    turn.pay(wizard, {"gems": casting_cost(spell, units)}, "spells")
    turn.craft[wizard.number] -= spell.craft
    if spell.takes_count and (order.count or 0) > units:
        turn.partly(f"One casting of {spell.name} brings at most {units}.")
    if order.target and (warden := _warden(turn, wizard, order.target)):
        turn.tell(wizard.number, "magic", f"Your {spell.name} broke on a magical shield.", order.target, urgent=True)
        turn.tell(warden.number, "magic", f"Your shield turned away {spell.name}.", order.target, urgent=True)
        return
    result = SORCERIES[spell.effect](turn, wizard, order, units)
    turn.tell(wizard.number, "magic", f"You cast {spell.name}: {result}.", order.target)


def _check_target(turn: Turn, wizard: Wizard, spell: Spell, target: Spot) -> None:
    state = turn.state
    if spell.presence:
        near = [at for at in turn.sight[wizard.number] if at == target or target in state.exits(at)]
        forces = [force for at in near for force in turn.field.all_at(at) if not turn.field.hidden(force)]
        if not any(force.owner == wizard.number for force in forces):
            raise Refusal(f"{spell.name} needs a unit of yours in or beside {target}.")
    seen = target not in turn.unseen if turn.dry_run else target in {*wizard.memory, *turn.sight[wizard.number]}
    if spell.effect == "teleport" and not seen:
        raise Refusal(f"{spell.name} reaches only a shire that you have seen.")
    if target not in state.shires:
        raise Refusal(f"There is no shire {target}.")
    if spell.unit and is_ocean(turn.rules, state, target) and not turn.rules.units[spell.unit].swims:
        raise Refusal(f"{turn.rules.units[spell.unit].name} cannot be sent into the ocean.")


def _check_hero(turn: Turn, wizard: Wizard, order: Cast) -> int:
    """Checks the hero on whom a spell is cast, and returns the size of its army."""
    assert order.hero is not None
    hero = turn.hero(wizard, order.hero)
    if order.spell in hero.spells:
        raise Refusal(f"{turn.rules.spells[order.spell].name} is already active on hero {hero.number}.")
    if order.target:
        if hero.number in turn.acted:
            raise Refusal(f"Hero {hero.number} has already {turn.acted[hero.number]} this turn.")
        walks = any(bonus.walks_on_water for bonus in bonuses(turn.rules, hero))
        if is_ocean(turn.rules, turn.state, order.target) and not walks:
            raise Refusal(f"Hero {hero.number} would drown at {order.target}.")
    return sum(hero.army.values())


def _how_many(wizard: Wizard, spell: Spell, order: Cast) -> int:
    """How many units a spell summons: with no number given, as many as the gems will pay for."""
    if not spell.takes_count:
        return 0
    affordable = (wizard.stock.get("gems", 0) - spell.gems) // spell.gems_each if spell.gems_each else spell.power
    return min(spell.power, order.count or max(1, affordable))


def _warden(turn: Turn, caster: Wizard, target: Spot) -> Wizard | None:
    """The enemy whose shield covers the target: it spreads over the whole region of the city."""
    for player in turn.shields:
        wizard = turn.state.wizards[player]
        if region_of(wizard.city) == region_of(target) and not turn.state.allied(player, caster.number):
            return wizard
    return None


def _armageddon(turn: Turn, casters: list[int]) -> None:
    """Resolves Armageddon. Every casting falls at once, so two casters can destroy each other."""
    doomed = {}
    for wizard in turn.wizards:
        enemies = tuple(caster for caster in casters if not turn.state.allied(caster, wizard.number))
        if enemies and turn.shields.get(wizard.number) == "shield":
            text = f"Your shield held against the Armageddon of {' and '.join(map(turn.named, enemies))}."
            turn.tell(wizard.number, "magic", text, wizard.city, urgent=True)
        elif enemies:
            doomed[wizard.number] = enemies
    for player, enemies in sorted(doomed.items()):
        vanquish(turn, turn.state.wizards[player], enemies, "armageddon")
