"""Goes that are drafted together, and goes that are queued."""

import re
from datetime import time
from pathlib import Path

import pytest
from msgspec import structs

from bot.host.actions import drafts, lobby, new_games, queries, rollback, rule_amendments, rule_choice
from bot.host.actions.draft_access import Precondition
from bot.host.engine import exports, jobs, queueing
from bot.host.engine.frozen import Frozen, dump, dump_orders
from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline import audit
from bot.host.time.game_length import forecast
from bot.store import history
from bot.store.model import Chair, Draft
from bot.store.schedules import Fixed, Wait
from rules.catalogue import GAMES
from rules.core.dice import Dice
from rules.core.draft import Refused
from rules.core.phase import TurnPhase
from rules.core.rounds import next_go
from rules.core.sheet import Sheet
from rules.wargame.state import Pay
from tests.bot.host.releases import release
from tests.bot.host.table import ADA, BO, GM

NAMES = {ADA: "Ada", BO: "Bo"}


async def begin(table, game="wargame", *, together=False, computers=0):
    """Returns the people in their order of play."""
    ruleset = load_ruleset(game) if isinstance(game, str) else game
    rules = rule_choice.Rules(Frozen.of(ruleset), "standard")
    table.id = (await new_games.create(table.host, new_games.Channel(7, 99), GM.user_id, rules, together=together)).id
    for user_id, name in NAMES.items():
        await table.do(lobby.join, user_id, name, {})
    if computers:
        await table.do(lobby.add_computers, GM, "easy", computers)
    await table.do(lobby.start, GM)
    game = await table.game()
    return sorted(NAMES, key=lambda user_id: [*game.standing.acting, NAMES[user_id]].index(NAMES[user_id]))


async def played(table, seat):
    game = await table.game()
    record = await history.record(table.host.db, game.id, game.revision)
    return [order for batch in record.batches_played for order in batch.get(seat, [])]


async def verified(table):
    game = await table.game()
    records = await history.chain(table.host.db, game.id, game.revision)
    written = exports.write(
        exports.Contents(await table.host.frozen(game, 0), game.name, game.first_commitment, records)
    )
    verdict = audit.verify(exports.read(written))
    return verdict.fault is None and not verdict.not_replayed


async def roll_back(table):
    async with table.host.change(table.id) as change:
        start = await rollback.find(table.host, change.game, None, None)
        await rollback.go_back(table.host, change, start, GM.user_id)
    await table.service.settle()


def opened(name, seats, *, together=True):
    ruleset = load_ruleset(name)
    sheets = ruleset.trial_sheets(seats, 1)
    return ruleset, jobs.first_position(ruleset, sheets, "", Dice(b"start"), together=together).state


def test_a_rotating_order_gives_each_living_seat_one_go_a_round_and_the_lead_in_turn():
    acting = first = "A"
    goes = ""
    for _ in range(12):
        goes += acting
        acting, new_round = next_go("ABCD", "ACD", acting, first)
        first = acting if new_round else first
    assert goes == "ACD" + "CDA" + "DAC" + "ACD"
    assert next_go("ABC", "BC", "C", "A") == ("B", True)


async def test_a_round_together_is_one_record_that_rotates_survives_a_restart_and_rolls_back(table):
    _, second = await begin(table, together=True, computers=1)
    before = await table.game()
    assert len(before.acting) == 3
    receipt = await table.order(second, "tech cavalry; build 1 cavalry; end")
    assert (receipt.lines, receipt.ready, receipt.answer) == (["tech cavalry", "build 1 cavalry"], True, None)
    await table.down_for(minutes=1)
    await table.wait(hours=49)
    after = await table.game()
    assert (after.turn, after.revision) == (2, before.revision + 1)
    assert after.standing.acting == (*before.standing.acting[1:], before.standing.acting[0])
    assert [order["type"] for order in await played(table, NAMES[second])] == ["tech", "build", "end"]
    assert [chair.missed for chair in after.chairs if chair.user_id] == [int(each != second) for each in NAMES]
    await roll_back(table)
    assert (await table.game()).standing == before.standing
    assert (await table.do(drafts.show, second)).lines == receipt.lines
    assert await verified(table)


