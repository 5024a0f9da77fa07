"""The small types that all parts of a Freeform file share."""

from typing import Annotated, Literal

from msgspec import Meta

Formula = Annotated[str, Meta(min_length=1, max_length=300)]
Line = Annotated[str, Meta(max_length=300)]
Secrecy = bool | Literal["gm"]
"""False is public, True is for its owner and the GM, and `gm` is for the GM alone."""


def label(key: str) -> str:
    """An id as people read it: `hit_points` is "Hit points"."""
    return key.replace("_", " ").capitalize()
