"""Figures that follow from the rules and a position. Each works on the real state and on a view's `known` alike."""

from rules.wizards.stats.calendar import season, season_title, year
from rules.wizards.stats.forces import (
    attribute,
    bonuses,
    cargo,
    catch,
    hero_points,
    in_use,
    is_ocean,
    leaving_cost,
    rank,
    ship_upkeep,
    strength,
    undercover,
    unit_points,
    upkeep,
    without_guard,
)
from rules.wizards.stats.lore import (
    casting_bar,
    casting_cost,
    is_pure,
    next_level,
    research_income,
    researchable,
    spell_book,
)
from rules.wizards.stats.realm import (
    affords,
    buildable,
    building_bar,
    castle_level,
    constructible,
    default_resource,
    food_needed,
    listed,
    output,
    rebellious,
    recruit_limit,
    recruitable,
    tax_due,
    times,
    yields,
)

__all__ = [
    "affords", "attribute", "bonuses", "buildable", "building_bar", "cargo", "casting_bar", "casting_cost",
    "castle_level", "catch", "constructible", "default_resource", "food_needed", "hero_points", "in_use", "is_ocean",
    "is_pure", "leaving_cost", "listed", "next_level", "output", "rank", "rebellious", "recruit_limit", "recruitable",
    "research_income", "researchable", "season", "season_title", "ship_upkeep", "spell_book", "strength", "tax_due",
    "times", "undercover", "unit_points", "upkeep", "without_guard", "year", "yields",
]  # fmt: skip
