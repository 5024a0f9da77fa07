"""Schedules, dates, lengths and zones, as people type them."""

from datetime import UTC, datetime, timedelta

import msgspec
import pytest

from bot.host.time.choosing import choose_schedule, next_closes
from bot.host.time.dates import read_moment
from bot.host.time.describing import describe
from bot.host.time.lengths import read_length
from bot.host.time.reading import read_zone
from bot.host.time.schedule import next_deadline
from bot.store.model import Game
from rules.core.errors import Refusal


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


THURSDAY = utc("2030-12-19 10:00")
FRIDAY_EVENING = f"<t:{int(utc('2030-12-20 19:00').timestamp())}:F>"


def read(text, zone="UTC", now=THURSDAY):
    return choose_schedule(text, "", zone, now)[0]


SCHEDULES = {
    "every 2 days": ["48h", "2 days", "every other day", "48-hour turns", "once every 2 days", "48h per turn"],
    "every day": ["daily", "24h", "every day", "one turn per day", "24h or when everyone is ready"],
    "every week": ["a week", "once a week", "weekly", "7d"],
    "every 10 minutes": ["10 min"],
    "every 1 day 12 hours": [" Every 36 HOURS. ", "1.5 days", "1,5 days", "a day and a half", "1 day and 12 hours"],
    "every 1 hour 30 minutes": ["1h30", "1h 30", "90m", "an hour and a half"],
    "when everyone is ready": ["Wait for everyone", "when everyone’s ready", "no deadline"],
    "daily at 20:00 (UTC)": [
        *("daily 20:00", "every day at 8 p.m.", "8pm", "daily 20", "daily 20h", "daily 2000", "every night at 8"),
        *("8 in the evening", "every 24 hours at 8pm", "daily 8:00\u202fPM", "daily 8pm → daily at 20:00 (UTC)"),
    ],
    "daily at 19:00 (UTC)": [f"daily {FRIDAY_EVENING}"],
    "daily at 08:30 (UTC)": ["daily 8:30", "830am", "08.30"],
    "daily at 09:00 and 21:00 (UTC)": ["twice a day at 9am and 9pm", "daily 9am/9pm", "9:00 + 21:00"],
    "daily at 20:00 (UTC+02:00)": ["daily 20:00 +02:00", "daily 20:00+02:00", "daily 8pm UTC+2", "8pm GMT +2 daily"],
    "daily at 20:00 (America/New_York)": ["8pm EST daily", "daily 20:00 America/New_York", "8pm Eastern Time"],
    "Mon, Thu at 20:00 (UTC)": ["mon,thu 8pm", "8pm mon and thu", "twice a week, Mondays & Thursdays @ 20.00"],
    "Mon at 20:00; Thu at 18:00 (UTC)": ["mon 8pm, thu 6pm", "8pm mon, 6pm thu", "thu 6pm mon 8pm"],
    "weekdays at 18:30 (Europe/London)": ["weekdays 18:30 (London)", "6:30pm daily except weekends UK time"],
    "weekdays at 18:00; Sat at 12:00 (UTC)": ["Mon-Fri 6pm, Sat noon"],
    "Tue, Thu at 12:00 (America/New_York)": ["tues/thurs noon new york time"],
    "Mon, Fri, Sat, Sun at 09:00 and 21:00 (America/New_York)": ["fri–mon 9am, 9pm EST"],
    "Sun at 23:59 (UTC)": ["sunday midnight", "sunday night at 12"],
    "Sat at 00:00 (UTC)": ["sat 12am"],
    "every 2 days at 20:00 from Sat 21 Dec 2030 (UTC)": ["every 2 days at 20:00", "every other day starting at 8pm"],
    "every 2 days at 19:00 from Fri 20 Dec 2030 (UTC)": [
        *(f"every 2 days from {FRIDAY_EVENING}", "every 2 days at 7pm starting tomorrow"),
    ],
    "every 2 weeks on Thu at 20:00 from Thu 2 Jan 2031 (UTC)": ["every 14 days at 8pm"],
    "every 2 weeks on Thu at 20:00 from Thu 26 Dec 2030 (UTC)": ["every other thursday at 8pm", "fortnightly thu 8pm"],
}


