"""Casting the winning spell."""

from rules.warlocks.computer.purse import Purse
from rules.warlocks.computer.survey import Survey
from rules.warlocks.effects import Ritual
from rules.warlocks.orders import Cast, Harvest


def cast_ritual(survey: Survey, purse: Purse) -> None:
    """Casts the ritual as soon as it can be paid for, harvesting Nodes if that makes up the price."""
    key = survey.prospect.ritual
    if key is None or key not in survey.spells or survey.level.caretaker:
        return
    spell = survey.rules.spells[key]
    ritual = spell.effect(Ritual)
    sites = _safest(survey, ritual.sites) if ritual and survey.me.ritual is None else ()
    if sites is None:
        return
    mana, harvests = purse.mana, []
    for code in survey.land:
        if mana < spell.cost <= survey.realm.mana_limit and survey.state.provinces[code].node:
            mana = min(survey.realm.mana_limit, mana + survey.rules.harvest)
            harvests.append(Harvest(code))
    if mana >= spell.cost:
        purse.orders += harvests
        purse.mana = mana
        purse.pay(Cast(key, None if spell.target == "none" else survey.me.tower, sites=sites), spell.cost)


def _safest(survey: Survey, count: int) -> tuple[str, ...] | None:
    """That many provinces besides the Tower, as far from rivals as can be; None if it has too few."""
    if not count:
        return ()
    hostile = [code for rival in survey.rivals.values() for code in rival.realm.provinces]
    land = [code for code in survey.land if code != survey.me.tower]
    land.sort(key=lambda code: (-min(survey.distance(code, other) for other in hostile), -survey.ground(code)))
    return tuple(sorted(land[:count])) if len(land) >= count else None
