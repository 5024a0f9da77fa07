"""What a DM does, and how it is answered."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import discord
from discord.ext import commands

from bot.host import drafts
from bot.host.drafts import Receipt, Stamp
from bot.host.frozen import catalogued
from bot.host.workers import whereabouts
from bot.store import games, people
from bot.store.errors import StoreError
from bot.store.model import Game, HeldText, Phase
from bot.store.posts import Action, Button, Letter, Name, Notice
from cogs.common.base import UNREACHABLE, Bot, Interaction
from cogs.common.controls import MENU_LIMIT, button, handles, view
from cogs.common.finding import game_label
from cogs.common.replies import acknowledge, explain, reply
from cogs.common.text import clip, escape
from cogs.orders.files import read_file
from cogs.orders.inbox import inbox_of
from cogs.orders.screens import Screen, receipt_screen
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

MOST_HELD = 10
QUIET = timedelta(seconds=30)
"""After telling someone to slow down."""

_HELP = """\
**Send me your orders here**, one a line, in your own words. Only you can see them.
- Each message adds to your draft. An attached `.txt` replaces it.
- In a seat-by-seat game, what you send on your go is played at once.
- One word alone: `orders` shows the draft, and `undo`, `clear`, `ready` and `unready` do what they say.
- `/orders` opens a panel where you can tap instead, and `/help` has the rest."""
_EDITED = "I do not read edits, so that changed nothing. Send the order again as a new message, or send `undo`."
_TOO_MANY = (
    "That is too many messages at once, so I am passing over some of them. "
    "Wait a little, then send `orders` to see what is in your draft."
)
_GAP = "⚠️ I was away, and could not check for messages from before this one. Send again any that I did not answer."
_WORDS = {
    "help": ("help", "", "hi", "hello"),
    "show": ("orders", "draft", "show", "status"),
    "ready": ("ready", "done", "i'm ready", "im ready", "i am ready", "end turn"),
    "unready": ("unready", "not ready"),
    "undo": ("undo",),
    "clear": ("clear",),
}


def _word(letter: HeldText) -> str | None:
    """What a message of one word asks for. With a question mark, it asks for nothing."""
    said = " ".join(letter.text[:100].lower().replace("’", "'").split()).strip("/!.*`_ ")
    said = "help" if said in ("?", "help?") else said
    return None if letter.replace else next((word for word, forms in _WORDS.items() if said in forms), None)


async def _apply(bot: Bot, game_id: int, user_id: int, letter: HeldText, stamp: Stamp) -> Receipt:
    host = bot.host
    match word := _word(letter):
        case "ready" | "unready":
            await inbox_of(bot).hear_out(game_id, within=user_id)
            return await drafts.set_ready(host, game_id, user_id, word == "ready", stamp)
        case "undo":
            return await drafts.undo(host, game_id, user_id, stamp)
        case "clear":
            return await drafts.clear(host, game_id, user_id, stamp)
    return await drafts.add(host, game_id, user_id, "" if word else letter.text, stamp, replace=letter.replace)


def _key(letter: HeldText) -> int:
    return round(letter.sent_at.timestamp() * 1000)


class Letters(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._hushed: dict[int, datetime] = {}

    async def handle(self, message: discord.Message, gap: bool) -> None:
        """The answer is sent only after the commit that marks the message as handled."""
        db, user_id = self._bot.host.db, message.author.id
        game, screen = None, None
        try:
            if await self._allowed(message):
                game, screen = await self._read(message)
        except Exception as error:
            screen = Screen(explain(error))
        if game is None:
            with suppress(StoreError):  # then a later session may read it afresh, which does no harm
                await db.commit(people.dm_handled(user_id, message.channel.id, message.id))
        if gap:
            await self._send(message, Screen(_GAP))
        if screen and not await self._send(message, screen) and game:
            await self._write_later(game, user_id)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """A link's preview arrives as an edit too, but with no time."""
        message = edit.message
        if edit.guild_id is None and not message.author.bot and message.edited_at and await self._allowed(message):
            await self._send(message, Screen(_EDITED))

    async def _allowed(self, message: discord.Message) -> bool:
        host, user_id = self._bot.host, message.author.id
        try:
            host.requests.spend(user_id)
        except Refusal:
            now = host.now()
            self._hushed = {person: until for person, until in self._hushed.items() if until > now}
            if user_id not in self._hushed:
                self._hushed[user_id] = now + QUIET
                await self._send(message, Screen(_TOO_MANY))
            return False
        return True

    async def _read(self, message: discord.Message) -> tuple[Game | None, Screen]:
        """With the game, if the message went to one."""
        letter, user_id = HeldText(message.content, bool(message.attachments), message.created_at), message.author.id
        if _word(letter) == "help":
            return None, Screen(_HELP)
        joined = [game for game in await games.of_person(self._bot.host.db, user_id) if game.chair_of(user_id)]
        if not joined:
            raise Refusal("You have no seat in a game. Join one in a server with /game join, or try /practice here.")
        playing = [game for game in joined if game.phase is Phase.PLAYING and game.chair_of(user_id) in game.living]
        if len(message.attachments) > 1:
            raise Refusal("Send one file at a time, since each replaces your draft. Nothing was read.")
        if message.attachments:
            letter = HeldText(await read_file(message.attachments[0], letter.text), True, letter.sent_at)
        if len(playing) > 1:
            return None, await self._hold(message, letter, playing)
        game = (playing or joined)[-1]  # if none is being played, the host says why
        stamp = Stamp(sent_at=letter.sent_at, dm=(message.channel.id, message.id))
        return game, receipt_screen(await _apply(self._bot, game.id, user_id, letter, stamp))

    async def _hold(self, message: discord.Message, letter: HeldText, playing: list[Game]) -> Screen:
        db, user_id = self._bot.host.db, message.author.id
        oldest = min(game.opened_at for game in playing)
        held = [each for each in await people.held(db, user_id) if each.sent_at >= oldest]
        if len(held) >= MOST_HELD:
            raise Refusal(
                f"I am keeping {MOST_HELD} messages until you say which game each is for. Answer those first."
            )
        for game in playing:
            letter = HeldText(catalogued(game.ruleset).redact(letter.text), letter.replace, letter.sent_at)
        while _key(letter) in map(_key, held):
            letter = HeldText(letter.text, letter.replace, letter.sent_at + timedelta(milliseconds=1))
        await db.commit(
            people.hold(user_id, [*held, letter]), people.dm_handled(user_id, message.channel.id, message.id)
        )
        labels = {game.id: game_label(self._bot, game) for game in playing[: MENU_LIMIT - 1]}
        buttons = [
            button(label, "held", game_id, _key(letter), style=discord.ButtonStyle.primary)
            for game_id, label in labels.items()
        ]
        asked = f"**Which game is this for?** Until you say, it is in no draft.\n> {escape(clip(letter.text, 200))}"
        return Screen(asked, view=view([*buttons, button("Discard", "held", 0, _key(letter))]))

    async def _send(self, message: discord.Message, screen: Screen) -> bool:
        parts: dict[str, Any] = {name: part for name, part in screen._asdict().items() if part}
        try:
            await message.channel.send(**parts)
        except UNREACHABLE as error:
            log.warning("A DM could not be answered: %s", whereabouts(error))
            return False
        return True

    async def _write_later(self, game: Game, user_id: int) -> None:
        """The outbox tries again, and tells a player whose DMs are closed so, once."""
        host = self._bot.host
        if not (await people.person(host.db, user_id)).dms_closed:
            async with host.change(game.id) as change:
                told = Name(game.name), ": I read your message, but my answer was lost. Please look at your orders."
                change.post(Letter(user_id, Notice(told, (Button(Action.ORDERS),))))


@handles("held")
async def _held(click: Interaction, game_id: int, key: int) -> None:
    """With no game, the text is discarded. If a game refuses it, it is kept, and the question stands."""
    await acknowledge(click, in_place=True)
    bot, user_id = click.client, click.user.id
    await inbox_of(bot).hear(user_id)
    async with inbox_of(bot).lock(user_id):
        held = await people.held(bot.host.db, user_id)
        letter = next((each for each in held if _key(each) == key), None)
        if letter is None:
            raise Refusal("That message has been dealt with already, or its turn has closed. Nothing was done.")
        held.remove(letter)
        if not game_id:
            await bot.host.db.commit(people.hold(user_id, held))
            await reply(click, "Discarded. No draft was changed.")
            return
        receipt = await _apply(bot, game_id, user_id, letter, Stamp(sent_at=letter.sent_at, held=held))
    await receipt_screen(receipt).show(click)
