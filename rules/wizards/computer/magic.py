"""Research towards spells that win battles, and the casting of them."""

from rules.wizards.computer.council import Council
from rules.wizards.orders import Cast, Research, SetSpell
from rules.wizards.rulebook import Spell
from rules.wizards.state import CombatSpell
from rules.wizards.stats import attribute, casting_bar, casting_cost, is_pure, researchable, spell_book
from rules.wizards.terms import SPELLCRAFT, WIZARD

_WORTH_A_SPELL = 30
"""Enemies."""
_MORE_SUMMONING = 0.01
"""The use of spellcraft beyond what any one spell needs: less than any spell's."""
_GEMS_KEPT = 150
_TURNS_OF_UPKEEP = 4


def study(council: Council) -> None:
    rules, me = council.rules, council.me
    prices = researchable(rules, me)
    uses = dict.fromkeys(prices, 0.0)
    for spell in rules.spells.values():
        lacking = [area for area, level in spell.needs.items() if me.magic.get(area, 0) < level]
        if not lacking and spell.craft > me.spellcraft:
            lacking = [SPELLCRAFT]
        if all(area in prices for area in lacking):
            for area in lacking:
                uses[area] += _use(council, spell) / len(lacking)
    uses[SPELLCRAFT] += _MORE_SUMMONING * council.level.summons
    if area := max(filter(uses.__getitem__, uses), key=lambda area: uses[area] / (1 + prices[area].points), default=""):
        council.wants["gems"] += prices[area].cost.get("gems", 0)
        if me.points < prices[area].points:
            return
        if council.spend(prices[area].cost):
            council.orders.append(Research(area))
        elif council.at_war:
            council.purse["gold"] -= prices[area].cost.get("gold", 0)  # saved for a later turn


def _use(council: Council, spell: Spell) -> float:
    areas = [council.rules.disciplines[area] for area in spell.needs]
    awkward = spell.relic or spell.building or any(area.graveyard or (area.relic and is_pure(spell)) for area in areas)
    if spell.effect == "armageddon":
        return 2.0 * (council.level.doom_from is not None and council.known.turn >= council.level.doom_from)
    if spell.effect == "teleport":
        return 4.0 * (council.level.teleports and council.at_war)
    value = {"summon": 3.0 * council.level.summons, "strike": 2.0, "curse": 2.0, "bless": 2.0}.get(spell.effect, 0)
    return 0 if awkward else value


def cast(council: Council) -> None:
    rules, me = council.rules, council.me
    known = spell_book(rules, me)
    book = {code: rules.spells[code] for code in known if not casting_bar(rules, council.known, me, code)}
    _arm(council, book)
    council.wants["gems"] += _GEMS_KEPT + _TURNS_OF_UPKEEP * council.upkeep["gems"]
    craft = council.craft
    for code, spell in book.items():
        if spell.effect == "shield" and spell.craft <= craft and council.spend({"gems": spell.gems}):
            council.orders.append(Cast(code))
            craft -= spell.craft
    for code, spell in book.items():
        if spell.effect == "armageddon" and council.at_war and spell.craft <= craft:
            council.wants["gems"] += spell.gems
            if council.spend({"gems": spell.gems}):
                council.orders.append(Cast(code))
            return
    craft = _spy(council, book, craft)
    if council.level.summons and (council.at_war or council.danger):
        _summon(council, book, craft)


def _spy(council: Council, book: dict[str, Spell], craft: int) -> int:
    """Summons flying scouts if it has too few, and scries a target that it cannot see. Returns the spellcraft left."""
    units, army, target = council.rules.units, council.intelligence.army, council.intelligence.target
    flyers = sum(count for code, count in army.items() if units[code].fly)
    blind = council.at_war and not any(band.at == target for band in council.view.bands)
    for code, spell in book.items():
        order, count = None, 0
        if spell.effect == "scry" and target and blind:
            order = Cast(code, target=target)
        elif spell.effect == "summon" and spell.unit and units[spell.unit].fly and units[spell.unit].scouts:
            count = spell.power if council.at_war else min(spell.power, 2 * council.level.flyers)
            order = Cast(code, count=count) if flyers < council.level.flyers * (3 if council.at_war else 1) else None
        if order and spell.craft <= craft and council.spend({"gems": casting_cost(spell, count)}):
            council.orders.append(order)
            craft -= spell.craft
    return craft


def _arm(council: Council, book: dict[str, Spell]) -> None:
    """Sets combat spells. A blessing or a curse touches a whole army, so it is preferred to any blast."""
    ranked = sorted(
        (code for code, spell in book.items() if spell.type == "combat"),
        key=lambda code: (book[code].effect != "strike", book[code].power * book[code].strength),
        reverse=True,
    )
    me = council.me
    casters: list[tuple[int, str, int, CombatSpell | None]] = [(WIZARD, me.city, me.spellcraft, me.combat_spell)]
    for hero in council.view.heroes:
        casters.append((hero.number, hero.at, attribute(council.rules, hero, "spellcraft"), hero.combat_spell))
    for number, at, craft, current in casters:
        best = next((code for code in ranked if book[code].craft <= craft), None)
        if best and (current is None or (current.spell != best and council.level.war_from is not None)):
            council.orders.append(SetSpell(at, number, best, _WORTH_A_SPELL))


def _summon(council: Council, book: dict[str, Spell], craft: int) -> None:
    calls = [(code, spell, spell.unit) for code, spell in book.items() if spell.effect == "summon" and spell.unit]
    calls.sort(key=lambda call: -call[1].power * council.mights[call[2]] / call[1].craft)
    for code, spell, unit in calls:
        keep = council.rules.units[unit].upkeep.get("gems", 0) * spell.power
        council.wants["gems"] += casting_cost(spell, spell.power)
        while spell.power and spell.craft <= craft:
            reserve = _GEMS_KEPT + _TURNS_OF_UPKEEP * (council.upkeep["gems"] + keep)
            if council.purse["gems"] < reserve + casting_cost(spell, spell.power):
                return
            council.spend({"gems": casting_cost(spell, spell.power)})
            council.orders.append(Cast(code, count=spell.power))
            council.upkeep["gems"] += keep
            craft -= spell.craft
