"""Version 1.0 is killed in the middle of its games, and this release carries them on from the same folder.

Each `leave_` function is one table's story, in three parts: 1.0 plays; 1.0's posts are held up; this release plays on.
"""

import asyncio
import copy
import json
import re
from dataclasses import dataclass, field

import pytest

from rules.catalogue import GAMES
from tests.formats import releases
from tests.loopback import payloads
from tests.loopback.people import Person, posts, until
from tests.loopback.process import Bot
from tests.loopback.server import ALWAYS
from tests.process import ledger

KINDS = "warlocks", "wargame", "warlords", "romans", "wizards"
BROKEN = re.compile("went wrong|no longer does anything|could not finish")


async def patiently(request, *arguments, **options):
    """The request's answer. It is made again while the bot says that it came too fast."""
    while "too many requests" in payloads.text_of(answer := await request(*arguments, **options)):
        await asyncio.sleep(2)
    return answer


class PatientPerson(Person):
    async def ask(self, *arguments, **options):
        return await patiently(super().ask, *arguments, **options)

    async def press(self, *arguments, **options):
        return await patiently(super().press, *arguments, **options)


@dataclass
class Table:
    """A game as its GM and two players meet it."""

    bot: Bot
    kind: str
    channel_id: int
    id: int = 0
    seen: list = field(default_factory=list)
    """Each private answer so far, with the person who got it."""

    def __post_init__(self):
        self.channel = self.bot.discord.channels[self.channel_id]
        self.channel.guild_id = 7
        people = (PatientPerson(self.bot.discord, self.channel_id * 10 + place, self.channel_id) for place in range(4))
        self.gm, self.ada, self.bo, self.cy = people

    @property
    def game(self):
        return ledger.game_of(self.bot, self)

    @property
    def turn(self):
        return self.game["standing"]["turn"]

    @property
    def acting(self):
        return [person for person in (self.ada, self.bo) if self.seat(person) in self.game["standing"]["acting"]]

    def seat(self, person):
        return "Ada" if person is self.ada else "Bo"

    def records_after(self, revision):
        return ledger.records_after(self.bot, self, revision)

    def waiting(self):
        """The marks of its posts in the outbox."""
        return [mark for (mark,) in self.bot.rows("SELECT mark FROM outbox WHERE game_id = ?", self.id)]

    def find(self):
        ((self.id,),) = self.bot.rows("SELECT id FROM games WHERE live AND channel_id = ?", self.channel_id)

    async def settle(self):
        await until(lambda: not self.waiting() and not self.game.get("closing"))

    def post_with(self, label):
        """The latest post that has that button, as it is now."""
        return copy.deepcopy(next(post for post in reversed(self.channel.messages) if label in labels(post)))

    def hold_posts(self):
        return self.bot.discord.fail("POST", f"/channels/{self.channel_id}/messages", 503, times=ALWAYS)

    async def sign_up(self):
        await self.gm.ask("game create", game=self.kind)
        self.find()
        await self.ada.ask("game join", name="Ada")
        await self.bo.ask("game join", name="Bo")
        await self.gm.ask("gm seat", computer="easy")
        await self.settle()

    async def start(self):
        await self.sign_up()
        await self.gm.ask("game start")
        await self.settle()

    async def end(self):
        await press(self.gm, await self.gm.ask("gm end"), "answer")
        await until(lambda: self.game["phase"] == "over")

    async def play_a_go(self, person, post):
        """By buttons alone, from the Orders button of a post."""
        panel = await person.press(await person.press(post, "Orders"), "Suggest")
        await self.finish_go(person, panel)

    async def finish_go(self, person, panel):
        before = self.game["revision"], self.acting
        answer = await press(person, panel, "ready")
        self.seen.append((person, answer))
        if before[1] == [person]:
            await until(lambda: self.game["revision"] > before[0])

    async def play_a_turn(self, post):
        turn = self.turn
        while self.turn == turn:
            await self.settle()
            revision = self.game["revision"]
            for person in self.acting:
                await self.play_a_go(person, post)
            await until(lambda revision=revision: self.game["revision"] > revision)


def labels(body):
    return [control.get("label") for control in payloads.controls_of(body)]


