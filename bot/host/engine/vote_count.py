"""Counting an open vote. The count depends on the game alone, so the clock notices whatever change decides it."""

from bot.store.model import Chair, Game, Vote

BY_MAJORITY = ("pause", "resume")


def voters(game: Game, vote: Vote) -> list[Chair]:
    """The chairs whose ballots count. The absent hold up no pause, but an ending needs them till their seats open."""
    return [
        chair
        for chair in game.living
        if chair.seat in vote.ballots
        or (chair.present if vote.motion in BY_MAJORITY else chair.user_id is not None and not chair.on_offer)
    ]


def result(game: Game) -> bool | None:
    """Whether the open vote has passed or failed. None if it is undecided, or there is none."""
    if (vote := game.vote) is None:
        return None
    ballots = {chair.seat: vote.ballots.get(chair.seat) for chair in voters(game, vote)}
    # A concession needs a winner who is still in the game, and somebody else to concede.
    conceding = set(ballots) - set(game.side_of(vote.winner) if vote.winner else ())
    if not conceding or vote.winner not in (None, *(chair.seat for chair in game.living)):
        return False
    cast = list(ballots.values())
    needed = len(cast) // 2 + 1 if vote.motion in BY_MAJORITY else len(cast)
    if cast.count(True) >= needed:
        return True
    return False if len(cast) - cast.count(False) < needed else None
