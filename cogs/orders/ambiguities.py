"""Lines that could mean several things. The message itself keeps the meanings, so they outlive a restart."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

import discord

from cogs.common.text import clip, escape
from cogs.orders.receipts import fitting
from rules.core.draft import Refused

MOST_QUESTIONS, MOST_MEANINGS = 3, 12

_ROOM = 1800
_COLOUR = discord.Colour(0xF0B232)
_MEANING = re.compile(r"^\*\*[A-Z]\.\*\* (.+)$", re.MULTILINE)


def ask(refused: Sequence[Refused]) -> tuple[list[discord.Embed], list[Refused]]:
    """An embed for each of the first few lines that have meanings, and all the refusals that are left."""
    embeds: list[discord.Embed] = []
    rest, room = [], _ROOM
    for each in refused:
        offered = each.meanings[:MOST_MEANINGS] if len(embeds) < MOST_QUESTIONS else ()
        lines = fitting((f"**{a}.** {escape(text)}" for a, text in zip(ascii_uppercase, offered, strict=False)), room)
        if not lines:
            rest.append(each)
            continue
        embed = discord.Embed(description="\n".join(lines), colour=_COLOUR)
        embed.set_author(name=f"What did you mean by “{clip(each.line, 60)}”?")
        more = " There are other meanings: type the order in full." * (len(lines) < len(each.meanings))
        embeds.append(embed.set_footer(text=f"Not in your draft yet.{more}"))
        room -= len(embed)
    return embeds, rest


def meanings(question: discord.Embed) -> list[str]:
    return [unescaped(text) for text in _MEANING.findall(question.description or "")]


def unescaped(markdown: str) -> str:
    return re.sub(r"\\(.)|\u200b", lambda found: found[1] or "", markdown)


def asked_in(message: discord.Message | None) -> list[discord.Embed]:
    return [embed for embed in (message.embeds if message else ()) if embed.colour == _COLOUR]
