from rules.core.dice import Whim
from tests.rules.romans.kit import GAME, history, opening, read

VIEW = GAME.view(opening(), "Rome")


def menu(*path, draft=()):
    return GAME.menu(VIEW, draft, path)


def test_the_keypad_keeps_its_shape_and_marks_the_keys_that_are_barred():
    pad = menu("move", "1", "keys")
    assert pad.columns == 3
    assert [choice.value for choice in pad.choices] == [*"789456123", "go", "B"]
    assert [choice.value for choice in pad.choices if "×" in choice.label] == ["4", "1", "2", "3"]


def test_a_barred_key_says_why_and_changes_nothing():
    assert "is sea" in menu("move", "1", "keys", "4").prompt
    assert "→→★ 80 of 250 km" in menu("move", "1", "keys", "4", "6", "6").prompt
    assert menu("move", "1", "keys", "4", "6", "6", "go").choices[3].order == "army 1 66 4"


def test_a_town_gives_the_path_written_out():
    assert menu("move", "1", "town").choices[0].label == "Capua"
    assert menu("move", "1", "town", "Capua").choices[2].order == "army 1 63 3"


def test_no_path_is_deeper_than_a_button_can_hold():
    path = ["move", "1", "F"]
    while (choice := menu(*path).choices[0]).order is None:
        path.append(choice.value)
    assert len(path) < 32


def test_nothing_is_offered_that_would_spoil_the_draft():
    draft = read("army 1 66").orders
    assert "disband" in [choice.value for choice in menu("organise", "1").choices]
    assert "disband" not in [choice.value for choice in menu("organise", "1", draft=draft).choices]


def test_any_taps_in_mid_game_make_a_legal_draft():
    whim = Whim(1)
    for _, state, _ in history(3, 12)[2::4]:
        for seat in ("Rome", "Carthage"):
            view, draft = GAME.view(state, seat), []
            for _ in range(8):
                path, order = [], None
                while order is None and not (shown := GAME.menu(view, draft, path)).prompt.startswith(
                    "What do you pro"
                ):
                    choice = whim.pick(shown.choices)
                    path, order = [*path, choice.value], choice.order
                reading = GAME.read(view, draft, order or "say Ave")
                assert not reading.refused, path
                assert (order or "say Ave") in map(GAME.write, reading.orders)
                draft = reading.orders
