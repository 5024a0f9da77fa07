"""The players' manual. Every figure in it is read from the rules, so a game with house rules has a manual to match."""

from rules.core.manual import with_unique_names
from rules.core.report import Topic
from rules.wargame.manual import guide, war
from rules.wargame.rulebook import Rules


def topics(rules: Rules) -> list[Topic]:
    return with_unique_names(
        [
            guide.first_go(rules),
            guide.orders(rules),
            guide.pace(),
            war.victory(rules),
            war.the_map(rules),
            war.units(rules),
            war.income(rules),
            war.sea_and_air(rules),
            war.land(rules),
            war.battle(rules),
            war.intelligence(),
            guide.computers(),
            guide.dice(),
            guide.for_gms(),
            guide.origins(),
        ]
    )
