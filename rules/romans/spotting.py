"""The force that a player's words name, among their own units and those in sight."""

import re

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.romans import forces, naming, organising
from rules.romans.geography import apart
from rules.romans.state import Unit
from rules.romans.view import GUESSED_MORALE, Sighting, View

_KIND = re.compile(r"(?:(.*?)(?:['’]s?)? )?(army|fleet|navy|troops)")


def find_force(view: View, text: str, foe: Unit | None) -> Unit | Sighting:
    """The force meant by lower-case words such as `army 1`, `fabius`, `syracuse`, `the gauls at genua` or `bo's fleet`.

    Of several that fit, it is the nearest to a foe of the reader's own, or else the strongest. Raises Refusal.
    """
    text = re.sub(r"^(?:the|my) ", "", text)
    if found := re.fullmatch(naming.UNIT, text):
        return organising.unit_of(view.own, naming.unit(found[1], found[2]))
    if led := next((unit for unit in view.own.in_order() if unit.leader.lower() == text), None):
        return led
    who, where = [*re.split(r",? (?:at|in) ", text, maxsplit=1), ""][:2]
    fleet = bool(foe and foe.fleet)
    if kind := _KIND.fullmatch(who):
        who, fleet = kind[1] or "", kind[2] in ("fleet", "navy")
    elif not where and _is_place(view, who):
        who, where = "", who
    fitting = _fitting(view, who, where)
    own = foe.at if foe and foe.nation else None

    def merit(force: Unit | Sighting) -> tuple[bool, bool, int, float]:
        likely = isinstance(force, Unit) == (foe is None)
        might = forces.might(view.rules, force.troops, GUESSED_MORALE)
        return force.fleet == fleet, likely, -apart(own, force.at) if own else 0, might

    best = max(fitting, key=merit)
    if kind and best.fleet != fleet:
        raise Refusal(f"You see no such {'fleet' if fleet else 'army'}.")
    return best


def _is_place(view: View, name: str) -> bool:
    """Carthage is the town if any force is seen there, and otherwise the power."""
    try:
        naming.nation(view.rules, view.seats, name)
    except Refusal:
        return True
    town = naming.towns(view.rules).match(name)
    sites = {view.geography.sites[each] for each in town.values} if town and town.fit is Fit.EXACT else set()
    return any(seen.at in sites for seen in view.sightings)


def _fitting(view: View, who: str, where: str) -> list[Unit | Sighting]:
    nation = naming.nation(view.rules, view.seats, who) if who else None if where else view.me
    at = naming.space(view.rules, where) if where else None
    known: list[Unit | Sighting] = [*view.sightings, *view.own.in_order()]
    if fitting := [each for each in known if nation in (None, each.nation) and at in (None, each.at)]:
        return fitting
    whose = f"no troops of {view.rules.nations[nation].spoken}" if nation else "nobody's troops"
    raise Refusal(f"You see {whose}" + (f" at {view.geography.name(at)}." if at else "."))
