"""`/gm edit` and `/gm rollback`: a private preview, then the change or a request for consent."""

from bot.host.actions import amendments, completions, queries
from bot.host.actions.amendments import Amendment
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import attach, escape
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import reply
from cogs.gm.context import ASKED, DONE, PREVIEW, gm_context


@completer
async def edits(interaction: Interaction, typed: str) -> list[Suggestion]:
    """What has been typed, so that it can be sent as it is, and examples of that kind of edit."""
    host, game, words = interaction.client.host, await find_game(interaction), typed.split()
    examples = await completions.edits(host, game, interaction.user.id)
    alike = matching(words[0], examples) if words else []
    return [*[typed.strip()] * (len(words) > 1), *(alike or examples)]


async def amend(interaction: Interaction, amendment: Amendment) -> None:
    host, game, gm = await gm_context(interaction)
    outlook = await amendments.preview(host, game.id, gm, amendment)
    files = []
    if (await host.ruleset(game)).has_map:
        picture = await queries.position_picture(host, game, gm.user_id, outlook.position)
        files.append(attach("preview.png", picture.data, picture.alt))

    async def apply(click: Interaction) -> None:
        done = await amendments.apply(host, game.id, actor(click, game), amendment, outlook.revision)
        await reply(click, DONE if done else ASKED)

    lines = [PREVIEW, *(f"- {escape(line)}" for line in outlook.lines)]
    if amendment.reason.strip():
        lines.append(f"The next update tells everyone why:\n> {escape(' '.join(amendment.reason.split()))}")
    label = "Ask for consent" if outlook.needs_consent else "Apply" if amendment.edit is not None else "Roll back"
    await confirm(interaction, "\n".join(lines), label, apply, files=files)
