"""Whole legal orders that fit what has been typed so far, found in the game's own menu."""

import heapq
from itertools import count

from bot.host.drafts import Menus
from cogs.common.controls import MENU_LIMIT
from cogs.orders.trail import Path
from rules.core.draft import Choice
from rules.core.names import fold

MOST_MENUS = 16
"""Opened for one keystroke, each in about a millisecond."""

HINT = " · "
"""Between a suggestion and its hint."""


def hinted(text: str, choice: Choice) -> tuple[str, str]:
    return f"{text}{HINT}{choice.hint}" if choice.hint else text, text


def unhinted(option: str) -> str:
    """Discord sends a suggestion's label, not its value, if the person went back and edited the command."""
    return option.partition(HINT)[0].strip()


def search(menus: Menus, typed: str, start: Path = ()) -> list[Choice]:
    """Goes first down the paths whose labels account for the most of the words."""
    wanted, order = fold(typed).split(), count()

    def missing(text: str) -> int:
        words = fold(text).split()
        return sum(not any(word.startswith(part) for word in words) for part in wanted)

    found: dict[str, Choice] = {}
    waiting = [(len(wanted), next(order), start, "")]
    for _ in range(MOST_MENUS):
        if not waiting or len(found) >= MENU_LIMIT:
            break
        *_, path, said = heapq.heappop(waiting)
        for choice in menus(path).choices:
            words = f"{said} {choice.label} {choice.value}"
            if choice.order is None:
                heapq.heappush(waiting, (missing(words), next(order), (*path, choice.value), words))
            elif not missing(f"{words} {choice.order}"):
                found.setdefault(choice.order, choice)
    return list(found.values())
