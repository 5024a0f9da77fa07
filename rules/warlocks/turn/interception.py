"""Part of step 5: a force that is leaving to invade a rival is caught at home by that rival's attack."""

from rules.core.sheet import Seat
from rules.warlocks.events import Intercepted
from rules.warlocks.orders import force
from rules.warlocks.relations import friends
from rules.warlocks.turn.context import March, Turn


def intercept(turn: Turn, marches: list[March]) -> list[March]:
    """The forces that go on. Each of the others stays to defend its province.

    Attacks are taken from the largest down, and one that has caught a force is not caught in its turn.
    """
    provinces = turn.state.provinces
    attacks: dict[tuple[Seat, str], list[March]] = {}
    leaving: dict[tuple[Seat | None, str], list[March]] = {}  # by whose land they make for, and where from
    for each in marches:
        leaving.setdefault((provinces[each.path[-1]].owner, each.path[0]), []).append(each)
        owner = provinces[each.path[1]].owner
        if each.seat and owner not in (None, each.seat) and not friends(turn.state, each.seat, owner):
            attacks.setdefault((each.seat, each.path[1]), []).append(each)
    quarries = {key: leaving[key] for key in attacks if key in leaving}
    strengths = {key: sum(map(_size, attacks[key])) for key in quarries}
    caught: set[March] = set()
    engaged: set[March] = set()
    while quarries:
        most = max(map(strengths.__getitem__, quarries))
        equals = [key for key in quarries if strengths[key] == most]
        opposed = len(equals) > 1 and any(e in quarries[o] for key in equals for e in attacks[key] for o in equals)
        seat, code = turn.dice.pick(f"lot/intercept/{len(quarries)}", equals) if opposed else equals[0]
        for each in quarries.pop((seat, code)):
            if _size(each) <= most and each not in caught and each not in engaged:
                caught.add(each)
                engaged.update(attacks[seat, code])
                if (key := (each.seat or "", each.path[1])) in strengths:
                    strengths[key] -= _size(each)
                _hold(turn, each, seat)
    return [each for each in marches if each not in caught]


def _size(march: March) -> int:
    return sum(march.pieces.values())


def _hold(turn: Turn, march: March, by: Seat) -> None:
    code = march.path[0]
    for kind, count in march.pieces.items():
        turn.state.provinces[code].add(kind, count)
    for entry in march.entries:
        entry.why = entry.why or f"{by} intercepted it, so it stayed to defend {turn.rules.place(code)}."
    turn.events.append(Intercepted(march.seat or "", code, by, force(march.pieces)))
