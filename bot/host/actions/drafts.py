"""A player's orders for the open turn. The seat always comes from who is asking, and from nothing else.

A worker works out each change while the game is unlocked, so a slow one holds up nobody else. It is then committed if
the position and the draft are still those that it started from, and is otherwise worked out again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec import structs

from bot.host.actions import absences, open_drafts, steps, stewards, team_drafts
from bot.host.actions.draft_access import Precondition, Saving, Seated, seated
from bot.host.actions.receipts import Receipt, nothing_to_queue, receipt_for, why_not_ready
from bot.host.core import in_flight, mentions
from bot.host.core.change import Change
from bot.host.core.guards import require_seat
from bot.host.core.host import Host
from bot.host.engine import close_ups, draft_jobs, pictures
from bot.host.engine.close_ups import CloseUp
from bot.host.engine.draft_jobs import Edit, Edited
from bot.host.engine.errors import StaleError
from bot.host.engine.frozen import load_orders
from bot.host.engine.pictures import Turn
from bot.host.workers import requester
from bot.host.workers.errors import JobError
from bot.store import games, people
from bot.store.model import Draft, Game, OpenQuestion
from rules.core.errors import Refusal
from rules.core.stewards import Delegation
from rules.core.suggesting import Path

DrainDms = Callable[[int], Awaitable[None]]
"""Takes in what a game's other players sent while the bot was away, since a Ready may close their turn."""

_ATTEMPTS = 3
_CLOSE_UP_SECONDS = 30


async def show(host: Host, game_id: int, user_id: int, seen: Precondition | None = None) -> Receipt:
    player = await seated(host, await host.game(game_id), user_id, seen)
    edited = await _work_out(host, player, None, seen.menu if seen else None)
    receipt = await stewards.with_forecast(host, receipt_for(player, edited), edited.draft)
    return await team_drafts.with_teammates(host, receipt)


async def as_text(host: Host, game_id: int, user_id: int) -> Receipt:
    """A receipt with no preview, for a form. Writing orders out is cheap, so this waits for no worker."""
    player = await seated(host, await host.game(game_id), user_id)
    return receipt_for(player, await _written_out(host, player))


async def add(
    host: Host,
    game_id: int,
    user_id: int,
    text: str,
    seen: Precondition | None = None,
    *,
    replace: bool = False,
    drain_dms: DrainDms | None = None,
    draw: bool = True,
) -> Receipt:
    """Reads typed orders onto the draft, or in its place. Text with nothing usable in it replaces nothing.

    In a seat-by-seat game the draft is then played, unless a line was refused: a step cannot be taken back.
    Text that ends by saying so makes its sender Ready in the same commit. Without `draw`, the receipt comes
    before its picture, which `with_picture` adds.
    """

    async def edit() -> Edit:
        named = mentions.in_orders((await host.game(game_id)).chairs, text)
        return partial(draft_jobs.add, text=named, replace=replace)

    return await _edit(host, game_id, user_id, seen, _Later(edit), draw=draw, drain_dms=drain_dms)


async def answer(
    host: Host, game_id: int, user_id: int, mark: str, seen: Precondition, asked: Sequence[OpenQuestion] = ()
) -> Receipt:
    """Answers the first open question with the meaning of that mark, or with an empty one skips it."""
    return await _edit(host, game_id, user_id, seen, partial(draft_jobs.answer, mark=mark, asked=asked))


async def story(host: Host, game_id: int, user_id: int) -> Receipt:
    """A receipt with the story that `proclaim` would add to that very draft."""
    player = await seated(host, await host.game(game_id), user_id)
    if not player.draft.story:
        raise StaleError("That story has been proclaimed already, or is no longer kept.")
    return receipt_for(player, structs.replace(await _written_out(host, player), story=player.draft.story))


async def kept_story(host: Host, game: Game, user_id: int) -> str:
    """The story that is kept with that person's draft, if any. It needs no worker, so a form can wait for it."""
    return (await games.draft(host.db, game.id, require_seat(game, user_id).seat)).story


