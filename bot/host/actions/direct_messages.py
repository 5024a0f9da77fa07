"""What a direct message does: it goes to one game's draft, or waits until its sender says which."""

import re

from msgspec import Struct

from bot.host.actions import drafts, pending, routing
from bot.host.actions.draft_access import Precondition
from bot.host.actions.drafts import DrainDms
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.store import games, people
from bot.store.model import Game, HeldText
from bot.store.posts import Action, Button, DirectMessage, Name, Notice
from rules.core.errors import Refusal

_FOR_PRACTICE = re.compile(r"\s*practi[cs]e\s*:", re.IGNORECASE)
_VOTE = re.compile(r"\**/?(?:unvote|(?:i )?vote(?::| for\b)? +([^\n]{0,200}?[^\s?*]))\**", re.IGNORECASE)
_WORDS = {
    "help": ("help", "", "hi", "hello"),
    "show": ("orders", "draft", "show", "status"),
    "ready": ("ready", "done", "i'm ready", "im ready", "i am ready", "end turn"),
    "unready": ("unready", "not ready"),
    "undo": ("undo",),
    "clear": ("clear",),
}


class Envelope(Struct, frozen=True):
    """All that is known of a DM apart from its orders."""

    user_id: int
    ids: tuple[int, int]
    """Of its channel, and its own."""
    about: int | None = None
    """The game of the bot's message that it replies to."""
    for_practice: bool = False


class Taken(Struct, frozen=True):
    receipt: Receipt
    among_several: bool
    why: str
    """Why it went to this game and no other, as a sentence, if that needs saying."""
    still_pending: int
    """How many of the sender's earlier messages wait for an answer."""


class Question(Struct, frozen=True):
    """Which of these games is this pending message for?"""

    message: HeldText
    choices: list[Game]


def split_address(text: str) -> tuple[bool, str]:
    """Whether the text begins with `practice:`, and the rest of it."""
    address = _FOR_PRACTICE.match(text)
    return (True, text[address.end() :].lstrip()) if address else (False, text)


def word(message: HeldText) -> str | None:
    """What a message of one word asks for. With a question mark, it asks for nothing."""
    said = " ".join(message.text[:100].lower().replace("’", "'").split()).strip("/!.*`_ ")
    said = "help" if said in ("?", "help?") else said
    return None if message.replace else next((each for each, forms in _WORDS.items() if said in forms), None)


async def seated_in(host: Host, user_id: int) -> list[Game]:
    """The live games in which a person has a seat. Raises Refusal if there is none."""
    if joined := [game for game in await games.of_person(host.db, user_id) if game.chair_of(user_id)]:
        return joined
    raise Refusal("You have no seat in a game. Join one in a server with /game join, or try /practice here.")


async def vote_in(host: Host, envelope: Envelope, message: HeldText) -> tuple[Game, str] | None:
    """The game and the choice, if the whole message is a vote and its sender has a ballot. Raises Refusal."""
    if message.replace or not (said := _VOTE.fullmatch(message.text.strip())):
        return None
    playing = routing.in_play(await games.of_person(host.db, envelope.user_id), envelope.user_id)
    voting = [game for game in playing if game.ballot and envelope.about in (None, game.id)]
    if len(voting) > 1:
        raise Refusal("Several of your games have a ballot, so that was not counted. Use /vote in the game's channel.")
    if voting and message.sent_at < voting[0].opened_at:
        raise Refusal("That vote was sent before this ballot opened, so it was not counted.")
    return (voting[0], said[1] or "") if voting else None


async def take(host: Host, envelope: Envelope, message: HeldText, drain_dms: DrainDms) -> Taken | Question:
    """The DM is marked as handled in the commit that saves it. If this raises, nothing is saved: call `pass_over`."""
    user_id = envelope.user_id
    joined = await seated_in(host, user_id)
    route = await _route(host, envelope, message, joined)
    if len(route.games) > 1:
        return Question(await pending.hold(host, user_id, message, route.games, envelope.ids), route.games)
    (game,) = route.games
    among_several = any(other.id != game.id for other in joined)
    earlier = len(await pending.of_person(host, user_id))
    try:
        receipt = await apply(
            host, game.id, user_id, message, Precondition(sent_at=message.sent_at, dm=envelope.ids), drain_dms
        )
    except Refusal as refusal:
        if not among_several:
            raise
        raise Refusal(f"{game.name}: {refusal} {route.why}".strip()) from None
    return Taken(receipt, among_several, route.why, earlier)


async def _route(host: Host, envelope: Envelope, message: HeldText, joined: list[Game]) -> routing.Route:
    if envelope.for_practice:
        joined = [game for game in joined if game.practice]
        if not joined:
            raise Refusal("You have no practice game, so nothing was read. /practice starts one.")
    if envelope.about and (not envelope.for_practice or any(game.id == envelope.about for game in joined)):
        return routing.Route([await host.game(envelope.about)])
    playing = routing.in_play(joined, envelope.user_id)
    if len(playing) <= 1:
        return routing.Route((playing or joined)[-1:])  # if none is being played, that game says why
    return await routing.route(host, envelope.user_id, message, playing, orders=word(message) is None)


async def pass_over(host: Host, user_id: int, ids: tuple[int, int]) -> None:
    """Marks as handled a DM that changed nothing."""
    await host.db.commit(people.dm_handled(user_id, *ids))


async def answer_lost(host: Host, game_id: int, user_id: int) -> None:
    """Follows up a receipt that was not sent. The outbox retries, and tells a player once if their DMs are closed."""
    if not (await people.person(host.db, user_id)).dms_closed:
        async with host.change(game_id) as change:
            told = Name(change.game.name), ": I read your message, but my answer was lost. Please look at your orders."
            change.post(DirectMessage(user_id, Notice(told, (Button(Action.ORDERS),)), secret=change.game.hides_actors))


async def questions(host: Host, user_id: int) -> list[Question]:
    """The questions that a person has still to answer, each with the games that are left to choose from."""
    playing = routing.in_play(await games.of_person(host.db, user_id), user_id)
    messages = await pending.of_person(host, user_id)
    return [Question(each, [game for game in playing if pending.could_reach(each, game)]) for each in messages]


async def answer(host: Host, user_id: int, key: int, game_id: int, drain_dms: DrainDms) -> Receipt:
    """Gives a pending message to the game that its sender chose. If that game refuses it, it stays pending."""
    message, others = await pending.pick(host, user_id, key)
    return await apply(host, game_id, user_id, message, Precondition(sent_at=message.sent_at, held=others), drain_dms)


async def apply(
    host: Host, game_id: int, user_id: int, message: HeldText, stamp: Precondition, drain_dms: DrainDms
) -> Receipt:
    """Gives a message to a game: as one of the words that stand alone, or else as orders."""
    match asked := word(message):
        case "ready" | "unready":
            await drain_dms(game_id)
            return await drafts.set_ready(host, game_id, user_id, asked == "ready", stamp)
        case "undo":
            return await drafts.undo(host, game_id, user_id, stamp)
        case "clear":
            return await drafts.clear(host, game_id, user_id, stamp)
    return await drafts.add(
        host, game_id, user_id, "" if asked else message.text, stamp, replace=message.replace, drain_dms=drain_dms
    )
