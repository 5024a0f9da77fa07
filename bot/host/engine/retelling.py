"""The jobs that retell a whole game from its record: the timelapse, the chart and the chronicle."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from bot.host.engine import pictures
from bot.host.engine.frozen import Frozen, load_state, rules_after
from bot.host.engine.jobs import Position
from bot.host.engine.pictures import Picture, Turn, charted
from bot.store.bundles import Chain
from bot.store.record import Record, read
from rules.core.framing import WHOLE_MAP
from rules.core.report import Headline, Prose, Report
from rules.core.scene import Chart, Scene

Said = Mapping[int, list[Prose]]
"""The public prose of a game, by the revision that sealed it."""


class Retelling(Struct, frozen=True):
    """What the closing post shows of a whole game. A game may have no map, and no chart."""

    timelapse: Picture | None
    chart: Picture | None
    chronicle: str


def retell(frozen: Frozen, title: str, records: Chain, verdict: str = "", said: Said | None = None) -> Retelling:
    """A game's timelapse, chart and chronicle. `verdict` says who won and how, if it is over."""
    from bot.drawing import timelapse
    from bot.drawing.chronicle import chronicle

    pages, chart = _pages(frozen, records, verdict, said or {})
    scenes = [scene for scene, _ in pages if scene]
    subject = "standings" if scenes and scenes[0].rows else "map"
    return Retelling(
        Picture(timelapse(scenes), f"The {subject} of {title}, turn by turn.") if scenes else None,
        charted(chart) if chart else None,
        chronicle(title, pages, chart, verdict=verdict),
    )


def chronicle_parts(frozen: Frozen, title: str, records: Chain, verdict: str, said: Said) -> list[str]:
    from bot.drawing.chronicle import in_parts

    return in_parts(title, *_pages(frozen, records, verdict, said), verdict=verdict)


def _not_undone(records: Sequence[tuple[Record, str | None]]) -> list[tuple[Record, str | None]]:
    """The records that led to the last position, each with the position after it if that is kept."""
    line: list[tuple[Record, str | None]] = []
    revision = len(records)
    while revision:
        record, state = records[revision - 1]
        line.append((record, state))
        revision = record.restores or revision - 1
        if record.batches is not None:  # it stands in for that record, and holds the events of the steps before it too
            revision -= 1
            while revision and records[revision - 1][0].kind in ("step", "edit"):
                revision -= 1
    return line[::-1]


def _pages(
    frozen: Frozen, chain: Chain, verdict: str, said: Said
) -> tuple[list[tuple[Scene | None, Report]], Chart | None]:
    """Each turn or phase as the game's `chronicler` sees it, but for those undone, and the chart of them all."""
    ruleset, rules = frozen.open(), [frozen]
    records = [(read(json), state.decode() if state else None) for json, state in chain.read()]
    for record, _ in records:
        rules.append(rules_after(record, rules))
    played: dict[tuple[int, str], Turn] = {}
    steps: list[object] = []
    prose: dict[tuple[int, str], list[Prose]] = {}
    untold = sorted(said)
    for record, state in _not_undone(records):
        if record.kind in ("setup", "step", "close", "rollback"):
            steps += record.events
        if state is not None:
            then = rules[record.revision]
            phase = then.open().phase(load_state(ruleset, state))
            if phase.waits_for_gm and ruleset.seatless_gm and record.revision < len(records):
                continue  # a locked turn has told nothing yet
            last_update = ruleset.seatless_gm and record.kind == "close" and record.commitment is None
            page = record.turn + last_update, phase.name  # it opens no turn, and still has a page of its own
            amended = page in played and played[page].position.frozen != then
            if amended and not (steps or record.kind == "close" or record.revision == len(records)):
                continue  # the page tells of what was played under the rules before
            events = [*(played[page].events if page in played else []), *steps]
            played[page], steps = Turn(Position(then, state), events), []
            while untold and untold[0] <= record.revision:
                prose.setdefault(page, []).extend(said[untold.pop(0)])
    reader = ruleset.chronicler
    reports = [
        structs.replace(pictures.report(turn, reader), prose=prose.get(page, [])) for page, turn in played.items()
    ]
    if verdict and record.kind in ("end", "edit"):  # the game's own report knows nothing of such an ending
        headlines = [Headline(verdict, "🏁"), *reports[-1].headlines]
        reports[-1] = structs.replace(reports[-1], headlines=headlines, alerts=[])
    scenes = [
        turn.scene(reader, WHOLE_MAP) if ruleset.has_map else turn.seen_by(reader).card() for turn in played.values()
    ]
    if not all(scenes):
        scenes = [None] * len(scenes)
    last_of_turn = {number: turn for (number, _), turn in played.items()}
    chart = rules[-1].open().chart([turn.position.view(reader)[1] for turn in last_of_turn.values()])
    return list(zip(scenes, reports, strict=True)), chart
