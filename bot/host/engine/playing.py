"""Takes a game from one post to the next, in any rhythm: all at once, go by go, or a whole round of goes."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from bot.host.engine import stewarding
from bot.host.engine.opaque import Event, HostedRuleset, Order, State, View
from bot.store.model import Status
from rules.core.ballot import Poll
from rules.core.dice import Dice, Whim
from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.phase import TurnPhase
from rules.core.sheet import Seat
from rules.core.stewards import Delegation, StewardOrder
from rules.core.trade import Trade

MOST_BATCHES = 300
"""A computer player or a steward that has sent this many in one go has it ended for it."""
_GAME_OVER = "The game was over by then."


def status_of(ruleset: HostedRuleset, state: State) -> Status:
    """The game's standing, with its open phase, its teams, and every winner's teammates among the winners."""
    teams = {team: tuple(members) for team, members in ruleset.teams(state).items()}
    status = Status(**structs.asdict(ruleset.standing(state)), phase=ruleset.phase(state), teams=teams)
    winners = status.with_teammates(status.winners)
    return structs.replace(
        status, winners=winners, has_factions=bool(ruleset.factions(state)), pacts=tuple(ruleset.pacts(state))
    )


def require_computer(ruleset: HostedRuleset) -> None:
    if not ruleset.levels:
        raise Refusal(f"{ruleset.title} has no computer player, so only people can play it.")


def think(ruleset: HostedRuleset, view: View, level: str, seed: str) -> list[Order]:
    """A computer player's orders, through the same checks as a person's."""
    return ruleset.check(view, ruleset.computer(view, level, Whim(seed))).orders if ruleset.levels else []


def without_ending(orders: Sequence[Order], ending: list[Order]) -> list[Order]:
    """The orders, less a go's `last_orders` if they end with those."""
    return list(orders[: -len(ending)] if ending and list(orders[-len(ending) :]) == ending else orders)


class Run:
    """Plays whatever one record holds. `computers` has the level of each seat that no person is playing.

    `delegations` has what people have handed to stewards, whose orders go into `batches` like any others.
    """

    def __init__(
        self,
        ruleset: HostedRuleset,
        state: State,
        dice: Dice,
        computers: Mapping[Seat, str],
        seed: str,
        delegations: Mapping[Seat, Delegation] | None = None,
    ) -> None:
        self.ruleset, self.state, self.dice = ruleset, state, dice
        self.standing = status_of(ruleset, state)
        self.batches: list[dict[Seat, Sequence[Order]]] = []
        self.events: list[Event] = []
        self.own: dict[Seat, list[Order]] = {}
        """The orders that people have given themselves. A caller adds those of the open go's earlier steps."""
        self.delegated: dict[Seat, list[StewardOrder[Order]]] = {}
        self.skipped: dict[Seat, list[Refused]] = {}
        """In a round that was drafted together, the orders that could not be played when their moment came."""
        self._computers, self._seed, self.delegations = computers, seed, delegations or {}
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

    def play(self, seat: Seat, batch: Sequence[Order]) -> None:
        """Plays a person's batch in their go. If it ends the go, their stewards act just before that."""
        ending = self.ruleset.last_orders(self.ruleset.view(self.state, seat)) if self.delegations.get(seat) else []
        go, before = self.go, without_ending(batch, ending)
        ends = len(before) < len(batch)
        self.own.setdefault(seat, []).extend(before)
        if before or not ends:
            self.resolve({seat: before})
        if ends and self.go == go:
            self._finish_go()

    def close(self, drafts: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade] = ()) -> None:
        """Plays the drafts and ends the open phase or go, and the goes of any computers that come next."""
        if self.phase.one_by_one:
            self.close_go(drafts)
        else:
            self.close_phase(drafts, trades)
        self.play_computers()

    def close_phase(self, drafts: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade]) -> None:
        """Plays a phase in which all act at once."""
        thinking = [seat for seat in self.standing.acting if seat in self._computers]
        served = [seat for seat in self.standing.acting if self.delegations.get(seat)]
        orders = {**drafts, **{seat: self._with_stewards(seat, drafts.get(seat, ()), trades) for seat in served}}
        self.resolve({**orders, **{seat: self._think(seat, self._seed, trades) for seat in thinking}}, trades)

    def close_go(self, drafts: Mapping[Seat, Sequence[Order]]) -> None:
        """Plays the draft of the open go, and ends that go alone."""
        for seat, draft in drafts.items():
            if draft:
                self.play(seat, draft)
        if not self.moved_on:
            self._finish_go()

    def close_round(self, drafts: Mapping[Seat, Sequence[Order]]) -> None:
        """Plays a round whose goes were drafted together. Computers and stewards decide as their goes come."""
        waiting, name = {seat: drafts.get(seat, ()) for seat in self.standing.scores}, self.phase.name
        while self.phase.one_by_one and self.phase.name == name and waiting.keys() & self.standing.acting:
            go, (seat,) = self.go, self.standing.acting
            self._play_checked(seat, waiting.pop(seat))
            if self.go == go:
                self._finish_go()
        for seat, draft in waiting.items():
            self._skip(seat, draft, "Your go never came." if self.standing.acting else _GAME_OVER)

    def _play_checked(self, seat: Seat, draft: Sequence[Order]) -> None:
        """Plays each order that is legal when its moment comes, by the seat's own view."""
        go = self.go
        for index, order in enumerate(draft):
            if self.go != go:
                self._skip(seat, draft[index:], "Your go had ended by then." if self.standing.acting else _GAME_OVER)
                return
            reading = self.ruleset.check(self.ruleset.view(self.state, seat), [order])
            self.skipped.setdefault(seat, []).extend(reading.refused)
            if reading.orders:
                self.play(seat, reading.orders)

    def _skip(self, seat: Seat, orders: Sequence[Order], why: str) -> None:
        self.skipped.setdefault(seat, []).extend(Refused(self.ruleset.write(order), why) for order in orders)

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
        minded = seat in self._computers
        for number in range(MOST_BATCHES if minded or self.delegations.get(seat) else 0):
            batch = self._think(seat, f"{self._seed}/{len(self.batches)}") if minded else self._serve(seat, number)
            if not batch:
                break
            self.resolve({seat: batch})
            if self.go != go:
                return
        self.resolve({seat: self.ruleset.last_orders(self.ruleset.view(self.state, seat))})
        if self.go == go:
            raise RuntimeError("The game's last orders did not end the go.")

    def _with_stewards(self, seat: Seat, draft: Sequence[Order], trades: Sequence[Trade]) -> list[Order]:
        view, whim = self.ruleset.view(self.state, seat, trades), stewarding.whim(self.standing.turn, seat)
        self.own[seat] = list(draft)
        orders, self.delegated[seat] = stewarding.with_stewards(self.ruleset, view, self.delegations[seat], draft, whim)
        return orders

    def _serve(self, seat: Seat, number: int) -> list[Order]:
        view, whim = self.ruleset.view(self.state, seat), stewarding.whim(self.standing.turn, seat, number)
        delegated = stewarding.next_batch(self.ruleset, view, self.delegations[seat], self.own.get(seat, ()), whim)
        self.delegated.setdefault(seat, []).extend(delegated)
        return [item.order for item in delegated]

    def _think(self, seat: Seat, seed: str, trades: Sequence[Trade] = ()) -> list[Order]:
        return think(self.ruleset, self.ruleset.view(self.state, seat, trades), self._computers[seat], f"{seed}/{seat}")
