"""Laws of the tiled lands, on each lattice."""

import io
from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from bot.drawing import paint, paint_chart, picture, timelapse
from bot.drawing.base.geometry import overlap
from bot.drawing.base.palette import FULL_TONE
from bot.drawing.chronicle import chronicle
from bot.drawing.frame.panel import title
from bot.drawing.land.markings import reference
from bot.drawing.land.page import paint_pane, panes
from bot.drawing.land.realms import owners
from bot.drawing.land.static_layer import static_layer
from bot.drawing.land.swatches import swatch_sprite
from bot.drawing.land.viewport import fit_viewport
from bot.drawing.painter import palette_of
from bot.drawing.symbols.emblems import EMBLEMS
from bot.drawing.symbols.tokens import crest, sign_sprite
from rules.core.land import Look, Terrain
from rules.core.report import Report
from rules.core.scene import Chart, Land, Route, Scene, Series, Side, Spot, Swatch, Token, Town
from tests.bot.drawing.land.lands import LOOKS, busy, dry_cells, sides

VIEWS = [
    ("offset", None),
    pytest.param("square", None, marks=pytest.mark.soak),
    ("square", (30, 30, 20, 8)),
    pytest.param("tall", None, marks=pytest.mark.soak),
    ("tall", (20, 2, 24, 4)),
    ("quincunx", (2, 2, 7, 3)),
]


def small(*rows, **more):
    return Terrain(rows, tuple(LOOKS.items()), **more)


def drawn(scene):
    pane, palette = panes(scene)[0][0], palette_of(scene, "summer")
    return pane.viewport, palette, *paint_pane(pane, palette)


@pytest.mark.parametrize(("lattice", "window"), VIEWS)
def test_names_cover_nothing_and_every_token_in_sight_is_drawn(lattice, window):
    scene = busy(lattice, window=window)
    viewport, _, _, placer = drawn(scene)
    for name in placer.names:
        assert min(name.box) >= 0 and name.box[2] <= viewport.size[0] and name.box[3] <= viewport.size[1]
        assert [each for each in (*placer.names, *placer.figures) if overlap(name.box, each.box)] == [name]
    land = scene.lands[0]
    towns = {town.kind for town in land.towns}
    tokens = sum(len(spot.tokens) for spot in land.spots if viewport.shows(spot.at))
    assert sum(each.what not in towns for each in placer.figures) == tokens > 0


@pytest.mark.parametrize(("lattice", "window"), [("offset", None), ("quincunx", (2, 2, 7, 3))])
@pytest.mark.parametrize("count", [6, 24])
def test_a_cell_wears_its_owners_colour_and_no_other(lattice, window, count):
    scene = busy(lattice, 3, count, window)
    land = replace(scene.lands[0], towns=(), spots=(), routes=())
    viewport, palette, image, _ = drawn(replace(scene, lands=(land,)))
    shared = set(palette.ramp(0)) & set(palette.ramp(1))
    wearers = {index: side for side in range(count) for index in set(palette.ramp(side)) - shared}
    for cell in filter(viewport.shows, dry_cells(land.terrain)):
        x, y = map(round, viewport.at(cell))
        worn = {wearers.get(index) for index in image.crop((x - 12, y - 16, x + 12, y + 8)).tobytes()} - {None}
        assert worn <= {land.owners.get(cell)}
        assert worn or cell not in land.owners or lattice == "quincunx"


@pytest.mark.parametrize("lattice", ["offset", pytest.param("square", marks=pytest.mark.soak)])
def test_a_busy_land_is_a_png_of_at_most_900_kb(lattice):
    data = paint(busy(lattice))
    assert Image.open(io.BytesIO(data)).width == 1800
    assert len(data) <= 900_000


def test_the_terrain_is_kept_from_turn_to_turn():
    one, other = (panes(busy("offset", seed))[0][0].viewport for seed in (1, 2))
    assert static_layer(one) is static_layer(other)


