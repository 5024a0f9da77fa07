"""What workers look up for autocomplete, `/rules` and `/odds`."""

import time
from collections.abc import Mapping
from functools import lru_cache

from bot.host.engine.draft_jobs import menus_of
from bot.host.engine.frozen import Frozen
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.rulebooks import load_ruleset
from rules.core.draft import Choice, Menu
from rules.core.framing import WHOLE_MAP
from rules.core.names import fold
from rules.core.report import Odds, Topic
from rules.core.sheet import Seat
from rules.core.suggesting import Menus, Path, search

KEYSTROKE_SECONDS = 0.1
"""Processor time after which a keystroke opens no more menus. Those it opened are kept, so the next gets further."""
CONTENT_SECONDS = 0.03
"""The same, for one that has something to suggest. Everyone's taps and orders wait behind it."""
_LONGEST = 100
"""Characters in a suggestion, which is Discord's limit."""

Source = Frozen | str
"""A game's own rules, or the name of a game in the catalogue for its standard ones."""


def matching_orders(position: Position, seat: Seat, orders: bytes, typed: str) -> list[Choice]:
    """The order that ends a go is in no menu, since the panel has Ready. It can be typed, and so is offered."""
    ruleset, view = position.view(seat)
    endings = [Choice(line, line, order=line) for line in map(ruleset.write, ruleset.last_orders(view))]
    if typed.strip() and (meant := [each for each in endings if fold(each.label).startswith(fold(typed))]):
        return meant
    menus, end = _within_budget(menus_of(position, seat, orders)), time.thread_time() + CONTENT_SECONDS
    return search(menus, typed, hurried=lambda: time.thread_time() > end, usable=_fits_an_option)


def _fits_an_option(order: str) -> bool:
    return len(order) <= _LONGEST and "\n" not in order


def blank_choices(
    position: Position, seat: Seat, orders: bytes, command: str, key: str, filled: Mapping[str, str], typed: str
) -> list[Choice]:
    """Suggestions for one option of one of the game's own slash commands."""
    shortcut = next(each for each in position.frozen.open().shortcuts if each.name == command)
    blank = next(each for each in shortcut.blanks if each.key == key)
    return blank.suggest(_within_budget(menus_of(position, seat, orders)), filled, typed)


def _within_budget(menus: Menus) -> Menus:
    end = time.thread_time() + KEYSTROKE_SECONDS

    def menu(path: Path) -> Menu:
        return menus(path) if time.thread_time() < end else Menu("")

    return menu


def places(position: Position, seat: Seat | None) -> list[str]:
    ruleset, view = position.view(seat)
    return [WHOLE_MAP, *ruleset.places(view)] if ruleset.has_map else []


def edit_examples(position: Position, seat: Seat | None) -> list[str]:
    ruleset, view = position.view(seat)
    return ruleset.edit_examples(view)


def tradable(position: Position, seat: Seat, giver: Seat) -> list[str]:
    ruleset, view = position.view(seat)
    return ruleset.tradable(view, giver)


def odds(position: Position, seat: Seat | None, text: str) -> Odds:
    ruleset, view = position.view(seat)
    return ruleset.odds(text, view)


def odds_by_rules(source: Source, text: str) -> Odds:
    return _open(source).odds(text)


def topics(source: Source) -> list[Topic]:
    return _topics(_open(source))


@lru_cache(maxsize=8)
def _topics(ruleset: HostedRuleset) -> list[Topic]:
    return ruleset.topics()


def _open(source: Source) -> HostedRuleset:
    return source.open() if isinstance(source, Frozen) else load_ruleset(source)
