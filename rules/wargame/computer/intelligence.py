"""Guesses at what a view does not show."""

from rules.core.sheet import Seat
from rules.wargame import strength
from rules.wargame.rulebook import LAND
from rules.wargame.view import View


def leader(view: View) -> Seat:
    """The rival with the most productive land."""
    lands = strength.production(view.rules, view.known)
    return max(view.rivals, key=lambda seat: lands[seat])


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
    arms = min(2.0, 0.7 + view.known.turn / 5)
    return (2.5 if sign else 1.5) * each * tech * arms * rules.ground[area].defence
