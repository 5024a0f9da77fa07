"""From creating a game to starting it."""

import itertools
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from bot.host.core.change import Change
from bot.host.core.guards import Actor, require_gm, require_seat, require_signup
from bot.host.core.host import Host
from bot.host.core.seat_names import clean_name
from bot.host.engine import jobs
from bot.host.engine.frozen import Frozen
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.playing import require_computer
from bot.host.engine.rulebooks import load_ruleset
from bot.host.time.choosing import choose_schedule
from bot.store import games, past_games, people
from bot.store.model import Chair, Game, Phase, Secrets
from bot.store.posts import Notice, SignUp, calling
from bot.store.schedules import Schedule, Wait
from rules.catalogue import DEFAULT_GAME
from rules.core.dice import Whim, commitment, key_from_seed
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed
from rules.core.sheet import NAME_LIMIT, Sheet

DEFAULT_SCHEDULE = "48h"
DEFAULT_LEVEL = "normal"


class Channel(Struct, frozen=True):
    guild_id: int | None
    channel_id: int


class RulesChoice(Struct, frozen=True):
    ruleset: str = DEFAULT_GAME
    preset: str | None = None
    house: tuple[str, bytes] | None = None
    """A house-rules file's name and bytes."""


class Rules(Struct, frozen=True):
    frozen: Frozen
    label: str


def _freeze(choice: RulesChoice) -> Rules:
    ruleset = load_ruleset(choice.ruleset, preset=choice.preset, house=choice.house)
    parts = [choice.preset.strip().lower()] if choice.preset else []
    return Rules(Frozen.of(ruleset), " with ".join(parts + ["house rules"] * bool(choice.house)) or "standard")


async def choose_rules(host: Host, choice: RulesChoice) -> Rules:
    """Loads and freezes the chosen rules. A mistake in a house-rules file is refused with its line and key."""
    return await host.workers.run(_freeze, choice)


async def create(
    host: Host, channel: Channel, user_id: int, rules: Rules, *, name: str = "", schedule: str = "", zone: str = ""
) -> Game:
    """Opens a game's sign-up, with its creator as GM."""
    usual_zone = "UTC" if channel.guild_id is None else (await people.server(host.db, channel.guild_id)).zone
    when, zone = choose_schedule(schedule or DEFAULT_SCHEDULE, zone, usual_zone, host.now())
    return await _found(host, channel, user_id, rules, when, zone=zone, name=clean_name(name) if name else "")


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
        chairs.append(_computer(host, ruleset, chairs, level))
    return await _found(host, channel, user_id, rules, Wait(), chairs=chairs, practice=True)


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
    return await _found(
        host,
        Channel(old.guild_id, old.channel_id),
        actor.user_id,
        Rules(await host.frozen(old), old.rules_label),
        old.schedule,
        zone=old.zone,
        name=await _rematch_name(host, old),
        chairs=chairs,
        co_gms=[gm for gm in old.gms if gm != actor.user_id],
        practice=practice,
        notice=_left_out(old, chairs),
    )


async def _rematch_name(host: Host, old: Game) -> str:
    """After "Ember War" comes "Ember War (2)". A game that had no name of its own passes none on."""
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


