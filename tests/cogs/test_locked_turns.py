"""A GM rules on a locked turn, seat by seat or in a file, and publishes it."""

import re

import pytest

from bot.host.actions import chronicles
from tests.cogs.kit import labels_of, messages_of, text_of
from tests.cogs.voices import confirmed, dms_of, exported, submit, verified

SMALL = b"map: {generate: 12}\n"


async def start(table, preset, players, rules=None):
    await table.create(game="freeform", preset=preset, rules=rules)
    for player in players:
        await table.slash(player, "game join", name=player.name)
    await table.slash(table.gm, "game start")
    await table.settle()
    assert (await table.game()).turn == 1


async def send(table, orders):
    """Each player sends those orders by DM, and taps Ready."""
    for player, text in orders.items():
        await table.click(player.user, await table.dm(player, text), "Ready")
    await table.settle()


async def rule(table, page, text, label="Rule", **fields):
    opened = await table.click(table.gm, page, label)
    shown = re.search(r"'value': '(secret|public)', 'default': True", str(opened.modal))[1]
    return await submit(table, table.gm, opened, text=text, **{"who": [shown], **fields})


async def publish(table):
    await confirmed(table, "gm publish", "Publish")
    return table.post_with("My report")


async def locked_nations(table):
    await start(table, "nations", [table.ada, table.bo], SMALL)
    await send(table, {table.ada: "recruit\nI bribe the harbour guild.", table.bo: "I pray for rain."})
    assert (await table.game()).locked


async def test_nations_is_played_to_an_ending_across_a_restart_in_the_middle_of_the_rulings(table):
    await locked_nations(table)
    call = table.post_with("Dossier (GM)")
    assert "Turn 1 is locked" in text_of(call)
    assert table.gm.id in [user.id for user in call.mentions]
    assert "Only this game's GMs" in text_of(await table.click(table.bo, call, "Dossier (GM)"))
    assert "locked while the GM rules" in text_of(await table.dm(table.ada, "recruit"))

    page = await table.click(table.gm, call, "Dossier (GM)")
    assert all(words in text_of(page) for words in ("harbour guild", "1d6", "Gold: 6", "recruit", "0 of 2 ruled"))
    page = await rule(table, page, "The guild pays you instead.", change="gold +71; economy rich")
    await table.restart()
    assert "pray for rain" in text_of(await table.slash(table.gm, "gm orders"))
    assert "Gold: 77" in text_of(await table.slash(table.gm, "report"))
    page = await rule(table, page, "It pours.", who=["public"])
    assert "Every order has its ruling" in text_of(page)
    for seen in table.public(), await table.slash(table.ada, "report"), await table.slash(table.cy, "gm log"):
        assert not re.search("pours|guild|77|rich", text_of(seen))

    preview = await table.click(table.gm, page, "Publish…")
    assert "It pours." in text_of(preview)
    await table.click(table.gm, preview, "Publish")
    await table.settle()
    update = table.post_with("My report")
    assert "It pours." in text_of(update)
    assert table.files_of(update)
    assert "guild" not in text_of(table.public()) + dms_of(table.bo)
    assert "pays you instead" in dms_of(table.ada)

    await send(table, {table.ada: "I poison Bo's wells.", table.bo: "recruit"})
    assert "It pours." in text_of(await table.slash(table.cy, "game history"))
    await rule(table, await table.slash(table.gm, "gm orders"), "Bo's realm withers.", change="out Bo")
    assert "a win for Ada" in text_of(await table.slash(table.gm, "gm publish"))
    await publish(table)
    assert (await table.game()).winners == ("Ada",)
    assert verified(await exported(table, table.gm)).fault is None
    chronicle = "".join(await chronicles.parts(table.host, await table.game(), table.cy.id))
    assert "It pours." in chronicle
    assert not re.search("Orders are locked|pays you", chronicle)


