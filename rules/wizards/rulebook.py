"""Every number and name of a game, as its YAML gives them.

Units, buildings, ships, artifacts and spells are keyed by their abbreviations, in capitals; the rest by ids.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from rules.core.schema import Code, Id, Name
from rules.wizards.terms import (
    Attribute,
    Challenge,
    Plane,
    Position,
    Resource,
    Season,
    Slot,
    SpellType,
    TaxRate,
    UnitType,
)

Blurb = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Few = Annotated[int, Meta(ge=0, le=100)]
Some = Annotated[int, Meta(ge=1, le=100)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Change = Annotated[int, Meta(ge=-100, le=1000)]
Mood = Annotated[float, Meta(ge=-5, le=5)]
Factor = Annotated[float, Meta(ge=0, le=100)]
Price = dict[Resource, Count]

Effect = Literal[
    "strike", "bless", "curse", "charm", "summon", "forge", "enchant", "teleport", "scry", "cheer", "bounty",
    "conjure", "plague", "quake", "mire", "wall", "shield", "armageddon",
]  # fmt: skip
_SPELL_TYPES: dict[Effect, SpellType] = {
    "strike": "combat",
    "bless": "combat",
    "curse": "combat",
    "charm": "charm",
    "summon": "create_unit",
    "forge": "create_object",
    "enchant": "hero",
}
_AIMED: tuple[Effect, ...] = ("charm", "teleport", "scry", "cheer", "bounty", "plague", "quake", "mire")


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Race(_Data, frozen=True):
    name: Name
    militia: Code
    """The unit that a wizard of this race starts with."""
    plane: Plane = "ground"
    """Where it lives. A wizard may choose any race of the ground plane."""
    about: Blurb = ""


class Terrain(_Data, frozen=True):
    name: Name
    plane: Plane = "ground"
    move: Some = 1
    """Movement points to leave one of its shires."""
    defence: Few = 0
    """Added for those who hold their ground here."""
    resources: dict[Resource, Annotated[int, Meta(ge=0, le=5)]] = {}
    peasants: Count = 0
    ocean: bool = False


class Unit(_Data, frozen=True):
    name: Name
    type: UnitType = "ordinary"
    position: Position = "foot"
    race: Id | None = None
    """Only towns of this race recruit it."""
    needs: tuple[Code, ...] = ()
    """Buildings in the town that recruits it."""
    move: Few = 1
    fly: Few = 0
    tunnel: Few = 0
    swims: bool = False
    offence: Few = 1
    ranged: Few = 0
    defence: Few = 1
    attacks: Annotated[int, Meta(ge=1, le=20)] = 1
    hits: Some = 1
    cost: Price = {}
    upkeep: Price = {}
    bulk: Some | None = None
    """Room taken on a ship, where the usual rule does not give it."""
    heals: Few = 0
    research: Few = 0
    builds: Few = 0
    scouts: bool = False

    @property
    def load(self) -> int:
        large = self.type == "wandering" or self.position == "mounted" or self.fly or self.tunnel
        return self.bulk or (2 if large else 1)


class Yield(_Data, frozen=True):
    """What a building does for each shire in its reach."""

    resources: dict[Resource, Change] = {}
    """Per cent more produced; for gold, more tax."""
    morale: Mood = 0
    births: Few = 0


class Building(_Data, frozen=True):
    name: Name
    cost: Price = {}
    needs: tuple[Code, ...] = ()
    magic: dict[Id, Some] = {}
    city_only: bool = False
    race: Id | None = None
    coastal: bool = False
    castle: Few = 0
    """The castle level that it is."""
    local: Yield = Yield()
    empire: Yield = field(default_factory=Yield, name="global")
    research: Few = 0
    offence: Few = 0
    defence: Few = 0
    recruits: Percent = 0
    heals: Few = 0
    paths: Few = 0
    """Movement points saved in leaving a shire of the region, down to 1."""
    visitors: dict[Literal["heroes", "mercenaries", "caravans"], Percent] = {}
    """Added to the chance that they come to the owner's city."""


