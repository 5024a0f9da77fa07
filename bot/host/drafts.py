"""A player's secret orders for the open turn. The seat always comes from who is asking, and from nothing else."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from functools import cache
from typing import Any

from msgspec import Raw, Struct, structs

from bot.host import absences, jobs, pictures, steps
from bot.host.change import Change
from bot.host.frozen import dump_orders, load_orders
from bot.host.guards import StaleError, require_playing, require_seat
from bot.host.host import Host
from bot.host.pictures import Picture, Turn
from bot.host.workers import JobError
from bot.store import games, people
from bot.store.model import Chair, Draft, Game, HeldText
from bot.store.posts import Action, Button, Letter, Mention, Name, Notice
from rules.core.draft import Menu, Preview, Reading, Refused
from rules.core.errors import Refusal
from rules.core.report import Answer
from rules.core.sheet import Seat
from rules.core.suggesting import Menus

UNDO_DEPTH = 20
_READ_IN_PLACE = 300
"""Longer text than this is read by a worker."""


class Stamp(Struct, frozen=True):
    """What the player was looking at, or when they wrote. A change that it shows to be stale is refused."""

    revision: int | None = None
    serial: int | None = None
    """Of the draft. For a button that must not act twice, or on a draft that has changed under it."""
    sent_at: datetime | None = None
    dm: tuple[int, int] | None = None
    """The channel and message ids of a DM, marked as handled in the same commit."""
    held: list[HeldText] | None = None
    """When this text was one that was being held: those that are left, saved in the same commit."""


class Receipt(Struct, frozen=True):
    """The whole draft, as it was committed."""

    game: Game
    seat: Seat
    serial: int
    lines: list[str]
    preview: Preview
    ready: bool
    last: bool
    """Everyone else is ready, so this player's Ready closes the turn, or just has."""
    can_undo: bool
    refused: list[Refused] = []
    notes: list[str] = []
    stepwise: bool = False
    answer: Answer | None = None
    """What came of the batch that was just played, in a seat-by-seat game."""
    go_ended: bool = False
    picture: Picture | None = None

    @property
    def done(self) -> bool:
        """There is nothing more to give until the next update."""
        return self.game.closing or self.go_ended


class _Pad:
    """One seat's draft, open for a change."""

    def __init__(self, game: Game, chair: Chair, position: jobs.Position, draft: Draft) -> None:
        self.game, self.chair, self.position, self.draft = game, chair, position, draft
        self.ruleset, self.view = position.view(chair.seat)
        self.refused: list[Refused] = []
        self.notes: list[str] = []
        self.playing = False
        """The draft is to be played as a step."""
        self.step: steps.Step | None = None

    @property
    def orders(self) -> list[Any]:
        return load_orders(self.ruleset, self.draft.orders)

    def take(self, reading: Reading[Any], *, undoable: bool = True) -> None:
        self.refused += reading.refused
        self.notes += reading.notes
        draft, orders = self.draft, dump_orders(reading.orders)
        if bytes(orders) != bytes(draft.orders):
            earlier = [*draft.earlier, draft.orders][-UNDO_DEPTH:] if undoable else draft.earlier
            self.draft = Draft(orders, earlier, draft.serial + 1)

    def move_on(self, step: steps.Step) -> None:
        self.step, self.position, self.draft = step, step.turn.position, Draft()
        self.ruleset, self.view = self.position.view(self.chair.seat)

    def receipt(self) -> Receipt:
        orders, game, step = self.orders, self.game, self.step
        go_ended = step is not None and step.ended_go
        return Receipt(
            game,
            self.chair.seat,
            self.draft.serial,
            [self.ruleset.write(order) for order in orders],
            Preview() if go_ended else self.ruleset.preview(self.view, orders),
            self.chair.ready,
            not game.pause and all(chair.seat == self.chair.seat for chair in game.awaited),
            bool(self.draft.earlier),
            self.refused,
            self.draft.struck + self.notes,
            self.ruleset.stepwise,
            step.answer if step else None,
            go_ended,
        )


