"""What everyone may see: who is playing and how they rank. The towers stand in order of number, not of place."""

import math
from collections.abc import Sequence

from rules.core.charts import history
from rules.core.colours import assign
from rules.core.land import Terrain
from rules.core.prose import clipped
from rules.core.report import Section
from rules.core.scene import ALT_LIMIT, Chart, Key, Land, Scene, Side, Swatch, Town
from rules.core.sheet import Sheet
from rules.wizards.rulebook import Rules
from rules.wizards.signup import describe_sheet
from rules.wizards.state import State, Wizard
from rules.wizards.stats import season, season_title
from rules.wizards.view import View

TITLE = "War of Wizards"
_NO_MAP = "The world is secret: this is no map. Each wizard has their own."
_ISLE = ("???????", "??ff.??", "?f...h?", "?....h?", "??..h??", "???????")


def subtitle(known: State) -> str:
    return "The war is over" if known.ending else f"Turn {known.turn} · {season_title(known.turn)}"


def sides(known: State) -> tuple[Side, ...]:
    """The wizards' names and colours, in order of player number."""
    return tuple(
        Side(
            wizard.name,
            wizard.colour,
            f"Player {number} · {_fate(wizard)}",
            "" if wizard.vanquished is not None else f"{wizard.ratings.empire:,}",
            out=wizard.vanquished is not None,
            crowned=wizard.seat in known.winners,
            alias=f"Player {number}",
        )
        for number, wizard in sorted(known.wizards.items())
    )


def rankings(known: State) -> Section:
    ranked = sorted(known.wizards.values(), key=lambda each: (-each.ratings.empire, -(each.vanquished or 0)))
    lines = [
        f"{each.name} ({each.number}): {_fate(each)}" + f", rating {each.ratings.empire:,}" * (each.vanquished is None)
        for each in ranked
    ]
    return Section("Rankings", lines)


def public_scene(view: View) -> Scene:
    known, table = view.known, rankings(view.known)
    wizards = sides(known)
    legend = [Key("Vanquished", Swatch("ruin"))] * any(side.out for side in wizards)
    return Scene(
        TITLE,
        subtitle(known),
        _NO_MAP,
        season(known.turn),
        sides=wizards,
        legend=tuple(legend),
        alt=clipped(f"{subtitle(known)}. A castle in the mist for each wizard. {'; '.join(table.lines)}.", ALT_LIMIT),
        text=[table],
        lands=(_mists(wizards),),
    )


def signup_scene(rules: Rules, sheets: Sequence[Sheet]) -> Scene:
    colours = assign({sheet.name: sheet.answers.get("colour", "") for sheet in sheets})
    wizards = tuple(Side(sheet.name, colours[sheet.name][1], describe_sheet(rules, sheet)) for sheet in sheets)
    lines = [f"{side.name}: {side.note}" for side in wizards] or ["Nobody has joined yet."]
    return Scene(
        TITLE,
        "The wizards gather",
        "The world is made, in secret, when the game starts.",
        "spring",
        sides=wizards,
        alt=clipped(f"A castle in the mist for each wizard who has joined. {'; '.join(lines)}", ALT_LIMIT),
        text=[Section("Wizards", lines)],
        lands=(_mists(wizards),),
    )


def chart(views: Sequence[View]) -> Chart:
    last = views[-1].known if views else State(1)
    ratings = [
        (view.known.turn - 1, {number: each.ratings.empire for number, each in view.known.wizards.items()})
        for view in views
    ]
    return history("Empire ratings", dict(zip(sorted(last.wizards), sides(last), strict=True)), ratings)


def _fate(wizard: Wizard) -> str:
    return f"rank {wizard.ranks.empire}" if wizard.vanquished is None else f"vanquished in turn {wizard.vanquished}"


def _mists(wizards: Sequence[Side]) -> Land:
    count = max(2, len(wizards))
    columns = math.ceil(math.sqrt(count))
    rows: list[str] = []
    for first in range(0, count, columns):
        isles = min(columns, count - first)
        rows += [(line * isles).ljust(len(line) * columns, "?") for line in _ISLE]
    towns = tuple(
        Town(
            (index % columns * len(_ISLE[0]) + 2, index // columns * len(_ISLE) + 2),
            side.name,
            "ruin" if side.out else "capital",
            None if side.out else index,
            span=2,
        )
        for index, side in enumerate(wizards)
    )
    return Land(Terrain(tuple(rows), (("?", "fog"), (".", "plain"), ("f", "forest"), ("h", "hills"))), towns=towns)
