"""Standing orders are called off as a turn opens. As it ends they are carried over, or stopped with a reason."""

from collections import defaultdict
from collections.abc import Hashable

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.wizards.events import Battle, Side
from rules.wizards.orders import Finish, Halt, Move, Party, StandingOrder
from rules.wizards.standing import BEARABLE_LOSS, column_of, columns, halt_for, told
from rules.wizards.state import Wizard
from rules.wizards.terms import Spot
from rules.wizards.turn.context import Doubt, Ticket, Turn

_Fought = dict[tuple[int, Spot], list[Side]]
"""By player and shire, how it came out of this turn's battles on the ground."""


def call_off(turn: Turn) -> None:
    """Answers each order to halt. It only refuses and tells: `in_force` has left out whatever is called off."""
    turn.each(Halt, _halt)


def _halt(turn: Turn, wizard: Wizard, order: Halt) -> None:
    ended = [each for each in wizard.standing if halt_for(each) == replace(order, repeat=False)]
    if not ended:
        others = listed((told(turn.rules, turn.state, each) for each in columns(wizard.standing)[:3]), "and")
        what = f"work on the {turn.rules.buildings[order.building].name}" if order.building else "march"
        raise Refusal(f"You have no standing {what} at {order.at}." + f" You can halt {others}." * bool(others))
    for column in columns(ended):
        turn.tell(wizard.number, "forces", f"You called off {told(turn.rules, turn.state, column)}.", order.at)


def carry_over(turn: Turn) -> None:
    """A column that loses some of its parties, and goes on, is not told as stopped."""
    battles = (event for event in turn.events if isinstance(event, Battle) and event.level == "ground")
    fought: _Fought = defaultdict(list)
    for battle in battles:
        for side in battle.sides:
            fought[side.player, battle.at].append(side)
    stopped: dict[tuple[int, str], list[StandingOrder]] = defaultdict(list)
    sound: set[tuple[int, Hashable]] = set()
    for wizard in turn.wizards:
        wizard.standing = []
    for ticket in turn.given(Move, Finish):
        order = ticket.order
        try:
            left = _building(turn, ticket) if isinstance(order, Finish) else _march(turn, ticket, fought)
        except Refusal as why:
            stopped[ticket.wizard.number, str(why)].append(order)
        else:
            sound.add((ticket.wizard.number, column_of(order)))
            ticket.wizard.standing += [replace(left, repeat=False)] if left else []
    for (player, reason), orders in stopped.items():
        for column in columns(order for order in orders if (player, column_of(order)) not in sound):
            text = f"Stopped: {told(turn.rules, turn.state, column)}. {reason}"
            turn.tell(player, "stopped", text, column[0].at, urgent=True)


def _building(turn: Turn, ticket: Ticket) -> Finish | None:
    """The order, while there is work left. It waits for hands, goods or another building. Raises Refusal to stop."""
    order: Finish = ticket.order
    shire = turn.ruled(ticket.wizard, order.at)
    if order.building in shire.buildings:
        return None
    if ticket.failure and not isinstance(ticket.failure, Doubt) and order.at not in turn.hiding:
        raise ticket.failure
    return order


def _unshaken(side: Side) -> bool:
    return side.stands and not side.fallen and 100 * sum(side.lost.values()) <= BEARABLE_LOSS * sum(side.units.values())


def _march(turn: Turn, ticket: Ticket, fought: _Fought) -> Move | None:
    """The rest of an ONWARD march, for those who are still with it. Raises Refusal to stop."""
    order: Move = ticket.order
    if not order.onward:
        return None
    if ticket.failure:
        raise ticket.failure
    at, number, route, obstacle, engaged = ticket.progress
    player, party = ticket.wizard.number, order.party
    sides = fought.get((player, at), [])
    if obstacle and not (engaged and sides):
        raise Refusal(obstacle)
    if not route:
        return None
    if not all(map(_unshaken, sides)):
        raise Refusal(f"They took heavy losses at {at}.")
    if sides and turn.field.enemies(player, at):
        raise Refusal(f"They are still fighting at {at}.")
    if party.what == "units":
        number = min(number, turn.field.band(player, at, "ground").units.get(party.kind, 0))
    elif number not in (turn.state.heroes if party.what == "hero" else turn.state.ships):
        number = 0
    if not number:
        raise Refusal("None of them is left.")
    return replace(order, at=at, party=Party(party.what, number, party.kind), route=route)
