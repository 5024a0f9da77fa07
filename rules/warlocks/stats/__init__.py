"""Every figure that follows from a position: the one source for the turn, previews, menus, maps and reports."""

from rules.warlocks.stats.choices import (
    can_cast,
    hero_questions,
    is_heir,
    known_spells,
    muster_points,
    musters,
    open_topics,
    ritual_sites,
    spell_range,
    summonable,
    targets,
)
from rules.warlocks.stats.holdings import Realm, army_limit, mana_limit, piety, realm, starving, working_traits
from rules.warlocks.stats.modifiers import Charm, borne, has_curses, helped, lasting_wards, passives, stat, total
from rules.warlocks.stats.pieces import Role, bonuses, in_reach, speed, unknown_bonuses

__all__ = [
    "Charm",
    "Realm",
    "Role",
    "army_limit",
    "bonuses",
    "borne",
    "can_cast",
    "has_curses",
    "helped",
    "hero_questions",
    "in_reach",
    "is_heir",
    "known_spells",
    "lasting_wards",
    "mana_limit",
    "muster_points",
    "musters",
    "open_topics",
    "passives",
    "piety",
    "realm",
    "ritual_sites",
    "speed",
    "spell_range",
    "starving",
    "stat",
    "summonable",
    "targets",
    "total",
    "unknown_bonuses",
    "working_traits",
]
