"""One province's battle: a series of duels, best bonus against best bonus. It changes nothing in the position."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.events import Battle, Bonus, Duel, DuelResult, Fighter, Side
from rules.warlocks.orders import force
from rules.warlocks.phrases import monster_names
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import BANDS_TO_A_DUEL
from rules.warlocks.turn.context import March, Turn


class Band(Struct, eq=False, gc=False):
    """The pieces of one kind that came in one force, or that defend."""

    march: March
    kind: str
    standing: int
    withdrawn: int = 0
    dead: int = 0
    bonuses: dict[tuple[stats.Role, str | None], tuple[tuple[Bonus, ...], int]] = {}
    """Those worked out so far, with their sum, by role and by the kind of foe, if that is an antithesis."""


class Field:
    """A battlefield, with its invaders and defenders. All Unknowns are one side, whose seat is None."""

    def __init__(self, turn: Turn, code: str, invaders: Sequence[March], defenders: Sequence[March]) -> None:
        self._turn = turn
        self.code = code
        self.bands: dict[March, list[Band]] = {}
        sides: dict[Seat | None, list[Band]] = {}
        for march in invaders:
            self._enlist(march, sides.setdefault(march.seat, []))
        self.attackers = [sides[seat] for seat in sorted(sides, key=_by_name)] if len(sides) > 1 else [*sides.values()]
        self.defenders: list[Band] = []
        for march in defenders:
            self._enlist(march, self.defenders)
        self.duels: list[Duel] = []
        self.last_foe: dict[March, Seat | None] = {}
        """Who last killed or drove back a piece of each force."""
        self.victor: int | None = None
        """The index of the attacking side that holds the field."""
        self.aside: set[Seat] = set()
        """The victor's friends, who came too and were not needed."""
        self._champion: Band | None = None

    def fight(self) -> None:
        """Fights the battle to its end. If the duels run out, every invader who still stands retreats.

        So do the victor's friends.
        """
        each = 1 + sum(map(len, self.bands.values())) // BANDS_TO_A_DUEL
        self._fight(self._turn.duels.allowance // each or 1)
        self._turn.duels.spend(each * len(self.duels))
        for index, side in enumerate(self.attackers):
            for band in side if index != self.victor else ():
                if band.standing:
                    if self.victor is not None:
                        self.aside.add(band.march.seat or "")
                    band.standing, band.withdrawn = 0, band.withdrawn + band.standing
                    self.last_foe.setdefault(band.march, None)

    def _fight(self, most_duels: int) -> None:
        sides = self.attackers
        while len(sides) > 1 and (pairs := self._hostile_pairs(sides)):
            if len(self.duels) == most_duels:
                return
            one, other = self._turn.dice.pick(self._label("lot", "pair"), pairs)
            self._duel(self._best(one, "attack", "attacker"), self._best(other, "attack", "defender"), rivals=True)
            sides = [side for side in sides if _standing(side)]
        for side in self._in_turn(sides) if len(sides) > 1 else sides:
            if self.victor is None:
                self._assault(side, most_duels)

    def _hostile_pairs(self, sides: list[list[Band]]) -> list[tuple[list[Band], list[Band]]]:
        pairs = combinations(sides, 2)
        return [pair for pair in pairs if not friends(self._turn.state, pair[0][0].march.seat, pair[1][0].march.seat)]

    def _in_turn(self, sides: list[list[Band]]) -> list[list[Band]]:
        """Friends face the defender one after another, the most numerous first, and equals by lot."""
        waiting, ordered = sides.copy(), []
        while len(waiting) > 1:
            sizes = [sum(band.standing for band in side) for side in waiting]
            largest = [index for index, size in enumerate(sizes) if size == max(sizes)]
            ordered.append(waiting.pop(self._turn.dice.pick(self._label("lot", f"first/{len(waiting)}"), largest)))
        return ordered + waiting

    def _assault(self, side: list[Band], most_duels: int) -> None:
        attackers, defenders = _standing(side), _standing(self.defenders)
        while attackers and defenders:
            if len(self.duels) == most_duels:
                return
            defender = self._best(defenders, "defense", "defender")
            attacker = self._best(attackers, "attack", "attacker", defender.kind)
            self._duel(attacker, defender, rivals=False)
            if not attacker.standing:
                attackers.remove(attacker)
            if not defender.standing:
                defenders.remove(defender)
        if attackers:
            self.victor = self.attackers.index(side)

    def event(self) -> Battle:
        owner = self._turn.state.provinces[self.code].owner
        attackers: tuple[Side, ...] = ()
        for side in self.attackers:
            attackers += (_side(side[0].march.seat, side),)
        return Battle(
            self.code, attackers, _side(owner, self.defenders), tuple(self.duels), self.victor, self.monster()
        )

    def monster(self) -> str:
        return monster_names(march.unknown for march in self.bands if march.unknown)

    def _enlist(self, march: March, side: list[Band]) -> None:
        bands = self.bands[march] = []
        for kind, count in force(march.pieces):
            bands.append(Band(march, kind, count))
        side += bands

    def _label(self, purpose: str, part: str) -> str:
        return f"{purpose}/{self.code}/{len(self.duels) + 1}/{part}"

    def _bonuses(self, band: Band, role: stats.Role, against: str | None) -> tuple[tuple[Bonus, ...], int]:
        known = band.bonuses.get((role, against))
        if known is None:
            turn, march = self._turn, band.march
            if march.unknown:
                parts = stats.unknown_bonuses(march.unknown, role)
            else:
                parts = stats.bonuses(
                    turn.rules, turn.state, march.seat, band.kind, self.code, role,
                    charms=turn.charms, escort=march.heroes, against=against,
                )  # fmt: skip
            known = band.bonuses[role, against] = parts, stats.total(parts)
        return known

    def _best(self, side: list[Band], role: stats.Role, part: str, against: str | None = None) -> Band:
        """The band that fights next. Of equals, the one left from the last duel fights on, or the lot decides."""
        if len(side) == 1:
            return side[0]
        antitheses = self._turn.rules.antitheses
        best = 0
        equals: list[Band] = []
        for band in side:
            if band.standing:
                _, total = self._bonuses(band, role, against if against and antitheses(band.kind, against) else None)
                if total > best or not equals:
                    best, equals = total, [band]
                elif total == best:
                    equals.append(band)
        if len(equals) == 1:
            return equals[0]
        if self._champion and self._champion in equals:
            return self._champion
        return self._turn.dice.pick(self._label("lot", part), equals)

    def _duel(self, attacker: Band, defender: Band, *, rivals: bool) -> None:
        turn = self._turn
        roll, label, die = turn.dice.roll, self._label("duel", ""), turn.rules.combat.die
        opposed = turn.rules.antitheses(attacker.kind, defender.kind)
        attack_parts, attack = self._bonuses(attacker, "attack", defender.kind if opposed else None)
        defense_parts, defense = self._bonuses(
            defender, "attack" if rivals else "defense", attacker.kind if opposed and rivals else None
        )
        first = Fighter(attacker.march.seat, attacker.kind, roll(label + "attacker", die), attack_parts)
        second = Fighter(defender.march.seat, defender.kind, roll(label + "defender", die), defense_parts)
        attack += first.face
        defense += second.face
        result: DuelResult
        if attack != defense:
            result = "attacker_wins" if attack > defense else "defender_wins"
            winner, loser = (attacker, defender) if attack > defense else (defender, attacker)
            self._champion = winner
            self._remove(loser, winner, dies=True)
        else:
            self._champion = None if rivals else defender
            self._remove(attacker, defender, dies=opposed)
            if rivals:
                self._remove(defender, attacker, dies=opposed)
                result = "both_die" if opposed else "both_retreat"
            else:
                result = "attacker_dies" if opposed else "attacker_retreats"
        self.duels.append(Duel(first, second, result, rivals))

    def _remove(self, band: Band, foe: Band, *, dies: bool) -> None:
        band.standing -= 1
        band.dead += dies
        band.withdrawn += not dies
        self.last_foe[band.march] = foe.march.seat
        if dies and band.march.seat is not None and foe.march.seat is not None:
            self._turn.done["kills", foe.march.seat] += 1


def _by_name(seat: Seat | None) -> tuple[bool, str, str]:
    return seat is None, (seat or "").casefold(), seat or ""


def _standing(side: list[Band]) -> list[Band]:
    return [band for band in side if band.standing]


def _side(seat: Seat | None, bands: list[Band]) -> Side:
    if len(bands) == 1:
        (band,) = bands
        kind, dead = band.kind, band.dead
        return Side(seat, ((kind, band.standing + band.withdrawn + dead),), ((kind, dead),) if dead else ())
    pieces: dict[str, int] = {}
    lost: dict[str, int] = {}
    for band in bands:
        pieces[band.kind] = pieces.get(band.kind, 0) + band.standing + band.withdrawn + band.dead
        if band.dead:
            lost[band.kind] = lost.get(band.kind, 0) + band.dead
    return Side(seat, force(pieces), force(lost) if lost else ())
