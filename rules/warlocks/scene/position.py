"""What stands in each province."""

from collections import Counter

from rules.core.scene import Token
from rules.warlocks import fog
from rules.warlocks.orders import force
from rules.warlocks.scene.sketch import Sketch
from rules.warlocks.state import Hero, Province, Sighting, State


def draw_position(sketch: Sketch, state: State) -> None:
    for seat, warlock in state.warlocks.items():
        sketch.piece(warlock.tower, Token("tower", side=sketch.sides[seat]), "Tower")
    for code in state.provinces:
        _draw_contents(sketch, state, code)
    _draw_heroes(sketch, state)
    for _, holder in state.holders():
        sketch.badge(holder.at if isinstance(holder, Hero) else holder.tower, "chest", "Artifact or boon")
    _draw_unknowns(sketch, state)
    for code, province in state.provinces.items():
        if province.node:
            sketch.piece(code, Token("gem"), "Mana Node")
    for seat, warlock in state.warlocks.items():
        for site in warlock.ritual.sites if warlock.ritual else ():
            sketch.piece(site, Token("medal", "pentacle", sketch.sides[seat]), "Ritual site")


def _draw_contents(sketch: Sketch, state: State, code: str) -> None:
    """Pieces and improvements: in the fog, as they were last seen."""
    province = state.provinces[code]
    shown: Province | Sighting = province
    if memory := fog.memory_of(state, code):
        sketch.explain("Grey: in the fog", Token("sign", "cloud"))
        shown = memory.sighting or province
        if memory.age:
            sketch.age(code, memory.age)
    for kind, count in force(shown.pieces):
        sketch.troops(code, province.owner, kind, count)
    for improvement in sketch.rules.improvements:
        if improvement in shown.improvements:
            sketch.work(code, improvement)


def _draw_heroes(sketch: Sketch, state: State) -> None:
    parties = Counter((hero.at, hero.employer, not hero.serves(hero.employer)) for hero in state.heroes.values())
    for (at, employer, idle), count in parties.items():
        token = Token("banner", "helm", sketch.sides.get(employer), count if count > 1 else 0, idle)
        sketch.piece(at, token, "Hero: on offer or captive" if idle else "Hero")


def _draw_unknowns(sketch: Sketch, state: State) -> None:
    """A GM's monster is drawn with its initials."""
    for (at, name, newborn), count in Counter((each.at, each.name, each.newborn) for each in state.unknowns).items():
        token = Token("menace", name or "ammonite", count=count if count > 1 else 0, faded=newborn)
        sketch.piece(at, token, (name or "Unknown") + ", about to strike" * newborn)
    for unknown in state.unknowns:
        if unknown.heading:
            sketch.arrow(
                unknown.at, unknown.heading, "threat", None, f"{'Monster' if unknown.name else 'Unknown'}’s next step"
            )
