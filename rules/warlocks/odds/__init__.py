"""The exact odds of a battle."""

from rules.warlocks.odds.asking import odds

__all__ = ["odds"]
