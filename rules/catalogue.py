"""The games, by name: those of this repository, the first of which is the default, and those of installed packages."""

from rules.freeform.ruleset import Freeform
from rules.packages import Catalogue
from rules.romans.ruleset import Romans
from rules.wargame.ruleset import Wargame
from rules.warlocks.ruleset import Warlocks
from rules.warlords.ruleset import Warlords
from rules.wizards.ruleset import Wizards

GAMES = Catalogue({game.name: game for game in (Warlocks, Wargame, Warlords, Romans, Wizards, Freeform)})
DEFAULT_GAME = Warlocks.name
