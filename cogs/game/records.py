"""What has been played: a server's games, one game's past turns, and its export."""

import asyncio
import gzip

import discord

from bot.host import archive
from bot.host.endings import verdict
from bot.host.frozen import load_state
from bot.host.transport import TurnPost
from bot.store import games, history
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.controls import button, handles
from cogs.common.replies import acknowledge, reply
from cogs.common.text import attach, bold, escape
from cogs.posts.look import FILE_LIMIT, reply_with
from cogs.posts.turn import turn_post
from rules.catalogue import GAMES
from rules.core.errors import Refusal

_WINNERS_SHOWN = 20


async def list_games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    db, guild_id, user_id = interaction.client.host.db, interaction.guild_id, interaction.user.id
    if guild_id is None:
        live, over = await games.of_person(db, user_id), (await games.of_person(db, user_id, live=False))[::-1]
    else:
        live, over = await games.in_server(db, guild_id), await games.in_server(db, guild_id, live=False)
    playing = [_line(game) for game in live if _may_see(interaction, game)]
    won = [game for game in over if game.winners and not game.practice and _may_see(interaction, game)]
    lines = ["## Games", *(playing or ["None just now. `/game create` opens one, and `/practice` starts at once."])]
    if won:
        lines.append("## Past winners" + f": the latest {_WINNERS_SHOWN} of {len(won)}" * (len(won) > _WINNERS_SHOWN))
    for game in won[:_WINNERS_SHOWN]:
        lines.append(
            f"🏆 {escape(verdict(game))}\n-# {escape(game.name)}, {discord.utils.format_dt(game.opened_at, 'D')}"
        )
    await reply(interaction, "\n".join(lines))


def _may_see(interaction: Interaction, game: Game) -> bool:
    """Others' practice is not listed, nor a game in a channel that is hidden from this person."""
    person = interaction.user
    if person.id in game.gms or game.chair_of(person.id):
        return True
    if game.practice or not isinstance(person, discord.Member):
        return False
    channel = person.guild.get_channel_or_thread(game.channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
        return channel is not None and channel.permissions_for(person).view_channel
    return channel is None or channel.permissions_for(person).view_channel


def _line(game: Game) -> str:
    if game.phase is Phase.SIGNUP:
        state = f"sign-up is open, {len(game.chairs)} joined"
    else:
        closes = f", closes {discord.utils.format_dt(game.deadline, 'R')}" if game.deadline else ""
        vacant = ", **a seat is open**" * any(chair.on_offer for chair in game.living)
        state = f"turn {game.turn}{', paused' if game.pause else closes}{vacant}"
    where = f"<#{game.channel_id}>" if game.guild_id else "here"
    return f"{bold(game.name)} {where}\n-# {escape(GAMES[game.ruleset].title)}: {state}"


async def recall(interaction: Interaction, game: Game, number: int | None) -> None:
    await acknowledge(interaction, in_place=True)
    host, user_id = interaction.client.host, interaction.user.id
    turn, ruleset = await archive.turn_of(host, game, number), await host.ruleset(game)
    standing = ruleset.standing(load_state(ruleset, turn.position.state))
    picture = await archive.map_picture(host, game, user_id, standing.turn)
    opening, _ = await history.revisions_of_turn(host.db, game.id, standing.turn)
    record = await history.record(host.db, game.id, opening)
    key = None if ruleset.secretive and game.phase is not Phase.OVER else record.key
    report = await archive.report(host, game, None, turn)
    look = turn_post(game, TurnPost(opening, standing, report, picture, False, key, record.commitment, record.seal, ()))
    look.buttons += [
        button(label, "recall", game.id, other)
        for label, other in (("Earlier", standing.turn - 1), ("Later", standing.turn + 1))
        if 1 <= other <= game.turn
    ]
    await reply_with(interaction, look)


@handles("recall")
async def _recall_button(interaction: Interaction, game_id: int, number: int) -> None:
    await recall(interaction, await interaction.client.host.game(game_id), number)


async def export(interaction: Interaction, game: Game) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    host.pictures.spend(interaction.user.id)
    data, name = await archive.export(host, game), f"game-{game.id}.json"
    words = f"The record of {bold(game.name)}. It holds no open order. `turnwarden verify {name}` replays every turn."
    if GAMES[game.ruleset].secretive and game.phase is not Phase.OVER:
        words += " This game has hidden information, so its turns and keys are left out until it ends."
    if len(data) > FILE_LIMIT:
        data, name = await asyncio.to_thread(gzip.compress, data), f"{name}.gz"
        words += " It is packed with gzip to fit, so unpack it first."
    if len(data) > FILE_LIMIT:
        raise Refusal("This game's record is too large for Discord to carry, even when packed.")
    await reply(interaction, words, files=[attach(name, data)])
