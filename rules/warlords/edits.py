"""A GM's typed changes to the position."""

import re
from collections.abc import Callable, Sequence

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.core.typed.edits import apply_each
from rules.warlords.armies import can_stand, guards, muster, new_army
from rules.warlords.events import Edited, Event
from rules.warlords.nouns import Nouns
from rules.warlords.paths import closed
from rules.warlords.phrases import whose
from rules.warlords.rulebook import HERO, Rules
from rules.warlords.state import Army, State
from rules.warlords.turn.context import Turn
from rules.warlords.turn.heroes import free_names, hero_names
from rules.warlords.turn.powers import hand_over
from rules.warlords.turn.searching import accounted_for
from rules.warlords.view import View


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    """All of the changes, or none."""
    desk = _Desk(rules, state)
    apply_each(text, desk.apply, f'Try "{edit_examples(View(rules, state, None))[0]}".')
    return Outcome(desk.state, desk.step.events)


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


class _Desk:
    def __init__(self, rules: Rules, state: State) -> None:
        self.step = Turn(rules, state, None)
        self.rules, self.state, self.nouns = rules, self.step.state, Nouns(rules)

    def apply(self, change: str) -> None:
        forms: dict[str, Callable[..., str]] = {
            r"set gold (?:of|for) (.+) to (\d{1,7})": self._gold,
            r"set defen[cs]e (?:of|for) (.+) to (\d{1,2})": self._defence,
            r"add (\d{1,2}) (.+?) (?:at|in) (.+?) for (.+)": self._add,
            r"give (.+?) to (.+)": self._give,
            r"move stack (\d{1,4}) of (.+) to (.+)": self._move,
            r"remove stack (\d{1,4}) of (.+)": self._remove,
            r"place (.+?) (?:at|in) (.+)": self._place,
        }
        for form, make in forms.items():
            if found := re.fullmatch(form, change, re.IGNORECASE):
                self.step.tell(Edited(self.state.acting, make(*found.groups())))
                return
        examples = "; ".join(edit_examples(View(self.rules, self.state, None)))
        raise Refusal(f"That is not a change that can be made. These are: {examples}.")

    def _seat(self, text: str) -> Seat:
        return Names({seat: seat for seat, each in self.state.players.items() if each.alive}, "player").find(text)

    def _gold(self, who: str, amount: str) -> str:
        player = self.state.players[seat := self._seat(who)]
        before, player.gold = player.gold, int(amount)
        return f"{whose(seat)} gold: from {before} to {player.gold}."

    def _defence(self, where: str, amount: str) -> str:
        city = self.state.cities[key := self.nouns.city(where)]
        if int(amount) > self.rules.building.most_defence:
            raise Refusal(f"Defence runs from 0 to {self.rules.building.most_defence}.")
        before, city.defence = city.defence, int(amount)
        return f"The defence of {self.rules.place_name(key)}: from {before} to {city.defence}."

    def _room(self, seat: Seat, armies: list[Army], where: str) -> int:
        place, shut = self.nouns.place(where), closed(self.rules, self.state, seat, len(armies))
        for square in self.rules.land.spread(place) if 0 < len(armies) <= self.rules.movement.stack else ():
            if square not in shut and can_stand(self.rules, armies, square):
                return square
        raise Refusal(f"Those armies cannot stand at {self.rules.place_name(place)}: it is full, held or impassable.")

    def _add(self, count: str, what: str, where: str, who: str) -> str:
        seat, kind = self._seat(who), self.nouns.kind(what)
        names = free_names(self.rules, hero_names(self.state)) if kind == HERO else [""] * int(count)
        armies = [new_army(self.rules, kind, name=name) for name in names[: int(count)]]
        number = self.step.form(seat, square := self._room(seat, armies, where), armies)
        return f"{seat} has a new stack {number} at {self.rules.where(square)}: {muster(self.rules, armies)}."

    def _give(self, where: str, who: str) -> str:
        rules, state, key = self.rules, self.state, self.nouns.city(where)
        city, name = state.cities[key], rules.place_name(key)
        seat, before = None if who.lower() in ("nobody", "neutral") else self._seat(who), city.owner
        if before == seat and not city.razed:
            raise Refusal(f"{name} already belongs to {seat or 'nobody'}.")
        if before and len(state.cities_of(before)) == 1:
            raise Refusal(f"{name} is {whose(before)} last city. Give them another first.")
        if strangers := [
            f"stack {n} of {owner}" for owner, n, _ in state.stacks_in(rules.land.squares[key]) if owner != seat
        ]:
            raise Refusal(f"Move or remove {strangers[0]} first, which stands in {name}.")
        hand_over(self.step, key, seat)
        city.razed, city.guards = False, [] if seat else guards(rules, city.defence)
        return f"{name}: from {before or 'nobody'} to {seat or 'nobody'}."

    def _stack(self, number: str, who: str) -> Seat:
        if int(number) not in self.state.players[seat := self._seat(who)].stacks:
            raise Refusal(f"{seat} has no stack {number}.")
        return seat

    def _move(self, number: str, who: str, where: str) -> str:
        stack = self.state.players[seat := self._stack(number, who)].stacks[int(number)]
        before, stack.at = stack.at, -1
        stack.at, stack.goal = self._room(seat, stack.armies, where), None
        return f"{whose(seat)} stack {number}: from {self.rules.where(before)} to {self.rules.where(stack.at)}."

    def _remove(self, number: str, who: str) -> str:
        stack = self.state.players[seat := self._stack(number, who)].stacks[int(number)]
        gone = muster(self.rules, stack.armies)
        self.step.remove(seat, int(number), stack.armies, fell_at=stack.at)
        return f"{whose(seat)} stack {number} is gone from {self.rules.where(stack.at)}: {gone}."

    def _place(self, what: str, where: str) -> str:
        item, square = self.nouns.artifact(what), self.rules.land.spread(self.nouns.place(where))[0]
        name = self.rules.artifacts[item].name
        if item in accounted_for(self.state):
            raise Refusal(f"The {name} is already in the game, and there is only one.")
        self.state.items.setdefault(square, []).append(item)
        return f"The {name}: from hiding to {self.rules.where(square)}."
