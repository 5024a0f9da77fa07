"""The turn's post: the story and the map first, and the small print last."""

import re

from bot.host.core import deadlines
from bot.host.core.transport import TurnPost
from bot.store.model import Game
from bot.store.posts import Action
from cogs.common.api.emojis import Emojis
from cogs.common.text import attach, bold, clip, emphasised, escape, length, render, sections_plain
from cogs.common.ui.controls import button
from cogs.common.ui.layouts import TEXT_LIMIT, Card
from cogs.posts.outgoing import GOLD, OutgoingMessage, action_button, image, mentions
from rules.core.report import Headline, Quote, public_story

SEAL_SHOWN = 12

_ROOM = TEXT_LIMIT - 100
"""The rest is for the line that says what was left out."""


def turn_post(game: Game, post: TurnPost, emojis: Emojis) -> OutgoingMessage:
    """A turn's update. It opens with its title and first headline, which are all that a notification has room for.

    What would pass Discord's limits is left out whole, never cut, and the whole update is then attached.
    """
    report, number = post.report, post.standing.turn
    turn = f" · Turn {number}" * (not names_turn(report.title, number))
    title, byline = f"## {escape(clip(report.title, 100))}", f"{escape(game.name)}{turn}"
    deadline = f"⏳{render(deadlines.when(game))} {mentions(post.ping)}".rstrip() if post.current else ""
    small_print = _small_print(post)

    def told(headline: Headline, emphasis: str = "") -> str:
        return f"{headline.icon or '•'} {emphasis}{emojis.adorn(headline.text.strip(), post.legend)}{emphasis}"

    # Alerts have first claim on the room, though they are read after the story.
    (alerts, story, quotes), left_out = _fitting(
        [
            [told(alert, "**") for alert in report.alerts],
            [told(headline) for headline in report.headlines],
            [quote_markdown(quote, emojis.seat(post.legend.seats.get(quote.seat))) for quote in report.quotes],
        ],
        _ROOM - length(title + byline + deadline + small_print),
    )
    outgoing = OutgoingMessage(ping=post.ping, footer=small_print)
    outgoing.parts += [
        "\n".join([title, f"-# {byline}", *story, *alerts]),
        image(f"turn-{number:03}.png", post.picture),
    ]
    outgoing.parts.append(Card(["\n".join(quotes)], GOLD))
    if left_out:
        whole = f"{report.title}\n\n{sections_plain(public_story(report))}"
        outgoing.parts.append(f"*{left_out} more would not fit. The attached file has everything.*")
        outgoing.parts.append(attach(f"turn-{number:03}.txt", whole))
    outgoing.parts.append(deadline)

    outgoing.buttons += [action_button(Action.ORDERS, game.id)] * post.current
    outgoing.buttons.append(button("My report", "report", game.id, post.revision))
    outgoing.buttons.append(button("Full log", "log", game.id, post.revision))
    outgoing.buttons += [button("Proclamations", "quotes", game.id, post.revision)] * (len(quotes) < len(report.quotes))
    outgoing.buttons += [button("Dice key", "key", game.id, post.revision)] * bool(post.key)
    return outgoing


def names_turn(title: str, number: int) -> bool:
    """Whether a game's own title for a turn says its number already."""
    return bool(re.search(rf"\bturn {number}\b", title, re.IGNORECASE))


def quote_markdown(quote: Quote, emblem: str = "") -> str:
    return f"{emblem or '📜'} {bold(quote.seat)} proclaims:\n> {emphasised(quote.text)}"


def _fitting(groups: list[list[str]], room: int) -> tuple[list[list[str]], int]:
    """The lines of each group that fit in `room`, the first group's first, and how many do not."""
    kept: list[list[str]] = [[] for _ in groups]
    for lines, fitted in zip(groups, kept, strict=True):
        for line in lines:
            if (needed := length(line) + 1) <= room:
                fitted.append(line)
                room -= needed
    return kept, sum(map(len, groups)) - sum(map(len, kept))


def _small_print(post: TurnPost) -> str:
    parts = {"SHA-256 of the next dice key": post.commitment, "Seal": post.seal[:SEAL_SHOWN]}
    return " · ".join(f"{name}: {value}" for name, value in parts.items() if value)
