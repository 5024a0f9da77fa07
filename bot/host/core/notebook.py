"""Keeping a game's notes: they can be changed while they are open, and the next update's record seals them."""

import secrets
from collections.abc import Collection

from msgspec import structs

from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.store import notes
from bot.store.model import Game
from bot.store.note import Note


async def open_notes(host: Host, change: Change) -> dict[int, Note]:
    """The open notes by number, as this change has left them so far."""
    if change.notes is None:
        change.notes = {note.number: note for note in await notes.unsealed(host.db, change.game.id)}
    return change.notes


async def add(host: Host, change: Change, note: Note, user_id: int | None) -> Note:
    """Numbers and stores a note. One with rolls keeps no author, so that erasing a person cannot hide a roll."""
    game = change.game
    note = structs.replace(
        note, number=game.next_number(), turn=game.turn, after=game.revision, salt=secrets.token_hex(16)
    )
    (await open_notes(host, change))[note.number] = note
    change.write(notes.add(game.id, note, None if note.rolls else user_id))
    return note


async def replace(host: Host, change: Change, note: Note) -> None:
    (await open_notes(host, change))[note.number] = note
    change.write(notes.replace(change.game.id, note))


async def withdraw(host: Host, change: Change, note: Note) -> None:
    del (await open_notes(host, change))[note.number]
    change.write(notes.withdraw(change.game.id, note.number))


async def seal(host: Host, change: Change, revision: int, *, only_rolls: bool) -> list[Note]:
    """Closes the open notes under that record, and returns them."""
    waiting = await open_notes(host, change)
    sealed = [waiting.pop(note.number) for note in list(waiting.values()) if note.throw or note.rolls or not only_rolls]
    change.write(*notes.seal(change.game.id, sealed, revision))
    change.sealed += sealed
    return sealed


async def roll_back(host: Host, change: Change, revision: int, returning: Collection[int]) -> None:
    """Undoes the notes made after that revision, but for those numbers, which are open again. Seal the rolls first."""
    waiting = await open_notes(host, change)
    for note in [note for note in waiting.values() if note.number not in returning]:
        await withdraw(host, change, note)
    reopened = [notes.reopen(change.game.id, number) for number in returning if number not in waiting]
    change.write(notes.undo(change.game.id, revision), *reopened)


def is_impartial(game: Game, user_id: int) -> bool:
    """Whether a person is a named GM who has never had a seat. Managing the server is not enough: nobody sees that."""
    return user_id in game.gms and game.seat_held_by(user_id) is None


def sees_all(game: Game, user_id: int) -> bool:
    return game.has_seatless_gm and is_impartial(game, user_id)


def may_read(game: Game, user_id: int | None, note: Note) -> bool:
    if not note.secret:
        return True
    if user_id is None:
        return False
    own, held = game.chair_of(user_id), game.seat_held_by(user_id)
    shown_to_gm = user_id in game.gms and (held is None or held.seat in note.seats)
    return shown_to_gm or (own is not None and own.seat == note.seat)
