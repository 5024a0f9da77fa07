"""`/map`, `/report`, `/odds`, `/rules` and `/help`, which only translate."""

from discord import app_commands
from discord.ext import commands

from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game, game_if_any
from cogs.common.slash import suggestions
from cogs.common.slash.past_games import find_played
from cogs.lookup import help_page, manual, maps, odds, reports

_ANOTHER_GAME = "By this game's standard rules, and not those in play here"


class Lookup(commands.Cog):
    @app_commands.command(name="map", description="Your own land, or any place, now or on any past turn")
    @app_commands.describe(
        place="A place, unit, hero or player, or whole", turn="A past turn", text="In words, instead of a picture"
    )
    @app_commands.autocomplete(place=maps.places)
    @app_commands.autocomplete(turn=suggestions.turns)
    async def show_map(
        self, interaction: Interaction, place: str = "", turn: int | None = None, text: bool = False
    ) -> None:
        show = maps.in_words if text else maps.as_picture
        game = await (find_game if turn is None else find_played)(interaction)
        await show(interaction, game, turn, place or None)

    @app_commands.command(description="Your private report on a turn, or its full log")
    @app_commands.describe(
        turn="A past turn: the report that you had as it opened",
        log="The full public log instead, with every order and die",
    )
    @app_commands.autocomplete(turn=suggestions.turns)
    async def report(self, interaction: Interaction, turn: int | None = None, log: bool = False) -> None:
        await reports.of_turn(interaction, await find_played(interaction), turn, log=log)

    @app_commands.command(description="The odds of a battle")
    @app_commands.describe(battle="Attackers v defenders, in the game's own terms", game=_ANOTHER_GAME)
    @app_commands.autocomplete(game=suggestions.game_names)
    async def odds(self, interaction: Interaction, battle: str, game: str = "") -> None:
        await odds.show(interaction, None if game else await game_if_any(interaction), game, battle)

    @app_commands.command(description="Look up a rule, with this game's own numbers")
    @app_commands.describe(topic="A topic, or the name of anything in the game", game=_ANOTHER_GAME)
    @app_commands.autocomplete(topic=manual.topics, game=suggestions.game_names)
    async def rules(self, interaction: Interaction, topic: str = "", game: str = "") -> None:
        await manual.look_up(interaction, await manual.source_for(interaction, game), topic)

    @app_commands.command(name="help", description="Where to start, as a player, a GM or a host")
    async def show_help(self, interaction: Interaction) -> None:
        await help_page.open_page(interaction)
