"""Step 6: battles, then captures, retreats, captured Heroes and eliminations."""

from collections.abc import Sequence

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import Captured, Devastated, HeroChanged, Retreated, StoodAside, UnknownMoved, UnknownSlain
from rules.warlocks.orders import force
from rules.warlocks.state import Unknown
from rules.warlocks.turn.context import March, Turn
from rules.warlocks.turn.duels import Field
from rules.warlocks.turn.elimination import eliminate
from rules.warlocks.turn.heroes import release
from rules.warlocks.turn.movement import arrive
from rules.warlocks.turn.rituals import break_rituals


def fight(turn: Turn) -> None:
    arrivals: dict[str, list[March]] = {}
    for each in turn.marches:
        arrivals.setdefault(each.path[-1], []).append(each)
    codes = sorted(arrivals)
    fields = {code: _battle(turn, code, arrivals[code]) for code in codes if _disputed(turn, arrivals[code])}
    for code in codes:
        if code in fields:
            _settle(turn, fields[code])
        else:
            _walk_in(turn, arrivals[code][0])
    stranded: dict[str, Seat | None] = {}
    slain: list[tuple[Unknown, Seat | None]] = []
    for field in fields.values():
        for march in arrivals[field.code]:
            if march.unknown:
                _withdraw_unknown(turn, field, march, march.unknown)
                slain += [(march.unknown, field.last_foe[march]) for band in field.bands[march] if band.dead]
            elif march in field.last_foe and not _retreat(turn, field, march) and march.heroes:
                stranded |= dict.fromkeys(march.heroes, field.last_foe[march])
    _capture_heroes(turn, stranded)
    break_rituals(turn)
    eliminate(turn)
    _pay_rewards(turn, slain)


def assume_victory(turn: Turn) -> None:
    """A dry run's stand-in for combat: every attack succeeds without loss."""
    for each in turn.marches:
        province = turn.state.provinces[each.path[-1]]
        if province.owner != each.seat:
            province.owner, province.pieces = each.seat, {}
        arrive(turn, each.path[-1], each.pieces)


def _disputed(turn: Turn, arrivals: list[March]) -> bool:
    """Whether the province needs settling: not when one Warlock's one force enters it empty."""
    first = arrivals[0]
    return len(arrivals) > 1 or first.unknown is not None or bool(turn.state.provinces[first.path[-1]].pieces)


def _walk_in(turn: Turn, march: March) -> None:
    province = turn.state.provinces[march.path[-1]]
    turn.events.append(Captured(march.seat or "", march.path[-1], province.owner))
    province.owner, province.pieces = march.seat, march.pieces


def _battle(turn: Turn, code: str, arrivals: list[March]) -> Field:
    province = turn.state.provinces[code]
    if province.owner is None and not province.pieces and any(_stayed(each) for each in arrivals):
        # An Unknown that stayed in its waste defends it, and so does any other that joins it.
        field = Field(turn, code, [m for m in arrivals if not m.unknown], [m for m in arrivals if m.unknown])
    else:
        field = Field(
            turn, code, arrivals, [March(province.owner, (code,), province.pieces)] if province.pieces else []
        )
    field.fight()
    if field.duels:
        turn.events.append(field.event())
    return field


def _stayed(march: March) -> bool:
    return march.unknown is not None and len(march.path) == 1 and not march.unknown.newborn


def _settle(turn: Turn, field: Field) -> None:
    """Leaves in the province what still stands there, and gives it to the victor."""
    province = turn.state.provinces[field.code]
    victor = field.victor
    holders = field.defenders if victor is None else field.attackers[victor]
    province.pieces = {}
    for band in holders:
        if band.standing and not band.march.unknown:
            province.add(band.kind, band.standing)
    if victor is None:
        return
    seat = holders[0].march.seat
    if seat is not None:
        turn.events.append(Captured(seat, field.code, province.owner))
        turn.events += [StoodAside(friend, field.code, seat) for friend in sorted(field.aside)]
    elif province.owner is not None or province.improvements or field.defenders:
        turn.events.append(Devastated(field.code, province.owner, tuple(province.improvements), field.monster()))
        province.improvements = []
    province.owner = seat


def _retreat(turn: Turn, field: Field, march: March) -> bool:
    """Sends back the pieces that drew. False if the force's Heroes are left with nobody to follow."""
    provinces, seat = turn.state.provinces, march.seat or ""
    bands = field.bands[march]
    withdrawn = {band.kind: band.withdrawn for band in bands if band.withdrawn}
    if not withdrawn:
        return provinces[field.code].owner == seat
    refuge = next((code for code in reversed(march.path[:-1]) if provinces[code].owner == seat), None)
    following = bool(refuge) and not any(band.standing for band in bands)
    heroes = tuple(march.heroes) if following else ()
    turn.events.append(Retreated(seat, field.code, refuge, force(withdrawn), heroes))
    if refuge:
        arrive(turn, refuge, withdrawn)
        for name in heroes:
            turn.state.heroes[name].at = refuge
    return following or provinces[field.code].owner == seat


def _withdraw_unknown(turn: Turn, field: Field, march: March, unknown: Unknown) -> None:
    (band,) = field.bands[march]
    unknown.newborn = False
    if band.dead:
        turn.state.unknowns = [other for other in turn.state.unknowns if other is not unknown]
    elif band.withdrawn:
        origin = turn.state.provinces[march.path[0]]
        if len(march.path) > 1 and origin.owner is None and not origin.pieces:
            unknown.at = march.path[0]
        else:
            unknown.newborn = True
        turn.events.append(UnknownMoved(field.code, unknown.at, retreat=True, monster=unknown.name))


def _capture_heroes(turn: Turn, stranded: dict[str, Seat | None]) -> None:
    """Takes Heroes captive. `stranded` names, for each Hero whose escort is gone, who destroyed it."""
    state = turn.state
    for name, hero in list(state.heroes.items()):
        holder = state.provinces[hero.at].owner
        if holder == hero.employer:
            continue
        hero.captor = stranded.get(name, holder)
        turn.events.append(HeroChanged(name, "captured", hero.at, hero.employer, hero.captor))
        if hero.captor is None:
            release(turn, name, "let-go")
        elif hero.captor != holder:
            hero.at = state.warlocks[hero.captor].tower


def _pay_rewards(turn: Turn, slain: Sequence[tuple[Unknown, Seat | None]]) -> None:
    """Pays for kills and bounties. `slain` has each Unknown that died, and at whose hands."""
    for number, (unknown, slayer) in enumerate(slain, 1):
        code = unknown.at
        if slayer is None or slayer not in turn.state.warlocks:
            turn.events.append(UnknownSlain(code, slayer, monster=unknown.name))
            continue
        bounty = turn.dice.roll(f"bounty/{code}/{number}", turn.rules.unknowns.bounty_die)
        turn.events.append(UnknownSlain(code, slayer, bounty, unknown.name))
        turn.windfall(slayer, "bounty", bounty, turn.rules.place(code))
    for seat in turn.state.warlocks:
        if kills := turn.done["kills", seat]:
            turn.windfall(seat, "kills", kills * stats.stat(turn.rules, turn.state, seat, "mana_per_kill", turn.charms))
