"""`turnwarden odds`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import say, say_json, yaml_file
from bot.host.engine.rulebooks import load_ruleset
from rules.core.errors import Refusal


def odds(
    words: Annotated[
        list[str], typer.Argument(metavar="[GAME] BATTLE", help='Attackers, then defenders, such as "2,0 v 1".')
    ],
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="House rules.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Print the odds of a battle."""
    if stray := [word for word in words if word.startswith("--")]:
        raise Refusal(f"There is no option {stray[0]}. Choose from --json and --rules.")
    game, *battle = words if words[0].isalpha() else ("", *words)
    if not battle:
        raise Refusal('Name the battle, such as: turnwarden odds "2,0 v 1"')
    chances = load_ruleset(game or None, house=yaml_file(rules) if rules else None).odds(" ".join(battle))
    if as_json:
        say_json({"attacker_wins": chances.attacker_wins})
    else:
        say("\n".join([f"The attacker wins {chances.attacker_wins:.2%} of the time.", *chances.lines]))