async def _open(host: Host, game: Game, user_id: int, stamp: Stamp) -> _Pad:
    require_playing(game, stamp.revision)
    chair = require_seat(game, user_id)
    if chair not in game.acting:
        raise Refusal(f"It is {game.acting[0].seat}’s go. I will call you when it is yours.")
    # Until the update is posted, a player can only be thinking of the turn before.
    if not game.announced or (stamp.sent_at is not None and stamp.sent_at < game.opened_at):
        raise StaleError(f"That came before turn {game.turn} opened, so it was not used. Look at the update first.")
    pad = _Pad(game, chair, await host.position(game), await games.draft(host.db, game.id, chair.seat))
    if stamp.serial is not None and stamp.serial != pad.draft.serial:
        raise StaleError("Your draft has changed since then, so nothing was done.")
    return pad


@asynccontextmanager
async def _changing(host: Host, game_id: int, user_id: int, stamp: Stamp | None) -> AsyncIterator[_Pad]:
    stamp = stamp or Stamp()
    async with host.change(game_id) as change:
        if not (back := absences.back_out_of_turn(change, user_id)):
            pad = await _open(host, change.game, user_id, stamp)
            before = pad.draft, pad.chair.ready
            yield pad
            if pad.draft is not before[0]:
                pad.chair.drafted = True
                change.write(games.set_draft(game_id, pad.chair.seat, pad.draft))
            if (pad.draft, pad.chair.ready) != before or pad.playing:
                absences.heard_from(change, pad.chair)
            if pad.playing and (step := await steps.play(host, change, pad.chair, pad.position, pad.draft.orders)):
                pad.move_on(step)
            if stamp.dm:
                change.write(people.dm_handled(user_id, *stamp.dm))
            if stamp.held is not None:
                change.write(people.hold(user_id, stamp.held))
    if back:
        raise Refusal("Welcome back. It is not your go just now, but the caretaker will leave the next one to you.")


async def _illustrated(host: Host, pad: _Pad, user_id: int) -> Receipt:
    """With the player's own map, where the game asks for it. The receipt is owed even if that cannot be had."""
    receipt, step = pad.receipt(), pad.step
    if not (step.answer.draw if step else receipt.preview.draw):
        return receipt
    try:
        host.pictures.spend(user_id)
        turn, draft = step.turn if step else Turn(pad.position, []), bytes(pad.draft.orders)
        focus = step.answer.focus if step else None
        return structs.replace(receipt, picture=await host.workers.run(pictures.draw, turn, receipt.seat, focus, draft))
    except (Refusal, JobError):
        return receipt


async def show(host: Host, game_id: int, user_id: int, stamp: Stamp | None = None) -> Receipt:
    return (await _open(host, await host.game(game_id), user_id, stamp or Stamp())).receipt()


async def menus(host: Host, game_id: int, user_id: int, stamp: Stamp | None = None) -> Menus:
    """For walking several paths of the draft as it stands now."""
    pad = await _open(host, await host.game(game_id), user_id, stamp or Stamp())
    orders = pad.orders
    return cache(lambda path: pad.ruleset.menu(pad.view, orders, path))


async def menu(host: Host, game_id: int, user_id: int, path: Sequence[str], stamp: Stamp | None = None) -> Menu:
    return (await menus(host, game_id, user_id, stamp))(tuple(path))


async def add(
    host: Host, game_id: int, user_id: int, text: str, stamp: Stamp | None = None, *, replace: bool = False
) -> Receipt:
    """Reads typed orders onto the draft, or in its place. Text with nothing usable in it replaces nothing.

    In a seat-by-seat game the draft is then played, unless a line was refused: a step cannot be taken back.
    """
    async with _changing(host, game_id, user_id, stamp) as pad:
        base = b"[]" if replace else bytes(pad.draft.orders)
        if len(text) > _READ_IN_PLACE:
            reading = await host.workers.run(jobs.read, pad.position, pad.chair.seat, base, text)
        else:
            reading = pad.ruleset.read(pad.view, load_orders(pad.ruleset, Raw(base)), text)
        if replace and text.strip() and not reading.orders and pad.orders:
            reading = Reading(pad.orders, reading.refused, [*reading.notes, "Your draft stands as it was."])
        elif replace and pad.orders and reading.orders != pad.orders:
            pad.notes.append("This replaces the draft that you had. Undo brings it back.")
        pad.take(reading)
        pad.playing = pad.ruleset.stepwise and bool(text.strip() and reading.orders) and not reading.refused
    return await _illustrated(host, pad, user_id)


