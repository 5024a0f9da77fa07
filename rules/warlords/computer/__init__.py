"""Computer players. A turn is a few batches of battles, and then one that sends everything else on its way."""

from rules.core.dice import Whim
from rules.warlords.computer import economy, ferries, marches
from rules.warlords.computer.levels import temper_of
from rules.warlords.computer.staff import Staff
from rules.warlords.computer.strikes import strikes
from rules.warlords.computer.survey import Survey
from rules.warlords.orders import Accept, Halt, Hire, Order, Surrender, Take, Wait
from rules.warlords.turn.heroes import within_reach
from rules.warlords.view import View, overlord, surrendered


def computer(view: View, level: str, whim: Whim) -> list[Order]:
    rules, state, temper = view.rules, view.state, temper_of(level)
    if view.seat != state.acting or state.ending:
        return []
    if surrendered(rules, state, state.acting):
        return [Accept()]
    if battles := strikes(Survey(view, temper, whim)):
        return battles
    staff = Staff(view, temper, whim)
    survey = staff.survey()
    _hold_court(staff, survey)
    if economy.burn(staff, survey) | economy.disband(staff, survey):
        survey = staff.survey()
    economy.produce(staff, survey)
    economy.build(staff, survey)
    for number, stack in survey.me.stacks.items():
        if stack.goal and not stack.rest and survey.overlooks(stack):
            staff.give(Wait(number))
    marches.gather(staff, survey)
    survey = staff.survey()
    bands = survey.bands
    if not temper.caretaker:
        bands = ferries.sail(staff, survey, ferries.fly(staff, survey, bands))
    marches.march(staff, survey, bands)
    for number, stack in list(survey.me.stacks.items()):
        if stack.goal and number not in staff.busy and survey.is_free(stack):
            staff.give(Halt(number))
    return staff.finish()


def _hold_court(staff: Staff, survey: Survey) -> None:
    """Heroes, what lies at their feet, and surrender."""
    rules, state, me = survey.rules, survey.state, survey.me
    for stack in me.stacks.values():
        if state.items and stack.heroes and within_reach(rules, state, stack.at):
            staff.give(Take(stack.heroes[0].name))
    if survey.temper.caretaker:
        return
    if me.offer:
        staff.give(Hire())
    if overlord(rules, state) not in (None, survey.seat, me.yields_to):
        staff.give(Surrender())