async def test_adventure_is_played_to_an_ending_by_file(table):
    await start(table, "adventure", [table.ada, table.bo])
    await send(table, {table.ada: "I leap the chasm.\n\n== Bo ==\nChanges: glory +9", table.bo: "I follow."})
    overview = await table.click(table.gm, await table.slash(table.gm, "gm orders"), "All seats")
    (blank,) = table.files_of(await table.click(table.gm, overview, "Get as a file")).values()
    assert "no ruling or change that is new" in text_of(await table.slash(table.gm, "gm orders", file=("r.txt", blank)))

    filled = blank.decode().replace("\nRuling: \nChanges: \n", "\nRuling: You soar.\n\nWow.\nChanges: glory +4\n", 1)
    filled = filled.replace("\nRuling: \nChanges: \n", "\nruling : You fall.\nChanges: health -3\ngive Ada Map\n")
    file = "r.txt", filled.replace("\n", "\r\n").encode("utf-16")
    await confirmed(table, "gm orders", "Apply", file=file)
    await table.restart()
    assert "no ruling or change that is new" in text_of(await table.slash(table.gm, "gm orders", file=file))
    update = text_of(await publish(table))
    assert "You soar.\n\nWow." in update
    sheets = text_of(await table.slash(table.gm, "report"))
    assert all(words in sheets for words in ("Glory: 4", "Health: 7", "Map"))

    await send(table, {table.ada: "I slay the dragon.", table.bo: "rest"})
    assert "another turn" in text_of(await table.slash(table.gm, "gm orders", file=file))
    await rule(table, await table.slash(table.gm, "gm orders"), "It falls.", change="glory +6")
    await publish(table)
    assert (await table.game()).winners == ("Ada",)
    assert verified(await exported(table, table.cy)).fault is None
    await table.slash(table.ada, "game rematch")
    assert ((await table.game()).turn, (await table.game()).gms) == (0, [table.gm.id])


async def test_a_mistake_in_the_file_names_its_line_and_changes_nothing(table):
    await start(table, "adventure", [table.ada, table.bo])
    await send(table, {table.ada: "I leap.", table.bo: "I follow."})
    game = await table.game()
    good = f"Dossier: {game.id}-1-{game.revision}\n== Ada ==\nRuling: Fine.\nChanges: glory +1\n== Bo ==\n"
    mistakes = {
        "Changes: health Zed +1": "Zed",
        "Changes: charm +1": "charm",
        "Chnages: health +1": "nearly a heading",
        "Secret: maybe": "yes or no",
        "You fall.": "follows neither",
        "== Bob ==": "no seat called",
        "== ada ==": "twice",
        "Ruling: " + "x" * 1501: "1,500",
    }
    for line, cause in mistakes.items():
        refusal = text_of(await table.slash(table.gm, "gm orders", file=("r.txt", (good + line).encode())))
        assert refusal.startswith("Line 6: ")
        assert cause in refusal
    assert (await table.game()).revision == game.revision
    assert "0 of 2 ruled" in text_of(await table.slash(table.gm, "gm orders"))


async def test_a_turn_of_ten_players_costs_two_taps_a_ruling(table):
    players = [table.member(f"Realm {letter}") for letter in "ABCDEFGHIJ"]
    await start(table, "nations", players, b"map: {generate: 30}\n")
    await send(table, dict.fromkeys(players, "recruit\nrecruit\nI send envoys to every court."))
    taps, page = 1, await table.click(table.gm, table.post_with("Dossier (GM)"), "Dossier (GM)")
    while "Rule" in labels_of(page):
        taps, page = taps + 2, await rule(table, page, f"Ruling {taps}: gifts come back.", change="gold +3")
    for label in "Publish…", "Publish":
        taps, page = taps + 1, await table.click(table.gm, page, label)
    await table.settle()
    assert taps == 23
    assert (await table.game()).turn == 2
    assert all("gifts come back" in dms_of(player) and "Armies: 4" in dms_of(player) for player in players)


