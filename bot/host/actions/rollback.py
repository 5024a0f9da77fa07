"""Going back to the start of a turn or a go, and undoing what came after: for the players as well as the position."""

from bot.host.actions import absences, closing, goes, new_games, nudges, pending, queued_goes, stewards, votes
from bot.host.actions.goes import Start
from bot.host.core import chain, deadlines, notebook, open_ballot
from bot.host.core.change import Change
from bot.host.core.guards import require_playing
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine.frozen import dump_orders
from bot.store import attendance, games, history, missed_turns, notes, own_parts
from bot.store.model import CARETAKER_AFTER, SUBSTITUTE_AFTER, Attendance, Chair, Draft, Game, Offer, Phase
from bot.store.posts import Code, Mention, Name, Span, calling
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.sheet import Seat


async def find(host: Host, game: Game, turn: int | None, go: str | None) -> Start:
    """Where a rollback would go. `go` names a seat or a phase; with no turn either, it is the last that was played."""
    # A game that its rules ended can be reopened, since that may be the very turn that went wrong.
    ended = game.phase is Phase.OVER and game.standing and game.standing.ending
    if ended and not (await host.ruleset(game)).has_secrets:
        await new_games.require_room(host, new_games.Channel(game.guild_id, game.channel_id))
    else:
        require_playing(game)
    names_phase = go and game.turn_phase.name and all(fold(chair.seat) != fold(go) for chair in game.chairs)
    if names_phase or not game.turn_phase.one_by_one:
        return await goes.of_phase(host, game, turn, go)
    if turn is not None and not 1 <= turn <= game.turn:
        raise Refusal(f"The game can go back to a turn from 1 to {game.turn}.")
    return await goes.of_go(host, game, turn, find_chair(game.chairs, go).seat if go else None)


def seat_of(start: Start) -> Seat | None:
    """Whose go it is, where seats act one by one."""
    return start.standing.acting[0] if start.phase.one_by_one else None


async def describe(host: Host, game: Game, start: Start) -> list[str]:
    """What going back there would do."""
    if seat := seat_of(start):
        lines = [f"{seat}’s go in turn {start.standing.turn} is played again, with new dice."]
    else:
        phase = f" ({start.phase.shown_name})" * bool(start.phase.shown_name)
        lines = [
            f"Turn {start.standing.turn}{phase} is played again, with new dice.",
            "Its orders and trades come back as they were given, and the orders can be changed.",
        ]
    lines += ["Any queued goes are dropped, and their players are told."] * bool(seat)
    lines.append("All that came after it is undone, including turns missed and extensions used.")
    lines.append("Any narration, petitions and rulings of that turn are open again, and later ones are dropped.")
    lines += ["Numbered rolls stay on the record, and none is made again."] * bool(game.rolls_made)
    then = await _attendance(host, game, start)
    returned = [chair.seat for chair in game.chairs if _rightful(chair, then[chair.seat])]
    lines += [f"{seat} goes back to the player who lost it by missing those turns." for seat in returned]
    lines += [f"The seat of {chair.seat}, which was added since, is removed." for chair in _added_since(game, start)]
    if game.rules_at(start.revision)[0] != game.rulebook:
        lines.append("The rules go back to what they were then.")
    return lines + ["The open vote is dropped."] * bool(game.vote)


async def go_back(host: Host, change: Change, start: Start, gm: int, *consent: Span) -> None:
    game, seat = change.game, seat_of(start)
    then = await _attendance(host, game, start)
    undone = game.turn - start.standing.turn
    await pending.note_missed(host, change)
    returning, queues = await _returning_notes(host, game, start), await queued_goes.waiting(host, game)
    await chain.append(
        host,
        change,
        "rollback",
        start.state,
        start.standing,
        restores=start.revision,
        batches=start.batches,
        events=start.events,
    )
    await notebook.roll_back(host, change, start.revision, returning)
    change.write(missed_turns.undo(game.id, start.revision, None if start.batches is None else start.had_gone))
    game.ending, game.winners = None, ()
    amended = game.rules_at(start.revision)[0] != game.rulebook
    game.change_rules(*game.rules_at(start.revision))
    added = _added_since(game, start)
    game.chairs = [chair for chair in game.chairs if chair not in added]
    open_ballot.close(change)
    closing.open_turn(change)
    holders = {chair.seat: chair.user_id for chair in game.chairs}
    for chair in game.chairs:
        _put_back(change, chair, then[chair.seat], undone)
        stewards.roll_back(chair, start.revision)
    if seat is None:
        await _return_orders(host, change, start)
    else:  # or the caretaker would at once play the go that was asked for
        game.chair(seat).missed = min(game.chair(seat).missed, CARETAKER_AFTER - 1)
    if game.pause and game.pause.cause == "deserted" and any(chair.present for chair in game.living):
        deadlines.resume(change)
    where: tuple[Span, ...] = (Name(seat), "’s go in ") if seat else ()
    change.as_gm(gm, "rolled the game back to ", *where, game.phase_label, *consent, ".", *deadlines.when(game))
    for chair in game.chairs:
        if chair.user_id and chair.user_id != holders[chair.seat]:
            _announce_return(change, chair.seat, chair.user_id, holders[chair.seat])
    for chair in added:
        called = (chair.user_id,) if chair.user_id else ()
        gone = " had not joined by then, so that seat is gone. A GM can add it again with ", Code("/gm seat"), "."
        change.announce(*calling(called), Name(chair.seat), *gone, ping=called)
    queued_goes.drop(change, queues, "the game was rolled back")
    if amended:
        change.announce("The rules are back as they were then. ", Code("/rules"), " shows them.")
    if vote := game.vote:
        game.vote = None
        change.announce("The vote to ", *votes.describe(vote), " is dropped by the rollback. It can be proposed again.")
    change.write(attendance.save(game))
    closing.post_opening(change)
    if game.turn_phase.waits_for_gm and not game.locked:
        nudges.call_gms(change)


