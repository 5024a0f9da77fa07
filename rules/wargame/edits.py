"""A GM's changes. They are posted in public, and a GM may be playing, so none reads out or tests a hidden value."""

import re
from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.orders.edits import Editing, Edits, edit_type, several
from rules.core.orders.slots import AMOUNT, Amount, Phrase, Slot, SlotType, named
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.wargame.events import Edited, Event
from rules.wargame.naming import UNIT_NAMES, find_area, find_seat
from rules.wargame.phrases import called, troops
from rules.wargame.rulebook import LAND, Rules
from rules.wargame.state import Force, State
from rules.wargame.strength import force_of
from rules.wargame.view import View

_UNITS = Names(UNIT_NAMES, "unit type")
_Editing = Editing[Rules, State]


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    editing = Editing(rules, state.copy())
    return Outcome(editing.state, [Edited(line) for line in _EDITS.apply(editing, text)])


def _give(editing: _Editing, area: str, seat: Seat | None) -> str:
    state, owner = editing.state, editing.state.owners.get(area)
    if owner == seat:
        raise Refusal(f"{area} is already {f'held by {seat}' if seat else 'neutral'}.")
    if owner and len(state.held(owner)) == 1:
        raise Refusal(f"{area} is {owner}'s last area, and an edit cannot eliminate a player. Give them another first.")
    state.hand_over(area, seat)
    emptied = ", and any units there are removed" if owner else ""
    return f"{area} passes from {owner or 'the neutrals'} to {seat or 'the neutrals'}{emptied}."


def _garrison(editing: _Editing, area: str, force: Force) -> str:
    if area not in editing.state.owners:
        raise Refusal(f"{area} is neutral, and its army is its production. Give it to a player first.")
    editing.state.station(area, force)
    return f"{area} now holds {troops(force)}."


def _relieve(editing: _Editing, seat: Seat) -> str:
    player = editing.state.players[seat]
    player.blockaded, player.bombed = False, 0
    return f"Any blockade or bombing of {seat} is lifted."


# A change that would pass a limit stops at it, since refusing it would give the old figure away.


def _money(editing: _Editing, seat: Seat, amount: Amount) -> str:
    player = editing.state.players[seat]
    player.money = max(0, amount.applied_to(player.money))
    return _told(seat, "money", amount)


def _tech(editing: _Editing, unit: str, seat: Seat, amount: Amount) -> str:
    player, top = editing.state.players[seat], editing.rules.top_tech
    if amount.applied_to(0) > top:
        raise Refusal(f"No tech can be above {top}.")
    level = max(0, min(top, amount.applied_to(player.level(unit))))
    player.tech = {key: each for key, each in (player.tech | {unit: level}).items() if each}
    return _told(seat, f"{called(unit)} tech", amount)


def _units(editing: _Editing, unit: str, seat: Seat, amount: Amount) -> str:
    player = editing.state.players[seat]
    player.add(unit, max(0, amount.applied_to(player.count(unit))) - player.count(unit))
    return _told(seat, f"{'waiting' if unit in LAND else 'number of'} {called(unit)}", amount)


def _told(seat: Seat, what: str, amount: Amount) -> str:
    change = {"+": "goes up by", "-": "goes down by", "": "is set to"}[amount.sign]
    return f"{seat}'s {what} {change} {amount.size}."


def _read_owner(editing: _Editing, phrase: Phrase) -> Seat | None:
    nobody = phrase.text.lower() in ("nobody", "neutral", "the neutrals") and phrase.text not in editing.state.players
    return None if nobody else find_seat(editing.state.living, phrase.text)


def _read_force(editing: _Editing, phrase: Phrase) -> Force:
    counts, pattern = dict.fromkeys(LAND, 0), re.compile(r"([0-9]{1,6}) ?([^\W\d]+)(?:,? and |, ?| |$)")
    if phrase.text.lower() != "nothing" and pattern.sub("", phrase.text):
        raise Refusal("Write the whole garrison, as in: 3 infantry, 2 cavalry. To empty the area, write: nothing.")
    for count, name in pattern.findall(phrase.text):
        if (unit := _UNITS.find(name)) not in LAND:
            raise Refusal("Only infantry, cavalry and artillery stand on the map.")
        counts[unit] += int(count)
    return force_of(counts.values())


def _read_amount(editing: _Editing, phrase: Phrase) -> Amount:
    amount: Amount = AMOUNT.read(editing, phrase)
    if amount.size >= 10**6:
        raise Refusal("An amount can have six digits at most.")
    return amount


_AREA = several(Slot("area", SlotType("area", lambda editing, phrase: find_area(editing.rules, phrase.text))))
_SEAT = Slot(
    "seat", SlotType("player", lambda editing, phrase: find_seat(editing.state.living, phrase.text), longest=32)
)
_UNIT = Slot("unit", named("type", lambda _: _UNITS))
_AMOUNT = Slot("amount", SlotType("amount", _read_amount, longest=3))
_EDITS = Edits(
    edit_type(_give, "give {area} to {seat}", _AREA, Slot("seat", SlotType("player", _read_owner, longest=32))),
    edit_type(
        _garrison, "garrison {area} with {force}", _AREA, Slot("force", SlotType("units", _read_force, whole=True))
    ),
    edit_type(_money, "money of|for {seat} [to] {amount}", _SEAT, _AMOUNT),
    edit_type(_tech, "{unit} tech of|for {seat} [to] {amount}", _UNIT, _SEAT, _AMOUNT),
    edit_type(_units, "{unit} of|for {seat} [to] {amount}", _UNIT, _SEAT, _AMOUNT),
    edit_type(_relieve, "relieve {seat}", _SEAT),
)


def edit_examples(view: View) -> list[str]:
    state = view.known
    seat = state.living[0]
    own = state.held(seat)[0]
    spare = [area for area in view.rules.ground if area not in state.owners]
    spare += [area for area, owner in state.owners.items() if owner != seat and len(state.held(owner)) > 1]
    return [
        *(f"give {area} to {seat}" for area in spare[:1]),
        *([f"give {own} to nobody"] if len(state.held(seat)) > 1 else []),
        f"garrison {own} with 3 infantry, 2 cavalry",
        f"money of {seat} +5",
        f"navy of {seat} 4",
        f"cavalry tech of {seat} 1",
        f"relieve {seat}",
    ]


def describe_edit(events: Sequence[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Edited)]
