"""Which part of a map a picture shows."""

from rules.core.names import fold

WHOLE_MAP = "Whole map"
_WHOLE = {"whole map", "whole", "all", "world", "whole world", "everything", "full", "full map", "map"}


def means_whole(text: str | None) -> bool:
    """Whether a player who typed this for a place wants the whole map."""
    return fold(text or "").removeprefix("the ") in _WHOLE
