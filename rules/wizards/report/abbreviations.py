"""The abbreviations of whatever the wizard has met, with their figures."""

from rules.core.report import Section
from rules.wizards import descriptions, stats
from rules.wizards.descriptions import coded
from rules.wizards.terms import RESOURCE_CODES
from rules.wizards.view import View


def abbreviations(view: View) -> Section:
    rules, known, me = view.rules, view.known, view.me
    book = stats.spell_book(rules, me)
    units = {kind for band in known.bands for kind in band.units} | set(me.offers.mercenaries)
    units |= {kind for hero in (*known.heroes.values(), *me.offers.heroes) for kind in hero.army}
    units |= {kind for code in book if (kind := rules.spells[code].unit)}
    ships = {ship.kind for ship in known.ships.values()}
    buildings = {code for at in view.sight for code in known.shires[at].buildings}
    for at in view.shires:
        units.update(stats.recruitable(rules, known, at))
        ships.update(stats.constructible(rules, known, at))
        buildings.update(stats.buildable(rules, known, me, at))
    held = {*me.artifacts, *(code for hero in view.heroes for code in hero.artifacts)}
    tables = {
        "Units": {code: _unit(view, code) for code in units},
        "Ships": {
            code: f"{rules.ships[code].name} {descriptions.ship(rules, code)}; {descriptions.ship_costs(rules, code)}"
            for code in ships
        },
        "Buildings": {code: f"{rules.buildings[code].name}: {coded(rules.buildings[code].cost)}" for code in buildings},
        "Spells": {code: rules.spells[code].name for code in book},
        "Artifacts": {code: f"{rules.artifacts[code].name}: {descriptions.artifact(rules, code)}" for code in held},
    }
    lines = ["Resources: " + ", ".join(f"{code} {resource}" for resource, code in RESOURCE_CODES.items())]
    for title, entries in tables.items():
        lines += [f"{title}:" + " none yet" * (not entries), *(f"  {c:<6} {entries[c]}" for c in sorted(entries))]
    return Section("Abbreviations", [*lines, "Figures:", *(f"  {line}" for line in descriptions.KEY_TO_FIGURES)])


def _unit(view: View, code: str) -> str:
    unit = view.rules.units[code]
    parts = [f"cost {coded(unit.cost)}" * bool(unit.cost), f"upkeep {coded(unit.upkeep)}", descriptions.talents(unit)]
    return f"{unit.name} {descriptions.figures(unit)} {', '.join(filter(None, parts))}"