class Bonus(_Data, frozen=True):
    """What a hero's class, artifact or spell gives."""

    attributes: dict[Attribute, Few] = {}
    army_offence: Few = 0
    army_defence: Few = 0
    move: Few = 0
    """For the hero and the whole army."""
    fly: Few = 0
    """Lets the hero fly with this many points; from a spell, the whole army too."""
    walks_on_water: bool = False
    heals: Few = 0
    research: Few = 0


class HeroClass(_Data, frozen=True):
    name: Name
    attributes: dict[Attribute, Annotated[int, Meta(ge=1, le=10)]] = {}
    """Any left out is `heroes.usual_attribute`."""
    position: Position = "foot"
    move: Some = 3
    attacks: Annotated[int, Meta(ge=1, le=20)] = 2
    hits: Some = 4
    cost: Count = 0
    upkeep: Count = 0
    army: dict[Code, Count] = {}
    bonus: Bonus = Bonus()
    terrain: Id | None = None
    """The army's bonuses hold only here."""
    espionage: bool = False
    naval: bool = False


class ShipType(_Data, frozen=True):
    name: Name
    cost: Price = {}
    needs: tuple[Code, ...] = ()
    crew: Count = 0
    move: Some = 3
    offence: Few = 0
    defence: Few = 1
    attacks: Annotated[int, Meta(ge=1, le=20)] = 1
    hits: Some = 1
    capacity: Count = 0
    fishing: Count = 0


class Artifact(_Data, frozen=True):
    name: Name
    slot: Slot = "miscellaneous"
    bonus: Bonus = Bonus()


class PlaceType(_Data, frozen=True):
    name: Name
    challenges: dict[Challenge, Some]
    """Each with its difficulty."""
    plane: Plane = "ground"
    ocean: bool = False
    danger: Percent = 20
    """The chance that a hero who fails dies."""
    reward: Price = {}
    research: Count = 0
    artifacts: tuple[Code, ...] = ()
    """One of these may be found."""
    relic: Code | None = None
    """An object for spells, which is always found at first and often grows back."""
    monster: Code | None = None
    breeds: Few = 0
    opens: Plane | None = None
    graveyard: bool = False


class Happening(_Data, frozen=True):
    """A random event."""

    name: Name
    chance: Factor
    """Per cent, for each controlled shire in each turn."""
    terrains: tuple[Id, ...] = ()
    stopped_by: Code | None = None
    peasants: Change = 0
    """Per cent."""
    morale: Mood = 0
    goods: dict[Resource, Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]] = {}


class LevelCost(_Data, frozen=True):
    points: Count
    cost: Price = {}


class Discipline(_Data, frozen=True):
    name: Name
    levels: Annotated[tuple[LevelCost, ...], Meta(min_length=1, max_length=10)]
    family: Literal["black", "druid"] | None = None
    relic: Code | None = None
    """The object that its pure spells need."""
    graveyard: bool = False
    """Its spells need a conquered graveyard."""


class Spell(_Data, frozen=True):
    """`power` is, by effect: strike, how many are struck (at `strength`); bless and curse, the change to offence and
    defence; charm, how many come; summon, the most at one casting; cheer, tenths of morale; bounty, per cent more
    produced; plague, per cent killed; quake, per cent chance of felling a building; mire, added movement cost."""

    name: Name
    effect: Effect
    needs: Annotated[dict[Id, Some], Meta(min_length=1)]
    craft: Annotated[int, Meta(ge=1, le=10)]
    gems: Count
    gems_each: Count = 0
    """For each unit summoned or teleported."""
    upkeep: Count = 0
    """Gems a turn, for a hero spell."""
    power: Annotated[int, Meta(ge=0, le=1000)] = 0
    strength: Few = 0
    unit: Code | None = None
    artifact: Code | None = None
    goods: Price = {}
    bonus: Bonus = Bonus()
    relic: Code | None = None
    building: Code | None = None
    """Needed in the city."""
    presence: bool = False
    """The caster needs a unit in or beside the shire."""

    @property
    def type(self) -> SpellType:
        return _SPELL_TYPES.get(self.effect, "miscellaneous")

    @property
    def takes_hero(self) -> bool:
        return self.effect in ("enchant", "teleport")

    @property
    def takes_shire(self) -> bool:
        return self.effect in _AIMED

    @property
    def takes_count(self) -> bool:
        return self.effect == "summon"


