"""One wizard's story of a turn: orders, battles, shires and threats. The events are those it knows."""

from collections import Counter
from collections.abc import Sequence

from rules.core.prose import listed
from rules.core.story import Story, Verdict, introduce
from rules.wizards import descriptions
from rules.wizards.events import Battle, Event, Failed, Moved, Muster, Notice, Side, Vanquished
from rules.wizards.language import LANGUAGE
from rules.wizards.orders import Feed, Move, Produce, Tax
from rules.wizards.report import happenings, news
from rules.wizards.report.people import wizard
from rules.wizards.report.threats import threats
from rules.wizards.standing import who as marchers
from rules.wizards.terms import Altitude, Spot
from rules.wizards.view import View

_MOST = 6
"""Of failed orders, and of the peasants' news. The full report has the rest."""
_SLIGHT, _MOST_SLIGHT = 3, 2
"""A battle in which so few fell shares a line with its like, once that many have been told."""
_MOST_MARCHES = 3
_HERO = 20
"""The units that a hero counts for, in choosing what to tell."""
_SHIRES = {"You took control": True, "You lost control": False, "You gave up": False}
"""How the stored notice of a shire that was gained, or lost, begins."""


def introduction(view: View) -> list[str]:
    if view.player is None or view.known.turn > 1:
        return []
    me = view.me
    who = f"{me.name}, player {me.number}, wizard of the {view.rules.races[me.race].name}"
    first = "First tap Expand, and send a few militia to each shire beside your city. Then tap Ready."
    return introduce(who, me.colour, f"in {view.known.region(me.city).name}, at {me.city}", first)


def story_of(view: View, events: Sequence[Event]) -> Story:
    story = Story(introduction(view))
    _orders(story, view, events)
    entered = {event.path[-1] for event in events if isinstance(event, Moved) and event.attack}
    battles = sorted((event for event in events if isinstance(event, Battle)), key=_toll, reverse=True)
    slight = [battle for battle in battles[_MOST_SLIGHT:] if _toll(battle) <= _SLIGHT]
    slight = slight if len(slight) > 1 else []
    for battle in battles[: len(battles) - len(slight)]:
        _battle(story, view, battle, entered)
    if slight:
        ours = [side for battle in slight for side in battle.sides if side.player == view.player]
        where = "; ".join(dict.fromkeys(battle.at for battle in slight))
        story.battles += [f"🤺 Skirmishes at {where}.", f"  You lost {_losses(view, ours) or 'nothing'}."]
    _notices(story, view, events)
    if view.known.ending:
        story.opening += [headline.text for headline in news.proclaimed(view, events)[:1]]
    if view.me.vanquished is not None:
        story.opening.append(f"Your castle fell in turn {view.me.vanquished}, and all your shires and forces with it.")
    elif not view.known.ending:
        story.threats += threats(view)
    story.opening += ["Tap Orders, or fill in the attached orders file and send it back."] * (view.known.turn == 1)
    return story


def _orders(story: Story, view: View, events: Sequence[Event]) -> None:
    failures = [event for event in events if isinstance(event, Failed) and not _is_told_elsewhere(event)]
    for failed in failures[:_MOST]:
        story.failed(LANGUAGE.write(view.rules, failed.order) + " (in part)" * failed.partly, failed.why)
    if len(failures) > _MOST:
        story.failed(f"{len(failures) - _MOST} more, which are in the full report.")
    _marches(story, view, [event for event in events if isinstance(event, Moved)])
    raised = [event for event in events if isinstance(event, Muster) and event.cause in ("hired", "recruited")]
    if recruits := sum((Counter(event.units) for event in raised), Counter[str]()):
        story.done(f"You raised {descriptions.troops(view.rules, recruits)}.")
    if events and view.known.turn > 1 and view.me.vanquished is None:
        story.done("No other order failed." if any(isinstance(each, Failed) for each in events) else "No order failed.")


def _is_told_elsewhere(failed: Failed) -> bool:
    """A lost shire's settings need no line each, and a standing march that stops is among the decisions."""
    order = failed.order
    if isinstance(order, Move):
        return order.onward and not failed.why.startswith("Only ")
    return isinstance(order, Feed | Tax | Produce) and "no longer yours" in failed.why


def _marches(story: Story, view: View, moves: Sequence[Moved]) -> None:
    """Tells of marches, a line for each way. Heroes and the largest parties come first, and the rest are counted."""
    ways: dict[tuple[tuple[Spot, ...], Altitude, bool], list[Moved]] = {}
    for move in moves:
        ways.setdefault((move.path, move.level, move.attack), []).append(move)

    def weight(column: list[Moved]) -> int:
        return sum({"hero": _HERO, "ship": 1}.get(move.party.what, move.party.number) for move in column)

    ranked = sorted(ways.values(), key=weight, reverse=True)
    shown = ranked if len(ranked) <= _MOST_MARCHES + 1 else ranked[:_MOST_MARCHES]
    for column in shown:
        story.done(
            happenings.moved(view.rules, column[0], marchers(view.rules, view.known, [each.party for each in column]))
        )
    if more := len(ranked) - len(shown):
        story.done(f"{more} lesser marches are in the full report.")


def _toll(battle: Battle) -> int:
    return sum(sum(side.lost.values()) + _HERO * len(side.fallen) for side in battle.sides)


def _battle(story: Story, view: View, battle: Battle, entered: set[Spot]) -> None:
    ours = [side for side in battle.sides if side.player == view.player]
    foes = [side for side in battle.sides if not view.known.allied(view.player, side.player)]
    if not ours:
        story.battles.append(f"👁️ {happenings.battlefield(battle)}. {happenings.verdict(view, battle)}")
        return
    standing, opposed = any(side.stands for side in battle.sides if side not in foes), any(s.stands for s in foes)
    verdict: Verdict = "drawn" if standing == opposed else "won" if standing else "lost"
    story.battle(
        f"{battle.at}{f' and {battle.border}' if battle.border else ''}{happenings.FIELDS[battle.level]}",
        listed((wizard(view, side.player) for side in foes), "and"),
        verdict,
        attacking=battle.at in entered or battle.border is not None,
        lost=_losses(view, ours),
        slain=_losses(view, foes),
    )


def _losses(view: View, sides: Sequence[Side]) -> str:
    units = sum((Counter(side.lost) for side in sides), Counter[str]())
    champions = [name for side in sides for name in side.fallen]
    return ", ".join(filter(None, [descriptions.troops(view.rules, units), *champions]))


def _notices(story: Story, view: View, events: Sequence[Event]) -> None:
    peasants = []
    for event in events:
        if isinstance(event, Vanquished) and (city := view.known.wizards[event.player].city) in view.shires:
            story.land_won(city)
        if (
            not isinstance(event, Notice)
            or event.topic == "stopped"
            or event.text.startswith(("You recruited", "You hired"))
        ):
            continue
        gained = next((gain for opening, gain in _SHIRES.items() if event.text.startswith(opening)), None)
        if event.topic == "control" and event.at and gained is not None:
            how = event.text.partition(event.at)[2].strip(" .")
            (story.land_won if gained else story.land_lost)(event.at, how)
        elif event.topic != "peasants" or event.text.startswith("You "):
            story.news.append(happenings.notice(event))
        elif not event.text.endswith("in rebellion."):  # which is among the threats
            peasants.append(happenings.notice(event))
    story.news += peasants[:_MOST]
    if len(peasants) > _MOST:
        story.news.append(f"The full report has {len(peasants) - _MOST} more tidings of your peasants.")
