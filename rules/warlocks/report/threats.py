"""What could go wrong for one Warlock at the next close."""

from collections import Counter
from collections.abc import Iterator

from rules.core.prose import many
from rules.core.sheet import Seat
from rules.warlocks import passage, stats
from rules.warlocks.orders import force
from rules.warlocks.phrases import capital
from rules.warlocks.relations import friends, side
from rules.warlocks.report.alerts import near_victory
from rules.warlocks.report.telling import Telling


def threats(t: Telling, seat: Seat) -> list[str]:
    """The gravest first: a rival's victory, the Tower, an Unknown, upkeep, and then the worst-guarded provinces."""
    state, warlock, realm = t.state, t.state.warlocks[seat], stats.realm(t.rules, t.state, seat)
    reach, sites = _reach(t, seat), warlock.ritual.sites if warlock.ritual else ()

    def exposed(rival: Seat, code: str) -> str:
        place = f"your Tower in {t.place(code)}" if code == warlock.tower else t.place(code)
        place = f"your ritual site in {place}" if code in sites else place
        pieces = state.provinces[code].pieces
        guard = f"guarded by {t.force(force(pieces))}" if pieces else "which is unguarded"
        return f"{rival} has {many(reach[rival, code], 'piece')} in reach of {place}, {guard}."

    def excess(pair: tuple[Seat, str]) -> int:
        return reach[pair] - sum(state.provinces[pair[1]].pieces.values())

    worst_first = sorted(reach, key=excess, reverse=True)
    starving = len(stats.starving(t.rules, realm, stats.total(realm.upkeep) - warlock.mana - stats.total(realm.income)))
    dying = "a Unit" if starving == 1 else f"{starving} Units"
    return [
        *(alert.text for rival in state.warlocks if rival not in side(state, seat) for alert in near_victory(t, rival)),
        *(exposed(*pair) for pair in worst_first if pair[1] == warlock.tower),
        *(exposed(*pair) for pair in worst_first if pair[1] in sites),
        *_unknowns(t, seat),
        *[f"Your Mana and income will not cover your upkeep: {dying} will die."] * bool(starving),
        *(exposed(*pair) for pair in worst_first if pair[1] not in (warlock.tower, *sites) and excess(pair) >= 0),
    ]


def _reach(t: Telling, seat: Seat) -> Counter[tuple[Seat, str]]:
    """How many pieces each rival could march on each of the seat's provinces this turn, without spells."""
    provinces, reach = t.state.provinces, Counter[tuple[Seat, str]]()
    for code, province in provinces.items():
        if province.owner is None or province.owner == seat or friends(t.state, seat, province.owner):
            continue
        for kind, count in province.pieces.items():
            speed = stats.speed(t.rules, t.state, province.owner, kind, code)
            for target in passage.reach(t.rules, t.state, province.owner, code, speed):
                if provinces[target].owner == seat:
                    reach[province.owner, target] += count
    return reach


def _unknowns(t: Telling, seat: Seat) -> Iterator[str]:
    for unknown in t.state.unknowns:
        target = unknown.at if unknown.newborn else unknown.heading
        if target and t.state.provinces[target].owner == seat:
            yield f"{capital(unknown.name or 'an Unknown')} will attack {t.place(target)} at the next close."
