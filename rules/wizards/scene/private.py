"""A wizard's own map: each plane that they have seen, cut to what they know of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from string import ascii_letters

from rules.core.land import Cell, Inscription, Look, Terrain, Window, quincunx, window_on
from rules.core.scene import Key, Land, Route, Scene, Spot, Swatch, Token, Town, Veil
from rules.wizards.events import Battle, Event, Moved
from rules.wizards.geography import parts, region_of, shires_of, spot
from rules.wizards.map_inference import sites
from rules.wizards.orders import Move, Order
from rules.wizards.scene.focus import find_focus
from rules.wizards.scene.looks import emblem, look
from rules.wizards.scene.public import rankings, sides, subtitle
from rules.wizards.scene.words import in_brief, in_words
from rules.wizards.stats import castle_level, season
from rules.wizards.terms import CENTRE, PLANES, Plane
from rules.wizards.view import View

_PART = {1: 1, 2: 2, 3: 4, 4: 3, 5: 5}
"""The game numbers its corners clockwise, and the painter row by row."""
_TITLES: dict[Plane, str] = {"ground": "The Ground", "astral": "The Astral Plane", "underworld": "The Underworld"}
_LEAST = 3
"""Regions each way, however few are known."""


def private_scene(view: View, events: Sequence[Event], focus: str | None, draft: Sequence[Order]) -> Scene:
    known, aim = view.known, None if focus is None else find_focus(view, focus)
    sheets = [_Sheet(view, plane) for plane in PLANES if any(each.plane == plane for each in known.regions.values())]
    sheets = [sheet for sheet in sheets if aim in (None, sheet.plane) or aim in sheet.blocks]
    lands = tuple(sheet.land(events, draft, aim if isinstance(aim, int) else None) for sheet in sheets)
    regions = [number for sheet in sheets for number in sheet.shown(aim if isinstance(aim, int) else None)]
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

    def cell(self, at: str) -> Cell:
        region, shire = parts(at)
        return quincunx(*self.blocks[region], _PART[shire])

    def has(self, at: str) -> bool:
        return region_of(at) in self.blocks

    def window(self, region: int) -> Window:
        return window_on(self.blocks[region], (_LEAST, _LEAST), (self.columns, self.rows))

    def shown(self, region: int | None) -> list[int]:
        left, top, columns, rows = (0, 0, self.columns, self.rows) if region is None else self.window(region)
        inside = [n for n, (x, y) in self.blocks.items() if left <= x < left + columns and top <= y < top + rows]
        return [number for number in inside if number in self.view.known.regions]

    def land(self, events: Sequence[Event], draft: Sequence[Order], region: int | None) -> Land:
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
            window=None if region is None else self.window(region),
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
                yield Spot(self.cell(at), tuple(tokens[at][:4]), tuple(marks[at][:3]))

    def _forces(self) -> dict[str, list[Token]]:
        """Each shire's counters. Its colour stands for a garrison of one, and the wizard's heroes are only marks."""
        rules, known = self.view.rules, self.view.known
        armies: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        for band in known.bands:
            armies[band.at, band.owner].update(band.units)
        for hero in known.heroes.values():
            armies[hero.at, hero.owner].update(hero.army)
        tokens: dict[str, list[Token]] = defaultdict(list)
        for (at, owner), units in sorted(armies.items(), key=lambda each: -each[1].total()):
            if units.total() > (known.shires[at].owner == owner == self.view.player):
                most = rules.units[max(sorted(units), key=units.__getitem__)]
                tokens[at].append(Token("flag", emblem(most), self.side.get(owner), units.total()))
        for hero in known.heroes.values():
            if hero.owner != self.view.player:
                tokens[hero.at].append(Token("flag", "hero", self.side[hero.owner]))
        for (at, owner), count in Counter((ship.at, ship.owner) for ship in known.ships.values()).items():
            tokens[at].append(Token("flag", "ship", self.side[owner], count if count > 1 else 0))
        for at, word in self.view.me.scouted.items():
            if at not in self.view.sight and word.units:
                tokens[at].append(Token("flag", "?", count=word.units))
        return tokens

    def _marks(self, events: Sequence[Event]) -> dict[str, list[Token]]:
        known = self.view.known
        marks: dict[str, list[Token]] = defaultdict(list)
        for at in {event.at for event in events if isinstance(event, Battle)}:
            marks[at].append(Token("burst", "swords"))
        for at in {hero.at for hero in self.view.heroes}:
            marks[at].append(Token("badge", "hero"))
        for at, shire in known.shires.items():
            if shire.place:
                marks[at].append(Token("badge", "ruin" if shire.place.conquered else "chest"))
            if self.has(at) and not all(map(self.has, shire.exits)):
                marks[at].append(Token("badge", "portal"))
        return marks

    def _routes(self, events: Sequence[Event], draft: Sequence[Order]) -> Iterator[Route]:
        """Arrows for the draft's marches or, without one, last turn's."""
        marches = [((order.at, *order.route), order.attack) for order in draft if isinstance(order, Move)]
        if not draft:
            marches = [(event.path, event.attack) for event in events if isinstance(event, Moved)]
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
