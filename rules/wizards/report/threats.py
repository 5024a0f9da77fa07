"""What threatens a wizard: rebellions, and the enemies that it sees or has scouted in and beside its shires."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rules.core.prose import many, some
from rules.wizards import stats
from rules.wizards.report.people import wizard
from rules.wizards.state import Band, Hero
from rules.wizards.terms import WILD, Altitude, Spot
from rules.wizards.view import View

_NAMED = 8
_AT_THE_CITY = 10
"""How many times as grave an enemy is in or beside the city."""
_WITHIN: dict[Altitude, str] = {"ground": "in", "air": "over", "tunnel": "under"}


def threats(view: View) -> list[str]:
    """The gravest first. One foe's forces around one shire share a line."""
    hosts: dict[tuple[str, str, str, Spot], Counter[Spot]] = defaultdict(Counter)
    for at, level, who, about, count in _enemies(view):
        near = [own for own in view.shires if own == at or at in view.known.exits(own)]
        if near and count:
            how, own = (_WITHIN[level], at) if at in near else ("beside", near[0])
            hosts[who, about, how, own][at] += count
    ranked = []
    for (who, about, how, own), counts in hosts.items():
        where = f"{how} your {'city' if own == view.me.city else 'shire'}" + f" {own}" * (how == "beside")
        text = f"{who}: {about}{many(counts.total(), 'unit')} at {' and '.join(counts)}, {where}."
        by_city = any(at == view.me.city or view.me.city in view.known.exits(at) for at in counts)
        ranked.append((counts.total() * (_AT_THE_CITY if by_city else 1), text))
    rebels = [at for at, shire in view.shires.items() if shire.peasants and stats.rebellious(view.rules, shire)]
    unrest = f"In rebellion: {some(rebels, _NAMED)}. Feed them more, tax them less, or enslave them."
    return [*[unrest] * bool(rebels), *(text for _, text in sorted(ranked, reverse=True))]


def _enemies(view: View) -> Iterator[tuple[Spot, Altitude, str, str, int]]:
    """Each hostile force: where it is, whose, "about " if its size is a guess, and that size."""
    forces: list[Band | Hero] = [*view.known.bands, *view.known.heroes.values()]
    for force in forces:
        if not view.known.allied(view.player, force.owner):
            count = sum(force.units.values()) if isinstance(force, Band) else 1 + sum(force.army.values())
            yield force.at, force.level, wizard(view, force.owner), "", count
    for at, scouts in view.me.scouted.items():
        if scouts.held_by in ("enemy", "monsters") and at not in view.sight:
            who = wizard(view, WILD) if scouts.held_by == "monsters" else "An enemy"
            yield at, "ground", who, "about ", scouts.units
