"""The players' manual. Every figure in it is read from the rules, so a game with house rules has a manual to match."""

from rules.core.report import Topic
from rules.romans.manual import empire, guide, marching, war
from rules.romans.rulebook import Rules


def topics(rules: Rules) -> list[Topic]:
    return [
        guide.first_turn(rules),
        guide.orders(rules),
        empire.victory(rules),
        marching.paths(rules),
        marching.journeys(),
        marching.impulses(rules),
        marching.fleets(rules),
        marching.weather(rules),
        war.battle(rules),
        war.morale(rules),
        war.sieges(rules),
        empire.troops(rules),
        empire.nations(rules),
        guide.secrets(rules),
        guide.game_master(),
        guide.origins(),
    ]
