"""What one release stored, in the hands of another."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from bot.cli import main
from bot.host.actions import drafts, gm_tools, lobby, new_games, position_changes, queries, rule_choice
from bot.host.admin import erasure, health, restore
from bot.host.core.transport import TurnPost
from bot.host.engine import exports
from bot.host.engine.frozen import Frozen
from bot.host.offline import audit
from bot.store import backups, games, record
from bot.store.database import FILE_NAME
from bot.store.model import Phase
from config.settings import Settings
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from tests.bot.host.exports import export_of
from tests.bot.host.releases import release, with_new_fields, with_new_names
from tests.bot.host.table import ADA, BO, GM


async def awaited(table):
    return [chair.user_id for chair in (await table.game()).awaited]


async def lap(table):
    for user_id in await awaited(table):
        await table.order(user_id, "1 2")
        await table.ready(user_id)


async def begin(table, monkeypatch, *, stepwise=False):
    """After two turns, with orders given in the third. Returns who gave them."""
    first = release(stepwise=stepwise)
    monkeypatch.setitem(GAMES, "race", first)
    rules = rule_choice.Rules(Frozen.of(first(first.rules_type(6))), "standard")
    table.id = (await new_games.create(table.host, new_games.Channel(7, 99), GM.user_id, rules)).id
    await table.do(lobby.join, ADA, "Ada", {})
    await table.do(lobby.join, BO, "Bo", {})
    await table.do(lobby.start, GM)
    await lap(table)
    await lap(table)
    await table.order(user_id := (await awaited(table))[0], "7")
    return user_id


async def exported(table):
    return await export_of(table.host, await table.game())


def verdict(export):
    return audit.verify(exports.read(export))


@pytest.mark.parametrize("later", [with_new_fields, with_new_names])
@pytest.mark.parametrize("stepwise", [False, True])
async def test_a_game_plays_on_and_is_replayed_whole_after_its_shapes_change(table, monkeypatch, later, stepwise):
    user_id = await begin(table, monkeypatch, stepwise=stepwise)
    old = await exported(table)
    monkeypatch.setitem(GAMES, "race", later(stepwise=stepwise))
    await table.down_for(seconds=1)

    assert (verdict(old).fault, verdict(old).replayed) == (None, 5 if stepwise else 3)
    assert (await table.do(drafts.show, user_id)).lines == ([] if stepwise else ["7"])
    game = await table.game()
    assert (await queries.report(table.host, game, None, await queries.turn_of(table.host, game, 2))).headlines
    await lap(table)
    await table.do(position_changes.apply, GM, position_changes.PositionChange(turn=2), (await table.game()).revision)
    await lap(table)
    await table.order((await awaited(table))[0], "1")
    await table.do(gm_tools.end, GM)
    assert table.mail.turns() == [1, 2, 3, 4, 2, 3]
    assert ((whole := verdict(await exported(table))).fault, whole.not_replayed) == (None, [])


async def test_seals_hold_after_a_record_gains_a_field(table, monkeypatch):
    await begin(table, monkeypatch)
    later = msgspec.defstruct("Sheet", [("name", str), ("answers", dict), ("motto", str, "")])
    wider = msgspec.defstruct("Record", [("sheets", list[later], [])], bases=(record.Record,), kw_only=True)
    monkeypatch.setattr(record, "_RECORD", msgspec.json.Decoder(wider))
    export = await exported(table)
    assert verdict(export).fault is None
    assert [entry["seal"] for entry in json.loads(export)["records"]] == [post.seal for post in table.mail.of(TurnPost)]


async def test_after_a_correction_only_the_later_turns_are_replayed(table, monkeypatch, capsys):
    await begin(table, monkeypatch)
    monkeypatch.setitem(GAMES, "race", release(stepwise=False, revision=2))
    await lap(table)
    (file := table.folder / "game.json").write_bytes(await exported(table))
    with pytest.raises(SystemExit, match="0"):
        main(["verify", str(file)])
    said = capsys.readouterr().out
    assert "4 records, 1 replayed" in said
    assert ("All is sound" in said, "Turn 2 (record 3)" in said, "Turn 3" in said) == (False, True, False)

    forged = json.loads(file.read_bytes())
    forged["records"][1]["record"]["orders"]["Ada"] = []
    assert "Turn 1 (record 2) differs" in verdict(json.dumps(forged).encode()).fault
    monkeypatch.setitem(GAMES, "race", release(stepwise=False))
    with pytest.raises(Refusal, match="newer Turnwarden"):
        verdict(file.read_bytes())


@pytest.mark.parametrize(
    ("command", "status"), [("backup copy.db", 2), ("restore newer.db", 2), ("forget game 1 --yes", 2), ("doctor", 1)]
)
def test_a_newer_database_is_refused_untouched(tmp_path, monkeypatch, capsys, command, status):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TURNWARDEN_DATA", ".")
    for name in FILE_NAME, "newer.db":
        with closing(sqlite3.connect(name)) as newer:
            newer.executescript("CREATE TABLE unheard_of (x); PRAGMA user_version = 999")
    before = {file: file.read_bytes() for file in tmp_path.glob("*.db*")}
    with pytest.raises(SystemExit, match=str(status)):
        main(command.split())
    assert "newer Turnwarden" in capsys.readouterr().err
    assert {file: file.read_bytes() for file in tmp_path.glob("*.db*")} == before


async def test_a_game_that_the_catalogue_lacks_waits_and_harms_no_other(table, monkeypatch):
    await begin(table, monkeypatch)
    race, lost, other = GAMES["race"], table.id, await table.begin(schedule="7 days")
    monkeypatch.delitem(GAMES, "race")
    await table.wait(days=3)
    await table.ready(ADA, BO)
    await table.wait(hours=1)

    assert (await table.game()).turn == 2
    assert [game.id for game in await games.of_person(table.host.db, ADA)] == [other]
    assert [game.id for game in await games.in_server(table.host.db, 7)] == [other]
    assert {finding.level for finding in health.pulse(Settings(data=table.folder), table.time)} == {"ok"}
    with pytest.raises(Refusal, match="race, which this Turnwarden does not have"):
        await drafts.show(table.host, lost, ADA)

    await table.close()
    backups.take(table.folder, table.folder / "copy.db")
    assert (await restore.restore_backup(table.folder / "copy.db", table.folder, lambda: table.time)).paused == 2
    await table.open()
    monkeypatch.setitem(GAMES, "race", race)
    table.id = lost
    await table.do(gm_tools.resume, GM)
    assert (await table.do(drafts.show, ADA)).lines == ["7"]
    await lap(table)
    assert ((await table.game()).turn, verdict(await exported(table)).fault) == (4, None)

    monkeypatch.delitem(GAMES, "race")
    await erasure.forget_person(table.host, ADA)
    assert (await table.game()).phase is Phase.OVER
