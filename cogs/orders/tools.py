"""The buttons of the panel and of receipts, and their rows. Every button carries the draft's version."""

from collections.abc import Sequence
from typing import Any, TypeVar

from discord import ButtonStyle, ui

from bot.host.actions.receipts import Receipt
from cogs.common.ui.controls import button
from cogs.orders import menu_path, receipts
from rules.core.draft import Choice

T = TypeVar("T")
Button = ui.Button[Any]


def draft_version(receipt: Receipt) -> tuple[int, int, int]:
    return receipt.game.id, receipt.game.revision, receipt.serial


def tool(receipt: Receipt, label: str, action: str, *arguments: int | str, **appearance: Any) -> Button:
    return button(label, action, *draft_version(receipt), *arguments, **appearance)


def plays_at_once(receipt: Receipt) -> bool:
    """Whether orders are played as they are given, with no draft to take apart or bring back."""
    return receipts.is_go(receipt) and not receipt.lines and not receipt.can_undo


def undo(receipt: Receipt) -> list[Button]:
    return [tool(receipt, "Undo", "undo")] if receipt.can_undo else []


def ready(receipt: Receipt) -> list[Button]:
    """The buttons that finish a turn or a go. Ready is no toggle, so a second tap cannot undo the first."""
    if receipt.ready:
        return [tool(receipt, "Unqueue" if receipt.queueing else "Not ready", "ready", 0)]
    if receipt.queueing:
        if not receipt.lines:
            return [tool(receipt, "Queue with no orders", "ready", 1)]
        return [tool(receipt, "Queue my go", "ready", 1, style=ButtonStyle.success)]
    if not receipts.is_go(receipt):
        return [tool(receipt, "Ready", "ready", 1, style=ButtonStyle.success)]
    play = [tool(receipt, "Play these", "play", style=ButtonStyle.success)] if receipt.lines else []
    return [*play, tool(receipt, "End my go", "ready", 1, style=ButtonStyle.danger)]


def choice(receipt: Receipt, offered: Choice) -> Button:
    """The button for a choice of the receipt's menu."""
    packed = menu_path.pack((*receipt.path, offered.value))
    action, page = ("menu", (1,)) if offered.order is None else ("give", ())
    return tool(receipt, offered.label, action, *page, *packed, emoji=offered.icon, style=ButtonStyle.primary)


def type_it(receipt: Receipt) -> Button:
    return tool(receipt, "Type it", "type", *menu_path.pack(receipt.path), emoji="⌨️", style=ButtonStyle.primary)


def rows(controls: list[Button], most_rows: int, abreast: int) -> list[list[Button]]:
    """Rows of `abreast` buttons or fewer, as even as can be. If the rows run out, all are made longer."""
    total = len(controls)
    count = min(most_rows, -(-total // abreast))
    return [controls[-(-row * total // count) : -(-(row + 1) * total // count)] for row in range(count)]


def fitted(controls: list[Button], most_rows: int) -> list[list[Button]]:
    """Rows of as many buttons as fit across a phone."""
    widths = sorted(len(each.label or "") + 3 * bool(each.emoji) for each in controls) or [0]
    usual = widths[len(widths) * 2 // 3]
    return rows(controls, most_rows, 4 if usual <= 4 else 3 if usual <= 9 else 2)


def paged(
    receipt: Receipt, choices: Sequence[T], size: int, page: int, action: str, *arguments: str
) -> tuple[Sequence[T], list[Button], str]:
    """The page's choices, the buttons that turn it, and the words that say which it is."""
    pages = -(-len(choices) // size)
    page = max(1, min(page, pages))
    turns = [(label, to) for label, to in (("Previous", page - 1), ("More", page + 1)) if 1 <= to <= pages]
    paging = [tool(receipt, label, action, to, *arguments) for label, to in turns]
    return choices[(page - 1) * size : page * size], paging, f"Page {page} of {pages}" * (pages > 1)
