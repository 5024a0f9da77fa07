"""The exact odds of a battle, from bare strengths or from a stack and its target."""

import re
from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.prose import many, percent, quoted
from rules.core.report import Odds
from rules.core.typed.lines import LINE_LIMIT, plain
from rules.core.versus import split_sides
from rules.warlords import sighting, ways
from rules.warlords.battle import chances, forces, wave_chances
from rules.warlords.language.nouns import Nouns
from rules.warlords.phrases import force_line
from rules.warlords.rulebook import Rules
from rules.warlords.state import Army
from rules.warlords.view import View

_ATTACK = re.compile(r"(?:attack )?(.+) with (.+)", re.IGNORECASE)
_WAVES = re.compile(
    r",? (?:and )?then |(?<=\d)(?:, | and | ?[+&] ?)(?=(?:stack )?#?\d+(?:$|, | and | ?[+&]))", re.IGNORECASE
)
"""`3 then Aldric`, or a list of numbers. Any other `and` lists armies, and a comma with no space is a square's."""
_MOST_WAVES = 8
_STRENGTHS = re.compile(r"[-\d\s,+x×*.]+", re.IGNORECASE)
_COUNTED = re.compile(r"\d+ arm(?:y|ies)\b", re.IGNORECASE)
_FORM = 'Give each side\'s strengths, as in "6,6,8,9 v 5,8,9" or "4x5 v 9", or in a game "attack Troy with 3".'


def odds(rules: Rules, text: str, view: View | None) -> Odds:
    sides = split_sides(plain(text), LINE_LIMIT)
    if len(sides) == 2 and all(map(_STRENGTHS.fullmatch, sides)):
        limit = rules.movement.stack
        ours, theirs = _strengths(rules, sides[0], limit), _strengths(rules, sides[1], 4 * limit)
        heading = f"Strengths {', '.join(map(str, ours))} attack {', '.join(map(str, theirs))}."
        return _told(rules, ours, theirs, [heading], (_armies(ours), _armies(theirs)))
    if len(sides) == 2 and (sides[1].isdecimal() or _COUNTED.match(sides[0])):
        number = sides[1] if sides[1].isdecimal() else sides[0].split()[0]
        raise Refusal(f"Is {quoted(number)} a strength, a number of armies or a stack? {_FORM}")
    attack = _ATTACK.fullmatch(" v ".join(sides))
    if view is None or not (attack or len(sides) == 2):
        raise Refusal(_FORM)
    return _in_play(view, *((attack[2], attack[1]) if attack else (sides[0], sides[1])))


def _strengths(rules: Rules, text: str, limit: int) -> tuple[int, ...]:
    found: list[int] = []
    for item in filter(None, re.split(r"[,+\s]+", re.sub(r"\s*[xX×*]\s*", "x", text))):
        match = re.fullmatch(r"(?:(\d{1,3})x)?(\d{1,3})", item)
        if match is None or not 1 <= int(match[2]) <= rules.combat.cap:
            raise Refusal(f"{quoted(item)} is not a strength. Strengths run from 1 to {rules.combat.cap}.")
        found += [int(match[2])] * int(match[1] or 1)
    if not 0 < len(found) <= limit:
        raise Refusal(f"That side has {len(found)} armies, and can have from 1 to {limit}.")
    return tuple(sorted(found))


def _in_play(view: View, who: str, target: str) -> Odds:
    rules, state = view.rules, view.state
    waves = [sighting.attacker(view, text) for text in _WAVES.split(who)[: _MOST_WAVES + 1]]
    seat, foe = waves[0].seat, sighting.named_stack(view, target)
    place = ways.aim(rules, state, seat, foe.at if foe else Nouns(view).place(target))
    name = rules.place_name(ways.whole(rules, place))
    if not ways.is_hostile(rules, state, seat, place):
        raise Refusal(f"There is no enemy{'' if seat == view.seat else f' of {seat}'} at {name} to attack.")
    armies = [ways.vanguard(rules, wave.armies, place) for wave in waves]
    _check_waves(waves, armies)
    ours, theirs = forces(rules, state, seat, armies[0], place)
    attackers, name = ", then ".join(wave.name for wave in waves), f"{foe.name} at {name}" if foe else name
    heading = f"{attackers[0].upper()}{attackers[1:]}"
    lines = [f"{heading} attacks {name}.", force_line("Attack", ours), force_line("Defence", theirs)]
    sides = f"{heading} ({_count(sum(map(len, armies)))})", f"{name} ({_count(len(theirs.fighters))})"
    if len(waves) == 1:
        return _told(rules, ours.strengths, theirs.strengths, lines, sides)
    taken = wave_chances(rules, state, seat, armies, place)
    lines += [
        f"Taken by the time {wave.name} has fought: {percent(each)}." for wave, each in zip(waves, taken, strict=True)
    ]
    return Odds(taken[-1], lines, sides)


def _check_waves(waves: Sequence[sighting.Sighted], armies: Sequence[Sequence[Army]]) -> None:
    everyone = [id(army) for wave in armies for army in wave]
    if len(waves) > _MOST_WAVES or len({wave.seat for wave in waves}) > 1 or len(set(everyone)) < len(everyone):
        raise Refusal(f"Name up to {_MOST_WAVES} different stacks of one player, in the order in which they attack.")
    if not all(armies):
        raise Refusal("A navy cannot attack the land.")


def _count(armies: int) -> str:
    return many(armies, "army", "armies")


def _armies(strengths: tuple[int, ...]) -> str:
    shown = strengths[:1] if len(set(strengths)) == 1 else strengths
    return f"{_count(len(strengths))} of strength {', '.join(map(str, shown))}"


def _told(
    rules: Rules, ours: tuple[int, ...], theirs: tuple[int, ...], lines: list[str], sides: tuple[str, str]
) -> Odds:
    found = chances(rules.combat, ours, theirs)
    for side, left in (("Attackers", found.attackers_left), ("Defenders", found.defenders_left)):
        likely = [f"{count} ({percent(chance)})" for count, chance in enumerate(left, 1) if chance >= 0.005]
        lines += [f"{side} win with this many left: {', '.join(likely)}."] if likely else []
    return Odds(found.win, lines, sides)
