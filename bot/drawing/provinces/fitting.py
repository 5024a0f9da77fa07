"""Fits labels to places of any shape and size. What finds no room on the whole map is left to the zoom."""

from msgspec.structs import replace

from bot.drawing.base.palette import Palette
from bot.drawing.base.sprite import Placement
from bot.drawing.provinces.labels import Form, loose_label, shaped_label
from bot.drawing.provinces.static_layer import StaticLayer
from bot.drawing.provinces.tags import Overflow, Tag
from rules.core.scene import Holding

_LEGIBLE, _SMALLEST = 0.56, 0.4
"""The least scale of a label: on most maps, and on the most crowded."""
_FINE, _TOWERING = 0.3, 0.75
"""On a vast map, the scale of a bare code, and of the few labels that have pieces."""
_NUMBERS = 1.35
_ROOMY = 0.8
"""The scale of a map from which even a tiny place keeps its name and works."""
_NEAR, _FAR = 100, 250
"""How far a tag may go: for any place, and for one that must not go unlabelled."""
_TELLING = ("tower", "menace", "beacon")
_VAST = 300
"""Places in sight, beyond which a map shows little more than who owns what."""


def _gist(holding: Holding) -> Holding:
    telling = tuple(piece for piece in holding.pieces if piece.shape in _TELLING)
    return replace(holding, pieces=telling, works=(), marks=holding.marks if telling else ())


def fit_labels(
    layer: StaticLayer, holdings: dict[str, Holding], palette: Palette, numbered: bool
) -> tuple[dict[str, list[Placement]], dict[str, Tag]]:
    """Each place's label, and the tags of those that have none. A small place gives up its name, then its works."""
    emphasis = _NUMBERS if numbered else 1
    least = max(min(_LEGIBLE, 1.4 * layer.scale), _SMALLEST, 0.45 * layer.scale) * emphasis
    most, roomy = max(1, layer.scale) * emphasis, layer.scale >= _ROOMY
    labels: dict[str, list[Placement]] = {}
    small, vast = {}, len(layer.geometries) > _VAST and not numbered
    least = _TOWERING if vast else least
    for code, geometry in layer.geometries.items():
        holding = holdings.get(code, Holding())
        if vast:
            holding = _gist(holding)
        if vast and not holding.pieces:
            labels[code] = shaped_label(geometry, holding, palette, _FINE, _SMALLEST) or []
        else:
            labels[code] = shaped_label(geometry, holding, palette, least, most) or []
        if geometry.whole and not labels[code] and (not vast or holding.pieces or holding.marked):
            small[geometry] = holding
    if not small:
        return labels, {}
    overflow = Overflow(layer, (each.box for label in (*labels.values(), layer.dots) for each in label), small)
    for geometry in sorted(small, key=lambda each: -each.radius):
        holding = small[geometry]
        for shown in (holding, replace(holding, works=()))[: 1 + bool(holding.works and not roomy)]:
            if spilt := overflow.spill(geometry, loose_label(geometry, shown, palette, least, "stacked")):
                labels[geometry.place.code] = spilt
                del small[geometry]
                break

    def urgent(holding: Holding) -> bool:
        return numbered or roomy or holding.marked or any(piece.shape in _TELLING for piece in holding.pieces)

    tags = {}
    form: Form = "named" if roomy else "flat"
    for geometry, holding in sorted(small.items(), key=lambda each: (not urgent(each[1]), -len(each[1].pieces))):
        shown = holding if roomy else replace(holding, works=())
        label = loose_label(geometry, shown, palette, max(least, 0.6 * layer.scale), form)
        if tag := overflow.tag(geometry, label, _FAR if urgent(holding) else _NEAR + 50 * (least >= _LEGIBLE)):
            tags[geometry.place.code] = tag
        else:
            last_resorts: tuple[Form, ...] = ("stacked", "code")
            tried = (
                overflow.spill(geometry, loose_label(geometry, shown, palette, _SMALLEST, f)) for f in last_resorts
            )
            labels[geometry.place.code] = next(filter(None, tried), [])
    return labels, tags
