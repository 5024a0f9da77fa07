"""Every command, option, button and form that the bot has, tried by everyone but the draft's owner."""

import pytest
from discord import app_commands

from bot.store import games
from tests.cogs.kit import controls_of, markdown_of, messages_of
from tests.cogs.orders.kit import Thumb, forged_controls, press, start_in_the_middle

SECRET = "say xyzzy; build vault in Lower Zeth; cast Zap on West Heor; move to H"
TELLS = "xyzzy", "vault in lower zeth", "zap on west heor"

# A GM may, in public, unseat Ada or move the game. Closing and ending ask first, and nobody here says yes.
LEFT_OUT = {("gm seat", "seat"), ("gm move", "to")}


class Snoop:
    def __init__(self, table, who):
        self.table, self.who, self.seen = table, who, []

    def note(self, result):
        assert result.acknowledged
        self.seen += [markdown_of(result), str(controls_of(result)), str(result.modal)]
        self.seen += [data.decode(errors="ignore") for data in self.table.files_of(result).values()]
        self.seen += [str(file.description) for message in messages_of(result) for file in message.attachments]
        return result

    async def command(self, command):
        """With what it suggests, with Ada's name, and with its required options alone."""
        name, suggested, hostile = command.qualified_name, {}, {}
        others = {"integer": 1, "boolean": True, "user": self.table.cy, "attachment": ("ada.txt", b"Ada")}
        for option in command.parameters:
            key, kind = option.display_name, option.type.name
            if (name, key) in LEFT_OUT or kind == "role" or key == "forum":
                continue
            hostile[key] = option.choices[0].value if option.choices else others.get(kind, "Ada")
            offered = []
            for typed in ("Ada", "") if option.autocomplete else ():
                self.table.clock.advance(0.5)
                offered = await self.who.autocomplete(self.table.channel, name, key, typed, **suggested)
                self.seen.append(str(offered))
            suggested[key] = offered[0]["value"] if offered else hostile[key]
        bare = {option.display_name: suggested[option.display_name] for option in command.parameters if option.required}
        for options in [each for at, each in enumerate([bare, suggested, hostile]) if each or not at]:
            self.note(await self.table.slash(self.who, name, **options))

    async def control(self, custom_id, message):
        result = self.note(await press(self.table, self.who, custom_id, message))
        if result.modal and custom_id.startswith(("edit", "type")):
            self.note(await self.who.submit_modal(result, {"text": "1"}))


async def adas_controls(table):
    """Her draft, and the id of every button that she was shown."""
    thumb = await Thumb(table, table.ada).open()
    shown = controls_of(await table.slash(table.ada, "order", text=SECRET))
    await thumb.open()
    for label in ("Remove", "Back", "Donate", "Back"):
        shown += controls_of((await thumb.tap(label)).shown)[-8:]
    return {control["custom_id"] for control in shown}


@pytest.mark.parametrize(
    "role",
    ["bo", pytest.param("cy", marks=pytest.mark.soak), pytest.param("gm", marks=pytest.mark.soak)],
    ids=["rival", "spectator", "GM"],
)
async def test_nothing_reveals_or_changes_anothers_draft(table, monkeypatch, role):
    table.gm = table.member("Gil", manager=True)
    game = await start_in_the_middle(table)
    stolen = await adas_controls(table)
    before = await games.draft(table.host.db, game.id, "Ada")
    assert b"xyzzy" in bytes(before.orders)
    load, loaded = games.draft, set()
    monkeypatch.setattr(
        games, "draft", lambda db, game_id, seat: loaded.add((game_id, seat)) or load(db, game_id, seat)
    )

    snoop, post = Snoop(table, getattr(table, role)), table.post_with("Orders")
    for custom_id in [*sorted(stolen), *forged_controls(game, before.serial), "no-such-action"]:
        await snoop.control(custom_id, post)
    for said in ("orders", "undo", "clear", "Ada"):
        snoop.seen.append(markdown_of(await table.dm(snoop.who, said)))
        own = await table.post(snoop.who, f"@bot {said}")
    for message in (own, await table.post(table.ada, "clear")):
        snoop.note(await snoop.who.context_menu(table.channel, "Use as my orders", message))
    commands = [each for each in table.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    for command in commands:
        if role == "gm" or (command.root_parent or command).default_permissions is None:  # or Discord hides it
            await snoop.command(command)
    await table.settle()

    everything = "\n".join([*snoop.seen, markdown_of(table.public())]).lower()
    assert len(commands) > 40
    assert not [tell for tell in TELLS if tell in everything]
    assert (game.id, "Ada") not in loaded  # so no picture or figure can have been made from it
    assert await load(table.host.db, game.id, "Ada") == before
    assert not (await table.host.game(game.id)).chair("Ada").ready
    own = Snoop(table, table.ada)
    own.note(await table.slash(table.ada, "orders"))
    assert all(tell in "\n".join(own.seen).lower() for tell in TELLS)
