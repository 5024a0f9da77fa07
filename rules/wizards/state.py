"""The position between turns. Wizards, heroes and ships go by number; monsters are player WILD."""

from typing import Literal

from msgspec import Struct, field

from rules.core.copying import Copyable
from rules.core.schema import Code, Id
from rules.core.sheet import Seat
from rules.wizards.geography import inner_exits, region_of
from rules.wizards.orders import Order, StandingOrder
from rules.wizards.terms import Altitude, Attribute, Goods, Plane, Resource, Spot, TaxRate

Ending = Literal["last_wizard", "all_vanquished", "turn_limit"]


class _Part(Copyable, Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Region(_Part):
    name: str
    terrain: str
    at: tuple[int, int]
    """Column and row on its plane's grid, from the north-west."""
    plane: Plane = "ground"
    race: str | None = None
    coastal: bool = False


class Place(_Part):
    kind: Id
    conquered: bool = False
    monsters: int = 0
    relic: bool = False
    """Its object has grown back since it was conquered."""


class Shire(_Part):
    resources: Goods = {}
    peasants: int = 0
    exits: list[Spot] = []
    """To other regions."""
    owner: int | None = None
    morale: float = 0
    feed: int = 1
    tax: TaxRate = "low"
    enslaved: bool = False
    quotas: Goods = {}
    """Standing PRODUCE orders: peasants for each resource."""
    default: Resource | None = None
    buildings: list[str] = []
    works: dict[Code, Goods] = {}
    """Buildings begun and paid for, with what each still lacks."""
    place: Place | None = None
    seen: int = 0
    """In a wizard's memory, the turn that was about to be played when it was last seen."""


class Band(_Part):
    """One player's units in one place that follow no hero."""

    owner: int
    at: Spot
    units: dict[str, int]
    level: Altitude = "ground"
    ship: int | None = None


class CombatSpell(_Part):
    spell: Code
    enemies: int = 0
    cast_order: int = 1


class Hero(_Part):
    number: int
    owner: int
    name: str
    kind: Id
    at: Spot
    attributes: dict[Attribute, int] = {}
    """Without artifacts or spells; see `stats.attribute`."""
    level: Altitude = "ground"
    ship: int | None = None
    army: dict[Code, int] = {}
    experience: int = 0
    artifacts: dict[str, int] = {}
    spells: list[str] = []
    combat_spell: CombatSpell | None = None


class Ship(_Part):
    number: int
    owner: int
    name: str
    kind: str
    at: Spot


class Deal(_Part):
    amount: int
    price: int


class Offers(_Part):
    """What is on offer in the city, for the coming turn only."""

    heroes: list[Hero] = []
    mercenaries: dict[Code, int] = {}
    selling: dict[Resource, Deal] = {}
    """What the caravan sells."""
    buying: dict[Resource, Deal] = {}


class Settings(_Part):
    abbreviations: bool = True
    description: bool = True
    herosummary: bool = False
    template: bool = True
    detailed: bool = False
    autocontrol: bool = False
    clientinfo: bool = False
    compress: int | None = None
    """Zip a report of more than this many kB."""


class Ratings(_Part):
    military: int = 0
    magic: int = 0
    economic: int = 0
    political: int = 0
    empire: int = 0


class Scouting(_Part):
    """What scouts say of the ground in a shire beside theirs."""

    accuracy: int
    held_by: Literal["you", "ally", "enemy", "monsters", "nobody"]
    units: int
    lair: int | None = None
    """Monsters inside its special place, if it has one."""


class Wizard(_Part):
    number: int
    seat: Seat
    name: str
    """The seat, until NAMEHERO 0 changes it."""
    colour: str = "#33383a"
    race: str = ""
    city: Spot = ""
    vanquished: int | None = None
    """The turn of defeat."""
    stock: Goods = {}
    points: int = 0
    spellcraft: int = 0
    magic: dict[Id, int] = {}
    artifacts: dict[str, int] = {}
    combat_spell: CombatSpell | None = None
    allies: list[int] = []
    """Those declared, whether or not they have answered."""
    tournaments: int = 0
    discovered: list[Code] = []
    """Buildings that it has owned, and so knows the use of."""
    offers: Offers = field(default_factory=Offers)
    settings: Settings = field(default_factory=Settings)
    repeats: list[Order] = []
    """Last turn's @ orders, for the template."""
    standing: list[StandingOrder] = []
    """Played next turn without being given again."""
    ratings: Ratings = field(default_factory=Ratings)
    ranks: Ratings = field(default_factory=Ratings)
    memory: dict[Spot, Shire] = {}
    """Shires once seen and now out of sight."""
    charted: list[int] = []
    """Regions whose terrain it knows."""
    scouted: dict[Spot, Scouting] = {}
    scried: list[Spot] = []
    """Seen by magic in the turn just played."""


class State(_Part):
    turn: int
    """The one about to be played, from 1."""
    regions: dict[int, Region] = {}
    shires: dict[Spot, Shire] = {}
    wizards: dict[int, Wizard] = {}
    bands: list[Band] = []
    heroes: dict[int, Hero] = {}
    ships: dict[int, Ship] = {}
    next_hero: int = 1
    next_ship: int = 1
    ending: Ending | None = None
    winners: list[Seat] = []

    def region(self, at: Spot) -> Region:
        return self.regions[region_of(at)]

    def exits(self, at: Spot) -> list[Spot]:
        """The shires that touch this one: those within its region, then those beyond it as far as is known."""
        shire = self.shires.get(at)
        return [*inner_exits(at), *(shire.exits if shire else ())]

    def allied(self, one: int | None, other: int | None) -> bool:
        """Whether these are the same player, or two who have each declared the other an ally."""
        if one is None or other is None:
            return False
        if one == other:
            return True
        first, second = self.wizards.get(one), self.wizards.get(other)
        return first is not None and second is not None and other in first.allies and one in second.allies

    def living(self) -> list[Wizard]:
        return [wizard for wizard in self.wizards.values() if wizard.vanquished is None]

    def seated(self, seat: Seat) -> Wizard:
        return next(wizard for wizard in self.wizards.values() if wizard.seat == seat)

    def allies_of(self, seat: Seat) -> tuple[Seat, ...]:
        wizard = self.seated(seat)
        return tuple(self.wizards[ally].seat for ally in wizard.allies if self.allied(wizard.number, ally))
