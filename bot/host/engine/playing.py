"""Takes a game from one post to the next, in either rhythm: all seats at once, or seat by seat."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from bot.host.engine.opaque import Event, HostedRuleset, Order, State, View
from bot.store.model import Status
from rules.core.ballot import Poll
from rules.core.dice import Dice, Whim
from rules.core.errors import Refusal
from rules.core.phase import TurnPhase
from rules.core.sheet import Seat
from rules.core.trade import Trade

MOST_BATCHES = 300
"""A computer player that has sent this many in one go has it ended for it."""


def status_of(ruleset: HostedRuleset, state: State) -> Status:
    """The game's standing, with its open phase, its teams, and every winner's teammates among the winners."""
    teams = {team: tuple(members) for team, members in ruleset.teams(state).items()}
    status = Status(**structs.asdict(ruleset.standing(state)), phase=ruleset.phase(state), teams=teams)
    winners = status.with_teammates(status.winners)
    return structs.replace(status, winners=winners, has_factions=bool(ruleset.factions(state)))


def require_computer(ruleset: HostedRuleset) -> None:
    if not ruleset.levels:
        raise Refusal(f"{ruleset.title} has no computer player, so only people can play it.")


def think(ruleset: HostedRuleset, view: View, level: str, seed: str) -> list[Order]:
    """A computer player's orders, through the same checks as a person's."""
    return ruleset.check(view, ruleset.computer(view, level, Whim(seed))).orders if ruleset.levels else []


class Run:
    """Plays whatever one record holds. `computers` has the level of each seat that no person is playing."""

    def __init__(
        self, ruleset: HostedRuleset, state: State, dice: Dice, computers: Mapping[Seat, str], seed: str
    ) -> None:
        self.ruleset, self.state, self.dice = ruleset, state, dice
        self.standing = status_of(ruleset, state)
        self.batches: list[dict[Seat, Sequence[Order]]] = []
        self.events: list[Event] = []
        self._computers, self._seed = computers, seed
        self._first_turn, self._first_go = self.standing.turn, self.go

    @property
    def phase(self) -> TurnPhase:
        return self.standing.phase or TurnPhase()

    @property
    def go(self) -> tuple[int, tuple[Seat, ...], str]:
        """What tells the open go, or phase, from the next."""
        return self.standing.turn, self.standing.acting, self.phase.name

    @property
    def moved_on(self) -> bool:
        """Whether the phase or the go that was open at first is over."""
        return self.go != self._first_go

    def take_poll(self, poll: Poll | None) -> None:
        """Hands the game the votes of the phase that is about to close."""
        if poll:
            self.state = self.ruleset.with_poll(self.state, poll)

    def resolve(self, orders: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade] = ()) -> None:
        batch = {seat: orders[seat] for seat in sorted(orders)}
        outcome = self.ruleset.resolve(self.state, batch, trades, self.dice)
        self.state, self.standing = outcome.state, status_of(self.ruleset, outcome.state)
        self.batches.append(batch)
        self.events += outcome.events

    def close(self, drafts: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade] = ()) -> None:
        """Plays the drafts and ends the open phase or go, and the goes of any computers that come next."""
        if not self.phase.one_by_one:
            thinking = [seat for seat in self.standing.acting if seat in self._computers]
            self.resolve({**drafts, **{seat: self._think(seat, self._seed, trades) for seat in thinking}}, trades)
        else:
            if any(drafts.values()):
                self.resolve(drafts)
            if not self.moved_on:
                self._finish_go()
        self.play_computers()

    @property
    def has_people(self) -> bool:
        return any(seat not in self._computers for seat in self.standing.scores)

    def play_computers(self) -> None:
        """Plays computers' goes up to the next person's or, with no person playing, to the end of the round."""
        while (
            self.phase.one_by_one
            and self.standing.acting
            and self.standing.acting[0] in self._computers
            and self.standing.turn <= self._first_turn + self.has_people
        ):
            self._finish_go()

    def _finish_go(self) -> None:
        go, (seat,) = self.go, self.standing.acting
        for _ in range(MOST_BATCHES if seat in self._computers else 0):
            if not (batch := self._think(seat, f"{self._seed}/{len(self.batches)}")):
                break
            self.resolve({seat: batch})
            if self.go != go:
                return
        self.resolve({seat: self.ruleset.last_orders(self.ruleset.view(self.state, seat))})
        if self.go == go:
            raise RuntimeError("The game's last orders did not end the go.")

    def _think(self, seat: Seat, seed: str, trades: Sequence[Trade] = ()) -> list[Order]:
        return think(self.ruleset, self.ruleset.view(self.state, seat, trades), self._computers[seat], f"{seed}/{seat}")
