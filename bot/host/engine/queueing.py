"""Whether a go that was queued can still be played as its player meant it."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from bot.host.engine.frozen import dump_orders, load_orders
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import HostedRuleset, Order, View
from bot.store.model import Draft
from rules.core.draft import Reading, Refused
from rules.core.sheet import Seat

_MEANS_OTHER = "What it names has changed since you gave it."


def identities(
    ruleset: HostedRuleset, view: View, orders: Sequence[Order], earlier: Mapping[str, str]
) -> dict[str, str]:
    """What each order means, for `Draft.identities`. One in `earlier` keeps the meaning with which it was given."""
    found = {(line := ruleset.write(order)): earlier.get(line) or ruleset.identify(view, order) for order in orders}
    return {line: identity for line, identity in found.items() if identity}


def still_good(ruleset: HostedRuleset, view: View, draft: Draft) -> Reading[Order]:
    """The orders that are legal and mean what they did, and why each of the others does not."""
    legal = ruleset.check(view, load_orders(ruleset, draft.orders))
    now = identities(ruleset, view, legal.orders, {})
    changed = [line for line, identity in now.items() if draft.identities.get(line, identity) != identity]
    if not changed:
        return legal
    rest = ruleset.check(view, [order for order in legal.orders if ruleset.write(order) not in changed])
    return Reading(rest.orders, [*legal.refused, *(Refused(line, _MEANS_OTHER) for line in changed), *rest.refused])


def on_arrival(position: Position, seat: Seat, draft: Draft) -> Draft:
    """A worker's job: the queued draft as its go opens. `struck` has whatever it has lost."""
    ruleset, view = position.view(seat)
    reading = still_good(ruleset, view, draft)
    struck = [f"Struck from your queued go: {each.line}. {each.why}" for each in reading.refused]
    if not struck and reading.orders != load_orders(ruleset, draft.orders):
        struck = reading.notes or ["Your queued orders have been changed to fit the position."]
    orders = dump_orders(reading.orders)
    return structs.replace(draft, orders=orders, earlier=[], serial=draft.serial + 1, struck=struck, identities={})
