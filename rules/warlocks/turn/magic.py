"""Step 4: what spells and granted prayers do, kind of effect by kind of effect."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.effects import NODE, Bind, Gain, Modify, Raze, Relocate, Ritual, Spawn, Strike, Ward
from rules.warlocks.events import Carried, NodeAppeared, Razed, SpellCast, Struck
from rules.warlocks.orders import Cast, force
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import EffectT, Magic
from rules.warlocks.turn.context import Entry, Turn
from rules.warlocks.turn.movement import held_fast
from rules.warlocks.turn.rituals import advance_ritual


class Working(Struct):
    """A spell that is paid for, or a prayer (which has no entry) that is granted."""

    seat: Seat
    key: str
    magic: Magic
    target: str | None
    entry: Entry[Cast] | None = None

    @property
    def name(self) -> str:
        return self.magic.name or "Grand Prayer"


def work_magic(turn: Turn, workings: Sequence[Working]) -> None:
    if not workings:
        return
    # From here on, the order in which a player wrote the spells must not matter.
    workings = sorted(workings, key=lambda working: (working.key, working.seat))
    _promise_cargo(turn, workings)
    workings = _pass_wards(turn, workings)
    kinds = {type(effect) for working in workings for effect in working.magic.effects}
    for working, _ in _each(workings, Bind):
        turn.bound.setdefault(_place(turn, working), {})[working.seat] = working.name
    if Strike in kinds and not turn.dry_run:
        _strike(turn, workings)
    for working, raze in _each(workings, Raze):
        _raze(turn, working, raze)
    if Relocate in kinds:
        _relocate(turn, workings)
    for working, spawn in _each(workings, Spawn):
        _spawn(turn, working, spawn)
    for working, gain in _each(workings, Gain):
        turn.windfall(working.seat, "gain", gain.mana, working.name)
        turn.add_research(working.seat, "gain", gain.research, working.name)
    for working, modify in _each(workings, Modify):
        turn.charms.append(stats.Charm(working.seat, working.name, working.target, modify))
    if Ritual in kinds:
        _advance_rituals(turn, workings)


def _advance_rituals(turn: Turn, workings: Sequence[Working]) -> None:
    for working in workings:
        if working.entry and (ritual := working.magic.effect(Ritual)):
            advance_ritual(turn, working.seat, working.entry.order, ritual)


def _each(workings: Sequence[Working], kind: type[EffectT]) -> list[tuple[Working, EffectT]]:
    found: list[tuple[Working, EffectT]] = []
    for working in workings:
        for effect in working.magic.effects:
            if type(effect) is kind:
                found.append((working, effect))
    return found


def _place(turn: Turn, working: Working) -> str:
    return working.target or turn.state.warlocks[working.seat].tower


def _promise_cargo(turn: Turn, workings: Sequence[Working]) -> None:
    """Lets the pieces that are to be carried take orders from where they will land."""
    for working in workings:
        if working.entry and (destination := working.entry.order.destination):
            free = turn.free.setdefault(destination, {})
            for kind, count in working.entry.order.pieces:
                free[kind] = free.get(kind, 0) + count


def _pass_wards(turn: Turn, workings: Sequence[Working]) -> list[Working]:
    """The spells that no rival's ward stops. This turn's go up together, so only a lasting ward can stop a ward."""
    lasting = stats.lasting_wards(turn.rules, turn.state)
    wards = lasting | {(_place(turn, w), w.seat) for w, _ in _each(workings, Ward) if not _warded(turn, w, lasting)}
    passed = []
    for working in workings:
        stopped_at = _warded(turn, working, wards)
        if stopped_at and all(isinstance(effect, Ward) for effect in working.magic.effects):
            stopped_at = _warded(turn, working, lasting)
        if working.entry:
            turn.events.append(SpellCast(working.seat, working.key, working.target, bool(stopped_at)))
            if stopped_at and not turn.dry_run:
                working.entry.why = f"{turn.rules.place(stopped_at)} was warded against spells."
        if not stopped_at:
            passed.append(working)
    return passed


def _warded(turn: Turn, working: Working, wards: set[tuple[str, Seat]]) -> str | None:
    if working.entry is None or not wards:
        return None
    touched = (working.target, working.entry.order.destination)
    others = ((code, warder) for code, warder in wards if code in touched and warder != working.seat)
    return min((code for code, warder in others if not friends(turn.state, warder, working.seat)), default=None)


def _strike(turn: Turn, workings: Sequence[Working]) -> None:
    volleys: dict[str, dict[tuple[Seat, str, str], list[int]]] = {}
    for working, strike in _each(workings, Strike):
        code = _place(turn, working)
        if turn.state.provinces[code].owner != working.seat:
            volley = volleys.setdefault(code, {}).setdefault((working.seat, working.key, working.name), [])
            volley += [strike.chance] * strike.count
    for code in sorted(volleys):
        province = turn.state.provinces[code]
        victims = _weakest_first(turn, code)
        dead: set[int] = set()
        aimed = 0
        for (seat, key, name), chances in volleys[code].items():
            for number, chance in enumerate(chances[: len(victims)], 1):
                # Several spells spread over different pieces, and double up only when those run out.
                index, aimed = aimed % len(victims), aimed + 1
                if index not in dead:
                    kind = victims[index]
                    roll, killed = turn.d100(f"strike/{code}/{seat}/{key}/{number}", chance)
                    turn.events.append(Struck(seat, name, code, province.owner, kind, chance, roll, killed))
                    if killed:
                        dead.add(index)
                        province.add(kind, -1)
                        turn.pinned[code, kind] = max(0, turn.pinned[code, kind] - 1)


def _weakest_first(turn: Turn, code: str) -> list[str]:
    def strength(kind: str) -> tuple[int, int]:
        piece = turn.rules.pieces[kind]
        return piece.attack + piece.defense, piece.upkeep

    pieces = turn.state.provinces[code].pieces
    victims: list[str] = []
    for _, group in groupby(sorted(sorted(pieces), key=strength), key=strength):
        equals = list(group)
        while equals:
            kind = turn.dice.pick(f"lot/strike/{code}/{len(victims) + 1}", equals)
            equals.remove(kind)
            victims += [kind] * pieces[kind]
    return victims


def _raze(turn: Turn, working: Working, raze: Raze) -> None:
    code = _place(turn, working)
    province = turn.state.provinces[code]
    if province.owner != working.seat and raze.improvement in province.improvements:
        province.improvements.remove(raze.improvement)
        turn.events.append(Razed(working.seat, working.name, code, province.owner, raze.improvement))


def _relocate(turn: Turn, workings: Sequence[Working]) -> None:
    landing: defaultdict[tuple[str, str], int] = defaultdict(int)
    for working in workings:
        if not (working.entry and working.magic.effect(Relocate)):
            continue
        order, origin = working.entry.order, _place(turn, working)
        destination = order.destination or origin
        cargo = force({kind: min(count, turn.able(origin, kind)) for kind, count in order.pieces})
        working.entry.why = held_fast(turn, working.seat, origin) or (
            None if cargo else "None of those pieces survived."
        )
        if working.entry.why is None:
            for kind, count in cargo:
                turn.state.provinces[origin].add(kind, -count)
                landing[destination, kind] += count
            turn.events.append(Carried(working.seat, working.name, origin, destination, cargo))
    for (code, kind), count in landing.items():
        turn.state.provinces[code].add(kind, count)


def _spawn(turn: Turn, working: Working, spawn: Spawn) -> None:
    code = _place(turn, working)
    province = turn.state.provinces[code]
    if spawn.what != NODE:
        turn.muster(working.seat, code, spawn.what, spawn.count, working.name)
    elif not province.node:
        province.node = True
        turn.events.append(NodeAppeared(code, working.name))
