"""What goods are worth. Everything is priced dearer to give than to get, so no run of trades can milk a computer."""

from math import inf

from rules.core.sheet import Seat
from rules.core.trade import Goods
from rules.warlocks.computer.worth import Worth
from rules.warlocks.relations import conquest_goal, land_of_side
from rules.warlocks.trading import MANA, RESEARCH

_MARKUP = 1.3
FEARED_TURNS = 7
"""A rival who could win this soon gets nothing, at any price."""
_SURE_TURNS = 3
"""A bought province is counted on for no longer than this, since the seller may come back for it."""
_STRIKING_DISTANCE = 2
_WAR_CHEST = 12
_HEARTLAND = 5
"""The fewest provinces that it keeps from an ally."""
CANNOT_SPARE = "I cannot spare that."
"""Said both of what it lacks and of what it needs, so that asking tells nothing of its stocks."""


def gain(worth: Worth, partner: Seat, gives: Goods, gets: Goods) -> float:
    """What the computer player gains by parting with `gives` for `gets`."""
    return _receipts(worth, partner, net(gets, gives)) - _MARKUP * _price(worth, net(gives, gets))


def net(goods: Goods, back: Goods) -> Goods:
    amounts = {kind: max(0, goods.amounts.get(kind, 0) - back.amounts.get(kind, 0)) for kind in (MANA, RESEARCH)}
    return Goods(amounts, goods.places)


def withheld(worth: Worth, rival: Seat, goods: Goods) -> str:
    """Why those net goods are not for sale to a rival, if they are not."""
    survey = worth.survey
    if (why := _needed(worth, goods)) or not goods.places:
        return why
    goal = conquest_goal(survey.rules, survey.state, rival)
    if goal and land_of_side(survey.state, rival) + len(goods.places) > goal * 2 / 3:
        return "You hold too much land already."
    if any(survey.distance(survey.me.tower, code) <= _STRIKING_DISTANCE for code in goods.places):
        return "That land is too near my Tower."
    return CANNOT_SPARE if survey.prospect.turns < FEARED_TURNS else ""


def denied_to_ally(worth: Worth, gives: Goods, gets: Goods) -> str:
    """An ally has for nothing whatever the player can do without. This says why it cannot, if it cannot."""
    survey, goods = worth.survey, net(gives, gets)
    if why := _needed(worth, goods, _WAR_CHEST):
        return why
    if len(goods.places) > len(gets.places) and len(survey.land) + len(gets.places) - len(goods.places) < _HEARTLAND:
        return "I would have too little land left."
    sites = survey.me.ritual.sites if survey.me.ritual else ()
    saving = survey.me.ritual and (goods.amounts[MANA] or set(sites) & set(goods.places))
    return "My ritual needs that." if saving else ""


def _needed(worth: Worth, goods: Goods, chest: float = inf) -> str:
    """Why the computer cannot spare the goods, if so. `chest` is the Mana it keeps while its Tower is threatened."""
    survey, mana = worth.survey, goods.amounts[MANA]
    short = mana and (
        mana > survey.me.mana + min(0, survey.realm.net_income) or (survey.me.mana - mana < chest and _besieged(worth))
    )
    lacking = goods.amounts[RESEARCH] > survey.me.research or not all(map(survey.owns, goods.places))
    return CANNOT_SPARE if short or lacking else ""


def _besieged(worth: Worth) -> bool:
    """Whether an Unknown is coming for the Tower, or a rival's piece could reach it in two turns."""
    survey, tower = worth.survey, worth.survey.me.tower
    return any((unknown.heading or unknown.at) == tower for unknown in survey.state.unknowns) or any(
        survey.distance(tower, code) <= survey.arms[rival][kind].move + 1
        for code, rival, pieces in survey.stacks
        for kind in pieces
    )


def _price(worth: Worth, goods: Goods) -> float:
    price = goods.amounts[MANA] * worth.mana + goods.amounts[RESEARCH]
    for code in goods.places:
        pieces = worth.survey.state.provinces[code].pieces
        price += worth.keeping(code) + 2 * sum(count * worth.piece(kind) for kind, count in pieces.items())
    return price


def _receipts(worth: Worth, partner: Seat, goods: Goods) -> float:
    """The worth of goods received. Mana counts up to the limit, and research up to what is left to learn."""
    survey = worth.survey
    unlearnt = sum(topic.cost for key, topic in survey.rules.topics.items() if key not in survey.me.knows)
    wanted = survey.prospect.research_left if worth.hurrying else unlearnt - survey.me.research
    value: float = max(0, min(goods.amounts[MANA], survey.realm.mana_limit - survey.me.mana))
    value += max(0, min(goods.amounts[RESEARCH], wanted))
    upkeep = sum(
        count * survey.rules.pieces[kind].upkeep
        for code in goods.places
        for kind, count in survey.state.provinces[code].pieces.items()
    )
    # Units that come with the land earn their keep, unless they would ruin it.
    ruinous = upkeep > max(0, survey.me.mana + survey.realm.net_income)
    return value + sum(_province(worth, partner, code) for code in goods.places) - ruinous * upkeep * _SURE_TURNS


def _province(worth: Worth, partner: Seat, code: str) -> float:
    """The worth of a province received, which is next to nothing if a rival could simply walk in."""
    survey = worth.survey
    hostile = [survey.state.warlocks[partner].tower, *(at for at, _, _ in survey.stacks if at != code)]
    if any(survey.distance(code, at) <= _STRIKING_DISTANCE for at in hostile):
        return 1
    province = survey.state.provinces[code]
    return _SURE_TURNS * (worth.land_yield + worth.node_yield * province.node) * (2 if code in survey.border else 1)
