"""Whole drafts: the order of their lines, proclamations, and the limits."""

from itertools import permutations

import pytest

from rules.core.orders import validator
from rules.warlocks.orders import Donate, Pray, Say
from rules.warlocks.plan import Plan
from rules.warlocks.preview import preview
from rules.warlocks.view import View
from tests.rules.warlocks.kit import check, default_rules, read, state_from
from tests.rules.warlocks.language.table import typed, view_of


@pytest.mark.parametrize(
    ("seat", "lines"),
    [
        ("Ada", ["summon 4 hellhounds", "donate 15", "harvest LZ"]),
        ("Ada", ["gen in W. Heor", "H -> WH", "1 army H -> LH", "disband hellhound"]),
        ("Bo", ["donate 5", "research mysticism"]),
        ("Bo", ["build keep in LC", "3 armies D -> ND -> LC", "tailwind on D"]),
    ],
)
def test_the_order_of_lines_does_not_matter(seat, lines):
    readings = [typed("\n".join(shuffled), seat) for shuffled in permutations(lines)]
    assert all(len(orders) == len(lines) and not reading.refused for orders, reading in readings)
    assert len({frozenset(orders) for orders, _ in readings}) == 1


def test_of_two_that_conflict_the_later_is_refused():
    orders, reading = typed("pray\nsummon 2 hellhounds")
    assert (orders, [refused.number for refused in reading.refused]) == (["pray"], [2])


def test_a_line_that_was_held_up_does_not_replace_a_later_one():
    assert typed("donate 5\nresearch mysticism\ndonate 3", "Bo")[0] == ["research Mysticism I", "donate 3"]


def test_lines_are_added_to_the_draft():
    assert read(view_of(), [Donate(2), Pray()], "donate 3").orders == [Pray(), Donate(3)]


def test_more_is_not_taken_for_the_whole_donation():
    reading = read(view_of(), [Donate(2)], "donate 3 more")
    assert (reading.orders, len(reading.refused)) == ([Donate(2)], 1)


@pytest.mark.parametrize(
    "text",
    [
        "If you dare, Bo: don't! Why?",
        "**bold**, ~~struck~~, [b]tag[/b], `code` and ||spoiler||",
        '"Quoted"',
        "raise army; and the world will know · Ada",
        ": a  colon,\u00a0and   spaces",
        "2 of us say so (really",
        "ж" * 1000,
    ],
)
@pytest.mark.parametrize("head", ["say ", "12. say ", "* say "])
def test_a_proclamation_is_kept_verbatim(head, text):
    assert read(view_of(), [], f"{head}{text}\npray").orders == [Say(text), Pray()]


@pytest.mark.parametrize(
    ("text", "limit"),
    [("pray\n" * 5001, "5,000"), ("pray\n" + "x" * 1001, "1,000"), ("pray\nsay " + "x" * 1001, "1,000")],
    ids=["lines", "line", "proclamation"],
)
def test_text_past_a_limit_leaves_the_draft_untouched(text, limit):
    reading = read(view_of(), [Donate(2)], text)
    assert reading.orders == [Donate(2)]
    assert [limit in refused.why for refused in reading.refused] == [True]


def test_text_at_the_limits_is_read():
    assert typed("raise army\n" * 4999 + "pray".ljust(1000))[0] == ["raise army at East Heor", "pray"]


def test_a_text_of_too_many_unknown_words_is_refused_whole():
    orders, reading = typed("raise army\n" + "".join(f"xyzzy plugh quux zork {n}\n" for n in range(1001)))
    assert orders == []
    assert [refused.why for refused in reading.refused] == [
        "Over 4,000 of these words are not understood. Send the orders by themselves."
    ]


def test_a_loose_verb_that_makes_no_order_of_its_object_is_refused():
    orders, reading = typed("destroy Maya\nraise army")
    assert orders == ["raise army at East Heor"]
    assert "does not say what to do" in reading.refused[0].why


def test_a_draft_has_a_longest_length(monkeypatch):
    monkeypatch.setattr(Plan, "limit", 2)
    orders, reading = typed("raise army\ndonate 1\npray\ndonate 2")
    assert orders == ["raise army at East Heor", "donate 2"]
    assert "orders at most" in reading.refused[0].why


def test_checks_grow_in_step_with_the_text_up_to_a_ceiling(monkeypatch):
    calls = []
    why_not = Plan.why_not
    monkeypatch.setattr(Plan, "why_not", lambda plan, order: calls.append(order) or why_not(plan, order))

    def checks(lines):
        calls.clear()
        text = "".join(
            f"move {9 + n} armies from H to WH\n" if n % 10 else f"donate {1 + n % 7}\n" for n in range(lines)
        )
        orders, reading = typed(text)
        assert len(orders) == 1
        assert len(reading.refused) == lines * 9 // 10
        return len(calls)

    assert checks(400) <= 4.5 * checks(100)
    monkeypatch.setattr(validator, "MOST_CHECKS", 500)
    assert checks(400) == 500


@pytest.mark.parametrize("form", ["**{number}.** {order}\n-# {remark}", "{number}. {order}\n{remark}"])
def test_a_draft_as_it_is_shown_reads_back(form):
    text = "raise army; hellhound; kindle WH; H->WH; EH->UR; keep in WH; lab in H; harvest LZ; pray; hire Gideon"
    orders, reading = typed(f"{text}; demolish vault; murder Hester; research warcraft; donate 3; say Hello")
    shown = zip(orders, preview(view_of(), reading.orders).remarks, strict=True)
    pasted = "\n".join(form.format(number=n, order=order, remark=remark) for n, (order, remark) in enumerate(shown, 1))
    assert len(orders) == 15
    assert typed(pasted)[0] == orders


def test_only_a_living_warlock_gives_orders():
    view = view_of()
    reading = read(View(view.rules, view.state, None), [], "raise army")
    assert (reading.orders, len(reading.refused)) == ([], 1)


@pytest.mark.parametrize("name", ["Keep", "in H", "if", "2", "raise army", "H", "Lab", "not"])
def test_no_warlocks_name_changes_what_an_order_means(name):
    rules = default_rules()
    state = state_from(f"warlocks: {{'{name}': {{tower: H, mana: 5}}, Bo: {{tower: LF}}}}", rules)
    view = View(rules, state, name)
    orders, reading = typed("raise army\nbuild keep in H\nlab in H\nif so, do not pray", view=view)
    assert orders == ["raise army at Heor", "build keep in Heor", "build laboratory in Heor"]
    assert check(view, reading.orders).refused == []
