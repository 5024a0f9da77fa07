"""What is legal: a batch is dry-run on the player's own view, as though every attack succeeded at the least loss."""

from functools import cached_property

from rules.core.errors import Refusal
from rules.core.orders import plan
from rules.core.orders.language import Language
from rules.wargame import strength, supply
from rules.wargame.events import Event
from rules.wargame.orders import End, Order
from rules.wargame.rulebook import Rules
from rules.wargame.state import NO_FORCE, Force
from rules.wargame.turn import carry_out
from rules.wargame.turn.context import Turn
from rules.wargame.view import View


class Plan(plan.Plan[Rules, View, Order]):
    limit = 1000
    sorted_by_stage = True
    filters_menus = False

    def __init__(self, language: Language, rules: Rules, view: View) -> None:
        super().__init__(language, rules, view)
        self.turn = Turn(rules, view.known, None)
        """The go as the orders kept so far leave it. To be read only."""
        self.events: list[list[Event]] = []
        """What came of each order that was kept."""

    @property
    def turn_number(self) -> int:
        return self.view.known.turn

    def closed(self) -> str | None:
        if self.view.known.ending:
            return "The game is over."
        return None if self.view.my_go else f"It is {self.view.known.acting}'s go."

    def check(self, order: Order) -> None:
        self._after(order)

    def add(self, order: Order) -> Order:
        self.turn = self._after(order)
        self.events.append(self.turn.events)
        return self.keep(order)

    def _after(self, order: Order) -> Turn:
        if why := self.closed():
            raise Refusal(why)
        trial = Turn(self.rules, self.turn.state.copy(), None)
        trial.over, trial.joined = self.turn.over, self.turn.joined
        # The attacks before it may not win the game after all.
        if not (trial.state.ending and isinstance(order, End) and End() not in self.orders):
            carry_out(trial, order)
        return trial

    # The forces, as the panel shows them once the draft is in.

    @cached_property
    def waiting(self) -> Force:
        """The new land units that need an order. With one area, they arrive unasked."""
        return NO_FORCE if len(self.turn.state.held(self.turn.seat)) == 1 else strength.waiting(self.turn.me)

    @cached_property
    def forces(self) -> dict[str, Force]:
        """The player's forces by area, the strongest first."""
        state, me = self.turn.state, self.turn.me
        forces, (home, *others) = dict(state.forces), state.held(self.turn.seat)
        if not others and any(arriving := strength.waiting(me)):
            forces[home] = strength.plus(state.force(home), arriving)
        return dict(sorted(forces.items(), key=lambda each: -strength.attack(self.rules, each[1], me.tech)))

    @cached_property
    def attackers(self) -> list[str]:
        return [area for area in self.forces if self.power(area) and self.targets(area)]

    @cached_property
    def movers(self) -> list[str]:
        return [area for area in self.forces if len(self.beyond(area)) < len(self.rules.geography.borders[area])]

    def power(self, area: str, fighters: int = 0) -> int:
        return strength.attack(self.rules, self.forces[area], self.turn.me.tech, fighters)

    def targets(self, area: str) -> list[str]:
        """The areas that can be attacked from there."""
        return [near for near in self.beyond(area) if supply.reaches(self.rules, self.turn.state, near)]

    def beyond(self, area: str) -> list[str]:
        """The neighbouring areas that are not the player's own."""
        return [
            near for near in self.rules.geography.borders[area] if self.turn.state.owners.get(near) != self.turn.seat
        ]
