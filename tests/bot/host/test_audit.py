import hashlib
import hmac
import json
from pathlib import Path

import pytest

from bot.host.actions import drafts, gm_tools, position_changes
from bot.host.actions.position_changes import PositionChange
from bot.host.core.guards import Actor
from bot.host.core.transport import TurnPost
from bot.host.engine import exports
from bot.host.offline import audit
from bot.store import games
from bot.store.history import updates_around
from bot.store.model import Phase
from rules.core.dice import Dice, commitment
from rules.core.errors import Refusal
from rules.warlocks.ruleset import Warlocks
from tests.bot.host.exports import export_of
from tests.bot.host.table import ADA, BO, GM


async def amend(table, actor=GM, **what):
    outlook = await table.do(position_changes.preview, actor, PositionChange(**what))
    return await table.do(position_changes.apply, actor, PositionChange(**what), outlook.revision)


async def exported(table):
    return json.loads(await export_of(table.host, await table.game()))


def verdict(data):
    return audit.verify(exports.read(json.dumps(data, indent=1, sort_keys=False).encode()))


@pytest.fixture
async def history(table):
    """Records: setup, close, edit, close, close, rollback to turn 2, close, end."""
    await table.begin(computers=1, chances={"independent_army": 50})
    await table.order(ADA, "raise army")
    await table.ready(ADA, BO)
    await amend(table, edit="mana Ada 14")
    await table.order(ADA, "move all from EH to H")
    await table.ready(ADA, BO, ADA, BO)
    await amend(table, turn=2)
    await table.ready(ADA, BO)
    await table.do(gm_tools.end, GM)
    return await exported(table)


async def test_an_export_replays_with_its_edits_and_rollbacks(history, table):
    kinds = [entry["record"]["kind"] for entry in history["records"]]
    assert kinds == ["setup", "close", "edit", "close", "close", "rollback", "close", "end"]
    result = verdict(history)
    assert (result.fault, result.replayed, result.posted_seal) == (None, 6, table.mail.of(TurnPost)[-1].seal)
    assert result.rolls > 100
    assert [await updates_around(table.host.db, table.id, n) for n in (1, 4, 7)] == [(None, 2), (2, 5), (5, None)]


async def test_a_roll_can_be_checked_with_the_standard_library(history):
    before, record = (entry["record"] for entry in history["records"][:2])
    key = bytes.fromhex(record["key"])
    assert hashlib.sha256(key).hexdigest() == before["commitment"]
    for label, sides, face in record["rolls"]:
        assert int.from_bytes(hmac.digest(key, label.encode(), "sha256")) % sides + 1 == face


async def test_any_tampering_is_caught_at_its_turn(history):
    def fault(change):
        data = json.loads(json.dumps(history))
        change(data["records"], data)
        return verdict(data).fault

    assert "Turn 2 (record 4) differs: its key" in fault(lambda r, _: r[3]["record"].update(key="00" * 32))
    assert "Turn 1 (record 2) differs: its orders" in fault(lambda r, _: r[1]["record"]["orders"].update(Ada=[]))
    assert "Turn 1 (record 2) differs: its position" in fault(lambda r, _: r[1]["position"].update(turn=9))
    assert "does not give 101" in fault(lambda r, _: r[1]["record"]["rolls"][0].__setitem__(2, 101))
    assert "the edit" in fault(lambda r, _: r[2]["record"].update(text="mana Ada 15"))
    assert "the rollback" in fault(lambda r, _: r[5]["record"].update(restores=2))
    assert "missing" in fault(lambda r, _: r.pop(2))
    assert "sealed" in fault(lambda r, _: r[1]["record"].update(at="2001-01-01T00:00:00Z"))
    assert "the setup" in fault(lambda _, data: data["rules"].update(harvest=41))
    assert "cannot be played" in fault(lambda r, _: r[1]["record"]["orders"].update(Ada=[{"x": 1}]))


async def test_turns_made_by_other_rules_code_are_checked_but_not_replayed(history, monkeypatch):
    monkeypatch.setattr(Warlocks, "revision", Warlocks.revision + 1)
    result = verdict(history)
    assert (result.fault, result.replayed, len(result.not_replayed)) == (None, 0, 6)


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"", "not a whole"), (b'{"format": "turnwarden-export", "version": 99}', "newer"), (b"[" * 10**5, "not a whole")],
    ids=["empty", "newer", "deep"],
)
def test_what_is_not_an_export_is_refused(data, why):
    with pytest.raises(Refusal, match=why):
        exports.read(data)


async def test_an_export_holds_no_open_order_and_no_key_still_to_be_used(table):
    await table.begin()
    await table.order(ADA, "say xyzzy")
    secrets = await games.secrets(table.host.db, table.id)
    text = json.dumps(await exported(table))
    assert not [word for word in ("xyzzy", secrets.dice_key.hex(), secrets.computer_seed) if word in text]


async def test_a_rollback_brings_back_the_orders_under_a_new_key(table):
    await table.begin()
    await table.order(ADA, "raise army")
    await table.ready(ADA, BO)
    await amend(table, turn=1)
    assert (await table.do(drafts.show, ADA)).lines == ["raise army at East Heor"]
    assert (await table.position()).provinces["EH"].pieces == {}
    assert len({post.commitment for post in table.mail.of(TurnPost)}) == 3


async def test_a_game_that_its_rules_ended_can_be_reopened(table):
    await table.begin(turn_limit=1)
    await table.ready(ADA, BO)
    assert (await table.game()).phase is Phase.OVER
    await amend(table, turn=1)
    await table.ready(ADA, BO)
    assert table.mail.turns() == [1, 2, 1, 2]
    assert verdict(await exported(table)).fault is None


async def test_a_seated_gm_needs_another_players_consent(table):
    await table.begin(gm=Actor(ADA))
    assert not await amend(table, Actor(ADA), edit="mana Ada 15")
    with pytest.raises(Refusal, match="another player's"):
        await table.do(position_changes.answer, ADA, 1, consent=True)
    with pytest.raises(Refusal, match="no seat"):
        await table.do(position_changes.answer, GM.user_id, 1, consent=True)
    assert (await table.position()).warlocks["Ada"].mana == 10
    await table.do(position_changes.answer, BO, 1, consent=True)
    assert (await table.position()).warlocks["Ada"].mana == 15


async def test_an_edit_strikes_the_orders_that_it_makes_impossible(table):
    await table.begin()
    await table.order(ADA, "summon hellhound; raise army")
    await amend(table, edit="mana Ada 0")
    assert (await table.do(drafts.show, ADA)).lines == ["raise army at East Heor"]


def test_the_manuals_recipe_gives_the_dice_that_we_roll(capsys):
    recipe = (Path(__file__).parents[3] / "docs/dice.md").read_text("utf-8").split("```python")[1].split("```")[0]
    exec(recipe, names := {})
    rolled = Dice(names["key"]).roll(names["label"], names["sides"])
    assert capsys.readouterr().out.split() == [commitment(names["key"]), str(rolled)]
