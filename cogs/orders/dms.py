"""Hands each DM to the host, and words the answer."""

import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.host.actions import direct_messages, pending
from bot.host.actions.direct_messages import Envelope, Question, Taken
from bot.host.core import mentions
from bot.host.core.limits import Throttle
from bot.host.workers.errors import redacted_traceback
from bot.store.errors import StoreError
from bot.store.model import Game, HeldText
from bot.store.posts import Action
from cogs import ballots
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import game_label
from cogs.common.text import bold, escape
from cogs.common.ui.controls import MENU_LIMIT, button, controls_in, handles, parse_id, view
from cogs.common.ui.replies import acknowledge, explain_error, reply
from cogs.orders import typed_commands
from cogs.orders.files import read_file
from cogs.orders.inbox import inbox_of
from cogs.orders.screens import Screen, receipt_screen
from rules.core.errors import Refusal
from rules.core.prose import many

log = logging.getLogger(__name__)


_HELP = """\
**Send me your orders here**, one a line, in your own words. Only you can see them, except at an open table.
- Each message adds to your draft. An attached `.txt` replaces it. A forwarded message is read as yours.
- In a seat-by-seat game, what you send on your go is played at once, unless its pace is together.
- One word alone: `orders` shows the draft, and `undo`, `clear`, `ready` and `unready` do what they say.
- In a long game, `steward all` hands the routine to the computer, and `no stewards` takes it back.
- In several games? Reply to one of my messages about a game, or begin with `practice:` for a practice game.
- `/orders` opens a panel where you can tap instead, and `/help` has the rest."""
_EDITED = "I do not read edits, so that changed nothing. Send the order again as a new message, or send `undo`."
_TOO_MANY = (
    "That is too many messages at once, so I am passing over some of them. "
    "Wait a little, then send `orders` to see what is in your draft."
)
_GAP = "⚠️ I was away, and could not check for messages from before this one. Send again any that I did not answer."
_WHISPER = re.compile(r"^\s*whisper\b", re.IGNORECASE | re.MULTILINE)
_NAMING_A_GAME = (Action.ORDERS, Action.REMATCH, "log", "report", "guide", "menu", "ready")
"""Controls whose first argument is a game's id. Each of the bot's DMs about one game has one of them."""


