"""Step 10: Laboratories yield; research completes; income; Unit upkeep; Heroes' pay; Mana is cut to its limit."""

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import HeroChanged, Learned, Starved
from rules.warlocks.turn.context import Turn


def collect_income(turn: Turn, lands: dict[Seat, list[str]]) -> None:
    for seat, provinces in lands.items():
        warlock, realm = turn.state.warlocks[seat], turn.realm(seat, provinces)
        if _study(turn, seat, realm):
            realm = turn.realm(seat, provinces)
        turn.add_mana(seat, "income", max(stats.total(realm.income), -warlock.mana), parts=realm.income)
        _feed_units(turn, seat, realm)
        _pay_heroes(turn, seat, realm)
        if (excess := warlock.mana - realm.mana_limit) > 0:
            turn.add_mana(seat, "limit", -excess, lost=excess)


def _study(turn: Turn, seat: Seat, realm: stats.Realm) -> bool:
    """Gathers the seat's research, and says whether the project completes."""
    warlock = turn.state.warlocks[seat]
    if warlock.project is None:
        return False
    turn.add_research(seat, "yield", max(0, stats.total(realm.research)), parts=realm.research)
    topic = turn.rules.topics[warlock.project]
    if warlock.research < topic.cost:
        return False
    turn.add_research(seat, "completed", -topic.cost, topic.name)
    turn.events.append(Learned(seat, warlock.project))
    warlock.knows.append(warlock.project)
    warlock.project = None
    return True


def _feed_units(turn: Turn, seat: Seat, realm: stats.Realm) -> None:
    if not realm.upkeep:
        return
    due, mana = stats.total(realm.upkeep), turn.state.warlocks[seat].mana
    turn.add_mana(seat, "upkeep", -min(due, mana), parts=realm.upkeep)
    units, provinces = turn.rules.units, turn.state.provinces
    for number, dearest in enumerate(stats.starving(turn.rules, realm, due - mana), 1):
        doomed = [
            (code, kind)
            for code in realm.provinces
            for kind, count in sorted(provinces[code].pieces.items())
            if kind in units and units[kind].upkeep == units[dearest].upkeep
            for _ in range(count)
        ]
        code, kind = turn.dice.pick(f"lot/upkeep/{seat}" + f"/{number}" * (number > 1), doomed)
        provinces[code].add(kind, -1)
        turn.events.append(Starved(seat, code, kind))


def _pay_heroes(turn: Turn, seat: Seat, realm: stats.Realm) -> None:
    for wage in realm.pay:
        name, hero = wage.name, turn.state.heroes[wage.name]
        if hero.pay <= turn.state.warlocks[seat].mana:
            turn.add_mana(seat, "pay", -hero.pay, name)
            hero.unpaid = 0
            continue
        hero.unpaid += 1
        quits = hero.unpaid >= turn.rules.heroes.patience
        turn.events.append(HeroChanged(name, "quit" if quits else "unpaid", hero.at, seat))
        if quits:
            turn.remove_hero(name)
