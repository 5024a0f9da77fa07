"""Names files, GeoJSON and YAML, and `turnwarden map` from end to end."""

import json
import subprocess
import sys

import pytest
from PIL import Image

from bot.cli import main
from bot.host.engine.map_jobs import correct_map, map_file, map_troubles, read_map
from bot.maps.names_file import read_names
from rules.core.errors import Refusal
from rules.core.maps.form import polygons
from tests.bot.maps.pictures import borders, draw, land, saved


@pytest.mark.parametrize(
    "raw",
    [
        "name,x,y\nKöln,1019,20\nLand's End,3,4".encode(),
        "name,x,y\nKöln,1.019E+03,20\nLand's End,3,4\nTotal,1022,24".encode(),
        "sep=;\r\nName;X;Y\r\nKöln;1.019;20,0\r\nLand's End;3;4\r\n;;\r\n".encode("cp1252"),
        "My map\n\nY\tnote\tX\tProvince\n20\tbig\t1,019\t Köln \n4.4\t\t3\tLand's End\n".encode("utf-16"),
        '"name", "x", "y"\n"Köln", "1,019.00", "20"\nLand\'s End, 3, 4,\n'.encode("utf-8-sig"),
    ],
)
def test_a_names_file_is_read_as_any_spreadsheet_saves_it(raw):
    points = [(point.name, point.x, point.y) for point in read_names("names.csv", raw)]
    assert points == [("Köln", 1019, 20), ("Land's End", 3, 4)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Gaul,1,2", "needs a header"),
        ("name,x,y", "names no province"),
        ("name,x,y\nGaul,1", "line 2: This row has no y"),
        ("name,x,y\nGaul,left,2", 'line 2: x must be a number of pixels, not "left"'),
        ("name,x,y\n@everyone,1,2", "line 2: Players could not type"),
    ],
)
def test_a_mistake_in_a_names_file_is_named(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_names("names.csv", text.encode())


def box(left, right, bottom=0, **properties):
    ring = [[left, bottom], [right, bottom], [right, bottom + 10], [left, bottom + 10], [left, bottom]]
    return {"type": "Feature", "properties": properties, "geometry": {"type": "Polygon", "coordinates": [ring]}}


def read_features(*features):
    return read_map(("world.geojson", json.dumps({"type": "FeatureCollection", "features": features}).encode()))


def test_the_date_line_parts_no_country_and_no_border():
    found = read_features(
        box(160, 170, NAME="Ayr"),
        box(170, -170, NAME="Bute (disputed)"),
        box(-170, -160, NAME="Coll"),
        box(-150, -140, NAME="Coll"),
    )
    assert borders(found) == {frozenset(("Ayr", "Bute disputed")), frozenset(("Bute disputed", "Coll"))}
    assert [len(polygons(place.shape)) for place in found.provinces.values()] == [1, 1, 1, 1]
    *_, coll, island = found.provinces.values()
    assert island.name == "Coll 2"
    assert [found.provinces[code] for code in island.links] == [coll]


@pytest.mark.parametrize(("provinces", "count"), [([1, 1, 2, 3, 4, 4, 0], 4), ([0] * 7, 3)])
def test_azgaars_cells_are_grouped_by_province_or_else_by_state(provinces, count):
    states, heights = [1, 1, 1, 2, 3, 3, 0], [3000, 3000, 10, 10, 10, 10, -50]
    cells = [
        box(10 * n, 10 * n + 10, province=province, state=state, height=height, biome=6)
        for n, (province, state, height) in enumerate(zip(provinces, states, heights, strict=True))
    ]
    found = read_features(*cells)
    assert [place.terrain for place in found.provinces.values()] == ["mountains", *["forest"] * (count - 1)]
    assert len(borders(found)) == count - 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"type": "FeatureCollection", "features": [', "damaged, or is not GeoJSON"),
        ('{"type": "Topology"}', "We need a GeoJSON FeatureCollection"),
        ('{"type": "FeatureCollection", "features": [{"geometry": {"type": "Polygon"}}]}', "damaged"),
        ('{"type": "FeatureCollection", "features": [{"geometry": {"type": "Point"}}]}', "no polygons"),
        (json.dumps({"type": "FeatureCollection", "features": [box(0, 1)] * 1001}), "the limit is 1,000"),
    ],
    ids=range(5),
)
def test_faulty_geojson_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_map(("world.geojson", text.encode()))


def test_a_written_map_reads_back_the_same():
    named, _ = correct_map(land(), "name 1 No; name 2 Null; name 3 Zoë; sea 5; start 4")
    assert read_map(("map.yaml", map_file(named))) == named


def test_a_name_that_the_game_cannot_take_is_trouble_at_its_province():
    named, _ = correct_map(land(), "name 3 Tower")
    (trouble,) = map_troubles(named)
    assert [named.provinces[code].number for code in trouble.codes] == [3]


def run(*words):
    with pytest.raises(SystemExit) as ended:
        main([str(word) for word in words])
    return ended.value.code


def test_a_picture_becomes_house_rules_with_its_art(tmp_path, capsys):
    image, points = draw(land())
    picture, names, out, preview = (tmp_path / each for each in ("isles.png", "names.csv", "map.yaml", "preview.png"))
    picture.write_bytes(saved(image))
    names.write_text("name,x,y\n" + "".join(f"{point.name},{point.x},{point.y}\n" for point in points))
    assert run("map", picture, "--names", names, "--out", out, "--preview", preview, "--json", "--art") == 0
    places = json.loads(capsys.readouterr().out)["provinces"]
    found = {frozenset((place["name"], places[near]["name"])) for place in places.values() for near in place["borders"]}
    assert found == borders(land())
    assert all(list(place) == ["name", "borders", "links"] for place in places.values())
    assert Image.open(preview).format == "PNG"
    assert run("check", out) == 0
    assert read_map(("map.yaml", out.read_bytes())).art


def test_a_map_that_cannot_be_played_is_previewed_but_not_written(tmp_path, capsys):
    source, out, preview = (tmp_path / each for each in ("borders.yaml", "map.yaml", "preview.png"))
    source.write_text("borders:\n  Gaul: [Kent, Rome]\n  Rome: [Tyre]")
    assert run("map", source, "--fix", "unlink Gaul Kent", "--out", out, "--preview", preview) == 1
    assert "No path leads from Kent" in capsys.readouterr().err
    assert preview.exists()
    assert not out.exists()


def test_only_a_job_that_reads_a_map_loads_the_heavy_libraries():
    script = (
        "import sys, bot.client, bot.cli.read_map, bot.host.engine.pictures, bot.host.engine.rulebooks as books;"
        "books.load_ruleset('warlocks');"
        "print(sorted({'numpy', 'scipy', 'shapely', 'skimage'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"
