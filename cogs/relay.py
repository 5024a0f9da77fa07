"""`/whisper` in an anonymous game: its form, a seat's latest whispers, and their Reply and Block buttons."""

import zlib
from collections.abc import Sequence

import discord

from bot.host.actions import relay
from bot.host.actions.relay import Audience
from bot.store.model import THE_GM, Game, Whisper
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import attach, bold, escape, length, render
from cogs.common.ui.controls import answers, button, form, handles
from cogs.common.ui.form_fields import prose_field, returning_text
from cogs.common.ui.layouts import Beside, Card, Part, layout
from cogs.common.ui.replies import acknowledge, reply, show
from cogs.posts.outgoing import SLATE, action_button
from rules.core.errors import Refusal

_MOST_SHOWN, _ROOM = 5, 3000
"""In whispers and in characters. If there are more, a file has them all."""
_MOST_UNBLOCKS = 5


async def whisper(interaction: Interaction, game: Game, named: Sequence[str], text: str) -> None:
    """Sends a whisper. Without words it opens the form, and without anyone to send to it shows the latest."""
    host = interaction.client.host
    if not (named or text.strip()):
        await _show_latest(interaction, game)
    elif text.strip():
        await acknowledge(interaction)
        async with returning_text(interaction, text):
            await _send(interaction, game, await relay.address(host, game, interaction.user.id, named), text)
    else:
        audience = await relay.address(host, game, interaction.user.id, named)
        await _open_form(interaction, audience, "whispered", game.id, *map(_tag, (*audience.named, *audience.factions)))


def _tag(name: str) -> int:
    """Stands for a name in a control's id, which has no room for three of them."""
    return zlib.crc32(name.encode())


def _seat_tagged(game: Game, tag: int) -> str | None:
    return next((name for name in (THE_GM, *(chair.seat for chair in game.chairs)) if _tag(name) == tag), None)


async def _open_form(interaction: Interaction, audience: Audience, action: str, *arguments: int) -> None:
    field = prose_field("Your words", f"They are sent from {relay.called(audience.sender)}", "whisper")
    await interaction.response.send_modal(form(f"Whisper to {relay.addressees(audience)}", [field], action, *arguments))


@handles("whispered")
async def _written(sent: Interaction, game_id: int, *tags: int) -> None:
    await acknowledge(sent)
    host, text = sent.client.host, answers(sent).get("text", "")
    async with returning_text(sent, text):
        game = await host.game(game_id)
        sender = relay.voice(game, sent.user.id)
        named = tuple(name for tag in tags if (name := _seat_tagged(game, tag)) is not None)
        factions = tuple(name for name in await relay.own_factions(host, game, sender) if _tag(name) in tags)
        if len(named) + len(factions) < len(tags):
            raise Refusal("The game has changed since you opened that form, so nothing was sent.")
        await _send(sent, game, Audience(sender, named, factions), text)


@handles(Action.REPLY)
async def _reply(click: Interaction, game_id: int, number: int) -> None:
    host = click.client.host
    audience = await relay.answering(host, await host.game(game_id), click.user.id, number)
    await _open_form(click, audience, "replied", game_id, number)


@handles("replied")
async def _replied(sent: Interaction, game_id: int, number: int) -> None:
    await acknowledge(sent)
    host, text = sent.client.host, answers(sent).get("text", "")
    async with returning_text(sent, text):
        game = await host.game(game_id)
        await _send(sent, game, await relay.answering(host, game, sent.user.id, number), text)


async def _send(interaction: Interaction, game: Game, audience: Audience, text: str) -> None:
    sent = await relay.send(interaction.client.host, game.id, interaction.user.id, audience, text)
    small = "-# Sent by DM, and kept under `/whisper`. It is no order, and binds nobody."
    await reply(interaction, "\n".join([_words(sent.whisper), *map(escape, sent.cautions), small]))


def _words(whisper: Whisper) -> str:
    return f"{render(relay.heading(whisper))}\n“{escape(whisper.text)}”"


@handles(Action.BLOCK)
async def _block(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click)
    sender = await relay.block(click.client.host, game_id, click.user.id, number)
    said = f"You get no more whispers from {bold(relay.called(sender))}, who is told so on trying."
    await show(click, layout(said, [_unblock_button(game_id, sender)]))


def _unblock_button(game_id: int, sender: str) -> discord.ui.Button[discord.ui.View]:
    return button(f"Unblock {relay.called(sender)}", "unblock", game_id, _tag(sender))


@handles("unblock")
async def _unblock(click: Interaction, game_id: int, tag: int) -> None:
    await acknowledge(click)
    host = click.client.host
    if (sender := _seat_tagged(await host.game(game_id), tag)) is None:
        raise Refusal("That seat is no longer in the game.")
    await relay.unblock(host, game_id, click.user.id, sender)
    await reply(click, f"Whispers from {bold(relay.called(sender))} reach you again.")


async def _show_latest(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    kept = await relay.kept_for(interaction.client.host, game, interaction.user.id)
    own, room = relay.voice(game, interaction.user.id), _ROOM
    cards: list[Part] = []
    for each in reversed(kept[-_MOST_SHOWN:]):
        words = f"{_words(each)}\n-# {discord.utils.format_dt(each.at, 'R')}"
        if (room := room - length(words)) < 0 and cards:
            break
        answer = action_button(Action.REPLY, game.id, each.number)
        cards.insert(0, Card([Beside(words, answer) if each.sender != own and game.masked else words], SLATE))
    whole = "\n\n".join(
        f"{each.at:%Y-%m-%d %H:%M} UTC, {relay.called(each.sender)} to {relay.addressees(each)}:\n{each.text}"
        for each in kept
    )
    file = attach("whispers.txt", whole) if len(cards) < len(kept) else None
    head = f"### Your whispers\n-# {'None yet. ' * (not kept)}`/whisper player:` writes to a seat, your team or the GM."
    latest = next((each for each in reversed(kept) if each.sender != own and game.masked), None)
    blocked = relay.blocked_by(game, interaction.user.id)
    row = [_unblock_button(game.id, sender) for sender in blocked[: _MOST_UNBLOCKS - 1]]
    if latest and latest.sender not in blocked:
        row.append(action_button(Action.BLOCK, game.id, latest.number, f"Block {relay.called(latest.sender)}"))
    await show(interaction, layout(head, *cards, file, row))
