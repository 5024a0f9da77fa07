"""The `/gm` commands, which only translate."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import autocomplete, describe
from discord.ext import commands

from bot.host.actions import gm_tools
from bot.host.actions.position_changes import PositionChange
from bot.host.core import deadlines
from bot.host.core.guards import require_playing
from cogs.common.base import Interaction
from cogs.common.slash import past_games, suggestions
from cogs.common.text import bold, escape, render
from cogs.common.ui.replies import reply
from cogs.gm import dossier, editing, maps, moving, narrating, publishing, seating, spreadsheet
from cogs.gm.context import DONE, ask_first, gm_context
from cogs.gm.log import show_log
from cogs.gm.rules import change_rules
from rules.core.prose import listed


class GmCommands(commands.GroupCog, group_name="gm", group_description="The GM's tools"):
    @app_commands.command(description="Close the turn now, with the orders that are in")
    async def close(self, interaction: Interaction) -> None:
        host, game, _ = await gm_context(interaction)
        require_playing(game)
        waiting = listed([chair.seat for chair in game.awaited], "and") if game.awaited else ""
        warning = f" Not ready: {escape(waiting)}. Whatever they have drafted will be played." if waiting else ""
        question = f"Close {escape(game.phase_label)} now?{warning}"
        if game.locked:
            question = f"Publish turn {game.turn} now, with the rulings so far? `/gm publish` shows a preview first."
        elif seat := game.whose_go:
            question = f"Close {bold(seat)}’s go now? Whatever they have drafted will be played."
        await ask_first(
            interaction, game, question, "Close it", lambda gm: gm_tools.close(host, game.id, gm, game.revision)
        )

    @app_commands.command(description="Give everyone more time this turn")
    @describe(by="How much, such as 12h or 2 days", reason="Announced with the new deadline")
    @autocomplete(by=suggestions.lengths)
    async def extend(self, interaction: Interaction, by: str, reason: str = "") -> None:
        host, game, gm = await gm_context(interaction)
        await gm_tools.extend(host, game.id, gm, by, reason)
        await reply(interaction, DONE)

    @app_commands.command(description="Change when turns close, starting with this one")
    @describe(schedule="Such as 48h, daily 20:00, mon,thu 8pm, or wait for everyone", timezone="Such as Europe/London")
    @autocomplete(schedule=suggestions.schedules, timezone=suggestions.zones)
    async def schedule(self, interaction: Interaction, schedule: str, timezone: str = "") -> None:
        host, game, gm = await gm_context(interaction)
        await reply(interaction, DONE + render(await gm_tools.reschedule(host, game.id, gm, schedule, timezone)))

    @app_commands.command(description="Stop the clock. Orders can still be given")
    @describe(until="Such as 3 days, monday 8pm or 5 Jan. Without it, until /gm resume", reason="Announced with it")
    @autocomplete(until=suggestions.moments)
    async def pause(self, interaction: Interaction, until: str = "", reason: str = "") -> None:
        host, game, gm = await gm_context(interaction)
        await gm_tools.pause(host, game.id, gm, until, reason)
        await reply(interaction, DONE + render(deadlines.when(await host.game(game.id))))

    @app_commands.command(description="Start the clock again")
    async def resume(self, interaction: Interaction) -> None:
        host, game, gm = await gm_context(interaction)
        await gm_tools.resume(host, game.id, gm)
        await reply(interaction, DONE)

    @app_commands.command(description="Add computer players, or remove or replace a player")
    @describe(
        seat="The seat to change. With nothing else, its player is removed",
        player="Who takes it. With no seat, they get a new one, in a game that takes late joiners",
        computer="The level of the computer that takes it, or that is added before the start",
        count="How many computer players to add",
    )
    @autocomplete(seat=suggestions.seats, computer=suggestions.levels)
    async def seat(
        self,
        interaction: Interaction,
        seat: str = "",
        player: discord.Member | None = None,
        computer: str = "",
        count: app_commands.Range[int, 1] = 1,
    ) -> None:
        await seating.change_seat(interaction, seat, player, computer.strip().lower() or None, count)

    @app_commands.command(description="Change the position, after a preview")
    @describe(change="What to change, with ; between several changes", reason="Told as story in the next update")
    @autocomplete(change=editing.edits)
    async def edit(self, interaction: Interaction, change: str, reason: str = "") -> None:
        await editing.preview(interaction, PositionChange(edit=change, reason=reason))

    @app_commands.command(description="Tell the story: your words lead the next update, or go in one seat's report")
    @describe(
        text="Added to what you have ready. With no text and no picture, a form opens",
        picture="PNG, JPEG, WebP or GIF, up to 10 MB",
        to="The one seat that reads it. By default, everyone",
    )
    @autocomplete(to=suggestions.seats)
    async def narrate(
        self, interaction: Interaction, text: str = "", picture: discord.Attachment | None = None, to: str = ""
    ) -> None:
        await narrating.narrate(interaction, text, picture, to)

    @app_commands.command(description="The dossier: a locked turn's orders, petitions, and what you have ready to tell")
    @describe(file="The dossier's own file, with your rulings filled in")
    async def orders(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        await dossier.open_dossier(interaction, file)

    @app_commands.command(description="Post the update of a turn that waits for your rulings, after a preview")
    async def publish(self, interaction: Interaction) -> None:
        await publishing.preview(interaction, (await gm_context(interaction)).game)

    @app_commands.command(description="Rule for a seat, which answers its oldest open petition")
    @describe(seat="Whom it is for", text="Told in the next update", secret="Tell it only in that seat's report")
    @autocomplete(seat=suggestions.seats)
    async def ruling(self, interaction: Interaction, seat: str, text: str, secret: bool = False) -> None:
        await dossier.give_ruling(interaction, seat, text, secret=secret)

    @app_commands.command(description="Get the sheets as a spreadsheet, or send it back changed")
    @describe(file="The changed spreadsheet, as xlsx or CSV", kind="With no file, the kind to get. By default xlsx")
    async def sheet(
        self, interaction: Interaction, file: discord.Attachment | None = None, kind: Literal["xlsx", "csv"] = "xlsx"
    ) -> None:
        await spreadsheet.command(interaction, file, as_csv=kind == "csv")

    @app_commands.command(description="Go back and play a turn or a go again, with new dice")
    @describe(
        turn="The turn to reopen. By default the last that was played",
        go="Whose go, or which phase, to reopen. By default the last go that a person had",
    )
    @autocomplete(turn=suggestions.turns)
    @autocomplete(go=seating.every_seat)
    async def rollback(self, interaction: Interaction, turn: int | None = None, go: str = "") -> None:
        await editing.preview(interaction, PositionChange(turn=turn, go=go.strip() or None))

    @app_commands.command(description="Choose a preset or house rules, or amend the rules in play")
    @describe(preset="A ready-made variant", file="A YAML file of house rules. In play, only what is to change")
    @describe(line="In play, one line in place of a file, such as: stats: {fame: {start: 1}}")
    @autocomplete(preset=suggestions.presets)
    async def rules(
        self, interaction: Interaction, preset: str = "", file: discord.Attachment | None = None, line: str = ""
    ) -> None:
        await change_rules(interaction, preset, file, line)

    @app_commands.command(name="map", description="Play on your own map, correct it, or get its file for another game")
    @describe(
        file="A picture, GeoJSON, or a map in YAML. With nothing, the map as it stands",
        corrections="Such as: name 12 Gaul; merge 7 8; sea 3; link Gaul Kent; unlink 4 9; start 12",
        names="For a picture: a CSV of name,x,y with a pixel in each province",
        art="For a picture: keep it as the ground, under the owners' colours",
    )
    @app_commands.rename(file="map")
    async def own_map(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        corrections: str = "",
        names: discord.Attachment | None = None,
        art: bool | None = None,
    ) -> None:
        await maps.command(interaction, file, names, corrections, art=art)

    @app_commands.command(description="Move a game to another channel or thread")
    @describe(to="Where to. By default, here", game="Which game. By default, the one that is here")
    @autocomplete(game=moving.movable)
    async def move(
        self, interaction: Interaction, to: discord.TextChannel | discord.Thread | None = None, game: str = ""
    ) -> None:
        await moving.move(interaction, to, game)

    @app_commands.command(description="Make someone a GM of this game, or stop them being one")
    @describe(person="Who", remove="Stop them being one instead")
    async def cogm(self, interaction: Interaction, person: discord.Member, remove: bool = False) -> None:
        host, game, gm = await gm_context(interaction)
        await gm_tools.co_gm(host, game.id, gm, seating.human(person), add=not remove)
        await reply(interaction, DONE)

    @app_commands.command(description="Everything that the GMs have done. Anyone may read it")
    @describe(game=past_games.OPTION)
    @autocomplete(game=past_games.suggest)
    async def log(self, interaction: Interaction, game: str = "") -> None:
        await show_log(interaction, game)

    @app_commands.command(description="End the game with no winner")
    @describe(reason="Announced with it")
    async def end(self, interaction: Interaction, reason: str = "") -> None:
        host, game, _ = await gm_context(interaction)
        question = f"End {bold(game.name)} with no winner? This cannot be undone."
        await ask_first(interaction, game, question, "End it", lambda gm: gm_tools.end(host, game.id, gm, reason))
