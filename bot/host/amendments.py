"""A GM's edits and rollbacks. Both go into the record, and a GM who plays needs another player's consent."""

from msgspec import Struct

from bot.host import chain, closing, deadlines, drafts, endings, jobs, lobby, trades
from bot.host.change import Change
from bot.host.desk import gm_change
from bot.host.frozen import catalogued, dump_orders, load_state
from bot.host.guards import Actor, StaleError, require_gm, require_playing, require_seat
from bot.host.host import Host
from bot.store import games, history
from bot.store.model import Draft, Game, Offer, Phase, Proposal
from bot.store.posts import Action, Button, Mention, Name, Span, Update
from rules.core.errors import Refusal

_MOST_TO_TELL = 1200


class Amendment(Struct, frozen=True):
    """An edit, or a rollback to the start of `turn`."""

    edit: str | None = None
    turn: int | None = None


class Outlook(Struct, frozen=True):
    """What an amendment would do."""

    revision: int
    turn: int
    lines: list[str]
    position: jobs.Position
    needs_consent: bool


async def preview(host: Host, game_id: int, actor: Actor, amendment: Amendment) -> Outlook:
    game = await host.game(game_id)
    require_gm(game, actor)
    return await _outlook(host, game, actor.user_id, amendment)


async def apply(host: Host, game_id: int, actor: Actor, amendment: Amendment, revision: int) -> bool:
    """`revision` is the preview's. Returns whether it is done, rather than put to the other players."""
    async with host.founding, gm_change(host, game_id, actor) as change:
        game = change.game
        if revision != game.revision:
            raise StaleError("The game has moved on since that preview, so nothing was changed.")
        outlook = await _outlook(host, game, actor.user_id, amendment)
        if not outlook.needs_consent:
            await _amend(host, change, actor.user_id, amendment, outlook)
            return True
        game.proposal = Proposal(game.next_number(), actor.user_id, amendment.edit, amendment.turn)
        change.as_gm(
            actor.user_id,
            "plays in this game, and so asks another player's consent to this:",
            *_bullets(outlook),
            buttons=(Button(Action.CONSENT, game.proposal.number), Button(Action.OBJECT, game.proposal.number)),
        )
        return False


async def answer(host: Host, game_id: int, user_id: int, number: int, *, consent: bool) -> None:
    async with host.founding, host.change(game_id) as change:
        game, proposal = change.game, change.game.proposal
        if proposal is None or proposal.number != number:
            raise Refusal("That request is no longer open.")
        chair = game.chair_of(user_id) or require_seat(game, user_id)
        if consent and user_id == proposal.user_id:
            raise Refusal("The consent must be another player's.")
        game.proposal = None
        if not consent:
            change.announce(Name(chair.seat), " says no, so nothing is changed.")
            change.note(Name(chair.seat), " refused consent.")
            return
        amendment = Amendment(proposal.edit, proposal.turn)
        outlook = await _outlook(host, game, proposal.user_id, amendment)
        await _amend(host, change, proposal.user_id, amendment, outlook, ", with the consent of ", Mention(user_id))


async def _outlook(host: Host, game: Game, gm: int, amendment: Amendment) -> Outlook:
    others = any(chair.user_id not in (None, gm) for chair in game.chairs)
    needs_consent = game.chair_of(gm) is not None and others
    if amendment.turn is None:
        require_playing(game)
        position = await host.position(game)
        played, lines = await host.workers.run(jobs.edit, position, amendment.edit or "")
        if sum(map(len, lines)) > _MOST_TO_TELL:
            raise Refusal("That changes too much to be announced in one post. Make it in several parts.")
        return Outlook(game.revision, game.turn, lines, jobs.Position(position.frozen, played.state), needs_consent)
    await _require_rollback(host, game, amendment.turn)
    restored = await _restored(host, game, amendment.turn)
    position = jobs.Position(await host.frozen(game), await history.position(host.db, game.id, restored))
    if catalogued(game.ruleset).stepwise:
        lines = [f"The last go that a person had in turn {amendment.turn} is played again, with new dice."]
    else:
        lines = [
            f"Turn {amendment.turn} is played again, with new dice.",
            "Its orders and trades come back as they were given, and the orders can be changed.",
        ]
    lines.append("All that came after it is undone.")
    return Outlook(game.revision, amendment.turn, lines, position, needs_consent)


async def _require_rollback(host: Host, game: Game, turn: int) -> None:
    # A game that its rules ended can be reopened, since that may be the very turn that went wrong.
    if game.phase is Phase.OVER and game.standing and game.standing.ending and not catalogued(game.ruleset).secretive:
        await lobby.require_room(host, lobby.Place(game.guild_id, game.channel_id))
    else:
        require_playing(game)
    latest = latest_rollback(game)
    if not latest:
        raise Refusal("No turn has closed yet, so there is nothing to roll back.")
    if not 1 <= turn <= latest:
        raise Refusal(f"The game can go back to a turn from 1 to {latest}.")


def latest_rollback(game: Game) -> int:
    """Where seats take goes, the go that is open can be begun again."""
    return game.turn if catalogued(game.ruleset).stepwise and game.phase is Phase.PLAYING else game.turn - 1


async def _restored(host: Host, game: Game, turn: int) -> int:
    opening, last = await history.revisions_of_turn(host.db, game.id, turn)
    return opening if catalogued(game.ruleset).stepwise else last


async def _amend(host: Host, change: Change, gm: int, amendment: Amendment, outlook: Outlook, *consent: Span) -> None:
    game = change.game
    if amendment.turn is not None:
        await _roll_back(host, change, amendment.turn, outlook.position)
        change.as_gm(gm, f"rolled the game back to turn {game.turn}", *consent, ".", *deadlines.when(game))
        change.post(Update(game.revision, game.commitment))
        return
    played, _ = await host.workers.run(jobs.edit, await host.position(game), amendment.edit or "")
    await chain.append(host, change, "edit", played.state, played.standing, text=amendment.edit, events=played.events)
    change.as_gm(gm, "edited the position", *consent, ":", *_bullets(outlook))
    if played.standing.ending:
        endings.conclude(change, played.standing.ending, played.standing.winners)
        return
    trades.void_impossible(change, outlook.position)
    position = jobs.Position(outlook.position.frozen, played.state, game.trades)
    await drafts.recheck(host, change, position, "a GM's edit")


async def _roll_back(host: Host, change: Change, turn: int, position: jobs.Position) -> None:
    game, ruleset = change.game, position.frozen.open()
    restored = await _restored(host, game, turn)
    standing = ruleset.standing(load_state(ruleset, position.state))
    await chain.append(host, change, "rollback", position.state, standing, restores=restored)
    game.ending, game.winners = None, ()
    closing.open_turn(change)
    if ruleset.stepwise:
        return
    undone = await history.record(host.db, game.id, (await history.revisions_of_turn(host.db, game.id, turn + 1))[0])
    game.offers = [Offer(game.next_number(), trade, accepted=True) for trade in undone.trades]
    for chair in game.acting:
        if chair.present and (orders := undone.orders.get(chair.seat)):
            chair.drafted = True
            change.write(games.set_draft(game.id, chair.seat, Draft(dump_orders(orders))))


def _bullets(outlook: Outlook) -> list[Span]:
    return [f"\n• {line}" for line in outlook.lines]
