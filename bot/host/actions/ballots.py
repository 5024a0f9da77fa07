"""Voting in a game's own ballots, and the GM's part in them. Votes on the game itself are in `votes`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.host.actions import absences
from bot.host.core import open_ballot
from bot.host.core.change import Change
from bot.host.core.gm_changes import gm_change
from bot.host.core.guards import Actor, require_playing
from bot.host.core.host import Host
from bot.host.core.mentions import MENTION, chair_mentioned
from bot.store import ballot_votes
from bot.store.ballot_votes import Voter
from bot.store.model import Game
from bot.store.posts import Name
from rules.core.ballot import MOST_OPTIONS, QUESTION_LIMIT, Ballot, Poll
from rules.core.ballot_choices import one_line, read_choices, same
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import quoted

MOST_OWN_WRITE_INS = 3


class Receipt(NamedTuple):
    poll: Poll
    choices: tuple[str, ...]
    """What the voter backs now."""
    decided: bool = False
    """A majority has ended the ballot."""


def require_ballot(game: Game, number: int | None = None) -> Ballot:
    """The open ballot. `number` is that of the one that the person was looking at."""
    require_playing(game)
    if number and number != game.polling.number:
        raise Refusal("That ballot is over, so nothing was changed.")
    if game.ballot is None:
        raise Refusal(f"There is no ballot in {game.phase_label}. /game vote proposes a draw, a pause or an end.")
    return game.ballot


def _voter(game: Game, ballot: Ballot, user_id: int) -> Voter:
    chair = game.chair_of(user_id)
    if chair and chair.seat in ballot.weights:
        return Voter(chair.seat, None)
    if ballot.anyone:
        return Voter(None, user_id)
    raise Refusal(f"{chair.seat} is out of the game, and has no vote." if chair else "Only players have a vote.")


async def choices_in(host: Host, game: Game) -> list[str]:
    poll = await open_ballot.poll(host.db, game)
    return poll.choices() if poll else []


async def own_vote(host: Host, game: Game, user_id: int, number: int | None = None) -> Receipt:
    ballot, cast = require_ballot(game, number), await ballot_votes.open_votes(host.db, game.id)
    poll = ballot_votes.poll(ballot, cast)
    return Receipt(poll, _standing(poll, cast.get(_voter(game, ballot, user_id), ())))


def _standing(poll: Poll, choices: Sequence[str]) -> tuple[str, ...]:
    return tuple(choice for choice in choices if poll.ballot.write_ins or choice in poll.ballot.listed)


async def vote(
    host: Host, game_id: int, user_id: int, typed: str, *, number: int | None = None, as_written: bool = False
) -> Receipt:
    """Casts a vote, which by approval adds to the voter's choices. With no text, their vote is withdrawn."""
    async with host.change(game_id) as change:
        game = change.game
        ballot = require_ballot(game, number)
        voter, cast = _voter(game, ballot, user_id), await ballot_votes.open_votes(host.db, game_id)
        poll = ballot_votes.poll(ballot, cast)
        before = _standing(poll, cast.get(voter, ()))
        choices: tuple[str, ...] = ()
        if typed.strip():
            typed = _with_seats(game, ballot, typed)
            named = read_choices(poll, typed, game.polling.merged, as_written=as_written)
            choices = tuple(dict.fromkeys([*(before if ballot.approval else ()), *named]))
            _require_share(ballot, choices, cast, voter)
        if voter.seat and cast.pop(unseated := Voter(None, user_id), None):  # they voted before they took the seat
            change.write(*ballot_votes.cast(game_id, unseated, ()))
            open_ballot.refresh(change)
        if choices != before:
            cast.pop(voter, None)
            cast |= {voter: choices} if choices else {}
            change.write(*ballot_votes.cast(game_id, voter, choices))
            open_ballot.refresh(change)
        game.touched_at = change.now
        if voter.seat:
            chair = game.chair(voter.seat)
            chair.drafted = True
            absences.heard_from(change, chair)
        poll = ballot_votes.poll(ballot, cast)
        open_ballot.close_on_majority(change, poll)
        return Receipt(poll, choices, game.closing)


