"""What a lasting gift is worth each turn, whether it comes from an improvement or a research topic."""

from functools import cached_property
from math import sqrt

from rules.warlocks import stats
from rules.warlocks.computer.arms import touches
from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.race import vault_size
from rules.warlocks.effects import NODE, Modify, Passive, RealmStat, Spawn
from rules.warlocks.rulebook import ARMY

_REALM = 8
"""A Temple's Piety is judged as in a realm of at least this size, since growth will soon thin it."""
_VAULT_LEAD = 4
"""The turns to spare with which Vaults are begun for the ritual, since they must also be filled."""


class Economy:
    """Values, in Mana a turn, the lasting effects that the player could build or research."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.worth = campaign.worth
        self.survey = survey = campaign.survey
        self.builds = self._stat("builds")
        finished = self.worth.hurrying and survey.prospect.research_left == 0
        self.research = 0.0 if finished or len(survey.me.knows) == len(survey.rules.topics) else 1.0
        """The worth of a point of research."""
        self.income = sqrt(self.worth.mana)
        """The worth of one Mana a turn. Later Mana finds fewer bargains than today's."""
        self.vaults = {key for key, each in survey.rules.improvements.items() if each.mana_limit}

    def passive(self, effect: Passive) -> float:
        """The worth of a passive effect. A lasting ward counts as half a point of the Tower's Defense."""
        if not isinstance(effect, Modify):
            return self.danger / 2
        if effect.stat in ("attack", "defense", "rolls", "move"):
            return self._for_pieces(effect)
        if effect.stat == "mana_limit":
            return self.limit(effect.amount)
        return self._realm_stats.get(effect.stat, 0) * effect.amount

    def temple(self, prayer: float) -> float:
        """The worth of one more Temple, given the worth of an answered prayer."""
        survey = self.survey
        value = self._stat("research_per_temple") * self.research
        if survey.realm.piety < 100:
            surplus = prayer - survey.rules.prayer_cost * self.worth.mana
            value += 0.4 + 1.5 * max(0, surplus) / max(_REALM, len(survey.land) + 1)
        return value

    @cached_property
    def danger(self) -> float:
        """The worth of one more point of Defense at the Tower."""
        survey = self.survey
        near = [
            sum(pieces.values()) / max(1, survey.distance(survey.me.tower, at)) ** 2 for at, _, pieces in survey.stacks
        ]
        return min(8, 0.3 + 0.8 * sum(near))

    def limit(self, more: int, added: int = 0) -> float:
        """The worth of `more` Mana limit on top of `added`: it saves income and harvests that would overflow."""
        realm = self.survey.realm
        limit = realm.mana_limit + added
        spawn = self.survey.prayer.effect(Spawn) if self.survey.prayer else None
        farmed = self.survey.rules.harvest if spawn and spawn.what == NODE else 0
        overflow = max(0, min(more, max(self._takings, farmed) - limit))
        roomy = self._takings + 5 + min(2, realm.nodes) * self.survey.rules.harvest / 4
        return 0.7 * overflow + 0.3 * max(0, min(more, roomy - limit))

    @cached_property
    def _takings(self) -> float:
        """The player's net income once a few Units have died."""
        return stats.total(self.survey.realm.income) - 0.7 * stats.total(self.survey.realm.upkeep)

    @cached_property
    def ritual_shortfall(self) -> int | None:
        """How far Vaults must still raise the limit for the ritual, once it is time to build them."""
        survey, mine = self.survey, self.survey.prospect
        if mine.ritual is None or survey.level.caretaker:
            return None
        if mine.studies and mine.ritual_turns > mine.conquest_turns + 2:
            return None
        studied = [effect for key in mine.studies for effect in survey.rules.topics[key].effects]
        coming = sum(each.amount for each in studied if isinstance(each, Modify) and each.stat == "mana_limit")
        short = survey.rules.spells[mine.ritual].cost - survey.realm.mana_limit - coming
        turns = max(0, short) / max(1, vault_size(survey.rules) * self.builds)
        return short if mine.first_casting < turns + _VAULT_LEAD or self.worth.hurrying or not mine.studies else None

    @cached_property
    def _realm_stats(self) -> dict[str, float]:
        """The worth of one more point of each realm-wide stat."""
        survey, realm, worth = self.survey, self.survey.realm, self.worth
        full = realm.armies >= realm.army_limit - 1
        plots = sum([survey.rules.slots - len(survey.state.provinces[code].improvements) for code in survey.land])
        return {
            "army_limit": worth.newcomer(ARMY) / 8 if full else 0,
            "builds": min(4, plots / max(1, self.builds)),
            "income": self.income,
            "mana_per_kill": sum(realm.pieces.values()) / 10,
            "mana_per_node": realm.nodes,
            "raises": 0 if full else 0.6 * worth.newcomer(ARMY),
            "research": self.research,
            "research_per_temple": realm.temples * self.research,
            "spell_range": 0.3,
            "temples": self.temple(0) + realm.temples / (len(realm.provinces) + 1),
            "tower_defense": self.danger,
        }

    def _for_pieces(self, effect: Modify) -> float:
        survey, worth = self.survey, self.worth
        amount = effect.amount if effect.whose == "own" else -effect.amount
        value = 0.0
        for kind in (ARMY, *stats.summonable(survey.rules, survey.me)[:1]):
            if touches(effect, kind):
                flow = self._recruits if kind == ARMY else survey.realm.pieces.get(kind, 0) / 3
                sharper = worth.career(kind, amount)[0] - worth.career(kind)[0]
                value += flow * (0.7 * sharper if effect.stat in ("attack", "rolls") else amount)
        return value

    @cached_property
    def _recruits(self) -> float:
        """New Armies a turn, Winter and prayer counted."""
        survey = self.survey
        spawn = survey.prayer.effect(Spawn) if survey.prayer else None
        granted = spawn.count * survey.realm.piety / 100 if spawn and spawn.what == ARMY else 0
        return 0.75 * self._stat("raises") + granted

    def _stat(self, name: RealmStat) -> int:
        return stats.stat(self.survey.rules, self.survey.state, self.survey.seat, name)
