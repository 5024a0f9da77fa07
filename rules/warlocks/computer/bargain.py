"""Whether a trade pays. Everything is priced dearer to give than to get, so no run of trades can milk the player."""

from rules.core.sheet import Seat
from rules.core.trade import Goods
from rules.warlocks.computer.fronts import defences
from rules.warlocks.computer.worth import Worth

_MARKUP = 1.3
_FEARED = 0.4
"""A rival who is this much of a menace gets nothing, at any price."""
_SURE_TURNS = 3
"""A bought province is counted on for no longer than this, since the seller may come back for it."""


def pays(worth: Worth, partner: Seat, gives: Goods, gets: Goods) -> bool:
    """`gives` is what the computer player would part with."""
    if gives and not _can_spare(worth, partner, gives):
        return False
    return _receipts(worth, partner, gets) > _MARKUP * _price(worth, gives)


def _can_spare(worth: Worth, partner: Seat, goods: Goods) -> bool:
    survey = worth.survey
    mana = goods.amounts.get("mana", 0)
    if survey.menace[partner] > _FEARED or worth.hurrying or survey.prospect.conquest_turns < 4:
        return False
    if mana > survey.me.mana or goods.amounts.get("research", 0) > survey.me.research:
        return False
    if mana and (mana > survey.me.mana + survey.realm.net_income or survey.me.tower in defences(worth)):
        return False
    conquest = survey.rules.victory.provinces
    if (
        goods.places
        and conquest
        and 4 * (len(survey.rivals[partner].realm.provinces) + len(goods.places)) > 3 * conquest
    ):
        return False
    # A province near the Tower would be a base from which to storm it.
    return all(survey.owns(code) and survey.distance(survey.me.tower, code) > 2 for code in goods.places)


def _price(worth: Worth, goods: Goods) -> float:
    price = goods.amounts.get("mana", 0) * worth.mana + goods.amounts.get("research", 0)
    for code in goods.places:
        pieces = worth.survey.state.provinces[code].pieces
        price += worth.keeping(code) + 2 * sum(count * worth.piece(kind) for kind, count in pieces.items())
    return price


def _receipts(worth: Worth, partner: Seat, goods: Goods) -> float:
    survey = worth.survey
    value: float = max(0, min(goods.amounts.get("mana", 0), survey.realm.mana_limit - survey.me.mana))
    unlearnt = sum(topic.cost for key, topic in survey.rules.topics.items() if key not in survey.me.knows)
    value += max(0, min(goods.amounts.get("research", 0), unlearnt - survey.me.research))
    return value + sum(_province(worth, partner, code) for code in goods.places)


def _province(worth: Worth, partner: Seat, code: str) -> float:
    """Nothing if a rival could simply walk in, and less the upkeep of the Units that come with it."""
    survey = worth.survey
    province = survey.state.provinces[code]
    upkeep = sum(count * survey.rules.pieces[kind].upkeep for kind, count in province.pieces.items())
    if upkeep > max(0, survey.me.mana + survey.realm.net_income):
        return -upkeep * _SURE_TURNS
    coveted = any(at != code and survey.distance(code, at) <= 2 for at, _, _ in survey.stacks)
    if coveted or survey.distance(code, survey.state.warlocks[partner].tower) <= 2:
        return 1 - upkeep
    return worth.keeping(code) * _SURE_TURNS / max(6, worth.horizon) * (1 if code in survey.border else 0.5) - upkeep
