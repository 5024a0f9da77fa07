"""A GM's changes. They are posted in public and a GM may be playing, so none tells or tests anything hidden."""

import re
from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.typed.edits import apply_each
from rules.romans import forces, naming, realm
from rules.romans.events import Event, Note
from rules.romans.geography import board_of
from rules.romans.orders import counted
from rules.romans.rulebook import Rules, Weather
from rules.romans.state import Nation, State, pair
from rules.romans.view import View

_WEATHERS: dict[str, Weather] = {"snow": "snow", "storm": "storm", "ice": "ice"}
_KINDS = "Edits begin with give, add, take, place, war, peace or weather."


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    desk = _Desk(rules, state.copy())
    events: list[Event] = apply_each(text, lambda change: Note("edit", desk.apply(change.lower())), _KINDS)
    realm.judge(rules, desk.state)
    return Outcome(desk.state, events)


def describe_edit(events: Sequence[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Note) and event.nation is None]


def edit_examples(view: View) -> list[str]:
    rules, alive = view.rules, view.rivals() + [view.me] * bool(view.holdings())
    if not alive:
        return []
    power, troop = rules.called(str(alive[0])), rules.recruiting.troop
    own = next(town for town, owner in view.towns.items() if owner == alive[0])
    region = next(iter(rules.map.provinces))
    examples = [f"give {town} to {power}" for town, owner in view.towns.items() if owner != alive[0]][:1]
    examples += [f"add 100 talents to {power}", f"take 20 manpower from {power}", f"place 10 {troop} at {own}"]
    examples.append(f"weather {'clear' if region in view.weather else 'snow'} in {region}")
    for other in alive[1:2]:
        verb = "peace" if pair(str(alive[0]), str(other)) in view.wars else "war"
        examples.append(f"{verb} between {power} and {rules.called(str(other))}")
    return examples


class _Desk:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.state = rules, state

    def apply(self, text: str) -> str:
        if found := re.fullmatch(r"(add|give|take) (\d{1,6}) (talents?|manpower) (?:to|from) (.+)", text):
            amount = int(found[2]) * (-1 if found[1] == "take" else 1)
            return self._grant(amount, found[3] == "manpower", self._nation(found[4]))
        if found := re.fullmatch(r"give (.+?) to (.+)", text):
            return self._give(naming.towns(self.rules).find(found[1]), self._nation(found[2]))
        if found := re.fullmatch(r"place ([1-9]\d{0,2}) (.+?) (?:at|in) (.+)", text):
            troop, town = naming.troops(self.rules).find(found[2]), naming.towns(self.rules).find(found[3])
            return self._place(int(found[1]), troop, town)
        if found := re.fullmatch(r"(war|peace) (?:between )?(.+?) and (.+)", text):
            return self._treat(found[1], self._nation(found[2]), self._nation(found[3]))
        if found := re.fullmatch(r"weather (clear|snow|storm|ice) (?:in|on) (.+)", text):
            region = naming.provinces(self.rules).find(found[2])
            was = self.state.weather.pop(region, "clear")
            if found[1] in _WEATHERS:
                self.state.weather[region] = _WEATHERS[found[1]]
            return f"The weather in {region}: from {was} to {found[1]}."
        raise Refusal(f"That is not an edit. {_KINDS}")

    def _nation(self, text: str) -> str:
        key = naming.nation(self.rules, {key: each.seat for key, each in self.state.nations.items() if each.seat}, text)
        if key not in self.state.towns.values():
            raise Refusal(f"{self.rules.called(key)} has no town, and is out of the game.")
        return key

    def _grant(self, amount: int, men: bool, key: str) -> str:
        nation = self.state.nations[key]
        if men:
            nation.manpower = max(0, nation.manpower + amount)
        else:
            nation.treasury = max(0, nation.treasury + amount)
        change = f"gains {amount}" if amount >= 0 else f"loses up to {-amount}"
        return f"{self.rules.called(key)} {change} {'manpower' if men else 'talents'}."

    def _give(self, town: str, key: str) -> str:
        state, was = self.state, self.state.towns[town]
        state.towns[town] = key
        state.sieges.pop(town, None)
        if was not in state.towns.values():
            state.nations[was] = Nation(state.nations[was].seat)
            state.wars = [war for war in state.wars if was not in war]
            state.sieges = {name: works for name, works in state.sieges.items() if works.by != was}
        return f"{town}: from {self.rules.nations[was].spoken} to {self.rules.nations[key].spoken}."

    def _place(self, count: int, troop: str, town: str) -> str:
        rules, owner, ship = self.rules, self.state.towns[town], self.rules.troops[troop].ship
        if ship and not rules.map.towns[town].port:
            raise Refusal(f"{town} is no port.")
        forces.deliver(rules, owner, self.state.nations[owner], board_of(rules).sites[town], {troop: count}, fleet=ship)
        return f"{counted(rules, troop, count)} placed at {town}, for {rules.nations[owner].spoken}."

    def _treat(self, what: str, one: str, other: str) -> str:
        if one == other or not {one, other} <= set(self.rules.powers):
            raise Refusal("War and peace are between two powers.")
        both, wars = pair(one, other), self.state.wars
        self.state.wars = [war for war in wars if war != both] + [both] * (what == "war")
        was = "war" if both in wars else "peace"
        return f"{self.rules.called(one)} and {self.rules.called(other)}: from {was} to {what}."
