"""Step 5: every force takes its first step at once, then the fast ones their second, and so on."""

from rules.core.prose import listed, many
from rules.core.sheet import Seat
from rules.warlocks import passage, stats
from rules.warlocks.events import Marched
from rules.warlocks.orders import Force, Move, force
from rules.warlocks.relations import friends
from rules.warlocks.turn.context import March, Turn
from rules.warlocks.turn.interception import intercept
from rules.warlocks.turn.pacts import closed_road, trespass
from rules.warlocks.turn.unknowns import move_unknowns


def form_up(turn: Turn) -> None:
    """Checks the orders to move, and joins those that share a path into one force."""
    marches: dict[tuple[Seat, tuple[str, ...]], March] = {}
    for entry in turn.given(Move):
        seat, order = entry.seat, entry.order
        entry.why = why_not_move(turn, seat, order)
        if entry.why:
            continue
        take_free(turn, order.path[0], order.pieces)
        for name in order.heroes:
            turn.done["travels", name] += 1
        key = seat, order.path
        if joined := marches.get(key):
            joined.entries.append(entry)
            joined.heroes = sorted([*joined.heroes, *order.heroes])
            for kind, count in order.pieces:
                joined.pieces[kind] = joined.pieces.get(kind, 0) + count
        else:
            heroes = sorted(order.heroes) if order.heroes else []
            marches[key] = March(seat, order.path, dict(order.pieces), heroes, None, [entry])
    turn.marches = [marches[key] for key in sorted(marches)]


def march(turn: Turn) -> None:
    """Moves every force. Those that end in their own land arrive; invaders and Unknowns stay in `turn.marches`."""
    marches = [each for each in turn.marches if _set_out(turn, each)]
    if turn.rules.combat.interception and not turn.dry_run:
        marches = intercept(turn, marches)
    prowling = [] if turn.dry_run else move_unknowns(turn)
    halted = set() if turn.dry_run else _halt_at_hostiles(turn, marches, prowling)
    turn.marches = []
    for each in marches:
        end = each.path[-1]
        turn.events.append(Marched(each.seat or "", each.path, force(each.pieces), tuple(each.heroes), each in halted))
        for name in each.heroes:
            turn.moved.add(name)
            turn.state.heroes[name].at = end
        if turn.state.provinces[end].owner == each.seat:
            arrive(turn, end, each.pieces)
        else:
            turn.marches.append(each)
    turn.marches += prowling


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
        or trespass(turn, seat, order.path)
        or not_free(turn, origin, order.pieces)
        or (_bad_company(turn, seat, order) if order.heroes else None)
        or (held_fast(turn, seat, origin) if origin in turn.bound else None)
        or (_too_far(turn, seat, order) if len(order.path) > 2 or turn.may_be_shackled else None)
    )


def not_free(turn: Turn, code: str, pieces: Force) -> str | None:
    repeats = len(pieces) > 1 and len(dict(pieces)) < len(pieces)
    for kind, count in pieces:
        if repeats or count < 1:
            return "Name each kind of piece once, with a number from 1 up."
        free = turn.free[code].get(kind, 0) if code in turn.free else 0
        if count > free:
            rules = turn.rules
            have = rules.counted(kind, free) if free else f"no {rules.pieces[kind].plural}"
            why = f"You have {have} free to move in {rules.place(code)}."
            if sent := sum(number for at, what, number in turn.sent if (at, what) == (code, kind)):
                return f"{why} Your other orders already move {sent}."
            if code in turn.traded:
                return f"{why} Pieces that come by trade stay put for a turn."
            return why + " New pieces cannot move until next turn." * bool(turn.pinned[code, kind])
    return None


def take_free(turn: Turn, code: str, pieces: Force) -> None:
    for kind, count in pieces:
        turn.free[code][kind] -= count
        turn.sent.append((code, kind, count))


def held_fast(turn: Turn, seat: Seat, code: str) -> str | None:
    for binder, source in turn.bound.get(code, {}).items():
        if binder != seat:
            return f"{binder}'s {source} let nothing leave {turn.rules.place(code)}."
    return None


def _bad_path(turn: Turn, path: tuple[str, ...]) -> str | None:
    rules, here = turn.rules, path[0]
    if len(path) == 2 and path[1] != here and path[1] in rules.borders(here):
        return None
    for there in path[1:]:
        if path.count(there) > 1:
            return f"That march would be in {rules.place(there)} twice. To stay there, give no order."
        if there not in rules.borders(here):
            ways = listed(map(rules.place, rules.borders(here)))
            return f"{rules.place(there)} does not border {rules.place(here)}. From there you can reach {ways}."
        here = there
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
    steps = passage.steps(turn.rules, turn.state, seat, order.path)
    for kind, _ in order.pieces:
        speed = stats.speed(turn.rules, turn.state, seat, kind, order.path[0], turn.charms)
        if speed < steps:
            plural = turn.rules.pieces[kind].plural
            if not speed:
                return f"{plural} in {turn.rules.place(order.path[0])} cannot move."
            if steps < len(order.path) - 1:
                free = many(turn.rules.free_crossings, "province")
                return f"That is too far for {plural}, though they cross {free} of a friend's at no cost in steps."
            return closed_road(turn, seat, order.path) or (
                f"{plural} move {many(speed, 'province')} a turn, and that path has {steps} steps. "
                f"They can get as far as {turn.rules.place(order.path[speed])}."
            )
    return None


def _set_out(turn: Turn, each: March) -> bool:
    """Whatever spells have left of the force leaves its province. False if that is nothing."""
    origin = each.path[0]
    province = turn.state.provinces[origin]
    ordered, each.pieces = each.pieces, {}
    for kind, count in ordered.items():
        able = turn.able(origin, kind)
        if (survivors := count if count < able else able) > 0:
            each.pieces[kind] = survivors
            province.add(kind, -survivors)
    if not each.pieces:
        for entry in each.entries:
            if entry.order.pieces:
                entry.why = f"None of those pieces was left in {turn.rules.place(origin)} to march."
        each.heroes = sorted(name for entry in each.entries if entry.why is None for name in entry.order.heroes)
    return bool(each.pieces or each.heroes)


def _halt_at_hostiles(turn: Turn, marches: list[March], prowling: list[March]) -> set[March]:
    """Cuts short each path at the first province where, after that step, a hostile piece stands.

    Nothing halts in a friend's land.
    """
    halted = set()
    step = 1
    while going := [each for each in marches if len(each.path) - 1 > step]:
        present: dict[str, set[Seat | None]] = {each.path[step]: set() for each in going}
        for each in marches + prowling:
            code = each.path[step] if step < len(each.path) else each.path[-1]
            if code in present and each.pieces:
                present[code].add(each.seat)
        for each in going:
            code = each.path[step]
            province = turn.state.provinces[code]
            others = {*present[code], *([province.owner] if province.pieces else ())} - {each.seat}
            guest = friends(turn.state, each.seat, province.owner)
            if not guest and not all(friends(turn.state, each.seat, other) for other in others):
                each.path = each.path[: step + 1]
                halted.add(each)
        step += 1
    return halted
