"""The names that people give their characters and games."""

import re
from collections.abc import Sequence

from bot.host.core.mentions import MENTION, chair_mentioned
from bot.store.model import Chair
from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import visible_line
from rules.core.sheet import NAME_LIMIT

_EMOJI = re.compile(r"<a?:\w{1,32}:\d{1,20}>")
_RAW_ID = re.compile(r"<(?:@[!&]?|#)\d{15,20}>")


def clean_name(typed: str) -> str:
    """A typed name as one line of visible text. Raises Refusal if it cannot be one."""
    typed = _EMOJI.sub(" ", typed[: NAME_LIMIT * 40])
    if _RAW_ID.search(typed):
        raise Refusal("A name cannot mention another person, a role or a channel. Type it in letters.")
    name = visible_line(typed)
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A name can have at most {NAME_LIMIT} characters, and that has {len(name)}.")
    if not any(character.isalnum() for character in name):
        raise Refusal("A name needs at least one letter or digit.")
    return name


def find_chair(chairs: Sequence[Chair], typed: str) -> Chair:
    """The seat that is named, or whose player is mentioned. Raises Refusal."""
    if mention := MENTION.fullmatch(typed.strip(" .")):
        return chair_mentioned(chairs, int(mention[1]))
    by_seat = {chair.seat: chair for chair in chairs}
    return by_seat.get(typed) or by_seat[Names({seat: seat for seat in by_seat}, noun="player", parts=True).find(typed)]
