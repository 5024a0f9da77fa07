"""What land, pieces and time are worth to one player. Every choice is weighed in this one coin, which is Mana."""

from functools import cached_property

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.computer.survey import Survey
from rules.warlocks.odds.duels import duel_chances
from rules.warlocks.relations import conquest_goal, land_of_side
from rules.warlocks.rulebook import ARMY

_OWN_TOWER = 1500
_WINNING = 400
"""A province whose fall would keep a rival from winning. The last rival's Tower is worth three of these."""
_ARMY = 9
"""An Army costs nothing, but there is only one a turn."""
_EXPOSED = 0.88
"""What is left of a province's worth for each rival's province beside it, from which it may be taken back."""
_DETERRENCE = 1.8
"""Land counts for more in defence, since a garrison turns away attacks as well as beating them."""
_UNCLAIMED = 0.85
"""Independent land counts for less: it comes bare, and its taking weakens nobody."""
_LEFT_TO_ALLY = 0.15
_SPOILS = 1.0
"""What the openings that a new piece will find are worth, beside today's best."""
_SIEGE = 40
"""Each step that a piece takes towards the last rival's Tower, from within the range below."""
_SIEGE_RANGE = 5
_SITE = 400
"""A ritual's site at the last casting, to the caster and to a rival. It is less while more castings remain."""
_RUSH = 120
"""A province from which a rival's site could be attacked in time."""
_ORPHANS = 0.5
"""The share of a fallen rival's land that the victor can expect to get, if it turns independent."""
_HEIRLOOM = 1.3
"""What that land counts for if it goes with the Tower: more than its yield, since it comes all at once."""
_WORKS = 5
"""Each improvement that stands in a province."""
_LONG_WAR = 25
"""Every four turns after this one, it will hurry for a ritual that is one turn further off."""


