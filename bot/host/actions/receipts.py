"""What a player is shown of their draft after any action on it."""

from collections.abc import Sequence

from msgspec import Struct

from bot.host.actions import steps
from bot.host.actions.draft_access import Precondition, Seated
from bot.host.engine.draft_jobs import Edited
from bot.host.engine.pictures import Picture, Turn
from bot.host.engine.steward_jobs import Forecast
from bot.store.model import Draft, Game, OpenQuestion
from rules.core.draft import Menu, Preview, Refused
from rules.core.report import Answer
from rules.core.sheet import Seat
from rules.core.suggesting import Path


class Receipt(Struct, frozen=True):
    """The whole draft, as it was committed."""

    game: Game
    seat: Seat
    serial: int
    lines: list[str]
    preview: Preview
    ready: bool
    last: bool
    """Everyone else is ready, so this player's Ready closes the turn, or just has."""
    can_undo: bool
    refused: list[Refused] = []
    notes: list[str] = []
    answer: Answer | None = None
    """What came of the batch that was just played, in a seat-by-seat game."""
    go_ended: bool = False
    picture: Picture | None = None
    menu: Menu = Menu("")
    """The menu that the precondition asked for, at `path`."""
    path: Path = ()
    trail: tuple[str, ...] = ()
    """The labels of the choices on that path."""
    drawn: bytes = b"[]"
    """The orders that its picture shows."""
    played: Turn | None = None
    """The position after the batch that was just played, and what happened."""
    added: list[int] = []
    """The indexes of the lines that are new."""
    introduction: list[str] = []
    questions: list[OpenQuestion] = []
    story: str = ""
    """The prose of the text that was just read, which can be proclaimed."""
    not_ready: str = ""
    """Why the player is not Ready, though they have just said so."""
    forecast: Forecast | None = None
    """What the seat's stewards would do, in a game that has any."""

    teammates: dict[Seat, Sequence[str]] = {}
    """Their drafts, where a team shares them."""

    @property
    def queueing(self) -> bool:
        """The draft is for a go that has not come."""
        return not self.go_ended and self.game.may_queue(self.game.chair(self.seat))

    @property
    def wants_picture(self) -> bool:
        return self.answer.draw if self.answer else self.preview.draw

    @property
    def done(self) -> bool:
        """There is nothing more to give until the next update."""
        return self.game.closing or self.go_ended


def why_not_ready(player: Seated, edited: Edited) -> str:
    """What keeps a player who says that they are done from being Ready, if anything does."""
    if any(not each.meanings for each in edited.refused):
        return "part of that was refused"
    if edited.draft.questions or edited.refused:
        return "a question is still open"
    if nothing_to_queue(player, edited.draft):
        return "you have given no orders for it"
    return "the game is paused" if player.game.pause and player.game.whose_go == player.chair.seat else ""


def nothing_to_queue(player: Seated, draft: Draft, seen: Precondition | None = None) -> bool:
    """Whether Ready would only pass a go that has not come, as a second `done` after the last one would.

    A tap on the button that says so does queue an empty go, for standing orders and stewards to fill.
    """
    tapped = seen is not None and seen.serial is not None
    return player.game.may_queue(player.chair) and not (draft.has_orders or tapped)


def receipt_for(player: Seated, edited: Edited, step: steps.PlayedBatch | None = None) -> Receipt:
    game, chair, ended = player.game, player.chair, step is not None and step.ended_go
    return Receipt(
        game,
        chair.seat,
        edited.draft.serial,
        edited.lines,
        edited.preview,
        chair.ready,
        game.closes_when_ready and not game.pause and all(other.seat == chair.seat for other in game.awaited),
        bool(edited.draft.earlier),
        edited.refused,
        edited.draft.struck + edited.notes,
        step.answer if step else None,
        ended,
        menu=edited.menu,
        path=edited.path,
        trail=edited.trail,
        drawn=edited.sketched or bytes(edited.draft.orders),
        played=step.turn if step else None,
        added=edited.added,
        introduction=edited.introduction,
        questions=edited.draft.questions,
        story=edited.story,
        not_ready=why_not_ready(player, edited) if edited.ready and not chair.ready and not ended else "",
    )
