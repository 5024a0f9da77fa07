"""What is kept of a person and of a server, across their games."""

from typing import Literal

from msgspec import Struct


class Person(Struct, frozen=True):
    user_id: int
    reminders: Literal["dm", "channel", "off"] = "dm"
    pings: bool = True
    """Mentioned in each update."""
    reports: bool | None = None
    """Sent the private report by DM. With None, only in games that have hidden information."""
    dms_closed: bool = False
    dm_channel_id: int | None = None
    last_dm_id: int = 0

    def wants_report(self, *, by_default: bool) -> bool:
        return by_default if self.reports is None else self.reports


class Server(Struct, frozen=True):
    guild_id: int
    zone: str = "UTC"
    creator_role_id: int | None = None
    """Only this role, and those who manage the server, may create games. With None, anyone may."""
