"""The GM's narration, and changing or withdrawing whatever the GM has ready for the next update."""

import hashlib

from msgspec import structs

from bot.host.core import authorship, notebook
from bot.host.core.change import Change
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine import note_prose
from bot.store import notes
from bot.store.model import Game, Phase
from bot.store.note import Note
from rules.core.errors import Refusal
from rules.core.sheet import Seat

UPLOAD_BYTES = 10_000_000
GAME_PICTURE_BYTES = 25_000_000


async def waiting(host: Host, game: Game, actor: Actor) -> list[Note]:
    """What that GM may see of the notes that the next update will tell."""
    authorship.require_author(game, actor)
    return [note for note in await notes.unsealed(host.db, game.id) if authorship.may_handle(game, actor.user_id, note)]


async def one_waiting(host: Host, game: Game, actor: Actor, number: int) -> Note:
    if note := next((note for note in await waiting(host, game, actor) if note.number == number), None):
        return note
    raise Refusal("That has been told or withdrawn already, so it cannot be changed.")


async def begun(host: Host, game: Game, actor: Actor, to: str) -> tuple[Seat | None, Note | None]:
    """The seat that `to` names, and the narration that this GM has ready for it, or for everyone."""
    ready, own = await waiting(host, game, actor), authorship.own_seats(game, actor.user_id)
    seat = find_chair(game.living, to).seat if to.strip() else None
    if seat:
        authorship.require_may_address(game, actor.user_id)
    if authorship.favours_self(game, actor.user_id, seat):
        raise Refusal("You play on that side, so you cannot narrate to it in secret. Leave out “to”.")
    same = (note for note in ready if (note.kind, note.seat) == ("narration", seat))
    return seat, next((note for note in same if note.seats == own or game.phase is Phase.SIGNUP), None)


async def narrate(host: Host, game_id: int, actor: Actor, text: str, upload: bytes | None, to: str = "") -> Note:
    """Begins the narration for that audience, or adds a paragraph to it. A picture replaces any earlier one."""
    authorship.checked("narration", await host.game(game_id), text)
    picture = await _kept_picture(host, game_id, actor, upload)
    async with host.change(game_id) as change:
        seat, note = await begun(host, change.game, actor, to)
        if note is None:
            own = authorship.own_seats(change.game, actor.user_id)
            note = await notebook.add(host, change, Note("narration", "", seat, bool(seat), own), actor.user_id)
            if seat:
                authorship.declare_secret(change, actor.user_id, seat)
        return await _rewrite(host, change, note, f"{note.text}\n\n{text.strip()}", picture)


async def rewrite(host: Host, game_id: int, actor: Actor, number: int, text: str, upload: bytes | None = None) -> Note:
    """Replaces the words of a note that has not been told yet."""
    picture = await _kept_picture(host, game_id, actor, upload)
    async with host.change(game_id) as change:
        note = await one_waiting(host, change.game, actor, number)
        if authorship.favours_self(change.game, actor.user_id, note.seat):
            raise Refusal("Another player consented to those very words. Withdraw the ruling, and make it again.")
        return await _rewrite(host, change, note, text, picture)


async def remove_picture(host: Host, game_id: int, actor: Actor, number: int) -> Note:
    async with host.change(game_id) as change:
        note = structs.replace(await one_waiting(host, change.game, actor, number), picture="")
        change.write(notes.set_picture(game_id, number, None))
        return await _rewrite(host, change, note, note.text, None)


async def withdraw(host: Host, game_id: int, actor: Actor, number: int) -> Note:
    async with host.change(game_id) as change:
        note = await one_waiting(host, change.game, actor, number)
        await notebook.withdraw(host, change, note)
        return note


async def _kept_picture(host: Host, game_id: int, actor: Actor, upload: bytes | None) -> bytes | None:
    if upload is None:
        return None
    authorship.require_author(await host.game(game_id), actor)
    if await notes.picture_bytes(host.db, game_id) >= GAME_PICTURE_BYTES:
        raise Refusal(f"A game keeps {GAME_PICTURE_BYTES // 10**6} MB of pictures, and this one has no room for more.")
    host.pictures.spend(actor.user_id)
    return await host.workers.run(note_prose.illustration, upload)


async def _rewrite(host: Host, change: Change, note: Note, text: str, picture: bytes | None) -> Note:
    note = structs.replace(note, text=authorship.checked(note.kind, change.game, text))
    if picture:
        note = structs.replace(note, picture=hashlib.sha256(picture).hexdigest())
        change.write(notes.set_picture(change.game.id, note.number, picture))
    if not (note.text or note.picture):
        raise Refusal("That would leave nothing to tell, so nothing was changed.")
    await notebook.replace(host, change, note)
    return note
