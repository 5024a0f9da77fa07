"""What every command and button has in common."""

from datetime import timedelta

from bot.host.actions import queries
from bot.store.errors import StoreError
from tests.cogs.kit import labels_of, text_of


async def test_outside_a_game_a_command_says_where_to_find_one(table):
    assert "no game in this channel" in text_of(await table.slash(table.ada, "map"))
    assert "not in a game" in text_of(await table.ada.user.slash("map"))


async def test_a_thread_means_its_own_game_or_else_its_channels(table):
    await table.create(name="Main")
    chat, side = await table.thread("chat"), await table.thread("side")
    await table.create(name="Side", channel=side)
    assert "Main" in text_of(await table.slash(table.ada, "game status", channel=chat))
    assert "Side" in text_of(await table.slash(table.ada, "game status", channel=side))


async def test_in_a_dm_a_player_of_two_games_is_asked_which_and_the_command_carries_on(table):
    await table.start(name="First")
    assert "First" in text_of(await table.ada.user.slash("game status"))
    await table.start(name="Second", channel=table.guild.create_text_channel("annexe"))
    asked = await table.ada.user.slash("map", text=True)
    assert labels_of(asked) == ["First (Magica)", "Second (Magica)"]
    assert text_of(await table.click(table.ada.user, asked, "Second (Magica)")).startswith("## Second: turn 1")
    asked = await table.ada.user.slash("map", turn=9)
    assert "from 1 to 1" in text_of(await table.click(table.ada.user, asked, "First (Magica)"))


async def test_a_question_from_long_ago_or_before_a_restart_does_nothing(table):
    await table.start()
    asked = await table.slash(table.ada, "game leave")
    await table.pass_time(minutes=16)
    assert "has lapsed" in text_of(await table.click(table.ada, asked, "Resign"))
    asked = await table.slash(table.ada, "game leave")
    await table.restart(down=timedelta(seconds=5))
    assert "no longer open" in text_of(await table.click(table.ada, asked, "Resign"))
    assert (await table.game()).chair_of(table.ada.id)


async def test_a_fault_gets_one_private_sentence_and_a_log_line_without_its_message(table, monkeypatch, logged_errors):
    def fail(*_):
        raise KeyError("move 2 armies to Heor")

    await table.start()
    monkeypatch.setattr(queries, "reader", fail)
    for answer in (await table.slash(table.ada, "map"), await table.click(table.ada, table.public()[-1], "My report")):
        assert answer.ephemeral
        assert text_of(answer).startswith("Something went wrong on my side")
    assert await table.ada.autocomplete(table.channel, "map", "place", "") == []
    assert len(logged_errors) == 3
    assert all("KeyError at" in line and "Heor" not in line for line in logged_errors)
    logged_errors.clear()


async def test_a_full_disk_says_that_nothing_was_saved(table, monkeypatch, logged_errors):
    async def full(*_):
        raise StoreError("The database cannot be written: disk full.")

    await table.create()
    monkeypatch.setattr(table.host.db, "commit", full)
    assert "nothing was saved" in text_of(await table.slash(table.ada, "game join", name="Ada"))
    assert logged_errors.pop().endswith("disk full.")
    assert not (await table.game()).chairs


async def test_one_persons_flood_is_refused_and_typing_does_not_count(table):
    await table.ada.autocomplete(table.channel, "practice", "level", "")
    answers = [await table.ada.slash(table.channel, "help") for _ in range(31)]
    assert ["too many requests" in text_of(answer) for answer in answers] == [False] * 30 + [True]
    assert "too many requests" in text_of(await table.ada.click(answers[0].response, label="How to play"))
    assert "too many" not in text_of(await table.bo.slash(table.channel, "help"))


async def test_commands_are_synced_once_and_no_view_is_kept(table):
    await table.start()
    await table.slash(table.ada, "rules")
    assert not table.bot._connection._view_store._synced_message_views
    await table.restart()
    assert len([request for request in table.env.http_requests if request.path.endswith("/commands")]) == 1


async def test_no_turn_closes_out_of_reach_or_before_catching_up(table):
    await table.start(schedule="10 min")
    turns_seen = []

    async def hook():
        await table.pass_time(seconds=1)
        turns_seen.append((await table.game()).turn)

    table.bot.catch_up.append(hook)
    await table.bot.on_shard_disconnect(0)
    await table.pass_time(minutes=11)
    await table.bot.on_shard_ready(0)
    await table.settle()
    assert (turns_seen, (await table.game()).turn) == ([1], 2)
