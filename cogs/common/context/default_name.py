"""What to call someone who gave no name."""

from contextlib import suppress

from bot.host.core.seat_names import clean_name
from cogs.common.base import Interaction
from rules.core.errors import Refusal


def default_name(interaction: Interaction) -> str:
    """A person's display name, or their user name if that one cannot name a seat, as when it is all emoji."""
    for name in (interaction.user.display_name, interaction.user.name):
        with suppress(Refusal):
            return clean_name(name)
    return "Stranger"
