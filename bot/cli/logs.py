"""The log of a running bot: one plain line for each thing that whoever runs it should know."""

import logging
import sys
import time

QUIET = 60
"""Seconds for which a line is not repeated. A full disk would otherwise be reported many times a second."""


class Plain(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        """A library's traceback becomes the error's name, since its message could quote an order."""
        if record.exc_info and record.exc_info[0]:
            record.msg, record.args = f"{record.getMessage()} ({record.exc_info[0].__name__})", None
        record.exc_info = None
        if record.levelno < logging.WARNING:
            return True
        self._said = {line: at for line, at in self._said.items() if record.created - at < QUIET}
        fresh = record.getMessage() not in self._said
        self._said.setdefault(record.getMessage(), record.created)
        return fresh


def log_plainly() -> None:
    """Sets up the log. Libraries are kept to WARNING, below which they log session ids, payloads and every tick."""
    formatter = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    handler.addFilter(Plain())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("apscheduler").setLevel(logging.ERROR)  # a tick that is skipped is made good by the next
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(logging.INFO)
