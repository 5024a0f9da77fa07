"""Every number and name of a game, as `rules.yaml` and `map.yaml` give them. Whatever has an id is keyed by it."""

from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr, replace

from rules.core.maps.form import MOST_PROVINCES, HexCoordinate, Province, ProvinceMap
from rules.core.maps.graph import Graph
from rules.core.schema import Code, Id
from rules.warlocks.effects import Amount, Count, Effect, Modify, Passive, Percent, Ritual

ARMY = "army"
UNKNOWN = "unknown"
"""Stands for a kind of piece wherever an Unknown fights."""
SEASONS = ("Spring", "Summer", "Autumn", "Winter")
TEAMS = ("Team Sun", "Team Moon", "Team Star", "Team Comet")
BANDS_TO_A_DUEL = 30
"""Each duel looks through every band. This many are as much work as the duel itself, and count as another."""

Name = Annotated[str, Meta(max_length=32)]
Blurb = Annotated[str, Meta(max_length=100)]
Modifier = Annotated[int, Meta(ge=-20, le=20)]
Few = Annotated[int, Meta(ge=0, le=100)]

EffectT = TypeVar("EffectT", bound=Effect)


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ProvinceSpec(Province, frozen=True):
    """A province as the map defines it. What stands in it is in the state."""

    at: tuple[HexCoordinate, HexCoordinate] | None = None
    """An axial hex coordinate (q, r), on a map that has no shapes."""


class Map(ProvinceMap, frozen=True, dict=True):
    provinces: Annotated[dict[Code, ProvinceSpec], Meta(min_length=2, max_length=MOST_PROVINCES)]  # type: ignore[assignment]
    """By code."""
    name: Name = "Magica"
    fair_starts: dict[int, tuple[Code, ...]] = field(default_factory=dict)
    """By number of players."""

    @cached_property
    def graph(self) -> Graph:
        return Graph.of(self.provinces)

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        return {}

    def distances(self, origin: str) -> dict[str, int]:
        """The fewest steps to each province that can be reached, nearest first. Shared: do not change it."""
        if origin not in self._distances:
            self._distances[origin] = self.graph.distances(origin)
        return self._distances[origin]

    @cached_property
    def _within(self) -> dict[tuple[str, int], tuple[str, ...]]:
        return {}

    def within(self, origin: str, steps: int) -> tuple[str, ...]:
        """The other provinces that are at most that many steps away, nearest first."""
        if (key := (origin, steps)) not in self._within:
            self._within[key] = tuple(code for code, far in self.distances(origin).items() if 0 < far <= steps)
        return self._within[key]


class Piece(_Data, frozen=True):
    """The Army, or a kind of Unit."""

    name: Name = ""
    plural: Name = ""
    """If it is not the name and an s; `Rules.pieces` fills it in."""
    attack: Modifier = 0
    defense: Modifier = 0
    move: Annotated[int, Meta(ge=0, le=6)] = 1
    upkeep: Amount = 0
    """A Unit's Mana each turn, and the price of summoning it."""
    school: Id | None = None
    """Who may summon it; anyone, if nobody is named."""
    needs: Id | None = None
    """A topic that must be researched first."""
    antithesis: Id | None = None


class Improvement(_Data, frozen=True):
    name: Name = ""
    income: Amount = 0
    mana_limit: Amount = 0
    research: Amount = 0
    temples: Few = 0
    defense: Modifier = 0
    musters: bool = False
    """Armies can be raised here."""


class Terrain(_Data, frozen=True):
    """What each province of one terrain gives to whoever holds it."""

    defense: Modifier = 0
    income: Few = 0
    research: Few = 0


class School(_Data, frozen=True):
    name: Name = ""
    blurb: Blurb = ""


class Magic(_Data, frozen=True):
    """What spells and Grand Prayers have in common. A deity's prayer is just this."""

    name: Name = ""
    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)] = ()
    target: Literal["none", "own", "near", "anywhere"] = "near"
    """`near` is the caster's land and whatever lies within `range` steps of it."""
    range: Few = 1

    def effect(self, kind: type[EffectT]) -> EffectT | None:
        return next((effect for effect in self.effects if isinstance(effect, kind)), None)


class Spell(Magic, frozen=True):
    """A spell, known to every Warlock who has the school, the deity and the topic that it names."""

    cost: Amount = 0
    school: Id | None = None
    deity: Id | None = None
    needs: Id | None = None


class Deity(_Data, frozen=True):
    name: Name = ""
    domain: Name = ""
    blurb: Blurb = ""
    passives: tuple[Passive, ...] = ()
    prayer: Magic | None = None


