"""A seeded state machine that plays a random history through the real host, and keeps its own account of it.

The laws are those of docs/deadlines.md. Each is checked against that account and against what was posted.
"""

import random
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.host.actions import absences, drafts, gm_tools, lobby, new_games, position_changes, queries, rule_choice, votes
from bot.host.actions.position_changes import PositionChange
from bot.host.core.guards import Actor
from bot.host.core.transport import FinalPost
from bot.host.engine import exports
from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline import audit
from bot.store.model import Phase
from bot.store.posts import Notice
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from tests.bot.host.exports import export_of
from tests.bot.host.table import ADA, BO, CY, DEE, GM, PLAYERS, words

PEOPLE = ADA, BO, CY, DEE, GM.user_id
SCHEDULES = "48h", "1h", "daily 20:00", "mon,thu 8pm", "wait for everyone", "wait for everyone"
LONGEST_SILENCE = timedelta(days=7)
MODERATOR = Actor(99, manager=True)
MOVES = {
    "wait": 16,
    "ready": 10,
    "order": 3,
    "show_life": 3,
    "leave_server": 1,
    "resign": 1,
    "substitute": 4,
    "reseat": 2,
    "propose": 3,
    "cast": 4,
    "ask_for_time": 3,
    "extend": 2,
    "pause": 2,
    "resume": 3,
    "reschedule": 2,
    "close": 1,
    "roll_back": 4,
    "restart": 1,
    "extend_late": 3,
    "stand_up": 1,
    "interrupt": 2,
    "lose_last_voter": 1,
}
SEQUELS = {
    "extend_late": ("wait",),
    "extend": ("pause", "wait"),
    "ask_for_time": ("pause", "wait"),
    "pause": ("resume", "wait"),
    "stand_up": ("roll_back",),
    "propose": ("cast",),
    "cast": ("resign", "reseat", "cast"),
    "resign": ("substitute",),
}
"""What often follows a move, since the faults lie in such pairs and chance alone seldom brings them together."""


async def begin(table, game, schedule="48h", gm=GM, *, together=False):
    """Ada, Bo and Cy, who in a seat-by-seat game go in an order that the dice choose."""
    if game == "warlocks":
        return await table.begin((ADA, BO, CY), schedule=schedule, gm=gm)
    rules = rule_choice.Rules(Frozen.of(load_ruleset(game)), "standard")
    place = new_games.Channel(7, 100)
    table.id = (await new_games.create(table.host, place, gm.user_id, rules, schedule=schedule, together=together)).id
    for user_id, (name, _) in PLAYERS.items():
        await table.do(lobby.join, user_id, name, {})
    await table.do(lobby.start, gm)
    return table.id


class Opened(NamedTuple):
    """A turn or a go, as it was first seen."""

    turn: int
    seat: str | None
    state: str
    chairs: dict


