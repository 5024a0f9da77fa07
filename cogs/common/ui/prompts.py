"""Asking a person something with buttons, and carrying on from the answer."""

import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence

import discord
from discord import ButtonStyle

from cogs.common.base import Interaction, Prompt
from cogs.common.ui.controls import MENU_LIMIT, button, handles, view
from cogs.common.ui.replies import acknowledge, reply
from rules.core.errors import Refusal

PROMPT_SECONDS = 15 * 60
"""Seconds for which a question stands."""

MOST_PROMPTS = 2000


def _remember(interaction: Interaction, carry_on: Callable[[Interaction, str], Awaitable[None]]) -> str:
    token, now = secrets.token_hex(8), interaction.client.host.now().timestamp()
    interaction.client.prompts[token] = Prompt(interaction.user.id, now + PROMPT_SECONDS, carry_on)
    return token


async def ask(
    interaction: Interaction,
    markdown: str,
    labels: Mapping[str, str],
    carry_on: Callable[[Interaction, str], Awaitable[None]],
) -> None:
    """Asks with a button for each answer. `carry_on` gets the click and answer; its reply replaces the question."""
    token = _remember(interaction, carry_on)
    buttons = [button(label, "answer", token, answer) for answer, label in labels.items()]
    await reply(interaction, markdown, view=view(buttons[:MENU_LIMIT]))


async def confirm(
    interaction: Interaction,
    markdown: str,
    label: str,
    act: Callable[[Interaction], Awaitable[None]],
    *,
    files: Sequence[discord.File] = (),
) -> None:
    """Asks for confirmation. `act` runs at most once, on an acknowledged click, and its reply replaces the question."""

    async def carry_on(click: Interaction, answer: str) -> None:
        await acknowledge(click)
        await (act(click) if answer == "yes" else reply(click, "Nothing was changed."))

    token = _remember(interaction, carry_on)
    buttons = button(label, "answer", token, "yes", style=ButtonStyle.danger), button("Cancel", "answer", token, "no")
    await reply(interaction, markdown, files=files, view=view(buttons))


@handles("answer")
async def _answer(click: Interaction, token: str, answer: str) -> None:
    prompt = click.client.prompts.get(token)
    if prompt is None or prompt.user_id != click.user.id:
        raise Refusal("That question is no longer open, so this did nothing. Give the command again.")
    del click.client.prompts[token]
    click.extras["answers_prompt"] = True
    if prompt.expires_at < click.client.host.now().timestamp():
        raise Refusal("That question has lapsed, so nothing was done. Give the command again.")
    await prompt.carry_on(click, answer)
