import pytest

from cogs.common.ui.layouts import texts_in
from tests.cogs.kit import labels_of, markdown_of, text_of
from tests.cogs.orders.kit import Thumb, draft_of, id_of, press, start_in_the_middle, suggested

RAISE, KEEP = "raise army at East Heor", "build keep in East Heor"
LETTER = "Orders:\n1) raise army\n2) say Très bien – “à bientôt”\n"


async def test_every_change_is_answered_in_private_with_the_whole_draft_and_undo(table):
    await table.start()
    await table.slash(table.ada, "order", text="raise army")
    result = await table.slash(table.ada, "order", text="keep at my tower; summon 99 avians")
    assert result.ephemeral
    assert f"1. {RAISE}" in text_of(result)
    assert f"2. {KEEP}" in text_of(result)
    assert "❌ summon 99 avians" in text_of(result)
    await table.click(table.ada, result, "Undo")
    assert await draft_of(table, table.ada) == [RAISE]


async def test_ready_turns_over_and_says_when_it_closes_the_turn(table):
    await table.start()
    assert "You are Ready." in text_of(await table.slash(table.ada, "ready"))
    assert "no longer Ready" in text_of(await table.slash(table.ada, "ready"))
    assert "Ready closes" not in text_of(await table.slash(table.ada, "orders"))
    await table.slash(table.bo, "ready")
    assert "Ready closes the turn" in text_of(await table.slash(table.ada, "orders"))
    assert "that closes turn 1" in text_of(await table.slash(table.ada, "ready"))
    await table.settle()
    assert (await table.game()).turn == 2


async def test_a_file_replaces_the_draft_alike_in_any_encoding(table):
    await table.start()
    for encoding, line_end in [
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-16-be", "\n"),
        ("cp1252", "\r"),
    ]:
        await table.slash(table.ada, "order", text=KEEP)
        result = await table.slash(table.ada, "order", file=("o.TXT", LETTER.replace("\n", line_end).encode(encoding)))
        assert await draft_of(table, table.ada) == [RAISE, "say Très bien – “à bientôt”"], encoding
        assert "replaces the draft" in text_of(result)


async def test_a_bad_file_leaves_the_draft_and_is_not_fetched_if_its_name_or_size_tells(table, monkeypatch):
    await table.start()
    await table.slash(table.ada, "order", text=RAISE)

    async def refused(name, data, why):
        assert why in text_of(await table.slash(table.ada, "order", file=(name, data)))
        assert await draft_of(table, table.ada) == [RAISE]

    await refused("o.txt", b"%PDF-1.4", "a PDF")
    await refused("o.txt", b" \n", "is empty")
    await refused("o.txt", b"pray\n" * 5001, "the limit is 5,000")
    await refused("o.txt", b"x" * 1001, "the limit for a line is 1,000")
    await refused("o.txt", b"nonsense", "stands as it was")
    monkeypatch.delattr("discord.Attachment.read")
    await refused("o.txt", b"x" * 256_001, "the limit is 256 kB")
    await refused("photo.jpg", b"raise army", "not a text file")


async def test_thousands_of_refused_lines_are_attached_whole(table):
    await table.start()
    text = "".join(f"frobnicate *{n}*\n" for n in range(2000)) + RAISE
    result = await table.slash(table.ada, "order", file=("o.txt", text.encode()))
    assert not result.followups
    assert f"1. {RAISE}" in text_of(result)
    assert table.files_of(result)["how-it-was-read.txt"].count(b": frobnicate") == 2000


async def test_a_draft_as_it_is_shown_can_be_pasted_back(table):
    await start_in_the_middle(table)
    result = await table.slash(table.ada, "order", text="raise army at H; H -> WH; cast zap on WH; say Hail")
    before = await draft_of(table, table.ada)
    shown = next(text for text in texts_in(result.response.message) if text.startswith("**1.**"))
    await table.dm(table.ada, "clear")
    await table.slash(table.ada, "order", file=("pasted.txt", shown.encode()))
    assert len(before) == 4
    assert await draft_of(table, table.ada) == before


async def test_doubtful_lines_are_asked_about_one_by_one_even_after_a_restart(table):
    await start_in_the_middle(table)
    asked = await table.slash(table.ada, "order", text="build vault; build laboratory; build generator")
    assert "What did you mean by “build vault”?" in text_of(asked)
    assert await draft_of(table, table.ada) == []
    await table.restart()
    thumb = Thumb(table, table.ada)
    thumb.shown = asked
    first = next(label for label in thumb.labels if label.endswith("vault in Heor"))
    twice = id_of(asked, first)
    await thumb.tap(first, "Skip")
    await thumb.tap(next(label for label in thumb.labels if label.endswith("generator in Lower Zeth")))
    assert "What did you mean" not in thumb.text
    await press(table, table.ada, twice, thumb.shown)
    assert await draft_of(table, table.ada) == ["build vault in Heor", "build generator in Lower Zeth"]


async def test_a_players_words_stay_text(table):
    await table.start()
    result = await table.slash(table.ada, "order", text="say @everyone **[x](https://example.com)** <@1>")
    assert not any(live in markdown_of(result) for live in ("@everyone", "[x](", "https://", " <@1>"))
    assert "Undo" in labels_of(result)


async def test_autocomplete_offers_whole_legal_orders_that_fit_the_words(table):
    await start_in_the_middle(table)
    for typed, wanted in {
        "bu vault lower": "build vault in Lower Zeth",
        "move heor west": "move 1 army, 1 avian from Heor to West Heor",
        "hire": "hire Osric Thorne",
        "pray on H; harv": "pray on H; harvest Heor",
    }.items():
        assert wanted in await suggested(table, table.ada, "order", "text", typed), typed
    assert await suggested(table, table.ada, "order", "text", "summon hellhound") == []
    assert len(await suggested(table, table.ada, "order", "text")) > 10


@pytest.mark.parametrize("command", ["orders", "ready", "raise"])
async def test_someone_with_no_seat_is_told_so(table, command):
    await table.start()
    assert "no seat" in text_of(await table.slash(table.cy, command))


async def test_a_whole_message_with_story_a_question_and_a_last_word(table):
    await start_in_the_middle(table)
    receipt = await table.dm(table.ada, "Ada smiles upon her *loyal* folk.\nraise army at Heor\nbuild keep\nready")
    assert text_of(receipt).count("as story") == 1
    assert "not Ready, since a question is still open" in text_of(receipt)
    for label in f"A. {KEEP}", "Proclaim it…", "Proclaim":
        receipt = await table.click(table.ada.user, receipt, label)
    assert await draft_of(table, table.ada) == ["raise army at Heor", KEEP, "say Ada smiles upon her *loyal* folk."]
