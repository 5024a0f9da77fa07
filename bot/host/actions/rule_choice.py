"""Choosing the rules of a game that has not started: its preset and house rules, frozen."""

import secrets

from msgspec import Struct

from bot.host.core.host import Host
from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import load_ruleset
from rules.catalogue import DEFAULT_GAME


class RulesChoice(Struct, frozen=True):
    ruleset: str = DEFAULT_GAME
    preset: str | None = None
    house: tuple[str, bytes] | None = None
    """A house-rules file's name and bytes."""


class Rules(Struct, frozen=True):
    frozen: Frozen
    label: str


def _freeze(choice: RulesChoice) -> Rules:
    ruleset = load_ruleset(choice.ruleset, preset=choice.preset, house=choice.house, land_seed=secrets.randbits(32))
    parts = [choice.preset.strip().lower()] if choice.preset else []
    return Rules(Frozen.of(ruleset), " with ".join(parts + ["house rules"] * bool(choice.house)) or "standard")


async def choose_rules(host: Host, choice: RulesChoice) -> Rules:
    """Loads and freezes the chosen rules. A mistake in a house-rules file is refused with its line and key."""
    return await host.workers.run(_freeze, choice)
