"""The odds of a battle, in a game or outside one."""

from bot.host.actions import reference
from bot.host.engine.rulebooks import game_named
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.text import bold, escape
from cogs.common.ui.replies import acknowledge, reply
from rules.catalogue import DEFAULT_GAME
from rules.core.prose import clipped
from rules.core.report import Odds

_SIDE_LIMIT = 120


async def show(interaction: Interaction, game: Game | None, named: str, battle: str) -> None:
    """Shows a battle's odds under a game's rules, or with no game under the standard rules of the one `named`."""
    await acknowledge(interaction)
    source = game or game_named(named or DEFAULT_GAME)
    odds = await reference.odds(interaction.client.host, source, interaction.user.id, battle)
    sides = " v ".join(clipped(side, _SIDE_LIMIT) for side in odds.sides or ())
    headline = f"{f'{sides}: the' if sides else 'The'} attacker wins {_percent(odds)}."
    await reply(interaction, "\n".join([bold(headline), *map(escape, odds.lines)]))


def _percent(odds: Odds) -> str:
    """The attacker's chance in words, never rounded to a certainty that it is not."""
    chance = odds.attacker_wins
    if 0 < chance < 0.0005 or 0.9995 <= chance < 1:
        return "under 0.1% of the time" if chance < 0.5 else "over 99.9% of the time"
    return f"{chance:.1%} of the time"
