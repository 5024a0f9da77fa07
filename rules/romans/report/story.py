"""One power's story of a month: orders, battles, towns, and the enemies in sight. The events are those it knows."""

from collections.abc import Sequence

from rules.core.prose import listed, many
from rules.core.story import Story, Verdict, introduce
from rules.romans import forces, realm
from rules.romans.events import Battle, Event, Marched, Note, Skirmish, Taken
from rules.romans.geography import apart
from rules.romans.orders import BOARD, DEBARK, FORCED, heading, roster, title
from rules.romans.view import Sighting, View

FATES = {
    "stood": "held the field",
    "scouted": "scouted and retreated",
    "withdrew": "withdrew",
    "broke": "broke and fled",
    "destroyed": "was destroyed",
}
_FAILURES = ("refused", "undelivered", "ashore", "stayed", "disturbed", "too_few", "halted")
_SUCCESSES = ("boarded", "landed", "trained", "recruited", "arrived", "hired", "marching", "reached")
"""Kinds of note that tell what came of an order."""
_TOLD_BY_RESULT = ("buy ", "muster ", "hire ", "army ", "fleet ")
"""How the orders begin whose results have notes or marches of their own."""


def introduction(view: View) -> list[str]:
    if view.me is None or view.turn > 1 or not (towns := view.holdings()):
        return []
    rules, seat, name = view.rules, view.seats[view.me], view.rules.called(view.me)
    chief = max(towns, key=lambda town: rules.rank(town).revenue)
    first = "First march an army to a town that no power holds, and buy some troops. Then tap Ready."
    who = name if seat == name else f"{seat}, who leads {rules.nations[view.me].spoken}"
    start = f"in {chief}" + f", with {many(len(towns) - 1, 'more town')}" * (len(towns) > 1)
    return introduce(who, rules.nations[view.me].colour, start, first)


def story_of(view: View, events: Sequence[Event]) -> Story:
    rules, nations = view.rules, view.rules.nations
    story = Story(introduction(view), f"Your orders for {realm.date(rules, max(1, view.turn - 1))}")
    marches = {event.unit: event for event in events if isinstance(event, Marched)}
    told = set()
    for event in events:
        match event:
            case Note() if event.text not in told:
                _note(story, view, event, marches)
            case Battle():
                told.add(f"{heading(_battle(story, view, event))} is no more.")
            case Skirmish():
                story.news.append(skirmish(view, event))
            case Taken() if event.by == view.me:
                story.land_won(event.town, f"from {nations[event.lost_by].spoken}")
            case Taken() if event.lost_by == view.me:
                story.land_lost(event.town, f"to {nations[event.by].spoken}")
    story.opening += [f"{rules.called(key)} has won." for key in view.winners]
    if not view.holdings():
        story.opening.append("Your last town has fallen, and you are out of the game.")
    elif not view.ending:
        story.questions += [f"{rules.called(by)} offers peace." for by, to in view.offers if to == view.me]
        story.threats += [*pressing(view), *(_menace(view, each) for each in menaces(view))]
    return story


def skirmish(view: View, seen: Skirmish) -> str:
    nations = view.rules.nations
    sides = f"{nations[seen.attacker].spoken} fight {nations[seen.defender].spoken}"
    result = f"{nations[seen.winner].spoken} won" if seen.winner else "neither side held the field"
    return f"Your scouts saw {sides} at {view.geography.name(seen.at)}: {result}."


def _note(story: Story, view: View, note: Note, marches: dict[str, Marched]) -> None:
    if note.kind == "order":
        _order(story, view, note.text, marches)
    elif note.kind in _FAILURES:
        story.failed(note.text)
    elif note.kind in _SUCCESSES:
        story.done(note.text)
    elif note.kind == "siege":
        story.battles += _siege(view, note.text)
    elif note.nation is None:
        name = view.rules.called(str(view.me))
        if note.kind in ("war", "peace") and name in note.text and not note.text.startswith(f"{name} declares"):
            story.news.append(note.text)
    elif note.kind not in ("accounts", "besieged"):  # which are told with the treasury, and among the threats
        story.news.append(note.text)


