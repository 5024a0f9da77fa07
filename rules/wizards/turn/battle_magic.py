"""The combat spells that open a battle."""

from collections.abc import Sequence

from rules.wizards.combat import Combat
from rules.wizards.rulebook import Spell
from rules.wizards.state import Hero, Wizard
from rules.wizards.stats import attribute, casting_bar
from rules.wizards.turn.context import Turn, title
from rules.wizards.turn.experience import reward
from rules.wizards.turn.field import Force


def cast_combat_spells(turn: Turn, combat: Combat, forces: Sequence[Force], host: int | None) -> tuple[str, ...]:
    """Casts side by side, by leadership and then by lot, each in its cast order. Returns a sentence for each spell.

    `host` is the wizard whose city this is.
    """
    casters: list[tuple[int, Hero | Wizard]] = [(each.owner, each) for each in forces if isinstance(each, Hero)]
    if host in combat.enemies:
        casters.append((host, turn.state.wizards[host]))
    ready = [(player, caster, caster.combat_spell) for player, caster in casters if caster.combat_spell]
    bodies = {id(forces[each.source]): each for each in combat.standing(combat.enemies) if not each.kind}
    ready = combat.luck.shuffled(ready)
    drawn = [player for player, _, _ in ready]
    lot = {player: min(drawn.index(one) for one in combat.friends(player) if one in drawn) for player in drawn}
    ready.sort(key=lambda each: (-combat.leadership[each[0]], lot[each[0]], each[2].cast_order))
    told = []
    for player, caster, chosen in ready:
        wizard, spell = turn.state.wizards[player], turn.rules.spells[chosen.spell]
        foes = sum(
            1 if each.kind else turn.rules.war.hero_counts_as for each in combat.standing(combat.enemies[player])
        )
        if isinstance(caster, Hero):
            craft = attribute(turn.rules, caster, "spellcraft") if bodies[id(caster)].hits else 0
        else:
            craft = turn.craft[player]
        if foes < max(1, chosen.enemies) or craft < spell.craft:
            continue
        bar = casting_bar(turn.rules, turn.state, wizard, chosen.spell)
        if bar or wizard.stock.get("gems", 0) < spell.gems:
            why = bar or f"It takes {spell.gems} gems."
            turn.tell(player, "magic", f"{caster.name} could not cast {spell.name} in battle. {why}", forces[0].at)
            continue
        turn.pay(wizard, {"gems": spell.gems}, "spells")
        if isinstance(caster, Hero):
            reward(turn, caster, spell.craft)
        else:
            turn.craft[player] -= spell.craft
        who = title(caster) if isinstance(caster, Hero) else turn.named(player)
        told.append(f"{who} cast {spell.name}, {_apply(combat, player, spell)}.")
    return tuple(told)


def _apply(combat: Combat, player: int, spell: Spell) -> str:
    if spell.effect == "strike":
        return f"killing {combat.blast(player, spell.power, spell.strength):,}"
    blessing = spell.effect == "bless"
    change = spell.power if blessing else -spell.power
    for fighter in combat.standing(combat.friends(player) if blessing else combat.enemies[player]):
        # A curse leaves the last point of each, or the weakest would be unable to fight at all.
        fighter.offence = max(min(1, fighter.offence), fighter.offence + change)
        fighter.defence = max(min(1, fighter.defence), fighter.defence + change)
        fighter.ranged = fighter.ranged and max(1, fighter.ranged + change)
    return f"{'raising its side' if blessing else 'lowering the enemy'}'s offence and defence by {spell.power}"
