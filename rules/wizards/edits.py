"""A GM's changes. They are posted in public, and a GM may be playing, so none reads out or tests a hidden value."""

import re
from collections.abc import Callable, Sequence

from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import quoted
from rules.core.ruleset import Outcome
from rules.core.typed.edits import apply_each
from rules.wizards.events import Edited, Event
from rules.wizards.naming import Table, exact, names
from rules.wizards.rulebook import Rules
from rules.wizards.state import Band, State, Wizard
from rules.wizards.terms import LARGEST, RESOURCE_CODES, TOP_MORALE
from rules.wizards.turn.survey import take_stock
from rules.wizards.view import View

_AMOUNT = re.compile(r"(?P<what>.+?) (?:of|for) (?P<who>.+?)(?: to| =)? (?P<sign>[-+]?)(?P<n>[0-9][0-9,]{0,8})", re.I)
_GIFT = re.compile(r"give (?P<n>[0-9]{1,7}) (?P<what>.+?) to (?P<who>.+)", re.I)
_RESOURCES = Names({resource: (resource, code) for resource, code in RESOURCE_CODES.items()}, "resource")
_FORMS = (
    "Edits look like these: gold of Ada +500; research points of Ada 40; spellcraft of Ada 9; sorcery of Ada 2; "
    "peasants of Ada +100; morale of Ada 3; give 20 Swordsmen to Ada; give 1 Magic Sword to Ada."
)
_MOST_UNITS = 10_000

_Change = Callable[[float, float], int]
"""From the old figure and the highest allowed, the new one."""


def edit(rules: Rules, state: State, text: str) -> Outcome[State, Event]:
    state = state.copy()
    events: list[Event] = apply_each(
        text, lambda change: Edited(_apply(rules, state, re.sub(r"(?i)^set ", "", change))), _FORMS
    )
    take_stock(rules, state)
    return Outcome(state, events)


def edit_examples(view: View) -> list[str]:
    rules = view.rules
    return [
        example
        for wizard in view.known.living()[:1]
        for example in (
            f"gold of {wizard.number} +500",
            f"research points of {wizard.number} +20",
            f"spellcraft of {wizard.number} +1",
            f"peasants of {wizard.number} +100",
            f"morale of {wizard.number} 3",
            *[f"{area.name} of {wizard.number} 1" for area in rules.disciplines.values() if not area.family][:1],
            *[f"give 20 {unit.name} to {wizard.number}" for unit in rules.units.values() if not unit.race][:1],
            *[f"give 1 {item.name} to {wizard.number}" for item in rules.artifacts.values()][:1],
        )
    ]


def describe_edit(rules: Rules, events: Sequence[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Edited)]


def _apply(rules: Rules, state: State, text: str) -> str:
    if found := _GIFT.fullmatch(text):
        return _give(rules, state, _wizard(state, found["who"]), found["what"].strip('"“”'), int(found["n"]))
    if not (found := _AMOUNT.fullmatch(text)):
        raise Refusal(f"That is no edit. {_FORMS}")
    wizard, sign, amount = _wizard(state, found["who"]), found["sign"], int(found["n"].replace(",", ""))

    def change(old: float, most: float) -> int:
        if amount > most:
            raise Refusal(f"The figure for {quoted(found['what'])} can be {most:,.0f} at most.")
        return int(max(0, min(most, {"+": old + amount, "-": old - amount, "": amount}[sign])))

    what = _set(rules, state, wizard, found["what"].casefold(), change)
    how = {"+": "raised by", "-": "lowered by up to", "": "set to"}[sign]
    return f"{wizard.seat}: {what} {how} {amount:,}."


def _wizard(state: State, text: str) -> Wizard:
    living = {wizard.number: (wizard.seat, wizard.name, str(wizard.number)) for wizard in state.living()}
    if text.isascii() and text.isdigit() and int(text) in living:
        return state.wizards[int(text)]
    return state.wizards[Names(living, "wizard", parts=True).find(text)]


def _set(rules: Rules, state: State, wizard: Wizard, what: str, change: _Change) -> str:
    """Returns what the figure is called."""
    city = state.shires[wizard.city]
    if what in ("research", "research points", "points", "rp"):
        wizard.points = change(wizard.points, LARGEST)
        return "research points"
    if what == "spellcraft":
        wizard.spellcraft = change(wizard.spellcraft, 100)
        return what
    if what == "peasants":
        city.peasants = change(city.peasants, max(rules.peasants.most_in_town, rules.start.peasants))
        return "the city's peasants"
    if what == "morale":
        city.morale = float(change(city.morale, TOP_MORALE))
        return "the city's morale"
    if area := exact(rules.disciplines, what):
        discipline = rules.disciplines[area]
        level = change(wizard.magic.get(area, 0), len(discipline.levels))
        rival = any(rules.disciplines[each].family not in (None, discipline.family) for each in wizard.magic)
        if not (discipline.family and rival):
            wizard.magic = {key: reached for key, reached in {**wizard.magic, area: level}.items() if reached}
        return discipline.name + ", unless closed to them," * bool(discipline.family)
    resource = _RESOURCES.find(what)
    wizard.stock[resource] = change(wizard.stock.get(resource, 0), LARGEST)
    return resource


def _give(rules: Rules, state: State, wizard: Wizard, what: str, count: int) -> str:
    if not 1 <= count <= _MOST_UNITS:
        raise Refusal(f"A gift is of 1 to {_MOST_UNITS:,}. For resources, write: gold of {wizard.number} +500.")
    if what.casefold() in RESOURCE_CODES:
        return _apply(rules, state, f"{what} of {wizard.number} +{count}")
    gifts: Table = {**rules.artifacts, **rules.units}
    code = exact(gifts, what) or names(gifts, "unit or artifact").find(what)
    if code in rules.units:
        home = (wizard.number, wizard.city, "ground", None)
        band = next((each for each in state.bands if (each.owner, each.at, each.level, each.ship) == home), None)
        if band is None:
            state.bands.append(band := Band(wizard.number, wizard.city, {}))
        band.units[code] = band.units.get(code, 0) + count
    else:
        wizard.artifacts[code] = wizard.artifacts.get(code, 0) + count
    return f"{wizard.seat} is given {count:,} {gifts[code].name}, in their city."