class Machine:
    def __init__(self, table, name, seed, *, together=False):
        self.table, self.name, self.random = table, name, random.Random(seed)
        self.stepwise, self.together = GAMES[name].stepwise and not together, together
        self.gm = self.random.choice([GM, Actor(ADA)])
        self.last = None
        self.seats = defaultdict(set)
        self.line, self.commitment = [], None
        self.told, self.reminded, self.gone_since = table.time, {}, {}
        self.promise = self.deadline = self.missing = None
        self.deadline_since = table.time
        table.mail.after = self._overhear

    async def play(self, moves):
        await begin(self.table, self.name, self.random.choice(SCHEDULES), self.gm, together=self.together)
        await self.check()
        for _ in range(moves):
            if self.game.phase is Phase.OVER:
                break
            (move,) = self.random.choices(list(MOVES), MOVES.values())
            if self.last in SEQUELS and self.random.random() < 0.7:
                move = self.random.choice(SEQUELS[self.last])
            self.last = move
            with suppress(Refusal):
                await getattr(self, move)()
            await self.check()
        with suppress(Refusal):
            await self.table.do(gm_tools.end, MODERATOR)
        assert len(self.table.mail.of(FinalPost)) == 1, "every ending has a closing post"
        export = await export_of(self.table.host, await self.table.game())
        assert audit.verify(exports.read(export)).fault is None

    # The laws that hold after every move.

    async def check(self):
        game = self.game = await self.table.game()
        if game.phase is Phase.OVER:
            return
        if game.commitment != self.commitment:
            self.commitment, self.promise, self.deadline_since = game.commitment, None, self.table.time
            self.told = self.table.time  # an update calls those who are to act
            chairs = {c.seat: (c.user_id, c.missed, c.extensions_used) for c in game.chairs}
            state = (await self.table.host.position(game)).state
            self.line.append(Opened(game.turn, game.acting[0].seat if self.stepwise else None, state, chairs))
        self._check_silence(game)
        self._check_deadline(game)
        self._check_vote(game)
        for user_id in PEOPLE:
            self.seats[user_id] |= {queries.reader(game, user_id)} - {None}
            self.seats[user_id] |= {chair.seat for chair in game.chairs if chair.user_id == user_id}
            assert len(self.seats[user_id]) <= 1, "nobody holds or reads from two seats"

    def _check_silence(self, game):
        now = self.table.time
        if game.deadline or (game.pause and game.pause.until):
            assert (game.deadline or game.pause.until) > now, "what is due is done"
            self.told, self.gone_since = now, {}
            return
        assert now - self.told <= LONGEST_SILENCE, "a game never waits in silence"
        gone = {chair.user_id for chair in game.awaited} & self.table.mail.gone
        self.gone_since = {user_id: self.gone_since.get(user_id, now) for user_id in gone if not game.pause}
        assert all(now - since <= LONGEST_SILENCE for since in self.gone_since.values()), "nor for one who has left"

    def _check_deadline(self, game):
        if game.deadline != self.deadline:
            self.deadline, self.deadline_since = game.deadline, self.table.time
        if game.deadline:
            assert game.deadline >= (self.promise or game.deadline), "a deadline is not brought forward"
            self.promise = game.deadline
        missing = {chair.user_id for chair in game.awaited if not chair.drafted}
        self.missing = missing if self.deadline_since == self.table.time else self.missing & missing

    def _check_vote(self, game):
        if vote := game.vote:
            ending = vote.motion not in ("pause", "resume")
            voters = [
                c for c in game.living if c.user_id and (c.missed < (4 if ending else 2) or c.seat in vote.ballots)
            ]
            yes = sum(vote.ballots.get(chair.seat, False) for chair in voters)
            assert yes < len(voters) if ending else yes <= len(voters) / 2, "a vote is counted again"

    def _overhear(self, address, content):
        if not isinstance(content, Notice):
            return
        game, now = address.game, self.table.time
        able = {*game.gms, *(chair.user_id for chair in game.living)} - {None} - self.table.mail.gone
        if not able or able & {address.user_id, *content.ping} or "GM @" in words(content):
            self.told = now
        if any(news in words(content) for news in ("has passed", "is paused", "resumes", "is over", "has left")):
            self.told = now
        if address.user_id and "is waiting for" in words(content):
            self.reminded[address.user_id] = now

    # The moves.

    def _anyone(self):
        return self.random.choice([user_id for user_id in PEOPLE if user_id not in self.table.mail.gone] or [98])

    def _player(self, chairs=None):
        here = [c.user_id for c in chairs or self.game.living if c.user_id and c.user_id not in self.table.mail.gone]
        return self.random.choice(here or [98])

    def _desk(self):
        return self.gm if self.gm.user_id in set(self.game.gms) - self.table.mail.gone else MODERATOR

    def _check_back(self, game, user_id):
        chair = game.chair_of(user_id)
        assert game.phase is Phase.OVER or chair not in game.living or chair.present, "a sign of life brings one back"

    async def extend_late(self):
        if self.deadline and self.deadline - self.table.time > timedelta(minutes=1):
            await self.wait(self.deadline - timedelta(minutes=1))
        await self.extend()

    async def wait(self, end=None):
        """From one moment at which the database says that something is due to the next, as the real clock would."""
        table = self.table
        end = end or table.time + timedelta(hours=self.random.choice([0.5, 11, 23, 47, 47, 100, 100, 400]))
        for _ in range(12):
            wake = await table.host.db.value("SELECT wake_at FROM games WHERE id = ?", table.id)
            until = min(end, datetime.fromtimestamp(wake, UTC)) if wake else end
            deadline, since, missing = self.deadline, self.deadline_since, self.missing
            await table.wait(seconds=(until - table.time).total_seconds())
            if deadline and deadline <= table.time:
                assert all(since < self.reminded.get(one, since) for one in missing), "each deadline has its reminder"
            await self.check()
            if table.time >= end or self.game.phase is Phase.OVER:
                break

    async def ready(self):
        await self.table.do(drafts.set_ready, self._player(self.game.awaited), True)

    async def order(self):
        user_id = self._player(self.game.acting)
        await self.table.do(drafts.suggest, user_id)
        self._check_back(await self.table.game(), user_id)
        if self.stepwise:
            await self.table.do(drafts.play, user_id)

    async def show_life(self):
        user_id = self._player([chair for chair in self.game.living if not chair.present])
        await self.table.do(absences.sign_of_life, user_id)
        self._check_back(await self.table.game(), user_id)

    async def leave_server(self):
        self.table.mail.gone.add(self._anyone())

    async def resign(self):
        await self.table.do(absences.resign, self._player())

    async def substitute(self):
        await self.table.do(absences.take_seat, self._anyone(), self.random.choice([None, 0, 1, 2]))

    async def reseat(self):
        to = self.random.choice([{}, {"level": "easy"}, {"user_id": self._anyone()}, {"user_id": self._anyone()}])
        await self.table.do(gm_tools.seat, self._desk(), self.random.choice(["Ada", "Bo", "Cy"]), **to)

    async def interrupt(self):
        for move in self.extend, self.pause, self.resume:
            await move()
            await self.check()

    async def lose_last_voter(self):
        voters = [chair for chair in self.game.living if chair.present and chair.user_id not in self.table.mail.gone]
        if len(voters) == len(PLAYERS):
            await self.table.do(votes.propose, voters[0].user_id, "draw")
            await self.table.do(votes.cast, voters[1].user_id, (await self.table.game()).last_number, yes=True)
            await self.table.do(absences.resign, voters[2].user_id)

    async def stand_up(self):
        """A GM who plays lends her seat to the computer, and then tries for another."""
        if chair := self.game.chair_of(self.gm.user_id):
            await self.table.do(gm_tools.seat, self._desk(), chair.seat, level="easy")
            rival = next(other for other in self.game.chairs if other is not chair)
            await self.table.do(gm_tools.seat, self._desk(), rival.seat, user_id=self.gm.user_id)

    async def propose(self):
        motion, user_id = self.random.choice(["draw", "concede", "cancel", "pause", "resume"]), self._player()
        await self.table.do(votes.propose, user_id, motion, winner="Cy")
        self._check_back(await self.table.game(), user_id)

    async def cast(self):
        user_id, number = self._player(), self.game.vote.number if self.game.vote else 0
        await self.table.do(votes.cast, user_id, number, yes=self.random.random() < 0.8)
        self._check_back(await self.table.game(), user_id)

    async def ask_for_time(self):
        await self.table.do(absences.ask_for_time, self._player(self.game.acting))

    async def extend(self):
        await self.table.do(gm_tools.extend, self._desk(), self.random.choice(["10 min", "12h", "5 days"]))

    async def pause(self):
        await self.table.do(gm_tools.pause, self._desk(), self.random.choice(["", "", "1h", "3 days"]))

    async def resume(self):
        await self.table.do(gm_tools.resume, self._desk())

    async def reschedule(self):
        gm, schedule = self._desk(), self.random.choice(SCHEDULES)
        earlier = len(self.table.mail.of(Notice))
        await self.table.do(gm_tools.reschedule, gm, schedule)
        for notice in self.table.mail.of(Notice)[earlier:]:
            if "brings the deadline forward" not in words(notice):
                continue
            assert {chair.user_id for chair in self.game.awaited} - {gm.user_id} <= set(notice.ping)
            self.promise = None
        if schedule == "wait for everyone":  # whatever deadline follows is announced as a new one
            self.promise = None

    async def close(self):
        await self.table.do(gm_tools.close, self._desk(), self.game.revision)

    async def restart(self):
        await self.table.down_for(minutes=self.random.choice([1, 30, 3000]))

    async def roll_back(self):
        """To any turn that has closed, or to any seat's go in one, whoever played it."""
        table, game, gm = self.table, self.game, self._desk()
        if game.turn == 1:
            raise Refusal("Nothing to go back to.")
        turn = self.random.randint(max(1, game.turn - 5), game.turn - 1)
        seat = self.random.choice(game.living).seat if self.stepwise else None
        others = [chair.user_id for chair in game.chairs if chair.user_id not in (None, gm.user_id)]
        # The clock is held, so that a computer's go is seen before it is played again.
        await table.service.set_connected(False)
        try:
            done = await table.do(position_changes.apply, gm, PositionChange(turn=turn, go=seat), game.revision)
            assert done != bool(self.seats[gm.user_id] and others), "consent is not shed by standing up"
            if not done:
                await table.do(position_changes.answer, others[0], (await table.game()).proposal.number, consent=True)
            await self._check_rollback(turn, seat)
        except Refusal as refusal:
            if "no other player has a seat" not in str(refusal):
                raise AssertionError("a rollback can reach any go") from refusal
            raise
        finally:
            await table.service.set_connected(True)

    async def _check_rollback(self, turn, seat):
        game = await self.table.game()
        assert (game.turn, game.acting[0].seat if seat else None, game.vote) == (turn, seat, None)
        then = next((opened for opened in self.line if (opened.turn, opened.seat) == (turn, seat)), None)
        if then is None:
            self.line = [opened for opened in self.line if opened.turn < turn]
            return
        self.line = self.line[: self.line.index(then)]
        assert (await self.table.host.position(game)).state == then.state
        for chair in game.chairs:
            _, missed, extensions = then.chairs[chair.seat]
            assert chair.missed <= missed, "a rollback undoes missed turns"
            assert chair.extensions_used <= extensions, "a rollback gives back extensions"
