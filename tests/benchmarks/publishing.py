"""Publishing a Freeform turn of 40 seats and 500 provinces, on the simulated Discord, against one of 6 and 60.

Nothing is painted before the GM publishes, so no cache helps. Workers run in this process, whose CPU time is counted.
"""

import asyncio
import os
import tempfile
import time
from pathlib import Path

import pytest

from bot.host.actions import locked_turns
from bot.host.core.guards import Actor
from bot.host.engine.frozen import load_state
from cogs.posts import transport
from tests.cogs.kit import open_table, use_stand_in_pictures

MOST_SECONDS = 5
RULES = "seats: {{most: 40}}\nmap: {{generate: {provinces}, seed: 1}}\npieces: {{fleet: {{start: 2}}}}\n"


async def _lock(table, seats, provinces):
    """Every seat writes to the GM, recruits, and claims up to three provinces."""
    await table.create(game="freeform", preset="nations", rules=RULES.format(provinces=provinces).encode())
    players = {f"Realm {number}": table.member(f"Player {number}") for number in range(seats)}
    for seat, player in players.items():
        await table.slash(player, "game join", name=seat)
    await table.slash(table.gm, "game start")
    ruleset = await table.host.ruleset(game := await table.game())
    for code, land in load_state(ruleset, (await table.host.position(game)).state).lands.items():
        if land.owner:
            claims = [f"claim {near}" for near in ruleset.rules.map.provinces[code].neighbours[:3]]
            await table.dm(players[land.owner], "\n".join(["recruit", *claims, "do: I send envoys abroad."]))
    await table.pass_time(seconds=(game.deadline - table.clock.now()).total_seconds() + 1)


async def _run(folder, seats, provinces):
    """The CPU seconds until the update is laid out, and until every report is sent too."""
    async with open_table(folder) as table:
        with pytest.MonkeyPatch.context() as patch:
            use_stand_in_pictures(patch)
            await _lock(table, seats, provinces)
        game, laid_out, lay_out = await table.game(), [], transport.turn_post

        def timed(*args):
            laid_out.append(time.process_time())
            return lay_out(*args)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(transport, "turn_post", timed)
            began = time.process_time()
            await locked_turns.publish(table.host, game.id, Actor(table.gm.id, True), game.revision)
            await table.settle()
            ended = time.process_time()
        assert sorted(table.files_of(table.post_with("Full log"))) == ["standings-002.png", "turn-002.png"]
    print(f"{seats} seats, {provinces} provinces: the update {laid_out[0] - began:.1f} s, all {ended - began:.1f} s")
    return laid_out[0] - began


def main():
    seconds = []
    for size in (40, 500), (6, 60):
        with tempfile.TemporaryDirectory() as folder:
            seconds.append(asyncio.run(_run(Path(folder), *size)))
    print(f"Ratio {seconds[0] / seconds[1]:.1f}. Target: {MOST_SECONDS} s. Load average {os.getloadavg()[0]:.1f}")
    return seconds[0] <= MOST_SECONDS
