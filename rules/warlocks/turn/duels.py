"""One province's battle: a series of duels, best bonus against best bonus. It changes nothing in the position."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import Battle, Bonus, Duel, DuelResult, Fighter, Side
from rules.warlocks.orders import force
from rules.warlocks.turn.working import March, Turn


class Band(Struct, eq=False):
    """The pieces of one kind that came in one force, or that defend."""

    march: March
    kind: str
    standing: int
    withdrawn: int = 0
    dead: int = 0


class Field:
    """`invaders` and `defenders` are the forces there. All Unknowns are one side, whose seat is None."""

    def __init__(self, turn: Turn, code: str, invaders: Sequence[March], defenders: Sequence[March]) -> None:
        self._turn = turn
        self.code = code
        seats = sorted({each.seat for each in invaders}, key=lambda seat: (seat is None, (seat or "").casefold(), seat))
        self.attackers = [_bands([each for each in invaders if each.seat == seat]) for seat in seats]
        self.defenders = _bands(defenders)
        self.duels: list[Duel] = []
        self.last_foe: dict[March, Seat | None] = {}
        """Who last killed or drove back a piece of each force."""
        self._champions: list[Band] = []
        self._bonuses: dict[tuple[Band, stats.Role, str | None], tuple[Bonus, ...]] = {}

    def fight(self) -> None:
        while len(sides := [side for side in self.attackers if _stands(side)]) > 1:
            pairs = [(one, other) for index, one in enumerate(sides) for other in sides[index + 1 :]]
            one, other = self._turn.dice.pick(self._label("lot", "pair"), pairs)
            self._duel(self._best(one, "attack", "attacker"), self._best(other, "attack", "defender"), rivals=True)
        while sides and _stands(sides[0]) and _stands(self.defenders):
            defender = self._best(self.defenders, "defense", "defender")
            self._duel(self._best(sides[0], "attack", "attacker", defender.kind), defender, rivals=False)

    @property
    def victor(self) -> int | None:
        """The index of the attacking side that holds the field."""
        return next((index for index, side in enumerate(self.attackers) if _stands(side)), None)

    def event(self) -> Battle:
        owner = self._turn.state.provinces[self.code].owner
        attackers = tuple(_side(side[0].march.seat, side) for side in self.attackers)
        return Battle(self.code, attackers, _side(owner, self.defenders), tuple(self.duels), self.victor)

    def _label(self, purpose: str, part: str) -> str:
        return f"{purpose}/{self.code}/{len(self.duels) + 1}/{part}"

    def _bonuses_of(self, band: Band, role: stats.Role, against: str | None) -> tuple[Bonus, ...]:
        turn, march = self._turn, band.march
        if march.unknown:
            return stats.unknown_bonuses(march.unknown, role)
        key = (band, role, against if against and turn.rules.antitheses(band.kind, against) else None)
        if key not in self._bonuses:
            self._bonuses[key] = stats.bonuses(
                turn.rules, turn.state, march.seat, band.kind, self.code, role,
                charms=turn.charms, escort=march.heroes, against=against,
            )  # fmt: skip
        return self._bonuses[key]

    def _best(self, side: list[Band], role: stats.Role, part: str, against: str | None = None) -> Band:
        """Among equals, the one who is left from the last duel fights on; failing that, the lot decides."""
        totals = {band: stats.total(self._bonuses_of(band, role, against)) for band in side if band.standing}
        best = max(totals.values())
        equals = [band for band, total in totals.items() if total == best]
        return self._turn.dice.pick(self._label("lot", part), [b for b in equals if b in self._champions] or equals)

    def _duel(self, attacker: Band, defender: Band, *, rivals: bool) -> None:
        first = self._roll(attacker, "attack", "attacker", defender)
        second = self._roll(defender, "attack" if rivals else "defense", "defender", attacker)
        result: DuelResult
        self._champions = []
        if first.total != second.total:
            result = "attacker_wins" if first.total > second.total else "defender_wins"
            winner, loser = (attacker, defender) if first.total > second.total else (defender, attacker)
            self._champions = [winner]
            self._remove(loser, winner, dies=True)
        else:
            dies = self._turn.rules.antitheses(attacker.kind, defender.kind)
            self._remove(attacker, defender, dies=dies)
            if rivals:
                self._remove(defender, attacker, dies=dies)
                result = "both_die" if dies else "both_retreat"
            else:
                self._champions = [defender]
                result = "attacker_dies" if dies else "attacker_retreats"
        self.duels.append(Duel(first, second, result, rivals))

    def _roll(self, band: Band, role: stats.Role, part: str, foe: Band) -> Fighter:
        face = self._turn.dice.roll(self._label("duel", part), self._turn.rules.combat.die)
        return Fighter(band.march.seat, band.kind, face, self._bonuses_of(band, role, foe.kind))

    def _remove(self, band: Band, foe: Band, *, dies: bool) -> None:
        band.standing -= 1
        band.dead += dies
        band.withdrawn += not dies
        self.last_foe[band.march] = foe.march.seat
        if dies and band.march.seat is not None and foe.march.seat is not None:
            self._turn.done["kills", foe.march.seat] += 1


def _bands(marches: Sequence[March]) -> list[Band]:
    return [Band(march, kind, count) for march in marches for kind, count in force(march.pieces)]


def _stands(side: list[Band]) -> bool:
    return any(band.standing for band in side)


def _side(seat: Seat | None, bands: list[Band]) -> Side:
    pieces: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for band in bands:
        pieces[band.kind] += band.standing + band.withdrawn + band.dead
        lost[band.kind] += band.dead
    return Side(seat, force(pieces), force(lost))
