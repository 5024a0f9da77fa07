"""`/help`: what each command is for."""

import discord

from bot.host.engine.frozen import catalogued
from cogs.common.base import Interaction
from cogs.common.context.current_game import game_here
from cogs.common.ui.controls import button, view
from cogs.common.ui.replies import reply
from cogs.posts.outgoing import GOLD
from rules.catalogue import DEFAULT_GAME

_INTRODUCTION = (
    "I am the game master. Each turn you give me your orders. When everyone is ready, or the deadline comes,"
    " I roll the dice, redraw the map and post what happened."
)
_SECTIONS = {
    "🌱 New here?": "`/practice` starts a game against the computer at once.\n`/game join` takes a seat at a table.",
    "📝 Each turn": (
        "`/orders` is your private panel, where every order is a few taps.\n"
        "`/order`, or a DM to me, takes orders as you would type them.\n"
        "So does a post that mentions me, though everyone can read that.\n"
        "Type `remove 3` to take out an order, and a last line of `ready` when you are done.\n"
        "`/ready` says that you are done. A saved draft counts even without it.\n"
        "In a seat-by-seat game, each order is played as you give it."
    ),
    "🔎 Looking things up": (
        "`/map` `/report` `/odds` `/rules`\n`/game status` `/game history`\n`/game list` `/game chronicle`"
    ),
    "🤝 Other players": (
        "`/trade offer` swaps goods, and `/game vote` calls a vote.\n"
        "`/petition` asks the GM for what no order covers.\n"
        "`/whisper` talks in private, with players or the GM.\n"
        "`/roll` rolls dice that anyone can check."
    ),
    "🗳️ In a game with ballots": "`/vote` casts your vote, or alone withdraws it. `/ballot` is for the GM.",
    "⏳ Short of time?": "`/game extend` buys more, `/notify` sets your reminders, and `/game leave` resigns.",
    "🎲 Running a game": (
        "`/game create`, then `/game start`. `/gm` has the GM’s tools, and `/server` is for moderators.\n"
        "`/game export` gives the record by which anyone can check the dice."
    ),
    "🔒 Your data": "`/privacy` shows what I hold about you, and deletes it if you ask.",
}


async def show(interaction: Interaction) -> None:
    game = await game_here(interaction)
    embed = discord.Embed(title="Turnwarden", description=_INTRODUCTION, colour=GOLD)
    for name, text in _SECTIONS.items():
        embed.add_field(name=name, value=text, inline=False)
    if game and (ruleset := catalogued(game.ruleset)).shortcuts:
        own = " ".join(f"`/{shortcut.name}`" for shortcut in ruleset.shortcuts)
        embed.insert_field_at(2, name=f"⚡ Orders in {ruleset.title}", value=own, inline=False)
    guide = button("How to play", "guide", game.id if game else DEFAULT_GAME, style=discord.ButtonStyle.primary)
    practice = button("Start a practice game", "practice", game.ruleset if game else DEFAULT_GAME)
    await reply(interaction, embeds=[embed], view=view([guide, practice]))
