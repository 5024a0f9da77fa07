"""The ten kinds of effect from which every spell, prayer, blessing, boon and research topic is made.

An effect happens in the province that its spell is cast on. A spell with no target wards, spawns and gains at the
caster's Tower, and modifies everywhere. So does a passive, which never ends.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from rules.core.schema import Id

Count = Annotated[int, Meta(ge=1, le=100)]
Amount = Annotated[int, Meta(ge=0, le=10_000)]
Change = Annotated[int, Meta(ge=-10_000, le=10_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]

PieceStat = Literal["attack", "defense", "rolls", "move"]
"""`rolls` is Attack and Defense both."""
PIECE_STATS = get_args(PieceStat)
RealmStat = Literal[
    "army_limit",
    "builds",
    "income",
    "mana_limit",
    "mana_per_kill",
    "mana_per_node",
    "raises",
    "research",
    "research_per_temple",
    "spell_range",
    "temples",
    "tower_defense",
]


class _Effect(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    pass


class Ward(_Effect, frozen=True, tag="ward"):
    """A ward: other Warlocks' spells fail in the target province. Grand Prayers do not."""


class Bind(_Effect, frozen=True, tag="bind"):
    """Other Warlocks' pieces and Heroes cannot leave the target province."""


class Strike(_Effect, frozen=True, tag="strike"):
    """Each strike may kill a different piece that is not the caster's, weakest first."""

    count: Count = 1
    chance: Percent = 50


class Raze(_Effect, frozen=True, tag="raze"):
    """Destroys that improvement, unless it is the caster's."""

    improvement: Id


class Relocate(_Effect, frozen=True, tag="relocate"):
    """Carries up to `count` pieces from the target to another of the caster's provinces."""

    count: Count = 1


class Spawn(_Effect, frozen=True, tag="spawn"):
    """New pieces of a kind, or a `node`, in the caster's own land."""

    what: Id
    count: Count = 1
    usual_rules: bool = False
    """Winter and the Army limit bar it, as they bar raising."""


class Gain(_Effect, frozen=True, tag="gain"):
    mana: Amount = 0
    research: Amount = 0


class Modify(_Effect, frozen=True, tag="modify"):
    """Adds to a stat. `whose` and `pieces` matter only to the stats of pieces."""

    stat: PieceStat | RealmStat
    amount: Change
    whose: Literal["own", "enemies"] = "own"
    pieces: Literal["all", "armies", "units"] = "all"


class Ritual(_Effect, frozen=True, tag="ritual"):
    """Wins the game once the spell has been cast, and paid for, in `turns` turns.

    The first casting names `sites` provinces of the caster's besides the Tower. Losing one undoes all progress.
    """

    turns: Count = 1
    sites: Annotated[int, Meta(ge=0, le=5)] = 0


class Scry(_Effect, frozen=True, tag="scry"):
    """Under fog, shows the target and all within `radius` steps. Cast on a Tower, it shows Mana and research too."""

    radius: Annotated[int, Meta(ge=0, le=10)] = 1


Effect = Ward | Bind | Strike | Raze | Relocate | Spawn | Gain | Modify | Ritual | Scry
Passive = Ward | Modify

NODE = "node"
"""What a Spawn names to make a Mana Node."""
