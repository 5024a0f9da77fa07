"""Computer players. A turn is a few batches of battles, and then one that sends everything else on its way."""

from rules.core.dice import Whim
from rules.warlords.computer import economy, heroes, marches
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.levels import level_named
from rules.warlords.computer.strikes import strikes
from rules.warlords.computer.survey import Rivals, Survey
from rules.warlords.orders import Accept, End, Halt, Order, Rally, Surrender, Wait
from rules.warlords.rallies import rally_points
from rules.warlords.view import View, overlord, surrendered


def computer(view: View, difficulty: str, whim: Whim) -> list[Order]:
    rules, state, level = view.rules, view.state, level_named(difficulty)
    if view.seat != state.acting or state.ending:
        return []
    if surrendered(rules, state, state.acting):
        return [Accept()]
    rivals = Rivals(view, level)
    if battles := strikes(Survey(view, level, whim, rivals, None)):
        return battles
    batch = Batch(view, level, whim, rivals)
    survey = batch.survey()
    heroes.pick_up(batch, view.me.stacks)
    if not level.caretaker:
        heroes.hire(batch)
        if rally_points(rules, state, state.acting):  # left by a person whose seat this was
            batch.give(Rally())
        if overlord(rules, state) not in (None, view.seat, view.me.yields_to):
            batch.give(Surrender())
    if economy.burn(batch, survey) | economy.disband(batch, survey):
        survey = batch.survey()
    economy.produce(batch, survey)
    economy.build(batch, survey, survey.mine)
    for number, stack in survey.me.stacks.items():
        if stack.goal and not stack.rest and survey.overlooks(stack):
            batch.give(Wait(number))
    marches.merge(batch, list(filter(survey.is_free, survey.me.stacks)))
    survey = batch.survey()
    marches.deploy(batch, survey, survey.bands)
    for number, stack in list(survey.me.stacks.items()):
        if stack.goal and number not in batch.busy and survey.is_free(number):
            batch.give(Halt(number))
    return [*batch.orders, End()]
