"""Striking out the orders that a change to the position has made impossible."""

from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import draft_jobs, jobs
from bot.store import games
from bot.store.posts import Action, Button, Mention, Name, Notice


async def recheck(host: Host, change: Change, position: jobs.Position, cause: str) -> None:
    """Strikes from every draft what a trade or an edit has made impossible, and tells its player alone."""
    game = change.game
    playing = {chair.seat for chair in game.acting if chair.user_id is not None}
    saved = {seat: draft for seat, draft in (await games.drafts(host.db, game.id)).items() if seat in playing}
    mended = await host.workers.run_small(draft_jobs.recheck, position, saved, cause) if saved else {}
    for seat, draft in mended.items():
        chair, struck = game.chair(seat), draft.struck
        assert chair.user_id is not None
        change.write(games.set_draft(game.id, seat, draft))
        chair.ready = False
        orders = (Button(Action.ORDERS),)
        told = Name(game.name), f": {cause} made some of your orders impossible, so you are not Ready."
        instead = Notice((Mention(chair.user_id), ", please look at your orders again."), orders, (chair.user_id,))
        change.tell_actor(chair.user_id, Notice((*told, *(f"\n{line}" for line in struck[:5])), orders), instead)
