"""A story-led game of Warlocks at an open table, by what people type and click alone."""

from tests.cogs.kit import CALM, markdown_of, text_of
from tests.cogs.voices import close, confirmed, dms_of, exported, painting, submit, verified

FROM_THE_FORUM = b"""position:
  turn: 7
  warlocks:
    Ada: {tower: EH, mana: 12, school: fire, knows: [magic_1]}
    Bo: {tower: LF, mana: 9, school: water}
  provinces:
    EH: {owner: Ada, pieces: {army: 2}}
    LF: {owner: Bo, pieces: {army: 1}}
"""
METEOR = b"spells: {meteor: {cost: 2, effects: [{kind: strike, count: 2, chance: 50}]}}"
ADAS_POST = "The drums of East Heor beat until dawn, and nobody in the valley sleeps.\n\n@bot\nmove 1 army from EH to H"
SECRETS = "left boot", "dressed as monks", "hollow Tower", "dream of salt", "an ambush"


async def carry_on_from_the_forum(table):
    await table.create(rules=CALM + FROM_THE_FORUM, orders="open")
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.bo, "game join", name="Bo")
    await table.slash(table.gm, "gm narrate", text="Six seasons of war have passed.")
    await table.slash(table.gm, "game start")
    assert (await table.game()).turn == 7
    assert "Six seasons of war" in text_of(table.post_with("My report"))


async def post_orders_and_petitions(table):
    """Returns Ada's post."""
    post = await table.post(table.ada, ADAS_POST)
    await table.bo.context_menu(
        table.channel, "Use as my orders", await table.post(table.bo, "move 1 army from LF to F")
    )
    await table.settle()
    assert all(f"{seat}’s orders" in text_of(table.public()) for seat in ("Ada", "Bo"))
    await table.slash(table.ada, "petition", text="I offer the thing under the hill my left boot.")
    await table.slash(table.bo, "petition", text="I send spies dressed as monks.")
    await table.slash(table.bo, "whisper", player="GM")
    assert table.channel.threads[-1].name == "Whispers: Bo, GM"
    return post


async def settle_the_petitions(table):
    gm = table.gm
    assert "2 petitions are open" in text_of(await table.slash(gm, "gm orders"))
    await table.slash(gm, "roll", dice="2d20kh1", reason="an ambush", secret=True)
    await table.slash(gm, "gm ruling", seat="Bo", text="Your spies find a hollow Tower.", secret=True)
    dossier = await table.slash(gm, "gm orders")
    await submit(table, gm, await table.click(gm, dossier, "Roll"), dice="3d6+2", reason="The bargain")
    assert "Roll 2" in text_of(table.public()[-1])
    change = 'give Ada "Boot of Ash": +2 income; monster "The Worm" in West Heor: attack 3, defense 4'
    preview = await submit(table, gm, await table.click(gm, dossier, "Edit"), change=change, text="The hill opens.")
    await table.click(gm, preview, "Apply")
    await submit(table, gm, await table.click(gm, dossier, "Rule"), text="The bargain is struck.")
    gift = 'hero Maya joins Bo as general; give Maya "Sword of Ash": +1 attack; owner North Brann, South Brann Bo'
    await confirmed(table, "gm edit", "Apply", change=gift, reason="An exile returns.")
    await table.slash(gm, "gm narrate", text="The **moon** cracks.", picture=painting())
    await table.slash(gm, "gm narrate", text="You dream of salt.", to="Bo")


async def amend_and_seat_a_late_joiner(table):
    await confirmed(table, "gm rules", "Amend", file=("meteor.yaml", METEOR))
    await table.slash(table.gm, "gm seat", player=table.cy)
    joined = await table.slash(table.cy, "game join", name="Cy", school="earth")
    assert (await table.game()).chair_of(table.cy.id), text_of(joined)


async def test_a_story_led_game_at_an_open_table(table):
    await carry_on_from_the_forum(table)
    post = await post_orders_and_petitions(table)
    await settle_the_petitions(table)
    await table.restart()
    update = await close(table)
    told = "The moon cracks.", "The bargain is struck.", "The hill opens.", "Boot of Ash", "The Worm", "Maya now bears"
    assert [words for words in told if words not in text_of(update)] == []
    assert post.jump_url in markdown_of(update)
    assert "story-1.webp" in table.files_of(update)
    assert all(words in dms_of(table.bo) for words in ("hollow Tower", "dream of salt"))
    assert "The hill opens." in text_of(await table.click(table.ada, update, "My report"))

    await amend_and_seat_a_late_joiner(table)
    await table.post(table.ada, "@bot cast Meteor on West Heor")
    await table.slash(table.gm, "gm narrate", text="A star falls by mistake.")
    await close(table)
    await confirmed(table, "gm rollback", "Roll back")
    await submit(table, table.gm, await table.slash(table.gm, "gm narrate"), text="A star falls on the Worm.")
    update = await close(table)
    assert "A star falls on the Worm." in text_of(update)
    assert "Meteor" in text_of(await table.click(table.cy, update, "Full log"))

    await table.pass_time(minutes=5)
    history = text_of(await table.slash(table.cy, "game history", turn=8))
    assert all(words in history for words in ("The moon cracks.", "Roll 2"))
    for player in table.bo, table.cy:
        await confirmed(table, "game leave", "Resign", gm=player)
    assert (await table.game()).winners == ("Ada",)
    assert "Played 1, won 1" in text_of(await table.slash(table.cy, "game list"))

    (page,) = table.files_of(await table.slash(table.cy, "game chronicle")).values()
    kept = "Six seasons", "drums of East Heor", "bargain is struck", "Roll 2", "Boot of Ash", "Meteor", "on the Worm"
    assert [words for words in kept if words not in page.decode()] == []
    assert b"by mistake" not in page
    public, whole = await exported(table, table.cy), await exported(table, table.gm)
    seen = "\n".join([markdown_of(table.public()), history, page.decode(), public.decode(), dms_of(table.cy)])
    assert [secret for secret in SECRETS if secret in seen or secret not in whole.decode()] == []
    for data, withheld in (public, len(SECRETS)), (whole, 0):
        verdict = verified(data)
        assert (verdict.fault, verdict.not_replayed, verdict.withheld) == (None, [], withheld)