class ResearchTopic(_Data, frozen=True):
    cost: Annotated[int, Meta(ge=1, le=10_000)]
    name: Name = ""
    track: Name = ""
    """The name of its family, such as Mysticism. The bonuses of a track's levels are shown as one."""
    needs: Id | None = None
    effects: tuple[Passive, ...] = ()
    """Added to those of the topics before it."""


class Trait(_Data, frozen=True):
    name: Name = ""
    army_bonus: Modifier = 0
    unit_bonus: Modifier = 0
    loyal: bool = False
    alone: bool = True
    """May be a Hero's only trait."""
    excludes: Id | None = None
    # The rest work only in a turn in which the Hero did not move.
    builds: Few = 0
    acts_as: Id | None = None
    """An improvement that the province counts as having, for its yields and Piety."""
    research_factor: Count = 1
    extra_yield: Amount = 0
    """Added, after the factor, to each improvement there that yields Mana or research."""


class Chances(_Data, frozen=True):
    node: Percent
    unknown: Percent
    hero: Percent
    independent_army: Percent
    independent_keep: Percent
    hero_returns: Percent


class Start(_Data, frozen=True):
    mana: Amount
    nodes: Few
    armies: Few = 0
    improvements: tuple[Id, ...] = ()
    knows: tuple[Id, ...] = ()


class Base(_Data, frozen=True):
    """Each RealmStat before any deity, topic or improvement adds to it."""

    army_limit: Few
    """Besides one for each province."""
    builds: Few
    income: Amount
    mana_limit: Amount
    mana_per_node: Amount
    raises: Few
    tower_defense: Modifier
    mana_per_kill: Amount = 0
    research: Amount = 0
    research_per_temple: Amount = 0
    spell_range: Few = 0
    temples: Few = 0


class Victory(_Data, frozen=True):
    provinces: Annotated[int, Meta(ge=2, le=MOST_PROVINCES)] | None
    """How many make a conquest; null for no such victory."""
    per_teammate: Few = 20
    """How many per cent more a team needs, for each member after the first."""
    spoils: bool = False
    """Whoever takes a Tower gets the rest of that Warlock's land. Otherwise it turns independent."""


class Fealty(_Data, frozen=True):
    from_turn: Annotated[int, Meta(ge=1, le=10_000)] = 9
    ceiling: Percent = 65
    """The most land that an oath may bring a side to, as a share of a conquest."""


class TradeLimits(_Data, frozen=True):
    """The most that one Warlock may receive by trade in a turn; null for no limit."""

    mana: Amount | None = None
    research: Amount | None = None
    provinces: Few | None = None


class Combat(_Data, frozen=True):
    die: Annotated[int, Meta(ge=2, le=100)]
    antithesis_bonus: Modifier
    interception: bool = False
    """An attack catches a force that is leaving for the attacker's land. Otherwise they slip past each other."""


class HeroRules(_Data, frozen=True):
    most_traits: Annotated[int, Meta(ge=1, le=10)]
    pay_per_trait: Few
    pay_die: Count
    patience: Count
    """A Hero leaves on going unpaid this many turns in a row."""
    names: tuple[Name, ...]


class UnknownRules(_Data, frozen=True):
    bonus: Annotated[int, Meta(ge=0, le=20)]
    """Shared at random between Attack and Defense."""
    bounty_die: Count


class Scrying(_Data, frozen=True):
    """The figures of Scry, the spell that every Warlock knows in a game with fog."""

    cost: Amount = 3
    radius: Annotated[int, Meta(ge=0, le=10)] = 1


