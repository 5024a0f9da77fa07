"""Orders in an attached file."""

from pathlib import PurePosixPath

import discord

from bot.host.core.limits import ORDERS_FILE_BYTES, orders_in_file
from cogs.common.api.uploads import fetch
from cogs.common.text import clip
from rules.core.errors import Refusal

_TEXT = ("", ".txt", ".text", ".md")


def is_text(file: discord.Attachment) -> bool:
    return PurePosixPath(file.filename).suffix.lower() in _TEXT or "text/plain" in (file.content_type or "")


async def read_file(file: discord.Attachment, beside: str = "") -> str:
    """The orders in an attachment, then those typed beside it. What is plainly not text, or too big, is not fetched."""
    name = clip(file.filename, 80)
    if not is_text(file):
        raise Refusal(f"{name} is not a text file, so nothing was read. Save your orders as plain text, in a .txt.")
    text = orders_in_file(name, await fetch(file, ORDERS_FILE_BYTES))
    if not text.strip():
        raise Refusal(f"{name} is empty, so nothing was read. To empty your draft, use Clear.")
    return f"{text.rstrip()}\n\n{beside}" if beside.strip() else text
