"""The best use of a spell or a prayer, judged from its effects alone, so that a GM's own are used too."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import comb

from msgspec import Struct

from rules.warlocks import stats
from rules.warlocks.computer.arms import touches
from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.fronts import Front
from rules.warlocks.computer.threats import harm_from
from rules.warlocks.effects import NODE, Bind, Effect, Gain, Modify, Raze, Relocate, Spawn, Strike, Ward
from rules.warlocks.rulebook import ARMY, Magic, season

_TURNS_TO_REBUILD = 2.5
_HINDER = 0.6
"""What is left of the gain from stopping a rival's pieces, since others or a later turn may do their work."""
_HEXED = 0.3
"""The chance that a rival who can spoil a fight with magic does so."""


class Aim(Struct, frozen=True):
    """The best target for a spell or a prayer, and what it is worth there."""

    value: float
    target: str | None = None


class Sorcery:
    """Values spells and prayers against a campaign's fronts, and picks their targets."""

    def __init__(self, campaign: Campaign, army_room: int, research: float) -> None:
        self.campaign = campaign
        self.worth = campaign.worth
        self.survey = campaign.survey
        self._army_room = army_room
        self.research = research
        """The worth of a point of research."""
        self._fronts = [front for front in campaign.fronts.values() if front.ours or front.holding]

    def aim(self, magic: Magic) -> Aim:
        """The best target for the magic. Its effects are weighed one by one, against the fronts as they stand."""
        if any(map(self._barred, magic.effects)):
            return Aim(0)
        if magic.target == "none":
            allowed = self._allowed(magic, self.survey.me.tower, 0)
            return Aim(sum([self._value(effect, None) for effect in magic.effects]) if allowed else 0)
        survey, best = self.survey, Aim(0)
        places = dict.fromkeys(code for effect in magic.effects for code in self._places(effect))
        reach = stats.spell_range(survey.rules, survey.state, survey.seat, magic) if magic.target == "near" else 0
        for code in places:
            if self._allowed(magic, code, reach):
                value = sum([self._value(effect, code) for effect in magic.effects])
                best = Aim(value, code) if value > best.value else best
        return best

    @cached_property
    def prayer(self) -> Aim:
        """The best target for the Grand Prayer, valued as if it were sure to be answered."""
        return self.aim(self.survey.prayer) if self.survey.prayer else Aim(0)

    def passengers(self, origin: str, count: int) -> tuple[str, Counter[str]]:
        """Where idle pieces are most wanted, and those that would be carried there."""
        idle = [squad for squad in self.campaign.squads if squad.at == origin and squad.speed]
        kinds = [squad.kind for squad in reversed(idle) for _ in range(squad.count)]
        return max(self.campaign.pull, key=self.campaign.pull.__getitem__), Counter(kinds[:count])

    def _places(self, effect: Effect) -> Iterator[str]:
        """The only provinces where that effect could matter."""
        survey = self.survey
        if isinstance(effect, Relocate) or (isinstance(effect, Modify) and effect.stat == "move"):
            yield from (squad.at for squad in self.campaign.squads if squad.count and squad.speed)
        elif isinstance(effect, Spawn):
            yield from survey.land
        elif isinstance(effect, Gain):
            yield survey.me.tower
        else:
            yield from (front.code for front in self._fronts if front.ours and not isinstance(effect, Bind))
            if isinstance(effect, Strike | Bind):
                yield from self._worst_threats
            if isinstance(effect, Raze):
                for name, menace in survey.menace.items():
                    yield from survey.rivals[name].realm.provinces if menace > 0.3 else ()

    def _barred(self, effect: Effect) -> bool:
        """Whether the effect is against the rules today, or a drawback that would spoil the turn's other orders."""
        if isinstance(effect, Spawn) and effect.usual_rules and effect.what == ARMY:
            return season(self.survey.state.turn) == "Winter" or self._army_room < effect.count
        return (
            isinstance(effect, Modify)
            and effect.whose == "own"
            and effect.amount < 0
            and effect.stat in ("move", "builds")
        )

    def _allowed(self, magic: Magic, code: str, reach: int) -> bool:
        survey = self.survey
        owner = survey.state.provinces[code].owner
        if owner == survey.seat:
            sown = any(isinstance(effect, Spawn) and effect.what == NODE for effect in magic.effects)
            return not (sown and survey.state.provinces[code].node)
        if magic.target == "own" or survey.level.caretaker or survey.spares(code):
            return False
        if (code, owner) in survey.wards:
            return False
        steps = survey.rules.map.distances(code)
        return magic.target == "anywhere" or any(steps[own] <= reach for own in survey.land)

    def _value(self, effect: Effect, code: str | None) -> float:
        at = code or self.survey.me.tower
        match effect:
            case Ward():
                return self._ward(at)
            case Bind():
                return _HINDER * sum(
                    [each.gain_without(at, len(each.foes)) for each in self._facing(at) if each.holding]
                )
            case Strike():
                return self._strike(effect, at)
            case Raze():
                return self._raze(effect, at)
            case Relocate():
                return self._relocate(effect, at)
            case Spawn():
                return self._spawn(effect, at)
            case Gain():
                return effect.mana * max(self.worth.mana, self.research) + self._research(effect.research)
            case Modify():
                return self._haste(effect, code) if effect.stat == "move" else self._modify(effect, code)
        return 0

    def _facing(self, origin: str) -> list[Front]:
        """The fronts at which the pieces who stand there may fight."""
        return [front for front in self._fronts if origin in [at for _, at in front.foes]]

    @cached_property
    def _worst_threats(self) -> list[str]:
        """The provinces of the two rival forces that could do the player most harm."""
        harm = harm_from(self._fronts)
        return sorted(harm, key=harm.__getitem__, reverse=True)[:2]

    def _research(self, points: int) -> float:
        return self.research * (min(points, self.survey.prospect.research_left) if self.worth.hurrying else points)

    def _ward(self, code: str) -> float:
        survey, front = self.survey, self.campaign.fronts.get(code)
        if front is None or not front.ours:
            return 0
        for name in {survey.state.provinces[origin].owner for _, origin in front.foes if origin}:
            for key in stats.known_spells(survey.rules, rival := survey.state.warlocks[name]) if name else ():
                spell = survey.rules.spells[key]
                if spell.cost <= rival.mana and any(isinstance(each, Strike | Modify) for each in spell.effects):
                    return -_HEXED * front.gain_if_foes_add(1)
        return 0

    def _strike(self, strike: Strike, code: str) -> float:
        province = self.survey.state.provinces[code]
        if province.owner == self.survey.seat or not province.pieces:
            return 0
        strikes, chance = min(strike.count, sum(province.pieces.values()), 8), strike.chance / 100
        value = strikes * chance * min(self.worth.kill(province.owner, kind) for kind in province.pieces)
        touched = self._facing(code)
        for kills in range(1, strikes + 1):
            likelihood = comb(strikes, kills) * chance**kills * (1 - chance) ** (strikes - kills)
            value += likelihood * sum(
                [front.gain_without(code, kills) * (_HINDER if front.holding else 1) for front in touched]
            )
        return value

    def _raze(self, raze: Raze, code: str) -> float:
        survey = self.survey
        province, improvement = survey.state.provinces[code], survey.rules.improvements[raze.improvement]
        if province.owner == survey.seat or raze.improvement not in province.improvements:
            return 0
        value = 0.0
        if improvement.defense and (front := self.campaign.fronts.get(code)):
            value += front.gain_if_foes_add(-improvement.defense)
        if province.owner:
            loss = (improvement.income + improvement.research + improvement.mana_limit) * _TURNS_TO_REBUILD
            value += loss * (1 / len(survey.rivals) + 2 * survey.menace[province.owner])
        return value

    def _relocate(self, relocate: Relocate, code: str) -> float:
        destination, pieces = self.passengers(code, relocate.count)
        steps = self.survey.distance(code, destination)
        return sum(
            count * self._turn_of(kind) * max(0, steps / max(1, self.survey.speed(kind)) - 1)
            for kind, count in pieces.items()
        )

    def _haste(self, effect: Modify, code: str | None) -> float:
        campaign = self.campaign
        return sum(
            squad.count * self._turn_of(squad.kind) / squad.speed
            for squad in campaign.squads
            if squad.count and squad.speed and code in (None, squad.at) and effect.amount > 0
            if effect.whose == "own" and touches(effect, squad.kind)
            if len(campaign.approach(squad.at, squad.speed)) > 1
        )

    def _turn_of(self, kind: str) -> float:
        """What it is worth that a piece reaches the fighting a turn sooner."""
        return self.survey.rules.pieces[kind].upkeep + 0.25 * self.worth.career(kind)[0]

    def _spawn(self, spawn: Spawn, code: str) -> float:
        survey, worth, front = self.survey, self.worth, self.campaign.fronts.get(code)
        if spawn.what == NODE:
            harvest = worth.crop * max(worth.mana, self.research)
            exposure = sum([other in survey.border for other in survey.rules.borders(code)])
            return max(worth.node_yield * worth.horizon, harvest) * (1 - front.forecast()[0] if front else 1) - exposure
        defence = self.campaign.gain(front, spawn.what, spawn.count) if front else 0
        return spawn.count * worth.newcomer(spawn.what) + defence

    def _modify(self, effect: Modify, code: str | None) -> float:
        if effect.stat in ("income", "research"):
            return effect.amount
        return sum([_gain_from(effect, front) for front in self._fronts if code in (None, front.code)])


def _gain_from(effect: Modify, front: Front) -> float:
    defenders = front.holding == (effect.whose == "own")
    if not front.ours or effect.stat not in ("rolls", "defense" if defenders else "attack"):
        return 0
    if effect.whose == "own":
        return front.gain_if_ours([bonus + effect.amount * touches(effect, kind) for bonus, kind in front.ours])
    return front.gain_if_foes_add(effect.amount) if touches(effect, front.against) else 0
