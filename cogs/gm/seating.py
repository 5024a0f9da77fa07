"""`/gm seat`."""

import discord

from bot.host.actions import gm_tools, late_seats, lobby
from bot.host.core.guards import Actor
from bot.host.core.seat_names import find_chair
from bot.store.model import Phase
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import bold
from cogs.common.ui.replies import reply
from cogs.gm.context import DONE, ask_first, gm_context
from rules.core.errors import Refusal

_ASKED = "A new seat could favour you, so I have asked the players. It is offered when one of them consents."


def human(member: discord.Member) -> int:
    if member.bot:
        raise Refusal("That is a bot. Choose a person.")
    return member.id


@completer
async def every_seat(interaction: Interaction, typed: str) -> list[Suggestion]:
    """All the seats, with those that are out, which a rollback can bring back."""
    return matching(typed, [chair.seat for chair in (await find_game(interaction)).chairs])


async def change_seat(
    interaction: Interaction, seat: str, player: discord.Member | None, level: str | None, count: int
) -> None:
    host, game, gm = await gm_context(interaction)
    user_id = human(player) if player else None
    if player and not (seat or level) and game.phase is Phase.PLAYING:
        if game.invites(player.id):
            question = f"{player.mention} has the offer of a seat already, and takes it with `/game join`. Withdraw it?"
            await ask_first(
                interaction, game, question, "Withdraw", lambda by: late_seats.withdraw(host, game.id, by, player.id)
            )
        else:
            offered = await late_seats.invite(host, game.id, gm, player.id, player.display_name)
            await reply(interaction, DONE if offered else _ASKED)
        return
    if not seat:
        if level is None or player or game.phase is not Phase.SIGNUP:
            raise Refusal("Say which seat to change. Before the start, the computer option alone adds a new one.")
        await lobby.add_computers(host, game.id, gm, level, count)
        await reply(interaction, DONE)
        return
    chair = find_chair(game.living, seat)
    if user_id is not None:
        gm_tools.require_may_give(game, chair, user_id)

    async def change(by: Actor) -> None:
        await gm_tools.seat(host, game.id, by, chair.seat, user_id=user_id, level=level)

    if chair.user_id is None:
        await change(gm)
        await reply(interaction, DONE)
    else:
        holder = f"<@{chair.known_holder}>" if chair.known_holder else "its player"
        question = f"Take {bold(chair.seat)} away from {holder}? Any draft of theirs is deleted unseen."
        await ask_first(interaction, game, question, "Replace" if player or level else "Remove", change)
