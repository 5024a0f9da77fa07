"""Report settings and alliances."""

from itertools import combinations

from rules.wizards.orders import Ally, Compress, Setting, Template
from rules.wizards.state import Wizard
from rules.wizards.turn.context import Turn


def set_preferences_and_alliances(turn: Turn) -> None:
    for wizard in turn.wizards:
        wizard.repeats = []
    for ticket in turn.tickets:
        settings, order = ticket.wizard.settings, ticket.order
        if order.repeat:
            ticket.wizard.repeats.append(order)
        if isinstance(order, Setting):
            setattr(settings, order.switch, order.on)
        elif isinstance(order, Compress):
            settings.compress = order.above
        elif isinstance(order, Template):
            settings.template, settings.detailed = order.on, order.detailed
    before = _alliances(turn)
    turn.each(Ally, _declare)
    after = _alliances(turn)
    for pair in sorted(before ^ after):
        news = "You are now allied with" if pair in after else "You are no longer allied with"
        for one, other in (pair, pair[::-1]):
            turn.tell(one, "alliance", f"{news} {turn.named(other)}.", urgent=True)


def _alliances(turn: Turn) -> set[tuple[int, int]]:
    return {(one, other) for one, other in combinations(sorted(turn.state.wizards), 2) if turn.state.allied(one, other)}


def _declare(turn: Turn, wizard: Wizard, order: Ally) -> None:
    turn.rival(wizard, order.player)
    wizard.allies = sorted({*wizard.allies, order.player} if order.on else set(wizard.allies) - {order.player})
