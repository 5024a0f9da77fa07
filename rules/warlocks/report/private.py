"""One Warlock's own part of a report: their story, and then their accounts."""

from collections.abc import Iterator, Sequence

from rules.core.prose import listed, many
from rules.core.report import Section
from rules.core.sheet import Seat
from rules.core.story import Story, introduce
from rules.warlocks import events as e
from rules.warlocks import stats
from rules.warlocks.orders import force
from rules.warlocks.phrases import describe_boon, describe_trait, signed
from rules.warlocks.relations import land_of_side, side, team_of
from rules.warlocks.report.ledger import reason
from rules.warlocks.report.lines import tell
from rules.warlocks.report.pacts import friendships, lapsing
from rules.warlocks.report.scouting import scouting
from rules.warlocks.report.story import tell_story
from rules.warlocks.report.telling import Telling, parts
from rules.warlocks.report.threats import threats
from rules.warlocks.rulebook import Rules, season, turn_title
from rules.warlocks.state import Hero, State
from rules.warlocks.turn.fealty import lieges_for


def introduction(rules: Rules, state: State, seat: Seat | None) -> list[str]:
    if seat not in state.warlocks or state.turn > state.warlocks[seat].joined:
        return []
    warlock = state.warlocks[seat]
    school = f" of {rules.schools[warlock.school].name}" if warlock.school else ""
    deity = f" who worships {rules.deities[warlock.deity].name}" if warlock.deity else ""
    realm = stats.realm(rules, state, seat)
    muster = "raise an Army, " * (realm.armies < realm.army_limit and season(state.turn) != "Winter")
    first = f"First {muster}build at your Tower and choose something to research. Then tap Ready."
    if team := team_of(state, seat):
        mates = listed([mate for mate in side(state, seat) if mate != seat], "and")
        first = f"You are in {team}{f', and win or lose with {mates}' * bool(mates)}. {first}"
    start = f"at your Tower in {rules.place(warlock.tower)}"
    return introduce(f"{seat}, a Warlock{school}{deity}", warlock.hex, start, first)


def private(t: Telling, seat: Seat) -> list[Section]:
    closed = "".join(f" for {turn_title(each.turn)}" for each in t.all(e.Closed)[:1])
    story = Story(introduction(t.rules, t.state, seat), f"Your orders{closed}")
    tell_story(story, t, seat)
    story.opening += [line for end in t.all(e.Ended) for line in tell(end, t)]
    if fallen := t.state.fallen.get(seat):
        fall = f"your Tower in {t.place(fallen.tower)} fell in {turn_title(fallen.turn)}"
        story.opening.append(f"You are out of the game: {fall}.")
    if seat not in t.state.warlocks:
        return story.sections([])
    accounts = [Section("Mana", _mana(t, seat)), Section("Research", _research(t, seat))]
    if t.state.ending is None:
        story.questions += _questions(t, seat)
        story.news += lapsing(t, seat)
        story.threats += threats(t, seat)
        accounts += friendships(t, seat)
        accounts.append(Section("Your realm", list(_realm(t, seat))))
        if boons := list(_boons(t, seat)):
            accounts.append(Section("Artifacts and boons", boons))
    return story.sections([*scouting(t, seat), *accounts])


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
        yield from (f"  Bears {boon}: {describe_boon(t.rules, hero, boon)}." for boon in hero.boons)
        choices = listed([f'"{verdict} {name}"' for verdict in others])
        yield f"  Order {choices}. If you say nothing: {default}."


def _oath(t: Telling, seat: Seat) -> Iterator[str]:
    if lieges := lieges_for(t.rules, t.state, seat):
        yield f"You could swear fealty to {listed(lieges)}, and share that Warlock's win. See /rules fealty."


def _ledger(entries: Sequence[e.ManaChanged | e.ResearchChanged], now: int) -> list[str]:
    if not entries:
        return []
    opening = entries[0].total - entries[0].amount
    lines = [f"  You had {opening}.", *(f"  {signed(entry.amount)} {reason(entry)}" for entry in entries)]
    edited = now - entries[-1].total
    return [*lines, f"  {signed(edited)} by the GM, after the close"] if edited else lines


def _mana(t: Telling, seat: Seat) -> list[str]:
    limit = stats.realm(t.rules, t.state, seat).mana_limit
    entries = [entry for entry in t.all(e.ManaChanged) if entry.seat == seat]
    mana = t.state.warlocks[seat].mana
    return [f"You have {mana}, and can hold {limit}.", *_ledger(entries, mana)]


def _research(t: Telling, seat: Seat) -> list[str]:
    warlock = t.state.warlocks[seat]
    ledger = _ledger([entry for entry in t.all(e.ResearchChanged) if entry.seat == seat], warlock.research)
    if warlock.project is None:
        advice = ": choose one, or you gather no research" if stats.open_topics(t.rules, warlock) else ""
        return [f"You have {warlock.research}, and no project{advice}.", *ledger]
    topic, rate = t.rules.topics[warlock.project], stats.total(stats.realm(t.rules, t.state, seat).research)
    turns = max(1, -((warlock.research - topic.cost) // rate)) if rate > 0 else 0
    pace = f": {many(turns, 'turn')} more at {rate} a turn" if turns else ""
    return [f"You have {warlock.research} of the {topic.cost} for {topic.name}{pace}.", *ledger]


def _boons(t: Telling, seat: Seat) -> Iterator[str]:
    for name, holder in t.state.holders():
        if holder is t.state.warlocks[seat]:
            yield from (f"{boon}: {describe_boon(t.rules, holder, boon)}." for boon in holder.boons)
        elif isinstance(holder, Hero) and holder.employer == seat:
            bearer = f"with {name}" + f", and idle while {holder.captor} holds the Hero" * bool(holder.captor)
            yield from (f"{boon} ({bearer}): {describe_boon(t.rules, holder, boon)}." for boon in holder.boons)


def _realm(t: Telling, seat: Seat) -> Iterator[str]:
    realm = stats.realm(t.rules, t.state, seat)
    yield f"{many(len(realm.provinces), 'province')}, {many(realm.nodes, 'Node')}, Piety {realm.piety}%."
    pieces = t.force(force(realm.pieces)) if realm.pieces else "No pieces yet"
    yield f"{pieces}; the Army limit is {realm.army_limit}."
    costs = [e.Bonus(cost.name, -cost.amount) for cost in (*realm.upkeep, *realm.pay)]
    yield f"As things stand, {signed(realm.net_income)} Mana a turn."
    yield f"  {parts([*realm.income, *costs]) or 'No income'}"
    if liege := t.state.lieges.get(seat):
        yield f"You are {liege}'s vassal: keep your Tower, and you win when {liege} does."
    if vassals := [vassal for vassal, served in t.state.lieges.items() if served == seat]:
        land = many(land_of_side(t.state, seat), "province")
        yield f"{listed(vassals, 'and')} {'serve' if vassals[1:] else 'serves'} you. Together you hold {land}."
    yield from _oath(t, seat)
