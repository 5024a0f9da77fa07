"""The panel's screens: the draft with its tools, or one step of the menu. Every button carries the draft's version."""

import re
from collections.abc import Sequence
from itertools import takewhile
from string import ascii_uppercase
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from bot.host.actions.receipts import Receipt
from bot.host.engine.menu_paths import mark
from bot.host.engine.opaque import HostedRuleset
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import bold, clip, escape, length
from cogs.common.ui.controls import Control, button, controls_in, view
from cogs.common.ui.replies import reply
from cogs.orders import ambiguities, menu_path, receipts
from rules.core.draft import Choice
from rules.core.suggesting import Path

PAGE, FIRST_PAGE = 16, 15
"""Choices at once: in four rows of a step of the menu, and in the three rows above the draft's tools."""

_HINTS_ROOM = 1900
_HEAD = re.compile(r"\*\*(.+?)\*\*$", re.MULTILINE | re.DOTALL)


class Screen(NamedTuple):
    content: str
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[discord.File] = ()
    view: discord.ui.View | None = None

    async def show(self, interaction: Interaction) -> None:
        await reply(interaction, self.content, embeds=self.embeds, files=self.files, view=self.view)


def receipt_screen(receipt: Receipt, lead: str = "", asked: Sequence[discord.Embed] = ()) -> Screen:
    """The answer to typed orders. `lead` is markdown; `asked` are questions still open from the message before."""
    fresh, refused = ambiguities.ask(receipt.refused)
    asked = asked or fresh
    content, listed = receipts.outcome(receipt, refused)
    embed, files = receipts.draft_embed(receipt)
    rows: list[list[Control]]
    if receipt.done:
        rows = [[button("Orders", Action.ORDERS, receipt.game.id, 0)]]
    else:
        undo = [] if _plays_at_once(receipt) else [_undo(receipt)]
        rows = [*_answers(receipt, asked), [*undo, _tool(receipt, "Open panel", "menu", 0), *_ready(receipt)]]
    return Screen(f"{lead}\n{content}".strip(), [embed, *asked], [*files, *listed], view(*rows))


def home_screen(receipt: Receipt, ruleset: HostedRuleset, lead: str = "") -> Screen:
    """The draft, the first step of the menu, and the tools."""
    if receipt.done or any(each.meanings for each in receipt.refused):
        return receipt_screen(receipt, lead)
    content, listed = receipts.outcome(receipt, receipt.refused)
    embed, files = receipts.draft_embed(receipt)
    menu = receipt.menu
    choices = menu.choices if len(menu.choices) < FIRST_PAGE + (not menu.typed) else []
    offered = [_choice(receipt, (), choice) for choice in choices]
    if len(choices) < len(menu.choices):
        offered.append(_tool(receipt, menu.prompt, "menu", 1, style=ButtonStyle.primary))
    elif menu.typed:
        offered.append(_tool(receipt, "Type it", "type", style=ButtonStyle.primary))
    empty = not receipt.lines
    suggest = [_tool(receipt, "Suggest", "suggest")] if ruleset.levels else []
    if _plays_at_once(receipt):
        tools, last, map_label = [*suggest, _tool(receipt, "Type orders", "edit")], [], "My map"
    else:
        remove = _tool(receipt, "Remove", "removing", 1, disabled=empty)
        tools = [_undo(receipt), remove, _tool(receipt, "Clear", "clear", disabled=empty), *suggest]
        last, map_label = [_tool(receipt, "Edit as text", "edit")], "Preview map"
    last += [_tool(receipt, map_label, "preview")] * ruleset.has_map + _ready(receipt)
    rows = view(*_rows(offered, 3, 3), tools, last)
    # Once there are orders, the room goes to them: only a choice that acts at a single tap keeps its hint.
    explained = [choice for choice in choices if empty or choice.order]
    hints = [_hints(menu.prompt, explained)] if explained or not offered or menu.typed else []
    return Screen(f"{lead}\n{content}".strip(), [embed, *hints], [*files, *listed], rows)


def step_screen(receipt: Receipt, page: int) -> Screen:
    """One page of the menu at the receipt's path. Pages count from 1."""
    menu, path = receipt.menu, receipt.path
    choices, paging, where = _page(receipt, _submenus_first(menu.choices), page, "menu", *menu_path.pack(path))
    prompt = menu.prompt
    if len(path) >= menu_path.DEEPEST:
        choices, prompt = [], "That order has too many parts to tap. Please type it, with Edit as text."
    offered = [_choice(receipt, path, choice) for choice in choices]
    steps = [_tool(receipt, "Back", "menu", int(len(path) > 1), *menu_path.pack(path[:-1]), emoji="⬅️"), *paging]
    if menu.typed:
        steps.append(_tool(receipt, "Type it", "type", *menu_path.pack(path), emoji="⌨️", style=ButtonStyle.primary))
    if len(path) > 1:
        steps.append(_tool(receipt, "Cancel", "menu", 0))
    embed = _hints(prompt, choices).set_author(name=clip(receipts.heading(receipt), 100))
    facts = " · ".join(f"{fact.label}: {fact.value}" for fact in receipt.preview.facts)
    rows = _keypad(offered, menu.columns) if menu.columns else _rows(offered, 4, 2)
    return Screen("", [embed.set_footer(text=clip(where + facts, 600))], (), view(*rows, steps))


def removal_screen(receipt: Receipt, page: int) -> Screen:
    orders = [Choice(str(index), str(index + 1), line) for index, line in enumerate(receipt.lines)]
    choices, paging, where = _page(receipt, orders, page, "removing")
    offered = [_tool(receipt, each.label, "remove", each.value, style=ButtonStyle.danger) for each in choices]
    embed = _hints("Remove which order?", choices).set_footer(text=f"{where}Orders that depend on it go too.")
    back = _tool(receipt, "Back", "menu", 0, emoji="⬅️")
    return Screen("", [embed], (), view(*_rows(offered, 4, 4), [back, *paging]))


