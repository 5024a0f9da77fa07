"""`/vote` and the tally's button, and `/ballot` for the GM."""

import hashlib
import re

from discord import TextStyle, app_commands, ui
from discord.ext import commands

from bot.host.actions import ballots
from bot.host.actions.ballots import Receipt
from bot.host.core.guards import require_gm, require_playing
from bot.host.core.host import Host
from bot.store.model import Game
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import bold, escape, unescaped
from cogs.common.ui.controls import MENU_LIMIT, answers, button, chosen, form, handles, option, selects, view
from cogs.common.ui.replies import acknowledge, promptly, reply
from cogs.gm.context import gm_context
from cogs.orders.screens import Screen
from rules.core.ballot import CHOICE_LIMIT, QUESTION_LIMIT
from rules.core.ballot_choices import DoubtfulChoice
from rules.core.errors import Refusal
from rules.core.prose import listed, many

_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)]|\[\s*\])\s+")
_YOURS = "\n-# Yours: "


@completer
async def _choices(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, await ballots.choices_in(interaction.client.host, await find_game(interaction)))


class Voting(commands.Cog):
    @app_commands.command(description="Vote in the open ballot, or with no choice withdraw your vote")
    @app_commands.describe(choice="Whom or what you vote for")
    @app_commands.autocomplete(choice=_choices)
    async def vote(self, interaction: Interaction, choice: app_commands.Range[str, 0, 1000] = "") -> None:
        async with promptly(interaction):
            game = await find_game(interaction)
            await _cast(interaction, game.id, game.polling.number, choice)


class BallotCommands(commands.GroupCog, group_name="ballot", group_description="The GM's tools for a ballot"):
    @app_commands.command(description="Set the question and options of the open ballot, or else of the next")
    @app_commands.describe(question="Without it and the options, a form opens", options="Separated by semicolons")
    async def ask(self, interaction: Interaction, question: str = "", options: str = "") -> None:
        game = await find_game(interaction)
        require_gm(game, actor(interaction, game))
        require_playing(game)
        if question or options:
            await _ask(interaction, game, question or game.polling.question, options.split(";") if options else None)
            return
        now = game.ballot or game.polling
        asked: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="question", default=now.question, max_length=QUESTION_LIMIT, required=False
        )
        lines: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="options", default="\n".join(now.options or ()), style=TextStyle.paragraph, required=False
        )
        fields = ui.Label(text="Question", component=asked), ui.Label(text="Options, one to a line", component=lines)
        await interaction.response.send_modal(form("The ballot", fields, "ballot-asked", game.id))

    @app_commands.command(description="Count a write-in as another choice")
    @app_commands.describe(write_in="The one to go", into="The choice that gets its votes")
    @app_commands.autocomplete(write_in=_choices, into=_choices)
    async def merge(self, interaction: Interaction, write_in: str, into: str) -> None:
        host, game, gm = await gm_context(interaction)
        old, new = await ballots.merge(host, game.id, gm, write_in, into)
        await reply(interaction, f"Votes for {bold(old)} now count for {bold(new)}.")


@handles("ballot-asked")
async def _asked(submitted: Interaction, game_id: int) -> None:
    given = answers(submitted)
    game = await submitted.client.host.game(game_id)
    await _ask(submitted, game, given.get("question", ""), given.get("options", "").splitlines())


async def _ask(interaction: Interaction, game: Game, question: str, options: list[str] | None) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    lines = (game.polling.options or ()) if options is None else [_BULLET.sub("", line) for line in options]
    is_open = await ballots.ask(host, game.id, actor(interaction, game), question, lines)
    kept = (await host.game(game.id)).polling
    shown = [bold(kept.question)] * bool(kept.question) + [f"- {escape(line)}" for line in kept.options or ()]
    when = "The tally will show this in a moment." if is_open else "This is kept for the next ballot."
    await reply(interaction, "\n".join([when, *shown]))


def _key(choice: str) -> str:
    """Stands for a choice in a control, since its place in the list can change and its text may be too long."""
    return hashlib.sha256(choice.encode()).hexdigest()[:16]


async def _cast(interaction: Interaction, game_id: int, number: int, typed: str, *, as_written: bool = False) -> None:
    screen = await cast(interaction.client.host, game_id, interaction.user.id, number, typed, as_written=as_written)
    await screen.show(interaction)


