"""However much a game has to say, each screen keeps within Discord's limits and the panel's own."""

import random

from msgspec import structs

from bot.host.actions import drafts
from bot.store.model import OpenQuestion
from cogs.common.text import length
from cogs.common.ui.layouts import TEXT_LIMIT, Image, layout
from cogs.orders import home, menu_pages, panel, screens
from rules.core.draft import Choice, Fact, Menu, Preview, Refused


def crowded(receipt, dice):
    def text():
        return f"{dice.random()} " + dice.choice("*a🐉") * dice.choice([3, 30, 120, 900])

    def some(make):
        return [make() for _ in range(dice.choice([0, 1, 4, 9, 40]))]

    lines, warnings = some(text), some(text)
    choices = [Choice(str(at), label, text()) for at, label in enumerate(some(text))]
    remedies = {warning: str(at) for at, warning in enumerate(warnings)}
    return structs.replace(
        receipt,
        lines=lines,
        added=list(range(len(lines)))[:2],
        can_undo=True,
        preview=Preview(some(lambda: Fact(text(), "1")), some(text), warnings, remedies=remedies),
        menu=Menu(text(), choices, "{}"),
        refused=some(lambda: Refused(text(), text())),
        notes=some(text),
        introduction=some(text),
        questions=some(lambda: OpenQuestion(text(), (text(), *some(text)))),
        story=dice.choice(["", text()]),
        not_ready="a question is still open",
    )


async def test_every_screen_fits(table):
    game = await table.start()
    ruleset, bare = await table.host.ruleset(game), await drafts.show(table.host, game.id, table.ada.id, panel.HOME)
    picture = Image("map.png", b"png")
    for seed in range(40):
        receipt = crowded(bare, random.Random(seed))
        first, *others = (
            home.home_page(receipt, ruleset).laid_out(picture),
            menu_pages.step_page(receipt, ruleset, 2).laid_out(picture),
            menu_pages.step_page(structs.replace(receipt, path=("a", "b")), ruleset, 2).laid_out(picture),
            menu_pages.removal_page(receipt, ruleset, 2).laid_out(picture),
            layout(*screens.receipt_parts(receipt, "", picture)),
        )
        assert sum(hasattr(each, "custom_id") for each in first.view.walk_children()) <= home.MOST_CONTROLS, seed
        for screen in first, *others:
            parts = list(screen.view.walk_children())
            ids = [each.custom_id for each in parts if hasattr(each, "custom_id")]
            assert len(parts) <= 40, seed
            assert len(ids) == len(set(ids)), seed
            assert sum(length(getattr(each, "content", "")) for each in parts) <= TEXT_LIMIT, seed
