"""One player's story since their last turn began: orders, battles, cities, and the stacks that threaten them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rules.core.prose import listed, many, percent, some
from rules.core.report import Section
from rules.core.rounds import has_gone
from rules.core.sheet import Seat
from rules.core.story import Story, Verdict, introduce
from rules.warlords import events as e
from rules.warlords.armies import pace
from rules.warlords.battle import defenders, win_chance
from rules.warlords.language import LANGUAGE
from rules.warlords.orders import Disband, Produce, Say
from rules.warlords.phrases import whose
from rules.warlords.preview import warnings
from rules.warlords.report.lines import sentence
from rules.warlords.report.realm import realm
from rules.warlords.rulebook import Rules
from rules.warlords.view import View

_NAMED = 4
_FEW = 2
_LEAST_CHANCE = 0.2
"""A stack with less chance than this of taking a city is no threat to it."""
_POINTS_A_SQUARE = 2
"""On open ground, by which a stack's reach is reckoned."""


def introduction(view: View) -> list[str]:
    rules, state = view.rules, view.state
    if state.turn > 1 or view.seat not in state.players or view.me.capital is None:
        return []
    if has_gone(view.seat, state.acting, list(state.players)):
        return []
    empire, capital = rules.empires[view.me.empire], rules.place_name(view.me.capital)
    who = empire.name if view.seat == empire.name else f"{view.seat}, playing {empire.name}"
    first = f"First have {capital} produce an army, and send your hero against a neutral city."
    return introduce(who, empire.colour, f"in {capital}", first)


def private(view: View, seat: Seat, events: Sequence[e.Event]) -> list[Section]:
    rules, story = view.rules, Story(introduction(view))
    summed = _bulk_production(story, rules, seat, events)
    for event, following in zip_longest(events, events[1:]):
        if id(event) in summed:
            continue
        if isinstance(event, e.Fought):
            _battle(story, view, event)
        elif isinstance(event, e.Captured):
            _capture(story, rules, seat, event)
        elif isinstance(event, e.Ended):
            story.opening.append(sentence(rules, event))
        elif isinstance(event, e.Eliminated) and event.by == seat:
            story.news.append(sentence(rules, event))
        elif isinstance(event, e.Marched) and event.seat == seat:
            _march(story, rules, event, following)
        elif event.seat == seat:
            _own(story, rules, event)
    story.news += _new_armies(rules, [each for each in events if isinstance(each, e.Produced) and each.seat == seat])
    if not view.me.alive:
        story.opening.append("Your last city has fallen, and you are out of the game.")
    elif not view.state.ending:
        story.questions += warnings(view)
        story.threats += _threats(view, seat)
    return story.sections(realm(view, seat))


def _bulk_production(story: Story, rules: Rules, seat: Seat, events: Sequence[e.Event]) -> set[int]:
    """Tells in one line of many cities that were set to one army. Returns the ids of the events that it has told."""
    alike: dict[tuple[str, str | None], dict[str, e.Done]] = {}
    for event in events:
        if isinstance(event, e.Done) and isinstance(event.order, Produce) and event.seat == seat:
            alike.setdefault((event.order.kind, event.order.to), {})[event.order.city] = event
    bulk = {key: done for key, done in alike.items() if len(done) > _FEW}
    for (kind, to), done in bulk.items():
        paid, where = sum(each.paid for each in done.values()), f" for {rules.place_name(to)}" if to else ""
        story.done(
            f"produce {rules.armies[kind].name} in {len(done)} cities{where}" + f", for {paid} gold" * bool(paid)
        )
    return {id(each) for done in bulk.values() for each in done.values()}


def _march(story: Story, rules: Rules, march: e.Marched, following: e.Event | None) -> None:
    start, end = rules.where(march.path[0]), rules.where(march.path[-1])
    if isinstance(following, e.Fought) and following.start == march.path[-1]:
        end = f"attack {rules.where(following.at)}"
    if start != end:
        story.done(f"Stack {march.stack} went from {start} to {end}.", routine=True)


def _new_armies(rules: Rules, produced: Sequence[e.Produced]) -> list[str]:
    """The new armies in the field, by kind. Any on their way to another city are listed with the cities."""
    ready: dict[str, list[str]] = {}
    for each in produced:
        if each.fate in ("ready", "arrived"):
            ready.setdefault(rules.armies[each.kind].name, []).append(rules.place_name(each.city))
    return [f"New: {len(at)} {kind}, in {some(list(dict.fromkeys(at)), _NAMED)}." for kind, at in ready.items()]


