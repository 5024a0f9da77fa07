"""Through the real bot: games' code runs only in workers, and what cannot wait for a worker does not."""

import inspect
from contextvars import ContextVar
from functools import wraps

import pytest

from bot.host.engine import lookups
from bot.host.workers import pool
from rules.catalogue import GAMES
from rules.core.ruleset import Ruleset
from tests.cogs.kit import labels_of
from tests.cogs.orders.kit import Thumb, draft_of, start_in_the_middle, suggested

CHEAP = {"form", "read_sheet", "describe_sheet", "computer_sheet", "write", "describe_goods", "usual_turns"}
COSTLY = {name for name, _ in inspect.getmembers(Ruleset, inspect.isfunction) if name[0] != "_"} - CHEAP

_in_job = ContextVar("in_job", default=False)


class Watch:
    def __init__(self):
        self.jobs, self.in_jobs, self.on_the_loop = [], set(), set()


@pytest.fixture
def watch(monkeypatch):
    """Notes each job, and where each costly method of any game is called."""
    seen, guarded = Watch(), pool.guarded

    def as_job(job):
        seen.jobs.append(job.func.__name__)
        token = _in_job.set(True)
        try:
            return guarded(job)
        finally:
            _in_job.reset(token)

    def watched(name, method):
        @wraps(method)
        def call(*args, **kwargs):
            (seen.in_jobs if _in_job.get() else seen.on_the_loop).add(name)
            return method(*args, **kwargs)

        return call

    monkeypatch.setattr(pool, "guarded", as_job)
    lookups._topics.cache_clear()
    for game in GAMES.values():
        for name in COSTLY:
            monkeypatch.setattr(game, name, watched(name, getattr(game, name)))
    return seen


async def test_no_costly_method_of_a_game_runs_on_the_event_loop(table, watch):
    ada, bo, gm = table.ada, table.bo, table.gm
    await table.start()
    thumb = await Thumb(table, ada).open()
    await thumb.tap("Suggest", "Whole map", "Remove", "1", "Undo", "Clear", "Edit as text")
    await thumb.fill("raise army")
    await table.dm(bo, "raise army")
    for command, option in ("order", "text"), ("map", "place"), ("rules", "topic"), ("trade offer", "give"):
        assert await suggested(table, ada, command, option), command
    assert await suggested(table, ada, "build", "improvement")
    assert await suggested(table, gm, "gm edit", "change")
    await table.slash(ada, "trade offer", to="Bo", give="1 mana")
    await table.click(bo, table.post_with("Accept"), "Accept")
    await table.click(gm, await table.slash(gm, "gm edit", change="mana Ada 9"), "Apply")
    await table.slash(ada, "odds", battle="0 v 0")
    await table.slash(ada, "odds", battle="0 v 0", game="warlocks")
    for player in ada, bo:
        await table.slash(player, "ready")
    await table.settle()
    for command in "report", "map", "rules", "game history", "game status", "trade list":
        await table.slash(ada, command)
    await table.click(gm, await table.slash(gm, "gm rollback"), "Roll back")
    await table.settle()
    assert not watch.on_the_loop
    reached = {"read", "check", "menu", "preview", "places", "topics", "tradable", "edit_examples", "edit", "odds"}
    assert watch.in_jobs >= reached | {"read_trade", "check_trade", "resolve", "standing", "report", "scene"}


@pytest.mark.parametrize("game", sorted(name for name, game in GAMES.items() if game.levels))
async def test_nor_does_any_in_a_practice_game(table, watch, game):
    await table.slash(table.ada, "practice", game=game, rivals=1)
    await table.settle()
    channel = table.channel.threads[-1]
    panel = await table.click(table.ada, await table.slash(table.ada, "orders", channel=channel), "Suggest")
    if "Play these" in labels_of(panel):
        await table.click(table.ada, panel, "Play these")
    await table.slash(table.ada, "ready", channel=channel)
    await table.settle()
    assert not watch.on_the_loop
    assert watch.in_jobs >= {"setup", "computer", "resolve", "menu"}


async def test_a_tap_is_one_job_before_its_picture_and_a_form_is_none_even_after_a_restart(table, watch):
    await table.create(channel=(other := await table.thread("sign-up")))
    await start_in_the_middle(table)
    thumb = await Thumb(table, table.ada).open()
    for label in "Suggest", "Undo", "Ready", "Not ready", "More options", "Say":
        watch.jobs.clear()
        await thumb.tap(label)
        assert watch.jobs == ["apply", "close_up"], label
    await table.restart()
    watch.jobs.clear()
    await thumb.tap("Type it")
    assert thumb.text.splitlines()[1][:30] in str(thumb.form.modal)
    assert (await table.click(table.cy, table.post_with("Join", other), "Join")).modal
    assert watch.jobs == []
    await thumb.fill("Peace")
    assert "Peace" in (await draft_of(table, table.ada))[0]
    watch.jobs.clear()
    await thumb.tap("Edit as text")
    assert "Peace" in str(thumb.form.modal)
    assert watch.jobs == []
