"""The GM's narration, petitions, rulings and reasons, from the command to the record."""

import pytest

from cogs.common.text import length
from tests.cogs.kit import labels_of, markdown_of, text_of
from tests.cogs.voices import close, confirmed, dms_of, exported, painting, submit, verified


async def test_narration_is_previewed_changed_and_then_leads_the_update_across_a_restart(table):
    await table.start()
    await table.slash(table.gm, "gm narrate", text="The **moon** splits.", picture=painting())
    shown = await table.slash(table.gm, "gm narrate", text="Wolves sing.")
    assert "The **moon** splits.\n\nWolves sing." in markdown_of(shown)
    assert "moon" not in markdown_of(table.public())
    await table.restart()
    opened = await table.slash(table.gm, "gm narrate")
    assert "Wolves sing." in str(opened.modal)
    shown = await submit(table, table.gm, opened, text="The **moon** mends.")

    update = await close(table)
    assert "Told by the GM**\nThe **moon** mends." in markdown_of(update)
    assert next(iter(table.files_of(update))) == "story-1.webp"
    assert "told or withdrawn already" in text_of(await table.click(table.gm, shown, "Withdraw"))
    assert "moon" not in markdown_of(await close(table))
    assert "moon mends" in text_of(await table.slash(table.cy, "game history", turn=2))
    data = await exported(table, table.cy)
    assert (verified(data).fault, verified(data).notes) == (None, 1)
    assert "not the one that was sealed" in verified(data.replace(b"mends", b"falls")).fault


async def test_a_gm_who_joins_after_writing_the_prologue_can_still_add_to_it(table):
    await table.create()
    await table.slash(table.gm, "gm narrate", text="Once.")
    await table.slash(table.gm, "game join", name="Gwen", school="fire")
    assert "Once.\n\nTwice." in text_of(await table.slash(table.gm, "gm narrate", text="Twice."))


async def test_withdrawn_narration_is_handed_back_and_never_told(table):
    await table.start()
    gone = await table.click(table.gm, await table.slash(table.gm, "gm narrate", text="A false start."), "Withdraw")
    assert b"A false start." in table.files_of(gone)["withdrawn.txt"]
    assert "false start" not in markdown_of(await close(table))
    assert b"false start" not in await exported(table, table.gm)


async def test_narration_pings_nobody_and_cannot_pass_for_the_bots_lines(table):
    await table.start()
    forged = f"@everyone <@{table.bo.id}> <t:1:R> [a gift](https://a.example)\n## Turn 9\n> -# Seal: abc\n```"
    await table.slash(table.gm, "gm narrate", text=forged)
    update = await close(table)
    told = markdown_of(update).partition("Told by the GM**\n")[2].partition("```")[0]
    assert not [live for live in ("@everyone", "<@", "<t:", "](", "\n## ", "-#") if live in told]
    assert " Bo " in told
    assert not update.mention_everyone


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"text": "x" * 3001}, "3,000 characters"),
        ({"text": "x\n" * 81}, "80 lines"),
        ({"picture": ("a.png", b"x" * 10_000_001)}, "limit is 10,000 kB"),
        ({"picture": ("a.png", painting()[1][:300])}, "no picture that I can open"),
        ({"text": "Hello", "to": "Zed"}, "Zed"),
    ],
)
async def test_narration_past_a_limit_is_refused_and_its_words_are_handed_back(table, options, cause):
    await table.start()
    refused = await table.slash(table.gm, "gm narrate", **options)
    assert cause in text_of(refused)
    assert bool(table.files_of(refused)) == ("text" in options and "to" not in options)
    assert "Told by" not in text_of(await close(table))


async def test_what_does_not_fit_in_the_update_is_behind_a_button(table):
    await table.start()
    await table.slash(table.gm, "gm narrate", text="🐺 howl " * 420 + "THE END", picture=painting())
    for number in range(6):
        await table.slash(table.gm, "gm ruling", seat="Ada", text=f"Ruling {number}: " + "so be it " * 60)
    update = await close(table)
    assert length(markdown_of(update)) < 4020
    whole = text_of(await table.click(table.cy, update, "Whole story"))
    assert "THE END" in whole
    assert all(f"Ruling {number}" in whole for number in range(6))
    assert "summary.txt" in table.files_of(await table.click(table.ada, update, "My report"))


