"""Whole texts, read against a position."""

import codecs

import pytest
from hypothesis import strategies as st

from config.text import decode
from rules.wizards.language.one_line import parted
from rules.wizards.language.reader import VERBS
from rules.wizards.language.redaction import redact
from rules.wizards.plan import Plan
from tests.fuzzing import examples
from tests.rules.wizards.kit import RULES, read, start, view_of, write
from tests.rules.wizards.midgame import midgame

VIEW = view_of(midgame(), "Ada")
FILE = """\
#WOW ORDERS 15 1 hunter2 14
; the city
RESEARCH Will
SHIRE 1,5 ; Demons Pass
RECRUIT 10 "Hill Dwarves Spearmen"
@BUILD GRA WOD 100
MOVE 5 HDMIL 1,1

SHIRE 1,2
TAX M
#END
"""
LINES = [
    "RESEARCH Will",
    'SHIRE 1,5: RECRUIT 10 "Hill Dwarves Spearmen"',
    "SHIRE 1,5: @BUILD Granary Wood 100",
    'SHIRE 1,5: MOVE 5 "Hill Dwarves Militia" 1,1',
    "SHIRE 1,2: TAX Medium",
]
CURLY = FILE.replace('"H', "“H").replace('n"', "n”")
SAVED = {
    "as it is": FILE.encode(),
    "Windows": codecs.BOM_UTF8 + FILE.replace("\n", "\r\n").encode(),
    "old Mac": FILE.replace("\n", "\r").encode(),
    "UTF-16": FILE.encode("utf-16"),
    "curly quotes": CURLY.encode("cp1252"),
    "lower case": FILE.lower().encode(),
    "upper case": FILE.upper().encode(),
    "tabs": FILE.replace(" ", "\t").encode(),
    "hard spaces": FILE.replace(" ", "\u00a0 ").encode(),
    "invisible marks": FILE.replace("E", "E\u200b").encode(),
    "indented": FILE.replace("\n", "  \n   ").encode(),
    "quoted in a reply": "".join(f"> {line}\n" for line in FILE.splitlines()).encode(),
    "in a code block": f"```text\n{FILE}```".encode(),
    "no envelope": "\n".join(FILE.splitlines()[1:-1]).encode(),
    "no quotes": FILE.replace('"', "").encode(),
    "spaced shires": FILE.replace("1,5", "(1, 5)").encode(),
    "in a letter": f"Hello,\nFREE pizza for the GM\n{FILE}\nSent from my phone".encode(),
    "as the draft is printed": "".join(f"{n}. {line} · 100 gold\n" for n, line in enumerate(LINES, 1)).encode(),
}


def lines(reading):
    return [write(RULES, order) for order in reading.orders]


@pytest.mark.parametrize("raw", SAVED.values(), ids=list(SAVED))
def test_a_file_reads_alike_however_it_was_saved(raw):
    reading = read(VIEW, [], decode(raw))
    assert (lines(reading), reading.refused) == (LINES, [])


def test_a_bad_line_gets_its_number_and_spoils_no_other():
    rows = FILE.splitlines()
    rows[5:5] = ["dance", "RECRUIT 10 Knights", 'NAMEHERO 0 "Ada', "MOVE 5 HDMIL 4,5"]
    reading = read(VIEW, [], "\n".join(rows))
    assert lines(reading) == LINES
    assert [(each.number, each.line) for each in reading.refused] == list(enumerate(rows[5:9], 6))


@pytest.mark.parametrize("heading", ["SHIRE 1,9", "SHIER 1,2", "SHIRE", "Province 1,2", "~~SHIRE 1,2~~", "SHIRE 12"])
def test_orders_under_a_bad_heading_do_not_fall_to_the_shire_above(heading):
    reading = read(VIEW, [], f"SHIRE 1,5\nFEED 2\n{heading}\nTAX H\nRESEARCH Will")
    assert lines(reading) == ["SHIRE 1,5: FEED 2", "RESEARCH Will"]
    assert (reading.refused[-1].number, "line 3" in reading.refused[-1].why) == (4, True)


def test_without_a_heading_the_only_shire_that_fits_is_taken_and_told():
    reading = read(VIEW, [], "recruit 5 militia\nexplore 1\nfeed 2")
    assert lines(reading) == ['SHIRE 1,5: RECRUIT 5 "Hill Dwarves Militia"', "SHIRE 1,3: EXPLORE 1 NORMAL"]
    assert len(reading.notes) == 2
    assert "SHIRE 1,5" in reading.refused[0].why
    first = view_of(start(2), "Azimar")
    assert lines(read(first, [], "feed 2")) == [f"SHIRE {first.me.city}: FEED 2"]


