"""`turnwarden run`."""

import asyncio
import re
import sys
from dataclasses import replace

import typer

from bot.cli.logs import log_plainly
from bot.cli.terminal import say
from bot.store.errors import StoreError
from bot.store.lock import hold_folder
from config.settings import ENV_FILE, SettingError, clean_token, load_settings
from config.text import decode
from rules.core.errors import Refusal

_HOW_TO_GET_ONE = (
    "There is no Discord token yet: at https://discord.com/developers/applications choose New Application, then Bot,"
    " then Reset Token"
)
_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=", re.IGNORECASE)


def run() -> None:
    """Run the bot. The token is DISCORD_TOKEN, from the environment or .env; data is kept in TURNWARDEN_DATA."""
    try:
        settings = load_settings()
        settings = replace(settings, token=settings.token or _ask_for_token())
        _require_likely(settings.token)
        with hold_folder(settings.data):
            from bot.cli.serving import serve

            log_plainly()
            asyncio.run(serve(settings))
    except (SettingError, StoreError) as error:
        raise Refusal(str(error)) from None


def _require_likely(token: str) -> None:
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal(
            "DISCORD_TOKEN holds a space or a stray character: copy it again from the application's Bot page."
        )


def _ask_for_token() -> str:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(f"{_HOW_TO_GET_ONE}, and put DISCORD_TOKEN=... in {ENV_FILE} or the environment.")
    say(f"{_HOW_TO_GET_ONE}, and paste it here.")
    token = clean_token(typer.prompt("Token (it will not show)", hide_input=True))
    _require_likely(token)
    save_token(token)
    say(f"Saved in {ENV_FILE}, which only you can read.")
    return token


def save_token(token: str) -> None:
    """Writes the token to the settings file, and keeps its other settings."""
    try:
        before = decode(ENV_FILE.read_bytes()).splitlines() if ENV_FILE.exists() else []
        lines = [line for line in before if not _TOKEN_LINE.match(line)] + [f"DISCORD_TOKEN={token}"]
        ENV_FILE.touch(0o600)
        ENV_FILE.chmod(0o600)
        ENV_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError as error:
        raise Refusal(f"{ENV_FILE} cannot be written ({error.strerror}): set DISCORD_TOKEN instead.") from None
