"""The buttons with which players answer the host's notices: votes, consent, open seats and more time."""

from bot.host.actions import absences, position_changes, votes
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import bold
from cogs.common.ui.controls import handles, view
from cogs.common.ui.replies import acknowledge, reply
from cogs.posts.outgoing import action_button
from rules.core.prose import many


@handles(Action.YES)
async def _yes(click: Interaction, game_id: int, number: int) -> None:
    await _vote(click, game_id, number, yes=True)


@handles(Action.NO)
async def _no(click: Interaction, game_id: int, number: int) -> None:
    await _vote(click, game_id, number, yes=False)


async def _vote(click: Interaction, game_id: int, number: int, *, yes: bool) -> None:
    await acknowledge(click)
    await votes.cast(click.client.host, game_id, click.user.id, number, yes=yes)
    await reply(click, f"You voted {'yes' if yes else 'no'}. Nobody is told how you voted.")


@handles(Action.CONSENT)
async def _consent(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click)
    await position_changes.answer(click.client.host, game_id, click.user.id, number, consent=True)
    await reply(click, "You have consented. The outcome is posted in the game's channel.")


@handles(Action.OBJECT)
async def _object(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click)
    await position_changes.answer(click.client.host, game_id, click.user.id, number, consent=False)
    await reply(click, "You have said no, and nothing is changed.")


@handles(Action.TAKE_SEAT)
async def _take_seat(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click)
    chair = await absences.take_seat(click.client.host, game_id, click.user.id, number)
    await reply(click, f"You play {bold(chair.seat)}.", view=view([action_button(Action.ORDERS, game_id)]))


@handles(Action.EXTEND)
async def extend(click: Interaction, game_id: int, revision: int) -> None:
    await acknowledge(click)
    left = await absences.ask_for_time(click.client.host, game_id, click.user.id, revision)
    await reply(click, f"The turn is extended. You have {many(left, 'extension') if left else 'no extensions'} left.")
