"""Ballots and factions' threads, through the real bot."""

import pytest

from bot.host.engine import exports
from bot.host.offline import audit
from tests.cogs.kit import controls_of, labels_of, markdown_of, messages_of, text_of
from tests.cogs.moot import enrol_moot


@pytest.fixture(autouse=True)
def moot(monkeypatch):
    enrol_moot(monkeypatch)


async def start(table, rules):
    await table.create(game="moot", rules=rules)
    for player in table.ada, table.bo, table.cy:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    await table.settle()


async def vote(table, who, choice=None):
    return await table.slash(who, "vote", **({"choice": choice} if choice else {}))


async def tallies(table):
    await table.pass_time(seconds=3)
    return [message for message in table.public() if "🗳️" in text_of(message)]


def members(table, thread):
    return set(table.env.backend.get_channel(thread.id).thread_members) - {table.bot.user.id}


async def test_a_majority_ends_the_vote_and_a_rollback_brings_its_votes_back(table):
    await start(table, b"on_seats: true\nmajority: true\nweights: {Cy: 2}\nplot: [Ada, Bo]\n")
    (thread,) = table.channel.threads
    assert members(table, thread) == {table.ada.id, table.bo.id, table.gm.id}
    assert "Only players have a vote" in text_of(await vote(table, table.gm, "Bo"))
    assert "not on the ballot. Choose Ada, Bo or Cy" in text_of(await vote(table, table.ada, "Zed"))
    assert "You vote for Cy (1 vote)" in text_of(await vote(table, table.bo, f"<@{table.cy.id}>"))
    await vote(table, table.bo)
    await vote(table, table.cy, "bo")
    await table.restart()
    (tally,) = await tallies(table)
    assert "Bo · 2 votes\n-# Cy ×2\nNot voting: Ada and Bo" in text_of(tally)
    assert "3 votes for one choice ends it" in text_of(tally)

    own = await table.click(table.ada, tally, "Vote")
    (menu,) = controls_of(own)
    await table.ada.select(messages_of(own)[-1], [menu["options"][1]["value"]], custom_id=menu["custom_id"])
    await table.settle()
    closed, second = await tallies(table)
    assert "Bo · 3 votes" in text_of(closed)
    assert (labels_of(closed), labels_of(second)) == ([], ["Vote"])
    assert "Chosen: Bo." in text_of(table.public())
    assert "Bo is out of the game, and cannot" in text_of(await vote(table, table.ada, "Bo"))
    assert "Bo is out of the game, and has no vote" in text_of(await vote(table, table.bo, "Ada"))
    assert members(table, thread) == {table.ada.id, table.gm.id}

    await vote(table, table.ada, "Cy")
    await table.click(table.gm, await table.slash(table.gm, "gm rollback", turn=1), "Roll back")
    *_, dropped, reopened = await tallies(table)
    assert "no longer kept" in text_of(dropped)
    assert "Bo · 3 votes" in text_of(reopened)
    assert "Cy · " not in text_of(reopened)
    assert table.bo.id in members(table, thread)
    assert "Plot" not in text_of(table.public())
    await table.pass_time(days=3)
    assert (await table.game()).chair("Ada").missed == 0


async def test_anyone_writes_in_and_the_gm_merges(table):
    await start(table, b"anyone: true\nwrite_ins: true\napproval: true\n")
    dee = table.member("Dee")
    await table.slash(table.gm, "ballot ask", question="Which way?", options="Go north; Go south")
    await vote(table, dee, "[X] Burn the *inn* @everyone")
    asked = await vote(table, table.ada, "Burn the *inns* @everyone")
    assert "Nothing is counted until you say" in text_of(asked)
    await table.click(table.ada, asked, "No, write mine in")
    assert "Go north (1 vote) and Go south (1 vote)" in text_of(await vote(table, table.bo, "go north, go south"))
    (tally,) = await tallies(table)
    assert "Burn the *inns* @everyone ✍️ · 1 vote" in text_of(tally)
    assert "@everyone" not in markdown_of(tally)

    merging = {"write_in": "Burn the *inns* @everyone", "into": "Burn the *inn* @everyone"}
    assert "Only this game's GMs" in text_of(await table.slash(dee, "ballot merge", **merging))
    await table.slash(table.gm, "ballot merge", **merging)
    assert "*inn* @everyone (3 votes)" in text_of(await vote(table, table.cy, merging["write_in"]))
    for player in table.ada, table.bo, table.cy:
        await table.slash(player, "ready")
    assert (await table.game()).turn == 1
    await table.pass_time(days=3)
    assert "Chosen: Burn the *inn* @everyone." in text_of(table.public())

    (export,) = table.files_of(await table.slash(table.gm, "game export")).values()
    verdict = audit.verify(exports.read(export))
    assert (verdict.fault, verdict.replayed) == (None, 2)
    assert str(dee.id).encode() not in export


async def test_a_thread_that_cannot_be_opened_is_told_of_by_dm_alone_and_a_substitute_is_let_in(table):
    await table.deny("create_private_threads")
    await start(table, b"options: [Wait]\nplot: [Ada, Bo]\n")
    assert "no private thread for Plot" in text_of(table.ada.user.dm_channel.history())
    assert "Plot" not in text_of([*table.public(), *table.cy.user.dm_channel.history()])
    await table.deny()
    await vote(table, table.bo, "wait")
    dee = table.member("Dee")
    await table.click(table.gm, await table.slash(table.gm, "gm seat", seat="Bo", player=dee), "Replace")
    await table.settle()
    (thread,) = table.channel.threads
    assert members(table, thread) == {table.ada.id, dee.id, table.gm.id}
    assert not table.env.backend.get_channel(thread.id).thread_metadata.invitable
    assert "You vote for Wait" in text_of(await table.click(dee, table.post_with("Vote"), "Vote"))


async def test_a_deleted_tally_comes_back_and_the_fullest_fits(table):
    await start(table, b"anyone: true\nwrite_ins: true\n")
    await table.slash(table.gm, "ballot ask", question="*" * 200, options=";".join(f"{n}{'_' * 98}" for n in range(25)))
    (tally,) = await tallies(table)
    await table.bot.http.delete_message(table.channel.id, tally.id)
    await vote(table, table.ada, "25")
    (tally,) = await tallies(table)
    assert "25) 24___" in text_of(tally)
    assert "more, none ahead of those" in text_of(tally)
