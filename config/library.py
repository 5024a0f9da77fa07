"""Each game's packaged YAML: `games/GAME/*.yaml` are its defaults, and `games/GAME/presets/*.yaml` its presets."""

from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable

from config.yamlfile import Document, parse


@cache
def defaults(game: str) -> tuple[Document, ...]:
    """`rules.yaml`, and then the game's other files by name."""
    files = _read_folder(resources.files("config") / "games" / game)
    return (files.pop("rules"), *files.values())


@cache
def presets(game: str) -> dict[str, Document]:
    return _read_folder(resources.files("config") / "games" / game / "presets")


def _read_folder(folder: Traversable) -> dict[str, Document]:
    files = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return {
        file.name.removesuffix(".yaml"): parse(file.name, file.read_bytes())
        for file in files
        if file.name.endswith(".yaml")
    }