async def test_a_petition_stays_in_the_dossier_until_it_is_ruled_on(table):
    await table.start()
    await table.slash(table.ada, "order", text="say xyzzy")
    await table.slash(table.ada, "petition", text="I try to tame the Unknown")
    mistake = await table.slash(table.bo, "petition", text="I fly")
    assert "withdrawn" in text_of(await table.click(table.bo, mistake, "Withdraw"))
    await table.settle()
    assert dms_of(table.gm).count("/gm orders") == 1
    assert "xyzzy" not in text_of(await table.slash(table.gm, "gm orders"))
    await close(table)

    dossier = await table.slash(table.gm, "gm orders")
    assert "1 petition is open" in text_of(dossier)
    assert labels_of(dossier)[:3] == ["Roll", "Edit", "Rule"]
    await submit(table, table.gm, await table.click(table.gm, dossier, "Roll"), dice="1d20")
    assert "Roll 1" in text_of(table.public()[-1])
    opened = await table.click(table.gm, dossier, "Edit")
    preview = await submit(table, table.gm, opened, change="mana Ada 9", text="The beast sheds power.")
    await table.click(table.gm, preview, "Apply")
    after = await submit(table, table.gm, await table.click(table.gm, dossier, "Rule"), text="It bows to you.")
    assert "No petition is open" in text_of(after)

    update = await close(table)
    assert "The GM’s ruling for Ada\nIt bows to you." in text_of(update)
    assert "The beast sheds power." in text_of(update)
    assert "tame" not in text_of(update)
    report = text_of(await table.click(table.ada, update, "My report"))
    assert all(words in report for words in ("tame the Unknown", "It bows", "sheds power"))
    assert "sheds power" not in text_of(await table.click(table.bo, update, "My report"))


async def test_typed_prose_is_offered_as_a_petition(table):
    await table.start()
    receipt = await table.dm(table.ada, "I whisper to the old stones, and beg them to remember my mother's name.")
    opened = await table.click(table.ada.user, receipt, "Petition the GM…")
    assert "old stones" in str(opened.modal)
    await submit(table, table.ada.user, opened, text="I beg the old stones.")
    assert "I beg the old stones." in text_of(await table.slash(table.gm, "gm orders"))


async def test_a_seat_has_three_petitions_a_turn_and_the_dossier_pages_them(table):
    await table.start()
    for who in table.ada, table.bo:
        for mark in "*_~":
            await table.slash(who, "petition", text=mark * 1000)
    assert "can make 3 petitions" in text_of(await table.slash(table.ada, "petition", text="One more"))
    page, seen = await table.slash(table.gm, "gm orders"), 1
    while "More petitions" in labels_of(page):
        page, seen = await table.click(table.gm, page, "More petitions"), seen + 1
    assert seen == 6


async def test_a_rollback_reopens_that_turns_words_and_drops_later_ones(table):
    await table.start()
    await table.slash(table.ada, "petition", text="I dig a well")
    await table.slash(table.gm, "gm narrate", text="First light.", picture=painting())
    await close(table)
    await table.slash(table.gm, "gm ruling", seat="Ada", text="It is dry.")
    await close(table)
    await table.slash(table.gm, "gm narrate", text="Never told.")
    await confirmed(table, "gm rollback", "Roll back", turn=1)
    assert "First light" not in text_of(table.post_with("My report"))
    assert "I dig a well" in text_of(await table.slash(table.gm, "gm orders"))

    update = await close(table)
    assert "First light." in text_of(update)
    assert "story-1.webp" in table.files_of(update)
    await table.slash(table.gm, "gm narrate", text="And so it ends.")
    await confirmed(table, "gm end", "End it")
    assert "And so it ends." in text_of(table.post_with("Chronicle"))
    (page,) = table.files_of(await table.slash(table.cy, "game chronicle")).values()
    counts = [page.count(words) for words in (b"First light.", b"so it ends", b"It is dry", b"Never told", b"I dig")]
    assert counts == [1, 1, 0, 0, 0]
    assert verified(await exported(table, table.gm)).fault is None


async def test_erasing_a_person_takes_their_petition_and_the_export_still_verifies(table):
    await table.start(table.ada, table.bo, table.cy)
    await table.slash(table.ada, "petition", text="I confess my true name")
    await close(table)
    shown = await table.slash(table.ada, "privacy")
    assert "that you wrote, with any pictures: 1" in text_of(shown)
    asked = await table.click(table.ada, shown, "Delete my data")
    await table.click(table.ada, asked, labels_of(asked)[0])
    data = await exported(table, table.gm)
    assert b"true name" not in data
    assert (verified(data).fault, verified(data).withheld) == (None, 1)


@pytest.mark.parametrize("game", ["romans", "wargame", "warlords", "wizards"])
async def test_every_game_carries_the_gms_words(table, game):
    await table.create(game=game, rules=None)
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.bo, "game join", name="Bo")
    await table.slash(table.gm, "gm narrate", text="In the beginning.")
    await table.slash(table.gm, "game start")
    await table.settle()
    assert "In the beginning." in text_of(table.post_with("My report"))
    await table.slash(table.ada, "petition", text="I consult the oracle")
    await table.slash(table.gm, "gm ruling", seat="Ada", text="Beware the ides.", secret=True)
    assert "ides" not in text_of(await close(table))
    assert "Beware the ides." in dms_of(table.ada)
