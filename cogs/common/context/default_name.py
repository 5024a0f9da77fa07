"""What to call someone who gave no name, or mentioned themselves."""

from contextlib import suppress

from bot.host.core import masks
from bot.host.core.mentions import MENTION
from bot.host.core.seat_names import clean_name
from bot.store.model import Game
from cogs.common.base import Interaction
from rules.core.errors import Refusal
from rules.core.names import words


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


def seat_name(interaction: Interaction, game: Game, typed: str = "") -> str:
    """The name for a person's seat: as typed, or as it is, or the default. Refuses one that would unmask them."""
    chair, user = game.chair_of(interaction.user.id), interaction.user
    if not (name := own_name(interaction, typed)):
        return chair.seat if chair else masks.deal_name(game.chairs) if game.masked else default_name(interaction)
    own = [words(each) for each in (user.display_name, user.global_name, user.name) if each]
    if game.masked and any(each and set(each) <= set(words(name)) for each in own):
        raise Refusal(f"This game is anonymous, and “{name}” would give you away. Choose another name.")
    return name
