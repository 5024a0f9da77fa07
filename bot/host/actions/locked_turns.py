"""A locked turn, in a game whose GM rules on every order: the dossier, the rulings and changes, and publishing."""

from collections.abc import Sequence

from msgspec import Struct, structs

from bot.host.actions import closing, gm_tools, legends, petitions, publishing, queries
from bot.host.core import authorship, chain, mentions, notebook
from bot.host.core.change import Change
from bot.host.core.gm_changes import gm_change
from bot.host.core.guards import Actor, require_playing
from bot.host.core.host import Host
from bot.host.core.transport import TurnPost
from bot.host.engine import jobs, pictures, refereeing, ruling_files
from bot.host.engine.errors import StaleError
from bot.host.engine.refereeing import AppliedEdit, TypedEdit
from bot.store import history, notes
from bot.store.model import Game, Status
from bot.store.note import Note
from rules.core.dossier import Case, Dossier
from rules.core.errors import Refusal
from rules.core.sheet import Seat

MOST_LINES_OF_CHANGES = 120
"""In one file. Each becomes a record."""


class Progress(Struct, frozen=True):
    """How far the GM has got."""

    lock: int
    """The revision of the record that locked the turn. Every button and file carries it."""
    dossier: Dossier
    """The seats with prose orders come first."""
    rulings: dict[Seat, Note]
    petitions: int
    """How many are open."""

    @property
    def due(self) -> list[Case]:
        return [case for case in self.dossier.cases if case.orders]

    @property
    def left(self) -> list[Case]:
        return [case for case in self.due if case.seat not in self.rulings]


class Reading(Struct, frozen=True):
    """What a file of rulings would do."""

    revision: int
    rulings: list[Note]
    """Those that are new or changed."""
    wanted: list[TypedEdit]
    lines: list[str]
    """What those changes come to."""
    repeated: list[Seat]
    """The seats whose changes have been made already, and are not made again."""


class Preview(Struct, frozen=True):
    post: TurnPost
    standing: Status
    notices: list[str]
    progress: Progress


def may_rule(game: Game, user_id: int) -> bool:
    """Whether the turn is locked, and that person is to see all of it. A practice game's player is its GM."""
    return game.locked and (notebook.sees_all(game, user_id) or (game.practice and user_id in game.gms))


async def _lock(host: Host, game: Game, actor: Actor, seen: int | None) -> int:
    """The revision of the lock. Refuses unless it is the one that was `seen`, and this GM may rule."""
    authorship.require_author(game, actor)
    require_playing(game)
    lock = await history.last_opening(host.db, game.id, game.revision)
    if seen not in (None, lock):
        raise StaleError(f"That was for an earlier turn, so nothing was changed. It is now {game.phase_label}.")
    if not game.locked:
        if not game.has_seatless_gm:
            raise Refusal("This game's turns do not wait for the GM: each is published as it closes.")
        raise Refusal(
            f"{game.phase_title} is still open, so there is nothing to rule on or publish. /gm close ends it."
        )
    if not may_rule(game, actor.user_id):
        raise Refusal("You have played in this game, so you cannot see its orders. /gm close publishes them unruled.")
    return lock


async def progress(host: Host, game: Game, actor: Actor, seen: int | None = None) -> Progress:
    lock = await _lock(host, game, actor, seen)
    dossier = await host.workers.run_small(refereeing.dossier, pictures.Turn(await host.position(game), []))
    dossier = structs.replace(dossier, cases=sorted(dossier.cases, key=lambda case: not case.orders))
    asked = await petitions.dossier(host, game, actor)
    return Progress(lock, dossier, _rulings(await notes.unsealed(host.db, game.id)), len(asked))


def _rulings(open_notes: Sequence[Note]) -> dict[Seat, Note]:
    return {note.seat: note for note in open_notes if note.seat and note.on_orders}


async def rule(host: Host, game_id: int, actor: Actor, lock: int, seat: Seat, text: str, *, secret: bool) -> None:
    """Makes or replaces a seat's ruling. With no words it is withdrawn."""
    async with gm_change(host, game_id, actor) as change:
        await _lock(host, change.game, actor, lock)
        await _keep(host, change, actor, _ruling(change.game, actor, seat, text, secret=secret))


def _ruling(game: Game, actor: Actor, seat: Seat, text: str, *, secret: bool) -> Note:
    own = authorship.own_seats(game, actor.user_id)
    return Note("ruling", authorship.checked("ruling", game, text), seat, secret, own, on_orders=True)


async def _keep(host: Host, change: Change, actor: Actor, ruling: Note) -> None:
    earlier = _rulings([*(await notebook.open_notes(host, change)).values()]).get(str(ruling.seat))
    if earlier and ruling.text:
        await notebook.replace(host, change, structs.replace(earlier, text=ruling.text, secret=ruling.secret))
    elif earlier:
        await notebook.withdraw(host, change, earlier)
    elif ruling.text:
        await notebook.add(host, change, ruling, actor.user_id)


