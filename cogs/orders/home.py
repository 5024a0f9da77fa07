"""The panel's first screen: the player's land, the draft, what is amiss, and the likeliest orders."""

from collections.abc import Sequence

import discord

from bot.host.actions.receipts import Receipt
from bot.host.engine.opaque import HostedRuleset
from cogs.common.text import bold, escape
from cogs.common.ui.controls import button
from cogs.common.ui.layouts import Beside, Card, Divider, Image, Part
from cogs.orders import ambiguities, menu_pages, receipts, screens, steward_pages, teammates, tools
from cogs.orders.pictures import Page
from cogs.orders.receipts import Room
from cogs.orders.tools import Button
from rules.core.draft import Choice
from rules.core.prose import many

MOST_CONTROLS = 12
_LONG_DRAFT, _DRAFT_ROOM = 8, 1100
"""In orders and in characters. A longer one is summed up."""
_MOST_WARNINGS, _MOST_REMEDIES = 5, 4
_KEPT_FREE = 3
"""Controls that no warning's answer may take, so that the likeliest orders stay in sight."""


def home_page(receipt: Receipt, ruleset: HostedRuleset, lead: str = "", files: Sequence[discord.File] = ()) -> Page:
    title, status = receipts.title(receipt), receipts.status(receipt)
    lead = "\n".join(filter(None, [lead, receipts.not_ready(receipt)]))
    vote = _vote(receipt)
    room = Room(lead, title, status, escape(receipts.story_note(receipt)), vote.markdown if vote else "")
    read, listed = receipts.outcome(receipt, room, 1000)
    facts = receipts.facts(receipt, room)
    served = steward_pages.brief(receipt, room)
    draft = _draft(receipt, room)
    team = teammates.brief(receipt, room)
    story, last = screens.story_offer(receipt), _tools(receipt, ruleset)
    free = MOST_CONTROLS - sum(map(len, last)) - _buttons(story, draft, team, vote)
    warnings, answered = _warnings(receipt, room, min(_MOST_REMEDIES, free - _KEPT_FREE))
    others = [choice for choice in receipt.menu.choices if choice not in answered]
    shown = others[: free - _buttons(*warnings)]
    offered = [tools.choice(receipt, choice) for choice in shown]
    if receipt.menu.typed and not receipt.menu.choices:
        offered.append(tools.type_it(receipt))
    # After a first look the room goes to the draft, and only a choice that acts at a single tap keeps its hint.
    explains = not receipt.lines and (receipt.introduction or receipts.is_go(receipt))
    explained = [choice for choice in shown if explains or choice.order]
    welcome = room.take(map(escape, receipt.introduction), 600) if not receipt.lines and not read else []
    prompt = menu_pages.hints(receipt.menu.prompt, explained, min(room.left, 900))
    news = "\n".join(filter(None, [lead, read, *welcome]))

    def parts(picture: Image | None) -> list[Part]:
        card = Card(
            [draft, served, Divider() if (draft or served) and facts else None, facts], receipts.colour(receipt)
        )
        menu: list[Part] = [prompt, *tools.fitted(offered, 4)]
        return [title, picture, news, *listed, *files, story, card, vote, *warnings, *menu, team, status, *last]

    scene_of_action = [receipt.answer.focus] if receipt.answer and receipt.answer.focus else []
    return Page(receipt, parts, ruleset.has_map, (*scene_of_action, *(choice.label for choice in shown)))


def _buttons(*parts: Part) -> int:
    return sum(isinstance(part, Beside) for part in parts)


def _vote(receipt: Receipt) -> Beside | None:
    if (ballot := receipt.game.ballot) is None:
        return None
    vote = button("Vote", "ballot", receipt.game.id, receipt.game.polling.number, style=discord.ButtonStyle.primary)
    return Beside(f"🗳️ {bold(ballot.question or 'A ballot is open.')}", vote)


def _draft(receipt: Receipt, room: Room) -> Part:
    if not receipt.lines:
        return receipts.no_orders(receipt)
    if len(receipt.lines) <= _LONG_DRAFT and (whole := room.take(["\n".join(receipts.numbered(receipt))], _DRAFT_ROOM)):
        return whole[0]
    return Beside(receipts.summary(receipt, room), tools.tool(receipt, "See all", "draft"))


def _warnings(receipt: Receipt, room: Room, most_remedies: int) -> tuple[list[Part], list[Choice]]:
    """The gravest warnings, each beside the button that answers it if there is one, and those buttons' choices."""
    parts: list[Part] = []
    if receipt.questions:
        asked = f"❓ {escape(ambiguities.wording(receipt.questions[0]))} It is not in your draft yet."
        parts.append(
            Beside(asked, tools.tool(receipt, "Answer", "draft", "question", style=discord.ButtonStyle.primary))
        )
    texts, choices = receipt.preview.warnings, {choice.value: choice for choice in receipt.menu.choices}
    shown = room.take(map(receipts.warning, texts[:_MOST_WARNINGS]), min(700, room.left // 2))
    answered: list[Choice] = []
    for text, line in zip(texts, shown, strict=False):
        remedy = choices.get(receipt.preview.remedies.get(text, ""))
        if remedy and remedy not in answered and len(answered) < most_remedies:
            answered.append(remedy)
            parts.append(Beside(line, tools.choice(receipt, remedy)))
        elif parts and isinstance(parts[-1], str):
            parts[-1] += f"\n{line}"
        else:
            parts.append(line)
    if left := len(texts) - len(shown):
        every = tools.tool(receipt, "See them", "draft", "warnings")
        parts.append(Beside(f"⚠️ {many(left, 'more warning')}.", every))
    return parts, answered


def _tools(receipt: Receipt, ruleset: HostedRuleset) -> list[list[Button]]:
    if receipt.lines:
        first = [tools.tool(receipt, "Remove", "removing", 1)]
    else:
        first = [tools.tool(receipt, "Suggest", "suggest")] if ruleset.levels else []
    text = tools.tool(receipt, "Type orders" if tools.plays_at_once(receipt) else "Edit as text", "edit")
    more = tools.tool(receipt, "More options", "menu", 1)
    return [[*tools.undo(receipt), *first, text], [*steward_pages.way_in(receipt), more, *tools.ready(receipt)]]
