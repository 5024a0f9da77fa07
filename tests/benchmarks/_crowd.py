"""Players who visit their games at random, to type, tap and read, and how long each of them waits."""

import asyncio
import itertools
import math
import random
import re
from collections import defaultdict
from typing import NamedTuple

from tests.benchmarks._hog import type_order
from tests.benchmarks._installation import wait_for
from tests.corpus.score import GAMES, entries
from tests.loopback import payloads
from tests.loopback.people import Exchange

PAUSE = 1.0
"""Seconds between an answer and the same person's next tap or command."""
KEYSTROKES = 3
GRACE = 30
"""Seconds for which an answer is awaited."""
_A_VISIT = 3
"""Interactions, on average."""


def _slipped(line):
    return re.sub(r"([a-z])([a-z])(?=[a-z]\b)", r"\2\1", line.lower(), count=1)


VOICES = [
    str.lower,
    _slipped,
    lambda line: f"Ok so I think I'll {line.lower()} this turn, thanks",
    lambda line: f"Hi,\n\n{line}\n\nCheers,\nAda\n\nSent from my phone",
    lambda line: f"*The old queen watched the fires burn low.* Her captain had sworn never to march again.\n{line}",
    lambda line: f"{line}  # or is that too soon?\n\nNext turn:\n{line}",
]
"""Each puts a legal order in one of the corpus's manners."""


class Asked(NamedTuple):
    what: str
    table: object
    user_id: int
    exchange: Exchange


class Crowd:
    """Visits begin at their own times, however slow the answers are. Use it as a context manager."""

    def __init__(self, tables, rate, seed):
        self.asked, self._tables, self._rate, self._whim = [], tables, rate, random.Random(seed)
        self._corpus = {game: [entry["text"] for entry in entries(game)] for game in GAMES}
        self._visits = asyncio.TaskGroup()

    async def __aenter__(self):
        await self._visits.__aenter__()
        self._arrivals = self._visits.create_task(self._arrive())
        return self

    async def __aexit__(self, *error):
        self._arrivals.cancel()
        await self._visits.__aexit__(*error)

    async def _arrive(self):
        loop = asyncio.get_running_loop()
        at = loop.time()
        for visit in itertools.cycle([self._type, self._tap, self._type, self._paste, self._tap, self._read]):
            table = self._whim.choice(self._tables)
            place, lines = self._whim.choice(table.original.orders)
            self._visits.create_task(visit(table, table.person(place), lines[-1] if lines else "ready"))
            at += self._whim.expovariate(self._rate / _A_VISIT)
            await asyncio.sleep(at - loop.time())

    async def _ask(self, what, table, person, begun, pause=PAUSE):
        self.asked.append(Asked(what, table, person.id, exchange := await begun))
        await wait_for(lambda: exchange.body is not None, GRACE)
        await asyncio.sleep(pause)
        return exchange.body or {}

    async def _type(self, table, person, line):
        """The order that their draft lacks, loosely worded, after some suggestions."""
        from_verb = line.rpartition(": ")[2]
        for length in range(2, 2 + 2 * KEYSTROKES, 2):
            await self._ask("keystroke", table, person, type_order(person, from_verb[:length]), PAUSE / 3)
        await self._ask("order", table, person, person.begin_command("order", text=self._whim.choice(VOICES)(line)))

    async def _paste(self, table, person, line):
        """A whole message of the corpus. It is for another position, so much of it is read twice and refused."""
        text = self._whim.choice(self._corpus.get(table.original.game.ruleset, [f"{line}\ndo: I send envoys abroad."]))
        await self._ask("message", table, person, person.begin_command("order", text=text))

    async def _tap(self, table, person, line):
        screen = await self._ask("panel", table, person, person.begin_command("orders"))
        for _ in range(3):
            steps = [each for each in payloads.controls_of(screen) if each["custom_id"].startswith("menu")]
            if not (steps := [each for each in steps if each["type"] == 2 and not each.get("disabled")]):
                return
            screen = await self._ask("tap", table, person, person.tap(screen, self._whim.choice(steps)))

    async def _read(self, table, person, line):
        await self._ask("report", table, person, person.begin_command("report"))


def own_waits(discord, asked):
    """The seconds to each full answer, less those in which Discord had a request that the answer waited for.

    Those are the interaction's own, and the reading of its person's DMs.
    """
    held = defaultdict(list)
    for request in discord.requests:
        if found := re.search(r"/(?:interactions|webhooks)/\d+/(\d+)", request.path):
            held[found[1]].append(request)
        elif request.method == "GET":
            held[request.path].append(request)
    waits = []
    for each in asked:
        began, taken = each.exchange.began, each.exchange.answered_in or math.inf
        reached, end = began, began + taken
        dms = f"/api/channels/{payloads.dm_channel(each.user_id)}/messages"
        for request in sorted(held[each.exchange.token] + held[dms]):
            start, stop = max(request.at, reached), min(request.at + request.delay, end)
            if start < stop:
                taken, reached = taken - (stop - start), stop
        waits.append(taken)
    return waits
