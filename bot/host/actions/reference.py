"""The manual and the odds, under one game's rules or under the standard rules of a name in the catalogue."""

from bot.host.actions import queries
from bot.host.core import mentions
from bot.host.core.host import Host
from bot.host.engine import lookups
from bot.host.engine.frozen import Frozen
from bot.store.model import Game
from rules.core.report import Odds, Topic


async def topics(host: Host, source: Game | str) -> list[Topic]:
    return await host.workers.run_small(lookups.topics, await _rules(host, source))


async def odds(host: Host, source: Game | str, user_id: int, battle: str) -> Odds:
    """The odds of a battle: in a started game from the asker's own view, and otherwise from the rules alone."""
    if isinstance(source, Game) and source.standing:
        return await queries.odds(host, source, user_id, mentions.in_option(source.chairs, battle))
    return await host.workers.run_small(lookups.odds_by_rules, await _rules(host, source), battle)


async def _rules(host: Host, source: Game | str) -> Frozen | str:
    return await host.frozen(source) if isinstance(source, Game) else source
