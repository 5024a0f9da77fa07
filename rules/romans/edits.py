"""A GM's changes. They are posted in public and a GM may be playing, so none tells or tests anything hidden."""

import re
from collections.abc import Sequence
from functools import partial

from rules.core.errors import Refusal
from rules.core.orders.edits import Editing, Edits, as_story, edit_type, several
from rules.core.orders.slots import COUNT, Phrase, Slot, SlotType, named
from rules.core.prose import listed, quoted
from rules.core.ruleset import Outcome
from rules.romans import forces, naming, realm
from rules.romans.events import Event, Note
from rules.romans.geography import geography_of
from rules.romans.language.slots import TOWN
from rules.romans.orders import counted
from rules.romans.rulebook import Rules, Weather
from rules.romans.state import Nation, State, pair
from rules.romans.view import View

_WEATHERS: dict[str, Weather] = {"snow": "snow", "storm": "storm", "ice": "ice"}
_MOST_PLACED = 999
_TREATY = re.compile(r": from (?:war|peace) to (war|peace)\.$")

_Editing = Editing[Rules, State]


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    edited = state.copy()
    events: list[Event] = [Note("edit", told) for told in _EDITS.apply(Editing(rules, edited), text)]
    realm.judge(rules, edited)
    return Outcome(edited, events)


def describe_edit(events: Sequence[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Note) and event.nation is None]


def tell_edit(events: Sequence[Event]) -> list[str]:
    return [as_story(_TREATY.sub(r" are at \1.", line)) for line in describe_edit(events)]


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


def _read_nation(editing: _Editing, phrase: Phrase) -> str:
    seats = {key: each.seat for key, each in editing.state.nations.items() if each.seat}
    key = naming.nation(editing.rules, seats, phrase.text)
    if key not in editing.state.towns.values():
        raise Refusal(f"{editing.rules.called(key)} has no town, and is out of the game.")
    return key


def _one_of(noun: str, *words: str) -> SlotType:
    def read(editing: _Editing, phrase: Phrase) -> str:
        if (word := phrase.text.lower()) not in words:
            raise Refusal(f"{quoted(phrase.text)} is not {listed(words)}.")
        return word

    return SlotType(noun, read, longest=1)


def _grant(sign: int, editing: _Editing, count: int, stock: str, nation: str) -> str:
    holder, amount, men = editing.state.nations[nation], sign * count, stock == "manpower"
    if men:
        holder.manpower = max(0, holder.manpower + amount)
    else:
        holder.treasury = max(0, holder.treasury + amount)
    change = f"gains {amount}" if amount >= 0 else f"loses up to {-amount}"
    return f"{editing.rules.called(nation)} {change} {'manpower' if men else 'talents'}."


def _give(editing: _Editing, town: str, nation: str) -> str:
    state, was = editing.state, editing.state.towns[town]
    state.towns[town] = nation
    state.sieges.pop(town, None)
    if was not in state.towns.values():
        state.nations[was] = Nation(state.nations[was].seat)
        state.wars = [war for war in state.wars if was not in war]
        state.sieges = {name: works for name, works in state.sieges.items() if works.by != was}
    return f"{town}: from {editing.rules.nations[was].spoken} to {editing.rules.nations[nation].spoken}."


def _place(editing: _Editing, count: int, troop: str, town: str) -> str:
    rules, owner, ship = editing.rules, editing.state.towns[town], editing.rules.troops[troop].ship
    if not 0 < count <= _MOST_PLACED:
        raise Refusal(f"Place from 1 to {_MOST_PLACED}.")
    if ship and not rules.map.towns[town].port:
        raise Refusal(f"{town} is no port.")
    forces.deliver(
        rules, owner, editing.state.nations[owner], geography_of(rules).sites[town], {troop: count}, fleet=ship
    )
    return f"{counted(rules, troop, count)} placed at {town}, for {rules.nations[owner].spoken}."


def _treat(now: str, editing: _Editing, nation: str, other: str) -> str:
    if nation == other or not {nation, other} <= set(editing.rules.powers):
        raise Refusal("War and peace are between two powers.")
    both, wars = pair(nation, other), editing.state.wars
    editing.state.wars = [war for war in wars if war != both] + [both] * (now == "war")
    was = "war" if both in wars else "peace"
    return f"{editing.rules.called(nation)} and {editing.rules.called(other)}: from {was} to {now}."


def _set_weather(editing: _Editing, weather: str, region: str) -> str:
    was = editing.state.weather.pop(region, "clear")
    if weather in _WEATHERS:
        editing.state.weather[region] = _WEATHERS[weather]
    return f"The weather in {region}: from {was} to {weather}."


_COUNT, _TOWN = Slot("count", COUNT), several(Slot("town", TOWN))
_NATION = Slot("nation", SlotType("nation", _read_nation, longest=32))
_OTHER = Slot("other", _NATION.type)
_STOCK = Slot("stock", _one_of("talents/manpower", "talents", "talent", "manpower"))
_EDITS = Edits(
    edit_type(_give, "give {town} to {nation}", _TOWN, _NATION),
    edit_type(partial(_grant, 1), "add|give {count} {stock} to|from {nation}", _COUNT, _STOCK, _NATION),
    edit_type(partial(_grant, -1), "take {count} {stock} from|to {nation}", _COUNT, _STOCK, _NATION),
    edit_type(_place, "place {count} {troop} at {town}", _COUNT, Slot("troop", named("troops", naming.troops)), _TOWN),
    edit_type(partial(_treat, "war"), "war [between] {nation} and {other}", _NATION, _OTHER, grave=True),
    edit_type(partial(_treat, "peace"), "peace [between] {nation} and {other}", _NATION, _OTHER),
    edit_type(
        _set_weather,
        "weather {weather} in {region}",
        Slot("weather", _one_of("kind", "clear", *_WEATHERS)),
        several(Slot("region", named("region", naming.provinces))),
    ),
)
