"""The position as a spreadsheet, for a GM who may see everything, and back as one edit."""

from bot.host.actions import position_changes
from bot.host.actions.position_changes import PositionChange
from bot.host.core import notebook
from bot.host.core.guards import Actor, require_playing
from bot.host.core.host import Host
from bot.host.core.limits import require_size
from bot.host.engine import spreadsheet_changes, spreadsheet_pages
from bot.host.engine.spreadsheet_changes import Review
from bot.host.engine.spreadsheet_pages import FRESH, Stamp
from bot.spreadsheets.grid import MOST_BYTES
from bot.store.model import Game
from rules.core.errors import Refusal


async def require_access(host: Host, game: Game, actor: Actor) -> None:
    """Refuses unless the game has a spreadsheet, and this person may see every secret in it."""
    ruleset = await host.ruleset(game)
    if not ruleset.has_tables:
        raise Refusal(f"{ruleset.title} has no spreadsheet. /gm edit changes its position.")
    if not notebook.sees_all(game, actor.user_id):
        raise Refusal("The spreadsheet shows every secret, so it is only for this game's own GMs who never had a seat.")
    if game.standing is None:
        raise Refusal("This game has not started, so it has no books yet. /game start starts it.")


async def files(host: Host, game: Game, actor: Actor, *, as_csv: bool) -> dict[str, bytes]:
    """The spreadsheet's files, by name."""
    await require_access(host, game, actor)
    host.pictures.spend(actor.user_id)
    made = await host.workers.run(
        spreadsheet_pages.files, await host.position(game), Stamp(game.id, game.revision), as_csv
    )
    return {f"books-turn-{game.turn}{ending}": data for ending, data in made.items()}


async def review(host: Host, game: Game, actor: Actor, name: str, raw: bytes) -> Review:
    """What a changed spreadsheet would do to the game as it is given. Nothing is changed."""
    await require_access(host, game, actor)
    require_playing(game)
    require_size(name, len(raw), MOST_BYTES)
    upload = await host.workers.run(spreadsheet_pages.read, name, raw)
    if upload.stamp.game_id != game.id or not 0 < upload.stamp.revision <= game.revision:
        raise Refusal(f"{name} was not made from this game, so nothing was changed. {FRESH}")
    then, now = await host.position_after(game, upload.stamp.revision), await host.position(game)
    return await host.workers.run(spreadsheet_changes.review, then, now, upload)


async def apply(host: Host, game_id: int, actor: Actor, reviewed: Review, revision: int) -> None:
    """Makes the changes that were reviewed at `revision`, as one edit in the record."""
    await require_access(host, await host.game(game_id), actor)
    await position_changes.apply(host, game_id, actor, PositionChange(edit=reviewed.edit), revision)