class Worth:
    """The evaluation function: values provinces, pieces and kills in Mana."""

    def __init__(self, survey: Survey, sites: tuple[str, ...] = ()) -> None:
        self.survey = survey
        self.sites = sites
        """Of the player's own ritual, even one that begins this turn."""
        rules, mine = survey.rules, survey.prospect
        by_ritual = mine.ritual_turns < mine.conquest_turns and not survey.level.caretaker
        turns_left = mine.ritual_turns - 1 if by_ritual else survey.level.patience
        self.horizon = max(1.0, min(survey.level.patience, turns_left))
        """For how many turns a yield is counted: few, when the game is about to be won anyway."""
        lead = max(2, survey.level.hurry + 1 - rules.rituals[mine.ritual].turns) if mine.ritual else 0
        self.hurrying = by_ritual and mine.first_casting <= lead + max(0, survey.state.turn - _LONG_WAR) / 4
        yields = sorted((each.income + each.research for each in rules.improvements.values()), reverse=True)
        self.land_yield = max(2, sum(yields[: rules.slots]))
        self._towards_conquest = 0 if by_ritual else 60 / (1 + mine.conquest_turns)
        self.last_stretch = 0.0 if survey.level.caretaker else _last_stretch(survey)
        """What any province adds when a conquest, or the last turn, is near."""
        self._rites = [
            (rite.sites, rival.castings, survey.menace[name])
            for name, rival in survey.rivals.items()
            if (rite := survey.state.warlocks[name].ritual) and rite.sites
        ]
        self.node_yield = stats.stat(rules, survey.state, survey.seat, "mana_per_node")
        self._bounty = stats.stat(rules, survey.state, survey.seat, "mana_per_kill")
        self._menaces = [(name, menace) for name, menace in survey.menace.items() if menace > 0.15]
        self._last_rival_tower = (
            survey.state.warlocks[next(iter(survey.rivals))].tower if len(survey.rivals) == 1 else None
        )
        self._taking: dict[str, float] = {}
        self._careers: dict[tuple[str, int], tuple[float, float]] = {}

    def taking(self, code: str) -> float:
        """The worth of taking a province: its yield, its owner's loss, and its nearness to a leading rival's Tower."""
        if code not in self._taking:
            survey = self.survey
            worth = self._land(code, self.horizon) * self._tenure(code)
            if owner := survey.state.provinces[code].owner:
                worth += self._harm(owner, code)
            else:
                worth *= _UNCLAIMED
            for name, menace in self._menaces:
                worth += menace * 60 * 0.6 ** survey.distance(survey.state.warlocks[name].tower, code)
            for sites, castings, menace in self._rites:
                steps = min([survey.distance(site, code) for site in sites])
                worth += menace * (_RUSH * 0.6 ** (steps - 1) * (steps < castings) if steps else _site(castings))
            if worth < _WINNING / 2 and survey.leaves_to_ally(code):
                worth *= _LEFT_TO_ALLY
            self._taking[code] = survey.with_noise(worth) + self.last_stretch
        return self._taking[code]

    def keeping(self, code: str) -> float:
        """The worth of keeping a province: more beside the Tower, and more when the ritual depends on its yield."""
        me = self.survey.me
        if code == me.tower:
            return _OWN_TOWER
        worth = self._land(code, max(self.horizon, 8)) * self._tenure(code) * _DETERRENCE + self.last_stretch
        if code in self.sites:
            return worth + _site(self.survey.prospect.castings)
        if any(code in self.survey.rules.borders(site) for site in self.sites):
            worth += _RUSH / 3
        return worth + (20 if self.hurrying else 0) + (10 if code in self.survey.rules.borders(me.tower) else 0)

    def closing_in(self, origin: str, code: str) -> float:
        """What it is worth that one more piece comes that much nearer the last rival's Tower, to join a siege."""
        if self._last_rival_tower is None or self.survey.level.caretaker:
            return 0
        steps = self.survey.rules.map.distances(self._last_rival_tower)
        return _SIEGE * (max(1, steps[origin]) - max(1, steps[code])) if steps[origin] <= _SIEGE_RANGE else 0

    def could_win_from(self, code: str, steps: int) -> bool:
        """Whether pieces there might win the game this turn, which no level overlooks."""
        tower = self._last_rival_tower
        return self.last_stretch >= _WINNING / 4 or (tower is not None and self.survey.distance(tower, code) <= steps)

    def piece(self, kind: str) -> float:
        """The worth of one of the player's pieces: what it costs to put another in its place."""
        return _ARMY if kind == ARMY else 5 + 1.25 * self.survey.rules.units[kind].upkeep

    def kill(self, seat: Seat | None, kind: str) -> float:
        """The worth of killing a seat's piece. A rival's loss is a gain shared with all the other rivals."""
        if seat is None:
            return 1
        return self.piece(kind) * (0.5 + 0.5 / len(self.survey.rivals) + self.survey.menace[seat]) + self._bounty

    def career(self, kind: str, bonus: int = 0) -> tuple[float, float]:
        """What a new piece would win before it dies, with that much more Attack, and how many turns it would live."""
        if (kind, bonus) not in self._careers:
            survey, spoils, turns = self.survey, 0.0, 0.0
            attack, speed = survey.attack(kind) + bonus, survey.speed(kind)
            for worth, defense, distance in self._prizes if speed else ():
                wins, _, dies = duel_chances(survey.rules.combat.die, attack - defense)
                duels = 1 / max(dies, 0.3)
                spoils += worth * wins * duels
                turns += duels + (distance - 1) // speed
            count = max(1, len(self._prizes))
            self._careers[kind, bonus] = _SPOILS * spoils / count * self._crowding_factor, max(1, turns / count)
        return self._careers[kind, bonus]

    def newcomer(self, kind: str) -> float:
        """The worth of a new piece that costs nothing but its upkeep."""
        spoils, turns = self.career(kind)
        return max(self.piece(kind) / 2, 0.7 * spoils - self.survey.rules.pieces[kind].upkeep * turns)

    def unit_return(self, kind: str) -> float:
        """What each Mana spent on summoning and keeping that Unit brings back."""
        spoils, turns = self.career(kind)
        return spoils / max(1, self.survey.rules.units[kind].upkeep * (1 + turns))

    @cached_property
    def mana(self) -> float:
        """What one more Mana would bring: at least the point of research that it can buy."""
        return max([1, *map(self.unit_return, stats.summonable(self.survey.rules, self.survey.me))])

    @cached_property
    def crop(self) -> float:
        """What a harvest really adds: what fits under the limit, and is then spent or still fits beside the income."""
        realm = self.survey.realm
        spent = self.survey.rules.prayer_cost * (1 if self.hurrying else 2)
        return max(0, min(self.survey.rules.harvest, realm.mana_limit - max(0, realm.net_income - spent)))

    @cached_property
    def _prizes(self) -> list[tuple[float, int, int]]:
        """The best few conquests on its border: worth for each defender, their Defense, and steps from the Tower."""
        survey, prizes = self.survey, []
        for code in () if survey.level.caretaker else survey.border:
            pieces = survey.state.provinces[code].pieces
            defense = max([survey.defense(kind, code) for kind in pieces or (ARMY,)])
            worth = self.taking(code) / max(1, sum(pieces.values()))
            prizes.append((worth, defense, survey.distance(survey.me.tower, code)))
        return sorted(prizes, key=lambda prize: -prize[0] * 0.75 ** prize[1] * 0.85 ** prize[2])[:4]

    @cached_property
    def _crowding_factor(self) -> float:
        """The share of its spoils that a new piece can expect, which falls as the border grows crowded."""
        return 1 / (1 + (sum(self.survey.realm.pieces.values()) / (3 * len(self.survey.border) + 1)) ** 2)

    def _land(self, code: str, turns: float) -> float:
        survey = self.survey
        province = survey.state.provinces[code]
        node = max(self.node_yield * turns, survey.rules.harvest / 2) if province.node else 0
        return self.land_yield * turns + node + _WORKS * len(province.improvements) + self._towards_conquest

    def _tenure(self, code: str) -> float:
        """The share of the time for which the player could expect to hold that province."""
        provinces, friendly = self.survey.state.provinces, (None, self.survey.seat, *self.survey.friends)
        hostile = sum([provinces[at].owner not in friendly for at in self.survey.rules.borders(code)])
        return 0.3 + 0.7 * _EXPOSED**hostile

    def _harm(self, rival: Seat, code: str) -> float:
        """What it is worth that the rival loses that province."""
        survey = self.survey
        warlock, menace = survey.state.warlocks[rival], survey.menace[rival]
        harm = self.land_yield * self.horizon / len(survey.rivals) + 30 * menace
        if code == warlock.tower:
            orphaned = len(survey.rivals[rival].realm.provinces) * (self.land_yield * self.horizon + self.last_stretch)
            orphaned *= _HEIRLOOM if survey.rules.victory.spoils else _ORPHANS
            last_chance = 4 * menace / (1 + survey.rivals[rival].turns) ** 2
            return harm + orphaned + _WINNING * (last_chance + (3 if self._last_rival_tower else menace))
        vaults = any(survey.rules.improvements[built].mana_limit for built in survey.state.provinces[code].improvements)
        return harm + 30 * menace * vaults


def _site(castings: int) -> float:
    return _SITE / max(1.0, castings / 2)


def _last_stretch(survey: Survey) -> float:
    rules, state = survey.rules, survey.state
    goal = conquest_goal(rules, state, survey.seat)
    short = [max(1, goal - land_of_side(state, survey.seat))] if goal else []
    short += [2 * max(1, rules.turn_limit - state.turn + 1)] if rules.turn_limit else []
    return _WINNING / min(short) ** 2 if short else 0
