"""A GM's typed changes to the position."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.orders.declaration import OrderType
from rules.core.orders.edits import Editing, Edits, edit_type, several
from rules.core.orders.slots import Phrase, Slot, SlotType
from rules.core.prose import quoted
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.warlords.armies import can_stand, guards, muster, new_army
from rules.warlords.events import Edited, Event
from rules.warlords.language.nouns import Nouns
from rules.warlords.paths import closed
from rules.warlords.phrases import whose
from rules.warlords.rulebook import HERO, Place, Rules
from rules.warlords.state import Army, Stack, State
from rules.warlords.turn.context import Turn
from rules.warlords.turn.heroes import free_names, hero_names
from rules.warlords.turn.powers import hand_over
from rules.warlords.turn.searching import accounted_for
from rules.warlords.view import View


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    """Makes all of the typed changes, or raises Refusal."""
    turn = Turn(rules, state, None)
    _EDITS.apply(Editing(rules, turn), text)
    return Outcome(turn.state, turn.events)


def edit_examples(view: View) -> list[str]:
    rules, state, seat = view.rules, view.state, view.state.acting
    player = state.players[seat]
    home = rules.place_name(player.capital or next(iter(rules.cities)))
    found = [f"set gold of {seat} to {player.gold + 100}", f"set defence of {home} to {rules.building.most_defence}"]
    found += [f"add 1 {rules.armies[rules.neutrals.army].name} at {home} for {seat}"]
    neutral = [key for key, city in state.cities.items() if not (city.owner or city.razed)]
    found += [f"give {rules.place_name(key)} to {seat}" for key in neutral[:1]]
    for number in list(player.stacks)[:1]:
        found += [f"move stack {number} of {seat} to {home}", f"remove stack {number} of {seat}"]
    hidden = [item.name for key, item in rules.artifacts.items() if key not in accounted_for(state)]
    return found + [f"place {name} at {home}" for name in hidden[:1]]


def describe_edit(events: Sequence[Event]) -> list[str]:
    return [event.change for event in events if isinstance(event, Edited)]


def _set_gold(turn: Turn, seat: Seat, amount: int) -> str:
    player = turn.state.players[seat]
    before, player.gold = player.gold, amount
    return f"{whose(seat)} gold: from {before} to {player.gold}."


def _set_defence(turn: Turn, key: str, amount: int) -> str:
    rules, city = turn.rules, turn.state.cities[key]
    if amount > rules.building.most_defence:
        raise Refusal(f"Defence runs from 0 to {rules.building.most_defence}.")
    before, city.defence = city.defence, amount
    return f"The defence of {rules.place_name(key)}: from {before} to {city.defence}."


def _add_armies(turn: Turn, amount: int, kind: str, place: Place, seat: Seat) -> str:
    rules = turn.rules
    count = min(amount, rules.movement.stack + 1)  # one too many is enough to be refused
    names = free_names(rules, hero_names(turn.state)) if kind == HERO else [""] * count
    armies = [new_army(rules, kind, name=name) for name in names[:count]]
    number = turn.form(seat, square := _free_square(turn, seat, armies, place), armies)
    return f"{seat} has a new stack {number} at {rules.where(square)}: {muster(rules, armies)}."


def _give_city(turn: Turn, key: str, seat: Seat | None) -> str:
    rules, state = turn.rules, turn.state
    city, name = state.cities[key], rules.place_name(key)
    before = city.owner
    if before == seat and not city.razed:
        raise Refusal(f"{name} already belongs to {seat or 'nobody'}.")
    if before and len(state.cities_of(before)) == 1:
        raise Refusal(f"{name} is {whose(before)} last city. Give them another first.")
    for owner, number, _ in state.stacks_in(rules.geography.squares[key]):
        if owner != seat:
            raise Refusal(f"Move or remove stack {number} of {owner} first, which stands in {name}.")
    hand_over(turn, key, seat)
    city.razed, city.guards = False, [] if seat else guards(rules, city.defence)
    return f"{name}: from {before or 'nobody'} to {seat or 'nobody'}."


def _move_stack(turn: Turn, number: int, seat: Seat, place: Place) -> str:
    stack = _stack(turn, seat, number)
    before, stack.at = stack.at, -1
    stack.at, stack.goal = _free_square(turn, seat, stack.armies, place), None
    return f"{whose(seat)} stack {number}: from {turn.rules.where(before)} to {turn.rules.where(stack.at)}."


def _remove_stack(turn: Turn, number: int, seat: Seat) -> str:
    stack = _stack(turn, seat, number)
    gone = muster(turn.rules, stack.armies)
    turn.remove(seat, number, stack.armies, fell_at=stack.at)
    return f"{whose(seat)} stack {number} is gone from {turn.rules.where(stack.at)}: {gone}."


def _place_artifact(turn: Turn, item: str, place: Place) -> str:
    name, square = turn.rules.artifacts[item].name, turn.rules.geography.spread(place)[0]
    if item in accounted_for(turn.state):
        raise Refusal(f"The {name} is already in the game, and there is only one.")
    turn.state.items.setdefault(square, []).append(item)
    return f"The {name}: from hiding to {turn.rules.where(square)}."


def _stack(turn: Turn, seat: Seat, number: int) -> Stack:
    if number not in turn.state.players[seat].stacks:
        raise Refusal(f"{seat} has no stack {number}.")
    return turn.state.players[seat].stacks[number]


def _free_square(turn: Turn, seat: Seat, armies: list[Army], place: Place) -> int:
    rules, shut = turn.rules, closed(turn.rules, turn.state, seat, len(armies))
    for square in rules.geography.spread(place) if 0 < len(armies) <= rules.movement.stack else ():
        if square not in shut and can_stand(rules, armies, square):
            return square
    raise Refusal(f"Those armies cannot stand at {rules.place_name(place)}: it is full, held or impassable.")


def _player(nouns: Nouns, text: str) -> Seat:
    return Names({seat: seat for seat, each in nouns.view.state.players.items() if each.alive}, "player").find(text)


def _owner(nouns: Nouns, text: str) -> Seat | None:
    return None if text.lower() in ("nobody", "neutral") else _player(nouns, text)


def _number(nouns: Nouns, text: str) -> int:
    if not re.fullmatch(r"\d{1,7}", text):
        raise Refusal(f"{quoted(text)} is not a whole number of up to seven digits.")
    return int(text)


def _slot(name: str, noun: str, read: Callable[[Nouns, str], Any]) -> Slot:
    def read_phrase(editing: Editing[Rules, Turn], phrase: Phrase) -> Any:
        return read(Nouns(View(editing.rules, editing.state.state, None)), phrase.text)

    return Slot(name, SlotType(noun, read_phrase, longest=40))


def _edit(change: Callable[..., str], form: str, *slots: Slot, **more: Any) -> OrderType:
    """Declares an edit whose `change` returns what it did, in words, which become its event."""

    def effect(editing: Editing[Rules, Turn], **given: Any) -> None:
        turn = editing.state
        turn.tell(Edited(turn.seat, change(turn, **given)))

    return edit_type(effect, form, *slots, **more)


_SEAT = _slot("seat", "player", _player)
_AMOUNT, _NUMBER = _slot("amount", "number", _number), _slot("number", "number", _number)
_CITY, _PLACE = several(_slot("key", "city", Nouns.city)), _slot("place", "place", Nouns.place)
_ARMY = _slot("kind", "army", lambda nouns, text: nouns.find(nouns.rules.army_names, text))
_ARTIFACT = _slot("item", "artifact", lambda nouns, text: nouns.find(nouns.rules.artifact_names, text))

_EDITS = Edits(
    _edit(_set_gold, "gold of|for {seat} to {amount}", _SEAT, _AMOUNT),
    _edit(_set_defence, "defence|defense of|for {key} to {amount}", _CITY, _AMOUNT),
    _edit(_add_armies, "add {amount} {kind} at {place} for {seat}", _AMOUNT, _ARMY, several(_PLACE), _SEAT),
    _edit(_give_city, "give {key} to {seat}", _CITY, _slot("seat", "player", _owner)),
    _edit(_move_stack, "move stack {number} of {seat} to {place}", _NUMBER, _SEAT, _PLACE),
    _edit(_remove_stack, "remove stack {number} of {seat}", _NUMBER, _SEAT, grave=True),
    _edit(_place_artifact, "place {item} at {place}", _ARTIFACT, _PLACE),
)
