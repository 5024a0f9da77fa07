"""A province that may be fought over this turn, and what the fight is worth with a given force in it."""

from collections.abc import Sequence

from rules.warlocks.computer.battle import Side, fight
from rules.warlocks.rulebook import ARMY

Foe = tuple[int, str]
"""A hostile piece's bonus, and where it stands."""
Turnout = tuple[float, int]
"""Rivals' orders are secret, so this is a guess: a chance, and how many of the foes then fight."""


class Front:
    def __init__(
        self,
        code: str,
        holding: bool,
        worth: float,
        die: int,
        foes: Sequence[Foe],
        turnouts: Sequence[Turnout],
        kill: float,
        against: str = ARMY,
    ) -> None:
        self.code = code
        self.holding = holding
        """It is the player's own province, to be defended."""
        self.worth = worth
        self.die = die
        self.foes = sorted(foes, reverse=True)
        self.turnouts = turnouts
        self.kill = kill
        """The worth of killing one of the foes."""
        self.against = against
        """Their usual kind."""
        self.ours: list[tuple[int, str]] = []
        """The bonus and kind of each piece committed so far."""
        self.stake = 0.0
        """The worth of those pieces."""
        self._side: Side = ()
        self._theirs = _sides(self.foes, turnouts)
        self.value = -worth * sum([chance for chance, theirs in self._theirs if theirs]) if holding else 0.0
        """What the fighting there should gain or lose, as things stand."""

    def join(self, bonus: int, kind: str, worth: float) -> None:
        self.ours.append((bonus, kind))
        self.stake += worth
        self._side = tuple(sorted((*self._side, bonus), reverse=True))
        self.value = self._weigh(self._side, self._theirs, self.stake)

    def gain_from(self, bonuses: Side, worth: float) -> float:
        """What pieces with those bonuses, and that worth in all, would add by joining."""
        ours = tuple(sorted(self._side + bonuses, reverse=True))
        return self._weigh(ours, self._theirs, self.stake + worth) - self.value

    def gain_if_ours(self, bonuses: Sequence[int]) -> float:
        return self._weigh(tuple(sorted(bonuses, reverse=True)), self._theirs, self.stake) - self.value

    def gain_if_foes_add(self, bonus: int) -> float:
        return self.gain_if_ours([each - bonus for each in self._side])

    def gain_without(self, origin: str, count: int) -> float:
        """The gain at this front if that many of the weakest foes who stand at `origin` took no part."""
        gone = [index for index, (_, at) in enumerate(self.foes) if at == origin][-count:]
        foes = [foe for index, foe in enumerate(self.foes) if index not in gone]
        if self.holding:
            share = len(foes) / len(self.foes)
            turnouts = [(chance * (1 if many == len(self.foes) else share), many) for chance, many in self.turnouts]
        else:
            turnouts = [(chance, max(0, many - len(gone))) for chance, many in self.turnouts]
        return self._weigh(self._side, _sides(foes, turnouts), self.stake) - self.value

    def forecast(self) -> tuple[float, float]:
        """The chance that the province falls, and the share of the committed pieces that die."""
        falls = dead = 0.0
        for chance, theirs in self._theirs:
            outcome = fight(self.die, theirs, self._side) if self.holding else fight(self.die, self._side, theirs)
            falls += chance * outcome[0]
            dead += chance * outcome[2 if self.holding else 1]
        return falls, dead / max(1, len(self._side))

    def _weigh(self, ours: Side, turnouts: list[tuple[float, Side]], stake: float) -> float:
        piece = stake / len(ours) if ours else 0
        total = 0.0
        for chance, theirs in turnouts:
            if self.holding:
                falls, slain, lost = fight(self.die, theirs, ours)
                total += chance * (slain * self.kill - lost * piece - falls * self.worth)
            else:
                falls, lost, slain = fight(self.die, ours, theirs)
                total += chance * (slain * self.kill - lost * piece + falls * self.worth)
        return total


def _sides(foes: Sequence[Foe], turnouts: Sequence[Turnout]) -> list[tuple[float, Side]]:
    bonuses = tuple([bonus for bonus, _ in foes])
    return [(chance, bonuses[:count]) for chance, count in turnouts]
