"""Step 5: every force takes its first step at once, then the fast ones their second, and so on."""

from itertools import pairwise

from rules.core.names import listed
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import Marched
from rules.warlocks.orders import Force, Move, force
from rules.warlocks.turn.unknowns import move_unknowns
from rules.warlocks.turn.working import March, Turn


def form_up(turn: Turn) -> None:
    """Checks the orders to move, and joins those that share a path into one force."""
    turn.obey(Move, _reserve)
    marches: dict[tuple[Seat, tuple[str, ...]], March] = {}
    for entry in turn.given(Move):
        if entry.why is None:
            joined = marches.setdefault((entry.seat, entry.order.path), March(entry.seat, entry.order.path, {}))
            joined.entries.append(entry)
            joined.heroes = sorted([*joined.heroes, *entry.order.heroes])
            for kind, count in entry.order.pieces:
                joined.pieces[kind] = joined.pieces.get(kind, 0) + count
    turn.marches = [marches[key] for key in sorted(marches)]


def march(turn: Turn) -> None:
    turn.marches = [each for each in turn.marches if _set_out(turn, each)]
    prowling = [] if turn.rehearsal else move_unknowns(turn)
    planned = [each.path for each in turn.marches]
    if not turn.rehearsal:
        _halt_at_hostiles(turn, prowling)
    for each, path in zip(turn.marches, planned, strict=True):
        turn.events.append(
            Marched(each.seat or "", each.path, force(each.pieces), tuple(each.heroes), each.path != path)
        )
        turn.moved.update(each.heroes)
        for name in each.heroes:
            turn.state.heroes[name].at = each.path[-1]
    invaders = [each for each in turn.marches if turn.state.provinces[each.path[-1]].owner != each.seat]
    for each in turn.marches:
        if each not in invaders:
            arrive(turn, each.path[-1], each.pieces)
    turn.marches = invaders + prowling


def arrive(turn: Turn, code: str, pieces: dict[str, int]) -> None:
    for kind, count in pieces.items():
        turn.state.provinces[code].add(kind, count)


def why_not_move(turn: Turn, seat: Seat, order: Move) -> str | None:
    if len(order.path) < 2:
        return "Say where the move starts and where it goes."
    if not order.pieces and not order.heroes:
        return "Say which pieces or Heroes are to move."
    origin = order.path[0]
    return (
        turn.not_held(seat, origin)
        or _bad_path(turn, order.path)
        or not_free(turn, origin, order.pieces)
        or _bad_company(turn, seat, order)
        or held_fast(turn, seat, origin)
        or _too_far(turn, seat, order)
    )


def not_free(turn: Turn, code: str, pieces: Force) -> str | None:
    if len(dict(pieces)) < len(pieces) or any(count < 1 for _, count in pieces):
        return "Name each kind of piece once, with a number from 1 up."
    for kind, count in pieces:
        free = turn.free[code].get(kind, 0) if code in turn.free else 0
        if count > free:
            rules = turn.rules
            have = rules.counted(kind, free) if free else f"no {rules.pieces[kind].plural}"
            why = f"You have {have} free to move in {rules.place(code)}."
            if turn.done["sent", code, kind]:
                return f"{why} Your other orders already move {turn.done['sent', code, kind]}."
            if code in turn.traded:
                return f"{why} Pieces that come by trade stay put for a turn."
            return why + " New pieces cannot move until next turn." * bool(turn.pinned[code, kind])
    return None


def take_free(turn: Turn, code: str, pieces: Force) -> None:
    for kind, count in pieces:
        turn.free[code][kind] -= count
        turn.done["sent", code, kind] += count


def held_fast(turn: Turn, seat: Seat, code: str) -> str | None:
    for binder, source in turn.bound.get(code, {}).items():
        if binder != seat:
            return f"{binder}'s {source} let nothing leave {turn.rules.place(code)}."
    return None


def _reserve(turn: Turn, seat: Seat, order: Move) -> str | None:
    if why := why_not_move(turn, seat, order):
        return why
    take_free(turn, order.path[0], order.pieces)
    turn.done.update(("travels", name) for name in order.heroes)
    return None


def _bad_path(turn: Turn, path: tuple[str, ...]) -> str | None:
    rules = turn.rules
    for here, there in pairwise(path):
        if path.count(there) > 1:
            return f"That march would be in {rules.place(there)} twice. To stay there, give no order."
        if there not in rules.borders(here):
            ways = listed(map(rules.place, rules.borders(here)))
            return f"{rules.place(there)} does not border {rules.place(here)}. From there you can reach {ways}."
    return None


def _bad_company(turn: Turn, seat: Seat, order: Move) -> str | None:
    if not order.pieces and (len(order.path) > 2 or turn.state.provinces[order.path[1]].owner != seat):
        return "A Hero alone takes one step, within your own land. Send an Army or a Unit along to go further."
    for name in order.heroes:
        hero = turn.state.heroes.get(name)
        if hero is None or not hero.serves(seat):
            return f"{name} is not in your service."
        if name in turn.moved:
            return f"{name} is on the way home to your Tower, and can travel again next turn."
        if turn.done["travels", name] or order.heroes.count(name) > 1:
            return f"{name} already has orders to travel. Remove those first."
        if hero.at != order.path[0]:
            return f"{name} is in {turn.rules.place(hero.at)}, not {turn.rules.place(order.path[0])}."
    return None


def _too_far(turn: Turn, seat: Seat, order: Move) -> str | None:
    steps = len(order.path) - 1
    for kind, _ in order.pieces:
        speed = stats.speed(turn.rules, turn.state, seat, kind, order.path[0], turn.charms)
        if speed < steps:
            plural = turn.rules.pieces[kind].plural
            if not speed:
                return f"{plural} in {turn.rules.place(order.path[0])} cannot move."
            return (
                f"{plural} move {speed} province{'s' * (speed > 1)} a turn, and that path has {steps} steps. "
                f"They can get as far as {turn.rules.place(order.path[speed])}."
            )
    return None


def _set_out(turn: Turn, each: March) -> bool:
    """Whatever spells have left of the force leaves its province. False if that is nothing."""
    origin = each.path[0]
    survivors = {kind: min(count, turn.able(origin, kind)) for kind, count in each.pieces.items()}
    each.pieces = {kind: count for kind, count in survivors.items() if count > 0}
    arrive(turn, origin, {kind: -count for kind, count in each.pieces.items()})
    if not each.pieces:
        for entry in each.entries:
            if entry.order.pieces:
                entry.why = f"None of those pieces was left in {turn.rules.place(origin)} to march."
        each.heroes = sorted(name for entry in each.entries if entry.why is None for name in entry.order.heroes)
    return bool(each.pieces or each.heroes)


def _halt_at_hostiles(turn: Turn, prowling: list[March]) -> None:
    """Cuts short each path at the first province where, after that step, a piece of another side stands."""
    for step in range(1, max((len(each.path) for each in turn.marches), default=0) - 1):
        sides: dict[str, set[Seat | None]] = {}
        for each in turn.marches + prowling:
            if each.pieces:
                sides.setdefault(each.path[min(step, len(each.path) - 1)], set()).add(each.seat)
        for each in turn.marches:
            if step < len(each.path) - 1:
                province = turn.state.provinces[each.path[step]]
                if len(sides[each.path[step]]) > 1 or (province.pieces and province.owner != each.seat):
                    each.path = each.path[: step + 1]
