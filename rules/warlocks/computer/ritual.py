"""Casting the winning spell, and doing without whatever would delay it."""

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.computer.purse import Purse
from rules.warlocks.computer.race import prospect, ritual_of
from rules.warlocks.computer.survey import Survey
from rules.warlocks.language import dry_run
from rules.warlocks.orders import Answer, Cast, Disband, Harvest, Order
from rules.warlocks.relations import side
from rules.warlocks.rulebook import Rules, Spell
from rules.warlocks.state import State
from rules.warlocks.view import View

_DELAY_A_MOUTH = 0.3
"""The turns that giving up one Unit or Hero must save, unless it brings the last casting to next turn."""
_LONGEST = 12


def cast_ritual(survey: Survey, purse: Purse) -> tuple[str, ...]:
    """Casts the ritual as soon as it can be paid for, saves for the next casting, and returns the sites."""
    key = survey.prospect.ritual
    if key is None or key not in survey.spells or survey.level.caretaker:
        return ()
    spell, rite = survey.rules.spells[key], survey.me.ritual
    ritual = survey.rules.rituals[key]
    sites = () if rite else tuple(sorted(stats.ritual_sites(survey.rules, survey.state, survey.seat)[: ritual.sites]))
    if not rite and len(sites) < ritual.sites:
        return ()
    nodes = [code for code in survey.land if survey.state.provinces[code].node]
    mana, harvests = _harvested(survey.rules, spell, purse.mana, survey.realm.mana_limit, len(nodes))
    castings = survey.prospect.castings
    if mana >= spell.cost:
        purse.orders += [Harvest(code) for code in nodes[:harvests]]
        purse.net_income -= harvests * stats.stat(survey.rules, survey.state, survey.seat, "mana_per_node")
        purse.mana = mana
        purse.pay(Cast(key, None if spell.target == "none" else survey.me.tower, sites=sites), spell.cost)
        castings -= 1
    if castings:
        # What later castings will lack from income must be in hand as well.
        lack = max(0, spell.cost - purse.net_income) * (castings - 1)
        purse.reserve = min(spell.cost + lack, survey.realm.mana_limit)
    return rite.sites if rite else sites


def lighten(view: View, seat: Seat) -> list[Order]:
    """Gives up the Units and Heroes whose keep delays a ritual that it knows, and takes them out of the view."""
    rules, key = view.rules, ritual_of(view.rules, view.state, seat)
    if key is None or not stats.can_cast(view.state.warlocks[seat], rules.spells[key]):
        return []
    state = dry_run(view, ()).state if view.trades else view.state
    warlock = state.warlocks[seat]
    mine, spell = prospect(rules, state, seat), rules.spells[key]
    if spell.cost > mine.realm.mana_limit or mine.sites_short:
        return []
    kept = view.state.owned(seat)
    mouths = [each for each in _mouths(rules, state, seat) if isinstance(each[1], Answer) or each[1].at in kept]
    net = mine.realm.net_income
    waits = [_turns(rules, spell, warlock.mana, net, mine.realm, mine.castings)]
    for cost, _ in mouths:
        net += cost
        waits.append(_turns(rules, spell, warlock.mana, net, mine.realm, mine.castings))
    if min(waits) <= 1:
        count = waits.index(min(waits))
    else:
        count = min(range(len(waits)), key=lambda many: waits[many] + _DELAY_A_MOUTH * many)
    orders = [order for _, order in mouths[:count]]
    for order in orders:
        if isinstance(order, Disband):
            view.state.provinces[order.at].add(order.kind, -1)
        else:
            del view.state.heroes[order.hero]
    return [
        Disband(order.at, order.kind, orders.count(order)) if isinstance(order, Disband) else order
        for order in dict.fromkeys(orders)
    ]


def _mouths(rules: Rules, state: State, seat: Seat) -> list[tuple[int, Disband | Answer]]:
    """What each Unit and Hero costs, and the order that gives it up, the most idle first.

    Those that guard the Tower or a site against a rival who is near are left out.
    """
    warlock = state.warlocks[seat]
    vital = {warlock.tower, *(warlock.ritual.sites if warlock.ritual else ())}
    rivals = [name for name in state.warlocks if name not in side(state, seat)]
    needed = {code for code in vital if any(stats.in_reach(rules, state, name, code) for name in rivals)}
    safest = [code for code in stats.ritual_sites(rules, state, seat) if code not in vital] + sorted(vital - needed)
    mouths: list[tuple[int, Disband | Answer]] = [
        (rules.units[kind].upkeep, Disband(code, kind))
        for code in safest
        for kind, count in state.provinces[code].pieces.items()
        if kind in rules.units
        for _ in range(count)
    ]
    return mouths + [(hero.pay, Answer("dismiss", name)) for name, hero in state.heroes.items() if hero.serves(seat)]


def _turns(rules: Rules, spell: Spell, mana: int, income: int, realm: stats.Realm, castings: int) -> float:
    """How many turns from now the last casting comes, with that income. The furthest off are told apart by it too."""
    nodes = realm.nodes
    for turn in range(_LONGEST):
        held, harvests = _harvested(rules, spell, mana, realm.mana_limit, nodes)
        if held >= spell.cost:
            mana, nodes, castings = held - spell.cost, nodes - harvests, castings - 1
            if not castings:
                return turn
        mana = max(0, min(realm.mana_limit, mana + income))
    return _LONGEST + (spell.cost * castings - mana) / (max(0, income) + 1)


def _harvested(rules: Rules, spell: Spell, mana: int, limit: int, nodes: int) -> tuple[int, int]:
    """The Mana after the fewest harvests that bring it to the spell's price, and how many those are."""
    harvests = 0
    while mana < spell.cost <= limit and harvests < nodes:
        mana, harvests = min(limit, mana + rules.harvest), harvests + 1
    return mana, harvests
