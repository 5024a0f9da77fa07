"""A game's computer players and stewards."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from rules.core.dice import Whim
from rules.core.hooks.types import OrderT, ViewT
from rules.core.stewards import Delegation, Department, StewardOrder


class ComputerHooks(Generic[ViewT, OrderT]):
    departments: ClassVar[tuple[Department, ...]] = ()
    """What a player can hand to `steward`, twelve at most."""

    def computer(self, view: ViewT, level: str, whim: Whim) -> list[OrderT]:
        """Orders at one of `levels`, or as CARETAKER. The host puts them through `check`.

        Where seats act one by one this is one batch: it is asked again until its go ends, as an empty batch does.
        """
        return []

    def department_parts(self, view: ViewT) -> list[Department]:
        """The seat's pieces and places that can be handed over, or kept back, singly. Each is `within` a department."""
        return []

    def steward(
        self, view: ViewT, delegation: Delegation, own: Sequence[OrderT], whim: Whim
    ) -> list[StewardOrder[OrderT]]:
        """Orders for what the delegation covers, from the gold and the pieces that the player's `own` orders leave.

        Where seats draft together, `own` is the draft, and the host checks these after it. Where they act one by one,
        `own` has been played in this go, and this is one batch: it is asked again until it gives none. It never ends
        the go.
        """
        return []
