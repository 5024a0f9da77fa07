"""Schedules, dates and zones through the real bot."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from tests.cogs.kit import text_of

NEW_YORK = ZoneInfo("America/New_York")


async def offered(table, command, option, typed, who=None):
    table.clock.advance(0.5)
    return [choice["name"] for choice in await (who or table.gm).autocomplete(table.channel, command, option, typed)]


async def test_suggestions_show_how_text_is_understood_in_the_games_own_zone(table):
    await table.start(schedule="daily 20:00 America/New_York")
    assert (await offered(table, "gm schedule", "schedule", "fri 9pm"))[
        0
    ] == "fri 9pm → Fri at 21:00 (America/New_York)"
    assert (await offered(table, "game create", "schedule", "fri 9pm"))[0] == "fri 9pm → Fri at 21:00 (UTC)"
    assert "8am or 8pm" in (await offered(table, "gm schedule", "schedule", "fri 8"))[0]
    assert (await offered(table, "gm schedule", "schedule", "dai"))[0].startswith("daily 20:00 → ")
    assert (await offered(table, "gm extend", "by", "36h"))[0] == "36h → 1 day 12 hours"
    assert (await offered(table, "gm schedule", "timezone", "São Paulo"))[0] == "São Paulo → America/Sao_Paulo"
    until = (await offered(table, "gm pause", "until", "the 15th"))[0]
    assert until == "the 15th → Thu 15 Jan 2026 at 12:00 (America/New_York)"
    assert "America/Los_Angeles" in await offered(table, "gm schedule", "timezone", "san fr")


async def test_a_game_keeps_the_zone_that_its_schedule_named(table):
    await table.start(schedule="daily 20:00 America/New_York")
    assert (await table.game()).zone == "America/New_York"
    await table.slash(table.gm, "gm schedule", schedule="every 3 days at 9pm")
    closes = []
    for _ in range(2):
        closes.append((await table.game()).deadline.astimezone(NEW_YORK))
        await table.pass_time(seconds=(closes[-1] - table.clock.now()).total_seconds() + 1)
        await table.restart()
    assert (closes[0].hour, closes[1] - closes[0]) == (21, timedelta(days=3))
    await table.slash(table.gm, "gm pause", until="the 15th")
    until = (await table.game()).pause.until.astimezone(NEW_YORK)
    assert (until.day, until.hour) == (15, 12)


async def test_the_servers_zone_is_the_default_and_two_zones_are_refused(table):
    assert "UTC+02:00" in text_of(await table.slash(table.member("Mo", manager=True), "server", timezone="UTC+2"))
    refused = await table.slash(table.gm, "game create", schedule="8pm EST daily", timezone="Beijing")
    assert "different time zones" in text_of(refused)
    created = await table.create(schedule="mon 8pm, thu 6pm")
    assert "Mon at 20:00; Thu at 18:00 (UTC+02:00)" in text_of(created)
    assert "next three closes" in text_of(created)
