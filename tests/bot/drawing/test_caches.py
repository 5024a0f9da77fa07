import pickle
import shutil

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.drawing import paint
from bot.drawing.base.cache import GROUNDS, SHEETS, Budget, sized_cache
from bot.drawing.base.disk_cache import DISK, DiskCache
from bot.drawing.base.encoding import crc32
from rules.core.scene import Holding, Place, Scene, Side


@pytest.fixture
def noise(tmp_path):
    """A cached function, its cache and its folder."""
    disk = DiskCache()
    disk.use(folder := tmp_path / "cache", 200_000)
    return disk.keep(lambda side: Image.effect_noise((side, side), 80)), disk, folder


def test_memory_holds_the_latest_results_that_fit():
    blank = sized_cache(Budget(0.03), len)(bytes)
    for size in (10_000, 10_001, 10_000, 10_002, 10_000, 10_001):
        assert len(blank(size)) == size
    assert blank.cache_info() == (2, 4)


def test_room_for_a_large_result_is_made_before_it_is_worked_out():
    budget = Budget(0.03)
    held_meanwhile = sized_cache(budget, lambda _: 20_000, 20_000)(lambda _: len(budget.entries))
    assert [held_meanwhile(key) for key in "aab"] == [0, 0, 0]
    assert held_meanwhile.cache_info() == (1, 2)


def test_a_result_is_read_back_from_disk(noise):
    draw, disk, _ = noise
    assert draw(30).tobytes() == draw(30).tobytes()
    assert draw(31).size == (31, 31)
    assert disk.cache_info() == (1, 2)


def test_arguments_that_cannot_name_a_file_are_still_drawn(noise):
    echo = noise[1].keep(lambda value: value)
    assert [echo(10**30), echo("\ud83d")] == [10**30, "\ud83d"]


def foreign(_):
    """A sound file that names a function which is not the drawing's."""
    return (data := pickle.dumps(len)) + crc32(data).to_bytes(4)


def one_bit_off(data):
    return data[:500] + bytes([data[500] ^ 1]) + data[501:]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], one_bit_off, foreign])
def test_a_damaged_file_is_drawn_again_and_mended(noise, damage):
    draw, disk, folder = noise
    draw(30)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert draw(30).tobytes() == draw(30).tobytes()
    assert disk.cache_info() == (1, 2)


def test_the_folder_may_be_deleted_or_unusable(noise):
    draw, disk, folder = noise
    draw(30)
    shutil.rmtree(folder)
    assert draw(30).tobytes() == draw(30).tobytes()
    shutil.rmtree(folder)
    folder.touch()
    assert draw(30).size == (30, 30)
    assert disk.cache_info() == (1, 3)


def test_the_folder_stays_within_its_limit_and_keeps_what_is_used(noise):
    draw, _, folder = noise
    favourite = draw(20).tobytes()
    for side in range(80, 130):
        draw(side)
        assert draw(20).tobytes() == favourite
        assert sum(file.stat().st_size for file in folder.iterdir()) <= 200_000


def test_a_close_up_from_disk_is_the_one_that_was_drawn(tmp_path):
    places = (Place("A", "Ash", (0, 0)), Place("B", "Birch", (1, 0)))
    scene = Scene("Two", places=places, sides=(Side("Vex", "#3366cc"),), holdings={"A": Holding(0)})
    DISK.use(tmp_path)
    try:
        drawn = paint(replace(scene, focus=("A",)))
        GROUNDS.clear()
        SHEETS.clear()
        assert paint(replace(scene, focus=("A",))) == drawn
        assert DISK.cache_info().hits == 1
    finally:
        DISK.use(None)
