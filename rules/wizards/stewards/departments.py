"""What a wizard can hand over: the departments, and singly each hero and each shire."""

from collections import Counter

from rules.core.prose import many
from rules.core.stewards import EVERY, Department
from rules.wizards.terms import Spot
from rules.wizards.view import View

DEPARTMENTS = (
    Department("food", "Food and tax", "Rations and taxes, shire by shire", "🍞", ("food", "tax", "feeding", "feed")),
    Department("production", "Production", "What each shire makes, caravans and fishing", "⛏️", ("trade", "produce")),
    Department("building", "Building", "Finishes buildings, and begins the most useful", "🏗️", ("build", "buildings")),
    Department("recruiting", "Recruiting", "Raises the troops that taxes can keep", "🪖", ("recruit", "recruitment")),
    Department("magic", "Magic", "Research, summonings and combat spells", "✨", ("research", "spells")),
    Department("heroes", "Heroes", "Hires heroes, and sends them exploring", "🦸", ("exploring", "quests")),
    Department("scouting", "Scouting", "Watches borders, and looks for cities", "🦅", ("scouts", "flyers")),
    Department("settling", "Settling", "Small parties claim free shires", "🚩", ("settlers", "expansion")),
    Department("defence", "Defence", "Repels intruders, and sends strays to your army", "🛡️", ("defense", "mustering")),
    Department("raiding", "Raiding", "Takes rivals’ weakly held shires", "🔥", ("raids",), routine=False),
    Department(
        "armies", "War", "Leads your main army against rivals", "⚔️", ("army", "armies", "main army"), routine=False
    ),
    Department("alliances", "Alliances", "Allies against the leader", "🤝", ("diplomacy",), routine=False),
)


def hero_key(number: int) -> str:
    return f"hero {number}"


def shire_key(at: Spot) -> str:
    return f"shire {at}"


def parts(view: View) -> list[Department]:
    """A hero's army goes with the hero, and troops that follow none with the shire where they stand."""
    if view.player is None:
        return []
    heroes = [
        Department(
            hero_key(hero.number),
            f"Hero {hero.number}",
            f"{hero.name}, at {hero.at}" + f" with {many(sum(hero.army.values()), 'unit')}" * bool(hero.army),
            words=(hero.name, f"army {hero.number}"),
            within="heroes",
        )
        for hero in view.heroes
    ]
    troops = Counter(dict.fromkeys(view.shires, 0))
    for band in view.bands:
        troops[band.at] += sum(band.units.values())
    places = sorted(troops, key=lambda at: (at != view.me.city, not _is_town(view, at), -troops[at]))
    return heroes + [_shire(view, at, troops[at]) for at in places]


def _is_town(view: View, at: Spot) -> bool:
    return at in view.shires and bool(view.shires[at].buildings)


def _shire(view: View, at: Spot, troops: int) -> Department:
    city = at == view.me.city
    kind = "your city" if city else "a town" if _is_town(view, at) else view.known.region(at).name
    words = (at, f"army {at}", f"army at {at}", f"army in {at}", *("city", "capital") * city)
    about = f"{kind}, {many(troops, 'unit')}"
    return Department(shire_key(at), f"Shire {at}", about, words=words, within=EVERY)
