"""The quick ways to enlarge, blur, stroke and pack give what the plain ways do."""

import math

import numpy as np
import pytest
from PIL import Image, ImageFilter

from bot.drawing.base.packing import pack, unpack
from bot.drawing.base.raster import image_of, pixels_of, strips, within
from bot.drawing.base.smoothing import blurred, blurred_edges, enlarged, reduced
from bot.drawing.base.traces import segments_of, stroked


def blobs(width=150, height=101):
    coarse = np.random.default_rng(1).integers(0, 256, (5, 6), np.uint8)
    return pixels_of(image_of(coarse).resize((width, height), Image.Resampling.BICUBIC))


def furthest(one, other):
    return np.abs(one.astype(int) - other).max()


@pytest.mark.parametrize("times", [2, 4])
def test_a_box_of_an_enlargement_is_that_part_of_the_whole(times):
    small = blobs()
    whole = enlarged(small, times)
    assert furthest(whole, pixels_of(image_of(small).resize(whole.shape[::-1], Image.Resampling.BILINEAR))) <= 6
    for box in ((0, 0, 1, 1), (3, 5, 41, 18), (290, 190, 300, 202)):
        assert np.array_equal(enlarged(small, times, box), whole[within(box)])


@pytest.mark.parametrize("radius", [1, 2.5, 5, 11])
def test_a_blur_is_near_to_a_gaussian(radius):
    plain = pixels_of(image_of(blobs()).filter(ImageFilter.GaussianBlur(radius)))
    assert furthest(blurred(blobs(), radius)[20:-20, 20:-20], plain[20:-20, 20:-20]) <= 8  # it may lie half a pixel off


def test_the_blurred_edges_are_all_the_greys_of_the_blur():
    mask = (blobs(301, 203) > 128) * np.uint8(255)
    soft = blurred(mask, 2)
    assert np.array_equal(blurred_edges(mask, reduced(mask, 4), 2).mask((301, 203)), soft * (soft < 255))
    assert not len(blurred_edges(mask * 0, reduced(mask * 0, 4), 2).at)


def test_strips_hold_every_pixel_of_a_mask_once():
    mask, times = blobs() > 170, np.zeros((404, 600), int)
    mask[:, 10:80] = False
    for box in strips(mask, 4):
        times[within(box)] += 1
    assert times.max() == 1 and times.min() == 0
    assert times[mask.repeat(4, 0).repeat(4, 1)].all()


def test_a_line_covers_its_own_area_and_stops_at_the_edge_of_the_page():
    inside = stroked((100, 80), segments_of([[(20, 10), (50, 50), (80, 10)]]), 6).mask((100, 80))
    assert inside.sum() / 255 == pytest.approx(100 * 6 + math.pi * 9, rel=0.03)
    cut = stroked((100, 80), segments_of([[(90, 40), (500, 40)], [(30, -90), (30, 5)]]), 4).mask((100, 80))
    assert cut[40, 99] == cut[0, 30] == 255
    assert not cut[:, :20].any() and not cut[50:].any()
    assert not len(stroked((100, 80), segments_of([]), 4).at)


@pytest.mark.parametrize(
    "array",
    [
        np.zeros((700, 400), np.uint8),
        (blobs(700, 400) >> 5)[:, 3:],
        blobs() > 99,
        np.random.default_rng(1).integers(0, 256, (9, 7), np.uint8),
        np.ones((1, 1), np.uint8),
        np.ones((0, 4), np.float32),
        np.arange(9),
    ],
    ids=["plain", "part", "mask", "noise", "dot", "empty", "numbers"],
)
def test_an_array_is_unpacked_as_it_was(array):
    again = unpack(pack(array))
    assert again.dtype == array.dtype and np.array_equal(again, array)
