"""`/help`: a first step for each role, then that role's few commands, and the rest only on request."""

from typing import NamedTuple

from discord import ButtonStyle, app_commands

from bot.host.engine.frozen import catalogued
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import game_here
from cogs.common.text import escape, split
from cogs.common.ui.controls import button, handles
from cogs.common.ui.layouts import TEXT_LIMIT, Card, Part, layout
from cogs.common.ui.replies import promptly, show
from cogs.posts.outgoing import GOLD
from rules.catalogue import DEFAULT_GAME, GAMES


class _Role(NamedTuple):
    label: str
    icon: str
    first_step: str
    guide: str


_INTRODUCTION = "I run strategy games: I collect secret orders, roll the dice, redraw the map and post what happened."
_ROLES = {
    "player": _Role(
        "Player",
        "🎲",
        "Tap **Join** on a game’s sign-up. Or `/practice` starts a game against the computer at once.",
        "1. Tap **Join** on the sign-up.\n"
        "2. Each turn, tap **Orders** under the map. Or type your orders, in a DM to me or with `/order`.\n"
        "3. Tap **Ready**. Your orders count at the deadline even if you forget.\n"
        "4. When the update comes, tap **My report**.\n\n"
        "Where players go one by one, each order is played as you give it.\n"
        "`/map` shows any place, `/rules` looks anything up, and `/privacy` shows what I hold about you.",
    ),
    "gm": _Role(
        "GM",
        "📖",
        "`/game create` opens a game in this channel: a classic, or one of your own.",
        "1. `/game create` opens a sign-up. Its **Settings** has the game, rules, map and schedule.\n"
        "2. Tap **Start** when everyone is in. The classics then run by themselves.\n\n"
        "**To tell the story**\n"
        "`/gm narrate` leads the next update with your words.\n"
        "`/gm orders` has all that awaits your ruling, with buttons to roll, edit and rule.\n"
        "`/gm edit` changes the position, after a preview.",
    ),
    "host": _Role(
        "Host",
        "🛠️",
        "`/server` sets me up for this server.",
        "`/server` needs the Manage Server permission.\n"
        "- `test:true` tries all that a game needs in this channel, and says how to mend what fails.\n"
        "- `creators` is the role that may create games.\n"
        "- `timezone` is the default for deadlines.\n\n"
        "With Manage Server you can also pause, move or end any game, or name a new GM.\n"
        "Whoever runs the bot checks its health with `turnwarden doctor`, on its machine.",
    ),
}
_FOR_A_GM = ("gm ", "ballot ", "game create", "game start", "game rematch")


@handles("help")
async def open_page(interaction: Interaction, role: str = "", every_command: int = 0) -> None:
    """The first screen, a role's guide, or all that role's commands."""
    async with promptly(interaction, in_place=True):
        game = await game_here(interaction)
        if role not in _ROLES:
            parts = _first_screen(game)
        elif every_command:
            parts = [_title(role), _commands(interaction, role, game), [button("Back", "help", role)]]
        else:
            more = [button("All commands", "help", role, 1)] * (role != "host")
            parts = [_title(role), _ROLES[role].guide, [button("Back", "help"), *more]]
        await show(interaction, layout(*parts))


def _first_screen(game: Game | None) -> list[Part]:
    steps = "\n".join(f"{role.icon} **{role.label}**\n{role.first_step}" for role in _ROLES.values())
    roles = [button(role.label, "help", key, style=ButtonStyle.primary) for key, role in _ROLES.items()]
    guide = button("How to play", "guide", game.id if game else DEFAULT_GAME)
    practised = game.ruleset if game and catalogued(game.ruleset).levels else DEFAULT_GAME
    practice = button("Start a practice game", "practice", practised)
    return [f"## Turnwarden\n{_INTRODUCTION}", Card([steps, roles], GOLD), [guide, practice]]


def _title(role: str) -> str:
    return f"## {_ROLES[role].icon} {_ROLES[role].label}"


def _commands(interaction: Interaction, role: str, game: Game | None) -> str:
    """A role's commands, from the bot's own list. A game's own are named only where it is being played."""
    shortcuts = {shortcut.name for each in GAMES.values() for shortcut in each.shortcuts}
    described = {
        command.qualified_name: command.description
        for command in interaction.client.tree.walk_commands()
        if isinstance(command, app_commands.Command) and command.qualified_name not in shortcuts
    }
    lines = [
        f"`/{name}` {escape(description)}" for name, description in sorted(described.items()) if _role_of(name) == role
    ]
    if role == "player" and game and (ruleset := catalogued(game.ruleset)).shortcuts:
        lines += [f"**Orders in {escape(ruleset.title)}**", " ".join(f"`/{each.name}`" for each in ruleset.shortcuts)]
    return split("\n".join(lines), TEXT_LIMIT - 100)[0]


def _role_of(command: str) -> str:
    return "host" if command == "server" else "gm" if command.startswith(_FOR_A_GM) else "player"
