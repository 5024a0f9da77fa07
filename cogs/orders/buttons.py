"""The buttons of the panel and of receipts."""

from bot.host.actions import drafts
from bot.host.actions.draft_access import Precondition
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.ui.controls import handles
from cogs.orders import ambiguities, menu_pages, screens, teammates, tools
from cogs.orders.inbox import inbox_of
from cogs.orders.panel import Act, home, open_panel, page_after, receipt_page, respond
from cogs.orders.pictures import Page
from rules.core.framing import WHOLE_MAP


async def _change(click: Interaction, game_id: int, revision: int, serial: int, act: Act) -> None:
    async def page() -> Page:
        seen = Precondition(revision, serial, menu=())
        return await page_after(click, await act(click.client.host, game_id, click.user.id, seen))

    await respond(click, game_id, page)


@handles(Action.ORDERS)
async def _orders(click: Interaction, game_id: int, _number: int) -> None:
    await open_panel(click, game_id)


@handles("menu")
async def _menu(click: Interaction, game_id: int, revision: int, serial: int, number: int, *packed: str) -> None:
    """Shows a page of the menu at a path. Page 0 is the home screen."""

    async def page() -> Page:
        if not number:
            return await home(click, game_id)
        host = click.client.host
        receipt = await drafts.show(host, game_id, click.user.id, Precondition(revision, serial, menu=packed))
        return menu_pages.step_page(receipt, await host.ruleset(receipt.game), number)

    await respond(click, game_id, page)


@handles("give")
async def _give(click: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    async def give(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        return await drafts.choose(host, game_id, user_id, packed, precondition)

    await _change(click, game_id, revision, serial, give)


@handles("undo")
async def _undo(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, revision, serial, drafts.undo)


@handles("clear")
async def _clear(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, revision, serial, drafts.clear)


@handles("suggest")
async def _suggest(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, revision, serial, drafts.suggest)


@handles("play")
async def _play(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, revision, serial, drafts.play)


@handles("ready")
async def _ready(click: Interaction, game_id: int, revision: int, serial: int, ready: int) -> None:
    async def set_ready(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        await inbox_of(click.client).drain_dms(game_id)
        return await drafts.set_ready(host, game_id, user_id, bool(ready), precondition)

    await _change(click, game_id, revision, serial, set_ready)


@handles("removing")
async def _removing(click: Interaction, game_id: int, revision: int, serial: int, number: int) -> None:
    async def page() -> Page:
        host = click.client.host
        receipt = await drafts.show(host, game_id, click.user.id, Precondition(revision, serial))
        return menu_pages.removal_page(receipt, await host.ruleset(receipt.game), number)

    await respond(click, game_id, page)


@handles("remove")
async def _remove(click: Interaction, game_id: int, revision: int, serial: int, index: int) -> None:
    async def remove(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        return await drafts.remove(host, game_id, user_id, index, precondition)

    await _change(click, game_id, revision, serial, remove)


@handles("preview")
async def _whole_map(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    """Shows the home screen with the draft on the whole map."""

    async def page() -> Page:
        return (await home(click, game_id))._replace(focus=WHOLE_MAP, marked=())

    await respond(click, game_id, page)


@handles("draft")
async def _draft(click: Interaction, game_id: int, _revision: int, _serial: int, *_which_button: str) -> None:
    """Shows the receipt: every order, every warning and the first open question."""

    async def page() -> Page:
        return receipt_page(await drafts.show(click.client.host, game_id, click.user.id))

    await respond(click, game_id, page)


@handles("team-drafts")
async def _team_drafts(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    async def page() -> Page:
        receipt = await drafts.show(click.client.host, game_id, click.user.id)
        return Page(receipt, lambda _: teammates.page(receipt))

    await respond(click, game_id, page)


@handles("meant")
async def _meant(click: Interaction, game_id: int, revision: int, serial: int, mark: str) -> None:
    async def page() -> Page:
        seen, asked = Precondition(revision, serial), ambiguities.asked_in(click.message)
        return receipt_page(await drafts.answer(click.client.host, game_id, click.user.id, mark, seen, asked))

    await respond(click, game_id, page)


@handles("story")
async def _story(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    """Shows what Proclaim would make public. That button carries the version of the draft that holds this story."""

    async def page() -> Page:
        receipt = await drafts.story(click.client.host, game_id, click.user.id)
        at_once = tools.plays_at_once(receipt) and not receipt.questions
        return Page(receipt, lambda _: screens.story_parts(receipt, receipt.story, at_once=at_once))

    await respond(click, game_id, page)


@handles("proclaim")
async def _proclaim(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    async def page() -> Page:
        seen = Precondition(revision, serial)
        return receipt_page(await drafts.proclaim(click.client.host, game_id, click.user.id, seen))

    await respond(click, game_id, page)
