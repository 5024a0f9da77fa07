import dataclasses

import pytest

from bot.host.actions import lobby, new_games, rule_choice, signup_rules
from bot.host.core.guards import Actor
from bot.host.core.transport import SignUpPost, TurnPost
from bot.store.model import Phase
from rules.core.dice import commitment
from rules.core.errors import Refusal
from tests.bot.host.table import ADA, BO, GM


async def test_the_setup_is_rolled_with_the_key_that_the_signup_post_promised(table):
    await table.begin()
    signup, opening = table.mail.story()
    assert isinstance(signup, SignUpPost)
    assert commitment(bytes.fromhex(opening.key)) == signup.commitment
    assert opening.commitment not in (None, signup.commitment)


async def test_a_game_does_not_start_until_its_commitment_is_posted(table):
    def fail(address, content):
        raise OSError

    table.mail.before = fail
    await table.begin()
    assert (await table.game()).phase is Phase.SIGNUP
    table.mail.before = lambda address, content: None
    await table.wait(minutes=1)
    assert table.mail.turns() == [1]


async def test_joining_again_changes_only_what_is_given(table):
    await table.create()
    await table.do(lobby.join, ADA, "Ada", {"start": "east heor", "school": "Fire"})
    sheet = await table.do(lobby.join, ADA, " Ada\u202e  the\nBold ", {"school": "water"})
    assert (sheet.name, sheet.answers["start"], sheet.answers["school"]) == ("Ada the Bold", "EH", "water")
    assert len((await table.game()).chairs) == 1


@pytest.mark.parametrize(
    ("name", "answers", "why"),
    [("ADA", {}, "already called"), ("x" * 33, {}, "32"), ("\u200b*", {}, "letter"), ("Bo", {"start": "H"}, "border")],
)
async def test_a_bad_sheet_is_refused(table, name, answers, why):
    await table.create()
    await table.do(lobby.join, ADA, "Ada", {"start": "EH"})
    with pytest.raises(Refusal, match=why):
        await table.do(lobby.join, BO, name, answers)
    assert len((await table.game()).chairs) == 1


async def test_only_a_gm_starts_and_only_with_enough_players(table):
    await table.create()
    await table.do(lobby.join, ADA, "Ada", {})
    with pytest.raises(Refusal, match="at least 2"):
        await table.do(lobby.start, GM)
    await table.do(lobby.add_computers, GM, "hard", 2)
    with pytest.raises(Refusal, match="GMs"):
        await table.do(lobby.start, Actor(ADA))
    await table.do(lobby.start, Actor(ADA, manager=True))
    assert len((await table.game()).living) == 3


async def test_a_channel_holds_one_game_and_a_server_its_quota(table):
    table.host.settings = dataclasses.replace(table.settings, games_per_server=2)
    await table.create(channel=1)
    with pytest.raises(Refusal, match="already lives"):
        await table.create(channel=1)
    await table.create(channel=2)
    with pytest.raises(Refusal, match="2 live games"):
        await table.create(channel=3)


async def test_practice_starts_at_once_is_rationed_and_expires(table):
    rules = await rule_choice.choose_rules(table.host, rule_choice.RulesChoice())
    for _ in range(3):
        table.id = (await new_games.practise(table.host, new_games.Channel(None, 5), ADA, rules, "Ada", rivals=2)).id
    with pytest.raises(Refusal, match="3 practice games"):
        await new_games.practise(table.host, new_games.Channel(None, 5), ADA, rules, "Ada")
    await table.service.settle()
    assert len(table.mail.of(TurnPost)) == 3
    await table.ready(ADA)
    assert (await table.game()).turn == 2
    await table.wait(days=14)
    assert table.mail.heard("practice game has expired") == 3


async def test_an_abandoned_signup_expires_and_frees_its_channel(table):
    await table.create()
    await table.wait(days=13)
    await table.do(lobby.join, ADA, "Ada", {})
    await table.wait(days=13)
    assert (await table.game()).phase is Phase.SIGNUP
    await table.wait(days=1)
    assert (await table.game()).ending == "expired"
    assert await table.create() == 2


async def test_new_rules_clear_only_the_answers_that_no_longer_fit(table):
    await table.create()
    await table.do(lobby.join, ADA, "Ada", {"start": "EH", "deity": "larka"})
    house = b"deities: {larka: null}\nspells: {veil: null, windfall: null}\n"
    rules = await rule_choice.choose_rules(table.host, rule_choice.RulesChoice(house=("house.yaml", house)))
    await table.do(signup_rules.change_rules, GM, rules)
    assert (await table.game()).chairs[0].sheet.answers == {"start": "EH"}
    assert table.mail.heard("cleared for Ada")
