"""What is kept, and what the channel is told, of orders that were posted there."""

from msgspec import structs

from bot.host.actions import direct_messages
from bot.host.actions.draft_access import Saving
from bot.host.actions.receipts import why_not_ready
from bot.host.core.change import Change
from bot.host.engine.opaque import HostedRuleset
from bot.store.channel_messages import Outcome
from bot.store.model import HeldText
from bot.store.posts import Action, Button, Code, Name, Span
from rules.core.draft import passes_over
from rules.core.prose import clipped, first_lines, many
from rules.core.sheet import Seat
from rules.core.typed.english import QUESTION

_MOST_ORDERS, _MOST_REFUSALS, _MOST_RESULTS, _MOST_KEPT, _LINE = 12, 3, 6, 40, 200


def outcome_of(ruleset: HostedRuleset, saving: Saving, *, used: bool) -> Outcome:
    edited = saving.edited
    refused = [(clipped(ruleset.redact(each.line), _LINE), each.why) for each in edited.refused if not each.meanings]
    notes = [ruleset.redact(note) for note in edited.notes[:_MOST_KEPT]]
    if len(refused) > _MOST_KEPT:
        notes.insert(0, f"{many(len(refused) - _MOST_KEPT, 'more line')} refused.")
    return Outcome(used, refused[:_MOST_KEPT], notes, list(saving.answer.lines) if saving.answer else [])


def is_chat(ruleset: HostedRuleset, sent: HeldText, saving: Saving) -> bool:
    """Whether nothing in a message was even an attempt at an order. Its words alone decide, and not the draft."""
    edited = saving.edited
    if direct_messages.word(sent) or not all(map(passes_over, edited.notes)):
        return False
    advice = ruleset.language.advice if hasattr(ruleset, "language") else ""
    return all(
        (advice in each.why or each.why == QUESTION) and not (each.meanings or any(map(str.isdigit, each.line)))
        for each in edited.refused
    )


def acknowledge(change: Change, seat: Seat, message_id: int) -> None:
    """A secret table's answer."""
    change.announce(
        Name(seat),
        ", I have read that, and so could everyone here. Check your receipt, which only you can open. ",
        *(Code("/orders"), " and DMs to me are secret."),
        buttons=(Button(Action.RECEIPT, message_id),),
    )


def in_the_open(saving: Saving, outcome: Outcome, *, linked: bool, discreet: bool) -> list[Span]:
    """An open table's receipt, after the seat's name. A `discreet` one leaves out what the seat's view alone shows."""
    edited, game, chair = saving.edited, saving.player.game, saving.player.chair
    in_a_go = game.whose_go == chair.seat
    none = ":" if in_a_go and (edited.refused or edited.ready) else " has no orders yet."
    heading = " played:" if edited.playing else "’s orders:" if edited.lines else none
    lines = [heading, *_some([f"{at}. {line}" for at, line in enumerate(edited.lines, 1)], _MOST_ORDERS, "order")]
    if not discreet:
        lines += _some([line for line in outcome.results if not line.startswith("  ")], _MOST_RESULTS, "line")
    lines += amiss(saving, structs.replace(outcome, refused=[]) if discreet else outcome)
    if discreet and (outcome.refused or outcome.results):
        lines.append(
            "❌ Part of that was refused. The receipt says why."
            if outcome.refused
            else "The receipt has what came of it."
        )
    lines += ["📖 The update will link the story."] * linked
    ready = "✅ Queued for their next go." if game.may_queue(chair) else "✅ Ready."
    lines += ["✅ That ends the go." if in_a_go else ready] * saving.ready
    return ["\n".join(lines)]


def amiss(saving: Saving, outcome: Outcome) -> list[str]:
    """What the player has still to see to."""
    edited = saving.edited
    most = _MOST_REFUSALS if outcome.used else 1  # what changed nothing may well be chat
    lines = _some([f"❌ “{clipped(line, 60)}”: {why}" for line, why in outcome.refused], most, "refusal")
    if edited.draft.questions:
        lines.append(
            f"❓ {many(len(edited.draft.questions), 'line')} could mean several things. The receipt asks which."
        )
    if edited.ready and not saving.ready:
        lines.append(f"✋ Not Ready, since {why_not_ready(saving.player, edited)}.")
    elif saving.player.game.whose_go == saving.player.chair.seat and edited.refused and edited.lines:
        lines.append("✋ Nothing has been played.")
    return lines


def _some(lines: list[str], most: int, noun: str) -> list[str]:
    return first_lines([clipped(line, _LINE) for line in lines], most, noun)
