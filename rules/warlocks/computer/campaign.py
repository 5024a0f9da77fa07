"""Where every piece goes: each to the front where it adds most, and the rest towards the fighting."""

from collections import Counter
from functools import cached_property
from heapq import heapify, heappop, heappush

from msgspec import Struct

from rules.warlocks import passage
from rules.warlocks.computer.fronts import Front
from rules.warlocks.computer.threats import defences, harm_from, invasion
from rules.warlocks.computer.worth import Worth
from rules.warlocks.odds.duels import duel_chances
from rules.warlocks.rulebook import ARMY

Path = tuple[str, ...]

_DECISIVE = 50
"""What each piece must gain, for a whole force to be sent to one front before anything else is thought of."""
_URGENT = 15
"""A piece that adds this much somewhere is not kept back for an assault."""
_ASSAULT = 10
"""What each piece in an assault must gain, for it to be better than spreading out."""
_WORTHWHILE = 3
"""A piece that would add less than this anywhere is kept for a better day."""
_FADE = 0.85
"""How much of a front's pull is felt one step further away."""


class Squad(Struct):
    """Pieces of one kind in one province that have no task yet. With no speed they can only defend it."""

    at: str
    kind: str
    count: int
    speed: int


class Campaign:
    """This turn's military plan: the fronts, the pieces still idle, and the marches chosen so far."""

    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.survey = survey = worth.survey
        self.fronts = defences(worth)
        self.harm = harm_from(self.fronts.values())
        self.squads = [
            Squad(code, kind, count, self._pace(kind, code))
            for code in survey.land
            for kind, count in survey.state.provinces[code].pieces.items()
        ]
        self.marches: dict[Path, Counter[str]] = {}
        self._haunted = {code for unknown in survey.state.unknowns for code in (unknown.at, unknown.heading)}

    def deploy(self) -> None:
        """Gives a task to every idle piece that has a worthwhile one within reach."""
        options = [(squad, path) for squad in self.squads if squad.count for path in self._routes(squad)]
        self._mass(options, _DECISIVE)
        queue = _AssignmentQueue(self, options)
        if self.survey.level.foresight:
            queue.fill(_URGENT)
            self._mass(options, _ASSAULT)
        queue.fill(_WORTHWHILE)

    def advance(self) -> None:
        """Marches whatever is still idle through its own land, towards where it will be wanted."""
        for squad in self.squads:
            if squad.count and len(path := self.approach(squad.at, squad.speed)) > 1:
                self.marches.setdefault(path, Counter())[squad.kind] += squad.count
                squad.count = 0

    def approach(self, origin: str, steps: int) -> Path:
        """A path of at most that many steps through the player's own land, towards where `pull` is highest."""
        path = [origin]
        for _ in range(steps):
            near = [code for code in self.survey.rules.borders(path[-1]) if code in self.pull]
            if not near or self.pull[best := max(near, key=self.pull.__getitem__)] <= self.pull[path[-1]]:
                break
            path.append(best)
        return tuple(path)

    def gain(self, front: Front, kind: str, count: int = 1) -> float:
        """The worth that so many more pieces of that kind would add at the front."""
        return front.gain_from((self._bonus(front, kind),) * count, self.worth.piece(kind) * count)

    def send(self, squad: Squad, path: Path) -> None:
        squad.count -= 1
        self._join(self.fronts[path[-1]], squad.kind)
        if len(path) > 1:
            self.marches.setdefault(path, Counter())[squad.kind] += 1

    def station(self, code: str, kind: str) -> None:
        """Counts a new piece among the defenders of the province where it appears."""
        if front := self.fronts.get(code):
            self._join(front, kind)

    @cached_property
    def pull(self) -> dict[str, float]:
        """An influence map: how good each of the player's provinces is as a place to start next turn from."""
        survey = self.survey
        appeal = {code: self._appeal(code) for code in survey.border}
        pull = {}
        for code in survey.land:
            beyond = [self._appeal(other) for other in self._crossings(code, 1) if not survey.owns(other)]
            best = sorted(
                [appeal[other] for other in survey.rules.borders(code) if other in appeal] + beyond, reverse=True
            )
            pull[code] = sum([each * share for each, share in zip(best, (1, 0.3, 0.1), strict=False)])
        if (home := self.fronts.get(survey.me.tower)) or survey.level.caretaker:
            pull[survey.me.tower] += 1 + (min(60, self.gain(home, ARMY) * 4) if home else 0)
        for site in self.worth.sites:
            if front := self.fronts.get(site):
                pull[site] += min(60, self.gain(front, ARMY) * 2)
        queue = sorted(pull, key=pull.__getitem__, reverse=True)
        for code in queue:
            for other in survey.rules.borders(code):
                if other in pull and pull[other] < pull[code] * _FADE:
                    pull[other] = pull[code] * _FADE
                    queue.append(other)
        return pull

    def _pace(self, kind: str, code: str) -> int:
        """The steps that pieces there can take, if the player remembers them."""
        survey = self.survey
        speed = survey.speed(kind, code) if code in survey.settled else 0
        return speed if survey.remembers() or self.worth.could_win_from(code, speed) else 0

    def _appeal(self, code: str) -> float:
        survey = self.survey
        province = survey.state.provinces[code]
        if survey.level.caretaker:
            return float(province.owner is not None)
        defense = max([survey.defense(kind, code) for kind in province.pieces], default=-3)
        chance = duel_chances(survey.rules.combat.die, 1 - defense)[0]
        return self.worth.taking(code) * chance / (0.3 + 0.7 * max(1, sum(province.pieces.values())))

    def _routes(self, squad: Squad) -> list[Path]:
        """A shortest open way to each front that the squad could reach."""
        survey = self.survey
        paths: dict[str, Path] = {squad.at: (squad.at,)}
        edge = [squad.at]
        for _ in range(squad.speed):
            reached = []
            for code in edge:
                for other in survey.rules.borders(code):
                    if other not in paths and (
                        survey.owns(other) or not (survey.level.caretaker or survey.spares(other))
                    ):
                        paths[other] = (*paths[code], other)
                        reached.append(other)
            passable = [code for code in reached if survey.owns(code) or not survey.state.provinces[code].pieces]
            edge = sorted((code for code in passable if code not in self._haunted), key=survey.owns, reverse=True)
        paths = self._crossings(squad.at, squad.speed) | paths
        for code in paths:
            if code not in self.fronts and not survey.owns(code):
                self.fronts[code] = invasion(self.worth, code, self.harm.get(code, 0))
        return [path for code, path in paths.items() if code in self.fronts]

    def _crossings(self, origin: str, speed: int) -> dict[str, Path]:
        survey = self.survey
        if not survey.friends or survey.level.caretaker:
            return {}
        return passage.crossings(survey.rules, survey.state, survey.seat, origin, speed)

    def _mass(self, options: list[tuple[Squad, Path]], least: float) -> None:
        """Sends a whole force to each large front at which its pieces would add `least` each.

        Against many foes one more piece adds little, so sending them one by one would never begin.
        """
        large = [front for front in self.fronts.values() if len(front.foes) > 1 and front.worth > 6 * least]
        for front in sorted(large, key=lambda front: -front.worth):
            able = [(squad, path) for squad, path in options if path[-1] == front.code and squad.count]
            kinds = [squad.kind for squad, _ in able for _ in range(squad.count)]
            if len(kinds) < 2:
                continue
            stake = sum(map(self.worth.piece, kinds))
            gain = front.gain_from(tuple([self._bonus(front, kind) for kind in kinds]), stake)
            if gain < least * len(kinds):
                continue
            enough = front.value + 0.9 * gain
            for squad, path in sorted(able, key=lambda option: -self._bonus(front, option[0].kind)):
                while squad.count and front.value < enough:
                    self.send(squad, path)

    def _join(self, front: Front, kind: str) -> None:
        front.join(self._bonus(front, kind), kind, self.worth.piece(kind))

    def _bonus(self, front: Front, kind: str) -> int:
        survey = self.survey
        return survey.defense(kind, front.code) if front.holding else survey.attack(kind, front.against)


