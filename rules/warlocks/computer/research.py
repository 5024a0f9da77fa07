"""Which topic to study, and how much Mana to give to it."""

from math import ceil

from rules.warlocks import stats
from rules.warlocks.computer.economy import Economy
from rules.warlocks.computer.purse import Purse
from rules.warlocks.effects import Ritual
from rules.warlocks.orders import Donate, Research

_NEEDED = 0.85
"""What a point is worth on a step towards the ritual, which must be paid for some day."""
_SOONER = 0.7
"""The share of a project's return that a donation earns, by bringing it sooner."""
_HURRIED = 12
"""In the race for the ritual a point is worth this much more, divided by the turns that are left."""
_SPARE_POINT = 0.5
"""What a point is worth once the ritual is known."""
_NEW_SPELL = 1.0
"""What having one more spell to choose from is worth, each turn."""


def choose_project(economy: Economy, purse: Purse) -> float:
    """Orders the best project, and returns what a point of research is then worth: 0 if all is learnt.

    A change of project costs half the pool, so it is made only for the ritual.
    """
    survey, me = economy.survey, economy.survey.me
    project, studies = me.project, survey.prospect.studies
    if economy.worth.hurrying and studies:
        if project is None or (project not in studies and 1.5 * me.research < survey.rules.topics[project].cost):
            project = studies[0]
    elif project is None:
        topics = stats.open_topics(survey.rules, me)
        project = max(topics, key=lambda key: survey.with_noise(_return_on(economy, key)), default=None)
    if project is None:
        return 0
    if project != me.project:
        purse.pay(Research(project))
    if purse.reserve:
        return _SPARE_POINT
    if economy.worth.hurrying:
        return 1 + _HURRIED / max(1, survey.prospect.first_casting)
    return max(1, _SOONER * _return_on(economy, project))


def donate(economy: Economy, purse: Purse) -> None:
    """Donates the Mana that has no better use: all that the ritual can spare, or what would overflow or lie idle."""
    survey = economy.survey
    next_turn = purse.mana + purse.net_income
    keep: float = purse.saving_for
    home = economy.campaign.fronts.get(survey.me.tower)
    if survey.level.caretaker or purse.reserve or (home and home.forecast()[0] > 0.03):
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
    if survey.prospect.ritual is None:
        return 0
    price, left = survey.rules.spells[survey.prospect.ritual].cost, survey.prospect.research_left
    income = max(1, purse.net_income)
    turns = max(1, ceil((left + price - purse.mana) / (income + purse.research)), len(survey.prospect.studies))
    return max(price - income * (turns - 1), purse.mana + purse.net_income - max(0, left - purse.research))


def _return_on(economy: Economy, key: str) -> float:
    """What a topic is worth, for each point that it costs."""
    survey = economy.survey
    topic, mine = survey.rules.topics[key], survey.prospect
    each_turn = sum(map(economy.passive, topic.effects))
    for spell in survey.rules.spells.values():
        if spell.needs == key and spell.school in (None, survey.me.school) and not spell.effect(Ritual):
            each_turn += _NEW_SPELL
    wait = max(0, topic.cost - survey.me.research) / (stats.total(survey.realm.research) + 4)
    turns = max(1, min(1.5 * survey.level.patience, mine.turns) - wait / 2)
    needed = key in mine.studies and mine.ritual_turns < 2 * mine.conquest_turns + 2
    return each_turn * turns / topic.cost + (_NEEDED if needed else 0)
