"""/trade, and the Accept and Decline buttons. Offers and answers are public; the host posts them."""

from string import digits

from discord import ButtonStyle, app_commands, ui
from discord.ext import commands

from bot.host.actions import completions, trades
from bot.host.core.guards import require_playing, require_seat
from bot.host.core.seat_names import find_chair
from bot.store.model import Game, Offer
from bot.store.posts import Action
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import bold, escape, render
from cogs.common.ui.controls import button, handles, view
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import acknowledge, reply
from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.sheet import Seat

_ANSWERS_SHOWN = 5
_ACCEPTED, _OPEN = "✅\u00a0Accepted.", "⏳\u00a0Open."


async def _seated(interaction: Interaction) -> tuple[Game, Seat]:
    game = await find_game(interaction, seated=True)
    require_playing(game)
    return game, require_seat(game, interaction.user.id).seat


async def _goods(interaction: Interaction, game: Game, seat: Seat, giver: Seat, typed: str) -> list[Suggestion]:
    """Completes what follows the last comma. All of it comes from the asker's own view."""
    goods = await completions.goods(interaction.client.host, game, seat, giver)
    *before, last = (part.strip() for part in typed.split(","))
    taken = {part.lstrip(digits).strip().lower() for part in before} | ({"nothing"} if before else set())
    examples = [each for each in goods if each.lstrip(digits).strip().lower() not in taken]
    return [", ".join([*before, str(example)]) for example in matching(last, examples)]


@completer
async def _partners(interaction: Interaction, typed: str) -> list[Suggestion]:
    game, seat = await _seated(interaction)
    return matching(typed, [chair.seat for chair in game.living if chair.seat != seat and not chair.empty])


@completer
async def _own_goods(interaction: Interaction, typed: str) -> list[Suggestion]:
    game, seat = await _seated(interaction)
    return await _goods(interaction, game, seat, seat, typed)


@completer
async def _their_goods(interaction: Interaction, typed: str) -> list[Suggestion]:
    game, seat = await _seated(interaction)
    partner = find_chair(game.living, interaction.namespace.to or "")
    return await _goods(interaction, game, seat, partner.seat, typed)


@completer
async def _own_offers(interaction: Interaction, typed: str) -> list[Suggestion]:
    game, seat = await _seated(interaction)
    ruleset = await interaction.client.host.ruleset(game)

    def label(made: Offer) -> str:
        trade = made.trade
        goods = " for ".join(map(ruleset.describe_goods, (trade.gives, trade.gets))) * bool(trade.gives or trade.gets)
        return f"{made.number} · to {trade.partner}: {', '.join(filter(None, [str(trade.pact or ''), goods]))}"

    mine = [made for made in game.offers if made.trade.proposer == seat and not made.accepted]
    return matching(typed, [(label(made), str(made.number)) for made in mine])


async def _offer(interaction: Interaction, game: Game, to: str, give: str, get: str) -> None:
    host = interaction.client.host
    made = await trades.offer(host, game.id, interaction.user.id, to, give, get)
    other = bold(made.trade.partner)
    if game.chair(made.trade.partner).user_id is not None:
        outcome = f"It is posted for {other} to answer. Until then, `/trade withdraw` takes it back."
        outcome += escape(await trades.notes(host, game, made.trade))
    else:
        outcome = f"{other} {'accepts' if made.accepted else 'declines'}." + f" “{escape(made.why)}”" * bool(made.why)
    ruleset = await host.ruleset(game)
    counter = next((each for each in (await host.game(game.id)).offers if each.counters == made.number), None)
    if counter:
        outcome += f"\n\n{render(trades.describe(ruleset, counter))}"
        outcome += escape(await trades.notes(host, game, counter.trade))
    answers = view(_answers(game, counter.number)) if counter else None
    await reply(interaction, f"{render(trades.describe(ruleset, made))}\n{outcome}", view=answers)


def _answers(game: Game, number: int) -> list[ui.Button[ui.View]]:
    return [
        button(f"Accept {number}", Action.ACCEPT, game.id, number, style=ButtonStyle.success),
        button(f"Decline {number}", Action.DECLINE, game.id, number),
    ]


class Trade(commands.GroupCog, group_name="trade", group_description="Deal with the other players, in public"):
    @app_commands.command(description="Offer a trade, a gift or a pact. Once accepted, it binds")
    @app_commands.describe(
        to="Whom you offer it to",
        give="What you give, with commas between, or a pact such as: peace for 4 turns",
        get="What you get in return",
    )
    @app_commands.autocomplete(to=_partners, give=_own_goods, get=_their_goods)
    async def offer(self, interaction: Interaction, to: str, give: str, get: str = "nothing") -> None:
        await acknowledge(interaction)
        game, seat = await _seated(interaction)
        if notes := await trades.notes_before_binding(interaction.client.host, game, seat, to, give, get):
            question = f"The computer answers at once, and its yes binds you.{escape(notes)}"
            await confirm(interaction, question, "Offer it", lambda click: _offer(click, game, to, give, get))
        else:
            await _offer(interaction, game, to, give, get)

    @app_commands.command(name="list", description="This turn's offers, open and accepted")
    async def list_offers(self, interaction: Interaction) -> None:
        await acknowledge(interaction)
        game = await find_game(interaction, seated=True)
        require_playing(game)
        ruleset, chair = await interaction.client.host.ruleset(game), game.chair_of(interaction.user.id)
        lines = []
        for made in game.offers:
            lines.append(f"- {render(trades.describe(ruleset, made))} {_ACCEPTED if made.accepted else _OPEN}")
            if chair and chair.seat == made.trade.partner and not made.accepted:
                lines[-1] += escape(await trades.notes(interaction.client.host, game, made.trade))
        mine = [made.number for made in game.offers if chair and made.trade.partner == chair.seat and not made.accepted]
        rows = [_answers(game, number) for number in mine[:_ANSWERS_SHOWN]]
        listing = "\n".join(lines) or "There are no offers this turn."
        await reply(interaction, listing, view=view(*rows) if rows else None)

    @app_commands.command(description="Take back an offer that has not been accepted")
    @app_commands.describe(offer="Its number")
    @app_commands.autocomplete(offer=_own_offers)
    async def withdraw(self, interaction: Interaction, offer: str) -> None:
        await acknowledge(interaction)
        game, _ = await _seated(interaction)
        number = offer.lower().partition("·")[0].strip().removeprefix("offer").strip("# ")
        if not (number.isdecimal() and len(number) < 10):
            raise Refusal(f"{quoted(offer)} is not an offer's number. /trade list shows them.")
        await trades.withdraw(interaction.client.host, game.id, interaction.user.id, int(number))
        await reply(interaction, f"Offer {int(number)} is withdrawn.")


@handles(Action.ACCEPT)
async def _accept(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click)
    await trades.answer(click.client.host, game_id, click.user.id, number, accept=True)
    await reply(
        click, f"You have accepted offer {number}. It binds, and takes effect when the turn closes, before any order."
    )


@handles(Action.DECLINE)
async def _decline(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click)
    await trades.answer(click.client.host, game_id, click.user.id, number, accept=False)
    await reply(click, f"You have declined offer {number}.")


async def setup(bot: Bot) -> None:
    await bot.add_cog(Trade())