def question_in(message: discord.Message | None) -> tuple[str, bool]:
    """The prompt of the menu that a panel shows, and whether it has choices besides "Type it"."""
    embeds, controls = (message.embeds, controls_in(message)) if message else ([], [])
    heads = [_HEAD.match(embed.description or "") for embed in embeds if not embed.title]
    prompt = next((ambiguities.unescaped(head[1]) for head in heads if head), "The rest of the order")
    return prompt, sum(getattr(each, "style", None) is ButtonStyle.primary for each in controls) > 1


def draft_version(receipt: Receipt) -> tuple[int, int, int]:
    return receipt.game.id, receipt.game.revision, receipt.serial


def _tool(receipt: Receipt, label: str, action: str, *arguments: int | str, **appearance: Any) -> Control:
    return button(label, action, *draft_version(receipt), *arguments, **appearance)


def _plays_at_once(receipt: Receipt) -> bool:
    """Whether orders are played as they are given, with no draft to take apart or bring back."""
    return receipts.is_go(receipt) and not receipt.lines and not receipt.can_undo


def _undo(receipt: Receipt) -> Control:
    return _tool(receipt, "Undo", "undo", disabled=not receipt.can_undo)


def _ready(receipt: Receipt) -> list[Control]:
    """The buttons that finish a turn or a go. Ready is no toggle, so a second tap cannot undo the first."""
    if receipt.ready:
        return [_tool(receipt, "Not ready", "ready", 0)]
    if not receipts.is_go(receipt):
        return [_tool(receipt, "Ready", "ready", 1, style=ButtonStyle.success)]
    play = [_tool(receipt, "Play these", "play", style=ButtonStyle.success)] if receipt.lines else []
    return [*play, _tool(receipt, "End my go", "ready", 1, style=ButtonStyle.danger)]


def _choice(receipt: Receipt, path: Path, choice: Choice) -> Control:
    packed = menu_path.pack((*path, choice.value))
    action, page = ("menu", (1,)) if choice.order is None else ("give", ())
    return _tool(receipt, choice.label, action, *page, *packed, emoji=choice.icon, style=ButtonStyle.primary)


def _answers(receipt: Receipt, asked: Sequence[discord.Embed]) -> list[list[Control]]:
    """Buttons for the meanings of the first ambiguous line. The next gets its own when this one is answered."""
    if not asked:
        return []
    offered = [
        _tool(receipt, f"{letter}. {meaning}", "meant", mark(meaning), style=ButtonStyle.primary)
        for letter, meaning in zip(ascii_uppercase, ambiguities.meanings(asked[0]), strict=False)
    ]
    return _rows([*offered, _tool(receipt, "Skip", "meant", "")], 4, 1)


def _rows(controls: list[Control], most_rows: int, abreast: int) -> list[list[Control]]:
    """Rows of as many buttons as fit across a phone. If the rows run out, as few as possible are made longer."""
    total = len(controls)
    count = min(most_rows, -(-total // abreast))
    if total <= count * abreast:
        return [controls[row * total // count : (row + 1) * total // count] for row in range(count)]
    longest, rows, rest = max(min(5, 2 * abreast), -(-total // count)), [], controls
    for later in reversed(range(count)):
        size = min(longest, len(rest) - later * abreast)
        rows.append(rest[:size])
        rest = rest[size:]
    return rows


def _keypad(controls: list[Control], columns: int) -> list[list[Control]]:
    """Three rows of keys, and whatever else there is in a fourth."""
    keys, rest = controls[: 3 * columns], controls[3 * columns :]
    if columns > 5 or len(rest) > 5:
        return _rows(controls, 4, 2)
    return [*(keys[at : at + columns] for at in range(0, len(keys), columns)), rest]


def _submenus_first(choices: list[Choice]) -> list[Choice]:
    """Brings the submenus that end a long list of orders, such as "Only some…", to its first page."""
    ways = list(takewhile(lambda choice: choice.order is None, reversed(choices[PAGE:])))[:4][::-1]
    if not any(choice.order for choice in choices):
        return choices
    rest, at = choices[: len(choices) - len(ways)], PAGE - len(ways)
    return [*rest[:at], *ways, *rest[at:]]


def _page(
    receipt: Receipt, choices: list[Choice], page: int, action: str, *arguments: str
) -> tuple[list[Choice], list[Control], str]:
    """The page's choices, the buttons that turn it, and the words that say which it is."""
    pages = -(-len(choices) // PAGE)
    page = max(1, min(page, pages))
    turns = [(label, to) for label, to in (("Previous", page - 1), ("More", page + 1)) if 1 <= to <= pages]
    paging = [_tool(receipt, label, action, to, *arguments) for label, to in turns]
    return choices[(page - 1) * PAGE : page * PAGE], paging, f"Page {page} of {pages} · " * (pages > 1)


def _hints(prompt: str, choices: Sequence[Choice]) -> discord.Embed:
    """The prompt and each choice's hint, in the buttons' order, since a button has no room for one."""
    head = bold(clip(prompt, 500))
    for most in (200, 100, 50, 20):
        lines = [
            f"{choice.icon} {bold(clip(choice.label, min(most, 80)))} · {escape(clip(choice.hint, most))}".strip()
            for choice in choices
            if choice.hint
        ]
        if length(text := "\n".join([head, *lines])) <= _HINTS_ROOM:
            return discord.Embed(description=text)
    return discord.Embed(description=head)
