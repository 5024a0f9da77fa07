"""A series of duels, summed over every way the dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from msgspec import Struct

from rules.warlocks.rulebook import BANDS_TO_A_DUEL, Rules

SIDE_LIMIT = 200
"""The most pieces on one side. The work grows as the product of the two sides."""
POSITION_LIMIT = 20_000
"""Where antitheses meet, the most positions that a battle may pass through."""
DUEL_LIMIT = 30_000
"""And the most duels that may be weighed."""

_ALL_BUT_CERTAIN = 1 - 1e-15
"""Rounding must not make a certainty of what is not one."""
_Position = tuple[tuple[int, ...], tuple[int, ...], int | None, int | None]
"""How many of each band still attack and defend, then the band, on one side or the other, left from the last duel."""


class Combatant(Struct, frozen=True):
    """A piece as the odds see it. Equal ones make a band."""

    kind: str
    """Empty for a bare bonus."""
    bonus: int
    """Without the antithesis bonus, which depends on the opponent."""
    force: int = 0
    """Tells apart forces that come by different paths, since a lot between equals is drawn band by band."""
    name: str = ""
    """Of a monster."""


class Outlook(Struct, frozen=True):
    wins: float
    """The chance that the attackers kill every defender."""
    attackers_lost: float = 0.0
    attackers_sent_back: float = 0.0
    defenders_lost: float = 0.0
    """These three are means."""


def best_first(side: Iterable[Combatant]) -> list[Combatant]:
    return sorted(side, key=lambda combatant: (-combatant.bonus, combatant.kind))


def outlook(rules: Rules, attackers: Sequence[Combatant], defenders: Sequence[Combatant]) -> Outlook | None:
    """The chances of each result of a battle, or None if it is too large to work out."""
    if max(len(attackers), len(defenders)) > SIDE_LIMIT:
        return None
    ours, theirs = Counter(attackers), Counter(defenders)
    kinds = product({each.kind for each in ours}, {each.kind for each in theirs})
    if len(ours) + len(theirs) > 2 and any(rules.antitheses(*pair) for pair in kinds):
        return _by_bands(rules, ours, theirs)
    return _in_line(rules, attackers, defenders)


def _in_line(rules: Rules, attackers: Sequence[Combatant], defenders: Sequence[Combatant]) -> Outlook:
    """Sums a battle whose order of fighting is fixed, so that a position is just how many of each side have gone."""
    line = best_first(defenders)
    # reach[n] is the chance that the attacker now stepping up finds n defenders dead.
    reach = [1.0] + [0.0] * len(line)
    lost = sent_back = 0.0
    duels: dict[Combatant, list[tuple[float, float, float]]] = {}
    for attacker in best_first(attackers):
        if attacker not in duels:
            duels[attacker] = [_duel(rules, attacker, defender) for defender in line]
        for n, (wins, retreats, dies) in enumerate(duels[attacker]):
            lost += reach[n] * dies
            sent_back += reach[n] * retreats
            reach[n + 1] += reach[n] * wins
            reach[n] *= retreats + dies
    wins = min(reach[-1], _ALL_BUT_CERTAIN) if any(reach[:-1]) else 1.0
    return Outlook(wins, lost, sent_back, sum(n * chance for n, chance in enumerate(reach)))


def _by_bands(rules: Rules, ours: Counter[Combatant], theirs: Counter[Combatant]) -> Outlook | None:
    """Sums a battle with antitheses, where the best attacker depends on the defender and on which equal is drawn."""
    totals = [[a.bonus + _spite(rules, a, d) for a in ours] for d in theirs]
    guards = [d.bonus for d in theirs]
    duels = [[_duel(rules, a, d) for a in ours] for d in theirs]
    positions: dict[_Position, float] = {(tuple(ours.values()), tuple(theirs.values()), None, None): 1.0}
    won = held = lost = sent_back = slain = 0.0
    seen = weighed = 0
    most_weighed = DUEL_LIMIT // (1 + (len(ours) + len(theirs)) // BANDS_TO_A_DUEL)
    while positions:
        if (seen := seen + len(positions)) > POSITION_LIMIT:
            return None
        following: dict[_Position, float] = defaultdict(float)
        for (attacking, defending, victor, survivor), chance in positions.items():
            if weighed > most_weighed:
                return None
            if not any(defending):
                won += chance
            elif not any(attacking):
                held += chance
            else:
                for d in (met := _drawn(defending, guards, survivor)):
                    for a in (sent := _drawn(attacking, totals[d], victor)):
                        weighed += 1
                        wins, retreats, dies = (chance * each / len(met) / len(sent) for each in duels[d][a])
                        following[attacking, _less(defending, d), a, None] += wins
                        following[_less(attacking, a), defending, None, d] += retreats + dies
                        slain, sent_back, lost = slain + wins, sent_back + retreats, lost + dies
        positions = following
    return Outlook(min(won, _ALL_BUT_CERTAIN) if held else 1.0, lost, sent_back, slain)


def _drawn(standing: Sequence[int], bonuses: Sequence[int], champion: int | None) -> list[int]:
    """The bands that may fight next, each as likely as another."""
    best = max(bonus for bonus, count in zip(bonuses, standing, strict=True) if count)
    equals = [band for band, count in enumerate(standing) if count and bonuses[band] == best]
    return [band for band in equals if band == champion] or equals


def _less(standing: tuple[int, ...], band: int) -> tuple[int, ...]:
    return (*standing[:band], standing[band] - 1, *standing[band + 1 :])


def _spite(rules: Rules, attacker: Combatant, defender: Combatant) -> int:
    return rules.combat.antithesis_bonus if rules.antitheses(attacker.kind, defender.kind) else 0


def _duel(rules: Rules, attacker: Combatant, defender: Combatant) -> tuple[float, float, float]:
    """The chances that the attacker wins, retreats and dies."""
    edge = attacker.bonus + _spite(rules, attacker, defender) - defender.bonus
    wins, draws, loses = duel_chances(rules.combat.die, edge)
    return (wins, 0.0, draws + loses) if rules.antitheses(attacker.kind, defender.kind) else (wins, draws, loses)


@lru_cache(maxsize=1024)
def duel_chances(die: int, edge: int) -> tuple[float, float, float]:
    """The chances that the attacker wins, draws and loses, with `edge` more bonus than the defender."""
    draws = max(0, die - abs(edge))
    upsets = draws * (draws - 1) // 2
    wins = die**2 - draws - upsets if edge > 0 else upsets
    return wins / die**2, draws / die**2, (die**2 - wins - draws) / die**2
