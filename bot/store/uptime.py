"""When the bot could be reached, and other facts about the installation."""

from datetime import UTC, datetime

from bot.store.database import Database, Write


async def fact(db: Database, name: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM facts WHERE name = ?", name)
    return value


def set_fact(name: str, value: str) -> Write:
    return Write("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))


async def last_beat(db: Database) -> datetime | None:
    text = await fact(db, "beat")
    return datetime.fromisoformat(text) if text else None


def beat(now: datetime) -> Write:
    return set_fact("beat", now.isoformat())


def add_outage(began: datetime, ended: datetime) -> Write:
    return Write("INSERT OR REPLACE INTO outages VALUES (?, ?)", (ended.timestamp(), began.timestamp()))


async def outages(db: Database, since: datetime) -> list[tuple[datetime, datetime]]:
    rows = await db.rows("SELECT began_at, ended_at FROM outages WHERE ended_at > ?", since.timestamp())
    return [(datetime.fromtimestamp(began, UTC), datetime.fromtimestamp(ended, UTC)) for began, ended in rows]
