"""The end of the turn if all goes to plan: every march arrives, every build stands, and luck does nothing."""

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.plan import Plan


class Forecast(Struct, frozen=True):
    plan: Plan
    seat: Seat
    realm: stats.Realm
    """With the project's effects, if it completes."""
    study: int
    """What the season adds to the research pool, given a project."""
    learns: bool
    mana: int
    """At the start of next turn."""
    overflow: int
    shortfall: int
    """Of Unit upkeep."""
    unpaid: list[str]


def forecast(plan: Plan, seat: Seat) -> Forecast:
    rules, state = plan.rules, plan.after
    warlock = state.warlocks[seat]
    realm = stats.realm(rules, state, seat, plan.moved, plan.charms)
    study = stats.total(realm.research)
    learns = False
    if warlock.project and warlock.research + study >= rules.topics[warlock.project].cost:
        learns, state = True, state.copy()
        state.warlocks[seat].knows.append(warlock.project)
        realm = stats.realm(rules, state, seat, plan.moved, plan.charms)
    balance = warlock.mana + stats.total(realm.income) - stats.total(realm.upkeep)
    mana, unpaid = max(0, balance), []
    for wage in realm.pay:
        if wage.amount <= mana:
            mana -= wage.amount
        else:
            unpaid.append(wage.name)
    kept = min(mana, realm.mana_limit)
    return Forecast(plan, seat, realm, study, learns, kept, mana - kept, max(0, -balance), unpaid)
