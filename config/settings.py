"""The host's settings, from the environment or a `.env` file. Nothing is read at import."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from config.text import decode

ENV_FILE = Path(".env")
MOST_WORKERS = 64


class SettingError(Exception):
    """A setting is wrong. The message says which, and what it should be."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    data: Path = Path("data")
    workers: int = 2
    """Processes for resolving and drawing. With 0 that work is done in the bot's own process."""
    job_seconds: int = 60
    games_per_server: int = 50
    practice_per_person: int = 3
    backups: int = 7
    """How many daily backups are kept. With 0, none is taken."""
    api_url: str | None = None
    gateway_url: str | None = None
    delete_after_days: int = 0
    """How long a server's data is kept once it has removed the bot. With 0, for ever."""
    privacy_url: str | None = None
    """Where the operator's privacy policy is published."""


NAMES = {each.name: f"TURNWARDEN_{each.name.upper()}" for each in fields(Settings)} | {"token": "DISCORD_TOKEN"}
"""The variable that sets each field."""


def load_settings(environment: Mapping[str, str] | None = None, env_file: Path = ENV_FILE) -> Settings:
    """Reads the settings. The environment outranks the file, and a blank value is no value."""
    values = _read_env_file(env_file)
    values |= {
        name: text.strip()
        for name, text in (os.environ if environment is None else environment).items()
        if text.strip()
    }

    given = {key: values[name] for key, name in NAMES.items() if values.get(name)}

    def number(key: str, least: int, most: int = 10**9 - 1) -> int:
        text = given.get(key) or str(getattr(Settings, key))
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise SettingError(f"{NAMES[key]} is {text!r}, but it must be a whole number from {least} to {most}.")
        return int(text)

    def address(key: str, scheme: str) -> str | None:
        if key in given and not re.match(rf"{scheme}s?://[^/\s]", given[key], re.IGNORECASE):
            raise SettingError(f"{NAMES[key]} must be an address that begins with {scheme}s:// or {scheme}://.")
        return given.get(key)

    return Settings(
        token=clean_token(given.get("token", "")),
        data=_folder(given.get("data") or str(Settings.data)),
        workers=number("workers", 0, MOST_WORKERS),
        job_seconds=number("job_seconds", 1),
        games_per_server=number("games_per_server", 1),
        practice_per_person=number("practice_per_person", 0),
        backups=number("backups", 0),
        api_url=address("api_url", "http"),
        gateway_url=address("gateway_url", "ws"),
        delete_after_days=number("delete_after_days", 0, 36_500),
        privacy_url=address("privacy_url", "http"),
    )


def _folder(text: str) -> Path:
    if re.search(r"[\x00-\x1f]", text):  # "C:\turnwarden" begins with a tab
        raise SettingError(f"{NAMES['data']} is {text!r}: put a path that has backslashes in single quotes, or none.")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise SettingError(f"{NAMES['data']} is {text!r}, but there is no such home folder.") from None


def clean_token(pasted: str) -> str:
    return pasted.strip().strip("\"'“”").removeprefix("Bot ").strip()


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise SettingError(f"{path} cannot be read: {error}") from error
    _check_lines(path, text)
    return {name.upper(): (value or "").strip() for name, value in dotenv_values(stream=io.StringIO(text)).items()}


def _check_lines(path: Path, text: str) -> None:
    """Raises SettingError at a line that the library would pass over, or that does not say what was meant."""
    for binding in parse_stream(io.StringIO(text)):
        name, typed = (binding.key or "").upper(), binding.original.string
        line = binding.original.line + typed.count("\n", 0, len(typed) - len(typed.lstrip()))
        # The line is never quoted, since it may be the token.
        if binding.error or (name and binding.value is None and not name.isidentifier()):
            raise SettingError(f"{path}, line {line}: This must be NAME=value, as in DISCORD_TOKEN=...")
        if meant := _mistaken_for(name):
            raise SettingError(f"{path}, line {line}: There is no setting {name}. Did you mean {meant}?")
        if name == NAMES["data"] and (unbraced := re.match(r"\$(\w+)", binding.value or "")):
            raise SettingError(f"{path}, line {line}: Write {unbraced[0]} with braces, as ${{{unbraced[1]}}}.")


def _mistaken_for(name: str) -> str | None:
    """The setting that a name is a slip away from, if any. Other names may belong to other programs."""
    close = get_close_matches(name, NAMES.values(), 1, cutoff=0.92)
    return close[0] if close and close[0] != name else None
