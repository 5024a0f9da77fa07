"""What still has nothing to do this turn."""

from rules.warlords.armies import points
from rules.warlords.view import View


def foremost_first(view: View) -> list[int]:
    """The player's stacks: heroes first, then the largest."""
    stacks = view.me.stacks
    return sorted(stacks, key=lambda key: (not stacks[key].heroes, -len(stacks[key].armies), key))


def idle_stacks(view: View) -> list[int]:
    """The stacks with no orders and points enough to attack, the foremost first."""
    rules, stacks = view.rules, view.me.stacks
    idle = [key for key in foremost_first(view) if not (stacks[key].goal or stacks[key].rest)]
    return [key for key in idle if points(rules, stacks[key].armies) >= rules.movement.attack]


def idle_cities(view: View) -> list[str]:
    return [
        key
        for key, city in view.state.cities.items()
        if city.owner == view.seat and not (city.job or city.resting) and view.rules.cities[key].armies
    ]
