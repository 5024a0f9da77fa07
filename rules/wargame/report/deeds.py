"""A player's own doings, in words. Only they are told these."""

from collections.abc import Hashable, Iterator, Sequence
from functools import reduce

from rules.core.prose import listed, many, some
from rules.wargame import strength
from rules.wargame.events import Arrived, Battle, Built, Eliminated, Ended, Event, Failed, Moved, Researched, Struck
from rules.wargame.phrases import ICONS, called, counted, troops, units
from rules.wargame.rulebook import FOES, Rules

_NAMED = 8


def told(rules: Rules, events: Sequence[Event]) -> list[str]:
    """The events in words. An indented line is a detail."""
    return [line for event in events for line in _lines(rules, event)]


def summed_up(rules: Rules, events: Sequence[Event]) -> list[str]:
    """A go's deeds in brief: a line for the battles won against each foe, one for moves, few for failed orders."""
    groups: dict[Hashable, list[Event]] = {}
    for index, event in enumerate(events):
        if isinstance(event, Battle) and event.won:
            groups.setdefault((Battle, event.owner), []).append(event)
        else:
            groups.setdefault(type(event) if isinstance(event, Moved | Failed) else index, []).append(event)
    return [line for group in groups.values() for line in _together(rules, group)]


def _together(rules: Rules, alike: Sequence[Event]) -> list[str]:
    first, *rest = alike
    if not rest:
        return told(rules, alike)
    if battles := [each for each in alike if isinstance(each, Battle)]:
        land = reduce(strength.plus, (each.attackers_lost for each in battles))
        lost, foe = troops(land, sum(each.fighters_lost for each in battles)), battles[0].owner or "the neutrals"
        areas = some([rules.place(each.area) for each in battles], _NAMED)
        return [f"✅ Took {len(battles)} areas from {foe}, losing {lost}.", f"  {areas}."]
    if moves := [each.end for each in alike if isinstance(each, Moved)]:
        return [f"🚂 {len(moves)} forces moved, to {some(list(dict.fromkeys(moves)), _NAMED)}."]
    return [*told(rules, [first]), f"  Nor {'was' if len(rest) == 1 else 'were'} {many(len(rest), 'more order')}."]


def _lines(rules: Rules, event: Event) -> Iterator[str]:
    match event:
        case Researched(unit=unit, level=level):
            yield f"🔬 {called(unit).capitalize()} tech is now {level}: {rules.model(unit, level)}."
        case Built():
            yield f"🏭 Built {units(event.units)}, for {event.cost}."
        case Struck():
            yield from _strike(rules, event)
        case Arrived():
            yield f"📍 {troops(event.force)} arrived in {rules.place(event.area)}."
        case Moved():
            fate = "joining" if rules.merge_forces else "changing places with"
            met = f", {fate} {troops(event.met)}" if any(event.met) else ""
            yield f"🚂 {troops(event.force)} moved from {event.start} to {event.end}{met}."
        case Battle():
            yield from _battle(rules, event)
        case Eliminated():
            gains = listed([f"{called(unit)} {level}" for unit, level in event.gains.items()], "and")
            yield f"💀 {event.victim} is eliminated. " + (f"You capture tech: {gains}." if gains else "No tech gained.")
        case Failed():
            yield f"⚠️ Not carried out: {event.order}. {event.why}"
        case Ended():
            yield f"🏁 Your go ended{f' with {event.saved} saved' if event.saved else ''}."


def _strike(rules: Rules, event: Struck) -> Iterator[str]:
    arm, foe, (ours, theirs), (lost, killed) = event.arm, FOES[event.arm], event.counts, event.losses
    met = f"{counted(theirs, foe)} at tech {event.techs[1]}" if theirs else f"no {called(foe)}"
    toll = f" You lost {lost} and destroyed {killed}." if theirs else ""
    yield f"{ICONS[arm]} Your {counted(ours, arm)} attacked {event.target}, who had {met}.{toll}"
    if theirs:
        yield f"  Rolls: {event.rolls[0]}% against {event.rolls[1]}%."
    if arm == "navy":
        blockade = f"{event.target}'s merchants will earn nothing next income."
        yield f"  {blockade if event.blockade else 'Your fleet is not the larger, so there is no blockade.'}"
    elif event.damage:
        yield f"  Their next income is cut by {event.damage}, up to {rules.income.bombing_cap}% of their land's."
    elif arm == "fighters" and ours > lost:
        yield f"  {counted(ours - lost, arm)} will support your attacks on {event.target} this year."


def _battle(rules: Rules, event: Battle) -> Iterator[str]:
    (ours, theirs), (our_roll, their_roll) = event.strengths, event.rolls
    place, lost = rules.place(event.area), troops(event.attackers_lost, event.fighters_lost)
    foe = f"{event.owner} ({troops(event.defenders)})" if event.owner else "the neutrals"
    if not event.won:
        yield f"❌ The attack on {place}, held by {foe}, failed. You lost {lost}."
    else:
        yield f"✅ Took {place} from {foe}" + (f", losing {lost}." if lost != "no units" else " without loss.")
    if event.won:
        left = strength.minus(strength.minus(event.attackers, event.attackers_lost), event.advanced)
        after = f" Now in {event.area}: {troops(event.advanced)}. Left in {event.start}: {troops(left)}."
    else:
        after = f" Still there: {troops(strength.minus(event.defenders, event.defenders_lost))}." * bool(event.owner)
    yield f"  {ours} × {our_roll}% against {theirs} × {their_roll}%.{after}"
