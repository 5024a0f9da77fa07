"""Whether a trade pays. Everything is priced dearer to give than to get, so no run of trades can milk the player."""

from rules.core.sheet import Seat
from rules.core.trade import Goods
from rules.warlocks.computer.threats import defences
from rules.warlocks.computer.worth import Worth
from rules.warlocks.trading import MANA, RESEARCH

_MARKUP = 1.3
_FEARED_TURNS = 7
"""A rival who could win this soon gets nothing, at any price."""
_SURE_TURNS = 3
"""A bought province is counted on for no longer than this, since the seller may come back for it."""
_STRIKING_DISTANCE = 2


def pays(worth: Worth, partner: Seat, gives: Goods, gets: Goods) -> bool:
    """Whether the computer player gains enough by parting with `gives` for `gets`."""
    if partner not in worth.survey.rivals:
        return not gives
    gives, gets = _net(gives, gets), _net(gets, gives)
    if gives and not _can_spare(worth, partner, gives):
        return False
    return _receipts(worth, partner, gets) > _MARKUP * _price(worth, gives)


def _net(goods: Goods, back: Goods) -> Goods:
    amounts = {kind: max(0, goods.amounts.get(kind, 0) - back.amounts.get(kind, 0)) for kind in (MANA, RESEARCH)}
    return Goods(amounts, goods.places)


def _can_spare(worth: Worth, partner: Seat, goods: Goods) -> bool:
    survey, mana = worth.survey, goods.amounts[MANA]
    if survey.rivals[partner].turns < _FEARED_TURNS or goods.amounts[RESEARCH] > survey.me.research:
        return False
    if mana and (mana > survey.me.mana + min(0, survey.realm.net_income) or survey.me.tower in defences(worth)):
        return False
    if not goods.places:
        return True
    conquest = survey.rules.victory.provinces
    if survey.prospect.turns < _FEARED_TURNS or (
        conquest and len(survey.rivals[partner].realm.provinces) + len(goods.places) > conquest * 2 / 3
    ):
        return False
    # A province near the Tower would be a base from which to storm it.
    return all(
        survey.owns(code) and survey.distance(survey.me.tower, code) > _STRIKING_DISTANCE for code in goods.places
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
