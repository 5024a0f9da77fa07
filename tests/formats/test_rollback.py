"""Games that an earlier release stored can be rolled back, to a turn or to any seat's go, and still verify."""

from bot.host.actions import gm_tools, position_changes
from bot.host.actions.position_changes import PositionChange
from bot.host.engine import exports
from bot.host.offline import audit
from bot.store.database import FILE_NAME
from tests.bot.host.exports import export_of
from tests.bot.host.table import GM
from tests.cogs.kit import use_stand_in_pictures
from tests.formats.live_games import reopened
from tests.formats.test_released import kept


@kept(FILE_NAME)
async def test_stored_games_roll_back(path, tmp_path, monkeypatch):
    use_stand_in_pictures(monkeypatch)
    async with reopened(path, tmp_path) as (table, live):
        for seen in live.values():
            table.id = seen["id"]
            game = await table.game()
            go = "Bo" if game.turn_phase.one_by_one else None
            await table.do(position_changes.apply, GM, PositionChange(turn=2, go=go), game.revision)
            game = await table.game()
            assert (game.turn, game.vote, "Bo" in game.standing.acting) == (2, None, True)
            await table.do(gm_tools.end, GM)
            assert audit.verify(exports.read(await export_of(table.host, await table.game()))).fault is None
