"""The closing post."""

import discord
from discord import ui

from bot.host.actions.endings import verdict
from bot.host.core.transport import FinalPost
from bot.host.engine.opaque import HostedRuleset
from bot.store.model import Game
from bot.store.posts import Action
from cogs.common.text import attach, bold, clip, escape
from cogs.common.ui.controls import button
from cogs.posts.outgoing import FILE_LIMIT, GOLD, OutgoingMessage, action_button, mentions

_REQUEST_LIMIT = 24 * 2**20


def finale(game: Game, ruleset: HostedRuleset, post: FinalPost) -> OutgoingMessage:
    if game.standing is None:
        return OutgoingMessage(f"{bold(game.name)}: {escape(verdict(game))}", buttons=closing_buttons(game))
    embed = discord.Embed(title="Final standings", colour=GOLD)
    embed.set_author(name=clip(f"{game.name} · {ruleset.title}", 256))
    embed.description = "\n".join(_places(game))
    outgoing = OutgoingMessage(embeds=[embed], buttons=closing_buttons(game))
    victors = [chair.user_id for chair in game.chairs if chair.user_id and chair.seat in game.winners]
    outgoing.content = f"## {'🏆 ' * bool(game.winners)}{escape(verdict(game))}"
    outgoing.content += f"\nWell played, {mentions(victors)}!" * bool(victors)
    afterwards = ["Export gives the record, by which anyone can check every roll."]
    if told := post.retelling:
        outgoing.set_image(embed, "timelapse.gif", told.timelapse)
        if told.chart:
            outgoing.embeds.append(chart := discord.Embed(colour=GOLD))
            outgoing.set_image(chart, "chart.png", told.chart)
        drawn = sum(len(picture.data) for picture in (told.timelapse, told.chart) if picture)
        page = told.chronicle.encode()
        if len(page) <= min(FILE_LIMIT, _REQUEST_LIMIT - drawn):
            outgoing.files.append(attach("chronicle.html", page))
            afterwards.insert(0, "Open chronicle.html in a browser to relive the game.")
    outgoing.embeds[-1].set_footer(text=" ".join(afterwards))
    return outgoing


def closing_buttons(game: Game) -> list[ui.Button[ui.View]]:
    """The buttons that keep a finished game in reach, whatever is played in its channel afterwards."""
    kept = {"chronicle": "Chronicle", "history": "History", "gm-log": "GM log", "export": "Export"}
    looking_back = [button(label, action, game.id) for action, label in kept.items() if game.standing]
    return [action_button(Action.REMATCH, game.id), *looking_back]


def _places(game: Game) -> list[str]:
    scores = game.standing.scores if game.standing else {}
    ranked = sorted(game.chairs, key=lambda chair: (chair.seat not in game.winners, -scores.get(chair.seat, -1)))
    lines = []
    for chair in ranked:
        icon = "🏆" if chair.seat in game.winners else "▫️" if chair.seat in scores else "💀"
        lines.append(f"{icon} {bold(chair.seat)}")
    return lines
