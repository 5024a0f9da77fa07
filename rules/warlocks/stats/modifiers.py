"""What adds to a figure: the gifts of a deity, topics and boons, which last; a spell's charms; Heroes' traits."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks.effects import PIECE_STATS, Modify, Passive, RealmStat, Ward
from rules.warlocks.events import Bonus
from rules.warlocks.rulebook import Rules, Trait
from rules.warlocks.state import Hero, State

_REMEMBERED = 2000
_BOONS = attrgetter("boons")


class Charm(Struct, frozen=True):
    """A Modify that is in force for this turn."""

    seat: Seat
    source: str
    at: str | None
    """None for everywhere."""
    effect: Modify


class Gifts(Struct, frozen=True):
    """The lasting effects of a deity, topics and boons, summed once for each combination. Shared: do not change it."""

    figures: dict[str, int]
    """Each RealmStat, its base included."""
    sources: dict[str, dict[str, int]]
    """For each RealmStat that anything adds to, how much by what name."""
    own_pieces: dict[tuple[str, bool], dict[str, int]]
    """The same by `attack`, `defense` or `move`, and by whether the piece is an Army."""
    curses: tuple[tuple[str, Modify], ...]
    """Those that touch enemies' pieces."""
    warded: bool


def passives(rules: Rules, state: State, seat: Seat) -> Iterator[tuple[str, Passive]]:
    """The effects of the deity, the known topics and the boons, each with the name it goes by."""
    warlock = state.warlocks[seat]
    if warlock.deity:
        deity = rules.deities[warlock.deity]
        for effect in deity.passives:
            yield deity.name, effect
    for known in warlock.knows:
        topic = rules.topics[known]
        for effect in topic.effects:
            yield (topic.track if known in rules.levelled else topic.name), effect
    yield from _boons(state, seat)


def borne(heroes: Iterable[Hero]) -> list[tuple[str, Passive]]:
    """The effects of those Heroes' boons, each with its name."""
    return [(name, effect) for hero in heroes for name, effects in hero.boons.items() for effect in effects]


def _boons(state: State, seat: Seat) -> list[tuple[str, Passive]]:
    """What boons do for the whole realm: all of the Warlock's, and a serving Hero's but for those that act nearby."""
    boons = state.warlocks[seat].boons
    found = [(name, effect) for name, effects in boons.items() for effect in effects] if boons else []
    for hero in state.heroes.values():
        if hero.boons and hero.serves(seat):
            found += [(name, e) for name, e in borne([hero]) if isinstance(e, Modify) and e.stat not in PIECE_STATS]
    return found


def has_curses(rules: Rules, state: State) -> bool:
    """Whether any lasting effect could touch another Warlock's pieces."""
    return rules.has_curses or any(map(_BOONS, state.warlocks.values()))


def gifts(rules: Rules, state: State, seat: Seat) -> Gifts:
    warlock = state.warlocks[seat]
    key: tuple[object, ...] = (warlock.deity, *warlock.knows)
    if warlock.boons or (state.heroes and any(map(_BOONS, state.heroes.values()))):
        key += tuple(_boons(state, seat))
    found: Gifts | None = rules.remembered_gifts.get(key)
    if found is None:
        if len(rules.remembered_gifts) >= _REMEMBERED:
            rules.remembered_gifts.clear()
        found = rules.remembered_gifts[key] = _sum_up(rules, list(passives(rules, state, seat)))
    return found


def stat(rules: Rules, state: State, seat: Seat, name: RealmStat, charms: Sequence[Charm] = ()) -> int:
    """A figure such as `builds` or `raises`, with every modifier. What land adds is in `realm`."""
    value = gifts(rules, state, seat).figures[name]
    for charm in charms:
        if charm.seat == seat and charm.effect.stat == name:
            value += charm.effect.amount
    return value if value > 0 else 0


def realm_figures(
    rules: Rules, state: State, seat: Seat, charms: Sequence[Charm]
) -> tuple[dict[str, int], dict[str, dict[str, int]]]:
    """The `figures` and `sources` of the seat's gifts, with its charms counted too."""
    given = gifts(rules, state, seat)
    extra = [(c.source, c.effect) for c in charms if c.seat == seat and c.effect.stat in given.figures]
    if extra:
        given = _sum_up(rules, [*passives(rules, state, seat), *extra])
    return given.figures, given.sources


def lasting_wards(rules: Rules, state: State) -> set[tuple[str, Seat]]:
    """Each province that is warded without a spell, and by whom: a Tower, or where a Hero with such a boon stands."""
    wards = {(warlock.tower, seat) for seat, warlock in state.warlocks.items() if gifts(rules, state, seat).warded}
    for hero in state.heroes.values():
        if hero.boons and hero.employer and not hero.captor and any(isinstance(e, Ward) for _, e in borne([hero])):
            wards.add((hero.at, hero.employer))
    return wards


def helped(heroes: Iterable[Hero], name: str, *, army: bool) -> dict[str, int]:
    """What those Heroes' boons add to the `attack`, `defense` or `move` of an Army, or of a Unit, by boon."""
    parts: dict[str, int] = {}
    for source, effect in borne(heroes):
        if isinstance(effect, Modify) and touches(effect, name, army=army):
            tally(parts, source, effect.amount)
    return parts


def traits_of(rules: Rules, heroes: Sequence[Hero]) -> list[Trait]:
    keys: set[str] = set()
    for hero in heroes:
        keys.update(hero.traits)
    return [rules.traits[key] for key in sorted(keys)]


def total(bonuses: Iterable[Bonus]) -> int:
    amount = 0
    for bonus in bonuses:
        amount += bonus.amount
    return amount


def named(parts: dict[str, int]) -> tuple[Bonus, ...]:
    bonuses: tuple[Bonus, ...] = ()
    for name, amount in parts.items():
        if amount:
            bonuses += (Bonus(name, amount),)
    return bonuses


def touches(effect: Modify, stat: str, *, army: bool) -> bool:
    """Whether it changes `attack`, `defense` or `move` for an Army, or for a Unit."""
    fits = effect.stat == stat or (effect.stat == "rolls" and stat != "move")
    return fits and effect.pieces in ("all", "armies" if army else "units")


def tally(parts: dict[str, int], name: str, amount: int) -> None:
    parts[name] = parts.get(name, 0) + amount


def _sum_up(rules: Rules, effects: list[tuple[str, Passive]]) -> Gifts:
    figures = {name: getattr(rules.base, name) for name in rules.base.__struct_fields__}
    sources: dict[str, dict[str, int]] = {}
    own: dict[tuple[str, bool], dict[str, int]] = {
        (stat, army): {} for stat in ("attack", "defense", "move") for army in (True, False)
    }
    curses = []
    for source, effect in effects:
        if not isinstance(effect, Modify):
            continue
        if effect.stat in figures:
            figures[effect.stat] += effect.amount
            tally(sources.setdefault(effect.stat, {}), source, effect.amount)
        elif effect.whose == "enemies":
            curses.append((source, effect))
        else:
            for (stat, army), parts in own.items():
                if touches(effect, stat, army=army):
                    tally(parts, source, effect.amount)
    return Gifts(figures, sources, own, tuple(curses), any(isinstance(effect, Ward) for _, effect in effects))
