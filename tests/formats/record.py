"""Stores what users of this version would have: `python -m tests.formats.record 1.1` fills tests/formats/1.1/.

Its `house-rules.yaml`, `freeform.yaml` and `map.geojson` are typed first. No file is changed afterwards.
"""

import asyncio
import io
import json
import sys
import tempfile
from pathlib import Path

import yaml
from PIL import Image

from bot.host.actions import (
    ballots,
    exporting,
    gm_tools,
    lobby,
    narration,
    new_games,
    own_maps,
    petitions,
    position_changes,
    relay,
    rolls,
    spreadsheets,
    trades,
    votes,
)
from bot.host.actions.position_changes import PositionChange
from bot.host.actions.rule_choice import RulesChoice, choose_rules
from bot.host.engine.frozen import load_state, plain
from bot.host.service.daily_bundling import bundle_past_turns
from bot.store import backups
from bot.store.database import FILE_NAME
from rules.catalogue import GAMES
from tests.bot.host.exports import export_of
from tests.bot.host.table import ADA, BO, CY, GM, Table
from tests.formats.live_games import draft, play_a_turn, seen_by

PEOPLE = {ADA: "Ada", BO: "Bo"}
PART_BYTES = 3000


def _typed(folder, name):
    return name, (folder / name).read_bytes()


def _games(folder):
    """By the name of its files, each game's rules and options."""
    games = {name: (RulesChoice(name), {}) for name in GAMES}
    return games | {
        "wargame": (RulesChoice("wargame"), {"together": True}),
        "freeform": (RulesChoice(house=_typed(folder, "freeform.yaml")), {}),
        "anonymous": (RulesChoice(house=_typed(folder, "house-rules.yaml")), {"anonymous": True}),
    }


async def _create(table, channel, choice, **options):
    rules, place = await choose_rules(table.host, choice), new_games.Channel(7, channel)
    table.id = (await new_games.create(table.host, place, GM.user_id, rules, schedule="daily 20:00", **options)).id
    for user_id, seat in PEOPLE.items():
        await table.do(lobby.join, user_id, seat, {})


async def _give_map(table, folder):
    """The GM's own map, corrected and not yet in use."""
    game = await table.game()
    review = await own_maps.read(table.host, GM.user_id, game.ruleset, _typed(folder, "map.geojson"), None, art=False)
    await table.do(own_maps.keep, GM, review)
    await own_maps.correct(table.host, game, GM, "name Alder Gaul")


async def _change(table, **change):
    await table.do(position_changes.apply, GM, PositionChange(**change), (await table.game()).revision)


async def _talk(table):
    """A note of each kind that people write, and a whisper or a vote where the game has them."""
    await table.wait(minutes=1)  # a GM may send only so many pictures at once
    game, picture = await table.game(), io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(picture, "PNG")
    await table.do(narration.narrate, GM, f"A comet is seen in turn {game.turn}.", picture.getvalue())
    await table.do(petitions.petition, ADA, "May I read the omens?")
    await table.do(petitions.rule, GM, "Ada", "They are good.", secret=True)
    await table.do(rolls.roll, GM, "2d6", "The weather")
    if game.anonymous:
        await table.do(relay.send, BO, await relay.address(table.host, game, BO, ["Ada"]), "Shall we be friends?")
    if game.ballot:
        await table.do(ballots.vote, ADA, "Peace")
        await table.do(ballots.vote, CY, "A great feast")


async def _play(table):
    """Two people and any computer, through a rollback, an edit and two turns, with any trade and stewards."""
    ruleset = await table.host.ruleset(game := await table.game())
    if ruleset.levels and ruleset.seats[-1] > len(PEOPLE) and not game.together:
        await table.do(lobby.add_computers, GM, "hard")
    await table.do(own_maps.start, GM)
    await play_a_turn(table)
    await _change(table, turn=1)
    _, view = await table.host.view(await table.game(), None)
    await _change(table, edit=ruleset.edit_examples(view)[0])
    await play_a_turn(table)
    _, view = await table.host.view(await table.game(), "Ada")
    for goods in ruleset.tradable(view, "Ada")[:1]:
        offer = await table.do(trades.offer, ADA, "Bo", goods, "nothing")
        await table.do(trades.answer, BO, offer.number, accept=True)
    if ruleset.departments:
        await table.order(ADA, "steward all")
    await _talk(table)
    await play_a_turn(table)


async def _leave_open(table):
    """A draft, notes and a vote wait in the open turn. Returns what its player would see of it."""
    game = await table.game()
    user_id = next(filter(None, (game.chair(seat).user_id for seat in game.standing.acting)))
    await draft(table, user_id)
    await _talk(table)
    await table.do(votes.propose, ADA, "pause")
    return await seen_by(table, user_id)


async def _scenario(table, seen):
    game = await table.game()
    position = await table.host.position(game)
    ruleset = position.frozen.open()
    state = load_state(ruleset, position.state)
    orders = {PEOPLE[seen["player"]]: seen["draft"]}
    scenario = {"game": game.ruleset, "version": 1, "position": plain(ruleset.position(state)), "orders": orders}
    return yaml.safe_dump(scenario, default_flow_style=None, sort_keys=False, allow_unicode=True, width=120)


async def _files_of_ended(table, name):
    """A game with secrets gives up its records only when it is over."""
    host, game = table.host, await table.game()
    files = await spreadsheets.files(host, game, GM, as_csv=False) if game.has_seatless_gm else {}
    await table.do(gm_tools.end, GM)
    game = await table.game()
    if game.anonymous:
        return await exporting.export_files(host, game, GM.user_id, PART_BYTES)
    return files | {f"{name}.export.json": await export_of(host, game, GM.user_id)}


async def record(folder):
    if (folder / FILE_NAME).exists():
        sys.exit(f"{folder} is already recorded.")
    with tempfile.TemporaryDirectory() as data:
        table, seen, files = Table(Path(data)), {}, {}
        await table.open()
        try:
            for channel, (name, (choice, options)) in enumerate(_games(folder).items(), 100):
                await _create(table, channel, choice, **options)
                if (await table.game()).has_seatless_gm:
                    await _give_map(table, folder)
                await _play(table)
                seen[name] = await _leave_open(table)
                if name in GAMES:
                    files[f"{name}.scenario.yaml"] = (await _scenario(table, seen[name])).encode()
            await _create(table, 99, RulesChoice())
            await _give_map(table, folder)
            await bundle_past_turns(table.host.db, table.time.date())
            await table.host.db.compact()
            backups.take(table.folder, copy := table.folder / "copy.db")
            for name in seen:
                table.id = seen[name]["id"]
                files |= await _files_of_ended(table, name)
        finally:
            await table.close()
        files |= {"live-games.json": (json.dumps(seen, indent=1) + "\n").encode(), FILE_NAME: copy.read_bytes()}
    for name, content in files.items():
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    asyncio.run(record(Path(__file__).parent / sys.argv[1]))