def controls(body, action):
    found = payloads.controls_of(body)
    return [each for each in found if re.match(f"{action}(:|$)", each["custom_id"]) and not each.get("disabled")]


async def use(person, body, control):
    """Presses a button, or picks a menu's first option."""
    data = {"custom_id": control["custom_id"], "component_type": control["type"]}
    data["values"] = [option["value"] for option in control.get("options", [])[:1]]
    message = payloads.message(person.channel_id, payloads.BOT, body) | {"flags": body.get("flags", 64)}

    async def tap():
        return await (await person.begin(3, data, message=message)).answer()

    return await patiently(tap)


async def press(person, body, action):
    assert controls(body, action), (action, payloads.text_of(body), labels(body))
    return await use(person, body, controls(body, action)[0])


async def last_menu(person, screen):
    """Takes the first choice of each menu, up to the one at which a tap gives an order."""
    while not controls(screen, "give"):
        screen = await press(person, screen, r"menu:\d+:\d+:\d+:1")
    return screen


def draft_of(table, person):
    ((body,),) = table.bot.rows("SELECT body FROM drafts WHERE game_id = ? AND seat = ?", table.id, table.seat(person))
    return json.loads(body)


async def leave_open(table):
    """Turn 2 has an order given, a draft, a vote and any offer, and a notice waits in the outbox."""
    await table.start()
    await table.play_a_turn(table.post_with("Orders"))
    await table.settle()
    if table.kind == "warlocks":
        await table.ada.ask("trade offer", to="Bo", give="1 mana")
    person = table.acting[0]
    menu = await last_menu(person, await person.ask("orders"))
    given = await press(person, menu, "give")
    panel = await person.press(await person.ask("orders"), "Suggest")
    table.seen += [(person, body) for body in (menu, given, panel, await person.ask("rules"))]
    await table.ada.ask("game vote", motion="pause")
    await table.settle()
    update, vote = table.post_with("My report"), table.post_with("Yes")
    offer = table.post_with("Accept") if table.kind == "warlocks" else None
    yield

    held = table.hold_posts()
    await table.gm.ask("gm extend", by="12h", reason="Held in the outbox")
    await until(lambda: held.hits)
    before, draft = table.game, draft_of(table, person)
    yield held

    await table.settle()
    assert sum("Held in the outbox" in text for text in posts(table.bot.discord, table.channel_id)) == 1
    kept = "revision", "deadline", "commitment", "seal"
    assert [table.game[key] for key in kept] == [before[key] for key in kept]
    assert draft_of(table, person) == draft
    if offer:
        await table.bo.press(offer, "Accept")
    assert "You voted no" in payloads.text_of(await table.bo.press(vote, "No"))
    assert not table.game.get("vote")
    await table.finish_go(person, panel)
    for other in table.acting if table.turn == 2 else []:
        if other is not person:
            await table.settle()
            await table.play_a_go(other, update)
    await until(lambda: table.turn == 3)
    since = table.records_after(before["revision"])
    batches = [batch for record in since for batch in record.batches_played]
    played = [order for batch in batches for order in batch.get(table.seat(person), [])]
    for drafted, order in zip(draft["orders"], played[: len(draft["orders"])], strict=True):
        assert drafted.items() <= order.items()  # it may have gained fields
    assert any(record.trades for record in since) == bool(offer)
    await table.play_a_turn(update)


async def leave_an_update_unposted(table):
    """1.0 resolves a turn or a go, which this release draws and posts."""
    await table.start()
    yield

    update, held, revision = table.post_with("Orders"), table.hold_posts(), table.game["revision"]
    for person in table.acting:
        await table.play_a_go(person, update)
    await until(lambda: held.hits and table.game["revision"] > revision)
    yield held

    await table.play_a_turn(update)


async def leave_a_menu_and_a_question(table):
    await table.start()
    menu = await last_menu(table.ada, await table.ada.ask("orders"))
    question = await table.bo.ask("order", text="build in tower")
    yield
    yield

    await press(table.ada, menu, "give")
    assert len(draft_of(table, table.ada)["orders"]) == 1
    await press(table.bo, question, "meant")
    assert [order["improvement"] for order in draft_of(table, table.bo)["orders"]] == ["generator"]


