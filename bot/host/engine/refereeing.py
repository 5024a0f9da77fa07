"""The jobs behind the dossier of a locked turn."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from bot.host.engine import jobs
from bot.host.engine.frozen import load_events, load_state
from bot.host.engine.jobs import Played, Position
from bot.host.engine.pictures import Turn
from rules.core.dossier import Dossier
from rules.core.errors import Refusal
from rules.core.sheet import REFEREE, Seat

_UNCHANGED = " Nothing was changed."


class TypedEdit(Struct, frozen=True):
    """Changes that a GM has typed under one seat's name."""

    seat: Seat
    text: str
    where: str = ""
    """For a refusal to begin with, such as "Line 12: "."""


class AppliedEdit(Struct, frozen=True):
    """One seat's changes, worked out."""

    text: str
    """As `Ruleset.edit` takes it."""
    played: Played
    lines: list[str]


def dossier(turn: Turn) -> Dossier:
    seen = turn.seen_by(REFEREE)
    return seen.ruleset.dossier(seen.view, seen.events)


def edits(position: Position, wanted: Sequence[TypedEdit]) -> list[AppliedEdit]:
    """Applies each edit to the position that the one before has left. Raises Refusal."""
    ruleset, made = position.frozen.open(), []
    for each in wanted:
        try:
            text = ruleset.edit_for_seat(load_state(ruleset, position.state), each.seat, each.text)
            played, lines = jobs.edit(position, text)
        except Refusal as refusal:
            raise Refusal(f"{each.where}{str(refusal).removesuffix(_UNCHANGED)}{_UNCHANGED}") from None
        made.append(AppliedEdit(text, played, lines))
        position = Position(position.frozen, played.state)
    return made


def not_yet_made(position: Position, wanted: Sequence[TypedEdit], made: Sequence[str]) -> list[TypedEdit]:
    """The edits that are not among those `made`, so that a file which is sent twice counts once."""
    (ruleset, state), left, fresh = position.open(), [*made], []
    for each in wanted:
        with suppress(Refusal):
            if left and (text := ruleset.edit_for_seat(state, each.seat, each.text)) in left:
                left.remove(text)
                continue
        fresh.append(each)
    return fresh


def public_lines(before: Position, played: Played) -> list[str]:
    """What everyone may know of an edit at once."""
    ruleset = before.frozen.open()
    state, events = load_state(ruleset, played.state), load_events(ruleset, played.events)
    return ruleset.describe_edit(ruleset.visible_events(state, None, events))
