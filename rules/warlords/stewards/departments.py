"""What a player can hand over, and which cities and stacks that leaves in the stewards' care."""

from collections import Counter
from collections.abc import Sequence

from rules.core.prose import clipped
from rules.core.stewards import EVERY, Delegation, Department
from rules.warlords.armies import muster, part_of
from rules.warlords.idle import foremost_first
from rules.warlords.orders import Disband, Halt, Join, March, Order, Park, Produce, Rally, Split, Stop, Wait
from rules.warlords.phrases import job_text
from rules.warlords.rallies import rally_points
from rules.warlords.state import Stack
from rules.warlords.view import View

PRODUCTION, SENDING, MUSTERING, GOLD, HEROES, ARMIES = "production", "sending", "mustering", "gold", "heroes", "armies"
DEPARTMENTS = (
    Department(PRODUCTION, "Production", "Sets idle cities producing", "⚒️", ("cities", "producing")),
    Department(
        SENDING, "Reinforcements", "Sends rear cities' armies to the front", "📦", ("sending", "vectoring", "supply")
    ),
    Department(
        MUSTERING,
        "Idle stacks",
        "Joins them up, and brings them from the rear to the front",
        "🚩",
        ("idle", "mustering", "stragglers", "idle armies"),
    ),
    Department(
        GOLD,
        "Walls and upkeep",
        "Builds walls where threatened, and disbands in the rear if gold runs out",
        "🧱",
        ("walls", "upkeep", "gold", "building", "treasury"),
    ),
    Department(HEROES, "Heroes", "Hires them, and has them search", "🦸", ("hero", "searching"), routine=False),
    Department(
        ARMIES, "Armies", "Attacks, raids, and accepts a surrender", "⚔️", ("war", "stacks", "attacks"), routine=False
    ),
)
_ABOUT = 100


def parts(view: View) -> list[Department]:
    rules, state, seat = view.rules, view.state, view.seat
    if seat is None or seat not in state.players:
        return []
    stacks = [
        Department(
            stack_key(number, stack),
            f"Stack {number}",
            clipped(f"{muster(rules, stack.armies)} at {rules.where(stack.at)}", _ABOUT),
            "🦸" if stack.heroes else "🚩",
            (f"army {number}", *(hero.name for hero in stack.heroes)),
            within=EVERY,
        )
        for number, stack in ((number, view.me.stacks[number]) for number in foremost_first(view))
    ]
    cities = [
        Department(
            _city_key(view, key), rules.place_name(key), job_text(rules, state, key)[:_ABOUT], "🏰", within=EVERY
        )
        for key in sorted(state.cities_of(seat))
    ]
    return [*stacks, *cities]


def stack_key(number: int, stack: Stack) -> str:
    return f"stack {number}/{stack.formed}"


def _city_key(view: View, key: str) -> str:
    return f"city {view.rules.geography.squares[key][0]}"


def cities_in_care(view: View, delegation: Delegation, own: Sequence[Order], department: str) -> list[str]:
    """The cities that the department has, but for any whose production the player has set in this go."""
    ordered = {order.city for order in own if isinstance(order, Produce | Stop | Rally)} if department != GOLD else ()
    mine = view.state.cities_of(str(view.seat))
    return [key for key in mine if key not in ordered and delegation.covers(department, _city_key(view, key))]


def stacks_in_care(view: View, delegation: Delegation, own: Sequence[Order], department: str) -> set[int]:
    """The stacks that the department has, and that await orders or are only gathering where no rally point is."""
    land, points = view.rules.geography, rally_points(view.rules, view.state, str(view.seat))
    ordered, found = _ordered(view, own), set()
    for number, stack in view.me.stacks.items():
        home = land.city_at.get(stack.at)
        garrison = home is not None and delegation.choices.get(_city_key(view, home)) is False
        handed = delegation.choices.get(stack_key(number, stack), delegation.covers(department) and not garrison)
        loose = stack.goal is None or (stack.goal.verb == "gather" and stack.goal.place not in points)
        if handed and loose and not stack.rest and number not in ordered:
            found.add(number)
    return found


def _ordered(view: View, own: Sequence[Order]) -> set[int]:
    """The stacks that the player has dealt with in this go. One that left another is known by what it holds."""
    given = [order for order in own if isinstance(order, March | Split | Park | Wait | Halt | Disband)]
    numbers = {order.stack for order in given} | {order.partner for order in given if isinstance(order, Join)}
    parted = [Counter(dict(order.part)) for order in given if isinstance(order, March | Split) and order.part]
    recent = view.state.step - len(own) - len(view.me.stacks)  # as far back as this go's batches could reach
    for number, stack in view.me.stacks.items() if parted else ():
        if stack.formed > recent and any(Counter(dict(part_of(stack.armies))) <= part for part in parted):
            numbers.add(number)
    return numbers
