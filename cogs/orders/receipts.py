"""A draft in words, and what became of the text that was just read. What does not fit is attached whole."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

import discord

from bot.host.actions.receipts import Receipt
from cogs.common.text import attach, bold, clip, escape, length
from cogs.common.ui.layouts import TEXT_LIMIT
from rules.core.draft import Refused, tells_of_story
from rules.core.prose import many, some

DRAFTING, READY = discord.Colour(0x8E6BD8), discord.Colour(0x3BA55D)

ECHO = 120
"""How much of a refused line is shown back."""


_RESERVE = 600
"""For the short lines of a screen that are not counted, such as "… and 3 more"."""
_GIST = 80


class Room:
    """The text that a screen still has room for. Its parts take their share in order of importance."""

    def __init__(self, *fixed: str) -> None:
        self.left = TEXT_LIMIT - _RESERVE - sum(map(length, fixed))

    def take(self, blocks: Iterable[str], most: int) -> list[str]:
        """As many of the first blocks as fit, a line apart, in `most` characters or what is left."""
        kept = []
        for block in blocks:
            if (size := length(block) + 1) > min(most, self.left):
                break
            most, self.left = most - size, self.left - size
            kept.append(block)
        return kept


def is_go(receipt: Receipt) -> bool:
    """Whether a receipt is for a go that has come. If that has ended, the game may be in another kind of phase."""
    return receipt.go_ended or (receipt.game.turn_phase.one_by_one and not receipt.queueing)


def heading(receipt: Receipt) -> str:
    game = receipt.game
    if receipt.go_ended:  # the game has moved on, perhaps to another turn
        return receipt.seat
    if receipt.queueing:
        return f"{receipt.seat} · Your next go"
    return f"{receipt.seat} · {game.standing.title if game.standing else game.name}"


def draft_file(receipt: Receipt) -> discord.File:
    """The draft as a text file that reads back as the same draft."""
    return attach("orders.txt", "".join(f"{number}. {line}\n" for number, line in enumerate(receipt.lines, 1)))


def title(receipt: Receipt) -> str:
    public = " · Everyone can read this draft" * receipt.game.drafts_are_public
    return f"**{escape(clip(heading(receipt), 80))}**\n-# {escape(clip(receipt.game.name, 60))}{public}"


def colour(receipt: Receipt) -> discord.Colour:
    return READY if receipt.ready else DRAFTING


def facts(receipt: Receipt, room: Room) -> str:
    return "\n".join(room.take((f"{escape(each.label)}: {bold(each.value)}" for each in receipt.preview.facts), 400))


def no_orders(receipt: Receipt) -> str:
    if is_go(receipt):
        return ""
    return "*No orders of your own.*" if receipt.forecast and receipt.forecast.work else "*No orders yet.*"


def numbered(receipt: Receipt) -> list[str]:
    """Each order, with its cost or its odds."""
    remarks = [*receipt.preview.remarks, *[""] * len(receipt.lines)]
    return [
        f"**{number}.** {escape(line)}" + (f" · *{escape(remark).strip()}*" if remark else "")
        for number, (line, remark) in enumerate(zip(receipt.lines, remarks, strict=False), 1)
    ]


def summary(receipt: Receipt, room: Room) -> str:
    """A long draft by kind of order, and then the orders that have just been added to it."""
    groups: dict[str, list[str]] = {}
    for index, line in enumerate(receipt.lines):
        named = receipt.preview.groups[index : index + 1] or [line.partition(" ")[0].capitalize()]
        groups.setdefault(named[0], []).append(line)
    lines = [f"{bold(clip(name, 30))} ×{len(each)} · {escape(_gist(name, each))}" for name, each in groups.items()]
    shown = room.take(lines, 900)
    shown += [f"… and {many(len(lines) - len(shown), 'more kind')}."] * (len(shown) < len(lines))
    orders = numbered(receipt)
    new = room.take((f"New: {orders[index]}" for index in receipt.added), 400) if len(receipt.added) <= 3 else []
    return "\n".join([f"Your {many(len(orders), 'order')}:", *shown, *new])


def _gist(name: str, lines: Sequence[str]) -> str:
    rests = Counter(line.removeprefix(f"{name.lower()} ") for line in lines)
    return clip("; ".join(rest + f" (×{count})" * (count > 1) for rest, count in rests.items()), _GIST)


def warning(text: str) -> str:
    return f"⚠️ {escape(text)}"


def status(receipt: Receipt) -> str:
    game = receipt.game
    if is_go(receipt):
        return _go_status(receipt)
    if receipt.queueing:
        return _queue_status(receipt)
    if game.closing:
        news = "The update follows once any rulings are made." if game.has_seatless_gm else "The update is on its way."
        return f"✅ **You are Ready, and that closes {escape(game.phase_label)}.** {news}"
    if game.pause:
        when = "The game is paused."
    elif game.deadline:
        when = f"The turn closes {discord.utils.format_dt(game.deadline, 'R')}."
    elif game.closes_when_ready:
        when = "The turn closes when all are ready."
    else:
        when = "The turn lasts until a GM closes it."
    when = f"{_place_in_round(receipt)}{when}"
    if receipt.ready:
        return f"✅ **You are Ready.** You can still change your orders. {when}"
    if receipt.last and game.closes_when_ready:
        otherwise = when.replace("The turn closes", "Otherwise it closes") if game.deadline else ""
        return f"⏳ Nobody else is awaited, so **Ready closes the turn.** {otherwise}".strip()
    return f"⏳ {when}"


def _place_in_round(receipt: Receipt) -> str:
    order = receipt.game.standing.acting if receipt.game.together and receipt.game.standing else ()
    if receipt.seat not in order:
        return ""
    before = order[: order.index(receipt.seat)]
    return f"Your go is played after {escape(some(before, 3, 'others'))}. " if before else "Your go is played first. "


def _queue_status(receipt: Receipt) -> str:
    if receipt.ready:
        return (
            "✅ **Your go is queued**, and will be played and ended when it comes. If an order has become impossible,"
            " it waits for you instead. You can still change it."
        )
    waiting = f"⏳ It is {escape(receipt.game.whose_go or '')}’s go, so **nothing is played yet.**"
    if receipt.lines:
        return f"{waiting} Press Queue my go, or send `done`, to have these played as your whole go when it comes."
    return f"{waiting} You can draft your next go now, and queue it."


def _go_status(receipt: Receipt) -> str:
    game = receipt.game
    if receipt.done or receipt.ready:
        return "✅ **Your go is over.** The update is on its way."
    if game.pause:
        return "⏳ The game is paused, so nothing can be played just now."
    until = f" It closes {discord.utils.format_dt(game.deadline, 'R')}." if game.deadline else ""
    if receipt.lines:
        return f"⏳ **These orders have not been played.** Change them, or press Play these.{until}"
    return f"⏳ It is your go, and each order is played as you give it.{until}"


def outcome(receipt: Receipt, room: Room, most: int) -> tuple[str, list[discord.File]]:
    """What came of the step that was played, or else how the text was read."""
    asked = {question.line for question in receipt.questions}
    notes = [note for note in receipt.notes if note != story_note(receipt)]
    if receipt.answer is None:
        refused = [each for each in receipt.refused if not (each.meanings and each.line in asked)]
        return _feedback(refused, notes, room, most)
    lines = receipt.answer.lines
    blocks = [*map(_note, notes), *map(_result_line, lines)]
    shown = room.take(blocks, most)
    if len(shown) == len(blocks):
        return "\n".join(shown), []
    whole = attach("what-happened.txt", "\n".join([*receipt.notes, *lines]) + "\n")
    return "\n".join([*shown, "**The whole account is attached.**"]), [whole]


def story_note(receipt: Receipt) -> str:
    """The one line about a message's story, which goes beside the offer to proclaim it. Empty if there is no offer."""
    if not receipt.story or receipt.done:
        return ""
    noted = (note for note in receipt.notes if tells_of_story(note) and len(note) <= 2 * ECHO)
    return next(noted, f"Passed over “{clip(receipt.story, 40)}”, as story.")


def not_ready(receipt: Receipt) -> str:
    if not receipt.not_ready:
        return ""
    waiting = "Your next go is not queued" if receipt.queueing else "You are not Ready"
    state = "Your go is not over" if is_go(receipt) else waiting
    return f"✋ **{state}**, since {receipt.not_ready}."


def _note(note: str) -> str:
    return f"-# {escape(' '.join(note.split()))}"


def _result_line(line: str) -> str:
    return _note(line) if line.startswith("  ") else escape(line)


def _feedback(
    refused: Sequence[Refused], notes: Sequence[str], room: Room, most: int
) -> tuple[str, list[discord.File]]:
    """How a text was read: its refusals first, since the player must act on them, and then its notes."""
    blocks = chain(map(_refusal, refused), map(_note, notes))
    shown = room.take(blocks, most)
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
