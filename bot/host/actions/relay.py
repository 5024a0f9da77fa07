"""Whispers in an anonymous game, which the bot carries from seat to seat, since a thread would show its members."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.host.actions.whispers import means_gms
from bot.host.core import authorship, masks, notebook
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine import jobs
from bot.store import whispers
from bot.store.model import THE_GM, Game, Phase, Whisper
from bot.store.posts import Action, Button, Name, Span
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed

_WORDS_FOR_A_TEAM = {"team", "my team", "our team", "faction", "my faction", "our faction"}
_HOW_TO_ANSWER = "\n\nAnswer with Reply. What you type here is read as orders."


class Audience(NamedTuple):
    """Who whispers, and to whom. `THE_GM` may stand for a seat."""

    sender: str
    named: tuple[str, ...]
    factions: tuple[str, ...] = ()


class Sent(NamedTuple):
    whisper: Whisper
    cautions: list[str]


def called(seat: str) -> str:
    return seat or "the GM"


def addressees(to: Audience | Whisper) -> str:
    return listed([*to.factions, *map(called, to.named)], "and")


def voice(game: Game, user_id: int) -> str:
    """The name under which a person begins a whisper. For a GM who plays it is their seat's. Raises Refusal."""
    return _voices(game, user_id)[0]


async def own_factions(host: Host, game: Game, seat: str) -> dict[str, tuple[str, ...]]:
    """The teams and factions that a seat belongs to, with their members. Only a team keeps its fallen."""
    if not (game.standing and game.standing.has_factions):
        return {}
    living, teams = {chair.seat for chair in game.living}, game.standing.teams
    factions = await host.workers.run_small(jobs.factions, await host.position(game))
    kept = {name: tuple(each for each in seats if each in living or name in teams) for name, seats in factions.items()}
    return {name: seats for name, seats in kept.items() if seat in seats}


async def address(host: Host, game: Game, user_id: int, typed: Sequence[str]) -> Audience:
    """The audience that a person has typed. Raises Refusal."""
    sender = voice(game, user_id)
    _require_open(game)
    own, seats = await own_factions(host, game, sender), {fold(chair.seat) for chair in game.living}
    named: list[str] = []
    factions: list[str] = []
    for each in typed:
        meant = [name for name in own if fold(each) in (fold(name), *_WORDS_FOR_A_TEAM) and fold(each) not in seats]
        if len(meant) > 1:
            raise Refusal(f"Say which: {listed(meant, 'or')}.")
        factions += meant
        if not meant:
            named.append(THE_GM if means_gms(game, each) else find_chair(game.living, each).seat)
    audience = Audience(
        sender, tuple(dict.fromkeys(name for name in named if name != sender)), tuple(sorted({*factions}))
    )
    await _readers(host, game, audience)
    return audience


async def answering(host: Host, game: Game, user_id: int, number: int) -> Audience:
    """The audience of a reply: all who had that whisper, from whichever of the person's voices it was meant for."""
    whisper, own_name = await _received(host, game, user_id, number)
    _require_open(game)
    own, living = await own_factions(host, game, own_name), {THE_GM, *(chair.seat for chair in game.living)}
    factions = tuple(name for name in whisper.factions if name in own)
    others = [name for name in whisper.named if name != own_name and name in living]
    return Audience(own_name, (*[whisper.sender] * (not factions), *others), factions)


async def send(host: Host, game_id: int, user_id: int, audience: Audience, text: str) -> Sent:
    """Keeps a whisper, and sends it by DM. Its writer is not told whether the DM arrived, which is about a person."""
    async with host.change(game_id) as change:
        game = change.game
        _require_open(game)
        if audience.sender not in _voices(game, user_id):
            raise Refusal("You no longer hold that seat, so nothing was sent.")
        if not (text := " ".join(authorship.checked("whisper", game, text).split())):
            raise Refusal("A whisper needs some words.")
        wanted = await _readers(host, game, audience)
        readers = tuple(name for name in wanted if audience.sender not in game.blocked.get(name, ()))
        deaf = [called(name) for name in wanted if name not in readers]
        cautions = [f"Your whispers are blocked by {listed(deaf, 'and')}."] if deaf else []
        if not readers:
            raise Refusal(f"{cautions[0]} Nothing was sent.")
        host.whispers.spend(user_id)
        game.whispers_sent += 1
        whisper = Whisper(game.whispers_sent, change.now, *audience, readers, text)
        change.write(*whispers.add(game.id, user_id, whisper))
        buttons = Button(Action.REPLY, whisper.number), Button(Action.BLOCK, whisper.number)
        for reader in {person for name in readers for person in _people(game, name)} - {user_id}:
            change.post(masks.call(game, reader, (*heading(whisper), f"\n“{text}”", _HOW_TO_ANSWER), buttons))
        if THE_GM in readers and not any(notebook.is_impartial(game, gm) for gm in game.gms):
            cautions.append("Mind that the GM also plays.")
    return Sent(whisper, cautions)


