"""A GM's corrections to a map, in words: `name 12 Gaul; merge 7 8; sea 3; link Gaul Kent; unlink 4 9; start 12`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import shapely
from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.maps.form import Province, ProvinceMap
from rules.core.maps.geometry import geometry, shape_of, touching, with_sea_links
from rules.core.maps.naming import checked_name, codes_for
from rules.core.names import Names, fold
from rules.core.orders.edits import Editing, Edits, edit_type
from rules.core.orders.slots import TEXT, Phrase, Slot, SlotType
from rules.core.prose import listed, quoted, some
from rules.core.spelling import slug

_NOTHING = ("none", "no", "off")
_DRESSING = re.compile(r'^(?:to|as|is) |["“”„«»]')
"""What is typed around a name, as in `rename 12 to "Gaul"`."""
_JOINTS = re.compile(r"[:=→↔]|<?->|\bmake(?= #?\d)", re.IGNORECASE)
_NEXT_VERB = re.compile(
    r"(?:,|\band|\bthen) (?=(?:(?:re)?name|merge|sea|(?:un)?link|(?:un)?start) #?\d)", re.IGNORECASE
)
_NUMBER = re.compile(r"#?(\d{1,6})")


@dataclass
class _Sketch:
    """The map while it is corrected. Its provinces keep their codes until the end."""

    land: ProvinceMap
    places: dict[str, Province]
    merged: dict[int, str] = field(default_factory=dict)
    """By its number, where each province went that a merge took away, so that later corrections may still name it."""
    unlinked: set[frozenset[str]] = field(default_factory=set)
    flooded: bool = False

    @cached_property
    def names(self) -> Names[str]:
        return Names({code: (place.name, code) for code, place in self.places.items()}, "province")

    def change(self, code: str, **fields: object) -> None:
        self.places[code] = replace(self.places[code], **fields)
        if "name" in fields:
            vars(self).pop("names", None)

    def remove(self, code: str) -> Province:
        place = self.places[code]
        for other in place.neighbours:
            self.join(code, other, None)
        vars(self).pop("names", None)
        del self.places[code]
        return place

    def join(self, one: str, other: str, by: str | None) -> None:
        """Makes two provinces neighbours by `borders`, by `links`, or not at all."""
        for here, there in ((one, other), (other, one)):
            ways = {way: set(getattr(self.places[here], way)) - {there} for way in ("borders", "links")}
            self.change(
                here, **{way: tuple(sorted(near | {there} if way == by else near)) for way, near in ways.items()}
            )

    def called(self, code: str) -> str:
        return f"{self.places[code].number} {self.places[code].name}"


_Editing = Editing[None, _Sketch]


def corrected(land: ProvinceMap, text: str) -> tuple[ProvinceMap, list[str]]:
    """The map after all of the corrections, and a sentence for each thing done. Raises Refusal, and then does none."""
    sketch = _Sketch(land, dict(land.provinces))
    done: list[str] = _CORRECTIONS.apply(Editing(None, sketch), _NEXT_VERB.sub(";", _JOINTS.sub(" ", text)))
    places = with_sea_links(sketch.places, sketch.unlinked) if sketch.flooded else sketch.places
    for code, place in places.items():
        for other in (other for other in place.links if code < other and other not in sketch.places[code].links):
            done.append(f"{sketch.called(code)} and {sketch.called(other)} are linked, so that neither is cut off.")
    return replace(sketch.land, provinces=_recoded(places, land)), done


def _recoded(places: dict[str, Province], before: ProvinceMap) -> dict[str, Province]:
    """The provinces, with a new code for each that has a new name, or whose code is now another's name."""
    names = {fold(place.name): code for code, place in places.items()}
    stale = [
        code
        for code, place in places.items()
        if place.name != before.provinces[code].name or names.get(fold(code), code) != code
    ]
    taken = [word for code, place in places.items() if code not in stale for word in (code, place.name)]
    new = {code: code for code in places} | dict(
        zip(stale, codes_for([places[c].name for c in stale], taken), strict=True)
    )
    return {
        new[code]: replace(
            place,
            borders=tuple(sorted(new[other] for other in place.borders)),
            links=tuple(sorted(new[other] for other in place.links)),
        )
        for code, place in places.items()
    }


def _find(sketch: _Sketch, text: str) -> str:
    if not (found := _NUMBER.fullmatch(text)):
        return sketch.names.find(text)
    number = int(found[1])
    code = next((code for code, place in sketch.places.items() if place.number == number), sketch.merged.get(number))
    if code is None or code not in sketch.places:
        raise Refusal(f"No province has the number {number}.")
    return code


def _province(editing: _Editing, phrase: Phrase) -> str:
    return _find(editing.state, phrase.text)


def _provinces(editing: _Editing, phrase: Phrase) -> tuple[str, ...]:
    """A list of numbers and names, which needs no commas: at each word, the longest name is taken."""
    sketch, codes = editing.state, []
    for run in re.split(r"[,&+]|(?<=\d)[-–](?=\D)", phrase.text):
        words = run.split()
        while words:
            lengths = range(min(len(words), sketch.names.longest), 1, -1)
            length = next((n for n in lengths if sketch.names.match(" ".join(words[:n]))), 1)
            text, words = " ".join(words[:length]), words[length:]
            if fold(text) not in ("and", "with", "to", "into", "from", ""):
                codes.append(_find(sketch, text))
    return tuple(dict.fromkeys(codes))


def _name(editing: _Editing, code: str, text: str) -> str:
    sketch, name = editing.state, checked_name(text)
    for other, place in sketch.places.items():
        if other != code and fold(place.name) == fold(name):
            raise Refusal(f"Province {place.number} is already called {place.name}. Rename it first, or merge them.")
    sketch.change(code, name=name[0].upper() + name[1:])
    return f"{sketch.places[code].number} is now {sketch.places[code].name}."


