"""Backups, restoring, the doctor and forgetting, on the real host."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.host.actions import draft_access, gm_tools, lobby, new_games, rule_choice
from bot.host.admin import erasure, health
from bot.host.admin.restore import restore_backup
from bot.host.core.guards import Actor
from bot.host.core.transport import TurnPost, UnreachableError
from bot.host.engine import exports
from bot.host.engine.errors import StaleError
from bot.host.offline import audit
from bot.host.service import daily_backup
from bot.store import backups, games, journal, people
from bot.store.database import FILE_NAME
from bot.store.errors import StoreError
from bot.store.model import Phase
from bot.store.posts import Notice
from config.settings import Settings
from rules.core.errors import Refusal
from tests.bot.host.exports import export_of
from tests.bot.host.table import ADA, BO, CY, GM


async def restore(table, backup):
    await table.close()
    table.time += timedelta(minutes=1)
    restored = await restore_backup(backup, table.folder, lambda: table.time)
    await table.open()
    return restored


def raising(error):
    def before(address, content):
        raise error

    return before


async def verdict(table):
    return audit.verify(exports.read(await export_of(table.host, await table.game())))


async def test_a_restored_game_is_paused_with_a_fresh_key_and_its_old_posts_are_never_sent_again(table):
    await table.begin()
    table.mail.before = raising(ConnectionError())
    await table.ready(ADA, BO)
    backups.take(table.folder, table.folder / "copy.db")
    table.mail.before = lambda address, content: None
    await table.wait(seconds=10)
    sent_at = table.time
    await table.ready(ADA, BO)
    revealed = {post.key for post in table.mail.of(TurnPost)}
    await table.create(channel=101)
    table.mail.sent.clear()  # so that nothing is saved by being found in the channel

    restored = await restore(table, table.folder / "copy.db")

    table.id = 1
    game = await table.game()
    assert (restored.paused, game.turn, game.pause.cause, game.announced) == (1, 2, "restore", True)
    assert (await games.secrets(table.host.db, 1)).dice_key.hex() not in revealed
    assert [notice.commitment for notice in table.mail.of(Notice)] == [game.commitment]
    assert table.mail.heard("restored from a backup") == table.mail.heard(game.commitment) == 1
    assert await games.next_id(table.host.db) == 3
    with pytest.raises(StaleError):
        await table.order(ADA, "raise army", seen=draft_access.Precondition(sent_at=sent_at))
    await table.wait(days=30)
    await table.do(gm_tools.resume, GM)
    await table.ready(ADA, BO)
    assert table.mail.turns() == [3]
    assert (await verdict(table)).fault is None
    with closing(sqlite3.connect(restored.replaced)) as old:
        assert old.execute("SELECT count(*) FROM games").fetchone() == (2,)


async def test_a_restored_sign_up_gets_a_fresh_key_too(table):
    await table.create()
    await table.do(lobby.add_computers, GM, "easy", 2)
    backups.take(table.folder, table.folder / "copy.db")
    await table.do(lobby.start, GM)
    table.time += timedelta(days=20)

    await restore(table, table.folder / "copy.db")

    assert (await table.game()).phase is Phase.SIGNUP
    assert table.mail.heard((await table.game()).first_commitment) == 1
    await table.do(gm_tools.resume, GM)
    await table.do(lobby.start, GM)
    first, second = table.mail.of(TurnPost)
    assert first.key != second.key
    assert (await verdict(table)).fault is None


async def test_a_ruined_database_can_be_replaced_but_a_ruined_backup_replaces_nothing(table):
    await table.begin()
    good, bad, live = table.folder / "good.db", table.folder / "bad.db", table.folder / FILE_NAME
    backups.take(table.folder, good)
    await table.close()
    whole, before = good.read_bytes(), live.read_bytes()
    newer = whole[:60] + (99).to_bytes(4) + whole[64:]
    for content in (b"", b"a letter" * 99, whole[: len(whole) // 2], whole[:8192] + bytes(8192) + whole[16384:], newer):
        bad.write_bytes(content)
        with pytest.raises(StoreError, match=r"bad\.db"):
            await restore_backup(bad, table.folder)
        assert live.read_bytes() == before
    live.write_bytes(b"ruined" * 999)
    assert (await restore_backup(good, table.folder)).replaced.read_bytes() == b"ruined" * 999
    await table.open()
    assert (await table.game()).turn == 1
    assert not list(table.folder.glob("restoring-*"))


async def test_a_backup_replaces_only_a_backup(table):
    folder = table.folder
    (folder / "notes.txt").write_text("mine")
    for name in ("notes.txt", FILE_NAME, f"{FILE_NAME}-wal", "turnwarden.lock", ".", "notes.txt/under"):
        with pytest.raises(StoreError):
            backups.take(folder, folder / name)
    for _ in range(2):
        backups.take(folder, folder / "new" / "copy.db")
    assert (folder / "notes.txt").read_text() == "mine"
    assert (folder / "new" / "copy.db").stat().st_mode & 0o077 == 0


async def test_daily_backups_rotate_and_a_failure_costs_no_old_one(table):
    settings = Settings(data=table.folder, backups=3)
    for hours in range(0, 5 * 24, 12):
        await daily_backup.back_up(settings, table.time + timedelta(hours=hours))
    stop = threading.Event()
    stop.set()
    with pytest.raises(StoreError, match="abandoned"):
        await asyncio.to_thread(backups.take_daily, table.folder, date(2031, 1, 1), 3, stop)
    kept = sorted(path.name for path in (table.folder / "backups").iterdir())
    assert kept == [f"turnwarden-2030-01-{day}.db" for day in (10, 11, 12)]


async def test_the_doctor_notices_a_silent_clock_a_stuck_one_and_a_stuck_outbox(table):
    def faults():
        found = health.pulse(Settings(data=table.folder), table.time)
        return " ".join(text for level, text in found if level == "FAULT")

    await table.begin(schedule="1h")
    assert not faults()
    table.time += timedelta(minutes=80)
    assert "has not ticked for 80 minutes" in faults()
    await table.service.stay_awake()
    assert "The clock is stuck: game 1" in faults()
    table.mail.before = raising(ConnectionError())
    await table.wait(seconds=1)
    assert not faults()
    await table.wait(minutes=16)
    assert "The outbox is stuck: a post of game 1" in faults()
    table.mail.before = raising(UnreachableError("its channel no longer exists"))
    await table.wait(minutes=16)
    assert not faults()
    notes = [text for _, text in health.examine(Settings("token", table.folder), table.time)]
    assert "Game 1 waits for its GM: it is paused because its channel no longer exists." in notes


async def test_a_forgotten_person_is_nowhere_in_the_file_and_the_game_goes_on(table):
    person = Actor(987654321012345678)
    await table.create(gm=person)
    await table.do(lobby.join, person.user_id, "Zed", {})
    for user_id in (ADA, BO, CY):
        await table.do(lobby.join, user_id, f"P{user_id}", {})
    await table.do(lobby.start, person)
    await table.do(gm_tools.co_gm, person, GM.user_id)
    await table.order(person.user_id, "say a very secret plan")
    rules = rule_choice.Rules(await table.host.frozen(await table.game()), "calm")
    practice = await new_games.practise(table.host, new_games.Channel(None, 5), person.user_id, rules, "Zed", rivals=1)
    await table.host.db.commit(people.set_column(person.user_id, "pings", False))
    table.mail.before = raising(ConnectionError())
    await table.do(gm_tools.extend, person, "1h")

    await erasure.forget_person(table.host, person.user_id)

    stored = b"".join(path.read_bytes() for path in table.folder.glob(f"{FILE_NAME}*"))
    for trace in (str(person.user_id).encode(), person.user_id.to_bytes(8), b"very secret"):
        assert trace not in stored
    assert await games.get(table.host.db, practice.id) is None
    assert (await journal.of_game(table.host.db, table.id))[0][1][0] == "someone"
    table.mail.before = lambda address, content: None
    await table.wait(minutes=1)
    await table.ready(ADA, BO, CY)
    assert table.mail.heard("The player of Zed has left") == 1
    assert (await verdict(table)).replayed == 2


async def test_only_a_finished_game_is_deleted_and_its_number_is_not_used_again(table):
    other = await table.begin(channel=101)
    await table.begin()
    with pytest.raises(Refusal, match="is not over"):
        await erasure.finished_game(table.host, table.id)
    await table.do(gm_tools.end, GM)
    await erasure.delete_games(table.host, await erasure.finished_in_channel(table.host, 100))
    for name in ("records", "positions", "secrets", "members"):
        assert await table.host.db.rows(f"SELECT DISTINCT game_id FROM {name}") == [(other,)]
    assert await table.create() == 3
