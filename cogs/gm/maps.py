"""A GM's own map: `/gm map`, the numbered preview, and its buttons and forms."""

import re
from itertools import accumulate
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.host.actions import own_maps
from bot.host.actions.own_maps import Shown
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.slash.rules_options import read_map
from cogs.common.text import attach, bullets, clip, escape, length
from cogs.common.ui.controls import answers, button, form, handles, uploads
from cogs.common.ui.layouts import Image, Part, layout
from cogs.common.ui.prompts import ask
from cogs.common.ui.replies import acknowledge, reply, show
from cogs.gm.context import GmContext, gm_context
from rules.core.errors import Refusal

_EXAMPLES = "name 12 Gaul; merge 7 8; sea 3; link Gaul Kent; unlink 4 9; start 12"
_MORE_EXAMPLES = "terrain 4 5 forest; region 4 Britain; unstart 12; title Old World; art on"
_LIST_LIMIT, _LINE_LIMIT = 900, 250
"""Characters in each list on the preview, and in each line. Three such lists fit one message."""
_FORM_LIMIT = 4000
_NEXT_NAME = re.compile(r"[\n;]|,\s*(?=\d+\W*\s)")
_AFTER_NUMBER = re.compile(r"^(?:name )?#?(\d+)[\s.):=,–-]+", re.IGNORECASE)


async def command(
    interaction: Interaction,
    file: discord.Attachment | None,
    names: discord.Attachment | None,
    corrections: str,
    *,
    art: bool | None,
) -> None:
    host, game, gm = context = await gm_context(interaction)
    if file:
        shown = await _take_file(interaction, context, file, names, art=bool(art))
        if not corrections.strip():
            await show_map(interaction, game, shown)
            return
    elif names:
        raise Refusal("A names file goes with its picture. Give both at once, as map and names.")
    elif art is not None:
        corrections = f"art {'on' if art else 'off'}\n{corrections}"
    if corrections.strip():
        await _correct(interaction, context, corrections, None)
    else:
        await show_map(interaction, game, await own_maps.show(host, game, gm))


async def show_map(interaction: Interaction, game: Game, shown: Shown) -> None:
    review, open_to_change = shown.review, game.phase is Phase.SIGNUP
    parts: list[Part] = [
        f"## {escape(review.name)}\n{review.found}",
        Image("preview.png", review.png, f"{review.name}, with each province's number: {review.found}"),
        _list("Done", review.done),
        _list("It cannot be played yet", review.troubles),
    ]
    if open_to_change:
        parts += [_list("Worth a look", review.doubts), _standing(shown), *_buttons(game, shown)]
    keeping = "-# Keep this file: `/game create` and `/gm map` take it as `map`, with every correction."
    await show(interaction, layout(*parts, keeping, attach("map.yaml", review.file)))


def _list(title: str, lines: list[str]) -> str:
    clipped = [clip(line, _LINE_LIMIT) for line in lines]
    ends = accumulate(length(bullets("", [line])) for line in clipped)
    shown = [line for line, end in zip(clipped, ends, strict=True) if end <= _LIST_LIMIT]
    rest = len(lines) - len(shown)
    return bullets(title, [*shown, *[f"… and {rest} more"] * bool(rest)]).strip()


def _standing(shown: Shown) -> str:
    if shown.review.troubles:
        return "**Correct** what is in red, or send a **New file**. Until then, players see the earlier map."
    if shown.in_use:
        return "The game is on this map. Give it your own **Names**, **Correct** it in words, or send a **New file**."
    return "Players do not see this yet. **Correct** it in words, then **Use this map**. Starting the game uses it too."


def _buttons(game: Game, shown: Shown) -> list[list[ui.Button[Any]]]:
    """In rows of three, which fit a phone."""
    ids, blocked = (game.id, shown.version), bool(shown.review.troubles)
    usable = not (shown.in_use or blocked)
    every = [
        *[button("Use this map", "gm-map-use", *ids, style=ButtonStyle.success)] * usable,
        button("Correct", "gm-map-correct", *ids, style=ButtonStyle.primary),
        button("Names", "gm-map-names", *ids),
        *[button("Undo", "gm-map-undo", *ids)] * (shown.can_undo and not shown.in_use),
        button("New file", "gm-map-file", game.id),
        *[button("Discard", "gm-map-discard", *ids)] * (not shown.in_use),
    ]
    return [every[:3], every[3:]]


async def _context(click: Interaction, game_id: int) -> GmContext:
    game = await click.client.host.game(game_id)
    own_maps.require_editor(game, gm := actor(click, game))
    return GmContext(click.client.host, game, gm)


async def _show_newest(click: Interaction, game_id: int) -> None:
    host, game, gm = await _context(click, game_id)
    await show_map(click, game, await own_maps.show(host, game, gm))


async def _take_file(
    interaction: Interaction,
    context: GmContext,
    file: discord.Attachment,
    names: discord.Attachment | None,
    *,
    art: bool = False,
) -> Shown:
    host, game, gm = context
    own_maps.require_editor(game, gm)
    return await own_maps.keep(host, game.id, gm, await read_map(interaction, game.ruleset, file, names, art=art))


