"""Orders that a player posts in the game's channel.

The channel's answer is committed with the draft. At a secret table it is the same whatever became of the orders, since
even a refusal would tell rivals of the rest of the draft.
"""

from collections.abc import AsyncIterator
from datetime import datetime, timedelta
from functools import partial

from msgspec import Struct, structs

from bot.host.actions import channel_receipts, direct_messages, drafts, open_drafts
from bot.host.actions.draft_access import Precondition, Saving
from bot.host.actions.drafts import DrainDms
from bot.host.actions.receipts import Receipt
from bot.host.core import notebook
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine.opaque import HostedRuleset
from bot.store import channel_messages, games
from bot.store.channel_messages import Outcome
from bot.store.model import Chair, Game, HeldText, Phase
from bot.store.note import Note
from bot.store.posts import Action, Button, DirectMessage, Mention, Name, Notice
from rules.core.draft import Refused, tells_of_story
from rules.core.errors import Refusal
from rules.core.prose import clipped
from rules.core.report import Answer

MOST_STORIES = 3
"""That are linked for one seat in one update. A later one takes the last place."""
NOT_WHILE_MASKED = (
    "This game is anonymous, so I read no orders that are posted in the server, and did not read that. "
    "Players use /orders or a DM. If it gives a seat away, delete it."
)

_LOOK_BACK = timedelta(days=1)
"""From the turn's opening, so that a post which was meant for the turn before is answered."""
_OVERLAP = timedelta(minutes=5)
"""Players' posts are read side by side, so an earlier one may have been cut short when a later one was done."""
_SHORTEST_STORY, _LONGEST_STORY = 80, 4000
"""In characters. Less prose than that, with no orders, is chat."""


class Posted(Struct, frozen=True):
    """A person's own message."""

    user_id: int
    message_id: int
    sent: HeldText
    link: str
    """Empty if it is in a thread beside the game's channel, which the table may not be able to read."""


async def take(host: Host, game: Game, posted: Posted, drain_dms: DrainDms, *, by_menu: bool) -> Receipt:
    """Reads a message as orders. One `by_menu` has a private answer, so only an open table hears of it.

    If this raises, nothing is saved.
    """
    if game.masked:
        raise Refusal(NOT_WHILE_MASKED)
    if game.hides_actors and not by_menu:
        raise Refusal(f"Who acts is secret in {game.phase_label}, so I read no orders here. Use /orders or a DM.")
    await _require_unused(host, posted)
    seen = Precondition(sent_at=posted.sent.sent_at, on_save=partial(_saved, host, posted, by_menu))
    return await direct_messages.apply(host, game.id, posted.user_id, posted.sent, seen, drain_dms)


async def pass_over(host: Host, game_id: int, posted: Posted, why: str = "") -> None:
    """Marks as read a player's message that changed nothing, and tells them `why` in the channel."""
    async with host.change(game_id) as change:
        chair = change.game.chair_of(posted.user_id)
        if chair and direct_messages.word(posted.sent) == "undo" and _tells_of_draft(change.game, chair, posted):
            _keep(change, posted, Outcome(notes=[why]))
            channel_receipts.acknowledge(change, chair.seat, posted.message_id)
            return
        _keep(change, posted, Outcome())
        if why:
            change.announce(Mention(posted.user_id), f" {why}", ping=(posted.user_id,))


def _tells_of_draft(game: Game, chair: Chair, posted: Posted) -> bool:
    """Whether a message was refused for what a secret draft holds, since its sender could act when they sent it."""
    in_time = game.announced and not game.closing and posted.sent.sent_at >= game.opened_at
    return in_time and game.may_draft(chair) and not (game.drafts_are_public or game.hides_actors)


async def was_read(host: Host, message_id: int) -> bool:
    return await channel_messages.get(host.db, message_id) is not None


async def receipt(host: Host, game_id: int, user_id: int, message_id: int) -> tuple[Outcome, Receipt | None]:
    """For a message's author alone: what came of it, and their draft if they can still change it."""
    found = await channel_messages.get(host.db, message_id)
    if found is None:
        raise Refusal("That receipt is no longer kept. /orders shows your draft, and /report what came of a turn.")
    if found[0] != user_id:
        raise Refusal("That is another player’s receipt. /orders shows your own draft.")
    outcome = found[1]
    try:
        shown = await drafts.show(host, game_id, user_id)
    except Refusal:
        return outcome, None
    story = (await games.draft(host.db, game_id, shown.seat)).story * _has_story(outcome.notes)
    refused, answer = [Refused(*each) for each in outcome.refused], Answer(outcome.results) if outcome.results else None
    return outcome, structs.replace(shown, refused=refused, notes=outcome.notes, answer=answer, story=story)


