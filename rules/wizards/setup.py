"""The first position: a world, and a city in it for each wizard."""

from collections.abc import Sequence

from rules.core.colours import assign
from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.sheet import Sheet
from rules.wizards.events import Event
from rules.wizards.luck import Luck
from rules.wizards.rulebook import Rules
from rules.wizards.signup import SEATS, playable
from rules.wizards.state import Band, State, Wizard
from rules.wizards.turn.survey import take_stock
from rules.wizards.world import make_world


def setup(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
    """Makes the world and its cities. Players are numbered by name, so nothing depends on who signed up first."""
    if len(sheets) not in SEATS:
        raise Refusal(f"War of Wizards takes {SEATS[0]} to {SEATS[-1]} wizards, and there are {len(sheets)}.")
    state, cities = make_world(rules, len(sheets), Luck(dice, "world"))
    colours = assign({sheet.name: sheet.answers.get("colour", "") for sheet in sheets})
    start = rules.start
    for number, (sheet, at) in enumerate(zip(sorted(sheets, key=lambda each: each.name), cities, strict=True), 1):
        race = sheet.answers.get("race") or dice.pick(f"race/{number}", list(playable(rules)))
        wizard = Wizard(number, sheet.name, sheet.name, colours[sheet.name][1], race, at)
        wizard.stock, wizard.spellcraft = dict(start.stock), start.spellcraft
        state.wizards[number] = wizard
        region, city = state.region(at), state.shires[at]
        region.race, region.name = race, sheet.answers.get("city") or region.name
        city.owner, city.peasants, city.morale = number, start.peasants, start.morale
        city.resources, city.buildings = dict(start.resources), list(start.buildings)
        state.bands.append(Band(number, at, {rules.races[race].militia: start.militia}))
    take_stock(rules, state)
    return Outcome(state, [])
