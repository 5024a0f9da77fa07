"""Notes as prose, under headings that say whose words they are."""

import re
from collections.abc import Iterable, Mapping

from bot.host.engine.frozen import load_events
from bot.host.engine.jobs import Played, Position, standing
from bot.store.note import Note
from rules.core.report import Prose
from rules.core.sheet import Seat

PICTURE_BYTES = 250_000
"""The most that a picture takes once it is kept."""


def told(notes: Iterable[Note], pictures: Mapping[str, bytes]) -> list[Prose]:
    """Narration first, and the rest in the order in which it was said."""
    return [
        Prose(title(note), note.text, [*note.lines], pictures.get(note.picture), note.kind == "narration", note.link)
        for note in sorted(notes, key=lambda note: (note.kind != "narration", note.number))
    ]


def title(note: Note) -> str:
    match note.kind:
        case "narration":
            return f"Told by the GM, to {note.seat} alone" if note.secret else "Told by the GM"
        case "ruling":
            return f"The GM’s {'secret ' * note.secret}ruling for {note.seat}"
        case "petition":
            return f"{note.seat}’s petition, in turn {note.turn}"
        case "edit":
            return "By the GM’s hand"
        case "change":
            return "For the record"
        case "roll":
            return "The dice"
    return f"{note.seat}’s story"


def edit_as_story(before: Position, played: Played) -> tuple[tuple[str, ...], tuple[Seat, ...]]:
    """A worker's job: what an edit changed, and the seats that it names or whose score it moves."""
    ruleset, scores = before.frozen.open(), standing(before).scores
    events = load_events(ruleset, played.events)
    exact = "\n".join(ruleset.describe_edit(events))
    touched = (
        seat
        for seat, score in scores.items()
        if played.standing.scores.get(seat) != score or re.search(rf"(?<!\w){re.escape(seat)}(?!\w)", exact)
    )
    return tuple(ruleset.tell_edit(events)), tuple(touched)


def illustration(data: bytes) -> bytes:
    """A worker's job: an uploaded picture as it is kept. Raises Refusal."""
    from bot.drawing.base.illustrations import fitted

    return fitted(data, PICTURE_BYTES)
