"""Which of the sealed notes an update, a seat's report and the history show."""

from collections.abc import Sequence

from bot.host.core import notebook
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import note_prose
from bot.store import history, notes
from bot.store.model import Chair, Game, Phase
from bot.store.note import Note
from rules.core.report import Prose
from rules.core.sheet import Seat

_BY_THE_GM = "narration", "ruling", "edit"


async def prose(host: Host, game: Game, shown: Sequence[Note]) -> list[Prose]:
    return note_prose.told(shown, await notes.pictures(host.db, game.id, shown))


async def for_update(host: Host, game: Game, revision: int) -> list[Prose]:
    """What the post for that record tells everyone. Rolls were posted as they were made."""
    return await in_update(host, game, await notes.sealed_by(host.db, game.id, revision))


async def in_update(host: Host, game: Game, said: Sequence[Note]) -> list[Prose]:
    return await prose(host, game, [note for note in said if not (note.secret or note.kind == "roll")])


async def for_finale(host: Host, game: Game) -> list[Prose]:
    """The GM's last words, in a game that ended with no update."""
    return await for_update(host, game, game.revision) if await _ended_between_updates(host, game) else []


async def for_history(host: Host, game: Game, user_id: int, revision: int) -> list[Prose]:
    """All that was said before that update and that this person may read, petitions and rolls included.

    The latest update also has the rolls that have been made since.
    """
    said = await _sealed_by(host, game, [revision])
    if revision >= await history.last_opening(host.db, game.id, game.revision):
        said += [note for note in await notes.unsealed(host.db, game.id) if note.kind == "roll"]
    said = [note for note in said if notebook.may_read(game, user_id, note)]
    rolls = [line for note in said if note.kind == "roll" for line in (*note.lines, note.text) if line]
    words = await prose(host, game, [note for note in said if note.kind != "roll"])
    return words + [Prose("The dice", lines=rolls)] * bool(rolls)


async def for_chronicle(host: Host, game: Game) -> dict[int, list[Prose]]:
    """All that was said in public and still stands, by the revision that sealed it."""
    public: dict[int, list[Note]] = {}
    for revision, note in await notes.standing(host.db, game.id):
        if revision and not note.secret:
            public.setdefault(revision, []).append(note)
    return {revision: await prose(host, game, said) for revision, said in public.items()}


async def for_seat(host: Host, game: Game, seat: Seat, revisions: Sequence[int]) -> list[Prose]:
    """What those updates hold for one seat: narration, rulings with their petitions, and the edits that touch it."""
    shown = [note for note in await _sealed_by(host, game, revisions) if _concerns(note, seat)]
    if answered := {note.answers for note in shown if note.answers}:
        shown += [note for note in await notes.all_sealed(host.db, game.id) if note.number in answered]
    return await prose(host, game, shown)


def _concerns(note: Note, seat: Seat) -> bool:
    return seat in note.seats if note.kind == "edit" else note.kind in _BY_THE_GM and note.seat == seat


async def _sealed_by(host: Host, game: Game, revisions: Sequence[int]) -> list[Note]:
    """The notes of those updates. With the last update go any that the game's end sealed."""
    ended = await _ended_between_updates(host, game)
    if ended and await history.last_opening(host.db, game.id, game.revision) in revisions:
        revisions = [*revisions, game.revision]
    return [note for revision in revisions for note in await notes.sealed_by(host.db, game.id, revision)]


async def _ended_between_updates(host: Host, game: Game) -> bool:
    if game.phase is not Phase.OVER or not game.revision:
        return False
    return (await history.kind_and_turn(host.db, game.id, game.revision))[0] in ("end", "edit")


def addressed(change: Change) -> list[Chair]:
    """The seats for which this change has sealed secret words from the GM, and which should be sent their report."""
    seats = {note.seat for note in change.sealed if note.secret and note.kind in _BY_THE_GM}
    return [chair for chair in change.game.chairs if chair.seat in seats and chair.user_id]
