"""Announcements and reminders."""

from bot.store.model import Game
from bot.store.posts import Notice
from cogs.common.text import bold, render
from cogs.posts.outgoing import OutgoingMessage, action_button


def notice(game: Game, post: Notice) -> OutgoingMessage:
    outgoing = OutgoingMessage(
        buttons=[action_button(each.action, game.id, each.number) for each in post.buttons], ping=post.ping
    )
    outgoing.set_text(render(post.spans))
    return outgoing


def moved(game: Game) -> OutgoingMessage:
    return OutgoingMessage(
        f"{bold(game.name)} has moved to <#{game.channel_id}>. Its updates and its status are there now."
    )
