"""A GM who plays, or has played, needs another player's consent to whatever could favour them."""

from datetime import timedelta

from msgspec import structs

from bot.host.core.change import Change
from bot.store.model import Game, Proposal
from bot.store.posts import Action, Button, Moment, Span, calling, gm_mention
from rules.core.errors import Refusal

ANSWERING_TIME = timedelta(days=2)


def needed(game: Game, gm: int) -> bool:
    """Whether that GM needs consent. Giving up their seat does not end the need, and with nobody to ask it refuses."""
    if game.seat_held_by(gm) is None:
        return False
    if _others(game, gm):
        return True
    last_parting = {tenure.user_id: tenure.ended for chair in game.chairs for tenure in chair.former}
    if any(user_id != gm and ended != "left" for user_id, ended in last_parting.items()):
        raise Refusal(
            "You have played in this game, so that needs another player's consent, and no other player has a seat. "
            "Give one back with /gm seat."
        )
    return False


def _others(game: Game, gm: int) -> tuple[int, ...]:
    return tuple(chair.user_id for chair in game.chairs if chair.user_id is not None and chair.user_id != gm)


def request(change: Change, proposal: Proposal, *what: Span) -> None:
    """Opens a request for consent, and calls everyone who could answer."""
    game, gm = change.game, gm_mention(proposal.user_id)
    lapse(change, "a new one takes its place")
    lapses_at = change.now + ANSWERING_TIME
    game.proposal = structs.replace(proposal, lapses_at=lapses_at)
    plays = " has played in this game, and so" * bool(game.seat_held_by(proposal.user_id))
    asks = f"{plays} asks another player's consent to this:", *what
    lapses = "\nThe first answer decides. With none, it lapses ", Moment(lapses_at)
    called = _others(game, proposal.user_id)
    buttons = Button(Action.CONSENT, proposal.number), Button(Action.OBJECT, proposal.number)
    change.announce(
        *calling(called), "GM ", gm, *asks, *lapses, ", or sooner if play moves on.", buttons=buttons, ping=called
    )
    change.note(gm, *asks)


def lapse(change: Change, because: str) -> None:
    """Closes the open request, if there is one, and tells the GM who made it."""
    if proposal := change.game.proposal:
        change.game.proposal = None
        said = (
            gm_mention(proposal.user_id),
            f"’s request for consent has lapsed because {because}. It was not carried out.",
        )
        change.announce("GM ", *said, ping=(proposal.user_id,))
        change.note(*said)
