"""The results of the test, and the button and form that complete it. Their message is all the state there is."""

import discord
from discord import ButtonStyle, ui

from cogs.channel_test.steps import ChannelTest, Result, StepOutcome
from cogs.common.base import Interaction
from cogs.common.text import clip, escape
from cogs.common.ui.controls import answers, button, form, handles, view
from cogs.common.ui.replies import acknowledge, reply
from cogs.posts.outgoing import SLATE

_ICONS = {
    StepOutcome.WORKS: "✅",
    StepOutcome.FAILS: "❌",
    StepOutcome.LIMITED: "⚠️",
    StepOutcome.UNTRIED: "⬜",
    StepOutcome.LEFT: "🧹",
}
_TO_DO = "⬜ **A button** and **a form**: press the button below, and submit the form that opens."


async def test_channel(interaction: Interaction, preface: str) -> None:
    interaction.client.host.pictures.spend(interaction.user.id)
    results = await ChannelTest(interaction).run()
    embed = discord.Embed(title=_verdict(results), colour=SLATE)
    embed.description = "\n".join([*map(_line, results), _TO_DO])
    finish = button("Test the button and form", "test_button", style=ButtonStyle.primary)
    await reply(interaction, preface, embeds=[embed], view=view([finish]))


def _verdict(results: list[Result]) -> str:
    outcomes = {result.outcome for result in results}
    if StepOutcome.FAILS in outcomes:
        return "Mend what is marked ❌ before a game is played here"
    return "A game can run here" + ", without what is marked ⚠️" * (StepOutcome.LIMITED in outcomes)


def _line(result: Result) -> str:
    return f"{_ICONS[result.outcome]} **{result.name}**" + f": {result.detail}" * bool(result.detail)


@handles("test_button")
async def _pressed(interaction: Interaction) -> None:
    field: ui.Label[ui.Modal] = ui.Label(
        text="Type anything, and submit", component=ui.TextInput(custom_id="text", default="Hello", max_length=50)
    )
    await interaction.response.send_modal(form("The button works", [field], "test_form"))


@handles("test_form")
async def _submitted(interaction: Interaction) -> None:
    await acknowledge(interaction, in_place=True)
    typed = escape(clip(answers(interaction).get("text", ""), 50))
    done = Result("A button", StepOutcome.WORKS), Result("A form", StepOutcome.WORKS, f"I read “{typed}”.")
    message = interaction.message
    embed = message.embeds[0] if message and message.embeds else discord.Embed(description=_TO_DO, colour=SLATE)
    embed.description = (embed.description or "").replace(_TO_DO, "\n".join(map(_line, done)))
    await reply(interaction, message.content if message else "", embeds=[embed])
