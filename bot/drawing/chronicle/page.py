"""The chronicle's HTML."""

import base64
import hashlib
import zlib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

import msgspec
from msgspec import structs

from bot.drawing.chronicle.chart import chart_html
from bot.drawing.chronicle.maps import EncodedMap, fit_maps
from bot.drawing.chronicle.markup import emphasised, escaped, plain
from bot.drawing.chronicle.prose import picture_room, prose_html
from rules.core.report import Headline, Report, Section
from rules.core.scene import Chart, Scene

SIZE_LIMIT = 9_000_000
"""In bytes: under what Discord lets a bot attach. Maps give way to meet it, and words never do."""

_WORDS_SHARE = 2 / 3
"""Of a part, at most. The rest is kept for its maps."""

_FIGURE_MARKUP = 220
"""The most that a turn's tags add to its words and its map."""

_CONTROLS = """<nav hidden aria-label="Turns">
<button id="back" aria-label="Previous turn"><svg viewBox="0 0 20 20"><path d="M3 3h2v14H3zM17 3v14L6 10z"/></svg>
</button><button id="play" aria-label="Play" aria-pressed="false"><svg viewBox="0 0 20 20">
<path class="start" d="M5 2v16l13-8z"/><path class="stop" d="M4 3h4v14H4zM12 3h4v14h-4z"/></svg></button>
<button id="forward" aria-label="Next turn"><svg viewBox="0 0 20 20"><path d="M15 3h2v14h-2zM3 3v14l11-7z"/></svg>
</button><input id="slider" type="range" min="0" max="{last}" value="0" aria-label="Turn"><span id="place"></span>
</nav>"""


class _Page(NamedTuple):
    scene: Scene | None
    words: str

    @property
    def size(self) -> int:
        """In bytes, without its map."""
        return len(f"{self.words}{escaped(self.scene.alt) if self.scene else ''}".encode()) + _FIGURE_MARKUP


def chronicle(
    title: str,
    pages: Sequence[tuple[Scene | None, Report]],
    chart: Chart | None,
    *,
    verdict: str = "",
    limit: int = SIZE_LIMIT,
) -> str:
    """Every turn's map and public words, under who won and how. A report's private part is never shown.

    Either every page has a scene, or none has.
    """
    return _html(title, list(_worded(pages, limit)), chart, verdict, limit)


def in_parts(
    title: str,
    pages: Sequence[tuple[Scene | None, Report]],
    chart: Chart | None,
    *,
    verdict: str = "",
    limit: int = SIZE_LIMIT,
) -> list[str]:
    """The chronicle as one web page, or as several if its words would crowd out its maps. The last has the chart."""
    drawn = chart_html(chart, len(pages)) if chart else ""
    frame = "".join(_head_and_foot(title, verdict, len(pages), drawn, maps=True))
    room = int((limit - len(frame.encode())) * _WORDS_SHARE)
    parts: list[list[_Page]] = [[]]
    used = 0
    for page in _worded(pages, room):
        if parts[-1] and used + page.size > room:
            parts.append([])
            used = 0
        parts[-1].append(page)
        used += page.size
    if len(parts) == 1:
        return [_html(title, parts[0], chart, verdict, limit)]
    last = parts[-1]
    return [
        _html(
            f"{title}, part {number} of {len(parts)}",
            part,
            chart if part is last else None,
            verdict,
            limit,
            whole=False,
        )
        for number, part in enumerate(parts, 1)
    ]


