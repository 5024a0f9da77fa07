"""`turnwarden try`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.outcomes import Tally
from bot.cli.terminal import fail, progress, save, say, say_json, yaml_file
from bot.host.offline.scenarios import Case, Result, load_case
from rules.core.report import Section

MAX_RUNS = 1_000_000


def try_scenario(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario, in YAML.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone, one object a run.")] = False,
    runs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MAX_RUNS, help="Repeat with seed, seed + 1, and so on.")
    ] = None,
    picture: Annotated[Path | None, typer.Option("--map", metavar="PNG", help="Draw the map afterwards.")] = None,
) -> None:
    """Resolve one turn of a scenario. Exits 1 if the result is not what it expects."""
    case = load_case(*yaml_file(file))
    first = case.play()
    if picture is not None:
        save(picture, _draw(first))
    if runs is not None:
        _repeat(case, runs, as_json)
        return
    if as_json:
        say_json(first.data)
    else:
        say("\n".join(_update(first)))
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
        say("\n".join([*tally.table(), *_section(_refusals(case))]))
    if missed:
        fail(f"{missed:,} of {runs:,} runs were not as expected. {example}")


def _draw(result: Result) -> bytes:
    from bot.drawing import paint

    return paint(result.seen_by(None).scene())


def _update(result: Result) -> Iterator[str]:
    report = result.seen_by(result.mover).report()
    yield report.title
    yield ""
    for headline in [*report.headlines, *report.alerts]:
        yield f"{headline.icon} {headline.text}".strip()
    for quote in report.quotes:
        yield f"{quote.seat}: “{quote.text}”"
    notes = [f"{seat}: {note}" for seat, reading in result.case.readings.items() for note in reading.notes]
    for section in [*report.log, Section("How the orders were read", notes), _refusals(result.case)]:
        yield from _section(section)


def _refusals(case: Case) -> Section:
    lines = []
    for seat, reading in case.readings.items():
        for refused in reading.refused:
            lines += [f"{seat}: {refused.line}", f"  {refused.why}"]
    return Section("Refused", lines)


def _section(section: Section) -> list[str]:
    return ["", section.title, *(f"  {line}" for line in section.lines)] if section.lines else []
