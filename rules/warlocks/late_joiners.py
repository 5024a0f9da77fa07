"""A Warlock who joins a game in play: a free start, and enough to stand level with the weakest rival."""

from collections.abc import Iterable

from rules.core import colours
from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat, Sheet
from rules.warlocks import stats
from rules.warlocks.events import Event, Joined
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.signup.filling import rarest
from rules.warlocks.state import State, Warlock

_ROOM = 2
"""Land within this many steps of a start is its room to grow."""


def add_seat(rules: Rules, state: State, sheet: Sheet) -> Outcome[State, Event]:
    """Whatever the sheet leaves blank is chosen without dice. Any Independents at the start disband."""
    seat, answers, start = sheet.name, sheet.answers, rules.start
    if state.ending:
        raise Refusal("The game is over.")
    if seat in state.warlocks or seat in state.fallen:
        raise Refusal(f"This game has had a Warlock called {seat}. Choose another name.")
    code, rivals = _start(rules, state, answers.get("start")), state.warlocks.values()
    colour, hex_code = _colour(state, answers.get("colour", ""))
    warlock = Warlock(
        tower=code,
        school=answers.get("school") or _least_chosen(rules.schools, [each.school for each in rivals]),
        deity=answers.get("deity") or _least_chosen(rules.deities, [each.deity for each in rivals]),
        knows=list(start.knows),
        colour=colour,
        hex=hex_code,
        joined=state.turn,
    )
    joined = state.copy()
    joined.warlocks = dict(sorted((joined.warlocks | {seat: warlock}).items()))
    if teams := joined.teams:
        weakest = min(teams, key=lambda team: sum(member in state.warlocks for member in teams[team]))
        team = answers["team"] if answers.get("team") in teams else weakest
        teams[team] = sorted([*teams[team], seat])
    home = joined.provinces[code]
    home.owner, home.pieces = seat, {}
    home.improvements = list(dict.fromkeys([*start.improvements, *home.improvements]))[: rules.slots]
    realm = stats.realm(rules, joined, seat)
    mana, pieces, warlock.research = _earned(state, realm) if rules.fog else _weakest(rules, state)
    warlock.mana = max(start.mana, min(realm.mana_limit, mana))
    armies = max(start.armies, min(realm.army_limit, pieces))
    home.add(ARMY, armies)
    return Outcome(joined, [Joined(seat, code, warlock.mana, warlock.research, armies)])


def _weakest(rules: Rules, state: State) -> tuple[int, int, int]:
    """The least Mana, pieces and research that any Warlock has."""
    return (
        min(each.mana for each in state.warlocks.values()),
        min(_strength(rules, state, seat) for seat in state.warlocks),
        min(_learning(rules, each) for each in state.warlocks.values()),
    )


def _earned(state: State, realm: stats.Realm) -> tuple[int, int, int]:
    """Mana, pieces and research that show nothing of a rival's: for each turn missed, an Army and its income."""
    missed = state.turn - 1
    return 0, missed, missed * max(0, realm.net_income)


def arrival(rules: Rules, event: Joined) -> str:
    if rules.fog:
        return f"{event.seat} raises a Tower in {rules.place(event.tower)}."
    goods = [f"{event.mana} Mana"]
    goods += [f"{event.research} research"] * bool(event.research)
    goods += [rules.counted(ARMY, event.armies)] * bool(event.armies)
    return f"{event.seat} raises a Tower in {rules.place(event.tower)}, with {listed(goods, 'and')}."


def _start(rules: Rules, state: State, wanted: str | None) -> str:
    free = _free_starts(rules, state)
    if not free:
        raise Refusal(
            "There is no room for another Tower: it needs an independent province that borders no Tower, with no "
            'Unknown in it or heading for it. A GM can free one with /gm edit, as in "owner PROVINCE nobody".'
        )
    if wanted and wanted not in free:
        if rules.fog:  # a refusal would say what is there
            return free[0]
        raise Refusal(
            f"{rules.place(wanted)} is no free start: it must be independent, border no Tower and be clear of "
            f'Unknowns. Try {listed(map(rules.place, free[:4]))}, or say "anywhere".'
        )
    return wanted or free[0]


def _free_starts(rules: Rules, state: State) -> list[str]:
    """The best first: out of a rival's reach, then with the most independent land nearby, then far from Towers."""
    towers, free = {warlock.tower for warlock in state.warlocks.values()}, set(state.owned(None))
    haunted = {code for unknown in state.unknowns for code in (unknown.at, unknown.heading)}

    def rank(code: str) -> tuple[int, int, int, str]:
        near = {code}
        for _ in range(_ROOM):
            near |= {other for each in near for other in rules.borders(each) if other in free}
        exposed = sum(other not in free for other in rules.borders(code))
        return exposed, -len(near), -min(rules.map.distances(tower)[code] for tower in towers), code

    return sorted((code for code in free - haunted if towers.isdisjoint(rules.borders(code))), key=rank)


def _least_chosen(options: Iterable[str], chosen: list[str | None]) -> str | None:
    return rarest(options, chosen)[0] if options else None


def _learning(rules: Rules, warlock: Warlock) -> int:
    """All the research that a Warlock has gathered since the start."""
    return warlock.research + sum(rules.topics[key].cost for key in warlock.knows if key not in rules.start.knows)


def _strength(rules: Rules, state: State, seat: Seat) -> int:
    return sum(stats.realm(rules, state, seat).pieces.values())


def _colour(state: State, wish: str) -> tuple[str, str]:
    """The colour wished for, or the nearest that is clear of the others', which stay as they are."""
    worn = [each.hex for each in state.warlocks.values()] + [each.hex for each in state.fallen.values()]
    return colours.another(wish, tuple(filter(None, worn)))
