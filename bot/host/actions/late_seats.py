"""Adding a seat to a game that has started, where its rules allow that: a GM invites, and the newcomer joins."""

from collections.abc import Mapping

from bot.host.actions import absences, lobby, rechecking
from bot.host.core import chain, consent, masks, notebook
from bot.host.core.change import Change
from bot.host.core.gm_changes import gm_change
from bot.host.core.guards import Actor, require_may_sit, require_playing
from bot.host.core.host import Host
from bot.host.engine import jobs
from bot.store.model import Chair, Game, Guest, Proposal
from bot.store.note import Note
from bot.store.posts import Action, Button, Mention, Name, Span, gm_mention
from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.sheet import Sheet


async def invite(host: Host, game_id: int, actor: Actor, user_id: int, name: str) -> bool:
    """Offers a person a new seat. Returns False if that is put to the other players instead.

    A game that asks nothing at sign-up seats them at once, under that name.
    """
    async with gm_change(host, game_id, actor) as change:
        game, ruleset = change.game, await host.ruleset(change.game)
        require_playing(game)
        _require_seatless(game, user_id)
        # A trial, so that a game which has no room, or takes no late joiners, says so to the GM.
        stranger = ruleset.computer_sheet([chair.sheet for chair in game.chairs], Whim(""))
        await host.workers.run(jobs.add_seat, await host.position(game), Sheet(stranger.name))
        _require_room(game, ruleset.seats[-1])
        guest = Guest(user_id, masks.deal_name(game.chairs) if game.masked else name)
        runs_it = user_id == actor.user_id or user_id in game.gms
        if runs_it and game.masked:
            raise Refusal("A GM cannot join an anonymous game late: the players' consent would show whose seat it is.")
        if not (consent.needed(game, actor.user_id) or (runs_it and any(chair.user_id for chair in game.chairs))):
            await welcome(host, change, actor.user_id, guest)
            return True
        proposal = Proposal(game.next_number(), actor.user_id, guest=guest)
        seen = ", who as a GM may have read petitions and secret rulings" * runs_it
        consent.request(change, proposal, " a new seat for ", Mention(user_id), f"{seen}.")
        return False


async def welcome(host: Host, change: Change, gm: int, guest: Guest, *consented: Span) -> None:
    """Carries out an invitation."""
    game, called = change.game, (guest.user_id,)
    require_playing(game)
    if not (await host.ruleset(game)).form([]):
        sheet = await _seat(host, change, guest.user_id, guest.name, {})
        change.as_gm(gm, "added a seat, ", Name(sheet.name), ", for ", Mention(guest.user_id), *consented, ".")
        return
    game.guests = [*(other for other in game.guests if other.user_id != guest.user_id), guest]
    said = "offered ", Mention(guest.user_id), " a new seat", *consented, "."
    way = " Press Join to fill in your sheet. The game does not wait until you have."
    change.announce("GM ", gm_mention(gm), " ", *said, way, buttons=(Button(Action.JOIN),), ping=called)
    change.note(gm_mention(gm), " ", *said)


async def withdraw(host: Host, game_id: int, actor: Actor, user_id: int) -> None:
    async with gm_change(host, game_id, actor) as change:
        if not change.game.invites(user_id):
            raise Refusal("They have no offer of a seat to withdraw.")
        change.game.drop_guest(user_id)
        change.as_gm(actor.user_id, "withdrew the offer of a seat to ", Mention(user_id), ".")


async def join(host: Host, game_id: int, user_id: int, name: str, answers: Mapping[str, str]) -> Sheet:
    """Takes the new seat that a GM has offered."""
    async with host.change(game_id) as change:
        require_playing(change.game)
        if not change.game.invites(user_id):
            raise Refusal("This game has started, and you have no offer of a new seat. Ask its GM for one.")
        return await _seat(host, change, user_id, name, answers)


async def introduction(host: Host, game: Game, chair: Chair) -> list[str]:
    return await host.workers.run_small(jobs.introduction, await host.position(game), chair.seat)


async def _seat(host: Host, change: Change, user_id: int, name: str, answers: Mapping[str, str]) -> Sheet:
    """Adds the seat. It is recorded as an edit that holds its sheet."""
    game, ruleset = change.game, await host.ruleset(change.game)
    _require_seatless(game, user_id)
    _require_room(game, ruleset.seats[-1])
    sheet = lobby.read_sheet(ruleset, name, answers, [chair.sheet for chair in game.chairs])
    played, lines = await host.workers.run(jobs.add_seat, await host.position(game), sheet)
    joined = Note("change", f"{sheet.name} joined the game in {game.phase_label}.", lines=tuple(lines))
    await notebook.add(host, change, joined, None)
    await chain.append(host, change, "edit", played.state, played.standing, sheets=[sheet], events=played.events)
    game.chairs.append(chair := Chair(sheet, user_id, added_at=game.revision))
    game.drop_guest(user_id)
    said = Mention(user_id, "A newcomer"), " joins the game as ", Name(sheet.name), "."
    change.announce(*said, "".join(f"\n{line}" for line in lines), buttons=(Button(Action.ORDERS),), ping=(user_id,))
    absences.heard_from(change, chair)
    await rechecking.recheck(host, change, f"the arrival of {sheet.name}")
    return sheet


def _require_seatless(game: Game, user_id: int) -> None:
    require_may_sit(game, user_id)
    if theirs := game.seat_held_by(user_id):
        played = "in this one" if game.masked else theirs.seat
        raise Refusal(f"Nobody can hold two seats in one game, and they have played {played}.")


def _require_room(game: Game, most: int) -> None:
    if len(game.living) >= most:
        raise Refusal(f"This game seats {most} at most. /gm seat with a seat and a player brings in a substitute.")
