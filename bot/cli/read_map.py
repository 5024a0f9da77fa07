"""`turnwarden map`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import complain, fail, save, say, say_json
from bot.host.engine import map_jobs
from bot.maps.limits import MOST_BYTES, check_bytes
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.prose import many


def read_map(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A PNG, JPEG, WebP or GIF; GeoJSON; or YAML.")],
    names: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Rows of name,x,y. Only the provinces that they name are land.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="MAP.yaml", help="Write the map as a house-rules file.")] = None,
    preview: Annotated[Path | None, typer.Option(metavar="PNG", help="Draw it, with numbers and links.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the provinces as JSON.")] = False,
    fix: Annotated[
        str | None, typer.Option(metavar="WORDS", help='Corrections, such as "name 12 Gaul; merge 7 8; sea 3".')
    ] = None,
    art: Annotated[bool, typer.Option("--art", help="Keep the picture as the ground that games are drawn on.")] = False,
) -> None:
    """Read a map from a picture, GeoJSON or a list of borders. Exits 1 if it cannot be played."""
    land = map_jobs.read_map(_file(file), _file(names) if names else None, art=art)
    land, done = map_jobs.correct_map(land, fix) if fix else (land, [])
    for sentence in done:
        complain(sentence) if as_json else say(sentence)
    if preview:
        drawn = map_jobs.preview_map(land)
        save(preview, drawn.png)
    troubles = drawn.troubles if preview else map_jobs.map_troubles(land)
    if as_json:
        places = land.provinces.items()
        say_json({"provinces": {c: {"name": p.name, "borders": p.borders, "links": p.links} for c, p in places}})
    else:
        _describe(land)
    if troubles:
        unsaved = [f"{out} was not written."] if out else []
        problems = [trouble.problem for trouble in troubles]
        fail("\n".join(["This map cannot be played yet. Correct it with --fix.", *problems, *unsaved]))
    if out:
        save(out, map_jobs.map_file(land))


def _file(path: Path) -> map_jobs.File:
    try:
        check_bytes(str(path), path.stat().st_size)
        with path.open("rb") as file:
            return str(path), file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path}: This file cannot be read: {error.strerror}.") from None


def _describe(land: ProvinceMap) -> None:
    places = land.provinces
    for code, place in places.items():
        ways = (("borders", place.borders), ("linked to", place.links))
        near = [f"{way} {', '.join(map(str, sorted(places[c].number for c in codes)))}" for way, codes in ways if codes]
        say(f"{place.number:>4} {place.name} ({code}): {'; '.join(near) or 'no neighbours'}")
    borders, links = (sum(len(getattr(place, way)) for place in places.values()) // 2 for way in ("borders", "links"))
    say(f"{land.name}: {many(len(places), 'province')}, {many(borders, 'border')} and {many(links, 'link')}.")
