"""Adding a seat to a game that has started, where its rules allow that."""

from collections.abc import Mapping

from bot.host.actions import absences, amendments, lobby
from bot.host.actions.gm_tools import gm_change
from bot.host.core import chain
from bot.host.core.guards import Actor, require_playing
from bot.host.core.host import Host
from bot.host.engine import jobs
from bot.store.model import Chair
from bot.store.posts import Action, Button, Mention, Name
from rules.core.errors import Refusal


async def add(
    host: Host, game_id: int, actor: Actor, user_id: int, name: str, answers: Mapping[str, str] | None = None
) -> None:
    """Gives a person a new seat. It is recorded as an edit that holds their sheet."""
    async with gm_change(host, game_id, actor) as change:
        game, ruleset = change.game, await host.ruleset(change.game)
        require_playing(game)
        if theirs := game.seat_held_by(user_id):
            raise Refusal(f"Nobody can hold two seats in one game, and they have played {theirs.seat}.")
        sheet = lobby.read_sheet(ruleset, name, answers or {}, [chair.sheet for chair in game.chairs])
        played = await host.workers.run(jobs.add_seat, await host.position(game), sheet)
        lobby.require_seat_free(game, ruleset)  # only now, so that a game which takes no late joiners says that
        await chain.append(host, change, "edit", played.state, played.standing, sheets=[sheet], events=played.events)
        game.chairs.append(chair := Chair(sheet, user_id, added_at=game.revision))
        added = "added a seat, ", Name(sheet.name), ", for ", Mention(user_id), "."
        change.as_gm(actor.user_id, *added, buttons=(Button(Action.ORDERS),), ping=(user_id,))
        absences.heard_from(change, chair)
        await amendments.recheck_open_business(host, change, f"the arrival of {sheet.name}")
