"""Bundling past turns changes nothing that anyone can read, whenever it is done or cut short."""

import logging
from datetime import date
from itertools import count

import pytest

from bot.host.actions import chronicles, drafts, gm_tools, past_turns, position_changes, queries
from bot.host.actions.position_changes import PositionChange
from bot.host.engine import exports
from bot.host.offline import audit
from bot.host.service import daily_bundling
from bot.store import backups, bundles, erasing, history
from bot.store.database import FILE_NAME, Database, Write
from bot.store.errors import ConflictError
from tests.bot.host.exports import export_of
from tests.bot.host.table import ADA, BO, GM

DAYS = count(1)


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(daily_bundling, "_REST", 0)


async def play(table, turns):
    for _ in range(turns):
        await table.order(ADA, f"say This is turn {(await table.game()).turn}")
        await table.ready(ADA, BO)


async def bundle(table):
    await daily_bundling.bundle_past_turns(table.host.db, date.fromordinal(next(DAYS)))


async def unbundled(table):
    return [revision for (revision,) in await table.host.db.rows("SELECT revision FROM records WHERE body != x''")]


async def all_that_is_read(table):
    host, game = table.host, await table.game()
    turns = [await queries.turn_of(host, game, turn, as_told=True) for turn in range(1, game.turn + 1)]
    updates = [await past_turns.update(host, game, 100 + turn.opening, turn, turn.opening) for turn in turns]
    return turns, updates, await export_of(host, game), await chronicles.parts(host, game, GM.user_id)


@pytest.mark.parametrize(("full", "made"), [(bundles.FULL, 1), (1, 4)])
async def test_past_turns_the_export_and_the_chronicle_read_the_same_once_bundled(table, monkeypatch, full, made):
    monkeypatch.setattr(bundles, "FULL", full)
    monkeypatch.setattr("bot.drawing.chronicle.in_parts", lambda *pages, verdict: pages)
    await table.begin()
    await play(table, 2)
    await bundle(table)
    await play(table, 2)
    await table.do(gm_tools.end, GM)
    assert await unbundled(table) == [3, 4, 5, 6]
    before = await all_that_is_read(table)

    await bundle(table)
    assert (await unbundled(table), await table.host.db.value("SELECT count(*) FROM bundles")) == ([5, 6], made)
    assert await all_that_is_read(table) == before
    seals = [entry.record.seal for entry in exports.read(before[2]).records]
    assert [update.seal for update in before[1]] == seals[:5]


async def test_a_game_rolls_back_into_a_bundle_plays_on_and_verifies_and_so_does_its_backup(table, tmp_path):
    await table.begin()
    await play(table, 3)
    await bundle(table)
    await table.do(position_changes.apply, GM, PositionChange(turn=2), (await table.game()).revision)
    assert "This is turn 2" in (await table.do(drafts.show, ADA)).lines[0]
    await bundle(table)
    await play(table, 1)
    await table.do(gm_tools.end, GM)
    await bundle(table)
    game = await table.game()
    verdict = audit.verify(exports.read(await export_of(table.host, game)))
    assert (verdict.fault, verdict.replayed, await unbundled(table)) == (None, 5, [6, 7])

    backups.take(table.folder, tmp_path / "copy" / FILE_NAME)
    copy = await Database.open(tmp_path / "copy")
    try:
        assert await history.chain(copy, game.id, 7) == await history.chain(table.host.db, game.id, 7)
    finally:
        await copy.close()


async def test_bundling_is_done_once_a_day(table):
    await table.begin()
    for _ in range(2):
        await play(table, 1)
        await table.service._bundle()
    assert await unbundled(table) == [2, 3]


async def test_a_bundle_goes_only_with_its_game_and_none_is_made_for_a_game_deleted_meanwhile(table, monkeypatch):
    await table.begin()
    await play(table, 1)
    await bundle(table)
    await play(table, 1)
    db, read_aside = table.host.db, table.host.db.read_aside
    with pytest.raises(ConflictError):
        await db.commit(Write("DELETE FROM bundles"))

    async def deleting(job):
        if len(found := await read_aside(job)) == 3:
            await db.commit(erasing.game(table.id))
        return found

    monkeypatch.setattr(db, "read_aside", deleting)
    await bundle(table)
    assert await db.rows("SELECT 1 FROM bundles UNION SELECT 1 FROM records") == []


async def test_a_game_with_a_damaged_turn_is_left_as_it_is_and_the_next_is_bundled(table, caplog):
    for channel in 100, 101:
        await table.begin(channel=channel)
        await play(table, 1)
    await table.host.db.commit(Write("UPDATE positions SET body = x'00' WHERE game_id = 1 AND revision = 1"))
    await bundle(table)
    assert await table.host.db.rows("SELECT game_id FROM bundles") == [(2,)]
    assert await unbundled(table) == [1, 2, 2]
    assert [(each.levelno, each.getMessage()[:30]) for each in caplog.records] == [
        (logging.ERROR, "Game 1: a past turn is damaged")
    ]
    caplog.clear()
