"""The sign-up: joining, leaving, seating computer players, and the start."""

from collections.abc import Mapping, Sequence

from bot.host.actions import carrying_on
from bot.host.core import masks
from bot.host.core.gm_changes import signup_change
from bot.host.core.guards import Actor, require_may_sit, require_seat, require_signup
from bot.host.core.host import Host
from bot.host.core.seat_names import clean_name
from bot.host.engine import jobs
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.playing import require_computer
from bot.store import map_drafts
from bot.store.model import Chair, Game
from bot.store.posts import Name
from rules.core.dice import Whim, key_from_seed
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed, many
from rules.core.sheet import Sheet

DEFAULT_LEVEL = "normal"


async def join(host: Host, game_id: int, user_id: int, name: str, answers: Mapping[str, str]) -> Sheet:
    """Takes a seat, or changes one's sheet: an answer that is left out stays as it was, an empty one is cleared."""
    async with host.change(game_id) as change:
        game = change.game
        require_signup(game)
        require_may_sit(game, user_id)
        if game.starts_from:
            game.touched_at = change.now
            return carrying_on.claim(game, user_id, name)
        ruleset, chair = await host.ruleset(game), game.chair_of(user_id)
        others = [other.sheet for other in game.chairs if other is not chair]
        if chair is None:
            require_seat_free(game, ruleset)
        sheet = read_sheet(ruleset, name, {**(chair.sheet.answers if chair else {}), **answers}, others)
        if chair:
            chair.sheet = sheet
        elif game.masked:
            masks.seat_anywhere(game.chairs, Chair(sheet, user_id))
        else:
            game.chairs.append(Chair(sheet, user_id))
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
        change.game.free_chair(require_seat(change.game, user_id))


async def add_computers(host: Host, game_id: int, actor: Actor, level: str, count: int = 1) -> list[Sheet]:
    async with signup_change(host, game_id, actor) as change:
        game = change.game
        sheets = _seat_computers(host, game, await host.ruleset(game), level, max(1, count))
        change.as_gm(actor.user_id, f"seated the computer ({level}) as {listed([s.name for s in sheets], 'and')}.")
    return sheets


async def set_computers(host: Host, game_id: int, actor: Actor, level: str, count: int) -> None:
    """Seats that many computer players in all, at that level."""
    async with signup_change(host, game_id, actor) as change:
        game = change.game
        require_level(ruleset := await host.ruleset(game), level)
        computers = [chair for chair in game.chairs if chair.level]
        for chair in computers:
            chair.level = level
        for chair in computers[count:]:
            game.free_chair(chair)
        _seat_computers(host, game, ruleset, level, max(0, count - len(computers)))
        seated = f"set the game to have {many(count, 'computer player')} ({level})."
        change.as_gm(actor.user_id, seated if count else "removed the computer players.")


def _seat_computers(host: Host, game: Game, ruleset: HostedRuleset, level: str, count: int) -> list[Sheet]:
    if game.starts_from:
        require_level(ruleset, level)
        return carrying_on.seat_computers(game, level, count)
    before = len(game.chairs)
    for _ in range(count):
        require_seat_free(game, ruleset)
        game.chairs.append(computer_chair(host, ruleset, game.chairs, level))
    return [chair.sheet for chair in game.chairs[before:]]


async def rename(host: Host, game_id: int, actor: Actor, name: str) -> None:
    async with signup_change(host, game_id, actor) as change:
        if (name := clean_name(name)) != change.game.name:
            change.game.name = name
            change.as_gm(actor.user_id, "named the game ", Name(name), ".")


async def start(host: Host, game_id: int, actor: Actor) -> None:
    async with signup_change(host, game_id, actor) as change:
        game = change.game
        frozen = await host.frozen(game)
        ruleset = frozen.open()
        if game.starts_from:
            carrying_on.require_claimed(game)
        while ruleset.fills_table and not game.starts_from and 0 < len(game.chairs) < ruleset.usual_seats:
            game.chairs.append(computer_chair(host, ruleset, game.chairs, DEFAULT_LEVEL))
        if len(game.chairs) < (fewest := ruleset.seats[0]):
            way = " /gm seat adds computer players." * bool(ruleset.levels)
            raise Refusal(f"The game needs at least {fewest} players, and has {len(game.chairs)}.{way}")
        if game.pause:
            raise Refusal(f"The game is paused because {game.pause.reason}. Resume it first, with /gm resume.")
        # A trial with a key that is not the game's, so that sheets which cannot be seated are refused to the GM's face.
        trial = jobs.PlayContext(key_from_seed(0), {}, "")
        state = game.starts_from.state if game.starts_from else ""
        await host.workers.run(jobs.set_up, frozen, game.sheets_for_setup, trial, state)
        game.closing = True
        change.write(map_drafts.drop_from(game_id))


def require_level(ruleset: HostedRuleset, level: str) -> None:
    require_computer(ruleset)
    if level not in ruleset.levels:
        raise Refusal(f"A computer player is {listed(ruleset.levels, 'or')}.")


def require_seat_free(game: Game, ruleset: HostedRuleset) -> None:
    if len(game.chairs) >= ruleset.seats[-1]:
        raise Refusal(f"This game seats {ruleset.seats[-1]} at most.")


def computer_chair(host: Host, ruleset: HostedRuleset, chairs: Sequence[Chair], level: str) -> Chair:
    require_level(ruleset, level)
    return Chair(ruleset.computer_sheet([chair.sheet for chair in chairs], Whim(host.new_key().hex())), level=level)
