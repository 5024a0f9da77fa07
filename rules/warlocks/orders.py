"""A Warlock's orders, with nothing left to infer. Places are codes, Heroes are names and the rest are ids."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from rules.warlocks.rulebook import ARMY

Force = tuple[tuple[str, int], ...]
"""(kind, count) pairs, as `force` orders them."""
Verdict = Literal["hire", "decline", "retain", "dismiss", "murder", "release", "convince"]


def force(pieces: Mapping[str, int]) -> Force:
    """The pieces as a Force: Armies first, then Units by id, so that equal forces compare equal."""
    if len(pieces) == 1:
        (pair,) = pieces.items()
        return (pair,) if pair[1] else ()
    pairs = [(ARMY, pieces[ARMY])] if pieces.get(ARMY) else []
    for kind in sorted(pieces):
        if kind != ARMY and pieces[kind]:
            pairs.append((kind, pieces[kind]))
    return tuple(pairs)


class _Order(Struct, frozen=True, tag_field="order", omit_defaults=True):
    pass


class Raise(_Order, frozen=True, tag="raise"):
    at: str


class Summon(_Order, frozen=True, tag="summon"):
    unit: str
    count: int = 1


class Disband(_Order, frozen=True, tag="disband"):
    at: str
    kind: str
    count: int = 1


class Move(_Order, frozen=True, tag="move"):
    path: tuple[str, ...]
    """Where it starts, then each step."""
    pieces: Force = ()
    """Empty for a Hero who walks alone."""
    heroes: tuple[str, ...] = ()
    """In order of name."""


class Cast(_Order, frozen=True, tag="cast"):
    spell: str
    target: str | None = None
    destination: str | None = None
    pieces: Force = ()
    """With `destination`, for a spell that carries pieces from its target."""
    sites: tuple[str, ...] = ()
    """In order of code, for a ritual that needs them. Left out, the ritual under way goes on."""


class Pray(_Order, frozen=True, tag="pray"):
    target: str | None = None


class Harvest(_Order, frozen=True, tag="harvest"):
    at: str


class Build(_Order, frozen=True, tag="build"):
    improvement: str
    at: str


class Demolish(_Order, frozen=True, tag="demolish"):
    improvement: str
    at: str


class Research(_Order, frozen=True, tag="research"):
    topic: str


class Donate(_Order, frozen=True, tag="donate"):
    amount: int | None = None
    """None is `donate all`."""


class Answer(_Order, frozen=True, tag="answer"):
    """A decision about a Hero. A second answer about the same Hero is refused."""

    verdict: Verdict
    hero: str


class Betray(_Order, frozen=True, tag="betray"):
    partner: str


class Swear(_Order, frozen=True, tag="swear"):
    liege: str


class Say(_Order, frozen=True, tag="say"):
    text: str


Order = (
    Raise
    | Summon
    | Disband
    | Move
    | Cast
    | Pray
    | Harvest
    | Build
    | Demolish
    | Research
    | Donate
    | Answer
    | Betray
    | Swear
    | Say
)
