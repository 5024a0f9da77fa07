"""A small made-up game, in which every text that a player could have written is hostile."""

from rules.core.report import Headline, Quote, Report, Section
from rules.core.scene import Chart, Holding, Place, Scene, Series, Side

HOSTILE = """</script><img src=x onerror="window.hacked=1">'&amp;{last}<!--"""
LONG = "W" * 32

PLACES = (Place("A", "Ash", (0, 0), ("B",)), Place("B", "Birch", (1, 0), ("A",)))


def page(turn):
    scene = Scene(
        "Land",
        caption=f"Turn {turn} {HOSTILE}",
        places=PLACES,
        sides=(Side(LONG, "#aa3366"),),
        holdings={"A": Holding(0)},
        alt=f"Map {turn} {HOSTILE}",
    )
    report = Report(
        f"Season {turn}",
        headlines=[Headline(f"{HOSTILE} marches", HOSTILE[:2]), Headline(f"\u202e{LONG * 3} waits")],
        alerts=[Headline(f"{HOSTILE} is close")],
        quotes=[Quote(HOSTILE, HOSTILE + LONG * 20)],
        log=[Section(HOSTILE, [f"Battle {turn} of Zoë", f"  {HOSTILE}"])],
        private=[Section("Ledger", ["for my eyes only"])],
    )
    return scene, report


def game(turns):
    series = (Series(HOSTILE, HOSTILE, tuple(range(10, 10 + turns))), Series(LONG, "#000000", (1,) * turns))
    chart = Chart(HOSTILE, tuple(range(1, turns + 1)), series, goal=28, goal_label=HOSTILE, alt=HOSTILE)
    return HOSTILE, [page(turn) for turn in range(1, turns + 1)], chart
