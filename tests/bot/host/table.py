"""The real host on a fake clock, with a transport that only keeps what it is given."""

from datetime import UTC, datetime, timedelta

from bot.host.actions import drafts, lobby, new_games, rule_choice
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.host.core.transport import BoardPost, TurnPost
from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import load_ruleset
from bot.host.service.runner import Service
from bot.store.database import Database
from bot.store.posts import Code, Mention, Moment, Name, Notice
from config.settings import Settings
from rules.core.dice import key_from_seed
from tests.bot.host.restarts import forget_positions

GM = Actor(1)
ADA, BO, CY, DEE = 11, 12, 13, 14
PLAYERS = {ADA: ("Ada", "EH"), BO: ("Bo", "LF"), CY: ("Cy", "J")}
CALM = {"chances": dict.fromkeys(["node", "unknown", "hero", "independent_army", "independent_keep"], 0)}
START = datetime(2030, 1, 7, 12, tzinfo=UTC)


def words(notice):
    shown = {Name: "{0.text}", Code: "{0.text}", Mention: "@{0.user_id}", Moment: "{0.at:%a %H:%M}", str: "{0}"}
    return "".join(shown[type(span)].format(span) for span in notice.spans)


class Mailbag:
    def __init__(self):
        self.sent = []
        self.gone = set()
        self.before = lambda address, content: None
        self.after = lambda address, content: None

    async def send(self, address, content):
        self.before(address, content)
        self.sent.append((address, content))
        self.after(address, content)
        return len(self.sent)

    async def find(self, address, since):
        return next((n for n, (earlier, _) in enumerate(self.sent, 1) if earlier.mark == address.mark), None)

    async def is_member(self, guild_id, user_id):
        return user_id not in self.gone

    def of(self, kind, user_id=None):
        return [content for address, content in self.sent if isinstance(content, kind) and address.user_id == user_id]

    def said(self, user_id=None):
        return [words(notice) for notice in self.of(Notice, user_id)]

    def heard(self, text, user_id=None):
        return sum(text in line for line in self.said(user_id))

    def turns(self):
        return [post.standing.turn for post in self.of(TurnPost)]

    def story(self):
        return [content for _, content in self.sent if not isinstance(content, BoardPost)]


class Table:
    def __init__(self, folder):
        self.folder, self.time, self.mail, self.keys = folder, START, Mailbag(), 0
        self.settings = Settings(workers=0)

    def new_key(self):
        self.keys += 1
        return key_from_seed(self.keys)

    async def open(self):
        self.host = Host(await Database.open(self.folder), self.settings, lambda: self.time, self.new_key)
        self.service = Service(self.host, self.mail)
        await self.service.set_connected(True)
        await self.service.settle()

    async def close(self):
        await self.service.stop()
        await self.host.db.close()

    async def down_for(self, **length):
        await self.close()
        forget_positions()
        self.time += timedelta(**length)
        await self.open()

    async def wait(self, **length):
        await self.service.settle()
        self.time += timedelta(**length)
        await self.service.stay_awake()
        await self.service.tick()
        await self.service.settle()

    async def create(self, schedule="48h", channel=100, gm=GM, **rules):
        frozen = Frozen.of(load_ruleset("warlocks", overrides={**CALM, **rules}))
        place = new_games.Channel(7, channel)
        game = await new_games.create(
            self.host, place, gm.user_id, rule_choice.Rules(frozen, "calm"), schedule=schedule
        )
        self.id = game.id
        return game.id

    async def begin(self, players=(ADA, BO), *, computers=0, gm=GM, **options):
        await self.create(gm=gm, **options)
        for user_id in players:
            name, start = PLAYERS[user_id]
            await lobby.join(self.host, self.id, user_id, name, {"start": start, "school": "fire", "deity": "larka"})
        if computers:
            await lobby.add_computers(self.host, self.id, gm, "easy", computers)
        await lobby.start(self.host, self.id, gm)
        await self.service.settle()
        return self.id

    async def do(self, action, *arguments, **options):
        result = await action(self.host, self.id, *arguments, **options)
        await self.service.settle()
        return result

    async def order(self, user_id, text, **options):
        return await self.do(drafts.add, user_id, text, **options)

    async def ready(self, *user_ids):
        for user_id in user_ids:
            receipt = await self.do(drafts.set_ready, user_id, True)
        return receipt

    async def game(self):
        await self.service.settle()
        return await self.host.game(self.id)

    async def position(self):
        return (await self.host.view(await self.game(), None))[1].state


async def miss(table, turns):
    """Ada plays, and nobody else does."""
    for _ in range(turns):
        turn = (await table.ready(ADA)).game.turn
        if (await table.game()).turn == turn:
            await table.wait(hours=48)