class Rules(_Data, frozen=True, dict=True, kw_only=True):
    turn_limit: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    victory: Victory
    chances: Chances
    start: Start
    base: Base
    slots: Annotated[int, Meta(ge=0, le=10)]
    """Improvements in one province."""
    harvest: Amount
    prayer_cost: Amount
    kept_on_switch: Percent
    """Of the research pool, on changing project."""
    combat: Combat
    heroes: HeroRules
    unknowns: UnknownRules
    army: Piece = field(default_factory=lambda: Piece("Army", "Armies"))
    units: dict[Id, Piece]
    improvements: dict[Id, Improvement]
    schools: Annotated[dict[Id, School], Meta(min_length=1)]
    deities: dict[Id, Deity]
    spells: dict[Id, Spell]
    topics: dict[Id, ResearchTopic]
    traits: dict[Id, Trait]
    map: Map
    terrains: dict[Id, Terrain] = {}
    teams: Annotated[int, Meta(ge=0, le=len(TEAMS))] = 0
    longest_pact: Few = 0
    """In turns; 0 for no pacts."""
    free_crossings: Annotated[int, Meta(ge=0, le=6)] = 2
    """How many of a friend's provinces a march crosses at no cost in steps."""
    trade_limits: TradeLimits = TradeLimits()
    fog: bool = False
    scry: Scrying = Scrying()
    fealty: Fealty | None = None
    starvation: Annotated[int, Meta(ge=1, le=1000)] = 1
    """The most Units of one Warlock's that die of unpaid upkeep in a turn."""

    def __post_init__(self) -> None:
        """Names after its id whatever a house rule adds without a name."""
        for table in (self.units, self.improvements, self.schools, self.deities, self.spells, self.topics, self.traits):
            for key, entry in table.items():
                if not entry.name:
                    force_setattr(entry, "name", key.replace("_", " ").title()[:32])

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """The Army and every Unit, each with its plural."""
        return {
            kind: replace(piece, plural=piece.plural or f"{piece.name}s")
            for kind, piece in {ARMY: self.army, **self.units}.items()
        }

    @cached_property
    def rituals(self) -> dict[str, Ritual]:
        """The ritual of each winning spell."""
        return {key: ritual for key, spell in self.spells.items() if (ritual := spell.effect(Ritual))}

    @cached_property
    def grounds(self) -> dict[str, tuple[str, Terrain]]:
        """For each province whose terrain has a bonus, the terrain's name and that bonus."""
        return {
            code: (terrain_name(place.terrain), self.terrains[place.terrain])
            for code, place in self.map.provinces.items()
            if place.terrain in self.terrains
        }

    @cached_property
    def levelled(self) -> frozenset[str]:
        """The topics that are levels of a track, one needing another, as those of Towercraft are not."""
        return frozenset(
            level
            for key, topic in self.topics.items()
            if topic.track and topic.needs in self.topics and self.topics[topic.needs].track == topic.track
            for level in (key, topic.needs)
        )

    @cached_property
    def has_curses(self) -> bool:
        """Whether any passive touches enemies. Without one, a piece's bonuses need no look at other Warlocks."""
        return any(isinstance(each, Modify) and each.whose == "enemies" for each in self._passives())

    @cached_property
    def has_shackles(self) -> bool:
        """Whether any piece could ever be unable to take one step. If none could, one step needs no checking."""
        prayers = [deity.prayer for deity in self.deities.values() if deity.prayer]
        effects = [*self._passives(), *(each for magic in (*self.spells.values(), *prayers) for each in magic.effects)]
        slowing = any(isinstance(each, Modify) and each.stat == "move" and each.amount < 0 for each in effects)
        return slowing or any(piece.move < 1 for piece in self.pieces.values())

    @cached_property
    def remembered_gifts(self) -> dict[tuple[Any, ...], Any]:
        """Where `stats.modifiers.gifts` keeps its sums, so that they live as long as these rules do."""
        return {}

    @cached_property
    def remembered_readings(self) -> dict[bytes, Any]:
        """Where `computer.reading` keeps the last few positions that it has read."""
        return {}

    @cached_property
    def remembered_lexicon(self) -> dict[Any, Any]:
        """Where `language.english.vocabulary` keeps the words that it makes of these rules."""
        return {}

    def place(self, code: str) -> str:
        return self.map.provinces[code].name

    def borders(self, code: str) -> tuple[str, ...]:
        """The provinces that are one step away, across a border or a link."""
        return self.map.graph.neighbours[code]

    def counted(self, kind: str, count: int) -> str:
        """A number of pieces in words, such as "1 Army" or "2 Selkies"."""
        piece = self.pieces[kind]
        return f"{count} {piece.name if count == 1 else piece.plural}"

    def antitheses(self, one: str, other: str) -> bool:
        units = self.units
        return one in units and other in units and (units[one].antithesis == other or units[other].antithesis == one)

    def _passives(self) -> list[Passive]:
        blessings = [each for deity in self.deities.values() for each in deity.passives]
        return blessings + [each for topic in self.topics.values() for each in topic.effects]


def terrain_name(terrain: str) -> str:
    return terrain.replace("_", " ").title()[:32]


def season(turn: int) -> str:
    return SEASONS[(turn - 1) % len(SEASONS)]


def turn_title(turn: int) -> str:
    return f"{season(turn)}, Year {(turn - 1) // len(SEASONS) + 1}"
