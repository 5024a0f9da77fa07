"""Which starts are free, and which are fair."""

from collections.abc import Mapping, Sequence

from rules.core.errors import Refusal
from rules.core.maps.spacing import capacity, spread, suggested
from rules.core.prose import listed
from rules.core.sheet import Seat, Sheet
from rules.warlocks.rulebook import Rules

FEWEST_SEATS, MOST_SEATS = 2, 8
_USUAL = 6


def seats(rules: Rules) -> range:
    """The numbers of players that the map has room for."""
    return range(max(FEWEST_SEATS, rules.teams), capacity(rules.map.graph, MOST_SEATS) + 1)


def usual_seats(rules: Rules) -> int:
    """Six players, or fewer on a land with shapes that would leave each under six provinces."""
    roomy = len(rules.map.provinces) // _USUAL if any(rules.map.size) else _USUAL
    return max(seats(rules)[0], min(_USUAL, roomy, seats(rules)[-1]))


def claimed(sheets: Sequence[Sheet]) -> dict[str, Seat]:
    return {sheet.answers["start"]: sheet.name for sheet in sheets if sheet.answers.get("start")}


def free_starts(rules: Rules, taken: Mapping[str, Seat]) -> dict[str, list[int]]:
    """Every start that is allowed, best first, each with the numbers of players for which the map calls it fair."""
    codes, rows = sorted(rules.map.provinces), [rules.map.distances(other) for other in taken]
    room = {code: min((row[code] for row in rows), default=len(codes)) for code in codes}
    fair = {
        count: starts
        for count, starts in sorted(rules.map.fair_starts.items())
        if count > len(taken) and taken.keys() <= set(starts)
    }
    counts = {code: [count for count, starts in fair.items() if code in starts] for code in room if room[code] > 1}
    listed_by_map = {code for starts in rules.map.fair_starts.values() for code in starts}
    spaced = () if fair else suggested(rules.map.graph, tuple(sorted(taken)), max(1, 4 - len(taken)))

    def rank(code: str) -> tuple[int, bool, int, bool, str]:
        return -len(counts[code]), code not in spaced, -room[code], code not in listed_by_map, rules.place(code)

    return {code: counts[code] for code in sorted(counts, key=rank)}


def check_start(rules: Rules, code: str, taken: Mapping[str, Seat]) -> None:
    """Raises Refusal if the start is another's, or borders another's."""
    clash = next((other for other in (code, *rules.borders(code)) if other in taken), None)
    if clash is None:
        return
    place = rules.place(code)
    cause = f"{taken[clash]} starts in {place}."
    if clash != code:
        cause = f"{place} borders {rules.place(clash)}, where {taken[clash]} starts."
    free = [rules.place(other) for other in free_starts(rules, taken)][:4]
    way_out = f'Try {listed(free)}, or say "anywhere".' if free else "This map has no room for another Tower."
    raise Refusal(f"{cause} {way_out}")


def remaining_starts(rules: Rules, taken: Mapping[str, Seat], players: int) -> list[str]:
    """The best starts for those who chose none, in order of code. Raises Refusal if there is no room."""
    fair = rules.map.fair_starts.get(players, ())
    if len(fair) == players and taken.keys() <= set(fair):
        return sorted(set(fair) - taken.keys())
    found = spread(rules.map.graph, tuple(sorted(taken)), players - len(taken))
    if found is None:
        way_out = "Choose other starts, or play with fewer." if taken else "Play with fewer, or on a larger map."
        raise Refusal(f"There is no room for {players} Towers with none bordering another. {way_out}")
    return sorted(found)