async def test_an_installed_game_needs_no_code_and_a_skipped_order_leads_its_report(table, monkeypatch):
    def check(self, view, orders):
        reading = self.read(view, [], " ".join(str(each.pace) for each in orders))
        if any(view.miles.values()) and orders == [self.order_type(9)]:
            return type(reading)([], [Refused("9", "Someone has set off.")])
        return reading

    race = release(stepwise=True, check=check)
    monkeypatch.setitem(GAMES, "race", race)
    first, second = await begin(table, race(race.rules_type(6)), together=True)
    await table.order(first, "1")
    await table.order(second, "9 2")
    await table.ready(first, second)
    assert await played(table, NAMES[second]) == [{"pace": 2}]
    game = await table.game()
    reports = [
        await queries.report(table.host, game, who, await queries.turn_of(table.host, game)) for who in (first, second)
    ]
    assert [[each.lines for each in report.private] for report in reports] == [[], [["✗ 9", "  Someone has set off."]]]
    assert await verified(table)


async def test_a_rollback_returns_the_drafts_of_a_phase_that_is_all_at_once_at_any_pace(table, monkeypatch):
    race = release(stepwise=True, phase=lambda self, state: TurnPhase())
    monkeypatch.setitem(GAMES, "race", race)
    first, _ = await begin(table, race(race.rules_type(6)), together=True)
    receipt = await table.order(first, "1")
    await table.ready(first)
    await roll_back(table)
    assert (await table.do(drafts.show, first)).lines == receipt.lines == ["1"]


def test_in_the_wargame_together_all_are_paid_first_and_a_defender_hears_of_an_attack_before_its_go():
    ruleset, state = opened("wargame", 2)
    first, second = state.players
    assert state.players[second].money == ruleset.standing(state).scores[second] + 3
    (home,) = state.held(first)
    target = ruleset.rules.geography.borders[home][0]
    state.owners[target], state.forces[target] = second, (0, 1, 0)
    state.players[second].tech["cavalry"], state.forces[home] = 1, (0, 90, 0)
    beyond = next(area for area in ruleset.rules.geography.borders[target] if area not in state.owners)
    texts = {first: f"tech cavalry; attack {home} {target}", second: f"tech navy; attack {target} {beyond}"}
    run = Run(ruleset, state, Dice(b"key"), {}, "")
    run.close_round(
        {
            seat: ruleset.read(ruleset.view(ruleset.ahead(state, seat), seat), [], text).orders
            for seat, text in texts.items()
        }
    )
    assert [(each.line, each.why) for each in run.skipped[second]] == [
        (f"attack {target} {beyond}", f"{target} is not yours.")
    ]
    assert [each.area for each in run.state.players[second].news] == [target]
    run.close_round({})
    assert not run.state.players[second].news


@pytest.mark.parametrize("name", ["wargame", "warlords"])
@pytest.mark.parametrize("together", [False, True])
def test_a_waiting_seat_drafts_with_what_it_has_when_its_go_comes(name, together):
    ruleset, state = opened(name, 3, together=together)
    for _ in range(5):
        stored, (acting,) = dump(state), ruleset.standing(state).acting
        run = Run(ruleset, state, Dice(b"key"), {}, "")
        run.close_go({})
        (seat,) = run.standing.acting
        if not (together and run.standing.turn > state.turn):
            expected = ruleset.preview(ruleset.view(ruleset.ahead(state, seat), seat), []).facts
            assert (seat != acting, expected) == (True, ruleset.preview(ruleset.view(run.state, seat), []).facts)
        assert dump(state) == stored
        state = run.state


def test_a_queued_order_is_struck_when_its_stacks_number_has_passed_to_another():
    ruleset, state = opened("warlords", 2, together=False)
    view = ruleset.view(state, state.acting)
    orders = ruleset.read(view, [], "park 1").orders
    draft = Draft(dump_orders(orders), identities=queueing.identities(ruleset, view, orders, {}))
    assert not queueing.still_good(ruleset, view, draft).refused
    view.me.stacks[1].at += 1
    assert [each.line for each in queueing.still_good(ruleset, view, draft).refused] == ["park 1"]


