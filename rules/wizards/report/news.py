"""What everyone is told: the season, the rankings, tournaments and the vanquished."""

from collections.abc import Sequence

from rules.core.prose import listed, many
from rules.core.report import Headline, Section
from rules.wizards import stats
from rules.wizards.events import Edited, Ended, Event, Tourney, Vanquished
from rules.wizards.report.people import ordinal
from rules.wizards.view import View

_MOST_HEADLINES = 6
_WARNED_FROM = 3
_SEASON_ICONS = {"spring": "🌱", "summer": "☀️", "autumn": "🍂", "winter": "❄️"}
_FALLS = {
    "conquest": "{who} is vanquished: {by} stormed the city and razed its castle.",
    "armageddon": "{who} is vanquished by the Armageddon of {by}.",
    "monsters": "{who} is vanquished: monsters overran the city.",
}


def headlines(view: View, events: Sequence[Event]) -> list[Headline]:
    told = proclaimed(view, events)
    standing = [] if view.known.ending else [_lead(view), _season(view)]
    room = _MOST_HEADLINES - len(standing)
    if len(told) > room:
        told = [*told[: room - 1], Headline(f"{len(told) - room + 1} more tidings are in the full log.", "📜")]
    return [*told, *standing] or [_lead(view)]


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


def _lead(view: View) -> Headline:
    living = sorted(view.known.living(), key=lambda each: (-each.ratings.empire, each.number))
    if view.known.turn == 1:
        return Headline(f"{many(len(living), 'wizard')} each rule one city, somewhere in an unmapped world.", "🧙")
    if len({each.ratings.empire for each in living}) == 1 and len(living) > 1:
        return Headline(f"All {len(living)} empires are rated {living[0].ratings.empire:,}.", "👑")
    first = ", ".join(f"{_name(view, each.number)} {each.ratings.empire:,}" for each in living[:4])
    return Headline(f"The greatest empires: {first}." if living else "No empire stands.", "👑")


def _season(view: View) -> Headline:
    turn = view.known.turn
    season = stats.season(turn)
    shares = [f"{each} at {share}%" for each, share in view.rules.seasons.get(season, {}).items() if share != 100]
    effects = [*shares, *["slow going on the surface"] * (season == "winter")]
    opening = f"{season.title()} {'begins' if season != stats.season(turn - 1) else 'goes on'}"
    return Headline(opening + (f", with {listed(effects, 'and')}." if effects else "."), _SEASON_ICONS[season])
