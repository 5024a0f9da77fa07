"""Three people play from sign-up to victory, with nothing but what they can type and click."""

import asyncio
import re
from datetime import timedelta

from bot.store.model import Phase
from tests.cogs.kit import CALM, labels_of, text_of

SHORT_WAR = CALM + b"victory: {provinces: 5}\n"


class Watcher:
    """Reads all that is public, as it stands after each order, for the orders of the open turn."""

    def __init__(self, table):
        self.table = table
        self.checked = 0
        self.open_turn()

    def everything_public(self):
        messages = self.table.public()
        attached = [data.decode() for name, data in self.table.files_of(messages).items() if name.endswith(".txt")]
        alts = [attachment.description or "" for message in messages for attachment in message.attachments]
        return "\n".join([text_of(messages), *attached, *alts]).lower()

    def open_turn(self):
        self.before, self.known = self.everything_public(), {message.id for message in self.table.public()}

    def saw(self, receipt, count):
        orders = [line.split(" · ")[0] for line in re.findall(r"^\d+\. (.*)", text_of(receipt), re.MULTILINE)]
        assert len(orders) == count, text_of(receipt)
        now = self.everything_public()
        assert all(now.count(order.lower()) == self.before.count(order.lower()) for order in orders)
        assert {message.id for message in self.table.public()} == self.known
        self.checked += count


async def until_turn(table, number):
    async with asyncio.timeout(30):
        while f"Turn {number}" not in text_of(table.post_with("Full log")):
            await asyncio.sleep(0.02)
    await table.settle()


async def test_three_players_reach_a_victory_through_a_deadline_and_a_restart(table):
    ada, bo, cy = table.ada, table.bo, table.cy
    await table.slash(ada, "game create", name="Short War", schedule="24h", rules=("short.yaml", SHORT_WAR))
    await table.slash(ada, "game join", name="Ada", start="East Heor", school="fire", colour="crimson")
    await table.slash(bo, "game join", name="Bo", start="west gault")
    form = await table.click(cy, table.post_with("How to play"), "Join")
    await cy.submit_modal(form, {"your name": "Cy", "start": ["J"], "school": ["earth"]})
    await table.click(ada, table.post_with("Start"), "Start")
    watcher = Watcher(table)

    async def all_ready():
        for player in (ada, bo, cy):
            await table.slash(player, "ready")
        watcher.open_turn()

    # By slash command, by DM and by file. Everyone is ready, so the turn closes early.
    watcher.saw(await table.slash(ada, "raise"), 1)
    watcher.saw(await table.dm(bo, "raise army\nsay The swordfish swims at dawn"), 2)
    watcher.saw(await table.dm(cy, file=("orders.txt", "build generator in Jarn\r\n".encode("utf-16"))), 1)
    assert "swordfish" not in watcher.everything_public()
    await all_ready()
    assert "The swordfish swims at dawn" in text_of(table.post_with("Full log"))

    # Nobody says Ready. The scheduler finds the deadline, and saved drafts count.
    watcher.saw(await table.slash(ada, "order", text="raise army; move 1 army from East Heor to Heor"), 2)
    watcher.saw(await table.dm(bo, "move army from WG to G"), 1)
    table.clock.advance(timedelta(hours=24, seconds=1).total_seconds())
    await table.bot.service.stay_awake()
    table.bot.service.start(every=0.02)
    await until_turn(table, 3)
    watcher.open_turn()

    # After a restart in mid-turn, the draft, the deadline and the buttons all still work.
    watcher.saw(await table.dm(ada, "raise army\nmove army from Heor to West Heor\nmove army from EH to LZ"), 3)
    deadline = (await table.game()).deadline
    await table.restart(down=timedelta(minutes=1))
    assert (await table.game()).deadline == deadline
    panel = await table.click(ada, table.post_with("Full log"), "Orders")
    watcher.saw(panel, 3)
    await table.click(ada, panel, "Ready")
    for player in (bo, cy):
        await table.slash(player, "ready")
    watcher.open_turn()

    watcher.saw(await table.dm(ada, "move army from West Heor to Daos"), 1)
    await all_ready()
    assert (await table.game()).phase is Phase.OVER
    closing = table.public()[-1]
    assert "Ada wins by conquest" in text_of(closing)
    assert labels_of(closing) == ["Rematch", "Chronicle", "History", "GM log", "Export"]
    assert [
        re.findall(r"· Turn (\d)", text_of(post))[0] for post in table.public() if "Full log" in labels_of(post)
    ] == [*"12345"]
    assert watcher.checked == 14
