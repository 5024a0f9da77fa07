"""What the bot must be allowed to do in a game's channel, and who may create a game there."""

from collections.abc import Collection

import discord

from bot.store import people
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
    """By the names that Discord's settings give them. `spared` are flags that are not needed just now."""
    sending, other = _SENDING[::-1] if thread else _SENDING
    lacking = [flag for flag in _NEEDED if flag not in (other, *spared) and not getattr(held, flag)]
    if lacking and lacking[0] in ("view_channel", sending):  # without these, Discord withholds the rest too
        del lacking[1:]
    return [] if held.administrator else [_NEEDED[flag] for flag in lacking]


def lack(names: list[str]) -> str:
    return f"I lack the {listed(names, 'and')} permission{'s' * (len(names) > 1)}"


def require_permissions(interaction: Interaction) -> None:
    """Raises Refusal unless a game could be run in the interaction's channel."""
    if names := missing(interaction.app_permissions, thread=isinstance(interaction.channel, discord.Thread)):
        raise Refusal(f"{lack(names)} here: ask a moderator to allow that in this channel, or use another.")


async def creator_role_lacked(interaction: Interaction) -> int | None:
    """The role to which the server keeps creating games, if this person would need it and has not got it."""
    member = interaction.user
    if not isinstance(member, discord.Member) or interaction.permissions.manage_guild:
        return None
    role_id = (await people.server(interaction.client.host.db, member.guild.id)).creator_role_id
    return None if role_id in (None, member.guild.id) or member.get_role(role_id or 0) else role_id


async def require_creator(interaction: Interaction) -> None:
    if role_id := await creator_role_lacked(interaction):
        role = interaction.guild.get_role(role_id) if interaction.guild else None
        who = f"the {role.name} role, or Manage Server" if role else "Manage Server"
        raise Refusal(f"Creating a game in this server takes {who}. Anyone can use /practice.")