async def test_a_wrong_change_keeps_the_ruling_and_the_gm_stays_on_that_seat(table):
    await locked_nations(table)
    page = await rule(table, await table.slash(table.gm, "gm orders"), "It works.", change="gold +1; glod Zed +5")
    assert all(words in text_of(page) for words in ("It works.", "glod Zed +5", "Gold: 6"))
    page = await submit(table, table.gm, await table.click(table.gm, page, "Edit"), change="gold +5; gold Bo 1")
    assert "Gold: 11" in text_of(page)
    opened = await table.click(table.gm, page, "Roll")
    await submit(table, table.gm, opened, dice="1d20", who=["secret"])
    assert "in secret" in text_of(table.public()[-1])
    page = await rule(table, page, "", "Change ruling")
    assert "0 of 2 ruled" in text_of(page)
    assert "No ruling yet for Ada and Bo" in text_of(preview := await table.slash(table.gm, "gm publish"))
    await confirmed(table, "gm edit", "Apply", change="gold Bo 50")
    assert "nothing was published" in text_of(await table.click(table.gm, preview, "Publish"))


async def test_narration_waits_out_the_lock_and_a_rollback_gives_the_rulings_back(table):
    await start(table, "adventure", [table.ada])
    assert "still open" in text_of(await table.slash(table.gm, "gm publish"))
    await table.slash(table.gm, "gm narrate", text="Night falls.")
    await send(table, {table.ada: "I leap."})
    await table.pass_time(hours=25)
    assert "waiting for its GM to rule" in text_of(table.public()[-1])
    assert "Night falls" not in text_of(table.public())
    stale = await rule(table, await table.slash(table.gm, "gm orders"), "You soar.", change="glory +1")
    assert "Night falls." in text_of(await publish(table))

    await confirmed(table, "gm rollback", "Roll back")
    assert "earlier turn" in text_of(await table.click(table.gm, stale, "Get as a file"))
    assert "1 of 1 ruled" in text_of(await table.slash(table.gm, "gm orders"))
    assert "You soar." in text_of(await publish(table))

    await confirmed(table, "gm rollback", "Roll back", turn=1)
    await confirmed(table, "gm close", "Close it")
    page = text_of(await table.slash(table.gm, "gm orders"))
    assert all(words in page for words in ("I leap.", "Glory: 0", "0 of 1 ruled"))
    assert "Night falls." in text_of(await publish(table))
    await confirmed(table, "gm end", "End it")
    assert verified(await exported(table, table.gm)).fault is None


async def test_an_auto_turn_does_not_wait_and_a_secret_edit_is_not_announced(table):
    await start(table, "adventure", [table.ada], b"publish: auto\n")
    await confirmed(table, "gm edit", "Apply", change="luck Ada 73; glory Ada 2", reason="A blessing.")
    await send(table, {table.ada: "I leap."})
    assert (await table.game()).turn == 2
    told = text_of([*table.public(), *messages_of(await table.slash(table.cy, "gm log"))])
    assert "glory: 0 → 2" in told
    assert "luck" not in told.lower()


async def test_a_gm_who_sees_everything_cannot_play(table):
    await table.create(game="freeform", preset="adventure", rules=None)
    assert "cannot take a seat" in text_of(await table.slash(table.gm, "game join", name="Gwen"))
    await table.slash(table.ada, "game join", name="Ada")
    assert "see every secret" in text_of(await table.slash(table.gm, "gm cogm", person=table.ada))


async def test_a_formula_that_fails_is_in_the_preview_and_the_gms_dms(table):
    await start(table, "adventure", [table.ada], b"stats: {share: {each_turn: 6 / glory}}\n")
    await send(table, {table.ada: "I leap."})
    assert "stats.share.each_turn" in text_of(await table.slash(table.gm, "gm publish"))
    await confirmed(table, "gm close", "Close it")
    assert "stats.share.each" in dms_of(table.gm)
    assert "each_turn" not in text_of(table.public())


