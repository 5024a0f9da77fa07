"""The players' manual. Every figure in it is read from the rules, so a game with house rules has a manual to match."""

from rules.core.manual import with_unique_names
from rules.core.report import Topic
from rules.warlords.manual import gm, guide, realm, war
from rules.warlords.rulebook import Rules


def topics(rules: Rules) -> list[Topic]:
    return with_unique_names(
        [
            guide.first_turn(rules),
            guide.orders(rules),
            guide.turn(),
            guide.pace(),
            war.victory(rules),
            realm.empires(rules),
            war.armies(rules),
            war.movement(rules),
            war.navies(rules),
            war.combat(rules),
            war.sieges(rules),
            realm.gold(rules),
            realm.production(rules),
            realm.rallies(rules),
            realm.building(rules),
            realm.heroes(rules),
            realm.searching(rules),
            realm.artifacts(rules),
            realm.cities(rules),
            guide.large_empire(),
            guide.reports(),
            guide.computers(rules),
            gm.editing(),
            guide.dice(),
            guide.origins(),
        ]
    )
