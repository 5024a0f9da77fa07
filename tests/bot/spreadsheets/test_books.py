import csv
import datetime
import io
import re
import zipfile
from functools import cache

import pytest
from openpyxl import load_workbook

from bot.host.engine import jobs, rulebooks, spreadsheet_changes, spreadsheet_pages
from bot.host.engine.frozen import Frozen, dump
from bot.host.engine.spreadsheet_pages import Stamp
from bot.spreadsheets.numbers import whole_number
from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.core.sheet import Sheet

RULES = b"""
ask: [Faith]
stats:
  gold: {start: 1200, secret: true}
  health: {start: 5, max: most health + 5}
  most health: {start: 0}
  economy: {ladder: [poor, stable, rich], start: stable}
  notes: {text: true, secret: gm}
province_stats: {fort: {max: 3}}
pieces: {army: {start: 2}}
map: {generate: 12}
"""
TEXTS = [
    "=1+1",
    "@SUM(A1)",
    "-2",
    "+x",
    "007",
    "1/2",
    "May 5",
    "TRUE",
    "'tis",
    "a;=1+1",
    'a, "b"\n=c',
    "Zoë 🐉",
]


@cache
def opening(seats=("Ada", "=Zoë, 2nd", "007")):
    ruleset = rulebooks.load_ruleset("freeform", house=("rules.yaml", RULES))
    state = ruleset.setup([Sheet(seat, {"faith": "=HYPERLINK(1)"}) for seat in seats], Dice(key_from_seed(1))).state
    return jobs.Position(Frozen.of(ruleset), dump(state))


def edited(position, text):
    return jobs.Position(position.frozen, jobs.edit(position, text)[0].state)


def download(position=None, as_csv=False):
    return spreadsheet_pages.files(position or opening(), Stamp(1, 1), as_csv)


def review(raw, then=None, now=None):
    return spreadsheet_changes.review(then or opening(), now or then or opening(), spreadsheet_pages.read("books", raw))


def changed(*cells):
    """The xlsx with cells of (page, row, heading, value) set."""
    book = load_workbook(io.BytesIO(download()[".xlsx"]))
    for title, row, heading, value in cells:
        page = book[title]
        page.cell(row, [cell.value for cell in page[1]].index(heading) + 1).value = value
    book.save(file := io.BytesIO())
    return file.getvalue()


def seat_rows():
    return list(csv.reader(io.StringIO(download(as_csv=True)["-seats.csv"].decode("utf-8-sig"))))


