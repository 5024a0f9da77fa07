"""Turns Discord's mentions into the names of seats, since a game knows nothing of Discord."""

import re
from collections.abc import Sequence

from bot.store.model import Chair
from rules.core.errors import Refusal
from rules.core.names import words

MENTION = re.compile(r"<@!?(\d{1,20})>")
NO_SEAT = "nonplayer"
"""Stands in typed orders for a mention of someone who has no seat. It is one word, and no game's."""
NAMES_NO_SEAT = "This game is anonymous, so a mention names no seat. Type the seat's name."

_TYPED = re.compile(r"(?<![\w<@])@(\w[\w'’-]{0,40})")
_PUNCTUATION = re.compile(r"""[!-&(-,./:-@\[-`{-~“”→\s]+""")


def chair_mentioned(chairs: Sequence[Chair], user_id: int) -> Chair:
    """The seat of the person who was mentioned. Raises Refusal."""
    if chair := _held_by(chairs, user_id):
        return chair
    if any(chair.masked for chair in chairs):
        raise Refusal(NAMES_NO_SEAT)
    raise Refusal("The person you mentioned is not playing in this game. Mention a player, or type a seat's name.")


def in_option(chairs: Sequence[Chair], text: str) -> str:
    """A command's option, with each mention as a seat's name. Raises Refusal at one of a person who has no seat."""
    return MENTION.sub(lambda found: _name(chair_mentioned(chairs, int(found[1]))), _without_at_signs(chairs, text))


def in_orders(chairs: Sequence[Chair], text: str) -> str:
    """Typed orders, with each mention as a seat's name. One of a person who has no seat spoils only its own order.

    At the start of a line, such a mention only addresses the bot or the GM, and is dropped.
    """

    def seat(found: re.Match[str]) -> str:
        if chair := _held_by(chairs, int(found[1])):
            return _name(chair)
        return "" if found.start() == 0 or found.string[found.start() - 1] == "\n" else NO_SEAT

    return MENTION.sub(seat, _without_at_signs(chairs, text))


def names_a_nonplayer(chairs: Sequence[Chair], text: str) -> bool:
    return NO_SEAT not in text and NO_SEAT in in_orders(chairs, text)


def _held_by(chairs: Sequence[Chair], user_id: int) -> Chair | None:
    return next((chair for chair in chairs if chair.known_holder == user_id), None)


def _name(chair: Chair) -> str:
    """A seat's name without the punctuation that parts orders: a rival chose it, and it goes into another's text."""
    return _PUNCTUATION.sub(" ", chair.seat).strip()


def _without_at_signs(chairs: Sequence[Chair], text: str) -> str:
    """Turns `@Bo` into `Bo`, as Discord leaves it in a DM. Before any other word, the sign still means “at”."""
    if "@" not in text:
        return text
    known = {word for chair in chairs for word in words(chair.seat)}

    def bare(found: re.Match[str]) -> str:
        return found[1] if known.intersection(words(re.sub("['’]s$", "", found[1]))[:1]) else found[0]

    return _TYPED.sub(bare, text)
