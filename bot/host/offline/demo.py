"""A game between computer players through the real host, store, schedule and outbox, on a fast clock."""

import itertools
import tempfile
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.host.actions import lobby, new_games, rule_choice
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.host.engine import exports, retelling
from bot.host.engine.frozen import Frozen
from bot.host.engine.rulebooks import game_named, load_ruleset
from bot.host.offline import sample_game
from bot.host.offline.file_transport import FileTransport
from bot.host.service.runner import Service
from bot.store import history, notes
from bot.store.database import Database
from bot.store.model import Game, Phase
from config.settings import Settings
from rules.catalogue import GAMES
from rules.core.dice import key_from_seed
from rules.core.errors import Refusal
from rules.core.ruleset import TURN_LIMIT

_GM = Actor(1)
_JOB_SECONDS = 3600
"""Generous, since a slow machine keeps nobody waiting but its owner."""


class _FastClock:
    def __init__(self) -> None:
        self.time = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.time


async def play(name: str, out: Path, seed: int, turns: int | None, tell: Callable[[str], None]) -> None:
    sample, limit = sample_game.sample_of(game_named(name)), {TURN_LIMIT: GAMES[game_named(name)].trial_turns}
    ruleset = load_ruleset(name, preset=sample.preset if sample else None, overrides=limit)
    folder, clock, keys = FileTransport(out, tell), _FastClock(), itertools.count()
    with tempfile.TemporaryDirectory() as data:
        db = await Database.open(Path(data))
        host = Host(
            db, Settings(workers=1, job_seconds=_JOB_SECONDS), clock, lambda: key_from_seed(f"demo/{seed}/{next(keys)}")
        )
        service = Service(host, folder)
        try:
            game = await _play(service, clock, folder, rule_choice.Rules(Frozen.of(ruleset), "standard"), turns)
            # Even a game with secrets gives up its records here, since nobody is playing it.
            frozen, records = await host.frozen(game), await history.chain(db, game.id, game.revision)
            told = await notes.all_sealed(db, game.id)
            contents = exports.Contents(frozen, game.name, game.first_commitment, records, told)
            (out / "game.json").write_bytes(exports.write(contents))
            if not folder.retold:
                folder.keep(await host.workers.run(retelling.retell, frozen, ruleset.title, records))
        finally:
            await service.stop()
            await db.close()


async def _play(
    service: Service, clock: _FastClock, folder: FileTransport, rules: rule_choice.Rules, turns: int | None
) -> Game:
    host = service.host
    game = await new_games.create(
        host, new_games.Channel(1, 1), _GM.user_id, rules, name="A demonstration", schedule="daily 20:00"
    )
    if sample := sample_game.sample_of(game.ruleset):
        game = await sample_game.play(service, game.id, _GM, sample, turns)
        if folder.error:
            raise folder.error
        return game
    await lobby.add_computers(host, game.id, _GM, "hard", rules.frozen.open().usual_seats)
    await lobby.start(host, game.id, _GM)
    await service.set_connected(True)
    while True:
        await service.settle()
        game = await host.game(game.id)
        if folder.error:
            raise folder.error
        if game.phase is Phase.OVER or (turns is not None and game.turn > turns):
            return game
        if game.deadline is None or not game.announced:
            raise Refusal(f"The demo stopped at turn {game.turn}: {game.pause.reason if game.pause else 'see above'}.")
        clock.time = game.deadline
        await service.stay_awake()
        await service.tick()
