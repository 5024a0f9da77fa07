"""What a GM can do to the clock, the seats and the channel. Nothing here shows or needs anything secret."""

from bot.host.actions import absences, endings, lobby, new_games
from bot.host.core import authorship, deadlines
from bot.host.core.gm_changes import gm_change
from bot.host.core.guards import Actor, require_live, require_playing, require_same_go
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.time.choosing import choose_schedule, closes_ahead
from bot.host.time.dates import read_moment
from bot.host.time.describing import describe, describe_length
from bot.host.time.lengths import read_length
from bot.store import outbox
from bot.store.model import Chair, Game, Pause, Phase
from bot.store.posts import Mention, Moved, Name, SignUp, Span, gm_mention
from rules.core.errors import Refusal

MOST_GMS = 10


def _because(reason: str) -> str:
    reason = authorship.short_reason(reason)
    return f" Reason: {reason.rstrip('.')}." if reason else ""


async def close(host: Host, game_id: int, actor: Actor, revision: int) -> None:
    """Closes the open phase or go. `revision` is the one that the GM saw, so that two GMs close one, not two."""
    await host.drain_dms(game_id)
    await host.in_flight.wait(game_id)
    async with gm_change(host, game_id, actor) as change:
        game = change.game
        await require_same_go(host.db, game, revision)
        if game.pause:
            raise Refusal("The game is paused. Resume it first, with /gm resume.")
        if not game.announced:
            raise Refusal("This turn's update has not been posted yet.")
        game.closing = True
        if seat := game.whose_go:
            change.as_gm(actor.user_id, "ended ", Name(seat), "’s go.")
        elif game.locked:
            change.note(gm_mention(actor.user_id), f" published turn {game.turn}.")
        else:
            change.as_gm(actor.user_id, f"closed {game.phase_label}.")


async def extend(host: Host, game_id: int, actor: Actor, length: str, reason: str = "") -> None:
    async with gm_change(host, game_id, actor) as change:
        require_playing(change.game)
        deadlines.extend(change, more := read_length(length))
        said = f"extended the turn by {describe_length(more)}.{_because(reason)}"
        change.as_gm(actor.user_id, said, *deadlines.when(change.game))


async def reschedule(host: Host, game_id: int, actor: Actor, text: str, zone: str = "") -> tuple[Span, ...]:
    """Restarts the open turn on a new schedule. Returns a sentence, after a space, on the next three closes.

    If that takes time from the players, they are called, and the sentence says so too.
    """
    async with gm_change(host, game_id, actor) as change:
        game = change.game
        require_live(game)
        playing, promised = game.phase is Phase.PLAYING, deadlines.promised(game, change.now)
        game.schedule, game.zone = choose_schedule(text, zone, game.zone, change.now)
        if playing:
            deadlines.restart_clock(change)
        deadline, warning = deadlines.promised(game, change.now), ""
        called: tuple[int, ...] = ()
        if playing and deadline and (promised is None or deadline < promised):
            called = tuple(chair.user_id for chair in game.to_call if chair.user_id and chair.user_id != actor.user_id)
            warning = " That brings the deadline forward." if promised else " The open turn now has a deadline."
        ahead = closes_ahead(game.schedule, change.now, game.deadline)
        said = f"set turns to close {describe(game.schedule)}.{warning}"
        when = () if ahead and game.deadline else deadlines.when(game)
        change.as_gm(actor.user_id, said, *when, *ahead, ping=called)
    return warning, *ahead


async def pause(host: Host, game_id: int, actor: Actor, until: str = "", reason: str = "") -> None:
    async with gm_change(host, game_id, actor) as change:
        game = change.game
        require_playing(game)
        ends = read_moment(until, game.zone, change.now) if until else None
        deadlines.pause(change, Pause("gm", "a GM paused it", ends))
        change.as_gm(actor.user_id, f"paused the game.{_because(reason)}", *deadlines.when(game))


async def resume(host: Host, game_id: int, actor: Actor) -> None:
    async with gm_change(host, game_id, actor) as change:
        require_live(change.game)
        deadlines.resume(change)
        change.game.closing = change.game.practice and change.game.phase is Phase.SIGNUP
        change.as_gm(actor.user_id, "resumed the game.", *deadlines.when(change.game))


