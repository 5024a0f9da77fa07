"""Striking out the orders that a change to the position has made impossible."""

from bot.host.actions import open_drafts
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import draft_jobs, jobs
from bot.host.engine.frozen import load_orders
from bot.store import games
from bot.store.model import Draft, Game
from bot.store.posts import Action, Button, Mention, Name, Notice
from rules.core.sheet import Seat


async def recheck(host: Host, change: Change, position: jobs.Position, cause: str) -> None:
    """Strikes from every draft what a trade or an edit has made impossible, and tells its player alone."""
    saved = await saved_drafts(host, change.game)
    mended = await host.workers.run_small(draft_jobs.recheck, position, saved, cause) if saved else {}
    for seat, draft in mended.items():
        await strike(host, change, seat, draft, cause)


async def saved_drafts(host: Host, game: Game) -> dict[Seat, Draft]:
    playing = {chair.seat for chair in game.living if chair.user_id is not None and game.may_draft(chair)}
    return {seat: draft for seat, draft in (await games.drafts(host.db, game.id)).items() if seat in playing}


async def strike(host: Host, change: Change, seat: Seat, draft: Draft, cause: str) -> None:
    """Stores a draft that has lost orders, and tells its player."""
    game = change.game
    chair, struck = game.chair(seat), draft.struck
    assert chair.user_id is not None
    change.write(games.set_draft(game.id, seat, draft))
    chair.ready = False
    if game.drafts_are_public:
        ruleset = await host.ruleset(game)
        open_drafts.changed(change, seat, [*map(ruleset.write, load_orders(ruleset, draft.orders))], played=False)
    orders = (Button(Action.ORDERS),)
    told = Name(game.name), f": {cause} made some of your orders impossible, so you are not Ready."
    instead = Notice((Mention(chair.user_id), ", please look at your orders again."), orders, (chair.user_id,))
    change.tell_actor(chair.user_id, Notice((*told, *(f"\n{line}" for line in struck[:5])), orders), instead)
