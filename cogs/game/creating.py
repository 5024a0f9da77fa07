"""Creating a game, starting it, and playing it again."""

import discord

from bot.host.actions import new_games, own_maps
from bot.host.core.seat_names import clean_name
from bot.host.engine.map_review import playable_land
from bot.host.time.choosing import closes_ahead
from bot.host.time.describing import describe
from bot.host.time.game_length import forecast
from bot.store.model import Game
from bot.store.posts import Action
from cogs.common.api.threads import discarded_on_error
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.context.permissions import require_channel, require_creator
from cogs.common.slash.rules_options import read_map, read_rules
from cogs.common.text import bold, bullets, escape, render
from cogs.common.ui.controls import handles, view
from cogs.common.ui.replies import acknowledge, reply
from cogs.game.forums import open_post
from cogs.game.settings import settings_button
from cogs.gm.maps import show_map
from rules.catalogue import GAMES
from rules.core.errors import Refusal

_FOR_A_GM = (
    "**Settings** takes you through the game, its rules, the schedule and computer players."
    " Press **Join** if you are playing too, and **Start** when everyone is in."
)
_FOR_A_REFEREE = "**Settings** has the presets and the schedule. You take no seat. Press **Start** when everyone is in."


async def create(
    interaction: Interaction,
    game_name: str,
    preset: str,
    house: discord.Attachment | None,
    *,
    name: str,
    schedule: str,
    zone: str,
    open_orders: bool = False,
    pace: str | None = None,
    anonymous: bool = False,
    forum: discord.ForumChannel | None = None,
    map_file: discord.Attachment | None = None,
) -> None:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("A game lives in a server's channel or thread, so create it there. Here you can /practice.")
    await acknowledge(interaction)
    await require_creator(interaction)
    if forum is None:
        await require_channel(interaction)
    host, post = interaction.client.host, None
    channel = new_games.Channel(interaction.guild_id, forum.id if forum else interaction.channel_id)
    await new_games.require_room(host, channel)
    review = await read_map(interaction, game_name, map_file) if map_file else None
    land = playable_land(review.body) if review and not review.troubles else None
    rules = await read_rules(interaction, game_name, preset, house, land)
    ruleset = rules.frozen.open()
    if pace == "in turn" and not ruleset.stepwise:
        raise Refusal(f"In {ruleset.title} everyone always plays at once, so leave out pace.")
    if forum and isinstance(interaction.user, discord.Member):
        # Whatever can be refused is, before a post is made that would be left empty.
        await new_games.read_schedule(host, channel, schedule, zone)
        title = ruleset.title
        post = await open_post(interaction.user, forum, clean_name(name) if name else title, title)
        channel = new_games.Channel(interaction.guild_id, post.id)
    async with discarded_on_error(post):
        game = await new_games.create(
            host,
            channel,
            interaction.user.id,
            rules,
            name=name,
            schedule=schedule,
            zone=zone,
            open_orders=open_orders,
            together=pace == "together",
            anonymous=anonymous,
        )
    await reply(
        interaction,
        f"{bold(game.name)} is open{f' in {post.mention}' if post else ''}, and you are its GM."
        + f" {_clock(game, dates=bool(schedule or zone))}\n"
        + f"{escape(forecast(game, ruleset))}\n"
        + (_FOR_A_REFEREE if GAMES[game.ruleset].seatless_gm else _FOR_A_GM)
        + "\n🎭 It is anonymous: you too learn who holds each seat only at the end." * anonymous
        + _carries_on(game)
        + bullets("What your house rules do", rules.changes),
        view=view([settings_button(game)]),
    )
    if review:
        in_use = own_maps.has_own_map(rules.label)
        shown = await own_maps.keep(host, game.id, actor(interaction, game), review, in_use=in_use)
        await show_map(interaction, game, shown)


@handles("start")
async def start(interaction: Interaction, game_id: int) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    await own_maps.start(host, game_id, actor(interaction, await host.game(game_id)))
    await reply(interaction, "The game is starting. Its first post is on its way.")


@handles(Action.REMATCH)
async def rematch(interaction: Interaction, game_id: int, _: int = 0) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    old = await host.game(game_id)
    if old.guild_id is not None and not old.practice:
        if interaction.guild_id != old.guild_id:
            raise Refusal("Ask for a rematch in the game's own channel.")
        await require_creator(interaction)
    if old.guild_id is not None and interaction.guild_id == old.guild_id:
        await require_channel(interaction, old.channel_id)
    game = await new_games.rematch(host, game_id, actor(interaction, old))
    opened = f"is open, and you are its GM. {_clock(game)}\nPress **Start** when everyone is in."
    buttons = view([settings_button(game)] * (not game.practice))
    await reply(interaction, f"{bold(game.name)} {'is starting.' if game.practice else opened}", view=buttons)


def _carries_on(game: Game) -> str:
    if not game.starts_from:
        return ""
    return (
        f"\nIt carries on from your position in turn {game.starts_from.turn}. Players claim its seats with **Join**"
        f"{', or `/gm seat` gives them out' * (not game.anonymous)}."
        " A seat that nobody claims stays open to a substitute."
    )


def _clock(game: Game, *, dates: bool = True) -> str:
    """The sentence that says when turns close. `dates` show a GM how their schedule was read."""
    ahead = render(closes_ahead(game.schedule, game.opened_at)) * dates
    return f"Turns close {escape(describe(game.schedule))}.{ahead}"
