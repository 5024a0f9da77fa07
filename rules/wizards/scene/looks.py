"""How the rules' terrains and units are drawn, a GM's own included."""

from rules.core.land import Look
from rules.wizards.rulebook import Rules, Unit

_LOOKS: dict[str, Look] = {
    "plains": "plain", "grassland": "farmland", "forest": "forest", "hills": "hills", "mountain": "mountains",
    "swamp": "marsh", "desert": "desert", "tundra": "tundra", "arctic": "ice", "volcanic": "volcano",
    "jungle": "jungle", "steppe": "steppe", "wasteland": "waste", "crystal_forest": "crystal", "tunnels": "fungus",
}  # fmt: skip


def look(rules: Rules, key: str) -> Look:
    terrain = rules.terrains[key]
    if terrain.ocean:
        return "sea"
    if key in _LOOKS:
        return _LOOKS[key]
    if terrain.plane != "ground":
        return "cloud" if terrain.plane == "astral" else "cavern"
    return "forest" if terrain.resources.get("wood", 0) > 2 else "hills" if terrain.move > 1 else "steppe"


def emblem(unit: Unit) -> str:
    if unit.type == "wandering":
        return "wolf"
    if unit.type != "ordinary" and unit.type != "hired":
        return "ghost" if unit.type == "undead" else "demon"
    if unit.scouts:
        return "eye"
    return {"ranged": "archer", "mounted": "rider", "anywhere": "eagle"}.get(unit.position, "soldier")
