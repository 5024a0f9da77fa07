import re

from rules.wizards.language.reader import VERBS
from rules.wizards.manual import guide, orders, topics
from rules.wizards.plan.forecast import dry_run
from tests.rules.wizards.kit import RULES, play, read, rules_with, start, view_of


def test_the_reference_has_each_of_the_43_orders_once():
    pages = orders.global_orders(RULES), orders.city_orders(RULES), orders.shire_orders(RULES)
    verbs = [verb for page in pages for verb in {row[0].split()[0] for row in page.passages[0].body.rows}]
    assert sorted([*verbs, "FINISH", "HALT"]) == sorted(VERBS)
    assert len(verbs) == 43


def test_the_walk_through_can_be_played_as_written():
    state = start(4, 0)
    me = state.wizards[1]
    region = me.city.split(",")[0]
    text = "\n".join(re.sub(r"\b8,", f"{region},", line) for line, _ in guide.first_orders(RULES))
    view = view_of(state, me.seat)
    reading = read(view, [], text)
    assert (reading.refused, dry_run(view, reading.orders).warnings) == ([], {})
    after = play(state, {me.seat: reading.orders}).state
    assert set(view_of(after, me.seat).shires) == {me.city, f"{region},1", f"{region},2"}
    assert list(after.shires[me.city].works) == ["GRA"]


def test_house_rules_show_in_the_pages():
    pages = repr(topics(rules_with(turn_limit=77, start={"peasants": 432}, units={"SWORD": {"name": "Bravos"}})))
    assert all(text in pages for text in ("after turn 77", "432 peasants", "Bravos"))


def test_the_designers_are_credited_and_discoveries_are_not_spoiled():
    pages = repr(topics(RULES))
    assert "David Harris and Chris Horn" in pages
    assert "Firestorm" not in pages