class _AssignmentQueue:
    """Every way in which a squad could join a front, the best first. Of equals, the squad with fewest choices goes."""

    def __init__(self, campaign: Campaign, options: list[tuple[Squad, Path]]) -> None:
        self._campaign = campaign
        self._options = options
        self._choices = Counter([id(squad) for squad, _ in options])
        self._gains: dict[tuple[str, int, str], float] = {}
        self._heap = [self._entry(index) for index, (squad, _) in enumerate(options) if squad.count]
        heapify(self._heap)

    def fill(self, least: float) -> None:
        """Sends one piece at a time, while one can add that much. An entry is renewed only when it comes up."""
        while self._heap and -self._heap[0][0] >= least:
            _, index, committed = heappop(self._heap)
            squad, path = self._options[index]
            if squad.count and committed == len(self._campaign.fronts[path[-1]].ours):
                self._campaign.send(squad, path)
            if squad.count:
                heappush(self._heap, self._entry(index))

    def _entry(self, index: int) -> tuple[float, int, int]:
        squad, path = self._options[index]
        front = self._campaign.fronts[path[-1]]
        if (key := (front.code, len(front.ours), squad.kind)) not in self._gains:
            self._gains[key] = self._campaign.gain(front, squad.kind)
        gain = self._gains[key] + self._campaign.worth.closing_in(path[0], path[-1])
        return 0.02 * self._choices[id(squad)] + 0.1 * len(path) - gain, index, len(front.ours)
