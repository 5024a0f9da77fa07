"""Players who fall silent, come back, leave, or take over a seat."""

from bot.host.actions import endings, nudges
from bot.host.core import deadlines
from bot.host.core.change import Change, back
from bot.host.core.guards import require_may_sit, require_playing, require_same_go, require_seat
from bot.host.core.host import Host
from bot.store import games, missed_turns
from bot.store.model import CARETAKER_AFTER, SUBSTITUTE_AFTER, Chair, Game, Parting, Pause, Phase, Tenure
from bot.store.posts import Action, Button, Code, MembershipCheck, Mention, Name, Span, calling, gm_mention
from rules.core.errors import Refusal
from rules.core.sheet import Seat


def count_missed(change: Change, silent: list[Chair], phased_turn: int = 0) -> None:
    """Counts a missed turn against each. `phased_turn` is its number if it has several phases, to count it once."""
    game = change.game
    for chair in silent:
        if chair.user_id is None or chair.returning or chair not in game.living:
            continue
        if phased_turn and chair.missed and chair.missed_in == phased_turn:
            continue
        chair.missed, chair.missed_in = chair.missed + 1, phased_turn
        change.write(missed_turns.add(game, chair))
        holder: tuple[Span, ...] = (" (", Mention(chair.known_holder), ")") if chair.known_holder else ()
        player = Name(chair.seat), *holder, f" has missed {chair.missed} turns."
        if chair.missed == CARETAKER_AFTER:
            meanwhile = "A caretaker will defend and build" if game.has_caretaker else "The game will not wait"
            minded = f" {meanwhile} until they are back: any tap or command will do."
            change.announce(*player, minded, buttons=(Button(Action.ORDERS),), ping=(chair.user_id,))
        elif chair.missed == SUBSTITUTE_AFTER:
            offered = " The seat is open to a substitute, and theirs to come back to until someone takes it."
            change.announce(*player, offered, buttons=(take_button(change, chair),), ping=(chair.user_id,))
        if game.guild_id is not None and chair.missed <= SUBSTITUTE_AFTER:
            change.post(MembershipCheck(chair.user_id))
    pause_if_deserted(change)


def until_substitute(game: Game) -> str:
    """A sentence, after a space, on what becomes of an empty seat."""
    meanwhile = "A caretaker minds the seat" if game.has_caretaker else "The seat gives no orders"
    return f" {meanwhile} until a substitute takes it."


def take_button(change: Change, chair: Chair) -> Button:
    return Button(Action.TAKE_SEAT, change.game.chairs.index(chair))


def pause_if_deserted(change: Change) -> None:
    game = change.game
    people = [chair for chair in game.living if chair.level is None]
    if people and not any(chair.present or chair.returning for chair in people) and not game.pause:
        deadlines.pause(change, Pause("deserted", "nobody is playing"))
        change.announce("Nobody is playing, so the game is paused. It resumes when a player comes back.")


def is_away(game: Game, user_id: int) -> bool:
    chair = game.chair_of(user_id)
    return game.phase is Phase.PLAYING and chair is not None and chair in game.living and not chair.present


async def sign_of_life(host: Host, game_id: int, user_id: int, *, quietly: bool = False) -> None:
    """Brings an away player back. For anyone else it does nothing: only orders answer a turn."""
    async with host.change(game_id) as change:
        game = change.game
        if not is_away(game, user_id):
            return
        if game.closing:  # the caretaker's orders are being played
            require_seat(game, user_id).returning = True
        else:
            heard_from(change, require_seat(game, user_id), quietly=quietly)


def heard_from(change: Change, chair: Chair, *, quietly: bool = False) -> None:
    """Clears a player's missed turns. `quietly` is for a vote, since the news would say who had voted."""
    game = change.game
    game.touched_at = change.now
    if not chair.present and not quietly:
        change.announce(Name(chair.seat), back(game))
    if not (chair.present and game.hides_actors):  # or a later notice, by its absence, would show that they had acted
        chair.missed = 0
    if game.pause and game.pause.cause == "deserted":
        deadlines.resume(change)
        change.announce("The game resumes, now that someone is playing.", *deadlines.when(game))


def back_out_of_turn(change: Change, user_id: int) -> bool:
    """Brings back an away player who may not act now. A caretaker plays each go at once, so that is the usual way."""
    game, chair = change.game, change.game.chair_of(user_id)
    if game.phase is not Phase.PLAYING or game.closing or chair is None or chair.present:
        return False
    if chair in game.acting or chair not in game.living:
        return False
    heard_from(change, chair)
    return True


