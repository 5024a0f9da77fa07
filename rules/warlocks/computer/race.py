"""How near a Warlock is to winning, by the ritual or by conquest."""

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.effects import NODE, Gain, Modify, Spawn
from rules.warlocks.relations import conquest_goal, land_of_side
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State, Warlock

_MANA_A_PROVINCE = 45
"""About what a war costs, in income and pieces, for each province that is gained and kept."""
_WITH_SPOILS = 35
"""The same, where a Tower brings all its land."""
_NEVER = 10_000.0
_VAULTED = 0.3
"""The share of a realm that can be counted on to hold a Vault when the ritual is cast."""


class Prospect(Struct, frozen=True):
    realm: stats.Realm
    ritual: str | None
    """The winning spell that this Warlock knows or could learn."""
    studies: list[str]
    """The topics still needed for it, in order."""
    research_left: int
    ritual_turns: float
    conquest_turns: float
    castings: int = 0
    """Still to be made."""
    sites_short: int = 0
    """How many more provinces it needs before it can name the ritual's sites."""

    @property
    def first_casting(self) -> float:
        """In how many turns the castings could begin, or go on."""
        return self.ritual_turns - self.castings + 1

    @property
    def turns(self) -> float:
        return min(self.ritual_turns, self.conquest_turns)


def prospect(rules: Rules, state: State, seat: Seat) -> Prospect:
    """How many turns a Warlock would need for each victory, doing nothing else and with nobody interfering."""
    warlock, realm = state.warlocks[seat], stats.realm(rules, state, seat)
    income = stats.total(realm.income)
    conquest = _NEVER
    if goal := conquest_goal(rules, state, seat):
        price = _WITH_SPOILS if rules.victory.spoils else _MANA_A_PROVINCE
        pace = (income + 2 * sum(realm.pieces.values())) / price + 0.2
        conquest = max(0, goal - land_of_side(state, seat)) / pace
    if (key := ritual_of(rules, state, seat)) is None:
        return Prospect(realm, None, [], 0, _NEVER, conquest)
    spell, ritual = rules.spells[key], rules.rituals[key]
    lore = _path_to(rules, warlock, spell.needs)
    studies = lore[:-1] + _room_for(rules, warlock, realm, spell.cost) + lore[-1:]
    left = max(0, sum(rules.topics[topic].cost for topic in studies) - warlock.research)
    castings = ritual.turns - (warlock.ritual.done if warlock.ritual else 0)
    purse = warlock.mana + realm.nodes * rules.harvest // 2
    unsaved = max(0, spell.cost - purse)
    short = max(0, ritual.sites + 1 - len(realm.provinces))
    pace = income + stats.total(realm.research) + _revelations(rules, warlock, realm) + 1
    first = max((left + unsaved) / pace + bool(studies), unsaved / (income + 1), len(studies), short)
    later = max(0, spell.cost * (castings - 1) - max(0, purse - spell.cost)) / (income + 1)
    return Prospect(realm, key, studies, left, first + max(castings - 1, later), conquest, castings, short)


def vault_size(rules: Rules) -> int:
    return max((improvement.mana_limit for improvement in rules.improvements.values()), default=0)


def ritual_of(rules: Rules, state: State, seat: Seat) -> str | None:
    """The winning spell that the Warlock has begun, knows or could learn. A vassal has none."""
    warlock = state.warlocks[seat]
    if seat in state.lieges:
        return None
    if warlock.ritual and warlock.ritual.spell in rules.rituals:
        return warlock.ritual.spell
    return next((key for key in rules.rituals if stats.is_heir(warlock, rules.spells[key])), None)


def _path_to(rules: Rules, warlock: Warlock, topic: str | None) -> list[str]:
    path: list[str] = []
    while topic and topic not in warlock.knows and topic not in path:
        path.insert(0, topic)
        topic = rules.topics[topic].needs
    return path


def _room_for(rules: Rules, warlock: Warlock, realm: stats.Realm, mana: int) -> list[str]:
    """The topics that must raise the Mana limit before Vaults can do the rest."""
    if realm.mana_limit >= mana:
        return []
    limit = rules.base.mana_limit + _VAULTED * len(realm.provinces) * vault_size(rules)
    needed: list[str] = []
    for key, topic in rules.topics.items():
        for effect in topic.effects:
            if isinstance(effect, Modify) and effect.stat == "mana_limit" and limit < mana:
                limit += effect.amount
                needed += [step for step in _path_to(rules, warlock, key) if step not in needed]
    return needed


def _revelations(rules: Rules, warlock: Warlock, realm: stats.Realm) -> float:
    """What praying every turn adds in research and harvests, beyond what it costs."""
    prayer = rules.deities[warlock.deity].prayer if warlock.deity else None
    granted = 0
    for effect in prayer.effects if prayer else ():
        if isinstance(effect, Gain):
            granted += effect.research + effect.mana
        elif isinstance(effect, Spawn) and effect.what == NODE:
            granted += min(rules.harvest, realm.mana_limit)
    return max(0, granted * realm.piety / 100 - rules.prayer_cost)
