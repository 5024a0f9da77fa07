"""The map in words."""

from rules.core.land import Window
from rules.core.prose import many
from rules.core.report import Section
from rules.warlords.armies import muster
from rules.warlords.battle import defenders
from rules.warlords.phrases import artifact_text, job_text, lore_text, stack_text
from rules.warlords.scene.focus import shows
from rules.warlords.view import View


def overview(view: View) -> list[Section]:
    rules, state, land = view.rules, view.state, view.rules.geography
    sections = []
    for seat in [*state.players, None]:
        keys = [key for key, city in state.cities.items() if city.owner == seat]
        stacks = state.players[seat].stacks.items() if seat else ()
        lines = [_city(view, key) for key in keys]
        lines += [f"Stack {n}: {stack_text(rules, stack)}" for n, stack in stacks if stack.at not in land.city_at]
        sections.append(Section(seat or "Nobody's cities", lines))
    return [section for section in [*sections, _sites(view, None)] if section.lines]


def close_up(view: View, frame: Window) -> list[Section]:
    rules, state = view.rules, view.state
    keys = [key for key in state.cities if any(shows(view, frame, at) for at in rules.geography.squares[key])]
    cities = [f"{_city(view, key)}; {_making(view, key)}" for key in keys]
    stacks = [
        f"{seat}, stack {number}: {stack_text(rules, stack)}"
        for seat, number, stack in state.stacks()
        if shows(view, frame, stack.at)
    ]
    sections = [Section("Cities", cities), Section("Stacks", stacks), _sites(view, frame)]
    return [section for section in sections if section.lines] or [Section("Here", ["Nothing stands here."])]


def _city(view: View, key: str) -> str:
    rules, city = view.rules, view.state.cities[key]
    place = f"{rules.place_name(key)} at {rules.geography.label(rules.geography.squares[key][0])}"
    if city.razed:
        return f"{place}: razed"
    armies = defenders(rules, view.state, key)[1]
    garrison = muster(rules, armies) if 0 < len(armies) <= 2 else many(len(armies), "army", "armies")
    return f"{place}: defence {city.defence}, income {rules.cities[key].income}, {garrison}"


def _making(view: View, key: str) -> str:
    rules, city = view.rules, view.state.cities[key]
    if city.owner:
        return f"held by {city.owner}; {job_text(rules, view.state, key)}"
    kinds = ", ".join(rules.armies[kind].name for kind in rules.cities[key].armies)
    return "nobody's" if city.razed else f"neutral; can produce {kinds or 'nothing'}"


def _sites(view: View, frame: Window | None) -> Section:
    rules, state, land = view.rules, view.state, view.rules.geography
    lines = []
    for key, site in rules.map.sites.items():
        if shows(view, frame, at := land.squares[key][0]):
            kind = site.kind if site.kind != "ruin" else "explored ruin" if key in state.explored else "unexplored ruin"
            lore = f". {lore_text(rules, key, state.lore[key])}" if key in state.lore else ""
            lines.append(f"{site.name} at {land.label(at)}: {kind}{lore}")
    lines += [f"A tower at {land.label(at)}" for at in state.towers if shows(view, frame, at)]
    lines += [
        f"At {rules.where(at)} lies {artifact_text(rules, item)}"
        for at, items in state.items.items()
        for item in items
        if shows(view, frame, at)
    ]
    return Section("Sites", lines)