def _merge(editing: _Editing, codes: tuple[str, ...]) -> str:
    if len(codes) < 2:
        raise Refusal("Name two or more different provinces, as in merge 7 8.")
    sketch, (kept, *others) = editing.state, codes
    told = f"{listed(map(sketch.called, others), 'and')} joined {sketch.called(kept)}."
    whole = shapely.union_all([geometry(sketch.places[code].shape) for code in codes])
    sketch.change(kept, shape=shape_of(whole), start=any(sketch.places[code].start for code in codes))
    for other in others:
        place = sketch.remove(other)
        sketch.merged = {n: kept if code == other else code for n, code in sketch.merged.items()} | {place.number: kept}
        for near in set(place.neighbours) - {kept, *sketch.places[kept].borders}:
            sketch.join(kept, near, "borders" if near in place.borders else "links")
    return told


def _sea(editing: _Editing, codes: tuple[str, ...]) -> str:
    sketch = editing.state
    if not 0 < len(codes) < len(sketch.places):
        raise Refusal("Name some of the provinces, but not all, as in sea 3.")
    told = f"{some([sketch.called(code) for code in codes], 12)} became sea."
    for code in codes:
        sketch.remove(code)
    sketch.flooded = True
    return told


def _two(codes: tuple[str, ...], verb: str) -> tuple[str, str]:
    if len(codes) != 2:
        raise Refusal(f"Name two different provinces, as in {verb} 4 9.")
    return codes[0], codes[1]


def _link(editing: _Editing, codes: tuple[str, ...]) -> str:
    sketch, (one, other) = editing.state, _two(codes, "link")
    both = f"{sketch.called(one)} and {sketch.called(other)}"
    if other in sketch.places[one].neighbours:
        return f"{both} were already neighbours."
    touch = touching([sketch.places[one].shape, sketch.places[other].shape])
    sketch.join(one, other, "borders" if touch else "links")
    return f"{both} now border each other." if touch else f"{both} are linked."


def _unlink(editing: _Editing, codes: tuple[str, ...]) -> str:
    sketch, (one, other) = editing.state, _two(codes, "unlink")
    if other not in sketch.places[one].neighbours:
        near = listed(map(sketch.called, sketch.places[one].neighbours[:12]), "and") or "nothing"
        raise Refusal(f"{sketch.called(one)} is not next to {sketch.called(other)}. It is next to {near}.")
    sketch.join(one, other, None)
    sketch.unlinked.add(frozenset(codes))
    return f"{sketch.called(one)} and {sketch.called(other)} are no longer neighbours."


def _starting(start: bool) -> Callable[[_Editing, tuple[str, ...]], list[str]]:
    def mark(editing: _Editing, codes: tuple[str, ...]) -> list[str]:
        for code in codes:
            editing.state.change(code, start=start)
        return [f"{editing.state.called(code)} is {'a' if start else 'not a'} start." for code in codes]

    return mark


def _terrain(editing: _Editing, codes: tuple[str, ...], terrain: str) -> str:
    kind = None if fold(terrain) in _NOTHING else slug(checked_name(terrain))
    for code in codes:
        editing.state.change(code, terrain=kind)
    return f"Terrain of {some([editing.state.called(code) for code in codes], 12)}: {kind or 'none'}."


def _region(editing: _Editing, code: str, text: str) -> str:
    region = "" if fold(text) in _NOTHING else checked_name(text)
    editing.state.change(code, region=region)
    return f"{editing.state.called(code)} is in {region or 'no region'}."


def _title(editing: _Editing, text: str) -> str:
    editing.state.land = replace(editing.state.land, name=checked_name(text))
    return f"The map is now {editing.state.land.name}."


def _art(editing: _Editing, text: str) -> str:
    if fold(text) not in ("on", "yes", "true", "false", *_NOTHING):
        raise Refusal(f"Say art on or art off, not {quoted(text)}.")
    if (art := fold(text) in ("on", "yes", "true")) and not editing.state.land.picture:
        raise Refusal("This map holds no picture. Send the picture itself to keep it.")
    editing.state.land = replace(editing.state.land, art=art)
    return "Your own picture is the ground." if art else "The map is painted afresh."


_ONE = Slot("code", SlotType("province", _province))
_MANY = Slot("codes", SlotType("provinces", _provinces, longest=400))
_NAME = Slot("text", replace(TEXT, noun="name", read=lambda editing, phrase: _DRESSING.sub("", phrase.text)))
_KIND = Slot("terrain", replace(TEXT, noun="terrain", longest=1))

_CORRECTIONS = Edits(
    edit_type(_name, "name {code} {text}", _ONE, _NAME, verbs="rename, call"),
    edit_type(_merge, "merge {codes}", _MANY, verbs="combine"),
    edit_type(_sea, "sea {codes}", _MANY, verbs="water, ocean, remove, delete", other_forms=["{codes} sea"]),
    edit_type(_link, "link {codes}", _MANY, verbs="connect"),
    edit_type(_unlink, "unlink {codes}", _MANY, verbs="disconnect"),
    edit_type(_starting(True), "start {codes}", _MANY),
    edit_type(_starting(False), "unstart {codes}", _MANY),
    edit_type(_terrain, "terrain {codes} {terrain}", _MANY, _KIND),
    edit_type(_region, "region {code} {text}", _ONE, _NAME),
    edit_type(_title, "title {text}", _NAME),
    edit_type(_art, "art {text}", Slot("text", replace(TEXT, noun="on/off"))),
)
