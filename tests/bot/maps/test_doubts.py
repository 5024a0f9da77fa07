"""What the preview asks a GM to check."""

from bot.maps.doubts import doubts
from rules.core.maps.checks import well_formed
from rules.core.maps.form import Province, ProvinceMap


def test_each_odd_province_and_border_is_named_with_its_correction():
    places = {
        "A": Province("Ash", 1, ("B",), shape="0,0 100,0 100,100 0,100"),
        "B": Province("Birch", 2, ("C",), shape="100,0 200,0 200,98 200,100 100,100"),
        "C": Province("Cedar", 3, ("D",), shape="200,98 300,98 300,200 300,220 200,220 200,100"),
        "D": Province("Dale", 4, (), ("E",), shape="300,200 320,200 320,220 300,220"),
        "E": Province("Elm", 5, shape="400,0 900,0 900,500 400,500"),
    }
    assert doubts(well_formed(ProvinceMap(places, size=(900, 500)))) == [
        "Very large: 5. If it is water, say “sea 5”. If it is two provinces, close the gap in your line.",
        "Very small: 4. If it is a speck or a letter, say “merge 3 4” or “sea 4”.",
        "Neighbours that barely touch: 2–3. To part two, say “unlink 2 3”.",
        "Dotted links: 4–5. To part two, say “unlink 4 5”.",
    ]
