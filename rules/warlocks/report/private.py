"""One Warlock's own part of a report: questions, setbacks, accounts and prospects."""

from collections.abc import Iterator, Sequence

from rules.core.prose import listed, many
from rules.core.report import Section
from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks import stats
from rules.warlocks.orders import force
from rules.warlocks.phrases import describe_trait, signed
from rules.warlocks.report.alerts import in_reach
from rules.warlocks.report.battles import side_name
from rules.warlocks.report.ledger import reason
from rules.warlocks.report.lines import tell
from rules.warlocks.report.telling import Telling, d100, parts
from rules.warlocks.rulebook import turn_title


def private(t: Telling, seat: Seat) -> list[Section]:
    troubles = [line for event in t.events for line in _setback(t, seat, event)]
    setbacks = Section("What went wrong", [*troubles, *_land_lost(t, seat)])
    if seat in t.state.warlocks:
        going_on = t.state.ending is None
        sections = [
            Section("Awaiting your answer", list(_questions(t, seat)) if going_on else []),
            setbacks,
            Section("Mana", _mana(t, seat)),
            Section("Research", _research(t, seat)),
            Section("Your realm", list(_realm(t, seat)) if going_on else []),
        ]
    elif fallen := t.state.fallen.get(seat):
        fall = f"Your Tower in {t.place(fallen.tower)} fell in {turn_title(fallen.turn)}."
        sections = [Section("You are out of the game", [fall]), setbacks]
    else:
        sections = []
    return [section for section in sections if section.lines]


def _questions(t: Telling, seat: Seat) -> Iterator[str]:
    for name, (default, *others) in stats.hero_questions(t.rules, t.state, seat).items():
        hero = t.state.heroes[name]
        if hero.captor:
            yield f"{name}, once in {hero.employer or 'another'}'s pay at {hero.pay} Mana a turn, is your captive."
        elif hero.employer is None:
            yield f"{name} offers to serve you for {hero.pay} Mana a turn."
        else:
            left = t.rules.heroes.patience - hero.unpaid
            when = "at the next missed payment" if left <= 1 else f"after {left} more missed payments"
            yield f"{name} was not paid {hero.pay} Mana, and will leave {when}."
        for key in hero.traits:
            yield f"  {t.rules.traits[key].name}: {describe_trait(t.rules, t.rules.traits[key])}."
        choices = listed([f'"{verdict} {name}"' for verdict in others])
        yield f"  Order {choices}. If you say nothing: {default}."


def _setback(t: Telling, seat: Seat, event: e.Event) -> list[str]:
    if _is_misfortune(seat, event):
        return [line.removeprefix("✗ ") for line in tell(event, t)]
    match event:
        case e.Prayed(granted=False) if event.seat == seat:
            return [f"{t.rules.deities[event.deity].name} did not answer ({d100(event.roll, event.piety)})."]
        case e.Marched(halted=True) if event.seat == seat:
            return [f"Hostile pieces halted your march from {t.place(event.path[0])} in {t.place(event.path[-1])}."]
        case e.Retreated(to=None) if event.seat == seat:
            return [f"You lost {t.force(event.pieces)}, with no way back from {t.place(event.origin)}."]
        case e.Starved() if event.seat == seat:
            return [f"You lost {t.rules.counted(event.kind, 1)} in {t.place(event.at)} to unpaid upkeep."]
        case e.Battle():
            foes = [side for side in (*event.attackers, event.defender) if side.seat != seat and side.pieces]
            return [
                f"Your attack on {t.place(event.at)} failed against {listed(map(side_name, foes), 'and')}"
                + (f", and cost you {t.force(side.lost)}." if side.lost else ".")
                for index, side in enumerate(event.attackers)
                if side.seat == seat and index != event.victor
            ]
        case _:
            return []


def _land_lost(t: Telling, seat: Seat) -> Iterator[str]:
    lost = [taken for taken in t.all(e.Captured) if taken.former == seat]
    for rival in sorted({taken.seat for taken in lost}):
        yield f"You lost {t.places([taken.at for taken in lost if taken.seat == rival])} to {rival}."


def _is_misfortune(seat: Seat, event: e.Event) -> bool:
    """Whether the event is a setback for the seat that the log's own words explain."""
    match event:
        case e.Traded(why=str(), trade=trade):
            return seat in (trade.proposer, trade.partner)
        case e.Struck(killed=True) | e.Razed():
            return event.victim == seat
        case e.Devastated():
            return event.former == seat
        case (
            e.Ordered(why=str())
            | e.RitualBroken()
            | e.HeroChanged(what="unpaid" | "quit" | "captured" | "murdered" | "convinced" | "departed" | "lost")
        ):
            return event.seat == seat
        case _:
            return False


def _ledger(entries: Sequence[e.ManaChanged | e.ResearchChanged], now: int) -> list[str]:
    if not entries:
        return []
    opening = entries[0].total - entries[0].amount
    lines = [f"You had {opening}.", *(f"  {signed(entry.amount)} {reason(entry)}" for entry in entries)]
    edited = now - entries[-1].total
    return [*lines, f"  {signed(edited)} by the GM, after the close"] if edited else lines


def _mana(t: Telling, seat: Seat) -> list[str]:
    limit = stats.realm(t.rules, t.state, seat).mana_limit
    entries = [entry for entry in t.all(e.ManaChanged) if entry.seat == seat]
    mana = t.state.warlocks[seat].mana
    return [*_ledger(entries, mana), f"You have {mana}, and can hold {limit}."]


def _research(t: Telling, seat: Seat) -> list[str]:
    warlock = t.state.warlocks[seat]
    lines = _ledger([entry for entry in t.all(e.ResearchChanged) if entry.seat == seat], warlock.research)
    if warlock.project is None:
        advice = ": choose one, or you gather no research" if stats.open_topics(t.rules, warlock) else ""
        lines.append(f"You have {warlock.research}, and no project{advice}.")
    else:
        topic, rate = t.rules.topics[warlock.project], stats.total(stats.realm(t.rules, t.state, seat).research)
        turns = max(1, -((warlock.research - topic.cost) // rate)) if rate > 0 else 0
        pace = f": {many(turns, 'turn')} more at {rate} a turn" if turns else ""
        lines.append(f"You have {warlock.research} of the {topic.cost} for {topic.name}{pace}.")
    return lines + [line for done in t.all(e.Learned) if done.seat == seat for line in tell(done, t)]


def _realm(t: Telling, seat: Seat) -> Iterator[str]:
    warlock, realm = t.state.warlocks[seat], stats.realm(t.rules, t.state, seat)
    yield f"{many(len(realm.provinces), 'province')}, {many(realm.nodes, 'Node')}, Piety {realm.piety}%."
    pieces = t.force(force(realm.pieces)) if realm.pieces else "No pieces yet"
    yield f"{pieces}; the Army limit is {realm.army_limit}."
    costs = [e.Bonus(cost.name, -cost.amount) for cost in (*realm.upkeep, *realm.pay)]
    yield f"As things stand, {signed(realm.net_income)} Mana a turn ({parts([*realm.income, *costs]) or 'no income'})."
    if warlock.mana + stats.total(realm.income) < stats.total(realm.upkeep):
        yield "  That will not cover your upkeep: a Unit will die."
    for rival in t.state.warlocks:
        if rival != seat and (threat := in_reach(t, rival, warlock.tower)):
            guard = t.force(force(t.state.provinces[warlock.tower].pieces))
            yield f"{rival} has {many(threat, 'piece')} within reach of your Tower, which is guarded by {guard}."
