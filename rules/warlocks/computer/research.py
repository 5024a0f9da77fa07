"""Which topic to study, and how much Mana to give to it."""

from math import ceil

from rules.warlocks import stats
from rules.warlocks.computer.economy import Economy
from rules.warlocks.computer.purse import Purse
from rules.warlocks.effects import Ritual
from rules.warlocks.orders import Donate, Research

_NEW_SPELL = 0.5
"""What having one more spell to choose from is worth, each turn."""


def choose_project(economy: Economy, purse: Purse) -> bool:
    """Returns whether there is a project. A change would cost half the pool, so it is made only for the ritual."""
    survey, me = economy.survey, economy.survey.me
    studies = survey.prospect.studies
    if economy.worth.hurrying and studies:
        if me.project in studies or (me.project and 1.5 * me.research > survey.rules.topics[me.project].cost):
            return True
        purse.pay(Research(studies[0]))
    elif me.project is None:
        if not (topics := stats.open_topics(survey.rules, me)):
            return False
        purse.pay(Research(max(topics, key=lambda key: survey.blurred(_return_on(economy, key)))))
    return True


def donate(economy: Economy, purse: Purse) -> None:
    """Gives what has no better use: all that the ritual can spare, or what would overflow or lie idle."""
    survey = economy.survey
    next_turn = purse.mana + purse.net_income
    keep: float = purse.saving_for
    if survey.me.tower in economy.campaign.fronts or survey.temperament.steward:
        keep = survey.realm.mana_limit
    if economy.worth.hurrying:
        keep = max(keep, _ritual_savings(economy, purse))
    amount = int(min(purse.spare, next_turn - min(keep, survey.realm.mana_limit)))
    if amount == purse.mana > 0:
        purse.pay(Donate(), amount)
    elif (amount := min(amount, survey.me.mana)) > 0:  # a stated donation is paid before any harvest
        purse.pay(Donate(amount), amount)


def _ritual_savings(economy: Economy, purse: Purse) -> float:
    """The Mana to hold next turn, so that the ritual's price is in hand just as its research ends."""
    survey = economy.survey
    assert survey.prospect.ritual
    price, left = survey.rules.spells[survey.prospect.ritual].cost, survey.prospect.research_left
    income = max(1, purse.net_income)
    turns = max(1, ceil((left + price - purse.mana) / (income + purse.research)), len(survey.prospect.studies))
    return max(price - income * (turns - 1), purse.mana + purse.net_income - max(0, left - purse.research))


def _return_on(economy: Economy, key: str) -> float:
    """Worth for each point. A step towards the ritual is worth its cost, since it must be paid some day."""
    survey = economy.survey
    topic, mine = survey.rules.topics[key], survey.prospect
    yearly = sum(map(economy.passive, topic.effects))
    for spell in survey.rules.spells.values():
        if spell.needs == key and spell.school in (None, survey.me.school) and not spell.effect(Ritual):
            yearly += _NEW_SPELL
    wait = max(0, topic.cost - survey.me.research) / (stats.total(survey.realm.research) + 4)
    turns = max(1, min(1.5 * survey.temperament.patience, mine.turns) - wait / 2)
    needed = key in mine.studies and mine.ritual_turns < 2 * mine.conquest_turns + 2
    return yearly * turns / topic.cost + (0.8 if needed else 0)
