"""A thousand people vote within 50 seconds, on the simulated Discord and its clock, and one tally follows them."""

import asyncio
import re
import tempfile
import time
from pathlib import Path
from statistics import median

import pytest

from tests.cogs.kit import open_table, text_of
from tests.cogs.moot import enrol_moot

VOTERS = 1000
EACH_SECOND = 20
MOST_EDITS = 5
"""In any five seconds, which is what Discord allows a channel."""
MOST_BEHIND = 4
"""Seconds."""


def _tallies(table):
    return [text_of(message) for message in table.public() if "🗳️" in text_of(message)]


async def _run(folder):
    async with open_table(folder) as table:
        await table.create(game="moot", rules=b"anyone: true\nwrite_ins: true\noptions: [North, South]\n")
        await table.slash(table.ada, "game join", name="Ada")
        await table.slash(table.gm, "game start")
        await table.settle()
        voters = [table.member(f"Voter {number}") for number in range(VOTERS)]
        tally = str((await table.game()).polling.message[1])
        costs, edits, behind = [], [], 0
        for second in range(VOTERS // EACH_SECOND + MOST_BEHIND):
            for voter in voters[second * EACH_SECOND : (second + 1) * EACH_SECOND]:
                began = time.process_time()
                await voter.slash(table.channel, "vote", choice=("North", "South", "Dig", "Sail")[len(costs) % 4])
                costs.append(time.process_time() - began)
            await table.pass_time(seconds=1)
            requests = table.env.backend.http_requests
            edits.append(sum(each.method == "PATCH" and each.path.endswith(tally) for each in requests))
            (shown,) = _tallies(table)
            counted = int(re.search(r"([\d,]+) votes? so far", shown)[1].replace(",", ""))
            behind = max(behind, (len(costs) - counted) / EACH_SECOND)
    busiest = max(later - earlier for earlier, later in zip([0] * 5 + edits, edits, strict=False))
    print(f"{counted} votes counted, in {edits[-1]} edits of one message: at most {busiest} in five seconds")
    print(f"The tally was at most {behind:g} s behind")
    print(f"Processor time a vote, simulator included: {median(costs[:100]) * 1000:.1f} ms for the first hundred,")
    print(f"and {median(costs[-100:]) * 1000:.1f} ms for the last")
    return counted == VOTERS and busiest <= MOST_EDITS and behind <= MOST_BEHIND


def main():
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        enrol_moot(patch)
        return asyncio.run(_run(Path(folder)))
