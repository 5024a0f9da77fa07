"""What a battle is likely to bring, fast enough to ask hundreds of times a turn.

It counts losses on both sides, which planning needs, and leaves out the deadly draws between antitheses.
"""

from functools import lru_cache
from math import ceil

from rules.warlocks.odds.duels import duel_chances

Side = tuple[int, ...]
"""Each piece's bonus, best first."""

_LARGEST = 24
"""Bigger battles are judged by a sample of each side."""


@lru_cache(maxsize=1 << 16)
def fight(die: int, attackers: Side, defenders: Side) -> tuple[float, float, float]:
    """The chance that the province falls, and how many attackers and how many defenders die on average."""
    if not attackers or not defenders:
        return float(bool(attackers)), 0.0, 0.0
    if (size := max(len(attackers), len(defenders))) > _LARGEST:
        scale = ceil(size / _LARGEST)
        falls, lost, slain = fight(die, attackers[::scale], defenders[::scale])
        return falls, min(lost * scale, len(attackers)), min(slain * scale, len(defenders))
    wins, _, dies = duel_chances(die, attackers[0] - defenders[0])
    falls_on, lost_on, slain_on = fight(die, attackers, defenders[1:])
    falls_out, lost_out, slain_out = fight(die, attackers[1:], defenders)
    return (
        wins * falls_on + (1 - wins) * falls_out,
        wins * lost_on + (1 - wins) * lost_out + dies,
        wins * (slain_on + 1) + (1 - wins) * slain_out,
    )
