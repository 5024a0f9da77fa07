"""Amending the rules of a game in play. The open turn is the first to be played under them."""

from msgspec import Struct

from bot.host.actions import endings, queries, struck_orders, trades
from bot.host.core import chain, consent, deadlines, notebook
from bot.host.core.change import Change
from bot.host.core.gm_changes import gm_change
from bot.host.core.guards import Actor, require_gm, require_playing
from bot.host.core.host import Host
from bot.host.engine import amending
from bot.host.engine.amending import Amended
from bot.host.engine.errors import StaleError
from bot.host.engine.frozen import Frozen
from bot.host.engine.pictures import Turn
from bot.store import games, history
from bot.store.model import Game, Proposal, Status
from bot.store.note import Note
from bot.store.posts import Action, Button, Code, Span, bulleted, gm_mention
from rules.core.errors import Refusal

_CAUSE = "an amendment to the rules"
_AMENDED = ", amended"


class Preview(Struct, frozen=True):
    amended: Amended
    rulebook: str
    """The digest of the rules that it amends."""
    needs_consent: bool


async def preview(
    host: Host, game_id: int, actor: Actor, preset: str | None, house: tuple[str, bytes] | None
) -> Preview:
    """What a preset and a file would change in today's rules. Raises Refusal."""
    require_gm(game := await host.game(game_id), actor)
    require_playing(game)
    if not (preset or house):
        raise Refusal("To amend the rules, attach a house-rules file that holds only what is to change.")
    needs_consent = consent.needed(game, actor.user_id)
    amended = await host.workers.run(amending.read, await host.frozen(game), preset, house)
    # Whether hidden things survive an amendment says what they are, so a GM who plays learns it only in the open.
    if not (needs_consent and (await host.ruleset(game)).has_secrets):
        await _standing_under(host, game, amended.frozen)
    return Preview(amended, game.rulebook, needs_consent)


async def apply(host: Host, game_id: int, actor: Actor, seen: Preview) -> bool:
    """Makes the amendment that was previewed. Returns False if it is put to the other players instead."""
    async with host.founding, gm_change(host, game_id, actor) as change:
        game, frozen = change.game, seen.amended.frozen
        require_playing(game)
        if game.rulebook != seen.rulebook:
            raise StaleError("The rules have changed since that preview, so nothing was done. Send the file again.")
        if not consent.needed(game, actor.user_id):
            await _amend(host, change, actor.user_id, frozen, await _standing_under(host, game, frozen))
            return True
        proposal = Proposal(game.next_number(), actor.user_id, rules=frozen.body)
        consent.request(change, proposal, f" amend the rules, {_since(game)}.", *bulleted(seen.amended.announced))
        return False


async def carry_out(host: Host, change: Change, gm: int, rules: str, *consented: Span) -> None:
    """Makes an amendment that has had consent, or tells everyone why it cannot be made."""
    require_playing(change.game)
    frozen = Frozen(change.game.ruleset, rules)
    try:
        standing = await _standing_under(host, change.game, frozen)
    except Refusal as refusal:
        said = gm_mention(gm), f"’s amendment had consent, but the rules stay as they were. {refusal}"
        change.announce("GM ", *said, ping=(gm,))
        change.note(*said)
        return
    await _amend(host, change, gm, frozen, standing, *consented)


async def _standing_under(host: Host, game: Game, frozen: Frozen) -> Status:
    turn, untold = await queries.turn_of(host, game), []
    position = await host.position(game)
    events = turn.events
    if game.turn_phase.one_by_one:  # a seat's report runs from its last go
        events = await history.events(host.db, game.id, turn.opening, game.revision)
        for opening in await history.openings(host.db, game.id, game.turn - 1, game.turn):
            untold.append(Turn(position, await history.events(host.db, game.id, opening.revision, opening.revision)))
    return await host.workers.run(amending.standing_under, frozen, Turn(position, events), untold)


async def _amend(host: Host, change: Change, gm: int, frozen: Frozen, standing: Status, *consented: Span) -> None:
    game = change.game
    before, schedule, since = await host.position(game), game.phase_schedule, _since(game)
    lines = await host.workers.run_small(amending.announced, before.frozen, frozen)
    if lines:
        await notebook.add(host, change, Note("change", f"The rules were amended, {since}.", lines=tuple(lines)), None)
    await chain.append(host, change, "edit", before.state, standing, rules=frozen.body, text="\n".join(lines))
    await host.db.commit(games.add_rulebook(frozen.digest, game.ruleset, frozen.body))
    game.change_rules(frozen.digest, game.rules_label.removesuffix(_AMENDED) + _AMENDED)
    players = tuple(chair.user_id for chair in game.living if chair.user_id and chair.user_id != gm)
    said = "amended the rules", *consented, f", {since}:", *bulleted(lines), "\n", Code("/rules"), " shows them."
    if lines:
        change.as_gm(gm, *said, buttons=(Button(Action.ORDERS),), ping=players)
    else:
        change.note(gm_mention(gm), " amended a part of the rules that players do not see.")
    if standing.ending:
        endings.conclude(change, standing.ending, standing.winners)
        return
    if game.phase_schedule != schedule:
        deadlines.restart_clock(change)
    await trades.void_impossible(host, change, await host.position(game))
    saved = await struck_orders.saved_drafts(host, game)
    carried = await host.workers.run(amending.carry_drafts, before, await host.position(game), saved, _CAUSE)
    for seat, draft in carried.items():
        if draft.serial != saved[seat].serial:
            await struck_orders.strike(host, change, seat, draft, _CAUSE)
        else:
            change.write(games.set_draft(game.id, seat, draft))


def _since(game: Game) -> str:
    return f"from {game.whose_go}’s go in turn {game.turn}" if game.whose_go else f"from {game.phase_label}"
