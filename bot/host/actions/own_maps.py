"""A GM's own map during sign-up: reading it, correcting it, and putting the game on it."""

import secrets
from collections.abc import Callable
from typing import NamedTuple, ParamSpec, TypeVar, get_args

from msgspec.structs import replace

from bot.host.actions import lobby, signup_rules
from bot.host.actions.rule_choice import Rules, RulesChoice, choose_rules
from bot.host.core.guards import Actor, require_gm, require_signup
from bot.host.core.host import Host
from bot.host.engine import map_review
from bot.host.engine.frozen import catalogued
from bot.host.engine.map_jobs import File
from bot.host.engine.map_review import Review, land_in
from bot.host.workers.errors import JobError
from bot.store import map_drafts
from bot.store.map_drafts import MapDraft
from bot.store.model import Game, Phase
from bot.store.posts import Name
from rules.catalogue import GAMES
from rules.core.errors import Refusal
from rules.core.maps.form import ProvinceMap
from rules.core.prose import listed

P = ParamSpec("P")
T = TypeVar("T")

_OWN_MAP = "own map"
"""Is in the rules' label while the game is on a map that its GM gave."""
_READING_SHARE = 1 / 2
"""Of a turn's time limit."""
_STALE = "The map has changed since that preview, so nothing was done. /gm map shows it as it is now."
_NO_MAP = "This game has no map yet. Give /gm map a picture, GeoJSON or a map's YAML as map."


class Shown(NamedTuple):
    """A game's newest map, and where it stands."""

    review: Review
    version: int
    in_use: bool
    can_undo: bool


def takes_maps(game_name: str) -> bool:
    kind = getattr(catalogued(game_name).rules_type, "__annotations__", {}).get("map")
    return any(isinstance(each, type) and issubclass(each, ProvinceMap) for each in (kind, *get_args(kind)))


def require_takes_maps(game_name: str) -> None:
    if not takes_maps(game_name):
        others = listed([game.title for name, game in GAMES.items() if takes_maps(name)], "and")
        raise Refusal(
            f"{catalogued(game_name).title} is not played on provinces, so it takes no map of this kind."
            f" Such maps are for {others}. Give this game's own settings as house rules, with /gm rules."
        )


def require_editor(game: Game, actor: Actor) -> None:
    require_gm(game, actor)
    require_takes_maps(game.ruleset)
    if game.standing:
        raise Refusal("The map was frozen when the game started. /gm map by itself gives its file, for another game.")
    require_signup(game)
    if game.starts_from:
        raise Refusal("This game carries on from a position, which was checked against its map, so that stays.")


async def read(host: Host, user_id: int, game_name: str, file: File, names: File | None, *, art: bool) -> Review:
    """Reads a map's file, and changes nothing. Raises Refusal."""
    host.pictures.spend(user_id)
    return await _run(host, map_review.review_file, game_name, file, names, art, secrets.randbits(29))


async def rules_on(host: Host, choice: RulesChoice, land: ProvinceMap | None) -> Rules:
    """The chosen rules on a GM's own map, unless they bring a map themselves."""
    rules = await choose_rules(host, replace(choice, land=land))
    result = land_in(rules.frozen.open())
    kept = land and result and _shapes(land) == _shapes(result)
    return replace(rules, label=_with_own_map(rules.label)) if kept else rules


def has_own_map(rules_label: str) -> bool:
    return _OWN_MAP in rules_label


async def keep(host: Host, game_id: int, actor: Actor, review: Review, *, in_use: bool = False) -> Shown:
    """Stores a map that has been read as the game's newest."""
    if not in_use:
        await _ensure_draft(host, await host.game(game_id))
    async with host.change(game_id) as change:
        require_editor(change.game, actor)
        change.write(*map_drafts.add(game_id, review.body, in_use=in_use))
        change.game.touched_at = change.now
    return await _shown(host, game_id, review)


async def show(host: Host, game: Game, actor: Actor) -> Shown:
    """The newest map. Once the game has started, that is the one that it is played on."""
    require_gm(game, actor)
    require_takes_maps(game.ruleset)
    host.pictures.spend(actor.user_id)
    if game.phase is not Phase.SIGNUP:
        if not land_in(await host.ruleset(game)):
            raise Refusal("This game has no map.")
        body = await _run(host, map_review.draft_of, await host.frozen(game))
        return Shown(await _run(host, map_review.review_draft, game.ruleset, body), 0, in_use=True, can_undo=False)
    draft = await _newest(host, game)
    return await _shown(host, game.id, await _run(host, map_review.review_draft, game.ruleset, draft.body))


async def correct(host: Host, game: Game, actor: Actor, text: str, seen: int | None = None) -> Shown:
    """Makes all of the corrections, or none. `seen` is the version whose numbers the GM was reading."""
    require_editor(game, actor)
    host.pictures.spend(actor.user_id)
    draft = await _newest(host, game)
    if seen not in (None, draft.version):
        raise Refusal(_STALE)
    review = await _run(host, map_review.review_draft, game.ruleset, draft.body, text)
    async with host.change(game.id) as change:
        await _require_newest(host, change.game, actor, draft.version)
        change.write(*map_drafts.add(game.id, review.body))
        change.game.touched_at = change.now
    return await _shown(host, game.id, review)


