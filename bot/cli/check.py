"""`turnwarden check`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, say, yaml_file
from bot.host.core.seat_names import clean_name
from bot.host.engine import rule_changes, rulebooks, starting_positions
from bot.host.offline import scenarios
from config.yamlfile import Document
from rules.core.errors import Refusal
from rules.core.prose import listed


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="House rules, a map or a scenario, in YAML.")],
    game: Annotated[str | None, typer.Option(help="The game, for house rules or a map that name none.")] = None,
) -> None:
    """Check a house-rules, map or scenario file. Lists what it changes, and exits 1 if it has a mistake."""
    name, raw = yaml_file(file)
    game = game and rulebooks.game_named(game)

    def check_document(document: Document) -> None:
        if starting_positions.is_in(document) and scenarios.has_house_rules_on_top(document):
            ruleset = rulebooks.load_document(game, document, parts=starting_positions.house_layers(document))
            start = starting_positions.read(ruleset, document, clean_name)
            say(f"{name} is OK: {ruleset.title}, carried on from turn {start.turn} by {listed(start.seats, 'and')}.")
        elif scenarios.is_scenario(document):
            _describe(name, scenarios.read_case(document))
        else:
            ruleset = rulebooks.load_document(game, document)
            say(f"{name} is OK: rules for {ruleset.title}, with up to {ruleset.seats[-1]} players.")
            for line in rule_changes.describe_game(rulebooks.load_ruleset(ruleset.name), ruleset, document):
                say(f"  {line}")

    try:
        rulebooks.load_file(name, raw, check_document)
    except Refusal as mistake:
        fail(str(mistake))


def _describe(name: str, case: scenarios.Case) -> None:
    say(f"{name} is OK: a scenario for {case.ruleset.title}, {case.ruleset.standing(case.start.state).title}.")
    for seat, reading in case.readings.items():
        for refused in reading.refused:
            say(f"  {seat}'s “{refused.line}” will be refused. {refused.why}")