async def proclaim(host: Host, game_id: int, user_id: int, seen: Precondition) -> Receipt:
    """Adds the story that is kept with the draft, as a proclamation."""
    return await _edit(host, game_id, user_id, seen, draft_jobs.proclaim)


async def close_up(
    host: Host, receipt: Receipt, user_id: int, focus: str | None, marked: tuple[str, ...], shown: str
) -> CloseUp | None:
    """The picture for a screen that has been sent, or None if the one whose key is `shown` will do.

    Raises TimeoutError if the workers stay too busy, or screens that nobody still looks at would pile up in memory.
    """
    host.close_ups.spend(user_id)
    with requester.in_background():
        requester.note_game(receipt.game)
        turn = await _pictured(host, receipt)
        async with asyncio.timeout(_CLOSE_UP_SECONDS):
            return await host.workers.run(close_ups.close_up, turn, receipt.seat, focus, receipt.drawn, marked, shown)


async def choose(host: Host, game_id: int, user_id: int, path: Path, seen: Precondition | None = None) -> Receipt:
    """Adds the order at the end of a path through the menu."""
    return await _edit(host, game_id, user_id, seen, partial(draft_jobs.choose, packed=path), draw=True)


async def complete(
    host: Host, game_id: int, user_id: int, path: Path, words: str, seen: Precondition | None = None
) -> Receipt:
    """Adds the order that a path through the menu begins, and the typed words end."""
    return await _edit(host, game_id, user_id, seen, partial(draft_jobs.complete, packed=path, words=words), draw=True)


async def play(host: Host, game_id: int, user_id: int, seen: Precondition | None = None) -> Receipt:
    """In a seat-by-seat game, plays a draft that was suggested, or held back by a refused line."""
    return await _edit(host, game_id, user_id, seen, draft_jobs.play, draw=True)


async def remove(host: Host, game_id: int, user_id: int, index: int, seen: Precondition | None = None) -> Receipt:
    """Removes an order. Those that depended on it go too, each with its reason."""
    return await _edit(host, game_id, user_id, seen, partial(draft_jobs.remove, index=index))


async def clear(host: Host, game_id: int, user_id: int, seen: Precondition | None = None) -> Receipt:
    return await _edit(host, game_id, user_id, seen, draft_jobs.clear)


async def undo(host: Host, game_id: int, user_id: int, seen: Precondition | None = None) -> Receipt:
    return await _edit(host, game_id, user_id, seen, draft_jobs.undo)


async def suggest(host: Host, game_id: int, user_id: int, seen: Precondition | None = None) -> Receipt:
    """Replaces the draft with a computer player's, made from this seat's view and a seed of its own."""
    return await _edit(host, game_id, user_id, seen, partial(draft_jobs.suggest, seed=host.new_key().hex()))


async def hand_over(
    host: Host, game_id: int, user_id: int, key: str, handed: bool, seen: Precondition | None = None
) -> Receipt:
    """Gives the seat's stewards a department or one of its parts, or takes it back."""
    return await _edit(host, game_id, user_id, seen, partial(draft_jobs.hand_over, key=key, handed=handed))


async def set_ready(
    host: Host, game_id: int, user_id: int, ready: bool | None, seen: Precondition | None = None
) -> Receipt:
    """Marks a player Ready or not; None toggles. When the receipt's game is `closing`, this was the last Ready.

    It is committed before any worker is asked, and so counts however busy they are. An open question holds it back.
    """
    seen = seen or Precondition()
    arrived = host.in_flight.unread(game_id)
    async with host.in_flight.queue(game_id, user_id):
        game = await host.game(game_id)
        welcome = await _welcome_back(host, game, user_id)
        if game.closes_when_ready and all(chair.user_id == user_id for chair in game.awaited):
            await in_flight.wait_for(arrived)
        async with host.change(game_id) as change:
            player = await seated(host, change.game, user_id, seen)
            was = player.chair.ready
            wanted = not was if ready is None else ready
            player.chair.ready = wanted and (
                was or not (player.draft.questions or nothing_to_queue(player, player.draft, seen))
            )
            if player.chair.ready != was or not player.chair.present:
                absences.heard_from(change, player.chair)
            if seen.on_save:
                edited = structs.replace(await _written_out(host, player), ready=wanted)
                await seen.on_save(change, Saving(player, edited, player.chair.ready))
            _mark_handled(change, user_id, seen)
    receipt = receipt_for(player, structs.replace(await _shown(host, player, seen.menu), ready=wanted, notes=welcome))
    return await team_drafts.with_teammates(host, await stewards.with_forecast(host, receipt, player.draft))


