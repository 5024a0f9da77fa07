"""The real bot on a simulated Discord, with a fast clock."""

import hashlib
import io
import itertools
import re
import shutil
from base64 import b64decode
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import cache
from pathlib import Path
from unittest.mock import patch

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Overwrite
from simcord.components import walk_components
from simcord.enums import OverwriteType

from bot.client import Turnwarden
from bot.host.engine import emblems, pictures, retelling
from bot.store import games
from config.settings import Settings

PHONE = 390
CALM = b"chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}\n"
SHEETS = {
    "Ada": {"start": "East Heor", "school": "fire"},
    "Bo": {"start": "LF", "school": "water"},
    "Cy": {"school": "earth"},
}


class _NoRateLimit:
    """simcord gives the bot's tasks a faster loop clock than the test's, so a real RateLimiter could sleep for days."""

    delay = 0.0

    async def wait(self):
        pass


class Table:
    """One server with one channel, a GM who has no seat, and three members."""

    def __init__(self, folder, **settings):
        self.settings = Settings(data=folder, workers=0, **settings)
        self._keys = itertools.count()
        self.env = simcord.Env(self._new_bot(), check_errors=False, settle_timeout=60)
        self.clock = self.env.backend.clock

    def _new_bot(self):
        bot = Turnwarden(self.settings, lambda: self.clock.now(), self._new_key, tick_seconds=None, shard_count=1)
        bot.rate_limiter = _NoRateLimit()
        return bot

    def _new_key(self):
        return hashlib.sha256(b"key %d" % next(self._keys)).digest()

    async def _furnish(self):
        self.env.backend.edit_bot_profile("Turnwarden")
        self.guild = self.env.create_guild("Magica")
        self.channel = self.guild.create_text_channel("war-room")
        self.gm, self.ada, self.bo, self.cy = map(self.member, ("Gwen", "Ada", "Bo", "Cy"))
        await self.env.settle()

    @property
    def bot(self):
        return self.env.bot

    @property
    def host(self):
        return self.bot.host

    def member(self, name, *, manager=False):
        roles = [self.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))] if manager else []
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    async def thread(self, name):
        """A public thread in the table's channel."""
        await self.bot.get_channel(self.channel.id).create_thread(name=name, type=discord.ChannelType.public_thread)
        await self.env.settle()
        return self.channel.threads[-1]

    async def deny(self, *permissions, channel=None):
        """To the bot, in that channel, in place of whatever was denied before."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(target_id=self.bot.user.id, type=OverwriteType.MEMBER, allow=0, deny=denied)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    async def game(self, channel=None):
        return await games.in_channel(self.host.db, (channel or self.channel).id)

    async def slash(self, who, command, /, *, channel=None, **options):
        """Half a second passes first, so that a long test stays within a person's allowance."""
        self.clock.advance(0.5)
        return await who.slash(channel or self.channel, command, **options)

    async def click(self, who, message, label):
        """`message` may be the result of an interaction. `who.user` clicks in a DM."""
        self.clock.advance(0.5)
        return await who.click(messages_of(message)[-1], label=label)

    async def dm(self, who, text="", *, file=None):
        """`file` is a name and bytes. Returns the bot's answers."""
        self.clock.advance(0.5)
        channel = who.user.dm_channel
        attachments = self.env.backend.store_attachments(channel.id, [file] if file else [])
        sent = await who.user.send_dm(text, attachments=attachments)
        return [message for message in channel.history() if message.id > sent.id]

    async def post(self, who, text, *, channel=None, **options):
        """Posts in the channel, and returns the message. `@bot` in the text mentions the bot."""
        self.clock.advance(0.5)
        sent = await who.send(channel or self.channel, text.replace("@bot", self.bot.user.mention), **options)
        await self.settle()
        return sent

    async def create(self, *, channel=None, gm=None, rules=CALM, **options):
        """By default under house rules in which nothing happens by chance."""
        options |= {"rules": ("house.yaml", rules)} if rules else {}
        result = await self.slash(gm or self.gm, "game create", channel=channel, **options)
        assert await self.game(channel), text_of(result)
        return result

    async def start(self, *players, channel=None, gm=None, **options):
        """A game through /game create, join and start. By default Ada (East Heor, Fire) and Bo (LF, Water) play."""
        await self.create(channel=channel, gm=gm, **options)
        for player in players or (self.ada, self.bo):
            sheet = SHEETS.get(player.name, {})
            joined = await self.slash(player, "game join", channel=channel, name=player.name, **sheet)
            assert (await self.game(channel)).chair_of(player.id), text_of(joined)
        started = await self.slash(gm or self.gm, "game start", channel=channel)
        game = await self.game(channel)
        assert game.turn == 1, text_of(started)
        return game

    async def settle(self):
        await self.bot.service.settle()
        await self.env.settle()

    async def pass_time(self, **length):
        """Takes timedelta's keywords. The bot is awake throughout, and then does whatever has come due."""
        self.clock.advance(timedelta(**length).total_seconds())
        await self.bot.service.stay_awake()
        await self.bot.service.tick()
        await self.settle()

    async def restart(self, *, down=timedelta(), meanwhile=None):
        """`meanwhile()` is called while no bot is listening, at the start of the time for which it is down."""
        await self.settle()
        await self.bot.close_host()
        if meanwhile:
            with patch.object(self.env.backend, "subscribers", []):
                await meanwhile()
        self.clock.advance(down.total_seconds())
        await self.env.restart_bot(self._new_bot())
        await self.settle()

    def public(self, channel=None):
        """The bot's messages that everyone there can read, the oldest first."""
        history = (channel or self.channel).history()
        ours = [message for message in history if message.author.id == self.bot.user.id]
        return [message for message in ours if not message.flags.ephemeral and not message.is_system()]

    def post_with(self, label, channel=None):
        """The latest public message that has this button."""
        return next(message for message in reversed(self.public(channel)) if label in labels_of(message))

    async def board(self, channel=None):
        board_id = (await self.game(channel)).board_id
        return next(message for message in self.public(channel) if message.id == board_id)

    def files_of(self, thing):
        attachments = [attachment for message in messages_of(thing) for attachment in message.attachments]
        return {attachment.filename: self.env.backend.cdn.get(attachment.url) for attachment in attachments}

    async def screenshot(self, thing, path, *, viewer=None, channel=None, width=PHONE, height=1400):
        """Of a message, or of an interaction's reply or form. Needs simcord[screenshot] and Chromium."""
        from playwright.async_api import BrowserType, Page

        launch, goto = BrowserType.launch, Page.goto

        async def goto_and_wrap(page, *args, **options):
            """Discord breaks a long word, such as a dice key. The preview would let it run off the edge."""
            response = await goto(page, *args, **options)
            await page.evaluate("document.documentElement.style.overflowWrap = 'anywhere'")
            return response

        self._keep_emoji_pictures()
        target = thing if getattr(thing, "modal", None) else messages_of(thing)[-1]
        with (
            patch.object(BrowserType, "launch", lambda self: launch(self, executable_path=shutil.which("chromium"))),
            patch.object(Page, "goto", goto_and_wrap),
        ):
            viewers = [viewer or self.ada]
            async with self.env.preview(channel or self.channel, viewers=viewers, width=width, height=height) as shown:
                await shown.screenshot(Path(path), target=target, allow_incomplete=True)

    def _keep_emoji_pictures(self):
        """simcord throws away the picture of an uploaded emoji, which a screenshot needs."""
        backend = self.env.backend
        sent = {each.json["name"]: each.json["image"] for each in backend.http_requests if "image" in (each.json or ())}
        for emoji in backend.application_emojis.values():
            backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = b64decode(sent[emoji.name].partition(",")[2])


