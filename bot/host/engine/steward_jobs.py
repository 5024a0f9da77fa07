"""A worker's forecast of what a seat's stewards would do if the turn or the go closed now."""

from collections.abc import Sequence

from msgspec import Raw, Struct, structs

from bot.host.engine import stewarding
from bot.host.engine.frozen import dump_orders, load_orders
from bot.host.engine.jobs import Position
from rules.core.draft import Preview
from rules.core.sheet import Seat
from rules.core.stewards import Delegation, Department, Work


class Forecast(Struct, frozen=True):
    departments: Sequence[Department]
    delegation: Delegation
    parts: Sequence[Department] = ()
    work: Sequence[Work] | None = None
    """None if it has not been worked out."""
    orders: bytes = b"[]"
    """Theirs, with any draft that they are played with, for the map."""

    @property
    def handed(self) -> list[Department]:
        """The departments that the stewards have, and the parts that they have singly."""
        whole = [each for each in self.departments if self.delegation.covers(each.key)]
        return whole + [part for part in self.parts if self.delegation.choices.get(part.key)]

    def has(self, part: Department) -> bool:
        return self.delegation.choices.get(part.key, self.delegation.covers_whole(part, self.departments))

    @property
    def kept_back(self) -> list[Department]:
        return [part for part in self.parts if self.delegation.choices.get(part.key) is False]


def forecast(
    position: Position, seat: Seat, delegation: Delegation, draft: bytes, steps: Sequence[object], preview: Preview
) -> tuple[Forecast, Preview]:
    """With the preview, less the warnings that stewards see to. Where all act at once, it counts their orders."""
    ruleset, state = position.load(seat)
    view, own = ruleset.view(state, seat, position.trades), load_orders(ruleset, Raw(draft))
    whim = stewarding.whim(ruleset.standing(state).turn, seat)
    if not delegation:
        return Forecast(ruleset.departments, delegation, ruleset.department_parts(view), []), preview
    if ruleset.phase(state).one_by_one:
        delegated = stewarding.next_batch(
            ruleset, view, delegation, [*load_orders(ruleset, dump_orders(steps)), *own], whim
        )
        orders = [item.order for item in delegated]
        if orders and preview.warnings:
            after = ruleset.preview(view, ruleset.check(view, [*own, *orders]).orders)
            seen_to = set(ruleset.preview(view, own).warnings) - set(after.warnings)
            preview = structs.replace(preview, warnings=[each for each in preview.warnings if each not in seen_to])
    else:
        orders, delegated = stewarding.with_stewards(ruleset, view, delegation, own, whim)
        whole, theirs = ruleset.preview(view, orders), tuple(ruleset.write(item.order) for item in delegated)
        warnings = [each for each in whole.warnings if each in preview.warnings or not each.startswith(theirs)]
        preview = structs.replace(preview, facts=whole.facts, warnings=warnings, remedies=whole.remedies)
    work, drawn = stewarding.summed_up(ruleset, delegated), bytes(dump_orders(orders))
    return Forecast(ruleset.departments, delegation, ruleset.department_parts(view), work, drawn), preview
