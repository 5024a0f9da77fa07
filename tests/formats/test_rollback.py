"""Games that an earlier release stored can be rolled back, to a turn or to any seat's go, and still verify."""

import json
import shutil

from bot.host.actions import gm_tools, position_changes
from bot.host.actions.position_changes import PositionChange
from bot.host.engine import exports
from bot.host.offline import audit
from bot.store.database import FILE_NAME
from rules.catalogue import GAMES
from tests.bot.host.exports import export_of
from tests.bot.host.table import GM, Table
from tests.cogs.kit import use_stand_in_pictures
from tests.formats.test_released import kept


@kept(FILE_NAME)
async def test_stored_games_roll_back(path, tmp_path, monkeypatch):
    use_stand_in_pictures(monkeypatch)
    shutil.copy(path, tmp_path)
    table = Table(tmp_path)
    table.keys = 1000  # a revealed key must never serve again
    await table.open()
    try:
        for name, seen in json.loads(path.with_name("live-games.json").read_bytes()).items():
            table.id, go = seen["id"], "Bo" if GAMES[name].stepwise else None
            await table.do(position_changes.apply, GM, PositionChange(turn=2, go=go), (await table.game()).revision)
            game = await table.game()
            assert (game.turn, game.vote, "Bo" in game.standing.acting) == (2, None, True)
            await table.do(gm_tools.end, GM)
            assert audit.verify(exports.read(await export_of(table.host, await table.game()))).fault is None
    finally:
        await table.close()
