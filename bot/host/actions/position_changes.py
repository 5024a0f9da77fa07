"""A GM's edits and rollbacks. Both go into the record, and a GM who plays needs another player's consent."""

from msgspec import Struct, structs

from bot.host.actions import endings, late_seats, private_reports, rechecking, rollback, rule_amendments
from bot.host.actions.goes import Start
from bot.host.core import authorship, chain, consent, deadlines, mentions, notebook
from bot.host.core.change import Change
from bot.host.core.gm_changes import gm_change
from bot.host.core.guards import Actor, require_gm, require_playing, require_seat
from bot.host.core.host import Host
from bot.host.engine import jobs, note_prose, refereeing
from bot.host.engine.errors import StaleError
from bot.store.model import Game, Proposal
from bot.store.note import Note
from bot.store.posts import Mention, Name, Span, bulleted, gm_mention
from rules.core.errors import Refusal
from rules.core.prose import first_lines

_MOST_TO_TELL = 1200
_MOST_LINES_TOLD = 12


class PositionChange(Struct, frozen=True):
    """An edit, or else a rollback: to the start of `turn`, of the seat's go or the phase `go`, or of the last."""

    edit: str | None = None
    turn: int | None = None
    go: str | None = None
    reason: str = ""
    """Why the edit is made, which the next update tells as story."""


class Preview(Struct, frozen=True):
    """What a change of position would do."""

    revision: int
    turn: int
    lines: list[str]
    position: jobs.Position
    needs_consent: bool
    start: Start | None = None
    """Where a rollback goes."""


async def preview(host: Host, game_id: int, actor: Actor, wanted: PositionChange) -> Preview:
    game = await host.game(game_id)
    require_gm(game, actor)
    return await _preview(host, game, actor.user_id, _with_seat_names(game, wanted))


async def apply(host: Host, game_id: int, actor: Actor, wanted: PositionChange, revision: int) -> bool:
    """Carries out what was previewed at `revision`. Returns False if it is put to the other players instead."""
    async with host.founding, gm_change(host, game_id, actor) as change:
        game = change.game
        if revision != game.revision:
            raise StaleError("The game has moved on since that preview, so nothing was changed.")
        wanted = _with_seat_names(game, wanted)
        previewed = await _preview(host, game, actor.user_id, wanted)
        if not previewed.needs_consent:
            await _carry_out(host, change, actor.user_id, wanted, previewed)
            return True
        start = previewed.start
        turn, go = (previewed.turn, rollback.seat_of(start) or start.phase.name or None) if start else (None, None)
        proposal = Proposal(game.next_number(), actor.user_id, wanted.edit, turn, go, reason=wanted.reason)
        reason = f"\nReason: {' '.join(wanted.reason.split())}" * bool(wanted.reason)
        consent.request(change, proposal, *bulleted(previewed.lines), reason)
        return False


async def answer(host: Host, game_id: int, user_id: int, number: int, *, consent: bool) -> None:
    """Answers a request for consent. The GM who asked can only say no, which withdraws it."""
    async with host.founding, host.change(game_id) as change:
        game, proposal = change.game, change.game.proposal
        if proposal is None or proposal.number != number:
            raise Refusal("That request is no longer open.")
        game.proposal = None
        if user_id == proposal.user_id:
            if consent:
                raise Refusal("The consent must be another player's.")
            change.as_gm(user_id, "withdrew the request for consent.")
            return
        chair = game.chair_of(user_id) or require_seat(game, user_id)
        if not consent:
            gm = proposal.user_id
            objector = "A player" if game.masked else Name(chair.seat)  # or that seat would be known not to be the GM's
            change.announce(gm_mention(gm), " ", objector, " says no, so nothing is changed.", ping=(gm,))
            change.note(objector, " refused consent.")
            return
        consented = ", with the consent of ", Mention(user_id, "another player")
        if proposal.rules:
            await rule_amendments.carry_out(host, change, proposal.user_id, proposal.rules, *consented)
            return
        if proposal.guest:
            await late_seats.welcome(host, change, proposal.user_id, proposal.guest, *consented)
            return
        if ruling := proposal.ruling:
            await notebook.add(host, change, ruling, proposal.user_id)
            told = "ruled for ", Name(str(ruling.seat)), *consented
            change.as_gm(proposal.user_id, *told, ". The next update tells it.")
            return
        wanted = PositionChange(proposal.edit, proposal.turn, proposal.go, proposal.reason)
        previewed = await _preview(host, game, proposal.user_id, wanted)
        await _carry_out(host, change, proposal.user_id, wanted, previewed, *consented)


def _with_seat_names(game: Game, wanted: PositionChange) -> PositionChange:
    """The change without mentions: an edit's text goes into the record, and is replayed with no people at hand."""
    edit = wanted.edit and mentions.in_option(game.chairs, wanted.edit)
    return structs.replace(wanted, edit=edit, reason=authorship.checked("edit", game, wanted.reason))


async def _preview(host: Host, game: Game, gm: int, wanted: PositionChange) -> Preview:
    needs_consent = consent.needed(game, gm)
    if wanted.edit is not None:
        require_playing(game)
        position = await host.position(game)
        played, lines = await host.workers.run(jobs.edit, position, wanted.edit)
        if sum(map(len, lines)) > _MOST_TO_TELL and not game.has_seatless_gm:
            raise Refusal("That changes too much to be announced in one post. Make it in several parts.")
        return Preview(game.revision, game.turn, lines, jobs.Position(position.frozen, played.state), needs_consent)
    start = await rollback.find(host, game, wanted.turn, wanted.go)
    then = await host.frozen(game, start.revision)
    position, lines = jobs.Position(then, start.state), await rollback.describe(host, game, start)
    return Preview(game.revision, start.standing.turn, lines, position, needs_consent, start)


async def _carry_out(
    host: Host, change: Change, gm: int, wanted: PositionChange, previewed: Preview, *consent: Span
) -> None:
    game = change.game
    if previewed.start:
        await rollback.go_back(host, change, previewed.start, gm, *consent)
        return
    played, _ = await host.workers.run(jobs.edit, await host.position(game), wanted.edit or "")
    schedule = game.phase_schedule
    if game.has_seatless_gm:  # its sheets have secrets, and a locked turn tells nothing yet
        public = await host.workers.run(refereeing.public_lines, await host.position(game), played)
        previewed = structs.replace(previewed, lines=first_lines(public, _MOST_LINES_TOLD))
    if wanted.reason:
        lines, touched = await host.workers.run(note_prose.edit_as_story, await host.position(game), played)
        lines = tuple(previewed.lines) if game.has_seatless_gm else lines
        await notebook.add(host, change, Note("edit", wanted.reason, seats=touched, lines=lines), gm)
    await chain.append(host, change, "edit", played.state, played.standing, text=wanted.edit, events=played.events)
    said = "edited the position", *consent, ":" if previewed.lines else ".", *bulleted(previewed.lines)
    if game.has_seatless_gm and not previewed.lines:
        change.note(gm_mention(gm), " ", *said)
    else:
        change.as_gm(gm, *said)
    if played.standing.ending:
        await private_reports.send_last_words(host, change)
        endings.conclude(change, played.standing.ending, played.standing.winners)
        return
    if game.phase_schedule != schedule:
        deadlines.restart_clock(change)
    await rechecking.recheck(host, change, "a GM's edit")
