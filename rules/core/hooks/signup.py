"""What a game may ask at sign-up."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.core.dice import Whim
from rules.core.scene import Scene
from rules.core.sheet import Question, Seat, Sheet
from rules.core.signup import stated, unused_names


class SignUpHooks:
    fills_table: ClassVar[bool] = False
    """Whether computer players take the seats that are still empty at the start, up to `usual_seats`."""
    occasional_questions: ClassVar[tuple[Question, ...]] = ()
    """Those that `form` asks only under some house rules, so that `/game join` has an option for each."""

    def usual_turns(self, seats: int) -> int:
        """How many turns a game of that size usually lasts, for the sign-up to say. 0 is unknown."""
        return 0

    def form(self, others: Sequence[Sheet]) -> list[Question]:
        """At most four questions besides the name, with what the others have left free."""
        return []

    def read_sheet(self, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
        """Answers as typed, made canonical. Raises Refusal."""
        return Sheet(name, stated(answers, ()))

    def describe_sheet(self, sheet: Sheet) -> str:
        """The sheet's choices in a line, without the name."""
        return ", ".join(sheet.answers.values())

    def computer_sheet(self, others: Sequence[Sheet], whim: Whim) -> Sheet:
        """A computer player's sheet, under a name that is free."""
        return Sheet(unused_names((), others)[0])

    def trial_sheets(self, seats: int, number: int) -> list[Sheet]:
        """Full sheets for game `number` of a balance run, rotated so that every choice gets its share."""
        sheets: list[Sheet] = []
        while len(sheets) < seats:
            sheets.append(self.computer_sheet(sheets, Whim(f"{number}/{len(sheets)}")))
        return sheets

    def signup_scene(self, sheets: Sequence[Sheet]) -> Scene | None:
        """The map with the starts that are taken and free, if there is one to show before the start."""
        return None
