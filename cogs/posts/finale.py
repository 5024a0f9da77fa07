"""The closing post."""

import discord

from bot.host import endings
from bot.host.transport import FinalPost
from bot.store.model import Game
from bot.store.posts import Action
from cogs.common.text import attach, bold, clip, escape
from cogs.posts.look import FILE_LIMIT, GOLD, Look, action_button
from rules.core.names import listed
from rules.core.ruleset import TURN_LIMIT, AnyRuleset

_HOW_WON = {
    endings.CONCESSION: "by concession",
    endings.RESIGNATION: "as the last one still playing",
    endings.COMPUTERS_LEFT: "as the leader when only computers were left",
    TURN_LIMIT: "by leading when the turns ran out",
}
_NO_WINNER = {
    endings.DRAW: "The players agreed to a draw",
    endings.CANCELLED: "The game was called off",
    endings.EXPIRED: "The game expired",
    endings.RESIGNATION: "The game was given up",
}
_REQUEST_LIMIT = 24 * 2**20


def verdict(game: Game) -> str:
    """A sentence of markdown on who won, and how."""
    ending, when = game.ending or "", f" on turn {game.turn}" * bool(game.turn)
    if not game.winners:
        return f"{_NO_WINNER.get(ending, 'The game ended with no winner')}{when}."
    how = _HOW_WON.get(ending) or f"by {escape(ending.replace('_', ' '))}"
    return f"{listed(map(bold, game.winners), 'and')} won {how}{when}."


def finale(game: Game, ruleset: AnyRuleset, post: FinalPost) -> Look:
    title = f"🏆 Victory to {listed(map(escape, game.winners), 'and')}" if game.winners else "The game is over"
    embed = discord.Embed(title=title if len(title) < 200 else "🏆 A shared victory", colour=GOLD)
    embed.set_author(name=clip(f"{game.name} · {ruleset.title}", 256))
    embed.description = "\n".join([verdict(game), "", *_places(game)])
    look = Look(embeds=[embed], buttons=[action_button(Action.REMATCH, game.id)])
    afterwards = ["/game export gives the record, by which anyone can check every roll."]
    if told := post.retelling:
        look.show(embed, "timelapse.gif", told.timelapse)
        look.embeds.append(chart := discord.Embed(title="Turn by turn", colour=GOLD))
        look.show(chart, "chart.png", told.chart)
        page = told.chronicle.encode()
        if len(page) <= min(FILE_LIMIT, _REQUEST_LIMIT - len(told.timelapse.data) - len(told.chart.data)):
            look.files.append(attach("chronicle.html", page))
            afterwards.insert(0, "Open chronicle.html in a browser to relive the game.")
    look.embeds[-1].set_footer(text=" ".join(afterwards))
    return look


def _places(game: Game) -> list[str]:
    scores = game.standing.scores if game.standing else {}
    ranked = sorted(game.chairs, key=lambda chair: (chair.seat not in game.winners, -scores.get(chair.seat, -1)))
    lines = []
    for chair in ranked:
        icon = "🏆" if chair.seat in game.winners else "▫️" if chair.seat in scores else "💀"
        lines.append(f"{icon} {bold(chair.seat)}" + f" <@{chair.user_id}>" * bool(chair.user_id))
    return lines