def saved(rows, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize("text", TEXTS)
def test_a_players_text_stays_text_and_comes_back_unchanged(text):
    literal = text.replace('"', '\\"').replace("\n", "\\n")
    position = edited(opening(), f'notes Ada = "{literal}"')
    files = download(position) | download(position, as_csv=True)
    cells = [cell for row in load_workbook(io.BytesIO(files[".xlsx"]))["Seats"] for cell in row]
    assert {cell.data_type for cell in cells if cell.value == text} == {"s"}
    assert "f" not in {cell.data_type for cell in cells}
    assert not re.search(r'(^|[,;\t\n])"?[=+@-]', files["-seats.csv"].decode())
    assert {review(raw, position).edit for raw in files.values()} == {""}
    assert review(files["-seats.csv"]).changes == [f"Ada, Notes: (empty) → {' '.join(text.split())}"]


def test_text_that_has_passed_between_csv_and_xlsx_is_unchanged():
    assert review(changed(("Seats", 2, "Faith (sign-up)", "'=HYPERLINK(1)"), ("Seats", 4, "Seat", "'007"))).edit == ""
    header, ada, *_ = seat_rows()
    ada[header.index("Notes")] = "'tis"
    assert review(saved([header, ada]), edited(opening(), 'notes Ada "\'tis"')).edit == ""


def test_every_kind_of_cell_can_be_changed():
    seat = {"Gold": -5, "Economy": "Rich", "Items": "Rope, Axe", "Conditions": "Ill 3", "Health": 9, "Most health": 9}
    land = {"Owner": "ada", "Fort": 7, "Army (pieces)": "=Zoë, 2nd (3), nobody (1)".replace("=", "")}
    raw = changed(
        *(("Seats", 3, *each) for each in seat.items()),
        ("Seats", 4, "Out", True),
        *(("Provinces", 2, *each) for each in land.items()),
    )
    result = review(raw)
    seats, lands = spreadsheet_pages.tables_of(edited(opening(), result.edit))
    cells = seats.rows[1].cells
    assert [cells[key] for key in ("gold", "economy", "items", "conditions", "health")] == [
        "-5", "rich", "Rope, Axe", "Ill (3)", "9",
    ]  # fmt: skip
    assert lands.rows[0].cells == {"owner:": "Ada", "fort": "3", "pieces:army": "=Zoë, 2nd (3), nobody (1)"}
    assert "007, Out: no → yes" in result.changes
    assert [remark.partition(": ")[2] for remark in result.remarks] == ["you wrote 7, and the rules hold it at 3."]


def test_only_the_gms_own_cells_count_and_a_conflict_is_left_alone():
    now = edited(opening(), "gold all 7; economy Ada rich; health Ada 1")
    raw = changed(("Seats", 2, "Gold", 50), ("Seats", 2, "Economy", "rich"), ("Seats", 2, "Notes", "Hi"))
    result = review(raw, now=now)
    assert result.changes == ["Ada, Notes: (empty) → Hi"]
    assert result.conflicts == ["Seats, D2 (Ada, Gold): you changed 1200 to 50, but it has since become 7."]


@pytest.mark.parametrize(
    ("separator", "encoding", "gold"),
    [(",", "utf-8-sig", "2,500.00"), (",", "utf-8", "2500,0"), (";", "cp1252", "2.500"), ("\t", "utf-16", "2\xa0500")],
)
def test_a_csv_reads_alike_however_it_was_saved_sorted_and_added_to(separator, encoding, gold):
    header, *rows = seat_rows()
    rows[0][3], rows[1][3] = gold, "1.200"
    rows = [["My game"], [], [*header, "Mine"], *reversed(rows), ["Total", "", "", "9"]]
    result = review(saved(rows, separator, encoding))
    assert result.changes == ["Ada, Gold: 1200 → 2500"]
    assert result.remarks == ['I did not read the column "Mine" and the row "Total", which the game does not have.']


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        (("Seats", 2, "Gold", 2.125), 'Seats, D2 (Ada, Gold): "2.125" is not a whole number.'),
        (("Seats", 2, "Gold", None), "D2 (Ada, Gold): It is empty"),
        (("Seats", 2, "Notes", "#REF!"), "Its formula gives #REF!"),
        (("Seats", 2, "Notes", datetime.date(2026, 1, 2)), "has become a date"),
        (("Seats", 2, "Economy", "vast"), 'no rung called "vast"'),
        (("Seats", 2, "Faith (sign-up)", "None"), "only there to be read"),
        (("Seats", 2, "Seat", "Eve"), 'Seats, A2: There is no seat called "Eve"'),
        (("Seats", 4, "Seat", "Ada"), "Seats, A4: Ada already has a row, at Seats, A2"),
        (("Seats", 1, "Health", "gold"), "Seats, E1: Two columns"),
        (("Seats", 2, spreadsheet_pages.STAMP, None), "has no stamp"),
        (("Seats", 2, spreadsheet_pages.STAMP, "g1r2"), "not from one spreadsheet"),
        (("Provinces", 2, "Army (pieces)", 3), "Say whose pieces"),
        (("Provinces", 2, "Fort", "lots"), "Provinces, C2"),
        (("Seats", 2, "Health", 99), "Seats, E2 (Ada, Health): "),
        (("Seats", 3001, "Gold", 1), "limit of 3,000 rows"),
    ],
)
def test_a_mistake_names_its_cell(cell, said):
    with pytest.raises(Refusal, match=re.escape(said)):
        review(changed(cell))


def test_a_file_that_is_no_such_spreadsheet_is_refused():
    with zipfile.ZipFile(large := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("page.xml", bytes(10_000_001))
    files = {large.getvalue(): "10 MB", download()[".xlsx"][:900]: "damaged", b"%PDF-": "a PDF", b"a,b\n1,2": "no rows"}
    for raw, said in files.items():
        with pytest.raises(Refusal, match=said):
            review(raw)


@pytest.mark.parametrize(
    ("text", "before", "number"),
    [("1.234.567", 0, 1234567), ("1'234", 0, 1234), ("(12)", 0, -12), ("−3,00", 0, -3), ("1,5E+03", 0, 1500),
     ("1.23457E+11", 123456789012, 123456789012), ("110.00000000000001", 0, 110), ("3.000", 3, 3)],
)  # fmt: skip
def test_a_number_is_read_in_any_countrys_way(text, before, number):
    assert whole_number(text, "", before) == number


def test_a_number_that_could_be_two_is_refused():
    with pytest.raises(Refusal, match="could be a decimal's or a thousand's"):
        whole_number("1.500", "", 0)
