"""A wizard's own map: each plane that they have seen, cut to what they know of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_letters

from rules.core.framing import Zooms, holds, located
from rules.core.land import Cell, Inscription, Look, Terrain, Window, quincunx
from rules.core.scene import Key, Land, Route, Scene, Spot, Swatch, Token, Town, Veil
from rules.wizards.events import Battle, Event, Moved
from rules.wizards.geography import parts, region_of, shires_of, spot
from rules.wizards.map_inference import sites
from rules.wizards.orders import Move, Order
from rules.wizards.scene.focus import Aim, find_focus, places
from rules.wizards.scene.looks import emblem, look
from rules.wizards.scene.public import rankings, sides, subtitle
from rules.wizards.scene.words import in_brief, in_words
from rules.wizards.standing import in_force
from rules.wizards.stats import castle_level, season
from rules.wizards.terms import CENTRE, PLANES, Altitude, Plane
from rules.wizards.view import View

_PART = {1: 1, 2: 2, 3: 4, 4: 3, 5: 5}
"""The game numbers its corners clockwise, and the painter row by row."""
_TITLES: dict[Plane, str] = {"ground": "The Ground", "astral": "The Astral Plane", "underworld": "The Underworld"}
_LEAST = 3
"""Regions each way, however few are known."""
_SIZES = tuple((size, size) for size in (_LEAST, 4, 5, 6, 8, 10))
_ALOFT: dict[Altitude, tuple[str, str]] = {"air": ("cloud", "In the air"), "tunnel": ("pick", "Tunnelling")}
"""The emblem and the name of forces that are over or under a shire, and not in it."""


def private_scene(view: View, events: Sequence[Event], focus: str | None, draft: Sequence[Order]) -> Scene:
    """Every plane that the wizard has seen, or what `focus` names. Raises Refusal."""
    sheets, aim = _sheets(view), Aim() if focus is None else find_focus(view, focus)
    if aim.region is None:
        return _scene(view, events, draft, {sheet: None for sheet in sheets if aim.plane in (None, sheet.plane)})
    windows = {sheet: sheet.zooms.around([sheet.blocks[aim.region]]) for sheet in sheets if aim.region in sheet.blocks}
    return _scene(view, events, draft, windows, [aim.shire] if aim.shire else [])


def own_land(view: View, events: Sequence[Event], marked: Sequence[str], draft: Sequence[Order]) -> Scene:
    """The wizard's shires and forces on each plane that has any, or else the marked shires."""
    shires = [aim.shire for aim in located(marked, places(view), partial(find_focus, view)) if aim.shire]
    ships = [ship.at for ship in view.known.ships.values() if ship.owner == view.player]
    own = [*view.shires, *(band.at for band in view.bands), *(hero.at for hero in view.heroes), *ships]
    own += [at for order in draft if isinstance(order, Move) for at in order.route]
    windows = {
        sheet: sheet.zooms.following(sheet.zooms.around(sheet.blocks_of(own)), sheet.blocks_of(shires))
        for sheet in _sheets(view)
        if sheet.blocks_of(shires or own)
    }
    return _scene(view, events, draft, windows or dict.fromkeys(_sheets(view)), shires)


def _sheets(view: View) -> list["_Sheet"]:
    planes = {region.plane for region in view.known.regions.values()}
    return [_Sheet(view, plane) for plane in PLANES if plane in planes]


def _scene(
    view: View,
    events: Sequence[Event],
    draft: Sequence[Order],
    windows: dict["_Sheet", Window | None],
    marked: Sequence[str] = (),
) -> Scene:
    known = view.known
    lands = tuple(sheet.land(events, draft, window, marked) for sheet, window in windows.items())
    regions = [number for sheet, window in windows.items() for number in sheet.shown(window)]
    return Scene(
        f"The map of {view.me.name}",
        subtitle(known),
        "Large numbers are regions, and small ones shires. A garrison of one is not drawn.",
        season(known.turn),
        sides=sides(known),
        legend=tuple(_legend(view, lands, regions)),
        alt=in_brief(view, regions),
        text=[*in_words(view, events, regions), rankings(known)],
        lands=lands,
    )