@pytest.mark.parametrize(("typed", "meant"), [(text, meant) for meant, texts in SCHEDULES.items() for text in texts])
def test_schedules_read_as_people_say_them(typed, meant):
    assert describe(read(typed)) == meant
    assert read(meant, "Asia/Tokyo", THURSDAY + timedelta(days=40)) == read(typed)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("soon", 'cannot read "soon"'),
        ("", "how often"),
        ("-50 min", '"-"'),
        ("0 min", "between 1 minute"),
        ("400 days", "between 1 minute"),
        ("every 40 days at 8pm", "between 1 minute"),
        ("monthly", "Months differ"),
        ("48", "48h"),
        ("mon,thu", "what time"),
        ("weekly 20:00", "which day"),
        ("twice a week", "which days"),
        ("twice a week, mon 8pm", "named 1 close"),
        ("biweekly", "twice a week or every other week"),
        ("daily 8", "8am or 8pm"),
        ("daily 8:30 and 9:30pm", "8:30am or 8:30pm"),
        ("daily 25:00", "not a time of day"),
        ("daily 20 15", "15 what"),
        ("mon 6-8pm", "span of time"),
        ("daily 20:00+08:00", "offset or another hour"),
        ("daily 20:00 Atlantis", '"atlantis"'),
        ("daily 8pm east", "America/New_York or Australia/Sydney"),
        ("daily 8pm IST", "Asia/Kolkata, Europe/Dublin or"),
        ("daily 8pm EST 1am UTC", "different time zones"),
        ("every wendesday 8pm", "Did you mean wednesday"),
        ("we close mon 8pm", '"we"'),
        ("5 Sept", "only once"),
        ("tonight 11pm", "only once"),
        (FRIDAY_EVENING, "only once"),
        (f"daily 8pm {FRIDAY_EVENING}", "do not go together"),
        (f"mondays {FRIDAY_EVENING}", "not on a day that you named"),
        ("mon 8pm, 6pm thu", "which hour goes with which day"),
        ("mon 8pm, 6pm thu, fri 7pm", "which hour goes with which day"),
        ("daily 8pm, sun 6pm", "overlap"),
        ("daily 8pm except sun 6pm", "only days to leave out"),
        ("daily 8pm for 2 weeks", '"2 weeks"'),
        ("daily 8pm from monday 9pm", "do not go together"),
        ("daily 8pm from 1 Dec", "too far off"),
        ("every 36h at 8pm", "not whole days"),
        ("every 2 days on mon 8pm", "do not go together"),
        ("every 2nd thursday 8pm", "days of a month"),
        ("every other thu and every mon 8pm", "repeat together"),
        ("daily 8pm → daily at 21:00 (UTC)", "arrow"),
        ("8pm " * 200, "too long"),
    ],
)
def test_what_is_not_a_schedule_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refusal, match=why):
        read(typed)


@pytest.mark.parametrize(
    ("text", "option", "current", "zone"),
    [
        ("48h", "", "Asia/Tokyo", "Asia/Tokyo"),
        ("48h Chicago", "", "UTC", "America/Chicago"),
        ("wait", "Mumbai", "UTC", "Asia/Kolkata"),
        ("daily 8pm CET", "Paris", "UTC", "Europe/Paris"),
        ("daily 8pm IST", "Dublin", "UTC", "Europe/Dublin"),
        ("daily 8pm IST", "", "Asia/Kolkata", "Asia/Kolkata"),
        ("daily 8pm MST", "", "America/Phoenix", "America/Phoenix"),
    ],
)
def test_a_game_has_one_zone_however_it_was_given(text, option, current, zone):
    schedule, chosen = choose_schedule(text, option, current, THURSDAY)
    assert chosen == getattr(schedule, "zone", zone) == zone


def test_a_game_stored_with_two_zones_has_its_schedules():
    texts = dict.fromkeys(("ruleset", "rulebook", "rules_label", "name", "first_commitment", "commitment"), "")
    stored = {"id": 1, "guild_id": 1, "channel_id": 1, "gms": [], "opened_at": THURSDAY, "touched_at": THURSDAY} | texts
    schedule = {"type": "fixed", "days": [0], "times": ["20:00:00"], "zone": "Asia/Tokyo"}
    assert msgspec.convert(stored | {"schedule": schedule, "zone": "Europe/Paris"}, Game).zone == "Asia/Tokyo"


def test_a_zone_in_the_text_must_agree_with_the_option():
    with pytest.raises(Refusal, match="different time zones"):
        choose_schedule("daily 8pm EST", "Berlin", "UTC", THURSDAY)


@pytest.mark.parametrize(
    ("typed", "now", "deadline"),
    [
        ("daily 20:00", "2030-03-30 20:00", "2030-03-31 19:00"),  # the clocks go forward
        ("daily 20:00", "2030-10-26 19:00", "2030-10-27 20:00"),  # and back
        ("daily 01:30", "2030-03-30 01:30", "2030-03-31 01:30"),  # an hour that is skipped
        ("daily 01:30", "2030-10-27 00:30", "2030-10-28 01:30"),  # one that comes twice closes one turn
        ("daily 20:00", "2030-01-07 07:00", "2030-01-07 20:00"),  # an early close keeps the hour
        ("daily 20:00", "2030-01-07 19:00", "2030-01-08 20:00"),  # but leaves time to play
        ("mon,thu 8pm", "2030-01-07 20:00:03", "2030-01-10 20:00"),
        ("mon,thu 8pm", "2030-01-10 09:00", "2030-01-14 20:00"),
        ("mon 8pm, thu 6pm", "2030-01-07 20:00", "2030-01-10 18:00"),
        ("48h", "2030-03-30 20:00", "2030-04-01 20:00"),
        ("daily 20:00 UTC-3:30", "2030-03-30 01:00", "2030-03-30 23:30"),
    ],
)
def test_the_next_deadline_in_london(typed, now, deadline):
    assert next_deadline(read(typed, "Europe/London"), utc(now)) == utc(deadline)