def _own(story: Story, rules: Rules, event: e.Event) -> None:
    match event:
        case e.Failed():
            story.failed(LANGUAGE.write(rules, event.order), event.why)
        case e.Halted():
            story.failed(f"Stack {event.stack} has halted.", event.why)
        case e.Done(order=Say()):
            story.done("your proclamation")
        case e.Done():
            text = LANGUAGE.write(rules, event.order) + f", for {event.paid} gold" * bool(event.paid)
            story.done(text, routine=not isinstance(event.order, Disband))
        case e.Formed() | e.Joined() | e.Hired() | e.Found() | e.Blessed() | e.Learned():
            story.done(sentence(rules, event), routine=isinstance(event, e.Formed | e.Joined))
        case e.Razed():
            story.land_lost(rules.place_name(event.city), "by razing")
        case e.Stranded():
            story.news.append(f"You lost {event.armies}, stranded at {rules.where(event.at)}.")
        case e.HeroFell() if event.items:
            story.news.append(sentence(rules, event))
        case e.CapitalMoved():
            story.news.append(f"Your capital is now {rules.place_name(event.city)}.")
        case e.Began(broke=True):
            story.news.append("Your treasury has run dry.")
        case e.Produced(fate="lost" | "crowded" | "unpaid") | e.Edited() | e.RallyLost():
            story.news.append(sentence(rules, event))


def _battle(story: Story, view: View, fought: e.Fought) -> None:
    attacking = fought.seat == view.seat
    if not attacking and fought.defenders.seat != view.seat:
        return
    slain = sum(duel.won for duel in fought.duels)
    attackers = _fallen(fought.attackers.fighters[: len(fought.duels) - slain])
    garrison = _fallen(fought.defenders.fighters[:slain])
    foe, then = fought.seat, ""
    if attacking:
        foe = f"the {fought.defenders.fighters[0].name}" if fought.monster else fought.defenders.seat or "the neutrals"
    if attacking and not fought.won and not fought.monster:
        reused = " Another now has its number." * (fought.stack in view.me.stacks)
        then = f"Stack {fought.stack} is destroyed.{reused}"
    lost, theirs = (attackers, garrison) if attacking else (garrison, attackers)
    verdict: Verdict = "won" if fought.won == attacking else "lost"
    story.battle(view.rules.where(fought.at), foe, verdict, attacking=attacking, lost=lost, slain=theirs, then=then)


def _fallen(fighters: Sequence[e.Fighter]) -> str:
    kinds = Counter(each.name for each in fighters if not each.hero)
    heroes = [f"the hero {each.name}" for each in fighters if each.hero]
    return listed([*heroes, *(f"{count} {name}" for name, count in kinds.items())], "and")


def _capture(story: Story, rules: Rules, seat: Seat, event: e.Captured) -> None:
    city = rules.place_name(event.city)
    if event.seat == seat:
        plunder = f" (with {event.plunder} gold)" * bool(event.plunder)
        story.land_won(city + plunder, f"from {event.loser or 'the neutrals'}")
    elif event.loser == seat:
        story.land_lost(city + f" (with {event.lost} gold)" * bool(event.lost), f"to {event.seat}")


def _threats(view: View, seat: Seat) -> list[str]:
    """For each city, the rival stack within about a turn's march that is likeliest to take it. The likeliest first."""
    worst = [max(found) for key in view.state.cities_of(seat) if (found := list(_menaces(view, seat, key)))]
    return [text for chance, text in sorted(worst, reverse=True) if chance >= _LEAST_CHANCE]


def _menaces(view: View, seat: Seat, city: str) -> Iterator[tuple[float, str]]:
    rules, state, land = view.rules, view.state, view.rules.geography
    for rival, number, stack in state.stacks():
        if rival == seat:
            continue
        squares = min(land.apart(stack.at, square) for square in land.squares[city])
        if squares * _POINTS_A_SQUARE <= pace(rules, stack.armies):
            chance = win_chance(rules, state, rival, stack.armies, city)
            odds = f"Its chance: {percent(chance)}." if defenders(rules, state, city)[1] else "Nobody guards it."
            near = f"{many(squares, 'square')} from {rules.place_name(city)}"
            yield (
                chance,
                f"{whose(rival)} stack {number}, of {many(len(stack.armies), 'army', 'armies')}, is {near}. {odds}",
            )
