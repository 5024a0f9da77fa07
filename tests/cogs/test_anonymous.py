"""Anonymous games: nothing shows who holds a seat until the end, and whispers go through the bot."""

import json

import pytest

from bot.host.core import masks
from bot.store.model import Chair
from rules.catalogue import GAMES
from tests.cogs.kit import CALM, labels_of, markdown_of, text_of
from tests.cogs.onlookers import leaks
from tests.cogs.orders.test_routing import reply_to
from tests.cogs.voices import close, confirmed, dms_of, exported, submit, verified

SEATS = "Owl", "Fox", "Hare"


async def masquerade(table, count=3, *, also=(), **options):
    """Starts a game of people whose names could be in no other text. They play Owl, Fox and Hare."""
    people = [table.member(name) for name in ("Quillonia", "Xanthippe", "Zebedeus")[:count]]
    await table.create(anonymous=True, **options)
    for who, seat in zip([*people, *also], SEATS, strict=False):
        await table.slash(who, "game join", name=seat)
    await table.slash(table.gm, "game start")
    await table.settle()
    assert (await table.game()).turn == 1
    return people


async def say(table, who, command, /, **options):
    result = await table.slash(who, command, **options)
    await table.settle()
    return text_of(result)


def last_dm(who):
    return list(who.user.dm_channel.history())[-1]


def close_dms(table, who):
    table.env.inject_error("POST", f"/channels/{who.user.dm_channel.id}/messages", status=403, code=50007, times=999)


@pytest.mark.soak
async def test_no_path_shows_a_holder_until_the_masks_come_off(table):
    owl, fox, hare, substitute, guest = people = [
        table.member(name) for name in ("Quillonia", "Xanthippe", "Zebedeus", "Ysoldina", "Vortigern")
    ]
    await table.create(anonymous=True, schedule="24h")
    close_dms(table, hare)
    await table.slash(fox, "notify", reminders="channel")
    assert "would give you away" in await say(table, owl, "game join", name="Lady quillonia")
    assert "would give you away" in await say(table, owl, "game join", name=owl.mention)
    await table.slash(owl, "game join", school="fire")
    await table.slash(owl, "game join", name="Owl")
    await table.slash(fox, "game join", name="Fox")
    form = await table.click(hare, table.post_with("Join"), "Join")
    assert hare.name not in json.dumps(form.modal)
    await submit(table, hare, form, **{"your name": "Hare"})
    assert "Owl" not in text_of(await table.board())
    await table.slash(table.gm, "game start")
    await table.settle()
    assert "turn 1 is open" in dms_of(owl)

    await table.slash(owl, "trade offer", to="Fox", give="1 mana")
    await table.settle()
    assert "Fox, do you accept?" in text_of(table.post_with("Accept"))
    assert "You have accepted" in text_of(await table.click(fox.user, last_dm(fox), "Accept"))
    await table.slash(owl, "roll", dice="d6")
    await table.slash(fox, "roll", dice="d6", secret=True)
    await table.slash(owl, "petition", text=f"I curse {fox.mention}")
    await table.slash(table.gm, "gm orders")
    await table.slash(table.gm, "gm ruling", seat="Owl", text=f"It falls on {fox.mention}")
    await table.slash(owl, "whisper", player="Fox", second="GM", text=f"Are you {hare.mention}?")
    await table.slash(owl, "game vote", motion="draw")
    await table.settle()
    await table.click(fox.user, last_dm(fox), "No")
    await table.slash(owl, "game extend")
    await table.dm(owl, f"proclaim I see you, {fox.mention}")
    posted = await table.post(fox, "@bot research Warcraft I")
    assert "anonymous" in text_of(await fox.context_menu(table.channel, "Use as my orders", posted))
    assert not (await table.game()).chair("Fox").drafted

    await table.pass_time(hours=46)
    assert "is waiting for **Fox**" in dms_of(fox)
    assert "I cannot send you DMs" in await say(table, hare, "orders")
    await table.slash(table.gm, "gm schedule", schedule="12h")
    for _ in range(4):
        await table.slash(owl, "ready")
        await table.slash(fox, "ready")
        await table.pass_time(hours=13)
    await table.slash(fox, "ready")
    await table.pass_time(hours=13)
    await table.click(substitute, table.post_with("Take the seat"), "Take the seat")
    await confirmed(table, "gm rollback", "Roll back", turn=2)
    await table.slash(table.gm, "gm seat", player=guest)
    await table.slash(guest, "game join", school="water")
    await confirmed(table, "gm seat", "Remove", seat="Fox")
    await table.slash(fox, "game join")
    await close(table)
    public = text_of(table.public())
    for said in "Hare has missed 2", "A substitute takes over", "its earlier player", "A newcomer joins":
        assert said in public
    assert "DM" not in public.replace("/orders or a DM", "")

    for who in table.gm, table.ada, owl:
        for command in "game status", "game list", "game history", "game chronicle", "report", "map", "privacy":
            await table.slash(who, command)
        await who.autocomplete(table.channel, "whisper", "player", "")
        assert verified(await exported(table, who)).fault is None
    await table.slash(table.gm, "gm log")
    assert leaks(table, people) == []

    await confirmed(table, "gm end", "End it")
    finale = markdown_of(table.post_with("Chronicle"))
    assert f"**Owl** was {owl.mention}" in finale
    assert f"**Hare** was {hare.mention}, and earlier {substitute.mention}" in finale
    assert fox.mention in markdown_of(await table.board())
    assert guest.mention in markdown_of(await table.slash(table.gm, "gm log"))
    assert verified(await exported(table, owl)).fault is None


