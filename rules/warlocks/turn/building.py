"""Step 7: demolition, then building, in whatever a Warlock holds once the fighting is over."""

from rules.core.prose import many
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import Built, Demolished
from rules.warlocks.orders import Build, Demolish, Move
from rules.warlocks.turn.context import Turn


def demolish_and_build(turn: Turn) -> None:
    turn.obey(Demolish, _demolish)
    turn.obey(Build, _build)


def builds_left(turn: Turn, seat: Seat) -> int:
    return stats.stat(turn.rules, turn.state, seat, "builds", turn.charms) - turn.done["build", seat]


def why_not_build(turn: Turn, seat: Seat, order: Build) -> str | None:
    if why := _not_held(turn, seat, order.at):
        return why
    rules, standing = turn.rules, turn.state.provinces[order.at].improvements
    place, name = rules.place(order.at), rules.improvements[order.improvement].name
    if order.improvement in standing:
        if turn.done["built", order.at, order.improvement]:
            return f"You are already building the {name} in {place}, and a province holds one of each kind."
        return f"{place} already has its {name}, and a province holds one of each kind."
    if len(standing) >= rules.slots:
        return f"{place} has room for only {rules.slots} improvements. Demolish one, or build elsewhere."
    if builds_left(turn, seat) <= 0 and not _builder_is_idle(turn, seat, order.at):
        allowed = turn.done["build", seat]
        return f"You can build {many(allowed, 'improvement')} a turn. Remove another build first."
    return None


def _not_held(turn: Turn, seat: Seat, code: str) -> str | None:
    why = turn.not_held(seat, code)
    if why is None:
        return None
    if turn.dry_run:
        return f"{why} You can build or demolish in your own land, or where your orders attack."
    attacked = (code,) in [entry.order.path[-1:] for entry in turn.given(Move) if entry.seat == seat]
    return f"{turn.rules.place(code)} was not {'taken' if attacked else 'held'}."


def _builder_is_idle(turn: Turn, seat: Seat, code: str) -> bool:
    traits = stats.working_traits(turn.rules, turn.state, seat, code, turn.moved)
    return bool(traits) and sum([trait.builds for trait in traits]) > turn.done["builder", code]


def _demolish(turn: Turn, seat: Seat, order: Demolish) -> str | None:
    if why := _not_held(turn, seat, order.at):
        return why
    standing = turn.state.provinces[order.at].improvements
    if order.improvement not in standing:
        return f"{turn.rules.place(order.at)} has no {turn.rules.improvements[order.improvement].name} to demolish."
    standing.remove(order.improvement)
    turn.events.append(Demolished(seat, order.at, order.improvement))
    return None


def _build(turn: Turn, seat: Seat, order: Build) -> str | None:
    if why := why_not_build(turn, seat, order):
        return why
    turn.done[("builder", order.at) if _builder_is_idle(turn, seat, order.at) else ("build", seat)] += 1
    turn.done["built", order.at, order.improvement] += 1
    add_improvement(turn, order.at, order.improvement)
    turn.events.append(Built(seat, order.at, order.improvement))
    return None


def add_improvement(turn: Turn, code: str, improvement: str) -> None:
    """Adds an improvement. They are kept in the rules' order, so that the order of the builds leaves no trace."""
    province = turn.state.provinces[code]
    standing = [*province.improvements, improvement]
    province.improvements = [key for key in turn.rules.improvements if key in standing]
