import logging

from bot.cli.logs import QUIET, Plain


def record(at, level=logging.ERROR, error=None):
    made = logging.LogRecord("discord", level, "", 0, "Shard %d failed", (0,), error and (type(error), error, None))
    made.created = at
    return made


def test_a_traceback_becomes_the_name_of_its_error():
    made = record(0, error=KeyError("march on Heor"))
    assert Plain().filter(made)
    assert logging.Formatter().format(made) == "Shard 0 failed (KeyError)"


def test_a_warning_is_repeated_only_after_a_while():
    plain = Plain()
    assert [plain.filter(record(at)) for at in (0, 1, QUIET - 1, QUIET)] == [True, False, False, True]
    assert all(plain.filter(record(at, logging.INFO)) for at in (0, 1))
