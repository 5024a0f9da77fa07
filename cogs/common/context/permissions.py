"""What the bot must be allowed to do in a game's channel, and who may create a game there."""

from collections.abc import Collection
from typing import Any

import discord

from bot.host.actions import directory
from cogs.common.base import Interaction
from rules.core.errors import Refusal
from rules.core.prose import listed

INVITE = discord.Permissions(2252177770925056)
"""What the invite link asks for: those below, with threads and pins, which a game can do without."""

_SENDING = "send_messages", "send_messages_in_threads"
_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}


def missing(held: discord.Permissions, *, thread: bool, spared: Collection[str] = ()) -> list[str]:
    """The needed permissions that `held` lacks, as Discord's settings name them. `spared` flags are not needed now."""
    sending, other = _SENDING[::-1] if thread else _SENDING
    lacking = [flag for flag in _NEEDED if flag not in (other, *spared) and not getattr(held, flag)]
    if lacking and lacking[0] in ("view_channel", sending):  # without these, Discord withholds the rest too
        del lacking[1:]
    return [] if held.administrator else [_NEEDED[flag] for flag in lacking]


def lack(names: list[str]) -> str:
    return f"I lack the {listed(names, 'and')} permission{'s' * (len(names) > 1)}"


async def require_channel(interaction: Interaction, channel_id: int | None = None) -> None:
    """Raises Refusal unless a game could be run in that channel, or else in this one. Slow, so acknowledge first."""
    guild, channel = interaction.guild, interaction.channel
    if guild is None:
        return
    if channel_id in (None, interaction.channel_id):
        where, held = "here", interaction.app_permissions
    else:
        channel = await _channel(guild, channel_id or 0)
        where, held = "there", channel.permissions_for(guild.me)
    if names := missing(held, thread=isinstance(channel, discord.Thread)):
        raise Refusal(f"{lack(names)} {where}: ask a moderator to allow that in the channel, or use another.")
    if not isinstance(channel, discord.Thread) or held.manage_threads or held.administrator:
        return
    if channel.locked:
        raise Refusal(f"The thread is locked, so I cannot post {where}: ask a moderator to unlock it, or use another.")
    if channel.is_private():
        try:
            await channel.fetch_member(guild.me.id)
        except (discord.Forbidden, discord.NotFound):
            raise Refusal(
                f"Mention me {where} first, and then try again: I cannot post in a private thread until I am in it."
            ) from None


async def _channel(guild: discord.Guild, channel_id: int) -> Any:
    try:
        return guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except discord.NotFound:
        raise Refusal("That channel no longer exists. Use another.") from None
    except discord.Forbidden:
        raise Refusal(
            "I cannot see that channel. If it is a private thread, mention me there first;"
            " otherwise ask a moderator to allow me View Channel."
        ) from None


async def creator_role_lacked(interaction: Interaction) -> int | None:
    """The role to which the server keeps creating games, if this person would need it and has not got it."""
    member = interaction.user
    if not isinstance(member, discord.Member) or interaction.permissions.manage_guild:
        return None
    role_id = (await directory.server(interaction.client.host, member.guild.id)).creator_role_id
    return None if role_id in (None, member.guild.id) or member.get_role(role_id or 0) else role_id


async def require_creator(interaction: Interaction) -> None:
    if role_id := await creator_role_lacked(interaction):
        role = interaction.guild.get_role(role_id) if interaction.guild else None
        who = f"the {role.name} role, or Manage Server" if role else "Manage Server"
        raise Refusal(f"Creating a game in this server takes {who}. Anyone can use /practice.")