@pytest.mark.parametrize(
    ("plain", "formal"),
    [
        ("SHIRE 1,2: move 5 militia to 1,1 then 1,4", "SHIRE 1,2: MOVE 5 HDMIL 1,1 1,4"),
        ("SHIRE 1,2: attack all militia into 2,1", "SHIRE 1,2: ATTACK 25 HDMIL 2,1"),
        ("move all worms to 1,1", "SHIRE 1,5: MOVE 4 WORM 1,1"),
        ("control 1,3", "SHIRE 1,3: CONTROL YES"),
        ("SHIRE 1,3: control", "SHIRE 1,3: CONTROL YES"),
        ("recruit spearmen 10", "SHIRE 1,5: RECRUIT 10 HDSPE"),
        ("ally with Bo", "ALLY 2 YES"),
        ("autocontrol on", "AUTOCONTROL YES"),
        ("trade 10 wood to Bo at 2,1", "TRADE 10 WOD 2 2,1"),
        ("SHIRE 1,4: transfer 5 militia to ship 1", "SHIRE 1,4: TRANSFER 5 HDMIL 1 SHIP"),
        ("namehero 1 Born to 9 Lives", 'NAMEHERO 1 "Born to 9 Lives"'),
    ],
)
def test_plain_wording_means_the_formal_order(plain, formal):
    reading = read(VIEW, [], plain)
    assert (reading.orders, reading.refused) == (read(VIEW, [], formal).orders, [])
    assert reading.orders


FED, TAXED = "SHIRE 1,4: FEED 2", "SHIRE 1,5: TAX High"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (f"{FED}; {TAXED}", [FED, TAXED]),
        ("1,4: feed 2; in 1,5 tax high", [FED, TAXED]),
        (f"feed 2 in 1,4 please; for safety; {TAXED}", [FED, TAXED]),
        ("SHIRE 1,5; tax high", [TAXED]),
        (f"{FED} ; so that I can recruit 10 militia", [FED]),
        (f"{FED}; tax high next turn", [FED]),
        (f"~~{FED}; {TAXED}~~", []),
        (f"Next turn: {FED}; {TAXED}", []),
        (f"; {TAXED}", []),
    ],
)
def test_in_a_message_of_one_line_a_semicolon_parts_orders(text, kept):
    assert lines(read(VIEW, [], parted(VIEW, text))) == kept


@pytest.mark.parametrize("text", [f"{FED} {TAXED}", f"{FED} | {TAXED}", "1,4: feed 2 1,5: tax high"])
def test_two_shires_orders_that_run_together_are_refused_and_not_swapped(text):
    reading = read(VIEW, [], f"{text}\nFEED 3")
    assert (reading.orders, len(reading.refused)) == ([], 2)
    assert "run together" in reading.refused[0].why


@pytest.mark.parametrize("remark", ["(home):", "(next to my city):", "(by 1,5)"])
def test_a_remark_after_a_heading_names_no_other_shire(remark):
    assert lines(read(VIEW, [], f"Shire 1,4 {remark} feed 2")) == [FED]


def test_an_order_behind_a_semicolon_is_a_comment_and_the_player_is_told():
    reading = read(VIEW, [], "SHIRE 1,5\ntax medium; feed 2\nRESEARCH Will ; at last")
    assert lines(reading) == ["SHIRE 1,5: TAX Medium", "RESEARCH Will"]
    assert ["rest of line 2" in note for note in reading.notes] == [True]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("SHIRE 1,5 (the city)\nFEED 2 (for safety)\nTAX (high)", ["SHIRE 1,5: FEED 2", "SHIRE 1,5: TAX High"]),
        ("SHIRE 1,5\nNAMEHERO 0 Ada (the Bold)", ['SHIRE 1,5: NAMEHERO 0 "Ada the Bold"']),
        ("SHIRE 1,5\nNAMEHERO 0 Ada (for luck)", ['SHIRE 1,5: NAMEHERO 0 "Ada"']),
        ("SHIRE 1,5\nFEED 2 (if there is food)\nMOVE 5 HDMIL 1,1 (or 1,2)\nRECRUIT 5 HDMIL (make that 6)", []),
        ("Orders:\nSHIRE 1,5\n\nFEED 2\n**Next turn**\nSHIRE 1,2\nTAX H\n\nRESEARCH Will", ["SHIRE 1,5: FEED 2"]),
        ("RESEARCH Will\nNext turn:\nSHIRE 1,2: TAX H", ["RESEARCH Will"]),
    ],
)
def test_asides_and_headings_are_read_as_in_every_game(text, kept):
    assert lines(read(VIEW, [], text)) == kept


