"""Fog of war: what each Warlock sees, remembers and hears. It only hides: no rule of the close depends on it."""

from rules.warlocks.fog.known import Known, Memory, counted, hidden, known, memory_of, unseen
from rules.warlocks.fog.news import news
from rules.warlocks.fog.remembering import remember, scryings

__all__ = ["Known", "Memory", "counted", "hidden", "known", "memory_of", "news", "remember", "scryings", "unseen"]
