"""The full report as files: its text, next turn's orders, and the JSON and the zip if they were asked for."""

import io
import zipfile
from collections.abc import Sequence
from textwrap import wrap

import msgspec

from rules.core.report import File, Section
from rules.wizards.events import Event
from rules.wizards.report import empire, happenings, news, shires
from rules.wizards.report.abbreviations import abbreviations
from rules.wizards.report.decisions import standing_orders
from rules.wizards.report.template import template
from rules.wizards.view import View

_WIDTH = 110
_KB = 1024


def papers(view: View, events: Sequence[Event]) -> list[File]:
    """The report's files. The orders file is never zipped, since it is for editing."""
    me, played = view.me, view.known.turn - 1
    sections = _sections(view, events)
    playing = me.vanquished is None and not view.known.ending
    orders = template(view) if playing and me.settings.template else []
    blocks = [[f"War of Wizards: the report of turn {played}, for {me.name}"], *map(_block, sections)]
    blocks += [[*_underlined(f"Orders for turn {view.known.turn}"), *orders]] * bool(orders)
    contents = {f"report-{played:03}.txt": "\n\n".join(map("\n".join, blocks)) + "\n"}
    if me.settings.clientinfo:
        contents[f"report-{played:03}.json"] = _for_clients(view, events, sections, orders)
    files = [File(name, text) for name, text in contents.items()]
    size = sum(len(text.encode()) for text in contents.values())
    if me.settings.compress is not None and size > me.settings.compress * _KB:
        files = [File(f"report-{played:03}.zip", _zipped(contents))]
    return files + [File(f"orders-{view.known.turn:03}.txt", "\n".join(orders) + "\n")] * bool(orders)


def _sections(view: View, events: Sequence[Event]) -> list[Section]:
    chosen = view.me.settings
    turn = [happenings.battles(view, events), happenings.errors(view, events), happenings.happenings(view, events)]
    if view.me.vanquished is not None:
        return [*turn, news.rankings(view)]
    information, scouting = happenings.information(view, events), shires.scouting(view)
    return [
        empire.settings(view),
        *turn,
        *([information] if information.lines else []),
        *([standing_orders(view, whole=True)] if view.me.standing else []),
        empire.standing(view, events),
        empire.offers(view),
        shires.status(view),
        *([scouting] if scouting.lines else []),
        *([empire.heroes(view)] if chosen.herosummary else []),
        *([empire.spells(view)] if chosen.description else []),
        news.rankings(view),
        *([abbreviations(view)] if chosen.abbreviations else []),
    ]


def _underlined(title: str) -> list[str]:
    return [title, "=" * len(title)]


def _block(section: Section) -> list[str]:
    lines = _underlined(section.title)
    for line in section.lines or ["None."]:
        indent = " " * (len(line) - len(line.lstrip()) + 4)
        lines += [line.rstrip()] if len(line) <= _WIDTH else wrap(line, _WIDTH, subsequent_indent=indent)
    return lines


def _for_clients(view: View, events: Sequence[Event], sections: list[Section], orders: list[str]) -> str:
    # Who else knows of an event is not the reader's to know.
    told = [{key: value for key, value in each.items() if key != "to"} for each in msgspec.to_builtins(list(events))]
    whole = {
        "turn": view.known.turn - 1,
        "player": view.player,
        "sight": shires.in_sight(view),
        "known": view.known,
        "events": told,
        "sections": sections,
        "template": orders,
    }
    return msgspec.json.format(msgspec.json.encode(whole).decode(), indent=1) + "\n"


def _zipped(contents: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in contents.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that the same report is the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
