"""A message that is ready to send, and the mark by which it can be found again."""

from dataclasses import dataclass, field
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.host.engine.pictures import Picture
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import attach, length, split
from cogs.common.ui.controls import button, controls_in, view
from cogs.common.ui.layouts import Image, Layout, Part, layout, texts_in
from cogs.common.ui.replies import reply, show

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
    Action.JOIN: ("Join", ButtonStyle.success),
    Action.REMATCH: ("Rematch", ButtonStyle.primary),
    Action.RECEIPT: ("My receipt", ButtonStyle.primary),
    Action.DOSSIER: ("Dossier (GM)", ButtonStyle.primary),
    Action.DRAFTS: ("All orders", ButtonStyle.secondary),
    Action.REPLY: ("Reply", ButtonStyle.primary),
    Action.BLOCK: ("Block", ButtonStyle.secondary),
    Action.PENDING: ("Say which game", ButtonStyle.success),
}


def action_button(action: Action, game_id: int, number: int = 0, label: str = "") -> ui.Button[ui.View]:
    usual, style = _ACTIONS[action]
    return button(label or usual, action, game_id, number, style=style)


@dataclass
class OutgoingMessage:
    """A plain message of `content`, `embeds` and `files`, or a layout of `parts`. Either ends with its buttons."""

    content: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    files: list[discord.File] = field(default_factory=list)
    buttons: list[ui.Button[ui.View]] = field(default_factory=list)
    ping: tuple[int, ...] = ()
    parts: list[Part] = field(default_factory=list)
    footer: str = ""
    """A layout's small print, under its buttons."""

    def laid_out(self) -> Layout:
        return layout(*self.parts, self.buttons, self.footer and f"-# {self.footer}")

    def as_new(self) -> dict[str, Any]:
        """The arguments of a channel's `send`."""
        if self.parts:
            return self.laid_out().as_new()
        given = {"content": self.content, "embeds": self.embeds, "files": self.files}
        return {name: part for name, part in (given | {"view": self.buttons and view(self.buttons)}).items() if part}

    def as_edit(self) -> dict[str, Any]:
        if self.parts:
            return self.laid_out().as_edit()
        return {"content": self.content, "embeds": self.embeds, "view": view(self.buttons)}

    @property
    def has_files(self) -> bool:
        return bool(self.laid_out().files if self.parts else self.files)

    def set_text(self, markdown: str) -> None:
        """Sets the content. A long text runs on into an embed, and a longer one is attached as a file."""
        self.content, *rest = split(markdown, CONTENT_ROOM) or [""]
        remainder = "\n".join(rest)
        if length(remainder) > DESCRIPTION_LIMIT:
            self.files.append(attach("in-full.md", markdown))
        elif remainder:
            self.embeds.append(discord.Embed(description=remainder, colour=SLATE))

    def add_mark(self, mark: str) -> None:
        """Adds the outbox's mark, as Discord keeps no nonce: to a button's id, or else unseen to the text's end."""
        if self.buttons:
            self.buttons[0].custom_id = f"{self.buttons[0].custom_id}#{mark}"
        elif self.parts:
            self.footer += _unseen(mark)
        else:
            self.content += _unseen(mark)


def image(name: str, picture: Picture | None) -> Image | None:
    """A picture as a part of a layout, unless Discord would refuse its size."""
    return Image(name, picture.data, picture.alt) if picture and len(picture.data) <= FILE_LIMIT else None


async def reply_with(interaction: Interaction, outgoing: OutgoingMessage) -> None:
    """Shows a post to one person, in private."""
    if outgoing.parts:
        await show(interaction, outgoing.laid_out())
        return
    await reply(
        interaction, outgoing.content, embeds=outgoing.embeds, files=outgoing.files, view=view(outgoing.buttons)
    )


def has_mark(message: discord.Message, mark: str) -> bool:
    in_text = any(_unseen(mark) in text for text in texts_in(message))
    return in_text or any(control.custom_id.endswith(f"#{mark}") for control in controls_in(message))


def _unseen(mark: str) -> str:
    return f"{int(mark, 16):0{4 * len(mark)}b}".translate(_BITS)


def mentions(user_ids: tuple[int, ...] | list[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
