"""What comes of a Freeform ballot."""

from rules.core.ballot import Poll
from rules.core.prose import many, some
from rules.freeform import phases
from rules.freeform.events import Told
from rules.freeform.turn import actions
from rules.freeform.turn.context import Turn

_ICON = "🗳️"


def count(turn: Turn) -> bool:
    """Tells the result and carries it out. Returns whether a tie is left to the GM."""
    poll, turn.state.poll = turn.state.poll, None
    held = phases.ballots_in(turn.rules, turn.state.phase)
    if poll is None or not held:
        return False
    (key, ballot), leaders = held[0], poll.leaders()
    if not leaders:
        turn.tell(Told("Nobody voted, so nothing is chosen.", _ICON))
        return False
    support = many(poll.tally()[0].weight, "vote")
    tie = f"{some([_named(poll, each) for each in leaders], 5)} tie, with {support} each."
    if len(leaders) > 1 and ballot.tie != "lot":
        upshot = "It is left to the GM." if ballot.tie == "gm" else "Nothing is chosen."
        turn.tell(Told(f"{tie} {upshot}", _ICON, _details(poll)))
        return ballot.tie == "gm"
    chosen = turn.dice.pick(f"{turn.state.turn}.{turn.state.phase}/tie", leaders)
    named = _named(poll, chosen)
    said = f"{tie} The lot falls on {named}." if len(leaders) > 1 else f"The vote goes to {named}, with {support}."
    turn.tell(Told(said, _ICON, _details(poll)))
    if chosen in poll.ballot.seats:
        actions.befall(turn, f"ballots.{key}", ballot.do, chosen)
    return False


def _named(poll: Poll, choice: str) -> str:
    return choice if choice in poll.ballot.seats else f"“{choice}”"


def _details(poll: Poll) -> tuple[str, ...]:
    return tuple(
        f"{each.choice}: {many(each.weight, 'vote')}" + f" ({', '.join(each.seats)})" * bool(each.seats)
        for each in poll.tally()
    )