def heading(whisper: Whisper) -> tuple[Span, ...]:
    """Who whispered to whom. Only a seat's name is bold, so that a seat called “The GM” cannot pass for one."""
    who: tuple[Span, ...] = ("🎭 ", Name(whisper.sender)) if whisper.sender else ("The GM",)
    return *who, f" whispers to {addressees(whisper)}:"


async def kept_for(host: Host, game: Game, user_id: int) -> list[Whisper]:
    """The whispers to and from a person's seat, and as a GM the GMs', the oldest first."""
    voices = set(_voices(game, user_id))
    return [each for each in await whispers.of_game(host.db, game.id) if voices & {each.sender, *each.readers}]


def blocked_by(game: Game, user_id: int) -> list[str]:
    return list(dict.fromkeys(name for own_name in _voices(game, user_id) for name in game.blocked.get(own_name, ())))


async def block(host: Host, game_id: int, user_id: int, number: int) -> str:
    """Stops whispers from the sender of that one, whom it returns."""
    async with host.change(game_id) as change:
        whisper, own_name = await _received(host, change.game, user_id, number)
        change.game.blocked[own_name] = sorted({*change.game.blocked.get(own_name, ()), whisper.sender})
    return whisper.sender


async def unblock(host: Host, game_id: int, user_id: int, sender: str) -> None:
    async with host.change(game_id) as change:
        blocked = change.game.blocked
        for own_name in _voices(change.game, user_id):
            blocked[own_name] = [name for name in blocked.get(own_name, ()) if name != sender]


def _require_open(game: Game) -> None:
    if game.phase is Phase.SIGNUP:
        raise Refusal("In an anonymous game, whispers begin when the game starts.")
    if game.phase is Phase.OVER:
        raise Refusal("The game is over and the masks are off, so you can write to each other yourselves.")


def _people(game: Game, name: str) -> list[int]:
    """Who reads for a seat, or for the GMs. A GM who plays is a rival too, so does only if all the GMs play."""
    if name == THE_GM:
        return [gm for gm in game.gms if notebook.is_impartial(game, gm)] or game.gms
    return [chair.user_id for chair in game.chairs if chair.seat == name and chair.user_id]


def _voices(game: Game, user_id: int) -> list[str]:
    """The names under which a person whispers: their seat's, and then `THE_GM`. Raises Refusal if they have none."""
    chair = game.chair_of(user_id)
    if voices := [*([chair.seat] if chair else []), *[THE_GM] * (user_id in _people(game, THE_GM))]:
        return voices
    raise Refusal("Only this game's players and GMs can whisper in it.")


async def _received(host: Host, game: Game, user_id: int, number: int) -> tuple[Whisper, str]:
    """A whisper that a person has had, and the voice of theirs that it reached."""
    for whisper in await whispers.of_game(host.db, game.id):
        for own_name in _voices(game, user_id) if whisper.number == number else ():
            if own_name in whisper.readers:
                return whisper, own_name
    raise Refusal("That whisper is no longer kept for you. /whisper begins a new one.")


async def _readers(host: Host, game: Game, audience: Audience) -> list[str]:
    """The seats that an audience comes to. One that is out of the game whispers only with its team and the GMs."""
    sender, own = audience.sender, await own_factions(host, game, audience.sender)
    if sender and any(audience.named) and all(chair.seat != sender for chair in game.living):
        raise Refusal(f"{sender} is out of the game, and can whisper only to the GM or a team.")
    for name in audience.named:
        if not _people(game, name):
            raise Refusal(f"No person plays {name}, so there is nobody to whisper to." if name else "There is no GM.")
    members = [seat for faction in audience.factions for seat in own.get(faction, ()) if _people(game, seat)]
    if readers := [name for name in dict.fromkeys([*audience.named, *members]) if name != sender]:
        return readers
    raise Refusal("That names no person but you. Name another seat to whisper to.")
