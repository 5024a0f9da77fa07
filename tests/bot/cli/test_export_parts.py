"""`verify` takes an export whole, packed or in parts."""

import gzip
import random
from pathlib import Path

import pytest

from bot.cli import main
from bot.host.engine import export_files

WHOLE = (Path(__file__).parents[2] / "formats/1.0/warlocks.export.json").read_bytes()
PACKED = gzip.compress(WHOLE)
PARTS = export_files.pack([WHOLE], "game-1", len(PACKED) // 3 + 400)
ONE, TWO, THREE = PARTS.values()


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*contents):
        names = "abcd"[: len(contents)]
        for name, data in zip(names, contents, strict=True):
            Path(name).write_bytes(data)
        with pytest.raises(SystemExit) as stopped:
            main(["verify", *names])
        return stopped.value.code, "".join(capsys.readouterr())

    return run


def test_packed_or_in_parts_in_any_order_under_any_names_it_says_the_same(verify):
    assert list(PARTS) == ["game-1.part1of3", "game-1.part2of3", "game-1.part3of3"]
    assert (said := verify(WHOLE))[0] == 0
    assert verify(PACKED) == verify(THREE, ONE, TWO, ONE) == said


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ((ONE, THREE), "Part 2 of 3 is missing"),
        ((TWO,), "Parts 1, 3 of 3 are missing"),
        ((ONE, TWO[:-1], THREE), "b is damaged or cut short"),
        ((ONE, TWO[:40], THREE), "b is damaged or cut short"),
        ((PACKED[:-20],), "a is damaged or cut short"),
        ((ONE, WHOLE), "b is not a part of an export"),
        ((ONE, *export_files.pack([WHOLE, b" "], "x", len(ONE)).values()), "a and b are parts of different exports"),
    ],
    ids=range(7),
)
def test_what_is_wrong_with_the_files_is_named(verify, files, words):
    status, said = verify(*files)
    assert status == 2
    assert words in said


def test_a_file_that_unpacks_past_the_limit_is_refused(verify, monkeypatch):
    monkeypatch.setattr(export_files, "UNPACKED_LIMIT", 2_000_000)
    assert verify(gzip.compress(b" " * 2_000_001)) == (2, "a: An export can unpack to at most 2 MB.\n")


@pytest.mark.parametrize("size", [999, 1000, 1001, 1500, 2000, 5000, 90_000])
def test_every_file_fits_and_they_give_the_export_back(size):
    data = random.Random(size).randbytes(size).hex()[:size].encode()
    files = export_files.pack([data[:500], data[500:]], "game-1", 1000)
    assert max(map(len, files.values())) <= 1000
    assert (list(files) == ["game-1.json"]) == (size <= 1000)
    assert list(files) == sorted(files)
    assert export_files.unpack(files) == data
