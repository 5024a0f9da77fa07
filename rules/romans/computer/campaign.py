"""Where each army goes, by land or by sea."""

from math import ceil

from msgspec import Struct

from rules.core.land import Cell
from rules.romans import forces, realm
from rules.romans.computer.player import Player
from rules.romans.orders import DEBARK, RECRUIT, TRAIN, Move
from rules.romans.state import Unit

_NEW_WAR = 0.55
"""What a town is worth when taking it means another war."""
_FEAR = 3
"""How much more a town is worth as its owner nears victory."""


class Venture(Struct, frozen=True):
    score: float
    town: str
    turns: float
    fleet: Unit | None = None
    port: Cell | None = None


class Campaign:
    def __init__(self, player: Player) -> None:
        self.player, self.view, self.rules, self.geography = player, player.view, player.rules, player.geography
        self.room_wanted = 0
        self.designs: dict[str, float] = {}
        """The nations that its armies are going against, and in how many turns the first will arrive."""
        self._claimed: set[str] = set()
        self._wars = sum(self.view.me in war for war in self.view.wars)
        self._revenues = realm.revenues(self.rules, self.view.towns)
        self._prizes = {
            town: (worth, player.danger(self.geography.sites[town], owner), self.rules.rank(town).walls)
            for town, owner in self.view.towns.items()
            if (worth := self._worth(town, owner))
        }

    def wage(self) -> None:
        player = self.player
        armies = sorted(filter(player.commands, player.armies()), key=lambda army: not self._besieging(army))
        for army in armies:
            if army.aboard:
                self._sail(army, player.nation.units[army.aboard])
            elif player.whim.fraction() >= player.level.idleness:
                self._march(army)
            elif self._besieging(army):
                self._claim(Venture(0, self.geography.towns[army.at], 0))

    def _besieging(self, army: Unit) -> bool:
        return self.geography.towns.get(army.at) in self.view.sieges

    def _worth(self, town: str, owner: str) -> float:
        view, worth = self.view, self.rules.rank(town).revenue + 10.0
        if owner == view.me:
            return 1.5 * worth if town in view.sieges else 0
        if not self.player.level.conquers or not (self.player.level.declares or view.hostile(owner)):
            return 0
        worth *= 1 + self.player.level.randomness * self.player.whim.fraction()
        worth *= 1 + _FEAR * max(0, self._revenues[owner] / self.rules.victory - 0.6)
        return worth if view.hostile(owner) else worth * _NEW_WAR / (1 + self._wars)

    def _targets(self, army: Unit) -> list[tuple[str, float, int]]:
        """Each town that the army could take or relieve, with its worth and the turns of siege."""
        player, rules, targets = self.player, self.rules, []
        might, craft = player.might(army), forces.siegecraft(rules, army)
        for town, (worth, danger, walls) in self._prizes.items():
            ours = self.view.towns[town] == self.view.me
            if might < danger * player.level.caution or (not ours and craft * 100 < walls * rules.siege.least * 1.2):
                continue
            works = self.view.sieges.get(town)
            left = walls - (works.done if works and works.by == self.view.me else 0)
            shared = (0.6 if left > 2 * craft else 0.15) if town in self._claimed else 1
            targets.append((town, worth * shared, 1 if ours else ceil(left / max(craft, 1))))
        return targets

    def _march(self, army: Unit) -> None:
        player, sites = self.player, self.geography.sites
        targets = self._targets(army) if army.size >= player.level.detachment or self._besieging(army) else []
        turns_to = player.timer(army, army.at)
        ventures = [
            Venture(_score(worth, turns, siege), town, turns)
            for town, worth, siege in targets
            if (turns := turns_to(sites[town])) is not None
        ]
        best = max(ventures, key=lambda each: each.score, default=None)
        overseas = self._overseas(army, targets)
        if overseas and overseas.fleet and overseas.port and (best is None or overseas.score > 1.15 * best.score):
            if forces.free_room(self.rules, player.nation, overseas.fleet) >= forces.bulk(self.rules, army.troops):
                self._claim(overseas)
                player.send(overseas.fleet, overseas.port)
                player.send(army, overseas.port, board=True)
                return
            self.room_wanted = max(self.room_wanted, forces.bulk(self.rules, army.troops))
        if best is None:
            self._rally(army)
            return
        self._claim(best)
        relief = self.view.towns[best.town] == self.view.me
        player.send(army, sites[best.town], forced=relief and player.level.skilful and 1 < best.turns < 1.25)

    def _overseas(self, army: Unit, targets: list[tuple[str, float, int]]) -> Venture | None:
        """The crossing by the free fleet that can soonest meet the army at its port, with room if any has it."""
        player, need = self.player, forces.bulk(self.rules, army.troops)
        if not targets or not (way := self.geography.nearest_port(army.at)):
            return None
        walk, port = way[0] / forces.reach(self.rules, army), way[1]
        fleets = [
            (forces.free_room(self.rules, player.nation, fleet) < need, turns, fleet.name)
            for fleet in player.free_fleets()
            if player.safe(fleet, port) and (turns := player.timer(fleet, fleet.at)(port)) is not None
        ]
        if not fleets:
            return None
        _, wait, name = min(fleets)
        return self._voyage(player.nation.units[name], port, ceil(max(walk, wait, 0.1)), targets)

    def _voyage(self, fleet: Unit, port: Cell, delay: int, targets: list[tuple[str, float, int]]) -> Venture | None:
        turns_to = self.player.timer(fleet, port)
        ventures = [
            Venture(_score(worth, delay + turns, siege), town, delay + turns, fleet, port)
            for town, worth, siege in targets
            if (site := self.geography.sites[town]) in self.geography.ports
            and self.player.safe(fleet, site)
            and (turns := turns_to(site)) is not None
        ]
        return max(ventures, key=lambda each: each.score, default=None)

    def _sail(self, army: Unit, fleet: Unit) -> None:
        player, plan = self.player, self.player.plan
        if fleet.name not in plan.moves:
            if venture := self._voyage(fleet, fleet.at, 0, self._targets(army)):
                self._claim(venture)
            homes = [self.geography.sites[town] for town in self.view.holdings()]
            goal = self.geography.sites[venture.town] if venture else player.nearest(fleet, homes)
            player.send(fleet, goal or fleet.at)
            if goal and plan.end(fleet) != goal:
                return
        elif not any(other.name in plan.moves for other in player.nation.passengers(fleet.name)):
            return
        player.give(Move(army.name, DEBARK, player.level.aggression))

    def _claim(self, venture: Venture) -> None:
        owner = self.view.towns[venture.town]
        self._claimed.add(venture.town)
        self.designs[owner] = min(venture.turns, self.designs.get(owner, venture.turns))

    def _rally(self, army: Unit) -> None:
        """An army with nothing to do joins a stronger army nearby, or waits for troops in a city."""
        player, level = self.player, self.player.level
        friends = [player.plan.end(other) for other in player.armies() if other.size > army.size and not other.aboard]
        cities = [self.geography.sites[town] for town in self.view.holdings() if self.rules.rank(town).produces]
        goal = player.nearest(army, friends if level.conquers else [], 3) or player.nearest(army, cities)
        if goal and goal != army.at:
            player.send(army, goal)
        elif level.skilful:
            player.give(Move(army.name, TRAIN if army.morale < self.rules.training.ceiling - 10 else RECRUIT))


def _score(worth: float, turns: float, siege: float) -> float:
    """A target's worth for the time that it would take. A siege begins in the turn of arrival."""
    return worth / (max(1, ceil(turns)) + siege - 1 + 0.3 * turns + 0.2)
