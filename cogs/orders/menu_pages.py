"""The panel's later screens: one step of the menu, or the orders that can be removed."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

import discord
from discord import ButtonStyle

from bot.host.actions.receipts import Receipt
from bot.host.engine.opaque import HostedRuleset
from cogs.common.text import bold, clip, escape, length, unescaped
from cogs.common.ui.controls import controls_in
from cogs.common.ui.layouts import Image, Part, texts_in
from cogs.orders import menu_path, receipts, tools
from cogs.orders.pictures import Page
from cogs.orders.tools import Button, paged, tool
from rules.core.draft import Choice

PAGE, SHORT_PAGE = 16, 6
"""Choices at once: as a rule, and when they are so wordy that more would push the picture off a phone's screen."""
_WIDE_LABEL, _LONG_HINT = 16, 32

_HINTS_ROOM = 2400
_PROMPT = re.compile(r"\*\*((?:\\.|[^*\\\n])+)\*\*(?:\n|$)")


def step_page(receipt: Receipt, ruleset: HostedRuleset, page: int) -> Page:
    """One page of the menu at the receipt's path. Pages count from 1. The top has the rarer tools too."""
    menu, path = receipt.menu, receipt.path
    size = SHORT_PAGE if path and _wordy(menu.choices) else PAGE
    listed = _submenus_first(menu.choices, size)
    choices, paging, where = paged(receipt, listed, size, page, "menu", *menu_path.pack(path))
    prompt = menu.prompt
    if len(path) >= menu_path.DEEPEST:
        choices, prompt = [], "That order has too many parts to tap. Please type it, with Edit as text."
    offered = [tools.choice(receipt, choice) for choice in choices]
    steps = [tool(receipt, "Back", "menu", int(len(path) > 1), *menu_path.pack(path[:-1]), emoji="⬅️"), *paging]
    if menu.typed:
        steps.append(tools.type_it(receipt))
    if len(path) > 1:
        steps.append(tool(receipt, "Cancel", "menu", 0))
    facts = " · ".join(f"{fact.label}: {fact.value}" for fact in receipt.preview.facts)
    rows = _keypad(offered, menu.columns) if menu.columns else tools.fitted(offered, 6)
    body: list[Part] = [hints(prompt, choices, _HINTS_ROOM), *rows, _small(where, facts), steps]
    if not path:
        body.insert(-1, _rarer_tools(receipt, ruleset))
    return _framed(receipt, ruleset, body, (*receipt.trail, *(choice.label for choice in choices)))


def removal_page(receipt: Receipt, ruleset: HostedRuleset, page: int) -> Page:
    orders = [Choice(str(index), str(index + 1), line) for index, line in enumerate(receipt.lines)]
    choices, paging, where = paged(receipt, orders, PAGE, page, "removing")
    offered = [tool(receipt, each.label, "remove", each.value, style=ButtonStyle.danger) for each in choices]
    last = [tool(receipt, "Back", "menu", 0, emoji="⬅️"), *paging, tool(receipt, "Clear", "clear")]
    note = _small(where, "Orders that depend on it go too.")
    body: list[Part] = [hints("Remove which order?", choices, _HINTS_ROOM), *tools.rows(offered, 4, 4), note, last]
    return _framed(receipt, ruleset, body, ())


def question_in(message: discord.Message | None) -> tuple[str, bool]:
    """The prompt of the menu that a panel shows, and whether it has choices besides "Type it"."""
    if message is None:
        return "The rest of the order", False
    texts = [*texts_in(message), *(embed.description or "" for embed in message.embeds if not embed.title)]
    prompts = [unescaped(found[1]) for found in map(_PROMPT.match, texts) if found]
    choices = sum(getattr(each, "style", None) is ButtonStyle.primary for each in controls_in(message))
    return prompts[-1] if prompts else "The rest of the order", choices > 1


def hints(prompt: str, choices: Sequence[Choice], room: int) -> str:
    """The prompt and each choice's hint, in the buttons' order, since a button has no room for one."""
    head = bold(clip(prompt, max(40, min(400, room // 2)))) if prompt.strip() else ""
    runs = [list(run) for _, run in groupby(choices, lambda each: (each.icon, each.hint))]
    alike = [run for each in runs if each[0].hint for run in ([each] if len(each) > 2 else ([one] for one in each))]
    for most in (200, 100, 50, 20):
        lines = [_hint(run, most) for run in alike]
        if length(text := "\n".join([head, *lines])) <= room:
            return text.strip()
    return head


def _hint(alike: Sequence[Choice], most: int) -> str:
    joint = "; " if any("," in choice.label for choice in alike) else ", "
    labels = joint.join(clip(choice.label, min(most, 80)) for choice in alike)
    return f"{alike[0].icon} {bold(labels)} · {escape(clip(alike[0].hint, most))}".strip()


def _framed(receipt: Receipt, ruleset: HostedRuleset, body: list[Part], marked: tuple[str, ...]) -> Page:
    def parts(picture: Image | None) -> list[Part]:
        return [_small(clip(receipts.heading(receipt), 80)), picture, *body]

    return Page(receipt, parts, ruleset.has_map, marked)


def _small(*parts: str) -> str:
    text = " · ".join(filter(None, parts))
    return f"-# {escape(clip(text, 300))}" if text else ""


def _rarer_tools(receipt: Receipt, ruleset: HostedRuleset) -> list[Button]:
    return [
        *[tool(receipt, "Whole map", "preview")] * ruleset.has_map,
        *[tool(receipt, "Suggest", "suggest")] * bool(ruleset.levels),
        *[tool(receipt, "Clear", "clear")] * bool(receipt.lines),
    ]


def _keypad(controls: list[Button], columns: int) -> list[list[Button]]:
    """Three rows of keys, and whatever else there is in a fourth."""
    keys, rest = controls[: 3 * columns], controls[3 * columns :]
    if columns > 5 or len(rest) > 5 or columns < 1:
        return tools.fitted(controls, 6)
    return [*(keys[at : at + columns] for at in range(0, len(keys), columns)), rest]


def _wordy(choices: Sequence[Choice]) -> bool:
    wordy = sum(len(each.label) >= _WIDE_LABEL and len(each.hint) >= _LONG_HINT for each in choices)
    return len(choices) > SHORT_PAGE + 2 and 2 * wordy > len(choices)


def _submenus_first(choices: list[Choice], size: int) -> list[Choice]:
    """Brings the submenus that end a long list of orders, such as "Only some…", to its first page."""
    ways = list(takewhile(lambda choice: choice.order is None, reversed(choices[size:])))[:4][::-1]
    if not any(choice.order for choice in choices):
        return choices
    rest, at = choices[: len(choices) - len(ways)], size - len(ways)
    return [*rest[:at], *ways, *rest[at:]]