@asynccontextmanager
async def open_table(folder, **settings):
    table = Table(folder, **settings)
    try:
        await table.env.start()
        await table._furnish()
        yield table
    finally:
        await table.bot.close_host()
        await table.env.shutdown()


def messages_of(thing):
    """Of an interaction's result, a message or a list of them."""
    if isinstance(thing, list):
        return [message for item in thing for message in messages_of(item)]
    if isinstance(thing, simcord.InteractionResult):
        return [reply.message for reply in [thing.response, *thing.followups] if reply]
    return [getattr(thing, "message", thing)]


def markdown_of(thing):
    parts = []
    for message in messages_of(thing):
        parts.append(message.content)
        for embed in message.embeds:
            parts += [embed.author.name, embed.title, embed.description]
            parts += [text for field in embed.fields for text in (field.name, field.value)]
            parts.append(embed.footer.text)
        parts += [part["content"] for part in _components_of(message) if "content" in part]
    return "\n".join(filter(None, parts))


def text_of(thing):
    """A message's words much as a person reads them: without escapes, bold, emblems or invisible characters."""
    unread = r"\\(\W|_)|\*\*|[\u200b\u200c]|(?:<:\w+:\d+>|[\u2600-\U0001faff]\ufe0f?)\u00a0"
    return re.sub(unread, lambda found: found[1] or "", markdown_of(thing))


def _components_of(thing):
    return walk_components([row.to_dict() for message in messages_of(thing) for row in message.components])


def controls_of(thing):
    return [control for control in _components_of(thing) if "custom_id" in control]


def labels_of(thing):
    return [control["label"] for control in controls_of(thing) if "label" in control]


@cache
def _dot():
    from PIL import Image

    Image.new("RGB", (4, 3), "tan").save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def use_stand_in_pictures(monkeypatch):
    """Scenes are still made, so alt text and refusals are real. Only the painting is skipped, and emojis are plain."""
    dot = pictures.Picture(_dot(), "A stand-in.")
    monkeypatch.setattr(pictures, "painted", lambda scene: pictures.Picture(_dot(), scene.alt))
    monkeypatch.setattr(emblems, "known", lambda: ([], []))
    monkeypatch.setattr(retelling, "retell", lambda *_: retelling.Retelling(dot, dot, "<!doctype html>"))
