"""A wizard's orders, with nothing left to infer: names are the rules' keys. ADDRESS and PASSWORD need no order."""

from typing import Literal

from msgspec import Struct

from rules.wizards.terms import Altitude, Daring, Resource, Spot, TaxRate

Switch = Literal["abbreviations", "autocontrol", "clientinfo", "description", "herosummary"]
Subject = Literal["unit", "building", "hero", "ship", "artifact", "race", "terrain"]


class Party(Struct, frozen=True, array_like=True):
    """`60 MIL`, `23 HERO` or `4 SHIP`."""

    what: Literal["units", "hero", "ship"]
    number: int
    kind: str = ""


class _Order(Struct, frozen=True, tag_field="order", tag=str.lower, omit_defaults=True, kw_only=True):
    repeat: bool = False
    """It was marked @, for the next template."""


class Setting(_Order, frozen=True):
    switch: Switch
    on: bool


class Compress(_Order, frozen=True):
    above: int | None
    """In kB, from 0 to 4000; None for COMPRESS NO."""


class Template(_Order, frozen=True):
    on: bool
    detailed: bool = False


class Ally(_Order, frozen=True):
    player: int
    on: bool


class Buy(_Order, frozen=True):
    amount: int
    resource: Resource


class Sell(_Order, frozen=True):
    amount: int
    resource: Resource


class Cast(_Order, frozen=True):
    """CAST spell [hero] [shire] [count], as the spell's `takes_hero`, `takes_shire` and `takes_count` say."""

    spell: str
    hero: int | None = None
    target: Spot | None = None
    count: int | None = None


class Hire(_Order, frozen=True):
    party: Party
    name: str = ""


class Research(_Order, frozen=True):
    area: str
    """A discipline, or SPELLCRAFT."""


class Tournament(_Order, frozen=True):
    purse: int


class Trade(_Order, frozen=True):
    amount: int
    resource: Resource
    player: int
    target: Spot


class ShireOrder(_Order, frozen=True):
    at: Spot


class Move(ShireOrder, frozen=True):
    """MOVE and ATTACK, and their FLY and TUNNEL forms."""

    party: Party
    route: tuple[Spot, ...]
    attack: bool = False
    level: Altitude = "ground"
    land: bool = False
    onward: bool = False
    """What is left of the route stands for the turns after."""


class Build(ShireOrder, frozen=True):
    building: str
    resource: Resource
    amount: int


class Finish(ShireOrder, frozen=True):
    """Builds with the hands and materials that other orders leave, and stands until the building is done."""

    building: str


class Halt(ShireOrder, frozen=True):
    """Calls off the standing work on a building, or with none the standing marches from the shire."""

    building: str = ""


class Cancel(ShireOrder, frozen=True):
    hero: int
    spell: str


class Construct(ShireOrder, frozen=True):
    kind: str
    name: str
    launch: Spot | None = None


class Control(ShireOrder, frozen=True):
    on: bool


class Disband(ShireOrder, frozen=True):
    party: Party


class Duel(ShireOrder, frozen=True):
    hero: int
    other: int


class Explore(ShireOrder, frozen=True):
    hero: int
    daring: Daring = "normal"


class Enslave(ShireOrder, frozen=True):
    pass


class Feed(ShireOrder, frozen=True):
    amount: int


class Free(ShireOrder, frozen=True):
    pass


class Give(ShireOrder, frozen=True):
    party: Party
    player: int


class Info(ShireOrder, frozen=True):
    subject: Subject
    key: str
    """A key of the rules, or a hero's or ship's number in digits."""


class NameHero(ShireOrder, frozen=True):
    hero: int
    name: str


class NameShip(ShireOrder, frozen=True):
    ship: int
    name: str


class Pillage(ShireOrder, frozen=True):
    pass


class Produce(ShireOrder, frozen=True):
    resource: Resource | None
    """None for PRODUCE NONE."""
    peasants: int | None = None


class Recruit(ShireOrder, frozen=True):
    count: int
    kind: str


class SetSpell(ShireOrder, frozen=True, tag="spell"):
    hero: int
    spell: str | None
    enemies: int = 0
    cast_order: int = 1


class Tax(ShireOrder, frozen=True):
    rate: TaxRate


class Transfer(ShireOrder, frozen=True):
    """Units join a hero, and units or a hero board a ship; or, with `off`, they leave that carrier."""

    party: Party
    carrier: Party
    off: bool = False


class TransferArtifact(ShireOrder, frozen=True):
    giver: int
    amount: int
    artifact: str
    taker: int


Order = (
    Setting | Compress | Template
    | Ally | Buy | Sell | Cast | Hire | Research | Tournament | Trade
    | Move | Build | Cancel | Construct | Control | Disband | Duel | Explore | Enslave | Feed | Free | Give | Info
    | NameHero | NameShip | Pillage | Produce | Recruit | SetSpell | Tax | Transfer | TransferArtifact
    | Finish | Halt
)  # fmt: skip
StandingOrder = Move | Finish
