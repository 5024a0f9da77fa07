"""A game's own types as the host holds them: it cannot look inside, and mypy will not let one pass for another."""

from typing import NewType

from rules.core.ruleset import Ruleset

Rules = NewType("Rules", object)
State = NewType("State", object)
"""The whole truth. Nothing that a person or a computer player is shown may be made from it."""
View = NewType("View", object)
Order = NewType("Order", object)
Event = NewType("Event", object)

HostedRuleset = Ruleset[Rules, State, View, Order, Event]