class DirectMessages(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._warnings = Throttle(bot.host.now, 1, 1 / 30, "warnings")

    async def handle(self, message: discord.Message, gap: bool) -> None:
        """Reads a DM, and answers it after the commit that marks it as handled. `gap` warns of missed earlier ones."""
        host, user_id = self._bot.host, message.author.id
        game, screen = None, None
        try:
            if await self._allowed(message):
                game, screen = await self._read(message)
        except Exception as error:
            screen = Screen(explain_error(error))
        if game is None:
            with suppress(StoreError):  # then a later session may read it afresh, which does no harm
                await direct_messages.pass_over(host, user_id, (message.channel.id, message.id))

        async def answer() -> None:
            if gap:
                await self._send(message, Screen(_GAP))
            if screen and not await self._send(message, screen) and game:
                await direct_messages.answer_lost(host, game.id, user_id)

        inbox_of(self._bot).answer(user_id, answer)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """Says that edits are not read. A link's preview arrives as an edit too, but with no `edited_at`."""
        message = edit.message
        if edit.guild_id is None and not message.author.bot and message.edited_at and await self._allowed(message):
            await self._send(message, Screen(_EDITED))

    async def _allowed(self, message: discord.Message) -> bool:
        user_id = message.author.id
        allowed = self._bot.host.requests.allows(user_id)
        if not allowed and self._warnings.allows(user_id):
            inbox_of(self._bot).answer(user_id, partial(self._send, message, Screen(_TOO_MANY)))
        return allowed

    async def _read(self, message: discord.Message) -> tuple[Game | None, Screen]:
        """Gives a DM to the host. Returns the game that took it, if any, and the answer."""
        host, user_id = self._bot.host, message.author.id
        content, files = _contents(message)
        if any(ids[0] == Action.REPLY for ids in _controls_replied_to(message)):
            raise Refusal("That was not sent, nor read as orders. To answer a whisper, press Reply under it.")
        for_practice, text = direct_messages.split_address(content)
        envelope = Envelope(user_id, (message.channel.id, message.id), _game_replied_to(message), for_practice)
        if vote := await direct_messages.vote_in(host, envelope, HeldText(text, bool(files), message.created_at)):
            game, choice = vote
            return None, await ballots.cast(host, game.id, user_id, game.polling.number, choice)
        text, not_run = typed_commands.translate(text, [command.name for command in self._bot.tree.get_commands()])
        if not_run and not text.strip() and not files:
            return None, Screen(typed_commands.how_to_run(not_run))
        sent = HeldText(text, bool(files), message.created_at)
        if direct_messages.word(sent) == "help":
            return None, Screen(_HELP)
        if files:
            await direct_messages.seated_in(host, user_id)  # a stranger's file is never fetched
            if len(files) > 1:
                raise Refusal("Send one file at a time, since each replaces your draft. Nothing was read.")
            sent = HeldText(await read_file(files[0], text), True, sent.sent_at)
        outcome = await direct_messages.take(
            host, envelope, sent, partial(inbox_of(self._bot).drain_dms, within=user_id)
        )
        if isinstance(outcome, Question):
            return None, _question_screen(self._bot, outcome)
        return outcome.receipt.game, receipt_screen(outcome.receipt, _lead(self._bot, outcome, sent, not_run))

    async def _send(self, message: discord.Message, screen: Screen) -> bool:
        parts: dict[str, Any] = {name: part for name, part in screen._asdict().items() if part}
        try:
            await message.channel.send(**parts)
        except REQUEST_ERRORS as error:
            log.warning("A DM could not be answered: %s", redacted_traceback(error))
            return False
        return True


def _contents(message: discord.Message) -> tuple[str, list[discord.Attachment]]:
    """A DM's text and files, with those of the message that it forwards. Raises Refusal if that one has neither."""
    parts: list[discord.MessageSnapshot | discord.Message] = [*message.message_snapshots, message]
    text = "\n".join(part.content for part in parts if part.content)
    files = [file for part in parts for file in part.attachments]
    if message.message_snapshots and not text and not files:
        raise Refusal("That forwarded message has no text that I can read. Send your orders as text, or in a .txt.")
    return text, files


def _controls_replied_to(message: discord.Message) -> list[Sequence[str]]:
    """The parsed id of each control on the bot's message to which this one replies."""
    earlier = message.reference.resolved if message.reference and not message.message_snapshots else None
    if not isinstance(earlier, discord.Message) or not earlier.author.bot:
        return []
    return [parse_id(str(control.custom_id)) for control in controls_in(earlier)]


def _game_replied_to(message: discord.Message) -> int | None:
    """The game that the bot's message was about, if this one replies to it."""
    named = (ids[1] for ids in _controls_replied_to(message) if ids[0] in _NAMING_A_GAME and len(ids) > 1)
    return next((int(game) for game in named if game.isdecimal()), None)


def _lead(bot: Bot, taken: Taken, sent: HeldText, not_run: list[str]) -> str:
    lines = [f"⚠️ {typed_commands.how_to_run(not_run)}"] if not_run else []
    if taken.receipt.game.masked and _WHISPER.search(sent.text):
        lines.append("⚠️ Nothing was whispered: what you type here is read as orders. Use `/whisper`.")
    if mentions.names_a_nonplayer(taken.receipt.game.chairs, sent.text):
        why = (
            mentions.NAMES_NO_SEAT
            if taken.receipt.game.masked
            else "You mentioned someone who has no seat in this game."
        )
        lines.append(f"⚠️ {why} I read that as “{mentions.NO_SEAT}”.")
    if taken.among_several:
        lines.append(f"This went to {bold(game_label(bot, taken.receipt.game))}.")
    if taken.why:
        lines.append(f"-# {escape(taken.why)}")
    if taken.still_pending:
        lines.append(f"⚠️ In no draft until you choose a game above: {many(taken.still_pending, 'earlier message')}.")
    return "\n".join(lines)


def _question_screen(bot: Bot, question: Question) -> Screen:
    key, choices = pending.key(question.message), question.choices[: MENU_LIMIT - 1]
    buttons = [
        button(game_label(bot, game), "held", game.id, key, style=discord.ButtonStyle.primary) for game in choices
    ]
    practice = ", or begin with `practice:`" * any(game.practice for game in choices)
    asked = (
        f"**Which game is this for?** Until you say, it is in no draft.\n"
        f"> {escape(pending.excerpt(question.message))}\n"
        f"-# To skip this question next time, reply to one of my messages about the game{practice}."
    )
    return Screen(asked, view=view([*buttons, button("Discard", "held", 0, key)]))


@handles(Action.PENDING)
async def _ask_again(click: Interaction, *_: int) -> None:
    """The button of a reminder, which may be in the game's channel. Each person is asked about their own messages."""
    await acknowledge(click)
    questions = await direct_messages.questions(click.client.host, click.user.id)
    if not questions:
        raise Refusal("No message of yours is waiting for you to choose a game.")
    for question in questions:
        await _question_screen(click.client, question).show(click)


@handles("held")
async def _answer(click: Interaction, game_id: int, key: int) -> None:
    """Gives a pending message to the chosen game, or with 0 discards it. If the game refuses it, it stays pending."""
    await acknowledge(click, in_place=True)
    bot, user_id = click.client, click.user.id
    inbox, receipt = inbox_of(bot), None
    await inbox.drain_person(user_id)
    async with inbox.lock(user_id):
        if game_id:
            drain_dms = partial(inbox.drain_dms, within=user_id)
            receipt = await direct_messages.answer(bot.host, user_id, key, game_id, drain_dms)
        else:
            await pending.discard(bot.host, user_id, key)
    if receipt:
        await receipt_screen(receipt, f"This went to {bold(game_label(bot, receipt.game))}.").show(click)
    else:
        await reply(click, "Discarded. No draft was changed.")
