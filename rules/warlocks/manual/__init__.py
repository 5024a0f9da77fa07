"""The players' manual. Every figure in it is read from the rules, so a game with house rules has a manual to match."""

from rules.core.manual import with_unique_names
from rules.core.orders.language import Language
from rules.core.report import Topic
from rules.warlocks.language import LANGUAGE
from rules.warlocks.manual import fealty, fog, friends, guide, inventions, magic, realm, wanderers, war
from rules.warlocks.rulebook import Rules


def topics(rules: Rules, language: Language = LANGUAGE) -> list[Topic]:
    return with_unique_names(
        [
            guide.first_turn(rules),
            guide.orders(rules, language),
            guide.closing(rules),
            war.victory(rules),
            *fealty.fealty(rules),
            realm.land(rules),
            war.armies(rules),
            war.movement(rules),
            war.combat(rules),
            realm.building(rules),
            realm.mana(rules),
            realm.research(rules),
            realm.projects(rules),
            magic.spells(rules),
            *magic.schools(rules),
            magic.prayer(rules),
            *magic.deities(rules),
            *magic.common(rules),
            wanderers.heroes(rules),
            wanderers.captives(rules),
            wanderers.unknowns(rules),
            wanderers.independents(rules),
            inventions.boons(),
            inventions.monsters(),
            inventions.late_joiners(),
            realm.trade(rules),
            friends.pacts(rules),
            friends.teams(rules),
            friends.friends(rules),
            fog.fog(rules),
            guide.dice(rules),
            guide.origins(),
        ]
    )
