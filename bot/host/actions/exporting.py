"""A game's export, with those of its notes that the person who asks may read."""

from itertools import accumulate

from bot.host.core import notebook
from bot.host.core.host import Host
from bot.host.engine import exports
from bot.store import history, notes
from bot.store.bundles import Chain
from bot.store.model import Game, Phase

_PICTURES_EXPORTED = 5_000_000
"""In bytes, so that Discord can still carry the export. Of any further picture it has only the digest."""


async def has_secret_notes(host: Host, game: Game, user_id: int) -> bool:
    """Whether that person's export could hold a note that is not public."""
    sealed = await notes.all_sealed(host.db, game.id)
    return any(note.secret and notebook.may_read(game, user_id, note) for note in sealed)


async def export_files(host: Host, game: Game, user_id: int, limit: int) -> dict[str, bytes]:
    """The export as files of at most `limit` bytes, by name. A whole game is packed, so it has a turn's time limit."""
    contents = await _exported(host, game, user_id)
    return await host.workers.run_with_timeout_factor(1, exports.as_files, contents, f"game-{game.id}", limit)


async def _exported(host: Host, game: Game, user_id: int | None) -> exports.Contents:
    """An export's contents. Records hold no open order and no key that is still to be used.

    Of the secret notes, it has those that this person may read.
    """
    closed = (await host.ruleset(game)).has_secrets and game.phase is not Phase.OVER
    records = Chain([]) if closed else await history.chain(host.db, game.id, game.revision)
    sealed = [] if closed else await notes.all_sealed(host.db, game.id)
    shown = [note for note in sealed if note.after < game.revision and notebook.may_read(game, user_id, note)]
    frozen, images = await host.frozen(game, 0), await notes.pictures(host.db, game.id, shown)
    sizes = accumulate(map(len, images.values()))
    images = {digest: images[digest] for digest, size in zip(images, sizes, strict=True) if size <= _PICTURES_EXPORTED}
    return exports.Contents(frozen, game.name, game.first_commitment, records, shown, images)
