"""The odds of a land battle, from what the asker knows and nothing else."""

import re
from bisect import bisect_left

from rules.core.errors import Refusal
from rules.core.prose import percent, quoted
from rules.core.report import Odds
from rules.core.versus import split_sides
from rules.wargame import strength
from rules.wargame.naming import find_area
from rules.wargame.phrases import troops
from rules.wargame.rulebook import Rules
from rules.wargame.view import View

_LONGEST = 200
_FORM = "Give two strengths, as in 12 v 8. In a game, either can be an area instead, as in K8 v L8 or K8 v 40."
_OWNER = re.compile(r"(?i)(?:['’]s)? (?:army|force|troops|stack)$")
_MINE = re.compile(r"(?i)me|(?:my |our )(?:main |largest |strongest )?(?:army|force|troops|stack)")
_NUMBER = re.compile(r"[0-9]{1,9}")


def odds(rules: Rules, text: str, view: View | None) -> Odds:
    sides = split_sides(re.sub(r"(?i)^\s*attack\s+", "", text), _LONGEST, grid=True)
    match sides:
        case [both] if " " in both:
            sides = both.split()
        case [target] if view and not _NUMBER.fullmatch(target) and _area(rules, target, view) not in view.known.forces:
            sides = ["me", target]
    if len(sides) != 2:
        raise Refusal(_FORM)
    area = None if _NUMBER.fullmatch(sides[1]) else _area(rules, sides[1], view)
    start = None if _NUMBER.fullmatch(sides[0]) else _area(rules, sides[0], view, area)
    ours, lines = _attacker(view, start, area) if view and start else (int(sides[0]), [f"Attack {int(sides[0])}."])
    theirs, about = _defender(view, area, ours) if view and area else (int(sides[1]), f"Defence {int(sides[1])}.")
    chance = strength.win_chance(rules, ours, theirs)
    lines.append(about)
    if chance < 1:
        lines.append("A failed attack destroys the force and ends the go.")
    if ours > theirs:
        share = theirs * rules.combat.winner_loses / ours / 100
        lines.append(f"With even rolls the attacker loses {share:.0%} of its units, split evenly by type.")
    attacker = f"Strength {ours}" + (f" from {start}" if start else "")
    return Odds(chance, lines, (attacker, f"strength {theirs}" + (f" in {area}" if area else "")))


def _area(rules: Rules, text: str, view: View | None, target: str | None = None) -> str:
    """The area of a force, as in `L8`, `Bo's army in Berlin` or `my army`."""
    if counted := re.match(r"([0-9]+) \w", text):
        raise Refusal(f"Is {quoted(text)} a strength of {counted[1]}? Troops are not counted here. {_FORM}")
    if view is None:
        raise Refusal(_FORM)
    whose, _, where = re.sub(r"(?i) at ", " in ", text).rpartition(" in ")
    if _MINE.fullmatch(text):
        return _strongest(view, target)
    if _OWNER.sub("", text).casefold() in map(str.casefold, view.known.players):
        raise Refusal(f"Say which area, as in: {_OWNER.sub('', text)} in L8.")
    return find_area(rules, where if whose else text)


def _strongest(view: View, target: str | None) -> str:
    """The asker's strongest force: beside the target, if any is."""
    if not (forces := view.known.forces):
        raise Refusal("You have no units on the map. Give a strength instead.")
    beside = [area for area in view.rules.geography.borders.get(target or "", ()) if area in forces]
    return max(beside or forces, key=lambda area: strength.attack(view.rules, forces[area], view.me.tech))


def _attacker(view: View, start: str, area: str | None) -> tuple[int, list[str]]:
    if view.seat is None or view.known.owners.get(start) != view.seat:
        raise Refusal(f"{start} is not yours, so you do not know what is in it. Give a strength instead.")
    force, fighters = view.known.force(start), strength.support(view.known, area) if area else 0
    ours = strength.attack(view.rules, force, view.me.tech, fighters)
    return ours, [f"Attack {ours}: {troops(force, fighters)} from {start}."]


def _defender(view: View, area: str, ours: int) -> tuple[int, str]:
    owner, theirs = view.known.owners.get(area), view.known_defence(area)
    if owner is not None and owner == view.seat:
        theirs = strength.defence(view.rules, view.known.force(area), view.me.tech, area)
        return theirs, f"Defence {theirs}: you have {troops(view.known.force(area))} in {area}."
    if theirs is None:
        safe, even = beats(view.rules, ours, 0.9), beats(view.rules, ours, 0.5)
        raise Refusal(
            f"Only an attack will show what {owner} has in {area}. An attack of {ours} wins nine times in ten "
            f"against a defence of up to {safe}, and half the time against {even}."
        )
    if owner is None:
        return theirs, f"Defence {theirs}: the neutral army of {area}."
    seen = view.me.sightings[area]
    return theirs, f"Defence {theirs}: {troops(seen.force)}, as seen in {view.rules.year(seen.turn)}. It may be more."


def beats(rules: Rules, ours: int, chance: float) -> int:
    """The strongest defence against which the attack has at least that chance."""
    defences = range(ours * rules.combat.highest_roll // rules.combat.lowest_roll + 2)
    return max(0, bisect_left(defences, True, key=lambda theirs: strength.win_chance(rules, ours, theirs) < chance) - 1)


def prospect(view: View, ours: int, area: str) -> str:
    """An attack's odds in a few words."""
    theirs = view.known_defence(area)
    if theirs is None:
        return f"your {ours} beats a defence of {beats(view.rules, ours, 0.9)} nine times in ten"
    dated = f" as seen in {view.rules.year(view.me.sightings[area].turn)}" if area in view.known.owners else ""
    return f"{percent(strength.win_chance(view.rules, ours, theirs))}, {ours} v {theirs}{dated}"
