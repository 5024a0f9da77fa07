"""Raising, summoning, spells and prayer: Mana goes first to whatever returns most for each point."""

from msgspec import Struct

from rules.warlocks import stats
from rules.warlocks.computer.arms import touches
from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.magic import Sorcery
from rules.warlocks.computer.purse import Purse
from rules.warlocks.computer.survey import Survey
from rules.warlocks.effects import Modify, Relocate, Ritual, Spawn
from rules.warlocks.orders import Cast, Pray, Raise, Summon, force
from rules.warlocks.rulebook import ARMY, Magic, season

_EMERGENCY = 6
"""For a return like this, it will let a Unit starve."""
_TURNS_IN_HAND = 3
"""A Unit is summoned only with this many turns of its upkeep in sight, the summoning included."""
_MOST_SUMMONED = 30


class Purchase(Struct, frozen=True):
    """One way to spend Mana: a spell, a prayer or a summoning."""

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
        return survey.with_noise(campaign.pull[code] / 4 + (campaign.gain(front, ARMY) if front else 0))

    for _ in range(min(purse.army_room, stats.stat(survey.rules, survey.state, survey.seat, "raises"))):
        code = max(points, key=need)
        purse.pay(Raise(code))
        purse.army_room -= 1
        campaign.station(code, ARMY)


