"""Creating a game: a new one, a practice game or a rematch."""

import itertools
import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.host.actions import carrying_on
from bot.host.actions.lobby import DEFAULT_LEVEL, computer_chair
from bot.host.actions.rule_choice import Rules
from bot.host.actions.signup_rules import refit
from bot.host.core import masks
from bot.host.core.change import Change
from bot.host.core.guards import Actor, require_gm
from bot.host.core.host import Host
from bot.host.core.seat_names import clean_name
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.playing import require_computer
from bot.host.time.choosing import choose_schedule
from bot.store import games, past_games, people
from bot.store.model import Chair, Game, Phase, Secrets
from bot.store.posts import Notice, SignUp, calling
from bot.store.schedules import Schedule, Wait
from rules.core.dice import commitment
from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.sheet import NAME_LIMIT

DEFAULT_SCHEDULE = "48h"


class Channel(Struct, frozen=True):
    guild_id: int | None
    channel_id: int


async def create(
    host: Host,
    channel: Channel,
    user_id: int,
    rules: Rules,
    *,
    name: str = "",
    schedule: str = "",
    zone: str = "",
    open_orders: bool = False,
    together: bool = False,
    anonymous: bool = False,
) -> Game:
    """Opens a game's sign-up, with its creator as GM."""
    when, zone = await read_schedule(host, channel, schedule, zone)
    name, together = clean_name(name) if name else "", together and rules.frozen.open().stepwise
    return await _create(
        host,
        channel,
        user_id,
        rules,
        when,
        zone=zone,
        name=name,
        open_orders=open_orders,
        together=together,
        anonymous=anonymous,
    )


async def read_schedule(host: Host, channel: Channel, schedule: str, zone: str) -> tuple[Schedule, str]:
    """A new game's schedule and time zone, which is by default its server's. Raises Refusal."""
    usual_zone = "UTC" if channel.guild_id is None else (await people.server(host.db, channel.guild_id)).zone
    return choose_schedule(schedule or DEFAULT_SCHEDULE, zone, usual_zone, host.now())


async def practise(
    host: Host,
    channel: Channel,
    user_id: int,
    rules: Rules,
    name: str,
    answers: Mapping[str, str] | None = None,
    *,
    level: str = DEFAULT_LEVEL,
    rivals: int | None = None,
) -> Game:
    """A game against computer players, which starts at once and waits for its one player."""
    ruleset = rules.frozen.open()
    size = practice_size(ruleset, rivals)
    chairs = [Chair(ruleset.read_sheet(clean_name(name), answers or {}, []), user_id)]
    while len(chairs) < size:
        chairs.append(computer_chair(host, ruleset, chairs, level))
    return await _create(host, channel, user_id, rules, Wait(), chairs=chairs, practice=True)


def practice_size(ruleset: HostedRuleset, rivals: int | None) -> int:
    """How many seats a practice game has. Raises Refusal."""
    require_computer(ruleset)
    size = ruleset.usual_seats if rivals is None else rivals + 1
    if size not in ruleset.seats:
        raise Refusal(f"{ruleset.title} takes from {ruleset.seats[0] - 1} to {ruleset.seats[-1] - 1} rivals.")
    return size


async def rematch(host: Host, game_id: int, actor: Actor) -> Game:
    """Creates a game like a finished one, with the sheets of all who were still playing. Whoever asks is a GM."""
    old = await host.game(game_id)
    if old.phase is not Phase.OVER:
        raise Refusal("This game is not over yet.")
    if old.chair_of(actor.user_id) is None:
        require_gm(old, actor)
    # A practice game's one player gets back the seat that they resigned.
    players = [chair.user_id or old.gms[0] for chair in old.chairs if chair.level is None] if old.practice else []
    practice = players == [actor.user_id]
    if old.guild_id is None and not practice:
        raise Refusal("Start a new game with /practice.")
    if practice:
        chairs = [Chair(chair.sheet, None if chair.level else actor.user_id, chair.level) for chair in old.chairs]
    else:
        staying = [c for c in old.chairs if c.level or c.present or c.user_id == actor.user_id]
        chairs = [Chair(chair.sheet, chair.user_id, chair.level) for chair in staying]
    if old.earlier_rules or any(chair.added_at for chair in old.chairs):  # their sheets were read at different times
        ruleset = await host.ruleset(old)
        for index, chair in enumerate(chairs):
            chair.sheet = refit(ruleset, chair.sheet, [other.sheet for other in chairs[:index]])
    founder = actor.user_id
    if old.has_seatless_gm and not practice and old.chair_of(founder):  # a player must not become its GM
        if not old.gms:
            raise Refusal("This game needs a GM who does not play. One can start another with /game create.")
        founder = old.gms[0]
    return await _create(
        host,
        Channel(old.guild_id, old.channel_id),
        founder,
        Rules(await host.frozen(old), old.rules_label),
        old.schedule,
        zone=old.zone,
        name=await _rematch_name(host, old),
        chairs=_remasked(await host.ruleset(old), chairs) if old.anonymous else chairs,
        co_gms=[gm for gm in old.gms if gm != founder],
        practice=practice,
        open_orders=old.open_orders,
        together=old.together,
        anonymous=old.anonymous,
        notice=_left_out(old, chairs),
    )