async def leave_a_sign_up(table):
    await table.sign_up()
    post = table.post_with("Start")
    yield
    yield

    await table.cy.ask("game join", name="Cy")
    await table.cy.ask("game leave")
    await table.gm.press(post, "Start")
    await until(lambda: table.game.get("standing"))
    await table.settle()
    await table.play_a_turn(table.post_with("Orders"))


async def leave_a_finished_game(table):
    await table.start()
    await table.end()
    await table.settle()
    post = table.post_with("Rematch")
    yield
    yield

    await table.gm.press(post, "Rematch")
    table.find()
    await table.settle()
    await table.gm.ask("game start")
    await table.settle()
    await table.play_a_turn(table.post_with("Orders"))


async def press_every_old_button(table, old):
    """One of each kind, long after its time: each gets a true answer or a refusal in words."""
    tried = set()
    for person, body in old:
        for control in payloads.controls_of(body):
            if (action := control["custom_id"].partition(":")[0]) not in tried:
                tried.add(action)
                answer = await use(person, body, control)
                assert not BROKEN.search(payloads.text_of(answer)), control


async def end_and_verify(table, folder):
    await table.settle()
    assert not table.game.get("pause")
    await table.end()
    ((name, data),) = (await table.gm.ask("game export"))["files"].items()
    (folder / name).write_bytes(data)
    status, said = await table.bot.command("verify", folder / name)
    assert status == 0, said
    assert "All is sound" in said or GAMES[table.kind].revision > 1, said


def assert_commands_are_kept(old, new, path=""):
    """Each command, option and choice is still there, of the same type, and nothing more is required."""
    now = {each["name"]: each for each in new}
    assert {name for name, each in now.items() if each.get("required")} <= {
        each["name"] for each in old if each.get("required")
    }, path
    for before in old:
        where = f"{path} {before['name']}"
        assert before["name"] in now, where
        after = now[before["name"]]
        assert after["type"] == before["type"], where
        choices = [{choice["value"] for choice in each.get("choices", [])} for each in (before, after)]
        assert not choices[1] or set() < choices[0] <= choices[1], where
        assert_commands_are_kept(before.get("options", []), after.get("options", []), where)


@pytest.mark.soak
async def test_games_that_version_1_0_left_in_play_go_on_from_their_old_posts(bot, tmp_path):
    discord, bot.folder = bot.discord, tmp_path / "upgraded"
    bot.settings["TURNWARDEN_WORKERS"] = "0"  # a busy machine starves workers, whose priority is low
    plans = [(plan, kind) for plan in (leave_open, leave_an_update_unposted) for kind in KINDS]
    plans += [(plan, "warlocks") for plan in (leave_a_menu_and_a_question, leave_a_sign_up, leave_a_finished_game)]
    tables = [Table(bot, kind, channel_id) for channel_id, (_, kind) in enumerate(plans, 100)]
    games = [plan(table) for (plan, _), table in zip(plans, tables, strict=True)]

    bot.settings["PYTHONPATH"] = str(releases.unpack("1.0", tmp_path / "1.0"))
    await bot.start()
    for game in games:
        await anext(game)
    held = await asyncio.gather(*map(anext, games))  # all at once, since held posts are tried ever more seldom
    await bot.kill()
    assert bot.rows("PRAGMA user_version") == [(1,)]
    assert all(table.waiting() for table, failure in zip(tables, held, strict=True) if failure)
    commands = discord.commands
    old = [[(table.ada, post) for post in copy.deepcopy(table.channel.messages)] + table.seen for table in tables]

    for failure in filter(None, held):
        failure.times = 0
    del bot.settings["PYTHONPATH"]
    bot.log = ""
    await bot.start()
    assert bot.rows("PRAGMA user_version") > [(1,)]
    for game in games:
        await anext(game, None)
    await asyncio.gather(*map(press_every_old_button, tables[: len(KINDS)], old))
    for table in tables:
        await end_and_verify(table, tmp_path)
    assert not re.search(" ERROR |^Traceback", bot.log, re.MULTILINE)
    assert discord.commands is not commands
    assert_commands_are_kept(commands, discord.commands)
