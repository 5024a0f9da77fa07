"""Computer players. A turn is a few batches of battles, and then one that sends everything else on its way."""

from rules.core.dice import Whim
from rules.warlords.computer import economy, ferries, marches
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.levels import level_named
from rules.warlords.computer.strikes import strikes
from rules.warlords.computer.survey import Survey
from rules.warlords.orders import Accept, Halt, Hire, Order, Surrender, Take, Wait
from rules.warlords.turn.heroes import within_reach
from rules.warlords.view import View, overlord, surrendered


def computer(view: View, difficulty: str, whim: Whim) -> list[Order]:
    rules, state, level = view.rules, view.state, level_named(difficulty)
    if view.seat != state.acting or state.ending:
        return []
    if surrendered(rules, state, state.acting):
        return [Accept()]
    if battles := strikes(Survey(view, level, whim)):
        return battles
    batch = Batch(view, level, whim)
    survey = batch.survey()
    _heroes_and_surrender(batch, survey)
    if economy.burn(batch, survey) | economy.disband(batch, survey):
        survey = batch.survey()
    economy.produce(batch, survey)
    economy.build(batch, survey)
    for number, stack in survey.me.stacks.items():
        if stack.goal and not stack.rest and survey.overlooks(stack):
            batch.give(Wait(number))
    marches.gather(batch, survey)
    survey = batch.survey()
    bands = survey.bands
    if not level.caretaker:
        bands = ferries.sail(batch, survey, ferries.fly(batch, survey, bands))
    marches.march(batch, survey, bands)
    for number, stack in list(survey.me.stacks.items()):
        if stack.goal and number not in batch.busy and survey.is_free(stack):
            batch.give(Halt(number))
    return batch.finish()


def _heroes_and_surrender(batch: Batch, survey: Survey) -> None:
    """Picks up artifacts, hires any hero on offer, and offers to surrender to a player who is far ahead."""
    rules, state, me = survey.rules, survey.state, survey.me
    for stack in me.stacks.values():
        if state.items and stack.heroes and within_reach(rules, state, stack.at):
            batch.give(Take(stack.heroes[0].name))
    if survey.level.caretaker:
        return
    if me.offer:
        batch.give(Hire())
    if overlord(rules, state) not in (None, survey.seat, me.yields_to):
        batch.give(Surrender())
