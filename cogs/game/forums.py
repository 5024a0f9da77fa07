"""Opening a post of a forum channel, for a game to live in."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.threads import WEEK, thread_failure
from cogs.common.base import Interaction
from cogs.common.context.permissions import lack, missing
from cogs.common.text import bold, clip
from rules.core.errors import Refusal
from rules.core.names import fold


class ForumOption(app_commands.Transformer[Any]):
    """A command's option for a forum. discord.py's own also lists media channels, which Discord's schema lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.forum]

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel, /) -> Any:
        if forum := value.resolve():
            return forum
        raise Refusal("I cannot see that forum: ask a moderator to allow me View Channel there.")


async def open_post(gm: discord.Member, forum: discord.ForumChannel, name: str, title: str) -> discord.Thread:
    """Opens a post for a game of `title`, which its GM then follows. Raises Refusal with the cause."""
    theirs, mine = forum.permissions_for(gm), forum.permissions_for(forum.guild.me)
    if not (theirs.view_channel and theirs.send_messages):
        raise Refusal("You cannot create posts in that forum. Choose another, or ask a moderator.")
    lacking = ["Create Posts"] if mine.view_channel and not mine.send_messages else missing(mine, thread=True)
    if lacking:
        raise Refusal(f"{lack(lacking)} in that forum: ask a moderator to allow that there, or use another.")
    try:
        post, _ = await forum.create_thread(
            name=clip(name, 100),
            content=f"A game of {bold(title)}, run by {gm.mention}. Its sign-up and every turn are posted below.",
            applied_tags=_tags(forum, title),
            auto_archive_duration=WEEK,
        )
    except REQUEST_ERRORS as error:
        raise Refusal(thread_failure(error, "open a post in that forum")) from error
    with suppress(*REQUEST_ERRORS):
        await post.add_user(gm)
    return post


def _tags(forum: discord.ForumChannel, title: str) -> list[discord.ForumTag]:
    """The tag that names the game, if there is one. Raises Refusal if one is required, and none would be true."""
    free = [tag for tag in forum.available_tags if not tag.moderated]
    fitting = [tag for tag in free if fold(tag.name) and f" {fold(tag.name)} " in f" {fold(title)} "]
    if forum.flags.require_tag and not fitting:
        raise Refusal(
            f"That forum wants a tag on every post, and has none called {title}."
            " Open the post yourself, and use /game create or /gm move inside it."
        )
    return fitting[:1]
