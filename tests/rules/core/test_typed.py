import pytest

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.reading import read_lines
from rules.core.typed.tokens import REMARK, UNKNOWN


def raid(text):
    if not text.startswith("raid "):
        raise Refusal("Only raids.")
    return text.removeprefix("raid ")


def add(reading, line):
    reading.orders.append(raid(line.text))


def test_each_line_becomes_an_order_a_refusal_or_a_note():
    draft = ["Holm"]
    reading = read_lines(draft, "1. **raid Skye**\r\n\r\n- dance\n~~raid Uist~~\n~~raid Uist~~", add)
    assert reading == Reading(["Holm", "Skye"], [Refused("- dance", "Only raids.", 3)], ['Passed over "raid Uist".'])
    assert draft == ["Holm"]


def test_a_line_with_a_fault_is_not_read():
    reading = read_lines([], "raid Holm ~~raid Skye", add)
    assert reading.orders == []
    assert "never ends" in reading.refused[0].why


def test_a_proclamation_is_refused_unless_the_game_takes_them():
    assert "no proclamations" in read_lines([], "say Hail", add).refused[0].why
    assert read_lines([], "say *Hail*", add, lambda reading, line: reading.orders.append(line.speech)).orders == [
        "*Hail*"
    ]


def test_text_past_a_limit_leaves_the_draft_as_it_was():
    reading = read_lines(["Holm"], "raid Skye\n" * 5001, add)
    assert (reading.orders, len(reading.refused)) == (["Holm"], 1)


@pytest.mark.parametrize(("text", "kind"), [("army #2 marches", UNKNOWN), ("army # 2 marches", REMARK)])
def test_a_number_sign_before_a_digit_opens_no_remark(text, kind):
    assert Lexicon({}, {}).tokens(text)[1].kind == kind
