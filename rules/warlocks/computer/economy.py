"""What a lasting gift is worth each turn, whether it comes from an improvement, a research topic or a Hero."""

from functools import cached_property
from math import sqrt

from rules.warlocks import stats
from rules.warlocks.computer.magic import Sorcery, touches
from rules.warlocks.computer.race import vault_size
from rules.warlocks.effects import Modify, Passive, RealmStat, Spawn
from rules.warlocks.rulebook import ARMY


class Economy:
    def __init__(self, sorcery: Sorcery) -> None:
        self._sorcery = sorcery
        self.campaign = sorcery.campaign
        self.worth = sorcery.worth
        self.survey = survey = sorcery.survey
        self.builds = self._stat("builds")
        finished = self.worth.hurrying and survey.prospect.research_left == 0
        self.research = 0.0 if finished or len(survey.me.knows) == len(survey.rules.topics) else 1.0
        """A point of it."""

    def passive(self, effect: Passive) -> float:
        if not isinstance(effect, Modify):
            return self.danger / 2
        if effect.stat in ("attack", "defense", "rolls", "move"):
            return self._for_pieces(effect)
        realm, worth = self.survey.realm, self.worth
        if effect.stat == "mana_limit":
            return 0.4 * max(0, min(effect.amount, self.limit_wanted - realm.mana_limit))
        full = realm.armies >= realm.army_limit - 1
        each = {
            "army_limit": worth.newcomer(ARMY) / 8 if full else 0,
            "builds": min(4, (self.survey.rules.slots * len(realm.provinces) - self._built) / max(1, self.builds)),
            "income": sqrt(worth.mana),
            "mana_per_kill": sum(realm.pieces.values()) / 10,
            "mana_per_node": realm.nodes,
            "raises": 0 if full else 0.6 * worth.newcomer(ARMY),
            "research": self.research,
            "research_per_temple": realm.temples * self.research,
            "spell_range": 0.3,
            "temples": self.temple,
            "tower_defense": self.danger,
        }
        return each.get(effect.stat, 0) * effect.amount

    @cached_property
    def temple(self) -> float:
        survey = self.survey
        value = self._stat("research_per_temple") * self.research
        if survey.realm.piety < 100:
            answered = self._sorcery.prayer.value
            value += answered / (len(survey.land) + 1) if answered > 1.3 * survey.rules.prayer_cost else 0.4
        return value

    @cached_property
    def danger(self) -> float:
        """One more point of Defense at the Tower."""
        survey = self.survey
        near = [
            sum(pieces.values()) / max(1, survey.distance(survey.me.tower, at)) ** 2 for at, _, pieces in survey.stacks
        ]
        return min(8, 0.3 + 0.8 * sum(near))

    @cached_property
    def limit_wanted(self) -> float:
        """A Mana limit that would waste no income, and little of a harvest."""
        survey = self.survey
        income = stats.total(survey.realm.income) - stats.total(survey.realm.upkeep) / 2
        return income + 4 + min(2, survey.realm.nodes) * survey.rules.harvest / 4

    @cached_property
    def ritual_shortfall(self) -> int | None:
        """How far Vaults must still raise the limit for the ritual, once it is time to build them."""
        survey, mine = self.survey, self.survey.prospect
        if mine.ritual is None or survey.temperament.steward or mine.ritual_turns > mine.conquest_turns + 2:
            return None
        studied = [effect for key in mine.studies for effect in survey.rules.topics[key].effects]
        coming = sum(
            [effect.amount for effect in studied if isinstance(effect, Modify) and effect.stat == "mana_limit"]
        )
        short = survey.rules.spells[mine.ritual].cost - survey.realm.mana_limit - coming
        turns = max(0, short) / max(1, vault_size(survey.rules) * self.builds)
        return short if mine.ritual_turns < turns + 4 or self.worth.hurrying else None

    @cached_property
    def _built(self) -> int:
        return sum([len(self.survey.state.provinces[code].improvements) for code in self.survey.land])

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