@pytest.mark.parametrize("plant", [None, "posts", "status"])
async def test_the_search_finds_a_planted_leak_and_no_other(table, monkeypatch, plant):
    if plant == "posts":
        monkeypatch.setattr(masks, "screened", lambda game, post: [post])
    if plant == "status":
        monkeypatch.setattr(Chair, "known_holder", property(lambda chair: chair.user_id))
    owl, fox = await masquerade(table, 2)
    await say(table, owl, "trade offer", to="Fox", give="1 mana")
    found = {name for name, _ in leaks(table, [owl, fox])}
    assert found == {None: set(), "posts": {fox.name}, "status": {owl.name, fox.name}}[plant]


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
async def test_every_game_can_be_played_under_dealt_names(table, game):
    people = [table.member(name) for name in ("Quillonia", "Xanthippe", "Zebedeus")]
    await table.create(game=game, rules=None, anonymous=True, schedule="24h")
    people = people[: (await table.host.ruleset(await table.game())).seats[-1]]
    for who in people:
        form = await table.slash(who, "game join")
        await submit(table, who, form, **{"your name": form.modal["components"][0]["component"]["value"]})
    await table.slash(table.gm, "game start")
    for _ in range(3):
        await table.pass_time(hours=22)
        await table.pass_time(hours=3)
    await table.slash(table.ada, "game status")
    await table.slash(table.gm, "game export")
    assert (await table.game()).revision > 1
    assert leaks(table, people) == []
    await confirmed(table, "gm end", "End it")
    assert all(who.mention in markdown_of(table.post_with("Chronicle")) for who in people)
    assert verified(await exported(table, table.gm)).fault is None


@pytest.mark.soak
async def test_a_player_and_a_stranger_get_the_same_answers(table):
    owl, fox = await masquerade(table, 2)

    async def answers(about):
        await table.post(about, "@bot ready")
        return [
            text_of(table.public()[-1]),
            await say(table, owl, "trade offer", to=about.mention, give="1 mana"),
            await say(table, owl, "whisper", player=about.mention, text="hello"),
            await say(table, owl, "map", place=about.mention),
            await say(table, table.gm, "gm seat", seat="Owl", player=about),
            await say(table, table.gm, "gm edit", change=f"mana {about.mention} 3"),
        ]

    of_player = await answers(fox)
    assert of_player == await answers(table.ada)
    assert all("anonymous" in each for each in of_player)
    assert "nonplayer" in text_of(await table.dm(owl, f"proclaim Hail {fox.mention}"))


@pytest.mark.soak
async def test_a_gm_who_plays_is_never_named_with_their_seat(table):
    (owl,) = await masquerade(table, 1, also=[table.gm])
    await table.slash(table.gm, "gm narrate", text="Night falls.")
    assert "could show which is yours" in await say(table, table.gm, "gm ruling", seat="Fox", text="I win")
    assert "could show which is yours" in await say(table, table.gm, "gm narrate", to="Owl", text="Psst")
    assert "Fox" not in await say(table, owl, "petition", text="Help")
    assert "Fox" not in await say(table, owl, "whisper", player="GM", text="A question")
    await submit(table, table.gm.user, await table.click(table.gm.user, last_dm(table.gm), "Reply"), text="An answer")
    assert "The GM whispers to Owl" in text_of(last_dm(owl))
    await table.slash(table.gm, "whisper", player="Owl", text="Peace?")
    await table.slash(table.gm, "roll", dice="d6")
    await table.slash(owl, "trade offer", to="Fox", give="1 mana")
    for answer in "Object", "Consent":
        asked = await table.slash(table.gm, "gm edit", change="mana Owl 3")
        await table.click(table.gm, asked, labels_of(asked)[0])
        await table.settle()
        await table.click(owl, table.post_with(answer), answer)
    await close(table)
    seen = [markdown_of(each) for each in [*table.public(), *owl.user.dm_channel.history()]]
    together = [text for text in seen if table.gm.mention in text and "Fox" in text]
    assert together == [markdown_of(await table.board())]
    assert all("Fox" not in line for line in together[0].splitlines() if table.gm.mention in line)
    (narration,) = [note for note in json.loads(await exported(table, owl))["notes"] if "Night falls" in str(note)]
    assert "Fox" not in str(narration)
    assert leaks(table, [owl]) == []


