"""What a GM can do to a position: edits, rulings, the spreadsheet and late joiners."""

from collections.abc import Sequence
from typing import Generic

from rules.core.dossier import Dossier
from rules.core.errors import Refusal
from rules.core.hooks.types import EventT, Outcome, StateT, ViewT
from rules.core.orders.edits import as_story
from rules.core.sheet import Seat, Sheet
from rules.core.spreadsheet import Cell, CellEdit, Table


class GmHooks(Generic[StateT, ViewT, EventT]):
    title: str

    def edit(self, state: StateT, text: str) -> Outcome[StateT, EventT]:
        """Applies a GM's typed changes to the position, without dice. Raises Refusal."""
        raise Refusal(f"A position in {self.title} cannot be edited. /gm rollback takes a turn back.")

    def edit_examples(self, view: ViewT) -> list[str]:
        """One text for each kind of change that `edit` takes, fitted to this position."""
        return []

    def describe_edit(self, events: Sequence[EventT]) -> list[str]:
        """What an edit changed, from and to, a line each."""
        return []

    def tell_edit(self, events: Sequence[EventT]) -> list[str]:
        """An edit's events as sentences, fit for the story of an update."""
        return [as_story(line) for line in self.describe_edit(events)]

    def edit_for_seat(self, state: StateT, seat: Seat, text: str) -> str:
        """Changes that a GM typed under one seat's name, as `edit` takes them: that name may have been left out."""
        return text

    def dossier(self, view: ViewT, events: Sequence[EventT]) -> Dossier:
        """What a `seatless_gm` rules on in a phase that waits for them, from the view and events of REFEREE."""
        return Dossier(self.title)

    @property
    def has_tables(self) -> bool:
        """Whether `/gm sheet` gives a spreadsheet of this game."""
        return type(self).tables is not GmHooks.tables

    def tables(self, view: ViewT) -> list[Table]:
        """The position as a spreadsheet. The view is REFEREE's, so this is for a game with a `seatless_gm`."""
        return []

    def cell_edit(self, view: ViewT, cell: Cell, text: str) -> CellEdit:
        """The edit that puts what the GM typed into a cell of `tables`. Raises Refusal."""
        raise Refusal("This cell cannot be changed.")

    def add_seat(self, state: StateT, sheet: Sheet) -> Outcome[StateT, EventT]:
        """Brings a late joiner into the position, without dice. Raises Refusal."""
        raise Refusal(
            f"{self.title} takes no new seats once it has started. They can come in as a substitute: "
            "give /gm seat the seat that they are to take over, such as a computer's or an absent player's."
        )
