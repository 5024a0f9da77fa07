"""Each game's own YAML files: its default rules, and its presets.

A game of this repository has `games/GAME/*.yaml` and `games/GAME/presets/*.yaml`. A game from another package has
`rules.yaml` and `presets/*.yaml` beside its module.
"""

from functools import cache
from pathlib import Path

from config.text import Unreadable
from config.yamlfile import Document, parse, read_file

_GAMES = Path(__file__).with_name("games")
_packages: dict[str, tuple[Document, dict[str, Document]]] = {}


def add_package(game: str, folder: Path) -> None:
    """Reads the files of a game from another package, for `defaults` and `presets` to return. Raises Unreadable."""
    _packages[game] = _read(folder / "rules.yaml"), _read_folder(folder / "presets")


def defaults(game: str) -> tuple[Document, ...]:
    """The game's default rules: `rules.yaml`, and then its other files by name."""
    if game in _packages:
        return (_packages[game][0],)
    files = dict(_read_folder(_GAMES / game))
    return (files.pop("rules"), *files.values())


def presets(game: str) -> dict[str, Document]:
    """The game's presets, by name."""
    return _packages[game][1] if game in _packages else _read_folder(_GAMES / game / "presets")


def sample(game: str) -> Document | None:
    """The orders and rulings that the demo plays, for a game with no computer player."""
    return _read_folder(_GAMES / game / "demo").get("sample")


@cache
def _read_folder(folder: Path) -> dict[str, Document]:
    return {file.stem: _read(file) for file in sorted(folder.glob("*.yaml"))}


def _read(file: Path) -> Document:
    document = parse(file.name, read_file(file))
    if not isinstance(document.data, dict):
        raise Unreadable(f"{file.name}: The file must be made of “key: value” lines.")
    return document
