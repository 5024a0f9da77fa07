"""What a test of a channel posts with: a real map, and a game that is never stored."""

from typing import NamedTuple

from bot.host.actions import rule_choice
from bot.host.core.host import Host
from bot.host.engine import pictures
from bot.host.engine.opaque import HostedRuleset
from bot.store.model import Game
from bot.store.schedules import Wait


class Sample(NamedTuple):
    game: Game
    ruleset: HostedRuleset
    picture: pictures.Picture


async def sample(host: Host, guild_id: int | None, channel_id: int) -> Sample:
    """The default game's map of starts, drawn by a worker as any game's is."""
    rules, now = await rule_choice.choose_rules(host, rule_choice.RulesChoice()), host.now()
    game = Game(
        id=0,
        ruleset=rules.frozen.ruleset,
        rulebook=rules.frozen.digest,
        rules_label=rules.label,
        name="Test",
        guild_id=guild_id,
        channel_id=channel_id,
        gms=[],
        first_commitment="",
        commitment="",
        schedule=Wait(),
        opened_at=now,
        touched_at=now,
    )
    picture = await host.workers.run(pictures.signup, rules.frozen, [])
    assert picture is not None
    return Sample(game, rules.frozen.open(), picture)
