"""Each choice in Settings: how it stands, its form, and what the form's answers do."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.host.actions import gm_tools, lobby, open_drafts, pace, signup_rules
from bot.host.actions.new_games import Channel
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.host.engine import rulebooks
from bot.host.engine.opaque import HostedRuleset
from bot.host.time.describing import describe
from bot.store.model import Game
from cogs.common.api.threads import discarded_on_error
from cogs.common.base import Interaction
from cogs.common.context.permissions import require_channel
from cogs.common.slash.rules_options import read_new_rules, read_rules
from cogs.common.text import bullets, clip, escape, render
from cogs.common.ui.controls import MENU_LIMIT, option, picked, uploads
from cogs.game.forums import open_post
from cogs.posts.outgoing import mentions
from cogs.posts.status import most_seats, seats_taken
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.prose import many
from rules.core.sheet import NAME_LIMIT

Typed = Mapping[str, str]

_KEEP = "keep"


class Table(NamedTuple):
    """A game in sign-up, and the GM who is setting it up."""

    host: Host
    game: Game
    ruleset: HostedRuleset
    gm: Actor


class Choice(NamedTuple):
    title: str
    describe: Callable[[Table], str]
    """Markdown."""
    fields: Callable[[Table, Typed], list[ui.Label[Any]]]
    """At most five. After a refusal it gets what was typed, to put back."""
    apply: Callable[[Interaction, Table, Typed], Awaitable[str]]
    """Changes only what differs, and returns any markdown that the GM should read. Raises Refusal."""


def field(label: str, hint: str, component: ui.Item[Any]) -> ui.Label[Any]:
    return ui.Label(text=label, description=clip(hint, 100) or None, component=component)


def _line(key: str, typed: Typed, placeholder: str, most: int = 100) -> ui.TextInput[Any]:
    placeholder = clip(placeholder, 100)
    return ui.TextInput(custom_id=key, default=typed.get(key), placeholder=placeholder, required=False, max_length=most)


def _menu(key: str, choices: Mapping[str, tuple[str, str]], chosen: str) -> ui.Select[Any]:
    options = [option(label, value, hint, default=value == chosen) for value, (label, hint) in choices.items()]
    return ui.Select(custom_id=key, options=options[:MENU_LIMIT], required=False, min_values=0)


_ORDERS = {
    "secret": ("Secret", "Nobody reads a draft until the turn closes"),
    "open": ("Open", "Players post in the channel, and everyone reads every draft"),
}


def _orders(table: Table) -> str:
    return "open" if table.game.open_orders else "secret"


def _describe_game(table: Table) -> str:
    return f"{escape(table.ruleset.title)}, with {_orders(table)} orders"


def _game_fields(table: Table, typed: Typed) -> list[ui.Label[Any]]:
    games = {name: (game.title, game.blurb) for name, game in GAMES.items()}
    return [
        field(
            "Game",
            "Another game starts from its standard rules",
            _menu("game", games, typed.get("game") or table.game.ruleset),
        ),
        field("Name", "What to call it", _line("name", typed, table.game.name, NAME_LIMIT)),
        field("Orders", "", _menu("orders", _ORDERS, typed.get("orders") or _orders(table))),
    ]


async def _set_game(interaction: Interaction, table: Table, typed: Typed) -> str:
    host, game, _, gm = table
    if typed.get("name", "").strip():
        await lobby.rename(host, game.id, gm, typed["name"])
    if typed.get("orders"):
        await open_drafts.set_open(host, game.id, gm, typed["orders"] == "open")
    if typed.get("game", "") not in ("", game.ruleset):
        await signup_rules.change_game(host, game.id, gm, await read_rules(interaction, typed["game"], None))
    return ""


def _rules_fields(table: Table, typed: Typed) -> list[ui.Label[Any]]:
    presets = {name: (name.capitalize(), about) for name, about in rulebooks.presets(table.game.ruleset).items()}
    if (now := table.game.rules_label) not in presets:
        presets, now = {_KEEP: ("As they are", now), **presets}, _KEEP
    upload = ui.FileUpload[Any](custom_id="file", required=False, min_values=0, max_values=1)
    return [
        field("Preset", "A ready-made variant of the rules", _menu("preset", presets, typed.get("preset") or now)),
        field("House rules", "A YAML file of changes to the preset. It replaces any earlier file", upload),
    ]


async def _set_rules(interaction: Interaction, table: Table, typed: Typed) -> str:
    host, game, _, gm = table
    presets, preset, file = (
        rulebooks.presets(game.ruleset),
        typed.get("preset"),
        next(iter(uploads(interaction, "file")), None),
    )
    if preset not in presets:
        if file is None:
            return ""
        preset = next((name for name in presets if game.rules_label.startswith(f"{name} with ")), None)
    if file or preset != game.rules_label:
        unchanged = preset == next(iter(presets))
        rules = await read_new_rules(interaction, game, None if unchanged else preset, file)
        await signup_rules.change_rules(host, game.id, gm, rules)
        return bullets("What your house rules do", rules.changes).strip()
    return ""


_PACES = {
    "in turn": ("In turn", "Each go has its own deadline, and you see each result as you play"),
    "together": ("Together", "All draft at once, and a whole round has one deadline"),
}


def _pace(table: Table) -> str:
    return "together" if table.game.together else "in turn"


def _describe_schedule(table: Table) -> str:
    return f"Turns close {escape(describe(table.game.schedule))}" + f" · Pace: {_pace(table)}" * table.ruleset.stepwise


def _schedule_fields(table: Table, typed: Typed) -> list[ui.Label[Any]]:
    examples = "Such as 48h, daily 20:00, mon,thu 8pm, or wait for everyone"
    return [
        field("When turns close", examples, _line("schedule", typed, describe(table.game.schedule))),
        field("Time zone", "For times of day: a city, or such as Eastern", _line("zone", typed, table.game.zone)),
        *[field("Pace", "", _menu("pace", _PACES, typed.get("pace") or _pace(table)))] * table.ruleset.stepwise,
    ]


async def _set_schedule(_: Interaction, table: Table, typed: Typed) -> str:
    host, game, _ruleset, gm = table
    schedule, zone = typed.get("schedule", "").strip(), typed.get("zone", "").strip()
    if zone and not schedule:
        raise Refusal("Say when turns close too, such as daily 20:00, and I will read it in that time zone.")
    if typed.get("pace"):
        await pace.set_together(host, game.id, gm, typed["pace"] == "together")
    return render(await gm_tools.reschedule(host, game.id, gm, schedule, zone)).strip() if schedule else ""


def _describe_players(table: Table) -> str:
    game, computers = table.game, sum(bool(chair.level) for chair in table.game.chairs)
    seated = seats_taken(game, table.ruleset)
    return f"{seated}{f', {computers} by the computer' * bool(computers)} · GM {mentions(game.gms)}"


def _players_fields(table: Table, typed: Typed) -> list[ui.Label[Any]]:
    chairs, levels = table.game.chairs, table.ruleset.levels
    computers = [chair.level for chair in chairs if chair.level]
    free = most_seats(table.game, table.ruleset) - sum(chair.user_id is not None for chair in chairs)
    counts = {str(count): (many(count, "computer player") if count else "None", "") for count in range(free + 1)}
    level = typed.get("level") or next(iter(computers), lobby.DEFAULT_LEVEL)
    filling = "Any seat that is empty at the start gets one too" * table.ruleset.fills_table
    rivals = [
        field("Computer players", filling, _menu("count", counts, typed.get("count") or str(len(computers)))),
        field("How well they play", "", _menu("level", {each: (each.capitalize(), "") for each in levels}, level)),
    ]
    people = ui.UserSelect[Any](custom_id="gms", required=False, min_values=0, max_values=gm_tools.MOST_GMS - 1)
    return [*rivals * bool(levels), field("More GMs", "They can do all that you can", people)]


async def _set_players(interaction: Interaction, table: Table, typed: Typed) -> str:
    host, game, _, gm = table
    people = picked(interaction, "gms", "users")
    if any(person.get("bot") for person in people):
        raise Refusal("A bot cannot be a GM. Choose a person.")
    if table.ruleset.levels:
        levels = [chair.level for chair in game.chairs if chair.level]
        count, first = int(typed.get("count") or len(levels)), next(iter(levels), lobby.DEFAULT_LEVEL)
        if (count, level := typed.get("level") or first) != (len(levels), first):
            await lobby.set_computers(host, game.id, gm, level, count)
    for user_id in (int(person["id"]) for person in people):
        if user_id not in game.gms:
            await gm_tools.co_gm(host, game.id, gm, user_id)
    return ""


def _channel_fields(_: Table, _typed: Typed) -> list[ui.Label[Any]]:
    kinds = [discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.public_thread]
    channels = ui.ChannelSelect[Any](custom_id="channel", channel_types=kinds, required=False, min_values=0)
    return [field("Move the game to", "In a forum it gets a post of its own. Leave this empty to stay", channels)]


async def _set_channel(interaction: Interaction, table: Table, typed: Typed) -> str:
    host, game, ruleset, gm = table
    guild, channel_id = interaction.guild, int(typed.get("channel") or game.channel_id)
    if channel_id == game.channel_id or guild is None or not isinstance(interaction.user, discord.Member):
        return ""
    channel, post = guild.get_channel_or_thread(channel_id), None
    if channel is None or not channel.permissions_for(interaction.user).view_channel:
        raise Refusal("One of us cannot see that channel, or it is an archived thread. Choose another.")
    if isinstance(channel, discord.ForumChannel):
        post = await open_post(interaction.user, channel, game.name, ruleset.title)
    else:
        await require_channel(interaction, channel_id)
    async with discarded_on_error(post):
        await gm_tools.move(host, game.id, gm, Channel(guild.id, post.id if post else channel_id))
    return ""


CHOICES = {
    "game": Choice("Game", _describe_game, _game_fields, _set_game),
    "rules": Choice("Rules", lambda table: escape(table.game.rules_label.capitalize()), _rules_fields, _set_rules),
    "schedule": Choice(
        "Schedule",
        _describe_schedule,
        _schedule_fields,
        _set_schedule,
    ),
    "players": Choice("Players", _describe_players, _players_fields, _set_players),
    "channel": Choice("Channel", lambda table: f"<#{table.game.channel_id}>", _channel_fields, _set_channel),
}
"""In the order in which the GM is led through them."""