def summon_guards(campaign: Campaign, purse: Purse) -> None:
    """Summons as many Units as the Tower would need even if its whole garrison stayed."""
    survey = campaign.survey
    home, kinds = campaign.fronts.get(survey.me.tower), stats.summonable(survey.rules, survey.me)
    if home is None or not kinds:
        return
    kind = max(kinds, key=lambda each: 1.7 ** survey.defense(each, home.code) / max(1, survey.rules.units[each].upkeep))
    cost, pieces = survey.rules.units[kind].upkeep, survey.state.provinces[home.code].pieces
    garrison = tuple([survey.defense(each, home.code) for each, count in pieces.items() for _ in range(count)])
    most, guard = min(_MOST_SUMMONED, purse.mana // max(1, cost)), (survey.defense(kind, home.code),)
    count = max(
        range(most + 1),
        key=lambda many: home.gain_from(garrison + guard * many, 0) - many * _EMERGENCY * 2 * max(1, cost),
    )
    for _ in range(count):
        _summon(campaign, purse, kind)


def spend(campaign: Campaign, sorcery: Sorcery, purse: Purse) -> None:
    """Spends Mana greedily on spells, prayer and Units, until nothing returns more than keeping it would."""
    survey = campaign.survey
    purchases = _magic_purchases(sorcery, purse.mana)
    kinds = stats.summonable(survey.rules, survey.me)
    for _ in range(len(purchases) + _MOST_SUMMONED):
        least = _least_rate(sorcery, purse)
        wanted = [
            purchase for purchase in purchases + [_summons(campaign, kind) for kind in kinds] if purchase.rate > least
        ]
        best = max(
            (purchase for purchase in wanted if _affordable(purchase, purse)), key=lambda each: each.rate, default=None
        )
        if _saves_up(campaign, purse, wanted, best) or best is None:
            break
        if isinstance(best.order, Summon):
            _summon(campaign, purse, best.order.unit)
            kinds = kinds if best.rate > _EMERGENCY or survey.thinks_of_it() else []
        else:
            purchases.remove(best)
            _cast_or_pray(campaign, sorcery, purse, best)
    purse.orders += [Summon(kind, count) for kind, count in purse.summoned.items()]


def _summon(campaign: Campaign, purse: Purse, kind: str) -> None:
    cost = campaign.survey.rules.units[kind].upkeep
    purse.summoned[kind] += 1
    purse.mana -= cost
    purse.net_income -= cost
    campaign.station(campaign.survey.me.tower, kind)


def _least_rate(sorcery: Sorcery, purse: Purse) -> float:
    """What the Mana would return if it were not spent: as a donation, as savings for the ritual, or as overflow."""
    survey = sorcery.survey
    if (purse.donated or not sorcery.research) and purse.mana + purse.net_income > survey.realm.mana_limit + 2:
        return 0.3
    return max(1, sorcery.research)


def _magic_purchases(sorcery: Sorcery, mana: int) -> list[Purchase]:
    survey, purchases = sorcery.survey, []
    for key in survey.spells:
        spell = survey.rules.spells[key]
        if spell.cost <= mana and not spell.effect(Ritual) and survey.thinks_of_it():
            aim = sorcery.aim(spell)
            purchases.append(Purchase(Cast(key, aim.target), spell.cost, aim.value / max(0.5, spell.cost), spell))
    if survey.prayer and _pious(survey) and survey.thinks_of_it():
        aim, cost = sorcery.prayer, survey.rules.prayer_cost
        purchases.append(
            Purchase(Pray(aim.target), cost, aim.value * survey.realm.piety / 100 / max(0.5, cost), survey.prayer)
        )
    return purchases


def _pious(survey: Survey) -> bool:
    """Whether a prayer could be answered without a Preacher's Piety, since the Preacher may yet be sent elsewhere."""
    heroes = survey.state.heroes
    return (
        stats.realm(survey.rules, survey.state, survey.seat, heroes) if survey.realm.pay else survey.realm
    ).piety > 0


def _summons(campaign: Campaign, kind: str) -> Purchase:
    survey = campaign.survey
    cost = survey.rules.units[kind].upkeep
    rate = campaign.worth.unit_return(kind)
    if home := campaign.fronts.get(survey.me.tower):
        rate += campaign.gain(home, kind) / max(1, 2 * cost)
    return Purchase(Summon(kind), cost, rate)


def _affordable(purchase: Purchase, purse: Purse) -> bool:
    if purchase.cost > purse.mana:
        return False
    left = purse.mana + purse.net_income
    if purse.reserve:
        return purchase.rate > 2 * _EMERGENCY or left - purse.reserve >= _outlay(purchase)
    # If the upkeep will be missed anyway, whatever is not spent is lost.
    return purchase.rate > _EMERGENCY or left < 0 or left >= _outlay(purchase)


def _outlay(purchase: Purchase) -> int:
    return purchase.cost * (_TURNS_IN_HAND if isinstance(purchase.order, Summon) else 1)


def _saves_up(campaign: Campaign, purse: Purse, wanted: list[Purchase], best: Purchase | None) -> bool:
    """Whether to stop spending, so as to afford something much better next turn."""
    too_dear = [
        purchase for purchase in wanted if not isinstance(purchase.order, Cast) and not _affordable(purchase, purse)
    ]
    if not too_dear:
        return False
    goal = max(too_dear, key=lambda purchase: purchase.rate)
    purse.saving_for = goal.cost * (2 if isinstance(goal.order, Summon) else 1)
    if best is None or goal.rate < 1.3 * best.rate or goal.cost > campaign.survey.realm.mana_limit:
        return False
    return purse.mana + purse.net_income - 2 * best.cost < goal.cost


def _cast_or_pray(campaign: Campaign, sorcery: Sorcery, purse: Purse, purchase: Purchase) -> None:
    """Orders the spell or prayer, and lets the campaign count on what a spell is sure to do."""
    order, magic = purchase.order, purchase.magic
    spawns = [effect for effect in (magic.effects if magic else ()) if isinstance(effect, Spawn)]
    levy = sum(spawn.count for spawn in spawns if spawn.what == ARMY and spawn.usual_rules)
    if levy > max(0, purse.army_room):
        return
    if isinstance(order, Cast) and magic:
        if (relocate := magic.effect(Relocate)) and order.target:
            destination, pieces = sorcery.passengers(order.target, relocate.count)
            if not pieces or destination == order.target:
                return
            for squad in campaign.squads:
                squad.count -= pieces[squad.kind] if squad.at == order.target else 0
            order = Cast(order.spell, order.target, destination, force(pieces))
        _hasten(campaign, magic, order.target)
    purse.army_room -= levy
    purse.pay(order, purchase.cost)


def _hasten(campaign: Campaign, magic: Magic, target: str | None) -> None:
    for effect in magic.effects:
        if isinstance(effect, Modify) and effect.stat == "move" and effect.whose == "own":
            for squad in campaign.squads:
                if squad.speed and target in (None, squad.at) and touches(effect, squad.kind):
                    squad.speed += effect.amount
            campaign.deploy()
