"""The votes of a game's ballots. Those of past ballots are kept for a rollback to bring back."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from bot.store.database import Database, Write, as_json
from rules.core.ballot import Ballot, Poll, Vote
from rules.core.sheet import Seat

_CHOICES = msgspec.json.Decoder(tuple[str, ...])
_OPEN = "game_id = ? AND closed_by IS NULL"


class Voter(NamedTuple):
    """A seat, whose vote passes to a substitute, or else a person."""

    seat: Seat | None
    user_id: int | None


async def open_votes(db: Database, game_id: int) -> dict[Voter, tuple[str, ...]]:
    """Each voter's choices, the earliest vote first."""
    rows = await db.rows(f"SELECT seat, user_id, choices FROM votes WHERE {_OPEN} ORDER BY id", game_id)
    return {Voter(seat, user_id): _CHOICES.decode(choices) for seat, user_id, choices in rows}


def poll(ballot: Ballot, votes: dict[Voter, tuple[str, ...]]) -> Poll:
    """The ballot with those votes, as a record holds it: without anyone's id."""
    return Poll(ballot, tuple(Vote(voter.seat, choices) for voter, choices in votes.items()))


def cast(game_id: int, voter: Voter, choices: Sequence[str]) -> list[Write]:
    """Replaces a voter's vote. With no choices it is withdrawn."""
    drop = Write(f"DELETE FROM votes WHERE {_OPEN} AND seat IS ? AND user_id IS ?", (game_id, *voter))
    sql = "INSERT INTO votes (game_id, seat, user_id, choices) VALUES (?, ?, ?, ?)"
    return [drop, Write(sql, (game_id, *voter, as_json(choices)))] if choices else [drop]


def close(game_id: int, revision: int) -> Write:
    return Write(f"UPDATE votes SET closed_by = ? WHERE {_OPEN}", (revision, game_id))


def reopen(game_id: int, closed_by: int) -> Write:
    """Makes open copies of the votes that this record counted."""
    columns = "game_id, seat, user_id, choices"
    sql = f"INSERT INTO votes ({columns}) SELECT {columns} FROM votes WHERE game_id = ? AND closed_by = ? ORDER BY id"
    return Write(sql, (game_id, closed_by))
