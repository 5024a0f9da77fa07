"""Asking about a line that could mean several things."""

import re
from string import ascii_uppercase

import discord
from discord import ButtonStyle

from bot.host.actions.receipts import Receipt
from bot.host.engine.draft_jobs import MOST_MEANINGS
from bot.host.engine.menu_paths import mark
from bot.store.model import OpenQuestion
from cogs.common.text import bold, clip, escape, unescaped
from cogs.common.ui.layouts import Card
from cogs.orders import tools
from cogs.orders.receipts import Room
from rules.core.prose import many

_COLOUR = discord.Colour(0xF0B232)
_MEANING = re.compile(r"^\*\*[A-Z]\.\*\* (.+)$", re.MULTILINE)


def wording(question: OpenQuestion) -> str:
    """The reader's own question, where it put one that is more exact."""
    if question.why.endswith("?") and "Did you mean" not in question.why:
        return clip(f"“{clip(question.line, 60)}”: {question.why}", 200)
    if len(question.meanings) == 1:
        return f"Is “{clip(question.line, 60)}” meant as an order?"
    return f"What did you mean by “{clip(question.line, 60)}”?"


def ask(receipt: Receipt, room: Room) -> Card | None:
    """The first open question, with a button for each meaning. The next is asked when this one is answered."""
    if not receipt.questions:
        return None
    first, *others = receipt.questions
    lettered = list(zip(ascii_uppercase, first.meanings[:MOST_MEANINGS], strict=False))
    lines = room.take((f"**{letter}.** {escape(clip(text, 300))}" for letter, text in lettered), 1000)
    notes = ["Not in your draft yet."]
    notes += ["There are other meanings: type the order in full."] * (len(lines) < len(first.meanings))
    notes += [f"{many(len(others), 'more question')} after this."] * bool(others)
    offered = [
        tools.tool(receipt, f"{letter}. {text}", "meant", mark(text), style=ButtonStyle.primary)
        for letter, text in lettered[: len(lines)]
    ]
    text = "\n".join([bold(wording(first)), *lines, f"-# {' '.join(notes)}"])
    return Card([text, *tools.rows([*offered, tools.tool(receipt, "Skip", "meant", "")], 4, 1)], _COLOUR)


def asked_in(message: discord.Message | None) -> list[OpenQuestion]:
    """The questions of a receipt from version 1.0, which kept them in its embeds and not with the draft."""
    return [
        OpenQuestion(
            (embed.author.name or "").partition("“")[2].removesuffix("”?"),
            tuple(map(unescaped, _MEANING.findall(embed.description or ""))),
        )
        for embed in (message.embeds if message else ())
        if embed.colour == _COLOUR
    ]
