"""The host's settings, from the environment or a `.env` file. Nothing is read at import."""

import io
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from config.text import decode

ENV_FILE = Path(".env")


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


def load_settings(environment: Mapping[str, str] | None = None, env_file: Path = ENV_FILE) -> Settings:
    """The environment outranks the file, and a blank value is no value."""
    values = _read_env_file(env_file)
    values |= {
        name: text.strip()
        for name, text in (os.environ if environment is None else environment).items()
        if text.strip()
    }

    def number(name: str, default: int, least: int) -> int:
        text = values.get(name) or str(default)
        if not (text.isdecimal() and len(text) < 10 and int(text) >= least):
            raise SettingError(f"{name} is {text!r}, but it must be a whole number, {least} or more.")
        return int(text)

    return Settings(
        token=clean_token(values.get("DISCORD_TOKEN", "")),
        data=Path(values.get("TURNWARDEN_DATA") or Settings.data).expanduser(),
        workers=number("TURNWARDEN_WORKERS", Settings.workers, 0),
        job_seconds=number("TURNWARDEN_JOB_SECONDS", Settings.job_seconds, 1),
        games_per_server=number("TURNWARDEN_GAMES_PER_SERVER", Settings.games_per_server, 1),
        practice_per_person=number("TURNWARDEN_PRACTICE_PER_PERSON", Settings.practice_per_person, 0),
        backups=number("TURNWARDEN_BACKUPS", Settings.backups, 0),
        api_url=values.get("TURNWARDEN_API_URL") or None,
        gateway_url=values.get("TURNWARDEN_GATEWAY_URL") or None,
    )


def clean_token(pasted: str) -> str:
    return pasted.strip().strip("\"'“”").removeprefix("Bot ").strip()


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise SettingError(f"{path} cannot be read: {error}") from error
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name.upper(): (value or "").strip() for name, value in values.items()}
