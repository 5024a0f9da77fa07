"""What must hold of every report, over games of random orders between Warlocks with the longest names."""

import re
from functools import cache
from typing import get_args

import msgspec
import pytest

from rules.warlocks import events as e
from rules.warlocks.orders import Say
from rules.warlocks.report import report
from rules.warlocks.report.lines import tell
from rules.warlocks.report.private import private
from rules.warlocks.report.telling import HEADLINE_LIMIT, Telling
from rules.warlocks.state import State
from rules.warlocks.view import View
from tests.rules.warlocks.kit import random_game, write


@cache
def closes():
    return [played for seed in range(3) for played in random_game(seed, seats=3 + 2 * seed, turns=22)]


def told(played, seat=None):
    return report(View(played.rules, played.after, seat), played.events)


def log_of(played):
    return [line for section in told(played).log for line in section.lines]


def test_the_log_has_words_for_every_type_of_event():
    assert set(get_args(e.Event)) <= set(tell.registry)


def test_every_event_is_told():
    for played in closes():
        telling, log = Telling(played.rules, played.after, played.events), "\n".join(log_of(played))
        for event in played.events:
            lines = tell(event, telling)
            assert lines or isinstance(event, e.Closed)
            for line in lines:
                # Under a Warlock's name, a line does not repeat it.
                assert line.removeprefix(getattr(event, "seat", None) or "").lstrip(", ") in log


def test_every_order_is_there_with_its_fate():
    for played in closes():
        log = log_of(played)
        for given in played.events:
            if isinstance(given, e.Ordered) and not isinstance(given.order, Say):
                text = write(played.rules, given.order)
                assert (f"  ✗ {text}: {given.why}" if given.why else f"  ✓ {text}") in log


def test_every_duel_die_is_there_and_its_bonuses_add_up():
    duels = 0
    for played in closes():
        sums = re.findall(r"rolls (\d+)((?: [+−]\d+ \([^)]+\))*)(?: = ([-−]?\d+))?", "\n".join(log_of(played)))
        assert [int(face) for face, _, _ in sums] == [r.face for r in played.rolls if r.label.startswith("duel/")]
        for face, bonuses, total in sums:
            assert int(face) + sum(map(number, re.findall(r"[+−]\d+", bonuses))) == number(total or face)
        duels += len(sums)
    assert duels > 100


def test_every_d100_is_there():
    for played in closes():
        log = "\n".join(log_of(played))
        shown = re.findall(r"d100: (\d+)", log)
        shown += [
            face for line in re.findall(r"d100, needing \d+ or less:(.*)", log) for face in re.findall(r"\d+", line)
        ]
        assert sorted(map(int, shown)) == sorted(roll.face for roll in played.rolls if roll.sides == 100)


def number(text):
    return int(text.replace("−", "-"))


@pytest.mark.parametrize(("title", "stock"), [("Mana", "mana"), ("Research", "research")])
def test_a_ledger_leads_from_the_last_position_to_this_one(title, stock):
    entries = 0
    for played in closes():
        telling = Telling(played.rules, played.after, played.events)
        for seat, warlock in played.after.warlocks.items():
            (lines,) = [section.lines for section in private(telling, seat) if section.title == title]
            text = "\n".join(lines)
            before, after = getattr(played.before.warlocks[seat], stock), getattr(warlock, stock)
            amounts = [number(amount) for amount in re.findall(r"^  ([+−]\d+) ", text, re.MULTILINE)]
            assert before + sum(amounts) == after
            assert "by the GM" not in text
            assert re.findall(r"You ha(?:d|ve) (\d+)", text) == [str(after)] + [str(before)] * bool(amounts)
            entries += len(amounts)
    assert entries > 100


def with_long_names(played):
    text = msgspec.json.encode((played.after, played.events)).decode()
    for seat in played.before.warlocks | played.before.fallen:
        text = text.replace(f'"{seat}"', f'"{f"{{0}} {seat}":W<32.32}"')
    state, events = msgspec.json.decode(text, type=tuple[State, list[e.Event]])
    return report(View(played.rules, state), events)


def test_headlines_are_few_short_whole_and_never_he_or_she():
    for played in closes():
        for each in (told(played), with_long_names(played)):
            assert 3 <= len({headline.text for headline in each.headlines}) == len(each.headlines) <= 6
            for headline in each.headlines:
                assert len(headline.text) <= HEADLINE_LIMIT
                assert headline.text[-1] in ".!?"
                assert not re.search(r"\b(he|she|him|her|his|hers|None)\b", headline.text)


def test_everyone_reads_the_same_news_and_only_a_seat_gets_more():
    for played in closes()[::7]:
        public = told(played)
        assert public.private == []
        for seat in played.before.warlocks:
            own = told(played, seat)
            assert own.private
            assert msgspec.structs.replace(own, private=[]) == public
