"""Petitions, which ask the GM for what no order covers, and the rulings that answer them."""

from bot.host.core import authorship, consent, notebook
from bot.host.core.guards import Actor, require_playing, require_seat
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.store import notes
from bot.store.model import Game, Phase, Proposal
from bot.store.note import Note
from bot.store.posts import Code, DirectMessage, Name, Notice
from rules.core.errors import Refusal
from rules.core.sheet import Seat

MOST_PETITIONS = 3
"""Of one seat, between two updates."""
MOST_RULINGS = 150
"""Between two updates."""
DISMISSED = "Nothing comes of it."


def rival_readers(game: Game, user_id: int) -> tuple[Seat, ...]:
    """The seats of the GMs who would read that player's petition although they play, since no other GM is there."""
    if game.phase is not Phase.PLAYING:
        require_playing(game)
    own = require_seat(game, user_id).seat
    if not game.gms:
        raise Refusal("This game has no GM to petition.")
    if any(notebook.is_impartial(game, gm) for gm in game.gms):
        return ()
    if game.masked:
        raise Refusal("Every GM of this anonymous game plays in it, so none can rule. /whisper player:GM reaches them.")
    return tuple(seat for gm in game.gms for seat in authorship.own_seats(game, gm) if seat != own)


async def petition(host: Host, game_id: int, user_id: int, text: str, shown_to: tuple[Seat, ...] = ()) -> Note:
    """Keeps a petition for the GMs. `shown_to` are the `rival_readers` to whom its player has agreed."""
    if not (text := authorship.checked("petition", await host.game(game_id), text)):
        raise Refusal("A petition needs some words.")
    async with host.change(game_id) as change:
        game = change.game
        if rival_readers(game, user_id) != shown_to:
            raise Refusal("This game's GMs have changed, so your petition was not sent. Send it again.")
        seat = require_seat(game, user_id).seat
        fresh = [note for note in (await notebook.open_notes(host, change)).values() if note.kind == "petition"]
        own = [note for note in fresh if note.seat == seat]
        if same := next((note for note in own if note.text == text), None):
            return same
        if len(own) >= MOST_PETITIONS:
            raise Refusal(f"A seat can make {MOST_PETITIONS} petitions between two updates, and you have.")
        note = await notebook.add(host, change, Note("petition", text, seat, True, shown_to), user_id)
        for gm in game.gms:
            if gm != user_id and _in_dossier(game, gm, note) and not any(_in_dossier(game, gm, each) for each in fresh):
                told = Name(game.name), ": a petition is waiting for you in ", Code("/gm orders"), "."
                change.post(DirectMessage(gm, Notice(told), secret=True))
        return note


async def withdraw(host: Host, game_id: int, user_id: int, number: int) -> None:
    async with host.change(game_id) as change:
        seat, waiting = require_seat(change.game, user_id).seat, await notebook.open_notes(host, change)
        note = waiting.get(number)
        if note is None or (note.kind, note.seat) != ("petition", seat):
            raise Refusal("That petition has been withdrawn already, or an update has put it in the record.")
        if any(each.answers == number for each in waiting.values()):
            raise Refusal("The GM has ruled on that petition. The answer comes with the next update.")
        await notebook.withdraw(host, change, note)


def _in_dossier(game: Game, gm: int, note: Note) -> bool:
    """A GM's own petition is theirs to answer only where every GM plays."""
    own = note.seat in authorship.own_seats(game, gm)
    impartial = any(notebook.is_impartial(game, each) for each in game.gms)
    return notebook.may_read(game, gm, note) and not (own and impartial)


async def dossier(host: Host, game: Game, actor: Actor) -> list[Note]:
    """The petitions that this GM may read and that no ruling answers, the oldest first."""
    authorship.require_author(game, actor)
    said = [note for _, note in await notes.standing(host.db, game.id)]
    answered, seats = {note.answers for note in said if note.kind == "ruling"}, {chair.seat for chair in game.living}
    unanswered = [note for note in said if note.kind == "petition" and note.number not in answered]
    return [note for note in unanswered if note.seat in seats and _in_dossier(game, actor.user_id, note)]


async def one_open(host: Host, game: Game, actor: Actor, number: int) -> Note:
    if note := next((note for note in await dossier(host, game, actor) if note.number == number), None):
        return note
    raise Refusal("That petition is no longer open. /gm orders shows those that are.")


async def rule(
    host: Host, game_id: int, actor: Actor, about: str | int, text: str, *, secret: bool = False
) -> tuple[Note | None, Note | None]:
    """Rules on the petition of that number, or for the seat of that name, and so on its oldest open petition if any.

    Returns the ruling and the petition. There is no ruling yet if another player has been asked for consent.
    """
    if not (text := authorship.checked("ruling", await host.game(game_id), text)):
        raise Refusal("A ruling needs some words.")
    async with host.change(game_id) as change:
        game, gm = change.game, actor.user_id
        open_now = await dossier(host, game, actor)
        authorship.require_may_address(game, gm)
        if game.phase is not Phase.PLAYING:
            require_playing(game)
        asked = await one_open(host, game, actor, about) if isinstance(about, int) else None
        seat = find_chair(game.living, str(asked.seat if asked else about)).seat
        asked = asked or next((note for note in open_now if note.seat == seat), None)
        if sum(note.kind == "ruling" for note in (await notebook.open_notes(host, change)).values()) >= MOST_RULINGS:
            raise Refusal(f"An update can have {MOST_RULINGS} rulings, and the next one has.")
        ruling = Note(
            "ruling",
            text,
            seat,
            secret,
            authorship.own_seats(game, gm),
            answers=asked.number if asked else 0,
            on_orders=game.locked and not asked,
        )
        if (own_side := authorship.favours_self(game, gm, seat)) and text != DISMISSED:
            if secret:
                raise Refusal("You play on that side, so a ruling for it must be public, and needs consent.")
            proposal = Proposal(game.next_number(), gm, ruling=ruling)
            consent.request(change, proposal, "\n• A ruling for ", Name(seat), f": “{' '.join(text.split())}”")
            return None, asked
        if secret and not own_side:
            authorship.declare_secret(change, gm, seat)
        return await notebook.add(host, change, ruling, gm), asked
