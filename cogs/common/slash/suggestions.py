"""Autocomplete for options that several commands have."""

from collections.abc import Callable, Sequence

from discord import app_commands
from discord.app_commands import Choice

from bot.host.actions import directory
from bot.host.engine import rulebooks
from bot.host.engine.frozen import catalogued
from bot.host.time.dates import read_moment
from bot.host.time.describing import describe, describe_moment, exact_length
from bot.host.time.labels import label
from bot.host.time.lengths import read_length
from bot.host.time.reading import choose_schedule, read_zone
from bot.host.time.zones import zones_like
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game, game_here
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.slash.past_games import find_played
from rules.catalogue import DEFAULT_GAME, GAMES
from rules.core.errors import Refusal

_SCHEDULES = (
    *("48h", "24h", "3 days", "1 week", "daily 20:00", "mon,thu 8pm", "mon 8pm, thu 6pm", "every 2 days at 8pm"),
    *("every other sunday at 6pm", "10 min", "wait for everyone"),
)
_LENGTHS = ("1 hour", "6 hours", "12 hours", "1 day", "2 days", "3 days", "1 week", "2 weeks")
_MOMENTS = ("tomorrow 8pm", "saturday", "monday 8pm", "1 day", "3 days", "1 week", "2 weeks")
_COMMON_ZONES = (
    *("UTC", "Europe/London", "Europe/Berlin", "Europe/Moscow", "America/New_York", "America/Chicago"),
    *("America/Denver", "America/Los_Angeles", "America/Sao_Paulo", "Asia/Kolkata", "Asia/Tokyo", "Australia/Sydney"),
)


@completer
async def game_names(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, [(game.title, name) for name, game in GAMES.items()])


async def _game_meant(interaction: Interaction) -> str:
    """The catalogue name in the command's `game` option; for a command without one, that of the game here."""
    command = interaction.command
    chooses = isinstance(command, app_commands.Command) and command.get_parameter("game")
    here = None if chooses else await game_here(interaction)
    return here.ruleset if here else rulebooks.game_named(interaction.namespace.game or DEFAULT_GAME)


@completer
async def presets(interaction: Interaction, typed: str) -> list[Suggestion]:
    game = await _game_meant(interaction)
    return matching(typed, [(f"{name}: {about}", name) for name, about in rulebooks.presets(game).items()])


async def _zone_here(interaction: Interaction) -> str:
    """The time zone of the game here; for a command that creates a game or has none, the server's."""
    creates = interaction.command is not None and interaction.command.name in ("create", "server")
    game = None if creates else await game_here(interaction)
    return (game or await directory.server(interaction.client.host, interaction.guild_id or 0)).zone


def _understood(typed: str, examples: Sequence[str], meaning: Callable[[str], str]) -> list[Suggestion]:
    """Suggestions labelled with their meanings. What was typed comes first, with the reason if it would be refused."""
    found: list[Suggestion] = []
    for text in filter(None, dict.fromkeys([typed.strip(), *map(str, matching(typed, examples) or examples)])):
        try:
            found.append((label(text, meaning(text)), text))
        except Refusal as refusal:
            if text == typed.strip():
                found.append((f"⚠ {refusal}", text))
    # Half a word is not yet a mistake.
    return found[1:] if len(found) > 1 and matching(typed, examples) and found[0][0].startswith("⚠") else found


@completer
async def zones(interaction: Interaction, typed: str) -> list[Suggestion]:
    if not typed.strip():
        return [*_COMMON_ZONES]
    current, like = await _zone_here(interaction), zones_like(typed)
    try:
        zone = read_zone(typed, current)
    except Refusal as refusal:
        return [*like] or [(f"⚠ {refusal}", typed)]
    return [(label(typed.strip(), zone), zone), *(other for other in like if other != zone)]


@completer
async def schedules(interaction: Interaction, typed: str) -> list[Suggestion]:
    zone, now = await _zone_here(interaction), interaction.client.host.now()
    option = interaction.namespace.timezone or ""
    return _understood(typed, _SCHEDULES, lambda text: describe(choose_schedule(text, option, zone, now)[0]))


@completer
async def lengths(interaction: Interaction, typed: str) -> list[Suggestion]:
    return _understood(typed, _LENGTHS, lambda text: exact_length(read_length(text)))


@completer
async def moments(interaction: Interaction, typed: str) -> list[Suggestion]:
    zone, now = await _zone_here(interaction), interaction.client.host.now()
    return _understood(typed, _MOMENTS, lambda text: describe_moment(read_moment(text, zone, now), zone))


@completer
async def levels(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, catalogued(await _game_meant(interaction)).levels)


@completer
async def seats(interaction: Interaction, typed: str) -> list[Suggestion]:
    """The seats that are still in the game."""
    return matching(typed, [chair.seat for chair in (await find_game(interaction)).living])


async def turns(interaction: Interaction, typed: str) -> list[Choice[int]]:
    """Turn numbers for an integer option, the latest first."""
    return [Choice(name=found.name, value=int(found.value)) for found in await _turns(interaction, str(typed))]


@completer
async def _turns(interaction: Interaction, typed: str) -> list[Suggestion]:
    game = await find_played(interaction, interaction.namespace.game or "")
    numbers = map(str, range(game.turn, 0, -1))
    return [(f"Turn {number}", number) for number in numbers if number.startswith(typed.strip())]
