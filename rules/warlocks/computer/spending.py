"""Raising, harvesting, summoning, spells and prayer: Mana goes first to whatever returns most for each point."""

from math import sqrt

from msgspec import Struct

from rules.warlocks import stats
from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.magic import Sorcery, touches
from rules.warlocks.computer.purse import Purse
from rules.warlocks.effects import Modify, Relocate, Ritual, Spawn
from rules.warlocks.orders import Cast, Harvest, Pray, Raise, Summon, force
from rules.warlocks.rulebook import ARMY, Magic, season

_EMERGENCY = 6
"""For a return like this, it will let a Unit starve."""
_SURENESS = 0.7
_MOST_SUMMONED = 30


class Offer(Struct, frozen=True):
    order: Cast | Pray | Summon
    cost: int
    rate: float
    """Its worth for each Mana."""
    magic: Magic | None = None


def raise_armies(campaign: Campaign, purse: Purse) -> None:
    survey = campaign.survey
    if season(survey.state.turn) == "Winter":
        return
    points = [code for code in stats.muster_points(survey.rules, survey.state, survey.seat) if code in survey.settled]

    def need(code: str) -> float:
        front = campaign.fronts.get(code)
        return survey.blurred(campaign.pull[code] / 4 + (campaign.gain(front, ARMY) if front else 0))

    for _ in range(min(purse.army_room, stats.stat(survey.rules, survey.state, survey.seat, "raises"))):
        code = max(points, key=need)
        purse.pay(Raise(code))
        purse.army_room -= 1
        campaign.station(code, ARMY)


def count_on_losses(campaign: Campaign, purse: Purse) -> None:
    """The dead need no upkeep, and new land yields at once, so there is more to spend than the ledger shows."""
    pieces = campaign.survey.rules.pieces
    for front in campaign.fronts.values():
        if front.ours and not front.holding:
            taken, dead = front.forecast()
            purse.net_income += _SURENESS * dead * sum([pieces[kind].upkeep for _, kind in front.ours]) + taken


def harvest(campaign: Campaign, purse: Purse) -> None:
    """Takes a Node's Mana now when that is worth more than its yield, or when the Node or the Tower may be lost."""
    survey, worth = campaign.survey, campaign.worth
    if survey.temperament.steward:
        return
    home = campaign.fronts.get(survey.me.tower)
    desperate = home is not None and home.forecast()[0] > 0.15
    for code in survey.land:
        if survey.state.provinces[code].node and Harvest(code) not in purse.orders:
            gain = min(survey.rules.harvest, survey.realm.mana_limit - purse.mana)
            front = campaign.fronts.get(code)
            kept = worth.node_yield * worth.horizon * (1 - front.forecast()[0] if front else 1)
            if worth.hurrying:
                kept = max(kept, survey.rules.harvest / 2)
            if gain >= 5 and (desperate or (survey.temperament.foresight and gain * sqrt(worth.mana) > kept)):
                purse.pay(Harvest(code), -gain)
                purse.net_income -= worth.node_yield


def spend(campaign: Campaign, sorcery: Sorcery, purse: Purse) -> None:
    survey = campaign.survey
    least = 1.3 if campaign.worth.hurrying else 1.0
    offers = _magic_offers(sorcery)
    summoned: dict[str, int] = {}
    kinds = stats.summonable(survey.rules, survey.me)
    for _ in range(len(offers) + _MOST_SUMMONED):
        wanted = [offer for offer in offers + [_summons(campaign, kind) for kind in kinds] if offer.rate > least]
        best = max((offer for offer in wanted if _affordable(offer, purse)), key=lambda each: each.rate, default=None)
        if _saves_up(campaign, purse, wanted, best) or best is None:
            break
        if isinstance(best.order, Summon):
            kind = best.order.unit
            summoned[kind] = summoned.get(kind, 0) + 1
            purse.mana -= best.cost
            purse.net_income -= best.cost
            campaign.station(survey.me.tower, kind)
            kinds = kinds if best.rate > _EMERGENCY or survey.thinks_of_it() else []
        else:
            offers.remove(best)
            _work(campaign, sorcery, purse, best)
    purse.orders += [Summon(kind, count) for kind, count in summoned.items()]


def _magic_offers(sorcery: Sorcery) -> list[Offer]:
    survey, offers = sorcery.survey, []
    for key in survey.spells:
        spell = survey.rules.spells[key]
        if spell.cost <= survey.realm.mana_limit and not spell.effect(Ritual) and survey.thinks_of_it():
            aim = sorcery.aim(spell)
            offers.append(Offer(Cast(key, aim.target), spell.cost, aim.value / max(0.5, spell.cost), spell))
    if survey.prayer and survey.realm.piety and survey.thinks_of_it():
        aim, cost = sorcery.prayer, survey.rules.prayer_cost
        offers.append(
            Offer(Pray(aim.target), cost, aim.value * survey.realm.piety / 100 / max(0.5, cost), survey.prayer)
        )
    return offers


def _summons(campaign: Campaign, kind: str) -> Offer:
    survey = campaign.survey
    cost = survey.rules.units[kind].upkeep
    rate = campaign.worth.unit_return(kind)
    if home := campaign.fronts.get(survey.me.tower):
        rate += campaign.gain(home, kind) / max(1, 2 * cost)
    return Offer(Summon(kind), cost, rate)


def _affordable(offer: Offer, purse: Purse) -> bool:
    if offer.cost > purse.mana:
        return False
    left = purse.mana + purse.net_income
    # If the upkeep will be missed anyway, whatever is not spent is lost.
    return offer.rate > _EMERGENCY or left < 0 or left >= offer.cost * (2 if isinstance(offer.order, Summon) else 1)


def _saves_up(campaign: Campaign, purse: Purse, wanted: list[Offer], best: Offer | None) -> bool:
    """Whether to stop here, so as to afford something much better next turn."""
    dreams = [offer for offer in wanted if not isinstance(offer.order, Cast) and not _affordable(offer, purse)]
    if not dreams:
        return False
    dream = max(dreams, key=lambda offer: offer.rate)
    purse.saving_for = dream.cost * (2 if isinstance(dream.order, Summon) else 1)
    if best is None or dream.rate < 1.3 * best.rate or dream.cost > campaign.survey.realm.mana_limit:
        return False
    return purse.mana + purse.net_income - 2 * best.cost < dream.cost


def _work(campaign: Campaign, sorcery: Sorcery, purse: Purse, offer: Offer) -> None:
    """Gives the order, and lets the campaign count on what a spell is sure to do."""
    order, magic = offer.order, offer.magic
    if isinstance(order, Cast) and magic:
        if (relocate := magic.effect(Relocate)) and order.target:
            destination, pieces = sorcery.passengers(order.target, relocate.count)
            if not pieces or destination == order.target:
                return
            for squad in campaign.squads:
                squad.count -= pieces[squad.kind] if squad.at == order.target else 0
            order = Cast(order.spell, order.target, destination, force(pieces))
        for spawn in magic.effects:
            if isinstance(spawn, Spawn) and spawn.what == ARMY:
                if spawn.usual_rules and purse.army_room < spawn.count:
                    return
                purse.army_room -= spawn.count
        _hasten(campaign, magic, order.target)
    purse.pay(order, offer.cost)


def _hasten(campaign: Campaign, magic: Magic, target: str | None) -> None:
    for effect in magic.effects:
        if isinstance(effect, Modify) and effect.stat == "move" and effect.whose == "own":
            for squad in campaign.squads:
                if squad.speed and target in (None, squad.at) and touches(effect, squad.kind):
                    squad.speed += effect.amount
            campaign.deploy()
