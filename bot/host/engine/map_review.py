"""The jobs behind a GM's map in Discord. A map travels as JSON, so that only workers decode it."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.host.engine import map_jobs
from bot.host.engine.frozen import Frozen, catalogued, dump
from bot.host.engine.opaque import HostedRuleset
from bot.maps.doubts import doubts
from rules.core.errors import DataError, Refusal
from rules.core.maps.form import Province, ProvinceMap
from rules.core.prose import many
from rules.core.schema import to_plain


class Review(Struct, frozen=True):
    """A map, with all that its GM is shown of it."""

    body: str
    """The map as JSON."""
    name: str
    found: str
    png: bytes
    file: bytes
    troubles: list[str]
    """Why it cannot be played."""
    doubts: list[str]
    done: list[str] = []
    """What the corrections did."""


def land_in(ruleset: HostedRuleset) -> ProvinceMap | None:
    """The rules' map, in a game of provinces."""
    land = getattr(ruleset.rules, "map", None)
    return land if isinstance(land, ProvinceMap) else None


def playable_land(body: str) -> ProvinceMap:
    """The map as rules hold it: with its picture only if that is kept as art."""
    land = msgspec.json.decode(body, type=ProvinceMap)
    return land if land.art else replace(land, picture="")


def review_file(game: str, file: map_jobs.File, names: map_jobs.File | None, art: bool, seed: int) -> Review:
    return _review(game, map_jobs.read_map(file, names, art=art, seed=seed))


def review_draft(game: str, body: str, corrections: str = "") -> Review:
    """The review of a map, after any corrections. Raises Refusal, and then makes none of them."""
    land = msgspec.json.decode(body, type=ProvinceMap)
    return _review(game, *map_jobs.correct_map(land, corrections)) if corrections else _review(game, land)


def draft_of(frozen: Frozen) -> str:
    """The map of those rules, with shapes and numbers, to be corrected."""
    land = land_in(frozen.open())
    assert land is not None
    plain = to_plain(land)
    plain["name"] = land.name
    places = plain["provinces"].values()
    if not all(place.get("shape") for place in places):
        return dump(map_jobs.read_map(("map.yaml", dump({"map": plain}).encode())))
    numbered = len({place.get("number") for place in places} - {None}) == len(places)
    for number, place in enumerate(places, 1):
        place["number"] = place["number"] if numbered else number
        for key in place.keys() - set(Province.__struct_fields__):
            del place[key]
    ours = {key: plain[key] for key in ProvinceMap.__struct_fields__ if key in plain}
    return dump(msgspec.convert(ours, ProvinceMap))


def moved_to(frozen: Frozen, body: str) -> Frozen:
    """The same rules on another map. Raises Refusal."""
    game = catalogued(frozen.ruleset)
    try:
        rules = game.build_rules([msgspec.json.decode(frozen.body), {"map": to_plain(playable_land(body))}])
    except DataError as error:
        way_out = "Correct the map, or change the rules with /gm rules."
        raise Refusal(f"This game's rules do not fit that map. {error.problem} {way_out}") from None
    return Frozen.of(game(rules))


def _review(game: str, land: ProvinceMap, done: list[str] | None = None) -> Review:
    preview, places = map_jobs.preview_map(land, game), land.provinces
    counts = {
        "province": len(places),
        "border": sum(len(place.borders) for place in places.values()) // 2,
        "link": sum(len(place.links) for place in places.values()) // 2,
        "marked start": sum(place.start for place in places.values()),
    }
    found = " · ".join(many(count, noun) for noun, count in counts.items() if count)
    troubles = []
    for trouble in preview.troubles:
        numbers = ", ".join(str(places[code].number) for code in trouble.codes[:8])
        troubles.append(f"{numbers}: {trouble.problem}" if numbers else trouble.problem)
    file = map_jobs.map_file(land)
    return Review(dump(land), land.name or "Your map", found, preview.png, file, troubles, doubts(land), done or [])
