"""What may be written between turns, by whom, and which of it a GM who plays may see before it is told."""

import re

from bot.host.core import consent, notebook
from bot.host.core.change import Change
from bot.host.core.guards import Actor, require_gm
from bot.store.model import Game, Phase
from bot.store.note import Note
from bot.store.posts import Name
from rules.core.errors import Refusal
from rules.core.sheet import Seat

LIMITS = {"narration": 3000, "ruling": 1500, "petition": 1000, "edit": 500, "whisper": 800}
"""In characters."""
MOST_LINES = 80
REASON_LIMIT = 200
_MENTION = re.compile(r"<@[!&]?(\d{1,20})>")
_CALLED = {
    "narration": "Narration",
    "ruling": "A ruling",
    "petition": "A petition",
    "edit": "An edit's reason",
    "whisper": "A whisper",
}


def checked(kind: str, game: Game, text: str) -> str:
    """The text as it is kept: with seats' names for mentions, since an export holds no id. Refuses a long one."""
    names = {str(chair.known_holder): chair.seat for chair in game.chairs}
    text = _MENTION.sub(lambda found: names.get(found[1], "someone"), text)
    lines = [line.rstrip() for line in text.strip().splitlines()]
    text = "\n".join(lines)
    if len(text) > LIMITS[kind]:
        raise Refusal(f"{_CALLED[kind]} can have {LIMITS[kind]:,} characters, and that would have {len(text):,}.")
    if len(lines) > MOST_LINES:
        raise Refusal(f"{_CALLED[kind]} can have {MOST_LINES} lines, and that would have {len(lines)}.")
    return text


def require_author(game: Game, actor: Actor) -> None:
    """Refuses all but the game's named GMs. A manager could otherwise read and write its secrets unseen."""
    require_gm(game, actor)
    if actor.user_id not in game.gms:
        raise Refusal("Only this game's named GMs can do that. /gm cogm makes you one, and tells the table.")
    if game.phase is Phase.OVER:
        raise Refusal("This game is over. /game history shows all that was said in it.")


def own_seats(game: Game, gm: int) -> tuple[Seat, ...]:
    """The seat that a GM holds or has held, if any. Their notes carry it in `seats`.

    Notes are exported, so in an anonymous game it is an empty name, which says only that they play.
    """
    chair = game.seat_held_by(gm)
    return ("" if game.anonymous else chair.seat,) if chair else ()


def require_may_address(game: Game, gm: int) -> None:
    """Refuses a masked GM who plays a note for one seat: whether it needed consent would show which side is theirs."""
    if game.masked and own_seats(game, gm):
        raise Refusal(
            "You play in this anonymous game, so ruling for one seat, or narrating to it, could show which is yours. "
            "A GM who has no seat can: /gm cogm names one."
        )


def may_handle(game: Game, gm: int, note: Note) -> bool:
    """Whether that GM may preview, change or withdraw an open note. One who plays has only their own."""
    if note.kind not in ("narration", "ruling", "edit"):
        return False
    if game.phase is Phase.SIGNUP and game.gms == [gm]:  # they may have joined or left since they wrote it
        return True
    return notebook.is_impartial(game, gm) or (note.kind != "edit" and note.seats == own_seats(game, gm) != ())


def favours_self(game: Game, gm: int, seat: Seat | None) -> bool:
    """Whether a note is for the GM's own side, at a table with someone to object."""
    return any(seat in game.side_of(own) for own in own_seats(game, gm)) and consent.needed(game, gm)


def declare_secret(change: Change, gm: int, seat: Seat) -> None:
    """A GM who plays may write to a rival in secret, but the table is told that they have."""
    if own_seats(change.game, gm) and not change.game.practice:
        change.as_gm(gm, "has played in this game, and has written to ", Name(seat), " in secret.")


def short_reason(typed: str) -> str:
    """The reason that goes with a roll or a GM's command, on one line. Refuses a long one."""
    reason = " ".join(typed.split())
    if len(reason) > REASON_LIMIT:
        raise Refusal(f"A reason can have at most {REASON_LIMIT} characters, and that has {len(reason):,}.")
    return reason
