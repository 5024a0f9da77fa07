"""Secret votes to pause, draw and concede."""

import pytest

from bot.host.actions import absences, gm_tools, votes
from tests.bot.host.table import ADA, BO, CY, GM, miss


@pytest.mark.parametrize(
    ("motion", "ending", "winners"),
    [("draw", "draw", ()), ("cancel", "cancelled", ()), ("concede", "concession", ("Cy",))],
)
async def test_ending_by_vote_needs_everyone(table, motion, ending, winners):
    await table.begin((ADA, BO, CY))
    await table.do(votes.propose, ADA, motion, winner="cy")
    await table.do(votes.cast, BO, 1, yes=True)
    assert (await table.game()).ending is None
    await table.do(votes.cast, CY, 1, yes=True)
    game = await table.game()
    assert (game.ending, game.winners) == (ending, winners)


async def test_a_vote_calls_everyone_and_names_no_proposer_or_objector(table):
    await table.begin((ADA, BO, CY))
    await table.do(votes.propose, ADA, "draw")
    await table.do(votes.cast, BO, 1, yes=False)
    assert table.mail.said()[-1] == "The vote to end the game in a draw did not pass."
    assert table.mail.heard(f"@{ADA} @{BO} @{CY} A player proposes") == table.mail.heard("@") == 1
    assert not any(table.mail.heard(name) for name in ("Ada", "Bo"))


async def test_a_player_under_a_caretaker_cannot_be_voted_out_of_a_game(table):
    await table.begin()
    await miss(table, 2)
    await table.do(votes.propose, ADA, "draw")
    await table.wait(days=2)
    assert (await table.game()).ending is None
    assert table.mail.heard("did not pass")


async def test_a_majority_pauses_and_resumes(table):
    await table.begin((ADA, BO, CY))
    await table.do(votes.propose, ADA, "pause", until="5 days")
    await table.do(votes.cast, BO, 1, yes=True)
    assert (await table.game()).pause.cause == "vote"
    await table.do(votes.propose, CY, "resume")
    await table.do(votes.cast, BO, 2, yes=True)
    assert (await table.game()).pause is None


@pytest.mark.parametrize("how", ["resigns", "leaves the server", "is replaced by the computer"])
async def test_a_vote_is_counted_again_when_the_last_who_has_not_voted_goes(table, how):
    await table.begin((ADA, BO, CY), schedule="1h")
    await table.do(votes.propose, ADA, "draw")
    await table.do(votes.cast, BO, 1, yes=True)
    if how == "resigns":
        await table.do(absences.resign, CY)
    elif how == "leaves the server":
        table.mail.gone.add(CY)
        await table.wait(hours=1)
    else:
        await table.do(gm_tools.seat, GM, "Cy", level="easy")
    assert (await table.game()).ending == "draw"


async def test_nobody_concedes_to_themselves_when_the_others_go(table):
    await table.begin(computers=1)
    await table.do(votes.propose, ADA, "concede", winner="Ada")
    await table.do(absences.resign, BO)
    assert ((await table.game()).ending, table.mail.heard("did not pass")) == (None, 1)
