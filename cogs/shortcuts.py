"""Each game's own commands. They only translate to text, and take their suggestions from the game's menu."""

from bot.host.actions import completions
from bot.host.engine.frozen import catalogued
from bot.host.engine.opaque import HostedRuleset
from bot.store.model import Game
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, hinted, unhinted
from cogs.common.slash.dynamic_commands import Command, TextOption, build_command
from cogs.common.ui.replies import acknowledge
from cogs.orders.commands import add_orders
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.shortcut import Blank, Shortcut


def _command(owner: type[HostedRuleset], shortcut: Shortcut) -> Command:
    async def game_meant(interaction: Interaction) -> Game:
        game = await find_game(interaction, seated=True)
        if game.ruleset != owner.name:
            here = catalogued(game.ruleset).title
            raise Refusal(f"That command is for {owner.title}, and this is {here}. Use /orders or /order.")
        return game

    def option(blank: Blank) -> TextOption:
        async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
            host, game = interaction.client.host, await game_meant(interaction)
            filled = {each.key: unhinted(getattr(interaction.namespace, each.key) or "") for each in shortcut.blanks}
            found = await completions.shortcut_option(
                host, game, interaction.user.id, shortcut.name, blank.key, filled, typed
            )
            return [hinted(choice.label, choice.hint) for choice in found]

        return TextOption(blank.key, blank.about, completer(suggest), blank.required)

    async def give(interaction: Interaction, options: dict[str, str]) -> None:
        await acknowledge(interaction)
        text = shortcut.text({key: unhinted(answer) for key, answer in options.items()})
        await add_orders(interaction, await game_meant(interaction), text)

    return build_command(shortcut.name, f"{shortcut.about} ({owner.title})", list(map(option, shortcut.blanks)), give)


async def setup(bot: Bot) -> None:
    for game in GAMES.values():
        for shortcut in game.shortcuts:
            bot.tree.add_command(_command(game, shortcut))
