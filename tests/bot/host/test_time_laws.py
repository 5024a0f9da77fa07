"""Laws of schedules and their readers, on seeded random input."""

from contextlib import suppress
from datetime import date, time, timedelta
from random import Random

from bot.host.time.dates import read_moment
from bot.host.time.describing import describe, describe_moment
from bot.host.time.lengths import read_length
from bot.host.time.reading import read_zone
from bot.host.time.schedule import ALWAYS, next_deadline
from bot.host.time.vocabulary import WORDS
from bot.host.time.zones import clock, names
from bot.store.schedules import Cycle, Every, Fixed
from rules.core.errors import Refusal
from tests.bot.host.test_time_parser import SCHEDULES, THURSDAY, read, utc
from tests.fuzzing import sizes

ZONES = ("UTC", "Europe/London", "America/Santiago", "Australia/Lord_Howe", "America/Port-au-Prince", "UTC+05:45")


def any_schedule(random):
    zone, start = random.choice(ZONES), date(2030, 1, 1) + timedelta(random.randrange(60))
    hours = sorted({time(random.choice([0, 1, 2, 3, 12, 23]), random.choice([0, 30, 59])) for _ in range(3)})
    days = sorted(random.sample(range(7), random.randint(2, 7)))
    uneven = tuple(zip(days, [time(7), *random.choices(hours, k=6)], strict=False))
    return random.choice(
        [
            Every(timedelta(seconds=random.randint(60, 31 * 86400))),
            Fixed(tuple(days), tuple(hours), zone),
            Cycle(ALWAYS, 7, uneven, zone),
            Cycle(start, random.randint(2, 31), tuple((0, at) for at in hours), zone),
            Cycle(start, random.choice([7, 14, 28]), tuple((day - days[0], at) for day, at in uneven), zone),
        ]
    )


def test_a_schedule_reads_back_from_its_description():
    random = Random(1)
    for _ in range(300):
        schedule = any_schedule(random)
        assert read(describe(schedule), "Asia/Tokyo") == schedule


def test_a_moment_reads_back_from_its_description():
    random = Random(2)
    for _ in range(100):
        moment = THURSDAY + timedelta(minutes=random.randint(1, 500_000))
        assert read_moment(describe_moment(moment, "Asia/Kathmandu"), "UTC", THURSDAY) == moment


def test_closes_move_forward_and_keep_their_hours_over_clock_changes():
    random = Random(3)
    for _ in range(150):
        schedule, now = any_schedule(random), utc(random.choice(["2030-03-25", "2030-09-01", "2030-10-22"]))
        for _ in range(25):
            close = next_deadline(schedule, now)
            assert close > now
            if not isinstance(schedule, Every):
                hours = schedule.times if isinstance(schedule, Fixed) else [at for _, at in schedule.closes]
                local, before = (at.astimezone(clock(schedule.zone)) for at in (close, close - timedelta(hours=1)))
                assert local.time() in hours or local.utcoffset() > before.utcoffset()
            now = random.choice([close, close, now + (close - now) * random.random()])


@sizes(600, 5000)
def test_a_stray_word_or_number_is_never_passed_over(size):
    random = Random(4)
    phrases = [text for texts in SCHEDULES.values() for text in texts]
    for _ in range(size):
        words = (phrase := random.choice(phrases)).split()
        stray = random.choice(["banana", "17", "5", "365", "14th", "march", "3:17", "7 weeks", "ago", "#", "Nepal"])
        words.insert(random.randint(0, len(words)), stray)
        with suppress(Refusal):
            changed = read(" ".join(words))
            assert changed != read(phrase) or (stray == "Nepal" and not hasattr(changed, "zone")), words


@sizes(600, 5000)
def test_any_jumble_is_read_or_refused_and_what_is_read_reads_back(size):
    random = Random(5)
    figures = ["0", "2", "8", "20", "31", "2031", "999999", "8pm", "20:00", "1h30", "15th", "25/12", "0001-01-01"]
    marks = ["+2", "-", ",", "<t:0>", "<t:99999999999>", "EST", "every", "at", "from", "mon", "days", "٣", "→", "ß"]
    words = [word for word in WORDS if " " not in word]
    for _ in range(size):
        text = " ".join(random.choice(random.choice([figures, marks, words])) for _ in range(random.randint(1, 5)))
        for reader in (read_length, read_zone, lambda text: read_moment(text, "Pacific/Apia", THURSDAY)):
            with suppress(Refusal):
                reader(text)
        try:
            schedule = read(text)
        except Refusal:
            continue
        assert read(describe(schedule)) == schedule, text


def test_every_zone_that_has_a_name_exists():
    for zone in {zone for zones in names().values() for zone in zones}:
        assert THURSDAY.astimezone(clock(zone)) == THURSDAY
