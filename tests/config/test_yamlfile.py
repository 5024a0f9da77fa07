import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from config.text import Unreadable
from config.yamlfile import MAX_BYTES, parse

CLEAN = """\
units:
  selkie:
    name: "Seal: grey"
    at: [1, -2]
  golem: {attack: 1, name: 'Rock, big'}
names:
  - Maya
orders: |
  raise army
  say hi
"""


def read(text):
    return parse("house.yaml", text.encode()).data


def refusal(text):
    with pytest.raises(Unreadable) as caught:
        read(text)
    return str(caught.value)


def test_only_plain_numbers_and_three_words_are_not_text():
    assert read("[NO, on, 18:00, 007, 2026-01-01, 1e3, .nan, 1.50, '5', 5, -5, 1.5, True, null, ~]") == [
        *["NO", "on", "18:00", "007", "2026-01-01", "1e3", ".nan", "1.50", "5"],
        *[5, -5, 1.5, True, None, None],
    ]


def test_keys_stay_as_typed():
    assert list(read("{2: a, True: b, null: c, NO: d}")) == ["2", "True", "null", "NO"]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(": 1", ":\t1"),
        CLEAN.replace("  ", "\u00a0 ").replace("attack: ", "attack:\u00a0"),
        CLEAN.replace('"Seal: grey"', "“Seal: grey”").replace("'Rock, big'", "‘Rock, big’"),
        CLEAN.replace("attack: 1", "attack:1").replace("at: [", "at:[").replace('name: "', 'name:"'),
        CLEAN.replace("- Maya", "– Maya").replace("golem", "go\u200blem"),
        CLEAN.replace("  say", "  \tsay"),
        CLEAN.replace("  raise", " \u00a0raise").replace("  say", " \u00a0say"),
        f"```yaml\n{CLEAN}```\n",
        f"---\n{CLEAN}---\n",
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(text):
    assert read(text) == yaml.safe_load(CLEAN)


def test_a_players_words_are_left_alone():
    words = "raise army\n“build keep”\nOrders:pray {a:1}\nsay a\u00a0b, “c”, 😀\n"
    assert read("a: |\n" + "".join(f"  {line}\n" for line in words.splitlines())) == {"a": words}
    assert read(yaml.safe_dump({"a": words}, allow_unicode=True)) == {"a": words}
    assert read(yaml.safe_dump({"a": words})) == {"a": words}
    assert read(json.dumps({"a": words})) == {"a": words}
    assert read("a: He said, “no”, twice") == {"a": "He said, “no”, twice"}


@pytest.mark.parametrize(
    "text",
    [
        "deities:\n  - Ra:Horus\n  - Set",
        "deities: [Set, Ra:Horus]\nabout: Ra:Horus",
        "about: write {attack:1}, say:“no”",
        "about: “Fog” is on\nnames:\n- Ra:Horus",
    ],
)
def test_a_file_that_is_right_as_written_is_not_repaired(text):
    assert read(text) == yaml.safe_load(text)


@pytest.mark.parametrize(
    "text", ["a:1", "a:\n  b:1", "a: {b: 1, c:2}", "a:\n- b:1\n  c:2", "a:\n  – b", "a: [“b, c”]", "a: 1\u00a0"]
)
def test_a_slip_that_happens_to_be_valid_yaml_is_repaired(text):
    clean = re.sub(r":(?=\d)", ": ", text).translate(str.maketrans("–“”\u00a0", '-"" '))
    assert read(text) == yaml.safe_load(clean)


def test_a_slip_elsewhere_does_not_spoil_a_list_item_with_a_colon():
    assert read("about:Sea\u00a0war\nnames:\n\t- Ra:Horus") == {"about": "Sea war", "names": ["Ra:Horus"]}


def test_a_list_item_with_a_colon_has_a_second_reading():
    assert parse("house.yaml", b"a:\n- b:1").repaired().data == {"a": [{"b": 1}]}
    assert parse("house.yaml", b"a:\n- b: 1").repaired() is None


def test_aliases_and_merges_work():
    assert read("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\nc: *x")["b"] == {"p": 1, "q": 3}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3", 3, "duplicate of the one on line 1"),
        ("a:\n  b:\n\tc: 1", 3, "Tabs and spaces are mixed"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "lacks a comma or its ]"),
        ("a: 1\nb: 'open\nc: 3", 2, "quote is not closed"),
        ("a: 1\nb: c: d", 2, "quotes around text that has a colon"),
        ("a: 1\nb 2\nc: 3", 2, "colon is missing"),
        ("a: !!python/name:len", 1, "Tags"),
        ("a: &x [*x]", 1, "no finished anchor"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("{[1]: 2}", 1, "A key must be"),
        ("a: 1\nb: \x7f", 2, "U+007F"),
    ],
)
def test_a_mistake_is_refused_with_its_line(text, line, cause):
    assert refusal(text).startswith(f"house.yaml, line {line}: ")
    assert cause in refusal(text)


def test_the_size_limit_is_exact():
    assert read("a: 1\n#".ljust(MAX_BYTES, "x")) == {"a": 1}
    assert "1 MB" in refusal("a: 1\n#".ljust(MAX_BYTES + 1, "x"))


def test_the_depth_limit_is_exact_and_counts_through_aliases():
    assert str(read("[" * 32 + "]" * 32)).count("[") == 32
    assert "32 levels" in refusal("[" * 33 + "]" * 33)
    assert "32 levels" in refusal("[" * 100_000)
    assert "32 levels" in refusal("a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)))


def test_aliases_cannot_multiply_a_file():
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
    assert "200,000" in refusal(laughs)
    assert "200,000" in refusal(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 5000}]")


def test_a_key_path_finds_its_line_in_any_spelling():
    document = parse("house.yaml", b"# note\nUnits:\n  Sea Wolf:\n    tags:\n      - a\n      - b\n")
    assert (
        document.explain(("units", "sea_wolf", "tags", 1), "No.") == "house.yaml, line 6, units.sea_wolf.tags[2]: No."
    )
    assert document.follow(("units", "sea_wolf", "absent")) == (2, 3)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"ab1 \t\n\n:,-[]{}&*!|>'\"#?%@\\“”\u00a0", ": ", "- ", "<<", "---"])).map("".join))
def test_any_text_is_data_or_a_refusal(text):
    try:
        json.dumps(read(text))
    except Unreadable as error:
        assert str(error).startswith("house.yaml, line ")
