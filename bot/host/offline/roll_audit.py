"""Checks that an export's `/roll`s are all there, in order, and add up."""

from collections.abc import Sequence

from bot.store.note import Note, Throw
from rules.core.dice import Dice
from rules.core.dice_notation import parse
from rules.core.errors import Refusal


class RollAudit:
    def __init__(self) -> None:
        self._last = 0

    def fault(self, notes: Sequence[Note], key: bytes) -> str | None:
        """What is wrong with the rolls among the next record's notes. Each has one public note, even if secret."""
        for note in notes:
            if (throw := note.throw) is None:
                continue
            self._last += not note.secret
            if throw.number != self._last:
                return f"roll {throw.number} is out of order, or one before it is missing"
            if (note.rolls or throw.dice) and not _follows(note, throw, key):
                return f"its key does not give {throw.total} for roll {throw.number}"
        return None


def _follows(note: Note, throw: Throw, key: bytes) -> bool:
    try:
        total = parse(throw.dice).roll(dice := Dice(key), throw.label).total
    except Refusal:
        return False
    return (total, tuple(dice.rolls), bool(throw.veil)) == (throw.total, note.rolls, note.secret)
