"""Takes a game from one post to the next, in either rhythm: all seats at once, or seat by seat."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.dice import Dice, Whim
from rules.core.ruleset import AnyRuleset
from rules.core.sheet import Seat
from rules.core.trade import Trade

MOST_BATCHES = 300
"""A computer player that has sent this many in one go has it ended for it."""


def think(ruleset: AnyRuleset, view: Any, level: str, seed: str) -> list[Any]:
    """A computer player's orders, through the same checks as a person's."""
    return ruleset.check(view, ruleset.computer(view, level, Whim(seed))).orders


class Run:
    """Whatever is resolved under one record. `computers` has the level of each seat that no person is playing."""

    def __init__(self, ruleset: AnyRuleset, state: Any, dice: Dice, computers: Mapping[Seat, str], seed: str) -> None:
        self.ruleset, self.state, self.dice = ruleset, state, dice
        self.standing = ruleset.standing(state)
        self.batches: list[dict[Seat, Sequence[Any]]] = []
        self.events: list[Any] = []
        self._computers, self._seed = computers, seed
        self._first_turn, self._first_go = self.standing.turn, self._go

    @property
    def _go(self) -> tuple[int, tuple[Seat, ...]]:
        return self.standing.turn, self.standing.acting

    @property
    def moved_on(self) -> bool:
        """The turn or the go that was open at first is over."""
        return self._go != self._first_go

    def resolve(self, orders: Mapping[Seat, Sequence[Any]], trades: Sequence[Trade] = ()) -> None:
        batch = {seat: orders[seat] for seat in sorted(orders)}
        outcome = self.ruleset.resolve(self.state, batch, trades, self.dice)
        self.state, self.standing = outcome.state, self.ruleset.standing(outcome.state)
        self.batches.append(batch)
        self.events += outcome.events

    def close(self, drafts: Mapping[Seat, Sequence[Any]], trades: Sequence[Trade] = ()) -> None:
        """Plays the drafts and ends the open turn, or the open go and those of the computers that come next."""
        if not self.ruleset.stepwise:
            thinking = [seat for seat in self.standing.acting if seat in self._computers]
            self.resolve({**drafts, **{seat: self._think(seat, self._seed, trades) for seat in thinking}}, trades)
            return
        if any(drafts.values()):
            self.resolve(drafts)
        if not self.moved_on:
            self._finish_go()
        self.play_computers()

    @property
    def has_people(self) -> bool:
        return any(seat not in self._computers for seat in self.standing.scores)

    def play_computers(self) -> None:
        """Up to the next person's go or, with no person playing, to the end of the round."""
        while (
            self.standing.acting
            and self.standing.acting[0] in self._computers
            and self.standing.turn <= self._first_turn + self.has_people
        ):
            self._finish_go()

    def _finish_go(self) -> None:
        go, (seat,) = self._go, self.standing.acting
        for _ in range(MOST_BATCHES if seat in self._computers else 0):
            if not (batch := self._think(seat, f"{self._seed}/{len(self.batches)}")):
                break
            self.resolve({seat: batch})
            if self._go != go:
                return
        self.resolve({seat: self.ruleset.last_orders(self.ruleset.view(self.state, seat))})
        if self._go == go:
            raise RuntimeError("The game's last orders did not end the go.")

    def _think(self, seat: Seat, seed: str, trades: Sequence[Trade] = ()) -> list[Any]:
        return think(self.ruleset, self.ruleset.view(self.state, seat, trades), self._computers[seat], f"{seed}/{seat}")
