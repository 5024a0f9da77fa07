"""Single flyers look for the rivals' cities, and one hangs above the target to count its garrison."""

from rules.wizards.computer.council import Council
from rules.wizards.computer.search import unexplored
from rules.wizards.computer.wings import wings_of
from rules.wizards.terms import Spot


def reconnoitre(council: Council) -> None:
    flyers = [wing for wing in wings_of(council) if wing.way == "air"] if council.level.flyers else []
    scouts = [wing for wing in flyers if wing.now == "air" and wing.count <= 2]
    if sum(wing.count for wing in scouts) < council.level.flyers:
        grounded = [wing for wing in flyers if wing.now == "ground" and wing.steps > 0]
        scouts += [max(grounded, key=lambda wing: wing.steps)] if grounded else []
    target, ways = council.intelligence.target, council.ways
    scouts.sort(key=lambda wing: (wing.at != target, (target and ways.regions_apart(wing.at, target)) or 0))
    posts = [target] if target and council.at_war else []
    taken: set[Spot] = set()
    for wing in scouts:
        for _ in range(wing.count if wing.now == "air" else 1):
            if posts == [wing.at] and wing.now == "air":
                taken.add(posts.pop())
                wing.pool[wing.kind] -= 1
                continue
            trail = ways.spread(wing.at, None, "air")
            goal = posts.pop() if posts else unexplored(council, trail, taken=taken)
            others = [at for at in trail if at in council.hostile_cities and at not in taken]
            if goal := goal or next(iter(others), None):
                taken.add(goal)
                wing.go(goal, 1, land=False)