async def ask_for_time(host: Host, game_id: int, user_id: int, revision: int | None = None) -> int:
    """Uses one of the player's extensions, and says how many are left."""
    async with host.change(game_id) as change:
        game = change.game
        await require_same_go(host.db, game, revision)
        chair = require_seat(game, user_id)
        if game.hides_actors:
            raise Refusal("Asking for time now would show that you have something to do. The GM can give more time.")
        if chair not in game.acting:
            raise Refusal("You can ask for more time when it is your go.")
        if chair.extensions_used >= deadlines.EXTENSIONS:
            raise Refusal(f"You have used your {deadlines.EXTENSIONS} extensions. The GM can still give more time.")
        heard_from(change, chair)
        deadlines.extend(change, deadlines.extension(game))
        chair.extensions_used += 1
        chair.ready = False
        used = f" has used extension {chair.extensions_used} of {deadlines.EXTENSIONS}."
        change.announce(Name(chair.seat), used, *deadlines.when(game))
    return deadlines.EXTENSIONS - chair.extensions_used


def reseat(
    change: Change, chair: Chair, user_id: int | None = None, level: str | None = None, *, parting: Parting
) -> None:
    """Changes who holds a seat. The draft, open offers and ballot of the one before are dropped."""
    game = change.game
    if user_id is not None:
        require_no_other_seat(game, chair, user_id)
    if chair.user_id is not None and game.phase is Phase.PLAYING:
        chair.former.append(Tenure(chair.user_id, parting))
    chair.user_id, chair.level = user_id, level
    chair.ready = chair.queued = chair.drafted = chair.returning = False
    chair.missed = 0
    change.write(games.drop_drafts(game.id, chair.seat))
    game.offers = [offer for offer in game.offers if offer.accepted or offer.trade.proposer != chair.seat]
    if game.vote:
        game.vote.ballots.pop(chair.seat, None)


def require_no_other_seat(game: Game, chair: Chair, user_id: int) -> None:
    """Refuses a person a second seat, even after they have left the first: its reports and maps were secret."""
    require_may_sit(game, user_id)
    theirs = game.seat_held_by(user_id)
    if theirs is chair and chair.user_id == user_id:
        raise Refusal(f"{chair.seat} is already theirs.")
    if theirs is not None and theirs is not chair:
        raise Refusal(
            f"Nobody can hold two seats in one game, even one after the other. Whoever has played {theirs.seat} "
            f"cannot play {chair.seat}."
        )


def _last_side(game: Game, leaving: Chair) -> tuple[Seat, ...]:
    """The seats that are still played once that one goes, if they are one seat or one team."""
    left = tuple(chair.seat for chair in game.living if not chair.empty and chair is not leaving)
    return left if left and set(left) <= set(game.side_of(left[0])) else ()


def resigning_ends_game(game: Game, leaving: Chair) -> bool:
    people = [chair for chair in game.living if chair.user_id and chair is not leaving]
    return bool(_last_side(game, leaving)) or (game.practice and not people)


async def vacate(host: Host, change: Change, chair: Chair, *why: Span) -> None:
    """Empties the seat of a player who goes of their own accord. If only one seat or team is left, it wins."""
    game = change.game
    reseat(change, chair, parting="left")
    if resigning_ends_game(game, chair):
        change.announce(*why)
        await endings.end_early(host, change, endings.RESIGNATION, _last_side(game, chair))
        return
    change.announce(*why, until_substitute(game), buttons=(take_button(change, chair),))
    pause_if_deserted(change)


async def resign(host: Host, game_id: int, user_id: int) -> None:
    async with host.change(game_id) as change:
        require_playing(change.game)
        chair = require_seat(change.game, user_id)
        await vacate(host, change, chair, *_resigned(chair))


def _resigned(chair: Chair) -> tuple[Span, ...]:
    return Name(chair.seat), " has resigned."


async def left_server(host: Host, change: Change, user_id: int) -> None:
    game = change.game
    chair = game.chair_of(user_id)
    if game.phase is Phase.PLAYING and not game.closing and chair is not None and chair in game.living:
        gone = "The player of ", Name(chair.seat), " has left the server."  # which a masked game's rivals could check
        await vacate(host, change, chair, *(_resigned(chair) if game.masked else gone))
    if game.phase is not Phase.OVER and user_id in game.gms:
        game.gms.remove(user_id)
        called = () if game.gms else tuple(other.user_id for other in game.living if other.user_id)
        left = gm_mention(user_id), " has left the server, and is no longer a GM."
        change.announce(*calling(called), *left, *(() if game.gms else nudges.NO_GM), ping=called)
        change.note(*left)


async def take_seat(host: Host, game_id: int, user_id: int, index: int | None = None) -> Chair:
    """Seats a substitute in the chair at that index, or else in one that is on offer: their own if they had one."""
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        own = game.seat_held_by(user_id)
        wanted = sorted(game.living, key=lambda c: c is not own) if index is None else game.chairs[index : index + 1]
        chair = next((chair for chair in wanted if chair.on_offer and chair in game.living), None)
        if chair is None:
            raise Refusal("This game has started, and has no open seat." if index is None else "That seat is taken.")
        if chair.user_id != user_id:
            reseat(change, chair, user_id, parting="absence")
            change.announce(
                Mention(user_id, "A substitute"),
                " takes over ",
                Name(chair.seat),
                ". ",
                Code("/orders"),
                " shows the way.",
            )
        heard_from(change, chair)
    return chair
