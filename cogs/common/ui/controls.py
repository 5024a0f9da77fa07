"""Buttons, menus and forms that outlive a restart: all that one needs to know is in its id, and nothing in memory."""

import inspect
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar
from urllib.parse import unquote

import discord
from discord import ButtonStyle, ui

from bot.host.workers import requester
from cogs.common.base import Interaction
from cogs.common.text import clip
from cogs.common.ui.layouts import components_in
from cogs.common.ui.replies import reply_error
from rules.core.errors import Refusal

Handler = Callable[..., Awaitable[None]]
HandlerT = TypeVar("HandlerT", bound=Handler)
Control = ui.Button[Any] | ui.Select[Any]

ID_LIMIT = 100
MENU_LIMIT = 25

_HANDLERS: dict[str, Handler] = {}


def handles(action: str) -> Callable[[HandlerT], HandlerT]:
    """Registers a control's handler. It gets the interaction, then the id's arguments: as ints where so annotated."""

    def register(handler: HandlerT) -> HandlerT:
        if _HANDLERS.setdefault(action, handler) is not handler:
            raise ValueError(f"Two functions handle {action!r}.")
        return handler

    return register


def control_id(action: str, *arguments: int | str) -> str:
    """Packs an action and its arguments into a custom id. A post's mark may later be added, after a `#`."""
    parts = (re.sub("[%:#]", lambda found: f"%{ord(found[0]):02X}", str(part)) for part in (action, *arguments))
    if len(joined := ":".join(parts)) > ID_LIMIT:
        raise ValueError(f"The id of a {action!r} control is too long.")
    return joined


def parse_id(custom_id: str) -> list[str]:
    """The action and the arguments that `control_id` was given."""
    return [unquote(part) for part in custom_id.partition("#")[0].split(":")]


def custom_id_of(interaction: Interaction) -> str:
    """The id of the control that was used. Empty for a command."""
    return str(dict(interaction.data or {}).get("custom_id", ""))


def controls_in(message: discord.Message) -> list[Any]:
    return [control for control in components_in(message) if getattr(control, "custom_id", None)]


def button(
    label: str,
    action: str,
    *arguments: int | str,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> ui.Button[ui.View]:
    custom_id = control_id(action, *arguments)
    return ui.Button(label=clip(label, 80), custom_id=custom_id, style=style, emoji=emoji or None, disabled=disabled)


def option(label: str, value: str, hint: str = "", *, emoji: str = "", default: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(label, 100), value=value, description=clip(hint, 100) or None, emoji=emoji or None, default=default
    )


def select(
    prompt: str, options: Sequence[discord.SelectOption], action: str, *arguments: int | str
) -> ui.Select[ui.View]:
    return ui.Select(placeholder=clip(prompt, 150), options=list(options), custom_id=control_id(action, *arguments))


def selects(
    prompt: str, options: Sequence[discord.SelectOption], action: str, *arguments: int | str
) -> list[ui.Select[ui.View]]:
    """As many menus as the options need, of even length, which if several name their ranges. Ids end with a number."""
    count = -(-len(options) // MENU_LIMIT)
    shares = [options[len(options) * at // count : len(options) * (at + 1) // count] for at in range(count)]
    ranges = [f"{share[0].label} … {share[-1].label}" * (count > 1) for share in shares]
    return [select(ranges[at] or prompt, share, action, *arguments, at) for at, share in enumerate(shares)]


def view(*rows: Iterable[Control]) -> ui.View:
    """Lays controls out in rows. Empty rows are left out, and a long one wraps after five."""
    made = ui.View(timeout=None)
    lines = [row[at : at + 5] for row in map(list, rows) for at in range(0, len(row), 5)]
    for number, line in enumerate(lines):
        for control in line:
            control.row = number
            made.add_item(control)
    made.stop()  # or discord.py would keep it for ever
    return made


def form(title: str, fields: Iterable[ui.Item[Any]], action: str, *arguments: int | str) -> ui.Modal:
    """A modal form. Give each field's input a `custom_id`, which is its key in `answers`."""
    made = ui.Modal(title=clip(title, 45), custom_id=control_id(action, *arguments))
    for field in fields:
        made.add_item(field)
    made.stop()
    return made


def chosen(interaction: Interaction) -> str:
    """The value picked from a menu."""
    return _value(dict(interaction.data or {}))


def answers(interaction: Interaction) -> dict[str, str]:
    """The fields of a submitted form, by id. One that was left empty is an empty string."""
    return {field["custom_id"]: _value(field) for field in _fields(dict(interaction.data or {}))}


def picked(interaction: Interaction, key: str, kind: str) -> list[Any]:
    """Discord's data on all that a form's field holds. `kind` is `users`, `channels` or `attachments`."""
    data: dict[str, Any] = dict(interaction.data or {})
    ids = [each for field in _fields(data) if field["custom_id"] == key for each in field.get("values") or ()]
    return [data["resolved"][kind][str(each)] for each in ids]


def uploads(interaction: Interaction, key: str) -> list[discord.Attachment]:
    """The files in a form's upload field."""
    return [discord.Attachment(data=each, state=interaction._state) for each in picked(interaction, key, "attachments")]


def _fields(parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for child in [parent["component"]] if "component" in parent else parent.get("components", []):
        yield from [child] if "custom_id" in child else _fields(child)


def _value(field: dict[str, Any]) -> str:
    return str(field.get("value") or next(iter(field.get("values") or ()), ""))


async def dispatch(interaction: Interaction) -> None:
    """Passes a click, a menu choice or a submitted form to its handler, and answers any error in words."""
    action, *arguments = parse_id(custom_id_of(interaction))
    requester.set_person(interaction.user.id, interaction.guild_id)
    try:
        interaction.client.host.requests.spend(interaction.user.id)
        if action not in _HANDLERS:
            raise Refusal("That button no longer does anything. /help lists the commands.")
        handler = _HANDLERS[action]
        kinds = [parameter.annotation for parameter in inspect.signature(handler).parameters.values()][1:]
        typed = [int(text) if kinds[min(at, len(kinds) - 1)] is int else text for at, text in enumerate(arguments)]
        await handler(interaction, *typed)
    except Exception as error:
        await reply_error(interaction, error)
