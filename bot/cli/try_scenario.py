"""`turnwarden try`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.outcomes import Tally
from bot.cli.terminal import fail, progress, save, say, say_json, yaml_file
from bot.host.engine.opaque import Order
from bot.host.offline.scenarios import Case, Result, load_case
from rules.core.draft import Reading
from rules.core.errors import Refusal
from rules.core.report import Section, public_story
from rules.core.sheet import Seat

MAX_RUNS = 1_000_000


def try_scenario(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario, in YAML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone, one object a run.")] = False,
    runs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Repeat with seed, seed + 1, and so on.")
    ] = None,
    picture: Annotated[Path | None, typer.Option("--map", metavar="PNG", help="Draw the map afterwards.")] = None,
    reader: Annotated[
        str | None, typer.Option("--as", metavar="SEAT", help="Print that seat's report, and draw its own map.")
    ] = None,
) -> None:
    """Resolve one turn of a scenario. Exits 1 if the result is not what it expects."""
    case = load_case(*yaml_file(file))
    seat = None if reader is None else case.seat_called(reader)
    if seat is not None and picture is None and (as_json or runs is not None):
        raise Refusal("--as prints one turn's report, and --json and --runs print none. Leave out one or the other.")
    first = case.play()
    if picture is not None:
        save(picture, _draw(first, seat))
    if runs is not None:
        _repeat(case, runs, as_json)
        return
    if as_json:
        say_json(first.data)
    else:
        say("\n".join(_update(first) if seat is None else _own_report(first, seat)))
    if mismatches := first.mismatches():
        fail("\n".join(mismatches))


def _repeat(case: Case, runs: int, as_json: bool) -> None:
    tally = Tally()
    missed, example = 0, ""
    seeds = range(case.seed, case.seed + runs)
    for seed in seeds if as_json else progress(seeds, runs, "Resolving"):
        result = case.play(seed)
        if as_json:
            say_json(result.data)
        else:
            tally.add(result)
        if mismatches := result.mismatches():
            missed += 1
            example = example or "\n".join([f"With seed {seed}:", *mismatches])
    if not as_json:
        say("\n".join([*tally.table(), *_section(_refusals(case.readings))]))
    if missed:
        fail(f"{missed:,} of {runs:,} runs were not as expected. {example}")


def _draw(result: Result, seat: Seat | None) -> bytes:
    from bot.drawing import paint

    return paint(result.seen_by(seat).scene())


def _update(result: Result) -> Iterator[str]:
    report = result.seen_by(result.mover).report()
    yield report.title
    yield ""
    for headline in [*report.headlines, *report.alerts]:
        yield f"{headline.icon} {headline.text}".strip()
    for quote in report.quotes:
        yield f"{quote.seat}: “{quote.text}”"
    for section in [*report.log, _notes(result.case.readings), _refusals(result.case.readings)]:
        yield from _section(section)


def _own_report(result: Result, seat: Seat) -> Iterator[str]:
    """A seat's report as Discord shows it, with its own refusals and nobody else's, and then its text files."""
    report = result.seen_by(seat).report()
    own = {name: reading for name, reading in result.case.readings.items() if name == seat}
    yield f"{seat}’s report: {report.title}"
    for section in [*(report.private or public_story(report)), _notes(own), _refusals(own)]:
        yield from _section(section)
    for file in report.files:
        if isinstance(file.content, str):
            yield from _section(Section(f"Attached: {file.name}", file.content.splitlines()))


def _notes(readings: Mapping[Seat, Reading[Order]]) -> Section:
    lines = [f"{seat}: {note}" for seat, reading in readings.items() for note in reading.notes]
    return Section("How the orders were read", lines)


def _refusals(readings: Mapping[Seat, Reading[Order]]) -> Section:
    lines = []
    for seat, reading in readings.items():
        for refused in reading.refused:
            lines += [f"{seat}: {refused.line}", f"  {refused.why}"]
    return Section("Refused", lines)


def _section(section: Section) -> list[str]:
    return ["", section.title, *(f"  {line}" for line in section.lines)] if section.lines else []
