"""Rules amended in play, and games carried on from a position."""

import json

import pytest

from bot.host.actions import chronicles
from bot.host.admin import erasure
from bot.host.engine import exports
from bot.host.offline import audit
from tests.bot.host.exports import export_of
from tests.cogs.kit import CALM, controls_of, labels_of, text_of

METEOR = b"""
start: {mana: 11}
spells:
  meteor: {cost: 2, effects: [{kind: strike, count: 2, chance: 50}]}
"""
FORUM = b"""position:
  turn: 7
  warlocks:
    Ada: {tower: EH, mana: 40, school: fire, knows: [magic_1]}
    Old Bo: {tower: LF, mana: 9, school: water}
    Cy: {tower: UC}
  provinces:
    EH: {owner: Ada, pieces: {army: 3}}
    LF: {owner: Old Bo, pieces: {army: 1, selkie: 2}}
"""
ZORKS = b"\nraces: {zork: {name: Zork, militia: DEMIL}}"
POSITIONS = {
    "wargame": b"position: {turn: 4, players: {Ada: {money: 9}, Bo: }, areas: {J8: {owner: Ada}, V6: {owner: Bo}}}",
    "romans": b"position: {turn: 4, nations: {rome: {seat: Ada}, carthage: {seat: Bo}}}",
    "wizards": b'position: {turn: 4, wizards: {Ada: {city: "1,5"}, Bo: {city: "2,5"}}}',
    "warlords": b"position: {turn: 4, players: {Ada: {empire: sirians}, Bo: {empire: elvallie}}}",
}


def channel(table):
    return text_of(table.public())


async def propose(table, rules, gm=None):
    return await table.slash(gm or table.gm, "gm rules", file=("more.yaml", rules))


async def amend(table, rules):
    preview = await propose(table, rules)
    assert labels_of(preview), text_of(preview)
    await table.click(table.gm, preview, "Amend")


async def close(table):
    await table.click(table.gm, await table.slash(table.gm, "gm close"), "Close it")


async def verified(table):
    verdict = audit.verify(exports.read(await export_of(table.host, await table.game())))
    assert (verdict.fault, verdict.not_replayed) == (None, [])
    return verdict.replayed


async def end(table):
    await table.click(table.gm, await table.slash(table.gm, "gm end"), "End it")


async def chronicle(table):
    return "".join(await chronicles.parts(table.host, await table.game(), table.gm.id))


async def rules_of(table, revision=None):
    return (await table.host.frozen(await table.game(), revision)).open().rules


async def carry_on(table, position=FORUM):
    await table.create(rules=CALM + position)
    await table.slash(table.ada, "game join", name="ada")
    await table.slash(table.bo, "game join", name="Old Bo")
    await table.slash(table.gm, "game start")


async def test_an_amendment_is_shown_in_full_survives_a_restart_rolls_back_and_is_replayed(table):
    await table.start()
    await close(table)
    await amend(table, METEOR)
    assert "Adds spells.meteor: name: Meteor, effects: [{kind: strike, count: 2}], cost: 2" in channel(table)
    await erasure.clear_remains(table.host)
    await table.restart()
    await amend(table, b"harvest: 9")
    assert "Meteor" in text_of(await table.slash(table.bo, "rules", topic="Meteor"))
    assert ((await rules_of(table)).harvest, (await rules_of(table)).chances.hero) == (9, 0)
    assert "meteor" not in (await rules_of(table, 2)).spells
    await close(table)
    await table.click(table.gm, await table.slash(table.gm, "gm rollback", turn=2), "Roll back")
    assert "meteor" in (await rules_of(table)).spells
    back = await table.slash(table.gm, "gm rollback", turn=1)
    assert "The rules go back" in text_of(back)
    await table.click(table.gm, back, "Roll back")
    assert "meteor" not in (await rules_of(table)).spells
    assert (await table.game()).rules_label == "house rules"
    await close(table)
    assert await verified(table) == 6


async def test_drafts_lose_what_an_amendment_makes_illegal_and_old_turns_keep_their_rules(table):
    await carry_on(table, FORUM + b"spells: {spark: {cost: 1, effects: [{kind: strike, count: 1, chance: 1}]}}\n")
    await table.dm(table.ada, "cast Spark on H")
    await close(table)
    assert 'still tell of "spark"' in text_of(await propose(table, b"spells: {spark: null}"))
    await close(table)
    await table.dm(table.ada, "cast Spark on H\nmove 1 army from EH to H\nready")
    await table.dm(table.bo, "move 1 selkie from LF to F")
    await amend(table, b"spells: {spark: null}\nunits: {selkie: {move: 0}}")
    told = text_of(table.ada.user.dm_channel.history()[-1])
    assert "Spark" in told and "Army" not in told and not (await table.game()).chair("Ada").ready
    assert "Selkie" in text_of(table.bo.user.dm_channel.history()[-1])
    await close(table)
    assert "Spark" in text_of(await table.slash(table.ada, "report", turn=8))
    await end(table)
    page = await chronicle(table)
    assert all(words in page for words in ("Removes spells.spark", "position in turn 7"))
    assert await verified(table) == 5


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        (b"units: {selkie: null}", "still has the kind of piece “selkie”"),
        (b"turn_limit: 3", "in turn 7"),
        (b"harvest: 3\nharvst: 4", "line 2"),
        (b"preset: isles", "map was frozen"),
        (b"position: {}", "/gm edit"),
        (CALM, "changes nothing"),
    ],
)
async def test_an_amendment_that_cannot_stand_is_refused_with_its_cause(table, rules, why):
    await carry_on(table)
    refusal = await propose(table, rules)
    assert why in text_of(refusal)
    assert not labels_of(refusal)


