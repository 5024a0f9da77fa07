"""Pending direct messages: those that wait for their sender to choose a game. None is dropped in silence."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from msgspec import structs

from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine.frozen import catalogued
from bot.store import games, missed_messages, people
from bot.store.model import Chair, Game, HeldText, Phase
from bot.store.posts import Action, Button, Mention, Name, Notice
from rules.core.errors import Refusal
from rules.core.prose import clipped
from rules.core.report import Section

MOST_PENDING = 10
_EXCERPT_LIMIT = 120


def key(message: HeldText) -> int:
    """What tells a pending message from its sender's others, on a button."""
    return round(message.sent_at.timestamp() * 1000)


def excerpt(message: HeldText) -> str:
    """The start of the message, on one line."""
    return clipped(
        "; ".join(" ".join(line.split()) for line in message.text.splitlines() if line.strip()), _EXCERPT_LIMIT
    )


def quoted(messages: Iterable[HeldText]) -> str:
    return "".join(f"\n“{excerpt(message)}”" for message in messages)


def could_reach(message: HeldText, game: Game) -> bool:
    """Whether the message may be for that game, and the turn in which it was sent is still open."""
    meant = game.id in message.games or not message.games
    return meant and game.phase is Phase.PLAYING and message.sent_at >= game.opened_at


async def of_person(host: Host, user_id: int) -> list[HeldText]:
    """A person's pending messages that some game could still take, the oldest first."""
    held = await people.held(host.db, user_id)
    theirs = await games.of_person(host.db, user_id) if held else []
    return [message for message in held if any(could_reach(message, game) for game in theirs)]


async def for_seat(host: Host, game: Game, chair: Chair) -> list[HeldText]:
    """The pending messages that may be that seat's orders for the open turn."""
    if chair.user_id is None or chair not in game.acting:
        return []
    return [message for message in await people.held(host.db, chair.user_id) if could_reach(message, game)]


async def hold(host: Host, user_id: int, message: HeldText, choices: Sequence[Game], dm: tuple[int, int]) -> HeldText:
    """Keeps the message, and marks the DM of those channel and message ids as handled. Returns it as it is kept."""
    held = await of_person(host, user_id)
    if len(held) >= MOST_PENDING:
        raise Refusal(
            f"That was not read, since {MOST_PENDING} messages are waiting for you to say which game each is for. "
            "Answer those, then send it again."
        )
    text, sent_at = message.text, message.sent_at
    for game in choices:
        text = catalogued(game.ruleset).redact(text)
    message = HeldText(text, message.replace, sent_at, tuple(game.id for game in choices))
    while key(message) in map(key, held):
        message = structs.replace(message, sent_at=message.sent_at + timedelta(milliseconds=1))
    await host.db.commit(people.hold(user_id, [*held, message]), people.dm_handled(user_id, *dm))
    return message


async def pick(host: Host, user_id: int, wanted: int) -> tuple[HeldText, list[HeldText]]:
    """The pending message with that key, and all the others."""
    held = await people.held(host.db, user_id)
    message = next((each for each in held if key(each) == wanted), None)
    if message is None:
        raise Refusal("That message has been dealt with already, or its turn has closed. Nothing was done.")
    return message, [each for each in held if each is not message]


async def discard(host: Host, user_id: int, wanted: int) -> None:
    _, others = await pick(host, user_id, wanted)
    await host.db.commit(people.hold(user_id, others))


async def note_missed(host: Host, change: Change) -> None:
    """Tells each sender what misses the open turn, and keeps that for their report.

    Call it just before the record that ends the turn is added. A message stays pending for its other games.
    """
    game = change.game
    for chair in game.acting:
        if chair.user_id is None or not (messages := await for_seat(host, game, chair)):
            continue
        change.write(
            *(missed_messages.add(game.id, game.revision + 1, chair.user_id, excerpt(each)) for each in messages)
        )
        why = f"was not used in turn {game.turn}, since you had not said which game it was for"
        told = Notice((Name(game.name), f": this {why}.{quoted(messages)}"), (Button(Action.ORDERS),))
        instead = Notice((Mention(chair.user_id), f", a DM of yours {why}."), ping=(chair.user_id,))
        change.tell_actor(chair.user_id, told, instead)


async def missed_sections(host: Host, game: Game, user_id: int, revision: int) -> list[Section]:
    """What a person's report on the record of that revision must add, if any of their messages missed it."""
    texts = await missed_messages.texts(host.db, game.id, revision, user_id)
    lines = ["You had not said which game this was for, so it was not among your orders:", *(f"“{t}”" for t in texts)]
    return [Section("Not used", lines)] if texts else []
