"""A game in the middle, and a thumb to play it with."""

import inspect

from simcord.actors import _component_interaction

from bot.host.actions import drafts
from bot.host.engine.frozen import dump
from bot.store.database import Write
from cogs.common.ui import controls
from tests.cogs.kit import CALM, controls_of, labels_of, messages_of, text_of
from tests.rules.warlocks.kit import state_from

RULES = (
    CALM
    + b"""
spells:
  ferry: {cost: 1, target: own, effects: [{kind: relocate, count: 2}]}
  zap: {cost: 1, effects: [{kind: strike}]}
  doom: {cost: 1, target: none, school: air, effects: [{kind: ritual, turns: 9, sites: 2}]}
"""
)
MIDDLE = """
warlocks:
  Ada: {tower: EH, school: air, deity: larka, mana: 14, project: attunement_1, research: 5}
  Bo: {tower: LF}
provinces:
  EH: {pieces: {army: 1}, improvements: [temple]}
  H: {owner: Ada, pieces: {army: 1, avian: 1}, improvements: [keep], node: true}
  NH: {owner: Ada, pieces: {army: 1}}
  LZ: {owner: Ada}
  WH: {pieces: {army: 1}}
heroes:
  Maya Silverhawke: {employer: Ada, at: H, traits: [general], pay: 3}
  Osric Thorne: {at: EH, traits: [builder], pay: 3}
"""


async def start_in_the_middle(table, position=MIDDLE, rules=RULES, **options):
    game = await table.start(rules=rules, **options)
    state = state_from(position, (await table.host.ruleset(game)).rules)
    await table.host.db.commit(
        Write("UPDATE positions SET body = deflate(?) WHERE game_id = ?", (dump(state), game.id))
    )
    return game


async def draft_of(table, who, channel=None):
    return (await drafts.show(table.host, (await table.game(channel)).id, who.id)).lines


async def suggested(table, who, command, option, typed="", **filled):
    table.clock.advance(0.5)
    return [choice["value"] for choice in await who.autocomplete(table.channel, command, option, typed, **filled)]


async def press(table, who, custom_id, message):
    """Sends a control's id whether or not the message still bears it, as a slow phone or a forger would."""
    table.clock.advance(0.5)
    shown = messages_of(message)[-1]
    stored = table.env.backend.get_message(shown.channel.id, shown.id)
    return await _component_interaction(who, stored, {"custom_id": custom_id, "component_type": 2, "values": ["0"]})


def id_of(thing, label):
    return next(control["custom_id"] for control in controls_of(thing) if control.get("label") == label)


def forged_controls(game, serial):
    """For each action that has a handler, an id with this game's numbers and a draft's serial in it."""
    known = {"game_id": game.id, "revision": game.revision, "serial": serial, "index": 0, "packed": "say"}
    for action, handler in controls._HANDLERS.items():
        names = list(inspect.signature(handler).parameters)[1:]
        yield controls.control_id(action, *(known.get(name.lstrip("_"), 1) for name in names))


class Thumb:
    """One player's panel, and a count of their taps."""

    def __init__(self, table, who):
        self.table, self.who, self.taps, self.shown = table, who, 0, None

    async def open(self):
        self.shown = self.table.post_with("Orders")
        return await self.tap("Orders")

    async def tap(self, *labels):
        """A label that is not on the first screen is looked for under More options, at the cost of a tap."""
        for label in labels:
            if label not in self.labels and "More options" in self.labels:
                await self.tap("More options")
            assert label in labels_of(self.shown), (label, labels_of(self.shown), self.text)
            result = await self.table.click(self.who, self.shown, label)
            self.taps += 1
            self.form = result if result.modal else None
            self.shown = self.shown if result.modal else result
        return self

    async def fill(self, text):
        self.shown = await self.who.submit_modal(self.form, {"text": text})
        return self

    @property
    def text(self):
        return text_of(self.shown)

    @property
    def labels(self):
        return labels_of(self.shown)
