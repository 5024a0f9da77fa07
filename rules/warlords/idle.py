"""What still has nothing to do this turn."""

from rules.warlords.armies import points
from rules.warlords.view import View


def idle_stacks(view: View) -> list[int]:
    """Heroes first, then the largest."""
    stacks = view.me.stacks
    idle = [key for key, stack in stacks.items() if not (stack.goal or stack.rest) and points(view.rules, stack.armies)]
    return sorted(idle, key=lambda key: (not stacks[key].heroes, -len(stacks[key].armies), key))


def idle_cities(view: View) -> list[str]:
    return [
        key
        for key, city in view.state.cities.items()
        if city.owner == view.seat and not (city.job or city.resting) and view.rules.cities[key].armies
    ]
