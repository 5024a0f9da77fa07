"""Putting a game that has not started under other rules, or turning it over to another game."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.host.actions import carrying_on
from bot.host.actions.rule_choice import Rules
from bot.host.core.change import Change
from bot.host.core.gm_changes import signup_change
from bot.host.core.guards import Actor, require_gm, require_signup
from bot.host.core.host import Host
from bot.host.engine.map_review import land_in
from bot.host.engine.opaque import HostedRuleset
from bot.store import games, map_drafts
from bot.store.model import Phase
from bot.store.posts import SignUp
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.names import fold
from rules.core.prose import listed
from rules.core.sheet import Sheet


class Cleared(NamedTuple):
    """The answers that new rules did not allow."""

    sentence: str
    """After a space, or empty."""
    people: tuple[int, ...]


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
    async with signup_change(host, game_id, actor) as change:
        game = change.game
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


def refit(ruleset: HostedRuleset, sheet: Sheet, others: Sequence[Sheet]) -> Sheet:
    """The sheet without the answers that these rules do not allow."""
    fitted = Sheet(sheet.name)
    for key, answer in sheet.answers.items():
        with suppress(Refusal):
            fitted = ruleset.read_sheet(sheet.name, {**fitted.answers, key: answer}, others)
    return fitted
