"""A batch of a computer's orders that needs no dice, with each order dry-run as it is added."""

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.warlords.computer.bands import Band
from rules.warlords.computer.levels import Level
from rules.warlords.computer.survey import Charge, Rivals, Survey
from rules.warlords.language import empty_plan
from rules.warlords.orders import Attack, Gather, Move, Order, Search
from rules.warlords.rulebook import Place
from rules.warlords.view import View

_MARCHES: dict[str, type[Move | Gather | Attack]] = {"move": Move, "gather": Gather, "attack": Attack}


class Batch:
    def __init__(self, view: View, level: Level, whim: Whim, rivals: Rivals) -> None:
        self._plan, self._level, self._whim, self._rivals = empty_plan(view), level, whim, rivals
        self.view, self.orders = self._plan.after, self._plan.orders
        """Both change as orders are given."""
        self.busy: set[int] = set()
        """The stacks whose standing orders are to be kept."""

    def survey(self, charge: Charge | None = None) -> Survey:
        return Survey(self.view, self._level, self._whim, self._rivals, charge)

    def give(self, order: Order) -> bool:
        """Adds the order to the batch if it is legal, and returns whether it was."""
        if len(self._plan.orders) >= self._plan.limit - 1:
            return False
        before = set(self.view.me.stacks)
        try:
            self._plan.add(order)
        except Refusal:
            return False
        self.busy |= self.view.me.stacks.keys() - before
        return True

    def send(self, band: Band, verb: str, place: Place) -> bool:
        """Orders the band to a place, unless it is already on its way there. Returns whether it is going."""
        goal, number, part = band.stack.goal, band.number, band.part
        order = Search(number, str(place), part=part) if verb == "search" else _MARCHES[verb](number, place, part)
        sent = (goal is not None and not part and (goal.verb, goal.place) == (verb, place)) or self.give(order)
        if sent and not part:
            self.busy.add(number)
        return sent
