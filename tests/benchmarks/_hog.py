"""One person who asks for the costliest things that a game allows, as fast as the bot's throttles allow."""

import asyncio
import itertools
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from string import ascii_lowercase

import yaml

from bot.host.core.limits import ORDERS_FILE_BYTES, YAML_FILE_BYTES
from bot.host.engine.frozen import Frozen, dump, load_state
from bot.host.engine.jobs import Position
from bot.host.engine.playing import think
from bot.host.engine.rulebooks import load_ruleset
from bot.store.compression import deflate, inflate_text
from rules.core.orders.second_reading import LONGEST
from rules.core.typed.lines import MOST_LINES
from rules.wargame.plan import Plan as WargamePlan
from tests.benchmarks._installation import steadily
from tests.loopback import payloads
from tests.loopback.people import Person
from tests.loopback.stock import LATE, grow

KEYSTROKES, REQUESTS = (60, 5), (30, 2)
"""The bot's throttles: a burst, and then so many a second."""

_LEGION = "1500 cataphracts, 100 infantry, 100 cavalry, 100 chariots, 100 elephants, 100 engines morale 95"
_EVERY_BONUS = " ".join(map(str, range(199)))
_RUINS = ["".join(letters).title() + "holm" for letters in itertools.product("bdfgk", "aeiou", "lmnrs")][:123]
_WIDE_LAND = {
    "rows": ["." * 200] * 200,
    "cities": {"marthos": [0, 0], "stormheim": [190, 190]},
    "sites": {
        name.lower(): {"name": name, "kind": "ruin", "at": [n % 12 * 16, 9 + n // 12 * 16]}
        for n, name in enumerate(_RUINS)
    },
}
_MILITIA = ("MIL", "HDMIL", "HEMIL", "ORMIL", "MIMIL", "AMTRI")


@dataclass
class Worst:
    odds: tuple = ()
    house: dict = field(default_factory=dict)
    filler: str = ""
    """An order that can be given again and again, to fill a draft."""
    lines: int = MOST_LINES
    """In the longest file that is read."""
    slow_line: str = ""
    """For a file that is slow to read. On each line other letters fill `{0}`, a square `{1}` and a stack `{2}`."""


WORST = {
    "warlocks": Worst(
        (f"hellhound, {_EVERY_BONUS} v selkie, {_EVERY_BONUS}", "200x0 v 200x0"),
        slow_line="move army from Heox{0} to Zexh{0} and build lxb{0}",
    ),
    "wargame": Worst(("999999999 v 999999999",), lines=WargamePlan.limit),
    "romans": Worst((f"{_LEGION} v {_LEGION}",), slow_line="army 1 to {1}"),
    "warlords": Worst(("8x5 v 32x5",), {"map": _WIDE_LAND}, slow_line="move {2} to {1}"),
    "wizards": Worst(
        house={
            "start": {"militia": 10_000, "stock": {"gold": 10**6, "food": 10**6}},
            "units": {unit: {"move": 100, "swims": True, "defence": 18, "hits": 10} for unit in _MILITIA},
        },
        filler="INFO {unit} UNIT",
    ),
}


async def stock_hog(bot, kind):
    """They lead a late game, play a copy of it and two under their house rules, and have a channel to spare."""
    worst, (seats, turn) = WORST[kind], LATE[kind]
    late = await grow(kind, seats, turn, people=1)
    (table,) = bot.stock.add([late], dms=1, history=False)
    own = await grow(kind, load_ruleset(kind, overrides=worst.house).seats[-1], 1, people=1, rules=worst.house)
    if kind == "wizards":
        _join_battle(own)
    return Hog(kind, table, bot.stock.add([late, own, own], beside=table, history=False))


def _join_battle(original):
    """Two starting armies meet, as they can after two turns' march."""
    revision, packed = original.rows["positions"][-1]
    body = inflate_text(packed)
    state = load_state(Frozen(*original.rulebook[1:]).open(), body)
    one, other = [band for band in state.bands if band.owner in state.wizards][:2]
    one.at = other.at = next(at for at in state.exits(other.at) if at in state.shires)
    original.rows["positions"][-1] = revision, deflate(dump(state))


class Hog:
    def __init__(self, kind, table, racing):
        self.kind, self.me, self.racing = kind, table.ada, racing
        self.founder = Person(table.discord, self.me.id, 2 * 10**9 + table.id)
        table.discord.channels[self.founder.channel_id].guild_id = table.guild_id
        self.asked = defaultdict(list)

        original, worst = table.original, WORST[kind]
        position = Position(Frozen(*original.rulebook[1:]), inflate_text(original.rows["positions"][-1][-1]))
        ruleset, view = position.view(original.game.chair_of(0).seat)
        self.title, self.places = ruleset.title, itertools.cycle(ruleset.places(view))
        self.lines = [ruleset.write(order) for order in think(ruleset, view, "hard", "hog")]
        filler = [worst.filler.format(unit=next(iter(view.bands[0].units)))] if worst.filler else self.lines
        self.full = self.me.upload("orders.txt", _filled(self.lines, filler, worst.lines))
        slips = [re.sub(r"([a-z])([a-z])(?=[a-z]\b)", r"\2\1", line, flags=re.IGNORECASE) for line in self.lines]
        if worst.slow_line:
            slips = [
                worst.slow_line.format("".join(letters), f"{n % 97},{n % 89}", n % 20 + 1)
                for n, letters in enumerate(itertools.product(ascii_lowercase, repeat=3))
            ]
        self.misspelt = self.me.upload("slips.txt", _filled([], slips, worst.lines))
        asides = (f"please {slip}, and then {slip} over there" for slip in itertools.cycle(slips))
        self.rambling = "\n".join(itertools.islice(asides, 60))[:LONGEST]
        """Nothing in it is read word for word, so all of it is read a second time."""
        self.house = self.me.upload("house.yaml", _padded(worst.house))

    async def prepare(self):
        await self.founder.ask("game create", game=self.kind)
        await self.me.ask("order", file=self.full)

    async def run(self):
        await asyncio.gather(_flat_out(*REQUESTS, self._requests()), _flat_out(*KEYSTROKES, self._keystrokes()))

    def _requests(self):
        while True:
            yield self._ask("files", self.me, "order", file=self.misspelt)
            yield self._ask("files", self.me, "order", file=self.full)
            yield self._ask("messages", self.me, "order", text=self.rambling)
            for battle in WORST[self.kind].odds:
                yield self._ask("odds", self.me, "odds", battle=battle)
            yield self._ask("maps", self.me, "map", place=next(self.places))
            yield self._ask("house rules", self.founder, "gm rules", file=self.house)
            for table in self.racing:
                yield self._ask("turns", table.ada, "ready")

    def _keystrokes(self):
        for line in itertools.cycle(self.lines):
            for length in range(1, len(line) + 1):
                yield partial(self._note, "keystrokes", partial(type_order, self.me, line[:length]))

    def _ask(self, what, person, command, **options):
        return partial(self._note, what, partial(person.begin_command, command, **options))

    async def _note(self, what, begin):
        self.asked[what].append(await begin())

    def summary(self):
        closed = sum(len(table.updates()) for table in self.racing)
        return ", ".join(f"{len(asked)} {what}" for what, asked in self.asked.items()) + f" ({closed} closed)"

    def answers(self):
        """How each kind of request was answered, to show that the bot did the work and did not just refuse it."""
        return Counter((what, _gist(each.body)) for what, asked in self.asked.items() for each in asked)


async def type_order(person, typed):
    """One keystroke in /order, which asks for suggestions."""
    data = payloads.command("order", {"text": typed})
    data["options"][0]["focused"] = True
    return await person.begin(4, data)


async def _flat_out(burst, rate, acts):
    for act in itertools.islice(acts, burst):
        await act()
    await steadily(rate, acts)


def _filled(first, repeated, most):
    """A file of orders. Its first line is refused, so that a seat-by-seat game keeps it as a draft."""
    lines = itertools.islice(itertools.chain(["march 9999 to nowhere"], first, itertools.cycle(repeated)), most)
    return "\n".join(lines).encode()[:ORDERS_FILE_BYTES].rpartition(b"\n")[0]


def _padded(house):
    """House rules in the largest file that is read."""
    text = yaml.safe_dump({"version": 1, **house}).encode()
    return text + b"#\n" * ((YAML_FILE_BYTES - len(text)) // 2)


def _gist(body):
    if body is None:
        return "no answer"
    if "choices" in body:
        return "suggestions" if body["choices"] else "no suggestions"
    return re.sub(r"\d+", "N", payloads.text_of(body).partition("\n")[0])[:100]