async def test_a_gm_who_plays_needs_consent_to_amend(table):
    await table.start(gm=table.ada)
    await table.click(table.ada, await propose(table, b"harvest: 9", table.ada), "Ask for consent")
    await table.restart()
    assert (await rules_of(table)).harvest != 9
    await table.click(table.bo, table.post_with("Consent"), "Consent")
    assert (await rules_of(table)).harvest == 9


async def test_a_position_s_seats_are_claimed_and_its_record_starts_there(table):
    await table.create(rules=CALM + FORUM)
    assert "Nobody has claimed" in text_of(await table.slash(table.gm, "game start"))
    assert "Claim Ada, Cy or Old Bo" in text_of(await table.slash(table.ada, "game join", name="Morgana"))
    menu = await table.click(table.ada, table.post_with("Join"), "Join")
    await table.ada.select(menu.response.message, ["Ada"], custom_id=controls_of(menu)[0]["custom_id"])
    assert "already claimed" in text_of(await table.slash(table.bo, "game join", name="Ada"))
    await table.slash(table.cy, "game join", name="Cy")
    await table.slash(table.cy, "game leave")
    assert "whole file again" in text_of(await table.slash(table.gm, "gm rules", preset="blitz"))
    await propose(table, CALM + FORUM.replace(b"turn: 7", b"turn: 8"))
    await table.slash(table.gm, "gm seat", seat="Old Bo", player=table.bo)
    assert "2 of 3 seats taken" in text_of(await table.board())
    await table.restart()
    await table.slash(table.gm, "game start")
    assert (await table.game()).turn == 8
    assert "You now play Cy" in text_of(await table.slash(table.cy, "game join"))
    await close(table)
    assert "from 8 to 9" in text_of(await table.slash(table.ada, "report", turn=2))
    assert "Earlier" not in labels_of(await table.slash(table.ada, "game history", turn=8))
    assert "from 8 to 8" in text_of(await table.slash(table.gm, "gm rollback", turn=1))
    assert await verified(table) == 2
    export = json.loads(await export_of(table.host, await table.game()))
    export["records"][0]["record"]["start"] = export["records"][0]["record"]["start"].replace(":40", ":41")
    assert "another position" in audit.verify(exports.read(json.dumps(export).encode())).fault


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b"selkie", b"selky", "line 9, position.provinces.LF.pieces.selky"),
        (b"Cy:", b"'--':", "line 6, position.warlocks.--: A name needs"),
        (b"position:", b"orders: {}\nposition:", "line 1, orders"),
        (b"position:", b"rules:\n  harvst: 1\nposition:", "line 2, rules.harvst"),
        (b"position:", b"rules: {harvest: 1}\nslotz: 2\nposition:", "line 2, slotz"),
    ],
)
async def test_a_mistake_in_a_position_names_its_line(table, old, new, why):
    assert why in text_of(await table.slash(table.gm, "game create", rules=("forum.yaml", FORUM.replace(old, new))))
    assert await table.game() is None


@pytest.mark.parametrize("game", POSITIONS)
async def test_every_other_game_carries_on_is_amended_and_points_a_late_joiner_to_a_seat(table, game):
    await table.create(game=game, rules=POSITIONS[game])
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "gm seat", computer="easy")
    await table.slash(table.gm, "game start")
    assert "substitute" in text_of(await table.slash(table.gm, "gm seat", player=table.cy))
    await amend(table, b"turn_limit: 30")
    assert text_of(table.public()[-1]).count("•") == 1
    await close(table)
    await end(table)
    assert await verified(table) == 3


async def test_an_amendment_in_the_middle_of_a_go_is_undone_with_it(table):
    await table.create(game="wargame", rules=POSITIONS["wargame"].replace(b"turn: 4", b"turn: 4, acting: Bo"))
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "gm seat", computer="easy")
    await table.slash(table.gm, "game start")
    await table.dm(table.ada, "tech infantry")
    await amend(table, b"units: {cavalry: {attack: 9}}")
    assert "from Ada’s go" in channel(table)
    await close(table)
    await table.click(table.gm, await table.slash(table.gm, "gm rollback", turn=4, go="Bo"), "Roll back")
    assert await rules_of(table) == await rules_of(table, 0)
    await close(table)
    await end(table)
    page = await chronicle(table)
    assert "Year 1904" in page and "begun elsewhere" in page and "were amended" not in page
    assert await verified(table) >= 4


async def test_a_gm_who_plays_cannot_probe_a_secret_position_with_previews(table):
    position = POSITIONS["wizards"].replace(b'"2,5"', b'"2,5", race: zork') + ZORKS
    await table.create(game="wizards", rules=position, gm=table.ada)
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.bo, "game join", name="Bo")
    await table.slash(table.ada, "game start")
    await table.click(table.ada, await propose(table, b"races: {zork: null}", table.ada), "Ask for consent")
    await table.click(table.bo, table.post_with("Consent"), "Consent")
    assert "the rules stay as they were" in channel(table)
    assert "zork" in (await rules_of(table)).races
