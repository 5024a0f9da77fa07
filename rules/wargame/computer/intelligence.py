"""Guesses at what a view does not show."""

from rules.core.sheet import Seat
from rules.wargame import strength
from rules.wargame.rulebook import LAND
from rules.wargame.view import View

_CLEAR_LEAD = 1.5


def leader(view: View) -> Seat:
    """The rival with the most productive land."""
    lands = strength.production(view.rules, view.known)
    return max(view.rivals, key=lambda seat: lands[seat])


def enemy(view: View) -> Seat:
    """The rival to attack: whoever is clearly winning or, if nobody else is, the weakest neighbour."""
    assert view.seat is not None
    lands = strength.production(view.rules, view.known)
    fair_share = sum(lands.values()) / len(lands)
    if lands[first := leader(view)] > max(lands[view.seat], _CLEAR_LEAD * fair_share):
        return first
    return min(neighbours(view) or view.rivals, key=lambda seat: lands[seat])


def neighbours(view: View) -> list[Seat]:
    owners, borders = view.known.owners, view.rules.geography.borders
    near = {owners.get(other) for area, owner in owners.items() if owner == view.seat for other in borders[area]}
    return [seat for seat in view.rivals if seat in near]


def expected_defence(view: View, area: str) -> float:
    rules = view.rules
    known, owner = view.known_defence(area), view.known.owners.get(area)
    if owner is None:
        return rules.ground[area].production
    sign = view.signs.get(area)
    seen = view.me.sightings.get(area)
    if known is not None and seen and strength.dominant(seen.force) == sign and view.known.turn - seen.turn <= 2:
        return known
    # Most areas hold only what a passing army left behind.
    estimates = view.me.estimates.get(owner, {})
    usual = min(rules.top_tech, 0.7 + view.known.turn / 5)
    tech = estimates[sign].tech + 0.5 if sign in estimates else usual
    each = rules.units[sign].defence if sign else sum(rules.units[unit].defence for unit in LAND) / 3
    arms = min(2.4, 0.7 + view.known.turn / 4)
    return (2.8 if sign else 2.2) * each * tech * arms * rules.ground[area].defence
