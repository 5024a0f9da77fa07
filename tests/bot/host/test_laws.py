"""The laws of the clock and the seats, over random histories."""

import pytest

from tests.bot.host.machine import Machine


@pytest.mark.parametrize(("game", "seed"), [*(("warlocks", n) for n in range(10)), *(("wargame", n) for n in range(3))])
async def test_the_laws_hold(table, game, seed):
    await Machine(table, game, seed).play(60)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 140))
@pytest.mark.parametrize("game", ["warlocks", "wargame", "warlords"])
async def test_the_laws_hold_in_long_histories(table, game, seed):
    await Machine(table, game, seed).play(200)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["wargame", "warlords"])
async def test_the_laws_hold_where_the_pace_is_together(table, game, seed):
    await Machine(table, game, seed, together=True).play(120)
