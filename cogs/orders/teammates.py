"""Teammates' drafts: in brief under a player's own, and in full on a screen of their own."""

from collections.abc import Sequence

from bot.host.actions.receipts import Receipt
from cogs.common.text import attach, bold, clip, escape
from cogs.common.ui.layouts import Beside, Card, Part
from cogs.orders import receipts, tools
from cogs.orders.receipts import Room
from rules.core.prose import many
from rules.core.sheet import Seat

_SHOWN = 5
"""Of each teammate's orders, in brief."""


def brief(receipt: Receipt, room: Room) -> Beside | None:
    blocks = (
        _block(receipt, seat, [clip(line, 80) for line in lines[:_SHOWN]], "-# ")
        for seat, lines in receipt.teammates.items()
    )
    shown = room.take(blocks, 700)
    return Beside("\n".join(shown), tools.tool(receipt, "Team", "team-drafts")) if shown else None


def page(receipt: Receipt) -> list[Part]:
    title = receipts.title(receipt)
    blocks = [_block(receipt, seat, lines, "- ") for seat, lines in receipt.teammates.items()]
    shown = Room(title).take(blocks, 3000)
    whole = "".join(f"{seat}: {line}\n" for seat, lines in receipt.teammates.items() for line in lines)
    files = [attach("team-drafts.txt", whole)] if len(shown) < len(blocks) else []
    note = "-# Your teammates’ drafts as they stand. They can see yours." + " All are attached." * bool(files)
    return [title, Card([*shown, note], receipts.colour(receipt)), *files, [tools.tool(receipt, "Back", "menu", 0)]]


def _block(receipt: Receipt, seat: Seat, shown: Sequence[str], mark: str) -> str:
    count = len(receipt.teammates[seat])
    return "\n".join(
        [
            f"🤝 {bold(seat)} · {many(count, 'order') if count else 'no orders yet'}",
            *(mark + escape(line) for line in shown),
        ]
    )
