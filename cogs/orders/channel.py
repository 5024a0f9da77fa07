"""Orders in a game's channel: a message that mentions the bot, and the menu command “Use as my orders”."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord import app_commands
from discord.ext import commands
from msgspec import structs

from bot.host.actions import channel_orders, direct_messages, directory, open_drafts, routing
from bot.host.actions.channel_orders import Posted
from bot.host.core.guards import require_playing, require_seat
from bot.host.core.limits import Throttle
from bot.host.workers import requester
from bot.store.model import Game, HeldText, Phase
from bot.store.posts import Action
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.text import escape
from cogs.common.ui.controls import handles
from cogs.common.ui.replies import acknowledge, explain_error, reply_sections
from cogs.orders import typed_commands
from cogs.orders.catch_up import is_from_person
from cogs.orders.channel_history import ChannelHistory
from cogs.orders.files import is_text, read_file
from cogs.orders.inbox import DM_SECONDS, inbox_of
from cogs.orders.screens import receipt_screen
from rules.core.errors import Refusal
from rules.core.report import Section

MENU_COMMAND = "Use as my orders"

_BY_MENU = f"hold or right-click it, and choose Apps, then “{MENU_COMMAND}”."
_HELP = "Mention me with your orders, in your own words. End with “ready” when you are done. /help has the rest."
_EDITED = "I do not read edits, so that changed nothing. Post the change as a new message, and mention me."
_TOO_MANY = "That is too many posts at once, so I am passing over some. /orders shows your draft, and takes more."
_PING_AUTHOR = discord.AllowedMentions(everyone=False, users=False, roles=False, replied_user=True)
_QUOTED = re.compile(r"```.*?```|`[^`\n]*`|^>>> .*|^> [^\n]*", re.DOTALL | re.MULTILINE)


class ChannelOrders(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.history = ChannelHistory(bot, self._take_missed)
        self._posts = Throttle(bot.host.now, 10, 1 / 10, "posts")
        self._hints = Throttle(bot.host.now, 3, 1 / 120, "hints")
        self._queues: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def cog_unload(self) -> None:
        self.history.stop()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self.history.new_session()

    def _queue(self, stage: str, user_id: int) -> asyncio.Lock:
        return self._queues.setdefault((stage, user_id), asyncio.Lock())

    def _calls_bot(self, message: discord.Message) -> bool:
        """Whether a message pings the bot or its role. Discord gives the words of no other."""
        role = message.guild.self_role if message.guild else None
        pinged = self._bot.user in message.mentions or (role is not None and role in message.role_mentions)
        return pinged and message.guild is not None and is_from_person(message)

    def _addresses_bot(self, message: discord.Message) -> bool:
        """Whether a message mentions the bot in its own words: not by a reply's ping, nor in a quotation or code."""
        return bool(re.search(self._mention, _QUOTED.sub("", message.content))) and is_from_person(message)

    @property
    def _mention(self) -> str:
        return f"<@!?{self._bot.user.id if self._bot.user else 0}>"

    async def _game_of(self, message: discord.Message) -> Game | None:
        parent_id = message.channel.parent_id if isinstance(message.channel, discord.Thread) else None
        return await directory.game_in_channel(self._bot.host, message.channel.id, parent_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not self._calls_bot(message):
            return
        user_id = message.author.id
        async with self._queue("arriving", user_id):
            game = await self._game_of(message)
            if game is None or game.phase is Phase.OVER:
                return
            if game.masked:  # the same answer for everyone, seated or not
                await self._hint(message, channel_orders.NOT_WHILE_MASKED * self._addresses_bot(message))
                return
            if message.channel.id != game.channel_id or not self._addresses_bot(message) or not game.chair_of(user_id):
                await self._hint(message, await self._why_unread(game, message))
                return
            async with self.history.arrival(game, DM_SECONDS):
                await self._bot.service.note_activity(user_id)
                await self._take(game.id, message, self._posts)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """Says that edits are not read. A link's preview arrives as an edit too, but with no `edited_at`."""
        message = edit.message
        if edit.guild_id and message.edited_at and self._addresses_bot(message):
            game = await self._game_of(message)
            open_still = game and game.phase is Phase.PLAYING and message.created_at >= game.opened_at
            if game and open_still and not game.masked and game.chair_of(message.author.id):
                await self._hint(message, _EDITED)

    async def _why_unread(self, game: Game, message: discord.Message) -> str:
        """What to tell someone who may think that they have given orders. Empty if they plainly do not."""
        user_id, addressed = message.author.id, self._addresses_bot(message)
        if not game.chair_of(user_id):
            return "You have no seat in this game, so I read no orders from you. /help says what I do." * addressed
        if game.phase is not Phase.PLAYING:
            return ""
        if addressed:
            return f"I read mentions only in the game’s own channel. If that was orders, {_BY_MENU}"
        if self._bot.user not in message.mentions:
            return f"That named my role, so Discord hid its words from me. If it was orders, {_BY_MENU}"
        if message.reference and not game.hides_actors:
            requester.set_person(user_id, game.guild_id)
            with suppress(Refusal):
                self._bot.host.requests.spend(user_id)
                sent = HeldText(message.content, True, message.created_at)
                said_ready = direct_messages.word(structs.replace(sent, replace=False)) == "ready"
                if said_ready or await routing.reads_as_orders(self._bot.host, game, user_id, sent):
                    return f"I read a reply only if it mentions me by name. If that was orders, {_BY_MENU}"
        return ""

    async def _hint(self, message: discord.Message, text: str) -> None:
        """Answers a message that was not read, unless its author has had several such answers lately."""
        if text and self._hints.allows(message.author.id):
            await self._bot.rate_limiter.wait()
            with suppress(*REQUEST_ERRORS):
                await message.reply(escape(text), allowed_mentions=_PING_AUTHOR)

    async def _take_missed(self, game: Game, message: discord.Message) -> None:
        if game.chair_of(message.author.id) and self._addresses_bot(message):
            await self._take(game.id, message, self._bot.host.requests)

    async def _take(self, game_id: int, message: discord.Message, allowance: Throttle) -> None:
        """Reads a player's mention, once. Whatever becomes of it, the channel's answer goes through the outbox."""
        host, user_id = self._bot.host, message.author.id
        async with self._queue("reading", user_id):
            if await channel_orders.was_read(host, message.id):
                return
            game = await host.game(game_id)
            requester.set_person(user_id, game.guild_id)
            posted = Posted(user_id, message.id, HeldText("", False, message.created_at), "")
            if not allowance.allows(user_id):
                await channel_orders.pass_over(host, game_id, posted, _TOO_MANY * self._hints.allows(user_id))
                return
            try:
                posted = await self._posted(game, message)
                if direct_messages.word(posted.sent) == "help":
                    raise Refusal(_HELP)
                drain_dms = partial(inbox_of(self._bot).drain_dms, within=user_id, channel=False)
                await channel_orders.take(host, game, posted, drain_dms, by_menu=False)
            except Exception as error:
                why = str(error) if isinstance(error, Refusal) else explain_error(error)
                await channel_orders.pass_over(host, game_id, posted, why)

    async def _posted(self, game: Game, message: discord.Message) -> Posted:
        """A message's orders, and those of its text file. Pictures are part of its story."""
        mention = self._mention
        opening, closing = rf"^ *(?:(?:hey|hi|ok|okay|dear)[ ,]+)?{mention}[ ,:.!]*", rf" ?{mention}(?=[ .!?]*$)"
        text = re.sub(mention, "Turnwarden", re.sub(rf"(?im){opening}|{closing}", "", message.content))
        text, not_run = typed_commands.translate(text, [command.name for command in self._bot.tree.get_commands()])
        files = [file for file in message.attachments if is_text(file)]
        if not_run and not text.strip() and not files:
            raise Refusal(typed_commands.how_to_run(not_run).replace("`", ""))
        if len(files) > 1:
            raise Refusal("Post one file at a time, since each replaces your draft. Nothing was read.")
        if files:
            text = await read_file(files[0], text)
        here = message.channel.id == game.channel_id
        link = f"https://discord.com/channels/{game.guild_id}/{game.channel_id}/{message.id}" * here
        return Posted(message.author.id, message.id, HeldText(text, bool(files), message.created_at), link)

    async def use_as_orders(self, interaction: Interaction, message: discord.Message) -> None:
        await acknowledge(interaction)
        user_id, inbox = interaction.user.id, inbox_of(self._bot)
        if message.author.id != user_id:
            raise Refusal("That is not your message. Only what you wrote yourself can be your orders.")
        game = await find_game(interaction, seated=True)
        require_playing(game)
        require_seat(game, user_id)
        await inbox.drain_person(user_id)
        async with self.history.arrival(game, DM_SECONDS), self._queue("reading", user_id):
            posted = await self._posted(game, message)
            if not posted.sent.text.strip():
                raise Refusal("That message has no text that I can read.")
            if game.drafts_are_public:
                self._posts.spend(user_id)
            drain_dms = partial(inbox.drain_dms, within=user_id, channel=False)
            receipt = await channel_orders.take(self._bot.host, game, posted, drain_dms, by_menu=True)
        warning = "👀 Everyone here could read that message. `/orders` and DMs to me are secret."
        await receipt_screen(receipt, "" if game.drafts_are_public else warning).show(interaction)

    def menu_command(self) -> app_commands.ContextMenu:
        in_servers = app_commands.AppCommandContext(guild=True)
        return app_commands.ContextMenu(name=MENU_COMMAND, callback=self.use_as_orders, allowed_contexts=in_servers)


@handles(Action.RECEIPT)
async def _receipt(click: Interaction, game_id: int, message_id: int) -> None:
    await acknowledge(click)
    outcome, receipt = await channel_orders.receipt(click.client.host, game_id, click.user.id, message_id)
    if receipt is None:
        lines = [*(f"Refused “{line}”: {why}" for line, why in outcome.refused), *outcome.notes, *outcome.results]
        await reply_sections(click, "Your post", [Section("", lines or ["All of it was taken."])], "receipt.txt")
    else:
        await receipt_screen(receipt).show(click)


@handles(Action.DRAFTS)
async def _drafts(click: Interaction, game_id: int, _number: int) -> None:
    await acknowledge(click)
    await reply_sections(click, "Orders so far", await open_drafts.everyones(click.client.host, game_id), "orders.txt")
