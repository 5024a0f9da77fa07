"""`/roll` in a game: dice from the committed key, numbered, announced and kept as notes."""

import hmac
from typing import NamedTuple

from bot.host.core import authorship, notebook
from bot.host.core.change import Change
from bot.host.core.guards import Actor, require_playing
from bot.host.core.host import Host, fresh_key
from bot.store import games
from bot.store.model import Game, Phase, Secrets
from bot.store.note import Note, Throw
from bot.store.posts import DirectMessage, Mention, Name, Notice, Span, gm_mention
from rules.core.dice import Dice
from rules.core.dice_notation import Expression, Result, parse
from rules.core.errors import Refusal

MOST_BY_A_SEAT, MOST_BY_A_GM = 20, 200
"""Rolls between one update and the next."""


class Rolled(NamedTuple):
    number: int
    """0 if it is not recorded."""
    total: int
    spans: tuple[Span, ...]
    """All of it, for the roller."""
    also_told: tuple[int, ...] = ()
    """The GMs who are sent a secret result."""


def is_recorded(game: Game, actor: Actor) -> bool:
    """Whether that person's roll belongs to the game: it is in play, and they have a seat or may act as GM."""
    belongs = actor.manager or actor.user_id in game.gms or game.chair_of(actor.user_id) is not None
    return belongs and game.phase is Phase.PLAYING


def roll_unrecorded(host: Host, user_id: int, typed: str, reason: str = "") -> Rolled:
    """Rolls with a key that is used once and not kept."""
    expression, reason = parse(typed), authorship.short_reason(reason)
    host.rolls.spend(user_id)
    result = expression.roll(Dice(fresh_key()), "")
    return Rolled(0, result.total, (Mention(user_id), " rolls ", *_outcome(expression, result, reason)))


async def roll(host: Host, game_id: int, actor: Actor, typed: str, reason: str = "", *, secret: bool = False) -> Rolled:
    """Makes the game's next roll. Its faces follow from the key and its number, and from nothing that is typed.

    Nobody sees it before it is committed, so a crash cannot give a second try.
    """
    expression, reason = parse(typed), authorship.short_reason(reason)
    async with host.change(game_id) as change:
        game, chair = change.game, change.game.chair_of(actor.user_id)
        await _require_may_roll(host, change, actor)
        secrets = await games.secrets(host.db, game.id)
        number = game.rolls_made = game.rolls_made + 1
        throw, dice = Throw(number, veil=_veil(secrets, number) if secret else ""), Dice(secrets.dice_key)
        result = expression.roll(dice, throw.label)
        seat = chair.seat if chair else None
        title = f"Roll {number} by {seat or 'the GM'}"
        if secret:
            await notebook.add(
                host, change, Note("roll", seat=seat, lines=(f"{title} is secret.",), throw=Throw(number)), None
            )
        note = Note(
            "roll",
            reason,
            seat=seat,
            secret=secret,
            seats=authorship.own_seats(game, actor.user_id) if secret else (),
            lines=(f"{title}{', in secret' * secret}: {expression} gives {result.working}",),
            rolls=tuple(dice.rolls),
            throw=Throw(number, str(expression), result.total, throw.veil),
        )
        await notebook.add(host, change, note, None)
        who: tuple[Span, ...] = (Name(seat),) if seat else ("GM ", gm_mention(actor.user_id))
        opening = f"🎲 Roll {number}: ", *who, " rolls "
        spans = *opening, *_outcome(expression, result, reason)
        change.announce(*((*opening, "in secret.") if secret else spans))
        told = tuple(gm for gm in game.gms if secret and gm != actor.user_id and notebook.is_impartial(game, gm))
        for gm in told:
            change.post(DirectMessage(gm, Notice(("A secret roll in ", Name(game.name), ":\n", *spans)), secret=True))
    return Rolled(number, result.total, spans, told)


async def _require_may_roll(host: Host, change: Change, actor: Actor) -> None:
    game, chair = change.game, change.game.chair_of(actor.user_id)
    require_playing(game)
    if not is_recorded(game, actor):
        raise Refusal("Only this game's players and GMs can roll in it.")
    if not game.announced:
        raise Refusal("The update with this turn's dice hash has not been posted yet. Roll when it has.")
    notes, seat = await notebook.open_notes(host, change), chair.seat if chair else None
    most = MOST_BY_A_GM if chair is None or (actor.user_id in game.gms and not game.masked) else MOST_BY_A_SEAT
    if sum(bool(note.rolls) and note.seat == seat for note in notes.values()) >= most:
        raise Refusal(f"You have made {most} rolls since the last update, which is the limit. Roll after the next.")
    host.rolls.spend(actor.user_id)


def _veil(secrets: Secrets, number: int) -> str:
    """The part of a secret roll's labels that stops others from working it out once the key is revealed."""
    return hmac.digest(secrets.computer_seed.encode(), b"veil/%d" % number, "sha256")[:16].hex()


def _outcome(expression: Expression, result: Result, reason: str) -> tuple[Span, ...]:
    """The dice and their result, with the reason last, so that it cannot pass for either."""
    faces, _, total = result.working.rpartition(" = ")
    return f"{expression}\n{faces} = ", Name(total), f"\nFor: {reason}" * bool(reason)
