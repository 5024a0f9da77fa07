"""Phases, teams, late seats and a game with no map or computer player, through the real bot."""

from datetime import timedelta

import pytest
from msgspec import structs

from bot.host.actions import gm_tools, position_changes, votes
from bot.host.actions.position_changes import PositionChange
from bot.host.core.guards import Actor
from bot.host.engine import exports
from bot.host.offline import audit
from bot.store import games
from bot.store.model import Phase
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.phase import TurnPhase
from tests.bot.host import village
from tests.bot.host.village import Point, Village, enrol_village
from tests.cogs.inline_database import use_inline_database
from tests.cogs.kit import labels_of, open_table, text_of
from tests.cogs.orders.kit import id_of, press

TEAMS = b"teams: {Pack: [Ada, Bo], Flock: [Cy]}\n"


@pytest.fixture
async def table(tmp_path, monkeypatch):
    enrol_village(monkeypatch)
    use_inline_database(monkeypatch)
    async with open_table(tmp_path) as opened:
        yield opened


async def start(table, *, wolf_first=None, rules=None, **options):
    await table.create(game="village", rules=rules, **options)
    for who in wolf_first or (table.ada, table.bo, table.cy):
        await table.slash(who, "game join", name=who.name)
    await table.slash(table.gm, "game start")
    await table.settle()


async def close(table, times=1):
    for _ in range(times):
        game = await table.game()
        await gm_tools.close(table.host, game.id, Actor(table.gm.id), game.revision)
        await table.settle()


async def roll_back(table, **where):
    game = await table.game()
    await position_changes.apply(table.host, game.id, Actor(table.gm.id), PositionChange(**where), game.revision)
    await table.settle()
    return await table.game()


async def verified(table):
    await gm_tools.end(table.host, (await table.game()).id, Actor(table.gm.id))
    (export,) = table.files_of(await table.slash(table.ada, "game export")).values()
    verdict = audit.verify(exports.read(export))
    assert (verdict.fault, verdict.not_replayed) == (None, [])
    return verdict.replayed


def channel(table, since=0):
    return text_of(table.public()[since:])


@pytest.mark.parametrize("schedule", ["48h", "wait"])
async def test_the_channel_sees_the_same_night_whoever_acts_and_whatever_they_do(tmp_path, monkeypatch, schedule):
    enrol_village(monkeypatch)

    async def night(*, wolf_is_ready):
        async with open_table(tmp_path / str(wolf_is_ready)) as table:
            await start(table, schedule=schedule)
            await table.slash(table.ada, "notify", reminders="channel")
            await close(table)
            opened, seen = await table.game(), []
            assert opened.deadline - opened.opened_at == timedelta(hours=12)
            assert all(f"<@{who.id}>" in text_of(table.post_with("Full log")) for who in (table.ada, table.cy))
            assert "no orders to give in turn 1 (Night)" in text_of(await table.dm(table.bo, "point at Cy"))
            before, edited = len(table.public()), (await table.board()).edited_at
            if wolf_is_ready:
                await table.slash(table.ada, "ready")
            for hours in 0, 10:
                await table.pass_time(hours=hours)
                assert (await table.game()).revision == opened.revision
                assert (len(table.public()), (await table.board()).edited_at) == (before, edited)
                status = text_of(await table.slash(table.bo, "game status"))
                seen.append([line.split()[0] for line in status.splitlines() if "<@" in line and "GM" not in line])
            assert ("is waiting for" in text_of(table.ada.user.dm_channel.history())) != wolf_is_ready
            await table.pass_time(hours=2)
            game = await table.game()
            assert game.turn_phase.name == "Dawn"
            return seen, [chair.missed for chair in game.chairs], len(table.public())

    idle = await night(wolf_is_ready=False)
    assert idle == await night(wolf_is_ready=True)
    assert [len(set(icons)) for icons in idle[0]] == [1, 1]


async def test_a_phase_waits_for_its_gm_who_is_called_and_reminded(table):
    await start(table)
    await close(table, 2)
    call = f"<@{table.gm.id}> Game 1 is waiting for its GM in turn 1 (Dawn)."
    assert channel(table).count(call) == 1
    for days, calls in (1, 2), (2, 3), (7, 4):
        await table.pass_time(days=days)
        assert channel(table).count(call) == calls
    await table.restart()
    game = await table.game()
    assert (game.turn_phase.name, game.deadline, [chair.missed for chair in game.chairs]) == ("Dawn", None, [0, 0, 0])

    await table.click(table.gm, await table.slash(table.gm, "gm close"), "Close it")
    await table.settle()
    game = await table.game()
    assert (game.phase_label, game.deadline - game.opened_at) == ("turn 2 (Day)", timedelta(hours=48))


