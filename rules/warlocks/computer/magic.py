"""The best use of a spell or a prayer, judged from its effects alone, so that a GM's own are used too."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from rules.warlocks import stats
from rules.warlocks.computer.campaign import Campaign
from rules.warlocks.computer.fronts import Front
from rules.warlocks.effects import NODE, Bind, Effect, Gain, Modify, Raze, Relocate, Spawn, Strike, Ward
from rules.warlocks.rulebook import ARMY, Magic, season

_TURNS_TO_REBUILD = 2.5
_HEXED = 0.3
"""The chance that a rival who can spoil a fight with magic does so."""


class Aim(Struct, frozen=True):
    value: float
    target: str | None = None


class Sorcery:
    def __init__(self, campaign: Campaign, army_room: int) -> None:
        self.campaign = campaign
        self.worth = campaign.worth
        self.survey = campaign.survey
        self._army_room = army_room
        self._fronts = [front for front in campaign.fronts.values() if front.ours or front.holding]
        self._values = {front.code: front.value() for front in self._fronts}

    def aim(self, magic: Magic) -> Aim:
        if magic.target == "none":
            return Aim(sum([self._value(effect, None) for effect in magic.effects]))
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
        """The Grand Prayer, if it were sure to be answered."""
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
            yield from (code for code in survey.land if effect.what != NODE or not survey.state.provinces[code].node)
        elif isinstance(effect, Gain):
            yield survey.me.tower
        else:
            yield from (front.code for front in self._fronts if front.ours)
            if isinstance(effect, Strike | Bind):
                yield from (code for code, _, _ in survey.stacks)
            if isinstance(effect, Raze):
                for name, menace in survey.menace.items():
                    yield from survey.rivals[name].realm.provinces if menace > 0.3 else ()

    def _allowed(self, magic: Magic, code: str, reach: int) -> bool:
        survey = self.survey
        owner = survey.state.provinces[code].owner
        if owner == survey.seat:
            return True
        if magic.target == "own" or survey.temperament.steward:
            return False
        if owner and (rival := survey.state.warlocks[owner]).tower == code and stats.tower_warded(survey.rules, rival):
            return False
        steps = survey.rules.map.distances(code)
        return magic.target == "anywhere" or any(steps.get(own, reach + 1) <= reach for own in survey.land)

    def _value(self, effect: Effect, code: str | None) -> float:
        at = code or self.survey.me.tower
        match effect:
            case Ward():
                return self._ward(at)
            case Bind():
                return sum([self._change(_without(f, at, len(f.foes))) for f in self._fronts if f.holding])
            case Strike():
                return self._strike(effect, at)
            case Raze():
                return self._raze(effect, at)
            case Relocate():
                return self._relocate(effect, at)
            case Spawn():
                return self._spawn(effect, at)
            case Gain():
                return effect.mana + self._research(effect.research)
            case Modify():
                return self._haste(effect, code) if effect.stat == "move" else self._modify(effect, code)
        return 0

    def _change(self, front: Front | None) -> float:
        return front.value() - self._values[front.code] if front else 0

    def _research(self, points: int) -> float:
        survey = self.survey
        if self.worth.hurrying:
            return min(points, survey.prospect.research_left)
        return points if len(survey.me.knows) < len(survey.rules.topics) else 0

    def _ward(self, code: str) -> float:
        survey, front = self.survey, self.campaign.fronts.get(code)
        if front is None or not front.ours:
            return 0
        for name in {survey.state.provinces[origin].owner for _, origin in front.foes if origin}:
            for key in stats.known_spells(survey.rules, rival := survey.state.warlocks[name]) if name else ():
                spell = survey.rules.spells[key]
                if spell.cost <= rival.mana and any(isinstance(each, Strike | Modify) for each in spell.effects):
                    return -_HEXED * self._change(replace(front, foes=[(bonus + 1, at) for bonus, at in front.foes]))
        return 0

    def _strike(self, strike: Strike, code: str) -> float:
        province = self.survey.state.provinces[code]
        if province.owner == self.survey.seat or not province.pieces:
            return 0
        strikes, chance = min(strike.count, sum(province.pieces.values()), 8), strike.chance / 100
        value = strikes * chance * min(self.worth.kill(province.owner, kind) for kind in province.pieces)
        touched = [front for front in self._fronts if any(origin == code for _, origin in front.foes)]
        for kills in range(1, strikes + 1):
            likelihood = comb(strikes, kills) * chance**kills * (1 - chance) ** (strikes - kills)
            value += likelihood * sum([self._change(_without(front, code, kills)) for front in touched])
        return value

    def _raze(self, raze: Raze, code: str) -> float:
        survey = self.survey
        province, improvement = survey.state.provinces[code], survey.rules.improvements[raze.improvement]
        if province.owner == survey.seat or raze.improvement not in province.improvements:
            return 0
        value = 0.0
        if improvement.defense and code in self._values:
            front = self.campaign.fronts[code]
            value += self._change(replace(front, foes=[(bonus - improvement.defense, at) for bonus, at in front.foes]))
        if province.owner:
            loss = (improvement.income + improvement.research + improvement.mana_limit) * _TURNS_TO_REBUILD
            value += loss * (1 / len(survey.rivals) + 2 * survey.menace[province.owner])
        return value

    def _relocate(self, relocate: Relocate, code: str) -> float:
        destination, pieces = self.passengers(code, relocate.count)
        steps = self.survey.distance(code, destination)
        return sum(
            count * self._turn_of(kind) * max(0, steps / max(1, self.survey.speed(self.survey.seat, kind)) - 1)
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
        survey, worth = self.survey, self.worth
        if spawn.what == NODE:
            if survey.state.provinces[code].node:
                return 0
            harvest = min(survey.rules.harvest, survey.realm.mana_limit / 2)
            exposure = sum([other in survey.border for other in survey.rules.borders(code)])
            return max(worth.node_yield * worth.horizon, harvest) * (0.6 if code in self._values else 1) - exposure
        count = spawn.count
        if (
            spawn.usual_rules
            and spawn.what == ARMY
            and (season(survey.state.turn) == "Winter" or self._army_room < count)
        ):
            return 0
        front = self.campaign.fronts.get(code)
        return count * worth.newcomer(spawn.what) + (self.campaign.gain(front, spawn.what, count) if front else 0)

    def _modify(self, effect: Modify, code: str | None) -> float:
        if effect.stat in ("income", "research"):
            return effect.amount
        return sum([self._change(_modified(front, effect)) for front in self._fronts if code in (None, front.code)])


def touches(effect: Modify, kind: str) -> bool:
    return effect.pieces in ("all", "armies" if kind == ARMY else "units")


def _modified(front: Front, effect: Modify) -> Front | None:
    """The front under that change to rolls, unless it changes nothing there."""
    defenders = front.holding == (effect.whose == "own")
    if not front.ours or effect.stat not in ("rolls", "defense" if defenders else "attack"):
        return None
    if effect.whose == "own":
        return replace(
            front, ours=[(bonus + effect.amount * touches(effect, kind), kind) for bonus, kind in front.ours]
        )
    if not touches(effect, front.against or ARMY):
        return None
    return replace(front, foes=[(bonus + effect.amount, origin) for bonus, origin in front.foes])


def _without(front: Front, origin: str, count: int) -> Front | None:
    """The front without that many of the weakest foes who stand at `origin`, if any do."""
    gone = [index for index, (_, at) in enumerate(front.foes) if at == origin][-count:]
    if not gone:
        return None
    foes = [foe for index, foe in enumerate(front.foes) if index not in gone]
    if front.holding:
        turnouts = [
            (chance * (1 if n == len(front.foes) else len(foes) / len(front.foes)), n) for chance, n in front.turnouts
        ]
    else:
        turnouts = [(chance, max(0, n - len(gone))) for chance, n in front.turnouts]
    return replace(front, foes=foes, turnouts=turnouts)