def test_owners_of_one_colour_differ_in_grey_at_400_pixels():
    ground, white = small("." * 12, "." * 12), (Side("A", "#ffffff"),) * 8
    patches = [
        picture(Scene("T", sides=white, lands=(Land(ground, owners=dict.fromkeys(dry_cells(ground), side)),)), 400)
        for side in range(8)
    ]
    for one, other in combinations([patch.convert("L").crop((100, 40, 300, 90)) for patch in patches], 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 4


@pytest.mark.parametrize("count", [0, 6, 7, 8, 9, 13, 24])
def test_the_palette_has_each_sides_own_colour_and_leaves_a_time_lapse_its_last_index(count):
    palette = palette_of(Scene("T", sides=sides(count), lands=(Land(small(".")),)), "autumn")
    assert len(palette.colours) <= 255
    assert [palette.colours[palette.ramp(side)[FULL_TONE]] for side in range(count)] == palette.liveries


def test_a_long_caption_stays_readable_and_clear_of_the_title():
    words = title(Scene("A long title for a map", "Year 9", "many words " * 60), True, "summer")
    assert not any(overlap(one.box, other.box) for one, other in combinations(words, 2))
    assert words[-1].what.endswith("…") and words[-1].sprite.height > 14


def test_no_two_of_24_sides_have_the_same_pattern_and_crest():
    assert len({(side % 8, crest(side)) for side in range(24)}) == 24


def test_a_towns_reach_stops_at_the_sea_at_its_length_and_halfway_to_the_next_town():
    towns = (Town((0, 0), side=0), Town((5, 0)), Town((8, 0), side=1), Town((18, 0), side=2))
    held = owners(Land(small(".......~.~........."), reach=3, towns=towns))
    assert "".join(str(held.get((x, 0), " ")) for x in range(19)) == "000     1      2222"


def test_a_window_is_moved_and_cut_to_lie_inside_the_terrain():
    assert fit_viewport(small("....", "...."), (3, -5, 2, 9), 1800, 1000).window == (2, 0, 2, 2)


def test_a_reference_is_a_column_letter_and_a_row_number():
    assert [reference(cell) for cell in ((0, 0), (10, 6), (26, 17))] == ["A1", "K7", "AA18"]


@pytest.mark.parametrize(
    ("terrain", "cause"),
    [(small("..", "."), "one length"), (small(), "one length"), (small(".x"), "no look for 'x'")],
)
def test_a_terrain_that_cannot_be_drawn_is_refused_with_the_cause(terrain, cause):
    with pytest.raises(ValueError, match=cause):
        paint(Scene("T", lands=(Land(terrain),)))


def test_every_look_and_emblem_has_a_picture_of_its_own():
    looks = get_args(Look)
    assert len({swatch_sprite(Swatch(look)).indices.tobytes() for look in looks}) == len(looks)
    assert len({sign_sprite(name, 30).indices.tobytes() for name in EMBLEMS}) == len(set(EMBLEMS.values()))


@pytest.mark.parametrize("letter", "~?=#")
def test_a_land_of_one_cell_with_things_outside_it(letter):
    routes = (Route(()), Route(((0, 0), (0, 0)), star=True), Route(((0, 0), (40, 9)), "retreat"))
    land = Land(small(letter), "李", {(7, 7): 0}, 2, (Town((0, 0), "李"),), (Spot((9, 9), (Token("flag"),)),), routes)
    assert picture(Scene("T", sides=sides(1), lands=(land,)), 100).width == 100


def test_several_lands_lie_apart():
    lands = tuple(Land(small("..f", "~.."), f"Plane {number}") for number in range(5))
    laid, foot = panes(Scene("T", lands=lands))
    boxes = [
        (*pane.corner, pane.corner[0] + pane.viewport.size[0], pane.corner[1] + pane.viewport.size[1]) for pane in laid
    ]
    assert len(boxes) == 5 and all(box[2] <= 1800 and box[3] <= foot for box in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_a_time_lapse_and_a_chronicle_show_lands():
    ground = small("..f~" * 3, "~.hm" * 3)
    scenes = [Scene("T", sides=sides(2), lands=(Land(ground, owners={(1, 0): side}),)) for side in (0, 1)]
    film = Image.open(io.BytesIO(timelapse(scenes)))
    film.seek(1)
    last = Image.open(io.BytesIO(paint(scenes[1], 900))).convert("RGB")
    assert ImageChops.difference(film.convert("RGB"), last).getbbox() is None
    assert chronicle("T", [(scene, Report("R")) for scene in scenes], Chart("C")).count("data:image/webp") == 2


def test_a_chart_has_room_for_24_sides():
    series = tuple(Series(f"Side {k}", "#e0a800" if k == 23 else "#2060c0", (k, 30 - k)) for k in range(24))
    image = Image.open(io.BytesIO(paint_chart(Chart("T", (1, 2), series)))).convert("RGB")
    assert {colour: count for count, colour in image.getcolors()}[224, 168, 0] > 3000
