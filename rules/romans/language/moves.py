"""The order that moves a unit: by keys, or by the shortest way to a place."""

from operator import attrgetter

from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import Given, Slot, SlotType
from rules.romans.geography import written
from rules.romans.language.keypad import unit_step
from rules.romans.language.slots import AGGRESSION, ARMY, FLEET, HOLD, MANNER, PATH, SPACE, Path
from rules.romans.orders import DEBARK, FORCED, RECRUIT, STANDARD, TRAIN, Move, title
from rules.romans.plan import MARCHING, SAILING, Plan
from rules.romans.state import FLEETS


def _no_path(plan: Plan, given: Given) -> Path:
    if not given.get("manner") and "aggression" not in given:
        raise Refusal('Give it a path, a town, or one of hold, train and recruit, as in "army 1 to Capua".')
    ordered = (each for each in plan.orders if isinstance(each, Move) and each.unit == given["unit"])
    kept = None if given.get("manner") else next(ordered, None)  # a new aggressiveness alone leaves the march as it is
    return Path(kept.path, kept.goal) if kept else Path("")


def _move(
    plan: Plan, unit: str, path: Path, aggression: int | None = None, manner: str = "", start: Cell | None = None
) -> Move:
    if start is not None and start != (at := plan.unit(unit).at):
        raise Refusal(f"{title(unit).capitalize()} is not there, but at {written(at)}.")
    keys, goal = path
    if manner not in ("", FORCED) and aggression is None and len(keys) == 1 and keys.isdecimal():
        keys, aggression = "", int(keys)  # as in "hold army 1 2"
    keys = manner + keys
    if (keys == HOLD or path.keys in (TRAIN, RECRUIT)) and goal is not None:  # as in "army 1 defend Rome"
        return _move(plan, unit, Path(keys), aggression, start=goal)
    if goal is not None:
        mover = plan.unit(unit)
        if keys:  # the letters are judged as they would be in a written path
            implied = keys + "5" + DEBARK * bool(mover.aboard)
            plan.check_letters(mover, "".join(key for key in "HTRFD5B" if key in implied))
        return plan.move_to(mover, goal, keys, STANDARD if aggression is None else aggression)
    return Move(unit, "" if keys == HOLD else keys, STANDARD if aggression is None else aggression)


def _move_type(unit: SlotType, stage: int, about: str) -> OrderType:
    def slots_of(move: Move) -> Given | None:
        if (move.unit in FLEETS) != (unit is FLEET):
            return None
        return {"unit": move.unit, "path": Path(move.path, move.goal), "aggression": move.aggression}

    return OrderType(
        Move,
        "{unit} {path} [{aggression}]",
        [
            Slot("unit", unit, several=True),
            Slot("path", PATH, default=_no_path),
            Slot("aggression", AGGRESSION),
            Slot("manner", MANNER),
            Slot("start", SPACE),
        ],
        other_forms=[
            "{manner} [with] {unit} {path} [{aggression}]",
            "{path} with {unit} [{manner}] [{aggression}]",
            "[{manner}] {unit} [from|in {start}] {path} [{aggression}]",
            "{unit} {manner} [from|in {start}] {path} [{aggression}]",
        ],
        about=about,
        advice='For example: "army 1 F44414 3" or "fleet A to Capua".',
        make=_move,
        unmake=slots_of,
        check=Plan.check_move,
        replaces=attrgetter("unit"),
        stage=stage,
        key="move",
        menu=lambda plan, given: unit_step(plan, plan.unit(given["unit"])),
    )


MARCH = _move_type(ARMY, MARCHING, "Marches, boards, lands, trains, recruits or holds. Aggressiveness is 3 if left out")
SAIL = _move_type(FLEET, SAILING, "Sails by keys or to a port, with any army that is aboard")
