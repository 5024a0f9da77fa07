"""One player's story since their last go began: what they did, what was done to them, and where they are weak."""

from collections.abc import Iterable, Sequence
from functools import reduce

from rules.core.prose import listed, many, some
from rules.core.rounds import has_gone
from rules.core.story import Story, introduce
from rules.wargame import strength
from rules.wargame.events import Arrived, Battle, Built, Eliminated, Event, Failed, Moved, Researched, Struck
from rules.wargame.phrases import ICONS, called, counted, troops, units
from rules.wargame.report import deeds, public
from rules.wargame.rulebook import FOES, Rules
from rules.wargame.state import NO_FORCE, Assault, Force, Raid
from rules.wargame.view import View

_TOLD_SINGLY = 3
"""More battles than this, with one foe and one result, are summed up."""
_NAMED = 5


def introduction(view: View) -> list[str]:
    if view.seat is None or view.known.turn > 1 or not (held := view.known.held(view.seat)):
        return []
    if has_gone(view.seat, view.known.acting, list(view.known.players)):
        return []
    first = "On your go, put your tech point into cavalry, tap Build an army, and attack a neutral neighbour."
    return introduce(view.seat, view.me.hex, f"in {view.rules.place(held[0])}", first)


def story_of(view: View, own: Sequence[Event]) -> Story:
    story = Story(introduction(view))
    story.opening += [headline.text for headline in public.ending(view)]
    for event in own:
        _order(story, view.rules, event)
    _attacks(story, view.rules, [event for event in own if isinstance(event, Battle)])
    _defences(story, view.rules, [item for item in view.me.news if isinstance(item, Assault)])
    story.battles += [line for item in view.me.news if isinstance(item, Raid) for line in _raid(item)]
    if view.me.fell:
        story.opening.append(f"You were eliminated in {view.rules.year(view.me.fell)}.")
    elif not view.known.ending:
        story.threats += _threats(view)
    return story


def _order(story: Story, rules: Rules, event: Event) -> None:
    match event:
        case Failed():
            story.failed(event.order, event.why)
        case Researched():
            story.done(f"{called(event.unit).capitalize()} tech rose to {event.level}.")
        case Built():
            story.done(f"Built {units(event.units)}, for {event.cost}.")
        case Arrived():
            story.done(f"Your new units arrived in {rules.place(event.area)}.")
        case Moved():
            story.done(f"{troops(event.force)} moved from {event.start} to {event.end}.", routine=True)
        case Struck():
            arm, foe, (lost, killed) = event.arm, FOES[event.arm], event.losses
            effect = " They are blockaded." * event.blockade + f" You did {event.damage} damage." * bool(event.damage)
            story.battles += [
                f"{ICONS[arm]} Your {arm} attacked {event.target}.",
                f"  You lost {_some(lost, arm)}. They lost {_some(killed, foe)}.{effect}",
            ]
        case Eliminated():
            story.news += deeds.told(rules, [event])


def _some(count: int, unit: str) -> str:
    return counted(count, unit) if count else "nothing"


def _sum(forces: Iterable[Force], fighters: int = 0) -> str:
    total = reduce(strength.plus, forces, NO_FORCE)
    return troops(total, fighters) if any(total) or fighters else ""


def _where(rules: Rules, areas: Sequence[str]) -> str:
    return rules.place(areas[0]) if len(areas) == 1 else many(len(areas), "place")


def _attacks(story: Story, rules: Rules, battles: Sequence[Battle]) -> None:
    for owner, won in dict.fromkeys((battle.owner, battle.won) for battle in battles):
        alike = [battle for battle in battles if (battle.owner, battle.won) == (owner, won)]
        for group in [alike] if len(alike) > _TOLD_SINGLY else [[battle] for battle in alike]:
            slain = _sum(battle.defenders_lost for battle in group)
            story.battle(
                _where(rules, [battle.area for battle in group]),
                owner or "the neutrals",
                "won" if won else "lost",
                attacking=True,
                lost=_sum((each.attackers_lost for each in group), sum(each.fighters_lost for each in group)),
                slain=slain or ("every unit" if won and not owner else ""),
            )
    for battle in battles:
        if battle.won:
            story.land_won(rules.place(battle.area), f"from {battle.owner or 'the neutrals'}")


def _defences(story: Story, rules: Rules, assaults: Sequence[Assault]) -> None:
    """A defender is not told what came, but knows from the rules that a failed attack destroys its force."""
    for by, held in dict.fromkeys((assault.by, assault.held) for assault in assaults):
        alike = [assault for assault in assaults if (assault.by, assault.held) == (by, held)]
        for group in [alike] if len(alike) > _TOLD_SINGLY else [[assault] for assault in alike]:
            story.battle(
                _where(rules, [assault.area for assault in group]),
                by,
                "won" if held else "lost",
                attacking=False,
                lost=_sum(assault.lost for assault in group),
                slain="their whole force" if held else None,
            )
    for assault in assaults:
        if not assault.held:
            story.land_lost(rules.place(assault.area), f"to {assault.by}")


def _raid(raid: Raid) -> list[str]:
    effect = " You were blockaded." if raid.blockade else f" They did {raid.damage} damage." if raid.damage else ""
    return [
        f"{ICONS[raid.arm]} {raid.by}'s {raid.arm} attacked you.",
        f"  You lost {_some(raid.lost, FOES[raid.arm])}.{effect}",
    ]


def _threats(view: View) -> list[str]:
    """Each rival's front, the longest first, with the weakest of the player's areas on it."""
    rules, known = view.rules, view.known
    fronts: dict[str, dict[str, int]] = {}
    for area in known.held(str(view.seat)):
        for near in rules.geography.borders[area]:
            if (rival := known.owners.get(near)) and rival != view.seat:
                fronts.setdefault(rival, {})[area] = strength.defence(rules, known.force(area), view.me.tech, area)
    lines = []
    for rival, front in sorted(fronts.items(), key=lambda entry: -len(entry[1])):
        least = min(front.values())
        weakest = [area for area, defence in front.items() if defence == least]
        weak = f"Weakest, at defence {least}" if least else "Undefended"
        where = listed(front) if len(front) == 1 else f"{len(front)} of your areas"
        lines.append(f"{rival} borders {where}. {weak}: {some(weakest, _NAMED)}.")
    return lines
