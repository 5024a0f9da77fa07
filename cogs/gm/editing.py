"""`/gm edit` and `/gm rollback`: a private preview, then the change or a request for consent."""

from bot.host.actions import completions, position_changes, queries
from bot.host.actions.position_changes import PositionChange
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


async def preview(interaction: Interaction, wanted: PositionChange) -> None:
    host, game, gm = await gm_context(interaction)
    previewed = await position_changes.preview(host, game.id, gm, wanted)
    files = []
    if (await host.ruleset(game)).has_map:
        picture = await queries.position_picture(host, game, gm.user_id, previewed.position)
        files.append(attach("preview.png", picture.data, picture.alt))

    async def apply(click: Interaction) -> None:
        done = await position_changes.apply(host, game.id, actor(click, game), wanted, previewed.revision)
        await reply(click, DONE if done else ASKED)

    lines = [PREVIEW, *(f"- {escape(line)}" for line in previewed.lines)]
    if wanted.reason.strip():
        lines.append(f"The next update tells everyone why:\n> {escape(' '.join(wanted.reason.split()))}")
    label = "Ask for consent" if previewed.needs_consent else "Apply" if wanted.edit is not None else "Roll back"
    await confirm(interaction, "\n".join(lines), label, apply, files=files)
