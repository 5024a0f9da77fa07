"""Choosing the rules of a game that has not started: its preset and house rules, frozen."""

import secrets
from functools import partial

from msgspec import Struct

from bot.host.core.host import Host
from bot.host.core.seat_names import clean_name
from bot.host.engine import rule_changes, starting_positions
from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import load_document, load_file
from bot.store.model import StartingPosition
from config.yamlfile import Document
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.schema import to_plain

_MOST_LINES = 20


class RulesChoice(Struct, frozen=True):
    ruleset: str | None = None
    """By default the file's game, or else the default one."""
    preset: str | None = None
    house: tuple[str, bytes] | None = None
    """A house-rules file's name and bytes."""
    land: ProvinceMap | None = None
    """The GM's own map, to be kept unless the preset or the file has one."""


class Rules(Struct, frozen=True):
    frozen: Frozen
    label: str
    changes: tuple[str, ...] = ()
    """What the house-rules file does, a line each, for its GM to read."""
    position: StartingPosition | None = None


def _freeze(choice: RulesChoice) -> Rules:
    land = to_plain(choice.land) if choice.land else None
    load = partial(load_document, preset=choice.preset, land_seed=secrets.randbits(32), land=land)
    parts = [choice.preset.strip().lower()] if choice.preset else []

    def with_file(document: Document) -> Rules:
        carries_on = starting_positions.is_in(document)
        ruleset = load(
            choice.ruleset, document, parts=starting_positions.house_layers(document) if carries_on else None
        )
        position = starting_positions.read(ruleset, document, clean_name) if carries_on else None
        try:
            without = load(ruleset.name, None)
        except Refusal:  # the GM's map needs these house rules
            without = load(ruleset.name, None, land=None)
        if carries_on and ruleset.rules == without.rules:
            return Rules(Frozen.of(ruleset), "".join(parts) or "standard", position=position)
        changes = rule_changes.abridged(rule_changes.describe_game(without, ruleset, document), _MOST_LINES)
        return Rules(Frozen.of(ruleset), " with ".join([*parts, "house rules"]), tuple(changes), position)

    if choice.house:
        return load_file(*choice.house, with_file)
    return Rules(Frozen.of(load(choice.ruleset, None)), "".join(parts) or "standard")


async def choose_rules(host: Host, choice: RulesChoice) -> Rules:
    """Loads and freezes the chosen rules. A mistake in a house-rules file is refused with its line and key."""
    return await host.workers.run(_freeze, choice)
