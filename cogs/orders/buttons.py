"""The panel's buttons."""

from msgspec import structs

from bot.host.actions import drafts, queries
from bot.host.actions.draft_access import Precondition
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.host.engine import menu_paths
from bot.host.engine.errors import StaleError
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import attach
from cogs.common.ui.controls import handles
from cogs.orders import ambiguities, screens
from cogs.orders.inbox import inbox_of
from cogs.orders.panel import HOME, Act, begin, open_panel, refresh, show_home


async def _change(click: Interaction, game_id: int, precondition: Precondition, act: Act) -> None:
    await begin(click)
    try:
        await show_home(
            click, await act(click.client.host, game_id, click.user.id, structs.replace(precondition, menu=()))
        )
    except StaleError as stale:
        await refresh(click, game_id, stale)


@handles(Action.ORDERS)
async def _orders(click: Interaction, game_id: int, _number: int) -> None:
    await open_panel(click, game_id)


@handles("menu")
async def _menu(click: Interaction, game_id: int, revision: int, serial: int, page: int, *packed: str) -> None:
    """Shows a page of the menu at a path. Page 0 is the home screen."""
    await begin(click)
    host, user_id = click.client.host, click.user.id
    try:
        if page:
            receipt = await drafts.show(host, game_id, user_id, Precondition(revision, serial, menu=packed))
            await screens.step_screen(receipt, page).show(click)
        else:
            await show_home(click, await drafts.show(host, game_id, user_id, HOME))
    except StaleError as stale:
        await refresh(click, game_id, stale)


@handles("give")
async def _give(click: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    async def give(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        return await drafts.choose(host, game_id, user_id, packed, precondition)

    await _change(click, game_id, Precondition(revision, serial), give)


@handles("undo")
async def _undo(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Precondition(revision, serial), drafts.undo)


@handles("clear")
async def _clear(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Precondition(revision, serial), drafts.clear)


@handles("suggest")
async def _suggest(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Precondition(revision, serial), drafts.suggest)


@handles("play")
async def _play(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Precondition(revision, serial), drafts.play)


@handles("ready")
async def _ready(click: Interaction, game_id: int, revision: int, serial: int, ready: int) -> None:
    async def set_ready(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        await inbox_of(click.client).drain_dms(game_id)
        return await drafts.set_ready(host, game_id, user_id, bool(ready), precondition)

    await _change(click, game_id, Precondition(revision, serial), set_ready)


@handles("removing")
async def _removing(click: Interaction, game_id: int, revision: int, serial: int, page: int) -> None:
    await begin(click)
    try:
        receipt = await drafts.show(click.client.host, game_id, click.user.id, Precondition(revision, serial))
        await screens.removal_screen(receipt, page).show(click)
    except StaleError as stale:
        await refresh(click, game_id, stale)


@handles("remove")
async def _remove(click: Interaction, game_id: int, revision: int, serial: int, index: int) -> None:
    async def remove(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        return await drafts.remove(host, game_id, user_id, index, precondition)

    await _change(click, game_id, Precondition(revision, serial), remove)


@handles("preview")
async def _preview(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    """Shows the draft on the map, with the panel under it, so that the buttons stay where the thumb is."""
    await begin(click)
    host = click.client.host
    receipt = await drafts.show(host, game_id, click.user.id, HOME)
    picture = await queries.draft_picture(host, receipt.game, click.user.id)
    await show_home(click, receipt, files=[attach("draft.png", picture.data, picture.alt)])


@handles("meant")
async def _meant(click: Interaction, game_id: int, revision: int, serial: int, mark: str) -> None:
    await begin(click)
    host, asked = click.client.host, ambiguities.asked_in(click.message)
    meant = [text for question in asked[:1] for text in ambiguities.meanings(question) if menu_paths.mark(text) == mark]
    try:
        receipt = await drafts.add(host, game_id, click.user.id, "".join(meant[:1]), Precondition(revision, serial))
        await screens.receipt_screen(receipt, asked=asked[1:]).show(click)
    except StaleError as stale:
        await refresh(click, game_id, stale)
