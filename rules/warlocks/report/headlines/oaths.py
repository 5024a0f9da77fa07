"""Stories of oaths of fealty, and of forces that were intercepted."""

from collections.abc import Iterator

from rules.warlocks import events as e
from rules.warlocks.report.headlines.story import Story, story
from rules.warlocks.report.telling import Telling, size


def stories(t: Telling) -> Iterator[Story]:
    for oath in t.all(e.Swore):
        seat, liege = oath.seat, oath.liege
        yield story(
            81, "oath", "⚜️",
            f"{seat} kneels to {liege}, for a share of the victory.",
            f"Better a vassal than a ruin: {seat} swears fealty to {liege}.",
            f"{seat} swears fealty to {liege}, and two Towers now fly one banner.",
        )  # fmt: skip
    for freed in t.all(e.Freed):
        yield story(60, "freed", "⚜️", f"{freed.seat} owes {freed.liege} nothing more, and is nobody's vassal.")
    for caught in t.all(e.Intercepted):
        where = t.place(caught.at)
        yield story(
            10 + 5 * min(size(caught.pieces), 6), "intercepted", "✋",
            f"{caught.by} strikes first at {where}, and {caught.seat}'s invasion never sets out.",
            f"{caught.seat} is caught at home in {where}, by {caught.by}.",
        )  # fmt: skip
