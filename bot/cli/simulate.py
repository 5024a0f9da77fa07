"""`turnwarden simulate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.terminal import progress, say, say_json, yaml_file
from bot.host.offline.balance import Balance, weigh
from bot.host.offline.simulation import play_many, read_levels, trial_ruleset
from rules.core.errors import Refusal

MOST_GAMES = 100_000
_JSON_KEYS = ("seed", "turns", "ending", "winners", "sides")


def simulate(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="The game to play.")] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 100,
    seats: Annotated[
        str | None, typer.Option(metavar="LEVELS", help="A level for each seat, such as hard,easy,easy.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed; each next game's is one more.")] = 1,
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="House rules.")] = None,
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="A preset, under any house rules.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
    pace: Annotated[
        Literal["in turn", "together"] | None, typer.Option(help="Of a seat-by-seat game; by default in turn.")
    ] = None,
) -> None:
    """Play computer games on all cores, and print a balance table."""
    if not 1 <= games <= MOST_GAMES:
        raise Refusal(f"--games must be from 1 to {MOST_GAMES:,}, not {games}.")
    ruleset = trial_ruleset(game, preset=preset, house=yaml_file(rules) if rules else None)
    levels = read_levels(ruleset, seats)
    if pace == "in turn" and not ruleset.stepwise:
        raise Refusal(f"In {ruleset.title} everyone always plays at once, so leave out --pace.")
    together = pace == "together" and ruleset.stepwise
    trials = list(progress(play_many(ruleset, levels, range(seed, seed + games), together=together), games, "Playing"))
    if as_json:
        say_json({"games": [{key: getattr(trial, key) for key in _JSON_KEYS} for trial in trials]})
        return
    played_as = f"{games:,} games, seeds {seed} to {seed + games - 1}" if games > 1 else f"1 game, seed {seed}"
    say(f"{ruleset.title}: {played_as}; seats {','.join(levels)}" + "; pace together" * together)
    say(_tables(weigh(ruleset, levels, trials)))


def _tables(balance: Balance) -> str:
    endings = [
        (each.name, f"{each.games}", f"{each.games / balance.games:.1%}", f"{each.median_turns:g}")
        for each in balance.endings
    ]
    endings.append(("all", f"{balance.games}", "", f"{balance.median_turns:g}"))
    tables = [[("Ending", "Games", "Share", "Median turns"), *endings]]
    for title, shares in balance.shares.items():
        rows = [
            (share.label, f"{share.seats}", f"{share.wins:.1f}", f"{share.ratio:.2f} ± {share.margin:.2f}")
            for share in shares
        ]
        tables.append([(title, "Seats", "Wins", "Of fair share"), *rows])
    width = max(len(row[0]) for table in tables for row in table)
    note = "\n\n1.00 is a fair share of the wins. Luck alone stays within the ± in 19 runs out of 20."
    return "".join(f"\n{_table(table, width)}\n" for table in tables).rstrip() + (note if balance.shares else "")


def _table(rows: Sequence[tuple[str, str, str, str]], width: int) -> str:
    return "\n".join(f"{label:<{width}}  {first:>7}  {second:>7}  {third:>14}" for label, first, second, third in rows)
