"""Whole messages: story, status, quotations, second thoughts and proclamations among the orders."""

import pytest

from rules.warlocks.orders import Say
from tests.rules.warlocks.kit import read, write
from tests.rules.warlocks.language.table import view_of

RAISE = "raise army at East Heor"
LAB, VAULT = "build laboratory in North Ryn", "build vault in North Ryn"
MARCH = "move 2 armies from Heor to West Heor"
DEMOLISH = "demolish temple in East Heor"


def sent(text, *draft):
    view = view_of()
    reading = read(view, read(view, [], "\n".join(draft)).orders, text)
    return [write(view.rules, order) for order in reading.orders], reading


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('"Tear down the temple!" the mob screams.\nraise army', "as story"),
        ("Ada stood on the wall. She would attack West Heor at dawn.\n\nOrders:\nraise army", "as story"),
        ("By the blood of my fathers, raise an army", "as story"),
        (f"{'The night was long, and her armies had no rest. ' * 40}\nraise army", "as story"),
        ("**Status**\nNorth Ryn: Keep\n\nraise army", "as accounts"),
        ("Provinces: EH, H\nUnits: 2 Hellhounds\nraise army\nMana: 15 - 0 = 15", "as accounts"),
        ("I have 2 armies in Heor.\nraise army", "as accounts"),
        ("raise army\nOn Tuesday, Ada wrote:\n> research Warcraft I", "as a quotation"),
        ("[quote=Bo]pray[/quote]\nraise army", "as a quotation"),
        ("raise army\n# summon 2 hellhounds\n;move 1 army from H to WH", "as a comment"),
        ("raise army (next turn: keep in NR)", "as a comment"),
        ("raise army\n-- \nAda\nBuild a temple in Heor!", "as a signature"),
        ("Old orders:\npray\nNew orders:\nraise army", "another turn"),
        ("Raise an army. Next turn I'll build a keep in Heor.", "another turn"),
        ("Order\tCost\nraise army\t0\nTotal\t0", "as a header"),
    ],
)
def test_only_the_orders_are_read_and_the_rest_gets_a_note(text, told):
    orders, reading = sent(text)
    assert (orders, reading.refused) == ([RAISE], [])
    assert sum(told in note for note in reading.notes) == 1


@pytest.mark.parametrize("text", ["> raise army", "# raise army", "*raise army*", "My orders:\n> raise army\nThanks!"])
def test_a_mark_that_every_order_has_is_only_style(text):
    assert sent(text)[0] == [RAISE]


@pytest.mark.parametrize("text", ["Bo wrote:\n> raise army", "Next turn:\nraise army", "fortify Heor"])
def test_a_message_that_orders_nothing_by_mistake_is_refused_aloud(text):
    orders, reading = sent(text)
    assert orders == []
    assert reading.refused


def test_story_is_kept_as_typed_to_be_offered_and_notes_are_not():
    text = "The crows are **hungry** tonight.\nraise army\n\nNotes:\nBo is weak in the south, and he knows it."
    assert sent(text)[1].story == "The crows are **hungry** tonight."


@pytest.mark.parametrize(
    ("text", "draft", "after"),
    [
        ("remove 2", [MARCH, RAISE, LAB], [MARCH, LAB]),
        ("remove 1 and 3, then pray", [MARCH, RAISE, LAB], [RAISE, "pray"]),
        ("remove the lab", [LAB, RAISE], [RAISE]),
        ("take the lab out", [LAB, RAISE], [RAISE]),
        ("cancel the attack, too risky", [MARCH, RAISE], [RAISE]),
        ("I changed my mind about the attack, drop it", [MARCH, RAISE], [RAISE]),
        ("no, the vault instead", [LAB, RAISE], [RAISE, VAULT]),
        ("build vault in North Ryn instead", [LAB], [VAULT]),
        ("the lab should go in Heor, not North Ryn", [LAB], ["build laboratory in Heor"]),
        ("make that 1", [MARCH], ["move 1 army from Heor to West Heor"]),
        ("lab in NR, no wait, vault", [], [VAULT]),
        ("lab in NR\nraise army\nscratch that", [], [LAB]),
        ("attack Lower Heor instead", [MARCH], ["move 2 armies from Heor to Lower Heor"]),
        ("remove the lab, build a vault instead", [LAB, "build keep in Heor"], ["build keep in Heor", VAULT]),
        ("These replace my earlier orders:\nraise army", [MARCH, LAB], [RAISE]),
        ("start over\nraise army", [MARCH, LAB], [RAISE]),
    ],
)
def test_a_second_thought_changes_the_draft(text, draft, after):
    orders, reading = sent(text, *draft)
    assert (orders, reading.refused) == (after, [])
    assert any(note.startswith("Removed") for note in reading.notes)


