"""Games from installed packages: found by entry point, checked, and left out with a line in the log if they fail."""

import inspect
import logging
import re
import sys
from collections import UserDict
from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from threading import RLock

from config import library
from rules.core.ruleset import AnyRuleset, Ruleset
from rules.core.spelling import find

log = logging.getLogger(__name__)

GROUP = "turnwarden.games"
HOST_COMMANDS = (
    "ballot", "game", "gm", "help", "map", "notify", "odds", "order", "orders", "petition",
    "practice", "privacy", "ready", "report", "roll", "rules", "server", "trade", "vote", "whisper",
)  # fmt: skip
"""The slash commands that no game may take. A test holds this to the bot's own list."""

_MOST_COMMANDS, _MOST_OPTIONS = 100, 25
_NAME = re.compile(r"[-\w]{1,32}")
_REQUIRED = "name", "title", "blurb", "revision", "trial_turns", "rules_type", "state_type", "order_type", "event_type"

Game = type[AnyRuleset]


class Catalogue(UserDict[str, Game]):
    """A dict of games that takes in those of installed packages when it is first used.

    It does not load them on import, since a game's module may itself be importing the catalogue.
    """

    def __init__(self, games: Mapping[str, Game]) -> None:
        self._games = dict(games)
        self._waiting = sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value))
        self._lock, self._loading = RLock(), False

    @property
    def data(self) -> dict[str, Game]:  # type: ignore[override]
        with self._lock:
            if self._waiting and not self._loading:
                self._loading = True
                try:
                    self._waiting = [entry for entry in self._waiting if not self._settle(entry)]
                finally:
                    self._loading = False
        return self._games

    def copy(self) -> "Catalogue":
        other = Catalogue(self.data)
        other._waiting = []
        return other

    def _settle(self, entry: EntryPoint) -> bool:
        """Adds the entry's game or logs why not, and says whether it did either. A half-imported package must wait."""
        if _being_imported(entry.value.partition(":")[0].strip()):
            return False
        try:
            game = entry.load()
            _check_class(game, self._games)
            _check_commands(game, self._games)
            _check_files(game)
        except (Exception, SystemExit) as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            log.error("The game package “%s = %s” is left out. %s", entry.name, entry.value, cause)
        else:
            self._games[game.name] = game
        return True


def _being_imported(module: str) -> bool:
    """Whether the module, or a package above it, has begun to run and not finished."""
    spec = getattr(sys.modules.get(module), "__spec__", None)
    parent = module.rpartition(".")[0]
    return getattr(spec, "_initializing", False) or (bool(parent) and _being_imported(parent))


def _check_class(game: Game, others: Mapping[str, Game]) -> None:
    if not (isinstance(game, type) and issubclass(game, Ruleset)):
        raise TypeError("The entry point must name a subclass of Ruleset.")
    if missing := [member for member in _REQUIRED if not hasattr(game, member)]:
        raise TypeError(f"The class lacks {', '.join(missing)}.")
    _check_name(game.name)
    taken = [*others, *(other.title for other in others.values())]
    for name in game.name, game.title:
        if find(name, taken):
            raise ValueError(f"Another game is already called “{name}”.")


def _check_commands(game: Game, others: Mapping[str, Game]) -> None:
    """Raises for a slash command that Discord would refuse, since it would refuse all the bot's others with it."""
    taken = {*HOST_COMMANDS, *(shortcut.name for other in others.values() for shortcut in other.shortcuts)}
    for shortcut in game.shortcuts:
        _check_name(shortcut.name)
        _check_options([blank.key for blank in shortcut.blanks], f"/{shortcut.name}")
        if shortcut.name in taken:
            raise ValueError(f"The command /{shortcut.name} is taken.")
        if not all(blank.about for blank in shortcut.blanks):
            raise ValueError(f"Each option of /{shortcut.name} needs a description.")
        taken.add(shortcut.name)
    if len(taken) > _MOST_COMMANDS:
        raise ValueError(f"Its commands would take the bot past Discord's limit of {_MOST_COMMANDS}.")


def _check_files(game: Game) -> None:
    """Builds the game from the `rules.yaml` beside its module, and checks its sign-up questions."""
    library.add_package(game.name, Path(inspect.getfile(game)).parent)
    ruleset = game(game.build_rules([document.data for document in library.defaults(game.name)]))
    _check_options(["name", *(question.key for question in ruleset.form([]))], "/game join")


def _check_options(keys: list[str], command: str) -> None:
    for key in keys:
        _check_name(key)
    if len(set(keys)) < len(keys) or len(keys) > _MOST_OPTIONS:
        raise ValueError(f"{command} can have at most {_MOST_OPTIONS} options, each with a name of its own.")


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name != name.lower():
        raise ValueError(f"The name “{name}” must be 1 to 32 small letters, digits, hyphens or underscores.")
