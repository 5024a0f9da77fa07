from datetime import UTC, datetime, timedelta

import pytest

from bot.host.schedule import describe, next_deadline
from bot.host.spoken_time import EXAMPLES, read_length, read_moment, read_schedule, read_zone
from rules.core.errors import Refusal


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("48h", "every 2 days"),
        ("2 days", "every 2 days"),
        ("10 min", "every 10 minutes"),
        (" Every 36 HOURS. ", "every 1 day 12 hours"),
        ("1h30", "every 1 hour 30 minutes"),
        ("1 day and 6 hours", "every 1 day 6 hours"),
        ("1.5 days", "every 1 day 12 hours"),
        ("every other day", "every 2 days"),
        ("three days", "every 3 days"),
        ("daily", "every 1 day"),
        ("a week", "every 7 days"),
        ("daily 20:00", "daily at 20:00 (UTC)"),
        ("every day at 8 p.m.", "daily at 20:00 (UTC)"),
        ("8:30pm", "daily at 20:30 (UTC)"),
        ("mon,thu 8pm", "Mon, Thu at 20:00 (UTC)"),
        ("Mondays and Thursdays at 20.00 Europe/Berlin", "Mon, Thu at 20:00 (Europe/Berlin)"),
        ("tues/thurs noon new york time", "Tue, Thu at 12:00 (America/New_York)"),
        ("fri–mon 9am, 9pm EST", "Mon, Fri, Sat, Sun at 09:00 and 21:00 (America/New_York)"),
        ("weekdays 18:30 (London)", "Mon, Tue, Wed, Thu, Fri at 18:30 (Europe/London)"),
        ("sunday midnight", "Sun at 23:59 (UTC)"),
        ("sat 12am", "Sat at 00:00 (UTC)"),
        ("Wait for everyone", "when everyone is ready"),
    ],
)
def test_schedules_read_as_people_say_them(typed, meant):
    assert describe(read_schedule(typed, "UTC")) == meant


@pytest.mark.parametrize("typed", EXAMPLES)
def test_a_schedule_reads_back_from_its_description(typed):
    schedule = read_schedule(typed, "Asia/Tokyo")
    assert read_schedule(describe(schedule), "UTC") == schedule


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("soon", "cannot read"),
        ("", "cannot read"),
        ("-50 min", "not a time"),
        ("0 min", "between 1 minute"),
        ("400 days", "between 1 minute"),
        ("mon,thu", "what time"),
        ("daily 8", "8am or 8pm"),
        ("daily 25:00", "not a time of day"),
        ("daily 20:00 Atlantis", "cannot read"),
        ("daily 20:00 UTC+2", "offset"),
        ("weekly 20:00", "cannot read"),
        ("48", "48h"),
    ],
)
def test_what_is_not_a_schedule_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refusal, match=why):
        read_schedule(typed, "UTC")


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
        ("48h", "2030-03-30 20:00", "2030-04-01 20:00"),
    ],
)
def test_the_next_deadline_in_london(typed, now, deadline):
    assert next_deadline(read_schedule(typed, "Europe/London"), utc(now)) == utc(deadline)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3 days", "2030-12-23 10:00"),
        ("monday 8pm", "2030-12-23 19:00"),
        ("friday 9am", "2030-12-27 08:00"),
        ("tomorrow", "2030-12-21 11:00"),
        ("5 Jan", "2031-01-05 11:00"),
        ("January 5th, 2031 at 18:00", "2031-01-05 17:00"),
        ("2031-01-05 18:00 UTC", "2031-01-05 18:00"),
    ],
)
def test_dates_read_in_the_games_zone(typed, meant):
    assert read_moment(typed, "Europe/Berlin", utc("2030-12-20 10:00")) == utc(meant)


@pytest.mark.parametrize("typed", ["2020-01-01", "01/02/2031", "31 Feb", "whenever", "999999 weeks", "9999-12-31"])
def test_a_date_that_is_past_unclear_or_far_off_is_refused(typed):
    with pytest.raises(Refusal):
        read_moment(typed, "UTC", utc("2030-12-20 10:00"))


def test_zones_and_lengths():
    assert read_zone(" los angeles") == read_zone("America/Los_Angeles") == "America/Los_Angeles"
    assert read_length("+12h") == timedelta(hours=12)
    with pytest.raises(Refusal, match="not a time zone"):
        read_zone("../etc")
