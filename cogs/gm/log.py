"""`/gm log`: the public record of what a game's GMs have done."""

from bot.host.actions import past_turns
from bot.store.model import Game
from bot.store.posts import Mention, Moment, Span
from cogs.common.base import Interaction
from cogs.common.slash.past_games import find_played
from cogs.common.text import attach, escape, plain, render, split
from cogs.common.ui.controls import handles
from cogs.common.ui.replies import MOST_MESSAGES, acknowledge, reply


async def show_log(interaction: Interaction, named: str = "") -> None:
    await acknowledge(interaction)
    await _show(interaction, await find_played(interaction, named))


@handles("gm-log")
async def _log_button(click: Interaction, game_id: int) -> None:
    await acknowledge(click)
    await _show(click, await click.client.host.game(game_id))


async def _show(interaction: Interaction, game: Game) -> None:
    entries = await past_turns.gm_log(interaction.client.host, game)
    lines = [f"<t:{int(at.timestamp())}:f> {render(spans)}" for at, spans in entries]
    markdown = "\n".join([f"## The GMs' log of {escape(game.name)}", *(lines or ["No GM has done anything."])])
    if len(split(markdown)) <= MOST_MESSAGES:
        await reply(interaction, markdown)
    else:
        whole = "\n".join("".join(map(_in_words, (Moment(at), "  ", *spans))) for at, spans in entries)
        await reply(interaction, "The log is long, so it is attached.", files=[attach("gm-log.txt", plain(whole))])


def _in_words(span: Span) -> str:
    if isinstance(span, Mention):
        return f"user {span.user_id}"
    if isinstance(span, Moment):
        return f"{span.at:%Y-%m-%d %H:%M} UTC"
    return span if isinstance(span, str) else span.text
