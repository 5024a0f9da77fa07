"""What to call someone who gave no name."""

from contextlib import suppress

from bot.host.core.seat_names import clean_name
from cogs.common.base import Interaction
from rules.core.errors import Refusal


def default_name(interaction: Interaction) -> str:
    """Their name here, unless that is all emoji or otherwise no name for a seat."""
    for name in (interaction.user.display_name, interaction.user.name):
        with suppress(Refusal):
            return clean_name(name)
    return "Stranger"
