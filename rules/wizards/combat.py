"""A battle, blow by blow. Every blow takes the same time however large the armies, so cost grows in step with size."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules.wizards.luck import Luck
from rules.wizards.terms import POSITIONS, Position

MOST_BLOWS = 2_000_000
"""In all of a turn's battles. Each fighter counts its attacks in every round, whether or not it strikes."""
LEAST_BLOWS = 20_000
"""What each battle may take once those are spent."""
DRAWING_UP = 2
"""The blows that it counts as to bring a fighter to the field."""
_A_ROUND = 4
"""And to begin a round."""

_FRONT, _SHOOTERS, _REAR = range(3)
_ROWS: dict[Position, int] = {"ranged": _SHOOTERS, "behind": _REAR}
_BY_HAND_AT_FIRST, _USUAL, _BY_MAGIC = range(3)
_REACHES = (
    ((_FRONT,), (_SHOOTERS,), (_REAR,)),
    ((_FRONT, _SHOOTERS), (_REAR,)),
    ((_FRONT, _SHOOTERS, _REAR),),
)
"""For each of those, the rows that can be struck: each group only once those before it are empty."""


@dataclass(slots=True, eq=False)
class Fighter:
    """One unit, hero or ship in a battle."""

    player: int
    position: Position
    offence: int
    ranged: int
    defence: int
    attacks: int
    hits: int
    source: int = 0
    """The caller's number for the force that it belongs to."""
    kind: str | None = None
    """None for the hero or ship itself."""
    kills: int = 0
    slot: int = 0
    answered: int = 0
    """Retaliations made in round `answered_in`."""
    answered_in: int = 0


class Combat:
    def __init__(
        self, fighters: Sequence[Fighter], allied: Callable[[int, int], bool], leadership: Mapping[int, int], luck: Luck
    ) -> None:
        self.leadership, self.luck = leadership, luck
        self.rounds = 0
        self.blows = DRAWING_UP * len(fighters)
        players = sorted({fighter.player for fighter in fighters})
        self._rows: dict[int, list[list[Fighter]]] = {player: [[], [], []] for player in players}
        self.enemies = {player: [other for other in players if not allied(player, other)] for player in players}
        for fighter in fighters:
            row = self._rows[fighter.player][_ROWS.get(fighter.position, _FRONT)]
            fighter.slot = len(row)
            row.append(fighter)
        self._targets = [
            {
                player: [
                    [found for one in enemies for row in rows if (found := self._rows[one][row])] for rows in reach
                ]
                for player, enemies in self.enemies.items()
            }
            for reach in _REACHES
        ]
        self._screens = {
            player: [
                self._rows[other][row]
                for other in self.friends(player)
                if not set(self.enemies[other]).isdisjoint(enemies)
                for row in (_FRONT, _SHOOTERS)
            ]
            for player, enemies in self.enemies.items()
        }
        self._threatened = False

    def standing(self, players: Iterable[int]) -> list[Fighter]:
        return [fighter for player in players for row in self._rows[player] for fighter in row]

    def stands(self, player: int) -> bool:
        return any(self._rows[player])

    def friends(self, player: int) -> list[int]:
        """The player and their allies."""
        return [other for other in self._rows if other not in self.enemies[player]]

    def opposed(self, player: int) -> bool:
        return any(map(self.stands, self.enemies[player]))

    def blast(self, player: int, blows: int, strength: int) -> int:
        """Deals a spell's blows, which reach even those behind. Returns how many they kill."""
        kills = 0
        for _ in range(blows):
            if (target := self._target(player, _BY_MAGIC)) and self._lands(strength, target):
                kills += self._wound(target)
        return kills

    def fight(self, most_blows: int = MOST_BLOWS) -> None:
        """Fights until no enemies face each other, nobody can be hurt, or a round ends past that many blows."""
        while any(self.stands(player) and self.opposed(player) for player in self._rows):
            if self.rounds and self.blows >= most_blows:
                return
            standing = self.standing(self._rows)
            self.rounds += 1
            self.blows += _A_ROUND + sum(fighter.attacks for fighter in standing)
            self._threatened = False
            if self.rounds == 1:
                self._first_round()
                continue
            for fighter in self.luck.shuffled(standing):
                self._swing(fighter, _USUAL)
            if not self._threatened:
                return

    def _first_round(self) -> None:
        groups: dict[tuple[Position, int], list[Fighter]] = defaultdict(list)
        for fighter in self.standing(self._rows):
            groups["ranged" if fighter.ranged else fighter.position, self.leadership[fighter.player]].append(fighter)
        for key in sorted(groups, key=lambda key: (POSITIONS.index(key[0]), -key[1])):
            for fighter in self.luck.shuffled(groups[key]):
                if fighter.ranged:
                    self._shoot(fighter)
                else:
                    self._swing(fighter, _BY_HAND_AT_FIRST)

    def _shoot(self, fighter: Fighter) -> None:
        for _ in range(fighter.attacks if fighter.hits else 0):
            if (target := self._target(fighter.player, _USUAL)) and self._lands(fighter.ranged, target):
                fighter.kills += self._wound(target)

    def _swing(self, fighter: Fighter, reach: int) -> None:
        if not fighter.hits or (fighter.position == "behind" and self._screened(fighter.player)):
            return
        for _ in range(fighter.attacks):
            if not fighter.hits or not (target := self._target(fighter.player, reach)):
                return
            if self._lands(fighter.offence, target):
                fighter.kills += self._wound(target)
                continue
            if target.answered_in != self.rounds:
                target.answered, target.answered_in = 0, self.rounds
            if target.answered < target.attacks:
                target.answered += 1
                if self._lands(target.offence, fighter):
                    target.kills += self._wound(fighter)

    def _screened(self, player: int) -> bool:
        """Whether any of the fighter's own side are still in front of it."""
        return any(self._screens[player])

    def _target(self, player: int, reach: int) -> Fighter | None:
        for rows in self._targets[reach][player]:
            if total := len(rows[0]) if len(rows) == 1 else sum(map(len, rows)):
                place = int(self.luck.fraction() * total)
                for row in rows:
                    if place < len(row):
                        return row[place]
                    place -= len(row)
        return None

    def _lands(self, offence: int, target: Fighter) -> bool:
        if offence <= 0:
            return False
        self._threatened = True
        return self.luck.fraction() * (offence + target.defence) < offence

    def _wound(self, target: Fighter) -> bool:
        """Takes a hit from the fighter, and returns whether it dies."""
        target.hits -= 1
        if target.hits:
            return False
        row = self._rows[target.player][_ROWS.get(target.position, _FRONT)]
        last = row.pop()
        if last is not target:
            row[target.slot], last.slot = last, target.slot
        return True
