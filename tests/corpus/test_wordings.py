"""Loose wordings are read as they are meant, and their near neighbours are never guessed at."""

import pytest

from tests.corpus.score import position

GO = "tech infantry"
CASES = {
    "romans": {
        "Rome declares war on Macedonia": "war on Macedonia",
        "Carthage declares war on Macedonia": "",
        "Our consuls hire a leader for army 2": "hire leader for army 2",
        "Carthage's Senate hires a leader for army 2": "",
        "Rome buys 10 cavalry": "buy 10 cavalry at Rome",
        "Fabius leads army 1 to Capua": "army 1 63 3",
        "Fabius takes army 3 to Tarentum": "",
        "army 1 to Capua and buy 20 infantry there": "army 1 63 3; buy 20 infantry at Capua",
        "army 1 to Capua; send army 2 there too": "army 1 63 3; army 2 63 3",
        "army 1 to Capua because it is warm. army 2 trains": "army 1 63 3; army 2 T 3",
        "Buy:\n20 infantry at Rome\narmy 1 to Capua": "buy 20 infantry at Rome; army 1 63 3",
        "army 1 boards fleet A": "army 1 B 3",
        "army 3 boards fleet A": "",
        "Keep army 2 in Rome": "army 2 hold 3",
        "Keep army 2 in Capua": "",
        "army 3 to rhegium and have 1 and 2 both train": "army 3 6632 3; army 1 T 3; army 2 T 3",
        "army 3 to Rhegium\narmy 3 aggressiveness 5": "army 3 6632 5",
        "1: T\n2: army 3 hold": "army 1 T 3; army 3 hold 3",
        "all four armies train": "",
        "army 3 to Rhegium (stubborn)": "army 3 6632 4",
        "say Rome is ..... (stubborn)": "say Rome is ..... (stubborn)",
        "army 2 stays in Capua and trains": "",
    },
    "wargame": {
        f"{GO}\nBuild:\n5 infantry\nArmy: 3 cavalry": f"{GO}; build 5 infantry",
        "Tech:\ncavalry 1\nnavy 1": "",
        f"{GO}\nI'd torpedo Bo as well, but we have a deal.": GO,
        f"{GO}; bomb Bo and torpedo him": f"{GO}; bomb Bo; torpedo Bo",
        f"{GO}; build 5 navy, because I want to blockade Bo, and bomb Cy": f"{GO}; build 5 navy",
        f"{GO}; build 9 inf; reinforce K8 with 9 infantry": f"{GO}; build 9 infantry; reinforce K8",
        f"{GO}; build 9 inf; reinforce K8 with 5 infantry": f"{GO}; build 9 infantry",
        f"{GO}; build 3 inf, 3 cav; place the cavalry in K8": f"{GO}; build 3 infantry, 3 cavalry",
        f"{GO}; build 6 inf at K8 and attack L8 from there": f"{GO}; build 6 infantry; reinforce K8; attack K8 L8",
    },
    "warlords": {
        "2 attacks Loremark and 3 waits": "attack Loremark with 2; wait 3",
        "move 3 to Elvallie, Aldric and 2 cavalry attack Loremark": "",
        "move 3 to Elvallie and produce archers there": "move 3 to Elvallie; produce Elven Archers in Elvallie",
        "move 3 to Elvallie and disband it": "move 3 to Elvallie",
        "Attack:\nLoremark with 2": "attack Loremark with 2",
        "stack 1 at 9,9: search Old Barrow": "",
    },
    "wizards": {
        "tax high in 1,4 and feed 2 there": "SHIRE 1,4: TAX High; SHIRE 1,4: FEED 2",
        "recruit 5 militia there": "",
        "tax high in 1,4; feed 2 there": "SHIRE 1,4: TAX High; SHIRE 1,4: FEED 2",
        "SHIRE 1,4: TAX High; feed 2": "SHIRE 1,4: TAX High; SHIRE 1,4: FEED 2",
        "SHIRE 1,4\nTAX High; feed 2": "SHIRE 1,4: TAX High",
    },
}


@pytest.mark.parametrize(("game", "text"), [(game, text) for game, cases in CASES.items() for text in cases])
def test_only_what_is_meant_is_ordered(game, text):
    ruleset, view, _ = position(game)
    assert "; ".join(map(ruleset.write, ruleset.read(view, [], text).orders)) == CASES[game][text]


@pytest.mark.parametrize(
    ("game", "draft", "text", "after"),
    [
        ("wizards", "SHIRE 1,4: TAX Medium", "city tax should be low", "SHIRE 1,4: TAX Medium"),
        ("wizards", "SHIRE 1,5: MOVE 10 Militia 1,1", "change 1,1 to 1,3", "SHIRE 1,5: MOVE 10 Militia 1,3"),
        ("wizards", "SHIRE 1,4: TAX Medium", "remove the order for 1,1", "SHIRE 1,4: TAX Medium"),
        ("romans", "army 3 6632 3", "bump army 3 up to aggressiveness 5", "army 3 6632 5"),
        ("warlords", "disband 2 Light Infantry from 2", "Wait, don't disband anything.", ""),
    ],
)
def test_a_change_reaches_only_the_order_that_it_names(game, draft, text, after):
    ruleset, view, _ = position(game)
    reading = ruleset.read(view, ruleset.read(view, [], draft).orders, text)
    assert "; ".join(map(ruleset.write, reading.orders)) == after


def test_an_order_in_unknown_words_is_offered_by_its_gist():
    ruleset, view, _ = position("warlocks-storm")
    reading = ruleset.read(view, [], "Meanwhile one army sets forth from Kesh to claim Corth in thy name.")
    assert (reading.orders, [each.meanings for each in reading.refused]) == ([], [("move 1 army from Kesh to Corth",)])
