"""The demo of a game that a GM referees, played from a file of orders and rulings."""

from msgspec import Struct

from bot.host.actions import drafts, gm_tools, lobby, locked_turns, narration, position_changes
from bot.host.core.guards import Actor
from bot.host.service.runner import Service
from bot.store.model import Game
from config import library
from rules.core.schema import convert
from rules.core.sheet import Seat


class SampleTurn(Struct, frozen=True):
    orders: dict[Seat, str]
    rulings: dict[Seat, str]
    edit: str
    story: str


class Sample(Struct, frozen=True):
    preset: str
    turns: list[SampleTurn]


def sample_of(game: str) -> Sample | None:
    return convert(document.data, Sample) if (document := library.sample(game)) else None


async def play(service: Service, game_id: int, gm: Actor, sample: Sample, turns: int | None) -> Game:
    host = service.host
    players = {seat: gm.user_id + place for place, seat in enumerate(sample.turns[0].orders, 1)}

    async def settled() -> Game:
        await service.settle()
        return await host.game(game_id)

    for seat, user_id in players.items():
        await lobby.join(host, game_id, user_id, seat, {})
    await lobby.start(host, game_id, gm)
    await service.set_connected(True)
    for turn in sample.turns[:turns]:
        opened = await settled()
        for seat, text in turn.orders.items():
            await drafts.add(host, game_id, players[seat], text)
        await gm_tools.close(host, game_id, gm, opened.revision)
        lock = (await settled()).revision
        for seat, text in turn.rulings.items():
            await locked_turns.rule(host, game_id, gm, lock, seat, text, secret=False)
        await position_changes.apply(host, game_id, gm, position_changes.PositionChange(turn.edit), lock)
        await narration.narrate(host, game_id, gm, turn.story, None)
        await locked_turns.publish(host, game_id, gm, (await settled()).revision)
    return await settled()
