"""Freeform's first position, and a late joiner's place in a later one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.colours import assign
from rules.core.dice import Dice
from rules.core.maps.form import ProvinceMap
from rules.core.maps.starts import fair_starts
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat, Sheet
from rules.core.spelling import slug
from rules.freeform import roles
from rules.freeform.events import Event, Joined
from rules.freeform.rulebook import Rules
from rules.freeform.state import Character, Land, State
from rules.freeform.turn.context import Turn


def set_up(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
    turn = Turn(rules, State({}), dice)
    state, colours = turn.state, assign({sheet.name: sheet.answers.get("colour", "") for sheet in sheets})
    state.characters = {sheet.name: _character(rules, sheet, colours[sheet.name][1], 1) for sheet in sheets}
    state.lands = {code: Land() for code in rules.map.provinces} if rules.map else {}
    if rules.map and rules.homelands and sheets:
        fair = fair_starts(rules.map.provinces, [len(sheets)]) if len(sheets) > 1 else {}
        starts = list(fair.get(len(sheets), ()))
        for seat in sorted(state.characters):
            start = dice.pick(f"start/{seat}", starts) if starts else _roomiest(rules.map, state)
            starts = [code for code in starts if code != start]
            _settle(turn, seat, start)
    turn.events = []
    roles.deal(turn)
    turn.fill_sheets()
    return turn.outcome()


def add_seat(rules: Rules, state: State, sheet: Sheet) -> Outcome[State, Event]:
    """The joiner gets the free province that is farthest from everyone, if there is one."""
    turn, seat = Turn(rules, state), sheet.name
    state = turn.state
    wishes = {name: character.colour for name, character in state.characters.items()}
    colour = assign(wishes | {seat: sheet.answers.get("colour", "")})[seat][1]
    state.characters[seat] = _character(rules, sheet, colour, state.turn + bool(state.lock))
    roles.deal_late(turn, seat)
    turn.tell(Joined(seat))
    if rules.map and rules.homelands:
        _settle(turn, seat, _roomiest(rules.map, state))
    turn.fill_sheets()
    if state.lock:
        state.lock.characters[seat] = replace(state.characters[seat], stats=dict(state.characters[seat].stats))
        state.lock.events += turn.events
    return turn.outcome()


def _character(rules: Rules, sheet: Sheet, colour: str, joined: int) -> Character:
    answers = {asked: sheet.answers[slug(asked)] for asked in rules.ask if slug(asked) in sheet.answers}
    return Character(colour, answers, joined=joined)


def _roomiest(land: ProvinceMap, state: State) -> str | None:
    reached = [code for code, each in state.lands.items() if each.owner] or list(state.lands)[:1]
    seen = set(reached)
    for code in reached:
        further = [other for other in land.provinces[code].neighbours if other not in seen]
        seen.update(further)
        reached.extend(further)
    return next((code for code in reversed(reached) if not state.lands[code].owner), None)


def _settle(turn: Turn, seat: Seat, start: str | None) -> None:
    if start is not None:
        turn.set_owner(start, seat)
        for key, kind in turn.rules.pieces.items():
            turn.set_pieces(start, key, seat, kind.start)
