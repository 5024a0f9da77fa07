"""A draft in words, and what became of the text that was just read. What does not fit is attached whole."""

from collections.abc import Iterable, Sequence
from itertools import chain

import discord

from bot.host.actions.receipts import Receipt
from cogs.common.text import attach, bold, clip, escape, length
from rules.core.draft import Refused

DRAFTING, READY = discord.Colour(0x8E6BD8), discord.Colour(0x3BA55D)

# With a menu's or the questions' 2,200, these keep a message's embeds within Discord's 6,000, and a field in 1,024.
_ORDERS_ROOM, _FACTS_ROOM, _WARNINGS_ROOM = 2000, 500, 800
_FEEDBACK_ROOM = 1600
ECHO = 120
"""How much of a refused line is shown back."""


def fitting(blocks: Iterable[str], room: int) -> list[str]:
    """As many of the first blocks as fit in `room`, a line apart."""
    kept = []
    for block in blocks:
        if (room := room - length(block) - 1) < 0:
            break
        kept.append(block)
    return kept


def is_go(receipt: Receipt) -> bool:
    """Whether a receipt is for one seat's go. If that has ended, the game may be in another kind of phase by now."""
    return receipt.go_ended or receipt.game.turn_phase.one_by_one


def heading(receipt: Receipt) -> str:
    game = receipt.game
    if receipt.go_ended:  # the game has moved on, perhaps to another turn
        return receipt.seat
    return f"{receipt.seat} · {game.standing.title if game.standing else game.name}"


def draft_file(receipt: Receipt) -> discord.File:
    """The draft as a text file that reads back as the same draft."""
    return attach("orders.txt", "".join(f"{number}. {line}\n" for number, line in enumerate(receipt.lines, 1)))


def draft_embed(receipt: Receipt) -> tuple[discord.Embed, list[discord.File]]:
    preview, files = receipt.preview, []
    remarks = [*preview.remarks, *[""] * len(receipt.lines)]
    orders = [
        f"**{number}.** {escape(line)}" + (f" · *{escape(remark).strip()}*" if remark else "")
        for number, (line, remark) in enumerate(zip(receipt.lines, remarks, strict=False), 1)
    ]
    shown = fitting(orders, _ORDERS_ROOM)
    if len(shown) < len(orders):
        shown.append(f"… and {len(orders) - len(shown)} more. The whole draft is attached.")
        files.append(draft_file(receipt))
    facts = fitting([f"{escape(fact.label)}: {bold(fact.value)}" for fact in preview.facts], _FACTS_ROOM)
    dangers = [] if receipt.done else preview.warnings
    warnings = fitting([f"⚠️ {escape(text)}" for text in dangers], _WARNINGS_ROOM)
    if len(warnings) < len(dangers):
        warnings.append(f"… and {len(dangers) - len(warnings)} more. All the warnings are attached.")
        files.append(attach("warnings.txt", "\n".join(dangers) + "\n"))
    embed = discord.Embed(
        title=escape(clip(heading(receipt), 100)),
        description="\n".join(shown) or (None if is_go(receipt) else "*No orders yet.*"),
        colour=READY if receipt.ready else DRAFTING,
    )
    if receipt.picture:
        files.append(attach("map.png", receipt.picture.data, receipt.picture.alt))
    for name, lines in (
        ("With these orders" if orders else "Where you stand", facts),
        ("This turn", [*warnings, _status(receipt)]),
    ):
        if lines:
            embed.add_field(name=name, value="\n".join(lines), inline=False)
    return embed.set_author(name=clip(receipt.game.name, 100)), files


def _status(receipt: Receipt) -> str:
    game = receipt.game
    if is_go(receipt):
        return _go_status(receipt)
    if game.closing:
        return f"✅ **You are Ready, and that closes {escape(game.phase_label)}.** The update is on its way."
    if game.pause:
        when = "The game is paused."
    elif game.deadline:
        when = f"The turn closes {discord.utils.format_dt(game.deadline, 'R')}."
    elif game.closes_when_ready:
        when = "The turn closes when all are ready."
    else:
        when = "The turn lasts until a GM closes it."
    if receipt.ready:
        return f"✅ **You are Ready.** You can still change your orders. {when}"
    if receipt.last and game.closes_when_ready:
        return f"⏳ Nobody else is awaited, so **Ready closes the turn.** {when if game.deadline else ''}".strip()
    return f"⏳ {when}"


def _go_status(receipt: Receipt) -> str:
    game = receipt.game
    if receipt.done:
        return "✅ **Your go is over.** The update is on its way."
    if game.pause:
        return "⏳ The game is paused, so nothing can be played just now."
    until = f" It closes {discord.utils.format_dt(game.deadline, 'R')}." if game.deadline else ""
    if receipt.lines:
        return f"⏳ **These orders have not been played.** Change them, or press Play these.{until}"
    return f"⏳ It is your go, and each order is played as you give it.{until}"


def outcome(receipt: Receipt, refused: Sequence[Refused]) -> tuple[str, list[discord.File]]:
    """What came of the step that was played, or else how the text was read."""
    if receipt.answer is None:
        return feedback(refused, receipt.notes)
    lines = receipt.answer.lines
    blocks = [*map(_note, receipt.notes), *map(_result_line, lines)]
    shown = fitting(blocks, _FEEDBACK_ROOM)
    if len(shown) == len(blocks):
        return "\n".join(shown), []
    whole = attach("what-happened.txt", "\n".join([*receipt.notes, *lines]) + "\n")
    return "\n".join([*shown, "**The whole account is attached.**"]), [whole]


def _note(note: str) -> str:
    return f"-# {escape(' '.join(note.split()))}"


def _result_line(line: str) -> str:
    return _note(line) if line.startswith("  ") else escape(line)


def feedback(refused: Sequence[Refused], notes: Sequence[str]) -> tuple[str, list[discord.File]]:
    """How a text was read: its refusals first, since the player must act on them, and then its notes."""
    blocks = chain(map(_refusal, refused), map(_note, notes))
    shown = fitting(blocks, _FEEDBACK_ROOM)
    if len(shown) == len(refused) + len(notes):
        return "\n".join(shown), []
    whole = [
        *(f"Line {each.number}: " * bool(each.number) + f"{each.line}\n    {each.why}" for each in refused),
        *notes,
    ]
    total = f"**{len(refused):,} refused and {len(notes):,} noted in all.** The whole list is attached."
    return "\n".join([*shown, total]), [attach("how-it-was-read.txt", "\n".join(whole) + "\n")]


def _refusal(refused: Refused) -> str:
    line = clip(refused.line, ECHO)
    return f"❌ {_where(refused)}{bold(line)}\n{escape(refused.why)}" if line else f"❌ {escape(refused.why)}"


def _where(refused: Refused) -> str:
    return f"Line {refused.number}: " if refused.number > 1 else ""
