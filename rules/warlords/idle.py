"""What still has nothing to do this turn."""

from rules.warlords.armies import points
from rules.warlords.view import View


def idle_stacks(view: View) -> list[int]:
    """The stacks with no orders and points enough to attack: heroes first, then the largest."""
    rules, stacks = view.rules, view.me.stacks
    able = [key for key, stack in stacks.items() if points(rules, stack.armies) >= rules.movement.attack]
    idle = [key for key in able if not (stacks[key].goal or stacks[key].rest)]
    return sorted(idle, key=lambda key: (not stacks[key].heroes, -len(stacks[key].armies), key))


def idle_cities(view: View) -> list[str]:
    return [
        key
        for key, city in view.state.cities.items()
        if city.owner == view.seat and not (city.job or city.resting) and view.rules.cities[key].armies
    ]
