"""Where each city's new armies go, and whether they are sent there or march."""

from rules.core.sheet import Seat
from rules.warlords.geography import FAR
from rules.warlords.rulebook import Place, Rules
from rules.warlords.state import Job, State


def rally_point(rules: Rules, state: State, key: str) -> Place | None:
    """The city's own rally point, or else its owner's. None if its armies stay."""
    city = state.cities[key]
    place = state.players[city.owner].rally if city.rally is None and city.owner else city.rally
    return None if place is None or rules.geography.spread(place)[0] in rules.geography.squares[key] else place


def bound_for(rules: Rules, state: State, key: str) -> Place | None:
    """Where the army that a city is producing will go, if it does not stay."""
    job = state.cities[key].job
    if job is None or job.to:
        return job.to if job else None
    return None if job.kind in rules.navies else rally_point(rules, state, key)


def rally_points(rules: Rules, state: State, seat: Seat) -> dict[Place, list[str]]:
    """Each of a player's rally points, with the cities whose armies go there."""
    everywhere = state.players[seat].rally
    found: dict[Place, list[str]] = {} if everywhere is None else {everywhere: []}
    for key in state.cities_of(seat):
        if (place := rally_point(rules, state, key)) is not None:
            found.setdefault(place, []).append(key)
    return found


def can_march(rules: Rules, key: str, kind: str, place: Place) -> bool:
    """Whether such an army could get from the city to the place, were nobody in the way."""
    land, army = rules.geography, rules.armies[kind]
    if army.sails or land.terrain(land.spread(place)[0]) not in army.costs:
        return False
    return army.flying or _points(rules, key, place) < FAR


def sendings(rules: Rules, state: State, seat: Seat) -> dict[str, str]:
    """The cities that send their armies to a rally point, as only so many may: the farthest, where it saves time."""
    jobs = {key: job for key in state.cities_of(seat) if (job := state.cities[key].job)}
    sent: dict[str, str] = {}
    for place, keys in rally_points(rules, state, seat).items():
        if isinstance(place, str) and place in state.cities and state.cities[place].owner == seat:
            room = rules.production.senders - sum(job.to == place for job in jobs.values())
            marches = {key: _turns(rules, key, jobs[key], place) for key in keys if key in jobs}
            far = [key for key in marches if marches[key] > rules.production.transit]
            sent |= dict.fromkeys(sorted(far, key=lambda key: -marches[key])[: max(0, room)], place)
    return sent


def _turns(rules: Rules, key: str, job: Job, place: Place) -> float:
    """About how long the job's armies would march. 0 for those that rally points leave alone."""
    if job.to or job.kind in rules.navies:
        return 0
    return _points(rules, key, place) / rules.cities[key].armies[job.kind].move


def _points(rules: Rules, key: str, place: Place) -> int:
    land = rules.geography
    return land.distances(rules.walking, land.spread(place))[land.squares[key][0]]