async def test_a_queued_go_outlasts_anothers_steps_and_is_played_and_told(table):
    first, second = await begin(table)
    assert not (await table.order(second, "end")).ready
    seen = await table.order(second, "tech cavalry")
    await table.order(first, "tech navy")
    stamp = Precondition(seen.game.revision, seen.serial)
    assert (await table.do(drafts.add, second, "build 1 cavalry; done", stamp)).ready
    await table.down_for(minutes=1)
    await table.ready(first)
    game = await table.game()
    assert (game.turn, game.whose_go, game.chair_of(second).missed) == (2, NAMES[first], 0)
    assert [order["type"] for order in await played(table, NAMES[second])] == ["tech", "build", "end"]
    assert re.search("queued go in turn 1 has been played.*Lancers", str(vars(table.mail)), re.DOTALL)
    assert await verified(table)


@pytest.mark.parametrize("text", ["tech cavalry; build 3 cavalry; done", "tech cavalry"])
async def test_a_go_waits_if_an_order_has_become_illegal_or_it_was_only_drafted(table, monkeypatch, text):
    first, second = await begin(table)
    queued = (await table.order(second, text)).ready
    monkeypatch.setattr("rules.wargame.strength.pay", lambda *_: Pay(-10_000))
    await table.ready(first)
    receipt = await table.do(drafts.show, second)
    assert (receipt.game.whose_go, receipt.lines, receipt.ready) == (NAMES[second], ["tech cavalry"], False)
    assert ("Struck from your queued go: build 3 cavalry" in str(vars(table.mail))) == queued


@pytest.mark.parametrize("together", [False, True])
async def test_an_amendment_judges_a_waiting_draft_as_of_its_own_go(table, together):
    _, second = await begin(table, together=together)
    await table.order(second, "tech cavalry; build 1 cavalry; done")
    dearer = "house.yaml", b"units: {cavalry: {cost: 90}}"
    await table.do(rule_amendments.apply, GM, await table.do(rule_amendments.preview, GM, None, dearer))
    receipt = await table.do(drafts.show, second)
    assert (receipt.lines, receipt.ready) == (["tech cavalry"], False)


async def test_a_rollback_drops_a_queued_go_and_says_so(table):
    first, second = await begin(table)
    await table.order(first, "tech navy")
    await table.order(second, "tech cavalry; done")
    await roll_back(table)
    receipt = await table.do(drafts.show, second)
    assert (receipt.lines, receipt.ready) == ([], False)
    assert "your queued go is dropped" in str(vars(table.mail))


async def test_the_forecast_follows_people_pace_schedule_and_turn_limit(table):
    await table.create(schedule="12h")
    game, ruleset = await table.game(), load_ruleset("warlords", overrides={"turn_limit": 28})
    said = forecast(game, ruleset)
    assert "28 turns, or up to 224 goes with 8 people. That is 4 months" in said
    assert re.search("pace:together.* 2 weeks", said)
    three = [Chair(Sheet(str(number)), number) for number in range(3)]
    assert "84 goes with 3 people. That is 6 weeks" in forecast(structs.replace(game, chairs=three), ruleset)
    twice_a_week = structs.replace(game, together=True, schedule=Fixed((0, 1), (time(20),), "UTC"))
    assert (
        forecast(twice_a_week, ruleset) == "Likely length: about 28 turns. That is 3 months if every deadline is used."
    )
    assert forecast(structs.replace(game, together=True, schedule=Wait()), ruleset) == "Likely length: about 28 turns."


def test_the_published_lengths_are_those_that_sign_up_uses():
    page = (Path(__file__).parents[3] / "docs" / "pace.md").read_text()
    for ruleset in (load_ruleset(name) for name, game in GAMES.items() if game.levels):
        turns = ruleset.usual_turns(ruleset.usual_seats)
        in_turn = f"{turns * ruleset.usual_seats}, for {ruleset.usual_seats}" if ruleset.stepwise else "Always together"
        assert f"| {ruleset.title} | {turns} | {in_turn} | {turns} |" in page
