"""Sending a ballot's one tally, and then editing it."""

import logging

from bot.host.core import open_ballot
from bot.host.core.host import Host
from bot.host.core.transport import Address, RejectedError, TallyPost, Transport, UnreachableError
from bot.store import history, outbox
from bot.store.model import Game
from bot.store.posts import ClosedTally, Queued, Tally

log = logging.getLogger(__name__)


async def deliver(host: Host, transport: Transport, queued: Queued, game: Game, post: Tally | ClosedTally) -> None:
    """A tally that Discord refuses is given up: votes are safe, and the next one tries again."""
    address = Address(game, await host.ruleset(game), queued.mark)
    number, sent = game.polling.number, None
    try:
        if isinstance(post, ClosedTally):
            counted = (await history.record(host.db, game.id, post.revision)).poll if post.revision else None
            await transport.send(address, TallyPost(counted, post.message))
        elif number and (poll := await open_ballot.poll(host.db, game)):
            message = game.polling.message
            if message and message[0] != game.channel_id:
                message = None
            if message is None and queued.attempts and (found := await transport.find(address, queued.made_at)):
                message = game.channel_id, found
            sent = game.channel_id, await transport.send(address, TallyPost(poll, message, number))
    except (UnreachableError, RejectedError) as error:
        log.warning("Game %d: its tally is stale because %s", game.id, error)
    async with host.change(game.id) as change:
        change.write(outbox.remove(queued.id))
        now = change.game.polling
        if sent and now.number != number:
            if sent != game.polling.message:  # its ballot ended while it was on its way
                change.post(ClosedTally(sent, change.game.revision))
        elif sent:
            if now.message and now.message[0] != sent[0]:
                change.post(ClosedTally(now.message))
            now.message = sent