@pytest.mark.parametrize(
    "text", ["remove 7", "remove the keep", "remove the lab?", "build lab in Daos instead", "scratch that"]
)
def test_a_change_that_fails_leaves_the_draft_whole(text):
    orders, reading = sent(text, LAB)
    assert (orders, len(reading.refused)) == ([LAB], 1)


def test_a_change_that_fits_two_orders_is_asked_about_and_each_answer_reads():
    draft = [LAB, "build keep in Heor"]
    orders, reading = sent("no, the temple instead", *draft)
    assert orders == draft
    assert [sent(meaning, *draft)[0] for meaning in reading.refused[0].meanings] == [
        ["build keep in Heor", "build temple in North Ryn"],
        [LAB, "build temple in Heor"],
    ]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("remove the temple", DEMOLISH),
        ("demo temple in EH", DEMOLISH),
        ("The mob screams:\nTear down the temple!", DEMOLISH),
        ("Fire!", "dismiss Maya Silverhawke"),
        ("Say your prayers, Bo.", "say your prayers, Bo."),
        ("Bo says: pray", "pray"),
    ],
)
def test_harm_in_doubt_is_asked_about(text, meaning):
    orders, reading = sent(text)
    assert (orders, [each.meanings for each in reading.refused]) == ([], [(meaning,)])
    assert sent(meaning)[0] == [meaning]


@pytest.mark.parametrize(
    ("text", "ready"),
    [("ready", True), ("ready 👍", True), ("I'm done", True), ("not ready yet", False), ("ready?", False)],
)
def test_a_last_line_says_whether_its_sender_is_ready(text, ready):
    orders, reading = sent(f"raise army\n{text}")
    assert (orders, reading.ready) == ([RAISE], ready)


@pytest.mark.parametrize(
    "remark",
    [
        ". That is, if Bo has left it.",
        " (but not this turn, I am too weak)",
        ", that would be silly",
        " (leave one behind to guard the place)",
        ". Leave one behind.",
    ],
)
def test_a_remark_that_may_qualify_an_order_keeps_it_out_of_the_draft(remark):
    orders, reading = sent(f"Move from Heor to West Heor{remark}")
    assert (orders, len(reading.refused)) == ([], 1)


def test_orders_after_a_proclamation_stay_secret():
    assert sent("say We come in peace; raise army; lab in NR")[0] == ["say We come in peace", RAISE, LAB]


@pytest.mark.parametrize("text", ["Peace to all. Raise army", "Peace, raise army", "Peace; raise armee quikly"])
def test_a_proclamation_that_may_end_in_an_order_is_asked_about(text):
    orders, reading = sent(f"say {text}")
    _, public = reading.refused[0].meanings
    assert (orders, sent(public)[1].orders) == ([], [Say(text)])


def test_a_proclamation_that_holds_an_order_reads_back_whole():
    view, order = view_of(), Say("Beware; raise army")
    assert read(view, [], write(view.rules, order)).orders == [order]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("army takes West Heor", ["move 1 army from Heor to West Heor"]),
        ("research Low Magic II", ["research Magic II"]),
        ("donate everything left", ["donate all"]),
        ("say a grand prayer", ["pray"]),
        ("Use the two Heor armies to take West Heor", [MARCH]),
        ("no attacks this turn, just raise an army", [RAISE]),
        ("raise army in East Hero", [RAISE]),
        ("temple in NR and H", ["build temple in North Ryn", "build temple in Heor"]),
        ("build 2 labs, one in NR and one in H", [LAB, "build laboratory in Heor"]),
        ("build a lab in NR to get ahead", [LAB]),
    ],
)
def test_plain_english(text, orders):
    assert sent(text)[0] == orders


def test_the_hint_for_an_attack_on_a_warlock_names_their_tower():
    assert '"attack Daos"' in sent("kill bo")[1].refused[0].why
