"""What to call someone who gave no name, or mentioned themselves."""

from contextlib import suppress

from bot.host.core.mentions import MENTION
from bot.host.core.seat_names import clean_name
from cogs.common.base import Interaction
from rules.core.errors import Refusal


def default_name(interaction: Interaction) -> str:
    """A person's display name, or their user name if that one cannot name a seat, as when it is all emoji."""
    for name in (interaction.user.display_name, interaction.user.name):
        with suppress(Refusal):
            return clean_name(name)
    return "Stranger"


def own_name(interaction: Interaction, typed: str) -> str:
    """A name as it was typed, but with a mention of oneself as one's display name."""
    name = MENTION.sub(lambda at: default_name(interaction) if int(at[1]) == interaction.user.id else at[0], typed)
    return name[1:] if name.casefold() == f"@{interaction.user.display_name.casefold()}" else name
