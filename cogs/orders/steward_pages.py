"""Stewards on the panel: a few lines on what they will do, and the screens where departments are handed over."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.host.actions import stewards
from bot.host.actions.receipts import Receipt
from bot.host.engine.steward_jobs import Forecast
from cogs.common.text import attach, bold, clip, escape
from cogs.common.ui.layouts import Card, Image, Part
from cogs.orders import receipts, tools
from cogs.orders.receipts import Room
from cogs.orders.tools import Button, tool
from rules.core.prose import listed, many, some
from rules.core.stewards import Department, Work

PARTS_TO_A_PAGE = 12


def way_in(receipt: Receipt) -> list[Button]:
    return [tool(receipt, "Stewards", "stewards", 0)] if receipt.forecast else []


def brief(receipt: Receipt, room: Room) -> str:
    """For the home screen and the receipt: how many orders each department would add."""
    forecast = receipt.forecast
    if forecast is None or not forecast.delegation:
        return ""
    if forecast.work is None:
        return "🗝️ Your stewards’ orders could not be worked out just now."
    if not forecast.work:
        held = some([each.title for each in forecast.handed], 4)
        return f"🗝️ Your stewards have nothing to do just now ({escape(held)})." if held else ""
    total = many(sum(len(each.lines) for each in forecast.work), "order")
    when = f"will give {total} as your go ends" if receipts.is_go(receipt) else f"will add {total}"
    counts = " · ".join(f"{each.title}\N{NO-BREAK SPACE}{len(each.lines)}" for each in forecast.work)
    return "".join(room.take([f"🗝️ **Your stewards {when}**\n-# {escape(counts)}"], 500))


def departments_page(receipt: Receipt, forecast: Forecast) -> list[Part]:
    work = {each.title: each for each in forecast.work or ()}
    lines = [_department(forecast, each, work.get(each.title)) for each in forecast.departments]
    when = "as your go ends" if receipts.is_go(receipt) else "at the close"
    head = f"**Stewards**\n-# They act {when}, every turn, with what your own orders leave. Rivals are not told."
    toggles = [_toggle(receipt, each, forecast.delegation.covers(each.key), 0) for each in forecast.departments]
    wholesale = []
    if not all(forecast.delegation.covers(each.key) for each in forecast.departments if each.routine):
        wholesale.append(tool(receipt, "Hand over all routine", "steward", 0, 1, "", style=ButtonStyle.primary))
    if forecast.delegation:
        wholesale.append(tool(receipt, "Take all back", "steward", 0, 0, ""))
    more = [
        *[tool(receipt, "One by one…", "stewards", 1)] * bool(forecast.parts),
        *[tool(receipt, "Their orders", "steward-orders")] * bool(forecast.work),
    ]
    rest = listed([each.title for each in forecast.departments if not each.routine], "and")
    hint = "-# Tap a department to hand it over, and again to take it back."
    hint += f" All routine leaves out {escape(rest)}." * bool(rest)
    for label, odd in ("Kept for yourself", forecast.kept_back), ("Also with the stewards", forecast.handed):
        if titles := [each.title for each in odd if each.within]:
            lines.append(f"**{label}:** {escape(some(titles, 6))}")
    card = Card(["\n".join(lines)], receipts.colour(receipt))
    back = tool(receipt, "Back", "menu", 0, emoji="⬅️")
    return [head, wholesale, card, hint, *tools.fitted(toggles, 6), more, [back, *tools.ready(receipt)]]


def parts_page(receipt: Receipt, forecast: Forecast, page: int) -> list[Part]:
    """The single pieces and places. Pages count from 1."""
    parts, paging, where = tools.paged(receipt, forecast.parts, PARTS_TO_A_PAGE, page, "stewards")
    lines = [f"{bold(each.title)} · {escape(clip(each.about, 100))}" for each in parts]
    toggles = [_toggle(receipt, each, forecast.has(each), page) for each in parts]
    last = [tool(receipt, "Back", "stewards", 0, emoji="⬅️"), *paging]
    head = "**One by one**\n-# The stewards have those that are ticked. Tap one to change that."
    return [head, "\n".join(lines), *tools.fitted(toggles, 6), where and f"-# {where}", last]


def orders_page(receipt: Receipt, work: Sequence[Work], picture: Image | None) -> list[Part]:
    later = " More may follow, once these are played." * receipts.is_go(receipt)
    head = f"**What your stewards would order now**\n-# To overrule one, give your own order in its place.{later}"
    lines = [line for each in work for line in [f"{each.icon} {bold(each.title)}", *map(escape, each.lines)]]
    shown = Room(head).take(lines, 700)
    if len(shown) < len(lines):
        body: list[Part] = [_gists(work), attach("stewards.txt", stewards.written_out(work))]
    else:
        body = ["\n".join(shown)]
    return [head, picture, *body, [tool(receipt, "Back", "stewards", 0, emoji="⬅️")]]


def _gists(work: Sequence[Work]) -> str:
    return "\n".join(f"{each.icon} {bold(each.title)} · {escape(each.gist)}" for each in work)


def _department(forecast: Forecast, department: Department, work: Work | None) -> str:
    handed = forecast.delegation.covers(department.key)
    if work:
        detail = work.gist
    else:
        detail = "Nothing to do just now." if handed and forecast.work is not None else department.about
    whose = "with the stewards" if handed else "yours"
    return f"{department.icon} {bold(department.title)} · {whose}\n-# {escape(clip(detail, 140))}".strip()


def _toggle(receipt: Receipt, department: Department, handed: bool, page: int) -> Button:
    style = ButtonStyle.success if handed else ButtonStyle.secondary
    emoji = "✅" if handed else None
    return tool(receipt, department.title, "steward", page, int(not handed), department.key, style=style, emoji=emoji)
