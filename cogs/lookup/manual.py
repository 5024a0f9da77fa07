"""`/rules`: the manual of the game that is here, or of any game's standard rules."""

import discord

from bot.host.actions import reference
from bot.host.engine.frozen import catalogued
from bot.host.engine.rulebooks import game_named
from cogs.common.base import Interaction
from cogs.common.context.current_game import WhichGame, game_if_any
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import clip, escape
from cogs.common.ui.controls import MENU_LIMIT, button, chosen, handles, option, selects, view
from cogs.common.ui.replies import acknowledge, reply
from cogs.lookup.pages import legend, pages
from cogs.posts.outgoing import GOLD
from rules.catalogue import DEFAULT_GAME, GAMES
from rules.core.names import Names, fold
from rules.core.report import Topic

_MOST_TOPICS = 4 * MENU_LIMIT
"""In the menus under a page. Of a longer manual they hold those around it."""


async def source_for(interaction: Interaction, named: str) -> str:
    """Whose manual to show: a game's id, for its own rules, or a name in the catalogue."""
    game = None if named else await game_if_any(interaction)
    return str(game.id) if game else game_named(named or DEFAULT_GAME)


async def _manual(interaction: Interaction, source: str) -> tuple[str, list[Topic]]:
    host = interaction.client.host
    if not source.isdecimal():
        title = GAMES[game_named(source)].title
        return f"{title} · standard rules", await reference.topics(host, source)
    game = await host.game(int(source))
    return f"{catalogued(game.ruleset).title} · as played in {game.name}", await reference.topics(host, game)


@completer
async def topics(interaction: Interaction, typed: str) -> list[Suggestion]:
    try:
        source = await source_for(interaction, interaction.namespace.game or "")
    except WhichGame as doubt:
        source = doubt.candidates[0].ruleset
    _, known = await _manual(interaction, source)
    aliases = [(f"{alias} → {topic.title}", alias) for topic in known for alias in topic.aliases if typed.strip()]
    return matching(typed, [*(topic.title for topic in known), *aliases])


async def look_up(interaction: Interaction, source: str, typed: str) -> None:
    """Opens the manual at the topic that was typed, on the first page that has the word."""
    await acknowledge(interaction)
    _, known = await _manual(interaction, source)
    number = page = 0
    if wanted := fold(typed):
        names = Names({at: [topic.title, topic.key, *topic.aliases] for at, topic in enumerate(known)}, "topic")
        titled = [at for at, topic in enumerate(known) if wanted in (fold(topic.title), fold(topic.key))]
        aliased = [at for at, topic in enumerate(known) if wanted in map(fold, topic.aliases)]
        number = [*titled, *aliased][0] if titled or aliased else names.find(typed)
        if not titled:
            page = next((at for at, text in enumerate(pages(known[number])) if wanted in fold(text)), 0)
    await _show_page(interaction, source, number, page)


@handles("guide")
async def _guide(interaction: Interaction, source: str) -> None:
    await look_up(interaction, source, "")


@handles("topic")
async def _choose(interaction: Interaction, source: str, _menu: int = 0) -> None:
    await _show_page(interaction, source, int(chosen(interaction)), 0)


@handles("manual")
async def _show_page(interaction: Interaction, source: str, number: int, page: int) -> None:
    await acknowledge(interaction, in_place=True)
    heading, known = await _manual(interaction, source)
    topic = known[number := min(number, len(known) - 1)]
    texts = pages(topic)
    page = min(page, len(texts) - 1)
    title = escape(clip(topic.title, 100)) + f" ({page + 1} of {len(texts)})" * (len(texts) > 1)
    embed = discord.Embed(title=title, description=texts[page], colour=GOLD)
    embed.set_author(name=clip(heading, 256)).set_footer(text=legend(topic, texts[page]) or None)
    paging = [button("Back", "manual", source, number, page - 1)] if page else []
    if page + 1 < len(texts):
        paging.append(button("More", "manual", source, number, page + 1, style=discord.ButtonStyle.primary))
    elif number + 1 < len(known):
        paging.append(button(f"Next: {known[number + 1].title}", "manual", source, number + 1, 0))
    first = max(0, min(number - _MOST_TOPICS // 2, len(known) - _MOST_TOPICS))
    options = [option(each.title, str(at)) for at, each in enumerate(known)][first : first + _MOST_TOPICS]
    menus = selects("Another topic", options, "topic", source)
    for at, menu in enumerate(menus):
        menu.placeholder = "More topics" if at else "Another topic"  # topics are in no order that a range would show
    await reply(interaction, embeds=[embed], view=view(paging, *([menu] for menu in menus)))