@dataclass(frozen=True)
class _Later:
    """An edit that takes a wait to make. That wait must come after the close has been told to wait for it."""

    make: Callable[[], Awaitable[Edit]]


async def _edit(
    host: Host,
    game_id: int,
    user_id: int,
    seen: Precondition | None,
    edit: Edit | _Later,
    *,
    draw: bool = False,
    drain_dms: DrainDms | None = None,
) -> Receipt:
    """Commits an edit and makes its receipt: with `draw`, with the player's own map where the game asks for one.

    A receipt for the panel, which asks for a menu, never waits for a picture: see `close_up`.
    """
    seen = seen or Precondition()
    arrived = host.in_flight.unread(game_id)

    async def before_ready(game: Game) -> None:
        if drain_dms:
            await drain_dms(game_id)
        if game.closes_when_ready and all(chair.user_id == user_id for chair in game.awaited):
            await in_flight.wait_for(arrived)

    async with host.in_flight.reading(game_id, user_id):
        made = await edit.make() if isinstance(edit, _Later) else edit
        player, edited, step = await _commit_edit(host, game_id, user_id, seen, made, before_ready)
    if step is not None:
        player = structs.replace(player, draft=_after_step(edited, step))
    if edited.playing:
        after = Edited(player.draft, []) if step and step.ended_go else await _shown(host, player, seen.menu)
        edited = structs.replace(
            after,
            refused=edited.refused,
            notes=edited.notes,
            story=player.draft.story and edited.story,
            ready=edited.ready,
        )
    receipt = await stewards.with_forecast(host, receipt_for(player, edited, step), edited.draft)
    receipt = await team_drafts.with_teammates(host, receipt)
    return await with_picture(host, receipt, user_id) if draw and seen.menu is None and not seen.on_save else receipt


async def with_picture(host: Host, receipt: Receipt, user_id: int) -> Receipt:
    """The receipt with the player's own map, where the game asks for one. It is owed even if the map cannot be had."""
    if not receipt.wants_picture:
        return receipt
    with suppress(Refusal, JobError):
        host.close_ups.spend(user_id)
        turn, focus = await _pictured(host, receipt), receipt.answer.focus if receipt.answer else None
        picture = await host.workers.run(pictures.draw, turn, receipt.seat, focus, receipt.drawn)
        return structs.replace(receipt, picture=picture)
    return receipt


async def _pictured(host: Host, receipt: Receipt) -> Turn:
    return receipt.played or Turn(await host.position_for(receipt.game, receipt.seat), [])


