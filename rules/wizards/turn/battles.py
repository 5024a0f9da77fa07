"""Finds where enemies meet, has them fight, and settles what follows."""

from collections import Counter
from collections.abc import Sequence

from rules.wizards.combat import Combat, Fighter
from rules.wizards.events import Battle, Side
from rules.wizards.geography import parts
from rules.wizards.state import Band, Hero, Ship
from rules.wizards.stats import attribute, is_ocean
from rules.wizards.stats.odds import discovery_chance
from rules.wizards.terms import WILD, Altitude, Spot
from rules.wizards.turn.battle_magic import cast_combat_spells
from rules.wizards.turn.context import Turn, title
from rules.wizards.turn.deployment import draw_up, leadership
from rules.wizards.turn.experience import reward
from rules.wizards.turn.field import Force, aboard, add, level_of, troops
from rules.wizards.turn.healing import heal
from rules.wizards.turn.losses import lose_hero, lose_ship

_SPYING_EXPERIENCE = 2


def fight_battles(turn: Turn) -> None:
    if turn.dry_run:
        _suppose_victory(turn)
    else:
        _seek_spies(turn)
        fight_everywhere(turn, "battle")
    turn.field.regroup()


def fight_everywhere(turn: Turn, label: str) -> None:
    """Fights every battle. The ground comes last, since an army that loses its hero in the air may fall there."""
    for at in sorted(turn.field.crowded(), key=parts):
        forces = turn.field.all_at(at)
        if len({force.owner for force in forces}) > 1:
            for level in ("air", "tunnel", "ground"):
                if level == "ground" or len({force.owner for force in forces if level_of(force) == level}) > 1:
                    fight_at(turn, at, level, label)


def fight_at(turn: Turn, at: Spot, level: Altitude, label: str) -> None:
    fight(turn, turn.field.at(at, level), at, level, f"{label}/{at}/{level}")


def fight(
    turn: Turn, present: Sequence[Force], at: Spot, level: Altitude, label: str, border: Spot | None = None
) -> None:
    """Fights one battle. Those with no enemy among the others stay out of it, and so do passengers at sea."""
    state, at_sea = turn.state, is_ocean(turn.rules, turn.state, at)
    able = [force for force in present if not at_sea or aboard(force) is None]
    owners = {force.owner for force in able}
    players = sorted(one for one in owners if not all(state.allied(one, other) for other in owners))
    if not players:
        return
    forces = [force for force in able if force.owner in players]
    fighters = draw_up(turn, forces, border=bool(border))
    owner = state.shires[at].owner
    host = owner if owner and state.wizards[owner].city == at and level == "ground" and not border else None
    combat = Combat(fighters, state.allied, leadership(turn, present, at, host), turn.luck(label))
    spells = cast_combat_spells(turn, combat, forces, host)
    combat.fight(turn.blows.allowance)
    deaths = len(fighters) - len(combat.standing(players))
    healed = heal(turn, combat, forces, fighters, at if level == "ground" and not border else None)
    turn.blows.spend(combat.blows)
    sides = tuple(_side(combat, forces, fighters, player, healed[player]) for player in players)
    witnesses = {force.owner for force in present} | ({owner} if owner and level != "tunnel" and not border else set())
    turn.events.append(Battle(tuple(sorted(witnesses - {WILD})), at, level, sides, combat.rounds, spells, border))
    _settle(turn, combat, forces, fighters)
    if level == "ground" and not border:
        _frighten(turn, at, len(fighters), deaths, combat)


def _side(combat: Combat, forces: Sequence[Force], fighters: Sequence[Fighter], player: int, healed: int) -> Side:
    own = [fighter for fighter in fighters if fighter.player == player]
    champions = {
        title(force): fighter.hits
        for fighter in own
        if not fighter.kind and not isinstance(force := forces[fighter.source], Band)
    }
    return Side(
        player,
        dict(Counter([fighter.kind for fighter in own if fighter.kind])),
        dict(Counter(fighter.kind for fighter in own if fighter.kind and not fighter.hits)),
        healed,
        tuple(champions),
        tuple(name for name, hits in champions.items() if not hits),
        combat.leadership[player],
        any(fighter.hits for fighter in own),
    )


def _settle(turn: Turn, combat: Combat, forces: Sequence[Force], fighters: Sequence[Fighter]) -> None:
    dead = Counter((fighter.source, fighter.kind) for fighter in fighters if not fighter.hits)
    losses = Counter(fighter.player for fighter in fighters if not fighter.hits)
    for (source, kind), count in dead.items():
        if kind:
            add(troops(forces[source]), {kind: -count})
            turn.count(forces[source].owner, "killed", forces[source].at, {kind: -count})
    champions = [(fighter, forces[fighter.source]) for fighter in fighters if not fighter.kind]
    for fighter, force in champions:
        if isinstance(force, Hero) and fighter.hits:
            slain = sum(losses[enemy] for enemy in combat.enemies[force.owner])
            reward(turn, force, 1 + fighter.kills + (slain // 10 if force.army else 0))
        elif isinstance(force, Hero):
            lose_hero(turn, force)
    for fighter, force in champions:
        if isinstance(force, Ship) and not fighter.hits:
            lose_ship(turn, force)


def _frighten(turn: Turn, at: Spot, size: int, deaths: int, combat: Combat) -> None:
    shire, peasants = turn.state.shires[at], turn.rules.peasants
    if not shire.peasants:
        return
    shire.morale = max(0.0, round(shire.morale - min(1.0, deaths / peasants.deaths_per_morale), 2))
    if size >= peasants.large_battle and combat.luck.chance(peasants.hiding):
        turn.hiding.add(at)


def _seek_spies(turn: Turn) -> None:
    rules, state = turn.rules, turn.state
    for spy in list(state.heroes.values()):
        owner = state.shires[spy.at].owner
        if owner is None or not turn.field.hidden(spy) or state.allied(spy.owner, owner):
            continue
        watch = [force for force in turn.field.at(spy.at, spy.level) if state.allied(owner, force.owner)]
        awareness = sum(attribute(rules, hero, "awareness") for hero in watch if isinstance(hero, Hero))
        units = sum(sum(troops(force).values()) for force in watch)
        chance = discovery_chance(attribute(rules, spy, "stealth"), awareness, units)
        if watch and turn.dice.chance(f"spy/{spy.number}", round(100 * chance)):
            turn.field.unmasked.add(spy.number)
            turn.tell(spy.owner, "hero", f"{title(spy)} was discovered.", spy.at, urgent=True)
            turn.tell(owner, "hero", f"A spy of {turn.named(spy.owner)} was discovered.", spy.at, urgent=True)
        else:
            reward(turn, spy, _SPYING_EXPERIENCE)


def _suppose_victory(turn: Turn) -> None:
    """Takes an attack as won, so that a dry run can judge the orders that follow an attack."""
    player = turn.wizards[0].number
    for at in turn.field.crowded():
        forces = [force for force in turn.field.all_at(at) if not turn.field.hidden(force)]
        levels = {level_of(force) for force in forces if force.owner == player}
        for force in forces:
            if level_of(force) in levels and not turn.state.allied(player, force.owner):
                if isinstance(force, Band):
                    force.units = {}
                elif isinstance(force, Hero) or not turn.field.cargo(force):
                    turn.field.remove(force)