async def play(host: Host, game_id: int, user_id: int, stamp: Stamp | None = None) -> Receipt:
    """In a seat-by-seat game, plays a draft that was suggested, or held back by a refused line."""
    async with _changing(host, game_id, user_id, stamp) as pad:
        if not (pad.ruleset.stepwise and pad.orders):
            raise Refusal("There is nothing waiting to be played.")
        pad.playing = True
    return await _illustrated(host, pad, user_id)


async def remove(host: Host, game_id: int, user_id: int, index: int, stamp: Stamp | None = None) -> Receipt:
    """Orders that depended on the one removed go too, each with its reason."""
    async with _changing(host, game_id, user_id, stamp) as pad:
        orders = pad.orders
        if not 0 <= index < len(orders):
            raise Refusal(f"Your draft has no order {index + 1}.")
        pad.notes.append(f"Removed: {pad.ruleset.write(orders.pop(index))}")
        pad.take(pad.ruleset.check(pad.view, orders))
    return pad.receipt()


async def clear(host: Host, game_id: int, user_id: int, stamp: Stamp | None = None) -> Receipt:
    async with _changing(host, game_id, user_id, stamp) as pad:
        pad.take(Reading([]))
    return pad.receipt()


async def undo(host: Host, game_id: int, user_id: int, stamp: Stamp | None = None) -> Receipt:
    async with _changing(host, game_id, user_id, stamp) as pad:
        if not pad.draft.earlier:
            raise Refusal("There is nothing to undo.")
        *earlier, last = pad.draft.earlier
        pad.draft = Draft(pad.draft.orders, earlier, pad.draft.serial + 1)
        pad.take(pad.ruleset.check(pad.view, load_orders(pad.ruleset, last)), undoable=False)
    return pad.receipt()


async def suggest(host: Host, game_id: int, user_id: int, stamp: Stamp | None = None) -> Receipt:
    """Replaces the draft with a computer player's, made from this seat's view and a seed of its own."""
    async with _changing(host, game_id, user_id, stamp) as pad:
        orders = await host.workers.run(jobs.suggest, pad.position, pad.chair.seat, host.new_key().hex())
        note = "This is a suggestion: change what you like, or Undo."
        pad.take(Reading(load_orders(pad.ruleset, Raw(orders)), notes=[note]))
    return pad.receipt()


async def set_ready(host: Host, game_id: int, user_id: int, ready: bool | None, stamp: Stamp | None = None) -> Receipt:
    """None turns it over. When the receipt's game is `closing`, this was the last Ready."""
    async with _changing(host, game_id, user_id, stamp) as pad:
        pad.chair.ready = not pad.chair.ready if ready is None else ready
    return pad.receipt()


async def recheck(host: Host, change: Change, position: jobs.Position, cause: str) -> None:
    """Strikes from every draft what a trade or an edit has made impossible, and tells its player alone."""
    game = change.game
    for seat, draft in (await games.drafts(host.db, game.id)).items():
        chair = game.chair(seat)
        if chair not in game.acting or chair.user_id is None:
            continue
        ruleset, view = position.view(seat)
        reading = ruleset.check(view, load_orders(ruleset, draft.orders))
        if not reading.refused:
            continue
        struck = [f"Struck after {cause}: {refused.line}. {refused.why}" for refused in reading.refused]
        change.write(games.set_draft(game.id, seat, Draft(dump_orders(reading.orders), [], draft.serial + 1, struck)))
        chair.ready = False
        orders = (Button(Action.ORDERS),)
        told = Name(game.name), f": {cause} made some of your orders impossible, so you are not Ready."
        instead = Notice((Mention(chair.user_id), ", please look at your orders again."), orders, (chair.user_id,))
        change.post(Letter(chair.user_id, Notice((*told, *(f"\n{line}" for line in struck[:5])), orders), instead))