async def cast(host: Host, game_id: int, user_id: int, number: int, typed: str, *, as_written: bool = False) -> Screen:
    """Casts a vote, and gives the voter's answer."""
    try:
        receipt = await ballots.vote(host, game_id, user_id, typed, number=number, as_written=as_written)
    except DoubtfulChoice as doubt:
        rows = [[button(choice, "ballot-meant", game_id, number, _key(choice))] for choice in doubt.meanings]
        said = f"{escape(str(doubt))} Nothing is counted until you say."
        if doubt.write_in:
            rows.append([button("No, write mine in", "ballot-mine", game_id, number)])
            said += f"{_YOURS}{escape(doubt.write_in)}"
        return Screen(said, view=view(*rows))
    if receipt.decided:
        return Screen(f"{_said(receipt)} There is a majority, which ends the vote.")
    return _screen(game_id, number, receipt, _said(receipt))


def _said(receipt: Receipt) -> str:
    if not receipt.choices:
        return "You have no vote in this ballot now."
    weights = {each.choice: each.weight for each in receipt.poll.tally()}
    backed = listed([f"{bold(choice)} ({many(weights[choice], 'vote')})" for choice in receipt.choices], "and")
    return f"You vote for {backed}."


def _screen(game_id: int, number: int, receipt: Receipt, markdown: str) -> Screen:
    """The voter's own screen, on which every choice is a tap."""
    ballot = receipt.poll.ballot
    offered = [each for each in receipt.poll.choices() if each not in receipt.choices][: 4 * MENU_LIMIT]
    prompt = ("Also vote for…" if ballot.approval else "Change to…") if receipt.choices else "Vote for…"
    menus = selects(prompt, [option(each, _key(each)) for each in offered], "ballot-picked", game_id, number)
    buttons = [button("Write in", "ballot-write", game_id, number)] * ballot.write_ins
    buttons += [button("Withdraw", "ballot-withdraw", game_id, number)] * bool(receipt.choices)
    return Screen(markdown, view=view(*([menu] for menu in menus), buttons))


@handles("ballot")
async def _open(click: Interaction, game_id: int, number: int) -> None:
    async with promptly(click):
        host = click.client.host
        receipt = await ballots.own_vote(host, await host.game(game_id), click.user.id, number)
        said = _said(receipt) if receipt.choices else "You have not voted."
        question = bold(receipt.poll.ballot.question or "The vote")
        await _screen(game_id, number, receipt, f"{question}\n{said}").show(click)


@handles("ballot-picked")
async def _picked(click: Interaction, game_id: int, number: int, _menu: int) -> None:
    await _meant(click, game_id, number, chosen(click))


@handles("ballot-meant")
async def _meant(click: Interaction, game_id: int, number: int, key: str) -> None:
    async with promptly(click, in_place=True):
        host = click.client.host
        receipt = await ballots.own_vote(host, await host.game(game_id), click.user.id, number)
        if (choice := next((each for each in receipt.poll.choices() if _key(each) == key), None)) is None:
            await _screen(game_id, number, receipt, "That is no longer on the ballot, so nothing was changed.").show(
                click
            )
        else:
            await _cast(click, game_id, number, choice)


@handles("ballot-withdraw")
async def _withdraw(click: Interaction, game_id: int, number: int) -> None:
    async with promptly(click, in_place=True):
        await _cast(click, game_id, number, "")


@handles("ballot-write")
async def _write(click: Interaction, game_id: int, number: int) -> None:
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="choice", max_length=CHOICE_LIMIT)
    fields = [ui.Label(text="What do you vote for?", component=field)]
    await click.response.send_modal(form("Write in", fields, "ballot-written", game_id, number))


@handles("ballot-written")
async def _written(submitted: Interaction, game_id: int, number: int) -> None:
    async with promptly(submitted, in_place=True):
        if not (typed := answers(submitted).get("choice", "").strip()):
            raise Refusal("That was empty, so nothing was changed.")
        await _cast(submitted, game_id, number, typed)


@handles("ballot-mine")
async def _as_written(click: Interaction, game_id: int, number: int) -> None:
    """The write-in is read back from the question's last line, so that it outlives a restart."""
    assert click.message is not None
    written = unescaped(click.message.content.rpartition(_YOURS)[2])
    async with promptly(click, in_place=True):
        await _cast(click, game_id, number, written, as_written=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Voting())
    await bot.add_cog(BallotCommands())
