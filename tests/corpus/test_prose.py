"""Orders in running prose are found, and prose that only speaks of an order gives none."""

import random

import pytest

from tests.corpus.score import GAMES, entries, position
from tests.fuzzing import sizes

NO_ORDER = {
    "warlocks-fire": [
        "I was going to build a keep in North Heor but changed my mind.",
        "Bo wants me to attack West Heor with both armies.",
        "Bo's hounds march from Heor to West Heor.",
        "I need more mana to cast Kindle on West Heor.",
        "I'm saving up to research Warcraft I.",
        "It would be nice to build a lab in South Zeth.",
        "Remind me to build a lab in South Zeth.",
        "Should I build a lab in South Zeth? Not sure yet.",
        "I built a lab in South Zeth, and it was great.",
        "I like the temple in South Zeth.",
        "Attack West Heor from Heor with the dragons.",
        "Attack West Heor from Heor, but leave one army behind to guard it.",
        "Attack West Heor from Heor. Keep one army at home though.",
        "Attack West Heor from Heor. With the hounds.",
        "Build a wall in North Heor to keep Bo out.",
        "Spare the temple in South Zeth, for the gods are watching.",
        "Summon a few hellhounds for the war.",
        "Send half my armies from Heor to West Heor.",
        "Move the brave army from South Zeth to Old Zeth.",
        "Donate about 5 or 6 mana to be safe.",
        "Build a keep in North Heor once the lab is done.",
        "Build a keep in North Heor after Bo attacks.",
        "Build a keep in North Heor should Bo come closer.",
        "You should build a lab in South Zeth, Bo.",
        "My advisors think we should attack West Heor from Heor.",
        "Attacking West Heor from Heor looks risky.",
        "The mob storms the temple in South Zeth and tears down the vault in East Heor.",
        "Ada dreams that her armies march from Heor to West Heor.",
        "Ada refuses to build a temple in Heor. She sulks.",
        "In the old tales, the queen raises an army at Heor and loses it all.",
        "Had I the mana, I would summon three hellhounds.",
        "No point in casting Kindle on West Heor, it always fails.",
        "Too early to attack West Heor with Maya.",
        "Summon a hellhound. Just kidding.",
        "Summon a hellhound, said nobody ever.",
        "Tell Bo that I attack West Heor from Heor.",
        "Later on:\nbuild a shiny lab in South Zeth",
        "I will attack West Heor with Maya when I'm ready.",
    ],
    "warlords": ["Stack 2 is too weak to attack Loremark.", "Bo will take Loremark with stack 2 I think."],
    "romans": [
        "Army 1 is tired of marching to Capua.",
        "Hannibal buys 20 infantry at Rome.",
        "Army 3 could take Rhegium.",
    ],
    "wizards": ["Wood is cheap. Gems sell for 6 each, which is nice.", "I sold 40 gems and bought 300 wood."],
}


@pytest.mark.parametrize("name", NO_ORDER)
def test_speaking_of_an_order_does_not_give_it(name):
    ruleset, view, _ = position(name)
    assert [text for text in NO_ORDER[name] if ruleset.read(view, [], text).orders] == []


def test_a_reworded_order_is_told_back_and_a_guess_is_only_offered():
    ruleset, view, _ = position("warlocks-fire")
    taken = ruleset.read(view, [], "Her masons erect a sturdy keep in North Heor, to give Bo pause.")
    assert list(map(ruleset.write, taken.orders)) == ["build keep in North Heor"]
    assert any(note.startswith("Read ") and "build keep in North Heor" in note for note in taken.notes)
    offered = ruleset.read(view, [], "Magic II beckons")
    assert (offered.orders, [each.meanings for each in offered.refused]) == ([], [("research Magic II",)])


def test_the_story_that_is_offered_holds_whole_sentences_and_no_plan():
    ruleset, view, _ = position("warlocks-fire")
    reading = ruleset.read(
        view,
        [],
        "The crows are hungry. Bo is miles off, so I'll have a fresh army raised at my tower and get a lab built there "
        "to speed things up. Next turn I'll go for West Heor. The army I already have in South Zeth can go take Zeth.",
    )
    assert list(map(ruleset.write, reading.orders)) == [
        "raise army at East Heor",
        "build laboratory in East Heor",
        "move 1 army from South Zeth to Zeth",
    ]
    assert reading.story == "The crows are hungry."


@pytest.mark.parametrize("game", GAMES)
@sizes(8, 100)
def test_no_jumble_of_words_breaks_the_reader_or_loses_the_draft_unsaid(game, size):
    whim, found = random.Random(game), entries(game)
    words = [word for entry in found for word in entry["text"].split()]
    for entry in whim.sample(found, size):
        ruleset, view, _ = position(entry["position"])
        draft = ruleset.read(view, [], "\n".join(entry.get("draft", []))).orders
        pieces = [
            words[(at := whim.randrange(len(words))) : at + whim.randint(1, 5)] for _ in range(whim.randint(1, 4))
        ]
        reading = ruleset.read(view, draft, " ".join(word for piece in pieces for word in piece))
        assert all(order in reading.orders for order in draft) or reading.notes or reading.refused
