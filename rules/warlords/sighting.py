"""Any player's stacks, found by the names that `/odds` is given: a number, a hero, an owner or a place."""

import re
from contextlib import suppress
from typing import NamedTuple

from rules.core.errors import Refusal
from rules.core.names import Fit, Names
from rules.core.prose import listed, quoted
from rules.core.sheet import Seat
from rules.warlords.armies import divide, muster
from rules.warlords.language.nouns import Nouns, part_among
from rules.warlords.phrases import whose
from rules.warlords.state import Army, Stack
from rules.warlords.view import View

_STACK = r"(?:stack|army) ?#?"
_NUMBER = re.compile(rf"(?:my )?(?:{_STACK}|#)?(\d{{1,4}})", re.IGNORECASE)
_OWNED = (
    re.compile(rf"{_STACK}(?P<number>\d{{1,4}}) of (?P<owner>.+)", re.IGNORECASE),
    re.compile(rf"(?P<owner>.+?)(?:(?:['’]s?)? {_STACK}|['’]s? #?)(?P<number>\d{{1,4}})", re.IGNORECASE),
)
_PART = re.compile(r"(.+) from (.+)", re.IGNORECASE)
_THE_STACK_AT = re.compile(r"^(?:the )?(?:stack|army|garrison) (?:at|in|of) ", re.IGNORECASE)
_HEROS = re.compile(r"['’]s (?:stack|army)$", re.IGNORECASE)


class Sighted(NamedTuple):
    seat: Seat
    at: int
    armies: list[Army]
    name: str


def named_stack(view: View, text: str) -> Sighted | None:
    """The stack that is given by its number, by its owner and number, or by a hero in it. Raises Refusal."""
    if (number := _NUMBER.fullmatch(text)) and view.seat in view.state.players:
        return _stack(view, str(view.seat), int(number[1]))
    if owned := next(filter(None, (form.fullmatch(text) for form in _OWNED)), None):
        return _stack(view, _player(view, owned["owner"]), int(owned["number"]))
    heroes = {hero.name: (seat, key) for seat, key, stack in view.state.stacks() for hero in stack.heroes}
    hero = Names({name: name for name in heroes}).match(_HEROS.sub("", text))
    place = view.rules.place_names.match(text)
    if hero and hero.value and hero.fit < (place.fit if place else Fit.DOUBTFUL):
        return _stack(view, *heroes[hero.value])
    return None


def attacker(view: View, text: str) -> Sighted:
    """A stack or part of one, which may also be given by the place where it alone stands. Raises Refusal."""
    if found := named_stack(view, text):
        return found
    if part := _PART.fullmatch(text):
        return _part(view, attacker(view, part[2]), part[1])
    nouns = Nouns(view)
    if view.seat in view.state.players:
        with suppress(Refusal):
            return _stack(view, str(view.seat), nouns.stack(text))
        with suppress(Refusal):
            return _part(view, _stack(view, str(view.seat), nouns.holder(nouns.armies(text))), text)
    try:
        place = nouns.place(_THE_STACK_AT.sub("", text))
    except Refusal:
        advice = 'Give a number, a hero, a place, "stack 2 of" a player, or "2 archers from 3".'
        raise Refusal(f"{quoted(text)} is not a stack. {advice}") from None
    there = [_stack(view, seat, key) for seat, key, _ in view.state.stacks_in(view.rules.geography.spread(place))]
    if len(there) != 1:
        which = f" Say which: {listed(each.name for each in there)}." * bool(there)
        raise Refusal(f"There are {len(there) or 'no'} stacks at {view.rules.place_name(place)}.{which}")
    return there[0]


def _player(view: View, text: str) -> Seat:
    empires = {seat: view.rules.empires[each.empire] for seat, each in view.state.players.items() if each.alive}
    names = Names({seat: (seat, each.name, *each.aliases) for seat, each in empires.items()}, "player", parts=True)
    return Nouns(view).find(names, text)


def _stack(view: View, seat: Seat, number: int) -> Sighted:
    stack = view.state.players[seat].stacks.get(number)
    if stack is None:
        raise Refusal(f"{'You have' if seat == view.seat else f'{seat} has'} no stack {number}.")
    return Sighted(seat, stack.at, stack.armies, f"{'' if seat == view.seat else f'{whose(seat)} '}stack {number}")


def _part(view: View, whole: Sighted, text: str) -> Sighted:
    wanted = Nouns(View(view.rules, view.state, whole.seat)).armies(text)
    armies = divide(view.rules, whole.armies, part_among(Stack(whole.at, whole.armies), wanted))[0]
    return whole._replace(armies=armies, name=f"{muster(view.rules, armies)} from {whole.name}")
