"""The odds of a battle, estimated by fighting it many times. There are too many ways for one to go to count them."""

import re
from math import sqrt
from statistics import fmean

from msgspec import Struct

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.report import Odds
from rules.core.versus import split_sides
from rules.core.work import Budget
from rules.romans import naming
from rules.romans.orders import STANCES, STANDARD, roster, title
from rules.romans.rulebook import Rules
from rules.romans.spotting import find_force
from rules.romans.state import ARMIES, FLEETS, Troops, Unit
from rules.romans.turn.combat import Side, Stream, clash
from rules.romans.view import GUESSED_MORALE, View

TRIALS = 1000
MOST_THROWS = 36_000
"""No more trials begin after this many. A throw is one kind of troop's blows, or its saves, in one round."""
_OVERHEAD = 8
"""The throws that it counts as to set up a trial, and again to judge each round."""
MOST_TROOPS = 2000
_LONGEST = 300
_HELP = (
    'Name the attacker and then the defender, as in "army 1 v Syracuse", "Fabius v the Gauls" or '
    '"100 infantry, 10 cavalry morale 65 skill 6 v 80 infantry aggressiveness 4".'
)
_RANGES = {"morale": range(1, 101), "skill": range(21), "aggressiveness": range(1, len(STANCES) + 1)}
_FIGURE = re.compile(
    r",? ?\b(?:(?:at|with|and) )?(?:(morale)|(skill|leader(?:ship)?)|aggr[a-z]*)[ :=]*([0-9]{1,3})\b%?"
)


class _Party(Struct):
    unit: Unit
    aggression: int
    whose: str = ""

    def side(self, rules: Rules, whim: Whim) -> Side:
        swing = 0 if self.unit.fleet else rules.battle.fortune
        fortune = whim.pick(range(-swing, swing + 1))
        return Side(self.unit.copy(), self.aggression, fortune, self.unit.troops, self.unit.morale)

    def described(self, rules: Rules) -> str:
        unit, stance = self.unit, STANCES[self.aggression].lower()
        return f"{self.whose}{roster(rules, unit.troops)}; morale {unit.morale}, skill {unit.skill}, {stance}"


def odds(rules: Rules, text: str, view: View | None) -> Odds:
    """The odds of the battle that the text describes. Raises Refusal."""
    halves = split_sides(text.lower(), _LONGEST)
    if len(halves) != 2:
        raise Refusal(_HELP)
    if number := next((half for half in halves if half.isdecimal()), None):
        raise Refusal(f'Is "{number}" a count of troops, or a unit? Write "{number} infantry" or "army {number}".')
    attacker = _party(rules, view, halves[0], None)
    defender = _party(rules, view, halves[1], attacker.unit)
    if defender.unit.nation and not attacker.unit.nation:  # of a rival's forces, the one that threatens the reader's
        attacker = _party(rules, view, halves[0], defender.unit)
    if attacker.unit.fleet != defender.unit.fleet:
        raise Refusal("Armies fight armies, and fleets fight fleets.")
    fought = _trials(rules, attacker, defender)
    why = "" if len(fought) == TRIALS else f" A shorter battle gets up to {TRIALS:,}."
    wins, holds = (fmean(side.fate == "stood" for side in sides) for sides in zip(*fought, strict=True))
    ours, theirs = (fmean(sum(side.losses) for side in sides) for sides in zip(*fought, strict=True))
    lines = [
        f"That is an estimate from {len(fought):,} battles, good to about {margin(len(fought))} points.{why}",
        f"Attacker: {attacker.described(rules)}.",
        f"Defender: {defender.described(rules)}.",
        f"The defender holds the field in {holds:.0%}, and neither side in {abs(1 - wins - holds):.0%}.",
        f"On average the attacker loses {ours:.0f} and the defender {theirs:.0f}, before any pursuit.",
        f"Morale that is neither known nor given counts as {GUESSED_MORALE}, with no leader.",
    ]
    return Odds(wins, lines, (roster(rules, attacker.unit.troops), roster(rules, defender.unit.troops)))


def margin(trials: int) -> int:
    """The margin of error, in points of per cent: that many trials come this close 19 times in 20, at worst."""
    return round(98 / sqrt(trials))


def _trials(rules: Rules, attacker: _Party, defender: _Party) -> list[tuple[Side, Side]]:
    """Fights the battle many times. Large throws are sampled, so the armies' size adds nothing to the cost."""
    whim, throws = Whim("odds"), 0
    fought: list[tuple[Side, Side]] = []
    while len(fought) < TRIALS and throws < MOST_THROWS:
        sides, stream = (attacker.side(rules, whim), defender.side(rules, whim)), Stream(len(fought), Budget(0))
        clash(rules, *sides, stream)
        fought.append(sides)
        throws += stream.draws + _OVERHEAD * (1 + len(sides[0].losses))
    return fought


def _party(rules: Rules, view: View | None, text: str, foe: Unit | None) -> _Party:
    figures = {}
    for morale, skill, number in _FIGURE.findall(text):
        name = morale or ("skill" if skill else "aggressiveness")
        figures[name] = int(number)
        if figures[name] not in (allowed := _RANGES[name]):
            raise Refusal(f"{name.capitalize()} runs from {allowed[0]} to {allowed[-1]}.")
    unit, whose = _force(rules, view, _FIGURE.sub("", text).strip(" ,"), foe)
    if not 0 < unit.size <= MOST_TROOPS:
        raise Refusal(f"A side has from 1 to {MOST_TROOPS:,} here. Troops are counted in hundreds.")
    unit.morale, unit.skill = figures.get("morale", unit.morale), figures.get("skill", unit.skill)
    return _Party(unit, figures.get("aggressiveness", STANDARD), whose)


def _force(rules: Rules, view: View | None, text: str, foe: Unit | None) -> tuple[Unit, str]:
    """One side of the battle, and what it is called: a list of troops, a unit of the reader's, or a force in sight."""
    if re.match(r"[0-9]+ ?[a-z]", text):
        return _stranger(rules, naming.listing(rules, text)), ""
    if view is None or view.me is None or not text:
        raise Refusal(f"{_HELP} Only a player in a game can name units and places.")
    found = find_force(view, text, foe)
    if isinstance(found, Unit):
        return found.copy(), f"your {title(found.name)}, "
    return _stranger(rules, found.troops), f"{rules.nations[found.nation].spoken} at {view.geography.name(found.at)}, "


def _stranger(rules: Rules, troops: Troops) -> Unit:
    afloat = {rules.troops[troop].ship for troop in troops}
    if len(afloat) > 1:
        raise Refusal("Ships and land troops never fight side by side. Passengers take no part.")
    return Unit("", FLEETS[0] if True in afloat else ARMIES[0], (0, 0), dict(troops), GUESSED_MORALE)
