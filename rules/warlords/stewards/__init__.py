"""Stewards: a Lord's judgement, without its lapses, for what was handed over. They undo no order of the player's."""

from collections.abc import Sequence

from rules.core.dice import Whim
from rules.core.stewards import Delegation, StewardOrder
from rules.warlords.computer import economy, ferries, heroes, marches
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.levels import STEWARD
from rules.warlords.computer.strikes import strikes
from rules.warlords.computer.survey import Charge, Rivals
from rules.warlords.orders import Accept, Attack, Disband, Drop, Fortify, Gather, Join, Move, Order, Produce
from rules.warlords.rulebook import Rules
from rules.warlords.stewards import departments as kinds
from rules.warlords.stewards import routine
from rules.warlords.stewards.departments import DEPARTMENTS, cities_in_care, parts, stack_key, stacks_in_care
from rules.warlords.view import View, surrendered

__all__ = ["DEPARTMENTS", "parts", "steward"]


def steward(view: View, delegation: Delegation, own: Sequence[Order], whim: Whim) -> list[StewardOrder[Order]]:
    if view.seat != view.state.acting or view.state.ending:
        return []
    if delegation.covers(kinds.ARMIES) and surrendered(view.rules, view.state, view.state.acting):
        return [StewardOrder(kinds.ARMIES, Accept(), "accept the surrender")]
    work = _Work(view, delegation, own, whim)
    work.equip_heroes()
    work.govern_cities()
    if battles := strikes(work.batch.survey(work.charge(kinds.ARMIES))):
        return work.delegated + [StewardOrder(kinds.ARMIES, order, _gist(view.rules, order)) for order in battles]
    work.lead_heroes()
    work.lead_armies()
    work.muster()
    return work.delegated


class _Work:
    """One batch in the making. Each method gives some departments' orders, and credits them."""

    def __init__(self, view: View, delegation: Delegation, own: Sequence[Order], whim: Whim) -> None:
        self.batch, self.delegation, self.own = Batch(view, STEWARD, whim, Rivals(view, STEWARD)), delegation, own
        self.delegated: list[StewardOrder[Order]] = []

    def charge(self, department: str) -> Charge:
        """The department's stacks. One that was handed over by itself is its armies' alone, and stays in one piece."""
        view = self.batch.view
        numbers = stacks_in_care(view, self.delegation, self.own, department)
        single = {
            number for number in numbers if self.delegation.choices.get(stack_key(number, view.me.stacks[number]))
        }
        return Charge(numbers, single) if department == kinds.ARMIES else Charge(numbers - single)

    def _cities(self, department: str) -> list[str]:
        return cities_in_care(self.batch.view, self.delegation, self.own, department)

    def _credit(self, department: str) -> None:
        rules = self.batch.view.rules
        for order in self.batch.orders[len(self.delegated) :]:
            kept = department == kinds.SENDING and isinstance(order, Produce) and order.to is None
            self.delegated.append(StewardOrder(department, order, "keep at home" if kept else _gist(rules, order)))

    def equip_heroes(self) -> None:
        if self.delegation.covers(kinds.HEROES):
            heroes.hire(self.batch)
        for department in (kinds.HEROES, kinds.ARMIES):
            if not any(isinstance(order, Drop) for order in self.own):
                heroes.pick_up(self.batch, self.charge(department).stacks)
            self._credit(department)

    def govern_cities(self) -> None:
        batch, survey = self.batch, self.batch.survey(self.charge(kinds.GOLD))
        routine.produce(batch, survey, self._cities(kinds.PRODUCTION))
        self._credit(kinds.PRODUCTION)
        routine.send(batch, survey, self._cities(kinds.SENDING))
        self._credit(kinds.SENDING)
        economy.build(batch, survey, self._cities(kinds.GOLD))
        economy.disband(batch, survey)
        self._credit(kinds.GOLD)

    def lead_heroes(self) -> None:
        """Where the armies are the stewards' too, their heroes' searches are weighed against conquests instead."""
        charge = Charge(self.charge(kinds.HEROES).stacks - self.charge(kinds.ARMIES).stacks)
        if charge.stacks:
            survey = self.batch.survey(charge)
            bands = heroes.shelter(self.batch, survey, [band for band in survey.bands if band.led])
            marches.assign(self.batch, survey, bands, marches.quests)
            self._credit(kinds.HEROES)

    def lead_armies(self) -> None:
        batch = self.batch
        if not (charge := self.charge(kinds.ARMIES)).stacks:
            return
        marches.merge(
            batch, [number for number in charge.stacks - charge.whole if not batch.view.me.stacks[number].goal]
        )
        survey = batch.survey(self.charge(kinds.ARMIES))
        bands = ferries.cross(batch, survey, heroes.shelter(batch, survey, survey.bands))
        bands = marches.assign(batch, survey, bands)
        marches.mass(batch, survey, [band for band in bands if not band.stack.goal], "gather")
        self._credit(kinds.ARMIES)

    def muster(self) -> None:
        def charge() -> Charge:
            return Charge(self.charge(kinds.MUSTERING).stacks - self.charge(kinds.ARMIES).stacks)

        if charge().stacks:
            routine.join_up(self.batch, charge().stacks)
            routine.bring_forward(self.batch, self.batch.survey(charge()))
            self._credit(kinds.MUSTERING)


def _gist(rules: Rules, order: Order) -> str:
    match order:
        case Produce():
            return f"to {rules.place_name(order.to)}" if order.to else rules.armies[order.kind].name
        case Gather() | Move():
            return f"to {rules.place_name(order.to)}"
        case Attack():
            return f"attack {rules.place_name(order.target)}"
        case Join():
            return "join up"
        case Fortify():
            return f"walls in {rules.place_name(order.city)}"
        case Disband():
            return "disband"
    return ""