class Start(_Data, frozen=True):
    stock: Price
    peasants: Count
    morale: Mood
    militia: Annotated[int, Meta(ge=1, le=10_000)]
    resources: dict[Resource, Annotated[int, Meta(ge=0, le=5)]]
    buildings: tuple[Code, ...]
    spellcraft: Few


class Peasants(_Data, frozen=True):
    gold_by_morale: tuple[Factor, Factor, Factor, Factor, Factor, Factor]
    """For each peasant, at a morale of 0, 1, 2, 3, 4 and 5, rounded down."""
    tax_rates: dict[TaxRate, Factor]
    tax_morale: dict[TaxRate, Mood]
    feed_morale: tuple[Mood, Mood, Mood, Mood, Mood, Mood]
    feed_births: tuple[Change, Change, Change, Change, Change, Change]
    """Per cent; below 0 they starve."""
    morale: Mood
    """Of a shire that nobody has ruled."""
    rebel_at: Mood
    recruits: Percent
    per_offence: Some
    """Peasants that one point of offence can enslave or pillage."""
    pillage_yield: Few
    pillage_deaths: Percent
    most: Count
    most_in_town: Count
    large_battle: Count
    """With this many fighting, the peasants may hide."""
    hiding: Percent
    deaths_per_morale: Annotated[int, Meta(ge=1, le=1_000_000)]


class Heroes(_Data, frozen=True):
    usual_attribute: Annotated[int, Meta(ge=1, le=10)]
    experience_per_level: Annotated[int, Meta(ge=1, le=1_000_000)]
    artifact_chance: Percent
    relic_regrows: Percent
    sending_gems: Count
    """For each artifact sent between the wizard and a hero away from the city."""
    least_purse: Annotated[int, Meta(ge=1, le=1_000_000)]
    purse_chance: Percent
    """What the least purse adds to the chance of a hero, in a first tournament with no rival."""
    names: Annotated[tuple[Name, ...], Meta(min_length=1)]


class Visitors(_Data, frozen=True):
    heroes: Percent
    mercenaries: Percent
    caravans: Percent
    prices: dict[Resource, Annotated[int, Meta(ge=1, le=1000)]]
    """What a caravan pays; it sells at twice that."""


class War(_Data, frozen=True):
    wizard_leadership: Few
    hero_counts_as: Few
    healing: Percent
    border_battle: Percent
    border_battle_per_scout: Percent
    desertion: Percent
    scout_accuracy: Percent
    accuracy_per_scout: Percent
    brood: Annotated[int, Meta(ge=1, le=1000)]
    """Monsters leave their lair once it holds this many turns' breeding."""
    monster_roaming: Percent
    monster_fading: Percent


class Research(_Data, frozen=True):
    points: Count
    spellcraft: LevelCost
    """For the first point above the start; the second costs twice as much, and so on."""


class Rules(_Data, frozen=True):
    start: Start
    peasants: Peasants
    seasons: dict[Season, dict[Resource, Annotated[int, Meta(ge=0, le=1000)]]]
    """Per cent of the usual production on land."""
    heroes: Heroes
    visitors: Visitors
    war: War
    research: Research
    town_hall: Code
    races: dict[Id, Race]
    terrains: dict[Id, Terrain]
    units: dict[Code, Unit]
    buildings: dict[Code, Building]
    ships: dict[Code, ShipType]
    classes: dict[Id, HeroClass]
    artifacts: dict[Code, Artifact]
    places: dict[Id, PlaceType]
    events: dict[Id, Happening]
    disciplines: dict[Id, Discipline]
    spells: dict[Code, Spell]
    turn_limit: Annotated[int, Meta(ge=1, le=10_000)] | None = None
