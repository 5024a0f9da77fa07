"""The refusal for an action that came too late."""

from rules.core.errors import Refusal


class StaleError(Refusal):
    """An action was meant for a turn, a position or a draft that has since changed. Nothing was done."""
