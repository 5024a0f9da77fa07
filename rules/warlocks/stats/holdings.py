"""What a Warlock's land, pieces and Heroes come to: yields, costs, limits and Piety."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks.events import Bonus
from rules.warlocks.rulebook import ARMY, Rules, Trait
from rules.warlocks.state import Province, State
from rules.warlocks.stats.modifiers import Charm, named, realm_figures, stat, tally, total, traits_of


class Realm(Struct, frozen=True):
    """A Warlock's figures. The yields are those of the next step 10, if nothing changes."""

    provinces: list[str]
    pieces: dict[str, int]
    nodes: int
    temples: int
    piety: int
    army_limit: int
    mana_limit: int
    income: tuple[Bonus, ...]
    upkeep: tuple[Bonus, ...]
    pay: tuple[Bonus, ...]
    research: tuple[Bonus, ...]
    """Yielded only while there is a project."""

    @property
    def armies(self) -> int:
        return self.pieces.get(ARMY, 0)

    @property
    def net_income(self) -> int:
        return total(self.income) - total(self.upkeep) - total(self.pay)


def realm(
    rules: Rules,
    state: State,
    seat: Seat,
    moved: Collection[str] = (),
    charms: Sequence[Charm] = (),
    provinces: list[str] | None = None,
) -> Realm:
    """The seat's figures. `moved` names the Heroes who have travelled this turn, and so do no work.

    `provinces` are the seat's, from a caller that has them to hand.
    """
    figures, sources = realm_figures(rules, state, seat, charms)
    income = {"Warlock": rules.base.income, **sources.get("income", {})}
    research = {"Warlock": rules.base.research, **sources.get("research", {})}
    provinces = provinces or state.owned(seat)
    pieces, works, nodes = _survey(state, provinces)
    crews = _crews(rules, state, seat, moved)
    for code, traits in crews.items():
        works += _stand_ins(state.provinces[code], traits)
    temples, vaults = max(0, figures["temples"]), 0
    for key, improvement in rules.improvements.items():
        if count := works.count(key):
            temples += count * improvement.temples
            vaults += count * improvement.mana_limit
            if improvement.income:
                tally(income, improvement.name, count * improvement.income)
            if improvement.research:
                tally(research, improvement.name, count * improvement.research)
    for code, traits in crews.items():
        _add_labours(rules, state.provinces[code], traits, income, research)
    if rules.grounds:
        for name, terrain in filter(None, map(rules.grounds.get, provinces)):
            tally(income, name, terrain.income)
            tally(research, name, terrain.research)
    if nodes and figures["mana_per_node"] > 0:
        tally(income, "Nodes", nodes * figures["mana_per_node"])
    if temples and figures["research_per_temple"] > 0:
        tally(research, "Temples", temples * figures["research_per_temple"])
    upkeep = [Bonus(rules.counted(k, pieces[k]), pieces[k] * u.upkeep) for k, u in rules.units.items() if k in pieces]
    return Realm(
        provinces=provinces,
        pieces=pieces,
        nodes=nodes,
        temples=temples,
        piety=_piety(temples, provinces),
        army_limit=len(provinces) + max(0, figures["army_limit"]),
        mana_limit=vaults + max(0, figures["mana_limit"]),
        income=named(income),
        upkeep=tuple(upkeep),
        pay=tuple([Bonus(name, hero.pay) for name, hero in state.heroes.items() if hero.serves(seat)]),
        research=named(research),
    )


def starving(rules: Rules, realm: Realm, shortfall: int) -> list[str]:
    """The kind of each Unit that dies of that shortfall, the dearest first, until the rest could be fed."""
    dead: list[str] = []
    kinds = [kind for kind in realm.pieces if kind in rules.units] if shortfall > 0 else []
    for kind in sorted(kinds, key=lambda kind: -rules.units[kind].upkeep):
        for _ in range(min(realm.pieces[kind], rules.starvation - len(dead))):
            if shortfall > 0:
                dead.append(kind)
                shortfall -= rules.units[kind].upkeep
    return dead


def army_limit(rules: Rules, state: State, seat: Seat, provinces: list[str]) -> int:
    """The most Armies that the seat may have: one figure of `realm`, worked out alone because it is needed often."""
    return len(provinces) + stat(rules, state, seat, "army_limit")


def mana_limit(rules: Rules, state: State, seat: Seat, moved: Collection[str], charms: Sequence[Charm]) -> int:
    works = _works(state, state.owned(seat), _crews(rules, state, seat, moved))
    return stat(rules, state, seat, "mana_limit", charms) + sum([rules.improvements[key].mana_limit for key in works])


def piety(rules: Rules, state: State, seat: Seat, moved: Collection[str]) -> int:
    provinces = state.owned(seat)
    temples = [rules.improvements[key].temples for key in _works(state, provinces, _crews(rules, state, seat, moved))]
    return _piety(stat(rules, state, seat, "temples") + sum(temples), provinces)


def working_traits(rules: Rules, state: State, seat: Seat, at: str, moved: Collection[str] = ()) -> list[Trait]:
    """The traits of the seat's Heroes who have stayed in the province. Each trait counts once."""
    heroes = [h for name, h in state.heroes.items() if h.at == at and h.serves(seat) and name not in moved]
    return traits_of(rules, heroes) if heroes else []


def _survey(state: State, provinces: list[str]) -> tuple[dict[str, int], list[str], int]:
    """The pieces, the improvements and the number of Nodes in those provinces."""
    pieces: dict[str, int] = {}
    works: list[str] = []
    nodes = 0
    for code in provinces:
        province = state.provinces[code]
        works += province.improvements
        if province.node:
            nodes += 1
        if province.pieces:
            for kind, count in province.pieces.items():
                pieces[kind] = pieces.get(kind, 0) + count
    return pieces, works, nodes


def _crews(rules: Rules, state: State, seat: Seat, moved: Collection[str]) -> dict[str, list[Trait]]:
    """The traits at work in each of the seat's provinces that has a Hero."""
    crews = {}
    for hero in state.heroes.values():
        if hero.employer == seat == state.provinces[hero.at].owner and hero.at not in crews:
            crews[hero.at] = working_traits(rules, state, seat, hero.at, moved)
    return crews


def _works(state: State, provinces: list[str], crews: dict[str, list[Trait]]) -> list[str]:
    """Every improvement in those provinces, and every one that a Hero stands in for."""
    works = []
    for code in provinces:
        works += state.provinces[code].improvements
    for code, traits in crews.items():
        works += _stand_ins(state.provinces[code], traits)
    return works


def _stand_ins(province: Province, traits: Sequence[Trait]) -> list[str]:
    stand_ins: list[str] = []
    for trait in traits:
        if trait.acts_as and trait.acts_as not in province.improvements and trait.acts_as not in stand_ins:
            stand_ins.append(trait.acts_as)
    return sorted(stand_ins)


def _add_labours(
    rules: Rules, province: Province, traits: Sequence[Trait], income: dict[str, int], research: dict[str, int]
) -> None:
    """What Heroes add to the yields of one province."""
    for key in [*province.improvements, *_stand_ins(province, traits)]:
        improvement = rules.improvements[key]
        points = improvement.research
        for trait in traits:
            if improvement.income:
                tally(income, trait.name, trait.extra_yield)
            if points:
                tally(research, trait.name, points * (trait.research_factor - 1) + trait.extra_yield)
                points *= trait.research_factor


def _piety(temples: int, provinces: list[str]) -> int:
    return min(100, 100 * temples // (len(provinces) + 1))
