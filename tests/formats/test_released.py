"""What users stored with each release still opens, verifies and plays on. When one of these fails, mend the code."""

from pathlib import Path

import msgspec
import pytest

from bot.host.actions import gm_tools, own_maps, queries, spreadsheets
from bot.host.engine import export_files, exports
from bot.host.engine.frozen import Frozen, dump, load_orders, load_state, plain
from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline import audit
from bot.host.offline.scenarios import load_case
from bot.store.database import FILE_NAME
from rules.catalogue import GAMES
from rules.core.dice import Dice, key_from_seed
from tests.bot.host.exports import export_of
from tests.bot.host.table import GM
from tests.cogs.kit import use_stand_in_pictures
from tests.formats.live_games import play_a_turn, reopened, seen_by

FOLDER = Path(__file__).parent


def kept(pattern, since="1.0"):
    paths = sorted(FOLDER.glob(f"*/{pattern}"))
    assert paths or not (FOLDER / since / FILE_NAME).exists(), pattern
    return pytest.mark.parametrize("path", paths, ids=[path.relative_to(FOLDER).as_posix() for path in paths])


def assert_computers_play_on(ruleset, state):
    before = ruleset.standing(state)
    run = Run(ruleset, state, Dice(key_from_seed(1)), dict.fromkeys(before.scores, "easy"), "")
    run.close({})
    if run.phase.waits_for_gm:
        run.close({})
    assert run.standing.turn == before.turn + 1
    assert run.events


@kept(FILE_NAME)
async def test_live_games_keep_all_that_was_seen_of_them_and_play_on(path, tmp_path, monkeypatch):
    use_stand_in_pictures(monkeypatch)
    async with reopened(path, tmp_path) as (table, live):
        for seen in live.values():
            table.id = seen["id"]
            game, now = await table.game(), await seen_by(table, seen["player"])
            assert ({key: now[key] for key in seen}, game.vote.motion) == (seen, "pause")
            assert (await queries.report(table.host, game, None, await queries.turn_of(table.host, game, 2))).headlines

            await table.ready(seen["player"])
            await play_a_turn(table)
            await table.do(gm_tools.end, GM)
            game = await table.game()
            verdict = audit.verify(exports.read(await export_of(table.host, game)))
            assert (game.turn > seen["turn"], verdict.fault, verdict.replayed > 0) == (True, None, True)


@kept("*.xlsx", since="1.1")
async def test_a_spreadsheet_is_still_read_and_a_map_in_progress_is_still_used(path, tmp_path, monkeypatch):
    use_stand_in_pictures(monkeypatch)
    async with reopened(path.with_name(FILE_NAME), tmp_path) as (table, live):
        game = await table.host.game(live["freeform"]["id"])
        review = await spreadsheets.review(table.host, game, GM, path.name, path.read_bytes())
        assert (review.changes, review.conflicts, review.remarks) == ([], [], [])

        table.id = await table.host.db.value("SELECT game_id FROM map_drafts")
        await table.do(own_maps.start, GM)
        ruleset, view = await table.host.view(await table.game(), None)
        assert "Gaul" in ruleset.places(view)


@kept("*.part1of*", since="1.1")
def test_an_export_in_parts_verifies(path):
    parts = {part.name: part.read_bytes() for part in path.parent.glob(f"{path.stem}.part*")}
    export = exports.read(export_files.unpack(parts))
    assert (audit.verify(export).fault, len(export.pictures)) == (None, 1)


@kept("*.export.json")
def test_an_export_verifies_and_its_last_position_plays_on(path):
    export = exports.read(path.read_bytes())
    verdict = audit.verify(export)
    assert (verdict.fault, verdict.rolls > 0) == (None, True)
    if export.records[0].record.code == GAMES[export.game].revision:
        assert (verdict.replayed > 3, verdict.not_replayed) == (True, [])
    ruleset = Frozen(export.game, bytes(export.rules).decode()).open()
    last = next(entry.position for entry in reversed(export.records) if msgspec.json.decode(entry.position))
    assert_computers_play_on(ruleset, load_state(ruleset, bytes(last).decode()))


@kept("*.scenario.yaml")
def test_a_scenario_takes_all_its_orders(path):
    result = load_case(path.name, path.read_bytes()).play().data
    events = result["events"] or result["position"]["lock"]["events"]  # a locked turn holds them for its update
    assert (result["refused"], all(result["accepted"].values()), bool(events)) == ({}, True, True)


@kept("house-rules.yaml")
def test_house_rules_with_a_map_take_effect_and_can_be_played(path):
    ruleset = load_ruleset(None, house=(path.name, path.read_bytes()))
    manual = str(ruleset.topics())
    assert all(name in manual for name in ("Basilisk", "Sucking Mire", "Hesper", "Granaries"))
    state = ruleset.setup(ruleset.trial_sheets(2, 0), Dice(key_from_seed(0))).state
    assert {"Ashby", "Jetty"} <= set(ruleset.places(ruleset.view(state, None)))
    assert_computers_play_on(ruleset, state)


def test_a_warlords_draft_of_1_0_finds_its_new_hero_in_the_stack_that_1_0_chose():
    ruleset = load_ruleset("warlords", preset="vale")
    players = {"Ada": {"empire": "elvallie", "gold": 300}, "Bo": {"empire": "sirians"}}
    players["Ada"]["stacks"] = {1: {"at": "elvallie", "armies": ["giants"]}}
    stored = plain(ruleset.read_scenario({"players": players}, None, None).state)
    stored["players"]["Ada"]["offer"] = {"name": "Brida", "city": "elvallie", "price": 300, "allies": ["dragons"]}
    draft = load_orders(ruleset, b'[{"verb":"hire"},{"verb":"split","stack":1,"part":[["Brida",1]]}]')
    after = ruleset.resolve(load_state(ruleset, dump(stored)), {"Ada": draft}, (), Dice(key_from_seed(0))).state
    stacks = after.players["Ada"].stacks.values()
    assert [[army.kind for army in stack.armies] for stack in stacks] == [["giants", "dragons"], ["hero"]]


@kept("freeform.yaml")
def test_a_gms_own_game_can_be_played(path):
    ruleset = load_ruleset(None, house=(path.name, path.read_bytes()))
    assert ("Buys fame" in str(ruleset.topics()), ruleset.has_ballots) == (True, True)
    assert_computers_play_on(ruleset, ruleset.setup(ruleset.trial_sheets(2, 0), Dice(key_from_seed(0))).state)
