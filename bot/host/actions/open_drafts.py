"""Drafts that everyone may read: at an open table, and in a phase whose orders are not secret."""

from collections.abc import Sequence

from bot.host.core.change import Change
from bot.host.core.gm_changes import signup_change
from bot.host.core.guards import Actor, require_playing
from bot.host.core.host import Host
from bot.host.engine.frozen import load_orders
from bot.host.time.wakeups import next_draft_post
from bot.store import games
from bot.store.posts import Action, Button, Name, Span
from rules.core.errors import Refusal
from rules.core.prose import clipped
from rules.core.report import Section
from rules.core.sheet import Seat

_ROOM = 1500
"""For the orders of one post, shared between its seats."""


async def set_open(host: Host, game_id: int, actor: Actor, open_orders: bool) -> None:
    """Makes a table open or secret. That is fixed at the start, since players give orders on the strength of it."""
    async with signup_change(host, game_id, actor) as change:
        if open_orders != change.game.open_orders:
            change.game.open_orders = open_orders
            told = "open: everyone reads every draft." if open_orders else "secret until each turn closes."
            change.as_gm(actor.user_id, f"made orders {told}")


def changed(change: Change, seat: Seat, lines: Sequence[str], *, played: bool) -> None:
    """Posts a seat's draft, or the batch that it has played. Soon after another such post, it waits for the next."""
    game = change.game
    if played:
        game.unposted_steps[seat] = [*game.unposted_steps.get(seat, []), *lines]
        game.unposted_drafts.pop(seat, None)
    else:
        game.unposted_drafts[seat] = list(lines)
    if (due := next_draft_post(game)) and due <= change.now:
        post_waiting(change)


def post_waiting(change: Change) -> None:
    game = change.game
    waiting = [(seat, " played: ", lines) for seat, lines in game.unposted_steps.items()]
    waiting += [(seat, "’s orders: ", lines) for seat, lines in game.unposted_drafts.items()]
    if not waiting:
        return
    spans: list[Span] = []
    for seat, heading, lines in waiting:
        orders = clipped("; ".join(lines), _ROOM // len(waiting)) or "none"
        spans += ["\n" * bool(spans), Name(seat), heading + orders]
    change.announce(*spans, buttons=(Button(Action.DRAFTS),) * bool(game.unposted_drafts))
    game.unposted_steps, game.unposted_drafts, game.drafts_posted_at = {}, {}, change.now


async def everyones(host: Host, game_id: int) -> list[Section]:
    """Every person's draft as it stands. Raises Refusal where drafts are secret."""
    game = await host.game(game_id)
    require_playing(game)
    if not game.drafts_are_public:
        raise Refusal(f"Orders are secret in {game.phase_label}.")
    ruleset, saved = await host.ruleset(game), await games.drafts(host.db, game_id)
    sections = []
    for chair in [*game.acting, *(chair for chair in game.living if game.may_queue(chair) and chair.seat in saved)]:
        orders = load_orders(ruleset, saved[chair.seat].orders) if chair.seat in saved else []
        none = "No orders yet." if chair.present else "The computer decides as the turn closes."
        sections.append(Section(chair.seat + " (ready)" * chair.ready, [*map(ruleset.write, orders)] or [none]))
    return sections
