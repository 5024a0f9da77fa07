"""A piece's bonuses and speed, in a place."""

from collections.abc import Collection, Sequence
from typing import Literal

from rules.core.sheet import Seat
from rules.warlocks.events import Bonus
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import ARMY, UNKNOWN, Rules
from rules.warlocks.state import Hero, State, Unknown
from rules.warlocks.stats.modifiers import Charm, gifts, has_curses, helped, named, stat, tally, touches, traits_of

Role = Literal["attack", "defense"]


def bonuses(
    rules: Rules,
    state: State,
    seat: Seat | None,
    kind: str,
    at: str,
    role: Role,
    *,
    charms: Sequence[Charm] = (),
    escort: Collection[str] = (),
    against: str | None = None,
) -> tuple[Bonus, ...]:
    """What that seat's piece adds to its roll when it fights in `at`, against that kind of piece.

    An attacker is helped by the Heroes named in its `escort`; a defender by all of its side's who are there.
    """
    piece = rules.pieces[kind]
    parts = {piece.name: piece.attack if role == "attack" else piece.defense}
    heroes = []
    if role == "defense":
        for built in state.provinces[at].improvements:
            if defense := rules.improvements[built].defense:
                tally(parts, rules.improvements[built].name, defense)
        if ground := rules.grounds.get(at):
            tally(parts, ground[0], ground[1].defense)
        if seat is not None and state.warlocks[seat].tower == at:
            tally(parts, "Tower", stat(rules, state, seat, "tower_defense", charms))
        for hero in state.heroes.values():
            if hero.at == at and hero.serves(seat):
                heroes.append(hero)
    elif escort:
        heroes = [state.heroes[name] for name in escort]
    if heroes:
        _add_heroes(parts, rules, heroes, kind == ARMY, role)
    _add_modifiers(parts, rules, state, seat, kind == ARMY, at, role, charms)
    if role == "attack" and against and rules.antitheses(kind, against):
        tally(parts, "Antithesis", rules.combat.antithesis_bonus)
    return named(parts)


def unknown_bonuses(unknown: Unknown, role: Role) -> tuple[Bonus, ...]:
    return named({unknown.name or UNKNOWN.title(): unknown.attack if role == "attack" else unknown.defense})


def speed(rules: Rules, state: State, seat: Seat, kind: str, at: str, charms: Sequence[Charm] = ()) -> int:
    """The steps that a piece which starts its march in `at` may take. The boons of its side's Heroes there count."""
    bearers = [hero for hero in state.heroes.values() if hero.boons and hero.at == at and hero.serves(seat)]
    parts = helped(bearers, "move", army=kind == ARMY) if bearers else {}
    _add_modifiers(parts, rules, state, seat, kind == ARMY, at, "move", charms)
    return max(0, rules.pieces[kind].move + sum(parts.values())) if parts else rules.pieces[kind].move


def in_reach(rules: Rules, state: State, seat: Seat, target: str) -> int:
    """How many of the seat's pieces are near enough to march on the province this turn, without spells."""
    steps = rules.map.distances(target)
    return sum(
        count
        for code in state.owned(seat)
        for kind, count in state.provinces[code].pieces.items()
        if code in steps and steps[code] <= speed(rules, state, seat, kind, code)
    )


def _add_heroes(parts: dict[str, int], rules: Rules, heroes: Sequence[Hero], army: bool, role: Role) -> None:
    for trait in traits_of(rules, heroes):
        tally(parts, trait.name, trait.army_bonus if army else trait.unit_bonus)
    for source, amount in helped(heroes, role, army=army).items():
        tally(parts, source, amount)


def _add_modifiers(
    parts: dict[str, int],
    rules: Rules,
    state: State,
    seat: Seat | None,
    army: bool,
    at: str,
    name: str,
    charms: Sequence[Charm],
) -> None:
    if seat is not None:
        for source, amount in gifts(rules, state, seat).own_pieces[name, army].items():
            parts[source] = parts.get(source, 0) + amount
    if has_curses(rules, state):
        charms = [*_curses(rules, state), *charms]
    if not charms:
        return
    by_caster: dict[tuple[str, str], dict[Seat, int]] = {}
    for charm in charms:
        if charm.at is None or charm.at == at:
            effect = charm.effect
            hits = charm.seat == seat if effect.whose == "own" else charm.seat != seat
            if hits and touches(effect, name, army=army) and not friends(state, charm.seat, seat):
                tally(by_caster.setdefault((charm.source, effect.whose), {}), charm.seat, effect.amount)
    for (source, _), amounts in by_caster.items():
        tally(parts, source, max(sorted(amounts.values()), key=abs))  # however many cast it there, it counts once


def _curses(rules: Rules, state: State) -> list[Charm]:
    return [
        Charm(seat, source, None, curse)
        for seat in state.warlocks
        for source, curse in gifts(rules, state, seat).curses
    ]
