"""What stands in each province."""

from collections import Counter

from rules.core.scene import Token
from rules.warlocks.orders import force
from rules.warlocks.scene.sketch import Sketch
from rules.warlocks.state import State


def draw_position(sketch: Sketch, state: State) -> None:
    for seat, warlock in state.warlocks.items():
        sketch.piece(warlock.tower, Token("tower", side=sketch.sides[seat]), "Tower")
    for code, province in state.provinces.items():
        for kind, count in force(province.pieces):
            sketch.troops(code, province.owner, kind, count)
        for improvement in sketch.rules.improvements:
            if improvement in province.improvements:
                sketch.work(code, improvement)
    _draw_heroes(sketch, state)
    _draw_unknowns(sketch, state)
    for code, province in state.provinces.items():
        if province.node:
            sketch.piece(code, Token("gem"), "Mana Node")
    for seat, warlock in state.warlocks.items():
        for site in warlock.ritual.sites if warlock.ritual else ():
            sketch.piece(site, Token("medal", "pentacle", sketch.sides[seat]), "Ritual site")


def _draw_heroes(sketch: Sketch, state: State) -> None:
    parties = Counter((hero.at, hero.employer, not hero.serves(hero.employer)) for hero in state.heroes.values())
    for (at, employer, idle), count in parties.items():
        token = Token("banner", "helm", sketch.sides.get(employer), count if count > 1 else 0, idle)
        sketch.piece(at, token, "Hero: on offer or captive" if idle else "Hero")


def _draw_unknowns(sketch: Sketch, state: State) -> None:
    for (at, newborn), count in Counter((unknown.at, unknown.newborn) for unknown in state.unknowns).items():
        token = Token("menace", "ammonite", count=count if count > 1 else 0, faded=newborn)
        sketch.piece(at, token, "Unknown, about to strike" if newborn else "Unknown")
    for unknown in state.unknowns:
        if unknown.heading:
            sketch.arrow(unknown.at, unknown.heading, "threat", None, "Unknown’s next step")