def _with_seats(game: Game, ballot: Ballot, typed: str) -> str:
    """The text with each mention as its seat's name. A seat that is out is refused, not taken for a like name."""
    typed = MENTION.sub(lambda found: chair_mentioned(game.chairs, int(found[1])).seat, typed)
    for chair in game.chairs if ballot.seats else ():
        if chair.seat not in ballot.listed and fold(chair.seat) in map(fold, [typed, *re.split("[;,]", typed)]):
            raise Refusal(f"{chair.seat} is out of the game, and cannot be voted for.")
    return typed


def _require_share(ballot: Ballot, choices: Sequence[str], cast: dict[Voter, tuple[str, ...]], voter: Voter) -> None:
    """Keeps one voter from using up a ballot's room for write-ins."""
    shared = {choice for other, theirs in cast.items() if other != voter for choice in theirs}
    if len(set(choices) - shared - set(ballot.listed)) > MOST_OWN_WRITE_INS:
        raise Refusal(f"You have {MOST_OWN_WRITE_INS} write-ins that nobody else backs. Withdraw, and vote afresh.")


async def ask(host: Host, game_id: int, actor: Actor, question: str, options: Sequence[str]) -> bool:
    """Sets the question and options of the open ballot, or else of the next. Returns whether one is open."""
    question = one_line(question, QUESTION_LIMIT, "A question")
    lines = tuple({same(line): line for line in map(one_line, options) if line}.values())
    if len(lines) > MOST_OPTIONS:
        raise Refusal(f"A ballot can have at most {MOST_OPTIONS} options, and that is {len(lines)}.")
    async with gm_change(host, game_id, actor) as change:
        game = change.game
        require_playing(game)
        if not (await host.ruleset(game)).has_ballots:
            raise Refusal("This game's rules have no ballots.")
        game.polling.question, game.polling.options = question, lines or None
        if ballot := game.ballot:
            await _follow_options(host, change, ballot, actor)
        return ballot is not None


async def _follow_options(host: Host, change: Change, ballot: Ballot, actor: Actor) -> None:
    """Moves votes to an option that is now spelt otherwise, and says that the ballot has changed."""
    game, spelt = change.game, {same(option): option for option in ballot.options}
    game.polling.merged = {alias: into for alias, into in game.polling.merged.items() if alias not in spelt}
    cast = await ballot_votes.open_votes(host.db, game.id)
    _rename(change, cast, {choice: spelt.get(same(choice), choice) for each in cast.values() for choice in each})
    poll = ballot_votes.poll(ballot, cast)
    lost = any(_standing(poll, choices) != choices for choices in cast.values())
    if cast:
        change.as_gm(actor.user_id, "changed the ballot.", " Votes for what is no longer on it do not count." * lost)
    open_ballot.refresh(change)


async def merge(host: Host, game_id: int, actor: Actor, write_in: str, into: str) -> tuple[str, str]:
    """Counts a write-in's votes, those to come included, for another choice. Returns the two as they are spelt."""
    async with gm_change(host, game_id, actor) as change:
        game = change.game
        ballot, cast = require_ballot(game), await ballot_votes.open_votes(host.db, game_id)
        known = {same(choice): choice for choice in ballot_votes.poll(ballot, cast).choices()}
        for typed in write_in, into:
            if same(one_line(typed)) not in known:
                raise Refusal(f"{quoted(typed)} is not on the tally. Pick from the list that appears as you type.")
        old, new = known[same(one_line(write_in))], known[same(one_line(into))]
        if old in ballot.listed or old == new:
            raise Refusal("Name a write-in first, and then another choice to count it as.")
        earlier = game.polling.merged
        game.polling.merged = {alias: new if to == old else to for alias, to in earlier.items()} | {same(old): new}
        _rename(change, cast, {old: new})
        change.as_gm(actor.user_id, "merged the write-in ", Name(old), " into ", Name(new), ".")
        open_ballot.refresh(change)
        open_ballot.close_on_majority(change, ballot_votes.poll(ballot, cast))
        return old, new


def _rename(change: Change, cast: dict[Voter, tuple[str, ...]], names: dict[str, str]) -> None:
    for voter, choices in cast.items():
        if (renamed := tuple(dict.fromkeys(names.get(choice, choice) for choice in choices))) != choices:
            cast[voter] = renamed
            change.write(*ballot_votes.cast(change.game.id, voter, renamed))
