"""The real bot hosts two wars that differ only in secrets, and tells the same to all who may not know them."""

import re

from bot.host.engine import pictures
from bot.host.engine.frozen import dump
from bot.store.database import Write
from tests.cogs.kit import controls_of, labels_of, messages_of, open_table, text_of
from tests.cogs.orders.kit import Thumb
from tests.rules.wargame.kit import state_of

EVEN_DICE = b"combat: {lowest_roll: 100, highest_roll: 100}"
READER = """
  Two: {money: 9, tech: {cavalry: 1, navy: 1}, units: {navy: 2, merchants: 4}}
"""
SHARED = """
  L8: {owner: Two, infantry: 1}
  M8: {owner: Two, cavalry: 30}
  I8: {owner: One, infantry: 1, cavalry: 1}
"""
# The first player takes Berlin from the second in both. All else that the first and the third do or have differs.
AT_SEA = (
    f"""
players:
  One: {{money: 12, tech: {{cavalry: 2, bombers: 1}}, units: {{bombers: 4}}}}{READER}
  Three: {{money: 1, tech: {{infantry: 3}}, units: {{merchants: 5}}}}
areas:{SHARED}
  K8: {{owner: One, cavalry: 20}}
  H8: {{owner: Three, infantry: 50}}
""",
    ["tech navy", "build 3 navy, 2 merchants", "blockade Three; bomb Three", "attack K8 L8", "move I8 to K8; dance"],
    "attack I8 H8",
)
ON_LAND = (
    f"""
players:
  One: {{money: 40, tech: {{infantry: 4, cavalry: 1, fighters: 2}}, units: {{fighters: 7}}}}{READER}
  Three: {{money: 70, tech: {{artillery: 1}}, bombed: 2}}
areas:{SHARED}
  K8: {{owner: One, infantry: 6, cavalry: 33}}
  H8: {{owner: Three, infantry: 2, artillery: 1}}
""",
    ["tech artillery; build 9 cavalry; dogfight Three; reinforce K8; attack K8 L8", "", "", "", ""],
    "end",
)

QUESTIONS = [
    *(("map", options) for options in ({"turn": 1}, {"place": "K8"}, {"text": True})),
    *(("odds", {"battle": battle}) for battle in ("M8 v L8", "40 v H8", "K8 v 40")),
    *((name, {}) for name in ("report", "game status", "game history", "game export", "gm log")),
    ("report", {"log": True}),
    ("order", {"text": "attack M8 L8 K8 J8 I8 H8; dance"}),
]


def all_of(table, thing):
    """Only two things are masked. A seal is a hash over a closed dice key, and a button's id has a serial number."""
    seen = [re.sub(r"Seal: \w+", "", text_of(thing)), table.files_of(thing)]
    seen += [control | {"custom_id": control["custom_id"].partition(":")[0]} for control in controls_of(thing)]
    return seen + [file.description for message in messages_of(thing) for file in message.attachments]


async def enquire(table, who):
    for name, options in QUESTIONS:
        yield name, all_of(table, await table.slash(who, name, **options))
    for post in table.post_with("Full log"), await table.board():
        for label in labels_of(post):
            yield label, all_of(table, await table.click(who, post, label))
    for command in table.bot.tree.walk_commands():
        if command.qualified_name in ("order", "map", "odds", "report", "rules", "gm edit", "game vote"):
            for option in (option.display_name for option in command.parameters if option.autocomplete):
                table.clock.advance(0.5)
                yield option, await who.autocomplete(table.channel, command.qualified_name, option, "")
    yield "DMs", all_of(table, await table.dm(who, "orders"))


async def watch(folder, position, steps, last_step):
    """What the second player and a GM with no seat are told, and apart from that what the third player is."""
    async with open_table(folder) as table:
        people = {each.name: each for each in map(table.member, ("Dee", "Eli", "Fay"))}
        game = await table.start(*people.values(), game="wargame", rules=EVEN_DICE, schedule="24h")
        _, view = await table.host.view(game, None)
        seats = dict(zip(("One", "Two", "Three"), view.known.players, strict=True))
        one, two, three = (people[seat] for seat in seats.values())

        def named(text):
            return re.sub("One|Two|Three", lambda found: seats[found[0]], text)

        state = dump(state_of(named(position)))
        await table.host.db.commit(Write("UPDATE positions SET body = deflate(?) WHERE game_id = ?", (state, game.id)))
        for step in steps:
            await table.slash(one, "order", text=named(step))
        told = [each async for each in enquire(table, table.gm)]
        told.append(all_of(table, await table.slash(table.gm, "gm edit", change=named("money of One -20"))))
        await table.slash(one, "order", file=("orders.txt", last_step.encode()))
        await table.settle()
        assert (await table.game()).acting[0].seat == two.name

        thumb = await Thumb(table, two).open()
        for label in "Navy 2", "Blockade…", "Back", "Whole map", "Suggest", "Clear":
            told.append(all_of(table, (await thumb.tap(label)).shown))
        told += [each async for each in enquire(table, two)]
        asked = await table.slash(table.gm, "gm rollback")
        told += [all_of(table, asked), all_of(table, await table.click(table.gm, asked, "Roll back"))]
        await table.settle()
        told += [all_of(table, message) for message in [*table.public(), *two.user.dm_channel.history()]]
        return told, all_of(table, await table.slash(three, "report"))


async def test_two_wars_that_differ_only_in_secrets_read_the_same(tmp_path, monkeypatch, logged_errors):
    # The painter is given nothing but the scene, so each picture is replaced by the whole of that.
    monkeypatch.setattr(pictures, "painted", lambda scene: pictures.Picture(repr(scene).encode(), scene.alt))
    told, own = await watch(tmp_path / "sea", *AT_SEA)
    other, other_own = await watch(tmp_path / "land", *ON_LAND)
    for ours, theirs in zip(told, other, strict=True):
        assert ours == theirs
    assert all(words in repr(told) for words in ("takes Berlin", "Only an attack will show", "own map", "game-1.json"))
    assert "You were blockaded" in repr(own)
    assert own != other_own
