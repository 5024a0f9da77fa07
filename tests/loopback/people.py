"""What people do on the loopback Discord: give commands, press buttons, send DMs and read."""

import asyncio
import re
import time
from dataclasses import dataclass

from tests.loopback import payloads
from tests.loopback.server import Discord

PATIENCE = 90
"""Seconds after which a test gives up waiting. It is no measure of speed."""


async def until(holds, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (found := holds()):
            await asyncio.sleep(0.02)
    return found


class Exchange:
    """One interaction. Awaiting it gives the first message that it is answered with."""

    def __init__(self, token):
        self.token, self.began = token, time.monotonic()
        self.acknowledged_in = self.answered_in = self.pictured_in = self.body = None

    def receive(self, body):
        taken = time.monotonic() - self.began
        self.acknowledged_in = self.acknowledged_in or taken
        if body is not None and self.body is None:
            self.answered_in, self.body = taken, body
        if self.pictured_in is None and any(name.endswith(".png") for name in (body or {}).get("files", ())):
            self.pictured_in = taken

    async def answer(self):
        await until(lambda: self.body is not None)
        return self.body


@dataclass
class Person:
    discord: Discord
    id: int
    channel_id: int

    async def begin(self, kind, data, **more):
        guild_id = self.discord.channels[self.channel_id].guild_id
        interaction = payloads.interaction(kind, self.id, self.channel_id, guild_id, data)
        exchange = self.discord.exchanges[interaction["token"]] = Exchange(interaction["token"])
        await self.discord.gateway.dispatch("INTERACTION_CREATE", interaction | more)
        return exchange

    async def begin_command(self, command, /, **options):
        return await self.begin(2, payloads.command(command, options))

    async def ask(self, command, /, **options):
        return await (await self.begin_command(command, **options)).answer()

    async def say(self, command, /, **options):
        """The words of the answer."""
        return payloads.text_of(await self.ask(command, **options))

    async def press(self, body, label):
        button = next(each for each in payloads.controls_of(body) if label in each.get("label", ""))
        return await (await self.tap(body, button)).answer()

    async def tap(self, body, button):
        message = payloads.message(self.channel_id, payloads.BOT, body) | {"flags": body.get("flags", 64)}
        return await self.begin(3, {"custom_id": button["custom_id"], "component_type": 2}, message=message)

    async def dm(self, text):
        message = payloads.message(payloads.dm_channel(self.id), self.id, {"content": text})
        self.discord.channels[payloads.dm_channel(self.id)].messages.append(message)
        await self.discord.gateway.dispatch("MESSAGE_CREATE", message)

    async def mention(self, text):
        """Posts in the person's channel, mentioning the bot."""
        channel = self.discord.channels[self.channel_id]
        message = payloads.message(self.channel_id, self.id, {"content": f"<@{payloads.BOT}> {text}"})
        message["mentions"] = [payloads.user(payloads.BOT)]
        channel.messages.append(message)
        await self.discord.gateway.dispatch("MESSAGE_CREATE", message | {"guild_id": str(channel.guild_id)})

    def upload(self, name, data):
        file_id = str(payloads.snowflake())
        self.discord.files[file_id] = data
        url = f"{self.discord.url}/files/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def dms_received(self):
        return posts(self.discord, payloads.dm_channel(self.id))


def posts(discord, channel_id):
    messages = discord.channels[channel_id].messages
    return [payloads.text_of(message) for message in messages if message["author"]["bot"]]


def updates(discord, channel_id):
    """The turn that each update in the channel opened."""
    return [int(re.search(r"(?:· |## )Turn (\d+)", text)[1]) for text in posts(discord, channel_id) if "Seal: " in text]
