"""Keeping each faction's private thread to its living members and the GMs who have no seat.

A faction that is also a team keeps its fallen, who still share its win, and has no thread for one person alone.
An anonymous game has no threads, since they show their members.
"""

from bot.host.core.host import Host
from bot.host.core.notebook import is_impartial
from bot.host.core.transport import Address, NewThread, RejectedError, ThreadMember, Transport, UnreachableError
from bot.host.engine import jobs
from bot.store import faction_threads, outbox
from bot.store.faction_threads import FactionThread
from bot.store.model import Game, Phase
from bot.store.posts import Code, DirectMessage, Name, Notice, Queued


async def deliver(host: Host, transport: Transport, queued: Queued, game: Game) -> None:
    """Nothing of this is said in the channel, whatever goes wrong. After the end, the threads stay as they are."""
    if game.phase is Phase.PLAYING and game.guild_id is not None:
        address = Address(game, await host.ruleset(game), queued.mark)
        factions = await host.workers.run_small(jobs.factions, await host.position(game))
        threads = await faction_threads.of_game(host.db, game.id)
        gms = {gm for gm in game.gms if is_impartial(game, gm)}
        for faction in sorted({*factions, *threads}):
            seats = factions.get(faction, ())
            is_team = bool(game.standing and faction in game.standing.teams)
            chairs = game.chairs if is_team else game.living
            players = {chair.user_id for chair in chairs if chair.seat in seats and chair.user_id}
            if game.masked:
                await _point_to_whispers(
                    host, game, faction, threads.get(faction), players if len(players) > 1 else set()
                )
            elif len(players) > is_team or faction in threads:
                await _keep(host, transport, address, faction, threads.get(faction), players | gms)
    await host.db.commit(outbox.remove(queued.id))


async def _point_to_whispers(
    host: Host, game: Game, faction: str, kept: FactionThread | None, players: set[int]
) -> None:
    """Tells each new member how to reach the others. The members of a thread that is never opened are those told."""
    if new := players - (kept.members if kept else set()):
        said = ": the game is anonymous, so ", Name(faction), " has no thread. In the game's channel, "
        await _tell(
            host, game, new, Notice((Name(game.name), *said, Code("/whisper player:team"), " reaches you all."))
        )
        await host.db.commit(*faction_threads.save(game.id, faction, FactionThread(members=players)))


async def _keep(
    host: Host, transport: Transport, address: Address, faction: str, kept: FactionThread | None, wanted: set[int]
) -> None:
    """Brings a faction's thread up to date, saving each step for a retry. A refused step is tried next update."""
    game, thread = address.game, kept or FactionThread()
    if thread.thread_id is None:
        try:
            thread.thread_id = await transport.send(address, NewThread(faction))
        except (UnreachableError, RejectedError) as error:
            told = " has no private thread for ", Name(faction), f", so use DMs meanwhile. {error}"
            await _tell(host, game, set() if kept else wanted, Notice((Name(game.name), *told)))
        await host.db.commit(*faction_threads.save(game.id, faction, thread))
    if thread.thread_id is None:
        return
    for user_id in [*sorted(thread.members - wanted), *sorted(wanted - thread.members)]:
        joins = user_id in wanted
        try:
            await transport.send(address, ThreadMember(thread.thread_id, user_id, joins))
        except (UnreachableError, RejectedError) as error:
            what = "add someone to" if joins else "take someone who no longer belongs out of"
            told = f": I could not {what} the thread of ", Name(faction), f", because {error}."
            await _tell(host, game, thread.members & wanted, Notice((Name(game.name), *told)))
            continue
        thread.members ^= {user_id}
        await host.db.commit(*faction_threads.save(game.id, faction, thread))


async def _tell(host: Host, game: Game, user_ids: set[int], notice: Notice) -> None:
    async with host.change(game.id) as change:
        for user_id in sorted(user_ids):
            change.post(DirectMessage(user_id, notice, secret=True))
