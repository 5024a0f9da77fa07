"""Warlocks' orders as slash commands. Each only translates to text, and takes its suggestions from the menu."""

import re
from collections.abc import Iterable

from discord import app_commands
from discord.ext import commands

from bot.host import drafts
from bot.host.drafts import Menus
from bot.store.model import Game
from cogs.common.base import Bot, Interaction
from cogs.common.completing import Completer, Suggestion, completer, matching
from cogs.common.finding import find_game
from cogs.common.replies import acknowledge
from cogs.orders.commands import add_orders
from cogs.orders.searching import hinted, search, unhinted
from cogs.orders.trail import Path
from rules.catalogue import GAMES
from rules.core.draft import Choice
from rules.core.errors import Refusal
from rules.core.names import Names


async def _game(interaction: Interaction) -> Game:
    game = await find_game(interaction, seated=True)
    if game.ruleset != "warlocks":
        raise Refusal(f"That command is for Warlocks, and this is {GAMES[game.ruleset].title}. Use /orders or /order.")
    return game


async def _menus(interaction: Interaction) -> Menus:
    return await drafts.menus(interaction.client.host, (await _game(interaction)).id, interaction.user.id)


def _follow(menus: Menus, path: Path, option: object) -> Path:
    """One step on, by the choice that an option which is already filled names. Raises Refusal."""
    names = Names({choice.value: [choice.label, choice.value] for choice in menus(path).choices}, "choice", parts=True)
    return (*path, names.find(unhinted(str(option or ""))))


def _offered(typed: str, choices: Iterable[Choice]) -> list[Suggestion]:
    """Those whose names fit come before those whose hints do."""
    pairs = [hinted(choice.label, choice) for choice in choices]
    named = matching(typed, [name for _, name in pairs])
    return matching(typed, [pair for pair in pairs if pair[1] in named] or pairs)


def _choices(verb: str, after: str = "") -> Completer:
    """The choices under a verb, or under whatever the option `after` holds."""

    async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
        menus = await _menus(interaction)
        path = _follow(menus, (verb,), getattr(interaction.namespace, after)) if after else (verb,)
        return _offered(typed, [choice for choice in menus(path).choices if choice.value != "now"])

    return completer(suggest)


def _amounts(verb: str, after: str = "") -> Completer:
    async def suggest(interaction: Interaction, typed: str) -> list[Suggestion]:
        menus = await _menus(interaction)
        path = _follow(menus, (verb,), getattr(interaction.namespace, after)) if after else (verb,)
        return [
            hinted(choice.value, choice) for choice in menus(path).choices if choice.value.startswith(typed.lower())
        ]

    return completer(suggest)


@completer
async def _targets(interaction: Interaction, typed: str) -> list[Suggestion]:
    """All that follows the spell's name: a province, a ritual's sites, or whom to carry from where to where."""
    menus = await _menus(interaction)
    path = _follow(menus, ("cast",), interaction.namespace.spell)
    spell = next(choice.label for choice in menus(("cast",)).choices if choice.value == path[-1])
    found = search(menus, typed, path)
    return [hinted((choice.order or "").removeprefix(f"cast {spell} ").removeprefix("on "), choice) for choice in found]


def _parties(menus: Menus, origin: Path) -> dict[Path, Choice]:
    return {(*origin, "some", choice.value): choice for choice in menus((*origin, "some")).choices}


def _is_pick(choice: Choice) -> bool:
    return choice.value == "some" or "=" in choice.value or choice.value.startswith("@")


@completer
async def _destinations(interaction: Interaction, typed: str) -> list[Suggestion]:
    """Where the whole force can go, then where only its faster pieces can."""
    menus = await _menus(interaction)
    origin = _follow(menus, ("move",), getattr(interaction.namespace, "from"))
    places = {choice.value: choice for choice in menus(origin).choices if not _is_pick(choice)}
    for path, party in _parties(menus, origin).items():
        for choice in menus(path).choices if party.value.endswith("=1") else ():
            if not _is_pick(choice):
                places.setdefault(choice.value, Choice(choice.value, choice.label, "Only for the faster pieces"))
    return _offered(typed, places.values())


@completer
async def _pieces(interaction: Interaction, typed: str) -> list[Suggestion]:
    """After a comma, those that could go with the ones before it."""
    menus = await _menus(interaction)
    origin = _follow(menus, ("move",), getattr(interaction.namespace, "from"))
    *before, last = (part.strip() for part in typed.split(","))
    path = (*origin, "some")
    for part in before:
        path = _follow(menus, path, part)
    picks = [choice for choice in menus(path).choices if _is_pick(choice)]
    named = [Choice(pick.value, ", ".join([*before, pick.label.removeprefix("+ ")]), pick.hint) for pick in picks]
    return _offered(last, named if before else [Choice("all", "all", "Every piece that is free there"), *named])


