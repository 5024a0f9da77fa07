"""Law: no amount of story, quotation or comment around legal orders changes what is ordered."""

import random

import pytest

from tests.corpus.score import GAMES, entries, position

SUBJECTS = ["The old queen", "A raven", "Her captain", "The mob", "Nobody in the valley", "My weary steward", "Night"]
DEEDS = [
    "watched the fires burn low",
    "remembers the harvest of that year",
    "had sworn never to march again",
    "would rather build a tomb than kneel",
    "laughed, and the hall fell silent",
    "is waiting for the attack that never comes",
    "dreams of war, and wakes screaming",
]
SPEAKERS = ["the mob screams", "whispered the spy", "Bo cried", "says the oracle"]


def prose(whim):
    return " ".join(f"{whim.choice(SUBJECTS)} {whim.choice(DEEDS)}." for _ in range(whim.randint(1, 4)))


def wrapping(whim, order):
    """Some lines that order nothing, though most of them hold a legal order."""
    return whim.choice(
        [
            prose(whim),
            f"*{prose(whim)}*",
            f'"{order}!" {whim.choice(SPEAKERS)}.',
            f"{prose(whim)} “{order},” {whim.choice(SPEAKERS)}.",
            f"> {order}",
            f"Bo wrote:\n> {order}\n> {prose(whim)}",
            f"[quote=Bo]{order}[/quote]",
            f"[quote=Bo]\n{prose(whim)}\n[quote=Ada]{order}[/quote]\n{order}\n[/quote]",
            f"# {order}",
            f"; {order}",
            f"// {order}",
            f"/* {prose(whim)}\n{order} */",
            f"~~{order}~~",
            f"Note to self: {order}",
            "",
        ]
    )


def ending(whim, order):
    return whim.choice(["", f"-- \nAda\n{order}", f"On Tuesday, Ada wrote:\n{order}", f"Next turn:\n{order}"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.soak)])
def test_wrapping_changes_no_order(game, seed):
    whim = random.Random(seed)
    given = [entry for entry in entries(game) if entry["means"]]
    for entry in whim.sample(given, 15):
        ruleset, view, _ = position(entry["position"])
        others = [order for each in given if each["position"] == entry["position"] for order in each["means"]]
        others = [order for order in others if '"' not in order]
        lines = []
        for order in entry["means"]:
            lines += [*(wrapping(whim, whim.choice(others)) for _ in range(whim.randint(0, 4))), order]
        text = "\n".join([*lines, wrapping(whim, whim.choice(others)), ending(whim, whim.choice(others))])
        wrapped, bare = ruleset.read(view, [], text), ruleset.read(view, [], "\n".join(entry["means"]))
        assert (wrapped.orders, wrapped.ready) == (bare.orders, False), text
        assert wrapped.refused == [], text