def _order(story: Story, view: View, text: str, marches: dict[str, Marched]) -> None:
    """Tells what came of an order, from its canonical text, unless a note of its own does."""
    if not text.startswith(_TOLD_BY_RESULT):
        story.done(text)
    elif text.startswith(("army ", "fleet ")):
        _, unit, path, *_ = text.split()
        keys, march = path.strip(FORCED + BOARD + DEBARK), marches.get(unit)
        if path in ("to", "forced"):  # a journey, which has a note of its own
            return
        if march:
            went = f"{march.km} km, to {view.geography.name(march.cells[-1])}."
            if march.path == keys:
                story.done(f"{heading(unit)} went {went}")
            else:
                story.failed(f"{heading(unit)} was stopped after {went.replace(', to ', ', at ')}")
        elif keys.isdigit():
            story.failed(f"{heading(unit)} never set out.")
        elif path == "hold":
            story.done(text)


def _battle(story: Story, view: View, battle: Battle) -> str:
    """Tells a battle, and returns the name of the reader's unit if it was destroyed."""
    attacking = battle.attacker.nation == view.me
    ours, theirs = (battle.attacker, battle.defender) if attacking else (battle.defender, battle.attacker)
    verdict: Verdict = "drawn" if battle.winner is None else "won" if battle.winner == view.me else "lost"
    story.battle(
        view.geography.name(battle.at),
        view.rules.nations[theirs.nation].spoken,
        verdict,
        attacking=attacking,
        lost=f"{ours.lost} of {sum(ours.troops.values())}, in {title(ours.unit)}",
        slain=f"{theirs.lost} of {sum(theirs.troops.values())}",
        then=f"{heading(ours.unit)} {FATES[ours.fate]}." * (ours.fate != "stood"),
    )
    return ours.unit if ours.fate == "destroyed" else ""


def _siege(view: View, note: str) -> list[str]:
    """A siege's note, which counts the losses but does not say whose they were, with the armies that are there."""
    opening, _, progress = note.partition(": ")
    site = view.geography.sites.get(opening.removeprefix("Siege of "))
    armies = [title(unit.name) for unit in view.own.in_order() if unit.at == site and not (unit.fleet or unit.aboard)]
    return [f"🏰 {opening}" + f", by {listed(armies, 'and')}" * bool(armies) + ".", f"  {progress}"]


def pressing(view: View) -> list[str]:
    """The threats that come before any enemy in sight: sieges, and pay that cannot be met."""
    rules, own = view.rules, view.own
    sieges = [
        f"{town} is besieged by {rules.nations[works.by].spoken}: {works.done} of {rules.rank(town).walls} walls down."
        for town, works in view.sieges.items()
        if works.by != view.me
    ]
    short = forces.upkeep(rules, own) - own.treasury - realm.revenues(rules, view.towns).get(str(view.me), 0)
    return sieges + [f"You will be {short:,} talents short of your upkeep, and troops will desert."] * (short > 0)


def menaces(view: View) -> list[Sighting]:
    """The enemies in sight that have left their own towns, the largest first."""
    towns = view.geography.towns
    abroad = [e for e in view.sightings if view.hostile(e.nation) and view.towns.get(towns.get(e.at, "")) != e.nation]
    return [] if view.ending else sorted(abroad, key=lambda each: -sum(each.troops.values()))


def _menace(view: View, seen: Sighting) -> str:
    board = view.geography
    town = min(view.holdings(), key=lambda town: apart(board.sites[town], seen.at))
    place = board.name(seen.at)
    nearest = f" Your nearest town is {town}." * (town not in place)
    return f"{view.rules.called(seen.nation)}, at {place}: {roster(view.rules, seen.troops)}.{nearest}"
