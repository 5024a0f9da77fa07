"""The odds of a battle, estimated by fighting it many times with what the asker knows."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.prose import listed, many
from rules.core.report import Odds
from rules.core.work import Budget
from rules.wizards.combat import Combat
from rules.wizards.geography import spot
from rules.wizards.odds.asking import Army, Question, read_question
from rules.wizards.rulebook import Rules
from rules.wizards.state import Hero, Region, Shire, State, Wizard
from rules.wizards.terms import CENTRE, LARGEST, WILD
from rules.wizards.turn.battle_magic import cast_combat_spells
from rules.wizards.turn.context import Turn
from rules.wizards.turn.deployment import draw_up, leadership
from rules.wizards.turn.field import Force
from rules.wizards.turn.healing import heal
from rules.wizards.view import View

TRIALS = 1000
MOST_BLOWS = 200_000
"""No more trials begin after this many, and no one trial goes on past them."""
_OVERHEAD = 60
"""The blows that it counts as to set up a trial."""
_ROLES = "Attacker", "Defender"
_FIELD = spot(0, CENTRE)


@dataclass(frozen=True)
class _Trial:
    won: bool
    held: bool
    losses: tuple[int, int]
    spells: tuple[str, ...]


def odds(rules: Rules, text: str, view: View | None) -> Odds:
    """The odds of the battle that the text describes. Raises Refusal."""
    view = view if view and view.player is not None else None
    question = read_question(rules, view, text)
    fought = _trials(rules, view, question)
    wins, holds = fmean(each.won for each in fought), fmean(each.held for each in fought)
    ours, theirs = (fmean(losses) for losses in zip(*(each.losses for each in fought), strict=True))
    why = "" if len(fought) == TRIALS else f" A smaller battle gets up to {TRIALS:,}."
    where = f" {question.ground.phrase}" * bool(question.ground.phrase)
    sides = question.attacker.brief(rules), question.defender.brief(rules) + where
    wholes = question.attacker.described(rules), question.defender.described(rules)
    lines = [
        f"That is an estimate from {many(len(fought), 'battle')}, good to about {_margin(wins, len(fought))}.{why}",
        *(f"{role}: {whole}." for role, whole, side in zip(_ROLES, wholes, sides, strict=True) if whole not in side),
        _ground(rules, question),
        f"On average the attacker loses {ours:,.0f} and the defender {theirs:,.0f}, after healing.",
        *[f"Neither side wins in {1 - wins - holds:.0%}."] * (wins + holds < 0.995),
        *(f"Counted: {spell.partition(', killing')[0].rstrip('.')}." for spell in fought[0].spells),
        *question.caveats,
    ]
    return Odds(wins, lines, sides)


def _margin(share: float, trials: int) -> str:
    """The margin that holds 19 times in 20 (Agresti and Coull's, which stays honest when all trials agree)."""
    share = (share * trials + 2) / (trials + 4)
    return many(max(1, round(196 * sqrt(share * (1 - share) / (trials + 4)))), "point")


def _ground(rules: Rules, question: Question) -> str:
    ground = question.ground
    terrain, buildings = rules.terrains[ground.terrain], [rules.buildings[code] for code in ground.buildings]
    helps = [f"{terrain.name} (defence +{terrain.defence})"] * bool(terrain.defence and not question.defender.wild)
    if helping := [each.name for each in buildings if each.offence or each.defence]:
        offence, defence = sum(each.offence for each in buildings), sum(each.defence for each in buildings)
        gains = [f"offence +{offence}"] * bool(offence) + [f"defence +{defence}"] * bool(defence)
        helps.append(f"{', '.join(helping)} ({', '.join(gains)})")
    helps += [f"the wizard (leadership +{rules.war.wizard_leadership})"] * ground.city
    return f"The defender is helped by {listed(helps, 'and')}." if helps else "The ground helps neither side."


def _trials(rules: Rules, view: View | None, question: Question) -> list[_Trial]:
    """Fights the battle with the turn's own code, on a field added to what the asker knows."""
    turn, (attacker, defender) = _stage(rules, view, question)
    forces = [*_fielded(question.attacker, attacker, view), *_fielded(question.defender, defender, view)]
    turn.arrived.update(id(force) for force in forces if force.owner == attacker)
    host = defender if question.ground.city else None
    leaders, luck = leadership(turn, forces, _FIELD, host), turn.luck("odds")
    fought: list[_Trial] = []
    blows = 0
    while len(fought) < TRIALS and blows < MOST_BLOWS:
        turn.blows = Budget(MOST_BLOWS)
        if view:
            turn.state.wizards[view.me.number].stock = dict(view.me.stock)
            turn.craft[view.me.number] = view.me.spellcraft
        fighters = draw_up(turn, forces, border=False)
        combat = Combat(fighters, lambda one, other: one == other, leaders, luck)
        spells = cast_combat_spells(turn, combat, forces, host)
        combat.fight(MOST_BLOWS)
        if combat.blows >= MOST_BLOWS:
            raise Refusal("That battle is too long to work out. Try a tenth of each side.")
        won, held = not combat.stands(defender), not combat.stands(attacker)
        heal(turn, combat, forces, fighters, _FIELD)
        fallen = [fighter.player for fighter in fighters if not fighter.hits]
        fought.append(_Trial(won, held, (fallen.count(attacker), fallen.count(defender)), spells))
        blows += combat.blows + _OVERHEAD
    return fought


def _stage(rules: Rules, view: View | None, question: Question) -> tuple[Turn, tuple[int, int]]:
    """A turn to fight in, and a player for each side. The asker plays one that has any force of their own."""
    state, ground = view.known.copy() if view else State(1), question.ground
    attacker, defender = LARGEST, WILD if question.defender.wild else LARGEST + 1
    if view and (question.defender.led_by(view.me.number) or (ground.city and ground.holder == view.player)):
        defender = view.me.number
    elif view and question.attacker.led_by(view.me.number):
        attacker = view.me.number
    for player in {attacker, defender} - {WILD, *state.wizards}:
        state.wizards[player] = Wizard(player, "", "")
    state.regions[0] = Region("", ground.terrain, (0, 0))
    state.shires[_FIELD] = Shire(owner=defender or None, buildings=list(ground.buildings))
    return Turn(rules, state, {}, Dice(b""), dry_run=True), (attacker, defender)


def _fielded(army: Army, player: int, view: View | None) -> list[Force]:
    forces: list[Force] = [replace(force.copy(), owner=player, at=_FIELD) for force in army.forces]
    for force in forces:
        if isinstance(force, Hero) and not (view and player == view.player):
            force.combat_spell = None
    return forces
