"""Every figure that follows from a position: the one source for the turn, previews, menus, maps and reports."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks.effects import Modify, Passive, RealmStat, Ward
from rules.warlocks.events import Bonus
from rules.warlocks.orders import Verdict
from rules.warlocks.rulebook import ARMY, UNKNOWN, Magic, Rules, Trait
from rules.warlocks.state import Hero, State, Unknown, Warlock

Role = Literal["attack", "defense"]


class Charm(Struct, frozen=True):
    """A Modify that is in force for this turn."""

    seat: Seat
    source: str
    at: str | None
    """None for everywhere."""
    effect: Modify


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


def total(bonuses: Iterable[Bonus]) -> int:
    return sum([bonus.amount for bonus in bonuses])


def passives(rules: Rules, warlock: Warlock) -> Iterator[tuple[str, Passive]]:
    """The deity's and the known topics' effects, each with the name it goes by."""
    if warlock.deity:
        deity = rules.deities[warlock.deity]
        for effect in deity.passives:
            yield deity.name, effect
    for known in warlock.knows:
        topic = rules.topics[known]
        for effect in topic.effects:
            yield (topic.track if known in rules.levelled else topic.name), effect


def stat(rules: Rules, state: State, seat: Seat, name: RealmStat, charms: Sequence[Charm] = ()) -> int:
    """The base with every modifier, such as `builds` or `raises`. What land adds is in `realm`."""
    value: int = getattr(rules.base, name)
    for _, effect in _realm_modifiers(rules, state, seat, charms):
        if effect.stat == name:
            value += effect.amount
    return max(0, value)


def realm(rules: Rules, state: State, seat: Seat, moved: Collection[str] = (), charms: Sequence[Charm] = ()) -> Realm:
    """`moved` names the Heroes who have travelled this turn, and so do no work."""
    added: dict[str, dict[str, int]] = {}
    for source, effect in _realm_modifiers(rules, state, seat, charms):
        _tally(added.setdefault(effect.stat, {}), source, effect.amount)

    def figure(name: RealmStat) -> int:
        return max(0, int(getattr(rules.base, name)) + sum(added[name].values() if name in added else ()))

    income = {"Warlock": rules.base.income, **added.get("income", {})}
    research = {"Warlock": rules.base.research, **added.get("research", {})}
    pieces: dict[str, int] = {}
    nodes = vaults = temples = 0
    provinces = state.owned(seat)
    posts = {hero.at for hero in state.heroes.values() if hero.serves(seat)}
    for code in provinces:
        province = state.provinces[code]
        nodes += province.node
        for kind, count in province.pieces.items():
            _tally(pieces, kind, count)
        traits = working_traits(rules, state, seat, code, moved) if code in posts else ()
        for built in _with_stand_ins(province.improvements, traits):
            improvement = rules.improvements[built]
            vaults += improvement.mana_limit
            temples += improvement.temples
            if improvement.income:
                _add_yield(income, improvement.name, improvement.income, traits, multiplied=False)
            if improvement.research:
                _add_yield(research, improvement.name, improvement.research, traits, multiplied=True)
    temples += figure("temples")
    _tally(income, "Nodes", nodes * figure("mana_per_node"))
    _tally(research, "Temples", temples * figure("research_per_temple"))
    return Realm(
        provinces=provinces,
        pieces=pieces,
        nodes=nodes,
        temples=temples,
        piety=min(100, 100 * temples // (len(provinces) + 1)),
        army_limit=len(provinces) + figure("army_limit"),
        mana_limit=vaults + figure("mana_limit"),
        income=_named(income),
        upkeep=tuple(
            Bonus(rules.counted(kind, pieces[kind]), pieces[kind] * unit.upkeep)
            for kind, unit in rules.units.items()
            if kind in pieces
        ),
        pay=tuple(Bonus(name, hero.pay) for name, hero in state.heroes.items() if hero.serves(seat)),
        research=_named(research),
    )


def working_traits(rules: Rules, state: State, seat: Seat, at: str, moved: Collection[str] = ()) -> list[Trait]:
    """Of the seat's Heroes who have stayed there. Each trait counts once."""
    return _traits(
        rules, [h for name, h in state.heroes.items() if h.at == at and h.serves(seat) and name not in moved]
    )