async def edit(host: Host, game_id: int, actor: Actor, lock: int, seat: Seat, text: str) -> list[str]:
    """Makes changes that were typed under a seat's name, and says what they come to. Nobody else sees them yet."""
    async with gm_change(host, game_id, actor) as change:
        await _lock(host, change.game, actor, lock)
        (made,) = await _worked_out(host, change.game, [TypedEdit(seat, text)])
        await _record(host, change, made)
        return made.lines


async def _worked_out(host: Host, game: Game, wanted: Sequence[TypedEdit]) -> list[AppliedEdit]:
    named = [structs.replace(each, text=mentions.in_option(game.chairs, each.text)) for each in wanted]
    return await host.workers.run(refereeing.edits, await host.position(game), named) if named else []


async def _record(host: Host, change: Change, made: AppliedEdit) -> None:
    played = made.played
    await chain.append(host, change, "edit", played.state, played.standing, text=made.text, events=played.events)


def as_file(game: Game, so_far: Progress) -> str:
    rulings = {seat: (note.text, note.secret) for seat, note in so_far.rulings.items()}
    return ruling_files.write(_stamp(game, so_far), so_far.dossier, rulings)


def _stamp(game: Game, so_far: Progress) -> str:
    return f"{game.id}-{game.turn}-{so_far.lock}"


async def read_file(host: Host, game: Game, actor: Actor, text: str) -> Reading:
    """Checks a whole file, and changes nothing. Raises Refusal, which names the line."""
    so_far = await progress(host, game, actor)
    cases = {case.seat: case for case in so_far.dossier.cases}
    entries = await host.workers.run_small(ruling_files.read, text, _stamp(game, so_far), [*cases])
    rulings, wanted = [], []
    for entry in entries:
        earlier = so_far.rulings.get(entry.seat)
        usual = earlier.secret if earlier else not cases[entry.seat].public
        try:
            ruling = _ruling(
                game, actor, entry.seat, entry.ruling, secret=usual if entry.secret is None else entry.secret
            )
        except Refusal as refusal:
            raise Refusal(f"Line {entry.ruling_line}: {refusal} Nothing was changed.") from None
        if ruling.text and not (earlier and (earlier.text, earlier.secret) == (ruling.text, ruling.secret)):
            rulings.append(ruling)
        wanted += [TypedEdit(entry.seat, change, f"Line {number}: ") for number, change in entry.changes]
    if len(wanted) > MOST_LINES_OF_CHANGES:
        raise Refusal(f"A file can have {MOST_LINES_OF_CHANGES} lines of changes. Part several on a line with “;”.")
    records = [await history.record(host.db, game.id, each) for each in range(so_far.lock + 1, game.revision + 1)]
    fresh = await host.workers.run(
        refereeing.not_yet_made, await host.position(game), wanted, [r.text for r in records]
    )
    repeated = list(dict.fromkeys(each.seat for each in wanted if each not in fresh))
    lines = [line for made in await _worked_out(host, game, fresh) for line in made.lines]
    return Reading(game.revision, rulings, fresh, lines, repeated)


async def take_file(host: Host, game_id: int, actor: Actor, reading: Reading) -> None:
    """Makes all of a file's rulings and changes, or none."""
    async with gm_change(host, game_id, actor) as change:
        if change.game.revision != reading.revision:
            raise StaleError("The game has moved on since that preview, so nothing was changed. Send the file again.")
        await _lock(host, change.game, actor, None)
        for made in await _worked_out(host, change.game, reading.wanted):
            await _record(host, change, made)
        for ruling in reading.rulings:
            await _keep(host, change, actor, ruling)


async def preview(host: Host, game: Game, actor: Actor) -> Preview:
    """The update as publishing now would post it. The books are run with the same dice, and nothing is kept."""
    so_far, position = await progress(host, game, actor), await host.position(game)
    host.pictures.spend(actor.user_id)
    played = await host.workers.run(jobs.close, position, {}, await closing.play_context(host, game))
    turn = pictures.Turn(jobs.Position(position.frozen, played.state), played.events)
    report, picture = await host.workers.run(pictures.update, turn)
    said = await publishing.in_update(host, game, await notes.unsealed(host.db, game.id))
    report, legend = structs.replace(report, prose=said), await legends.legend(host, game)
    card = await queries.card(host, game, turn)
    post = TurnPost(game.revision, played.standing, report, picture, False, None, None, "", (), legend, card)
    return Preview(post, played.standing, (await host.workers.run_small(refereeing.dossier, turn)).notices, so_far)


async def publish(host: Host, game_id: int, actor: Actor, revision: int) -> None:
    """Publishes the position that was previewed at `revision`."""
    game = await host.game(game_id)
    if game.revision != revision:
        raise StaleError(
            "The game has changed since that preview, so nothing was published. /gm publish makes another."
        )
    await gm_tools.close(host, game_id, actor, await _lock(host, game, actor, None))
