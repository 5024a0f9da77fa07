"""The games, by name. The first is the default."""

from rules.core.ruleset import AnyRuleset
from rules.romans.ruleset import Romans
from rules.wargame.ruleset import Wargame
from rules.warlocks.ruleset import Warlocks
from rules.warlords.ruleset import Warlords
from rules.wizards.ruleset import Wizards

GAMES: dict[str, type[AnyRuleset]] = {game.name: game for game in (Warlocks, Wargame, Warlords, Romans, Wizards)}
DEFAULT_GAME = next(iter(GAMES))
