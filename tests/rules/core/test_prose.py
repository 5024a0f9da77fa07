import pytest

from rules.core.prose import clipped, fitted, listed, many, percent, quoted, some


def test_lists_are_joined_and_cut_as_prose():
    assert [listed(items) for items in ("", "A", "AB", "ABC")] == ["", "A", "A or B", "A, B or C"]
    assert (some("ABC", 3), some("ABCDE", 3, "others")) == ("A, B and C", "A, B and 3 others")


def test_counts_take_the_plural_unless_they_are_one():
    assert [many(0, "turn"), many(1, "turn"), many(1200, "city", "cities")] == ["0 turns", "1 turn", "1,200 cities"]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.001, "under 1%"), (0.005, "under 1%"), (0.5, "50%"), (0.995, "over 99%"), (1, "100%")],
)
def test_only_a_certainty_is_nothing_or_all(chance, text):
    assert percent(chance) == text


def test_text_is_cut_to_its_limit():
    assert (clipped("one two", 7), clipped("one two", 5)) == ("one two", "one…")
    assert fitted(["", "one", "seventeen", "two"], 9, " · ") == "one · two"
    assert fitted(["seventeen", "a"], 4) == "sev…"
    assert quoted(" a \n b\ud800") == '"a b?"'
    assert len(quoted("x" * 500)) == 62
