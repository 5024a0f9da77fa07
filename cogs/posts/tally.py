"""A ballot's tally: one message, which is edited as votes come in."""

from discord import ButtonStyle

from bot.host.core import deadlines
from bot.host.core.transport import TallyPost
from bot.store.model import Game
from cogs.common.text import bold, escape, length, render
from cogs.common.ui.controls import button
from cogs.posts.outgoing import OutgoingMessage
from rules.core.ballot import Ballot, Poll, Support
from rules.core.prose import many, some

_ROOM = 2500
"""For the choices, of the 4,000 characters that a layout may have."""
_MOST_NAMED = 12


def tally_message(game: Game, post: TallyPost) -> OutgoingMessage:
    if post.poll is None:
        return OutgoingMessage(parts=["🗳️ This tally is no longer kept."])
    poll, ballot = post.poll, post.poll.ballot
    title = f"### 🗳️ {escape(ballot.question or 'The vote')}"
    voted = many(len(poll.counted()), "vote")
    if not post.number:
        return OutgoingMessage(parts=[f"{title}\n{_lines(poll)}"], footer=f"Closed, with {voted}.")
    majority = f" {many(ballot.needed, 'vote')} for one choice ends it sooner." if ballot.needed else ""
    clock = f"{render(deadlines.when(game))}{majority}".strip()
    return OutgoingMessage(
        parts=[f"{title}\n{_lines(poll)}", *filter(None, [_silent(poll)]), clock],
        buttons=[button("Vote", "ballot", game.id, post.number, style=ButtonStyle.primary)],
        footer=f"{voted} so far. {_terms(ballot)} `/vote` alone withdraws.",
    )


def _terms(ballot: Ballot) -> str:
    who = "Anyone here may vote" if ballot.anyone else "Living players vote"
    return who + ", for as many choices as they like" * ballot.approval + "." + " Write-ins count." * ballot.write_ins


def _lines(poll: Poll) -> str:
    """Choices by weight, and then the options that have no vote. Voters' names go first when room is short."""
    tally = poll.tally()
    backed = {each.choice for each in tally}
    tally += [Support(option, 0, ()) for option in poll.ballot.options if option not in backed]
    lines = [_line(poll.ballot, each, named=True) for each in tally]
    if length("\n".join(lines)) > _ROOM:
        lines = [_line(poll.ballot, each, named=False) for each in tally]
    while length("\n".join(lines)) > _ROOM:
        lines.pop()
    if left_out := len(tally) - len(lines):
        lines.append(f"-# And {left_out} more, none ahead of those.")
    return "\n".join(lines) or "No votes yet."


def _line(ballot: Ballot, support: Support, *, named: bool) -> str:
    numbered = support.choice in ballot.options and not ballot.seats
    number = f"{ballot.options.index(support.choice) + 1}) " if numbered else ""
    written = " ✍️" * (support.choice not in ballot.listed)
    line = f"{number}{bold(support.choice)}{written} · {many(support.weight, 'vote')}"
    voters = [seat + f" ×{ballot.weights[seat]}" * (ballot.weights.get(seat, 1) != 1) for seat in support.seats]
    if not (named and voters):
        return line
    return f"{line}\n-# {'Among them: ' * ballot.anyone}{escape(some(voters, _MOST_NAMED))}"


def _silent(poll: Poll) -> str:
    voted = {vote.seat for vote in poll.counted()}
    silent = [seat for seat in poll.ballot.weights if seat not in voted and not poll.ballot.anyone]
    return f"Not voting: {escape(some(silent, 8))}" if silent else ""
