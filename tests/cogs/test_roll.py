"""`/roll` through the real bot: what each person is shown, and what the record proves."""

import hmac
import re

import msgspec
import pytest
from msgspec import structs

from bot.host.actions import gm_tools, lobby, rolls
from bot.host.core.guards import Actor
from bot.host.engine import exports
from bot.host.offline import audit
from bot.host.offline.roll_audit import RollAudit
from bot.store import games, history
from rules.core.errors import Refusal
from tests.bot.host.exports import export_of
from tests.cogs.kit import markdown_of, open_table, text_of, use_stand_in_pictures

BIG = "d1000000"


async def roll(table, who, dice=BIG, **options):
    answer = await table.slash(who, "roll", dice=dice, **options)
    await table.settle()
    return text_of(answer)


def total(text):
    return int(re.search(r"= (\d+)", text)[1])


async def export(table, who=None):
    return exports.read(await export_of(table.host, await table.game(), who and who.id))


async def test_a_roll_is_posted_and_can_be_checked_by_hand_after_a_restart(table):
    await table.start()
    await roll(table, table.gm, "d20")
    await table.restart()
    answer = await roll(table, table.ada, "2D6 + 1.", reason="Tame the\n**Unknown** @everyone")
    post = table.public()[-1]
    await table.pass_time(hours=48)
    record = await export(table)
    key = bytes.fromhex(record.records[-1].record.key)
    a, b = (int.from_bytes(hmac.digest(key, b"/roll/2/%d" % die, "sha256")) % 6 + 1 for die in (1, 2))
    said = f"🎲 Roll 2: Ada rolls 2d6+1\n[{a}, {b}] + 1 = {a + b + 1}\nFor: Tame the **Unknown** @everyone"
    assert text_of(post) == said
    assert answer.startswith(said)
    assert "@everyone" not in markdown_of(post)
    verdict = audit.verify(record)
    assert (verdict.fault, verdict.notes) == (None, 2)

    first, second = record.notes
    raised = structs.replace(second, throw=structs.replace(second.throw, total=14))
    assert "does not give 14" in RollAudit().fault([first, raised], key)
    record.notes.remove(first)
    assert "one before it is missing" in audit.verify(record).fault


async def test_neither_a_roll_nor_its_reason_changes_any_other_dice(tmp_path, monkeypatch):
    use_stand_in_pictures(monkeypatch)

    async def play(table, reason, more):
        await table.start(rules=None)
        first = total(await roll(table, table.ada, reason=reason))
        for _ in range(more):
            await roll(table, table.bo, "9d6!", secret=True)
        await table.pass_time(hours=48)
        game = await table.game()
        return first, (await history.record(table.host.db, game.id, game.revision)).rolls

    async with open_table(tmp_path / "one") as table:
        one = await play(table, "one", 0)
    async with open_table(tmp_path / "two") as table:
        assert await play(table, "two", 2) == one
    assert one[1]


async def test_a_secret_roll_reaches_only_its_roller_and_gms_with_no_seat(table):
    await table.start()
    await table.slash(table.gm, "gm cogm", person=table.bo)
    face = str(total(await roll(table, table.ada, reason="poison", secret=True)))
    assert text_of(table.public()[-1]) == "🎲 Roll 1: Ada rolls in secret."
    assert face in text_of(table.gm.user.dm_channel.history())
    await table.pass_time(hours=48)
    assert face not in text_of([*table.public(), *table.bo.user.dm_channel.history()])
    for who, reads in ((table.ada, True), (table.gm, True), (table.bo, False), (table.cy, False)):
        record = await export(table, who)
        notes = msgspec.json.encode(record.notes).decode()
        assert ("poison" in notes, f"[{face}]" in notes, "veil" in notes) == (reads,) * 3
        assert audit.verify(record).fault is None
    key = bytes.fromhex(record.records[-1].record.key)
    assert int.from_bytes(hmac.digest(key, b"/roll/1/1", "sha256")) % 10**6 + 1 != int(face)


async def test_a_rollback_keeps_every_roll_on_the_record_and_the_numbers_run_on(table):
    await table.start()
    await roll(table, table.ada, secret=True)
    await table.pass_time(hours=48)
    await roll(table, table.bo)
    asked = await table.slash(table.gm, "gm rollback", turn=1)
    assert "rolls stay on the record" in text_of(asked)
    await table.click(table.gm, asked, "Roll back")
    await table.settle()
    assert "Roll 3:" in await roll(table, table.ada)
    await table.pass_time(hours=48)
    record = await export(table)
    assert [note.throw.number for note in record.notes] == [1, 2, 3]
    assert audit.verify(record).fault is None


@pytest.mark.parametrize("game", ["wizards", "warlords", "romans", "wargame"])
async def test_every_game_takes_rolls(table, game):
    await table.create(game=game, rules=None)
    for who in table.ada, table.bo:
        await lobby.join(table.host, (await table.game()).id, who.id, who.name, {})
    await table.slash(table.gm, "game start")
    await table.settle()
    assert "Roll 1: Bo rolls 4dF" in await roll(table, table.bo, "4df")
    await gm_tools.end(table.host, (await table.game()).id, Actor(table.gm.id))
    verdict = audit.verify(await export(table))
    assert (verdict.fault, verdict.notes) == (None, 1)


async def test_outside_a_game_a_roll_says_that_it_is_not_recorded(table):
    assert "Not recorded, since no game" in await roll(table, table.ada)
    assert len(table.public()) == 1
    await table.start()
    before = len(table.public())
    assert "Not recorded, since you have no seat" in await roll(table, table.cy)
    assert "at most 100 dice" in await roll(table, table.ada, "101d6")
    assert "at most 200 characters" in await roll(table, table.ada, reason="x" * 201)
    assert (len(table.public()), (await table.game()).rolls_made) == (before, 0)


async def test_nobody_can_flood_a_table(table):
    game = await table.start()

    async def once():
        await rolls.roll(table.host, game.id, Actor(table.ada.id), "100d2!", "`" * 200)

    for _ in range(10):
        await once()
    with pytest.raises(Refusal, match="too many rolls"):
        await once()
    table.clock.advance(60)
    for _ in range(10):
        await once()
    with pytest.raises(Refusal, match="20 rolls since the last update"):
        await once()
    assert "Roll 21: Bo" in await roll(table, table.bo)
    assert sum("Ada rolls" in text_of(post) for post in table.public()) == 20


async def test_nothing_is_rolled_until_the_hash_is_posted(table):
    await table.start()
    await table.deny("send_messages")
    await table.pass_time(hours=48)
    assert not (await games.in_channel(table.host.db, table.channel.id)).announced
    assert "has not been posted yet" in await roll(table, table.ada)
