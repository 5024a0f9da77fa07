"""A message that is ready to send, and the mark by which it can be found again."""

from dataclasses import dataclass, field

import discord
from discord import ButtonStyle, ui

from bot.host.engine.pictures import Picture
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import attach, length, split
from cogs.common.ui.controls import button, controls_in, view
from cogs.common.ui.replies import reply

GOLD = discord.Colour(0xC9A24B)
SLATE = discord.Colour(0x6B7A8F)

DESCRIPTION_LIMIT = 4096
FILE_LIMIT = 10 * 2**20

CONTENT_ROOM = 1900
"""Of a message's 2,000 characters. The rest are for the mark."""

_BITS = str.maketrans("01", "\u200b\u200c")

_ACTIONS = {
    Action.ORDERS: ("Orders", ButtonStyle.primary),
    Action.EXTEND: ("I need more time", ButtonStyle.secondary),
    Action.ACCEPT: ("Accept", ButtonStyle.success),
    Action.DECLINE: ("Decline", ButtonStyle.secondary),
    Action.YES: ("Yes", ButtonStyle.success),
    Action.NO: ("No", ButtonStyle.danger),
    Action.CONSENT: ("Consent", ButtonStyle.success),
    Action.OBJECT: ("Object", ButtonStyle.danger),
    Action.TAKE_SEAT: ("Take the seat", ButtonStyle.success),
    Action.REMATCH: ("Rematch", ButtonStyle.primary),
    Action.PENDING: ("Say which game", ButtonStyle.success),
}


def action_button(action: Action, game_id: int, number: int = 0, label: str = "") -> ui.Button[ui.View]:
    usual, style = _ACTIONS[action]
    return button(label or usual, action, game_id, number, style=style)


@dataclass
class OutgoingMessage:
    content: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    files: list[discord.File] = field(default_factory=list)
    buttons: list[ui.Button[ui.View]] = field(default_factory=list)
    ping: tuple[int, ...] = ()

    def set_text(self, markdown: str) -> None:
        """Sets the content. A long text runs on into an embed, and a longer one is attached as a file."""
        self.content, *rest = split(markdown, CONTENT_ROOM) or [""]
        remainder = "\n".join(rest)
        if length(remainder) > DESCRIPTION_LIMIT:
            self.files.append(attach("in-full.md", markdown))
        elif remainder:
            self.embeds.append(discord.Embed(description=remainder, colour=SLATE))

    def set_image(self, embed: discord.Embed, name: str, picture: Picture | None) -> None:
        """Puts the picture in the embed, unless Discord would refuse its size."""
        if picture is not None and len(picture.data) <= FILE_LIMIT:
            self.files.append(attach(name, picture.data, picture.alt))
            embed.set_image(url=f"attachment://{name}")

    def add_mark(self, mark: str) -> None:
        """Adds the outbox's mark, as Discord keeps no nonce: to a button's id, or else unseen to the text's end."""
        if self.buttons:
            self.buttons[0].custom_id = f"{self.buttons[0].custom_id}#{mark}"
        else:
            self.content += _unseen(mark)


async def reply_with(interaction: Interaction, outgoing: OutgoingMessage) -> None:
    """Shows a post to one person, in private."""
    await reply(
        interaction, outgoing.content, embeds=outgoing.embeds, files=outgoing.files, view=view(outgoing.buttons)
    )


def has_mark(message: discord.Message, mark: str) -> bool:
    controls = controls_in(message)
    return _unseen(mark) in message.content or any(str(control.custom_id).endswith(f"#{mark}") for control in controls)


def _unseen(mark: str) -> str:
    return f"{int(mark, 16):0{4 * len(mark)}b}".translate(_BITS)


def mentions(user_ids: tuple[int, ...] | list[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
