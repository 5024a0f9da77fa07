"""Telling those who can act that a game is waiting with no end in sight. `wakeups.next_nudge` says when."""

from bot.host.core.change import Change
from bot.host.time import wakeups
from bot.store.model import Chair, Game, Phase
from bot.store.posts import Action, Button, Code, DirectMessage, MembershipCheck, Moment, Name, Notice, Span, calling
from rules.core.prose import listed

MEND_OR_MOVE = " Mend that and use ", Code("/gm resume"), ", or use ", Code("/gm move"), " in another channel."
NO_GM: tuple[Span, ...] = (
    " This game has no GM: anyone with Manage Server can act as one, or name one with ",
    Code("/gm cogm"),
    ".",
)


def nudge(change: Change) -> None:
    """Calls the GMs, and the players too where they can end the wait, or have no GM to end it for them."""
    game = change.game
    game.nudged_at = change.now
    seated = [chair for chair in game.living if chair.user_id is not None]
    deserted = game.phase is Phase.PLAYING and not any(chair.present for chair in seated)
    called = tuple(dict.fromkeys([*game.gms, *_people(seated if deserted or not game.gms else [])]))
    spans = *_why(game), *(() if game.gms else NO_GM)
    if game.pause and game.pause.cause == "channel":
        for user_id in called:
            change.post(DirectMessage(user_id, Notice(spans)))
    else:
        buttons = (Button(Action.DOSSIER if game.locked else Action.ORDERS),) * (game.phase is Phase.PLAYING)
        change.announce(*calling(called, game.gms), *spans, buttons=buttons, ping=called)
    check_membership(change, *called)


def call_gms(change: Change) -> None:
    """Tells the GMs that the open phase waits for them."""
    game = change.game
    called = tuple(game.gms or _people(game.living))
    spans = *calling(called, game.gms), *_waiting_for_gm(game), *(() if game.gms else NO_GM)
    change.announce(*spans, buttons=(Button(Action.DOSSIER),) * game.locked, ping=called)


def announce_lock(change: Change) -> None:
    """Tells the table that the orders are in, and calls the GMs. It has the hash of the key for their rolls."""
    game = change.game
    called = tuple(game.gms or _people(game.living))
    said = (
        "🔒 ",
        Name(f"Turn {game.turn} is locked."),
        " The update comes when the GM has ruled.\n",
        *calling(called, game.gms),
    )
    way = (Code("/gm orders"), " has the orders, and ", Code("/gm publish"), " posts it.") if game.gms else NO_GM
    key = "\nSHA-256 of the next dice key: ", Code(game.commitment)
    change.post(Notice((*said, *way, *key), (Button(Action.DOSSIER),), called, game.commitment))


def _waiting_for_gm(game: Game) -> tuple[Span, ...]:
    if game.locked:
        return Name(game.name), f" is waiting for its GM to rule on turn {game.turn}, and ", Code("/gm publish"), " it."
    return Name(game.name), f" is waiting for its GM in {game.phase_label}. ", Code("/gm close"), " moves it on."


def check_membership(change: Change, *also: int) -> None:
    """Asks whether those for whom the game waits are still in the server. No deadline will pass to show it."""
    game = change.game
    for user_id in dict.fromkeys([*_people(game.awaited), *also]) if game.guild_id is not None else ():
        change.post(MembershipCheck(user_id))


def _people(chairs: list[Chair]) -> list[int]:
    return [chair.user_id for chair in chairs if chair.user_id is not None]


def _why(game: Game) -> tuple[Span, ...]:
    """What the game waits for, and the way out."""
    name, resume = Name(game.name), Code("/gm resume")
    if game.pause and game.pause.cause == "channel":
        return name, f" is still paused because {game.pause.reason}.", *MEND_OR_MOVE
    if game.pause and game.pause.cause == "deserted":
        way = (
            " It resumes when a player comes back. A GM can fill seats with ",
            Code("/gm seat"),
            " or use ",
            Code("/gm end"),
            ".",
        )
        return name, " is still paused because nobody is playing.", *way
    if game.pause:
        vote = (", or the players can with ", Code("/game vote")) if game.phase is Phase.PLAYING else ()
        return name, " is still paused, with no date to resume. A GM can carry on with ", resume, *vote, "."
    if expires := wakeups.expiry(game):
        begin = " has not started. A GM starts it with ", Code("/game start")
        return name, *begin, ". Left untouched, it expires ", Moment(expires), "."
    if game.turn_phase.waits_for_gm:
        return _waiting_for_gm(game)
    whom = listed([chair.seat for chair in game.awaited], "and") if game.awaited else "someone to play"
    close = " A GM can move on with ", Code("/gm close"), ", or set a deadline with ", Code("/gm schedule"), "."
    return name, f" is still waiting for {whom} in {game.phase_label}.", *close