async def test_open_orders_are_posted_and_a_secret_event_reaches_its_seat_alone(table):
    await start(table)
    await table.dm(table.bo, "point at Cy")
    await table.settle()
    assert "Bo’s orders: point at Cy" in channel(table)
    await close(table)
    await table.dm(table.ada, "point at Cy")
    await close(table)
    assert "Something eats Cy." in channel(table)
    assert "Ada eats Cy." in text_of(await table.slash(table.ada, "report"))
    history = await table.slash(table.bo, "game history")
    assert "Ada eats" not in channel(table) + text_of([await table.slash(table.bo, "report"), history])
    assert "Bo accuses Cy." in text_of(await table.click(table.bo, history, "Earlier"))
    assert "Dice key" not in labels_of(table.public())


async def test_even_an_open_table_shows_nothing_of_who_acts_in_secret(table):
    await start(table, orders="open")
    drafts_button = await table.board()
    await close(table)
    before = len(table.public())
    await table.dm(table.ada, "point at Cy")
    for who in (table.ada, table.bo):
        await table.post(who, "@bot point at Cy")
    await table.pass_time(minutes=2)
    wolf, villager = (text_of(each).partition(" ")[2] for each in table.public()[before:])
    assert wolf == villager
    assert wolf.startswith("Who acts is secret")
    assert "Orders are secret" in text_of(
        await press(table, table.bo, id_of(drafts_button, "All orders"), drafts_button)
    )


async def test_the_rules_in_force_decide_whether_there_are_secrets(table):
    await start(table, rules=b"secret_wolf: false\n")
    await close(table)
    assert "Dice key" in labels_of(table.public())


async def test_silence_in_several_phases_of_a_turn_is_one_missed_turn(table, monkeypatch):
    monkeypatch.setattr(village, "PHASES", (TurnPhase("Day"), TurnPhase("Dusk"), TurnPhase("Dawn", waits_for_gm=True)))
    await start(table)
    for _ in "Day", "Dusk":
        await table.pass_time(hours=48)
    game = await table.game()
    assert (game.phase_label, [chair.missed for chair in game.chairs]) == ("turn 1 (Dawn)", [1, 1, 1])
    await roll_back(table)
    await table.pass_time(hours=48)
    assert [chair.missed for chair in (await table.game()).chairs] == [1, 1, 1]


async def test_a_turn_can_mix_goes_with_phases_for_all(table, monkeypatch):
    monkeypatch.setattr(village, "PHASES", (TurnPhase("Day"), TurnPhase("Hunt", one_by_one=True), TurnPhase("Dawn")))
    await start(table)
    await table.dm(table.bo, "point at Cy")
    await close(table)
    assert "Ada’s go closes" in text_of(table.post_with("Full log"))
    assert (await roll_back(table)).phase_label == "turn 1 (Day)"
    await close(table)
    await table.dm(table.ada, "point at Cy")
    await table.settle()
    assert "Something eats Cy." in channel(table)
    game = await roll_back(table, go="Ada")
    assert (game.phase_label, game.whose_go, len(game.living)) == ("turn 1 (Hunt)", "Ada", 3)
    assert (await roll_back(table, go="Day")).phase_label == "turn 1 (Day)"
    assert await verified(table) == 5  # the empty Dawn closed by itself


async def test_a_night_neither_adds_to_missed_turns_nor_clears_them(table):
    await start(table)
    await table.pass_time(hours=48)
    await table.dm(table.ada, "point at Cy")
    await table.pass_time(hours=12)
    assert [chair.missed for chair in (await table.game()).living] == [1, 1]


async def test_no_caretaker_is_promised_where_there_is_no_computer_player(table):
    await start(table)
    for _ in range(2):
        await table.slash(table.ada, "ready")
        await table.pass_time(hours=48)
        await table.pass_time(hours=12)
        await close(table)
    assert [chair.missed for chair in (await table.game()).chairs] == [0, 2, 2]
    assert "The game will not wait until they are back" in channel(table)
    assert "caretaker" not in channel(table)


