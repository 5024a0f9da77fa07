"""What everyone is told: the season, the rankings and how they moved, tournaments and the vanquished."""

from collections.abc import Sequence

from rules.core.prose import listed, many, some
from rules.core.report import Headline, Section
from rules.wizards import stats
from rules.wizards.events import Edited, Ended, Event, Rated, Tourney, Vanquished
from rules.wizards.report.people import ordinal
from rules.wizards.view import View

_MOST_HEADLINES = 6
_WARNED_FROM = 3
_MOST_PASSINGS = 2
_NOTABLE, _NEAR = 3, 10
"""In per cent: a change of rating that is news, and a lead that is slim."""
_FAR_AHEAD = 1.5
_SEASON_ICONS = {"spring": "🌱", "summer": "☀️", "autumn": "🍂", "winter": "❄️"}
_FALLS = {
    "conquest": "{who} is vanquished: {by} stormed the city and razed its castle.",
    "armageddon": "{who} is vanquished by the Armageddon of {by}.",
    "monsters": "{who} is vanquished: monsters overran the city.",
}


def headlines(view: View, events: Sequence[Event]) -> list[Headline]:
    told = proclaimed(view, events)
    standing = [] if view.known.ending else [_lead(view, events), _season(view)]
    room = _MOST_HEADLINES - len(standing)
    if len(told) > room:
        told = [*told[: room - 1], Headline(f"{len(told) - room + 1} more tidings are in the full log.", "📜")]
    told += [] if view.known.ending else _fortunes(view, events)[: room - len(told)]
    return [*told, *standing] or [_lead(view, events)]


def proclaimed(view: View, events: Sequence[Event]) -> list[Headline]:
    """The public events, the weightiest first."""
    told = [_ending(event) for event in events if isinstance(event, Ended)]
    told += [_fall(view, event) for event in events if isinstance(event, Vanquished)]
    for event in events:
        if isinstance(event, Tourney):
            held = f"holds a tournament in the city at {event.at}, for a purse of {event.purse:,} gold."
            told.append(Headline(f"{_name(view, event.player)} {held}", "🏇"))
        elif isinstance(event, Edited):
            told.append(Headline(event.text, "🛠️"))
    return told


def alerts(view: View) -> list[Headline]:
    limit = view.rules.turn_limit
    if limit is None or view.known.ending or (left := limit - view.known.turn + 1) > _WARNED_FROM:
        return []
    return [Headline("This is the last turn." if left <= 1 else f"{left} turns are left, counting this one.", "⌛")]


def rankings(view: View) -> Section:
    wizards = view.known.wizards.values()
    living = sorted(view.known.living(), key=lambda each: (each.ranks.empire, each.number))
    fallen = sorted((each for each in wizards if each.vanquished is not None), key=lambda each: -(each.vanquished or 0))
    lines = [
        f"{ordinal(each.ranks.empire)}: {_name(view, each.number)}, player {each.number}, rated {each.ratings.empire:,}"
        for each in living
    ]
    lines += [f"Vanquished in turn {each.vanquished}: {_name(view, each.number)}" for each in fallen]
    return Section("Rankings", lines)


def _name(view: View, player: int) -> str:
    """A wizard's name in the news, so written that one who has taken another name cannot pass for someone else."""
    wizard = view.known.wizards[player]
    return wizard.name if wizard.name == wizard.seat else f"{wizard.name} ({wizard.seat})"


def _ending(event: Ended) -> Headline:
    if not event.winners:
        return Headline("The war is over, and no wizard is left to claim the world.", "🏁")
    how = "Time is up" if event.ending == "turn_limit" else "The war is over"
    return Headline(f"{how}: {listed(event.winners, 'and')} {'wins' if len(event.winners) == 1 else 'win'}.", "🏆")


def _fall(view: View, event: Vanquished) -> Headline:
    by = listed((_name(view, player) for player in event.by), "and") or "a rival"
    return Headline(_FALLS[event.how].format(who=_name(view, event.player), by=by), "💀")


def _before(events: Sequence[Event]) -> dict[int, int]:
    return next((event.before for event in events if isinstance(event, Rated)), {})


def _fortunes(view: View, events: Sequence[Event]) -> list[Headline]:
    """Who passed whom, and who rose or fell the most. It all follows from the ratings, which are public."""
    before = _before(events)
    now = {each.number: each.ratings.empire for each in view.known.living() if before.get(each.number)}
    ranked, told = sorted(now, key=lambda player: (-now[player], player)), list[Headline]()
    if len(ranked) < 2:
        return []
    for place, player in enumerate(ranked, 1):
        passed = [_name(view, other) for other in ranked if before[other] > before[player] and now[other] < now[player]]
        if passed and len(told) < _MOST_PASSINGS:
            gain = "takes the lead from" if place == 1 else f"climbs to {ordinal(place)}, past"
            told.append(Headline(f"{_name(view, player)} {gain} {some(passed, 3)}.", "🥇" if place == 1 else "🪜"))
    share = {player: 100 * (now[player] - before[player]) / before[player] for player in ranked}
    rising = sorted(ranked, key=share.__getitem__)
    worst, second, best = rising[0], rising[-2], rising[-1]
    if share[worst] <= -_NOTABLE:
        told.append(Headline(f"{_name(view, worst)} has had a hard turn, and is down {-share[worst]:.0f}%.", "📉"))
    if share[best] >= _NOTABLE and share[best] > share[second]:
        told.append(Headline(f"{_name(view, best)} grew fastest, by {share[best]:.0f}%.", "📈"))
    first, rival = ranked[:2]
    if now[first] >= _FAR_AHEAD * now[rival] > 0 and before[first] < _FAR_AHEAD * before[rival]:
        told.append(Headline(f"{_name(view, first)} is now half as great again as any rival.", "🏰"))
    elif 0 < (gap := now[first] - now[rival]) < before[first] - before[rival] and 100 * gap <= _NEAR * now[first]:
        told.append(Headline(f"{_name(view, rival)} closes to within {gap:,} of {_name(view, first)}.", "🏁"))
    return told


def _lead(view: View, events: Sequence[Event]) -> Headline:
    living = sorted(view.known.living(), key=lambda each: (-each.ratings.empire, each.number))
    if view.known.turn == 1:
        return Headline(f"{many(len(living), 'wizard')} each rule one city, somewhere in an unmapped world.", "🧙")
    if len({each.ratings.empire for each in living}) == 1 and len(living) > 1:
        return Headline(f"All {len(living)} empires are rated {living[0].ratings.empire:,}.", "👑")
    before = _before(events)

    def rated(player: int, rating: int) -> str:
        change = rating - before.get(player, rating)
        return f"{_name(view, player)} {rating:,}" + f" ({change:+,})" * bool(change)

    first = ", ".join(rated(each.number, each.ratings.empire) for each in living[:4])
    return Headline(f"The greatest empires: {first}." if living else "No empire stands.", "👑")


def _season(view: View) -> Headline:
    turn = view.known.turn
    season = stats.season(turn)
    shares = [f"{each} at {share}%" for each, share in view.rules.seasons.get(season, {}).items() if share != 100]
    effects = [*shares, *["slow going on the surface"] * (season == "winter")]
    opening = f"{season.title()} {'begins' if season != stats.season(turn - 1) else 'goes on'}"
    warning = " Winter comes next turn." * (season != "winter" == stats.season(turn + 1))
    return Headline(
        opening + (f", with {listed(effects, 'and')}." if effects else ".") + warning, _SEASON_ICONS[season]
    )
