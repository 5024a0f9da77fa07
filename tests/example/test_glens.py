"""The guide's example, which has only the members that a game must have, through the real bot."""

from bot.host.engine import exports
from bot.host.offline import audit
from bot.store.model import Phase
from tests.cogs.kit import open_table, text_of, use_stand_in_pictures
from tests.cogs.orders.kit import Thumb
from tests.example.enrolment import enrol_glens


async def test_it_is_played_by_taps_and_typing_to_an_end_that_verifies(tmp_path, monkeypatch):
    enrol_glens(monkeypatch)
    use_stand_in_pictures(monkeypatch)
    async with open_table(tmp_path) as table:
        await table.create(game="glens", rules=b"goal: 2\n")
        for who in table.ada, table.bo:
            await table.slash(who, "game join", name=who.name)
        await table.slash(table.gm, "game start")
        for glen, answer in ("Lyon", "raid Shee"), ("Tilt", "You hold Shee already"):
            await (await Thumb(table, table.ada).open()).tap(glen, "Ready")
            assert answer in text_of(await table.dm(table.bo, "1. **Raid** shee"))
            await table.slash(table.bo, "ready")
            await table.settle()

        game = await table.game()
        assert (game.phase, game.standing.winners) == (Phase.OVER, ("Ada",))
        (export,) = table.files_of(await table.slash(table.ada, "game export")).values()
        verdict = audit.verify(exports.read(export))
        assert (verdict.fault, verdict.replayed) == (None, 3)