def require_may_give(game: Game, chair: Chair, user_id: int) -> None:
    """Refuses to give that person that seat. In an anonymous game even the reason would tell the GM of a holder."""
    if game.masked:
        raise Refusal(
            "In an anonymous game a GM cannot choose who holds a seat. Leave out the player to empty it, "
            "and anyone can take it with /game join."
        )
    absences.require_no_other_seat(game, chair, user_id)


async def seat(
    host: Host, game_id: int, actor: Actor, name: str, *, user_id: int | None = None, level: str | None = None
) -> None:
    """Gives a seat to a person or a computer player. With neither, its player is removed."""
    async with gm_change(host, game_id, actor) as change:
        game = change.game
        require_live(game)
        chair = find_chair(game.living, name)
        if level is not None:
            lobby.require_level(await host.ruleset(game), level)
        if user_id is not None and level is not None:
            raise Refusal("Give the seat to a person or to the computer, not to both.")
        if user_id is not None:
            require_may_give(game, chair, user_id)
        absences.reseat(change, chair, user_id, level, parting="absence" if chair.on_offer else "gm")
        if not chair.empty:
            to: Span = f"the computer ({level})" if user_id is None else Mention(user_id)
            change.as_gm(actor.user_id, "gave ", Name(chair.seat), " to ", to, ".")
        elif game.phase is Phase.SIGNUP:
            game.free_chair(chair)
            change.as_gm(
                actor.user_id,
                "removed " + "the player of " * bool(game.starts_from),
                Name(chair.seat),
                " from the sign-up.",
            )
        else:
            minded = f".{absences.until_substitute(game)}"
            take = (absences.take_button(change, chair),)
            change.as_gm(actor.user_id, "removed the player of ", Name(chair.seat), minded, buttons=take)
        if user_id is not None:
            absences.heard_from(change, chair)
        elif game.phase is Phase.PLAYING:
            absences.pause_if_deserted(change)


async def co_gm(host: Host, game_id: int, actor: Actor, user_id: int, *, add: bool = True) -> None:
    async with gm_change(host, game_id, actor) as change:
        gms = change.game.gms
        if add == (user_id in gms):
            raise Refusal("They are already a GM of this game." if add else "They are not a GM of this game.")
        if add and change.game.has_seatless_gm and change.game.seat_held_by(user_id):
            raise Refusal("This game's GMs see every secret, so nobody who has had a seat in it can be one.")
        if len(gms) >= MOST_GMS if add else len(gms) == 1:
            raise Refusal(f"A game has from 1 to {MOST_GMS} GMs.")
        change.game.gms = [*gms, user_id] if add else [gm for gm in gms if gm != user_id]
        change.as_gm(
            actor.user_id, "made " if add else "removed ", gm_mention(user_id), " a GM." if add else " as a GM."
        )


async def move(host: Host, game_id: int, actor: Actor, channel: new_games.Channel) -> None:
    """Moves the game to another channel. Posts that were waiting follow it, and a pause for a lost channel ends."""
    async with host.founding, gm_change(host, game_id, actor) as change:
        game = change.game
        if game.phase is Phase.OVER:
            raise Refusal("This game is over.")
        if channel.guild_id is None or channel.guild_id != game.guild_id:
            raise Refusal("A game can move only within its own server.")
        if channel.channel_id != game.channel_id:
            await new_games.require_free_channel(host, channel.channel_id)
            change.post(Moved(game.channel_id, game.board_id))
            game.channel_id, game.board_id = channel.channel_id, None
            if game.phase is Phase.SIGNUP and game.announced and not game.closing:
                change.post(SignUp(game.commitment))
        change.write(outbox.release(game.id, change.now))
        if game.pause and game.pause.cause == "channel":
            deadlines.resume(change)
        change.as_gm(actor.user_id, "moved ", Name(game.name), " here.", *deadlines.when(game))


async def end(host: Host, game_id: int, actor: Actor, reason: str = "") -> None:
    async with gm_change(host, game_id, actor) as change:
        if change.game.phase is Phase.OVER:
            raise Refusal("This game is already over.")
        change.as_gm(actor.user_id, f"ended the game.{_because(reason)}")
        await endings.end_early(host, change, endings.CANCELLED)
