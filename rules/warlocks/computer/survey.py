"""The position as one computer player reads it: its own realm, its rivals, and how each piece would fight."""

from functools import cached_property

from rules.core.dice import Whim
from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.computer.levels import Level
from rules.warlocks.computer.reading import reading
from rules.warlocks.language import dry_run
from rules.warlocks.relations import friends, side
from rules.warlocks.rulebook import ARMY, Magic
from rules.warlocks.view import View

_ALARM_TURNS = 12
"""A rival who could win within this many turns begins to look like a menace."""
_TRUSTED_BEYOND = 1
"""In steps from the Tower."""


class Survey:
    """The facts that a computer player plans from, as they stand after this turn's accepted trades."""

    def __init__(self, view: View, seat: Seat, level: Level, whim: Whim) -> None:
        traded = dry_run(view, ()) if view.trades else None
        self.rules = rules = view.rules
        self.state = state = traded.state if traded else view.state
        self.sent_home = traded.moved if traded else set()
        """The Heroes who are leaving traded land, and can do nothing else."""
        self.seat = seat
        self.level = level
        self.whim = whim
        self.me = state.warlocks[seat]
        read, allies = reading(rules, state), side(state, seat)
        self.prospect = read.prospects[seat]
        self.realm = self.prospect.realm
        self.land = self.realm.provinces
        self.rivals = {name: each for name, each in read.prospects.items() if name not in allies}
        self.friends = [name for name in state.warlocks if friends(state, seat, name)]
        self.settled = [code for code in self.land if view.state.provinces[code].owner == seat]
        """Its land but for what comes by trade, where pieces stay put and Keeps cannot muster yet."""
        self.stacks = [
            (code, province.owner, province.pieces)
            for code, province in state.provinces.items()
            if province.pieces and province.owner in self.rivals and self._fears(province.owner, code)
        ]
        """Where rivals' pieces stand."""
        self.arms = read.arms
        self._posts = {hero.at for hero in state.heroes.values()}
        self.wards = read.wards
        self._ground: dict[str, int] = {}

    def owns(self, code: str) -> bool:
        return self.state.provinces[code].owner == self.seat

    def spares(self, code: str) -> bool:
        """Whether the province is a friend's."""
        return self.state.provinces[code].owner in self.friends

    def leaves_to_ally(self, code: str) -> bool:
        """Whether an ally has enough pieces beside that province, and more than the player: both need not march."""
        if len(allies := side(self.state, self.seat)) == 1:
            return False
        beside = dict.fromkeys(allies, 0)
        for other in self.rules.borders(code):
            if (province := self.state.provinces[other]).owner in beside:
                beside[province.owner] += sum(province.pieces.values())
        first = max(allies, key=beside.__getitem__)
        return first != self.seat and beside[first] > 2 * sum(self.state.provinces[code].pieces.values())

    def _fears(self, rival: Seat, code: str) -> bool:
        """Whether it guards against a rival's pieces there. A pact is trusted, but not with the Tower."""
        if rival not in self.friends or any(wrong.by == rival for wrong in self.state.betrayals):
            return True
        return self.distance(self.me.tower, code) <= _TRUSTED_BEYOND

    def distance(self, one: str, other: str) -> int:
        return self.rules.map.distances(one)[other]

    def with_noise(self, worth: float) -> float:
        """A worth as this level misjudges it, at random."""
        return worth * (1 + self.level.noise * (2 * self.whim.fraction() - 1))

    def thinks_of_it(self) -> bool:
        """Whether the player thinks of an optional action this time, at random by its level's diligence."""
        return self.whim.fraction() < self.level.diligence

    def remembers(self) -> bool:
        """Whether the player remembers to order a group of pieces, at random by its level's alertness."""
        return self.whim.fraction() < self.level.alertness

    @cached_property
    def border(self) -> list[str]:
        """The provinces that touch the player's land, friends' aside."""
        near = dict.fromkeys(other for code in self.land for other in self.rules.borders(code))
        return [code for code in near if not self.owns(code) and not self.spares(code)]

    @cached_property
    def menace(self) -> dict[Seat, float]:
        """From 0 to 1 for each rival: how urgently that one must be stopped."""
        first = min([self.prospect.turns, *(rival.turns for rival in self.rivals.values())])
        return {
            name: self.level.vigilance
            * min(1, max(0, _ALARM_TURNS - rival.turns) / (_ALARM_TURNS / 2))
            / (1 + rival.turns - first)
            for name, rival in self.rivals.items()
        }

    @cached_property
    def spells(self) -> list[str]:
        return stats.known_spells(self.rules, self.me)

    @cached_property
    def prayer(self) -> Magic | None:
        return self.rules.deities[self.me.deity].prayer if self.me.deity else None

    def attack(self, kind: str, against: str = ARMY) -> int:
        """The Attack of one of the player's own pieces against that kind."""
        opposed = against != ARMY and self.rules.antitheses(kind, against)
        return self.arms[self.seat][kind].attack + (self.rules.combat.antithesis_bonus if opposed else 0)

    def defense(self, kind: str, at: str) -> int:
        """The Defense of a piece of whoever owns that province."""
        seat = self.state.provinces[at].owner
        if at in self._posts:
            return stats.total(stats.bonuses(self.rules, self.state, seat, kind, at, "defense"))
        return self.arms[seat][kind].defense + self.ground(at)

    def ground(self, at: str) -> int:
        """What a Keep and a Tower add to a defender."""
        if at not in self._ground:
            province = self.state.provinces[at]
            bonus = sum([self.rules.improvements[built].defense for built in province.improvements])
            if at in self.rules.grounds:
                bonus += self.rules.grounds[at][1].defense
            if province.owner and self.state.warlocks[province.owner].tower == at:
                bonus += stats.stat(self.rules, self.state, province.owner, "tower_defense")
            self._ground[at] = bonus
        return self._ground[at]

    def speed(self, kind: str, at: str | None = None) -> int:
        """The move of one of the player's own pieces, anywhere or from that province."""
        if at in self._posts:
            return stats.speed(self.rules, self.state, self.seat, kind, at)
        return max(0, self.arms[self.seat][kind].move)