async def _found(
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
            closing=practice,
            gms=[user_id, *co_gms],
            chairs=list(chairs),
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
        change.post(SignUp(game.commitment, tuple(c.user_id for c in chairs if c.user_id and c.user_id != user_id)))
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


async def join(host: Host, game_id: int, user_id: int, name: str, answers: Mapping[str, str]) -> Sheet:
    """Takes a seat, or changes one's sheet: an answer that is left out stays as it was, an empty one is cleared."""
    async with host.change(game_id) as change:
        game = change.game
        require_signup(game)
        ruleset, chair = await host.ruleset(game), game.chair_of(user_id)
        others = [other.sheet for other in game.chairs if other is not chair]
        if chair is None:
            require_seat_free(game, ruleset)
        sheet = read_sheet(ruleset, name, {**(chair.sheet.answers if chair else {}), **answers}, others)
        if chair is None:
            game.chairs.append(Chair(sheet, user_id))
        else:
            chair.sheet = sheet
        game.touched_at = change.now
    return sheet


def read_sheet(ruleset: HostedRuleset, name: str, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
    """A person's sheet, from their name and answers as typed. Raises Refusal."""
    name = clean_name(name)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"Someone in this game is already called {name}. Choose another name.")
    return ruleset.read_sheet(name, {key: text for key, text in answers.items() if text.strip()}, others)


async def leave(host: Host, game_id: int, user_id: int) -> None:
    """Gives up a seat before the start. Afterwards it is `absences.resign`."""
    async with host.change(game_id) as change:
        require_signup(change.game)
        change.game.chairs.remove(require_seat(change.game, user_id))


async def add_computers(host: Host, game_id: int, actor: Actor, level: str, count: int = 1) -> list[Sheet]:
    async with host.change(game_id) as change:
        game = change.game
        require_gm(game, actor)
        require_signup(game)
        ruleset, before = await host.ruleset(game), len(game.chairs)
        for _ in range(max(1, count)):
            require_seat_free(game, ruleset)
            game.chairs.append(_computer(host, ruleset, game.chairs, level))
        sheets = [chair.sheet for chair in game.chairs[before:]]
        game.touched_at = change.now
        change.as_gm(actor.user_id, f"seated the computer ({level}) as {listed([s.name for s in sheets], 'and')}.")
    return sheets


async def change_rules(host: Host, game_id: int, actor: Actor, rules: Rules) -> None:
    """Changes the rules before the start. Answers that they do not allow are cleared, and their players told."""
    async with host.change(game_id) as change:
        game, ruleset = change.game, rules.frozen.open()
        require_gm(game, actor)
        if game.phase is Phase.PLAYING:
            raise Refusal("The rules were frozen when the game started.")
        require_signup(game)
        if ruleset.name != game.ruleset:
            raise Refusal(f"Those are rules for {ruleset.title}, which is not this game.")
        if len(game.chairs) > ruleset.seats[-1]:
            raise Refusal(f"Those rules seat {ruleset.seats[-1]}, and {len(game.chairs)} have joined.")
        before = [chair.sheet for chair in game.chairs]
        for index, chair in enumerate(game.chairs):
            chair.sheet = _refit(ruleset, chair.sheet, [other.sheet for other in game.chairs[:index]])
        game.rulebook, game.rules_label, game.touched_at = rules.frozen.digest, rules.label, change.now
        await host.db.commit(games.add_rulebook(game.rulebook, game.ruleset, rules.frozen.body))
        cut = [chair.seat for chair, sheet in zip(game.chairs, before, strict=True) if chair.sheet != sheet]
        cleared = (
            f" Choices that no longer fit were cleared for {listed(cut, 'and')}: join again to choose." if cut else ""
        )
        change.as_gm(actor.user_id, f"changed the rules to: {rules.label}. /rules shows them.{cleared}")


async def start(host: Host, game_id: int, actor: Actor) -> None:
    async with host.change(game_id) as change:
        game = change.game
        require_gm(game, actor)
        require_signup(game)
        frozen = await host.frozen(game)
        ruleset = frozen.open()
        while ruleset.fills_table and 0 < len(game.chairs) < ruleset.usual_seats:
            game.chairs.append(_computer(host, ruleset, game.chairs, DEFAULT_LEVEL))
        if len(game.chairs) < (fewest := ruleset.seats[0]):
            way = " /gm seat adds computer players." * bool(ruleset.levels)
            raise Refusal(f"The game needs at least {fewest} players, and has {len(game.chairs)}.{way}")
        if game.pause:
            raise Refusal(f"The game is paused because {game.pause.reason}. Resume it first, with /gm resume.")
        # A trial with a key that is not the game's, so that sheets which cannot be seated are refused to the GM's face.
        trial = jobs.PlayContext(key_from_seed(0), {}, "")
        await host.workers.run(jobs.set_up, frozen, game.sheets_for_setup, trial)
        game.closing, game.touched_at = True, change.now


def require_level(ruleset: HostedRuleset, level: str) -> None:
    require_computer(ruleset)
    if level not in ruleset.levels:
        raise Refusal(f"A computer player is {listed(ruleset.levels, 'or')}.")


def require_seat_free(game: Game, ruleset: HostedRuleset) -> None:
    if len(game.chairs) >= ruleset.seats[-1]:
        raise Refusal(f"This game seats {ruleset.seats[-1]} at most.")


def _computer(host: Host, ruleset: HostedRuleset, chairs: Sequence[Chair], level: str) -> Chair:
    require_level(ruleset, level)
    return Chair(ruleset.computer_sheet([chair.sheet for chair in chairs], Whim(host.new_key().hex())), level=level)


def _refit(ruleset: HostedRuleset, sheet: Sheet, others: Sequence[Sheet]) -> Sheet:
    fitted = Sheet(sheet.name)
    for key, answer in sheet.answers.items():
        with suppress(Refusal):
            fitted = ruleset.read_sheet(sheet.name, {**fitted.answers, key: answer}, others)
    return fitted
