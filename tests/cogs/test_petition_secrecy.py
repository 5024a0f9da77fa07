"""Who can read a petition, a secret ruling or private narration, and what a GM who plays may do with them."""

import pytest
from discord import app_commands

from bot.store import notes
from cogs.common.ui.controls import control_id
from tests.cogs.kit import markdown_of, text_of
from tests.cogs.orders.kit import forged_controls
from tests.cogs.orders.test_secrecy import Snoop
from tests.cogs.voices import close, confirmed, dms_of, exported, verified

TOLD, WAITING = ["xyzzy", "plugh", "frotz"], ["rezrov", "gnusto", "blorb"]


async def say_secrets(table, petition, ruling, narration):
    await table.slash(table.gm, "gm ruling", seat="Ada", text=ruling, secret=True)
    await table.slash(table.ada, "petition", text=petition)
    await table.slash(table.gm, "gm narrate", text=narration, to="Ada")


@pytest.mark.parametrize("role", ["rival who is a GM", pytest.param("manager", marks=pytest.mark.soak)])
async def test_nobody_but_the_gm_and_the_seat_reads_them(table, role):
    game = await table.start()
    who = table.member("Mo", manager=True) if role == "manager" else table.bo
    await table.slash(table.gm, "gm cogm", person=table.bo)
    await say_secrets(table, *TOLD)
    update = await close(table)
    await say_secrets(table, *WAITING)
    kept, game = await notes.standing(table.host.db, game.id), await table.game()

    snoop = Snoop(table, who)
    actions = "note-change", "note-withdraw", "petition-rule", "petition-dismiss", "petition-withdraw"
    aimed = [control_id(action, game.id, note.number) for action in actions for _, note in kept]
    for custom_id in [*aimed, *forged_controls(game, 0)]:
        await snoop.control(custom_id, update)
    for command in table.bot.tree.walk_commands():
        name = command.qualified_name
        readers = "gm orders", "gm narrate", "gm ruling", "gm log", "game history", "game export", "report", "privacy"
        if isinstance(command, app_commands.Command) and name in readers:
            await table.pass_time(minutes=1)
            await snoop.command(command)
    after = await notes.standing(table.host.db, game.id)
    assert all(each in after for each in kept)
    await confirmed(table, "gm end", "End it")
    await table.pass_time(minutes=5)
    for name in "game export", "game chronicle", "game history":
        assert table.files_of(snoop.note(await table.slash(who, name)))

    everything = "\n".join([*snoop.seen, markdown_of(table.public()), dms_of(who)])
    assert not [tell for tell in TOLD + WAITING if tell in everything]
    assert verified(await exported(table, who)).withheld == 6
    assert all(tell in dms_of(table.ada) for tell in TOLD[1:] + WAITING[1:])
    for reader in table.ada, table.gm:
        data = await exported(table, reader)
        assert all(tell.encode() in data for tell in TOLD + WAITING)
        assert verified(data).fault is None


async def test_where_every_gm_plays_a_petition_is_sent_only_once_its_player_agrees(table):
    await table.start(gm=table.bo)
    warned = await table.slash(table.ada, "petition", text="I poison the well")
    assert "Bo will read your petition" in text_of(warned)
    assert "poison" not in text_of(await table.slash(table.bo, "gm orders"))
    await table.click(table.ada, warned, "Send it")
    assert "poison" in text_of(await table.slash(table.bo, "gm orders"))

    await table.slash(table.bo, "gm ruling", seat="Ada", text="It fails.", secret=True)
    await table.settle()
    assert "has written to Ada in secret" in text_of(table.public()[-1])


async def test_a_gm_who_plays_needs_consent_to_rule_for_their_own_seat(table):
    await table.start(gm=table.bo)
    assert "must be public" in text_of(await table.slash(table.bo, "gm ruling", seat="Bo", text="Yes", secret=True))
    assert "cannot narrate" in text_of(await table.slash(table.bo, "gm narrate", text="Psst", to="Bo"))
    await table.slash(table.bo, "gm ruling", seat="Bo", text="I may fly.")
    assert "I may fly" not in text_of(await close(table, table.bo))

    await table.slash(table.bo, "gm ruling", seat="Bo", text="I may swim.")
    await table.settle()
    assert "I may swim." in text_of(table.post_with("Consent"))
    await table.click(table.ada, table.post_with("Consent"), "Consent")
    assert "I may swim." in text_of(await close(table, table.bo))