async def _commit_edit(
    host: Host,
    game_id: int,
    user_id: int,
    seen: Precondition,
    edit: Edit,
    before_ready: Callable[[Game], Awaitable[None]],
) -> tuple[Seated, Edited, steps.PlayedBatch | None]:
    game = await host.game(game_id)
    welcome = await _welcome_back(host, game, user_id)
    first = before = await seated(host, game, user_id, seen)
    for _ in range(_ATTEMPTS):
        edited = await _work_out(host, before, edit, seen.menu)
        if ready := edited.ready and not why_not_ready(before, edited):
            await before_ready(before.game)
        if edited.delegation is not None:  # for the step, which may end the go
            before.chair.stewards = dict(edited.delegation.choices)
        tried = await steps.resolve(host, before.game, before.chair, edited.draft.orders) if edited.playing else None
        async with host.change(game_id) as change:
            now = await seated(host, change.game, user_id, seen)
            if now.game.opened_at != first.game.opened_at or now.chair.seat != first.chair.seat:
                break
            if now.basis == before.basis and (tried is None or await tried.holds(host, now.game)):
                _save(change, now, edited)
                await _publish(change, seen, Saving(now, edited, ready, tried.answer if tried else None))
                step = await steps.record(host, change, now.chair, tried) if tried else None
                if step and (kept := _after_step(edited, step)).story:
                    change.write(games.set_draft(game_id, now.chair.seat, kept))
                if ready and (tried is None or (step is not None and not step.ended_go)):
                    now.chair.ready = True
                    absences.heard_from(change, now.chair)
                _mark_handled(change, user_id, seen)
                edited = structs.replace(edited, notes=welcome + edited.notes)
                return structs.replace(now, draft=edited.draft), edited, step
        before = now
    raise StaleError("The game changed while I was reading that, so it was not used. Look again, and send it again.")


def _after_step(edited: Edited, step: steps.PlayedBatch) -> Draft:
    """All that is left of a draft that has been played: its story, while the go lasts."""
    return Draft(story="" if step.ended_go or edited.ready else edited.story)


def _save(change: Change, player: Seated, edited: Edited) -> None:
    if changed := edited.draft.serial != player.draft.serial:
        change.write(games.set_draft(change.game.id, player.chair.seat, edited.draft))
    if bytes(edited.draft.orders) != bytes(player.draft.orders):
        player.chair.drafted = True
        if player.game.may_queue(player.chair) and not edited.draft.has_orders:  # or their go would be passed
            player.chair.ready = False
    if edited.delegation is not None:
        player.chair.stewards, player.chair.drafted = dict(edited.delegation.choices), True
    if changed or edited.playing or not player.chair.present:
        absences.heard_from(change, player.chair)


async def _publish(change: Change, seen: Precondition, saving: Saving) -> None:
    """Tells the channel what it may know of a change to a draft."""
    player, edited, played = saving.player, saving.edited, saving.answer is not None
    if seen.on_save:
        await seen.on_save(change, saving)
    elif change.game.drafts_are_public and (played or bytes(edited.draft.orders) != bytes(player.draft.orders)):
        open_drafts.changed(change, player.chair.seat, edited.lines, played=played)


def _mark_handled(change: Change, user_id: int, seen: Precondition) -> None:
    if seen.dm:
        change.write(people.dm_handled(user_id, *seen.dm))
    if seen.held is not None:
        change.write(people.hold(user_id, seen.held))


async def _welcome_back(host: Host, game: Game, user_id: int) -> list[str]:
    """Brings back an away player who is out of turn, with a note for them. Raises Refusal if they cannot queue a go."""
    if (chair := game.chair_of(user_id)) is None or chair.present:
        return []
    async with host.change(game.id) as change:
        back = absences.back_out_of_turn(change, user_id)
    if back and not game.may_queue(chair):
        raise Refusal(f"Welcome back. You have no orders to give in {game.phase_label}.")
    return ["Welcome back. The caretaker will leave your next go to you."] * back


async def _work_out(host: Host, player: Seated, edit: Edit | None, path: Path | None) -> Edited:
    position, delegation = await host.position_for(player.game, player.chair.seat), Delegation(player.chair.stewards)
    return await host.workers.run_small(
        draft_jobs.apply, position, player.chair.seat, player.draft, delegation, edit, path
    )


async def _shown(host: Host, player: Seated, path: Path | None) -> Edited:
    """The draft as it was just committed. Its receipt is owed even if the preview takes too long."""
    try:
        return await _work_out(host, player, None, path)
    except Refusal:
        return await _written_out(host, player)


async def _written_out(host: Host, player: Seated) -> Edited:
    ruleset = await host.ruleset(player.game)
    return Edited(player.draft, [ruleset.write(order) for order in load_orders(ruleset, player.draft.orders)])
