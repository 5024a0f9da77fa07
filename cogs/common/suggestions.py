"""Autocomplete for options that several commands have."""

from contextlib import suppress
from functools import cache

from discord import app_commands
from discord.app_commands import Choice

from bot.host import rulebooks, schedule
from bot.host.frozen import catalogued
from bot.host.spoken_time import read_schedule, zones_like
from bot.store import people
from cogs.common.base import Interaction
from cogs.common.completing import Suggestion, completer, matching
from cogs.common.finding import find_game, game_here
from rules.catalogue import DEFAULT_GAME, GAMES
from rules.core.errors import Refusal

_SCHEDULES = ("48h", "24h", "3 days", "1 week", "daily 20:00", "mon,thu 8pm", "10 min", "wait for everyone")
_COMMON_ZONES = (
    *("UTC", "Europe/London", "Europe/Berlin", "Europe/Moscow", "America/New_York", "America/Chicago"),
    *("America/Denver", "America/Los_Angeles", "America/Sao_Paulo", "Asia/Kolkata", "Asia/Tokyo", "Australia/Sydney"),
)
_presets_of = cache(rulebooks.presets)


@completer
async def game_names(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, [(game.title, name) for name, game in GAMES.items()])


async def _game_meant(interaction: Interaction) -> str:
    """The one in the command's `game` option; for a command without one, the game that is here."""
    command = interaction.command
    chooses = isinstance(command, app_commands.Command) and command.get_parameter("game")
    here = None if chooses else await game_here(interaction)
    return here.ruleset if here else rulebooks.game_named(interaction.namespace.game or DEFAULT_GAME)


@completer
async def presets(interaction: Interaction, typed: str) -> list[Suggestion]:
    game = await _game_meant(interaction)
    return matching(typed, [(f"{name}: {about}", name) for name, about in _presets_of(game).items()])


@completer
async def zones(interaction: Interaction, typed: str) -> list[Suggestion]:
    return [*(zones_like(typed) if typed.strip() else _COMMON_ZONES)]


@completer
async def schedules(interaction: Interaction, typed: str) -> list[Suggestion]:
    """What has been typed comes first, with how it would be understood."""
    server = await people.server(interaction.client.host.db, interaction.guild_id or 0)
    zone = next(iter(zones_like(interaction.namespace.timezone)), None) if interaction.namespace.timezone else None
    found: list[Suggestion] = []
    for text in dict.fromkeys([typed.strip(), *(matching(typed, _SCHEDULES) or _SCHEDULES)]):
        with suppress(Refusal):
            found.append((f"{text} → {schedule.describe(read_schedule(str(text), zone or server.zone))}", str(text)))
    return found


@completer
async def lengths(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, ("1 hour", "6 hours", "12 hours", "1 day", "2 days", "3 days", "1 week", "2 weeks"))


@completer
async def levels(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, catalogued(await _game_meant(interaction)).levels)


@completer
async def seats(interaction: Interaction, typed: str) -> list[Suggestion]:
    """Those still in the game."""
    return matching(typed, [chair.seat for chair in (await find_game(interaction)).living])


async def turns(interaction: Interaction, typed: str) -> list[Choice[int]]:
    """For an integer option. The latest first."""
    return [Choice(name=found.name, value=int(found.value)) for found in await _turns(interaction, str(typed))]


@completer
async def _turns(interaction: Interaction, typed: str) -> list[Suggestion]:
    numbers = map(str, range((await find_game(interaction)).turn, 0, -1))
    return [(f"Turn {number}", number) for number in numbers if number.startswith(typed.strip())]
