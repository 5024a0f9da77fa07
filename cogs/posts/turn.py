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
from cogs.posts import prose
from cogs.posts.outgoing import GOLD, OutgoingMessage, action_button, image, mentions
from rules.core.report import Headline, Prose, Quote, public_story

SEAL_SHOWN = 12

_ROOM = TEXT_LIMIT - 100
"""The rest is for the line that says what was left out."""
_LINKS_ROOM = 1000


def turn_post(game: Game, post: TurnPost, emojis: Emojis) -> OutgoingMessage:
    """A turn's update. Unless the GM narrates, it opens with its title and first headline, for the notification.

    News that would pass Discord's limits is left out whole, and is then attached. Prose goes on behind a button.
    """
    report, number = post.report, post.standing.turn
    turn = f" · Turn {number}" * (not names_turn(report.title, number))
    names = " · ".join(dict.fromkeys(filter(None, [report.byline, game.name])))
    title, byline = f"## {escape(clip(report.title, 100))}", f"{escape(names)}{turn}"
    deadline = f"⏳{render(deadlines.when(game))} {mentions(post.ping)}".rstrip() if post.current else ""
    if post.current and game.together and game.standing:
        deadline = f"-# Order of play: {escape(', '.join(game.standing.acting))}\n{deadline}"
    small_print = _small_print(post)

    def told(headline: Headline, emphasis: str = "") -> str:
        return f"{headline.icon or '•'} {emphasis}{emojis.adorn(headline.text.strip(), post.legend)}{emphasis}"

    # The claims on the room come in this order: alerts, headlines, links to stories, the GM's words, proclamations.
    (alerts, story), left_out = _fitting(
        [[told(alert, "**") for alert in report.alerts], [told(headline) for headline in report.headlines]],
        room := _ROOM - length(title + byline + deadline + small_print),
    )
    room -= length("\n".join([*alerts, *story, ""]))
    links, all_linked = _links([each for each in report.prose if each.link], min(room, _LINKS_ROOM))
    said = [each for each in report.prose if not each.link]
    cards, room, all_said = prose.cards(said, room - length(links))
    proclaimed = [quote_markdown(quote, emojis.seat(post.legend.seats.get(quote.seat))) for quote in report.quotes]
    (quotes,), unquoted = _fitting([proclaimed], room)
    left_out += unquoted
    leading = min(len(cards), sum(each.leads for each in said))
    head, news = [title, f"-# {byline}"], [*story, *alerts]
    outgoing = OutgoingMessage(ping=post.ping, footer=small_print)
    outgoing.parts += ["\n".join(head), *cards[:leading], "\n".join(news)] if leading else ["\n".join(head + news)]
    outgoing.parts += [image(f"turn-{number:03}.png", post.picture), image(f"standings-{number:03}.png", post.card)]
    quoted = [Card(["\n".join(quotes)], GOLD)]
    rulings_answer = any(quote.kind == "attempt" for quote in report.quotes)
    outgoing.parts += [*quoted, *cards[leading:], links] if rulings_answer else [*cards[leading:], *quoted, links]
    if left_out:
        whole = f"{report.title}\n\n{sections_plain(public_story(report))}"
        outgoing.parts.append(f"*{left_out} more would not fit. The attached file has everything.*")
        outgoing.parts.append(attach(f"turn-{number:03}.txt", whole))
    outgoing.parts.append(deadline)

    outgoing.buttons += [action_button(Action.ORDERS, game.id)] * post.current
    outgoing.buttons.append(button("My report", "report", game.id, post.revision))
    outgoing.buttons += [button("Whole story", "prose", game.id, post.revision)] * (not (all_said and all_linked))
    outgoing.buttons.append(button("Full log", "log", game.id, post.revision))
    outgoing.buttons += [button(report.quotes_title, "quotes", game.id, post.revision)] * (
        len(quotes) < len(report.quotes)
    )
    outgoing.buttons += [button("Dice key", "key", game.id, post.revision)] * bool(post.key)
    return outgoing


def names_turn(title: str, number: int) -> bool:
    """Whether a game's own title for a turn says its number already."""
    return bool(re.search(rf"\bturn {number}\b", title, re.IGNORECASE))


def quote_markdown(quote: Quote, emblem: str = "") -> str:
    verb = "tries" if quote.kind == "attempt" else "proclaims"
    return f"{emblem or '📜'} {bold(quote.seat)} {verb}:\n> {emphasised(quote.text)}"


def _links(stories: list[Prose], room: int) -> tuple[str, bool]:
    """One line of links to the players' own posts, and whether it has them all."""
    (links,), left_out = _fitting([[f"· [{escape(each.title)}](<{each.link}>)" for each in stories]], room - 2)
    return " ".join(links).replace("·", "📖", 1), not left_out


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
