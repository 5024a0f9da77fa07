"""The manual. Its figures come from the rules, so a game's house rules show in its own pages."""

from rules.core.manual import with_unique_names
from rules.core.report import Topic
from rules.wizards.manual import forces, guide, magic, orders, realm, war
from rules.wizards.rulebook import Rules

_PAGES = (
    guide.first_turn, guide.winning, realm.world, realm.shires, realm.production, realm.buildings, realm.trade,
    realm.events, forces.units, forces.heroes, forces.exploring, forces.artifacts, forces.ships, war.movement,
    war.combat, magic.research, magic.spells, orders.writing, orders.global_orders, orders.city_orders,
    orders.shire_orders, orders.standing_orders, orders.sequence,
    guide.reports, guide.computers, guide.for_gms, guide.about,
)  # fmt: skip


def topics(rules: Rules) -> list[Topic]:
    return with_unique_names([write(rules) for write in _PAGES])
