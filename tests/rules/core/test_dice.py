"""The dice are HMAC-SHA256, as anyone who checks them with the standard library will find."""

import hmac

import pytest

from rules.core.dice import Dice, Roll, face


@pytest.mark.parametrize("length", [0, 1, 32, 63, 64, 65, 200])
def test_a_roll_is_the_hmac_of_its_label(length):
    key = bytes(range(length))
    dice = Dice(key)
    for label, sides in [("", 2), ("duel/AB/1/attacker", 6), ("prayer/Éowyn", 100), ("long/" * 40, 10**30)]:
        expected = int.from_bytes(hmac.digest(key, label.encode(), "sha256")) % sides + 1
        assert dice.roll(label, sides) == face(key, label, sides) == expected
        assert dice.rolls[-1] == Roll(label, sides, expected)


def test_a_digest_that_would_favour_low_faces_is_drawn_again():
    key, sides = b"key", 2**255 + 1  # so that about half of all digests are too high
    redrawn = 0
    for label in "abcdefghijkl":
        message = label.encode()
        while (number := int.from_bytes(hmac.digest(key, message, "sha256"))) >= sides:
            message += b"+"
            redrawn += 1
        assert face(key, label, sides) == number + 1
    assert redrawn