def test_a_cycle_keeps_its_rhythm_over_a_clock_change_and_an_early_close():
    schedule = read("every 3 days at 8pm", "Europe/London", utc("2030-03-26 09:00"))
    closes = [utc("2030-03-29 20:00"), utc("2030-04-01 19:00"), utc("2030-04-04 19:00")]
    assert next_closes(schedule, utc("2030-03-26 09:00")) == closes
    assert next_deadline(schedule, utc("2030-03-30 11:00")) == closes[1]
    assert next_deadline(schedule, utc("2030-04-01 11:00")) == closes[2]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3 days", "2030-12-22 10:00"),
        ("in 3 days at 8pm", "2030-12-22 19:00"),
        ("a month", "2031-01-19 10:00"),
        ("monday 8pm", "2030-12-23 19:00"),
        ("thursday 9am", "2030-12-26 08:00"),
        ("thursday 9pm", "2030-12-19 20:00"),
        ("thursday", "2030-12-26 11:00"),
        ("next thursday", "2030-12-26 11:00"),
        ("next thursday 9pm", "2030-12-26 20:00"),
        ("next monday", "2030-12-23 11:00"),
        ("friday next week", "2030-12-27 11:00"),
        ("tomorrow", "2030-12-20 11:00"),
        ("tonight 11pm", "2030-12-19 22:00"),
        ("tonight at 1", "2030-12-20 00:00"),
        ("the 15th", "2031-01-15 11:00"),
        ("5 Jan", "2031-01-05 11:00"),
        ("5 Sept", "2031-09-05 10:00"),
        ("25/12", "2030-12-25 11:00"),
        ("12/25/30 6pm", "2030-12-25 17:00"),
        ("Sunday, January 5th, 2031 at 18:00", "2031-01-05 17:00"),
        ("2031-01-05 18:00 UTC", "2031-01-05 18:00"),
        ("2031-01-05T18:00:00-05:00", "2031-01-05 23:00"),
        (FRIDAY_EVENING, "2030-12-20 19:00"),
    ],
)
def test_dates_read_in_the_games_zone(typed, meant):
    assert read_moment(typed, "Europe/Berlin", THURSDAY) == utc(meant)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2020-01-01", "has passed"),
        ("01/02/2031", "1 February or 2 January"),
        ("31 Feb", "no such day"),
        ("next saturday", "Sat 21 Dec 2030 or Sat 28 Dec 2030"),
        ("friday 5 Jan", "not a Friday"),
        ("15", "a date or a time"),
        ("5.01", "a date or a time"),
        ("jan 10-15", "span of time"),
        ("13-15 jan", "span of time"),
        ("tonight", "what time"),
        ("next week", "Which day"),
        ("every monday", '"every"'),
        ("whenever", '"whenever"'),
        ("999999 weeks", "within a year"),
        ("9999-12-31", "within a year"),
    ],
)
def test_a_date_that_is_past_unclear_or_far_off_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        read_moment(typed, "UTC", THURSDAY)


ZONES = {
    "America/New_York": ["Eastern Time", "Eastern Standard Time", "EDT", "Boston", "us east coast"],
    "America/Los_Angeles": [" los angeles", "America/Los_Angeles", "San Francisco", "Pacific Time (US & Canada)"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo", "Brazil"],
    "Asia/Shanghai": ["Beijing", "China"],
    "Asia/Kolkata": ["Mumbai", "India Standard Time"],
    "Europe/London": ["Birmingham, UK", "British Summer Time"],
    "UTC+02:00": ["UTC+2", "GMT +02:00", "+0200"],
    "UTC-03:30": ["UTC−3:30"],
    "UTC": ["GMT", "UTC+0"],
}


@pytest.mark.parametrize(("typed", "zone"), [(text, zone) for zone, texts in ZONES.items() for text in texts])
def test_zones_go_by_their_everyday_names(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("../etc", "cannot read"),
        ("8pm", "not a time zone"),
        ("Birmingham", "Europe/London or America/Chicago"),
        ("Australia", "Australia/Sydney"),
        ("Paris, Texas", "different time zones"),
        ("Etc/GMT+2", "other way round"),
        ("UTC+25", "not the offset"),
    ],
)
def test_an_unclear_zone_is_refused_with_the_choices(typed, why):
    with pytest.raises(Refusal, match=why):
        read_zone(typed)


def test_lengths():
    assert read_length("+12h") == read_length("half a day") == read_length("12 more hours") == timedelta(hours=12)
    for typed, why in [("12", "12 what"), ("friday", "not a length"), ("1 day 1 day", "do not go together")]:
        with pytest.raises(Refusal, match=why):
            read_length(typed)
