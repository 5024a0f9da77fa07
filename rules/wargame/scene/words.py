"""The map in words, for those who cannot see it."""

from rules.core.prose import fitted, many, some
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT
from rules.wargame import strength
from rules.wargame.phrases import troops
from rules.wargame.view import View


def alt(view: View, caption: str) -> str:
    rules, state = view.rules, view.known
    parts = [f"Map of {rules.map.name} in {rules.year(state.turn)}.", caption]
    for seat, land in strength.production(rules, state).items():
        held = state.held(seat)
        where = some([rules.map.names[area] for area in held if area in rules.map.names] or held, 3)
        parts.append(f"{seat} holds {many(len(held), 'area')} worth {land}, with {where}.")
    return fitted(parts, ALT_LIMIT)


def text(view: View, focus: str | None) -> list[Section]:
    rules, state = view.rules, view.known
    if focus in rules.ground:
        around = [_area(view, area) for area in rules.geography.borders[focus]]
        return [Section(rules.place(focus), [_area(view, focus)]), Section("It borders", around)]
    sections = [
        Section(seat, [_area(view, area) for area in rules.ground if state.owners.get(area) == seat])
        for seat in state.living
    ]
    neutral = [
        f"{terrain.name.capitalize()}: {', '.join(areas)}"
        for terrain in rules.terrains.values()
        if (areas := [area for area, each in rules.ground.items() if each == terrain and area not in state.owners])
    ]
    return [*sections, *([Section("Neutral", neutral)] if neutral else [])]


def _area(view: View, area: str) -> str:
    rules, owner = view.rules, view.known.owners.get(area)
    if owner is None:
        holds = f"a neutral army of {rules.ground[area].production}"
    elif owner == view.seat:
        holds = f"your {troops(view.known.force(area))}" if area in view.known.forces else "yours, with no units"
    else:
        holds = f"{owner}'s, {f'mostly {view.signs[area]}' if area in view.signs else 'no dominant type'}"
    return f"{rules.place(area)}, {rules.ground[area].name}: {holds}"
