"""Mistakes in house rules and positions are named, with their place."""

import pytest

from rules.core.dice import Dice, key_from_seed
from rules.core.errors import DataError
from rules.wizards.setup import setup
from rules.wizards.signup import trial_sheets
from tests.rules.wizards.kit import RULES, play, rules_with, state_of

TWO = "wizards: {Ada: {city: '1,5'}, Bo: {city: '4,5'}}\n"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"units": {"sword": {"needs": ["BKZ"]}}}, "units.SWORD.needs: There is no building “BKZ”"),
        ({"buildings": {"BKS": None}}, "There is no building “BKS”"),
        ({"buildings": {"BKS": {"needs": ["BAR"]}}}, "need each other"),
        ({"buildings": {"TOW": {"needs": ["BKS"]}}}, "need each other"),
        ({"units": {"PIKE": {"name": "swordsmen"}}}, "already stands for SWORD"),
        ({"units": {"PIKE": {"name": "Hero"}}}, "Orders could not name"),
        ({"spells": {"MMI": {"needs": {"sorcery": 4}}}}, "Sorcery has no level 4"),
        ({"spells": {"FIR": {"needs": {"dark": 1}}}}, "both black and druid"),
        ({"spells": {"MMI": {"effect": "summon"}}}, "needs a “unit”"),
        ({"races": {"sylphs": {"plane": "ground"}}}, "astral plane needs at least one race"),
        ({"start": {"morale": -1}}, "start.morale"),
    ],
)
def test_house_rules_that_cannot_be_played_are_refused(changes, message):
    with pytest.raises(DataError) as error:
        rules_with(**changes)
    assert message in str(error.value)


def test_a_bare_world_of_one_terrain_can_be_played():
    gone = [key for key, terrain in RULES.terrains.items() if terrain.plane == "ground" and key != "plains"]
    tables = {table: dict.fromkeys(getattr(RULES, table)) for table in ("places", "events", "classes", "ships")}
    rules = rules_with(terrains=dict.fromkeys(gone), **tables)
    state = setup(rules, trial_sheets(rules, 3, 1), Dice(key_from_seed(1))).state
    assert play(state, rules=rules).state.turn == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("wizards: {Ada: {city: '1,5'}}", "two or more wizards"),
        ("wizards: {Ada: {city: '1,4'}, Bo: {city: '4,5'}}", "a city in a shire 5"),
        (TWO + "shires: {'1,6': {}}", "a number from 1 to 5"),
        (TWO + "shires: {'1,1': {owner: Cy}}", "position.shires.1,1.owner"),
        (TWO + "shires: {'1,1': {units: {Ada: {MILL: 3}}}}", "MIL"),
        (TWO + "shires: {'1,1': {peasants: -3}}", "position.shires.1,1.peasants"),
        (TWO + "heroes: {1: {owner: Ada, kind: mage, at: '1,1', ship: 4}}", "no ship 4"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(text, message):
    with pytest.raises(DataError) as error:
        state_of(text)
    assert message in str(error.value)
