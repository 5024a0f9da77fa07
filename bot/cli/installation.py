"""What the commands that look after the data folder share."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.store.errors import FolderInUseError, StoreError
from bot.store.lock import hold_folder
from config.settings import SettingError, Settings, load_settings
from rules.core.errors import Refusal


@contextmanager
def installation() -> Iterator[Settings]:
    try:
        yield load_settings()
    except (SettingError, StoreError) as error:
        raise Refusal(str(error)) from None


@contextmanager
def while_stopped(settings: Settings) -> Iterator[None]:
    try:
        with hold_folder(settings.data):
            yield
    except FolderInUseError:
        raise Refusal(f"The bot is running on {settings.data}, so nothing was changed: stop it first.") from None
