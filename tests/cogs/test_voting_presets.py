"""Freeform's `mafia` and `quest`, played to their ends by what people can type and tap."""

import re

from bot.host.engine import exports
from bot.host.offline import audit
from tests.cogs.kit import controls_of, labels_of, messages_of, text_of

ROLES = "Mafioso", "Cop", "Doctor", "Villager"


async def confirm(table, command, **options):
    asked = await table.slash(table.gm, command, **options)
    await table.click(table.gm, asked, labels_of(asked)[0])
    await table.pass_time(seconds=3)


async def verified(table):
    (export,) = table.files_of(await table.slash(table.gm, "game export")).values()
    verdict = audit.verify(exports.read(export))
    assert verdict.fault is None
    assert not verdict.not_replayed
    return export


def latest_dm(player):
    return text_of(player.user.dm_channel.history()[-1])


async def deal(table):
    players = [table.ada, table.bo, table.cy, *map(table.member, ("Dee", "Eli", "Fay", "Gus"))]
    await table.create(game="freeform", preset="mafia", rules=None)
    for player in players:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    return [[each for each in players if f"Your role is {role}" in latest_dm(each)] for role in ROLES]


async def vote_out(table, voters, target):
    for voter in voters:
        answer = await table.slash(voter, "vote", choice=target)
    assert "There is a majority" in text_of(answer)
    await table.pass_time(seconds=3)


async def seen_by(table, player):
    """All that an innocent can look at."""
    screens = [await table.slash(player, command) for command in ("game status", "orders", "report")]
    offered = await player.autocomplete(table.channel, "order", "text", "")
    return text_of(table.public()), text_of(screens), labels_of(screens), offered


async def test_mafia_is_played_to_the_towns_win_and_its_nights_show_nothing(table):
    (boss, thug), (cop,), (doctor,), (first, second, third) = await deal(table)
    assert f"With you: {thug.name}" in latest_dm(boss)
    assert not re.search(rf"\b({boss.name}|{thug.name}|{cop.name})\b", latest_dm(first))
    (thread,) = table.channel.threads
    plotters = table.env.backend.get_channel(thread.id).thread_members
    assert set(plotters) == {table.bot.user.id, table.gm.id, boss.id, thug.id}
    assert f"You vote for {boss.name} (1 vote)." in text_of(await table.dm(cop, f"I vote for {boss.name}"))
    assert "You have no vote" in text_of(await table.dm(cop, "unvote"))
    await vote_out(table, [boss, thug, cop, doctor], first.name)
    assert f"{first.name} is out of the game.\n🎭 {first.name} was Villager (Town)." in text_of(table.public())

    before = await seen_by(table, second)
    assert "There is no ballot" in text_of(await table.slash(boss, "vote", choice=cop.name))
    assert "for Mafia only" in text_of(await table.dm(third, f"kill {cop.name}"))
    for player, order in (boss, "kill"), (thug, "kill"), (doctor, "protect"):
        await table.dm(player, f"{order} {cop.name}")
    await table.dm(cop, f"investigate {boss.name}")
    for player in boss, thug, cop, doctor, third:
        await table.slash(player, "ready")
    await table.pass_time(hours=23)
    assert await seen_by(table, second) == before
    await table.slash(second, "ready")
    (export,) = table.files_of(await table.slash(second, "game export")).values()
    assert exports.read(export).records == []
    await table.restart()
    assert (await table.game()).turn_phase.name == "Night"
    await table.pass_time(hours=2)
    assert len((await table.game()).living) == 6
    assert f"Faction of {boss.name}: Mafia" in latest_dm(cop)
    log = await table.click(second, table.post_with("Full log"), "Full log")
    public = text_of([*table.public(), log, await table.slash(second, "game history")]) + latest_dm(second)
    assert not re.search(r"(?i)kill \w+\n|protect|investigate|Role: (Mafioso|Cop|Doctor)|was Mafioso", public)

    await vote_out(table, [cop, doctor, second, third], boss.name)
    assert set(plotters) == {table.bot.user.id, table.gm.id, thug.id}
    await table.dm(thug, f"kill {doctor.name}")
    await table.pass_time(hours=25)
    assert f"{doctor.name} was Doctor (Town)" in text_of(table.public())
    await vote_out(table, [cop, second, third], thug.name)
    assert "The game goes to Town" in text_of(table.public())
    assert f"{cop.name} was Cop (Town)" in text_of(table.public())
    assert set((await table.game()).winners) == {each.name for each in (cop, doctor, first, second, third)}
    await verified(table)


async def test_a_majority_that_an_edit_makes_ends_the_vote(table):
    await table.create(rules=b"game: freeform\npublish: auto\nballots: {exile: {seats: true, majority: true, do: out}}")
    for player in table.ada, table.bo, table.cy, table.member("Dee"):
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    assert "You have not voted" in text_of(await table.click(table.cy, await table.slash(table.cy, "orders"), "Vote"))
    for voter in table.ada, table.bo:
        await table.dm(voter, "vote Cy")
    assert (await table.game()).turn == 1
    await confirm(table, "gm edit", change="out Dee")
    assert "The vote goes to Cy, with 2 votes." in text_of(table.public())


async def test_a_quest_is_steered_by_people_who_have_no_seat(table):
    await table.create(game="freeform", preset="quest", rules=None)
    await table.slash(table.gm, "game start")
    await table.settle()
    assert "need none to vote" in text_of(await table.slash(table.ada, "orders"))
    asked = await table.slash(table.gm, "ballot ask")
    await table.gm.submit_modal(asked, {"question": "The road forks.", "options": "1. Go north\n2. Go south\n"})
    await table.pass_time(seconds=3)
    own = await table.click(table.ada, table.post_with("Vote"), "Vote")
    (menu,) = [control for control in controls_of(own) if "options" in control]
    await table.ada.select(messages_of(own)[-1], [menu["options"][0]["value"]], custom_id=menu["custom_id"])
    own = await table.click(table.bo, table.post_with("Vote"), "Vote")
    await table.bo.submit_modal(await table.click(table.bo, own, "Write in"), {"choice": "Ask the crow"})
    await table.slash(table.cy, "vote", choice="ask the crow")
    await table.pass_time(days=3)
    assert "Ask the crow ✍️ · 2 votes\n1) Go north · 1 vote" in text_of(table.public())

    await table.slash(table.gm, "gm narrate", text="The crow points to a tower.")
    assert "next ballot" in text_of(await table.slash(table.gm, "ballot ask", options="Climb; Knock"))
    await confirm(table, "gm close")
    assert "The vote goes to “Ask the crow”, with 2 votes" in text_of(table.public())
    assert "1) Climb · 0 votes\n2) Knock · 0 votes" in text_of(table.post_with("Vote"))
    await table.slash(table.ada, "vote", choice="1, 2")
    await table.pass_time(days=3)
    await confirm(table, "gm edit", change="win nobody")
    await confirm(table, "gm close")
    assert "“Climb” and “Knock” tie, with 1 vote each. It is left to the GM" in text_of(table.public())
    assert "The game ends at the GM's word" in text_of(table.public())
    assert str(table.ada.id).encode() not in await verified(table)
    assert "ballots of games where you had no seat: 2" in text_of(await table.slash(table.ada, "privacy"))
