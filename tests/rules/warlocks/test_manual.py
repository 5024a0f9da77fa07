import pytest

from bot.host.engine.rulebooks import load_ruleset, presets
from rules.core.names import Names
from rules.core.report import Table
from rules.core.sheet import Sheet
from rules.warlocks.manual import topics
from rules.warlocks.setup import setup
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, dice, read

RULES = default_rules()


def text_of(topic):
    bodies = [passage.body for passage in topic.passages]
    return "\n".join(
        "\n".join(" | ".join(row) for row in [body.columns, *body.rows]) if isinstance(body, Table) else body
        for body in bodies
    )


def look_up(rules, words):
    pages = {topic.key: topic for topic in topics(rules)}
    return pages[Names({key: [topic.title, key, *topic.aliases] for key, topic in pages.items()}).find(words)]


@pytest.mark.parametrize("preset", presets("warlocks"))
def test_every_page_fits_a_phone(preset):
    for topic in load_ruleset("warlocks", preset=preset).topics():
        assert 0 < len(text_of(topic)) < 3500, topic.key
        for passage in topic.passages:
            assert passage.origin in ("original", "ruling", "addition", "")
            if isinstance(passage.body, Table):
                assert {len(row) for row in passage.body.rows} == {len(passage.body.columns)} <= {2, 3}


def test_everything_with_a_name_finds_a_page_that_names_it():
    tables = (RULES.spells, RULES.units, RULES.deities, RULES.topics, RULES.traits, RULES.improvements, RULES.schools)
    for name in [entry.name for table in tables for entry in table.values()]:
        topic = look_up(RULES, name)
        assert name in topic.title + text_of(topic)


@pytest.mark.parametrize(
    ("words", "key"), [("selkies", "water"), ("FIRESTORM", "fire"), ("piety", "prayer"), ("hero", "heroes")]
)
def test_aliases(words, key):
    assert look_up(RULES, words).key == key


def test_house_rules_show():
    rules = default_rules(
        harvest=77,
        victory={"provinces": 19},
        combat={"die": 2},
        units={"imp": {"attack": 5, "upkeep": 9}},
        schools={"combat": {}},
        spells={"meteor": {"cost": 13, "school": "combat", "effects": [{"kind": "strike", "count": 7, "chance": 11}]}},
    )
    assert "77 Mana" in text_of(look_up(rules, "harvest"))
    assert "own 19 of the 55" in text_of(look_up(rules, "victory"))
    assert "none | 25% | 50%" in text_of(look_up(rules, "duel"))
    assert "Summon an Imp for 9 Mana" in text_of(look_up(rules, "imp"))
    assert "Meteor (13 Mana): 7 strikes, each 11% to kill" in text_of(look_up(rules, "meteor"))


def test_a_game_stripped_bare_still_has_a_manual():
    bare = {table: dict.fromkeys(getattr(RULES, table)) for table in ("spells", "units", "deities", "topics")}
    pages = load_ruleset("warlocks", overrides=bare).topics()
    assert all(topic.passages for topic in pages)
    assert not any(
        word in text_of(topic) for topic in pages for word in ("None", "Firestorm", "Mahnya", "Hellhounds and Selkies")
    )


def test_the_rulebooks_piety_example():
    assert "3 Temples in 5 provinces make 50%" in text_of(look_up(RULES, "piety"))


def test_the_newcomers_opening_is_accepted_as_printed():
    guide = topics(RULES)[0]
    (opening,) = [passage.body.rows for passage in guide.passages if isinstance(passage.body, Table)]
    state = setup(RULES, [Sheet("Ada"), Sheet("Bo")], dice()).state
    reading = read(View(RULES, state, "Ada"), [], "\n".join(order for order, _ in opening))
    assert reading.refused == []
    assert len(reading.orders) == len(opening) == 4