def bonuses(
    rules: Rules,
    state: State,
    seat: Seat | None,
    kind: str,
    at: str,
    role: Role,
    *,
    charms: Sequence[Charm] = (),
    escort: Collection[str] = (),
    against: str | None = None,
) -> tuple[Bonus, ...]:
    """What that seat's piece adds to its roll when it fights in `at`, against that kind of piece.

    An attacker is helped by the Heroes named in its `escort`; a defender by all of its side's who are there.
    """
    piece = rules.pieces[kind]
    parts = {piece.name: piece.attack if role == "attack" else piece.defense}
    if role == "defense":
        for built in state.provinces[at].improvements:
            _tally(parts, rules.improvements[built].name, rules.improvements[built].defense)
        if seat is not None and state.warlocks[seat].tower == at:
            _tally(parts, "Tower", stat(rules, state, seat, "tower_defense", charms))
        heroes = [hero for hero in state.heroes.values() if hero.at == at and hero.serves(seat)]
    else:
        heroes = [state.heroes[name] for name in escort]
    for trait in _traits(rules, heroes):
        _tally(parts, trait.name, trait.army_bonus if kind == ARMY else trait.unit_bonus)
    for source, amount in _piece_modifiers(rules, state, seat, kind, at, (role, "rolls"), charms):
        _tally(parts, source, amount)
    if role == "attack" and against and rules.antitheses(kind, against):
        _tally(parts, "Antithesis", rules.combat.antithesis_bonus)
    return _named(parts)


def unknown_bonuses(unknown: Unknown, role: Role) -> tuple[Bonus, ...]:
    return _named({UNKNOWN.title(): unknown.attack if role == "attack" else unknown.defense})


def speed(rules: Rules, state: State, seat: Seat, kind: str, at: str, charms: Sequence[Charm] = ()) -> int:
    """The steps that a piece which starts its march in `at` may take."""
    modifiers = _piece_modifiers(rules, state, seat, kind, at, ("move",), charms)
    return max(0, rules.pieces[kind].move + sum(amount for _, amount in modifiers))


def known_spells(rules: Rules, warlock: Warlock) -> list[str]:
    return [
        key
        for key, spell in rules.spells.items()
        if spell.school in (None, warlock.school)
        and spell.deity in (None, warlock.deity)
        and (spell.needs is None or spell.needs in warlock.knows)
    ]


def summonable(rules: Rules, warlock: Warlock) -> list[str]:
    return [
        kind
        for kind, unit in rules.units.items()
        if unit.school in (None, warlock.school) and (unit.needs is None or unit.needs in warlock.knows)
    ]


def open_topics(rules: Rules, warlock: Warlock) -> list[str]:
    """What can be researched now, the current project included."""
    return [
        key
        for key, topic in rules.topics.items()
        if key not in warlock.knows and (topic.needs is None or topic.needs in warlock.knows)
    ]


def spell_range(rules: Rules, state: State, seat: Seat, magic: Magic) -> int:
    """Steps from the seat's land, for magic whose target is `near`."""
    return magic.range + stat(rules, state, seat, "spell_range")


def targets(rules: Rules, state: State, seat: Seat, magic: Magic) -> list[str]:
    """Where the spell or prayer may be aimed, whether or not it would do anything there."""
    if magic.target != "near":
        return {"none": [], "own": state.owned(seat), "anywhere": list(state.provinces)}[magic.target]
    reached = edge = set(state.owned(seat))
    for _ in range(spell_range(rules, state, seat, magic)):
        edge = {neighbour for code in edge for neighbour in rules.borders(code)} - reached
        reached = reached | edge
    return sorted(reached)