async def games_to_read(host: Host) -> AsyncIterator[int]:
    """The live games, those whose turn closes soonest first. One may come twice."""
    async for game_id in games.by_urgency(host.db):
        yield game_id


async def read_from(host: Host, game: Game) -> datetime | None:
    """How far back the game's channel may hold a mention that was never answered. None if it takes no orders."""
    if game.guild_id is None or game.phase is not Phase.PLAYING or game.masked:
        return None
    latest, ignored = await channel_messages.latest(host.db, game.id), await channel_messages.ignored_until(host.db)
    return max(
        filter(None, [game.opened_at - _LOOK_BACK, latest and latest - _OVERLAP, ignored, game.mentions_given_up_at])
    )


async def warn_unread(host: Host, game_id: int) -> None:
    async with host.change(game_id) as change:
        change.game.mentions_given_up_at = change.now
        change.announce(
            "I was away, and could not read all that was posted here meanwhile."
            " If you posted orders that I have not answered, they are not in your draft.",
            buttons=(Button(Action.ORDERS),),
        )


async def _require_unused(host: Host, posted: Posted) -> None:
    if (found := await channel_messages.get(host.db, posted.message_id)) and found[1].used:
        raise Refusal("I have used that message already, and I do not read edits. Post any change as a new message.")


def _keep(change: Change, posted: Posted, outcome: Outcome) -> None:
    game = change.game
    change.write(
        channel_messages.drop_before(game.id, game.opened_at - 2 * _LOOK_BACK),
        channel_messages.add(game.id, posted.message_id, posted.user_id, posted.sent.sent_at, outcome),
    )


async def _saved(host: Host, posted: Posted, by_menu: bool, change: Change, saving: Saving) -> None:
    """Adds to the change that saves a draft all that follows from its having been posted."""
    await _require_unused(host, posted)
    game, seat, edited = change.game, saving.player.chair.seat, saving.edited
    ruleset = await host.ruleset(game)
    acted = bytes(edited.draft.orders) != bytes(saving.player.draft.orders) or edited.playing or edited.ready
    acted |= edited.delegation is not None
    linked = game.drafts_are_public and await _link_story(host, change, ruleset, posted, saving, acted=acted)
    outcome = channel_receipts.outcome_of(ruleset, saving, used=acted or linked)
    _keep(change, posted, outcome)
    buttons: tuple[Button, ...] = (Button(Action.RECEIPT, posted.message_id),)
    if by_menu and not (game.drafts_are_public and (acted or linked)):
        return
    if not acted and channel_receipts.is_chat(ruleset, posted.sent, saving):
        said = (
            "’s story will be linked from the update. It held no orders." if linked else ", I found no orders in that."
        )
        change.announce(Name(seat), said, buttons=buttons * bool(edited.refused))
    elif game.drafts_are_public:
        game.unposted_drafts.pop(seat, None)
        amiss = not by_menu and bool(edited.refused or edited.ready != saving.ready)
        spans = channel_receipts.in_the_open(saving, outcome, linked=linked, discreet=ruleset.has_secrets or by_menu)
        if game.turn_phase.one_by_one:
            open_drafts.post_waiting(change)
        else:
            buttons += (Button(Action.DRAFTS),)
        called = ("\n", Mention(posted.user_id), ", please look at that.") if amiss else ()
        change.announce(Name(seat), *spans, *called, buttons=buttons, ping=(posted.user_id,) * amiss)
    else:
        channel_receipts.acknowledge(change, seat, posted.message_id)
        if amiss_lines := channel_receipts.amiss(saving, outcome):
            private = Name(game.name), "\n".join([", of the orders that you posted:", *amiss_lines])
            change.post(DirectMessage(posted.user_id, Notice(private, (*buttons, Button(Action.ORDERS))), secret=True))


def _has_story(notes: list[str]) -> bool:
    return any(map(tells_of_story, notes))


async def _link_story(
    host: Host, change: Change, ruleset: HostedRuleset, posted: Posted, saving: Saving, *, acted: bool
) -> bool:
    """Notes a post's story for the next update. A game without proclamations does not part it from the orders."""
    seat, edited = saving.player.chair.seat, saving.edited
    story = edited.story or ruleset.redact(posted.sent.text) * _has_story(edited.notes)
    if not (posted.link and story) or (len(story) < _SHORTEST_STORY and not acted):
        return False
    waiting = (await notebook.open_notes(host, change)).values()
    earlier = [note for note in waiting if note.kind == "story" and note.seat == seat]
    for note in earlier[MOST_STORIES - 1 :]:
        await notebook.withdraw(host, change, note)
    note = Note("story", clipped(story, _LONGEST_STORY), seat=seat, link=posted.link)
    await notebook.add(host, change, note, posted.user_id)
    return True