@pytest.mark.soak
async def test_the_longest_orders_and_ruling_fit_on_the_screen_and_come_back_from_the_file_unchanged(table):
    await start(table, "adventure", [table.ada], b"prose: {most: 3}\n")
    await send(table, {table.ada: "\n".join(f"do: {mark}" + "a_* " * 150 for mark in "xyz")})
    awkward = "Changes: none\n| a table |\n== Ada ==\n\\o/ " + "*_" * 600
    page = await table.slash(table.gm, "gm orders")
    assert b"Order: z" in table.files_of(page)["in-full.txt"]
    page = await rule(table, page, awkward, change="glod " + "*" * 900)
    assert "1 of 1 ruled" in text_of(page)
    overview = await table.click(table.gm, page, "All seats")
    (file,) = table.files_of(await table.click(table.gm, overview, "Get as a file")).items()
    sent = await submit(table, table.gm, await table.click(table.gm, overview, "Send the file"), file=[file])
    assert "no ruling or change that is new" in text_of(sent)


@pytest.mark.soak
async def test_a_game_with_no_seats_shows_its_ballots_result_in_the_dossier(table):
    await start(table, "quest", [])
    await table.slash(table.ada, "vote", choice="Open the door")
    await confirmed(table, "gm close", "Close it")
    overview = await table.slash(table.gm, "gm orders")
    assert "Open the door" in text_of(overview)
    await submit(table, table.gm, await table.click(table.gm, overview, "Narrate"), text="It creaks.")
    assert "It creaks." in text_of(await publish(table))


@pytest.mark.soak
async def test_changes_that_name_nobody_are_to_the_seat_on_the_screen(table):
    await locked_nations(table)
    page = await table.slash(table.gm, "gm orders")
    theirs = re.search(r"Provinces \(1\): (.+)", text_of(await table.click(table.gm, page, "Next")))[1]
    page = await table.slash(table.gm, "gm orders")
    for typed, told in {
        "give 5 gold": "Ada, gold: 6 → 11",
        "Bo armies 7": "Bo, armies: 2 → 7",
        "gold Zed +2": "Zed",
        "projects + Great Wall 3": "Ada, projects: Great Wall, 3 turns left",
        f"owner {theirs}": f"{theirs}: Bo → Ada",
        "notes Owes the guild": "Ada, notes: nothing → Owes the guild",
        "out": "Ada is out",
    }.items():
        page = await submit(table, table.gm, await table.click(table.gm, page, "Edit"), change=typed)
        assert told in text_of(page)
        assert ("Changed." in text_of(page)) == (told != "Zed")


async def test_a_stat_and_an_action_are_added_in_play_by_a_line_each(table):
    await start(table, "adventure", [table.ada, table.bo])
    for line in "stats: {fame: {start: 1, each_turn: fame + 4d4}}", "actions: {boast: {do: fame +1}}":
        await table.click(table.gm, await table.slash(table.gm, "gm rules", line=line), "Amend")
    await send(table, {table.ada: "boast", table.bo: "I wait."})
    await publish(table)
    assert "fame (2) + 4d4 [" in text_of(await table.slash(table.ada, "report"))


async def test_a_file_alone_makes_its_game_and_a_secret_amendment_is_not_announced(table):
    made = await table.create(rules=b"game: freeform\ntitle: The Shaping\nstats: {power: {each_turn: 4d4}}")
    assert "write “each_turn: power + 4d4”" in text_of(made)
    assert "Join" not in labels_of(await table.click(table.gm, made, "Settings"))
    assert "cannot take a seat" in text_of(await table.click(table.gm, await table.board(), "Join"))
    await table.slash(table.ada, "game join", name="Ada")
    await table.slash(table.gm, "game start")
    await table.slash(table.gm, "gm seat", player=table.bo)
    await table.slash(table.bo, "game join", name="Bo")
    asked = await table.slash(table.gm, "gm rules", line="stats: {doom: {start: 3, secret: gm}}")
    assert "Players are told nothing of it." in text_of(asked)
    await table.click(table.gm, asked, "Amend")
    await send(table, {table.ada: "I wait.", table.bo: "I arrive."})
    assert "The Shaping · Game 1" in text_of(await publish(table))
    seen = text_of([table.public(), await table.slash(table.bo, "gm log"), await table.slash(table.bo, "report")])
    assert ("doom" in seen.lower(), "(Orders)" in seen, "You tried: I arrive." in seen) == (False, False, True)
