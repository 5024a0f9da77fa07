"""The standings: each seat's colours, the card of public stats, and the chart of scores."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.charts import history
from rules.core.prose import fitted, many
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT, Chart, Entry, Row, Scene, Side
from rules.core.sheet import Seat
from rules.freeform.events import Changed, Event, Owned, Placed
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import as_number, shown
from rules.freeform.view import View

_MOST_LINES = 12
"""A chart with more cannot be read on a phone."""


def order(view: View) -> dict[Seat, int]:
    """Each seat's index among a Scene's sides. Late joiners come last, so that the others keep their patterns."""
    seats = sorted(view.characters, key=lambda seat: (view.characters[seat].joined, seat))
    return {seat: index for index, seat in enumerate(seats)}


def held(view: View) -> Counter[Seat | None]:
    return Counter(land.owner for land in view.lands.values())


def sides(view: View) -> tuple[Side, ...]:
    provinces, found = held(view), []
    for seat in order(view):
        each = view.characters[seat]
        note = "Out" if each.out else many(provinces[seat], "province")
        found.append(Side(seat, each.colour, note, out=each.out, crowned=seat in view.winners))
    return tuple(found)


def _score_name(rules: Rules) -> str:
    score = (rules.score or "provinces").strip().casefold()
    return label(score) if score in (*rules.stats, *rules.pieces, "provinces") else "Score"


def _changes(rules: Rules, events: Sequence[Event]) -> Counter[tuple[Seat | None, str]]:
    """How much each figure has changed, by seat and figure."""
    changes = Counter[tuple[Seat | None, str]]()
    for event in events:
        if isinstance(event, Owned):
            changes[event.before, "provinces"] -= 1
            changes[event.after, "provinces"] += 1
        elif isinstance(event, Placed):
            changes[event.seat, event.kind] += event.after - event.before
        elif isinstance(event, Changed) and not event.province and (stat := rules.stats.get(event.stat)):
            changes[event.subject, event.stat] += as_number(stat, event.after) - as_number(stat, event.before)
    return changes


def _entries(rules: Rules, view: View, events: Sequence[Event]) -> dict[str, dict[Seat, Entry]]:
    """The public figures by heading, with the one that ranks the seats first."""
    changes = _changes(rules, events)

    def entry(seat: Seat, key: str, value: object) -> Entry:
        return Entry(f"{value:,}" if isinstance(value, int) else str(value), changes[seat, key])

    seats, provinces, first = view.characters, held(view), _score_name(rules)
    columns: dict[str, dict[Seat, Entry]] = {}
    if rules.map:
        columns["Provinces"] = {seat: entry(seat, "provinces", provinces[seat]) for seat in seats}
    for key, stat in rules.stats.items():
        if stat.kind in ("number", "ladder") and not stat.secret:
            columns[label(key)] = {seat: entry(seat, key, each.stats.get(key, "")) for seat, each in seats.items()}
    pieces = Counter[tuple[Seat | None, str]]()
    for piece in (piece for land in view.lands.values() for piece in land.pieces):
        pieces[piece.seat, piece.kind] += piece.count
    for key, kind in rules.pieces.items():
        if not kind.secret and any(pieces[seat, key] for seat in seats):
            columns[label(key)] = {seat: entry(seat, key, pieces[seat, key]) for seat in seats}
    if rules.score and first not in columns:
        columns[first] = {seat: entry(seat, "", view.scores.get(seat, "")) for seat in seats}
    return dict(sorted(columns.items(), key=lambda column: column[0] != first))


def _notes(rules: Rules, view: View, seat: Seat) -> Iterator[str]:
    character = view.characters[seat]
    if seat in view.winners:
        yield "Winner"
    if character.out:
        yield "Out"
    if character.revealed and character.role:
        yield label(character.role)
    for kind in ("timed", "list", "text") if not character.out else ():
        for key, stat in rules.stats.items():
            if stat.kind == kind and not stat.secret and (value := character.stats.get(key)):
                yield f"{label(key)}: {shown(value)}"


def card(rules: Rules, view: View, events: Sequence[Event]) -> Scene | None:
    """The card holds only what is public, whoever's view it is made from. A game with no seats has none."""
    if not view.characters:
        return None
    columns, index = _entries(rules, view, events), order(view)
    ranked = sorted(
        index, key=lambda seat: (seat not in view.winners, seat not in view.scores, -view.scores.get(seat, 0))
    )
    rows, lines = [], []
    for seat in ranked:
        row = Row(index[seat], tuple(each[seat] for each in columns.values()), tuple(_notes(rules, view, seat)))
        figures = [f"{heading} {each[seat].text}" for heading, each in columns.items() if each[seat].text]
        rows.append(row)
        lines.append(f"{seat}: {'; '.join([*figures, *row.notes]) or 'in'}")
    return Scene(
        title=rules.title or "Standings",
        subtitle=view.title,
        caption=f"{len(view.scores)} of {len(index)} still in" if len(view.scores) < len(index) else "",
        sides=sides(view),
        headings=tuple(columns),
        rows=tuple(rows),
        alt=fitted([f"Standings, {view.title}.", *(f"{line}." for line in lines)], ALT_LIMIT),
        text=[Section("Standings", lines)],
    )


def chart(rules: Rules, views: Sequence[View]) -> Chart | None:
    """Each seat's score by turn, if anyone ever had one."""
    if not any(score for view in views for score in view.scores.values()):
        return None
    everyone = sides(views[-1])
    best = sorted(everyone, key=lambda side: -max(view.scores.get(side.name, 0) for view in views))[:_MOST_LINES]
    title = f"{_score_name(rules)} by turn" + f": the top {_MOST_LINES}" * (len(best) < len(everyone))
    charted = {side.name: side for side in everyone if side in best}
    return history(title, charted, [(view.turn, view.scores) for view in views])
