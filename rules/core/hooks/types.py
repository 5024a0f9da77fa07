"""The type variables of a game's own five types, and the `Outcome` of any change to its state."""

from typing import Generic, TypeVar

from msgspec import Struct

RulesT = TypeVar("RulesT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
OrderT = TypeVar("OrderT")
EventT = TypeVar("EventT")


class Outcome(Struct, Generic[StateT, EventT]):
    state: StateT
    events: list[EventT]