async def _returning_notes(host: Host, game: Game, start: Start) -> list[int]:
    """The notes of the reopened turn that are open again: not its rolls, nor the reason for an edit that is undone.

    Going back to before a lock makes new rolls for its orders, so the rulings on them go too.
    """
    told_by, unlocks = start.closed_by, False
    if start.closed_by and (unlocks := (await history.record(host.db, game.id, start.closed_by)).held):
        later = await history.openings(host.db, game.id, start.standing.turn, start.standing.turn + 1)
        told_by = next((each.revision for each in later if each.revision > start.closed_by), None)
    return [
        note.number
        for revision, note in await notes.standing(host.db, game.id)
        if (revision == told_by if start.closed_by else note.turn == start.standing.turn)
        and not (unlocks and note.on_orders)
        and (revision is None or revision > start.revision)
        and not (note.throw or note.rolls or (note.kind in ("edit", "change") and note.after >= start.revision))
    ]


def _added_since(game: Game, start: Start) -> list[Chair]:
    return [chair for chair in game.chairs if chair.added_at > start.revision]


async def _attendance(host: Host, game: Game, start: Start) -> dict[Seat, Attendance]:
    """How each seat stood at that start. Format 1 kept no account, so there every undone turn is forgiven."""
    opening = start.opened_by or start.revision
    kept = await attendance.at(host.db, game.id, opening)
    if start.batches is not None:
        earlier = await attendance.at(host.db, game.id, await history.last_opening(host.db, game.id, opening - 1))
        kept = earlier | {seat: kept[seat] for seat in start.had_gone if seat in kept}
    undone = game.turn - start.standing.turn + start.phase.one_by_one
    guessed = {c.seat: Attendance(max(0, c.missed - undone), c.extensions_used, len(c.former)) for c in game.chairs}
    return guessed | kept


def _rightful(chair: Chair, then: Attendance) -> int | None:
    """The person who has lost that seat only by missing turns since `then`."""
    last_parting = {tenure.user_id: tenure.ended for tenure in chair.former}
    for tenure in chair.former[then.tenures + (then.missed >= SUBSTITUTE_AFTER) :]:
        if tenure.user_id == chair.user_id:
            return None
        if tenure.user_id is not None and last_parting[tenure.user_id] == "absence":
            return tenure.user_id
    return None


def _put_back(change: Change, chair: Chair, then: Attendance, undone: int) -> None:
    """Restores a seat's attendance. Turns missed within the `undone` ones go, and whoever has come back stays back."""
    chair.extensions_used = min(chair.extensions_used, then.extensions_used)
    missed, same_player = chair.missed, len(chair.former) == then.tenures
    if user_id := _rightful(chair, then):
        absences.reseat(change, chair, user_id, parting="gm")
        missed, same_player = SUBSTITUTE_AFTER, chair.former[then.tenures].user_id == user_id
    chair.missed = min(then.missed, max(0, missed - undone)) if same_player else 0
    chair.missed_in, chair.quiet_until, chair.offers_passed = then.missed_in, then.quiet_until, then.offers_passed


def _announce_return(change: Change, seat: Seat, player: int, substitute: int | None) -> None:
    why = ", since the missed turns that cost them the seat are undone."
    displaced = (" ", Mention(substitute, "The substitute"), " no longer plays it.") if substitute else ()
    called = (player, substitute) if substitute else (player,)
    change.announce(Name(seat), " goes back to ", Mention(player, "its earlier player"), why, *displaced, ping=called)


async def _return_orders(host: Host, change: Change, start: Start) -> None:
    """Gives back the orders and trades with which the reopened phase was closed, without the stewards' orders."""
    game = change.game
    assert start.closed_by is not None
    undone = await history.record(host.db, game.id, start.closed_by)
    open_ballot.reopen(change, undone)
    game.offers = [Offer(game.next_number(), trade, accepted=True) for trade in undone.trades]
    for chair in game.acting:
        parts = await own_parts.of_seat(host.db, game.id, chair.seat, [start.closed_by])
        orders = parts[0].orders if parts else None if game.together else undone.orders.get(chair.seat)
        if chair.present and orders:
            chair.drafted = True
            change.write(games.set_draft(game.id, chair.seat, Draft(dump_orders(orders))))
