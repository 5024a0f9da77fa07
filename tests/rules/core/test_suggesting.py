from rules.core.menus import Branch, Step, walk
from rules.core.shortcut import Blank, Shortcut
from rules.core.suggesting import holding, search


def places(verb):
    return lambda: Step("Where?", [Branch(place, place, order=f"{verb} {place}") for place in ("Holm", "Skye")])


def test_what_begins_with_the_typed_words_comes_first():
    assert holding("HÉO", ["West Heor", "Daos", "Heor"], str) == ["Heor", "West Heor"]


def test_a_search_finds_whole_orders_by_the_start_of_any_word():
    top = Step("What?", [Branch(verb, verb, more=places(verb)) for verb in ("raid", "trade")])
    assert [choice.order for choice in search(lambda path: walk(top, path, str), "sk ra")] == ["raid Skye"]


def test_a_blank_gets_its_preposition_once_and_only_when_filled():
    shortcut = Shortcut("raid", "", "raid {place}", (Blank("place", "", lambda *_: [], preposition="at"),))
    assert [shortcut.text({"place": text}) for text in ("Holm", "in Holm", "")] == [
        "raid at Holm",
        "raid in Holm",
        "raid",
    ]
