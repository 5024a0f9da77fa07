"""What one reader may know of a Freeform position and its events."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.sheet import REFEREE, Seat
from rules.freeform import phases
from rules.freeform.events import Attempt, Event, Value
from rules.freeform.figures import Board, Figures
from rules.freeform.rulebook import Rules, Stat
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import readers
from rules.freeform.state import Character, Land, State


class View(Struct, frozen=True):
    seat: Seat | None
    turn: int
    phase: int
    title: str
    locked: bool
    characters: dict[Seat, Character]
    """Without the stats and roles that are hidden from this reader."""
    lands: dict[str, Land]
    scores: dict[Seat, int]
    attempts: list[Attempt] = []
    ending: str | None = None
    winners: tuple[Seat, ...] = ()


def published(state: State) -> State:
    """The position as players know it: while the GM rules, as it was before the lock."""
    if not (lock := state.lock):
        return state
    return replace(state, characters=lock.characters, lands=lock.lands, attempts=[], ending=None, winners=())


def title_of(rules: Rules, turn: int, phase: int) -> str:
    calendar, name = rules.calendar, label(phases.current(rules, phase)[0])
    years, season = divmod(turn - 1, len(calendar.seasons) or 1)
    if calendar.year is None and not calendar.seasons:
        return f"{name or 'Turn'} {turn}"
    year = f"Year {years + 1}" if calendar.year is None else str(calendar.year + years * calendar.step)
    date = f"{calendar.seasons[season]}, {year}" if calendar.seasons else f"Year {year}"
    return f"{name}, {date}" if name else date


def scores_of(rules: Rules, board: Board) -> dict[Seat, int]:
    """A score whose formula fails is 0."""
    scores = {seat: 0 for seat, character in board.characters.items() if not character.out}
    if rules.score is None:
        held = Counter(land.owner for land in board.lands.values())
        return {seat: held[seat] for seat in scores}
    for seat in scores:
        with suppress(Refusal):
            scores[seat] = Figures(rules, board, seat).work_out(rules.score)
    return scores


def may_read(reader: Seat | None, to: tuple[Seat, ...] | None) -> bool:
    return to is None or reader == REFEREE or reader in to


def view_of(rules: Rules, state: State, seat: Seat | None) -> View:
    known = state if seat == REFEREE else published(state)
    own = known.characters.get(seat or "")
    faction = rules.faction_of(own.role) if own else ""
    characters = {name: _character(rules, name, each, seat, faction) for name, each in known.characters.items()}
    return View(
        seat,
        state.turn,
        state.phase,
        title_of(rules, state.turn, state.phase),
        state.lock is not None,
        characters,
        {code: _land(rules, land, seat) for code, land in known.lands.items()},
        scores_of(rules, known),
        [attempt for attempt in known.attempts if may_read(seat, attempt.to)],
        known.ending,
        known.winners,
    )


def visible(state: State, seat: Seat | None, events: Sequence[Event]) -> list[Event]:
    """While a phase is locked, the GM sees all that it holds, and nobody else sees anything."""
    if state.lock:
        return list(state.lock.events) if seat == REFEREE else []
    return [_as_seen(event, seat) for event in events if may_read(seat, event.to)]


def _as_seen(event: Event, reader: Seat | None) -> Event:
    """An event as that reader sees it. Only the GM and the seat that gave an order learn what it caused."""
    hidden = event.cause and event.cause.seat and reader not in (event.cause.seat, REFEREE)
    return replace(event, cause=None) if hidden else event


def _character(rules: Rules, name: Seat, character: Character, reader: Seat | None, faction: str) -> Character:
    """A character as the reader sees it. `faction` is the reader's: those who share its thread know each other."""
    mates = faction in rules.factions and rules.factions[faction].thread and rules.faction_of(character.role) == faction
    role = character.role if character.revealed or mates or reader in (name, REFEREE) else ""
    return replace(character, stats=_stats(rules.stats, character.stats, name, reader), role=role)


def _land(rules: Rules, land: Land, reader: Seat | None) -> Land:
    kinds = rules.pieces
    pieces = [p for p in land.pieces if p.kind in kinds and may_read(reader, readers(kinds[p.kind].secret, p.seat))]
    return Land(land.owner, _stats(rules.province_stats, land.stats, land.owner, reader), pieces)


def _stats(
    stats: Mapping[str, Stat], values: Mapping[str, Value], owner: Seat | None, reader: Seat | None
) -> dict[str, Value]:
    return {
        key: values[key]
        for key, stat in stats.items()
        if key in values and may_read(reader, readers(stat.secret, owner))
    }
