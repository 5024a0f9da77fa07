"""`/server test:true`."""

import re

import pytest

from tests.cogs.kit import labels_of, text_of

BUTTON = "Test the button and form"


@pytest.fixture
def mod(table):
    return table.member("Mo", manager=True)


def marked(report, icon):
    return re.findall(rf"^{icon} ([^:\n]+)", text_of(report), re.MULTILINE)


def leftovers(table, mod):
    public = [message for message in table.channel.history() if not message.flags.ephemeral]
    return [*public, *table.channel.threads, *mod.user.dm_channel.history()]


async def test_everything_is_tried_and_cleared_up_before_the_moderator_does_anything(table, mod):
    report = await table.slash(mod, "server", test=True)
    assert "A game can run here" in text_of(report)
    assert marked(report, "✅") == [
        *("Permissions", "A post with a map", "An edit", "Finding a post again", "A pin"),
        *("A thread", "A private thread", "A DM to you", "Clearing up"),
    ]
    assert not leftovers(table, mod)
    assert await table.game() is None

    await table.restart()
    done = await mod.submit_modal(await table.click(mod, report, BUTTON), {"text": "*hi*"})
    assert marked(done, "✅")[-3:] == ["Clearing up", "A button", "A form"]
    assert "“*hi*”" in text_of(done)
    assert not labels_of(done)


@pytest.mark.parametrize(
    ("denied", "icon", "steps", "words"),
    [
        ("attach_files", "❌", ["Permissions", "A post with a map"], "Attach Files"),
        ("read_message_history", "❌", ["Permissions", "Finding a post again"], "Read Message History"),
        ("create_private_threads", "⚠️", ["A private thread"], "Create Private Threads"),
    ],
)
async def test_a_missing_permission_is_named(table, mod, denied, icon, steps, words):
    await table.deny(denied)
    report = await table.slash(mod, "server", test=True)
    assert marked(report, icon) == steps
    assert words in text_of(report)
    assert bool(leftovers(table, mod)) == bool(marked(report, "🧹")) == (denied == "read_message_history")


async def test_steps_that_discord_refuses_do_not_stop_the_rest(table, mod):
    table.env.inject_error("PUT", "*/pins/*", status=400, code=30003)
    table.env.inject_error("PUT", "*/thread-members/*", status=503)
    table.env.inject_error("POST", f"/channels/{mod.user.dm_channel.id}/messages", status=403, code=50007)
    report = await table.slash(mod, "server", test=True)
    assert marked(report, "⚠️") == ["A pin", "A thread", "A DM to you"]
    assert "unpin one" in text_of(report)
    assert not leftovers(table, mod)


async def test_what_could_not_be_cleared_up_is_owned_up_to(table, mod):
    table.env.inject_error("DELETE", f"/channels/{table.channel.id}/messages/*", status=503)
    assert marked(await table.slash(mod, "server", test=True), "🧹") == ["Clearing up"]
    assert not table.channel.threads


async def test_it_can_be_run_in_a_thread_beside_a_live_game(table, mod):
    thread = await table.thread("game")
    await table.start(channel=thread)
    before = [message.id for message in table.public(thread)]
    assert len(marked(await table.slash(mod, "server", channel=thread, test=True), "✅")) == 9
    assert [message.id for message in table.public(thread)] == before
    assert [each.id for each in table.channel.threads] == [thread.id]