def muster_points(rules: Rules, state: State, seat: Seat) -> list[str]:
    """The Tower, then every Keep. One that came by this turn's trade is not yet usable."""
    tower = state.warlocks[seat].tower
    return [tower] + [
        code
        for code in state.owned(seat)
        if code != tower and any(rules.improvements[built].musters for built in state.provinces[code].improvements)
    ]


def tower_warded(rules: Rules, warlock: Warlock) -> bool:
    return any(isinstance(effect, Ward) for _, effect in passives(rules, warlock))


def hero_questions(rules: Rules, state: State, seat: Seat) -> dict[str, tuple[Verdict, ...]]:
    """Each Hero who awaits the seat's answer, with the answers allowed, the default first.

    Any serving Hero may be dismissed, asked or not.
    """
    questions: dict[str, tuple[Verdict, ...]] = {}
    for name, hero in state.heroes.items():
        if hero.captor == seat:
            loyal = any(rules.traits[trait].loyal for trait in hero.traits)
            questions[name] = ("release", "murder") if loyal else ("release", "convince", "murder")
        elif hero.employer is None and hero.captor is None and state.provinces[hero.at].owner == seat:
            questions[name] = ("decline", "hire")
        elif hero.serves(seat) and hero.unpaid:
            questions[name] = ("retain", "dismiss")
    return questions


def _realm_modifiers(rules: Rules, state: State, seat: Seat, charms: Sequence[Charm]) -> list[tuple[str, Modify]]:
    own = [(source, effect) for source, effect in passives(rules, state.warlocks[seat]) if isinstance(effect, Modify)]
    return own + [(charm.source, charm.effect) for charm in charms if charm.seat == seat]


def _piece_modifiers(
    rules: Rules, state: State, seat: Seat | None, kind: str, at: str, stats: tuple[str, ...], charms: Sequence[Charm]
) -> list[tuple[str, int]]:
    in_force = [(charm.seat, charm.source, charm.effect) for charm in charms if charm.at in (None, at)]
    for name, warlock in state.warlocks.items():
        if name == seat or rules.has_curses:
            in_force += [(name, source, e) for source, e in passives(rules, warlock) if isinstance(e, Modify)]
    by_caster: dict[tuple[str, bool], dict[Seat, int]] = {}
    for caster, source, effect in in_force:
        own = caster == seat
        if (
            effect.stat in stats
            and own == (effect.whose == "own")
            and effect.pieces in ("all", "armies" if kind == ARMY else "units")
        ):
            _tally(by_caster.setdefault((source, own), {}), caster, effect.amount)
    # However many Warlocks cast the same spell there, it counts once.
    return [(source, max(sorted(amounts.values()), key=abs)) for (source, _), amounts in by_caster.items()]


def _traits(rules: Rules, heroes: Sequence[Hero]) -> list[Trait]:
    return [rules.traits[key] for key in sorted({key for hero in heroes for key in hero.traits})]


def _with_stand_ins(improvements: list[str], traits: Sequence[Trait]) -> Iterable[str]:
    if not traits:
        return improvements
    return dict.fromkeys([*improvements, *(trait.acts_as for trait in traits if trait.acts_as)])


def _add_yield(parts: dict[str, int], name: str, amount: int, traits: Sequence[Trait], *, multiplied: bool) -> None:
    _tally(parts, name, amount)
    for trait in traits:
        more = amount * (trait.research_factor - 1) if multiplied else 0
        amount += more
        _tally(parts, trait.name, more + trait.extra_yield)


def _tally(parts: dict[str, int], name: str, amount: int) -> None:
    parts[name] = parts.get(name, 0) + amount


def _named(parts: dict[str, int]) -> tuple[Bonus, ...]:
    return tuple([Bonus(name, amount) for name, amount in parts.items() if amount])