def _worded(pages: Sequence[tuple[Scene | None, Report]], most: int) -> Iterator[_Page]:
    """Each page with its words. A turn in which more than `most` bytes were said runs on over several."""
    picture_bytes = picture_room([each for _, report in pages for each in report.prose])
    waiting = list(reversed(pages))
    while waiting:
        scene, report = waiting.pop()
        page = _Page(scene, _words(scene, report, picture_bytes))
        if page.size > most and (half := len(report.prose) // 2):
            waiting.append((scene, Report(report.title, prose=report.prose[half:])))
            waiting.append((scene, structs.replace(report, prose=report.prose[:half])))
        else:
            yield page


def _html(
    title: str, pages: Sequence[_Page], chart: Chart | None, verdict: str, limit: int, *, whole: bool = True
) -> str:
    scenes, words = [page.scene for page in pages if page.scene], [page.words for page in pages]
    drawn = chart_html(chart, len(pages) if whole else 0) if chart else ""
    before, after = _head_and_foot(title, verdict, len(pages), drawn, maps=bool(scenes))
    if not scenes:
        bare = (f'<article id="turn-{number}" class="bare">{each}</article>\n' for number, each in enumerate(words, 1))
        return "".join([before, *bare, after])
    pictures = fit_maps(scenes, limit - len(f"{before}{after}".encode()) - sum(page.size for page in pages))
    articles = []
    latest = 0
    for index, scene in enumerate(scenes):
        if index in pictures:
            latest = index
            figure = _figure(pictures[index], scene)
        else:
            figure = (
                f'<figure hidden><img data-borrows="{latest}" alt="{escaped(scene.alt)}">'
                f"<figcaption>The map is from {_turns(index - latest)} earlier.</figcaption></figure>"
            )
        shape = f"--shape:{pictures[latest].width / pictures[latest].height:.3f}"
        articles.append(f'<article id="turn-{index + 1}" style="{shape}">{figure}{words[index]}</article>\n')
    return "".join([before, *articles, after])


def _turns(count: int) -> str:
    return "one turn" if count == 1 else f"{count} turns"


def _figure(picture: EncodedMap, scene: Scene) -> str:
    return (
        f'<figure><img width="{picture.width}" height="{picture.height}" alt="{escaped(scene.alt)}" '
        f'src="{picture.address}"></figure>'
    )


def _words(scene: Scene | None, report: Report, picture_bytes: int) -> str:
    quotes = "".join(
        f'<blockquote><p dir="auto">{emphasised(quote.text)}</p>'
        f"<cite>— <bdi>{escaped(quote.seat)}</bdi></cite></blockquote>"
        for quote in report.quotes
    )
    before = "".join(prose_html(each, picture_bytes) for each in report.prose if each.leads)
    after = "".join(prose_html(each, picture_bytes) for each in report.prose if not each.leads)
    kicker = f'<p class="kicker">{escaped(scene.caption)}</p>' if scene else ""
    return (
        f'<div class="words">{kicker}<h2>{escaped(report.title)}</h2>{before}'
        f"{_news('headlines', report.headlines)}{_news('alerts', report.alerts)}{after}{quotes}"
        f"{_log(report.log)}</div>"
    )


def _news(kind: str, headlines: Sequence[Headline]) -> str:
    items = "".join(
        f'<li><i aria-hidden="true">{escaped(headline.icon or "•")}</i><span>{escaped(headline.text)}</span></li>'
        for headline in headlines
    )
    return f'<ul class="news {kind}">{items}</ul>' if items else ""


def _log(log: Sequence[Section]) -> str:
    """A turn's log, compressed to leave a long game's room for maps. The script unpacks it when it is opened."""
    if not log:
        return ""
    sections = [Section(plain(section.title), [plain(line) for line in section.lines]) for section in log]
    packed = _base64(zlib.compress(msgspec.json.encode(sections), 9))
    return f'<details hidden><summary>Full log</summary><div class="log" data-packed="{packed}"></div></details>'


def _head_and_foot(title: str, verdict: str, pages: int, chart: str, *, maps: bool) -> tuple[str, str]:
    """The HTML before the turns, and the HTML after them."""
    here = files("bot.drawing.chronicle")
    style = here.joinpath("style.css").read_text("utf-8")
    script = here.joinpath("script.js").read_text("utf-8") if pages else ""
    font = _base64(files("fontpkg_cinzel").joinpath("files/Cinzel[wght].ttf").read_bytes())
    # A second guard behind the escaping: only our own script may run, and nothing may be fetched.
    policy = (
        "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
        f"script-src 'sha256-{_base64(hashlib.sha256(script.encode()).digest())}'"
    )
    outcome = f'<p class="verdict">{escaped(verdict)}</p>' if verdict else ""
    before = f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{escaped(title)}</title><link rel="icon" href="data:,">
<style>@font-face {{ font-family: Chronicle; font-weight: 400 900; src: url(data:font/ttf;base64,{font}); }}
{style}</style></head>
<body><header><p class="kicker">A chronicle</p><h1>{escaped(title)}</h1>{outcome}</header>
<main>
"""
    keys = "Space plays, L opens the log, and a click enlarges the map" if maps else "Space plays, and L opens the log"
    after = f"""{chart}</main>
<footer><p class="keys" hidden>← and → turn the page. {keys}.</p>
<p>Refereed by Turnwarden.</p></footer>
{_CONTROLS.format(last=max(pages - 1, 0))}
<script>{script}</script></body></html>
"""
    return before, after


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
