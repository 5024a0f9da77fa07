"""The buttons of the stewards' screens."""

from functools import partial

from msgspec import structs

from bot.host.actions import drafts, stewards
from bot.host.actions.draft_access import Precondition
from bot.host.actions.receipts import Receipt
from bot.store.model import Draft
from cogs.common.base import Interaction
from cogs.common.ui.controls import handles
from cogs.orders import steward_pages
from cogs.orders.panel import receipt_page, respond
from cogs.orders.pictures import Page


async def _page(click: Interaction, receipt: Receipt, number: int) -> Page:
    """Page 0 has the departments, and the others their parts."""
    if receipt.forecast and not receipt.forecast.delegation:
        receipt = await stewards.with_forecast(click.client.host, receipt, Draft(), in_full=True)
    if (forecast := receipt.forecast) is None:
        return receipt_page(receipt)
    if number and forecast.parts:
        return Page(receipt, lambda _: steward_pages.parts_page(receipt, forecast, number))
    return Page(receipt, lambda _: steward_pages.departments_page(receipt, forecast))


@handles("stewards")
async def _stewards(click: Interaction, game_id: int, _revision: int, _serial: int, number: int) -> None:
    async def page() -> Page:
        return await _page(click, await drafts.show(click.client.host, game_id, click.user.id), number)

    await respond(click, game_id, page)


@handles("steward")
async def _hand_over(
    click: Interaction, game_id: int, revision: int, _serial: int, number: int, handed: int, key: str
) -> None:
    """The button says which way it goes, so a second tap does no harm, and quick taps on one screen all count."""

    async def page() -> Page:
        host, seen = click.client.host, Precondition(revision)
        return await _page(click, await drafts.hand_over(host, game_id, click.user.id, key, bool(handed), seen), number)

    await respond(click, game_id, page)


@handles("steward-orders")
async def _orders(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    async def page() -> Page:
        host = click.client.host
        receipt = await drafts.show(host, game_id, click.user.id)
        if receipt.forecast and receipt.forecast.work:
            parts = partial(steward_pages.orders_page, receipt, receipt.forecast.work)
            has_map = (await host.ruleset(receipt.game)).has_map
            return Page(structs.replace(receipt, drawn=receipt.forecast.orders), parts, has_map)
        return await _page(click, receipt, 0)

    await respond(click, game_id, page)