async def test_a_rollback_finds_a_phase_and_returns_its_orders(table):
    await start(table)
    await table.dm(table.bo, "point at Cy")
    await close(table)
    await table.dm(table.ada, "point at Cy")
    await close(table, 2)

    async def drafts():
        return {seat: bytes(draft.orders) for seat, draft in (await games.drafts(table.host.db, 1)).items()}

    game = await roll_back(table)
    assert (game.phase_label, game.deadline) == ("turn 1 (Dawn)", None)
    with pytest.raises(Refusal, match="Choose Day or Night"):
        await roll_back(table, go="dusk")
    game = await roll_back(table, go="night")
    assert (game.phase_label, len(game.living), await drafts()) == ("turn 1 (Night)", 3, {"Ada": b'[{"at":"Cy"}]'})
    await close(table, 3)
    game = await roll_back(table, turn=1)
    assert (game.phase_label, await drafts()) == ("turn 1 (Day)", {"Bo": b'[{"at":"Cy"}]'})
    assert await verified(table) == 7


async def test_a_seat_added_in_play_gives_orders_is_replayed_and_is_undone_by_a_rollback(table):
    await start(table, wolf_first=(table.ada, table.bo))
    await close(table, 3)
    assert "two seats" in text_of(await table.slash(table.gm, "gm seat", player=table.bo))
    await table.slash(table.gm, "gm seat", player=table.cy)
    await table.dm(table.cy, "point at Ada")
    await close(table)
    assert "Cy accuses Ada." in channel(table)
    assert [chair.seat for chair in (await roll_back(table, turn=2)).living] == ["Ada", "Bo", "Cy"]
    assert [chair.seat for chair in (await roll_back(table, turn=1)).chairs] == ["Ada", "Bo"]
    assert "Cy had not joined by then" in channel(table)
    assert await verified(table) == 6


async def test_a_team_shares_a_win_and_a_game_with_no_map_gets_its_closing_post(table):
    await start(table, rules=TEAMS)
    assert "Pack" in text_of(await table.board())
    assert "no map" in text_of(await table.slash(table.bo, "map"))
    for victim, closes in ("Bo", 1), ("Cy", 2):
        await close(table, closes)
        await table.dm(table.ada, f"point at {victim}")
        await close(table)
    finale = table.post_with("Chronicle")
    assert "Ada and Bo share the win by appetite." in text_of(finale)
    assert list(files := table.files_of(finale)) == ["chronicle.html"]
    assert files["chronicle.html"].count(b"<article") == 6
    assert b"Something eats Bo." in files["chronicle.html"]
    assert "Map" not in labels_of(table.public())


async def test_a_concession_or_the_last_rival_resigning_is_a_whole_teams_win(table):
    await start(table, rules=TEAMS)
    await votes.propose(table.host, 1, table.cy.id, "concede", winner="Bo")
    for who in table.ada, table.bo:
        await votes.cast(table.host, 1, who.id, (await table.game()).vote.number, yes=True)
    assert (await table.game()).winners == ("Bo", "Ada")

    await start(table, rules=TEAMS)
    question = await table.slash(table.cy, "game leave")
    assert "That ends the game." in text_of(question)
    await table.click(table.cy, question, "Resign")
    game = await table.game()
    assert (game.phase, game.winners) == (Phase.OVER, ("Ada", "Bo"))


async def test_computer_seats_and_practice_are_refused_in_words(table):
    assert "has no computer player" in text_of(await table.slash(table.ada, "practice", game="village"))
    await table.create(game="village", rules=None)
    assert "has no computer player" in text_of(await table.slash(table.gm, "gm seat", computer="easy"))


async def test_the_very_close_that_leaves_only_computers_is_a_win_for_the_leader_and_its_ally(table, monkeypatch):
    class WithComputers(Village):
        def standing(self, state):
            return structs.replace(super().standing(state), scores={seat: n for n, seat in enumerate(state.living)})

        def fellow_victors(self, state, seat):
            return tuple(ally for ally in state.living if ally != seat)

        def computer(self, view, level, whim):
            return [Point("Ada")]

    monkeypatch.setitem(GAMES, "village", WithComputers)
    await table.create(game="village", rules=None)
    await table.slash(table.gm, "gm seat", computer="easy", count=2)
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "game start")
    await close(table, 2)
    game = await table.game()
    assert (game.phase, game.ending, len(game.winners)) == (Phase.OVER, "computers_left", 2)
    (export,) = table.files_of(await table.slash(table.ada, "game export")).values()
    assert audit.verify(exports.read(export)).fault is None
