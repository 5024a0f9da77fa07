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


def test_a_hint_leads_a_search_past_a_list_of_places_to_the_order_that_it_names():
    def chores(place):
        return lambda: Step("What?", [Branch(verb, verb, order=f"{verb} {place}") for verb in ("tax", "feed")])

    def farms():
        return Step("Where?", [Branch(f"f{number}", "Farm", more=chores(number)) for number in range(30)])

    others = [Branch(f"raid{number}", "Raid", more=places("raid")) for number in range(30)]
    top = Step("What?", [*others, Branch("rule", "Farms", "Tax and feed", more=farms)])
    found = search(lambda path: walk(top, path, str), "fe", usable=lambda order: order != "feed 0")
    assert [choice.order for choice in found[:2]] == ["feed 1", "feed 2"]
