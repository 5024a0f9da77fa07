"""What a player can zoom on: an area, a city, or a player's land."""

from rules.core.errors import Refusal
from rules.core.framing import bare
from rules.core.names import Fit, Names, fold
from rules.wargame.naming import find_square
from rules.wargame.view import View

_ARMY = ("army", "main army", "largest army")


def places(view: View) -> list[str]:
    own = ["My army"] if view.known.forces else []
    return [*own, *view.known.living, *sorted(view.rules.map.names.values()), *view.rules.ground]


def locate(view: View, text: str) -> list[str]:
    """The squares that the text names. Raises Refusal."""
    state = view.known
    if fold(bare(text)) in _ARMY and state.forces:
        return [max(state.forces, key=lambda area: sum(state.forces[area]))]
    player = Names({seat: seat for seat in state.living}, parts=True).match(text)
    try:
        square = find_square(view.rules, bare(text))
    except Refusal:
        if player and player.value:
            return state.held(player.value)
        raise
    return state.held(player.value) if player and player.value and player.fit is Fit.EXACT else [square]
