"""Stacks a place's code, name, pieces and works inside its borders, shrinking what would not fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.drawing.base.lettering import drawable, haloed, halves
from bot.drawing.base.palette import Palette
from bot.drawing.base.sprite import Placement, Sprite, placed
from bot.drawing.provinces.place_geometry import PlaceGeometry
from bot.drawing.symbols.tokens import token_sprite
from rules.core.scene import Holding, Token

_CODE, _NAME, _PIECE, _WORK, _MARK = 38, 26, 54, 29, 36
_GREAT = {"tower": 1.26, "menace": 1.1, "gem": 0.86}
_LARGE = 80
"""A `large` token grows towards this size."""
_SHRINKING = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2)
_ATTEMPTS = (
    (True, 1, 0.7), (True, 0.9, 0.6), (True, 0.8, 0.5), (True, 0.65, 0.5),
    (False, 1, 0.6), (False, 0.8, 0.5), (False, 0.6, 0), (False, 0.3, 0),
)  # fmt: skip
"""Whether the name is shown, the scale of the whole, and how much further any one row may shrink."""
_PIECES_IN_A_ROW = 5
_LONG_NAME = 16
_GAP = 2
_NAMED = 0.55
_FULL_RADIUS, _BARE_RADIUS = 61, 38
"""The room that a label needs at scale 1, with pieces and without."""

Form = Literal["named", "stacked", "flat", "code"]
_Sprites = list[tuple[Sprite, str, int | None]]
"""Each with what it is, and whose."""
_Row = Callable[[float], _Sprites]
"""Draws a row at a scale."""


@dataclass(frozen=True)
class _Rows:
    geometry: PlaceGeometry
    holding: Holding
    palette: Palette

    def tokens(self, tokens: Sequence[Token], size: float) -> _Sprites:
        def width(token: Token) -> int:
            usual = size * _GREAT.get(token.shape, 1)
            return max(6, round(max(usual, min(_LARGE, usual * 1.5)) if token.large else usual))

        return [(token_sprite(token, width(token), self.palette.liveries), token.shape, token.side) for token in tokens]

    def heading(self, scale: float) -> _Sprites:
        code = self.geometry.place.code
        return [
            (haloed(code, "black", max(5, round(_CODE * scale))), code, None),
            *self.tokens(self.holding.marks, _MARK * scale),
        ]

    def name(self, text: str) -> _Row:
        if self.geometry.place.name == self.geometry.place.region:
            return lambda scale: [(haloed(text.upper(), "display", max(5, round((_NAME - 1) * scale))), text, None)]
        return lambda scale: [(haloed(text, "bold", max(5, round(_NAME * scale))), text, None)]

    def row(self, tokens: Sequence[Token], size: float) -> _Row:
        return lambda scale: self.tokens(tokens, size * scale)

    def all(self, named: bool) -> list[_Row]:
        name, pieces, works = drawable(self.geometry.place.name), self.holding.pieces, self.holding.works
        rows: list[_Row] = [self.heading]
        if named and name:
            rows += map(self.name, halves(name) if len(name) > _LONG_NAME else [name])
        if len(pieces) > _PIECES_IN_A_ROW:
            half = (len(pieces) + 1) // 2
            rows += [self.row(pieces[:half], _PIECE * 0.66), self.row(pieces[half:], _PIECE * 0.66)]
        elif pieces:
            rows.append(self.row(pieces, _PIECE))
        return [*rows, self.row(works, _WORK)] if works else rows

    def flat(self, scale: float) -> _Sprites:
        """The code with the pieces beside it."""
        return self.heading(scale) + self.tokens(self.holding.pieces, 0.85 * _PIECE * scale)

    def code(self, scale: float) -> _Sprites:
        """The code alone, with a plus if there are pieces that it does not show."""
        code = self.geometry.place.code
        return [(haloed(code + "+" * bool(self.holding.pieces), "black", round(_CODE * scale)), code, None)]


def _stepped(scale: float) -> float:
    """The scale, rounded to one of a few sizes so that few sprites are drawn."""
    return round(scale * 20) / 20 or scale


def _width(sprites: _Sprites) -> int:
    return sum(sprite.width + _GAP for sprite, _, _ in sprites) - _GAP


def _height(sprites: _Sprites) -> int:
    return max(sprite.height for sprite, _, _ in sprites)


def _stack(
    geometry: PlaceGeometry, owner: int | None, rows: list[_Row], scale: float, least: float
) -> list[Placement] | None:
    """The rows, one under another inside the place, or None if one would have to shrink below `least`."""
    drawn = [row(scale) for row in rows]
    top = geometry.middle[1] - (sum(map(_height, drawn)) + len(drawn)) // 2
    placements = []
    for row, sprites in zip(rows, drawn, strict=True):
        for shrink in _SHRINKING:
            if shrink < least:
                return None
            fitted = sprites if shrink == 1 else row(_stepped(scale * shrink))
            width, height = _width(fitted), _height(fitted)
            left, right = geometry.room(top + height // 6, top + height - height // 6)
            if width <= right - left:
                break
        else:
            return None
        x = min(max(geometry.middle[0] - width // 2, left), right - width)
        for sprite, what, side in fitted:
            placements.append(placed(sprite, x, top + (height - sprite.height) // 2, what, side, owner))
            x += sprite.width + _GAP
        top += height + 1
    return placements


def label(geometry: PlaceGeometry, holding: Holding, palette: Palette, scale: float) -> list[Placement]:
    """A place's code, name, pieces and works. A name too long to fit or too small to read is left to the zoom."""
    if not geometry.whole:
        return (
            _stack(geometry, holding.side, [_Rows(geometry, Holding(holding.side), palette).heading], scale, 0.7) or []
        )
    rows = _Rows(geometry, holding, palette)
    for named, overall, least in _ATTEMPTS:
        if (scale > 0.45 or not named) and (
            placements := _stack(geometry, holding.side, rows.all(named), _stepped(scale * overall), least)
        ):
            return placements
    return []


def shaped_label(
    geometry: PlaceGeometry, holding: Holding, palette: Palette, least: float, most: float
) -> list[Placement] | None:
    """A label inside a shape, as large as that allows between those scales. None if it does not fit."""
    rows = _Rows(geometry, holding if geometry.whole else Holding(holding.side), palette)
    roomy = geometry.radius / (_FULL_RADIUS if holding.pieces or holding.works else _BARE_RADIUS)
    if roomy < 0.3 * least:
        return None
    best = max(least, min(most, roomy))
    named = [(True, scale) for scale in (best, 0.85 * best) if scale >= max(least, _NAMED) and geometry.whole]
    for with_name, scale in dict.fromkeys([*named, (False, best), (False, least)]):
        if placements := _stack(
            geometry, holding.side, rows.all(with_name), _stepped(scale), 0.7 if with_name else 0.8
        ):
            return placements
    return None


def loose_label(
    geometry: PlaceGeometry, holding: Holding, palette: Palette, scale: float, form: Form
) -> list[Placement]:
    """A label that no borders confine, with its top left corner at (0, 0)."""
    rows = _Rows(geometry, holding, palette)
    lines = [rows.flat] if form == "flat" else [rows.code] if form == "code" else rows.all(form == "named")
    drawn = [row(_stepped(scale)) for row in lines]
    width, top, placements = max(map(_width, drawn)), 0, []
    for sprites in drawn:
        x, height = (width - _width(sprites)) // 2, _height(sprites)
        for sprite, what, side in sprites:
            placements.append(placed(sprite, x, top + (height - sprite.height) // 2, what, side, holding.side))
            x += sprite.width + _GAP
        top += height + 1
    return placements
