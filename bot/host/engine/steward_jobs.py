"""A worker's forecast of what a seat's stewards would do if the turn or the go closed now."""

from collections.abc import Sequence

from msgspec import Raw, Struct, structs

from bot.host.engine import stewarding
from bot.host.engine.frozen import dump_orders, load_orders
from bot.host.engine.jobs import Position
from rules.core.draft import Preview
from rules.core.sheet import Seat
from rules.core.stewards import Department, Remit, Work


class Outlook(Struct, frozen=True):
    departments: Sequence[Department]
    remit: Remit
    parts: Sequence[Department] = ()
    work: Sequence[Work] | None = None
    """None if it has not been worked out."""
    orders: bytes = b"[]"
    """Theirs, with any draft that they are played with, for the map."""

    @property
    def handed(self) -> list[Department]:
        """The departments that the stewards have, and the parts that they have singly."""
        whole = [each for each in self.departments if self.remit.covers(each.key)]
        return whole + [part for part in self.parts if self.remit.choices.get(part.key)]

    def has(self, part: Department) -> bool:
        return self.remit.choices.get(part.key, self.remit.covers_whole(part, self.departments))

    @property
    def kept_back(self) -> list[Department]:
        return [part for part in self.parts if self.remit.choices.get(part.key) is False]


def outlook(
    position: Position, seat: Seat, remit: Remit, draft: bytes, steps: Sequence[object], preview: Preview
) -> tuple[Outlook, Preview]:
    """With the preview, less the warnings that stewards see to. Where all act at once, it counts their orders."""
    ruleset, state = position.load(seat)
    view, own = ruleset.view(state, seat, position.trades), load_orders(ruleset, Raw(draft))
    whim = stewarding.whim(ruleset.standing(state).turn, seat)
    if not remit:
        return Outlook(ruleset.departments, remit, ruleset.department_parts(view), []), preview
    if ruleset.phase(state).one_by_one:
        deeds = stewarding.next_batch(ruleset, view, remit, [*load_orders(ruleset, dump_orders(steps)), *own], whim)
        orders = [deed.order for deed in deeds]
        if orders and preview.warnings:
            after = ruleset.preview(view, ruleset.check(view, [*own, *orders]).orders)
            seen_to = set(ruleset.preview(view, own).warnings) - set(after.warnings)
            preview = structs.replace(preview, warnings=[each for each in preview.warnings if each not in seen_to])
    else:
        orders, deeds = stewarding.with_stewards(ruleset, view, remit, own, whim)
        whole, theirs = ruleset.preview(view, orders), tuple(ruleset.write(deed.order) for deed in deeds)
        warnings = [each for each in whole.warnings if each in preview.warnings or not each.startswith(theirs)]
        preview = structs.replace(preview, facts=whole.facts, warnings=warnings, remedies=whole.remedies)
    work, drawn = stewarding.summed_up(ruleset, deeds), bytes(dump_orders(orders))
    return Outlook(ruleset.departments, remit, ruleset.department_parts(view), work, drawn), preview
