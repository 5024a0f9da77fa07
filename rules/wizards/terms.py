"""The fixed vocabulary of the game: what no house rule can add to."""

from typing import Literal, get_args

Spot = str
"""A shire, as players write it: region, comma, shire, such as "71,5"."""

Resource = Literal["gold", "food", "wood", "stone", "iron", "gems", "mithril"]
Plane = Literal["ground", "astral", "underworld"]
Altitude = Literal["ground", "air", "tunnel"]
Season = Literal["spring", "summer", "autumn", "winter"]
TaxRate = Literal["none", "low", "medium", "high"]
Attribute = Literal[
    "offence", "defence", "intelligence", "stealth", "awareness", "dexterity", "leadership", "spellcraft"
]
Challenge = Literal["combat", "puzzle", "guardian", "trap", "obstacle"]
Position = Literal["ranged", "ship", "anywhere", "mounted", "foot", "behind"]
UnitType = Literal["ordinary", "hired", "summoned", "undead", "wandering"]
Slot = Literal["armour", "boots", "gloves", "helm", "shield", "weapon", "miscellaneous"]
SpellType = Literal["combat", "charm", "create_unit", "create_object", "hero", "miscellaneous"]
Daring = Literal["cautious", "normal", "bold"]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
PRODUCE: tuple[Resource, ...] = RESOURCES[1:]
"""What peasants make and build with, in the order in which they make it."""
PLANES: tuple[Plane, ...] = get_args(Plane)
SEASONS: tuple[Season, ...] = get_args(Season)
TAX_RATES: tuple[TaxRate, ...] = get_args(TaxRate)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
POSITIONS: tuple[Position, ...] = get_args(Position)
"""In the order in which they strike in a battle's first round."""

RESOURCE_CODES: dict[Resource, str] = dict(
    zip(RESOURCES, ("GLD", "FOD", "WOD", "STN", "IRN", "GEM", "MIT"), strict=True)
)
TESTED_BY: dict[Challenge, tuple[Attribute, ...]] = {
    "combat": ("offence", "defence"),
    "puzzle": ("intelligence",),
    "guardian": ("stealth",),
    "trap": ("awareness",),
    "obstacle": ("dexterity",),
}

WILD = 0
"""The player number of wandering monsters."""
WIZARD = 0
"""The hero number that means the wizard."""
SPELLCRAFT = "spellcraft"
"""What RESEARCH takes besides a discipline."""
CENTRE = 5
MOST_FEED = 5
TOP_MORALE = 5.0
LARGEST = 1_000_000_000
"""No number in an order may pass this."""

Goods = dict[Resource, int]