def _remasked(ruleset: HostedRuleset, chairs: Sequence[Chair]) -> list[Chair]:
    """The chairs of an anonymous rematch. Everyone knows the old names, choices and order, so none of them is kept."""
    fresh = [chair for chair in chairs if chair.level]
    for user_id in (chair.user_id for chair in chairs if not chair.level):
        sheet = ruleset.read_sheet(masks.deal_name([*chairs, *fresh]), {}, [chair.sheet for chair in fresh])
        masks.seat_anywhere(fresh, Chair(sheet, user_id))
    return fresh


async def _rematch_name(host: Host, old: Game) -> str:
    """A rematch's name: after "Ember War" comes "Ember War (2)". A game with no name of its own passes none on."""
    if old.name == _usual_name(old.id, practice=old.practice):
        return ""
    stem, taken = re.sub(r" \(\d{1,3}\)$", "", old.name), await past_games.names_in_channel(host.db, old.channel_id)
    numbers = (f" ({number})" for number in itertools.count(2))
    names = (stem[: NAME_LIMIT - len(number)].rstrip() + number for number in numbers)
    return next(name for name in names if name not in taken)


def _usual_name(game_id: int, *, practice: bool) -> str:
    return f"{'Practice' if practice else 'Game'} {game_id}"


def _left_out(old: Game, kept: Sequence[Chair]) -> Notice | None:
    """Names those who have no seat in the rematch, and calls the ones who were only away."""
    gone = [chair for chair in old.chairs if all(chair.seat != other.seat for other in kept)]
    away = tuple(chair.user_id for chair in gone if chair.user_id is not None)
    who = listed([f"{chair.seat} ({'away' if chair.user_id else 'left'})" for chair in gone], "and")
    words = f"The rematch keeps no seat for {who}. To play, press Join on the sign-up post before the game starts."
    return Notice((*calling(away), words), ping=away) if gone else None


async def _create(
    host: Host,
    channel: Channel,
    user_id: int,
    rules: Rules,
    schedule: Schedule,
    *,
    zone: str = "UTC",
    name: str = "",
    chairs: Sequence[Chair] = (),
    co_gms: Sequence[int] = (),
    practice: bool = False,
    open_orders: bool = False,
    together: bool = False,
    anonymous: bool = False,
    notice: Notice | None = None,
) -> Game:
    async with host.founding:
        await require_room(host, channel, user_id if practice else None)
        game_id, key, now = await games.next_id(host.db), host.new_key(), host.now()
        game = Game(
            id=game_id,
            ruleset=rules.frozen.ruleset,
            rulebook=rules.frozen.digest,
            rules_label=rules.label,
            name=name or _usual_name(game_id, practice=practice),
            guild_id=channel.guild_id,
            channel_id=channel.channel_id,
            practice=practice,
            open_orders=open_orders,
            together=together,
            anonymous=anonymous,
            closing=practice,
            gms=[user_id, *co_gms],
            starts_from=rules.position,
            chairs=carrying_on.chairs_for(rules.position) if rules.position else list(chairs),
            first_commitment=commitment(key),
            commitment=commitment(key),
            schedule=schedule,
            zone=zone,
            opened_at=now,
            touched_at=now,
        )
        await host.db.commit(games.add_rulebook(game.rulebook, game.ruleset, rules.frozen.body))
        change = Change(game, now, new=True)
        change.write(games.set_secrets(game_id, Secrets(key, host.new_key().hex())))
        change.post(
            SignUp(
                game.commitment, tuple(c.user_id for c in chairs if c.user_id and (anonymous or c.user_id != user_id))
            )
        )
        if notice:
            change.post(notice)
        await host.commit(change)
    return game


async def require_room(host: Host, channel: Channel, practising: int | None = None) -> None:
    """Raises Refusal unless one more game may live there. `practising` is the person whose practice game it is."""
    if practising is not None:
        theirs = [game for game in await games.of_person(host.db, practising) if game.practice]
        if len(theirs) >= host.settings.practice_per_person:
            raise Refusal(
                f"You can have {host.settings.practice_per_person} practice games at once. End one with /game leave."
            )
    if channel.guild_id is not None:
        await require_free_channel(host, channel.channel_id)
        if len(await games.in_server(host.db, channel.guild_id, most=-1)) >= host.settings.games_per_server:
            raise Refusal(f"A server can have {host.settings.games_per_server} live games. End one with /gm end.")


async def require_free_channel(host: Host, channel_id: int) -> None:
    there = await games.in_channel(host.db, channel_id)
    if there and there.phase is not Phase.OVER:
        raise Refusal(f"{there.name} already lives in that channel. Use another channel, or a thread.")