async def undo(host: Host, game_id: int, actor: Actor, seen: int) -> None:
    """Takes back the last file or set of corrections."""
    async with host.change(game_id) as change:
        draft = await _require_newest(host, change.game, actor, seen)
        if draft.in_use:
            raise Refusal("The game is now on this map, so it cannot be undone. Correct it, or send the earlier file.")
        if not await map_drafts.latest(host.db, game_id, back=1):
            raise Refusal("There is nothing earlier to go back to.")
        change.write(map_drafts.drop_from(game_id, seen))


async def discard(host: Host, game_id: int, actor: Actor, seen: int) -> None:
    """Goes back to the map that the game is on."""
    async with host.change(game_id) as change:
        await _require_newest(host, change.game, actor, seen)
        change.write(map_drafts.drop_unused(game_id))


async def use(host: Host, game_id: int, actor: Actor, seen: int, *, starting: bool = False) -> None:
    """Puts the game on its newest map. When `starting`, it is refused if a player would have to choose again."""
    game = await host.game(game_id)
    draft = await _require_newest(host, game, actor, seen)
    if draft.in_use:
        return
    frozen = await _run(host, map_review.moved_to, await host.frozen(game), draft.body)
    land, seats = land_in(frozen.open()), frozen.open().seats[-1]
    async with host.change(game_id) as change:
        await _require_newest(host, change.game, actor, seen)
        if change.game.rulebook != game.rulebook:
            raise Refusal("The rules changed at that moment, so nothing was done. Try again.")
        if (joined := len(change.game.chairs)) > seats:
            way_out = "Free a seat with /gm seat, or use a larger map."
            raise Refusal(f"That map has room for {seats} players, and {joined} have joined. {way_out}")
        cleared = await signup_rules.adopt(host, change, Rules(frozen, _with_own_map(game.rules_label)))
        if starting and cleared.sentence:
            raise Refusal("It would clear a player's choice of start, and they should get to choose again.")
        change.write(map_drafts.use(game_id, seen))
        name = Name(land.name if land else "")
        change.as_gm(actor.user_id, "set the map to ", name, f".{cleared.sentence}", ping=cleared.people)


async def start(host: Host, game_id: int, actor: Actor) -> None:
    """Starts a game, on the map that its GM last saw. It never starts on another without a word."""
    require_gm(game := await host.game(game_id), actor)
    require_signup(game)
    if (draft := await map_drafts.latest(host.db, game_id)) and not draft.in_use:
        try:
            await use(host, game_id, actor, draft.version, starting=True)
        except Refusal as refusal:
            way_out = "Open /gm map, and use that map or discard it."
            raise Refusal(
                f"The game has not started, because your newest map is not in use. {refusal} {way_out}"
            ) from None
    await lobby.start(host, game_id, actor)


async def _run(host: Host, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return await host.workers.run_with_timeout_factor(_READING_SHARE, job, *args, **kwargs)
    except JobError as error:
        if error.timeout is None:
            raise
        raise Refusal(
            f"That map takes more than {error.timeout:g} seconds to work out, so I stopped, and nothing was changed."
            " Send a smaller or plainer copy, or one with fewer provinces."
        ) from None


async def _ensure_draft(host: Host, game: Game) -> None:
    """Makes the map that the game is on its first version, if it has none."""
    if await map_drafts.latest(host.db, game.id) or not land_in(await host.ruleset(game)):
        return
    body = await _run(host, map_review.draft_of, await host.frozen(game))
    async with host.change(game.id) as change:
        if change.game.rulebook == game.rulebook and not await map_drafts.latest(host.db, game.id):
            change.write(*map_drafts.add(game.id, body, in_use=True))


async def _newest(host: Host, game: Game) -> MapDraft:
    await _ensure_draft(host, game)
    if draft := await map_drafts.latest(host.db, game.id):
        return draft
    raise Refusal(_STALE if land_in(await host.ruleset(game)) else _NO_MAP)


async def _require_newest(host: Host, game: Game, actor: Actor, seen: int) -> MapDraft:
    require_editor(game, actor)
    draft = await map_drafts.latest(host.db, game.id)
    if draft is None or draft.version != seen:
        raise Refusal(_STALE)
    return draft


async def _shown(host: Host, game_id: int, review: Review) -> Shown:
    draft = await map_drafts.latest(host.db, game_id)
    if draft is None or draft.body != review.body:
        raise Refusal("Another GM has just changed the map. /gm map shows it as it is now.")
    earlier = await map_drafts.latest(host.db, game_id, back=1)
    return Shown(review, draft.version, draft.in_use, can_undo=earlier is not None)


def _shapes(land: ProvinceMap) -> list[str]:
    return [place.shape for place in land.provinces.values()]


def _with_own_map(label: str) -> str:
    if has_own_map(label):
        return label
    return f"{label} {'and' if ' with ' in label or label == 'house rules' else 'with'} {_OWN_MAP}"