def test_a_text_past_the_limit_is_not_shown_back_with_its_password():
    assert "hunter2" not in repr(read(VIEW, [], "PASSWORD hunter2\n" + "x" * 5000))


def test_a_later_setting_replaces_an_earlier_one_unless_it_is_refused():
    draft = read(VIEW, [], "SHIRE 1,5\nFEED 2\nPRODUCE WOD 10\nPRODUCE STN").orders
    reading = read(VIEW, draft, "SHIRE 1,5\nFEED 3\nPRODUCE WOD 20\nPRODUCE MIT")
    assert lines(reading) == ["SHIRE 1,5: PRODUCE Stone", "SHIRE 1,5: FEED 3", "SHIRE 1,5: PRODUCE Wood 20"]
    assert "“SHIRE 1,5: FEED 3” replaces “SHIRE 1,5: FEED 2”." in reading.notes


def test_control_goes_with_the_refused_move_that_it_needed():
    reading = read(VIEW, [], "SHIRE 1,5\nMOVE 5 Knights 1,1\nSHIRE 1,1\nCONTROL yes")
    assert (reading.orders, [each.number for each in reading.refused]) == ([], [2, 4])


def test_an_order_after_the_end_and_an_old_template_are_pointed_out():
    reading = read(VIEW, [], "#WOW ORDERS 1 1 - 13\n#END\nRESEARCH Will")
    assert (reading.orders, reading.refused[0].number) == ([], 3)
    assert "headed turn 13" in reading.notes[0]


SECRETS = [
    "PASSWORD hunter2",
    '  @password "hunter2 too" ; hunter2',
    "1. **Password**: hunter2",
    "PASWORD hunter2",
    "; PASSWORD hunter2",
    "PASSWORDhunter2",
    "SHIRE 1,5: PASSWORD hunter2",
    "PASS\u200bWORD hunter2",
    "ADDRESS hunter2@example.com",
    "#WOW ORDERS 15 1 hunter2 14",
    "> #wow orders hunter2",
]


@pytest.mark.parametrize("line", SECRETS)
def test_a_password_or_address_is_redacted_and_never_shown_back(line):
    text = f"{line}\r\nRESEARCH Will\n"
    assert "hunter2" not in redact(text)
    assert redact(text).endswith("\r\nRESEARCH Will\n")
    reading = read(VIEW, [], text)
    assert "hunter2" not in repr(reading)
    assert (lines(reading), reading.refused) == (["RESEARCH Will"], [])


def test_password_and_address_get_a_note():
    assert ["not needed" in note for note in read(VIEW, [], "PASSWORD a\nADDRESS b@c").notes] == [True, True]


def test_other_text_is_not_redacted():
    text = 'pass this turn\nNAMEHERO 1 "Password"\nadd 2 armies\r\n'
    assert redact(text) == text


def test_a_full_draft_refuses_only_what_does_not_fit():
    reading = read(VIEW, [], "SHIRE 1,5\n" + "FEED 2\n" * Plan.limit + "TAX H")
    assert lines(reading) == ["SHIRE 1,5: FEED 2"]
    assert [each.number for each in reading.refused] == [Plan.limit + 2]


PIECES = [
    "0", "1", "2", "7", "50", "999999999", "٣", "1,5", "1,2", "1,3", "9,1", "88,4", '"', '""', ";", "@", "yes", "HERO",
    "SHIP", "GROUND", "NONE", "ARTIFACT", "UNIT", "WOD", "GLD", "HDMIL", "SPRIT", "GRA", "MSW", "FMO", "SPR", "Bo",
]  # fmt: skip
LINE = st.tuples(
    st.sampled_from([*VERBS, "SHIRE"]), st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=5)
)


@examples(st.lists(LINE, min_size=8, max_size=20), quick=3, long=15)
def test_any_text_is_read_without_raising_and_what_is_kept_reads_back(rows):
    reading = read(VIEW, [], "\n".join(["SHIRE 1,5", *(" ".join([verb, *rest]) for verb, rest in rows)]))
    again = read(VIEW, [], "\n".join(lines(reading)))
    assert (again.orders, again.refused) == (reading.orders, [])
    assert all(each.number and each.why for each in reading.refused)
