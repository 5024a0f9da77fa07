"""Choosing the rules of a game that has not started: its preset and house rules, frozen."""

import secrets
from functools import partial

from msgspec import Struct

from bot.host.core.host import Host
from bot.host.engine import rule_changes
from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import load_ruleset, read_document
from rules.catalogue import DEFAULT_GAME
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.schema import to_plain

_MOST_LINES = 20


class RulesChoice(Struct, frozen=True):
    ruleset: str = DEFAULT_GAME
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


def _freeze(choice: RulesChoice) -> Rules:
    land = to_plain(choice.land) if choice.land else None
    load = partial(load_ruleset, choice.ruleset, preset=choice.preset, land_seed=secrets.randbits(32), land=land)
    ruleset = load(house=choice.house)
    changes = []
    if choice.house:
        try:
            without = load()
        except Refusal:  # the GM's map needs these house rules
            without = load(land=None)
        changes = rule_changes.describe(without.rules, ruleset.rules, read_document(*choice.house))
    parts = [choice.preset.strip().lower()] if choice.preset else []
    label = " with ".join(parts + ["house rules"] * bool(choice.house)) or "standard"
    return Rules(Frozen.of(ruleset), label, tuple(rule_changes.abridged(changes, _MOST_LINES)))


async def choose_rules(host: Host, choice: RulesChoice) -> Rules:
    """Loads and freezes the chosen rules. A mistake in a house-rules file is refused with its line and key."""
    return await host.workers.run(_freeze, choice)
