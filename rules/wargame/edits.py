"""A GM's changes. They are posted in public, and a GM may be playing, so none reads out or tests a hidden value."""

import re
from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.core.typed.edits import apply_each
from rules.wargame.events import Edited, Event
from rules.wargame.phrases import called, troops
from rules.wargame.reading.vocabulary import UNIT_NAMES, find_area, find_seat
from rules.wargame.rulebook import LAND, Rules
from rules.wargame.state import State
from rules.wargame.strength import force_of
from rules.wargame.view import View

_UNITS = Names(UNIT_NAMES, "unit type")
_GIVE = re.compile(r"give (?P<area>.+?) to (?P<seat>.+)", re.IGNORECASE)
_GARRISON = re.compile(r"garrison (?P<area>.+?) with (?P<force>.+)", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(?P<what>.+?) (?P<tech>tech )?(?:of|for) (?P<seat>.+?)(?: to| =)? (?P<sign>[-+]?)(?P<amount>[0-9]{1,6})",
    re.IGNORECASE,
)
_RELIEVE = re.compile(r"relieve (?P<seat>.+)", re.IGNORECASE)
_COUNT = re.compile(r"([0-9]{1,6}) ?([^\W\d]+)(?:,? and |, ?| |$)")
_FORMS = (
    "Edits read like: give K8 to Ada; give K8 to nobody; garrison K8 with 3 infantry, 2 cavalry; money of Ada +5; "
    "navy of Ada 4; cavalry tech of Ada 3; relieve Ada."
)


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    state = state.copy()
    told = apply_each(text, lambda part: _apply(rules, state, re.sub(r"(?i)^set ", "", part)), _FORMS)
    return Outcome(state, [Edited(line) for line in told])


def _apply(rules: Rules, state: State, text: str) -> str:
    if found := _GIVE.fullmatch(text):
        nobody = found["seat"].lower() in ("nobody", "neutral", "the neutrals") and found["seat"] not in state.players
        seat = None if nobody else find_seat(state.living, found["seat"])
        return _give(state, find_area(rules, found["area"]), seat)
    if found := _GARRISON.fullmatch(text):
        return _garrison(state, find_area(rules, found["area"]), found["force"])
    if found := _RELIEVE.fullmatch(text):
        seat = find_seat(state.living, found["seat"])
        state.players[seat].blockaded, state.players[seat].bombed = False, 0
        return f"Any blockade or bombing of {seat} is lifted."
    if found := _AMOUNT.fullmatch(text):
        return _amount(rules, state, found)
    raise Refusal(f"That is no edit. {_FORMS}")


def _give(state: State, area: str, seat: Seat | None) -> str:
    owner = state.owners.get(area)
    if owner == seat:
        raise Refusal(f"{area} is already {f'held by {seat}' if seat else 'neutral'}.")
    if owner and len(state.held(owner)) == 1:
        raise Refusal(f"{area} is {owner}'s last area, and an edit cannot eliminate a player. Give them another first.")
    state.hand_over(area, seat)
    emptied = ", and any units there are removed" if owner else ""
    return f"{area} passes from {owner or 'the neutrals'} to {seat or 'the neutrals'}{emptied}."


def _garrison(state: State, area: str, text: str) -> str:
    if area not in state.owners:
        raise Refusal(f"{area} is neutral, and its army is its production. Give it to a player first.")
    counts = dict.fromkeys(LAND, 0)
    if text.lower() != "nothing" and _COUNT.sub("", text):
        raise Refusal("Write the whole garrison, as in: 3 infantry, 2 cavalry. To empty the area, write: nothing.")
    for count, name in _COUNT.findall(text):
        if (unit := _UNITS.find(name)) not in LAND:
            raise Refusal("Only infantry, cavalry and artillery stand on the map.")
        counts[unit] += int(count)
    state.station(area, force_of(counts.values()))
    return f"{area} now holds {troops(state.force(area))}."


def _amount(rules: Rules, state: State, found: re.Match[str]) -> str:
    """A change that would pass a limit stops at it, since refusing it would give the old figure away."""
    seat, amount, sign = find_seat(state.living, found["seat"]), int(found["sign"] + found["amount"]), found["sign"]
    player, money = state.players[seat], found["what"].lower() == "money"
    unit = "" if money else _UNITS.find(found["what"])
    if money:
        what, player.money = "money", max(0, amount + player.money * bool(sign))
    elif found["tech"]:
        if amount > rules.top_tech:
            raise Refusal(f"No tech can be above {rules.top_tech}.")
        what, level = f"{called(unit)} tech", max(0, min(rules.top_tech, amount + player.level(unit) * bool(sign)))
        player.tech = {key: each for key, each in (player.tech | {unit: level}).items() if each}
    else:
        what = f"{'waiting' if unit in LAND else 'number of'} {called(unit)}"
        player.add(unit, max(0, amount + player.count(unit) * bool(sign)) - player.count(unit))
    change = {"+": "goes up by", "-": "goes down by", "": "is set to"}[sign]
    return f"{seat}'s {what} {change} {abs(amount)}."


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
