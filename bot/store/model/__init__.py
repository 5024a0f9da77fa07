"""The types that the host stores. They hold no SQL, so cogs may import them."""

from bot.store.model.business import Guest, Motion, Offer, Polling, Proposal, Vote
from bot.store.model.chair import CARETAKER_AFTER, SUBSTITUTE_AFTER, Attendance, Chair, Parting, Tenure
from bot.store.model.draft import Draft, HeldText, OpenQuestion
from bot.store.model.game import Game, Pause, Phase, Secrets, StartingPosition, Status
from bot.store.model.own_part import OwnPart
from bot.store.model.preferences import Person, Server
from bot.store.model.whisper import THE_GM, Whisper

__all__ = [
    "CARETAKER_AFTER",
    "SUBSTITUTE_AFTER",
    "THE_GM",
    "Attendance",
    "Chair",
    "Draft",
    "Game",
    "Guest",
    "HeldText",
    "Motion",
    "Offer",
    "OpenQuestion",
    "OwnPart",
    "Parting",
    "Pause",
    "Person",
    "Phase",
    "Polling",
    "Proposal",
    "Secrets",
    "Server",
    "StartingPosition",
    "Status",
    "Tenure",
    "Vote",
    "Whisper",
]
