import asyncio
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.common.api.rate_limiter import RateLimiter
from cogs.common.text import clip, emphasised, escape, length, plain, split
from cogs.common.ui.controls import control_id

seeded = settings(derandomize=True, deadline=None, max_examples=80)
awkward = st.lists(st.sampled_from([*"ab \n\\*_`<@#>-.1:/[]()|~😀\u202e", "everyone", "https"]), max_size=60).map(
    "".join
)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@&123> <#4> <t:1:R>", "\\<@\u200b&123> \\<#4> \\<t:1:R>"),
        ("[gift](https://x.example)", "\\[gift\\](https:\u200b//x.example)"),
        ("discord.gg/abc www.x.example", "discord\u200b.gg/abc www\u200b.x.example"),
        ("**b** ||s|| `c` _i_", "\\*\\*b\\*\\* \\|\\|s\\|\\| \\`c\\` \\_i\\_"),
        ("# big\n> quote\n-# small\n1. one", "\\# big\n\\> quote\n\\-# small\n1\\. one"),
        ("a\u202eb\u2066c\x1b", "abc"),
        ("a\r# b\u2028# c", "a\n\\# b\n\\# c"),
        ("Zoë takes 2 - 1 (50%), Мирон.", "Zoë takes 2 - 1 (50%), Мирон."),
    ],
)
def test_a_players_text_stays_text(typed, sent):
    assert escape(typed) == sent


@seeded
@given(awkward)
def test_escaping_loses_nothing_that_shows(text):
    assert re.sub(r"\\(.)", r"\1", escape(text)).replace("\u200b", "") == plain(text)


@seeded
@given(awkward, st.integers(4, 30))
def test_splitting_keeps_every_character_and_every_escape(text, limit):
    parts = split(escape(text), limit)
    assert all(0 < length(part) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(escape(text).split())
    assert all((len(part) - len(part.rstrip("\\"))) % 2 == 0 for part in parts)


def test_splitting_prefers_line_ends():
    assert split("one two\nthree four\nfive", 14) == ["one two", "three four", "five"]


def test_a_clipped_label_fits_even_in_emoji():
    assert clip("😀" * 80, 11) == "😀" * 5 + "…"
    assert clip("two\nlines", 11) == "two lines"


def test_an_id_that_discord_would_refuse_is_caught_where_it_is_made():
    assert control_id("go", 7, "a:b#c") == "go:7:a%3Ab%23c"
    with pytest.raises(ValueError, match="too long"):
        control_id("go", "x" * 98)


async def test_the_pace_allows_a_short_burst_and_then_an_even_flow(monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    with monkeypatch.context() as patched:
        patched.setattr(asyncio.get_running_loop(), "time", lambda: 100.0)
        patched.setattr(asyncio, "sleep", note)
        pace = RateLimiter(32, burst=5)
        for _ in range(69):
            await pace.wait()
    assert waits == [number / 32 for number in range(1, 65)]


async def test_a_stall_lets_no_more_than_a_burst_leave_at_once(monkeypatch):
    now, left, yield_once = [100.0], [], asyncio.sleep

    async def oversleep(seconds):
        due = now[0] + seconds
        await yield_once(0)
        now[0] = max(now[0], due, 102.0)

    async def send():
        await pace.wait()
        left.append(now[0])

    with monkeypatch.context() as patched:
        patched.setattr(asyncio.get_running_loop(), "time", lambda: now[0])
        patched.setattr(asyncio, "sleep", oversleep)
        pace = RateLimiter(32, burst=5)
        await asyncio.gather(*(send() for _ in range(40)))
        assert pace.delay == 1 / 32
    assert left == [100] * 5 + [102] * 5 + [102 + number / 32 for number in range(1, 31)]


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("We come in **peace**, _mostly_.", "We come in **peace**, *mostly*."),
        ("***Kneel***", "***Kneel***"),
        ("**All *will* burn**", "**All** ***will*** **burn**"),
        ("*All **will** burn*", "*All* ***will*** *burn*"),
        ("**never closed", r"\*\*never closed"),
        ("2*3*4 in snake_case_name", r"2\*3\*4 in snake\_case\_name"),
        (r"\*stars\*", r"\*stars\*"),
        ("# Hear\n**me**", r"\# Hear **me**"),
        ("**@everyone** <@1>", "**@\u200beveryone** \\<@\u200b1>"),
        ("*[gold](https://a.example)*", "*\\[gold\\](https:\u200b//a.example)*"),
        ("**||a `b** c", r"**\|\|a \`b** c"),
    ],
)
def test_a_proclamation_keeps_bold_and_italics_and_no_other_markup(typed, posted):
    assert emphasised(typed) == posted
