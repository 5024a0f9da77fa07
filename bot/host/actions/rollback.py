"""Going back to the start of a turn or a go, and undoing what came after: for the players as well as the position."""

from bot.host.actions import absences, closing, goes, lobby, pending, votes
from bot.host.actions.goes import Start
from bot.host.core import chain, deadlines
from bot.host.core.change import Change
from bot.host.core.guards import require_playing
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine.frozen import catalogued, dump_orders
from bot.store import attendance, games, history
from bot.store.model import CARETAKER_AFTER, SUBSTITUTE_AFTER, Attendance, Chair, Draft, Game, Offer, Phase
from bot.store.posts import Mention, Name, Span, Update
from rules.core.errors import Refusal
from rules.core.sheet import Seat


async def find(host: Host, game: Game, turn: int | None, go: str | None) -> Start:
    """`go` names a seat, as typed. With neither, the last turn or go that was played. Raises Refusal."""
    rules = catalogued(game.ruleset)
    # A game that its rules ended can be reopened, since that may be the very turn that went wrong.
    if game.phase is Phase.OVER and game.standing and game.standing.ending and not rules.secretive:
        await lobby.require_room(host, lobby.Channel(game.guild_id, game.channel_id))
    else:
        require_playing(game)
    if go and not rules.stepwise:
        raise Refusal("In this game everyone plays at once, so there are no goes. Give only the turn.")
    if not (latest := game.turn if rules.stepwise else game.turn - 1):
        raise Refusal("No turn has closed yet, so there is nothing to roll back.")
    if turn is not None and not 1 <= turn <= latest:
        raise Refusal(f"The game can go back to a turn from 1 to {latest}.")
    if rules.stepwise:
        return await goes.of_go(host, game, turn, find_chair(game.chairs, go).seat if go else None)
    return await goes.of_turn(host, game, turn or latest)


def seat_of(game: Game, start: Start) -> Seat | None:
    """Whose go it is, where seats take goes."""
    return start.standing.acting[0] if catalogued(game.ruleset).stepwise else None


async def describe(host: Host, game: Game, start: Start) -> list[str]:
    """What going back there would do."""
    if seat := seat_of(game, start):
        lines = [f"{seat}’s go in turn {start.standing.turn} is played again, with new dice."]
    else:
        lines = [
            f"Turn {start.standing.turn} is played again, with new dice.",
            "Its orders and trades come back as they were given, and the orders can be changed.",
        ]
    lines.append("All that came after it is undone, including turns missed and extensions used.")
    then = await _attendance(host, game, start)
    returned = [chair.seat for chair in game.chairs if _rightful(chair, then[chair.seat])]
    lines += [f"{seat} goes back to the player who lost it by missing those turns." for seat in returned]
    return lines + ["The open vote is dropped."] * bool(game.vote)


async def go_back(host: Host, change: Change, start: Start, gm: int, *consent: Span) -> None:
    game, seat = change.game, seat_of(change.game, start)
    then = await _attendance(host, game, start)
    undone = game.turn - start.standing.turn
    await pending.note_missed(host, change)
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
    game.ending, game.winners = None, ()
    closing.open_turn(change)
    holders = {chair.seat: chair.user_id for chair in game.chairs}
    for chair in game.chairs:
        _put_back(change, chair, then[chair.seat], undone)
    if seat is None:
        await _return_orders(host, change)
    else:  # or the caretaker would at once play the go that was asked for
        game.chair(seat).missed = min(game.chair(seat).missed, CARETAKER_AFTER - 1)
    if game.pause and game.pause.cause == "deserted" and any(chair.present for chair in game.living):
        deadlines.resume(change)
    where: tuple[Span, ...] = (Name(seat), "’s go in ") if seat else ()
    change.as_gm(gm, "rolled the game back to ", *where, f"turn {game.turn}", *consent, ".", *deadlines.when(game))
    for chair in game.chairs:
        if chair.user_id and chair.user_id != holders[chair.seat]:
            _announce_return(change, chair.seat, chair.user_id, holders[chair.seat])
    if vote := game.vote:
        game.vote = None
        change.announce("The vote to ", *votes.describe(vote), " is dropped by the rollback. It can be proposed again.")
    change.write(attendance.save(game))
    change.post(Update(game.revision, game.commitment))


async def _attendance(host: Host, game: Game, start: Start) -> dict[Seat, Attendance]:
    """How each seat stood at that start. Format 1 kept no account, so there every undone turn is forgiven."""
    stepwise = catalogued(game.ruleset).stepwise
    opening = (
        start.revision if stepwise else (await history.revisions_of_turn(host.db, game.id, start.standing.turn))[0]
    )
    kept = await attendance.at(host.db, game.id, opening)
    if start.batches is not None:
        earlier = await attendance.at(host.db, game.id, await history.last_opening(host.db, game.id, opening - 1))
        kept = earlier | {seat: kept[seat] for seat in start.had_gone if seat in kept}
    undone = game.turn - start.standing.turn + stepwise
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
    """A run of missed turns that began within the `undone` turns is gone, so whoever has come back stays back."""
    chair.extensions_used = min(chair.extensions_used, then.extensions_used)
    missed, same_player = chair.missed, len(chair.former) == then.tenures
    if user_id := _rightful(chair, then):
        absences.reseat(change, chair, user_id, parting="gm")
        missed, same_player = SUBSTITUTE_AFTER, chair.former[then.tenures].user_id == user_id
    chair.missed = min(then.missed, max(0, missed - undone)) if same_player else 0


def _announce_return(change: Change, seat: Seat, player: int, substitute: int | None) -> None:
    why = ", since the missed turns that cost them the seat are undone."
    displaced = (" ", Mention(substitute), " no longer plays it.") if substitute else ()
    called = (player, substitute) if substitute else (player,)
    change.announce(Name(seat), " goes back to ", Mention(player), why, *displaced, ping=called)


async def _return_orders(host: Host, change: Change) -> None:
    """The orders and trades with which the reopened turn was closed."""
    game = change.game
    undone = await history.record(
        host.db, game.id, (await history.revisions_of_turn(host.db, game.id, game.turn + 1))[0]
    )
    game.offers = [Offer(game.next_number(), trade, accepted=True) for trade in undone.trades]
    for chair in game.acting:
        if chair.present and (orders := undone.orders.get(chair.seat)):
            chair.drafted = True
            change.write(games.set_draft(game.id, chair.seat, Draft(dump_orders(orders))))
