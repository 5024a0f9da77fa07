"""The `/game` commands, which only translate. `/game join` is made from the games' own questions."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.host.actions import legends, votes
from bot.store.model import Motion
from cogs import answers
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash import past_games, suggestions
from cogs.common.ui.replies import acknowledge, promptly, reply
from cogs.game import creating, exporting, joining, listing
from cogs.game.forums import ForumOption
from cogs.game.history import recall
from cogs.posts.outgoing import reply_with
from cogs.posts.status import status_message

_MOTIONS: dict[Motion, str] = {
    "draw": "End in a draw",
    "concede": "Concede to a player",
    "cancel": "Cancel the game",
    "pause": "Pause the game",
    "resume": "Resume the game",
}


class GameCommands(commands.GroupCog, group_name="game", group_description="Create, join and follow a game"):
    @app_commands.command(description="Open a game for sign-up in this channel or thread, with you as its GM")
    @app_commands.describe(
        game="Which game to play",
        name="What to call it",
        schedule="When turns close: 48h (the default), daily 20:00, mon,thu 8pm, wait for everyone…",
        timezone="For a schedule with times of day; by default the server's",
        preset="A ready-made variant of the rules",
        rules="A file of house rules (YAML)",
        map_file="Your own map: a picture, GeoJSON, or a map in YAML",
        orders="Whether drafts are secret (the default), or open for all to read",
        pace="Where players go one by one: in turn (the default), or together, with one deadline a round",
        anonymous="Hide who holds each seat until the game ends",
        forum="A forum channel, to play in a new post there",
    )
    @app_commands.autocomplete(
        game=suggestions.game_names,
        schedule=suggestions.schedules,
        timezone=suggestions.zones,
        preset=suggestions.presets,
    )
    @app_commands.rename(map_file="map")
    async def create(
        self,
        interaction: Interaction,
        game: str = "",
        name: str = "",
        schedule: str = "",
        timezone: str = "",
        preset: str = "",
        rules: discord.Attachment | None = None,
        map_file: discord.Attachment | None = None,
        forum: app_commands.Transform[discord.ForumChannel, ForumOption] | None = None,
        orders: Literal["secret", "open"] = "secret",
        pace: Literal["in turn", "together"] | None = None,
        anonymous: bool = False,
    ) -> None:
        await creating.create(
            interaction,
            game,
            preset,
            rules,
            name=name,
            schedule=schedule,
            zone=timezone,
            open_orders=orders == "open",
            pace=pace,
            anonymous=anonymous,
            forum=forum,
            map_file=map_file,
        )

    @app_commands.command(description="Give up your seat. Once the game has started, this resigns")
    async def leave(self, interaction: Interaction) -> None:
        await joining.leave(interaction, await find_game(interaction, idle_practice=True))

    @app_commands.command(description="Close sign-up and post the opening map (GM)")
    async def start(self, interaction: Interaction) -> None:
        await creating.start(interaction, (await find_game(interaction)).id)

    @app_commands.command(name="list", description="This server's games, standings and winners; in a DM, your own")
    async def list_games(self, interaction: Interaction) -> None:
        await listing.list_games(interaction)

    @app_commands.command(description="Who is playing, who is ready, and when the turn closes")
    async def status(self, interaction: Interaction) -> None:
        game = await find_game(interaction)
        host = interaction.client.host
        async with promptly(interaction):
            ruleset, legend = await host.ruleset(game), await legends.legend(host, game)
            await reply_with(interaction, status_message(game, ruleset, legend, interaction.client.emblems))

    @app_commands.command(description="Recall any turn's update, with its map and its dice key")
    @app_commands.describe(turn="Which turn; by default the latest", game=past_games.OPTION)
    @app_commands.autocomplete(turn=suggestions.turns)
    @app_commands.autocomplete(game=past_games.suggest)
    async def history(self, interaction: Interaction, turn: int | None = None, game: str = "") -> None:
        await acknowledge(interaction)
        await recall(interaction, await past_games.find_played(interaction, game), turn)

    @app_commands.command(description="A finished game as a web page, with every turn's map and story")
    @app_commands.describe(game=past_games.OPTION)
    @app_commands.autocomplete(game=past_games.suggest)
    async def chronicle(self, interaction: Interaction, game: str = "") -> None:
        await acknowledge(interaction)
        await exporting.chronicle(interaction, await past_games.find_played(interaction, game))

    @app_commands.command(description="The game's whole record as a file, by which anyone can check every roll")
    @app_commands.describe(game=past_games.OPTION)
    @app_commands.autocomplete(game=past_games.suggest)
    async def export(self, interaction: Interaction, game: str = "") -> None:
        await acknowledge(interaction)
        await exporting.export(interaction, await past_games.find_played(interaction, game))

    @app_commands.command(description="Play a finished game again, with the same rules and players")
    async def rematch(self, interaction: Interaction) -> None:
        await creating.rematch(interaction, (await find_game(interaction)).id)

    @app_commands.command(description="Propose a secret vote. Nobody learns who proposed it, or who voted which way")
    @app_commands.describe(
        motion="What to vote on",
        winner="Whom to concede to; by default the leader",
        until="When a pause should end: 1 week, 5 Jan, Monday 18:00…",
    )
    @app_commands.choices(motion=[Choice[str](name=words, value=motion) for motion, words in _MOTIONS.items()])
    @app_commands.autocomplete(winner=suggestions.seats, until=suggestions.moments)
    async def vote(self, interaction: Interaction, motion: str, winner: str = "", until: str = "") -> None:
        game = await find_game(interaction, seated=True)
        await acknowledge(interaction)
        proposed = next(known for known in _MOTIONS if known == motion)
        await votes.propose(interaction.client.host, game.id, interaction.user.id, proposed, winner=winner, until=until)
        await reply(interaction, "Proposed, with your vote in favour. Nobody is told that it was you.")

    @app_commands.command(description="Use one of your two extensions, to give everyone more time this turn")
    async def extend(self, interaction: Interaction) -> None:
        game = await find_game(interaction, seated=True)
        await answers.extend(interaction, game.id, game.revision)
