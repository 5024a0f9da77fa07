"""What a player is shown of their draft after any action on it."""

from msgspec import Struct

from bot.host.actions import steps
from bot.host.actions.draft_access import Seated
from bot.host.engine.draft_jobs import Edited
from bot.host.engine.pictures import Picture
from bot.store.model import Game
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

    @property
    def done(self) -> bool:
        """There is nothing more to give until the next update."""
        return self.game.closing or self.go_ended


def receipt_for(player: Seated, edited: Edited, step: steps.PlayedBatch | None = None) -> Receipt:
    game, chair = player.game, player.chair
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
        step is not None and step.ended_go,
        menu=edited.menu,
        path=edited.path,
    )