async def _give(interaction: Interaction, *words: str) -> None:
    await acknowledge(interaction)
    await add_orders(interaction, await _game(interaction), " ".join(filter(None, map(unhinted, words))))


def _after(word: str, option: str) -> str:
    """Nothing for an option that was left out, and no second preposition for one that has its own."""
    return option if re.match(r"\s*(?:\Z|(?:on|at|in|from)\s)", option, re.IGNORECASE) else f"{word} {option}"


class Warlocks(commands.Cog):
    @app_commands.command(name="raise", description="Raise this turn's free Army")
    @app_commands.describe(province="Your Tower's, unless you name one with a Keep")
    @app_commands.autocomplete(province=_choices("raise"))
    async def raise_army(self, interaction: Interaction, province: str = "") -> None:
        await _give(interaction, "raise army", _after("at", province))

    @app_commands.command(description="Summon Units at your Tower, for Mana")
    @app_commands.describe(unit="Which Unit", count="How many, if more than one")
    @app_commands.autocomplete(unit=_choices("summon"), count=_amounts("summon", "unit"))
    async def summon(self, interaction: Interaction, unit: str, count: str = "") -> None:
        await _give(interaction, "summon", count, unit)

    @app_commands.command(description="Cast a spell")
    @app_commands.describe(spell="One that you know and can pay for", target="Where, if the spell needs a place")
    @app_commands.autocomplete(spell=_choices("cast"), target=_targets)
    async def cast(self, interaction: Interaction, spell: str, target: str = "") -> None:
        await _give(interaction, "cast", spell, _after("on", target))

    @app_commands.command(description="Offer your deity a Grand Prayer")
    @app_commands.describe(target="Where, if the prayer needs a place")
    @app_commands.autocomplete(target=_choices("pray"))
    async def pray(self, interaction: Interaction, target: str = "") -> None:
        await _give(interaction, "pray", _after("on", target))

    @app_commands.command(description="March, take land or attack")
    @app_commands.rename(origin="from")
    @app_commands.describe(origin="Where the force stands", to="Where it goes", pieces="Who goes, if not all")
    @app_commands.autocomplete(origin=_choices("move"), to=_destinations, pieces=_pieces)
    async def move(self, interaction: Interaction, origin: str, to: str, pieces: str = "") -> None:
        await _give(interaction, "move", pieces, "from", origin, "to", to)

    @app_commands.command(description="Build an improvement in one of your provinces")
    @app_commands.describe(improvement="What to build", province="One that you hold, or attack this turn")
    @app_commands.autocomplete(improvement=_choices("build"), province=_choices("build", "improvement"))
    async def build(self, interaction: Interaction, improvement: str, province: str) -> None:
        await _give(interaction, "build", improvement, "in", province)

    @app_commands.command(description="Pull down an improvement, to free its slot")
    @app_commands.describe(improvement="What to pull down", province="Where it stands")
    @app_commands.autocomplete(improvement=_choices("demolish"), province=_choices("demolish", "improvement"))
    async def demolish(self, interaction: Interaction, improvement: str, province: str) -> None:
        await _give(interaction, "demolish", improvement, "in", province)

    @app_commands.command(description="Choose your research project")
    @app_commands.describe(topic="What to research")
    @app_commands.autocomplete(topic=_choices("research"))
    async def research(self, interaction: Interaction, topic: str) -> None:
        await _give(interaction, "research", topic)

    @app_commands.command(description="Turn Mana into research")
    @app_commands.describe(amount="A number, or all")
    @app_commands.autocomplete(amount=_amounts("donate"))
    async def donate(self, interaction: Interaction, amount: str) -> None:
        await _give(interaction, "donate", amount)

    @app_commands.command(description="Destroy one of your Nodes, for Mana now")
    @app_commands.describe(province="Where the Node is")
    @app_commands.autocomplete(province=_choices("harvest"))
    async def harvest(self, interaction: Interaction, province: str) -> None:
        await _give(interaction, "harvest", province)

    @app_commands.command(description="Answer a Hero, dismiss one, or decide a captive's fate")
    @app_commands.describe(hero="Which Hero", answer="What you decide")
    @app_commands.autocomplete(hero=_choices("hero"), answer=_choices("hero", "hero"))
    async def hero(self, interaction: Interaction, hero: str, answer: str) -> None:
        await _give(interaction, answer, hero)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Warlocks())
