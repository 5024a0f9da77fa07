"""The receipt, which answers typed orders with the whole draft, and the screen that offers to proclaim its story."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle, ui

from bot.host.actions.receipts import Receipt
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.text import attach, emphasised, escape
from cogs.common.ui.controls import button
from cogs.common.ui.layouts import Beside, Card, Divider, Image, Layout, Part, layout
from cogs.common.ui.replies import reply, show
from cogs.orders import ambiguities, receipts, steward_pages, teammates, tools
from cogs.orders.receipts import Room
from rules.core.report import PROCLAMATION_LIMIT


class Screen(NamedTuple):
    """An answer that can go to an interaction or, as the arguments of `send`, to a DM."""

    content: str
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[discord.File] = ()
    view: discord.ui.View | discord.ui.LayoutView | None = None

    async def show(self, interaction: Interaction) -> None:
        if isinstance(self.view, discord.ui.LayoutView):
            await show(interaction, Layout(self.view, list(self.files)))
        else:
            await reply(interaction, self.content, embeds=self.embeds, files=self.files, view=self.view)


def receipt_screen(receipt: Receipt, lead: str = "") -> Screen:
    """The answer to typed orders. `lead` is markdown."""
    picture = Image("map.png", receipt.picture.data, receipt.picture.alt) if receipt.picture else None
    made = layout(*receipt_parts(receipt, lead, picture))
    return Screen("", (), made.files, made.view)


def receipt_parts(receipt: Receipt, lead: str = "", picture: Image | None = None) -> list[Part]:
    title, status, held = receipts.title(receipt), receipts.status(receipt), receipts.not_ready(receipt)
    room = Room(lead, title, status, held, escape(receipts.story_note(receipt)))
    question = None if receipt.done else ambiguities.ask(receipt, room)
    read, files = receipts.outcome(receipt, room, min(1400, room.left // 2))
    facts = receipts.facts(receipt, room)
    served = steward_pages.brief(receipt, room)
    dangers = [] if receipt.done else receipt.preview.warnings
    warnings = room.take(map(receipts.warning, dangers), min(700, room.left // 2))
    if len(warnings) < len(dangers):
        warnings.append(f"… and {len(dangers) - len(warnings)} more. All the warnings are attached.")
        files.append(attach("warnings.txt", "\n".join(dangers) + "\n"))
    orders = "\n".join(receipts.numbered(receipt)) or receipts.no_orders(receipt)
    if orders and not room.take([orders], 2200):
        orders = f"{receipts.summary(receipt, room)}\n-# The whole draft is attached."
        files.append(receipts.draft_file(receipt))
    if receipt.done:
        row = [button("Orders", Action.ORDERS, receipt.game.id, 0)]
    else:
        row = [*tools.undo(receipt), tools.tool(receipt, "Open panel", "menu", 0), *tools.ready(receipt)]
    card = Card([title, orders, served, Divider(), facts, "\n".join([*warnings, status])], receipts.colour(receipt))
    news, team = "\n".join(filter(None, [lead, read, held])), teammates.brief(receipt, room)
    return [news, *_story_choices(receipt), question, picture, card, team, *files, row]


def story_offer(receipt: Receipt) -> Beside | None:
    note = receipts.story_note(receipt)
    return Beside(f"-# {escape(note)}", tools.tool(receipt, "Proclaim it…", "story")) if note else None


def _story_choices(receipt: Receipt) -> list[Part]:
    """`story_offer` for a receipt, which has room for both buttons."""
    offer = story_offer(receipt)
    return [offer.markdown, [tools.tool(receipt, "Proclaim it…", "story"), _petition(receipt)]] if offer else []


def _petition(receipt: Receipt) -> ui.Button[ui.View]:
    return button("Petition the GM…", "petition-story", receipt.game.id)


def story_parts(receipt: Receipt, story: str, *, at_once: bool) -> list[Part]:
    """Shows all that would become public, before anything does."""
    back = tools.tool(receipt, "Keep it private", "draft")
    if len(story) > PROCLAMATION_LIMIT:
        limit = f"A proclamation can have {PROCLAMATION_LIMIT:,} characters, and your story has more."
        return [f"{limit} Send the part that everyone should read, after `say`.", [_petition(receipt), back]]
    final = "It cannot be taken back." if at_once else "It joins your draft, where you can still remove it."
    proclaim = tools.tool(receipt, "Proclaim", "proclaim", style=ButtonStyle.primary)
    head = "**Everyone will read this, with the next update:**"
    return [
        Card([head, f"> {emphasised(story)}", f"-# {final}", [proclaim, _petition(receipt), back]], receipts.DRAFTING)
    ]
