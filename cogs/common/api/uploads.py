"""Downloading a file that a person has attached."""

import discord

from bot.host.core.limits import require_size
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from rules.core.errors import Refusal


async def fetch(attachment: discord.Attachment, limit: int) -> bytes:
    """Downloads an attachment. Raises Refusal if that fails, or beforehand if it is over `limit` bytes."""
    require_size(attachment.filename, attachment.size, limit)
    try:
        return await attachment.read()
    except REQUEST_ERRORS as error:
        why = "" if isinstance(error, discord.NotFound | discord.Forbidden) else f", because {failures.cause(error)}"
        raise Refusal(f"Discord would not give me {attachment.filename}{why}. Please send it again.") from None
