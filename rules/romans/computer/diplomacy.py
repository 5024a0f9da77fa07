"""When a computer player declares war, and when it offers or accepts peace."""

from rules.romans import realm
from rules.romans.computer.player import Player
from rules.romans.orders import Peace, War

_DECLARE_WITHIN = 2.0
"""In turns from its armies' arrival."""
_NEAR_VICTORY = 0.8
_LOSING = 0.75
"""The share of an enemy's revenue below which it wants that war over."""


def treat(player: Player, designs: dict[str, float]) -> None:
    """Declares wars and offers peace, but never to a power that it marches against or that is about to win."""
    view, revenues = player.view, realm.revenues(player.rules, player.view.towns)
    enemies = [rival for rival in view.rivals() if view.hostile(rival)]
    for rival in view.rivals() if player.level.conquers else ():
        if rival not in enemies:
            if rival in designs and designs[rival] <= _DECLARE_WITHIN:
                player.give(War(rival))
        elif rival not in designs and revenues[rival] < player.rules.victory * _NEAR_VICTORY:
            pressed = len(enemies) > 1 or revenues[view.me or ""] < revenues[rival] * _LOSING
            if pressed or (rival, view.me) in view.offers:
                player.give(Peace(rival))