async def test_a_whisper_stays_text_and_can_be_answered_blocked_and_read_without_dms(table):
    owl, fox, hare = await masquerade(table)
    close_dms(table, hare)
    words = "**Ally** with me @everyone https://a.example"
    await submit(table, owl, await table.slash(owl, "whisper", player="fox", second="Hare"), text=words)
    whispered = last_dm(fox)
    assert f"Owl whispers to Fox and Hare:\n“{words[2:6]}" in text_of(whispered).replace("**", "")
    assert "\\*\\*Ally" in whispered.content and "@everyone" not in whispered.content and "://" not in whispered.content
    await submit(table, fox.user, await table.click(fox.user, whispered, "Reply"), text="Agreed")
    assert "Fox whispers to Owl and Hare" in text_of(last_dm(owl))
    assert "Agreed" in await say(table, hare, "whisper")
    assert "Agreed" not in await say(table, table.gm, "whisper") + text_of(table.public())
    assert "Only this game's players" in await say(table, table.ada, "whisper", player="Owl", text="Boo")

    blocked = await table.click(fox.user, whispered, "Block")
    assert "blocked by Fox. Nothing was sent" in await say(table, owl, "whisper", player="Fox", text="Hello?")
    await table.click(fox.user, blocked, "Unblock Owl")
    assert "can have 800" in await say(table, owl, "whisper", player="Fox", text="x" * 801)
    sent = [await say(table, owl, "whisper", player="Fox", text=f"Spam {number}") for number in range(10)]
    assert "too many whispers" in sent[-1]
    assert "Spam 8" in text_of(last_dm(fox))
    assert "whispers.txt" in table.files_of(await table.slash(fox, "whisper"))


@pytest.mark.soak
async def test_a_team_whispers_in_place_of_a_thread_and_a_rematch_deals_new_masks(table):
    owl, fox, hare = people = [table.member(name) for name in ("Quillonia", "Xanthippe", "Zebedeus")]
    await table.create(anonymous=True, preset="teams", rules=CALM)
    for who, seat, team in zip(people, SEATS, ("sun", "sun", "moon"), strict=True):
        await table.slash(who, "game join", name=seat, team=team)
    await table.slash(table.gm, "gm seat", computer="easy")
    await say(table, table.gm, "game start")
    assert "/whisper player:team" in dms_of(fox)
    await say(table, owl, "whisper", player="team", text="North")
    await submit(table, fox.user, await table.click(fox.user, last_dm(fox), "Reply"), text="South")
    assert "Fox whispers to Team Sun:\n“South”" in text_of(last_dm(owl))
    await say(table, hare, "whisper", player="Team Sun", text="Spy")
    assert "North" not in dms_of(hare) and "Spy" not in dms_of(fox)
    assert not table.channel.threads
    assert leaks(table, people) == []

    await confirmed(table, "gm end", "End it")
    table.env.backend.http_requests.clear()
    await say(table, table.gm, "game rematch")
    game = await table.game()
    assert game.masked and not {chair.seat for chair in game.chairs} & {*SEATS}
    assert not game.chair_of(owl.id).sheet.answers
    assert game.chair_of(owl.id).seat in text_of(last_dm(owl))
    await say(table, table.gm, "game start")
    assert (await table.game()).turn == 1
    assert leaks(table, people) == []


def test_the_order_of_seats_is_not_the_order_of_joining():
    orders = set()
    for _ in range(200):
        chairs = []
        for joiner in "abc":
            masks.seat_anywhere(chairs, joiner)
        orders.add("".join(chairs))
    assert len(orders) == 6


@pytest.mark.soak
async def test_a_whisper_that_is_typed_in_the_dm_is_not_lost_in_silence(table):
    owl, fox = await masquerade(table, 2)
    await say(table, owl, "whisper", player="Fox", text="What should I do?")
    assert "press Reply under it" in text_of(await reply_to(table, fox, last_dm(fox), "raise army"))
    assert not (await table.game()).chair("Fox").drafted
    assert "Nothing was whispered" in text_of(await table.dm(fox, "whisper Owl on my way"))


@pytest.mark.soak
async def test_a_faction_is_promised_no_thread_and_its_ballot_shows_no_holder(table):
    people = [table.member(f"Quillonia{letter}") for letter in "ABCDEFGHI"]
    await table.create(game="freeform", preset="mafia", rules=None, anonymous=True)
    for number, who in enumerate(people):
        await table.slash(who, "game join", name=f"Seat {number}")
    await say(table, table.gm, "game start")
    (report, *_) = [dms_of(who) for who in people if "With you" in dms_of(who)]
    assert "private thread" not in report
    for who in people[1:6]:
        await say(table, who, "vote", choice="Seat 0")
    assert "Seat 0 is out of the game" in text_of(table.public())
    assert leaks(table, people) == []


@pytest.mark.soak
async def test_a_round_drafted_together_warns_of_nothing_that_stewards_see_to(table):
    owl, fox = await masquerade(table, 2, game="wargame", rules=None, pace="together")
    assert "tech point is lost" in await say(table, owl, "orders")
    for who in owl, fox:
        assert "tech point is lost" not in text_of(await table.dm(who, "steward all\nready"))
    await table.settle()
    assert (await table.game()).turn == 2
    assert leaks(table, [owl, fox]) == []
