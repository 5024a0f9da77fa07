"""How fast one person may send."""

import pytest

from bot.host.core.limits import Throttle
from rules.core.errors import Refusal
from tests.bot.host.table import ADA, BO


async def test_a_burst_of_thirty_then_two_a_second(table):
    throttle = Throttle(lambda: table.time, 30, 2, "requests")
    for allowed in 30, 2, 2:
        for _ in range(allowed):
            throttle.spend(ADA)
        with pytest.raises(Refusal, match="too many"):
            throttle.spend(ADA)
        throttle.spend(BO)
        await table.wait(seconds=1)