class _Sheet:
    """The map of one plane. Its edges are those of the wizard's knowledge, and tell nothing of the world's."""

    def __init__(self, view: View, plane: Plane) -> None:
        self.view, self.plane = view, plane
        self.side = {number: index for index, number in enumerate(sorted(view.known.wizards))}
        here = {number: (x, y) for number, (on, x, y) in sites(view.known).items() if on == plane}
        left, self.columns = _extent([x for x, _ in here.values()])
        top, self.rows = _extent([y for _, y in here.values()])
        self.blocks = {number: (x - left, y - top) for number, (x, y) in sorted(here.items())}
        self.zooms = Zooms((self.columns, self.rows), _SIZES, margin=0)

    def cell(self, at: str) -> Cell:
        region, shire = parts(at)
        return quincunx(*self.blocks[region], _PART[shire])

    def has(self, at: str) -> bool:
        return region_of(at) in self.blocks

    def blocks_of(self, shires: Sequence[str]) -> list[Cell]:
        return [self.blocks[region_of(at)] for at in shires if self.has(at)]

    def shown(self, window: Window | None) -> list[int]:
        return [n for n, block in self.blocks.items() if holds(window, block) and n in self.view.known.regions]

    def land(
        self, events: Sequence[Event], draft: Sequence[Order], window: Window | None, marked: Sequence[str]
    ) -> Land:
        known = self.view.known
        shires = {at: shire for at, shire in known.shires.items() if self.has(at)}
        veils: dict[Cell, Veil] = {
            self.cell(at): "dim" for number in self.shown(None) for at in shires_of(number) if at not in self.view.sight
        }
        standing = {wizard.number for wizard in known.living()}
        return Land(
            self._terrain(),
            _TITLES[self.plane],
            {
                self.cell(at): self.side[each.owner]
                for at, each in shires.items()
                if each.owner and each.owner in standing
            },
            towns=tuple(self._towns()),
            spots=tuple(self._spots(events)),
            routes=tuple(self._routes(events, draft)),
            veils=veils,
            window=window,
            marked={self.cell(at): at for at in marked if self.has(at)},
        )

    def _terrain(self) -> Terrain:
        known, grid = self.view.known, [["?"] * self.columns for _ in range(self.rows)]
        letters: dict[Look, str] = {"fog": "?"}
        for number in self.shown(None):
            column, row = self.blocks[number]
            seen = look(self.view.rules, known.regions[number].terrain)
            grid[row][column] = letters.setdefault(seen, ascii_letters[len(letters)])
        labels = tuple(Inscription(self.cell(spot(number, CENTRE)), str(number)) for number in self.blocks)
        looks = tuple((letter, seen) for seen, letter in letters.items())
        return Terrain(tuple(map("".join, grid)), looks, "quincunx", labels=labels, parts=("1", "2", "4", "3", "5"))

    def _towns(self) -> Iterator[Town]:
        rules, known = self.view.rules, self.view.known
        for at, shire in known.shires.items():
            if self.has(at) and rules.town_hall in shire.buildings:
                owner = known.wizards.get(shire.owner or 0)
                side = self.side[owner.number] if owner and owner.vanquished is None else None
                capital = castle_level(rules, shire) and side is not None
                yield Town(self.cell(at), known.region(at).name, "capital" if capital else "town", side, note=at)

    def _spots(self, events: Sequence[Event]) -> Iterator[Spot]:
        tokens, marks = self._forces(), self._marks(events)
        for at in sorted({*tokens, *marks}, key=parts):
            if self.has(at):
                yield Spot(self.cell(at), tuple(tokens[at]), tuple(marks[at][:3]))

    def _forces(self) -> dict[str, list[Token]]:
        """Each shire's counters. Its colour stands for a garrison of one, and diamonds are over or under it."""
        rules, known = self.view.rules, self.view.known
        armies: dict[tuple[str, int, Altitude], Counter[str]] = defaultdict(Counter)
        for band in known.bands:
            armies[band.at, band.owner, band.level].update(band.units)
        for hero in known.heroes.values():
            armies[hero.at, hero.owner, hero.level].update(hero.army)
        tokens: dict[str, list[Token]] = defaultdict(list)
        for (at, owner, level), units in sorted(armies.items(), key=lambda each: -each[1].total()):
            side, own = self.side.get(owner), owner == self.view.player
            if level != "ground":
                tokens[at].append(Token("rune", _ALOFT[level][0], side, units.total(), large=own))
            elif units.total() > (own and known.shires[at].owner == owner):
                most = rules.units[max(sorted(units), key=units.__getitem__)]
                tokens[at].append(Token("flag", emblem(most), side, units.total(), large=own))
        for hero in known.heroes.values():
            if hero.owner != self.view.player and hero.level == "ground":
                tokens[hero.at].append(Token("flag", "hero", self.side[hero.owner]))
        for (at, owner), count in Counter((ship.at, ship.owner) for ship in known.ships.values()).items():
            tokens[at].append(
                Token("flag", "ship", self.side[owner], count if count > 1 else 0, large=owner == self.view.player)
            )
        for at, count in Counter(hero.at for hero in self.view.heroes).items():
            tokens[at].append(Token("badge", "hero", count=count if count > 1 else 0, large=True))
        for at, word in self.view.me.scouted.items():
            if at not in self.view.sight and word.units:
                tokens[at].append(Token("flag", "?", count=word.units))
        return tokens

    def _marks(self, events: Sequence[Event]) -> dict[str, list[Token]]:
        known = self.view.known
        marks: dict[str, list[Token]] = defaultdict(list)
        for at in {event.at for event in events if isinstance(event, Battle)}:
            marks[at].append(Token("burst", "swords"))
        for at, shire in known.shires.items():
            if shire.place:
                marks[at].append(Token("badge", "ruin" if shire.place.conquered else "chest"))
            if self.has(at) and not all(map(self.has, shire.exits)):
                marks[at].append(Token("badge", "portal"))
        return marks

    def _routes(self, events: Sequence[Event], draft: Sequence[Order]) -> Iterator[Route]:
        """Arrows for the standing marches, and for the draft's or, without one, last turn's."""
        coming = [*draft, *in_force(self.view.known, self.view.me, draft)]
        marches = [((order.at, *order.route), order.attack) for order in coming if isinstance(order, Move)]
        if not draft:
            marches += [(event.path, event.attack) for event in events if isinstance(event, Moved)]
        for path, attack in dict.fromkeys(marches):
            cells = tuple(dict.fromkeys(self.cell(at) for at in path if self.has(at)))
            if len(cells) > 1:
                yield Route(cells, "attack" if attack else "march", self.side[self.view.me.number])