async def _correct(interaction: Interaction, context: GmContext, text: str, seen: int | None) -> None:
    """Shows the corrected map. After a refusal, the form can be had again with all that was typed."""
    host, game, gm = context
    own_maps.require_editor(game, gm)

    async def reopen(click: Interaction, answer: str) -> None:
        if answer == "again":
            await _open_corrections(click, game.id, 0, text)
        else:
            await acknowledge(click)
            await _show_newest(click, game.id)

    try:
        shown = await own_maps.correct(host, game, gm, text, seen)
    except Refusal as refusal:
        await ask(interaction, escape(str(refusal)), {"again": "Edit what I typed", "map": "Show the map"}, reopen)
    else:
        await show_map(interaction, game, shown)


@handles("gm-map")
async def _open(click: Interaction, game_id: int) -> None:
    await acknowledge(click)
    await _show_newest(click, game_id)


@handles("gm-map-correct")
async def _open_corrections(click: Interaction, game_id: int, seen: int, typed: str = "") -> None:
    await _context(click, game_id)
    box = ui.TextInput[Any](
        custom_id="corrections",
        style=discord.TextStyle.paragraph,
        placeholder=_EXAMPLES,
        default=typed[:_FORM_LIMIT] or None,
        max_length=_FORM_LIMIT,
    )
    hint = "By number or name, one a line or with ; between"
    fields: list[ui.Item[Any]] = [
        ui.Label(text="Corrections", description=hint, component=box),
        ui.TextDisplay(f"-# Such as: {_EXAMPLES}; {_MORE_EXAMPLES}"),
    ]
    await click.response.send_modal(form("Correct the map", fields, "gm-map-corrected", game_id, seen))


@handles("gm-map-corrected")
async def _corrected(interaction: Interaction, game_id: int, seen: int) -> None:
    await acknowledge(interaction, in_place=True)
    await _correct(interaction, await _context(interaction, game_id), answers(interaction)["corrections"], seen or None)


@handles("gm-map-names")
async def _open_names(click: Interaction, game_id: int, seen: int) -> None:
    await _context(click, game_id)
    box = ui.TextInput[Any](
        custom_id="names", style=discord.TextStyle.paragraph, placeholder="1 Gaul\n2 Kent", max_length=_FORM_LIMIT
    )
    hint = "A number and a name on each line. I do not read a picture’s lettering"
    fields: list[ui.Item[Any]] = [ui.Label(text="Names", description=hint, component=box)]
    await click.response.send_modal(form("Name the provinces", fields, "gm-map-named", game_id, seen))


@handles("gm-map-named")
async def _named(interaction: Interaction, game_id: int, seen: int) -> None:
    await acknowledge(interaction, in_place=True)
    lines = filter(None, map(str.strip, _NEXT_NAME.split(answers(interaction).get("names", ""))))
    corrections = "\n".join("name " + _AFTER_NUMBER.sub(r"\1 ", line) for line in lines)
    await _correct(interaction, await _context(interaction, game_id), corrections, seen or None)


@handles("gm-map-file")
async def _open_upload(click: Interaction, game_id: int) -> None:
    await _context(click, game_id)
    kinds = "PNG, JPEG, WebP or GIF; GeoJSON; or a map in YAML. Up to 10 MB"
    names = "For a picture: a CSV of name,x,y with a pixel in each province"
    optional = ui.FileUpload[Any](custom_id="names", required=False, min_values=0)
    fields: list[ui.Item[Any]] = [
        ui.Label(text="Map", description=kinds, component=ui.FileUpload[Any](custom_id="map")),
        ui.Label(text="Names", description=names, component=optional),
    ]
    await click.response.send_modal(form("Your own map", fields, "gm-map-filed", game_id))


@handles("gm-map-filed")
async def _filed(interaction: Interaction, game_id: int) -> None:
    await acknowledge(interaction, in_place=True)
    context, names = await _context(interaction, game_id), next(iter(uploads(interaction, "names")), None)
    shown = await _take_file(interaction, context, uploads(interaction, "map")[0], names)
    await show_map(interaction, context.game, shown)


@handles("gm-map-undo")
async def _undo(click: Interaction, game_id: int, seen: int) -> None:
    await acknowledge(click, in_place=True)
    host, _, gm = await _context(click, game_id)
    await own_maps.undo(host, game_id, gm, seen)
    await _show_newest(click, game_id)


@handles("gm-map-discard")
async def _discard(click: Interaction, game_id: int, seen: int) -> None:
    """Answers in a new message, so that the discarded map's file is still to be had."""
    await acknowledge(click)
    host, _, gm = await _context(click, game_id)
    await own_maps.discard(host, game_id, gm, seen)
    await reply(click, "Discarded. The game stays on the map that it had. The file above would bring yours back.")


@handles("gm-map-use")
async def _use(click: Interaction, game_id: int, seen: int) -> None:
    await acknowledge(click, in_place=True)
    host, _, gm = await _context(click, game_id)
    await own_maps.use(host, game_id, gm, seen)
    await _show_newest(click, game_id)
