"""Movement: impulse by impulse, country by country, armies and then fleets."""

from rules.romans.events import Marched
from rules.romans.geography import PAUSE, step
from rules.romans.orders import DEBARK, FORCED, heading
from rules.romans.turn.battle import fight
from rules.romans.turn.context import March, Turn

_SHORT_KEYS = "456"


def move(turn: Turn) -> None:
    marches = [turn.march_of(unit) for unit in turn.state.units()]
    ill_omened = _omens(turn)
    for march in marches:
        march.ready = 1 - (FORCED in march.path) + (march.unit.nation in ill_omened)
    active, impulse = marches, 0
    while active := [march for march in active if march.under_way or _landing(march)]:
        for march in active:
            if march.ready > impulse:
                continue
            if _landing(march):
                _debark(turn, march, marches, impulse)
            elif march.under_way:
                _step(turn, march, marches, impulse)
        impulse += 1
    for march in marches:  # a new war can leave enemies in one space, which neither has entered
        if march.unit.troops and not march.unit.aboard:
            _meet(turn, march, marches, max(1, impulse), entering=False)
    _record(turn, marches)


def _record(turn: Turn, marches: list[March]) -> None:
    for march in marches:
        if (done := len(march.impulses)) and turn.state.nations[march.unit.nation].seat:
            unit, course = march.unit, march.course
            went = course.keys[:done], course.cells[: done + 1], tuple(march.impulses), course.spent[done]
            turn.events.append(Marched(unit.nation, unit.name, *went))


def _omens(turn: Turn) -> list[str]:
    seated = [key for key, nation in turn.state.nations.items() if nation.seat and key in turn.alive]
    ill_omened = [key for key in seated if turn.dice.chance(f"omen/{key}", turn.rules.omens)]
    for key in ill_omened:
        turn.tell(key, "omens", "The omens were bad, and your priests held every unit back by one impulse.")
    return ill_omened


def _landing(march: March) -> bool:
    return bool(march.unit.aboard and march.unit.troops) and DEBARK in march.path and not march.halted


def _debark(turn: Turn, march: March, marches: list[March], impulse: int) -> None:
    army, port = march.unit, march.course.cells[0]
    voyage = turn.marches[army.nation, army.aboard or ""]
    if voyage.under_way and voyage.course.end == port:
        return
    if army.at != port:
        march.halted = True
        turn.tell(army.nation, "stayed", f"{heading(army.name)} stayed aboard: its fleet was not in the port.")
        return
    army.aboard = None
    march.entered.append(port)
    march.ready = impulse + turn.rules.movement.debark // turn.rules.movement.across
    turn.tell(
        army.nation, "landed", f"{heading(army.name)} landed at {turn.geography.name(port)} in impulse {impulse}."
    )
    _meet(turn, march, marches, impulse)


def _step(turn: Turn, march: March, marches: list[March], impulse: int) -> None:
    key = march.course.keys[len(march.impulses)]
    march.impulses.append(impulse)
    march.ready = impulse + (1 if key in _SHORT_KEYS else 2)
    if key != PAUSE:
        turn.place(march.unit, step(march.unit.at, key))
        _meet(turn, march, marches, impulse)


def _meet(turn: Turn, march: March, marches: list[March], impulse: int, *, entering: bool = True) -> None:
    """Fights each enemy in the space entered, and then with each in the space to its right."""
    unit, entered = march.unit, march.unit.at
    for cell in (entered, step(entered, "6")) if entering else (entered,):
        for other in marches:
            foe = other.unit
            if foe.at != cell or foe.fleet != unit.fleet or foe.aboard or not foe.troops or other in march.fought:
                continue
            if turn.hostile(unit.nation, foe.nation) and not fight(turn, march, other, impulse):
                return