def _extent(lines: Sequence[int]) -> tuple[int, int]:
    """The first line of a sheet that holds them all, and how many it has."""
    span = max(lines) - min(lines) + 1
    return min(lines) - max(0, _LEAST - span) // 2, max(_LEAST, span)


def _legend(view: View, lands: Sequence[Land], regions: Sequence[int]) -> Iterator[Key]:
    for key in sorted({view.known.regions[number].terrain for number in regions}):
        yield Key(view.rules.terrains[key].name, Swatch(look(view.rules, key)))
    yield Key("Unexplored", Swatch("fog"))
    yield Key("Out of sight", Swatch("dim"))
    drawn = {(each.shape, each.emblem) for land in lands for at in land.spots for each in (*at.tokens, *at.marks)}
    for label, token in (
        ("Your hero", Token("badge", "hero")),
        ("Another's hero", Token("flag", "hero")),
        *((label, Token("rune", sign)) for sign, label in _ALOFT.values()),
        ("Monsters", Token("flag", "wolf")),
        ("Scouts", Token("flag", "eye")),
        ("Scouts' count", Token("flag", "?")),
        ("Special place", Token("badge", "chest")),
        ("Explored place", Token("badge", "ruin")),
        ("Way to another plane", Token("badge", "portal")),
        ("Battle", Token("burst", "swords")),
    ):
        if (token.shape, token.emblem) in drawn:
            yield Key(label, token)
    for stroke in sorted({route.stroke for land in lands for route in land.routes}):
        yield Key("Attack" if stroke == "attack" else "Move", stroke)
