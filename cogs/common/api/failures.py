"""What a failed request to Discord means: its cause in plain words, and whether trying again can help."""

import math

import aiohttp
import discord

REQUEST_ERRORS = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError
"""What any request to Discord may raise. TimeoutError is an OSError."""

UNKNOWN_GUILD, UNKNOWN_MEMBER, UNKNOWN_MESSAGE, UNKNOWN_USER = 10004, 10007, 10008, 10013
NO_ACCESS, DMS_CLOSED, ARCHIVED = 50001, 50007, 50083

GONE = {
    10003: "its channel no longer exists",
    UNKNOWN_GUILD: "I am no longer in its server",
    NO_ACCESS: (
        "I cannot see its channel: I need View Channel there, or to be mentioned in it if it is a private thread"
    ),
}
UNREACHABLE_CODES = {
    **GONE,
    UNKNOWN_USER: "that account no longer exists",
    DMS_CLOSED: "DMs from me are closed",
    50008: "its channel takes no messages",
    50013: "I lack a permission in its channel: I need Send Messages (in Threads), Embed Links and Attach Files",
    50278: "we share no server",
    ARCHIVED: "its thread is archived and locked",
    160005: "its thread is locked",
}
"""The channel or the person takes no message at all."""

_PASSING = {
    40003: "Discord says that I am opening DMs too fast",
    40004: "Discord has switched off sending for a while",
}
_AUTOMOD = "the server's AutoMod blocked it (a moderator can exempt my role or the channel in AutoMod's settings)"
_REFUSED = {
    20026: "Discord has restricted my DMs (whoever runs the bot can appeal to Discord)",
    40005: "it is larger than Discord allows",
    200000: _AUTOMOD,
    200001: _AUTOMOD,
    240000: "Discord blocked a link in it as harmful",
}
_CAUSES = UNREACHABLE_CODES | _PASSING | _REFUSED


def code(error: BaseException) -> int | None:
    """Discord's own error code, if Discord answered."""
    return error.code if isinstance(error, discord.HTTPException) else None


def cause(error: BaseException) -> str:
    """Why a request failed, as a clause that completes "because …". It quotes nothing that was sent."""
    if isinstance(error, discord.RateLimited):
        return f"Discord has told me to wait {math.ceil(error.retry_after / 60)} min"
    if isinstance(error, TimeoutError):
        return "Discord did not answer in time"
    if not isinstance(error, discord.HTTPException):
        return "my connection to Discord failed"
    if error.code in _CAUSES:
        return _CAUSES[error.code]
    if error.status == 401:
        return "Discord no longer accepts my token"
    if error.status == 429:
        return "Discord is limiting my requests"
    if error.status >= 500:
        return f"Discord is having trouble (error {error.status})"
    return f"Discord refused it (error {error.status}, code {error.code})"


def is_final(error: BaseException) -> bool:
    """Whether the same request would be refused again. A 403 or a 404 with no code is a proxy's, and may pass."""
    if not isinstance(error, discord.HTTPException) or error.code in _PASSING:
        return False
    return error.code in _CAUSES or error.status in (400, 413) or (error.status in (403, 404) and bool(error.code))
