import io

from openpyxl import load_workbook

from bot.host.engine import exports
from bot.host.offline import audit
from tests.bot.host.exports import export_of
from tests.cogs.kit import labels_of, text_of

RULES = b"""
game: freeform
publish: auto
stats:
  items: null
  conditions: null
  gold: {start: 10, secret: true, each_turn: gold + 1}
  armies: {start: 2}
  notes: {text: true, secret: gm}
"""


async def start(table):
    await table.create(rules=RULES, game="freeform")
    for player in table.ada, table.bo:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")


async def download(table):
    (raw,) = table.files_of(await table.slash(table.gm, "gm sheet")).values()
    return load_workbook(io.BytesIO(raw))


async def upload(table, book):
    book.save(file := io.BytesIO())
    return await table.slash(table.gm, "gm sheet", file=("books.xlsx", file.getvalue()))


def row(book, number):
    page = book["Seats"]
    return {heading.value: cell for heading, cell in zip(page[1], page[number], strict=True)}


async def test_an_old_spreadsheet_makes_one_secret_edit_that_verifies_and_undoes_no_play(table):
    await start(table)
    book = await download(table)
    ada = row(book, 2)
    ada["Gold"].value, ada["Armies"].value, ada["Notes"].value = 50, 7, 'Owes @Bo <@12>; "777"'
    await table.pass_time(hours=48)
    before = (await table.game()).revision

    preview = await upload(table, book)
    assert "Ada, Armies: 2 → 7" in text_of(preview)
    assert "Seats, B2 (Ada, Gold): you changed 10 to 50, but it has since become 11." in text_of(preview)
    assert (await table.game()).revision == before
    assert "Done: 2 changes" in text_of(await table.click(table.gm, preview, "Apply 2 changes"))
    await table.settle()
    assert (await table.game()).revision == before + 1
    assert "edited the position" in text_of(table.public()) and "Owes" not in text_of(table.public())

    ada = row(await download(table), 2)
    assert [ada[key].value for key in ("Gold", "Armies", "Notes")] == [11, 7, 'Owes @Bo <@12>; "777"']
    assert labels_of(await upload(table, book)) == []
    await table.click(table.gm, await table.slash(table.gm, "gm rollback"), "Roll back")
    await table.settle()
    assert row(await download(table), 2)["Armies"].value == 2
    await table.click(table.gm, await table.slash(table.gm, "gm end"), "End it")
    await table.settle()
    assert audit.verify(exports.read(await export_of(table.host, await table.game(), None))).fault is None


async def test_the_books_are_only_for_a_named_gm_and_take_only_their_own_games_current_preview(table):
    await start(table)
    assert "Only this game's GMs" in text_of(await table.slash(table.ada, "gm sheet"))
    assert "shows every secret" in text_of(await table.slash(table.member("Mo", manager=True), "gm sheet"))
    assert "limit is 2,000 kB" in text_of(await table.slash(table.gm, "gm sheet", file=("a.csv", bytes(2_000_001))))

    (raw,) = table.files_of(await table.slash(table.gm, "gm sheet", kind="csv")).values()
    foreign = await table.slash(table.gm, "gm sheet", file=("a.csv", raw.replace(b",g", b",g9")))
    assert "not made from this game" in text_of(foreign)
    preview = await table.slash(table.gm, "gm sheet", file=("a.csv", raw.replace(b"Bo,10", b"Bo,3")))
    await table.click(table.gm, await table.slash(table.gm, "gm edit", change="gold Bo 4"), "Apply")
    assert "moved on" in text_of(await table.click(table.gm, preview, "Apply 1 change"))
