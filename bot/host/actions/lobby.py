"""The sign-up: joining, leaving, seating computer players, and the start."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.host.actions import carrying_on
from bot.host.actions.rule_choice import Rules
from bot.host.core import masks
from bot.host.core.change import Change
from bot.host.core.guards import Actor, require_gm, require_may_sit, require_seat, require_signup
from bot.host.core.host import Host
from bot.host.core.seat_names import clean_name
from bot.host.engine import jobs
from bot.host.engine.map_review import land_in
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.playing import require_computer
from bot.store import games, map_drafts
from bot.store.model import Chair, Game, Phase
from bot.store.posts import Name, SignUp
from rules.core.dice import Whim, key_from_seed
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.names import fold
from rules.core.prose import listed, many
from rules.core.sheet import Sheet

DEFAULT_LEVEL = "normal"


class Cleared(NamedTuple):
    """The answers that new rules did not allow."""

    sentence: str
    """After a space, or empty."""
    people: tuple[int, ...]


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
    async with host.change(game_id) as change:
        game = change.game
        require_gm(game, actor)
        require_signup(game)
        sheets = _seat_computers(host, game, await host.ruleset(game), level, max(1, count))
        game.touched_at = change.now
        change.as_gm(actor.user_id, f"seated the computer ({level}) as {listed([s.name for s in sheets], 'and')}.")
    return sheets


async def set_computers(host: Host, game_id: int, actor: Actor, level: str, count: int) -> None:
    """Seats that many computer players in all, at that level."""
    async with host.change(game_id) as change:
        game = change.game
        require_gm(game, actor)
        require_signup(game)
        require_level(ruleset := await host.ruleset(game), level)
        computers = [chair for chair in game.chairs if chair.level]
        for chair in computers:
            chair.level = level
        for chair in computers[count:]:
            game.free_chair(chair)
        _seat_computers(host, game, ruleset, level, max(0, count - len(computers)))
        game.touched_at = change.now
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
    async with host.change(game_id) as change:
        require_gm(change.game, actor)
        require_signup(change.game)
        if (name := clean_name(name)) != change.game.name:
            change.game.name, change.game.touched_at = name, change.now
            change.as_gm(actor.user_id, "named the game ", Name(name), ".")


async def change_rules(host: Host, game_id: int, actor: Actor, rules: Rules) -> None:
    """Changes the rules before the start. Answers that they do not allow are cleared, and their players told."""
    async with host.change(game_id) as change:
        game, ruleset = change.game, rules.frozen.open()
        require_gm(game, actor)
        if game.phase is Phase.PLAYING:
            raise Refusal("The game has started. /gm rules with a file amends its rules.")
        require_signup(game)
        if ruleset.name != game.ruleset:
            raise Refusal(f"Those are rules for {ruleset.title}, which is not this game.")
        old_land, land = land_in(await host.ruleset(game)), land_in(ruleset)
        replaced, draft = _outlines(old_land) != _outlines(land), await map_drafts.latest(host.db, game_id)
        # Corrections that are not in use yet outlast a change that leaves the provinces as they are.
        if replaced or (old_land != land and draft and draft.in_use):
            change.write(map_drafts.drop_from(game_id))
        new_map = f" The map is now {land.name}." if land and replaced else ""
        cleared = await adopt(host, change, rules)
        told = f"changed the rules to: {rules.label}. /rules shows them.{new_map}{cleared.sentence}"
        change.as_gm(actor.user_id, told, ping=cleared.people)


async def change_game(host: Host, game_id: int, actor: Actor, rules: Rules) -> None:
    """Turns a sign-up over to another game, with a new sign-up post. People keep their seats, and computers do not."""
    async with host.change(game_id) as change:
        game = change.game
        require_gm(game, actor)
        require_signup(game)
        unseated = " The computer players have left." * any(chair.level for chair in game.chairs)
        game.chairs = [chair for chair in game.chairs if not chair.level]
        game.together &= rules.frozen.open().stepwise
        cleared = await adopt(host, change, rules)
        told = f"changed the game to {rules.frozen.open().title}.{unseated}{cleared.sentence}"
        change.as_gm(actor.user_id, told, ping=cleared.people)
        change.write(map_drafts.drop_from(game_id))


async def adopt(host: Host, change: Change, rules: Rules) -> Cleared:
    """Puts a sign-up under other rules. Another game or another map gets a new sign-up post."""
    game, ruleset = change.game, rules.frozen.open()
    if game.starts_from or rules.position:
        return await _adopt_position(host, change, rules)
    if len(game.chairs) > ruleset.seats[-1]:
        raise Refusal(f"Those rules seat {ruleset.seats[-1]}, and {len(game.chairs)} have joined.")
    old_land, land = land_in(await host.ruleset(game)), land_in(ruleset)
    if ruleset.name != game.ruleset or old_land != land:
        change.post(SignUp(game.commitment))
    before = [chair.sheet for chair in game.chairs]
    for index, chair in enumerate(game.chairs):
        if old_land and land and old_land != land:
            chair.sheet = _carried_over(chair.sheet, old_land, land)
        chair.sheet = refit(ruleset, chair.sheet, [other.sheet for other in game.chairs[:index]])
    await _bind(host, change, rules)
    pairs = zip(game.chairs, before, strict=True)
    cut = [chair for chair, sheet in pairs if sheet.answers.keys() - chair.sheet.answers.keys()]
    who = listed([chair.seat for chair in cut], "and") if cut else ""
    sentence = f" Choices that no longer fit were cleared for {who}: join again to choose." * bool(cut)
    return Cleared(sentence, tuple(chair.user_id for chair in cut if chair.user_id))


async def _adopt_position(host: Host, change: Change, rules: Rules) -> Cleared:
    game = change.game
    if rules.position is None:
        raise Refusal(
            "This game carries on from a position, which was checked against its rules and map. "
            "To change them, send /gm rules the whole file again, with its position."
        )
    before, game.chairs = game.chairs, carrying_on.chairs_for(rules.position, game.chairs)
    game.starts_from = rules.position
    await _bind(host, change, rules)
    change.post(SignUp(game.commitment))
    unseated = tuple(chair.user_id for chair in before if chair.user_id and not game.chair_of(chair.user_id))
    again = " If your name is not one of its seats, press Join to claim one." * bool(unseated)
    return Cleared(f" The game carries on from a position in turn {rules.position.turn}.{again}", unseated)


async def _bind(host: Host, change: Change, rules: Rules) -> None:
    game = change.game
    game.ruleset, game.rulebook, game.rules_label = rules.frozen.ruleset, rules.frozen.digest, rules.label
    game.touched_at = change.now
    await host.db.commit(games.add_rulebook(game.rulebook, game.ruleset, rules.frozen.body))


def _outlines(land: ProvinceMap | None) -> dict[str, str]:
    return {code: place.shape for code, place in land.provinces.items()} if land else {}


def _carried_over(sheet: Sheet, old: ProvinceMap, new: ProvinceMap) -> Sheet:
    """A sheet whose chosen provinces follow their shape, or else their name. On another map a code may be another's."""
    by_shape = {place.shape: code for code, place in new.provinces.items() if place.shape}
    by_name = {fold(place.name): code for code, place in new.provinces.items()}
    answers = {}
    for key, answer in sheet.answers.items():
        place = old.provinces.get(answer)
        if kept := (by_shape.get(place.shape) or by_name.get(fold(place.name)) if place else answer):
            answers[key] = kept
    return Sheet(sheet.name, answers)


async def start(host: Host, game_id: int, actor: Actor) -> None:
    async with host.change(game_id) as change:
        game = change.game
        require_gm(game, actor)
        require_signup(game)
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
        game.closing, game.touched_at = True, change.now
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


def refit(ruleset: HostedRuleset, sheet: Sheet, others: Sequence[Sheet]) -> Sheet:
    """The sheet without the answers that these rules do not allow."""
    fitted = Sheet(sheet.name)
    for key, answer in sheet.answers.items():
        with suppress(Refusal):
            fitted = ruleset.read_sheet(sheet.name, {**fitted.answers, key: answer}, others)
    return fitted
